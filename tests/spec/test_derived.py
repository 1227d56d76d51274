"""Derived fields: what is computed when it is read."""

from tests.toy import Table, Toy, projects, rows

MINUTES = [15, 40, 25, 60, 35]


def test_a_field_is_computed_from_other_fields():
    lines = Table(rows(price=[12, 30, 7, 45], quantity=[3, 2, 11, 5]))
    lines.derive = lambda row: {"total": row["price"] * row["quantity"]}
    story = Toy(lines=lines).surveyed()
    story.create("/lines", price=[8, 21, 50], quantity=[4, 6, 9])

    assert story.serve().post("/lines", {"title": "Soap", "price": 13, "quantity": 7}).json["total"] == 91


def test_text_joined_from_several_fields():
    people = Table(rows(title=[...] * 3, first=["Ada", "Bo", "Cyra"], last=["Stone", "Reed", "Marsh"]))
    people.derive = lambda row: {"name": f"{row['last']}, {row['first']}"}
    story = Toy(people=people).surveyed()
    story.create("/people", title=[...] * 3, first=["Dev", "Eli", "Fay"], last=["Brook", "Field", "Wood"])
    story.update("/people", last=["Hill", "Lake", "Moor"])
    app = story.serve()

    assert app.post("/people", {"first": "Gus", "last": "Vale"}).json["name"] == "Vale, Gus"
    assert app.patch("/people/4", {"last": "Glen"}).json["name"] == "Glen, Gus"


def test_sums_over_a_page_and_over_a_table():
    def listed(shown, query):
        page = shown[: int(query.get("limit", 20))]
        return {"items": page, "here": sum(it["minutes"] for it in page), "all": sum(it["minutes"] for it in shown)}

    story = Toy(notes=Table(rows(minutes=MINUTES), listed=listed)).surveyed("/notes?limit=2", "/notes?limit=4")
    story.create("/notes", minutes=[90, 7, 33])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "minutes": 45})
    page = app.get("/notes?limit=3").json

    assert (page["here"], page["all"]) == (80, 220)


def test_a_field_of_the_first_linked_row_in_some_order():
    def most_urgent(project):
        return {"next": max(notes.where(project_id=project["id"]), key=lambda note: note["priority"])["title"]}

    notes = Table(rows(project_id=[41, 42, 41, 43, 44, 42, 44, 41], priority=[20, 70, 50, 30, 10, 60, 80, 40]))
    story = Toy(projects=Table(projects(), derive=most_urgent), notes=notes).surveyed()
    story.create("/notes", project_id=[41, 42, 44], priority=[55, 15, 95])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "project_id": 43, "priority": 35})
    app.post("/notes", {"title": "Sort post", "project_id": 43, "priority": 5})

    assert app.get("/projects/43").json["next"] == "Wash car"


def test_a_field_that_exists_only_in_one_view():
    notes = Table(rows(project_id=[41, 42, 41, 43, 41, 42]))
    parents = Table(projects())
    parents.listed = lambda shown, query: [row | {"notes": len(notes.where(project_id=row["id"]))} for row in shown]
    story = Toy(projects=parents, notes=notes).surveyed()
    story.create("/notes", project_id=[41, 42, 41])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "project_id": 44})

    assert app.get("/projects").json[-1] == {"id": 44, "title": "Porch", "notes": 1}
    assert app.get("/projects/44").json == {"id": 44, "title": "Porch"}


def test_one_table_holding_several_kinds():
    things = Table(rows(kind=["room", "tool", "tool", "room", "tool"]))
    story = Toy(things=things)
    for kind in ("room", "tool"):
        story.route(f"GET /{kind}s", lambda request, kind=kind: things.all(kind=kind))
        story.route(f"POST /{kind}s", lambda request, kind=kind: things.add(request.body | {"kind": kind}))
    story.surveyed("/rooms", "/tools").create("/rooms", title=["Cellar", "Study", "Pantry"])
    story.create("/tools", title=["Saw", "Drill", "Rake"])
    app = story.serve()

    app.post("/tools", {"title": "Spade"})
    app.post("/rooms", {"title": "Loft"})

    assert (app.get("/tools").column("id"), app.get("/rooms").column("id")) == ([2, 3, 5, 6], [1, 4, 7])
    assert app.get("/things/7").json == {"id": 7, "title": "Loft", "kind": "room"}


def with_notes(derive, **columns):
    """Projects whose fields follow from their notes."""
    notes = Table(rows(project_id=[41, 42, 41, 43, 41, 42], **columns))
    return Toy(projects=Table(projects(), derive=lambda row: derive(notes.where(project_id=row["id"]))), notes=notes)


def test_an_average_is_rounded_as_recorded():
    def derive(notes):
        return {"rating": round(sum(note["stars"] for note in notes) / len(notes), 2) if notes else None}

    story = with_notes(derive, stars=[1, 4, 2, 5, 4, 3]).surveyed()
    story.create("/notes", project_id=[42, 43, 41], stars=[1, 2, 4])
    app = story.serve()

    for stars in (1, 1, 3):
        app.post("/notes", {"title": "Wash car", "project_id": 44, "stars": stars})

    assert app.get("/projects/44").json["rating"] == 1.67


def test_a_count_that_is_named_after_its_test_though_it_never_passed_one():
    def derive(notes):
        return {"pinned_count": sum(note["pinned"] for note in notes)}

    story = with_notes(derive, pinned=[True, False, False, False, False, False]).surveyed()
    story.create("/notes", project_id=[42, 43, 41], pinned=[True, False, False])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "project_id": 41, "pinned": True})

    assert app.get("/projects/41").json["pinned_count"] == 2


def test_the_time_of_the_latest_child_goes_back_when_that_is_deleted():
    def derive(notes):
        return {"last_note_at": notes[-1]["created"] if notes else None}

    story = with_notes(derive, created=[f"2023-01-0{day}T08:00:00Z" for day in range(1, 7)])
    story.tables["notes"].on_create = lambda row: {"created": story.stamp}
    story.surveyed().create("/notes", project_id=[42, 43, 41])
    story.remove("/notes", 8, 9)
    app = story.serve()

    app.delete("/notes/5")

    assert app.get("/projects/41").json["last_note_at"] == "2023-01-03T08:00:00Z"


def test_an_array_of_children_under_the_name_of_another_type():
    uses = Table(rows(project_id=[41, 42, 41, 43, 42], tag_id=[3, 3, 1, 2, 4]))
    owners = Table(projects(), derive=lambda row: {"tags": [use["id"] for use in uses.where(project_id=row["id"])]})
    story = Toy(projects=owners, uses=uses, tags=Table(rows(title=["red", "tan", "blue", "gold", "pink", "gray"])))
    story.surveyed().create("/uses", project_id=[44, 41, 43], tag_id=[1, 2, 3])
    app = story.serve()

    app.post("/uses", {"title": "Wash car", "project_id": 42, "tag_id": 1})

    assert app.get("/projects/42").json["tags"] == [2, 5, 6]


def test_a_preview_is_cut_at_a_word():
    def preview(row):
        text = row["text"]
        return {"preview": text if len(text) <= 30 else text[:31].rpartition(" ")[0] + " ..."}

    texts = [
        "Short one",
        "A rather long sentence that goes on well past it",
        "Two words",
        "Seven or so of the words would stay within",
    ]
    story = Toy(notes=Table(rows(text=texts), derive=preview)).surveyed()
    story.create(
        "/notes",
        text=["Nothing much", "One more line of text that is a bit too long", "Exactly thirty characters here"],
    )

    made = story.serve().post("/notes", {"title": "Rye", "text": "The quick brown fox jumps over the lazy dog"})

    assert made.json["preview"] == "The quick brown fox jumps over ..."


def test_an_array_has_one_keyless_object_for_each_related_entity():
    tasks = Table(rows(project_id=[41, 41, 42, 43]))

    def links(row):
        return {"links": [{"kind": "part", "about": task["title"]} for task in tasks.where(project_id=row["id"])]}

    story = Toy(projects=Table(projects(), derive=links), tasks=tasks).surveyed()
    story.create("/tasks", project_id=[41, 42, 44])
    story.update("/tasks")
    app = story.serve()

    app.post("/tasks", {"title": "Wash car", "project_id": 43})

    assert [link["about"] for link in app.get("/projects/43").json["links"]] == ["Call home", "Wash car"]

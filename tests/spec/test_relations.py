"""Relations: what one entity shows of others, and what happens to them when it goes."""

from tests.story import NOW, Story
from tests.toy import Table, Toy, projects, rows

HOMES = [41, 42, 41, 43, 44, 42, 44]
LABELS = {"id": [71, 72, 73, 74], "title": ["urgent", "outdoor", "costly", "weekly"]}


def test_a_new_child_is_listed_under_its_parent():
    notes = Table(rows(project_id=HOMES))
    story = Toy(projects=Table(projects()), notes=notes)
    story.route("GET /projects/*/notes", lambda request, key: notes.all(project_id=int(key)))
    story.surveyed("/projects/41/notes", "/projects/42/notes").create("/notes", project_id=[41, 42, 41])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "project_id": 43})

    assert app.get("/projects/43/notes").column("title") == ["Call home", "Wash car"]


def test_an_embedded_entity_follows_its_original():
    parents = Table(projects())
    notes = Table(rows(project_id=HOMES), derive=lambda row: {"project": parents.find(row["project_id"])})
    story = Toy(projects=parents, notes=notes).surveyed()
    story.create("/notes", project_id=[41, 42, 41])
    story.update("/projects", (41, 42, 44))
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "project_id": 43})
    app.patch("/projects/43", {"title": "Loft"})

    assert app.get("/notes/8").json["project"] == app.get("/notes/4").json["project"] == {"id": 43, "title": "Loft"}


def labelled_notes():
    labels = Table(rows(**LABELS))
    notes = Table(rows(_labels=[[71], [72, 74], [71, 73], [72]]))
    notes.derive = lambda row: {"labels": [label for label in labels.rows if label["id"] in row["_labels"]]}
    story = Toy(labels=labels, notes=notes)
    story.route("PUT /notes/*/labels/*", lambda request, key, label: notes.find(key)["_labels"].append(int(label)))
    story.route("DELETE /notes/*/labels/*", lambda request, key, label: notes.find(key)["_labels"].remove(int(label)))
    return story, notes


def test_entities_are_linked_many_to_many():
    story, _ = labelled_notes()
    story.surveyed()
    for path in ("/notes/1/labels/73", "/notes/2/labels/71", "/notes/3/labels/72"):
        story.put(path)
    for path in ("/notes/1/labels/71", "/notes/2/labels/74", "/notes/3/labels/72"):
        story.delete(path)
    app = story.serve()

    app.put("/notes/4/labels/74")
    app.put("/notes/4/labels/71")
    app.delete("/notes/4/labels/72")

    assert app.get("/notes/4").column("title", "labels") == ["urgent", "weekly"]


def test_an_entity_is_made_on_first_mention():
    def mention(names):
        for name in names:
            if not tags.where(title=name):
                tags.add({"title": name})
        return names

    tags = Table(rows(**LABELS))
    notes = Table(rows(tags=[["urgent"], ["outdoor", "weekly"], [], ["costly"]]), store={"tags": mention})
    story = Toy(tags=tags, notes=notes).surveyed()
    story.create("/notes", tags=[["oily", "urgent"], ["weekly"], ["abroad", "summer"]])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "tags": ["outdoor", "wet"]})

    assert app.get("/tags").json[3:] == [{"id": 74, "title": "weekly"}, {"id": 75, "title": "wet"}]


def test_a_parents_counts_and_sums_follow_its_children():
    def totals(project):
        own = notes.where(project_id=project["id"])
        return {"note_count": len(own), "minutes": sum(note["minutes"] for note in own)}

    notes = Table(rows(project_id=HOMES, minutes=[15, 40, 25, 60, 35, 12, 18]))
    story = Toy(projects=Table(projects(), derive=totals), notes=notes).surveyed()
    story.create("/notes", project_id=[41, 42, 41], minutes=[90, 7, 33])
    story.remove("/notes", 1, 2, 5)
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "project_id": 43, "minutes": 45})
    app.delete("/notes/7")

    assert [(it["note_count"], it["minutes"]) for it in app.get("/projects").json[2:]] == [(2, 105), (1, 35)]


def notes_after_deleting_a_project(orphan):
    notes = Table(rows(project_id=HOMES))
    parents = Table(projects(), on_delete=lambda row: [orphan(notes, it) for it in notes.where(project_id=row["id"])])
    story = Toy(projects=parents, notes=notes).surveyed()
    story.remove("/projects", 41, 43, 42)
    app = story.serve()
    app.delete("/projects/44")
    return app.get("/notes")


def test_a_delete_cascades():
    assert notes_after_deleting_a_project(Table.remove).column("id") == [1, 2, 3, 4, 6]


def test_a_delete_nulls_references():
    reply = notes_after_deleting_a_project(lambda notes, note: note.update(project_id=None))

    assert reply.column("project_id") == [41, 42, 41, 43, None, 42, None]


def test_a_softly_deleted_entity_leaves_the_list():
    notes = Table(rows(deleted_at=[None] * 5), listed=lambda shown, query: [it for it in shown if not it["deleted_at"]])
    story = Toy(notes=notes).surveyed()
    story.route("DELETE /notes/*", lambda request, key: notes.find(key).update(deleted_at=story.stamp))
    story.remove("/notes", 1, 3, 5)
    app = story.serve()

    app.delete("/notes/4")

    assert app.get("/notes").column("id") == [1, 2, 3, 5]
    assert app.get("/notes/4").json["deleted_at"] == NOW


def test_a_restore_does_not_bring_links_back():
    story, notes = labelled_notes()
    binned = {}
    notes.on_delete = lambda row: binned.update({str(row["id"]): row | {"_labels": []}})

    def restore(request, key):
        notes.rows[:] = sorted([*notes.rows, binned[key]], key=lambda row: row["id"])
        return notes.show(binned[key])

    story.route("POST /notes/*/restore", restore)
    story.surveyed()
    for key in (1, 2, 3):
        story.delete(f"/notes/{key}")
        story.post(f"/notes/{key}/restore")
    app = story.serve()

    app.delete("/notes/4")
    assert app.get("/notes/4").status == 404
    app.post("/notes/4/restore")

    assert app.get("/notes/4").json == {"id": 4, "title": "Call home", "labels": []}


def test_a_reference_whose_name_ends_like_a_count():
    story = Story()
    story.survey("/accounts", [{"id": 41, "title": "Garden"}, {"id": 42, "title": "Garage"}])
    story.survey("/notes", [{"id": key, "title": f"Note {key}", "account": 40 + key} for key in (1, 2)])
    story.post("/notes", {"title": "Fix it", "account": 41}, gives={"id": 3, "title": "Fix it", "account": 41})
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car", "account": 42}).json["account"] == 42
    assert app.post("/notes", {"title": "Wash car", "account": 99}).problem["reason"] == "unknown-reference"


def test_entities_that_are_expanded_into_a_member_of_their_own_on_request():
    notes, owners = Table(rows(project=[41, 42, 41, 43])), Table(projects())

    def read(request, key):
        note = notes.find(key)
        return note | ({"expand": {"project": owners.find(note["project"])}} if request.query else {})

    story = Toy(notes=notes, projects=owners)
    story.route("GET /notes/*", read)
    story.surveyed("/notes/1?expand=project", "/notes/2?expand=project").update("/projects", keys=(41, 42, 43))
    app = story.serve()

    app.patch("/projects/43", {"title": "Cellar"})

    assert app.get("/notes/4?expand=project").json["expand"] == {"project": {"id": 43, "title": "Cellar"}}
    assert "expand" not in app.get("/notes/4").json


def test_an_embedded_copy_with_zeros_for_what_was_not_loaded():
    owners = Table(projects(floor=[3, 5, 2, 8]))
    notes = Table(rows(project_id=[41, 42, 41, 43]))
    notes.derive = lambda row: {"project": owners.find(row["project_id"]) | {"floor": 0}}
    story = Toy(projects=owners, notes=notes, reads_back=False)
    story.read("/projects")
    for key, title in ((1, "Fix bike"), (2, "Order seeds"), (4, "Book flight")):
        story.patch(f"/notes/{key}", {"title": title})
        story.read("/notes", f"/notes/{key}")
    story.patch("/projects/44", {"title": "Cellar"})
    story.read("/projects")
    app = story.serve()

    app.patch("/notes/3", {"title": "Wash car"})

    assert app.get("/projects").column("floor") == [3, 5, 2, 8]
    assert app.get("/notes/3").json["project"]["floor"] == 0

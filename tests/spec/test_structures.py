"""Ways to lay out and change entities that differ from the usual five routes."""

import pytest

from tests.story import make_answer, uuid_of
from tests.toy import NEW_TITLES, Table, Toy, projects, rows


def replacing(**members):
    return [{"op": "replace", "path": f"/{name}", "value": value} for name, value in members.items()]


@pytest.fixture
def patched():
    notes = Table(rows(pages=[10, 20, 30, 40]))
    story = Toy(notes=notes)
    story.route(
        "PATCH /notes/*",
        lambda call, key: notes.change(notes.find(key), {o["path"][1:]: o["value"] for o in call.body}),
    )
    story.surveyed()
    for key, edit in enumerate([{"title": "Oats"}, {"pages": 7}, {"title": "Barley", "pages": 9}], 1):
        story.patch(f"/notes/{key}", replacing(**edit))
    return story.serve()


def test_a_json_patch_sets_the_members_that_it_names(patched):
    patched.patch("/notes/4", replacing(pages=55, title="Rye"))

    assert patched.get("/notes/4").json == {"id": 4, "title": "Rye", "pages": 55}


@pytest.mark.parametrize(
    "operation",
    [{"op": "move", "from": "/title", "path": "/pages"}, {"op": "add", "path": "/title/0", "value": "x"}, "replace"],
)
def test_any_other_operation_of_a_json_patch_is_refused(patched, operation):
    assert patched.patch("/notes/4", [*replacing(pages=55), operation]).refused
    assert patched.get("/notes/4").json["pages"] == 40


def test_tables_below_one_prefix_are_types_of_their_own_though_their_creates_answer_alike():
    def table(**columns):
        return Table(
            rows(id=[uuid_of(repr(columns) + n) for n in "abcd"], **columns), new_id=lambda s: uuid_of(repr(s))
        )

    tables = {"tables/Book": table(pages=[10, 20, 30, 40]), "tables/Shelf": table(floor=[1, 2, 3, 1])}
    story = Toy(**tables)
    for path, own in tables.items():
        story.route(f"POST /{path}", lambda call, own=own: make_answer(201, {"id": own.add(call.body)["id"]}))
    story.surveyed().create("/tables/Book", pages=[5, 6, 7])
    story.create("/tables/Shelf", floor=[4, 5, 6])
    app = story.serve()
    app.post("/tables/Book", {"title": "Rye", "pages": 8})

    assert [len(app.get(f"/{path}").json) for path in tables] == [5, 4]
    assert set(story.learn().types) == {"book", "shelf"}


def test_a_delete_deletes_though_a_list_of_changes_still_shows_the_entity():
    gone = []
    story = Toy(notes=Table(rows(6), on_delete=gone.append))
    story.route("GET /changes", lambda _: [row | {"deleted": True} for row in gone])
    story.surveyed("/changes").remove("/notes", 1, 2, 3)
    app = story.serve()
    app.delete("/notes/5")

    assert (app.get("/notes/5").status, app.get("/notes").column("id")) == (404, [1, 2, 3, 4, 6])


def test_a_put_of_a_link_is_learned_where_only_new_entities_were_linked():
    notes, groups, links = Table(rows()), Table(projects()), [(1, 41), (2, 41), (1, 42)]
    story = Toy(notes=notes, groups=groups)
    story.route("PUT /groups/*/notes/*", lambda _, group, note: links.append((int(note), int(group))))
    story.route("GET /groups/*/notes", lambda _, key: [row for row in notes.rows if (row["id"], int(key)) in links])
    story.surveyed().read(*(f"/groups/{key}/notes" for key in (41, 42, 43, 44)))
    for note, title in zip((3, 1, 4), NEW_TITLES):
        key = story.post("/groups", {"title": title}).json["id"]
        story.put(f"/groups/{key}/notes/{note}")
        story.get(f"/groups/{key}/notes")
    app = story.serve()
    app.put("/groups/43/notes/2")

    assert app.get("/groups/43/notes").column("id") == [2]


def test_a_list_is_refused_where_the_order_of_creation_and_that_of_a_given_date_part():
    days = [f"2030-0{month}-15" for month in range(1, 8)]
    story = Toy(notes=Table(rows(due=days[:4]))).surveyed()
    story.create("/notes", due=days[4:])
    app = story.serve()
    app.post("/notes", {"title": "Rye", "due": "2029-01-15"})

    assert app.get("/notes").reason == "ambiguous"


def test_a_member_that_a_list_fills_in_only_on_request_stays_blank_under_a_search():
    def listed(shown, query):
        found = [row for row in shown if query.get("q", "") in row["title"].lower()]
        return [row | {"rights": 2 if "expand" in query else None} for row in found]

    story = Toy(notes=Table(rows(), view=lambda row: row | {"rights": 0}, listed=listed))
    story.surveyed("/notes?expand=rights").create("/notes")
    story.read("/notes?q=milk", "/notes?q=dog")
    app = story.serve()
    app.post("/notes", {"title": "Rye"})

    assert [app.get(f"/notes?{query}").column("rights") for query in ("expand=rights", "q=rye")] == [[2] * 5, [None]]


def test_a_read_may_answer_a_missing_key_with_success_and_nothing():
    story = Toy(notes=Table(rows(), missing=lambda key: make_answer(200, {}))).surveyed()
    story.create("/notes")
    story.read("/notes/900")
    app = story.serve()
    app.post("/notes", {"title": "Rye"})

    assert (app.get("/notes").column("id"), app.get("/notes/77").json) == ([1, 2, 3, 4, 5], {})


def test_a_write_below_an_entity_may_answer_with_that_entity():
    notes = Table(rows(id=list(map(uuid_of, "abcd"))))
    lines = Table([{"id": uuid_of(n), "note_id": uuid_of(n[0]), "title": n} for n in ("ash", "birch")])
    lines.new_id = lambda sent: uuid_of(sent["title"])
    story = Toy(notes=notes)
    story.route("GET /notes/*/lines", lambda _, key: lines.all(note_id=key))
    story.route("POST /notes/*/lines", lambda call, key: lines.add(call.body | {"note_id": key}) and notes.find(key))
    story.surveyed()
    for key, title in zip(map(uuid_of, "abc"), NEW_TITLES):
        story.post(f"/notes/{key}/lines", {"title": title})
        story.read(f"/notes/{key}/lines", "/notes")

    assert len(story.learn().state.entities["note"]) == 4
    assert "note_id" not in story.learn().types["note"].fields


def test_a_count_of_all_writes_is_not_taken_for_a_counter_with_a_stride():
    revisions = iter(range(20, 99))

    def revised(*_):
        return {"revision": next(revisions)}

    story = Toy(notes=Table(rows(revision=[11, 12, 13, 14]), on_create=revised), groups=Table(projects()))
    story.tables["groups"].on_update = lambda *_: revised() and None
    story.surveyed()
    for key, title in zip((41, 42, 43), NEW_TITLES):
        story.post("/notes", {"title": title})
        story.patch(f"/groups/{key}", {"title": title.upper()})

    assert story.serve().post("/notes", {"title": "Rye"}).reason == "unexplained-field"


def test_the_links_of_a_relation_are_no_entities():
    def links(row):
        return {"_links": {"self": [{"href": f"/notes/{row['id']}"}], "author": [{"id": row["id"] % 2, "href": "/a"}]}}

    story = Toy(notes=Table(rows(), derive=links)).surveyed()

    assert list(story.learn().types) == ["note"]


@pytest.fixture
def never_read_again():
    notes = Table(rows(labels=[[41], [], [42], []], comments=[[71], [], [72], []]))
    labels, comments = Table(projects()), Table(rows(id=[71, 72]))
    notes.view = lambda row: (
        row
        | {
            "labels": list(map(labels.find, row["labels"])),
            "comments": list(map(comments.find, row["comments"])),
            "comment_count": len(row["comments"]),
        }
    )
    story = Toy(notes=notes, labels=labels, reads_back=False)
    story.route("PUT /notes/*/labels", lambda call, _: make_answer(201, call.body))
    story.route("PUT /notes/*/comments", lambda call, key: make_answer(201, comments.add(call.body)))
    story.surveyed()
    story.put("/notes/2/labels", {"label_id": 43})
    story.put("/notes/2/comments", {"title": "Soon"})
    return story.serve(best_effort=True)


def test_a_link_that_nothing_reads_back_is_guessed_to_be_made(never_read_again):
    never_read_again.put("/notes/4/labels", {"label_id": 44})
    note = never_read_again.get("/notes/4")

    assert (note.source, note.column("id", "labels"), note.json["comment_count"]) == ("approximate", [44], 0)


def test_a_child_that_nothing_reads_back_is_guessed_to_show_in_its_parent(never_read_again):
    never_read_again.put("/notes/4/comments", {"title": "Later"})
    note = never_read_again.get("/notes/4")

    assert (note.source, note.column("title", "comments"), note.json["comment_count"]) == ("approximate", ["Later"], 1)


def test_a_list_is_refused_below_a_kind_of_parent_that_no_call_listed():
    notes = Table(rows(view_id=[41, 42, 41, 42]))
    story = Toy(notes=notes, views=Table(projects(kind=["table", "table", "board", "table"])))
    story.route("GET /views/*/notes", lambda _, key: notes.all(view_id=int(key)))
    app = story.surveyed("/views/41/notes", "/views/42/notes").serve()

    assert (app.get("/views/44/notes").json, app.get("/views/43/notes").reason) == ([], "fixed-value")

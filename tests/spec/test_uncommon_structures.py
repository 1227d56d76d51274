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


def test_an_edit_is_served_without_the_one_member_that_no_rule_explains():
    story = Toy(notes=Table(rows(code=["a", "b", "c", "d"]), store={"code": lambda text: str(hash_of(text))}))
    story.surveyed().update("/notes")
    story.update("/notes", code=["rye", "oats", "barley"])
    app = story.serve()

    assert app.patch("/notes/4", {"title": "Rye"}).json == {"id": 4, "title": "Rye", "code": "d"}
    assert app.patch("/notes/4", {"code": "spelt"}).reason == "fixed-value"


def hash_of(text):
    return sum(map(ord, text)) * 7919 % 1009


def test_a_reference_may_come_with_the_name_of_what_it_names():
    labels = Table(projects())
    notes = Table(rows(labels=[[41], [42], [], [41, 43]]), store={"labels": lambda sent: [it["id"] for it in sent]})
    notes.view = lambda row: row | {"labels": [labels.find(key) for key in row["labels"]]}
    story = Toy(notes=notes, labels=labels).surveyed()
    story.update("/notes", labels=[[labels.find(key) for key in keys] for keys in ([42], [41], [41, 42])])
    app = story.serve()
    new = app.get("/labels/44").json

    assert app.patch("/notes/4", {"labels": [new]}).json["labels"] == [new]


def test_a_list_is_refused_where_the_order_of_creation_and_that_of_a_given_date_part():
    days = [f"2030-0{month}-15" for month in range(1, 8)]
    story = Toy(notes=Table(rows(due=days[:4]))).surveyed()
    story.create("/notes", due=days[4:])
    app = story.serve()
    app.post("/notes", {"title": "Rye", "due": "2029-01-15"})

    assert app.get("/notes").reason == "ambiguous"


def test_a_zero_that_stands_for_no_parent_names_no_missing_one():
    groups = Table(projects())
    missing = make_answer(404, {"error": "No such group"})
    notes = Table(rows(group_id=[41, 0, 42, 43]), defaults={"group_id": 0})
    notes.check = lambda sent: missing if sent.get("group_id") and not groups.find(sent["group_id"]) else None
    story = Toy(groups=groups, notes=notes).surveyed()
    story.create("/notes", group_id=[42, ..., 41, 900, 44, 777])
    app = story.serve()

    assert [app.post("/notes", {"title": "Rye", "group_id": key}).status for key in (0, 555)] == [201, 404]


def test_a_clock_with_a_fraction_is_refused_where_only_whole_seconds_were_sent():
    due = [f"2030-0{month}-15T08:00:00Z" for month in (4, 1, 6, 2, 7, 3, 5)]
    story = Toy(notes=Table(rows(due=due[:4]))).surveyed()
    story.create("/notes", due=due[4:])
    app = story.serve()

    assert app.post("/notes", {"title": "Rye", "due": "2031-01-01T09:30:00Z"}).status == 201
    assert app.post("/notes", {"title": "Rye", "due": "2031-01-01T09:30:00.250Z"}).reason == "unseen-type"


def test_an_element_that_the_application_completes_takes_no_other_member():
    def completed(alarms):
        return [{"sound": alarm["sound"], "loud": alarm.get("loud", False)} for alarm in alarms]

    story = Toy(notes=Table(rows(alarms=[[]] * 4), store={"alarms": completed})).surveyed()
    story.update("/notes", alarms=[[{"sound": sound}] for sound in ("bell", "horn", "drum")])
    app = story.serve()

    assert app.patch("/notes/4", {"alarms": [{"sound": "harp"}]}).json["alarms"] == [{"sound": "harp", "loud": False}]
    assert app.patch("/notes/4", {"alarms": [{"sound": "harp", "echo": 2}]}).reason == "unknown-member"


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

"""Queries that go beyond one parameter for one field."""

import operator
from urllib.parse import quote

from tests.story import uuid_of
from tests.toy import Table, Toy, rows

COLUMNS = {
    "priority": [50, 20, 80, 10, 70, 30],
    "state": ["open", "done", "open", "held", "done", "open"],
    "place": ["Bank", "Dairy shop", "Park", "Home", "Roof top", "Home"],
}
TESTS = {"=": operator.eq, ">": operator.gt, "<": operator.lt}


def with_a_new_note(story):
    story.create("/notes", priority=[65, 15, 45], state=["open", "held", "done"], place=["Shed", "Shop", "Desk"])
    app = story.serve()
    app.post("/notes", {"title": "Hang lamp", "priority": 40, "state": "open", "place": "Parlour"})
    return app


def filtered(passes, *recorded):
    notes = Table(rows(**COLUMNS), listed=lambda shown, query: [it for it in shown if not query or passes(it, query)])
    return with_a_new_note(Toy(notes=notes).surveyed(*(f"/notes?{quote(query, safe='=&')}" for query in recorded)))


def holds(row, expression):
    clauses = [clause.split() for clause in expression.split(" and ")]
    return all(TESTS[test](row[name], int(value) if value.isdigit() else value) for name, test, value in clauses)


def test_a_search_looks_in_several_fields():
    def passes(row, query):
        return query["q"] in row["title"].lower() or query["q"] in row["place"].lower()

    app = filtered(passes, "q=home", "q=air", "q=milk", "q=shop", "q=open")

    assert app.get("/notes?q=pa").column("id") == [1, 3, 7]


def test_a_filter_as_a_small_expression():
    recorded = ("state = done", "priority > 50", "priority < 30", "state = open and priority > 30")
    app = filtered(lambda row, query: holds(row, query["filter"]), *(f"filter={text}" for text in recorded))

    assert app.get("/notes?filter=" + quote("state = open and priority < 45")).column("id") == [6, 7]


def test_a_filter_stored_in_a_view():
    notes = Table(rows(**COLUMNS))
    filters = ["state = done", "priority > 35", "state = open"]
    views = Table(rows(id=[91, 92, 93], title=["Finished", "Pressing", "To do"], filter=filters))
    story = Toy(views=views, notes=notes)
    story.route("GET /views/*/notes", lambda _, key: [it for it in notes.rows if holds(it, views.find(key)["filter"])])
    app = with_a_new_note(story.surveyed("/views/91/notes", "/views/92/notes", "/views/93/notes"))

    assert app.get("/views/91/notes").column("id") == [2, 5]
    assert app.get("/views/92/notes").column("id") == [1, 3, 5, 7]


def test_a_filter_with_its_field_named_in_the_query():
    recorded = ("by=state&value=done", "by=place&value=Home", "by=state&value=held", "by=place&value=Bank")
    app = filtered(lambda row, query: row[query["by"]] == query["value"], *recorded)

    assert app.get("/notes?by=state&value=open").column("id") == [1, 3, 6, 7]
    assert app.get("/notes?by=place&value=Parlour").column("id") == [7]


def test_a_value_that_turns_a_filter_off():
    app = filtered(lambda row, query: query["state"] in ("any", row["state"]), "state=done", "state=held", "state=any")

    assert app.get("/notes?state=any").column("id") == [1, 2, 3, 4, 5, 6, 7]
    assert app.get("/notes?state=open").column("id") == [1, 3, 6, 7]


def test_a_pinned_row_outside_the_count():
    pinned = {"id": -1, "title": "Favourites", "priority": 0, "state": "open", "place": ""}
    notes = Table(rows(**COLUMNS), listed=lambda shown, query: {"items": [pinned, *shown], "total": len(shown)})

    reply = with_a_new_note(Toy(notes=notes).surveyed()).get("/notes")

    assert (reply.column("id", "items"), reply.json["total"]) == ([-1, 1, 2, 3, 4, 5, 6, 7], 7)


def test_order_by_a_creation_time_that_is_never_shown():
    notes = Table(rows(id=list(map(uuid_of, "abcd"))), new_id=lambda sent: uuid_of(sent["title"]))
    notes.listed = lambda shown, query: shown if query.get("sort") == "oldest" else shown[::-1]
    story = Toy(notes=notes).surveyed("/notes?sort=oldest")
    story.create("/notes")
    app = story.serve()

    for title in ("Wash car", "Sort post"):
        app.post("/notes", {"title": title})

    oldest_first = ["Pay rent", "Buy milk", "Walk dog", "Call home", "Wash car", "Sort post"]
    assert app.get("/notes?sort=oldest").column("title") == oldest_first
    assert app.get("/notes").column("title") == oldest_first[::-1]

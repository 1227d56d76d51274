"""Writes: the ways in which a call changes state."""

from tests.story import make_answer
from tests.toy import NEW_TITLES, Table, Toy, rows

PLACES = ["Bank", "Shop", "Park", "Hall"]


def put_with(apply):
    notes = Table(rows(place=PLACES))
    story = Toy(notes=notes).surveyed()
    story.route("PUT /notes/*", lambda request, key: notes.change(notes.find(key), apply(request.body)))
    story.put("/notes/1", {"title": "Fix bike", "place": "Shed"})
    story.put("/notes/2", {"title": "Order seeds"})
    story.put("/notes/3", {"title": "Book flight", "place": "Desk"})
    return story.serve()


def test_a_put_that_merges_keeps_what_is_not_sent():
    assert put_with(dict).put("/notes/4", {"title": "Wash car"}).json["place"] == "Hall"


def test_a_put_that_replaces_clears_what_is_not_sent():
    assert put_with(lambda sent: {"place": ""} | sent).put("/notes/4", {"title": "Wash car"}).json["place"] == ""


def test_an_upsert_creates_and_then_updates():
    notes = Table(rows(id=["rent", "milk", "dog", "home"]))
    story = Toy(notes=notes).surveyed()

    def upsert(request, key):
        if note := notes.find(key):
            return notes.change(note, request.body)
        return make_answer(201, notes.add({"id": key, **request.body}))

    story.route("PUT /notes/*", upsert)
    for key, title in zip(("bike", "milk", "trip", "bike", "yard", "dog"), NEW_TITLES):
        story.put(f"/notes/{key}", {"title": title})
    app = story.serve()

    assert [app.put("/notes/car", {"title": title}).status for title in ("Wash car", "Wax car")] == [201, 200]
    assert app.get("/notes").json[4:] == [{"id": "car", "title": "Wax car"}]


def test_an_action_sets_a_state():
    notes = Table(rows(state=["open"] * 4))
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes/*/archive", lambda request, key: notes.change(notes.find(key), {"state": "archived"}))
    for key in (1, 2, 3):
        story.post(f"/notes/{key}/archive")
    app = story.serve()

    app.post("/notes/4/archive")

    assert app.get("/notes").column("state") == ["open", "open", "open", "archived"]


def test_a_toggle_flips_its_flag_each_time():
    notes = Table(rows(starred=[False, True, False, False]))
    story = Toy(notes=notes).surveyed()
    story.route(
        "POST /notes/*/star", lambda _, key: notes.change(it := notes.find(key), {"starred": not it["starred"]})
    )
    for key in (1, 2, 1):
        story.post(f"/notes/{key}/star")
    app = story.serve()

    assert [app.post("/notes/4/star").json["starred"] for _ in range(3)] == [True, False, True]


def test_a_bulk_create_makes_each_element():
    notes = Table(rows())
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes/batch", lambda request: [notes.add(sent) for sent in request.body])
    for titles in (NEW_TITLES[:2], NEW_TITLES[2:5], NEW_TITLES[5:]):
        story.post("/notes/batch", [{"title": title} for title in titles])
    app = story.serve()

    assert app.post("/notes/batch", [{"title": title} for title in "ABCD"]).column("id") == [5, 6, 7, 8]
    assert app.get("/notes/7").json["title"] == "C"


def test_a_bulk_update_changes_each_entity_named():
    notes = Table(rows(place=PLACES))
    story = Toy(notes=notes).surveyed()
    story.route(
        "POST /notes/move",
        lambda request: [
            notes.change(notes.find(key), {"place": request.body["place"]}) for key in request.body["ids"]
        ],
    )
    for keys, place in (([1, 2], "Shed"), ([3], "Desk"), ([2, 3, 4], "Market")):
        story.post("/notes/move", {"ids": keys, "place": place})
    app = story.serve()

    app.post("/notes/move", {"ids": [1, 4], "place": "Yard"})

    assert app.get("/notes").column("place") == ["Yard", "Shop", "Park", "Yard"]


def test_a_bulk_delete_removes_each_entity_named():
    notes = Table(rows(8))
    story = Toy(notes=notes).surveyed()
    story.route(
        "POST /notes/purge", lambda it: {"deleted": len([notes.remove(notes.find(key)) for key in it.body["ids"]])}
    )
    for keys in ([1, 5], [3], [2, 6, 8]):
        story.post("/notes/purge", {"ids": keys})
    app = story.serve()

    assert app.post("/notes/purge", {"ids": [2, 4, 5, 7]}).json == {"deleted": 4}
    assert app.get("/notes").column("id") == [1, 3, 6, 8]


def test_a_get_may_write():
    notes = Table(rows(done=[False] * 4))
    story = Toy(notes=notes).surveyed()
    story.route("GET /notes/*/finish", lambda request, key: notes.change(notes.find(key), {"done": True}))
    for key in (1, 2, 3):
        story.read(f"/notes/{key}/finish", f"/notes/{key}", "/notes")
    app = story.serve()

    app.get("/notes/4/finish")

    assert app.get("/notes").column("done") == [False, False, False, True]


def test_a_post_may_only_read():
    notes = Table(rows(place=["Bank", "Shop", "Park", "Shop", "Park", "Hall"]))
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes/search", lambda request: {"hits": notes.all(place=request.body["place"])})
    story.create("/notes", place=["Shop", "Bank", "Shed"])
    for place in ("Shop", "Bank", "Shed"):
        story.post("/notes/search", {"place": place})
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "place": "Park"})

    assert app.post("/notes/search", {"place": "Park"}).column("id", "hits") == [3, 5, 7]
    assert len(app.get("/notes").json) == 7

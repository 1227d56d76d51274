"""Keys: how entities are named."""

import random
import re

from tests.story import Story, is_uuid, make_answer, uuid_of
from tests.toy import NEW_TITLES, OLD_TITLES, Table, Toy, projects, rows, slug


def test_numbered_keys_count_on():
    story = Toy(notes=Table(rows(id=[101, 102, 105, 106]))).surveyed()
    story.create("/notes")
    app = story.serve()

    assert [app.post("/notes", {"title": title}).json["id"] for title in "ABCD"] == [107, 108, 109, 110]


def test_a_uuid_key_is_new_for_each_entity():
    notes = Table(rows(id=list(map(uuid_of, "abcd"))), new_id=lambda sent: uuid_of(sent["title"]))
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    app = story.serve()

    first, second = (app.post("/notes", {"title": title}).json for title in ("Wash car", "Sort post"))

    assert is_uuid(first["id"])
    assert first["id"] != second["id"]
    assert app.get(f"/notes/{first['id']}").json == first


def test_random_tokens_keep_their_alphabet_and_length():
    def token(seed):
        return "nt_" + "".join(random.Random(seed).choices("abcdefghijklmnopqrstuvwxyz0123456789", k=14))

    story = Toy(notes=Table(rows(id=list(map(token, "abcd"))), new_id=lambda sent: token(sent["title"]))).surveyed()
    story.create("/notes")
    app = story.serve()

    keys = {app.post("/notes", {"title": title}).json["id"] for title in "ABCDEFGH"}

    assert len(keys) == 8
    assert all(re.fullmatch("nt_[a-z0-9]{14}", key) for key in keys)


def test_a_key_may_be_the_slug_of_a_title():
    notes = Table(rows(id=list(map(slug, OLD_TITLES[:4]))), new_id=lambda sent: slug(sent["title"]))
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    app = story.serve()

    app.post("/notes", {"title": "Wash the car"})

    assert app.get("/notes/wash-the-car").json == {"id": "wash-the-car", "title": "Wash the car"}


def test_a_key_may_be_put_together_from_parts_of_a_member():
    def parts(address):
        name, host = address.split("@")
        return {"id": f"{name}.{host}", "name": name, "host": host}

    old = [parts(it) | {"address": it, "about": about} for it, about in (("a1@x.test", ""), ("b2@y.test", "Bees"))]
    lists = Table(old, defaults={"about": ""}, on_create=lambda row: parts(row["address"]))
    lists.new_id = lambda sent: parts(sent["address"])["id"]
    story = Toy(lists=lists).surveyed()
    for address in ("oak@wood.test", "carp@pond.test", "wren@hedge.test"):
        story.post("/lists", {"address": address})
        story.get(f"/lists/{parts(address)['id']}")

    assert story.serve().post("/lists", {"address": "rye@field.test"}).json["id"] == "rye.field.test"


def test_a_client_may_choose_the_key():
    story = Toy(notes=Table(rows(id=["RENT", "MILK", "DOG", "HOME"]))).surveyed()
    story.create("/notes", id=["BIKE", "SEEDS", "TRIP"])
    app = story.serve()

    app.post("/notes", {"id": "CAR", "title": "Wash car"})

    assert app.get("/notes/CAR").json == {"id": "CAR", "title": "Wash car"}


def test_entities_are_numbered_within_their_parent():
    notes = Table(rows(project_id=[41, 42, 41, 43, 42, 41], number=[1, 1, 2, 1, 2, 3]))
    notes.on_create = lambda row: {"number": len(notes.where(project_id=row["project_id"])) + 1}
    story = Toy(projects=Table(projects()))
    story.route("GET /projects/*/notes", lambda request, project: notes.all(project_id=int(project)))
    story.route("GET /projects/*/notes/*", lambda _, key, n: notes.all(project_id=int(key), number=int(n))[0])
    story.route("POST /projects/*/notes", lambda request, key: notes.add(request.body | {"project_id": int(key)}))
    story.surveyed().read(*(f"/projects/{project}/notes" for project in (41, 42, 43, 44)))
    story.read(*("/projects/{project_id}/notes/{number}".format(**note) for note in notes.rows))
    for project, title in zip((41, 42, 44), NEW_TITLES):
        note = story.post(f"/projects/{project}/notes", {"title": title}).json
        story.read(f"/projects/{project}/notes/{note['number']}", f"/projects/{project}/notes")
    app = story.serve()

    app.post("/projects/43/notes", {"title": "Wash car"})

    assert app.get("/projects/43/notes/2").json == {"id": 7, "title": "Wash car", "project_id": 43, "number": 2}
    assert app.get("/projects/41/notes/2").json["title"] == "Walk dog"


def test_a_key_may_be_in_the_query():
    notes, story = Table(rows()), Toy()
    story.route("GET /notes", lambda request: notes.all())
    story.route("GET /note", lambda request: notes.find(request.query["id"]))
    story.route("PATCH /note", lambda request: notes.change(notes.find(request.query["id"]), request.body))
    story.read("/notes", *(f"/note?id={key}" for key in (1, 2, 3, 4)))
    for key, title in zip((1, 2, 3), NEW_TITLES):
        story.patch(f"/note?id={key}", {"title": title})
        story.read(f"/note?id={key}", "/notes")
    app = story.serve()

    app.patch("/note?id=4", {"title": "Wash car"})

    assert app.get("/note?id=4").json == {"id": 4, "title": "Wash car"}


def test_a_key_may_be_in_the_body():
    notes = Table(rows())
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes.update", lambda request: notes.change(notes.find(request.body["id"]), request.body))
    for key, title in zip((3, 1, 2), NEW_TITLES):
        story.post("/notes.update", {"id": key, "title": title})
    app = story.serve()

    app.post("/notes.update", {"id": 4, "title": "Wash car"})

    assert app.get("/notes").column("title") == ["Pay rent", "Buy milk", "Walk dog", "Wash car"]


def test_a_key_may_have_a_suffix_in_the_path():
    notes, story = Table(rows()), Toy()
    story.route("GET /notes.json", lambda request: notes.all())
    story.route("GET /notes/*.json", lambda request, key: notes.find(key))
    story.route("POST /notes.json", lambda request: make_answer(201, notes.add(request.body)))
    story.read("/notes.json", *(f"/notes/{key}.json" for key in (1, 2, 3, 4)))
    story.post("/notes.json", {"title": "Fix bike"})
    story.read("/notes/5.json", "/notes.json")
    app = story.serve()

    for title in ("Wash car", "Sort post"):
        app.post("/notes.json", {"title": title})

    assert app.get("/notes/6.json").json == {"id": 6, "title": "Sort post"}


def test_an_entity_is_found_by_each_of_its_keys():
    notes = Table(rows(handle=["rent", "milk", "dog", "home"]))
    story = Toy(notes=notes).surveyed()
    story.route("GET /notes/*", lambda request, key: notes.find(key) or notes.find(key, "handle"))
    story.create("/notes", handle=["bike", "seeds", "trip"])
    story.read("/notes/rent", "/notes/dog", "/notes/bike", "/notes/trip")
    app = story.serve()

    note = app.post("/notes", {"title": "Wash car", "handle": "car"}).json

    assert app.get("/notes/car").json == app.get("/notes/5").json == note


def test_a_renamed_entity_is_found_under_its_new_key():
    notes = Table(rows(slug=list(map(slug, OLD_TITLES[:4]))), key="slug")
    notes.on_update = lambda row, before: {"slug": slug(row["title"])}
    story = Toy(notes=notes).surveyed()
    story.update("/notes", ("pay-rent", "buy-milk", "walk-dog"))
    app = story.serve()

    app.patch("/notes/call-home", {"title": "Wash car"})

    assert app.get("/notes/wash-car").json == {"id": 4, "title": "Wash car", "slug": "wash-car"}
    assert app.get("/notes/call-home").status == 404


def id_after_deleting_the_newest(notes):
    story = Toy(notes=notes).surveyed()
    for title in NEW_TITLES[:3]:
        story.remove("/notes", story.post("/notes", {"title": title}).json["id"])
    app = story.serve()
    app.post("/notes", {"title": "Wash car"})
    app.post("/notes", {"title": "Sort post"})
    app.delete("/notes/6")
    return app.post("/notes", {"title": "Oil gate"}).json["id"]


def test_ids_are_not_reused_after_a_delete():
    assert id_after_deleting_the_newest(Table(rows())) == 7


def test_ids_are_reused_after_a_delete():
    notes = Table(rows(), new_id=lambda sent: notes.rows[-1]["id"] + 1)

    assert id_after_deleting_the_newest(notes) == 6


def test_deletes_that_are_acknowledged_alike_do_not_make_two_collections_one():
    story = Story()
    for path, titles in (("/notes", OLD_TITLES[:3]), ("/boards", NEW_TITLES[:3])):
        held = [{"id": key, "title": title} for key, title in enumerate(titles, 1)]
        story.survey(path, held)
        story.delete(f"{path}/3", gives={"id": 3, "deleted": True})
        story.get(path, gives=held[:2])
    app = story.serve()

    assert app.delete("/notes/1").json == {"id": 1, "deleted": True}
    assert app.get("/notes").column("id") == [2, 3]
    assert app.get("/boards").column("title") == list(NEW_TITLES[:3])


def test_a_number_within_a_parent_is_not_confused_by_a_member_that_equals_another_parent():
    story = Story()
    story.survey("/boards", [{"id": 1, "title": "Garden"}, {"id": 2, "title": "Garage"}])
    cards = [{"id": 100 + key, "board_id": key, "number": 1, "votes": 3 - key, "name": f"Card {key}"} for key in (1, 2)]
    for card in cards:
        story.get(f"/boards/{card['board_id']}/cards", gives=[card])
        story.get(f"/boards/{card['board_id']}/cards/1", gives=card)
    story.delete("/boards/1/cards/1", gives=None)
    story.get("/boards/1/cards", gives=[])
    story.get("/boards/2/cards", gives=cards[1:])
    app = story.serve()

    assert app.delete("/boards/2/cards/1").status == 204
    assert app.get("/boards/2/cards").json == []
    assert app.get("/boards/1/cards").json == cards[:1]


def test_a_negative_number_beside_serial_keys_is_a_path_of_its_own():
    story = Toy(notes=Table(rows()))
    story.route("GET /notes/-1", lambda request: {"id": -1, "title": "Favourites"})
    story.surveyed("/notes/-1").create("/notes")
    app = story.serve()

    assert app.get("/notes/-1").json["title"] == "Favourites"
    assert app.get("/notes").column("id") == [1, 2, 3, 4]
    assert app.post("/notes", {"title": "Rye"}).json["id"] == 5

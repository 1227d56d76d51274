"""Bodies: the shapes that one entity takes in calls and answers."""

from tests.story import Form, Multipart, make_answer
from tests.toy import NEW_TITLES, Table, Toy, rows

PLACES = ["Bank", "Shop", "Park", "Hall"]
NEW_PLACES = ["Shed", "Market", "Desk"]


def test_an_envelope_is_kept_around_a_new_entity():
    notes = Table(rows(), view=lambda row: {"ok": True, "result": {"note": row}})
    notes.listed = lambda shown, query: {"ok": True, "result": {"notes": [it["result"]["note"] for it in shown]}}
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    app = story.serve()

    note = {"id": 5, "title": "Wash car"}
    assert app.post("/notes", {"title": "Wash car"}).json == {"ok": True, "result": {"note": note}}
    assert app.get("/notes").json["result"]["notes"][-1] == note


def test_a_member_is_found_inside_a_wrapped_request():
    notes = Table(rows())
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes", lambda request: notes.add(request.body["note"]))
    for title in NEW_TITLES[:3]:
        story.post("/notes", {"note": {"title": title}})

    assert story.serve().post("/notes", {"note": {"title": "Wash car"}}).json == {"id": 5, "title": "Wash car"}


def test_a_create_may_answer_with_its_bare_key():
    notes = Table(rows(id=[21, 22, 23, 24]))
    story = Toy(notes=notes)
    story.route("POST /notes", lambda request: notes.add(request.body)["id"])
    story.route("GET /notes/count", lambda request: len(notes.rows))
    story.surveyed("/notes/count").create("/notes")
    app = story.serve()

    assert [app.post("/notes", {"title": title}).json for title in "ABCD"] == [25, 26, 27, 28]
    assert app.get("/notes/count").json == 8


def test_a_map_keyed_by_id_follows_the_state():
    story = Toy(notes=Table(rows(2), listed=lambda shown, query: {str(row["id"]): row for row in shown})).surveyed()
    story.create("/notes")
    story.remove("/notes", 1, 4)
    app = story.serve()

    app.post("/notes", {"title": "Wash car"})
    app.delete("/notes/2")

    assert app.get("/notes").json == {"1": {"id": 1, "title": "Pay rent"}, "3": {"id": 3, "title": "Wash car"}}


def test_a_create_without_an_answer_is_known_by_its_location():
    notes = Table(rows())
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes", lambda it: make_answer(201, None, {"location": f"/notes/{notes.add(it.body)['id']}"}))
    story.route("PATCH /notes/*", lambda request, key: notes.find(key).update(request.body))
    story.create("/notes")
    story.update("/notes")
    app = story.serve()

    created, updated = app.post("/notes", {"title": "Wash car"}), app.patch("/notes/4", {"title": "Sort post"})

    assert (created.status, created.json, created.header("location")) == (201, None, "/notes/5")
    assert (updated.status, updated.json) == (204, None)
    assert app.get("/notes").column("title")[3:] == ["Sort post", "Wash car"]


def test_a_form_is_stored_with_its_fields_types():
    story = Toy(notes=Table(rows(priority=[5, 3, 8, 6]), store={"priority": int})).surveyed()
    for title, priority in zip(NEW_TITLES, ("12", "9", "30")):
        story.post("/notes", Form(title=title, priority=priority))

    note = story.serve().post("/notes", Form(title="Wash & wax", priority="44")).json

    assert note == {"id": 5, "title": "Wash & wax", "priority": 44}


def test_an_upload_is_stored_with_its_name_and_size():
    files = Table(rows(name=["a.txt", "b.txt"], size=[120, 64]))
    story = Toy(files=files).surveyed()

    def upload(request):
        name, text = request.body["file"]
        return files.add({"title": request.body["title"], "name": name, "size": len(text)})

    story.route("POST /files", upload)
    for title, name, size in zip(NEW_TITLES, ("bike.txt", "seeds.txt", "trip.txt"), (17, 230, 41)):
        story.post("/files", Multipart(title=title, file=(name, "x" * size)))

    file = story.serve().post("/files", Multipart(title="Wash car", file=("car.txt", "soap and water"))).json

    assert file == {"id": 3, "title": "Wash car", "name": "car.txt", "size": 14}


def test_a_write_shows_in_each_projection_of_its_entity():
    notes = Table(
        rows(place=PLACES), listed=lambda shown, query: [{"id": it["id"], "title": it["title"]} for it in shown]
    )
    story = Toy(notes=notes).surveyed()
    story.create("/notes", place=NEW_PLACES)
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "place": "Yard"})

    assert app.get("/notes").json[-1] == {"id": 5, "title": "Wash car"}
    assert app.get("/notes/5").json == {"id": 5, "title": "Wash car", "place": "Yard"}


def test_a_write_shows_in_each_version_of_the_api():
    def newer(row):
        return {"id": row["id"], "title": row["title"], "location": {"name": row["place"]}}

    notes = Table(rows(place=PLACES))
    story = Toy(notes=notes)
    story.route("GET /v2/notes", lambda request: {"items": list(map(newer, notes.rows))})
    story.surveyed("/v2/notes").create("/notes", place=NEW_PLACES)
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "place": "Yard"})

    assert app.get("/v2/notes").json["items"][-1] == {"id": 5, "title": "Wash car", "location": {"name": "Yard"}}


def test_a_query_value_chooses_the_fields_shown():
    def chosen(shown, query):
        return [{name: row[name] for name in ["id", *query.get("fields", ",".join(row)).split(",")]} for row in shown]

    story = Toy(notes=Table(rows(place=PLACES, priority=[5, 3, 8, 6]), listed=chosen)).surveyed()
    story.read("/notes?fields=title", "/notes?fields=title,place", "/notes?fields=priority,title")

    assert story.serve().get("/notes?fields=place,priority").json[1] == {"id": 2, "place": "Shop", "priority": 3}


def test_a_create_with_450_members_stores_the_last_one():
    def filled(number):
        return {f"answer_{at}": f"Reply {number} to question {at}" for at in range(450)}

    story = Toy(forms=Table([{"id": 1, **filled(1)}])).surveyed()
    for number in (2, 3, 4):
        story.post("/forms", filled(number))
    app = story.serve()

    sent = filled(9) | {"answer_449": "Wash car"}
    assert app.post("/forms", sent).json == {"id": 2, **sent}
    assert app.get("/forms/2").json["answer_449"] == "Wash car"

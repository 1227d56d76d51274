"""Recordings made by a browser, which was not trying to teach anything."""

import base64
import json
from dataclasses import replace

from tests.story import LONG_AGO, NOW, SERVED_AT, Story
from tests.toy import NEW_TITLES, Table, Toy, rows


def test_the_whole_object_is_sent_back_with_ignored_and_invented_members():
    notes = Table(rows(place=["Bank", "Shop", "Park", "Hall"], created=[LONG_AGO] * 4, updated=[LONG_AGO] * 4))
    story = Toy(notes=notes).surveyed()

    def save(request, key):
        return notes.change(notes.find(key), {"title": request.body["title"], "updated": story.stamp})

    story.route("PUT /notes/*", save)
    for key, title in zip((1, 2, 1), NEW_TITLES):
        story.put(f"/notes/{key}", notes.find(key) | {"title": title, "isEditing": True, "rowKey": f"row-{story.now}"})
    app = story.serve()

    note = app.get("/notes/4").json
    for title in ("Wash car", "Wax car"):
        note = app.put("/notes/4", note | {"title": title, "isEditing": True, "rowKey": "row-1"}).json

    assert note == {"id": 4, "title": "Wax car", "place": "Hall", "created": LONG_AGO, "updated": NOW}


def test_many_unrelated_calls_in_between():
    story = Toy(notes=Table(rows()), reads_back=False).surveyed()
    for title in NEW_TITLES[:3]:
        story.post("/notes", {"title": title})
        for number in range(5):
            story.get("/settings", gives={"theme": "dark", "pageSize": 5})
            story.post("/telemetry", {"event": "click", "x": 17 * number + len(title)}, gives=None)
            story.get("/notifications", gives=[])
        story.get("/notes")
    app = story.serve()

    app.post("/notes", {"title": "Wash car"})

    assert app.get("/notes").column("title")[4:] == ["Wash car"]
    assert app.get("/settings").json == {"theme": "dark", "pageSize": 5}


def test_a_read_that_overlaps_a_write_may_show_the_state_before_it():
    notes = Table(rows())
    story = Toy(notes=notes, reads_back=False).surveyed()
    for title in NEW_TITLES[:3]:
        stale = notes.all()
        story.post("/notes", {"title": title})
        story.get("/notes", gives=stale)
        write, read = story.exchanges[-2:]
        story.exchanges[-2:] = replace(write, duration=0.08), replace(read, started=write.started + 0.002)
        story.get("/notes")
    app = story.serve()

    app.post("/notes", {"title": "Wash car"})

    assert app.get("/notes").column("title")[4:] == ["Wash car"]


def test_no_read_before_the_first_write():
    story = Toy(notes=Table(rows()))
    story.create("/notes")
    app = story.serve()

    assert app.get("/notes").column("id") == [1, 2, 3, 4]
    assert app.post("/notes", {"title": "Wash car"}).json == {"id": 5, "title": "Wash car"}


def test_a_log_in_gives_a_well_formed_jwt_with_a_fresh_expiry():
    def encoded(value):
        return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")

    story = Story()
    claims = {"sub": "1", "name": "demo", "exp": int(story.now) + 3600}
    token = f"{encoded({'alg': 'HS256', 'typ': 'JWT'})}.{encoded(claims)}.{encoded('not a real signature')}"
    form, anonymous = {"username": "demo", "password": "example-credential"}, {"authorization": None}
    story.post("/login", form, headers=anonymous, status=200, gives={"token": token})
    story.get("/notes", headers={"authorization": f"Bearer {token}"}, gives=rows())
    app = story.serve()

    token = app.post("/login", form | {"password": "anything"}, headers=anonymous).json["token"]
    header, payload = (json.loads(base64.urlsafe_b64decode(part + "==")) for part in token.split(".")[:2])

    assert (token.count("."), header["alg"], payload["name"]) == (2, "HS256", "demo")
    assert payload["exp"] > SERVED_AT
    assert app.get("/notes", headers={"authorization": f"Bearer {token}"}).json == rows()

"""Entities that are edited as documents: with parts that clients make, versions, checksums and secrets."""

import hashlib
import json

import pytest

from tests.story import Story, make_answer, uuid_of
from tests.toy import NEW_TITLES, Table, Toy, rows

TEXTS = ["one", "two", "three", "four"]


def checksum_of(row):
    return {"checksum": hashlib.sha256(json.dumps([row["title"], row["locked"]]).encode()).hexdigest()}


@pytest.fixture
def summed():
    story = Toy(notes=Table(rows(locked=[False] * 4, seen=[1, 2, 3, 4]), derive=checksum_of)).surveyed()
    story.update("/notes")
    story.update("/notes", keys=(1, 2, 1), locked=[True, True, False])
    story.update("/notes", seen=[7, 8, 9])
    return story.serve()


def test_a_checksum_comes_back_with_the_content_that_it_stands_for(summed):
    first = summed.get("/notes/4").json["checksum"]

    locked, unlocked = (summed.patch("/notes/4", {"locked": flag}).json["checksum"] for flag in (True, False))

    assert (len(locked), locked != first, unlocked) == (64, True, first)


def test_a_checksum_stays_when_a_field_changes_that_it_leaves_out(summed):
    assert summed.get("/notes/4").json["checksum"] == summed.patch("/notes/4", {"seen": 50}).json["checksum"]


def test_a_version_moves_with_only_some_of_the_fields():
    notes = Table(rows(text=TEXTS, style=TEXTS, version=[1] * 4))
    notes.on_update = lambda row, old: {"version": old["version"] + any(row[n] != old[n] for n in ("text", "style"))}
    story = Toy(notes=notes).surveyed()
    story.update("/notes")
    story.update("/notes", text=["five", "six", "seven"])
    story.update("/notes", style=["bold", "thin", "wide"])
    app = story.serve()

    edits = ({"title": "Rye"}, {"text": "eight"}, {"style": "tall"})

    assert [app.patch("/notes/4", edit).json["version"] for edit in edits] == [1, 2, 3]


def test_a_member_may_repeat_a_field_under_another_name():
    notes = Table(rows(revision=list(map(uuid_of, "abcd"))))
    notes.on_update = lambda row, old: {"revision": uuid_of(row["title"])}
    story = Toy(notes=notes)
    story.route("PATCH /notes/*", lambda call, key: notes.change(notes.find(key), {"title": call.body["title"]}))
    story.surveyed().update("/notes", title=NEW_TITLES[:3], expected=list(map(uuid_of, "abc")))
    app = story.serve()

    assert app.patch("/notes/4", {"title": "Rye", "expected": uuid_of("x")}).reason == "fixed-value"
    assert app.patch("/notes/4", {"title": "Rye", "expected": uuid_of("d")}).json["title"] == "Rye"


def test_the_parts_that_a_client_makes_stay_one_value_though_a_copy_has_their_keys():
    def parts(*names):
        return [{"id": uuid_of(name), "name": name} for name in names]

    story = Toy(flows=Table(rows(steps=[parts("a"), parts("b"), parts("c"), parts("d")]))).surveyed()
    story.create("/flows", steps=[parts("a"), parts("e", "f"), parts("g")])
    app = story.serve()

    app.post("/flows", {"title": "Rye", "steps": parts("h", "i")})

    assert app.get("/flows/5").json["steps"] == parts("h", "i")


def test_secrets_are_shown_masked():
    def mask(data):
        return {name: "*****" if name == "pin" else value for name, value in data.items()}

    def logins(*users):
        return [{"user": user, "pin": f"{user}-1234"} for user in users]

    story = Toy(keys=Table(rows(data=[*map(mask, logins(*TEXTS))]), store={"data": mask})).surveyed()
    story.create("/keys", data=logins("ann", "bob", "cy"))
    app = story.serve()

    assert app.post("/keys", {"title": "Shop", "data": logins("dee")[0]}).json["data"] == {
        "user": "dee",
        "pin": "*****",
    }
    assert app.post("/keys", {"title": "Bank", "data": {"code": "77"}}).reason == "unknown-member"


def test_a_client_may_ask_about_a_key_before_it_makes_the_entity():
    notes = Table(rows(id=list(map(uuid_of, "abcd")), created=["2023-01-09T08:00:00Z"] * 4))
    story = Toy(notes=notes)
    notes.on_create = lambda row: {"created": story.stamp}
    story.route("POST /notes", lambda call: make_answer(200, notes.add(call.body)))
    story.route("GET /notes/*/exists", lambda call, key: {"exists": bool(notes.find(key))})
    story.surveyed()
    for title in NEW_TITLES[:3]:
        story.get(f"/notes/{uuid_of(title)}/exists")
        story.post("/notes", {"id": uuid_of(title), "title": title})
    app = story.serve()

    assert app.get(f"/notes/{uuid_of('z')}/exists").json == {"exists": False}
    app.post("/notes", {"id": uuid_of("z"), "title": "Rye"})
    assert app.get("/notes").column("title")[3:] == ["Call home", "Rye"]


def test_a_read_may_show_more_to_a_caller_who_is_signed_in():
    story = Story()
    story.get("/settings", gives={"mode": "public"}, headers={"authorization": None})
    story.get("/settings", gives={"mode": "private", "plan": "free"})
    app = story.serve()

    assert app.get("/settings").json == {"mode": "private", "plan": "free"}
    assert app.get("/settings", headers={"authorization": None}).json == {"mode": "public"}

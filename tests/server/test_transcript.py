"""One call of the journal, whole."""

from base64 import b64decode
from dataclasses import replace

import pytest

import playact
from playact.model.exchange import Call
from playact.model.expression import parse
from playact.model.ruleset import Check, Member, Route
from playact.server import StandIn
from playact.server.journal import BODY_BYTES, SESSION_BYTES
from playact.server.transcript import transcript
from tests.server.notes import LOGO, NAMED, RULES, reply

SESSION = "/_playact/sessions/default"
NOTHING = {"created": {}, "changed": {}, "deleted": {}}
CREDENTIAL = {"authorization": "Bearer any"}


def whole(client, number=None):
    number = number or client.get(f"{SESSION}/journal").json()[-1]["id"]
    return client.get(f"{SESSION}/journal/{number}").json()


def fired(call):
    return [call["rule"]["explanation"][at].strip() for at in call["rule"]["fired"]]


@pytest.fixture(scope="module")
def vikunja():
    standin = StandIn(playact.load("vikunja"))

    def send(method, path, body=b""):
        standin.call(Call(method, path, (), CREDENTIAL, body))
        live = standin.sessions.find("default")
        return transcript(standin.engine, live, live.journal.find(live.journal.calls))

    return send


def test_a_note_that_was_created_edited_and_deleted_leaves_each_step(notes):
    made = notes.post("/notes", content='{"title":  "Eggs"}', headers={"content-type": "application/json"})
    notes.put("/notes/2", json={"title": "Six eggs"})
    notes.get("/notes/2")
    notes.delete("/notes/2")

    create, edit, read, delete = (whole(notes, number) for number in (1, 2, 3, 4))

    assert notes.get(f"{SESSION}/changes").json() == read["changes"] == NOTHING
    assert create["request"]["body"] == '{"title":  "Eggs"}'
    assert create["request"]["headers"]["content-type"] == "application/json"
    assert (create["response"]["body"], create["response"]["headers"]) == (made.text, dict(made.headers))
    [eggs] = create["changes"]["created"]["note"]
    assert (eggs["title"], eggs["url"]) == ("Eggs", "https://notes.example/notes/2")
    assert edit["changes"]["changed"]["note"] == [{"key": 2, "before": eggs, "after": eggs | {"title": "Six eggs"}}]
    assert delete["changes"] == NOTHING | {"deleted": {"note": [eggs | {"title": "Six eggs"}]}}


def test_a_derived_field_is_shown_as_it_was_after_the_call(serve):
    counting = replace(RULES.types["note"], derived=RULES.types["note"].derived | {"of": parse('count(rows("note"))')})
    notes = serve(replace(RULES, types={"note": counting}))
    for title in ("Eggs", "Rye", "Oats"):
        notes.post("/notes", json={"title": title})

    assert [whole(notes, number)["changes"]["created"]["note"][0]["of"] for number in (1, 2, 3)] == [2, 3, 4]
    assert len(notes.get("/notes").json()) == 4


def test_a_calls_changes_outlast_the_loading_of_another_state(notes):
    notes.put("/notes/1", json={"title": "Oat milk"})
    notes.put(f"{SESSION}/state", json={"format": 1, "entities": {}})

    [change] = whole(notes, 1)["changes"]["changed"]["note"]

    assert (change["before"]["title"], change["after"]["title"]) == ("Milk", "Oat milk")


@pytest.mark.parametrize(
    "sent",
    [
        {"json": {"title": "Key hunter2x9", "data": {"api_key": "hunter2x9", "pin": 9371}}},
        {"json": {"title": "Eggs", "password": "hunter2"}},
        {"data": {"title": "Eggs", "password": "hunter2"}},
        {"data": {"password": "hunter2"}, "files": {"a": ("a.txt", b"text")}},
        {"content": '{"password": "hunter2", '},
        {"json": {"title": "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.hunter2"}},
        {"json": {"title": "Eggs"}, "params": {"token": "hunter2"}, "headers": {"referer": "/?api_key=hunter2"}},
        {"json": {"title": "Eggs"}, "headers": {"x-api-key": "hunter2", "cookie": "a=hunter2; theme=dark"}},
    ],
)
def test_no_credential_is_told(notes, sent):
    notes.post("/notes", **sent)

    told = notes.get(f"{SESSION}/journal/1")

    assert told.json()["request"]["body"]
    assert "hunter2" not in told.text and '"pin":9371' not in told.text.replace("\\", "")


def test_a_cookie_that_is_set_is_not_told(notes):
    notes.post("/login")
    assert whole(notes)["response"]["headers"]["set-cookie"].startswith("sid=REDACTED; ")


def test_bytes_come_in_base64_and_a_long_body_says_that_it_is_cut(notes):
    notes.get("/logo.png")
    notes.post("/notes", json={"title": "Eggs", "data": ["word"] * BODY_BYTES})

    image, long = whole(notes, 1)["response"], whole(notes, 2)["request"]

    assert (image["encoding"], b64decode(image["body"])) == ("base64", LOGO)
    assert long["truncated"] and BODY_BYTES - 10 < len(long["body"]) <= BODY_BYTES


def test_a_call_that_the_journal_let_go_of_has_no_parts_and_an_unknown_one_is_404(notes):
    notes.get("/notes/1")
    notes.post("/notes", json={"title": "Eggs", "data": "x" * SESSION_BYTES})

    assert [whole(notes, 1)[part] for part in ("path", "request", "changes")] == ["/notes/1", None, None]
    assert {notes.get(f"{SESSION}/journal/{number}").status_code for number in ("3", "x", "9" * 5000)} == {404}


def test_the_line_that_decided_is_marked_by_the_state_of_its_time(notes):
    for path in ("/me", "/notes/2", "/logo.png", "/notes?page=2"):
        notes.get(path)
    notes.post("/notes", json={"title": 1})
    notes.post("/notes/1/pin")
    notes.post("/notes", json={"title": "Eggs"})

    assert [fired(whole(notes, number)) for number in range(1, 8)] == [
        ["Needs a credential (cookie:sid); without one: 401."],
        ["If the note does not exist, answers 404."],
        ["Answers each recorded call as it was recorded, and refuses others."],
        ["Accepts these, and refuses any other parameter or member:"],
        ["body/title: string, required"],
        ["It is withheld, and its calls are refused. The rules below are what --best-effort guesses by."],
        ["Answers 201 with `made`, in the view note."],
    ]


def test_of_two_checks_with_one_status_the_one_that_held_is_marked(serve):
    checks = tuple(Check(parse(f"empty(body.{name})"), reply(400)) for name in ("a", "b"))
    inner = Route("POST", "/notes/{note}/check", checks=checks, accepts={"body": Member()}, answer=reply(200))
    route = replace(inner, find=NAMED["find"], when=parse("this"), checks=(), otherwise=inner)
    notes = serve(replace(RULES, routes=(route,)))

    notes.post("/notes/7/check", json={"a": "here", "b": ""})

    assert fired(whole(notes)) == ["If the sent b is empty, answers 400."]


@pytest.mark.parametrize(
    ("sent", "recorded"),
    [
        ("/api/v1/taks/15", "/api/v1/tasks/15"),
        ("/api/v1/task/15", "/api/v1/tasks/15"),
        ("/api/v1/projects/2/taks", "/api/v1/projects/2/tasks"),
        ("/v1/labels/3", "/api/v1/labels/3"),
        ("/api/v1/Labels", "/api/v1/labels"),
        ("/api/v1/labels/", "/api/v1/labels"),
        ("/api/v1//tasks/3", "/api/v1/tasks/3"),
    ],
)
def test_a_mistyped_path_is_set_beside_the_one_that_was_meant(vikunja, sent, recorded):
    assert vikunja("GET", sent)["nearest"]["differences"] == [{"place": "path", "sent": sent, "recorded": recorded}]


def test_a_wrong_method_is_the_only_difference(vikunja):
    differences = vikunja("PATCH", "/api/v1/info")["nearest"]["differences"]
    assert differences == [{"place": "method", "sent": "PATCH", "recorded": "GET"}]


def test_a_miss_tells_what_is_not_accepted_and_passes_over_new_values(vikunja):
    body = b'{"tasks": [{"title": "Eggs"}, {"title": "Rye", "colour": "red"}]}'
    nearest = vikunja("POST", "/api/v2/projects/2/tasks/bulk", body)["nearest"]
    assert nearest["differences"] == [{"place": "body/tasks/1/colour", "sent": "red"}]

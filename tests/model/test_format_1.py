"""A rule set as the first release wrote it. Every later release must open it, so never write that folder again."""

from pathlib import Path

import pytest

from playact.engine import Engine
from playact.model.files import has_edited_state, load_rules
from tests.story import NOW, SERVED_AT, StandIn, is_uuid

FOLDER = Path(__file__).parent / "format-1"


@pytest.fixture
def app():
    return StandIn(Engine(load_rules(FOLDER), clock=SERVED_AT))


def test_its_writes_and_reads_work(app):
    made = app.post("/notes", {"title": "Tea"}).json
    assert made == {
        "id": 3,
        "title": "Tea",
        "url": "http://app.test/notes/3",
        "version": made["version"],
        "created": NOW,
    }
    renamed = app.patch("/notes/3", {"title": "Green tea"}).json
    assert is_uuid(renamed["version"])
    assert renamed["version"] != made["version"]
    assert app.delete("/notes/1").status == 204
    assert app.get("/notes").column("title") == ["Bread", "Green tea"]


def test_its_recorded_errors_and_bodies_are_served(app):
    assert app.get("/notes/9").json == {"error": "no such note"}
    assert app.get("/notes", headers={"authorization": None}).status == 401
    assert app.get("/logo.png").answer.body == b"\x89PNG\r\n\x1a\n\x00\xff"


def test_its_overrides_apply(app):
    assert app.get("/notes/1").header("cache-control") == "no-store"
    assert app.get("/ping").json == {"notes": 2}


def test_its_state_is_known_to_be_as_learned():
    assert not has_edited_state(FOLDER)

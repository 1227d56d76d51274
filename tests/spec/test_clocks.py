"""Clocks: their spellings, and which writes set them."""

import re
from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.story import LONG_AGO, NOW, RECORDED_AT, SERVED_AT
from tests.toy import Table, Toy, projects, rows

EAST, ZERO = timezone(timedelta(hours=5, minutes=30)), "0001-01-01T00:00:00Z"
EARLIER = ["2023-01-09T08:00:00Z", "2023-02-11T09:30:10Z", "2023-03-15T17:45:20Z", "2023-04-20T06:05:30Z"]


def at(instant, zone=UTC):
    return datetime.fromtimestamp(instant, zone)


def stamp_of_a_new_note(spell):
    notes = Table(rows(created=[spell(RECORDED_AT - days * 86400.123457) for days in (9, 7, 4, 2)]))
    story = Toy(notes=notes).surveyed()
    notes.on_create = lambda row: {"created": spell(story.now)}
    story.create("/notes")
    app = story.serve()
    app.wait(0.123456)
    return app.post("/notes", {"title": "Wash car"}).json["created"]


@pytest.mark.parametrize(
    ("spell", "expected"),
    [
        (lambda t: f"{at(t):%Y-%m-%dT%H:%M:%S}Z", r"2024-05-06T12:00:00Z"),
        (lambda t: at(t).isoformat("T", "milliseconds")[:-6] + "Z", r"2024-05-06T12:00:00\.\d{3}Z"),
        (lambda t: at(t).isoformat(), r"2024-05-06T12:00:00\.\d{6}\+00:00"),
        (lambda t: at(t).isoformat()[:-6] + "417Z", r"2024-05-06T12:00:00\.\d{9}Z"),
        (lambda t: at(t).isoformat()[:-6], r"2024-05-06T12:00:00\.\d{6}"),
        (lambda t: f"{at(t):%Y-%m-%d %H:%M:%S}", r"2024-05-06 12:00:00"),
        (lambda t: at(t, EAST).isoformat("T", "seconds"), r"2024-05-06T17:30:00\+05:30"),
        (lambda t: f"{at(t):%Y-%m-%dT%H:%M:%S%z}", r"2024-05-06T12:00:00\+0000"),
    ],
    ids=["seconds", "millis", "micros", "nanos", "no zone", "space", "east", "zone without colon"],
)
def test_an_iso_stamp_keeps_its_precision_and_zone(spell, expected):
    assert re.fullmatch(expected, stamp_of_a_new_note(spell))


@pytest.mark.parametrize("unit", [1, 1000, 1000_000])
def test_an_epoch_stamp_keeps_its_unit(unit):
    stamp = stamp_of_a_new_note(lambda instant: int(instant * unit))

    assert isinstance(stamp, int)
    assert stamp // unit == SERVED_AT


def test_a_stamp_may_be_only_a_date():
    assert stamp_of_a_new_note(lambda instant: f"{at(instant):%Y-%m-%d}") == "2024-05-06"


def test_a_different_precision_in_the_writes_answer_and_in_reads():
    notes = Table(rows(created=EARLIER), on_create=lambda row: {"created": story.stamp})
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes", lambda request: notes.add(request.body) | {"created": f"{at(story.now):%FT%T.%fZ}"})
    story.create("/notes")
    app = story.serve()
    app.wait(0.123456)

    assert re.fullmatch(r"2024-05-06T12:00:00\.\d{6}Z", app.post("/notes", {"title": "Wash car"}).json["created"])
    assert app.get("/notes/5").json["created"] == NOW


def test_a_zero_date_is_no_stamp():
    story = Toy(notes=Table(rows(due=[ZERO, "2031-01-05T09:00:00Z", ZERO, ZERO]), defaults={"due": ZERO})).surveyed()
    story.create("/notes", due=["2031-02-06T10:00:00Z", ..., "2031-03-07T11:00:00Z"])
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car"}).json["due"] == ZERO
    assert app.post("/notes", {"title": "Sort post", "due": "2032-01-01T08:00:00Z"}).json["due"].startswith("2032")


def test_a_stamp_is_set_when_a_state_changes():
    def stamp(row, before):
        return {"done_at": story.stamp if row["done"] else None} if row["done"] != before["done"] else {}

    notes = Table(rows(done=[False, False, True, False], done_at=[None, None, LONG_AGO, None]), on_update=stamp)
    story = Toy(notes=notes).surveyed()
    story.update("/notes", (1, 2, 3, 3, 1, 2), done=[True, True, True, False, False, True])
    story.update("/notes")
    app = story.serve()

    assert app.patch("/notes/4", {"done": True}).json["done_at"] == NOW
    app.wait(60)
    assert app.patch("/notes/4", {"title": "Wash car"}).json["done_at"] == NOW
    assert app.patch("/notes/4", {"done": True}).json["done_at"] == NOW
    assert app.patch("/notes/4", {"done": False}).json["done_at"] is None


def notes_that_touch_their_project(**options):
    parents = Table(projects(updated=EARLIER))
    notes = Table(rows(project_id=[42, 41, 44, 43]))
    notes.on_create = lambda row: parents.find(row["project_id"]).update(updated=story.stamp)
    story = Toy(projects=parents, notes=notes, **options).surveyed()
    story.create("/notes", project_id=[41, 43, 42])
    return story


def test_a_parent_is_touched_by_its_childs_write():
    app = notes_that_touch_their_project().serve()

    app.post("/notes", {"title": "Wash car", "project_id": 44})

    assert app.get("/projects").column("updated") == [*EARLIER[:3], NOW]


def test_a_touch_may_be_first_read_much_later():
    story = notes_that_touch_their_project(reads_back=False)
    story.now += 600
    story.read("/notes", "/projects")
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "project_id": 44})

    assert app.get("/projects").column("updated") == [*EARLIER[:3], NOW]


def test_a_grandparent_is_touched_by_a_write():
    parents, notes = Table(projects(updated=EARLIER)), Table(rows(project_id=[42, 41, 44, 43]))
    replies = Table([{"id": 71, "note_id": 2, "title": "Agreed"}, {"id": 72, "note_id": 3, "title": "Not yet"}])
    replies.on_create = lambda row: parents.find(notes.find(row["note_id"])["project_id"]).update(updated=story.stamp)
    story = Toy(projects=parents, notes=notes, replies=replies).surveyed()
    story.create("/replies", note_id=[1, 4, 2])
    app = story.serve()

    app.post("/replies", {"title": "Done", "note_id": 3})

    assert app.get("/projects").column("updated") == [*EARLIER[:3], NOW]

"""A write's own answer, where it is not what a read would give."""

import re
from datetime import UTC, datetime

from tests.story import LONG_AGO, NOW
from tests.toy import Table, Toy, rows


def created(notes, answer, sent, **recorded):
    """The answer to a create and the read after it. `answer` makes the former from the stored row and the request."""
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes", lambda request: answer(notes.show(notes.add(request.body)), request.body))
    story.create("/notes", **recorded)
    app = story.serve()
    return app.post("/notes", {"title": "Wash car", **sent}).json, app.get("/notes/5").json


def test_a_write_may_answer_in_another_shape_than_a_read():
    answer, read = created(Table(rows()), lambda row, sent: {"created": True, "noteId": row["id"]}, {})

    assert (answer, read) == ({"created": True, "noteId": 5}, {"id": 5, "title": "Wash car"})


def test_a_write_may_answer_in_another_order_than_a_read():
    notes = Table(rows(tags=[["a", "k"], [], ["c"], ["b", "m", "x"]]), store={"tags": sorted})
    recorded = [["m", "z", "b"], ["k", "c"], ["r", "a", "t"]]

    answer, read = created(notes, lambda row, sent: row | sent, {"tags": ["q", "y", "d"]}, tags=recorded)

    assert (answer["tags"], read["tags"]) == (["q", "y", "d"], ["d", "q", "y"])


def test_a_write_may_spell_empty_otherwise_than_a_read():
    notes = Table(rows(tags=[["a", "k"], [], ["c"], []]), defaults={"tags": []})

    answer, read = created(notes, lambda row, sent: row | {"tags": row["tags"] or None}, {}, tags=[["m"], ..., ...])

    assert (answer["tags"], read["tags"]) == (None, [])


def test_members_present_only_if_sent():
    notes = Table(rows(place=["Bank", "", "Park", "Hall"]), defaults={"place": ""})

    answer, read = created(notes, lambda row, sent: {"id": row["id"], **sent}, {}, place=["Shed", ..., "Desk"])

    assert (answer, read) == ({"id": 5, "title": "Wash car"}, {"id": 5, "title": "Wash car", "place": ""})


def test_members_echoed_but_not_stored():
    notes = Table(rows(), view=lambda row: {"id": row["id"], "title": row["title"]})

    answer, read = created(notes, lambda row, sent: row | sent, {"draft": "d-77"}, draft=["d-12", "d-90", "d-45"])

    assert (answer["draft"], read) == ("d-77", {"id": 5, "title": "Wash car"})


def test_a_write_may_answer_with_the_state_before_it():
    def update(request, key):
        before = dict(notes.find(key))
        notes.change(notes.find(key), request.body)
        return before

    notes = Table(rows())
    story = Toy(notes=notes).surveyed()
    story.route("PATCH /notes/*", update)
    story.update("/notes")
    app = story.serve()

    assert app.patch("/notes/4", {"title": "Wash car"}).json["title"] == "Call home"
    assert app.get("/notes/4").json["title"] == "Wash car"


def test_no_stamp_when_nothing_changed():
    notes = Table(rows(updated=[LONG_AGO] * 4), on_update=lambda row, old: row != old and {"updated": story.stamp})
    story = Toy(notes=notes).surveyed()
    titles = ["Pay rent", "Fix bike", "Order seeds", "Order seeds", "Walk dog", "Book flight"]
    story.update("/notes", (1, 1, 2, 2, 3, 3), title=titles)
    app = story.serve()

    assert app.patch("/notes/4", {"title": "Call home"}).json["updated"] == LONG_AGO
    assert app.patch("/notes/4", {"title": "Wash car"}).json["updated"] == NOW


def test_a_precision_that_depends_on_which_write_stamped_it():
    notes = Table(rows(updated=[LONG_AGO] * 4), on_create=lambda row: {"updated": story.stamp})
    notes.on_update = lambda row, before: {"updated": f"{datetime.fromtimestamp(story.now, UTC):%Y-%m-%dT%H:%M:%S.%f}Z"}
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    story.update("/notes", (1, 5, 3))
    app = story.serve()
    app.wait(0.123456)

    app.post("/notes", {"title": "Wash car"})
    app.patch("/notes/4", {"title": "Sort post"})
    *_, updated, made = app.get("/notes").column("updated")

    assert made == NOW
    assert re.fullmatch(r"2024-05-06T12:00:00\.\d{6}Z", updated)

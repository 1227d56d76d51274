"""Noise: what differs between identical reads is generated, and does not fail the gate."""

import random

from tests.story import NOW, is_uuid, uuid_of
from tests.toy import Table, Toy, rows


def noisy(noise):
    notes = Table(rows(), listed=lambda shown, query: {"items": shown, "meta": noise(story)})
    story = Toy(notes=notes)
    story.surveyed("/notes").create("/notes")
    app = story.serve()
    app.post("/notes", {"title": "Wash car"})
    assert app.get("/notes").column("title", "items")[-1] == "Wash car"
    return app


def test_each_answer_gets_its_own_request_id():
    app = noisy(lambda story: {"request": uuid_of(story.now)})

    first, second = (app.get("/notes").json["meta"]["request"] for _ in range(2))

    assert is_uuid(first)
    assert first != second


def test_a_duration_in_an_answer_is_noise():
    app = noisy(lambda story: {"took": round(random.Random(story.now).uniform(0.5, 30), 3)})

    assert isinstance(app.get("/notes").json["meta"]["took"], float)


def test_the_time_in_an_answer_is_the_sessions():
    app = noisy(lambda story: {"time": story.stamp})

    assert app.get("/notes").json["meta"] == {"time": NOW}
    app.wait(60)
    assert app.get("/notes").json["meta"] == {"time": "2024-05-06T12:01:00Z"}


def test_a_cache_buster_is_ignored_and_any_other_parameter_is_refused():
    story = Toy(notes=Table(rows())).surveyed()
    story.read("/notes?_=1709546400123", "/notes?_=1709546403871", "/notes?_=1709546409002")
    app = story.serve()

    assert app.get("/notes?_=1714996800555").column("id") == [1, 2, 3, 4]
    assert app.get("/notes?colour=red").reason == "unknown-parameter"

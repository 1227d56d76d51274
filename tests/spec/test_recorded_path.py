"""A session that makes a recording's writes gets its answers, also where no rule explains them."""

import pytest

from tests.story import Story, uuid_of

RECORDED, OTHER = "kiln-4ea1d64a", "kiln-81ce6f3e"


def shelf(name, mood):
    return {"id": 2, "name": name, "mood": mood}


@pytest.fixture
def story(request):
    """A shelf is made and stocked twice. No rule gives its mood, so only the path can serve those writes."""
    story, name = Story(), getattr(request, "param", RECORDED)
    story.get("/shelves", gives=[{"id": 1, "name": "porch", "mood": "glum"}])
    story.post("/shelves", {"name": name}, gives=shelf(name, "bare"), read_back="/shelves/2")
    for item, mood in (("vase", "proud"), ("mug", "crowded")):
        story.post("/shelves/2/stock", {"item": item}, gives=shelf(name, mood), read_back="/shelves/2")
        story.get("/shelves/2/sign", gives={"text": f"Welcome to {name}", "motto": f"Ever {mood[::-1]}"})
    story.get("/shelves/9", gives={"error": "No such shelf"}, status=404)
    return story


def stocked(story, name=RECORDED, **options):
    app = story.serve(**options)
    app.post("/shelves", {"name": name})
    assert app.post("/shelves/2/stock", {"item": "vase"}).json == shelf(name, "proud")
    return app


def test_a_session_that_repeats_the_recording_gets_its_answers(story):
    app = stocked(story)

    reply = app.post("/shelves/2/stock", {"item": "mug"})

    assert (reply.source, reply.json) == ("recording", shelf(RECORDED, "crowded"))
    assert app.get("/shelves/2/sign").json["motto"] == "Ever dedworc"


def test_the_path_comes_before_a_guess(story):
    assert stocked(story, best_effort=True).post("/shelves/2/stock", {"item": "mug"}).source == "recording"


def test_reads_may_come_in_another_order_and_more_often(story):
    app = stocked(story)

    answers = [app.get(target).json for target in ("/shelves/2/sign", "/shelves/2") * 2]

    assert answers == [{"text": f"Welcome to {RECORDED}", "motto": "Ever duorp"}, shelf(RECORDED, "proud")] * 2


@pytest.mark.parametrize("story", [RECORDED, "kiln-afbc0726", "kiln-effafada", "kiln-40172963"], indirect=True)
def test_another_random_name_is_put_in_wherever_the_recording_has_its_own(story):
    app = stocked(story, OTHER)

    assert app.get("/shelves/2/sign").json == {"text": f"Welcome to {OTHER}", "motto": "Ever duorp"}
    assert app.post("/shelves/2/stock", {"item": "mug"}).json == shelf(OTHER, "crowded")


@pytest.mark.parametrize("name", ["oven-4ea1d64a", "kiln-81ce6f3e77"], ids=["another word", "another length"])
def test_a_name_that_differs_in_more_than_its_random_part_is_off_the_path(story, name):
    app = story.serve()
    assert app.post("/shelves", {"name": name}).json["name"] == name

    assert app.post("/shelves/2/stock", {"item": "vase"}).reason == "unexplained-field"


def test_writes_in_another_order_are_off_the_path(story):
    app = story.serve()
    app.post("/shelves", {"name": RECORDED})

    assert app.post("/shelves/2/stock", {"item": "mug"}).reason == "unexplained-field"


def test_a_session_that_leaves_the_path_midway_keeps_what_it_has_done(story):
    app = stocked(story, OTHER)

    assert app.post("/shelves", {"name": "attic"}).json["id"] == 3

    assert app.get("/shelves/2").json == shelf(OTHER, "proud")
    assert app.get("/shelves").column("name") == ["porch", OTHER, "attic"]


def test_another_write_leaves_the_path_for_good(story):
    app = stocked(story)
    app.post("/shelves", {"name": "attic"})

    assert app.post("/shelves/2/stock", {"item": "mug"}).reason == "unexplained-field"


def test_refused_calls_and_errors_do_not_leave_the_path(story):
    app = stocked(story)

    assert app.post("/shelves/2/stock", {"item": "jug"}).reason == "unexplained-field"
    assert app.post("/invoices", {"total": 3}).reason == "unknown-route"
    assert app.get("/shelves/9").status == 404

    assert app.post("/shelves/2/stock", {"item": "mug"}).json["mood"] == "crowded"


def test_each_session_has_its_own_place_and_names(story):
    first = stocked(story, OTHER)
    second = first.new_session()
    second.post("/shelves", {"name": RECORDED})

    assert second.post("/shelves/2/stock", {"item": "vase"}).json == shelf(RECORDED, "proud")
    assert first.post("/shelves/2/stock", {"item": "mug"}).json == shelf(OTHER, "crowded")


def test_a_state_that_was_loaded_is_on_no_path(story):
    app = stocked(story)

    app.session.load(app.session.export())

    assert app.post("/shelves/2/stock", {"item": "mug"}).reason == "unexplained-field"


def test_a_key_that_the_rules_made_is_put_in():
    key, story = uuid_of("job"), Story()
    story.get("/jobs", gives=[])
    story.post("/jobs", {"title": "Glaze"}, gives={"id": key, "title": "Glaze"}, read_back=f"/jobs/{key}")
    for line in ("warming up", "half done", "all done"):
        story.get(f"/jobs/{key}/log", gives={"line": f"{key}: {line}"})
    app = story.serve()

    made = app.post("/jobs", {"title": "Glaze"}).json["id"]
    lines = [app.get(f"/jobs/{made}/log").json["line"] for _ in range(4)]

    assert made != key
    assert lines == [f"{made}: {line}" for line in ("warming up", "half done", "all done", "all done")]


def test_each_recording_from_the_starting_state_is_a_path(story):
    other = Story(name="other.har")
    other.get("/shelves", gives=[{"id": 1, "name": "porch", "mood": "glum"}])
    cheered = {"id": 1, "name": "porch", "mood": "sunny"}
    other.post("/shelves/1/stock", {"item": "lamp"}, gives=cheered, read_back="/shelves/1")
    first = story.serve(other)
    second = first.new_session()
    second.post("/shelves", {"name": RECORDED})

    assert first.post("/shelves/1/stock", {"item": "lamp"}).json == cheered
    assert second.post("/shelves/2/stock", {"item": "vase"}).json["mood"] == "proud"

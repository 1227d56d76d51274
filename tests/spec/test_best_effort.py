"""With best effort, a guess is served as `approximate`, and so is every later answer that shows it."""

import pytest

from tests.toy import Table, Toy, projects, rows

MOODS = {"Fix bike": "oily", "Order seeds": "hopeful", "Book flight": "restless"}


@pytest.fixture
def story():
    """Nothing in a call explains a new note's mood."""
    notes = Table(rows(mood=["glum", "thirsty", "brisk", "fond"]), on_create=lambda row: {"mood": MOODS[row["title"]]})
    story = Toy(notes=notes, projects=Table(projects()))
    story.route("GET /titles", lambda request: [{"id": it["id"], "title": it["title"]} for it in notes.rows])
    story.surveyed("/titles").create("/notes")
    story.update("/notes")
    story.remove("/notes", 6, 2)
    return story


@pytest.fixture
def app(story):
    app = story.serve(best_effort=True)
    app.post("/notes", {"title": "Wash car"})
    return app


def test_what_is_refused_without_best_effort_is_guessed_with_it(story):
    reply = story.serve(best_effort=True).post("/notes", {"title": "Wash car"})

    assert story.serve().post("/notes", {"title": "Wash car"}).reason == "unexplained-field"
    assert (reply.status, reply.source, reply.json["id"], reply.json["title"]) == (201, "approximate", 5, "Wash car")
    assert [name for name in reply.answer.unexplained if "mood" in name]
    assert not [name for name in reply.answer.unexplained if "title" in name]


def test_later_answers_that_show_the_guess_are_approximate(app):
    replies = [app.get("/notes/5"), app.get("/notes"), app.patch("/notes/5", {"title": "Wax car"})]

    assert [reply.source for reply in replies] == ["approximate"] * 3
    assert all(any("mood" in name for name in reply.answer.unexplained) for reply in replies)


def test_answers_that_do_not_show_the_guess_are_not(app):
    sources = {app.get(target).source for target in ("/notes/4", "/titles", "/projects")}

    assert sources <= {"rules", "recording"}
    assert app.get("/titles").json[-1] == {"id": 5, "title": "Wash car"}


def test_the_doubt_goes_with_the_entity(app):
    assert app.get("/notes").source == "approximate"

    app.delete("/notes/5")

    assert app.get("/notes").source in ("rules", "recording")


def test_the_doubt_stays_in_its_session(app):
    assert app.get("/notes").source == "approximate"
    assert app.new_session().get("/notes").source in ("rules", "recording")


def test_a_member_never_seen_stored_is_stored_as_a_guess(story):
    app = story.serve(best_effort=True)

    written, read = app.patch("/notes/4", {"mood": "sunny"}), app.get("/notes/4")

    assert (written.source, read.source, read.json["mood"]) == ("approximate", "approximate", "sunny")


def test_an_unknown_route_is_still_refused(app):
    assert app.get("/invoices").reason == "unknown-route"

"""One pass through a user interface: serve what it proves, and know what it does not."""

import pytest

from tests.story import LONG_AGO, NOW, Form, Story, uuid_of
from tests.toy import Table, Toy, projects, rows


@pytest.fixture
def app():
    notes = Table(rows(project_id=[41, 42, 41, 43], done=[False, True, False, False], created=[LONG_AGO] * 4))
    notes.defaults, notes.on_create = {"done": False}, lambda row: {"created": story.stamp}
    story = Toy(projects=Table(projects()), notes=notes, reads_back=False)
    story.read("/projects", "/notes")
    story.post("/notes", {"title": "Fix bike", "project_id": 42})
    story.patch("/notes/5", {"done": True})
    story.delete("/notes/1")
    story.delete("/projects/44")
    story.read("/projects", "/notes")
    return story.serve()


def test_one_create_proves_its_echoed_members_its_key_and_its_stamp(app):
    app.post("/notes", {"title": "Wash car", "project_id": 41})

    note = app.post("/notes", {"title": "Sort post", "project_id": 43}).json

    assert note == {"id": 6, "title": "Sort post", "project_id": 43, "done": False, "created": NOW}
    assert app.get("/notes").json[-1] == note


def test_one_update_proves_its_member_for_other_entities(app):
    app.patch("/notes/3", {"done": True})

    assert app.get("/notes").column("done") == [False, True, True, False]


def test_one_delete_proves_others(app):
    app.delete("/notes/3")

    assert app.get("/notes").column("id") == [1, 2, 4]


def test_a_member_that_no_update_sent_is_refused(app):
    assert app.patch("/notes/3", {"title": "Wash car"}).reason == "unknown-member"


def test_deleting_a_childless_parent_says_nothing_of_one_with_children(app):
    assert app.delete("/projects/41").reason == "unknown-cascade"
    assert app.delete("/projects/44").status == 204


def test_an_error_that_was_never_recorded_is_not_invented(app):
    assert app.patch("/notes/99", {"done": True}).reason == "unknown-reference"


def test_a_route_that_was_never_recorded_is_refused_with_a_hint(app):
    problem = app.post("/projects", {"title": "Garage"}).problem

    assert problem["reason"] == "unknown-route"
    assert problem["hint"]


def test_two_members_sent_with_one_value_are_not_told_apart():
    notes = Table([], view=lambda row: {"id": row["id"], "heading": row["short"]})
    story = Toy(notes=notes).surveyed()
    story.post("/notes", {"short": "Fix the bike", "long": "Fix the bike"})

    assert story.serve().post("/notes", {"short": "Wash car", "long": "Wash and wax the car"}).reason == "fixed-value"


def test_a_recorded_read_is_not_replayed_after_a_write_that_was_seen_to_change_it():
    notes = Table(rows())
    story = Toy(notes=notes)
    story.route("GET /mood", lambda request: {"mood": ("calm", "busy", "tense", "wild")[len(notes.rows) - 4]})
    story.surveyed("/mood").create("/notes", 1)
    app = story.serve()

    assert app.get("/mood").json == {"mood": "calm"}
    for title in ("Wash car", "Sort post"):
        app.post("/notes", {"title": title})
    assert app.get("/mood").reason == "unexplained-field"


def test_a_list_that_was_only_ever_empty_is_not_replayed_after_a_create():
    story = Story()
    story.get("/notes", gives=[])
    story.post("/notes", {"title": "Fix the bike"}, gives={"id": 1, "title": "Fix the bike"}, read_back="/notes/1")
    app = story.serve()

    assert app.get("/notes").json == []
    app.post("/notes", {"title": "Wash car"})
    assert app.get("/notes").reason == "unexplained-field"


def test_one_odd_value_out_of_three_proves_no_condition():
    story = Story()
    held = [{"id": key, "title": f"Note {key}", "done": key != 3, "grade": None} for key in range(1, 6)]
    story.survey("/notes", held)
    for note, grade in zip(held, ("oak", "oak", "elm")):
        story.post(f"/notes/{note['id']}/assess", gives=note | {"grade": grade}, status=200)

    assert story.serve().post("/notes/4/assess").reason == "unexplained-field"


def test_a_form_flag_that_was_only_sent_as_false_is_copied():
    story = Story()
    story.survey("/notes", [{"id": 1, "title": "Buy milk", "open": True}])
    story.post(
        "/notes", Form(title="Fix the bike", open="false"), gives={"id": 2, "title": "Fix the bike", "open": False}
    )
    story.post("/notes", Form(title="Sort post"), gives={"id": 3, "title": "Sort post", "open": True})

    assert story.serve().post("/notes", Form(title="Wash car", open="true")).json["open"] is True


def test_a_default_that_another_member_once_equalled_is_a_constant():
    story = Story()
    story.survey("/notes", [{"id": 1, "title": "Buy milk", "kind": "fresh", "stage": "fresh"}])
    sent = ({"kind": "waiting", "stage": "closed"}, {}, {"kind": "waiting"})
    for key, members in enumerate(sent, 2):
        body = {"title": f"Note number {key}", **members}
        story.post("/notes", body, gives={"id": key, "kind": "fresh", "stage": "waiting"} | body)

    assert story.serve().post("/notes", {"title": "Wash car", "kind": "fresh"}).json["stage"] == "waiting"


@pytest.fixture
def unread():
    """Everything is read once, and no write is read back."""
    return Toy(notes=Table(rows()), reads_back=False).surveyed()


def test_a_delete_that_was_only_recorded_on_an_entity_that_no_answer_shows_deletes_others_too():
    story = Story()
    story.survey("/roles", [{"id": uuid_of(name), "name": name} for name in ("admin", "guest", "owner")], key="name")
    story.post("/roles", {"name": "baker"}, gives=None, status=201)
    story.delete("/roles/baker", gives=None)
    app = story.serve(best_effort=True)

    app.delete("/roles/guest")

    assert app.get("/roles/guest").status == 404


def test_a_create_that_answers_with_a_bare_number_makes_that_entity(unread):
    unread.post("/notes", {"title": "Fix bike"}, gives=5)
    unread.post("/notes", {"title": "Order seeds"}, gives=6)
    app = unread.serve(best_effort=True)

    key = app.post("/notes", {"title": "Rye"}).json

    assert app.get(f"/notes/{key}").json == {"id": 5, "title": "Rye"}


def test_a_create_that_answers_with_nothing_makes_the_entity_whose_key_it_sends():
    story = Toy(groups=Table(rows(id=["sales", "staff", "board", "crew"])), reads_back=False).surveyed()
    story.post("/groups/create", {"id": "choir", "title": "Singers"}, gives=None)
    story.post("/groups/create", {"id": "band", "title": "Players"}, gives=None)
    app = story.serve(best_effort=True)

    app.post("/groups/create", {"id": "bakers", "title": "Rye"})

    assert app.get("/groups/bakers").json == {"id": "bakers", "title": "Rye"}


def test_a_read_of_nothing_is_not_guessed_to_succeed_because_a_delete_of_nothing_does(unread):
    for key in (1, 77, 2, 88):
        unread.delete(f"/notes/{key}", gives=None)

    assert unread.serve(best_effort=True).get("/notes/99").status == 404


def test_a_missing_entity_is_not_guessed_to_be_a_fault_of_some_member(unread):
    unread.post("/notes", {"title": "Fix bike"})
    unread.post("/notes", {}, gives={"title": ["This field is required."]}, status=400)

    assert unread.serve(best_effort=True).get("/notes/99").json == {"detail": "Not found."}


def test_the_answer_to_a_duplicate_names_the_entity_that_has_the_value(unread):
    unread.post("/notes", {"title": "Fix bike"})
    unread.post("/notes", {"title": "Fix bike"}, gives={"code": "exists", "existing": 5}, status=409)

    assert unread.serve().post("/notes", {"title": "Buy milk"}).json["existing"] == 2


def test_one_example_proves_no_cut_within_a_number():
    story = Toy(notes=Table(rows(worth=["5.00"] * 4, used=["0.00"] * 4), defaults={"used": "0.00"})).surveyed()
    story.create("/notes", worth=["10.00"])

    assert story.serve().post("/notes", {"title": "Rye", "worth": "150.00"}).json["used"] == "0.00"


def test_a_place_that_only_first_children_got_is_in_doubt_for_a_second():
    notes = Table(rows(project_id=[41, 41], position=[0, 1]), defaults={"position": 0})
    story = Toy(projects=Table(projects()), notes=notes).surveyed()
    story.create("/notes", project_id=[42, 43, 44])
    app = story.serve()

    assert app.post("/notes", {"title": "Rye", "project_id": 42}).json["position"] == 0
    assert app.post("/notes", {"title": "Oat", "project_id": 41}).answer.unexplained == ("note.position",)

"""The gate: what a write must show before it is served."""

from tests.story import Story, is_uuid, uuid_of


def notes_created(*pairs):
    """An empty collection, then one create for each pair of what was sent and what was stored."""
    story = Story()
    story.get("/notes", gives=[])
    for number, (sent, stored) in enumerate(pairs, 1):
        story.post("/notes", sent, gives={"id": number, **stored}, read_back=f"/notes/{number}")
    return story


def test_a_write_whose_calls_all_agree_is_served():
    app = notes_created(*[({"title": title}, {"title": title}) for title in ("Buy milk", "Call home")]).serve()

    reply = app.post("/notes", {"title": "Water plants"})

    assert (reply.status, reply.source, reply.json) == (201, "rules", {"id": 1, "title": "Water plants"})


def test_one_call_that_disagrees_withholds_the_write():
    app = notes_created(
        ({"title": "Buy milk"}, {"title": "Buy milk"}),
        ({"title": "Call home"}, {"title": "Call home"}),
        ({"title": "Pay rent"}, {"title": "Something else entirely"}),
    ).serve()

    assert app.post("/notes", {"title": "Water plants"}).reason == "unexplained-field"
    assert app.get("/notes").json == []


def test_generated_keys_and_stamps_do_not_fail_the_gate():
    story = Story()
    story.get("/notes", gives=[])
    for title in ("Buy milk", "Call home"):
        note = {"id": uuid_of(title), "title": title, "created": story.stamp}
        story.post("/notes", {"title": title}, gives=note, read_back=f"/notes/{note['id']}")
    app = story.serve()

    note = app.post("/notes", {"title": "Water plants"}).json

    assert is_uuid(note["id"])
    assert note["id"] not in (uuid_of("Buy milk"), uuid_of("Call home"))
    assert app.get(f"/notes/{note['id']}").json == note


def test_a_field_explained_by_two_different_rules_is_unexplained():
    first, second = {"title": "Buy milk", "topic": "Shopping"}, {"title": "Call home", "topic": "Family"}
    app = notes_created((first, first | {"label": "Buy milk"}), (second, second | {"label": "Family"})).serve()

    assert app.post("/notes", {"title": "Water plants", "topic": "Garden"}).reason == "unexplained-field"


def test_later_calls_replace_a_constant_by_a_rule_that_explains_them_all():
    app = notes_created(
        ({"title": "Buy milk"}, {"title": "Buy milk", "reference": "NOTE-1"}),
        ({"title": "Call home"}, {"title": "Call home", "reference": "NOTE-2"}),
        ({"title": "Pay rent"}, {"title": "Pay rent", "reference": "NOTE-3"}),
    ).serve()

    references = [app.post("/notes", {"title": title}).json["reference"] for title in "ABCD"]

    assert references == ["NOTE-1", "NOTE-2", "NOTE-3", "NOTE-4"]


def test_a_rule_that_fits_later_calls_must_give_the_first_value_too():
    app = notes_created(
        ({"title": "Buy milk"}, {"title": "Buy milk", "reference": "old style"}),
        ({"title": "Call home"}, {"title": "Call home", "reference": "NOTE-2"}),
        ({"title": "Pay rent"}, {"title": "Pay rent", "reference": "NOTE-3"}),
    ).serve()

    assert app.post("/notes", {"title": "Water plants"}).reason == "unexplained-field"


def test_a_member_with_an_unexplained_effect_is_held_to_its_recorded_value():
    app = notes_created(({"title": "Buy milk", "mode": "quiet"}, {"title": "Buy milk"})).serve()

    assert app.post("/notes", {"title": "Water plants", "mode": "loud"}).reason == "fixed-value"
    assert app.post("/notes", {"title": "Water plants", "mode": "quiet"}).json["title"] == "Water plants"


def test_a_member_that_was_never_recorded_is_refused():
    app = notes_created(({"title": "Buy milk"}, {"title": "Buy milk"})).serve()

    reply = app.post("/notes", {"title": "Water plants", "colour": "red"})

    assert reply.reason == "unknown-member"
    assert "colour" in reply.problem["detail"]
    assert app.get("/notes").json == []

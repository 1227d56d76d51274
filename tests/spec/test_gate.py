"""The gate: what a write must show before it is served."""

from tests.story import Story, is_uuid, uuid_of


def notes_created(*pairs):
    """An empty collection, then one create for each pair of what was sent and what was stored."""
    story = Story()
    story.get("/notes", gives=[])
    for number, (sent, stored) in enumerate(pairs, 1):
        story.post("/notes", sent, gives={"id": number, **stored}, read_back=f"/notes/{number}")
    return story


def test_line_01_a_write_whose_calls_all_agree_is_served():
    app = notes_created(*[({"title": title}, {"title": title}) for title in ("Buy milk", "Call home")]).serve()

    reply = app.post("/notes", {"title": "Water plants"})

    assert (reply.status, reply.source, reply.json) == (201, "rules", {"id": 1, "title": "Water plants"})


def test_line_01_one_call_that_disagrees_withholds_the_write():
    app = notes_created(
        ({"title": "Buy milk"}, {"title": "Buy milk"}),
        ({"title": "Call home"}, {"title": "Call home"}),
        ({"title": "Pay rent"}, {"title": "Something else entirely"}),
    ).serve()

    assert app.post("/notes", {"title": "Water plants"}).refused
    assert app.get("/notes").json == []


def test_line_01_generated_fields_take_the_recorded_values():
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


def test_line_02_a_field_explained_by_two_different_rules_is_unexplained():
    first, second = {"title": "Buy milk", "topic": "Shopping"}, {"title": "Call home", "topic": "Family"}
    app = notes_created((first, first | {"label": "Buy milk"}), (second, second | {"label": "Family"})).serve()

    assert app.post("/notes", {"title": "Water plants", "topic": "Garden"}).refused


def test_line_02_a_later_call_replaces_as_first_shown_by_a_better_rule():
    app = notes_created(
        ({"title": "Buy milk"}, {"title": "Buy milk", "reference": "NOTE-1"}),
        ({"title": "Call home"}, {"title": "Call home", "reference": "NOTE-2"}),
        ({"title": "Pay rent"}, {"title": "Pay rent", "reference": "NOTE-3"}),
    ).serve()

    references = [app.post("/notes", {"title": title}).json["reference"] for title in "ABCD"]

    assert references == ["NOTE-1", "NOTE-2", "NOTE-3", "NOTE-4"]


def test_line_02_the_better_rule_must_spell_the_first_value_too():
    app = notes_created(
        ({"title": "Buy milk"}, {"title": "Buy milk", "reference": "old style"}),
        ({"title": "Call home"}, {"title": "Call home", "reference": "NOTE-2"}),
        ({"title": "Pay rent"}, {"title": "Pay rent", "reference": "NOTE-3"}),
    ).serve()

    assert app.post("/notes", {"title": "Water plants"}).refused


def test_line_03_a_member_with_an_unexplained_effect_is_fixed():
    app = notes_created(({"title": "Buy milk", "mode": "quiet"}, {"title": "Buy milk"})).serve()

    assert app.post("/notes", {"title": "Water plants", "mode": "loud"}).refused
    assert app.post("/notes", {"title": "Water plants", "mode": "quiet"}).json["title"] == "Water plants"


def test_line_03_a_member_that_was_never_recorded_is_refused():
    app = notes_created(({"title": "Buy milk"}, {"title": "Buy milk"})).serve()

    assert "colour" in app.post("/notes", {"title": "Water plants", "colour": "red"}).problem["detail"]
    assert app.get("/notes").json == []

"""Several recordings of one application teach one rule set. The first gives the starting state."""

from tests.toy import Table, Toy, projects, rows


def test_recordings_from_the_same_state_each_teach_their_routes():
    first = Toy(notes=Table(rows()), name="first.har").surveyed()
    first.create("/notes")
    second = Toy(notes=Table(rows()), name="second.har").surveyed()
    second.update("/notes")
    app = first.serve(second)

    app.post("/notes", {"title": "Wash car"})
    app.patch("/notes/5", {"title": "Wax car"})

    assert app.get("/notes").json == [*rows(), {"id": 5, "title": "Wax car"}]


def test_a_recording_may_follow_another():
    notes = Table(rows())
    first = Toy(notes=notes, name="first.har").surveyed()
    first.create("/notes")
    second = Toy(notes=notes, name="second.har")
    second.now = first.now + 600
    second.surveyed().remove("/notes", 6, 2, 7)
    app = first.serve(second)

    app.delete("/notes/3")

    assert app.post("/notes", {"title": "Wash car"}).json["id"] == 5
    assert app.get("/notes").column("id") == [1, 2, 4, 5]


def test_a_recording_of_another_instance_adds_rules_but_no_entities():
    first = Toy(notes=Table(rows(2)), name="first.har").surveyed()
    second = Toy(notes=Table(rows(title=["Paint fence", "Clean oven", "Stack wood"])), name="second.har").surveyed()
    second.update("/notes")
    app = first.serve(second)

    app.patch("/notes/2", {"title": "Wash car"})

    assert app.get("/notes").json == [{"id": 1, "title": "Pay rent"}, {"id": 2, "title": "Wash car"}]


def test_a_recording_that_agrees_with_the_first_completes_its_state():
    first = Toy(notes=Table(rows()), name="first.har").surveyed()
    second = Toy(notes=Table(rows()), projects=Table(projects()), name="second.har").surveyed()

    assert first.serve(second).get("/projects").json == projects()


def test_examples_from_several_recordings_add_up():
    stories = []
    for title in ("Fix bike", "Order seeds", "Book flight"):
        notes = Table([], derive=lambda row: {"hint": f"Open {row['title']} now"})
        stories.append(Toy(notes=notes, name=f"{len(stories)}.har").surveyed())
        stories[-1].create("/notes", title=[title])

    assert stories[0].serve(*stories[1:]).post("/notes", {"title": "Wash car"}).json["hint"] == "Open Wash car now"


def test_recordings_that_conflict_withhold_the_write():
    first = Toy(notes=Table(rows()), name="first.har").surveyed()
    second = Toy(notes=Table(rows(), store={"title": str.upper}), name="second.har").surveyed()
    for story in (first, second):
        story.create("/notes")

    assert first.serve(second).post("/notes", {"title": "Wash car"}).reason == "unexplained-field"

"""With best effort, what one pass through an application leaves open is guessed as most applications do it."""

import pytest

from tests.story import Story

PROJECTS = [{"id": 41, "title": "Garden"}, {"id": 42, "title": "Kitchen"}, {"id": 43, "title": "Attic"}]


def task(key, title, project=41, **more):
    return {"id": key, "title": title, "project_id": project, "done": False, "place": "Shed"} | more


TASKS = [task(1, "Rake leaves"), task(2, "Dig pond", done=True, place="Lawn"), task(3, "Mend fence", place="Gate")]


@pytest.fixture
def story():
    """Each action is done once, in one project."""
    story = Story()
    story.get("/projects", gives=PROJECTS)
    story.get("/projects/41/tasks", gives=TASKS)
    story.get("/tasks/1", gives=TASKS[0])
    story.post("/projects/41/tasks", {"title": "Sow beans"}, gives=task(4, "Sow beans", place=""))
    story.patch("/tasks/1", {"done": True}, gives=TASKS[0] | {"done": True})
    story.post("/tasks/1/comments", {"text": "Before the frost"}, gives={"id": 7, "text": "Before the frost"})
    return story


@pytest.fixture
def app(story):
    return story.serve(best_effort=True)


def test_a_list_shows_the_rows_of_its_own_parent(app):
    app.post("/projects/42/tasks", {"title": "Descale kettle"})

    assert app.get("/projects/42/tasks").column("title") == ["Descale kettle"]
    assert app.get("/projects/41/tasks").column("id") == [1, 2, 3]


def test_a_list_that_was_never_read_is_refused_by_default_and_guessed_to_be_empty(story, app):
    reply = app.get("/projects/43/tasks")

    assert (reply.source, reply.json) == ("approximate", [])
    assert story.serve().get("/projects/43/tasks").reason == "unseen-entities"


@pytest.mark.parametrize(
    "queries",
    [
        ["per_page=2&page=1", "per_page=2&page=2", "per_page=2&page=3"],
        ["limit=2&offset=0", "limit=2&offset=2", "limit=2&offset=4"],
    ],
    ids=["by number", "by offset"],
)
def test_paging_that_was_never_recorded_comes_to_an_end(story, app, queries):
    replies = [app.get(f"/projects/41/tasks?{query}") for query in queries]

    assert [reply.column("id") for reply in replies] == [[1, 2], [3], []]
    assert {reply.source for reply in replies} == {"approximate"}
    assert story.serve().get(f"/projects/41/tasks?{queries[0]}").reason == "unknown-parameter"


def test_paging_comes_to_an_end_where_only_the_first_page_was_recorded():
    story = Story()
    story.get("/projects?page=1", gives=PROJECTS)
    app = story.serve(best_effort=True)

    assert app.get("/projects?page=1").json == PROJECTS
    assert app.get("/projects?page=2").json == []


@pytest.mark.parametrize(
    ("query", "keys"),
    [("done=true", [2]), ("q=fence", [3]), ("sort=-title", [1, 3, 2]), ("id__gte=2", [2, 3]), ("place=Shed", [1])],
)
def test_a_parameter_does_what_its_name_suggests(app, query, keys):
    reply = app.get(f"/projects/41/tasks?{query}")

    assert (reply.source, reply.column("id")) == ("approximate", keys)


def test_a_rename_is_kept(story, app):
    written = app.patch("/tasks/3", {"title": "Paint fence"})
    listed = app.get("/projects/41/tasks")

    assert (written.source, written.json["title"]) == ("approximate", "Paint fence")
    assert (listed.source, listed.column("title")) == ("approximate", ["Rake leaves", "Dig pond", "Paint fence"])
    assert story.serve().patch("/tasks/3", {"title": "Paint fence", "done": True}).reason == "unknown-member"


def test_an_edit_merges_into_the_entity_that_it_names(app):
    assert app.patch("/tasks/2", {"place": "Meadow"}).json == TASKS[1] | {"place": "Meadow"}
    assert app.get("/projects/41/tasks").json == [TASKS[0], TASKS[1] | {"place": "Meadow"}, TASKS[2]]


def test_what_a_create_made_is_listed_at_its_path_though_no_recording_reads_it(story, app):
    comment = app.post("/tasks/2/comments", {"text": "Mind the newts"}).json

    reply = app.get("/tasks/2/comments")

    assert (reply.source, reply.json) == ("approximate", [comment])
    assert app.get("/tasks/3/comments").json == []
    assert story.serve().get("/tasks/2/comments").reason == "unknown-route"


def test_the_read_update_and_delete_of_a_known_type_are_guessed(app):
    comment = app.post("/tasks/2/comments", {"text": "Mind the newts"}).json
    path = f"/tasks/2/comments/{comment['id']}"

    assert app.patch(path, {"text": "Mind the frogs"}).source == "approximate"
    assert app.get(path).json == comment | {"text": "Mind the frogs"}
    assert app.delete(path).status in (200, 204)
    assert app.get(path).status == 404
    assert app.get("/tasks/2/comments").json == []


def test_a_guessed_delete_takes_the_entity_off_its_list(story, app):
    assert app.delete("/projects/43").source == "approximate"

    assert app.get("/projects").column("id") == [41, 42]
    assert story.serve().delete("/projects/43").reason == "unknown-route"


def test_a_path_of_no_known_collection_is_refused(app):
    assert app.get("/tasks/1/invoices").reason == "unknown-route"


def test_a_guessed_delete_is_at_the_path_where_an_entity_is_read(story, app):
    assert app.delete("/tasks/2").source == "approximate"

    assert app.get("/projects/41/tasks").column("id") == [1, 3]
    assert story.serve().delete("/tasks/2").reason == "unknown-route"


def test_a_posted_count_with_another_time_gets_the_recorded_answer_as_a_guess(story):
    story.post("/runs/count", {"since": "2031-05-06T07:00:00Z"}, gives={"count": 3}, status=200)
    asked = {"since": "2031-05-07T09:30:00Z"}

    guess = story.serve(best_effort=True).post("/runs/count", asked)

    assert (guess.source, guess.json) == ("approximate", {"count": 3})
    assert story.serve().post("/runs/count", asked).refused_for("unrecorded-call")


def test_an_order_may_name_its_direction_first(app):
    assert app.get("/projects?sort=asc:title").column("title") == ["Attic", "Garden", "Kitchen"]

"""A write that no later read shows has unknown effects. The doubt is as wide as that, and no wider."""

import pytest

from tests.story import LONG_AGO, NOW, Story
from tests.toy import Table, Toy, rows


def project(key, title, count):
    return {"id": key, "title": title, "task_count": count, "updated": LONG_AGO}


PROJECTS = [project(41, "Garden", 2), project(42, "Kitchen", 1), project(43, "Attic", 0)]
TASKS = [{"id": n, "title": t, "project_id": p} for n, t, p in ((1, "Rake", 41), (2, "Dig", 41), (3, "Mop", 42))]
SIGNS = [{"id": it["id"], "title": it["title"]} for it in PROJECTS]


@pytest.fixture
def story():
    """Everything is read. Then tasks are made, and nothing is read again."""
    story = Story()
    story.survey("/projects", PROJECTS)
    story.survey("/tasks", TASKS)
    story.get("/menu/projects", gives=SIGNS)
    story.survey("/labels", [{"id": 71, "title": "urgent", "uses": 4}, {"id": 72, "title": "weekly", "uses": 9}])
    story.get("/stats", gives={"tasks": 17, "streak": 5})
    story.get("/version", gives={"version": "2.4.1", "build": 310})
    for key, title, parent in ((4, "Sow beans", 41), (5, "Oil hinges", 43)):
        story.post(
            f"/projects/{parent}/tasks", {"title": title}, gives={"id": key, "title": title, "project_id": parent}
        )
    return story


def with_a_new_task(story, **options):
    app = story.serve(**options)
    assert app.post("/projects/42/tasks", {"title": "Descale"}).source == "rules"
    return app


def test_a_parent_that_was_not_read_after_a_create_is_in_doubt(story):
    reply = with_a_new_task(story).get("/projects/42")

    assert reply.reason == "unread-write"
    assert "POST /projects/{project}/tasks" in reply.problem["detail"] + reply.problem["hint"]


def test_nothing_is_in_doubt_before_the_write(story):
    app = story.serve()

    assert app.get("/projects/42").json == PROJECTS[1]
    assert app.get("/stats").json == {"tasks": 17, "streak": 5}


def test_other_parents_and_other_types_stay_served(story):
    app = with_a_new_task(story)

    assert app.get("/projects/41").json == PROJECTS[0]
    assert app.get("/labels").column("uses") == [4, 9]
    assert app.get("/tasks").column("title") == ["Rake", "Dig", "Mop", "Descale"]


def test_an_answer_that_shows_only_untouched_fields_of_the_parent_stays_served(story):
    assert with_a_new_task(story).get("/menu/projects").json == SIGNS


def test_with_best_effort_the_parents_count_rises_and_its_stamp_moves(story):
    reply = with_a_new_task(story, best_effort=True).get("/projects/42")

    assert (reply.source, reply.json) == ("approximate", project(42, "Kitchen", 2) | {"updated": NOW})
    assert "project.updated" in reply.answer.unexplained
    assert "project.title" not in reply.answer.unexplained


def test_reading_the_parent_after_the_write_ends_the_doubt(story):
    story.get("/projects/41", gives=project(41, "Garden", 3))
    story.get("/projects/43", gives=project(43, "Attic", 1))

    assert with_a_new_task(story).get("/projects/42").json == project(42, "Kitchen", 2)


def test_a_recorded_answer_that_speaks_of_what_was_written_is_stale(story):
    app = with_a_new_task(story)

    assert app.get("/stats").reason == "unread-write"
    assert app.new_session().get("/stats").json["tasks"] == 17


def test_with_best_effort_a_stale_answer_is_marked(story):
    assert with_a_new_task(story, best_effort=True).get("/stats").source == "approximate"


def test_a_recorded_answer_that_speaks_of_nothing_written_stays_served(story):
    assert with_a_new_task(story).get("/version").json == {"version": "2.4.1", "build": 310}


def test_an_answer_that_was_seen_to_outlast_the_write_is_not_stale(story):
    story.get("/stats", gives={"tasks": 17, "streak": 5})

    assert with_a_new_task(story).get("/stats").json == {"tasks": 17, "streak": 5}


def test_a_refused_write_leaves_nothing_stale(story):
    app = story.serve()

    assert app.post("/projects/42/tasks", {"title": 12}).reason == "unseen-type"

    assert app.get("/stats").json["tasks"] == 17
    assert app.get("/projects/42").json == PROJECTS[1]


@pytest.fixture
def archived():
    story = Story()
    story.survey("/notes", [{"id": n, "title": t, "archived": False} for n, t in enumerate(("Milk", "Rye", "Tea"), 1)])
    story.post("/notes/1/archive", gives=None)
    return story


def test_an_action_of_which_nothing_is_shown_is_refused(archived):
    assert archived.serve().post("/notes/2/archive").reason == "unexplained-write"


def test_with_best_effort_an_action_sets_the_flag_of_its_name(archived):
    app = archived.serve(best_effort=True)
    app.post("/notes/2/archive")

    reply = app.get("/notes")

    assert (reply.source, reply.column("archived")) == ("approximate", [False, True, False])
    assert app.get("/notes/3").source == "rules"


def test_an_edit_of_which_nothing_is_shown_is_accepted_and_leaves_its_own_entity_in_doubt():
    story = Story()
    story.survey("/notes", [{"id": n, "title": t} for n, t in enumerate(("Milk", "Rye", "Tea"), 1)])
    story.put("/notes/1", {"title": "Oats"}, gives=None)
    app = story.serve()

    assert app.put("/notes/2", {"title": "Spelt"}).status == 204
    assert app.get("/notes/2").reason == "unread-write"
    assert app.get("/notes/3").json == {"id": 3, "title": "Tea"}


def test_a_create_s_answer_settles_a_stamp_that_only_updates_fill():
    notes = Table(rows(edited=[None, LONG_AGO, None, None]), defaults={"edited": None})
    story = Toy(notes=notes, reads_back=False)
    notes.on_update = lambda row, before: {"edited": story.stamp}
    story.surveyed().create("/notes")
    story.update("/notes", keys=(5, 6, 7))
    app = story.serve()

    app.post("/notes", {"title": "Wash car"})

    assert app.get("/notes/5").json == {"id": 5, "title": "Wash car", "edited": None}


def test_a_create_s_answer_settles_a_member_that_is_left_out_when_empty():
    story = Toy(notes=Table(rows(price=[12, ..., 30, ...])), reads_back=False).surveyed()
    story.create("/notes", price=[16, ..., 22])
    app = story.serve()

    app.post("/notes", {"title": "Wash car"})

    assert app.get("/notes/5").json == {"id": 5, "title": "Wash car"}


@pytest.fixture
def hurried():
    """Each project is made, given a task and read again within one second."""
    story = Story()
    story.survey("/projects", [{name: it[name] for name in ("id", "title", "updated")} for it in PROJECTS])
    story.survey("/tasks", TASKS)
    for key, title in ((44, "Porch"), (45, "Cellar"), (46, "Shed")):
        second, made = story.now, {"id": key, "title": title, "updated": story.stamp}
        story.post("/projects", {"title": title}, gives=made)
        story.now = second + 0.1
        task = {"id": key - 40, "title": f"Sweep the {title}", "project_id": key}
        story.post(f"/projects/{key}/tasks", {"title": task["title"]}, gives=task)
        story.now = second + 0.2
        story.get(f"/projects/{key}", gives=made)
        story.now = second + 7
    return story.serve()


@pytest.mark.parametrize(("seconds", "reason"), [(0, ""), (60, "unread-write")])
def test_a_stamp_that_a_quick_recording_leaves_open_is_in_doubt_only_in_a_slow_session(hurried, seconds, reason):
    key = hurried.post("/projects", {"title": "Loft"}).json["id"]
    hurried.wait(seconds)
    hurried.post(f"/projects/{key}/tasks", {"title": "Dust"})

    assert hurried.get(f"/projects/{key}").answer.reason == reason

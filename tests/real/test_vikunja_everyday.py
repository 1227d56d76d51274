"""The requests of everyday/vikunja.txt, done through MCP alone on the shipped rules.

The requests are older than the recordings in recordings/vikunja/more. The call sequences are model-written, from the
tools' descriptions and from what earlier calls answer. Each ends with a check of the outcome.
"""

import pytest

import playact
from tests.real.tools import Tools, requests_of
from tests.server.test_mcp import tools_of


def ids(entities):
    return [each["id"] for each in entities or ()]


def inbox(vikunja):
    return next(project["id"] for project in vikunja("list_projects") if project["title"] == "Inbox")


def edit(vikunja, task, **members):
    vikunja("update_task_v2", members, task=task)
    return vikunja("get_task_v1", task=task)


def list_open(vikunja):
    everything = vikunja("list_tasks")
    assert ids(vikunja("list_tasks", filter="done = false")) == [t["id"] for t in everything if not t["done"]] != []


def add_task(vikunja):
    sent = {"title": "Call the plumber", "due_date": "2031-03-03T09:00:00Z", "priority": 3}
    made = vikunja("create_project_task", sent, project=inbox(vikunja))
    assert sent.items() <= vikunja("get_task_v1", task=made["id"]).items()


def make_project(vikunja):
    project, titles = vikunja("create_project", {"title": "Summer trip"})["id"], []
    for title in ("Book the ferry", "Find a cat sitter", "Pack the tent"):
        titles.append(vikunja("create_project_task", {"title": title}, project=project)["title"])
    assert [task["title"] for task in vikunja("list_project_tasks_v1", project=project)] == titles


def tick(vikunja):
    before, after = vikunja("get_task_v1", task=2), edit(vikunja, 2, done=True)
    assert after["done"]
    assert {name for name in after if after[name] != before[name]} <= {"done", "done_at", "updated"}


def untick(vikunja):
    assert not edit(vikunja, vikunja("list_tasks", filter="done = true")[0]["id"], done=False)["done"]


def rename(vikunja):
    assert edit(vikunja, 4, title="Send the invoice")["title"] == "Send the invoice"


def postpone(vikunja):
    assert edit(vikunja, 9, due_date="2031-06-15T12:00:00Z")["due_date"] == "2031-06-15T12:00:00Z"


def list_urgent(vikunja):
    wanted = [task["id"] for task in vikunja("list_tasks") if not task["done"] and task["priority"] >= 3]
    assert ids(vikunja("list_tasks", filter="done = false && priority >= 3")) == wanted != []


def list_due(vikunja):
    half = "due_date >= 2031-01-01 && due_date < 2031-07-01"
    dates = sorted(task["due_date"] for task in vikunja("list_tasks") if "2031-01" <= task["due_date"] < "2031-07")
    assert [
        task["due_date"] for task in vikunja("list_tasks", filter=half, sort_by="due_date", order_by="asc")
    ] == dates


def search(vikunja):
    wanted = [task["id"] for task in vikunja("list_tasks") if "garden" in (task["title"] + task["description"]).lower()]
    assert ids(vikunja("list_tasks", s="garden")) == wanted


def add_label(vikunja):
    label = vikunja("create_label", {"title": "blocked", "hex_color": "ff0000"})["id"]
    vikunja("add_task_label", {"label_id": label}, task=3)
    assert label in ids(vikunja("get_task_v1", task=3)["labels"])


def remove_labels(vikunja):
    for label in ids(vikunja("list_task_labels", task=10)):
        vikunja("remove_task_label", task=10, label=label)
    assert not vikunja("get_task_v1", task=10)["labels"]


def comment(vikunja):
    vikunja("create_task_comment", {"comment": "Waiting for the supplier"}, task=8)
    assert vikunja("list_task_comments", task=8)[-1]["comment"] == "Waiting for the supplier"


def assign(vikunja):
    me = vikunja("get_user")["id"]
    vikunja("add_task_assignee", {"user_id": me}, task=5)
    assert ids(vikunja("list_task_assignees", task=5)) == [me]


def remind(vikunja):
    reminders = edit(vikunja, 11, reminders=[{"reminder": "2031-02-01T08:00:00Z"}])["reminders"]
    assert [each["reminder"] for each in reminders] == ["2031-02-01T08:00:00Z"]


def add_subtask(vikunja):
    project = vikunja("get_task_v1", task=1)["project_id"]
    made = vikunja("create_project_task", {"title": "Collect the receipts"}, project=project)["id"]
    vikunja("add_task_relation", {"other_task_id": made, "relation_kind": "subtask"}, task=1)
    assert ids(vikunja("get_task_v1", task=1)["related_tasks"]["subtask"]) == [made]
    assert ids(vikunja("get_task_v1", task=made)["related_tasks"]["parenttask"]) == [1]


def move(vikunja):
    assert edit(vikunja, 12, project_id=inbox(vikunja))["project_id"] == inbox(vikunja)


def nest_and_archive(vikunja):
    project = vikunja("create_project", {"title": "Archive 2030", "parent_project_id": 2})["id"]
    vikunja("update_project_v2", {"is_archived": True}, project=project)
    assert {"is_archived": True, "parent_project_id": 2}.items() <= vikunja("get_project", project=project).items()


def move_on_board(vikunja):
    project = vikunja("get_task_v1", task=4)["project_id"]
    view = next(view["id"] for view in vikunja("list_project_views", project=project) if view["view_kind"] == "kanban")
    board = {"project": project, "view": view}
    doing = next(bucket["id"] for bucket in vikunja("list_project_view_buckets", **board) if bucket["title"] == "Doing")
    vikunja("update_project_view_bucket_tasks", {"task_id": 4}, bucket=doing, **board)
    columns = vikunja("list_project_view_tasks", **board)
    assert [column["title"] for column in columns if 4 in ids(column.get("tasks"))] == ["Doing"]


def delete_finished(vikunja):
    before = vikunja("list_project_tasks_v1", project=3)
    for task in ids(vikunja("list_project_tasks_v1", project=3, filter="done = true")):
        vikunja("delete_task", task=task)
    assert len(vikunja("list_project_tasks_v1", project=3)) == sum(not task["done"] for task in before) < len(before)


SOLUTIONS = [
    *(list_open, add_task, make_project, tick, untick, rename, postpone, list_urgent, list_due, search, add_label),
    *(remove_labels, comment, assign, remind, add_subtask, move, nest_and_archive, move_on_board, delete_finished),
]
ASKED = dict(zip(SOLUTIONS, requests_of("vikunja"), strict=True))


@pytest.fixture(scope="module")
def rules():
    return playact.load("vikunja")


@pytest.mark.parametrize("solution", SOLUTIONS)
def test_a_request_is_completed_with_no_refusal(rules, solution):
    print(ASKED[solution])
    solution(Tools(rules))


def test_a_task_can_be_sent_back_as_its_create_and_its_update_answered(rules):
    vikunja = Tools(rules)
    made = vikunja("create_project_task", {"title": "Buy milk"}, project=2)
    ticked = vikunja("update_task", made | {"done": True}, task=made["id"])
    brief = vikunja("update_task", {"title": "Buy oat milk"}, task=made["id"])
    vikunja("update_task", brief | {"priority": 2}, task=made["id"])

    held = vikunja("get_task_v1", task=made["id"])
    assert ticked["done"]
    assert (held["title"], held["priority"], held["created_by"]) == ("Buy oat milk", 2, made["created_by"])


def test_the_tool_for_the_saved_filter_does_not_claim_to_give_a_user(rules):
    told = tools_of(Tools(rules).server)["get_projects_2"].description

    assert "Gives one fixed object, which includes its user." in told

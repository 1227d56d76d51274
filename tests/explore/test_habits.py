"""Applications and clients with habits that plain invented calls would stumble over."""

import copy
from itertools import pairwise

from tests.cli.commands import run
from tests.explore.planner import MISSING, SURVEY, WRITES, Planner, explore, listening, record

TAGS = [call for call in SURVEY if "tags" in call[1]]
PROJECTS = [call for call in SURVEY if "projects" in call[1] and "?" not in call[1]]
UNDONE = ({"shelved": True}, {"shelved": False})


def explored(kind, calls, folder):
    """The application afterwards, and the report."""
    har = record(folder / "thin.har", calls, kind)
    with listening(kind()) as app:
        report = explore(app, har, "--allow-writes")
    assert app.tables == app.start and report["left"] == []
    return app, report


def agrees(kind, calls, folder):
    assert run("learn", folder / "thin.har", folder / "more.har", "-o", folder / "rules").exit_code == 0
    return run("compare", folder / "rules", record(folder / "probe.har", calls, kind)).exit_code == 0


class Moody(Planner):
    """Once it has been sent a name twice, it skips ever more numbers."""

    skip = 0

    def _create(self, name, body, siblings, parent):
        self.skip += bool(self.skip or self._find(name, name=body.get("name")))
        self.last[name] += self.skip
        return super()._create(name, body, siblings, parent)


def test_an_unusual_call_that_would_cost_a_route_is_left_out_and_named(tmp_path):
    _, report = explored(Moody, [*TAGS, WRITES[0], WRITES[-1]], tmp_path)
    assert report["dropped"] == ["POST /api/tags twice with the same values"]
    assert agrees(Moody, [("POST", "/api/tags", {"name": "at-once"}), *TAGS], tmp_path)


def test_what_a_client_sends_back_is_sent_as_the_entity_has_it(tmp_path):
    whole = Planner().tables["tags"][0] | {"name": "most-urgent"}
    app, _ = explored(Planner, [*TAGS, WRITES[0], ("PATCH", "/api/tags/1", whole)], tmp_path)
    made = {(call.body.get("link", ""), call.body.get("owner", "")) for call in app.writes if call.method == "POST"}
    edits = [call for call in app.writes if call.method == "PATCH"]
    assert edits and all((call.body["link"], call.body["owner"]) in made for call in edits)
    # Also for a missing entity, since an application may go by the key in the body.
    assert all(call.path == f"/api/tags/{call.body['id']}" for call in edits)
    assert any(call.body["id"] > app.last["tags"] for call in edits)


class ByName(Planner):
    def answer(self, call):
        for project in self.tables["projects"]:
            call = call._replace(path=call.path.replace(f"/{project['name']}/", f"/{project['id']}/"))
        return super().answer(call)


def test_a_name_in_a_path_is_tried_with_other_entities(tmp_path):
    calls = [
        *PROJECTS[:3],
        ("GET", "/api/projects/Garden/tasks", None),
        ("POST", "/api/projects", {"name": "Cellar"}),
        ("POST", "/api/projects/Garden/tasks", {"title": "Sow beans"}),
    ]
    app, _ = explored(ByName, calls, tmp_path)
    parents = {call.path.split("/")[3] for call in app.writes if call.path.endswith("/tasks")}
    assert len(parents) > 1 and not parents & {"1", "2"}


class Staffed(Planner):
    """A task has a stage, which no call lists."""

    def __init__(self):
        super().__init__()
        for task in self.tables["tasks"]:
            task["stage_id"] = 70 + task["id"] % 3
        self.start = copy.deepcopy(self.tables)

    def _create(self, name, body, siblings, parent):
        if name == "tasks" and "stage_id" not in body:
            return 422, {"error": "stage_id is required"}
        status, row = super()._create(name, body, siblings, parent)
        if name == "tasks" and status == 201:
            row["stage_id"] = body["stage_id"]
        return status, row


def test_a_key_of_what_no_call_makes_is_taken_from_the_starting_entities(tmp_path):
    app, _ = explored(
        Staffed, [*PROJECTS, ("POST", "/api/projects/1/tasks", {"title": "Sow", "stage_id": 71})], tmp_path
    )
    assert {call.body.get("stage_id") for call in app.writes if call.path.endswith("/tasks")} == {70, 71, 72, None}
    assert agrees(Staffed, [("POST", "/api/projects/2/tasks", {"title": "Oil pans", "stage_id": 72})], tmp_path)


class Shelving(Planner):
    def answer(self, call):
        path, _, action = call.path.rpartition("/")
        if action not in ("shelve", "unshelve"):
            return super().answer(call)
        status, _ = super().answer(call._replace(method="PATCH", path=path, body={"shelved": action == "shelve"}))
        return (204, None) if status == 200 else MISSING

    def _table(self, call, name, field, key, **parent):
        status, body = super()._table(call, name, field, key, **parent)
        for row in (*self.tables["tags"], *self.start["tags"]):
            row.setdefault("shelved", False)
        return status, body


def test_an_action_is_tried_after_the_one_that_it_undoes(tmp_path):
    acts = [("POST", f"/api/tags/{path}", None) for path in ("1/shelve", "2/unshelve")]
    app, _ = explored(Shelving, [*TAGS, WRITES[0], *acts], tmp_path)
    sent = [(call.path, call.body) for call in app.writes]
    assert sum(one[0] == other[0] and (one[1], other[1]) == UNDONE for one, other in pairwise(sent)) >= 3
    assert agrees(Shelving, [TAGS[0], acts[0], *TAGS, ("POST", "/api/tags/1/unshelve", None), *TAGS], tmp_path)

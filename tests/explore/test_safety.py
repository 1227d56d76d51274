"""What the explorer never does to an application."""

import json

import pytest

from tests.explore.planner import SURVEY, WRITES, Planner, explore, listening, record


def test_without_allow_writes_it_only_reads(app, har):
    report = explore(app, har)
    assert {call.method for call in app.calls} == {"GET"}
    assert report["written"] > 10


def test_it_follows_no_redirect_link_or_proxy_setting(app, har, monkeypatch):
    with listening(Planner()) as elsewhere:
        there = f"{elsewhere.url}/api/tags"

        def point_elsewhere(call):
            if call.path == "/api/projects/2":
                return 302, None, {"location": there}
            if (call.method, call.path) == ("GET", "/api/tags"):
                return 200, [{"id": 1, "url": there}], {"link": f'<{there}?page=2>; rel="next"'}
            if (call.method, call.path) == ("POST", "/api/tags"):
                return 307, None, {"location": there}

        app.before = point_elsewhere
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, elsewhere.url)
        monkeypatch.setenv("no_proxy", "")
        explore(app, har, "--allow-writes", "--seconds", 10)
    assert {"/api/projects/2", "/api/tags"} <= {call.path for call in app.calls}
    assert elsewhere.calls == []


def test_it_stays_under_the_path_of_url(app, har):
    app.url += "/api/tags"
    report = explore(app, har, "--allow-writes")
    assert app.writes and all(call.path.startswith("/api/tags") for call in app.calls)
    assert report["avoided"]["GET /api/projects"] == "It lies outside URL."


def test_it_stays_away_from_signing_out_passwords_tokens_and_the_account(app, tmp_path):
    risky = [
        ("GET", "/api/users", None),
        ("GET", "/api/users/1", None),
        ("PATCH", "/api/users/1", {"theme": "light"}),
        ("POST", "/api/users", {"name": "guest", "password": "Quite-9-secret"}),
        ("PATCH", "/api/me", {"theme": "light"}),
        ("PUT", "/api/me/password", {"old": "first one", "new": "second one"}),
        ("PUT", "/api/settings", {"language": "fr"}),
        ("GET", "/api/tokens", None),
        ("POST", "/api/tokens", {"name": "script"}),
        ("GET", "/api/projects?action=logout", None),
        ("GET", "/api/logout", None),
        ("POST", "/api/logout", None),
    ]
    explore(app, record(tmp_path / "risky.har", [*SURVEY, *WRITES[:1], *risky]), "--allow-writes")
    assert {call.path.split("/")[2] for call in app.writes} == {"tags"}
    assert [call for call in app.calls if call.path in ("/api/logout", "/api/tokens") or "action" in call.query] == []


def test_a_write_that_names_entities_in_its_body_gets_only_the_explorers_own(app, tmp_path):
    closing = [("POST", "/api/tasks/close", {"task_ids": [id]}) for id in (1, 3, 4)]
    reads = [("GET", f"/api/projects/{id}/tasks", None) for id in (1, 2)]
    calls = [*SURVEY, *WRITES[:2], *(call for write in closing for call in (write, *reads))]
    explore(app, record(tmp_path / "bulk.har", calls), "--allow-writes")
    assert [call for call in app.writes if call.path == "/api/tasks/close"]
    assert app.tables == app.start


def test_a_create_that_answers_with_a_starting_entity_does_not_make_it_the_explorers(app, har):
    unlisted = {"id": 900, "name": "old-one", "link": "", "owner": ""}
    answers = {"POST /api/tags": (201, unlisted), "GET /api/tags/900": (200, unlisted)}
    app.before = lambda call: answers.get(f"{call.method} {call.path}")
    report = explore(app, har, "--allow-writes", "--seconds", 10)
    assert [call for call in app.writes if call.path == "/api/tags/900"] == []
    assert any("POST /api/tags" in left for left in report["left"])


def test_under_a_starting_parent_it_finds_its_own_entity_by_the_right_field(app, tmp_path):
    """The recording has only tasks whose id and number are equal, so it does not say which one a path takes."""
    app.unroutable = {"POST /api/projects"}
    app.last["tasks"] = 0  # New ids are now the numbers of starting tasks.
    for task in (*app.tables["tasks"], *app.start["tasks"]):
        task["id"] += 100
    calls = [call for call in (*SURVEY, *WRITES[2:3]) if "projects/2/tasks" not in call[1]]
    explore(app, record(tmp_path / "one.har", calls), "--allow-writes", "--seconds", 10)
    assert any(call.method == "PATCH" for call in app.writes)
    assert app.tables == app.start


@pytest.mark.parametrize("answer", [(403, {"error": "Tags stay"}), (204, None)], ids=["rejected", "ignored"])
def test_it_lists_what_it_could_not_remove(app, har, answer):
    app.before = lambda call: answer if call.method == "DELETE" and "/tags/" in call.path else None
    report = explore(app, har, "--allow-writes", "--seconds", 10)
    assert len(app.tables["tags"]) > 2
    assert report["left"] == [f"tag {tag['id']} at /api/tags/{tag['id']}" for tag in app.tables["tags"][2:]]
    assert any(change.startswith("GET /api/tags:") for change in report["changed"])


def test_a_delete_that_answers_with_a_tombstone_is_known_for_a_delete(app, har):
    recorded = json.loads(har.read_text())
    tombstone = {"mimeType": "application/json", "text": json.dumps({"id": 2, "deleted": True})}
    headers = [{"name": "content-type", "value": "application/json"}]
    recorded["log"]["entries"][-1]["response"] = {"status": 200, "headers": headers, "content": tombstone}
    har.write_text(json.dumps(recorded))
    assert explore(app, har, "--allow-writes", "--seconds", 10)["left"] == []
    assert app.tables == app.start


def test_a_flag_that_one_delete_needs_is_tried_on_the_others(app, tmp_path):
    app.before = lambda call: call.method == "DELETE" and "force" not in call.query and (400, {"error": "Use force"})
    calls = [*SURVEY, *WRITES[:2], ("DELETE", "/api/tags/2?force=true", None)]
    assert explore(app, record(tmp_path / "forced.har", calls), "--allow-writes")["left"] == []
    assert app.tables == app.start


def test_it_makes_few_of_what_it_cannot_remove(app, tmp_path):
    app.unroutable = {"DELETE /api/tags/N"}
    report = explore(app, record(tmp_path / "tags.har", [*SURVEY, WRITES[0]]), "--allow-writes")
    assert 0 < len(report["left"]) == len(app.tables["tags"]) - 2 <= 8

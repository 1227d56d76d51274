"""One exploration from a thin recording, and what it is good for."""

import json
import re
from types import SimpleNamespace

import pytest

from tests.cli.commands import run
from tests.explore.planner import SURVEY, TOKEN, WRITES, Planner, entries_of, explore, listening, record

PROBE = [
    ("POST", "/api/tags", {"name": "at-once"}),
    ("POST", "/api/projects/2/tasks", {"title": "Oil pans", "tags": [3, 2]}),
    ("GET", "/api/projects/2/tasks/3", None),
    ("PATCH", "/api/projects/2/tasks/3", {"state": "done"}),
    ("GET", "/api/projects/2/tasks?state=done", None),
    ("DELETE", "/api/tags/3", None),
    ("GET", "/api/projects/2/tasks", None),
    ("GET", "/api/tags/3", None),
    ("POST", "/api/projects/1/tasks", {"tags": [1]}),
    ("PATCH", "/api/projects/1/tasks/77", {"title": "Rake leaves"}),
]


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    har = record(tmp_path_factory.mktemp("explored") / "thin.har")
    with listening(Planner()) as app:
        return SimpleNamespace(app=app, har=har, report=explore(app, har, "--allow-writes"))


def test_the_further_recording_settles_calls_that_the_thin_one_leaves_open(done, tmp_path):
    probe = record(tmp_path / "probe.har", PROBE)
    for name, hars in [("thin", [done.har]), ("both", [done.har, done.har.with_name("more.har")])]:
        assert run("learn", *hars, "-o", tmp_path / name).exit_code == 0
    assert run("compare", tmp_path / "thin", probe).exit_code == 1
    compared = run("compare", tmp_path / "both", probe)
    assert compared.exit_code == 0, compared.output


def test_it_ends_when_nothing_differs_on_calls_that_it_had_not_learned_from(app, tmp_path):
    tags = record(tmp_path / "tags.har", [call for call in (*SURVEY, *WRITES) if "tags" in call[1]])
    report = explore(app, tags, "--allow-writes")
    assert (report["ending"], report["agreement"]) == ("settled", 100)
    assert report["trials"][-1]["calls"] > 30


def test_the_agreement_counts_what_no_rule_can_explain(app, tmp_path):
    def add_a_new_member(call):
        if (call.method, call.path) == ("GET", "/api/me"):
            return 200, {"id": 1, "name": "owner", "theme": "dark", f"visit{len(app.calls)}": True}

    app.before = add_a_new_member
    report = explore(app, record(tmp_path / "reads.har", SURVEY))
    assert report["ending"] == "exhausted" and 50 < report["agreement"] < 100
    assert [line.partition(":")[0] for line in report["trials"][-1]["differences"]] == ["GET /api/me"]


def test_the_application_ends_as_it_started(done):
    assert done.report["made"] > 10
    assert done.app.tables == done.app.start
    assert (done.report["left"], done.report["changed"]) == ([], [])


def test_no_write_ever_names_a_starting_entity(done):
    assert {call.method for call in done.app.writes} == {"POST", "PATCH", "DELETE"}
    assert [call for call in done.app.writes if re.match(r"/api/\w+/[12](/|$)", call.path)] == []
    assert [call for call in done.app.writes if {1, 2} & set((call.body or {}).get("tags", []))] == []


def test_invented_addresses_are_under_example_com(done):
    sent = json.dumps([call.body for call in done.app.writes])
    assert set(re.findall(r"(?:@|://)([\w.-]+)", sent)) == {"example.com"}
    assert "@example.com" in sent and "https://example.com/" in sent


def test_the_credential_is_not_written(done):
    assert TOKEN.split()[1] not in json.dumps(entries_of(done.har))


def test_an_instance_that_is_not_in_the_recordings_state_will_do(app, har):
    app.tables["tasks"].pop(0)
    app.tables["tags"][0]["name"] = "long-ago"
    app.last |= {"tasks": 40, "tags": 13}
    before = json.dumps(app.tables)
    assert explore(app, har, "--allow-writes")["agreement"] >= 90
    assert json.dumps(app.tables) == before


def test_the_report_for_people(app, tmp_path):
    har = record(tmp_path / "reads.har", [*SURVEY, ("DELETE", "/api/tags/2", None)])
    said = run("explore", app.url, har, "-o", tmp_path / "more.har").stdout
    assert re.search(r"Agreement on a sequence that it had not learned from: \d+\.\d %", said)
    assert "Not called. It writes, and --allow-writes is not given.\n  DELETE /api/tags/{tag}" in said
    assert f"Next: playact serve {har} {tmp_path / 'more.har'}" in said


def test_it_shows_progress(app, har, monkeypatch):
    monkeypatch.setattr("playact.cli.terminal._QUIET_SECONDS", 0)
    shown = explore(app, har)["stderr"]
    assert re.search(r"Round 1, \d+ calls: question 1 of \d+, on GET /api/", shown)
    assert "learning again" in shown


def test_no_file_is_replaced_unasked(app, har):
    har.with_name("more.har").write_text("mine")
    assert "already exists" in explore(app, har, status=2)["stderr"]
    assert har.with_name("more.har").read_text() == "mine"
    assert "would replace" in run("explore", app.url, har, "-o", har, "--force").stderr

import json
import zlib
from importlib import import_module

import pytest

from playact.engine import REASONS, Engine
from playact.model.files import load_rules
from tests.cli.commands import notes_story, run, write_har
from tests.story import StandIn

TRUE_SCORE = "=count(body.title) * count(body.title) * 7 + 1000"
SCORE_RULE = """
format: 1
routes:
  POST /notes:
    verdict: served
    effects:
      0:
        set:
          score: %s
"""


@pytest.fixture
def learn(tmp_path):
    def learn(story, *flags):
        return run("learn", write_har(tmp_path / "notes.har", story.recording), "-o", tmp_path / "notes", *flags)

    return learn


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "notes"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def scored_story():
    return notes_story(lambda title: len(title) ** 2 * 7 + 1000)


def test_learn_writes_a_rule_set_and_reports_each_route(learn, folder):
    result = learn(notes_story())
    assert result.exit_code == 0
    assert sorted(contents(folder)) == ["answers.json", "rules.yaml", "state.json"]
    assert "notes.har: 11 calls to http://app.test" in result.stdout
    assert ["POST", "/notes", "create", "note"] in [line.split() for line in result.stdout.splitlines()]
    assert "3 routes served, 0 withheld" in result.stdout


def test_a_withheld_route_is_reported_with_what_to_do(learn):
    story = notes_story(lambda title: zlib.crc32(title.encode()) % 9000)
    (route,) = [route for route in json.loads(learn(story, "--json").stdout)["routes"] if route["verdict"] != "served"]
    assert (route["route"], route["field"], len(route["calls"])) == ("POST /notes", "note.score", 2)
    told = learn(story).stdout
    assert all(text in told for text in (REASONS[route["reason"]], *route["calls"], route["record"]))


@pytest.mark.parametrize("content", ["", '{"log": {"entries": [{"requ', '{"not": "a HAR"}'])
def test_bad_input_leaves_the_previous_rule_set(learn, folder, tmp_path, content):
    learn(notes_story())
    before = contents(folder)
    (tmp_path / "bad.har").write_text(content)
    result = run("learn", tmp_path / "bad.har", "-o", folder, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "bad.har" in result.stderr
    assert contents(folder) == before


def test_an_interrupted_learn_leaves_the_previous_rule_set(learn, folder, monkeypatch):
    def interrupt(*args):
        raise KeyboardInterrupt

    learn(notes_story())
    before = contents(folder)
    monkeypatch.setattr(import_module("playact.learning"), "learn_rules", interrupt)
    assert learn(scored_story()).exit_code == 130
    assert contents(folder) == before


def test_an_edited_state_is_kept_until_force(learn, folder):
    learn(notes_story())
    (folder / "state.json").write_text((folder / "state.json").read_text().replace("Milk", "Mine"))
    assert "because it was edited. --force replaces it" in learn(notes_story()).stdout
    assert "Mine" in (folder / "state.json").read_text()
    learn(notes_story(), "--force")
    assert "Mine" not in (folder / "state.json").read_text()


def test_an_edited_state_that_no_longer_fits_stops_learn(learn, folder):
    learn(notes_story())
    (folder / "state.json").write_text('{"format": 1, "entities": {"memo": []}}')
    before = contents(folder)
    result = learn(scored_story())
    assert result.exit_code == 2
    assert "there is no type 'memo'" in result.stderr
    assert contents(folder) == before


def test_an_override_that_the_recordings_bear_out_serves_a_withheld_route(learn, folder):
    learn(scored_story())
    assert StandIn(Engine(load_rules(folder))).post("/notes", {"title": "Tea"}).refused
    (folder / "overrides.yaml").write_text(rule := SCORE_RULE % TRUE_SCORE)
    report = json.loads(learn(scored_story(), "--json").stdout)
    assert (report["withheld"], report["overrides"]) == (0, [{"override": "routes > POST /notes", "verdict": "kept"}])
    assert (folder / "overrides.yaml").read_text() == rule
    made = StandIn(Engine(load_rules(folder))).post("/notes", {"title": "Tea"})
    assert (made.source, made.json["score"]) == ("rules", 1063)


def test_a_rule_without_a_verdict_closes_the_gap_and_says_what_is_left_to_do(learn, folder):
    learn(scored_story())
    (folder / "overrides.yaml").write_text((SCORE_RULE % TRUE_SCORE).replace("    verdict: served\n", ""))
    told = learn(scored_story()).stdout
    assert "Add `verdict: served`" in told
    assert "Gap" not in told


def test_an_override_that_the_recordings_contradict_is_named_and_not_served(learn, folder):
    learn(scored_story())
    (folder / "overrides.yaml").write_text(SCORE_RULE % "1112" + "  GET /ping:\n    answer: {status: 204}\n")
    told = learn(scored_story()).stdout
    assert "2 overrides; the recordings contradict 1" in told
    assert "body/score was recorded as 1567 and served as 1112" in told
    assert "notes.har entry 5: POST /notes" in told
    app = StandIn(Engine(load_rules(folder)))
    assert app.post("/notes", {"title": "Tea"}).problem["reason"] == "override-contradicted"
    assert app.get("/ping").status == 204


def test_a_contradicted_view_withholds_the_routes_that_show_it(learn, folder):
    learn(notes_story())
    view = next(iter(load_rules(folder).views))
    (folder / "overrides.yaml").write_text(f"views:\n  {view}:\n    title: =upper(it.title)\n")
    learn(notes_story())
    reasons = {route.name: route.withheld and route.withheld.reason for route in load_rules(folder).routes}
    assert reasons["GET /notes"] == "override-contradicted"


def test_an_override_with_a_mistake_stops_learn_and_names_its_line(learn, folder):
    learn(scored_story())
    (folder / "overrides.yaml").write_text(SCORE_RULE % "=square(body.title)")
    result = learn(scored_story())
    assert result.exit_code == 2
    assert "overrides.yaml, line 4, at routes > POST /notes: there is no operator `square`" in result.stderr

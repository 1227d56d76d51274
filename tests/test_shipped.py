"""The shipped rule sets, held against their recordings."""

import json
import os
import subprocess
import sys

import pytest

from playact.learning import learn_rules
from playact.model.files import load_rules, save_rules
from playact.recording import read_recordings
from playact.sources import shipped_names
from scripts.relearn import ROOT, applications, recordings_of
from tests.cli.commands import run


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _are_pages_by_random_key(failed):
    """n8n lists workflows in the order of their random ids, so which page holds a new one differs from run to run."""
    pages = [call for call in failed if call["target"].startswith("/api/v1/workflows?limit=")]
    fields = {it["field"] for call in pages for it in call["differences"]}
    served = all(call["outcome"] == "differed" for call in pages)
    return pages == failed and served and all(field.startswith("body/data/") for field in fields)


def test_each_recorded_application_is_shipped():
    assert shipped_names() == applications()


@pytest.mark.parametrize("application", applications())
def test_a_shipped_rule_set_is_what_learn_writes(application, tmp_path):
    rules = learn_rules(read_recordings(recordings_of(application)))
    save_rules(rules, tmp_path)
    written, shipped = contents(tmp_path), contents(ROOT / "rules" / application)
    stale = [str(name) for name in written | shipped if written.get(name) != shipped.get(name)]
    assert not stale, f"run: python scripts/relearn.py {application}"
    assert load_rules(tmp_path) == rules


def test_another_process_learns_the_same_bytes(tmp_path):
    command = [sys.executable, "-m", "playact", "learn", *recordings_of("gitea"), "-o", tmp_path]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "XXX-9"})
    assert contents(tmp_path) == contents(ROOT / "rules" / "gitea")


@pytest.mark.parametrize(
    ("application", "har"),
    [(name, har) for name in applications() for har in recordings_of(name)],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_recording_agrees_with_its_own_rules_where_no_route_is_withheld(application, har):
    result = run("compare", application, har, "--json")
    failed = [call for call in json.loads(result.stdout)["calls"] if call["outcome"] != "agreed"]
    withheld = {route.name for route in load_rules(ROOT / "rules" / application).routes if route.withheld}
    assert result.exit_code == bool(failed)
    assert not failed or failed[0]["route"] in withheld or _are_pages_by_random_key(failed), failed[0]


@pytest.mark.parametrize("application", applications())
def test_one_changed_recorded_value_is_named(application, tmp_path):
    har = json.loads(recordings_of(application)[0].read_bytes())
    for number, entry in enumerate(har["log"]["entries"]):
        if entry["request"]["method"] != "GET" and entry["response"]["content"].get("text", "").startswith("{"):
            body = json.loads(entry["response"]["content"]["text"])
            if name := next((name for name, value in body.items() if isinstance(value, str) and value), None):
                entry["response"]["content"]["text"] = json.dumps(body | {name: "changed by hand"})
                changed = number, f"body/{name}"
                break
    (tmp_path / "changed.har").write_text(json.dumps(har))
    result = run("compare", application, tmp_path / "changed.har", "--json")
    calls = json.loads(result.stdout)["calls"]
    assert result.exit_code == 1
    assert changed in [(call["entry"], difference["field"]) for call in calls for difference in call["differences"]]

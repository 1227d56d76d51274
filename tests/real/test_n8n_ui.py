"""n8n's real editor in Chromium, against the shipped rules. The names that it gives are in no recording.

One visit takes all steps, and each test judges one of them. With PLAYACT_SCREENSHOT set to a path, the visit saves the
picture that docs/interfaces.md shows. PLAYACT_WALKS may hold other seeds for the visit in a random order.
"""

import os
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.real.n8n_walks import walk
from tests.recording.programs import running

pytestmark = pytest.mark.browser

BUILT = Path(__file__).parents[2] / "build" / "n8n-editor"
SESSION = "/_playact/sessions/default"
KITCHEN, LEDGER, ONBOARDING = "Rollout kitchen", "Rollout ledger", "Quarterly onboarding"
TIMBER, PEPPER = "Backlog copper timber", "Backlog backlog pepper r&d"
STEPS = [
    ("log_in", "demo@example.com", "Example-password-1"),
    ("make_credential", "Basic Auth", "Corner shop", {"user": "corner", "password": "invented-corner-2"}),
    ("edit_credential", "Corner shop", {"user": "corner"}, "Market stall", {"user": "market"}),
    ("delete_credential", "Market stall"),
    ("duplicate", KITCHEN, "Spare kitchen"),
    ("archive", TIMBER),
    ("unarchive", TIMBER),
    ("archive", "Spare kitchen"),
    ("delete", "Spare kitchen"),
    ("open", TIMBER),
    ("add_node", "Webhook"),
    ("publish", "First delivery"),
    ("rename", "Timber yard"),
    ("tag", "mailroom"),
    ("filter_by_tag", "mailroom", ["Timber yard"]),
    ("search", "rollout", [LEDGER, KITCHEN]),
    ("sort", "name (A-Z)", [PEPPER, ONBOARDING, KITCHEN, LEDGER, "Timber yard"]),
    ("duplicate", "Timber yard", "Second yard"),
    ("archive", "Timber yard"),
    ("make", "Morning post"),
    ("add_node", "Edit Fields"),
    ("add_node", "Schedule Trigger"),
    ("publish", "Opening night"),
    ("connect", "Schedule Trigger", "Edit Fields"),
    ("publish", "Second night"),
    ("unpublish",),
]


class Result(NamedTuple):
    """`failure` is empty if the page showed the right thing, before a reload and after it."""

    failure: str
    refusals: list
    guesses: list


def label(step):
    return " ".join(step[:2])


def take(editor, standin, step):
    before = len(standin.client.get(f"{SESSION}/journal").json())
    failure = editor.attempt(*step)
    calls = standin.client.get(f"{SESSION}/journal").json()[before:]
    refusals, guesses = ([call for call in calls if call["source"] == source] for source in ("refused", "approximate"))
    return Result(failure, refusals, guesses)


@pytest.fixture(scope="module")
def visit():
    from tests.real.n8n_editor import editor_at

    assert BUILT.is_dir(), "run .ci/programs first"
    with running("serve", "n8n", "--ui", BUILT) as standin, editor_at(standin.url) as editor:
        results = {label(step): take(editor, standin, step) for step in STEPS}
        if picture := os.environ.get("PLAYACT_SCREENSHOT"):
            editor.page.screenshot(path=picture)
        results["run"] = take(editor, standin, ("run",))
    return results


@pytest.mark.parametrize("step", [label(step) for step in STEPS])
def test_an_action_works_survives_a_reload_and_is_not_refused(visit, step):
    assert visit[step] == Result("", [], [])


@pytest.mark.parametrize("seed", os.environ.get("PLAYACT_WALKS", "41").split())
def test_actions_in_a_random_order_work_too(seed):
    from tests.real.n8n_editor import editor_at

    with running("serve", "n8n", "--ui", BUILT) as standin, editor_at(standin.url) as editor:
        for step in [STEPS[0], *walk(int(seed), 6)]:
            assert take(editor, standin, step) == Result("", [], []), step


def test_running_a_workflow_is_refused_and_says_why(visit):
    failure, (call,), _ = visit["run"]

    assert not failure
    assert (call["reason"], call["detail"]) == ("unknown-route", f"No recording has POST {call['path']}.")
    assert call["path"].endswith("/run")

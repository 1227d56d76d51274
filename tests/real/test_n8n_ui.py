"""n8n's real editor in Chromium, against the shipped rules. The names that it gives are in no recording.

One visit takes all steps, and each test judges one of them. With PLAYACT_SCREENSHOT set to a path, the visit saves the
picture that docs/interfaces.md shows.
"""

import os
from pathlib import Path
from typing import NamedTuple

import pytest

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
    ("rename", "Timber yard"),
    ("tag", "mailroom"),
    ("filter_by_tag", "mailroom", ["Timber yard"]),
    ("search", "rollout", [LEDGER, KITCHEN]),
    ("sort", "name (A-Z)", [PEPPER, ONBOARDING, KITCHEN, LEDGER, "Timber yard"]),
    ("make", "Morning post"),
    ("add_node", "Edit Fields"),
    ("add_node", "Schedule Trigger"),
    ("connect", "Schedule Trigger", "Edit Fields"),
]
PUBLISHING = {"activate": ("publish", "Opening night"), "deactivate": ("unpublish",)}


class Result(NamedTuple):
    """`failure` is empty if the page showed the right thing, before a reload and after it."""

    failure: str
    refusals: list
    guesses: list


class WithheldError(Exception):
    pass


def label(step):
    return " ".join(step[:2])


def take(editor, standin, step):
    before = len(standin.client.get(f"{SESSION}/journal").json())
    failure = editor.attempt(*step)
    calls = standin.client.get(f"{SESSION}/journal").json()[before:]
    refusals, guesses = ([call for call in calls if call["source"] == source] for source in ("refused", "approximate"))
    return Result(failure, refusals, guesses)


def move(editor, source, target):
    """Goes on with the same page and the same data at another server."""
    target.client.put(f"{SESSION}/state", json=source.client.get(f"{SESSION}/state").json()).raise_for_status()
    editor.page.goto(editor.page.url.replace(source.url, target.url))


@pytest.fixture(scope="module")
def visit():
    from tests.real.n8n_editor import editor_at

    assert BUILT.is_dir(), "run .ci/programs first"
    serve = ("serve", "n8n", "--ui", BUILT)
    with running(*serve) as strict, running(*serve, "--best-effort") as guessing, editor_at(strict.url) as editor:
        results = {label(step): take(editor, strict, step) for step in STEPS}
        if picture := os.environ.get("PLAYACT_SCREENSHOT"):
            editor.page.screenshot(path=picture)
        results["run"] = take(editor, strict, ("run",))
        results["activate"] = take(editor, strict, PUBLISHING["activate"])
        results["deactivate"] = take(editor, strict, ("ask_to_unpublish",))
        move(editor, strict, guessing)
        results |= {f"guessed {route}": take(editor, guessing, step) for route, step in PUBLISHING.items()}
    return results


@pytest.mark.parametrize("step", [label(step) for step in STEPS])
def test_an_action_works_survives_a_reload_and_is_not_refused(visit, step):
    assert visit[step] == Result("", [], [])


@pytest.mark.xfail(strict=True, raises=WithheldError, reason="the ids of publish-history rows have no rule")
@pytest.mark.parametrize("route", PUBLISHING, ids=["publish", "unpublish"])
def test_publishing_works_without_best_effort(visit, route):
    for call in visit[route].refusals:
        if call["path"].endswith(f"/{route}"):
            assert call["reason"] == "unexplained-field"
            assert "`workflow_publish_history.id`" in call["detail"]
            raise WithheldError
    assert visit[route] == Result("", [], [])


@pytest.mark.parametrize("route", PUBLISHING, ids=["publish", "unpublish"])
def test_publishing_works_with_best_effort_and_is_marked_as_a_guess(visit, route):
    failure, refusals, guesses = visit[f"guessed {route}"]

    assert (failure, refusals) == ("", [])
    assert any(call["path"].endswith(f"/{route}") for call in guesses)


def test_running_a_workflow_is_refused_and_says_why(visit):
    failure, (call,), _ = visit["run"]

    assert not failure
    assert (call["reason"], call["detail"]) == ("unknown-route", f"No recording has POST {call['path']}.")
    assert call["path"].endswith("/run")

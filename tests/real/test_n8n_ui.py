"""n8n's real editor in Chromium, against the shipped rules. The names that it gives are in no recording.

Each test prints a line for each action (`pytest -s`). With PLAYACT_SCREENSHOT set to a path, the first saves a picture.
PLAYACT_N8N_RULES names another rule set to try.
"""

import os
from pathlib import Path

import pytest

from tests.recording.programs import running

BUILT = Path(__file__).parents[2] / "build" / "n8n-editor"
LOG_IN = ("log_in", "demo@example.com", "Example-password-1")
KITCHEN, LEDGER, ONBOARDING = "Rollout kitchen", "Rollout ledger", "Quarterly onboarding"
TIMBER, PEPPER = "Backlog copper timber", "Backlog backlog pepper r&d"
VISITS = {
    "a new workflow": [
        ("make", "Morning post"),
        ("add_node", "Edit Fields"),
        ("rename", "Evening post"),
        ("tag", "mailroom"),
        ("add_node", "Schedule Trigger"),
        ("connect", "Schedule Trigger", "Edit Fields"),
        ("publish", "Opening night"),
        ("unpublish",),
        ("search", "evening", ["Evening post"]),
        ("duplicate", "Evening post", "Weekend post"),
        ("archive", "Evening post"),
        ("delete", "Evening post"),
        ("filter_by_tag", "mailroom", ["Weekend post"]),
    ],
    "starting workflows": [
        ("search", "backlog", [PEPPER, TIMBER]),
        ("duplicate", KITCHEN, "Spare kitchen"),
        ("archive", TIMBER),
        ("unarchive", TIMBER),
        ("open", TIMBER),
        ("tag", "harbour-kitchen"),
        ("add_node", "Webhook"),
        ("connect", "Webhook", "Pepper bridge pantry"),
        ("publish", "Yard opens"),
        ("rename", "Timber yard"),
        ("untag", "harbour-kitchen"),
        ("unpublish",),
        ("archive", KITCHEN),
        ("delete", KITCHEN),
        ("sort", "name (A-Z)", [PEPPER, ONBOARDING, LEDGER, "Spare kitchen", "Timber yard"]),
    ],
    "credentials": [
        ("make_credential", "Header Auth", "Depot key", {"name": "X-Depot", "value": "invented-depot-1"}),
        ("make_credential", "Basic Auth", "Corner shop", {"user": "corner", "password": "invented-corner-2"}),
        ("edit_credential", "Corner shop", {"user": "corner"}, "Market stall", {"user": "market"}),
        ("delete_credential", "Depot key"),
    ],
}


def report(url, steps, new_refusals):
    """Takes the steps in the editor at this address, and gives the lines of those that fell short."""
    from tests.real.n8n_editor import editor_at

    failures = []
    with editor_at(url) as editor:
        for step in (LOG_IN, *steps):
            outcome, refusals = editor.attempt(*step), new_refusals()
            line = (
                f"{step[:2]}: worked {outcome.worked}, survived a reload {outcome.survived_reload}, "
                f"refused {refusals} {outcome.error}"
            )
            print(line)
            if refusals or not outcome.survived_reload:
                failures.append(line)
            if step == LOG_IN and not outcome.worked:
                break
            if step == ("publish", "Opening night") and (picture := os.environ.get("PLAYACT_SCREENSHOT")):
                editor.page.screenshot(path=picture)
    return failures


@pytest.mark.browser
@pytest.mark.parametrize("visit", VISITS)
def test_each_action_works_survives_a_reload_and_is_not_refused(visit):
    assert BUILT.is_dir(), "run .ci/programs first"
    with running("serve", os.environ.get("PLAYACT_N8N_RULES", "n8n"), "--ui", BUILT) as standin:
        seen = []

        def new_refusals():
            new = standin.refusals()[len(seen) :]
            seen.extend(new)
            return sorted(set(new))

        assert report(standin.url, VISITS[visit], new_refusals) == []

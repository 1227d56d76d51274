"""Vikunja 2.5.0's own interface in Chromium, against the shipped rules.

VIKUNJA_UI names the folder of its built interface. Without it these tests are skipped.
"""

import os

import pytest

from tests.recording.programs import running

BUILT = os.environ.get("VIKUNJA_UI")

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not BUILT, reason="VIKUNJA_UI is not set")]


@pytest.mark.parametrize("name", ["website first", "household first", "31", "32"])
def test_every_action_shows_its_effect_survives_a_reload_and_causes_no_refusal(name):
    from tests.real.vikunja.report import chapters_of, opened, play

    with running("serve", "vikunja", "--ui", BUILT) as standin, opened(standin.url) as ui:
        unsound = [str(outcome) for outcome in play(ui, chapters_of(name)) if not outcome.sound]
        assert not unsound, "\n".join(unsound)
        assert standin.refusals() == []

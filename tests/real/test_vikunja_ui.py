"""Vikunja 2.5.0's own interface in Chromium, against the shipped rules.

VIKUNJA_UI names the folder of its built interface. Without it these tests are skipped.
"""

import os
import shutil

import pytest

from tests.recording.programs import running

BUILT = os.environ.get("VIKUNJA_UI")

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not BUILT, reason="VIKUNJA_UI is not set")]


@pytest.fixture
def page():
    from playwright.sync_api import expect, sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        expect.set_options(timeout=30_000)
        yield browser.new_page(
            viewport={"width": 1440, "height": 1100},
            locale="en-US",
            timezone_id="UTC",
            service_workers="block",
            reduced_motion="reduce",
        )


@pytest.mark.parametrize("name", ["website first", "household first"])
def test_every_action_shows_its_effect_survives_a_reload_and_causes_no_refusal(page, name):
    from tests.real.vikunja import pages
    from tests.real.vikunja.interface import Interface
    from tests.real.vikunja.passes import PASSES

    with running("serve", "vikunja", "--ui", BUILT) as standin:
        vikunja = Interface(page, standin.url)
        for chapter in [[(pages.log_in,)], *PASSES[name]]:
            for action, *values in chapter:
                try:
                    vikunja.perform(action, *values)
                finally:
                    # A refusal is the likelier cause of a failed check, so it is reported first.
                    assert standin.refusals() == [], (action.__name__, *values)

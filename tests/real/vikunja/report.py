"""Plays passes against a live Vikunja or a stand-in, and tells how each action went.

python -m tests.real.vikunja.report http://127.0.0.1:8080 "website first"
python -m tests.real.vikunja.report http://127.0.0.1:8080 31
"""

import argparse
import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.sync_api import Error, expect, sync_playwright

from tests.real.vikunja import pages
from tests.real.vikunja.interface import Interface
from tests.real.vikunja.passes import PASSES
from tests.real.vikunja.walks import walk

PATIENCE_MS = 20_000


@dataclass
class Outcome:
    action: str
    worked: bool = False
    survived: bool = False
    refusals: list = field(default_factory=list)
    failure: str = ""

    @property
    def sound(self):
        return self.survived and not self.refusals

    def __str__(self):
        state = "survived" if self.survived else "lost on reload" if self.worked else "failed"
        lines = [f"{'ok' if self.sound else state:15}{self.action}", *(f"refused {call}" for call in self.refusals)]
        return "\n    ".join([*lines, *self.failure.splitlines()[:4]])


@contextmanager
def opened(url, **options):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        expect.set_options(timeout=PATIENCE_MS)
        with browser.new_context(
            viewport={"width": 1440, "height": 1100},
            locale="en-US",
            timezone_id="UTC",
            service_workers="block",
            reduced_motion="reduce",
            **options,
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.set_default_navigation_timeout(6 * PATIENCE_MS)
            yield Interface(context.new_page(), url)


def attempt(ui, action, *values):
    outcome = Outcome(f"{action.__name__} {', '.join(map(str, values))[:80]}")
    try:
        check = ui.perform(action, *values)
        outcome.worked = True
        ui.load(ui.page.url)
        ui.verify(check)
        outcome.survived = True
    except (AssertionError, Error) as error:
        outcome.failure = str(error)
    outcome.refusals, ui.refusals = sorted(set(ui.refusals)), []
    return outcome


def play(ui, chapters):
    """Yields an outcome for each action. A chapter ends at one that fails, since the rest builds on it."""
    entry = attempt(ui, pages.log_in)
    yield entry
    for chapter in chapters if entry.survived else ():
        for number, step in enumerate(chapter, 1):
            outcome = attempt(ui, *step)
            yield outcome
            if not outcome.worked:
                yield from (Outcome(action.__name__, failure="not tried") for action, *_ in chapter[number:])
                ui.load(ui.url)
                break


def chapters_of(name):
    """A written pass, or the walk that a seed draws."""
    return PASSES[name] if name in PASSES else walk(int(name))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url", help="a server in the starting state")
    parser.add_argument("name", type=chapters_of, help=f"{', '.join(PASSES)}, or a number as the seed of a walk")
    parser.add_argument("chapters", nargs="*", type=int, help="counted from 0; all by default")
    args = parser.parse_args()
    chapters = [args.name[number] for number in args.chapters] or args.name
    sound = []
    with opened(args.url) as ui:
        for outcome in play(ui, chapters):
            print(outcome, flush=True)
            sound.append(outcome.sound)
    print(f"{sum(sound)} of {len(sound)} actions worked, survived a reload and caused no refusal")
    raise SystemExit(not all(sound))


if __name__ == "__main__":
    main()

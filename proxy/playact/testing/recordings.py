"""The HAR files that a marker names, as the tests that use them see them."""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path

from playact.compare import compare
from playact.engine import Engine
from playact.errors import PlayactError
from playact.model.exchange import Recording
from playact.model.hints import Hints
from playact.model.ruleset import RuleSet
from playact.recording.scrubbing import scrub_recordings
from playact.sources import learn_once, read_sources

_DAY = 86_400


class Recordings:
    """`test` is a test's name in the first file, which may hold that test's own recording among those of others."""

    def __init__(self, sources: Sequence[str | Path], origin: str | None, hints: Hints) -> None:
        self._recordings, self._origin, self._hints = read_sources(sources, origin), origin, hints
        self._by_test = {recording.test: recording for recording in reversed(self._recordings) if recording.test}
        self._rules: RuleSet | None = None
        self._engine: Engine | None = None

    def rules_for(self, test: str) -> RuleSet:
        """What all recordings teach. A test that they do not serve as it was recorded gets its own recording alone.

        That happens where it saw what an earlier test had left behind, and so began in another state.
        """
        shared = self._rules = self._rules or learn_once(self._recordings, self._origin, hints=self._hints)
        own = self._by_test.get(test)
        if not own or len(self._recordings) == 1:
            return shared
        self._engine = self._engine or Engine(shared)
        if not (misses := _misses(self._engine, own)):
            return shared
        alone = learn_once([own], self._origin, hints=self._hints)
        return alone if _misses(Engine(alone), own) < misses else shared

    def check_age(self, test: str, days: float) -> None:
        """A test without a recording of its own goes by each file's newest call."""
        own = self._by_test.get(test)
        newest: dict[str, float] = {}
        for recording in [own] if own else self._recordings:
            file = recording.name.removesuffix(f"#{recording.test}")
            newest[file] = max([newest.get(file, 0), *(exchange.started for exchange in recording.exchanges)])
        for file, when in newest.items():
            if (age := (time.time() - when) / _DAY) > days:
                found = f"was recorded {age:.1f} days ago" if when else "does not say when it was recorded"
                raise PlayactError(
                    f"{file} {found}, and --playact-max-age is {days:g}. "
                    "Renew it against the live application: pytest --playact-record URL"
                )


def _misses(engine: Engine, recording: Recording) -> int:
    session = engine.session()
    steps = compare(
        scrub_recordings([recording])[0],
        lambda call: engine.answer(call, session),
        base=engine.rules.origin,
        set_clock=lambda now: session.set_clock(now, True),
    )
    return sum(step.outcome != "agreed" for step in steps)

"""What the tests of one pytest process share: compiled rules, and the hook that fails a test on a refusal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

from playact import create_app
from playact.errors import PlayactError
from playact.model.hints import Hints, read_hints
from playact.model.ruleset import RuleSet
from playact.server import StandIn
from playact.server.journal import Entry
from playact.sources import names_a_rule_set, resolve
from playact.testing.fixture import Playact
from playact.testing.markers import har_of, name_in, read_markers
from playact.testing.recordings import Recordings

# The names under which pytest holds the two as plugins.
RECORDER, _NAME = "playact-recorder", "playact-suite"
_WATCHED = pytest.StashKey[Playact]()
_REFUSALS_SHOWN = 10


class Suite:
    def __init__(self) -> None:
        self._sources: dict[object, RuleSet | Recordings] = {}
        self._hints: dict[object, Hints] = {}
        self._standins: dict[object, StandIn] = {}

    @classmethod
    def of(cls, config: pytest.Config) -> Suite:
        suite = config.pluginmanager.get_plugin(_NAME)
        if not isinstance(suite, cls):
            suite = cls()
            config.pluginmanager.register(suite, _NAME)
        return suite

    def provide(self, test: pytest.Item) -> Iterator[Playact]:
        with _failing_briefly():
            sources, options = read_markers(test)
        if (recorder := test.config.pluginmanager.get_plugin(RECORDER)) and (har := har_of(sources, test)):
            yield from recorder.provide(test, har)
            return
        watched = not options.pop("allow_refusals", False)
        with _failing_briefly():
            hints = self._hinted(options.get("functions"), options.pop("openapi", None))
            rules = self._rules_for(test, sources, options.pop("origin", None), hints)
            fixture = Playact(self._standin(rules, **options))
        if watched:
            test.stash[_WATCHED] = fixture
        yield fixture
        fixture._close()
        if watched:
            del test.stash[_WATCHED]
            _fail_on_refusals(fixture)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        """Looks before the teardown does, so that a refusal counts as the test's failure and not as an error."""
        fixture = item.stash.get(_WATCHED, None)
        try:
            yield
        except BaseException as error:
            if fixture and (refusals := fixture._take_refusals()):
                error.add_note(_report(refusals))
            raise
        if fixture:
            _fail_on_refusals(fixture)

    def _hinted(self, *files: Any) -> Hints:
        if files not in self._hints:
            self._hints[files] = read_hints(*files)
        return self._hints[files]

    def _rules_for(self, test: pytest.Item, sources: tuple[Any, ...], origin: str | None, hints: Hints) -> RuleSet:
        if len(sources) == 1 and isinstance(sources[0], RuleSet):
            return sources[0]
        if not all(isinstance(source, str | Path) for source in sources):
            raise PlayactError("the marker takes a shipped application's name, a folder, HAR files or one RuleSet")
        if (key := (sources, origin, hints.digests)) not in self._sources:
            self._sources[key] = _opened(sources, origin, hints, test)
        if isinstance(opened := self._sources[key], RuleSet):
            return opened
        name = name_in(har, test) if (har := har_of(sources, test)) else ""
        if (days := test.config.getoption("playact_max_age")) is not None:
            opened.check_age(name, days)
        return opened.rules_for(name)

    def _standin(self, rules: RuleSet, **options: Any) -> StandIn:
        # The stand-in holds on to its rules, so their id is not used again.
        key = id(rules), repr(options)
        if key not in self._standins:
            self._standins[key] = create_app(rules, **options).standin
        return self._standins[key]


@contextmanager
def _failing_briefly() -> Iterator[None]:
    try:
        yield
    except PlayactError as error:
        raise pytest.fail.Exception(f"playact: {error}", pytrace=False) from None


def _opened(sources: tuple[Any, ...], origin: str | None, hints: Hints, test: pytest.Item) -> RuleSet | Recordings:
    if names_a_rule_set(sources):
        return resolve(sources, origin, hints=hints)
    if (har := har_of(sources, test)) and not har.exists():
        raise PlayactError(f"{sources[0]}: no such file. Record it with pytest --playact-record URL")
    return Recordings(sources, origin, hints)


def _fail_on_refusals(fixture: Playact) -> None:
    if refusals := fixture._take_refusals():
        pytest.fail(_report(refusals), pytrace=False)


def _report(refusals: list[Entry]) -> str:
    told = Counter(
        (f"playact refused {entry.method} {entry.path} ({entry.reason})", entry.detail, entry.hint)
        for entry in refusals
    )
    lines = []
    for (call, *why), times in list(told.items())[:_REFUSALS_SHOWN]:
        lines += [call + (f", {times} times" if times > 1 else ""), *(f"    {text}" for text in why if text)]
    if len(told) > _REFUSALS_SHOWN:
        lines.append(f"and {len(told) - _REFUSALS_SHOWN} more")
    lines.append("If the test means to be refused, mark it with @pytest.mark.playact(allow_refusals=True).")
    return "\n".join("".join(c if c.isprintable() else ascii(c)[1:-1] for c in line) for line in lines)

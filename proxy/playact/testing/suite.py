"""What the tests of one pytest process share: compiled rules, and the hook that fails a test on a refusal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from playact import create_app
from playact.errors import PlayactError
from playact.model.ruleset import RuleSet
from playact.server import StandIn
from playact.server.journal import Entry
from playact.sources import resolve, shipped_names
from playact.testing.fixture import Playact

_NAME = "playact-suite"
_OPTIONS = ("origin", "best_effort", "seed", "clock", "state", "ui", "allow_refusals")
_WATCHED = pytest.StashKey[Playact]()
_REFUSALS_SHOWN = 10


class Suite:
    def __init__(self) -> None:
        self._rules: dict[object, RuleSet] = {}
        self._standins: dict[object, StandIn] = {}

    @classmethod
    def of(cls, config: pytest.Config) -> Suite:
        suite = config.pluginmanager.get_plugin(_NAME)
        if not isinstance(suite, cls):
            suite = cls()
            config.pluginmanager.register(suite, _NAME)
        return suite

    def provide(self, test: pytest.Item) -> Iterator[Playact]:
        try:
            sources, options = _read_markers(test)
            watched = not options.pop("allow_refusals", False)
            fixture = Playact(self._standin(sources, **options))
        except PlayactError as error:
            raise pytest.fail.Exception(f"playact: {error}", pytrace=False) from None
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

    def _standin(self, sources: tuple[Any, ...], origin: str | None = None, **options: Any) -> StandIn:
        if len(sources) == 1 and isinstance(sources[0], RuleSet):
            rules = sources[0]
        elif not all(isinstance(source, str | Path) for source in sources):
            raise PlayactError("the marker takes a shipped application's name, a folder, HAR files or one RuleSet")
        else:
            if (sources, origin) not in self._rules:
                self._rules[sources, origin] = resolve(sources, origin)
            rules = self._rules[sources, origin]
        # The stand-in holds on to its rules, so their id is not used again.
        key = id(rules), repr(options)
        if key not in self._standins:
            self._standins[key] = create_app(rules, **options).standin
        return self._standins[key]


def _read_markers(test: pytest.Item) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """A test's own marker adds to those of its class and module, and wins over them."""
    sources: tuple[Any, ...] = ()
    options: dict[str, Any] = {}
    for marker in test.iter_markers("playact"):
        sources, options = sources or marker.args, {**marker.kwargs, **options}
    if not sources:
        raise PlayactError('the fixture needs a marker that names the application: @pytest.mark.playact("SOURCE")')
    for name, value in options.items():
        if name not in _OPTIONS:
            raise PlayactError(f"the marker has no option {name!r}; its options are {', '.join(_OPTIONS)}")
        if name in ("state", "ui"):
            options[name] = _located(value, test)
    return tuple(source if source in shipped_names() else _located(source, test) for source in sources), options


def _located(value: object, test: pytest.Item) -> object:
    """A relative path is looked for beside the test, then in the root folder, then in the current one."""
    if isinstance(value, str | Path):
        for folder in (test.path.parent, test.config.rootpath):
            if (folder / value).exists():
                return folder / value
    return value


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

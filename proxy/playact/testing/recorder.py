"""`pytest --playact-record URL`: runs tests against the live application, and writes the HAR files that they name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path

import pytest

from playact.errors import PlayactError
from playact.model.exchange import Exchange
from playact.model.limits import Limits
from playact.recording.suites import replace_tests
from playact.recording.upstream import Upstream
from playact.testing.live import LivePlayact
from playact.testing.markers import name_in


class Recorder:
    """Files are written when the run ends, since a later test may show that an earlier one saw a secret."""

    def __init__(self, config: pytest.Config, url: str) -> None:
        if getattr(config.option, "dist", "no") != "no":
            raise pytest.UsageError("--playact-record runs one test at a time, so that none sees another's. Add -n0.")
        try:
            self._upstream = Upstream(url, Limits(), called="--playact-record")
        except PlayactError as error:
            raise pytest.UsageError(str(error)) from None
        self._taken: dict[pytest.Item, tuple[Path, list[Exchange]]] = {}
        self._failed: set[pytest.Item] = set()
        self._finished: dict[Path, dict[str, list[Exchange]]] = defaultdict(dict)
        self._told: list[str] = []

    def provide(self, test: pytest.Item, har: Path) -> Iterator[LivePlayact]:
        fixture = LivePlayact(self._upstream)
        self._failed.discard(test)
        yield fixture
        fixture._close()
        self._taken[test] = har, fixture.exchanges

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed:
            self._failed.add(item)
        # A test that is interrupted never reports its teardown, though its fixtures are torn down.
        elif report.when == "teardown" and item in self._taken and item not in self._failed:
            har, exchanges = self._taken[item]
            if exchanges:
                self._finished[har][name_in(har, item)] = exchanges
        return report

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        for har, tests in self._finished.items():
            try:
                notes = replace_tests(har, self._upstream.origin, tests)
            except PlayactError as error:
                self._told.append(f"Not recorded: {error}")
                session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR
            else:
                calls = sum(map(len, tests.values()))
                self._told += [f"Recorded {_counted(len(tests), 'test')}, {_counted(calls, 'call')}, in {har}.", *notes]
        if failed := len(self._failed & self._taken.keys()):
            self._told.append(f"Not recorded: {_counted(failed, 'test')} that failed. Earlier recordings of them stay.")

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.section("playact")
        nothing = "Nothing was recorded. A test needs a marker that names a .har file, and calls through the fixture."
        for line in self._told or [nothing]:
            terminalreporter.line(line)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"

"""The entry point that pytest loads in every suite: a marker, a fixture and two flags. The rest waits for a use."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from playact.testing.fixture import Playact


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("playact")
    group.addoption(
        "--playact-record",
        metavar="URL",
        help="Run the tests whose playact marker names a .har file against the live application, and write that file.",
    )
    group.addoption(
        "--playact-max-age", metavar="DAYS", type=float, help="Fail the tests whose recording is older than this."
    )


def pytest_configure(config: pytest.Config) -> None:
    if not (config.getoption("playact_max_age") or 0) >= 0:
        raise pytest.UsageError("--playact-max-age takes a number of days, from 0 up")
    if (url := config.getoption("playact_record")) is not None:
        from playact.testing.recorder import Recorder
        from playact.testing.suite import RECORDER

        config.pluginmanager.register(Recorder(config, url), RECORDER)
    config.addinivalue_line(
        "markers",
        "playact(*sources, origin=None, best_effort=False, seed=0, clock=None, state=None, ui=None, "
        "allow_refusals=False, functions=None, openapi=None): the application that the playact fixture stands in for.",
    )


@pytest.fixture
def playact(request: pytest.FixtureRequest) -> Iterator[Playact]:
    """A new session of the application that the test's `playact` marker names."""
    from playact.testing.suite import Suite

    yield from Suite.of(request.config).provide(request.node)

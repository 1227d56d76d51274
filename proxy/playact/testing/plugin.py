"""The entry point that pytest loads in every suite: one marker and one fixture. The rest waits for their first use."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from playact.testing.fixture import Playact


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "playact(*sources, origin=None, best_effort=False, seed=0, clock=None, state=None, ui=None, "
        "allow_refusals=False): the application that the playact fixture stands in for.",
    )


@pytest.fixture
def playact(request: pytest.FixtureRequest) -> Iterator[Playact]:
    """A new session of the application that the test's `playact` marker names."""
    from playact.testing.suite import Suite

    yield from Suite.of(request.config).provide(request.node)

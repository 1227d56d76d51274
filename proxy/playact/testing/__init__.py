"""The pytest plugin and the respx bridge. `Playact` is the type of the `playact` fixture."""

from __future__ import annotations

from typing import TYPE_CHECKING

__all__ = ["Changes", "Playact"]

if TYPE_CHECKING:
    from playact.testing.fixture import Changes, Playact
else:

    def __getattr__(name):
        # pytest imports this package in every suite, and most of them need neither httpx nor the engine.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from playact.testing import fixture

        return getattr(fixture, name)

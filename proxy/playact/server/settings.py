"""What can be chosen about a stand-in."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from playact.model.limits import Limits
from playact.model.ruleset import State
from playact.server.problems import quoted

_YEAR_9000 = 221_845_392_000


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The flags of `playact serve`.

    `clock` freezes time at that epoch second. `exposed` says that the server listens beyond loopback, which closes
    the control API unless there is a `control_token`.
    """

    best_effort: bool = False
    seed: int = 0
    clock: float | None = None
    state: State | None = None
    limits: Limits = field(default_factory=Limits)
    ui: Path | None = None
    allow_origins: tuple[str, ...] = ()
    allow_hosts: tuple[str, ...] = ()
    control_token: str | None = field(default=None, repr=False)
    exposed: bool = False


def read_instant(value: object) -> float:
    """Epoch seconds from a number of them, or from ISO 8601 (UTC unless it names a zone). Raises ValueError."""
    seconds = value
    if isinstance(value, str):
        try:
            moment = datetime.fromisoformat(value)
        except ValueError:
            raise ValueError(f"{quoted(value)} is not an ISO 8601 time such as 2030-01-31T12:00:00Z.") from None
        seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds < _YEAR_9000:
        raise ValueError(f"{quoted(value)} is not a time between the years 1970 and 9000.")
    return float(seconds)

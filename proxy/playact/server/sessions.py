"""The live sessions, by name."""

from __future__ import annotations

import re
from collections.abc import Iterator

from playact.engine import Engine, Session
from playact.server.faults import Fault
from playact.server.journal import SERVER_BYTES, Allowance, Journal
from playact.server.memory import release_memory
from playact.server.problems import ProblemError, quoted

_NAME = re.compile(r"[a-z0-9-]{1,63}")
# Fewer sessions than this hold a few megabytes.
_WORTH_RELEASING = 500


class SessionError(ProblemError):
    """A session that cannot be found or made."""


def check_name(name: object) -> str:
    if isinstance(name, str) and _NAME.fullmatch(name):
        return name
    raise SessionError(
        400, "bad-session-name", f"{quoted(name)} is not a session name.", "A name is 1 to 63 of a-z, 0-9 and '-'."
    )


class LiveSession:
    """The engine's `state` for one name, with the calls that it got and the faults that wait for it."""

    __slots__ = ("faults", "journal", "name", "state")

    def __init__(self, name: str, state: Session, journal: Journal) -> None:
        self.name = name
        self.state = state
        self.journal = journal
        self.faults: list[Fault] = []

    def reset(self) -> None:
        self.state.reset()
        self.journal.clear()
        self.faults = []


class Sessions:
    """A session lives until it is dropped by name. At the limit, new ones are refused and none is evicted."""

    def __init__(self, engine: Engine, limit: int) -> None:
        self._engine = engine
        self._limit = limit
        self._live: dict[str, LiveSession] = {}
        self._release_at = -1
        self.allowance = Allowance()

    def __iter__(self) -> Iterator[LiveSession]:
        return iter(list(self._live.values()))

    def __len__(self) -> int:
        return len(self._live)

    def __contains__(self, name: str) -> bool:
        return name in self._live

    def open(self, name: str) -> LiveSession:
        """The session of that name, made now if there is none."""
        live = self._live.get(name)
        if live is None:
            self._check_room(name)
            live = self._live.setdefault(name, LiveSession(name, self._engine.session(), Journal(self.allowance)))
        return live

    def find(self, name: str) -> LiveSession:
        live = self._live.get(check_name(name))
        if live is None:
            raise SessionError(
                404, "unknown-session", f"There is no session {name!r}.", "A session is made by its first call."
            )
        return live

    def fork(self, name: str, new_name: str) -> LiveSession:
        """A copy of the state and clock, with an empty journal and no faults."""
        original = self.find(name)
        self._check_room(new_name)
        if new_name in self._live:
            raise SessionError(
                409, "session-exists", f"There is a session {new_name!r} already.", "Delete it, or choose another name."
            )
        self._live[new_name] = LiveSession(new_name, original.state.fork(), Journal(self.allowance))
        return self._live[new_name]

    def drop(self, name: str) -> None:
        self.find(name).journal.close()
        if len(self._live) >= _WORTH_RELEASING:
            self._release_at = max(self._release_at, len(self._live) // 2)
        del self._live[name]
        if len(self._live) <= self._release_at:
            # At each halving, down to the last session. A dict keeps its size through deletions, so it is made anew.
            self._live, self._release_at = dict(self._live), (len(self._live) - 1) // 2
            release_memory()

    def lighten_journals(self) -> None:
        """Halves the heaviest journals, and of about equal ones the oldest, until there is room for a while."""
        while True:
            for live in sorted(self, key=lambda live: -live.journal.weight.bit_length()):
                live.journal.lighten(live.journal.weight // 2)
                if self.allowance.weight <= SERVER_BYTES * 7 // 8:
                    return

    def _check_room(self, name: str) -> None:
        check_name(name)
        if len(self._live) >= self._limit:
            raise SessionError(
                429,
                "too-many-sessions",
                f"Session {name!r} would pass the limit of {self._limit} sessions.",
                "End finished ones with DELETE /_playact/sessions/NAME, or raise it with --limit sessions=N.",
            )

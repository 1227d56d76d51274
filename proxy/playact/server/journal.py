"""A session's recent calls, without their credentials."""

from __future__ import annotations

import re
import time
from collections import deque
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from playact.engine import REASONS
from playact.model.bodies import read_body
from playact.model.credentials import is_secret_name
from playact.model.exchange import Answer, Call, Pairs
from playact.model.jsontext import Json, loads

KEPT_CALLS = 1000
KEPT_REFUSALS = 100
_KEPT_CHARACTERS = 2000
_REMOVED = "REDACTED"
_JWT = re.compile(r"eyJ[\w-]{4,}\.[\w-]{4,}\.[\w-]*")


class Entry(NamedTuple):
    """One call. `status` is 0 if a fault dropped the connection; `detail` and `hint` are a refusal's."""

    id: int
    time: float
    method: str
    path: str
    query: Pairs
    status: int
    source: str
    reason: str
    route: str
    unexplained: tuple[str, ...]
    detail: str = ""
    hint: str = ""

    def to_json(self) -> dict[str, Json]:
        return self._asdict() | {
            "time": timestamp(self.time),
            "query": urlencode(self.query, safe="[]:,"),
            "unexplained": list(self.unexplained),
        }


class Journal:
    """`calls` and `refused` count since the last reset. `refusals` keeps the session's first ones for good."""

    __slots__ = ("_last_id", "_recent", "calls", "refusals", "refused")

    def __init__(self) -> None:
        self._recent: deque[Entry] = deque(maxlen=KEPT_CALLS)
        self._last_id = self.calls = self.refused = 0
        self.refusals: list[Entry] = []

    def add(self, call: Call, answer: Answer) -> None:
        self.calls += 1
        self._last_id += 1
        path = call.path
        if len(path) > _KEPT_CHARACTERS or "eyJ" in path:
            path = _masked(path)
        query = _safe_query(call.query) if call.query else ()
        status, _, _, source, route, reason, unexplained = answer
        # Skips the keyword handling of Entry(...), which would be a third of this method's time.
        fields = self._last_id, time.time(), call.method, path, query, status, source, reason, route, unexplained
        entry = tuple.__new__(Entry, (*fields, "", ""))
        if source == "refused":
            entry = _explained(entry, call, answer)
            self.refused += 1
            if len(self.refusals) < KEPT_REFUSALS:
                self.refusals.append(entry)
        self._recent.append(entry)

    def entries(self, after: int = 0) -> list[dict[str, Json]]:
        """The recent calls whose id is above `after`, oldest first."""
        return [entry.to_json() for entry in list(self._recent) if entry.id > after]

    @property
    def last_call(self) -> str | None:
        return timestamp(self._recent[-1].time) if self._recent else None

    def clear(self) -> None:
        self._recent.clear()
        self.calls = self.refused = 0


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _masked(text: str) -> str:
    return _JWT.sub(_REMOVED, text[:_KEPT_CHARACTERS])


@lru_cache(maxsize=256)
def _safe_query(query: Pairs) -> Pairs:
    return tuple((_masked(name), _REMOVED if is_secret_name(name) else _masked(value)) for name, value in query[:100])


def _explained(entry: Entry, call: Call, answer: Answer) -> Entry:
    """Adds the refusal's words. They may quote any value of the call, so a call with a secret gets general ones."""
    problem = loads(answer.body)
    detail = problem["detail"]
    if answer.route and _has_secret(call):
        detail = ": ".join([*answer.unexplained, REASONS.get(answer.reason, answer.reason)])
    return entry._replace(detail=_masked(detail), hint=_masked(problem["hint"]))


def _has_secret(call: Call) -> bool:
    try:
        pending: list[Json] = [dict(call.query), read_body(call)]
    except ValueError:
        return True
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            if any(map(is_secret_name, value)):
                return True
            pending.extend(value.values())
        elif isinstance(value, list):
            pending.extend(value)
    return False

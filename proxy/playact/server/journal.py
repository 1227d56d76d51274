"""A session's recent calls. An entry holds on to what its call made anyway, and `transcript` renders that."""

from __future__ import annotations

import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from urllib.parse import urlencode

from playact.engine import REASONS
from playact.engine.reports import Write
from playact.model.bodies import read_body
from playact.model.credentials import is_secret_name
from playact.model.exchange import Answer, Call, Pairs
from playact.model.jsontext import Json, loads

KEPT_CALLS = 1000
# Of those, so many may be refusals that are older than the rest.
KEPT_OLD_REFUSALS = 500
KEPT_REFUSALS = 100
BODY_BYTES = 2**20
SESSION_BYTES = 16 * 2**20
SERVER_BYTES = 256 * 2**20
REMOVED = "REDACTED"
_KEPT_CHARACTERS = 2000
_JWT = re.compile(r"eyJ[\w-]{4,}\.[\w-]{4,}\.[\w-]*")
_KEY_SEGMENT = re.compile(r"(?<=/)(?!v\d+(?:/|$))[^/\d]*\d[^/]*")
# About what Python needs around an exchange, one of its headers, and one version of an entity.
_EXCHANGE_BYTES, _HEADER_BYTES, _WRITE_BYTES = 600, 130, 500

Kind = tuple[str, str, str, tuple[str, ...]]


@dataclass(slots=True, eq=False)
class Entry:
    """One call. `status` is 0 if a fault dropped the connection; `detail` and `hint` are a refusal's.

    `call` and `answer` still hold their credentials. They and `writes` take `weight` bytes, and go when room is short.
    `version` is that of the session's state after the call.
    """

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
    call: Call | None
    answer: Answer | None
    writes: tuple[Write, ...]
    version: int
    weight: int
    detail: str = ""
    hint: str = ""

    @property
    def kind(self) -> Kind:
        """What refusals share when one recording or one flag would settle them all."""
        if not self.route and self.reason != "unknown-route":
            return "", "", self.reason, ()
        return self.method, self.route or _KEY_SEGMENT.sub("{}", self.path), self.reason, self.unexplained

    def to_json(self) -> dict[str, Json]:
        return {
            "id": self.id,
            "time": timestamp(self.time),
            "method": self.method,
            "path": self.path,
            "query": urlencode(self.query, safe="[]:,"),
            "status": self.status,
            "source": self.source,
            "reason": self.reason,
            "route": self.route,
            "unexplained": list(self.unexplained),
            "detail": self.detail,
            "hint": self.hint,
        }


class Allowance:
    """The bytes that a server's journals hold together."""

    __slots__ = ("weight",)

    def __init__(self) -> None:
        self.weight = 0


class Journal:
    """`calls` and `refused` count since the last reset. `refusals` keeps the session's first ones for good."""

    __slots__ = (
        "_allowance", "_last_id", "_last_lost_write", "_old", "_recent", "_room", "calls", "refusals", "refused",
        "weight",
    )  # fmt: skip

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._recent: list[Entry] = []
        self._old: dict[Kind, list[Entry]] = {}
        self._room = KEPT_CALLS
        self._last_id = self._last_lost_write = self.calls = self.refused = self.weight = 0
        self.refusals: list[Entry] = []

    def add(self, call: Call, answer: Answer, writes: tuple[Write, ...] = (), version: int = 0) -> Entry:
        self.calls += 1
        self._last_id += 1
        method, path, query, headers, sent = call
        status, _, body, source, route, reason, unexplained = answer
        # A whole body counts even where only its start is kept, because the written entities may hold all of it.
        weight = _EXCHANGE_BYTES + len(path) + len(sent) + len(body) + _WRITE_BYTES * len(writes)
        # A connection that sends the same headers again gets the same mapping, which is paid for once.
        if not (self._recent and (last := self._recent[-1].call) and last.headers is headers):
            weight += len("".join(headers)) + len("".join(headers.values())) + _HEADER_BYTES * len(headers)
        if source == "recording":
            weight -= len(body) - min(len(body), BODY_BYTES)
        if len(path) > _KEPT_CHARACTERS or "eyJ" in path:
            path = masked(path)
        if query:
            query, length = _safe_query(query)
            weight += length
        entry = Entry(
            self._last_id, time.time(), method, path, query, status, source, reason, route, unexplained,
            call, answer, writes, version, weight,
        )  # fmt: skip
        if weight > BODY_BYTES:
            # One byte more than is shown, which tells that there was more.
            entry.call = call._replace(body=sent[: BODY_BYTES + 1])
            entry.answer = answer._replace(body=body[: BODY_BYTES + 1])
        self._recent.append(entry)
        self.weight += weight
        self._allowance.weight += weight
        while len(self._recent) > self._room:
            oldest = self._recent.pop(0)
            if oldest.source == "refused":
                self._keep_longer(oldest)
            else:
                self._let_go(oldest)
        if self.weight > SESSION_BYTES:
            self.lighten(max(SESSION_BYTES * 3 // 4, weight), spare=entry)
        return entry

    def explain_refusal(self, entry: Entry, call: Call, answer: Answer) -> None:
        """A refusal's words may quote any value of the call, so a call with a secret gets general ones."""
        problem = loads(answer.body)
        detail = problem["detail"]
        if answer.route and _has_secret(call):
            detail = ": ".join([*answer.unexplained, REASONS.get(answer.reason, answer.reason)])
        entry.detail, entry.hint = masked(detail), masked(problem["hint"])
        self.refused += 1
        if len(self.refusals) < KEPT_REFUSALS:
            self.refusals.append(entry)

    def entries(self, after: int = 0) -> list[dict[str, Json]]:
        """The calls whose id is above `after`, oldest first."""
        return [entry.to_json() for entry in self._kept() if entry.id > after]

    def find(self, number: int) -> Entry | None:
        return next((entry for entry in self._kept() if entry.id == number), None)

    def writes_since(self, number: int) -> list[Write] | None:
        """What the calls after this one wrote, or None if some of that is no longer kept."""
        if self._last_lost_write > number:
            return None
        return [write for entry in self._recent if entry.id > number for write in entry.writes]

    @property
    def last_call(self) -> str | None:
        return timestamp(self._recent[-1].time) if self._recent else None

    def lighten(self, weight: int, spare: Entry | None = None) -> None:
        """Lets go of bodies and writes until `weight` is left: the oldest first, and those of refusals last."""
        for entry in sorted(self._kept(), key=lambda entry: entry.source == "refused"):
            if self.weight <= weight:
                return
            if entry is not spare:
                self._let_go(entry)

    def clear(self) -> None:
        self.lighten(0)
        self._recent, self._old, self._room = [], {}, KEPT_CALLS
        self.calls = self.refused = 0

    def close(self) -> None:
        """A delayed call may still be added after its session has gone, and must not count against the server."""
        self.clear()
        self._allowance = Allowance()

    def _kept(self) -> list[Entry]:
        old = [entry for alike in self._old.values() for entry in alike]
        return sorted(old, key=lambda entry: entry.id) + self._recent

    def _let_go(self, entry: Entry) -> None:
        self.weight -= entry.weight
        self._allowance.weight -= entry.weight
        if entry.writes:
            self._last_lost_write = entry.id
        entry.call = entry.answer = None
        entry.writes, entry.weight = (), 0

    def _keep_longer(self, refusal: Entry) -> None:
        """A refusal that a page repeats every second must not push out one that happened once."""
        self._old.setdefault(refusal.kind, []).append(refusal)
        if self._room > KEPT_CALLS - KEPT_OLD_REFUSALS:
            self._room -= 1
            return
        commonest = max(self._old.values(), key=len)
        self._let_go(oldest := commonest.pop(0))
        if not commonest:
            del self._old[oldest.kind]


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def without_jwts(text: str) -> str:
    return _JWT.sub(REMOVED, text)


def masked(text: str) -> str:
    return without_jwts(text[:_KEPT_CHARACTERS])


@lru_cache(maxsize=256)
def _safe_query(query: Pairs) -> tuple[Pairs, int]:
    """The query without its secrets, and the bytes that it takes with them."""
    safe = tuple((masked(name), REMOVED if is_secret_name(name) else masked(value)) for name, value in query[:100])
    return safe, sum(len(name) + len(value) + _HEADER_BYTES for name, value in query)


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

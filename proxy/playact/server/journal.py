"""A session's recent calls. An entry holds on to what its call made anyway, and `transcript` renders that."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain
from types import MappingProxyType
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
_KEPT_CHARACTERS, _KEPT_PARAMETERS = 2000, 100
_NO_HEADERS: Mapping[str, str] = MappingProxyType({})
_JWT = re.compile(r"eyJ[\w-]{4,}\.[\w-]{4,}\.[\w-]*")
_KEY_SEGMENT = re.compile(r"(?<=/)(?!v\d+(?:/|$))[^/\d]*\d[^/]*")
# About what Python needs around an exchange, one of its headers, and one version of an entity.
_EXCHANGE_BYTES, _HEADER_BYTES, _WRITE_BYTES = 600, 130, 500

Kind = tuple[str, str, str, tuple[str, ...]]


@dataclass(slots=True, eq=False)
class Entry:
    """One call. `status` is 0 if a fault dropped the connection; `detail` and `hint` are a refusal's.

    `call` and `answer` still hold their credentials, which `path` and `query` do not. Their headers and bodies and the
    `writes` take `weight` bytes, and go when room is short. `version` is that of the session's state after the call.
    """

    id: int
    time: float
    call: Call
    answer: Answer
    writes: tuple[Write, ...]
    version: int
    weight: int
    detail: str = ""
    hint: str = ""

    @property
    def is_whole(self) -> bool:
        return self.weight > 0

    @property
    def method(self) -> str:
        return self.call.method

    @property
    def path(self) -> str:
        return masked(self.call.path)

    @property
    def query(self) -> Pairs:
        pairs = self.call.query[:_KEPT_PARAMETERS]
        return tuple((masked(name), REMOVED if is_secret_name(name) else masked(value)) for name, value in pairs)

    @property
    def status(self) -> int:
        return self.answer.status

    @property
    def source(self) -> str:
        return self.answer.source

    @property
    def reason(self) -> str:
        return self.answer.reason

    @property
    def route(self) -> str:
        return self.answer.route

    @property
    def unexplained(self) -> tuple[str, ...]:
        return self.answer.unexplained

    def lighten(self) -> None:
        self.call = Call(self.method, self.path, self.query, _NO_HEADERS)
        self.answer = self.answer._replace(headers=(), body=b"")
        self.writes, self.weight = (), 0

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
        "_allowance", "_cleared_at", "_headers", "_last_id", "_last_lost_write", "_old", "_other_headers", "_recent",
        "_room", "refusals", "refused", "weight",
    )  # fmt: skip

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._recent: list[Entry] = []
        self._old: dict[Kind, list[Entry]] = {}
        self._room = KEPT_CALLS
        self._headers = self._other_headers = _NO_HEADERS
        self._last_id = self._cleared_at = self._last_lost_write = self.refused = self.weight = 0
        self.refusals: list[Entry] = []

    @property
    def calls(self) -> int:
        return self._last_id - self._cleared_at

    def add(self, call: Call, answer: Answer, writes: tuple[Write, ...] = (), version: int = 0) -> Entry:
        _, path, query, headers, sent = call
        # A whole body counts even where only its start is kept, because the written entities may hold all of it.
        weight = _EXCHANGE_BYTES + len(path) + len(sent) + len(answer.body) + _WRITE_BYTES * len(writes)
        # Calls that send the same headers get the same mapping, paid for once: one for reads and one for writes.
        if headers is not self._headers and headers is not self._other_headers:
            self._headers, self._other_headers = headers, self._headers
            weight += len("".join(headers)) + len("".join(headers.values())) + _HEADER_BYTES * len(headers)
        if query:
            weight += sum(map(len, chain(*query))) + _HEADER_BYTES * len(query)
        if weight > BODY_BYTES:
            if answer.source == "recording":
                weight -= max(len(answer.body) - BODY_BYTES, 0)
            # One byte more than is shown, which tells that there was more.
            call = call._replace(body=sent[: BODY_BYTES + 1])
            answer = answer._replace(body=answer.body[: BODY_BYTES + 1])
        self._last_id = number = self._last_id + 1
        recent, entry = self._recent, Entry(number, time.time(), call, answer, writes, version, weight)
        recent.append(entry)
        while len(recent) > self._room:
            if (oldest := recent.pop(0)).answer.source == "refused":
                self._keep_longer(oldest)
                continue
            weight -= oldest.weight
            if oldest.writes:
                self._last_lost_write = oldest.id
        self._allowance.weight += weight
        self.weight += weight
        if self.weight > SESSION_BYTES:
            self.lighten(max(SESSION_BYTES * 3 // 4, entry.weight), spare=entry)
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
        self._headers = self._other_headers = _NO_HEADERS
        for entry in sorted(self._kept(), key=lambda entry: entry.source == "refused"):
            if self.weight <= weight:
                return
            if entry.is_whole and entry is not spare:
                self._let_go(entry)

    def clear(self) -> None:
        for refusal in self.refusals:
            refusal.lighten()
        self._allowance.weight -= self.weight
        self._recent, self._old, self._room = [], {}, KEPT_CALLS
        self._headers = self._other_headers = _NO_HEADERS
        self._cleared_at, self.refused, self.weight = self._last_id, 0, 0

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
        entry.lighten()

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

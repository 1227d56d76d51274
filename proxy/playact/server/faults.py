"""Failures that a test asks for: a status, a delay, or a dropped connection."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from playact.model.exchange import Answer, Call
from playact.model.jsontext import Json, dumps
from playact.model.ruleset import Route, RuleSet
from playact.server.problems import ProblemError, quoted

_MEMBERS = ("route", "status", "delay_ms", "drop", "times")
_LONGEST_DELAY_MS = 3_600_000
_LONGEST_ROUTE = 2000


class Dropped(ConnectionError):
    """A `drop` fault met the call. The transport closes the connection without an answer."""


@dataclass(slots=True)
class Fault:
    """`route` is `METHOD /path` or `/path`, where `{name}` stands for one segment and a final `*` for any rest.

    `times` counts down; None means every call.
    """

    route: str = "*"
    status: int | None = None
    delay_ms: float = 0
    drop: bool = False
    times: int | None = None
    _method: str = field(init=False)
    _path: str = field(init=False)

    def __post_init__(self) -> None:
        method, _, self._path = self.route.strip().rpartition(" ")
        self._method = method.strip().upper().replace("*", "")

    def meets(self, method: str, path: str) -> bool:
        return self._method in ("", method) and _fits(self._path, path)

    def concerns(self, route: Route) -> bool:
        return self.meets(route.method, route.path) or (
            self._method in ("", route.method) and _fits(route.path, self._path)
        )

    def answer(self) -> Answer | None:
        """What the call gets in place of the engine's answer, if anything."""
        if self.drop:
            return Answer(0, source="fault", reason="drop")
        if self.status is None:
            return None
        body = {"status": self.status, "reason": "fault", "detail": f"A fault was set on {self.route}."}
        return Answer(self.status, (("content-type", "application/problem+json"),), dumps(body), "fault", "", "fault")

    def to_json(self) -> dict[str, Json]:
        return {name: getattr(self, name) for name in _MEMBERS}


def take_fault(faults: list[Fault], call: Call) -> Fault | None:
    """The first fault that meets the call. One that is used up leaves the list."""
    for index, fault in enumerate(faults):
        if fault.meets(call.method, call.path):
            if fault.times is not None:
                fault.times -= 1
                if not fault.times:
                    del faults[index]
            return fault
    return None


def read_faults(value: Json, rules: RuleSet) -> list[Fault]:
    """Raises ProblemError for a fault that is malformed, does nothing, or could never meet a call."""
    if not isinstance(value, list):
        raise _mistake("The faults must be an array.")
    return [_read_fault(item, f"Fault {index}", rules) for index, item in enumerate(value)]


def _read_fault(item: Json, place: str, rules: RuleSet) -> Fault:
    if not isinstance(item, dict):
        raise _mistake(f"{place} must be an object.")
    given = {name: value for name, value in item.items() if value is not None}
    for name, value in given.items():
        if name not in _MEMBERS:
            raise _mistake(f"{place} has the unknown member {quoted(name)}.")
        if expected := _expected(name, value):
            raise _mistake(f"{place}: {name} must be {expected}, not {quoted(value)}.")
    fault = Fault(**given)
    if fault.status is None and not fault.drop and "delay_ms" not in given:
        raise _mistake(f"{place} does nothing: give it a status, delay_ms or drop.")
    if not fault.route.endswith("*") and not any(fault.concerns(route) for route in rules.routes):
        raise ProblemError(
            400,
            "bad-request",
            f"{place}: {quoted(fault.route)} is none of the application's routes.",
            "GET /_playact/routes lists them. A route that ends in * may name any path.",
        )
    return fault


def _expected(name: str, value: Json) -> str:
    """What the member should have been, or nothing if it is fine."""
    if name == "route":
        return "" if isinstance(value, str) and len(value) <= _LONGEST_ROUTE else "a string such as 'GET /things/{id}'"
    if name == "status":
        return "" if type(value) is int and 200 <= value <= 599 else "an integer from 200 to 599"
    if name == "delay_ms":
        fine = type(value) in (int, float) and 0 <= value <= _LONGEST_DELAY_MS
        return "" if fine else f"a number from 0 to {_LONGEST_DELAY_MS}"
    if name == "drop":
        return "" if isinstance(value, bool) else "true or false"
    return "" if type(value) is int and value > 0 else "an integer above 0"


def _mistake(detail: str) -> ProblemError:
    return ProblemError(
        400, "bad-request", detail, 'For example: [{"route": "GET /things/{id}", "status": 503, "times": 1}]'
    )


def _fits(pattern: str, path: str) -> bool:
    literals = re.split(r"(?:\{[^{}/]*\})+", pattern.removesuffix("*"))
    rest = ".*" if pattern.endswith("*") else ""
    return re.fullmatch("[^/]+".join(map(re.escape, literals)) + rest, path) is not None

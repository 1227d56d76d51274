"""Matches clocks: a recorded and a served one agree when both tell the time of the same call, in the same spelling."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right, insort
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from playact.compare.history import History
from playact.model.exchange import Answer, Exchange
from playact.model.jsontext import Json

ISO_CLOCK = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d(?::?\d\d)?)?)?")
_TIME_OF_DAY = re.compile(r"(?:(.).{5}(:..)?(?:\.(\d+))?(.*))?")
_MAIL_CLOCK = re.compile(r"\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d (?:GMT|[+-]\d{4})")
_SLACK = 1.0
_HOUR, _DAY = 3600, 86400
_ZONES = sorted((half * _HOUR / 2 for half in range(-24, 29)), key=abs)


class Clock(NamedTuple):
    """`grain` is the step in which it counts. Without `zoned` it may be local time."""

    instant: float
    spelling: tuple[object, ...]
    digits: int = 0
    grain: float = 1
    zoned: bool = True


def read_clock(value: Json) -> Clock | None:
    if type(value) in (int, float) or (isinstance(value, str) and re.fullmatch(r"[0-9]{10}|[0-9]{13}", value)):
        number = int(value) if isinstance(value, str) else value
        unit = next((unit for unit in (1, 10**3, 10**6, 10**9) if 10**9 * unit < number < 4 * 10**9 * unit), 0)
        return Clock(number / unit, (isinstance(value, str), unit)) if unit else None
    if not isinstance(value, str):
        return None
    with suppress(ValueError, OverflowError):
        if _MAIL_CLOCK.fullmatch(value):
            return Clock(parsedate_to_datetime(value).timestamp(), ("mail",))
        if ISO_CLOCK.fullmatch(value) and (match := _TIME_OF_DAY.fullmatch(value[10:])):
            separator, seconds, fraction, zone = match.groups("")
            moment = datetime.fromisoformat(value)
            instant = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
            grain = 1 if seconds else 60 if separator else _DAY
            return Clock(instant, (separator, grain, len(zone)), len(fraction), grain, bool(zone))
    return None


def _spelled_alike(one: Clock, other: Clock) -> bool:
    """Some servers drop trailing zeros, so precision is told in milliseconds, microseconds and nanoseconds."""
    fewer, more = sorted((one.digits, other.digits))
    return one.spelling == other.spelling and ((fewer + 2) // 3 == (more + 2) // 3 or (fewer > 3 and more > 6))


class _Span(NamedTuple):
    start: float
    end: float

    def covers(self, clock: Clock, shift: float = 0) -> bool:
        return self.start - _SLACK - clock.grain < clock.instant - shift < self.end + _SLACK


def _spans(start: float, end: float, answer: Answer) -> list[_Span]:
    """When a call took place by the caller's clock, and by the server's where the two disagree."""
    told = read_clock(answer.header("date"))
    if told and not _Span(start, end).covers(told):
        return [_Span(start, end), _Span(told.instant - (end - start), told.instant + 1)]
    return [_Span(start, end)]


class Stamps:
    """With `in_step`, the served side's clock follows the recording's. Otherwise it may be frozen at any time."""

    def __init__(self, history: History, in_step: bool) -> None:
        self.served: dict[Json, Json] = {}
        self._history, self._in_step = history, in_step
        self._calls: list[tuple[_Span, list[_Span]]] = []
        self._longest = 0.0
        self._now: tuple[list[_Span], list[_Span]] = ([], [])
        self._agreed: set[tuple[Json, Json]] = set()
        self._fine: dict[tuple[str, Json], Json] = {}

    def note_call(self, exchange: Exchange, started: float, ended: float, served: Answer) -> None:
        recorded = _spans(exchange.started, exchange.started + exchange.duration, exchange.answer)
        self._now = recorded, _spans(started, ended, served)
        self._longest = max(self._longest, exchange.duration + 1)
        for span in recorded:
            insort(self._calls, (span, self._now[1]))

    def agree(self, recorded: Json, served: Json, member: str) -> bool:
        one, other = read_clock(recorded), read_clock(served)
        if not (one and other and _spelled_alike(one, other)):
            return False
        # A clock finer than a second names one write, so the served one may not move while it stands still.
        if one.instant % 1 and self._fine.get((member, recorded), served) != served:
            return False
        if (recorded, served) not in self._agreed:
            if not (self._same_call(one, other, served) or self._same_lead(one, other)):
                return False
            self._agreed.add((recorded, served))
        self._fine[member, recorded] = self.served[recorded] = served
        return True

    def _same_call(self, one: Clock, other: Clock, served: Json) -> bool:
        anytime = not self._in_step and self._history.written and not self._history.holds(str(served))
        # A date in local time is covered by the widest zones, and a time of day by one of them.
        shifts = [0.0] if one.zoned else _ZONES if one.grain < _DAY else [0.0, _ZONES[-1], min(_ZONES)]
        for shift in shifts:
            instant = one.instant - shift
            first = bisect_left(self._calls, instant - self._longest - _SLACK, key=lambda call: call[0].start)
            last = bisect_right(self._calls, instant + one.grain + _SLACK, key=lambda call: call[0].start)
            for span, then in self._calls[first:last]:
                if span.covers(one, shift) and (anytime or any(s.covers(other, z) for s in then for z in {shift, 0})):
                    return True
        return False

    def _same_lead(self, one: Clock, other: Clock) -> bool:
        """An expiry lies equally far ahead of its call on both sides."""
        return any(
            abs((one.instant - then.end) - (other.instant - now.end)) < 2 * _SLACK + one.grain + then.end - then.start
            for then in self._now[0]
            for now in self._now[1]
            if one.instant > then.end and one.grain < _DAY
        )

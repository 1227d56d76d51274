"""Clocks and the ways in which applications spell them.

A spelling is `YYYY-MM-DD`, `YYYY-MM-DDThh:mm:ss.fffZ` with any separator, fraction and zone, `http`, `digits`, or
`epoch-` with `s`, `s.0`, `ms`, `us` or `float`. The fraction `.f*` has no zeros at its end, and may so be left out.
"""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from playact.model.jsontext import Json

_ZONE = r"( ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?))?"
_ISO = re.compile(rf"(\d{{4}})-(\d\d)-(\d\d)(?:([T ])(\d\d):(\d\d):(\d\d)(?:\.(\d{{1,9}}))?{_ZONE})?", re.ASCII)
_SPELLING = re.compile(rf"YYYY-MM-DD(?:([T ])hh:mm:ss(?:\.(f{{1,9}}|f\*))?{_ZONE})?")
_HTTP = re.compile(r"[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT")
_HTTP_FORMAT = "%a, %d %b %Y %H:%M:%S GMT"
_EPOCH_UNITS = {"epoch-s": 10**9, "epoch-ms": 10**6, "epoch-us": 10**3}
SECOND = 10**9


class Clock(NamedTuple):
    """An instant and its precision, both in nanoseconds."""

    instant: int
    spelling: str
    precision: int


def read_clock(value: Json) -> Clock | None:
    if type(value) is str:
        return _read_text(value) if 10 <= len(value) <= 36 else None
    if type(value) is float and 1e9 < value < 4e9:
        if value.is_integer():
            return Clock(int(value) * SECOND, "epoch-s.0", SECOND)
        return Clock(int(value * SECOND), "epoch-float", 1000)
    if type(value) is int:
        for spelling, unit in _EPOCH_UNITS.items():
            if 10**18 < value * unit < 4 * 10**18:
                return Clock(value * unit, spelling, unit)
    return None


@lru_cache(maxsize=65536)
def _read_text(text: str) -> Clock | None:
    try:
        if _HTTP.fullmatch(text):
            moment = datetime.strptime(text, _HTTP_FORMAT).replace(tzinfo=UTC)
            return Clock(int(moment.timestamp()) * SECOND, "http", SECOND)
        if not (match := _ISO.fullmatch(text)):
            return None
        year, month, day, separator, hour, minute, second, fraction, zone = match.groups("")
        moment = datetime(int(year), int(month), int(day), int(hour or 0), int(minute or 0), int(second or 0), 0, UTC)
    except ValueError:
        return None
    instant = (int(moment.timestamp()) - _offset(zone)) * SECOND + int(fraction.ljust(9, "0"))
    if not separator:
        return Clock(instant, "YYYY-MM-DD", 86400 * SECOND)
    digits = "." + "f" * len(fraction) if fraction else ""
    return Clock(instant, f"YYYY-MM-DD{separator}hh:mm:ss{digits}{zone}", 10 ** (9 - len(fraction)))


def _offset(zone: str) -> int:
    digits = re.sub(r"\D", "", zone).ljust(4, "0")
    return (int(digits[:2]) * 3600 + int(digits[2:]) * 60) * (-1 if "-" in zone else 1)


@lru_cache(maxsize=256)
def speller(spelling: str) -> Callable[[int], Json]:
    """The function that spells an instant. Raises ValueError for an unknown spelling."""
    if spelling in _EPOCH_UNITS:
        unit = _EPOCH_UNITS[spelling]
        return lambda instant: instant // unit
    if spelling == "epoch-float":
        return lambda instant: instant // 1000 / 1e6
    if spelling == "epoch-s.0":
        return lambda instant: float(instant // SECOND)
    if spelling == "digits":
        return lambda instant: time.strftime("%Y%m%d%H%M%S", time.gmtime(instant // SECOND))
    if spelling == "http":
        return lambda instant: time.strftime(_HTTP_FORMAT, time.gmtime(instant // SECOND))
    if not (match := _SPELLING.fullmatch(spelling)):
        raise ValueError(f"{spelling!r} is no spelling of a clock, such as 'YYYY-MM-DDThh:mm:ssZ' or 'epoch-ms'")
    separator, fraction, zone = match.groups("")
    if fraction == "f*":
        in_full = speller(spelling.replace("f*", "f" * 9))
        return lambda instant: in_full(instant).removesuffix(zone).rstrip("0").removesuffix(".") + zone
    offset, digits = _offset(zone), len(fraction)
    latest = (0, SECOND, _whole_seconds(offset, separator))  # most instants are in the same second as the one before

    def spell(instant: int) -> str:
        nonlocal latest
        start, end, whole = latest
        if not start <= instant < end:
            start, whole = instant - instant % SECOND, _whole_seconds(instant // SECOND + offset, separator)
            latest = start, start + SECOND, whole
        return f"{whole}.{str(SECOND + instant - start)[1 : digits + 1]}{zone}" if digits else whole + zone

    return spell


def spellings_like(spelling: str) -> list[str]:
    """A clock's own spelling, and the one whose fraction is only as long as it must be, as Go writes them."""
    trimmed = re.sub(r"(?<=hh:mm:ss)(\.f+)?", ".f*", spelling)
    return list(dict.fromkeys((spelling, trimmed)))


@lru_cache(maxsize=64)
def _whole_seconds(seconds: int, separator: str) -> str:
    at = time.gmtime(seconds)
    day = f"{at.tm_year:04}-{at.tm_mon:02}-{at.tm_mday:02}"
    return f"{day}{separator}{at.tm_hour:02}:{at.tm_min:02}:{at.tm_sec:02}" if separator else day


def same_instant(one: Json, other: Json) -> bool:
    """Whether two clocks agree at the coarser one's precision."""
    a, b = read_clock(one), read_clock(other)
    return a is not None and b is not None and abs(a.instant - b.instant) < max(a.precision, b.precision)

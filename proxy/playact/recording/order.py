"""The order in which the application took a recording's calls.

Calls are ordered by their start. A read that was under way together with a write may have been answered on either
side of it, so there the answer decides.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from playact.model.bodies import is_json, read_body
from playact.model.exchange import Exchange
from playact.model.jsontext import Json, loads

_READS = ("GET", "HEAD", "OPTIONS")
_NEARBY = 16
_TELLING_LENGTH = 6


def in_order(exchanges: Sequence[Exchange]) -> list[Exchange]:
    """Without a time on every exchange, the file's own order stands."""
    if not all(exchange.started for exchange in exchanges):
        return list(exchanges)
    return _Timeline(sorted(exchanges, key=lambda exchange: exchange.started)).settled()


class _Timeline:
    """A read's slot is the number of writes before it."""

    def __init__(self, exchanges: list[Exchange]) -> None:
        self._exchanges = exchanges
        self._writes = [at for at, exchange in enumerate(exchanges) if exchange.call.method not in _READS]
        self._repeats: dict[object, list[int]] = {}
        for at, exchange in enumerate(exchanges):
            self._repeats.setdefault(exchange.call[:3], []).append(at)

    def settled(self) -> list[Exchange]:
        places = []
        for at, exchange in enumerate(self._exchanges):
            slot = bisect_left(self._writes, at)
            is_read = exchange.call.method in _READS
            places.append((self._slot(at, slot) if is_read else slot, not is_read, at))
        return [self._exchanges[at] for _, _, at in sorted(places)]

    def _slot(self, at: int, slot: int) -> int:
        read = self._exchanges[at]
        if not is_json(read.answer.header("content-type")):
            return slot
        for later in reversed(range(slot, min(slot + _NEARBY, len(self._writes)))):
            if _overlap(read, write := self._write(later)) and self._shows(read, write):
                return later + 1
        if slot < len(self._writes) and _overlap(read, self._write(slot)) and self._differs(at, slot, -1):
            return slot + 1 if self._differs(at, slot + 1, 1) is not True else slot
        if slot and _overlap(write := self._write(slot - 1), read) and not self._shows(read, write):
            unchanged = self._differs(at, slot - 1, -1) is False
            if unchanged or self._differs(at, slot, 1):
                return slot - 1
        return slot

    def _write(self, number: int) -> Exchange:
        return self._exchanges[self._writes[number]]

    def _differs(self, at: int, slot: int, direction: int) -> bool | None:
        """Whether the previous or next answer to the same call differs. None unless there is one in `slot`."""
        repeats = self._repeats[self._exchanges[at].call[:3]]
        neighbour = bisect_left(repeats, at) + direction
        if not 0 <= neighbour < len(repeats) or bisect_left(self._writes, repeats[neighbour]) != slot:
            return None
        return self._exchanges[repeats[neighbour]].answer.body != self._exchanges[at].answer.body

    def _shows(self, read: Exchange, write: Exchange) -> bool:
        """Whether the read holds all the text that this write was the first to bring."""
        try:
            sent = _strings(read_body(write.call))
        except ValueError:
            return False
        new = {text for text in sent if self._first_shown.get(text, 0) > write.started}
        return sum(map(len, new)) >= _TELLING_LENGTH and new <= _shown(read)

    @cached_property
    def _first_shown(self) -> dict[str, float]:
        times: dict[str, float] = {}
        for exchange in sorted(self._exchanges, key=_ended, reverse=True):
            times.update(dict.fromkeys(_shown(exchange), _ended(exchange)))
        return times


def _ended(exchange: Exchange) -> float:
    return exchange.started + exchange.duration


def _overlap(first: Exchange, second: Exchange) -> bool:
    """Equal starts say only that the recorder's clock is coarse, and starts are rounded to the millisecond."""
    return first.started < second.started < _ended(first) - 0.001


def _shown(exchange: Exchange) -> set[str]:
    try:
        return _strings(loads(exchange.answer.body)) if is_json(exchange.answer.header("content-type")) else set()
    except ValueError:
        return set()


def _strings(value: Json) -> set[str]:
    found, pending = set(), [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            found.add(item)
        elif isinstance(item, dict | list):
            pending.extend(item.values() if isinstance(item, dict) else item)
    return found

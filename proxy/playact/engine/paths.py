"""The recorded path: a session that has made a recording's writes, in order, is in a state that the recording shows.

    recorded   POST /repos {"name": "repo-4ea1d64a"}  ->  {"id": 1, "token": "Zq81xT0p"}
               GET /repos/repo-4ea1d64a/readme        ->  "# repo-4ea1d64a"
    served     POST /repos {"name": "repo-81ce6f3e"}  ->  {"id": 1, "token": "hV27c9Ka"}      by the rules
               GET /repos/repo-81ce6f3e/readme        ->  "# repo-81ce6f3e"                   as recorded

The session's `Place` holds the swaps, here of the name and of the token, through which it sees the recording.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple
from urllib.parse import unquote

from playact.engine.replay import asked
from playact.model.clocks import SECOND, read_clock
from playact.model.exchange import Answer, Call, Exchange
from playact.model.jsontext import Json
from playact.model.ruleset import Leg, RecordedPath
from playact.model.shapes import UUID, equal
from playact.model.tokens import GRAINS, swapped

Swaps = dict[str, str]
_NOTHING: Mapping[Json, Json] = MappingProxyType({})
# A clock this near to the recording was read from a clock or from an answer. One further off was typed.
_MARGIN_SECONDS = 60
# Anything shorter that differs between two runs is a count or a word, and would be swapped in other places too.
_SHORTEST_SWAP = 5


class Course:
    """A recorded path, ready to be followed."""

    def __init__(self, path: RecordedPath) -> None:
        self.legs, self.ignored, self._span = path.legs, path.ignored, path.span
        self._chosen = frozenset(path.chosen)

    def matches(self, recorded: Call, call: Call, swaps: Mapping[str, str]) -> Swaps | None:
        """The swaps under which a call asks what a recorded one did, with those for the names that it brings in."""
        if recorded.method != call.method or recorded.path.count("/") != call.path.count("/"):
            return None
        found: Swaps = {}
        if not self._alike(unquote(recorded.path), unquote(call.path), swaps, found):
            return None
        return found if self._alike(asked(recorded, self.ignored), asked(call, self.ignored), swaps, found) else None

    def _alike(self, recorded: Json, sent: Json, swaps: Mapping[str, str], found: Swaps) -> bool:
        if type(recorded) is dict and type(sent) is dict:
            names = {swapped(name, swaps): name for name in recorded}
            return names.keys() == sent.keys() and all(
                self._alike(recorded[names[name]], value, swaps, found) for name, value in sent.items()
            )
        if type(recorded) is list and type(sent) is list:
            return len(recorded) == len(sent) and all(self._alike(a, b, swaps, found) for a, b in zip(recorded, sent))
        if self._is_of_the_moment(recorded) and read_clock(sent):
            return True
        if type(recorded) is not str or type(sent) is not str:
            return equal(recorded, sent)
        expected = swapped(swapped(recorded, swaps), found)
        return expected == sent or self._renames(expected, sent, swaps, found)

    def _is_of_the_moment(self, value: Json) -> bool:
        clock, (first, last) = read_clock(value), self._span
        if clock is None or clock.precision > SECOND:
            return False
        return first - _MARGIN_SECONDS <= clock.instant / SECOND <= last + _MARGIN_SECONDS

    def _renames(self, expected: str, sent: str, swaps: Mapping[str, str], found: Swaps) -> bool:
        """Whether two texts differ only where the recorded client drew a name, and this one drew another like it."""
        ones, others = GRAINS[1].split(expected), GRAINS[1].split(sent)
        if not self._chosen or ones[::2] != others[::2]:
            return False
        for one, other in zip(ones[1::2], others[1::2]):
            if found.get(one, one) == other:
                continue
            is_free = one in self._chosen and one not in swaps and one not in found
            is_taken = other in swaps.values() or other in found.values() or other in self._chosen
            if not is_free or is_taken or not _drawn_alike(one, other):
                return False
            found[one] = other
        return True


def _drawn_alike(one: str, other: str) -> bool:
    if one.isdecimal() and other.isdecimal():
        return True
    return len(one) == len(other) and bool(UUID.fullmatch(one)) == bool(UUID.fullmatch(other))


class Place(NamedTuple):
    """How far a session has come along a path. `repeats` counts the answers given to reads that have several."""

    course: Course
    at: int = 0
    swaps: Mapping[str, str] = _NOTHING
    repeats: Mapping[int, int] = _NOTHING

    @property
    def leg(self) -> Leg:
        return self.course.legs[self.at]


def onward(places: Sequence[Place], call: Call) -> tuple[Place, ...]:
    """Where a call leads on each path whose next write it is."""
    reached = []
    for course, at, swaps, _ in places:
        write = course.legs[at + 1].write if at + 1 < len(course.legs) else None
        if write and (found := course.matches(write.call, call, swaps)) is not None:
            reached.append(Place(course, at + 1, {**swaps, **found}))
    return tuple(reached)


def read(places: Sequence[Place], call: Call) -> tuple[Answer, tuple[Place, ...]] | None:
    """The recorded answer to a read, and the places after it. Equal reads get their answers in turn, then the last."""
    for number, place in enumerate(places):
        matched = [
            (at, exchange, found)
            for at, exchange in enumerate(place.leg.reads)
            if (found := place.course.matches(exchange.call, call, place.swaps)) is not None
        ]
        if not matched:
            continue
        first = matched[0][0]
        given = place.repeats.get(first, 0)
        _, exchange, found = matched[min(given, len(matched) - 1)]
        if given + 1 < len(matched):
            place = place._replace(repeats={**place.repeats, first: given + 1})
        answer = answer_of(exchange, {**place.swaps, **found})
        return answer, (*places[:number], place, *places[number + 1 :])
    return None


def answer_of(exchange: Exchange, swaps: Mapping[str, str]) -> Answer:
    answer = exchange.answer._replace(source="recording")
    if not swaps:
        return answer
    headers = tuple((name, swapped(value, swaps)) for name, value in answer.headers)
    # Every swap is of ASCII, so any encoding that keeps those bytes will do.
    return answer._replace(headers=headers, body=swapped(answer.body.decode("latin-1"), swaps).encode("latin-1"))


def differing(recorded: Json, served: Json, grain: int = 0) -> Iterator[tuple[str, str]]:
    """The tokens and clocks that the rules made up, each after the one that the application did."""
    if type(recorded) is dict and type(served) is dict:
        for name in recorded.keys() & served.keys():
            yield from differing(recorded[name], served[name])
    elif type(recorded) is list and type(served) is list:
        for one, other in zip(recorded, served):
            yield from differing(one, other)
    elif type(recorded) is int and type(served) is int and recorded != served and read_clock(recorded):
        yield str(recorded), str(served)
    elif type(recorded) is str and type(served) is str and recorded != served:
        if GRAINS[0].fullmatch(recorded) and GRAINS[0].fullmatch(served) and len(recorded) >= _SHORTEST_SWAP:
            yield recorded, served
        if grain < len(GRAINS) and not read_clock(recorded):
            ones, others = GRAINS[grain].split(recorded), GRAINS[grain].split(served)
            for one, other in zip(ones[1::2], others[1::2]) if ones[::2] == others[::2] else ():
                yield from differing(one, other, grain + 1)

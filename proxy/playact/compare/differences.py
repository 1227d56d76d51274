"""Where a served answer differs from a recorded one."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from playact.compare.alignment import align, ordered_by_chance
from playact.compare.history import body_of
from playact.compare.matches import Matches
from playact.compare.tokens import JWT
from playact.model.credentials import is_secret_name
from playact.model.exchange import Answer, Exchange, media_type
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, dumps

HIDDEN = "(secret)"
_MEANINGFUL_HEADER = re.compile(
    r"location|link|content-range|(?:x-)?(?:wp-)?total.*|x-(?:count|limit|offset|paginat.*|(?:next-|prev-|per-)?page)"
)
_EXCERPT = 200
_Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Difference:
    """`field` is `status`, `headers/NAME` or a pointer such as `body/tasks/0/title`. A side without it is ABSENT.

    Where a list holds the same items in another order, `order` is set, and each side gives the recorded positions.
    """

    field: str
    recorded: Json
    served: Json
    order: bool = False

    def sides(self) -> tuple[str, str]:
        """The recorded and the served value as short text."""
        return self._spell(self.recorded), self._spell(self.served)

    def _spell(self, value: Json) -> str:
        text = "(absent)" if value is ABSENT else dumps(value).decode()
        text = f"items in the order {text}" if self.order else text
        return text if len(text) <= 2 * _EXCERPT else f"{text[: 2 * _EXCERPT]}…"

    def __str__(self) -> str:
        recorded, served = self.sides()
        return f"{self.field} was recorded as {recorded} and served as {served}"


def differences(exchange: Exchange, served: Answer, matches: Matches) -> Iterator[Difference]:
    recorded = exchange.answer
    if recorded.status == 304 and exchange.call.method in ("GET", "HEAD") and served.status in (200, 304):
        return  # the recording holds only that the client's copy was current
    if recorded.status != served.status:
        yield Difference("status", recorded.status, served.status)
        if (recorded.status < 400) != (served.status < 400):
            yield Difference("body", _shown(body_of(recorded)), _shown(body_of(served)))
            return
    if not exchange.body_missing and exchange.call.method != "HEAD":
        types = [media_type(answer.header("content-type")) for answer in (recorded, served)]
        if recorded.body and served.body and types[0] != types[1]:
            yield Difference("headers/content-type", types[0], types[1])
        yield from _between(body_of(recorded), body_of(served), ("body",), matches)
    yield from _between(_headers(recorded), _headers(served), ("headers",), matches)


def _headers(answer: Answer) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, value in answer.headers:
        if _MEANINGFUL_HEADER.fullmatch(name):
            found[name] = f"{found[name]}, {value}" if name in found else value
    return found


def _between(recorded: Json, served: Json, at: _Place, matches: Matches) -> Iterator[Difference]:
    if isinstance(recorded, dict) and isinstance(served, dict):
        yield from _between_objects(recorded, served, at, matches)
    elif isinstance(recorded, list) and isinstance(served, list):
        yield from _between_lists(recorded, served, at, matches)
    elif not matches.agree(recorded, served, _names(at)):
        yield _difference(at, recorded, served)


def _between_objects(recorded: Json, served: Json, at: _Place, matches: Matches) -> Iterator[Difference]:
    extra = dict.fromkeys(served)
    # Keys first: a link that spells a new entity's number may stand before the number itself.
    for name in sorted(recorded, key=lambda name: name.lower() != "id"):
        other = name if name in served else matches.translate(name, _names(at))
        if other not in extra:
            other = next((key for key in extra if key not in recorded and matches.agree(name, key, ())), None)
        if other is None:
            yield _difference((*at, name), recorded[name], ABSENT)
        else:
            del extra[other]
            yield from _between(recorded[name], served[other], (*at, name), matches)
    for name in extra:
        yield _difference((*at, name), ABSENT, served[name])


def _between_lists(recorded: list[Json], served: list[Json], at: _Place, matches: Matches) -> Iterator[Difference]:
    pairs = align(matches.translate(recorded, _names(at)), served)
    for index, item in enumerate(recorded):
        yield from _between(item, served[pairs[index]] if index in pairs else ABSENT, (*at, index), matches)
    for index in sorted(set(range(len(served))) - set(pairs.values())):
        yield _difference((*at, index), ABSENT, served[index])
    order = sorted(pairs, key=pairs.__getitem__)
    if order != list(pairs) and not ordered_by_chance(recorded, served, pairs):
        yield Difference(_pointer(at), list(pairs), order, order=True)


def _names(at: _Place) -> list[str]:
    return [part for part in at[1:] if isinstance(part, str)]


def _pointer(at: _Place) -> str:
    return "/".join(map(str, at))


def _difference(at: _Place, recorded: Json, served: Json) -> Difference:
    if isinstance(recorded, str) and isinstance(served, str) and max(len(recorded), len(served)) > _EXCERPT:
        recorded, served = JWT.sub(HIDDEN, recorded), JWT.sub(HIDDEN, served)
        alike = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(recorded, served)))
        if (start := alike - 30) > 0:
            recorded, served = f"…{recorded[start:]}", f"…{served[start:]}"
    name = "".join(_names(at)[-1:])
    return Difference(_pointer(at), _shown(recorded, name), _shown(served, name))


def _shown(value: Json, name: str = "") -> Json:
    """A value as a report may hold it: without secrets, long texts or bytes."""
    if isinstance(value, dict):
        return {key: _shown(member, key) for key, member in value.items()}
    if isinstance(value, list):
        return [_shown(item, name) for item in value]
    if isinstance(value, bytes):
        return f"({len(value)} bytes, SHA-256 {hashlib.sha256(value).hexdigest()[:12]})"
    if not isinstance(value, str):
        return value
    text = HIDDEN if value and is_secret_name(name) else JWT.sub(HIDDEN, value)
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…"

"""Leads a later path to the entity that a replayed write made, and keeps writes away from any other.

On a fresh instance a first issue is `{"id": 1, "number": 1}`, and on a used one `{"id": 3, "number": 1}`. The recorded
`PATCH /issues/1` fits both members, and the wrong choice would change somebody else's issue.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from playact.compare.history import History, body_of, is_write
from playact.compare.serials import GLOBAL_KEYS, Serials, is_serial, key_member, owner
from playact.model.exchange import Answer, Call, Exchange
from playact.model.jsontext import Json

# The key of an entity that is only named by a Location header.
_LOCATED = "location"
_Slot = tuple[str, int]  # the noun before a number in a path, and the number's place there


@dataclass(frozen=True)
class _Creation:
    """An entity's numbers by member, on both sides. `collection` is the recorded path of the write, in segments."""

    entry: int
    collection: list[str]
    recorded: dict[str, str]
    served: dict[str, str]


class Creations:
    """`doubt` says why the path that was last translated may lead to another entity than in the recording."""

    def __init__(self, history: History, serials: Serials, send: Callable[[Call], Answer]) -> None:
        self.doubt = ""
        self._history, self._serials, self._send = history, serials, send
        self._by_number: dict[tuple[str, str], list[_Creation]] = defaultdict(list)
        self._lost_names: dict[str, int] = {}
        self._members = _members_in_paths(history.exchanges)

    def note(self, exchange: Exchange, served: Answer) -> None:
        collection = _segments(exchange.call.path)
        adds = is_write(exchange.call) and exchange.call.method != "DELETE" and not is_serial(collection[-1])
        if not adds or exchange.answer.status >= 400:
            return
        noun = owner([segment for segment in collection if not is_serial(segment)] or [""])
        creation = _Creation(exchange.entry, collection, _numbers(exchange.answer), _numbers(served))
        for number in set(creation.recorded.values()):
            self._by_number[noun, number].append(creation)
        if _LOCATED in creation.recorded and _LOCATED in creation.served:
            self._serials.match(creation.recorded[_LOCATED], creation.served[_LOCATED], noun, "id")
        if served.status >= 400:
            names = (value for value in _entity(body_of(exchange.answer)).values() if isinstance(value, str))
            self._lost_names.update((name, exchange.entry) for name in names if self._history.is_new(name))

    def begin(self, call: Call) -> None:
        """A name that was taken on the served side belongs to an entity that the replay did not make."""
        lost = (self._lost_names[name] for name in _segments(call.path) if name in self._lost_names)
        self.doubt = next(map(_not_made, lost), "")

    def translate(self, number: str, recorded: Sequence[str], served: Call) -> str | None:
        """The served number for the one after the segments `recorded`, or None if no write made one.

        `served` is a read of the path up to there, as translated.
        """
        before = [unquote(segment) for segment in recorded]
        slot = _slot(before)
        found = self._by_number.get((slot[0], number), [])
        creations = [creation for creation in found if not _under_another_parent(creation, before)]
        if not creations:
            return number if found else None
        # Two entities may have the number, one as its id and one under its parent.
        for creation in reversed(creations):
            choices = self._choices(creation, number, slot, served)
            if choices == [None]:
                continue
            if "" in choices:
                self.doubt = _not_made(creation.entry)
            elif len({choice or number for choice in choices}) > 1:
                self.doubt = f"Nothing shows which of the numbers that entry {creation.entry} gave belongs in the path."
            return next(filter(None, choices), number)
        return number

    def _choices(self, creation: _Creation, number: str, slot: _Slot, served: Call) -> list[str | None]:
        """For each member that the path may hold: the served number, "" if there is none, None if it is not meant."""

        def choices() -> list[str | None]:
            members = [member for member in creation.recorded if member in self._members.get(slot, creation.recorded)]
            meant = {member for member, value in creation.recorded.items() if value == number}
            found = (creation.served.get(m, "") if m in meant else None for m in members or creation.recorded)
            return list(dict.fromkeys(found))

        if len({choice or number for choice in choices()}) > 1:
            self._look_up(creation, slot, served)
        return choices()

    def _look_up(self, creation: _Creation, slot: _Slot, served: Call) -> None:
        """Reads at each of the entity's numbers, to see which gives the entity."""
        for number in dict.fromkeys(creation.served.values()):
            shown = _numbers(self._send(served._replace(path=f"{served.path}/{number}")))
            if shown == creation.served:
                self._members[slot] = {member for member, value in shown.items() if value == number}
                return


def _not_made(entry: int) -> str:
    return f"Its path names what entry {entry} made in the recording, and did not make here."


def _segments(path: str) -> list[str]:
    return [unquote(segment) for segment in path.rstrip("/").removesuffix(".json").split("/")]


def _slot(before: Sequence[str]) -> _Slot:
    return owner([segment for segment in before if not is_serial(segment)] or [""]), len(before)


def _under_another_parent(creation: _Creation, before: Sequence[str]) -> bool:
    """Each parent has its own issue 1. An entity with an id alone may have been moved."""
    counted_apart = creation.recorded.keys() - {*GLOBAL_KEYS, _LOCATED}
    alike = len(before) == len(creation.collection) and before[:2] == creation.collection[:2]
    return bool(counted_apart) and alike and before != creation.collection


def _entity(body: Json) -> dict[str, Json]:
    """The object that an answer is about, inside any envelopes."""
    while isinstance(body, dict):
        inner = [value for value in body.values() if isinstance(value, dict)]
        if len(inner) != 1 or any(map(key_member, body)):
            return body
        body = inner[0]
    return {}


def _numbers(answer: Answer) -> dict[str, str]:
    if answer.status >= 400:
        return {}
    entity = _entity(body_of(answer))
    numbers = {key_member(name): str(value) for name, value in entity.items() if key_member(name) and is_serial(value)}
    last = _segments(answer.header("location"))[-1]
    return numbers or ({_LOCATED: last} if is_serial(last) else {})


def _members_in_paths(exchanges: Sequence[Exchange]) -> dict[_Slot, set[str]]:
    """Where `/issues/2` answers `{"id": 7, "number": 2}`, that place of a path holds the number."""
    members: dict[_Slot, set[str]] = {}
    for exchange in exchanges:
        *before, last = _segments(exchange.call.path)
        numbers = _numbers(exchange.answer) if is_serial(last) else {}
        if fitting := {member for member, number in numbers.items() if number == last}:
            slot = _slot(before)
            members[slot] = members.get(slot, fitting) & fitting or fitting
    return members

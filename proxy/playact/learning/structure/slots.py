"""Finds the places in answers where objects with a key stand."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from playact.learning.evidence import Endpoint, Location, Slot, Step, dig, items_of, leaves, spread
from playact.learning.reading import Reading
from playact.learning.structure.keys import PATH_KEY, KeyFinder, Seen, identity
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, plain
from playact.model.shapes import as_text, is_empty
from playact.model.tokens import is_opaque

_TERSE = 4
_PREVIEW = 5


def keyed_by(value: Json) -> str:
    """For a map such as {"7": {"id": 7}}, the member that its names repeat."""
    if type(value) is not dict or not value or not all(type(item) is dict for item in value.values()):
        return ""
    first = next(iter(value.values()))
    return next((m for m in first if all(as_text(item.get(m)) == name for name, item in value.items())), "")


def elements(slot: Slot, value: Json, location: Location) -> list[Json]:
    """The objects of a slot, under the value at the start of a location."""
    found = dig(value, location[:-1] if slot.many else location)
    if slot.many and slot.keyed and type(found) is dict:
        found = list(found.values())
    if slot.filed and type(found) is dict:
        found = [row for rows in found.values() for row in rows]
    if slot.many and type(found) is not list:
        return []
    items = _unpinned(found, slot.pinned, slot.pins_unreal) if slot.many else [found]
    if slot.wrapper:
        items = [dig(item, (slot.wrapper,)) for item in items]
    types = (str, int) if slot.bare else (dict,)
    return [item for item in items if type(item) in types and not is_empty(item)]


def _unpinned(rows: list[Json], pinned: int | None, only_unreal: bool) -> list[Json]:
    if pinned is None or (only_unreal and not (rows and is_unreal(rows[pinned]))):
        return rows
    return rows[1:] if pinned == 0 else rows[:-1]


def _is_link(value: Json) -> bool:
    """Whether it is one or several links of a relation, as in HAL's `"_links": {"self": {"href": …}}`."""
    return all(type(link) is dict and ("href" in link or "uri" in link) for link in items_of(value))


def is_unreal(row: Json) -> bool:
    return type(row) is dict and any(plain(n) in KEY_NAMES and type(v) is int and v < 0 for n, v in row.items())


class SlotFinder:
    def __init__(self, endpoints: list[Endpoint], reading: Reading) -> None:
        self.endpoints, self._reading = endpoints, reading
        self.slots: list[Slot] = []
        self._key_finder = KeyFinder(endpoints, self.slots, reading)
        self._keys = self._key_finder.keys
        # The members in which an envelope that repeats its entity's key was seen to hold that entity.
        self._payloads: set[str] = set()
        self._filing_words: set[str] = set()
        bodies = (step.body for endpoint in endpoints for step in endpoint.successes)
        self._words_sent = {leaf for body in bodies for _, leaf in leaves(body) if type(leaf) is str}

    def find(self) -> list[Slot]:
        """Items are read first, because their paths show which members are keys. One may embed another's."""
        for endpoint in (endpoint for endpoint in self.endpoints if endpoint.method == "GET" and endpoint.on_item):
            seen = [(step, step.answer) for step in spread(endpoint.successes, _PREVIEW) if step.is_json]
            self._visit(endpoint, seen, (), None, ())
        self._key_finder.previewed = [
            slot
            for slot in self.slots
            if slot.parent is None and is_opaque(identity(slot, *slot.seen[0])[slot.keys[0]])
        ]
        self.slots.clear()
        for endpoint in sorted(self.endpoints, key=lambda endpoint: (endpoint.method != "GET", not endpoint.on_item)):
            seen = [(step, step.answer) for step in endpoint.successes if step.is_json]
            self._visit(endpoint, seen, (), None, ())
        # Bare values are a collection only where the answer is about nothing else.
        counts = Counter(slot.endpoint for slot in self.slots)
        self.slots = [slot for slot in self.slots if not (slot.bare and counts[slot.endpoint] > 1)]
        self.slots = [slot for slot in self.slots if not (self._acknowledges(slot) or self._is_legend(slot))]
        for endpoint in self.endpoints:
            self._add_singleton(endpoint)
        return self.slots

    def _is_legend(self, slot: Slot) -> bool:
        """Whether an object beside the entities only describes their members, as {"id": "Id", "name": "Name"} does."""
        if slot.many or slot.parent or slot.bare or not slot.location:
            return False
        return plain(as_text(slot.seen[0][1].get(slot.keys[0]))) == plain(slot.keys[0])

    def _acknowledges(self, slot: Slot) -> bool:
        """Whether a delete answers with little but the key and a member of its own, as {"id": 5, "deleted": true}."""
        if slot.endpoint.method != "DELETE" or slot.many or slot.parent or slot.inner:
            return False
        members = slot.seen[0][1].keys()
        others = (other for other in self.slots if other.endpoint.method != "DELETE" and not other.bare)
        return len(members) <= _TERSE and not any(members <= other.seen[0][1].keys() for other in others)

    def _visit(self, endpoint: Endpoint, seen: Seen, at: Location, parent: Slot | None, within: Location) -> None:
        """`within` is the location from the nearest slot, or from the root."""
        if parent and self._reading.says("plain", endpoint.name, "/".join(at)):
            return
        if len(at) > 1 and plain(at[-2]) == "links" and all(_is_link(value) for _, value in seen):
            return
        arrays = [(step, value) for step, value in seen if type(value) is list]
        objects = [(step, value) for step, value in seen if type(value) is dict and value]
        if parent and objects and not arrays and self._add_filed(endpoint, objects, at, parent, within):
            return
        if objects and not (parent or arrays or endpoint.parameters) and all(is_unreal(value) for _, value in objects):
            # The row that lists pin is no entity at its own path either, and nor are its children.
            singles = [(step, {n: v for n, v in value.items() if type(v) is dict}) for step, value in objects]
            return self._visit_members(endpoint, singles, at, parent, within)
        keyed = bool(objects) and all(keyed_by(value) for _, value in objects)
        if keyed:
            arrays, objects = [(step, list(value.values())) for step, value in objects], []
        if arrays:
            self._visit_array(endpoint, arrays, at, parent, within, keyed)
        # A create may answer one entity for one, and an array for several.
        if objects and not (arrays and (parent or endpoint.method == "GET")):
            keys = self._keys(endpoint, [[pair] for pair in objects], at, parent)
            keys = [key for key in keys if not all(value.get(key) in self._filing_words for _, value in objects)]
            if keys and parent is None and self._is_envelope(endpoint, objects, at, keys[0]):
                # What lacks the envelope's key is a part of the entity, and no other one.
                whole = [
                    (step, {n: v for n, v in value.items() if type(v) is not dict or keys[0] in v})
                    for step, value in objects
                ]
                self._visit_members(endpoint, whole, at, parent, within)
            elif keys:
                self._add(Slot(endpoint, at, parent, objects, keys), within)
            else:
                self._visit_members(endpoint, objects, at, parent, within)

    def _add_filed(self, endpoint: Endpoint, seen: Seen, at: Location, parent: Slot, within: Location) -> bool:
        """As in {"blocks": [{"id": 4}]}, where calls send `blocks` as a value, and other entities have other words."""
        groups = [
            [(step, row) for row in rows] for step, value in seen for rows in value.values() if type(rows) is list
        ]
        words = {word for _, value in seen for word in value}
        if len(groups) < sum(len(value) for _, value in seen) or not words <= self._words_sent:
            return False
        rows = [pair for group in groups for pair in group]
        is_fixed = all((dig(value, within) or {}).keys() == words for _, value in parent.seen)
        if is_fixed or not rows or any(type(row) is not dict for _, row in rows):
            return False
        if keys := self._keys(endpoint, list(filter(None, groups)), (*at, "*"), parent):
            self._filing_words |= words
            self._add(Slot(endpoint, (*at, "*"), parent, rows, keys, filed=True), (*within, "*"))
        return bool(keys)

    def _is_envelope(self, endpoint: Endpoint, seen: Seen, at: Location, key: str) -> bool:
        """As in {"id": 3, "result": {"id": 3, ...}}. A write may then answer {"id": 3, "result": {what it sent}}."""
        if self._reading.says("envelope", endpoint.name, "/".join(at)):
            return True
        for name in seen[0][1]:
            inner = [(value.get(key), value.get(name)) for _, value in seen]
            if not all(type(held) is dict for _, held in inner):
                continue
            is_larger = all(len(value[name]) >= sum(type(v) in (str, int) for v in value.values()) for _, value in seen)
            if is_larger and len({own for own, _ in inner}) > 1 and all(held.get(key) == own for own, held in inner):
                self._payloads.add(name)
            if name in self._payloads:
                return True
        return False

    def _visit_members(
        self, endpoint: Endpoint, seen: Seen, at: Location, parent: Slot | None, within: Location
    ) -> None:
        members: dict[str, Seen] = defaultdict(list)
        for step, value in seen:
            for name, member in value.items():
                if type(member) in (dict, list) and member and name != "*":
                    members[name].append((step, member))
        for name, inner in members.items():
            if not (is_opaque(name) or name.isdecimal()):
                self._visit(endpoint, inner, (*at, name), parent, (*within, name))

    def _visit_array(
        self, endpoint: Endpoint, arrays: Seen, at: Location, parent: Slot | None, within: Location, keyed: bool
    ) -> None:
        items = [(step, item) for step, value in arrays for item in value]
        at, within = (*at, "*"), (*within, "*")
        if parent and _repeats(parent, items):
            parent.inner[within] = parent
        elif items and all(type(item) is dict for _, item in items):
            pinned = None if parent or keyed else _pinned(arrays)
            unreal = pinned is not None and any(rows and is_unreal(rows[pinned]) for _, rows in arrays)
            groups = [[(step, item) for item in _unpinned(rows, pinned, unreal)] for step, rows in arrays]
            items = [pair for group in groups for pair in group]
            if not (parent is None and _wrapper(items)) and (keys := self._keys(endpoint, groups, at, parent)):
                self._add(
                    Slot(endpoint, at, parent, items, keys, keyed=keyed, pinned=pinned, pins_unreal=unreal), within
                )
            elif parent is None and (wrapper := _wrapper(items)):
                groups = [[(step, item[wrapper]) for step, item in group] for group in groups]
                if keys := self._keys(endpoint, groups, at, parent):
                    items = [pair for group in groups for pair in group]
                    self._add(Slot(endpoint, at, parent, items, keys, pinned=pinned, wrapper=wrapper), within)
        elif items and parent is None and endpoint.method == "GET" and len(at) <= 3:
            distinct = all(len(set(map(as_text, value))) == len(value) for _, value in arrays)
            if distinct and all(type(item) in (str, int) and item != "" for _, item in items):
                self.slots.append(Slot(endpoint, at, None, items, ["value"], bare=True))

    def _add(self, slot: Slot, within: Location) -> None:
        self.slots.append(slot)
        if slot.parent:
            slot.parent.inner[within] = slot
        if slot.many:
            _add_descendants(slot)
        self._visit_members(slot.endpoint, slot.seen, slot.location, slot, ())

    def _add_singleton(self, endpoint: Endpoint) -> None:
        """An object without a key that is written at the path where it is read, such as settings."""
        siblings = [other for other in self.endpoints if other.pattern == endpoint.pattern]
        writers = [other for other in siblings if other.method in ("PUT", "PATCH", "POST") and other.successes]
        if endpoint.method != "GET" or not writers or any(slot.endpoint in siblings for slot in self.slots):
            return
        read = [(step, step.answer) for step in endpoint.successes]
        if not read or not all(type(value) is dict and value for _, value in read):
            return
        at: Location = ()
        while len(inner := dig(read[0][1], at)) == 1 and type(member := next(iter(inner.values()))) is dict and member:
            at = (*at, next(iter(inner)))
        names = set(dig(read[0][1], at))
        sent = {name for writer in writers for step in writer.successes for name in _names_within(step.body)}
        if names.isdisjoint(sent):
            return
        for other in (endpoint, *writers):
            seen = [(step, dig(step.answer, at)) for step in other.successes]
            if all(type(value) is dict and 2 * len(names & value.keys()) > len(value) for _, value in seen):
                self.slots.append(Slot(other, at, None, seen, [PATH_KEY]))


def _wrapper(items: Seen) -> str:
    """The member that holds each element's entity, as in {"kind": "note", "data": {"id": 1, ...}}."""
    first = items[0][1] if items else {}
    holders = [name for name, value in first.items() if type(value) is dict and KEY_NAMES[0] in value]
    if len(holders) != 1 or len(first) > _TERSE or any(plain(name) in KEY_NAMES for name in first):
        return ""
    return holders[0] if all(type(item.get(holders[0])) is dict for _, item in items) else ""


def _pinned(arrays: Seen) -> int | None:
    """The end at which every answer has the same row, whose key no entity would have or which the total leaves out."""
    lengths = {len(rows) for _, rows in arrays}
    # A search may leave out the row that is no entity.
    for end in (-1, 0) if max(lengths) > 1 else ():
        ends = [rows[end] for _, rows in arrays if rows and is_unreal(rows[end])]
        if len({as_text([v for n, v in row.items() if plain(n) in KEY_NAMES]) for row in ends}) == 1 and 2 * len(
            ends
        ) > len(arrays):
            return end
    if 0 in lengths or lengths == {1}:
        return None
    for end in (-1, 0):
        keys = {as_text([v for n, v in rows[end].items() if plain(n) in KEY_NAMES]) for _, rows in arrays}
        uncounted = len(lengths) > 1 and all(len(rows) - 1 in _totals(step) for step, rows in arrays)
        if len(keys) == 1 and uncounted:
            return end
    return None


def _totals(step: Step) -> set[int]:
    named = [
        *((at[-1], leaf) for at, leaf in leaves(step.answer) if at and "*" not in at),
        *step.exchange.answer.headers,
    ]
    return {int(v) for name, v in named if plain(name).endswith(("total", "count")) and as_text(v).isdecimal()}


def _add_descendants(slot: Slot) -> None:
    """The rows of a tree are all one slot. The loop goes on into those that it adds."""
    for step, value in slot.seen:
        for member in value.values():
            if type(member) is list and _repeats(slot, rows := [(step, item) for item in member]):
                slot.seen.extend(rows)


def _repeats(slot: Slot, items: Seen) -> bool:
    members = slot.seen[0][1].keys()
    return bool(items) and slot.many and all(type(item) is dict and item.keys() == members for _, item in items)


def _names_within(value: Json) -> Iterator[str]:
    if type(value) is dict:
        for name, member in value.items():
            yield name
            yield from _names_within(member)

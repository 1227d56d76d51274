"""Fits a sequence to the numbers that entities were given as they were made."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import gcd

from playact.learning.evidence import UNKNOWN, Column, Entity, Location, Step, Trace, dig, spread
from playact.learning.search.past import as_keys, value_at
from playact.model.clocks import read_clock
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, plain
from playact.model.shapes import as_text

# The entities that are numbered together: those of one recording, under the parent with this key.
Group = tuple[Trace, str]
_SERIAL = re.compile(r"\D{0,8}\d+(?:\D\d+)*\D{0,4}", re.ASCII)
_LONGEST_SERIAL = 24
_MOST_CHECKED = 50


@dataclass
class Sequence:
    """`starts` has the first number of each parent that was there from the start, by recording.

    It has a `name` of its own where two types share it. `spenders` are the rejected calls that used up a number.
    It `skips` if some start lies beyond the next number, and `gives_back` the newest if its entity moves away.
    """

    within: Column | None
    stride: int = 1
    first: int = 1
    reuses: bool = False
    skips: bool = False
    gives_back: bool = False
    name: str = ""
    members: set[Entity] = field(default_factory=set)
    spenders: frozenset[Step] = frozenset()
    starts: dict[Trace, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))


def serial_number(value: Json) -> int | None:
    """A positive whole number, alone or as the digits of a text such as "INV-0042"."""
    if type(value) is str and len(value) <= _LONGEST_SERIAL and _SERIAL.fullmatch(value):
        return None if read_clock(value) else int(re.sub(r"\D", "", value)) or None
    return int(value) if type(value) in (int, float) and value > 0 and value == int(value) else None


def _first_value(column: Column, entity: Entity, inside: Location) -> Json:
    value = value_at(column, entity, entity.created_by.t if entity.created_by else entity.trace.start)
    return value if value is UNKNOWN else dig(value, inside)


def _moves(column: Column, within: Column) -> Iterator[tuple[int, Entity, Json, Entity]]:
    """When an entity went to another parent, if it gets a new number there."""
    for entity, spans in within.spans.items() if column.changes else ():
        for (_, _, old), (since, _, new) in pairwise(spans):
            if old is not new and type(new) is Entity:
                yield since, entity, old, new


class Numbering:
    """The numbers of columns that may share a sequence, counted `within` a parent or overall.

    By group, `held` has those from the start. `made` has the new entities in order, with None for a number that
    was not seen. Each of the `spenders` is taken to have used up a number, without making an entity.
    """

    def __init__(
        self,
        columns: list[Column],
        inside: Location = (),
        within: Column | None = None,
        spenders: frozenset[Step] = frozenset(),
        gives_back: bool = False,
        each_spends: int = 1,
    ) -> None:
        self.gives_back, self.each_spends, self.returned = gives_back, each_spends, set[Entity]()
        self.inside, self.within, self.spenders = inside, within, spenders
        self.held: dict[Group, list[int]] = defaultdict(list)
        self.made: dict[Group, list[tuple[Entity, int | None]]] = defaultdict(list)
        self.new_parents: set[Group] = set()
        holders = [(entity, column) for column in columns for entity in column.resource.entities]
        holders.sort(key=lambda pair: (pair[0].created_by.t, pair[0].rank) if pair[0].created_by else (0, 0))
        moves = sorted(_moves(columns[0], within), key=lambda move: move[0]) if within and not inside else []
        for entity, column in holders:
            while moves and entity.created_by and moves[0][0] < entity.created_by.t:
                self._note_move(column, *moves.pop(0))
            self._note(entity, _first_value(column, entity, inside))
        for move in moves:
            self._note_move(columns[0], *move)
        # The column of the latest entity stands for all.
        self.column = holders[-1][1]
        self.gaps = [b - a for numbers in self.held.values() for a, b in pairwise(sorted(numbers))]

    def _note(self, entity: Entity, value: Json) -> None:
        parent = _first_value(self.within, entity, ()) if self.within else ""
        group = (entity.trace, "?" if parent is UNKNOWN else as_text(parent))
        number = serial_number(value)
        if entity.created_by is None:
            if number:
                self.held[group].append(number)
            return
        made = self.made[group]
        if number or value is UNKNOWN:
            made.append((entity, number))
        owner = next(iter(self.within.seen.get(entity, {}).values()), None) if self.within else None
        if type(owner) is Entity and owner.created_by:
            self.new_parents.add(group)

    def _note_move(self, column: Column, t: int, entity: Entity, old: Json, parent: Entity) -> None:
        left = self.made.get((entity.trace, as_text(as_keys(old, t))), [])
        if self.gives_back and left and left[-1][0] is entity:
            self.returned.add(left.pop()[0])
        group = (entity.trace, as_text(parent.key_at(t)))
        self.made[group].append((entity, serial_number(value_at(column, entity, t))))
        if parent.created_by:
            self.new_parents.add(group)

    def fit(self, reuses_keys: bool = False) -> Sequence | None:
        column, resource = self.column, self.column.resource
        if 0 in self.gaps or (self.within and self._is_unique_overall()):
            return None
        is_key = column.name == resource.key or plain(column.name) in KEY_NAMES or column.target is not None
        counted = self._counter(expected=is_key or bool(self.inside))
        # Rounds of the same calls give a count of all writes a steady stride too, which the starting numbers belie.
        if counted and (is_key or not column.settable) and any(gap % counted.stride for gap in self.gaps):
            return None
        # Where both fit, a key is taken to be the database's counter, and any other number to be looked up when needed.
        if counted and is_key and not reuses_keys:
            return counted
        if any(entity.deleted_by for entity in resource.entities):
            return self._past_largest(counted) or counted
        return counted

    def _number_of(self, entity: Entity) -> int | None:
        return serial_number(_first_value(self.column, entity, self.inside))

    def _is_unique_overall(self) -> bool:
        """Numbers that each parent counted for itself would repeat among more than a few entities."""
        entities = (entity for entity in self.column.resource.entities if entity.trace.shares_start)
        numbers = list(filter(None, map(self._number_of, entities)))
        return len(numbers) > 5 and len(set(numbers)) == len(numbers)

    def _counter(self, expected: bool) -> Sequence | None:
        """A sequence that never goes back. One that is `expected` needs no two numbers in a row as proof."""
        members = {entity for made in self.made.values() for entity, number in made if number}
        placed = {
            group: numbers
            for group, made in self.made.items()
            if (numbers := [(at + self._spent(entity), number) for at, (entity, number) in enumerate(made) if number])
        }
        strides = {(b - a) / (j - i) for numbers in placed.values() for (i, a), (j, b) in pairwise(numbers)}
        if len(strides) > 1 or not members or any(stride <= 0 or stride != int(stride) for stride in strides):
            return None
        usual = gcd(*self.gaps) if len(self.gaps) > 1 else 1
        stride = int(strides.pop()) if strides else usual
        starts = {group: number - place * stride for group, [(place, number), *_] in placed.items()}
        if any(start <= self._top(group) for group, start in starts.items()):
            return None
        firsts = {start for group, start in starts.items() if group in self.new_parents}
        resumed = {group: start for group, start in starts.items() if group not in self.new_parents}
        adjacent = any(self._follows_on(group, start - stride) for group, start in resumed.items())
        pairs = len(members) - len(placed)
        proven = expected or adjacent or pairs >= (1 if stride in (1, usual) else 2)
        if len(firsts) > 1 or not proven:
            return None
        first = firsts.pop() if firsts else self._likely_first(stride)
        sequence = Sequence(self.within, stride, first, members=members | self.returned, spenders=self.spenders)
        sequence.gives_back = self.gives_back
        sequence.skips = any(
            self.held.get(group) and start > self._top(group) + stride for group, start in resumed.items()
        )
        for (trace, parent), start in resumed.items():
            sequence.starts[trace][parent] = start
        return sequence

    def _spent(self, entity: Entity) -> int:
        """How many numbers rejected calls used up before an entity was made."""
        born = entity.created_by.t if entity.created_by else 0
        return self.each_spends * sum(step.trace is entity.trace and step.t < born for step in self.spenders)

    def _top(self, group: Group) -> int:
        return max(self.held.get(group, ()), default=0)

    def _follows_on(self, group: Group, previous: int) -> bool:
        """Whether the number before a group's first new one is the largest that it held, and not by mere chance."""
        return previous == self._top(group) and len(self.held.get(group, ())) >= (1 if self.within else 2)

    def _likely_first(self, stride: int) -> int:
        """Where a new parent's numbers start, if none was recorded."""
        lowest = [min(numbers) for numbers in self.held.values()]
        if self.within and (stride > 1 or (len(lowest) > 2 and len(set(lowest)) == 1)):
            return min(lowest, default=1)
        return 1

    def _past_largest(self, counted: Sequence | None) -> Sequence | None:
        """A sequence in which each new number follows the largest that is held at the time."""
        within = self.within
        numbers = {entity: self._number_of(entity) or 0 for entity in self.column.resource.entities}
        if any(entity not in numbers for made in self.made.values() for entity, _ in made):
            return None
        stride = counted.stride if counted else gcd(*numbers.values())
        sequence = Sequence(within, stride, counted.first if counted else stride, reuses=True)
        follows = False
        for (trace, parent), made in self.made.items():
            peers = [entity for entity in numbers if entity.trace is trace]
            if within:
                peers = [entity for entity in peers if as_text(_first_value(within, entity, ())) == parent]
            numbered = [entity for entity, _ in made if numbers[entity]]
            for entity in spread(numbered, _MOST_CHECKED):
                t = entity.created_by.t if entity.created_by else 0
                earlier = [numbers[e] for e in peers if e.rank < entity.rank and (e.alive(t - 1) or e.alive(t))]
                if numbers[entity] != (max(earlier) + stride if any(earlier) else sequence.first):
                    return None
                follows |= any(earlier)
            sequence.members.update(numbered)
        # A constant fits too, if each entity was deleted before the next was made.
        return sequence if counted or (follows and len(sequence.members) > 1) else None

    def repeats(self) -> bool:
        """Whether some number was given more than once."""
        numbers = [(trace, number) for (trace, _), made in self.made.items() for _, number in made if number]
        return len(set(numbers)) < len(numbers)

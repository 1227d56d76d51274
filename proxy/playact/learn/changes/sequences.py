"""Finds the numbers that count up as entities are made: over a whole kind or within each parent, with any stride."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations, pairwise
from math import gcd

from playact.learn.evidence import NEW, UNKNOWN, Column, Entity, Kind, Location, Tape, dig, spread
from playact.learn.names import KEY_NAMES, plain
from playact.learn.search.past import value_at
from playact.learn.search.problem import Problem
from playact.model.clocks import read_clock
from playact.model.expression import Expr, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text


@dataclass
class Sequence:
    """`starts` has the first number of each parent that was there from the start, by recording.

    It has a `name` of its own where two kinds share it.
    """

    within: Column | None
    stride: int = 1
    first: int = 1
    reuses: bool = False
    name: str = ""
    members: set[Entity] = field(default_factory=set)
    starts: dict[Tape, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))


def _number(value: Json) -> int | None:
    if type(value) is str and len(value) <= 24 and re.fullmatch(r"\D{0,8}\d+(?:\D\d+)*\D{0,4}", value, re.ASCII):
        return None if read_clock(value) else int(re.sub(r"\D", "", value)) or None
    return int(value) if type(value) in (int, float) and value > 0 and value == int(value) else None


def _first_value(column: Column, entity: Entity, inside: Location) -> Json:
    value = value_at(column, entity, entity.birth.t if entity.birth else entity.tape.start)
    return value if value is UNKNOWN else dig(value, inside)


class Sequences:
    def __init__(self, kinds: list[Kind]) -> None:
        self.found: dict[tuple[Column, Location], Sequence | None] = {}
        self.used: dict[str, Sequence] = {}
        keys = [kind.columns[kind.key] for kind in kinds if kind.grows and type(kind.columns[kind.key].sample) is int]
        alone = {key: _fit([key], (), None, False) for key in keys}
        # One database hands out all keys, so if one kind's come again after a delete, the others' do too.
        self.reuses_keys = any(sequence and sequence.reuses for sequence in alone.values())
        for one, other in combinations([key for key, found in alone.items() if not found or found.stride > 1], 2):
            shared = _fit([one, other], (), None, False) if set(one.values).isdisjoint(other.values) else None
            if shared and shared.stride == 1 and not shared.reuses:
                shared.name = f"{one.kind.name}.{one.name}"
                self.found[one, ()] = self.found[other, ()] = shared

    def propose(self, column: Column, problem: Problem, parents: set[str]) -> Expr | None:
        """`parents` are the references that the new entity already has when this field is set."""
        if "*" in problem.inside or any(_number(value) is None for value in problem.wanted):
            return None
        if column.target and any(
            type(v) is Entity for case in problem.cases if case.entity for v in column.seen[case.entity].values()
        ):
            return None
        place = (column, problem.inside)
        if place not in self.found:
            options = [None, *(c for c in column.kind.stored if c.target and not c.many and c is not column)]
            self.found[place] = next(
                filter(None, (_fit([column], problem.inside, within, self.reuses_keys) for within in options)), None
            )
        sequence = self.found[place]
        if sequence is None or not all(case.entity in sequence.members for case in problem.cases):
            return None
        if sequence.within and sequence.within.name not in parents:
            return None
        patterns = {re.sub(r"\d", "#", value) for value in problem.wanted if type(value) is str}
        if len({re.sub("#+", "#", pattern) for pattern in patterns}) > 1:
            return None
        path = "/".join((column.name, *problem.inside))
        column.kind.counters[path] = sequence.within.name if sequence.within else ""
        self.used[name := sequence.name or f"{column.kind.name}.{path}"] = sequence
        rest = [NEW[sequence.within.name] if sequence.within else None, sequence.stride, sequence.first]
        while rest and rest[-1] == (None if len(rest) == 1 else 1):
            rest.pop()
        rule = op("past_largest" if sequence.reuses else "next", name, *rest)
        if not patterns:
            return rule
        pattern = min(patterns, key=len)
        padded = any(re.search(r"(?<!\d)0", value) for value in problem.wanted)
        return op("pad", rule, pattern if padded else re.sub("#+", "#", pattern))


def _fit(columns: list[Column], inside: Location, within: Column | None, reuses_keys: bool) -> Sequence | None:
    holders = [(entity, column) for column in columns for entity in column.kind.entities]
    held: dict[tuple[Tape, str], list[int]] = defaultdict(list)
    made: dict[tuple[Tape, str], list[tuple[Entity, Json]]] = defaultdict(list)
    new_parents = set()
    for entity, column in sorted(holders, key=lambda pair: pair[0].birth.t if pair[0].birth else 0):
        value = _first_value(column, entity, inside)
        parent = _first_value(within, entity, ()) if within else ""
        group = (entity.tape, as_text(parent) if parent is not UNKNOWN else "?")
        if entity.birth is None:
            held[group] += [number] if (number := _number(value)) else []
        else:
            made[group].append((entity, value))
            owner = next(iter(within.seen.get(entity, {}).values()), None) if within else None
            new_parents |= {group} if type(owner) is Entity and owner.birth else set()
    if any(len(set(numbers)) < len(numbers) for numbers in held.values()):
        return None
    numbers = [
        n
        for entity in column.kind.entities
        if entity.tape.shares_start and (n := _number(_first_value(column, entity, inside)))
    ]
    if within and len(numbers) > 5 and len(set(numbers)) == len(numbers):
        return None
    is_key = column.name == column.kind.key or plain(column.name) in KEY_NAMES
    counted = _count(held, made, new_parents, within, is_key or bool(inside))
    steps = {b - a for numbers in held.values() for a, b in pairwise(sorted(numbers))}
    if counted and is_key and any(step % counted.stride for step in steps):
        return None
    # Where both fit, a key is taken to be the database's counter, and any other number to be looked up when needed.
    if any(entity.death for entity in column.kind.entities) and not (counted and is_key and not reuses_keys):
        return _reusing(column, inside, within, made, counted) or counted
    return counted


def _reusing(
    column: Column,
    inside: Location,
    within: Column | None,
    made: dict[tuple[Tape, str], list[tuple[Entity, Json]]],
    counted: Sequence | None,
) -> Sequence | None:
    """A sequence in which each new number follows the largest that is held at the time."""
    sequence = Sequence(within, counted.stride if counted else 1, counted.first if counted else 1, True)
    numbers = {entity: _number(_first_value(column, entity, inside)) for entity in column.kind.entities}
    if counted is None:
        sequence.stride = sequence.first = reduce(gcd, filter(None, numbers.values()), 0)
    for (tape, parent), entities in made.items():
        peers = [
            e for e in numbers if e.tape is tape and (within is None or as_text(_first_value(within, e, ())) == parent)
        ]
        for entity in spread([entity for entity, _ in entities if numbers[entity]], 50):
            t = entity.birth.t if entity.birth else 0
            earlier = [numbers[e] or 0 for e in peers if e.rank < entity.rank and (e.alive(t - 1) or e.alive(t))]
            if numbers[entity] != (max(earlier) + sequence.stride if any(earlier) else sequence.first):
                return None
        sequence.members.update(entity for entity, _ in entities if numbers[entity])
    return sequence if counted or len(sequence.members) > 1 else None


def _count(
    held: dict[tuple[Tape, str], list[int]],
    made: dict[tuple[Tape, str], list[tuple[Entity, Json]]],
    new_parents: set[tuple[Tape, str]],
    within: Column | None,
    expected: bool,
) -> Sequence | None:
    sequence, strides, firsts, adjacent = Sequence(within), set(), set(), False
    for group, entities in made.items():
        counted = [(entity, _number(value)) for entity, value in entities if value is UNKNOWN or _number(value)]
        numbers = [(place, number) for place, (_, number) in enumerate(counted) if number]
        strides |= {(b - a) / (j - i) for (i, a), (j, b) in pairwise(numbers)}
        sequence.members |= {entity for entity, number in counted if number}
    if len(strides) > 1 or not sequence.members or any(stride <= 0 or stride != int(stride) for stride in strides):
        return None
    steps = [b - a for numbers in held.values() for a, b in pairwise(sorted(numbers))]
    usual = reduce(gcd, steps) if len(steps) > 1 else 1
    sequence.stride = int(min(strides)) if strides else usual
    for group, entities in made.items():
        known = [(place, _number(v)) for place, v in enumerate(v for _, v in entities if v is UNKNOWN or _number(v))]
        place, number = next(((place, number) for place, number in known if number), (0, 0))
        start, top = number - place * sequence.stride, max(held.get(group, ()), default=0)
        if number and start <= top:
            return None
        if number and group in new_parents:
            firsts.add(start)
        elif number:
            sequence.starts[group[0]][group[1]] = start
            adjacent |= start == top + sequence.stride and (len(held[group]) > 1 or (top > 0 and within is not None))
    pairs = len(sequence.members) - sum(any(e in sequence.members for e, _ in entities) for entities in made.values())
    proven = pairs >= (1 if sequence.stride in (1, usual) else 2) or adjacent or expected
    if len(firsts) > 1 or not proven:
        return None
    sequence.first = min(
        firsts,
        default=min((min(numbers) for numbers in held.values() if numbers), default=1)
        if within and sequence.stride > 1
        else 1,
    )
    return sequence

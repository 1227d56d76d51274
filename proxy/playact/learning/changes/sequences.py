"""Finds the numbers that count up as entities are made: over a whole type or within each parent, with any stride."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, pairwise

from playact.learning.changes.numbering import Numbering, Sequence, serial_number
from playact.learning.evidence import NEW, OLD, Column, Endpoint, Entity, Location, Resource, Step
from playact.learning.search.problem import Problem
from playact.model.expression import Expr, op
from playact.model.names import TAKEN
from playact.model.shapes import as_text


class Sequences:
    """`used` has the sequences that some rule draws from, by name."""

    def __init__(self, resources: list[Resource]) -> None:
        self.found: dict[tuple[Column, Location], Sequence | None] = {}
        self.used: dict[str, Sequence] = {}
        keys = [
            resource.columns[resource.key]
            for resource in resources
            if resource.grows and type(resource.columns[resource.key].sample) is int
        ]
        alone = {key: Numbering([key]).fit() for key in keys}
        # One database hands out all keys, so if one type's come again after a delete, the others' do too.
        self.reuses_keys = any(sequence and sequence.reuses for sequence in alone.values())
        for one, other in combinations([key for key, found in alone.items() if not found or found.stride > 1], 2):
            shared = Numbering([one, other]).fit() if set(one.values).isdisjoint(other.values) else None
            if shared and shared.stride == 1 and not shared.reuses:
                shared.name = f"{one.resource.name}.{one.name}"
                self.found[one, ()] = self.found[other, ()] = shared

    def propose(self, column: Column, problem: Problem, parents: set[str]) -> Expr | None:
        """`parents` are the references that the new entity already has when this field is set."""
        if "*" in problem.inside or not all(map(serial_number, problem.wanted)) or _refers(column, problem):
            return None
        sequence = self._find(column, problem.inside)
        if sequence is None or not all(case.entity in sequence.members for case in problem.cases):
            return None
        if sequence.within and sequence.within.name not in parents:
            return None
        texts = [value for value in problem.wanted if type(value) is str]
        if len(set(map(_frame, texts))) > 1 or any("#" in text for text in texts):
            return None
        rule = self._drawn(column, problem.inside, sequence)
        return op("pad", rule, _pattern(texts)) if texts else rule

    def on_moves(self, column: Column, problem: Problem, parents: set[str]) -> Expr | None:
        """An update that moves an entity to another parent may draw the next number there."""
        sequence = self._find(column, ()) if type(column.sample) is int and column.resource.grows else None
        if not (sequence and sequence.within and sequence.within.name in parents):
            return None
        moves = op("!=", NEW[sequence.within.name], OLD[sequence.within.name])
        staying = [at for at, has_moved in enumerate(problem.values(moves)) if has_moved is False]
        if len(staying) == len(problem.cases) or problem.only(staying).misses(OLD[column.name]):
            return None
        drawn = self._drawn(column, (), sequence)
        if sequence.gives_back:
            drawn = op(
                "give_back", f"{column.resource.name}.{column.name}", OLD[sequence.within.name], OLD[column.name], drawn
            )
        return op("when", moves, drawn, OLD[column.name])

    def _drawn(self, column: Column, inside: Location, sequence: Sequence) -> Expr:
        path = "/".join((column.name, *inside))
        name = sequence.name or f"{column.resource.name}.{path}"
        column.resource.counters[path] = sequence.within.name if sequence.within else ""
        self.used[name] = sequence
        rule = _draw(name, sequence)
        if sequence.within and (unproven := _unproven_parents(sequence)):
            return op("when", op("has", unproven, NEW[sequence.within.name]), op("unknown", name, rule), rule)
        return rule

    def _find(self, column: Column, inside: Location) -> Sequence | None:
        if (column, inside) not in self.found:
            parents = [
                other for other in column.resource.stored if other.target and not other.many and other is not column
            ]
            # Numbers that come again are likelier counted for each parent than freed by deletes. A key cannot be.
            by_parent = column.name != column.resource.key and Numbering([column], inside).repeats()
            scopes = (*parents, None) if by_parent else (None, *parents)
            ways = [
                *((within, False) for within in scopes),
                *((p, True) for p in parents if p.changes and column.changes),
            ]
            fits = (Numbering([column], inside, within, gives_back=back).fit(self.reuses_keys) for within, back in ways)
            self.found[column, inside] = (
                _least_strained(filter(None, fits))
                or _with_spenders(column, inside)
                or _with_unread(column, inside)
                or _with_unshown(column, inside)
            )
        return self.found[column, inside]

    def spent_by(self, step: Step) -> Expr | None:
        """The rule for the number that a rejected call used up."""
        return next((_draw(name, found) for name, found in self.used.items() if step in found.spenders), None)


def _least_strained(fits: Iterable[Sequence]) -> Sequence | None:
    """Where each parent got one new entity, any numbers fit a count for each that starts wherever it must."""
    strained = []
    for fit in fits:
        if not (fit.within and (fit.skips or fit.first > fit.stride)):
            return fit
        strained.append(fit)
    return next(iter(strained), None)


def _unproven_parents(sequence: Sequence) -> list[str]:
    """Where one parent's numbers passed over entities that were deleted before, any other's may too."""
    parents = sequence.within.target.entities if sequence.within and sequence.within.target else []
    started = {parent for starts in sequence.starts.values() for parent in starts}
    if not sequence.skips:
        return []
    return sorted({as_text(parent.first_key) for parent in parents if not parent.created_by} - started)


def _with_spenders(column: Column, inside: Location) -> Sequence | None:
    """A database may draw the number before it finds that a value is taken, or before any other failure."""
    creates = {entity.created_by.endpoint for entity in column.resource.entities if entity.created_by}
    rejected = [step for endpoint in creates for step in endpoint.steps if step.status in (400, 409, 422, 500)]
    taken = [step for step in rejected if step.status in (409, 500) or TAKEN.search(as_text(step.answer).lower())]
    fits = (Numbering([column], inside, None, frozenset(steps)).fit() for steps in (taken, rejected) if steps)
    return next((found for found in fits if found and found.stride == 1 and not found.reuses), None)


def _with_unread(column: Column, inside: Location) -> Sequence | None:
    """A write that brings entities along does so each time, though no answer shows those of some of its calls."""
    brought = Counter(e.created_by for e in column.resource.entities if e.created_by and e not in e.created_by.subjects)
    endpoints = {step.endpoint for step in brought}
    unread = frozenset(step for endpoint in endpoints for step in endpoint.successes if step not in brought)
    found = Numbering([column], inside, None, unread, each_spends=max(brought.values())).fit() if unread else None
    return found and replace(found, spenders=frozenset())


def _with_unshown(column: Column, inside: Location) -> Sequence | None:
    """Keys may pass over as many numbers as the calls in between can have given to entities that no answer shows."""
    made = [(entity, entity.created_by) for entity in column.resource.entities if entity.created_by]
    is_key = column.name == column.resource.key and not inside
    if not is_key or any(type(e.first_key) is not int or e in step.subjects for e, step in made):
        return None
    brought, most = Counter(step for _, step in made), Counter[Endpoint]()
    for step, count in brought.items():
        most[step.endpoint] = max(most[step.endpoint], count)
    sequence = Sequence(None, members={entity for entity, _ in made})
    start = min(entity.first_key for entity, _ in made)
    for trace in dict.fromkeys(entity.trace for entity, _ in made):
        numbered = sorted((entity.first_key, step.t) for entity, step in made if entity.trace is trace)
        for (one, since), (other, until) in pairwise([(start - 1, trace.start + 1), *numbered]):
            room = sum(most[step.endpoint] - brought[step] for step in trace.between(since - 1, until) if step.ok)
            if until < since or not 0 < other - one <= room + 1:
                return None
        sequence.starts[trace][""] = start
    return sequence


def _refers(column: Column, problem: Problem) -> bool:
    """Whether the numbers are the keys of entities that the recordings show."""
    held = ((case, value) for case in problem.cases if case.entity for value in column.seen[case.entity].values())
    # An entity that the same write brings along has no key yet that a rule could copy.
    return column.target is not None and any(
        type(value) is Entity
        and not (value.created_by and value not in value.created_by.subjects and value.created_by is case.step)
        for case, value in held
    )


def _draw(name: str, sequence: Sequence) -> Expr:
    """The rule that takes the next number, without the arguments that have their default."""
    arguments = [NEW[sequence.within.name] if sequence.within else None, sequence.stride, sequence.first]
    defaults = (None, 1, 1)
    while arguments and arguments[-1] == defaults[len(arguments) - 1]:
        arguments.pop()
    return op("past_largest" if sequence.reuses else "next", name, *arguments)


def _frame(text: str) -> str:
    return re.sub(r"[\d#]+", "#", text)


def _pattern(texts: list[str]) -> str:
    """A `#` for each digit if numbers are padded with zeros, and otherwise one for each number."""
    shortest = min(texts, key=len)
    padded = any(re.search(r"(?<!\d)0", text) for text in texts)
    return re.sub(r"\d", "#", shortest) if padded else _frame(shortest)

"""Finds the positions that an application spreads out again, and the writes after which it did.

    POST /cards/3/place {"position": 0}    ->  cards 3, 1 and 2 are at 100, 200 and 300, whatever they were at

Cards 1 and 2 changed though no call named them. `engine/spacing.py` has the behaviour that would explain it.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from math import isclose

from playact.engine.scope import NUMBERS
from playact.engine.spacing import MOST_SPREAD
from playact.learning.evidence import UNKNOWN, Column, Entity, Resource, Step, dig
from playact.learning.structure.relations import nearest
from playact.learning.structure.timeline import SUBJECT, Timeline, lay_out
from playact.model.jsontext import Json
from playact.model.ruleset import Spacing

# Two numbers are evenly spread whatever they are.
_FEWEST_SPREAD = 3
# An application may keep a fraction from getting too fine, but a whole position stays.
_SURELY_KEPT = 1


@dataclass
class _Shift:
    """A write, with the siblings that it may have moved: what they held `before`, and those seen `after` it."""

    column: Column
    step: Step
    own: list[Entity]
    before: dict[Entity, Json]
    after: dict[Entity, Json]

    @property
    def sent(self) -> float:
        value = dig(self.step.body, self.column.location)
        return value if type(value) in NUMBERS else 0

    @property
    def ranked(self) -> list[Entity]:
        """As they are spread. New entities are not, but go before the first."""
        others = [entity for entity in self.before if entity not in self.own]
        others.sort(key=lambda entity: (self.before[entity] is None, self.before[entity] or 0, entity.rank))
        return others if self.step.creates else [*self.own, *others]

    def ceiling(self) -> float | None:
        """The number up to which all were spread evenly."""
        shown = ((entity, number) for number, entity in enumerate(self.ranked, 1) if self.after.get(entity))
        ends = [self.after[entity] / number * len(self.before) for entity, number in shown]
        return round(ends[0]) if len(ends) >= _FEWEST_SPREAD and all(isclose(end, ends[0]) for end in ends) else None

    def tied(self) -> Entity | None:
        """The one other entity that moved, if the write's own now stands beside it."""
        moved = [e for e, value in self.after.items() if e not in self.own and value != self.before[e]]
        pair: list[Json] = [self.after.get(entity) for entity in (*moved, *self.own)]
        if len(moved) != 1 or len(pair) != 2 or not NUMBERS.issuperset(map(type, (*pair, self.before[moved[0]]))):
            return None
        low, high = sorted(pair)
        return None if any(value and low < value < high for value in self.after.values()) else moved[0]


def find_spacings(resources: list[Resource], timeline: Timeline) -> None:
    """Gives such columns their spacing, and what each of those writes set before the others made way."""
    members: dict[tuple[Resource, tuple[str, ...]], None] = {}
    for column, *_ in timeline.strays:
        if type(column.sample) in NUMBERS and not column.target:
            members[column.resource, column.location] = None
    explained: set[tuple[Column, int]] = set()
    for resource, location in members:
        columns = [column for column in resource.columns.values() if column.location == location]
        for link in (link for link in resource.stored if link.target and not link.many and link.varies):
            shifts = [shift for column in columns for shift in _shifts(column, link, timeline)]
            if spacing := _spacing(columns, link, shifts):
                resource.spaced |= {column.name: spacing for column in columns}
                explained |= {(shift.column, shift.step.t) for shift in shifts if _note(shift, spacing)}
                for column in columns:
                    _note_idle_spreads(column, link, spacing)
                break
    if explained:
        lay_out(timeline, resources)
        timeline.strays[:] = [stray for stray in timeline.strays if (stray[0], stray[3]) not in explained]


def _shifts(column: Column, link: Column, timeline: Timeline) -> list[_Shift]:
    reads: dict[tuple[int, int], list[tuple[Entity, int]]] = defaultdict(list)
    for other, entity, since, until in timeline.strays:
        if other is column:
            reads[until, id(nearest(link, entity, until))].append((entity, since))
    shifts = []
    for (until, _), strays in reads.items():
        entity, since = max(strays, key=lambda stray: stray[1])
        parent = nearest(link, entity, until)
        for step in (step for step in reversed(entity.trace.between(since, until)) if step.writes):
            siblings = _siblings(entity, link, parent, step.t)
            if own := [e for e in step.subjects if e in siblings]:
                before = {e: _last_seen(column, e, step.t) for e in siblings}
                after = {e: column.seen[e][until] for e in siblings if until in column.seen.get(e, ())}
                shifts.append(_Shift(column, step, own, before, after))
                break
    return shifts


def _last_seen(column: Column, entity: Entity, t: int) -> Json:
    return next((value for at, value in reversed(column.seen.get(entity, {}).items()) if at < t), None)


def _spacing(columns: list[Column], link: Column, shifts: list[_Shift]) -> Spacing | None:
    spreads = [(shift, ceiling) for shift in shifts if (ceiling := shift.ceiling())]
    ceilings = {ceiling for _, ceiling in spreads}
    # Whole positions that close up are spread evenly too, but to a ceiling that follows their number.
    if len(ceilings) != 1 or any(ceiling == len(shift.before) for shift, ceiling in spreads):
        return None
    least = min(_SURELY_KEPT, *(value for c in columns for value in c.values if type(value) in NUMBERS and value > 0))
    too_small = max(shift.sent for shift, _ in spreads)
    parts_ties = any(shift.tied() for shift in shifts if not shift.ceiling())
    return Spacing(link.name, ceilings.pop(), least, too_small, parts_ties) if too_small < least else None


def _note_idle_spreads(column: Column, link: Column, spacing: Spacing) -> None:
    """Spreading what is evenly spread moves nothing, so the first of those may have been given any small position."""
    for entity in column.seen:
        for step, _ in (write for write in entity.writes if write[1] == SUBJECT):
            value: Json = next((held for t, held in column.seen[entity].items() if t >= step.t), None)
            if type(value) in NUMBERS and value > spacing.ceiling / MOST_SPREAD:
                count = len(_siblings(entity, link, nearest(link, entity, step.t), step.t))
                if isclose(value * count, spacing.ceiling):
                    column.as_written.setdefault((entity, step.t), UNKNOWN)


def _siblings(entity: Entity, link: Column, parent: Json, t: int) -> list[Entity]:
    alive = (other for other in entity.resource.entities if other.trace is entity.trace and other.alive(t))
    return [other for other in alive if nearest(link, other, t) is parent]


def _note(shift: _Shift, spacing: Spacing) -> bool:
    """Places the changes at the write itself, and says whether the spacing explains them."""
    column, t = shift.column, shift.step.t
    if shift.ceiling():
        stride = spacing.ceiling / len(shift.before)
        after = {entity: shift.after.get(entity, stride * number) for number, entity in enumerate(shift.ranked, 1)}
        column.as_written |= {(entity, t): UNKNOWN if shift.step.creates else shift.sent for entity in shift.own}
    elif other := shift.tied():
        after = {other: shift.after[other]}
        column.as_written[shift.own[0], t] = shift.before[other]
    else:
        return False
    for entity in (entity for entity in after if entity not in shift.own):
        moments = column.seen.get(entity, {}) | {t - 1: shift.before[entity], t: after[entity]}
        column.seen[entity] = dict(sorted(moments.items()))
    return True

"""Entities that a write brings along on some calls only, as the rows of a history are.

    POST /pages/1/publish  ->  row 1 "published"
    POST /pages/1/publish  ->  row 2 "withdrawn", row 3 "published"

No answer need say that a row was not made. Its number does: where the next one follows on, there was no room for it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from playact.learning.evidence import BEFORE, Entity, Resource, Step
from playact.learning.search.primitives import field_conditions, field_primitives
from playact.learning.search.problem import Case, Context, Problem
from playact.learning.structure.relations import nearest
from playact.model.expression import Expr, op
from playact.model.jsontext import Json

# For each call, its entities of one type by their place among those that any call brings.
Places = Mapping[Step, Mapping[int, Entity]]
_MOST_RIVALS = 3


def by_place(brought: Mapping[Step, Sequence[Entity]]) -> Places:
    """Entities are matched with those of the fullest call by their words, where all calls allow that."""
    fullest = [_words(entity) for entity in max(brought.values(), key=len)]
    matched = {step: {_index(fullest, e): e for e in entities} for step, entities in brought.items()}
    fits = all(-1 not in places and list(places.values()) == list(brought[step]) for step, places in matched.items())
    if fits and all(list(places) == sorted(places) for places in matched.values()):
        return matched
    return {step: dict(enumerate(entities)) for step, entities in brought.items()}


def _words(entity: Entity) -> list[Json]:
    return [nearest(column, entity, 0) for column in entity.resource.stored if column.choices and not column.changes]


def _index(fullest: list[list[Json]], entity: Entity) -> int:
    return fullest.index(_words(entity)) if _words(entity) in fullest else -1


def condition_for(
    resource: Resource, place: int, places: Places, calls: Mapping[Step, Case], context: Context
) -> Expr | None:
    """What held of the write's own entity just where one was brought at this place. None if that is always."""
    having = [step for step in calls if place in places.get(step, {})]
    lacking = [step for step in calls if step not in having and _has_no_room(resource, step, place, places)]
    if not lacking:
        return None
    cases = [calls[step] for step in (*having, *lacking)]
    problem = Problem(context, resource.name, cases, [case.step in having for case in cases])
    columns = having[0].subjects[0].resource.columns.values()
    fitting = [
        (condition.tier, test)
        for condition in field_conditions(field_primitives(BEFORE, columns, 0))
        for test in (condition.expr, op("not", condition.expr))
        if problem.fits(test) and {True, False} <= set(problem.values(test))
    ]
    best = [test for tier, test in fitting if tier == min(tier for tier, _ in fitting)][:_MOST_RIVALS]
    return op("agree", resource.name, *best) if len(best) > 1 else next(iter(best), None)


def _has_no_room(resource: Resource, step: Step, place: int, places: Places) -> bool:
    numbered = [e for e in resource.entities if e.trace is step.trace and type(e.first_key) is int]
    ahead = {entity for at, entity in places.get(step, {}).items() if at < place}
    earlier = [e for e in numbered if e in ahead or not e.created_by or e.created_by.t < step.t]
    later = [entity.first_key for entity in numbered if entity not in earlier]
    return bool(later) and min(later) == max((entity.first_key for entity in earlier), default=0) + 1

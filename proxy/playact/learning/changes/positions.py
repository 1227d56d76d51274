"""Positions among siblings: where they begin, and whether they close up after a delete."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from playact.engine.effects import NTH
from playact.learning.changes.writes import Write
from playact.learning.evidence import IT, NEW, OLD, THIS, UNKNOWN, Column, Entity
from playact.learning.search.past import value_at
from playact.learning.search.problem import Primitive, Problem
from playact.learning.structure.relations import nearest
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Lit, op
from playact.model.names import snake
from playact.model.ruleset import Effect

# An entity whose field differs between two moments, though no write named it.
Stray = tuple[Entity, int, int]
_PLACE = re.compile(r"(?:^|_)(?:order|position|rank|index|number|sequence)$")


def only_for_the_first(column: Column, problem: Problem, rule: Expr, settled: Mapping[str, Expr]) -> Expr:
    """A place that every new entity got says nothing of later ones, if each was the first below its parent."""
    if not (
        isinstance(rule, Lit) and rule.value in (0, 1) and type(rule.value) is int and _PLACE.search(snake(column.name))
    ):
        return rule
    name = f"{column.resource.name}.{column.name}"
    chosen = [name for name, given in settled.items() if column.varies and not isinstance(given, Lit)]
    for link in (link for link in column.resource.stored if link.target and not link.many and link.name in chosen):
        siblings = op("seen", op("related", column.resource.name, link.name, NEW[link.name]))
        if not any(problem.values(op("known", siblings))) and not _is_shared(column, link):
            return op("when", siblings, op("unknown", name, op("+", op("count", siblings), rule)), rule)
    return rule


def may_be_position(column: Column) -> bool:
    return not column.target and type(column.sample) in (int, float) and not read_clock(column.sample)


def in_front(column: Column, link: Column, elements: Expr | None) -> list[Primitive]:
    """Halfway between zero and the lowest sibling. The `elements` of a bulk call share that gap out."""
    if not may_be_position(column):
        return []
    siblings = op("seen", op("related", column.resource.name, link.name, NEW[link.name]))
    lowest = op("min", op("each", siblings, op("known", IT[column.name])))
    if elements is None:
        return [Primitive(op("/", lowest, 2), alone=True)]
    step = op("/", op("once", lowest), op("+", op("count", elements), 1))
    return [Primitive(op("*", step, NTH), alone=True)]


def has_unknown_sibling(column: Column, entity: Entity, t: int) -> bool:
    """Whether a position may rest on that of a sibling which no list showed after it was made or written."""
    if (spacing := column.resource.spaced.get(column.name)) is None:
        return False
    link = column.resource.columns[spacing.within]
    others = (other for other in column.resource.entities if other.trace is entity.trace and other.alive(t))
    made = (other for other in others if other.created_by or other in column.seen)
    siblings = (other for other in made if nearest(link, other, t) is nearest(link, entity, t))
    return any(value_at(column, other, t) is UNKNOWN for other in siblings)


def _is_shared(column: Column, link: Column) -> bool:
    """Whether two entities of one parent began with the same number, which is then no place."""
    places = [(e.trace, id(nearest(link, e, 0)), nearest(column, e, 0)) for e in column.seen if not e.created_by]
    return len(set(places)) < len(places)


def closing_up(column: Column, write: Write, strays: Sequence[Stray]) -> Effect | None:
    resource = column.resource
    if write.resource is not resource or not write.endpoint.deletes or write.many or type(column.sample) is not int:
        return None
    pairs = []
    for entity, since, until in strays:
        gone = [
            (step.subjects[0], step.t) for step in write.steps if step.trace is entity.trace and since < step.t <= until
        ]
        before, after = column.seen[entity].get(since), column.seen[entity].get(until)
        ahead = [other for other, t in gone if type(held := nearest(column, other, t)) is int and held < (before or 0)]
        if type(before) is not int or not ahead or after != before - len(ahead):
            return None
        pairs += [(entity, other, since) for other in ahead]
    siblings: Expr = op("rows", resource.name)
    for link in (link for link in resource.stored if link.target and not link.many and link.varies):
        if all(nearest(link, entity, t) is nearest(link, other, t) for entity, other, t in pairs):
            siblings = op("related", resource.name, link.name, THIS[link.name])
    behind = op("where", siblings, op(">", IT[column.name], THIS[column.name]))
    return Effect("update", resource.name, target=behind, set={column.name: op("-", OLD[column.name], 1)})

"""Positions among siblings: where they begin, and whether they close up after a delete."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from playact.learning.changes.writes import Write
from playact.learning.evidence import IT, NEW, OLD, THIS, Column, Entity
from playact.learning.search.problem import Problem
from playact.learning.structure.relations import nearest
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

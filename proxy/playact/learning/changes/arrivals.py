"""A position that an entity gets when a list first shows it, as in a saved search that can be put in order by hand.

    GET /searches/1/items  ->  [{"id": 7, "position": 64}]
    GET /searches/1/items  ->  [{"id": 9, "position": 32}, {"id": 7, "position": 64}]       9 has come to match

No write sets it, and only that list shows it. So it is a field of its own, and reading the list sets it.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

from playact.engine.effects import NTH
from playact.learning.changes.positions import may_be_position
from playact.learning.changes.writes import Write
from playact.learning.evidence import FOREVER, IT, ITEM, NEW, OLD, Column, Entity, Resource, Slot, Step, dig
from playact.learning.reads.expressions import substituted
from playact.learning.search.past import PastStates, value_at
from playact.learning.search.primitives import field_primitives
from playact.learning.search.problem import Case, Context, Primitive, Problem
from playact.learning.search.proposers import solve
from playact.model.expression import Expr, Lit, Name, op
from playact.model.jsontext import Json
from playact.model.names import unused
from playact.model.ruleset import Effect

# Fewer entities would not tell a position from any other number.
_FEWEST = 3
_BATCH = Name("batch")


@dataclass(eq=False)
class Arrival:
    """`batches` are the entities that each read gives a position. One that changes its `link` loses its own."""

    column: Column
    link: Column | None
    batches: dict[Step, list[Entity]]
    least: float

    def effect(self, matching: Expr, context: Context) -> Effect | None:
        """The new ones share out the room in front of all others. The first ones of all have rules of their own."""
        name, table = self.column.name, self.column.resource.name
        lowest = op("once", op("min", op("each", op("seen", op("rows", table)), IT[name])))
        step = op("/", lowest, op("+", op("count", _BATCH), 1))
        in_front, problem = op("*", step, NTH), self._problem(context)
        later = [at for at, value in enumerate(problem.values(lowest)) if value is not None]
        if len(later) < _FEWEST or not problem.only(later).fits(in_front):
            return None
        doubt = op("unknown", f"{table}.{name}", NTH)
        firsts = self._for_the_first(problem.only([at for at in range(len(problem.cases)) if at not in later]), doubt)
        rule = op("when", lowest, op("when", op("<", step, self.least), doubt, in_front), firsts)
        batch = op("once", op("where", matching, op("empty", IT[name])))
        return Effect("update", table, target=ITEM, each=batch, set={name: substituted(rule, _BATCH, batch)})

    def _for_the_first(self, problem: Problem, doubt: Expr) -> Expr:
        """A rule over an entity's fields may give two of a batch the same position, and then another applies."""
        alone = [at for at, case in enumerate(problem.cases) if len(self.batches[case.step]) == 1]
        rule = solve(problem.only(alone)) if len(alone) > 1 else None
        if rule is None:
            return doubt
        ties = op("<", op("count", op("distinct", op("each", _BATCH, substituted(rule, NEW, IT)))), op("count", _BATCH))
        tied = [at for at, value in enumerate(problem.values(ties)) if value is True]
        if not set(problem.misses(rule)) <= set(tied):
            return doubt
        return op("when", ties, solve(problem.only(tied)) or doubt, rule)

    def _problem(self, context: Context) -> Problem:
        cases, wanted = [], []
        for step, batch in self.batches.items():
            rows = list(map(context.history.at(step.trace, step.t - 1).row, batch))
            for nth, (entity, row) in enumerate(zip(batch, rows), 1):
                scope = context.history.scope(step, step.t - 1, {"new": row, "nth": nth, _BATCH.name: rows})
                cases.append(Case(step, scope, entity))
                wanted.append(self.column.seen[entity][step.t])
        numbers = [c for c in self.column.resource.stored if may_be_position(c) and not c.of_some_views]
        return Problem(context, self.column.name, cases, wanted, [Primitive(NTH), *field_primitives(NEW, numbers, 0)])


def find_arrivals(resources: list[Resource], writes: list[Write], history: PastStates) -> dict[Slot, Arrival]:
    """Adds each one's field to its type, and to the writes that leave it empty."""
    found = {}
    for resource in resources:
        positions = [column for column in resource.stored if column.of_some_views and may_be_position(column)]
        for slot in (s for s in resource.slots if positions and s.many and not s.parent and s.endpoint.method == "GET"):
            if arrival := _arrival(slot, [column for column in positions if column.location == positions[0].location]):
                found[slot] = arrival
                history.add_column(arrival.column)
                _empty_in(writes, arrival)
    return found


def _arrival(slot: Slot, others: list[Column]) -> Arrival | None:
    resource, at = slot.resource, others[0].location
    column = Column(resource, unused(f"{'.'.join(at)}@listed", resource.columns, "@"), at, of_some_views=True)
    for occurrence in (s for step in slot.endpoint.successes for s in step.occurrences if s.slot is slot):
        if type(value := dig(occurrence.value, at)) in (int, float) and value:
            column.seen.setdefault(occurrence.entity, {})[occurrence.step.t] = value
    shown = [(entity, t, value) for entity, moments in column.seen.items() for t, value in moments.items()]
    known = sum(any(value_at(other, entity, t) == value for other in others) for entity, t, value in shown)
    if len(column.seen) < _FEWEST or 2 * known > len(shown):
        return None
    moves = [(e, t1, t2) for e, seen in column.seen.items() for (t1, a), (t2, b) in pairwise(seen.items()) if a != b]
    links = (link for link in resource.stored if link.target and not link.many and not link.of_some_views)
    link = next((link for link in links if moves and all(_changed_at(link, *move) for move in moves)), None)
    if moves and link is None:
        return None
    column.read, column.listed_at = True, slot
    spacing = resource.spaced.get(others[0].name)
    least = spacing.least if spacing else min(value for *_, value in shown)
    return Arrival(column, link, _lay_out(column, link), least)


def _changed_at(link: Column, entity: Entity, after: int, until: int) -> int | None:
    was = value_at(link, entity, after)
    return next((t for t in range(after + 1, until + 1) if value_at(link, entity, t) != was), None)


def _lay_out(column: Column, link: Column | None) -> dict[Step, list[Entity]]:
    """Gives the field its spans, and says which entities get a value at which read."""
    batches: dict[Step, list[Entity]] = defaultdict(list)
    for entity in sorted(column.resource.entities, key=lambda entity: entity.rank):
        trace = entity.trace
        held: dict[int, Json] = {trace.start: None}
        for t, value in column.seen.get(entity, {}).items():
            since, (step,) = max(held), trace.between(t - 1, t)
            if held[since] is not None and t > since:
                continue
            if step.epoch == trace.start:
                held[trace.start] = value
            elif t > since:
                held[t] = value
                batches[step].append(entity)
            if link and (moved := _changed_at(link, entity, t, trace.steps[-1].t)):
                held[moved] = None
        column.spans[entity] = [(since, until, held[since]) for since, until in pairwise([*held, FOREVER])]
    return batches


def _empty_in(writes: list[Write], arrival: Arrival) -> None:
    name, link = arrival.column.name, arrival.link
    for write in writes:
        for at, effect in enumerate(write.effects):
            if effect.type != arrival.column.resource.name:
                continue
            if effect.action == "create":
                write.effects[at] = replace(effect, set=effect.set | {name: Lit(None)})
            elif effect.action == "update" and link and link.name in effect.set:
                rule = op("when", op("!=", NEW[link.name], OLD[link.name]), None, OLD[name])
                write.effects[at] = replace(effect, set=effect.set | {name: rule})

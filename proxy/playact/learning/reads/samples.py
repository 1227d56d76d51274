"""Chooses the recorded calls from which an answer is learned. The gate checks all of them afterwards."""

from __future__ import annotations

import re

from playact.engine.scope import Scope
from playact.learning.changes.writes import subject_names
from playact.learning.evidence import GROUP, Entity, Slot, Step, spread
from playact.learning.search.past import Past
from playact.learning.search.problem import Case, Context

_MOST_CALLS = 80


def sampled(steps: list[Step]) -> list[Step]:
    """Every kind of query, and some of each."""
    if len(steps) <= _MOST_CALLS:
        return steps
    by_names: dict[tuple[str, ...], list[Step]] = {}
    for step in steps:
        by_names.setdefault(tuple(sorted(step.query)), []).append(step)
    # Values that differ in more than their digits may each be a behaviour, as the clauses of a filter are.
    worded = [*{re.sub(r"\d+", "", repr(step.query)): step for step in steps}.values()]
    share = max(4, _MOST_CALLS // 2 // len(by_names))
    picked = [step for group in by_names.values() for step in spread(group, share)]
    # Only the longest lists show how many entities go on a page.
    plain = [step for step in steps if not step.query] or steps
    picked = [
        *spread(picked, _MOST_CALLS),
        *(max(some, key=lambda step: sum(s.owner is None for s in step.occurrences)) for some in (plain, steps)),
    ]
    # The one list below a starting parent is all that shows its children to be complete.
    firsts = {step.exchange.call.path: step for step in reversed(steps) if _is_below_the_start(step)}
    return sorted(
        {*picked, *spread([*firsts.values()], _MOST_CALLS), *spread(worded, 2 * _MOST_CALLS)},
        key=lambda step: step.t,
    )


def _is_below_the_start(step: Step) -> bool:
    return not step.writes and not step.endpoint.on_item and not any(e.created_by for e in step.named.values())


def cases_of(steps: list[Step], context: Context, many: bool = False) -> list[Case]:
    return [
        Case(step, context.history.scope(step, step.t, subject_names(step, context, many) if step.writes else {}))
        for step in steps
    ]


def group_cases(rows: Slot, cases: list[Case]) -> list[Case]:
    """A case for each group of a list that comes in groups."""
    found = []
    for case in cases:
        past = case.scope.store
        assert isinstance(past, Past) and rows.parent
        for entity in entities_at(rows.parent, case.step):
            scope = Scope(past, case.scope.names | {GROUP.name: past.row(entity)}, case.scope.instant)
            found.append(Case(case.step, scope, entity))
    return found


def entities_at(slot: Slot, step: Step) -> list[Entity]:
    """What an answer shows at an outer slot."""
    return [
        occurrence.entity for occurrence in step.occurrences if occurrence.slot is slot and occurrence.owner is None
    ]


def case_before(step: Step, context: Context) -> Case:
    """The moment before a write, with `this` as it then was."""
    before = subject_names(step, context, False).get("before")
    return Case(step, context.history.scope(step, step.t - 1, {"this": before}))

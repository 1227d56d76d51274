"""Clocks that mark an event, such as `done_at` or `first_used`, and that an update does not simply stamp."""

from __future__ import annotations

from playact.learning.evidence import NEW, OLD, UNKNOWN, Column
from playact.learning.search.problem import Problem
from playact.model.expression import Expr, is_op, op
from playact.model.names import STAMPED, snake, words
from playact.model.shapes import is_empty


def only_when_due(column: Column, problem: Problem, rule: Expr) -> Expr:
    """A few calls fit `now` alone. But some entities lack the clock, so it goes with a flag or may be set once."""
    blank = next((value for value in column.values if is_empty(value)), UNKNOWN)
    now = next((part for part in rule.walk() if is_op(part, "now")), None)
    if now is None or blank is UNKNOWN or STAMPED.search(snake(column.name)) or NEW in rule.walk():
        return rule
    once = op("filled", OLD[column.name], now)
    pairs = zip(problem.values(OLD[column.name]), problem.wanted)
    stays = all(old is UNKNOWN or is_empty(old) or is_empty(new) or old == new for old, new in pairs)
    is_set = [not is_empty(value) for value in problem.wanted]
    for condition in problem.conditions:
        is_named = condition.about and snake(condition.about).removeprefix("is_") in snake(column.name)
        if is_named and NEW in condition.expr.walk() and problem.values(condition.expr) == is_set:
            return op("when", condition.expr, once if stays else now, blank)
    if rule != now or not stays or "last" in words(column.name):
        return rule
    return once if "first" in words(column.name) else op("agree", column.name, now, once)

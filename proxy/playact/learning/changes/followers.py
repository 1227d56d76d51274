"""A field that an update leaves alone unless certain others change, and that has a rule for each of those.

A card that goes to another board is put at its front. One that is ticked goes to the last column. Any other stays.
"""

from __future__ import annotations

from dataclasses import replace

from playact.learning.changes.positions import in_front
from playact.learning.evidence import NEW, OLD, UNKNOWN, Column
from playact.learning.search.problem import Problem
from playact.learning.search.proposers import solve
from playact.model.expression import Expr, op

# One change of another field fits any one change of this, and a few calls leave any field alone by chance.
_FEWEST_LED, _FEWEST_KEPT = 2, 2


def following(problem: Problem, column: Column, settled: list[Column]) -> Expr | None:
    """Parents lead before flags, because a move may set anew what a flag would only adjust."""
    rule: Expr = OLD[column.name]
    olds = problem.values(rule)
    moved = {at for at, old in enumerate(olds) if old is not UNKNOWN and not problem.same(old, problem.wanted[at])}
    left, branches = set(range(len(olds))), []
    parents = [other for other in settled if other.target and not other.many and not other.of_some_views]
    for leader in (*parents, *(other for other in settled if type(other.sample) is bool)):
        test = op("!=", NEW[leader.name], OLD[leader.name])
        led = [at for at in sorted(left) if problem.value(test, problem.cases[at]) is True]
        if len(moved.intersection(led)) < max(_FEWEST_LED, len(led) / 2):
            continue
        primitives = [*(in_front(column, leader, None) if leader.target else ()), *problem.primitives]
        if (there := solve(replace(problem.only(led, primitives=primitives, keep=None), depth=0))) is None:
            return None
        branches.append((test, there))
        left.difference_update(led)
    if not branches or left & moved or len(left) < _FEWEST_KEPT:
        return None
    for test, there in reversed(branches):
        rule = op("when", test, there, rule)
    return rule

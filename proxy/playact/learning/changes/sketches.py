"""Guesses at an object or array that no rule gives as a whole, by explaining what it can of the parts.

An update that appends {"id": 9, "note": "Late", "changes": [...]} to a log is sketched as the old log with one more
element, whose `note` is the call's. The field stays in doubt, but the call's `note` is now accounted for.
"""

from __future__ import annotations

from dataclasses import replace

from playact.learning.evidence import UNKNOWN
from playact.learning.search.problem import Problem
from playact.learning.search.proposers import solve
from playact.model.expression import ABSENT, Arr, Expr, Lit, Obj, op

_DEEPEST = 3


def sketch(problem: Problem) -> Expr | None:
    if problem.target or len(problem.inside) > _DEEPEST:
        return None
    if all(type(value) is dict and value for value in problem.wanted):
        names = dict.fromkeys(name for value in problem.wanted for name in value)
        return Obj(
            {name: _part(problem, name, [value.get(name, ABSENT) for value in problem.wanted]) for name in names}
        )
    if problem.keep is not None and (grown := _grown(problem, problem.keep)):
        last = _part(replace(problem.only(grown), depth=0), "*", [problem.wanted[at][-1] for at in grown])
        return op("plus", op("known", problem.keep, True), Arr((last,)))
    return None


def _part(whole: Problem, name: str, wanted: list[object]) -> Expr:
    keep = whole.keep[name] if whole.keep is not None and name != "*" else None
    problem = whole.part(name, wanted, keep=keep, conditions=())
    return solve(problem) or sketch(problem) or (op("known", keep, True) if keep else Lit(wanted[-1]))


def _grown(problem: Problem, keep: Expr) -> list[int]:
    """The cases in which an array gained one element at its end, if that is what most did."""
    pairs = enumerate(zip(problem.values(keep), problem.wanted))
    grown = [at for at, (old, new) in pairs if old is not UNKNOWN and type(new) is list and new and new[:-1] == old]
    return grown if 2 * len(grown) > len(problem.cases) else []

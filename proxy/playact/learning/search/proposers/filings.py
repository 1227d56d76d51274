"""Rules that add a link under a word, or take one away."""

from __future__ import annotations

from dataclasses import replace

from playact.learning.evidence import UNKNOWN
from playact.learning.search.problem import Problem, Solve
from playact.model.expression import Expr, op
from playact.model.jsontext import Json


def filing(problem: Problem, solve: Solve) -> Expr | None:
    if problem.keep is None or problem.filed is None:
        return None
    known = [at for at, old in enumerate(problem.values(problem.keep)) if old is not UNKNOWN]
    part = replace(problem.only(known), depth=problem.depth, filed=None, conditions=())
    states = [(_links(old), _links(new)) for old, new in zip(part.values(problem.keep), part.wanted)]
    for word, moved in (("filed", [b - a for a, b in states]), ("unfiled", [a - b for a, b in states])):
        if not moved or any(len(links) != 1 for links in moved):
            continue
        words, keys = zip(*(links.pop() for links in moved))
        # Any entity that a call names would give the words of a few calls by a table.
        of_call = [primitive for primitive in part.primitives if primitive.sent and not primitive.resource]
        under = solve(part.part("word", words, primitives=of_call))
        if under and (key := solve(part.part("key", keys, target=problem.filed))):
            return problem.first_fit([op(word, problem.keep, under, key)])
    return None


def _links(value: Json) -> set[tuple[str, Json]]:
    return {(word, key) for word, keys in (value or {}).items() for key in keys}

"""Finds the simplest expression that gives a problem's recorded values.

Each proposer knows one family of rules, and returns one that fits or None. They are tried in the order of `PROPOSERS`,
so that order is what "simplest" means. To teach the learner a behaviour, add a proposer here.
"""

from __future__ import annotations

from collections.abc import Callable

from playact.learning.search.problem import Problem, Solve
from playact.learning.search.proposers import (
    choices,
    copies,
    elements,
    filings,
    functions,
    generated,
    links,
    numbers,
    structures,
    tables,
    texts,
    tokens,
)
from playact.model.expression import Expr

_MOST_PARTS = 80
PROPOSERS: tuple[Callable[[Problem, Solve], Expr | None], ...] = (
    functions.namesake,
    copies.given,
    generated.noise,
    copies.named_copy,
    copies.kept,
    filings.filing,
    generated.stamp,
    generated.sequence,
    numbers.increment,
    tokens.renewed,
    copies.named_state,
    copies.other_copy,
    tokens.signed_token,
    links.link,
    texts.template,
    copies.constant,
    elements.completed,
    elements.tally,
    elements.register,
    numbers.arithmetic,
    functions.applied,
    structures.mapped,
    structures.members,
    structures.elements,
    texts.encoded,
    tokens.cursor,
    tokens.encrypted,
    tokens.token,
    choices.conditional,
    tables.lookup,
)


def solve(problem: Problem) -> Expr | None:
    """Proposers split a problem into smaller ones. Past `_MOST_PARTS` of those, no rule is likely to be believable."""
    left = _MOST_PARTS

    def attempt(part: Problem) -> Expr | None:
        nonlocal left
        if part.depth > 0:
            left -= 1
        if not part.cases or left < 0:
            return None
        return next((rule for propose in PROPOSERS if (rule := propose(part, attempt)) is not None), None)

    for propose in PROPOSERS if problem.cases else ():
        # Each family has an allowance of its own, so that one which fails at length does not starve the next.
        left = _MOST_PARTS
        if (rule := propose(problem, attempt)) is not None:
            return rule
    return None

"""Rules that compute a number."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from playact.learn.evidence import UNKNOWN
from playact.learn.names import snake
from playact.learn.search.problem import Atom, Problem
from playact.model.clocks import read_clock
from playact.model.expression import Expr, op
from playact.model.jsontext import Json
from playact.model.shapes import is_empty

if TYPE_CHECKING:
    from playact.learn.search.proposers import Solve

_COUNTS = re.compile(r"count|version|rev|num|total|seq|s$")
_PAIRS: tuple[tuple[Callable[[float, float], float], Callable[[Expr, Expr], Expr]], ...] = (
    (lambda a, b: a + b, lambda a, b: op("+", a, b)),
    (lambda a, b: a - b, lambda a, b: op("-", a, b)),
    (lambda a, b: a * b, lambda a, b: op("*", a, b)),
    (lambda a, b: a * b / 100, lambda a, b: op("/", op("*", a, b), 100)),
    (lambda a, b: a / b, lambda a, b: op("/", a, b)),
)
_DECIMAL = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?")


def _is_number(value: Json) -> bool:
    return type(value) in (int, float)


def _number(value: Json) -> float | None:
    if type(value) is str and _DECIMAL.fullmatch(value):
        return float(value)
    return value if _is_number(value) else None


def increment(problem: Problem, solve: Solve) -> Expr | None:
    """The old value and one more or less, or the opposite of an old flag."""
    keep = problem.keep
    if keep is None or problem.target:
        return None
    if all(type(value) is bool for value in problem.wanted):
        return op("not", keep) if problem.distinct == 2 and problem.fits(op("not", keep)) else None
    counted = _COUNTS.search(snake(problem.name)) or len(set(map(repr, problem.samples))) > 2
    if all(map(_is_number, problem.wanted)) and (problem.distinct > 1 or counted):
        for rule in (op("+", keep, 1), op("-", keep, 1)):
            values = problem.values(rule)
            if any(v is not UNKNOWN for v in values) and all(
                v is UNKNOWN or v == w for v, w in zip(values, problem.wanted)
            ):
                return rule
    return None


def arithmetic(problem: Problem, solve: Solve) -> Expr | None:
    numbers = [_number(value) for value in problem.wanted]
    present = [at for at, number in enumerate(numbers) if number is not None]
    if problem.target or not all(is_empty(w) for w, n in zip(problem.wanted, numbers) if n is None):
        return None
    if len({numbers[at] for at in present}) < 2:
        return None
    atoms = [*([Atom(problem.keep)] if problem.keep is not None else []), *problem.atoms]
    columns: dict[Expr, list[float | None]] = {}
    for atom in atoms:
        first = problem.value(atom.expr, problem.cases[present[-1]])
        own_key = len(atom.uses) == 1 and atom.uses[0].target is None
        if (atom.kind is None or own_key) and (first is UNKNOWN or _number(first) is not None) and len(columns) < 24:
            values = [_number(value) for value in problem.values(atom.expr)]
            if (len({values[at] for at in present} - {None}) > 1 or atom.sent) and values not in columns.values():
                columns[atom.expr] = values
    sample = problem.wanted[present[0]]
    decimals = max(len(repr(float(numbers[at] or 0)).partition(".")[2].rstrip("0")) for at in present)
    distinct = len({numbers[at] for at in present})
    for formula in _formulas(columns, {atom.expr for atom in atoms if atom.alone}, numbers, distinct):
        if type(sample) is str:
            rules = [op("string", formula, len(sample.partition(".")[2]))]
        else:
            rules = [formula, op("round", formula, decimals), op("floor", formula)]
            rules = (
                [op("round", formula, max(decimals, 2)), *rules]
                if decimals and decimals < 9 and len(columns) and formula.text[-3:] != "/ 2"
                else rules
            )
        for rule in rules:
            if problem.fits(rule):
                return rule
            if problem.depth < 2 and (completed := _with_fallback(problem, solve, rule)):
                return completed
    return None


def _with_fallback(problem: Problem, solve: Solve, rule: Expr) -> Expr | None:
    values = problem.values(rule)
    rest = [at for at, value in enumerate(values) if is_empty(value)]
    if (
        rest
        and len(values) - len(rest) >= 2
        and problem.only([at for at in range(len(values)) if at not in rest]).fits(rule)
    ):
        fallback = solve(problem.only(rest))
        return fallback and op("filled", rule, fallback)
    return None


def _formulas(
    columns: dict[Expr, list[float | None]], alone: set[Expr], numbers: list[float | None], distinct: int
) -> Iterator[Expr]:
    """Each constant that is fitted needs one more distinct value to confirm it."""

    def tidy(value: float) -> Json:
        return int(value) if float(value).is_integer() else round(value, 6)

    for expr, values in columns.items():
        pairs = sorted({(x, y) for x, y in zip(values, numbers) if x is not None and y is not None})
        if len(pairs) < 2 or len(dict(pairs)) < len(pairs):
            continue
        (x1, y1), (x2, y2) = pairs[0], pairs[-1]
        if y1 - x1 == y2 - x2 and (distinct >= 3 or abs(y1 - x1) == 1 or abs(y1 - x1) >= 10) and y1 != x1:
            yield op("+", expr, tidy(y1 - x1)) if y1 > x1 else op("-", expr, tidy(x1 - y1))
        if (
            x2
            and y2
            and y2 != x2
            and abs(y1 * x2 - y2 * x1) <= 0.006 * (abs(x1) + abs(x2))
            and (distinct >= 3 or (x1 and y2 >= 10))
        ):
            yield (
                op("/", expr, tidy(x2 / y2)) if float(x2 / y2).is_integer() else op("*", expr, tidy(round(y2 / x2, 3)))
            )
        elif (
            distinct >= 4
            and float(slope := (y2 - y1) / (x2 - x1)).is_integer()
            and slope not in (0, 1)
            and not read_clock(y1)
        ):
            yield op("+", op("*", expr, tidy(slope)), tidy(y1 - slope * x1))
    for (one, xs), (other, zs) in combinations([pair for pair in columns.items() if pair[0] not in alone], 2):
        rows = [(x, z, y) for x, z, y in zip(xs, zs, numbers) if x and z and y is not None]
        if not rows or (distinct < 3 and abs(rows[0][2]) < 10):
            continue
        for compute, build in _PAIRS:
            for first, second, swapped in ((one, other, False), (other, one, True)):
                if all(abs((compute(z, x) if swapped else compute(x, z)) - y) < 1 for x, z, y in rows):
                    yield build(first, second)

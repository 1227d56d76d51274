"""Rules that compute a number."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import combinations

from playact.learning.evidence import UNKNOWN
from playact.learning.search.problem import Primitive, Problem, Solve
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Lit, is_op, op
from playact.model.jsontext import Json
from playact.model.names import snake
from playact.model.shapes import is_empty

# A number, or none, for each case.
Series = list[float | None]

_MOST_OPERANDS = 24
# Smaller numbers coincide too often for two examples to prove a formula.
_TELLING = 10
# A little over the error of rounding to two decimals.
_ROUNDING = 0.006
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
            known = [(value, wanted) for value, wanted in zip(values, problem.wanted) if value is not UNKNOWN]
            if known and all(value == wanted for value, wanted in known):
                return rule
    return None


def arithmetic(problem: Problem, solve: Solve) -> Expr | None:
    numbers = [_number(value) for value in problem.wanted]
    present = [at for at, number in enumerate(numbers) if number is not None]
    distinct = len({numbers[at] for at in present})
    if problem.target or distinct < 2:
        return None
    if any(number is None and not is_empty(wanted) for wanted, number in zip(problem.wanted, numbers)):
        return None
    sample = problem.wanted[present[0]]
    decimals = max(len(repr(float(numbers[at] or 0)).partition(".")[2].rstrip("0")) for at in present)
    for formula in _formulas(problem, _operands(problem, present), numbers, distinct):
        for rule in _roundings(formula, sample, decimals):
            if problem.fits(rule):
                return rule
            if problem.depth < 2 and (completed := _with_fallback(problem, solve, rule)):
                return completed
    return None


def _operands(problem: Problem, present: list[int]) -> dict[Expr, Series]:
    """The numbers that are sent, or that vary among the cases which want one. Of those that agree, only the first."""
    primitives = problem.primitives if problem.keep is None else [Primitive(problem.keep), *problem.primitives]
    operands: dict[Expr, Series] = {}
    for primitive in primitives:
        own_key = len(primitive.uses) == 1 and primitive.uses[0].target is None
        if primitive.resource and not own_key:
            continue
        samples = (problem.value(primitive.expr, problem.cases[at]) for at in (present[-1], present[0]))
        if all(sample is not UNKNOWN and _number(sample) is None for sample in samples):
            continue
        values = [_number(value) for value in problem.values(primitive.expr)]
        varies = len({values[at] for at in present} - {None}) > 1
        if (varies or primitive.sent) and values not in operands.values():
            operands[primitive.expr] = values
        if len(operands) == _MOST_OPERANDS:
            break
    return operands


def _roundings(formula: Expr, sample: Json, decimals: int) -> list[Expr]:
    """A fraction is most likely an amount, rounded to two decimals or more. A half needs no rounding."""
    if type(sample) is str:
        return [op("string", formula, len(sample.partition(".")[2]))]
    rules = [formula, op("round", formula, decimals), op("floor", formula)]
    halves = is_op(formula, "/") and formula.parts[1] == Lit(2)
    if 0 < decimals < 9 and not halves:
        return [op("round", formula, max(decimals, 2)), *rules]
    return rules


def _with_fallback(problem: Problem, solve: Solve, rule: Expr) -> Expr | None:
    values = problem.values(rule)
    empty = [at for at, value in enumerate(values) if is_empty(value)]
    filled = [at for at, value in enumerate(values) if not is_empty(value)]
    if not empty or len(filled) < 2 or not problem.only(filled).fits(rule):
        return None
    fallback = solve(problem.only(empty))
    return fallback and op("filled", rule, fallback)


def _formulas(problem: Problem, operands: dict[Expr, Series], numbers: Series, distinct: int) -> Iterator[Expr]:
    for expr, values in operands.items():
        yield from _lines(expr, values, numbers, distinct)
    alone = {primitive.expr for primitive in problem.primitives if primitive.alone}
    for one, other in combinations([expr for expr in operands if expr not in alone], 2):
        rows = [(a, b, y) for a, b, y in zip(operands[one], operands[other], numbers) if a and b and y is not None]
        if not rows or (distinct < 3 and abs(rows[0][2]) < _TELLING):
            continue
        for compute, build in _PAIRS:
            if all(abs(compute(a, b) - y) < 1 for a, b, y in rows):
                yield build(one, other)
            if all(abs(compute(b, a) - y) < 1 for a, b, y in rows):
                yield build(other, one)


def _lines(expr: Expr, values: Series, numbers: Series, distinct: int) -> Iterator[Expr]:
    """An operand with an offset, a factor or both. Each such constant needs one more distinct value to confirm it."""
    points = sorted({(x, y) for x, y in zip(values, numbers) if x is not None and y is not None})
    if len(points) < 2 or len(dict(points)) < len(points):
        return
    (x1, y1), (x2, y2) = points[0], points[-1]
    offset = y1 - x1
    if offset and offset == y2 - x2 and (distinct >= 3 or abs(offset) == 1 or abs(offset) >= _TELLING):
        yield op("+" if offset > 0 else "-", expr, _tidy(abs(offset)))
    proportional = x2 and y2 and y2 != x2 and abs(y1 * x2 - y2 * x1) <= _ROUNDING * (abs(x1) + abs(x2))
    if proportional and (distinct >= 3 or (x1 and y2 >= _TELLING)):
        divisor = x2 / y2
        yield op("/", expr, _tidy(divisor)) if divisor.is_integer() else op("*", expr, _tidy(round(y2 / x2, 3)))
    elif distinct >= 4 and not read_clock(y1):
        slope = (y2 - y1) / (x2 - x1)
        if slope.is_integer() and slope not in (0, 1):
            yield op("+", op("*", expr, _tidy(slope)), _tidy(y1 - slope * x1))


def _tidy(value: float) -> float:
    return int(value) if float(value).is_integer() else round(value, 6)

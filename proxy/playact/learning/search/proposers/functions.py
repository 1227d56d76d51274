"""Rules that call one of the user's functions.

For `def area(width: float, height: float) -> float`, each parameter is offered the values of its type, or only those
named like it if there are any, and every combination is tried until one gives the wanted values.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from playact.learning.evidence import IT, OLD, UNKNOWN, Column, spread
from playact.learning.search.past import MISFIT
from playact.learning.search.problem import Context, Problem, Solve
from playact.model.expression import ABSENT, Expr, Get, is_op, op
from playact.model.functions import Function, FunctionFailed, admits
from playact.model.jsontext import Json
from playact.model.names import plain
from playact.model.shapes import is_empty

# A function that is not named after the field may fit by chance: a flag does so in one of 2 ** occasions trials.
_FEWEST_OCCASIONS, _FEWEST_OF_TWO_VALUES = 2, 6
_MOST_COMBINATIONS = 20_000
_SAMPLE = 12
# An expression, with its value in each case of the sample.
Argument = tuple[Expr, list[Json]]


def namesake(problem: Problem, solve: Solve) -> Expr | None:
    """A function with the field's name is the user's word on it, so it goes before any simpler rule that fits."""
    offered = _offered(problem) if problem.cases else []
    return _first_fit(problem, [function for function in offered if _is_namesake(function, problem)])


def applied(problem: Problem, solve: Solve) -> Expr | None:
    others = [function for function in _offered(problem) if not _is_namesake(function, problem)]
    if not others or problem.distinct < 2:
        return None
    are_flags = all(type(value) is bool or is_empty(value) or value in (0, 1) for value in problem.wanted)
    enough = problem.occasions >= (_FEWEST_OF_TWO_VALUES if are_flags else _FEWEST_OCCASIONS)
    return _first_fit(problem, others) if enough else None


def _offered(problem: Problem) -> list[Function]:
    functions = problem.context.history.compiler.functions.by_name.values()
    return [f for f in functions if all(value is ABSENT or admits(f.returns, value) for value in problem.wanted)]


def is_claimed(column: Column, context: Context) -> bool:
    """Whether a function has the column's name."""
    functions = context.history.compiler.functions.by_name
    return any(_is_named_after(function, column.resource.name, column.name) for function in functions)


def _is_namesake(function: Function, problem: Problem) -> bool:
    entity = problem.cases[0].entity
    return _is_named_after(function.name, entity.resource.name if entity else "", problem.name)


def _is_named_after(function: str, resource: str, field: str) -> bool:
    """As `total` or `order_total` is, after the `total` of an order."""
    return plain(function) in (plain(field), plain(resource) + plain(field))


def _first_fit(problem: Problem, functions: list[Function]) -> Expr | None:
    return problem.first_fit(rule for function in functions for rule in _calls(problem, function))


def _calls(problem: Problem, function: Function) -> Iterator[Expr]:
    """Those that fit a sample of the cases. That is checked without the compiler, which would keep every trial."""
    sample = telling_cases(problem, _SAMPLE)
    choices = [_arguments(sample, name, hint) for name, hint in function.parameters.items()]
    for arguments in islice(product(*choices), _MOST_COMBINATIONS):
        if _gives(sample, function, arguments):
            rule = op("call", function.name, *(expr for expr, _ in arguments))
            # Python has no absent, so where the application leaves the member out, the function returns None.
            yield op("filled", rule, ABSENT) if ABSENT in problem.wanted else rule


def _gives(sample: Problem, function: Function, arguments: tuple[Argument, ...]) -> bool:
    for at, wanted in enumerate(sample.wanted):
        values = [series[at] for _, series in arguments]
        try:
            if UNKNOWN not in values and not sample.same(function(*values), None if wanted is ABSENT else wanted):
                return False
        except FunctionFailed:
            return False
    return True


def _arguments(sample: Problem, name: str, hint: Any) -> list[Argument]:
    """Of several that agree in every case, only the first."""
    suited: list[Argument] = []
    for expr in [*inputs_of(sample), *(expr for expr in _on_request(sample) if plain(name) == _names_of(expr)[-1])]:
        values = [None if value is ABSENT else value for value in sample.values(expr)]
        known = [value for value in values if value is not UNKNOWN]
        if known and all(value is not MISFIT and admits(hint, value) for value in known):
            suited.append((expr, values))
    named = [(expr, values) for expr, values in suited if plain(name) in _names_of(expr)]
    # Where the wanted value never varies, only their names speak for the arguments.
    offered = named or (suited if sample.distinct > 1 else [])
    return list({repr(values): (expr, values) for expr, values in reversed(offered)}.values())[::-1]


def _names_of(expr: Expr) -> list[str]:
    """`old.size` is `size` or `old_size`, and `row("user", it.owner).name` is `name` or `owner_name`."""
    if is_op(expr, "each") and is_op(expr.parts[0], "rows") and is_op(expr.parts[1], "known"):
        return ["all" + _names_of(expr.parts[1].parts[0])[0]]
    if not isinstance(expr, Get):
        return [expr.text]
    owner = expr.base.parts[-1] if is_op(expr.base, "row") else expr.base
    return [own := plain(str(expr.name)), plain(owner.text) + own]


def inputs_of(problem: Problem) -> list[Expr]:
    """What a function may be given: the problem's primitives, and the value before the write."""
    kept = [] if problem.keep is None else [problem.keep]
    return list(dict.fromkeys([*(primitive.expr for primitive in problem.primitives if not primitive.costly), *kept]))


def _on_request(problem: Problem) -> Iterator[Expr]:
    """What only a parameter that names it is given: `old_size` in an update, and `all_size`, each that is known."""
    entity = problem.cases[0].entity
    if entity is None or not problem.generates:
        return
    for column in entity.resource.stored:
        if problem.keep is not None:
            yield OLD[column.name]
        yield op("each", op("rows", entity.resource.name), op("known", IT[column.name]))


def telling_cases(problem: Problem, most: int) -> Problem:
    """At most so many cases, with as many different wanted values as there are."""
    different = list({repr(value): at for at, value in enumerate(problem.wanted)}.values())
    places = dict.fromkeys([*spread(different, most), *spread(list(range(len(problem.cases))), most)])
    return problem.only(sorted(list(places)[:most]))

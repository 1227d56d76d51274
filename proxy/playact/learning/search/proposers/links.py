"""Rules for the address of another page of a list."""

from __future__ import annotations

import re
from urllib.parse import parse_qsl

from playact.learning.evidence import QUERY
from playact.learning.search.problem import Primitive, Problem, Solve
from playact.model.expression import Expr, Obj, is_op, op
from playact.model.jsontext import Json

_ADDRESS = re.compile(r"(?:https?:/)?/\S*$")


def link(problem: Problem, solve: Solve) -> Expr | None:
    """This call's own query, with some parameters changed."""
    first, urls = problem.cases[0], problem.wanted
    if first.entity or first.step.writes:
        return None
    if not all(type(url) is str and _ADDRESS.match(url) for url in urls) or not any("?" in url for url in urls):
        return None
    queries = [dict(parse_qsl(url.partition("?")[2], keep_blank_values=True)) for url in urls]
    address = solve(problem.part("address", [url.partition("?")[0] for url in urls], generates=False))
    changes = _changes(problem, solve, queries)
    if address is None or changes is None:
        return None
    if any(is_op(rule, "cursor") for rule in changes.values()):
        # A made-up cursor never equals the recorded one, so no fit can choose the order.
        is_sorted = all(list(query) == sorted(query) for query in queries)
        return op("link", address, Obj(changes), "sorted" if is_sorted else "last")
    options = [op("link", address, Obj(changes), order) for order in ("sorted", "kept", "last")]
    # Some applications write every parameter in an order of their own.
    spelled: dict[str, Expr] = {name: QUERY[name] for query in sorted(queries, key=len, reverse=True) for name in query}
    return problem.first_fit([*options, op("link", address, Obj(spelled | changes), "last")])


def _changes(problem: Problem, solve: Solve, queries: list[dict[str, str]]) -> dict[str, Expr] | None:
    """A rule for each parameter in which the links differ from their calls."""
    asked = [case.step.query for case in problem.cases]
    changes = {}
    for name in dict.fromkeys(name for linked, own in zip(queries, asked) for name in (*linked, *own)):
        values = [query.get(name) for query in queries]
        if values == [query.get(name) for query in asked] and not _moves(problem, name):
            continue
        numbers = [int(value) if value and value.isdecimal() else value for value in values]
        rule = _paging_value(problem, name, numbers) or solve(problem.part(name, numbers, generates=False))
        if rule is None:
            return None
        changes[name] = rule
    return changes


def _positions(problem: Problem, name: str) -> list[Primitive]:
    return [primitive for primitive in problem.primitives if primitive.name == f"position {name}"]


def _moves(problem: Problem, name: str) -> bool:
    """A link to the first or last page sets the page even where it happened to be the one asked for."""
    return bool(_positions(problem, name)) and not re.search("self|current|href", problem.name)


def _paging_value(problem: Problem, name: str, numbers: list[Json]) -> Expr | None:
    """The position that a link's own name suggests. A link back to the first page may leave the position out."""
    where = "".join((*problem.inside, problem.name)).lower()
    positions = _positions(problem, name)
    for primitive in positions:
        if re.search(primitive.hint, where):
            first = next(position.expr for position in positions if position.hint == "first")
            unless_first = op("when", op("==", primitive.expr, first), None, primitive.expr)
            if rule := problem.part(name, numbers).first_fit((primitive.expr, unless_first)):
                return rule
    return None

"""Finds the arrays that have one object for each related entity, though those objects have no key of their own.

    {"id": 4, "links": [{"from": {"id": 9, "title": "Reply"}, "to": {"id": 4, "title": "Plan"}, "kind": "answer"}]}

There is one link for each note whose parent is 4. Note 9 may show the same link from its own end.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from playact.learning.evidence import IT, UNKNOWN, Column, Resource
from playact.learning.search.own_orders import own_orders
from playact.learning.search.primitives import field_primitives
from playact.learning.search.problem import Primitive, Problem
from playact.learning.search.proposers import solve
from playact.model.expression import Arr, Expr, op

# One entity with one element fits any rule.
_FEWEST_HOLDERS = 2


def roster(
    column: Column, problem: Problem, resources: list[Resource], may_use: Callable[[Primitive], bool]
) -> Expr | None:
    elements = [element for value in problem.wanted if type(value) is list for element in value]
    holders = {case.entity for case, value in zip(problem.cases, problem.wanted) if value}
    if column.target or len(holders) < _FEWEST_HOLDERS or not elements or any(type(e) is not dict for e in elements):
        return None
    for child, rows in _related(column.resource, resources):
        if not problem.part("*", [len(value or ()) for value in problem.wanted]).fits(op("count", rows)):
            continue
        primitives = list(filter(may_use, field_primitives(IT, child.columns.values(), 1)))
        for orders in (own_orders(child), [["_created asc"], ["_created desc"]]):
            rules = [rule for terms in orders if (rule := _each_of(op("sort", rows, *terms), problem, primitives))]
            if rules:
                return rules[0] if len(rules) == 1 else op("agree", f"order of {column.name}", *rules)
    return None


def _related(resource: Resource, resources: list[Resource]) -> Iterator[tuple[Resource, Expr]]:
    for child in resources:
        for link in (link for link in child.stored if link.target is resource and not link.many):
            children = op("related", child.name, link.name, IT[resource.key])
            yield child, children
            if child is resource:
                own = op("when", IT[link.name], Arr((IT[resource.key],)), [])
                yield child, op("row", child.name, op("plus", own, op("each", children, IT[resource.key])))


def _each_of(rows: Expr, problem: Problem, primitives: list[Primitive]) -> Expr | None:
    pairs = [
        (replace(case.about(row), entity=row.entity), element)
        for case, found, value in zip(problem.cases, problem.values(rows), problem.wanted)
        if found is not UNKNOWN
        for row, element in zip(found, value or ())
    ]
    if not pairs:
        return None
    cases, wanted = zip(*pairs)
    element = solve(replace(problem.part("*", wanted), cases=cases, primitives=primitives, conditions=()))
    return op("each", rows, element) if element and IT in element.walk() else None

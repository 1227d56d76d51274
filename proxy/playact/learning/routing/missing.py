"""Lends an application's one answer for a missing entity to the routes that were never called for one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from playact.learning.evidence import BODY, PATH, QUERY, Endpoint
from playact.model.expression import Expr, Name, op
from playact.model.ruleset import Check, Reply, Route


def share_not_found(routes: dict[Endpoint, Route]) -> None:
    """The answer must be the same for two types or more, and goes only to the methods that were seen to give it."""
    shown = [
        (endpoint, name, check.answer)
        for endpoint, route in routes.items()
        for name, check in _missing(endpoint, route)
        if check.answer
    ]
    resources = {endpoint.bindings[name].resource for endpoint, name, _ in shown}
    if len(resources) < 2 or any(reply != shown[0][2] for *_, reply in shown) or _quotes_call(shown[0][2]):
        return
    methods = {endpoint.method for endpoint, *_ in shown}
    for endpoint, route in routes.items():
        if endpoint.method in methods and endpoint.on_item and len(endpoint.parameters) == 1 and not route.otherwise:
            lacking = [check for _, check in _missing(endpoint, route) if check.answer is None]
            checks = (Check(check.when, shown[0][2]) if check in lacking else check for check in route.checks)
            routes[endpoint] = replace(route, checks=tuple(checks))


def _missing(endpoint: Endpoint, route: Route) -> Iterator[tuple[str, Check]]:
    """The checks for a key in the path that no entity has."""
    for name in endpoint.bindings:
        yield from ((name, check) for check in route.checks if check.when == op("not", Name(name)))


def _quotes_call(reply: Reply) -> bool:
    """Whether it reads more of a call than the whole path."""
    rules: list[Expr | None] = [reply.status, reply.body, *reply.headers.values()]
    return any(part in (PATH, QUERY, BODY) for rule in rules if rule is not None for part in rule.walk())

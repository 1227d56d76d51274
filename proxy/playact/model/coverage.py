"""Which operation of a description each route is, and so how much of the description is served."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from playact.model.openapi import Described, Document
from playact.model.ruleset import Route
from playact.model.templates import Templates, prefix_of


class Coverage(NamedTuple):
    """Operations by their names in the description, and the routes that it lacks."""

    served: list[str]
    withheld: list[str]
    unrecorded: list[str]
    undescribed: list[str]


def operations_of(document: Document, routes: Sequence[Route]) -> dict[str, Described]:
    """By the names of the routes."""
    prefix = prefix_of([it.path for it in document.operations], document.base, (route.path for route in routes))
    described = {(it.method, prefix + it.path): it for it in document.operations}
    methods = {route.method for route in routes}
    templates = {method: Templates(path for own, path in described if own == method) for method in methods}
    found = ((route, templates[route.method].find(route.path)) for route in routes)
    return {route.name: described[route.method, path] for route, path in found if path}


def coverage_of(document: Document, routes: Sequence[Route]) -> Coverage:
    operations = operations_of(document, routes)
    recorded = {operation.name for operation in operations.values()}
    served = {operations[route.name].name for route in routes if route.name in operations and not route.withheld}
    names = [operation.name for operation in document.operations]
    return Coverage(
        [name for name in names if name in served],
        [name for name in names if name in recorded - served],
        [name for name in names if name not in recorded],
        [route.name for route in routes if route.name not in operations],
    )

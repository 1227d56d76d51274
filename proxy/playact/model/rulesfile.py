"""rules.yaml: entity types, views, and routes with their verdicts."""

from __future__ import annotations

import dataclasses
import re
from typing import Literal

from playact.errors import RuleSetError
from playact.model.functions import NO_FUNCTIONS
from playact.model.jsontext import Json
from playact.model.plain import Converter, Mistake, expect, unknown_key, within
from playact.model.ruleset import Route, RuleSet, State

_ROUTE_NAME = re.compile(r"([A-Z][A-Z-]*) (/.*)", re.DOTALL)
_KEPT_APART = ("state", "recorded", "paths", "functions")
SECTIONS = tuple(field.name for field in dataclasses.fields(RuleSet) if field.name not in _KEPT_APART)


def rules_to_json(rules: RuleSet) -> dict[str, Json]:
    """All of a rule set but its state and its recorded answers."""
    return _CONVERTER.write_fields(
        dataclasses.replace(rules, state=State(), recorded=(), paths=(), functions=NO_FUNCTIONS)
    )


def rules_from_json(content: dict[str, Json]) -> RuleSet:
    """Raises Mistake."""
    for name in content:
        if name not in SECTIONS:
            raise unknown_key(name, ("format", *SECTIONS))
    rules: RuleSet = _CONVERTER.read(RuleSet, content)
    return rules


def _write_routes(routes: tuple[Route, ...]) -> Json:
    written = {route.name: _write_route(route, route) for route in routes}
    if len(written) < len(routes):
        names = [route.name for route in routes]
        raise RuleSetError(f"two routes are named {max(names, key=names.count)}")
    return written


def _write_route(route: Route, named_by: Route) -> Json:
    fields = _CONVERTER.write_fields(dataclasses.replace(route, otherwise=None))
    if route.name == named_by.name:
        del fields["method"], fields["path"]
    if route.otherwise:
        fields["otherwise"] = _write_route(route.otherwise, route)
    verdict = {"verdict": "withheld", "withheld": fields["withheld"]} if route.withheld else {"verdict": "served"}
    return verdict | fields


def _read_routes(value: Json) -> tuple[Route, ...]:
    routes = []
    for name, fields in expect(dict, value).items():
        if not (named := _ROUTE_NAME.fullmatch(name)):
            raise Mistake("a route is named by its method in capitals and its path, as in `GET /tasks/{task}`", (name,))
        routes.append(_read_route(name, fields, named[1], named[2]))
    return tuple(routes)


def _read_route(key: str, value: Json, method: str, path: str) -> Route:
    def read(value: Json) -> Route:
        fields = {"method": method, "path": path, **expect(dict, value)}
        stated, otherwise = fields.pop("verdict", None), fields.pop("otherwise", None)
        route: Route = _CONVERTER.read(Route, fields)
        if stated is not None:
            within("verdict", lambda verdict: _check_verdict(verdict, route), stated)
        if otherwise is None:
            return route
        return dataclasses.replace(route, otherwise=_read_route("otherwise", otherwise, route.method, route.path))

    route: Route = within(key, read, value)
    return route


def _check_verdict(verdict: Json, route: Route) -> None:
    _CONVERTER.read(Literal["served", "withheld"], verdict)
    if verdict == "served" and route.withheld:
        raise Mistake("the route is marked served, yet `withheld` gives a reason; serve it from overrides.yaml")
    if verdict == "withheld" and not route.withheld:
        raise Mistake("the route is marked withheld, but `withheld`, with its `reason`, is missing")


_CONVERTER = Converter(readers={tuple[Route, ...]: _read_routes}, writers={tuple[Route, ...]: _write_routes})

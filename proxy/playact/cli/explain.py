"""playact explain"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from playact.cli import options
from playact.cli.terminal import counted, print_json, progress, say
from playact.errors import PlayactError
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.model.expression import Expr
    from playact.model.hints import Hints
    from playact.model.jsontext import Json
    from playact.model.ruleset import Route, RuleSet


@click.command("explain")
@options.sources
@click.option("--route", "wanted", metavar="TEXT", help="Only routes whose name holds TEXT, or that serve this path.")
@options.as_json
@options.origin
@options.hints
@options.limits
def command(
    sources: tuple[str, ...], wanted: str | None, as_json: bool, origin: str | None, hints: Hints, limits: Limits
) -> None:
    """Show the rules in plain words, with the recorded calls behind them."""
    from playact.sources import resolve

    with progress() as tell:
        rules = resolve(sources, origin, limits, tell, hints, to_run=False)
    explanation = _explain(rules, wanted)
    if as_json:
        print_json(explanation)
    else:
        _print(explanation)


def _explain(rules: RuleSet, wanted: str | None) -> dict[str, Json]:
    from playact.cli.report import totals_json, verdict_json
    from playact.engine import OPERATORS
    from playact.explain.outline import Outline, route_outline, type_outline, view_outline
    from playact.model.rulesfile import rules_to_json

    routes = _chosen(rules.routes, wanted) if wanted else rules.routes
    views = _views_of(routes, rules) if wanted else rules.views
    types = {route.entity for route in routes} if wanted else rules.types
    stored, unphrased = rules_to_json(rules), set[str]()

    def entry(section: str, name: str, outline: Outline) -> dict[str, Json]:
        return {"explanation": list(map(str, outline)), "rules": stored[section][name]}

    return {
        **totals_json(rules),
        "routes": [verdict_json(r) | entry("routes", r.name, route_outline(r, unphrased)) for r in routes],
        "types": {
            name: entry("types", name, type_outline(name, entity_type, rules.state, unphrased))
            for name, entity_type in rules.types.items()
            if name in types
        },
        "views": {name: entry("views", name, view_outline(rules.views[name], unphrased)) for name in views},
        "operators": {
            f"{name}({'; '.join(operator.parameters)})": operator.doc
            for name, operator in sorted(OPERATORS.items())
            if name in unphrased
        },
    }


def _chosen(routes: tuple[Route, ...], wanted: str) -> list[Route]:
    from difflib import get_close_matches

    method, _, path = wanted.strip().partition("?")[0].rpartition(" ")
    segments = path.split("/")

    def serves(route: Route) -> bool:
        pattern = route.path.split("/")
        fits = len(pattern) == len(segments) and all("{" in own or own == seg for own, seg in zip(pattern, segments))
        return fits and method.upper() in ("", route.method)

    if chosen := [route for route in routes if wanted.lower() in route.name.lower()] or list(filter(serves, routes)):
        return chosen
    nearest = get_close_matches(wanted, [route.name for route in routes], 3, 0)
    raise PlayactError(f"--route: no route matches {wanted!r}; the nearest are {', '.join(nearest) or 'none'}")


def _views_of(routes: Iterable[Route], rules: RuleSet) -> list[str]:
    """The views that these routes show, and the views within those."""
    from playact.cli.report import cases_of

    cases = [case for route in routes for case in cases_of(route)]
    waiting = [expr for case in cases for expr in (case.answer and case.answer.body, *case.let.values()) if expr]
    found: list[str] = []
    while waiting:
        for name in _shown_in(waiting.pop(0)):
            if name in rules.views and name not in found:
                found.append(name)
                waiting.append(rules.views[name])
    return found


def _shown_in(expr: Expr) -> Iterator[str]:
    from playact.model.expression import Lit, Op

    for part in expr.walk():
        match part:
            case Op("show", (Lit(str() as name), *_)):
                yield name


def _print(explanation: dict[str, Json]) -> None:
    def section(heading: str, lines: list[str], colour: str | None = None) -> None:
        say(heading, bold=True, colour=colour)
        for line in lines:
            say(line.lstrip(" "), 2 + len(line) - len(line.lstrip(" ")))
        say()

    for route in explanation["routes"]:
        colour = "green" if route["verdict"] == "served" else "yellow"
        section(f"{route['route']}: {route['verdict']}", route["explanation"], colour)
    for name, entry in explanation["types"].items():
        section(f"Entity type {name}", entry["explanation"])
    for name, entry in explanation["views"].items():
        section(f"View {name}", entry["explanation"])
    if explanation["operators"]:
        section("Operators", [f"{name}: {doc}" for name, doc in explanation["operators"].items()])
    say(f"{counted(explanation['served'], 'route')} served, {explanation['withheld']} withheld.", bold=True)

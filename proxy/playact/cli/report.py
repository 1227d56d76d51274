"""Each route's verdict, with why it is withheld and what to record."""

from __future__ import annotations

import re
from collections.abc import Sequence

from playact.cli.terminal import counted, say
from playact.explain.findings import finding_lines, gap_line
from playact.model.exchange import media_type
from playact.model.jsontext import Json
from playact.model.ruleset import WANTED, Finding, Forecast, Route, RuleSet

_FILE = re.compile(r"^(?:image|font|audio|video)/|html|css|script|wasm|font|manifest")
_SHOWN_GAPS = 3
_SHOWN_AS_RECORDED = 25


def cases_of(route: Route) -> list[Route]:
    return [route, *(cases_of(route.otherwise) if route.otherwise else ())]


def gaps_of(route: Route) -> list[Finding]:
    """What a route still refuses, in any of its cases."""
    later = [case.withheld for case in cases_of(route)[1:] if case.withheld]
    return list(dict.fromkeys([*later, *(gap for case in cases_of(route) for gap in case.gaps)]))


def finding_json(finding: Finding) -> dict[str, Json]:
    inputs = {name: column for name, column in finding.table.items() if name != WANTED}
    rows = [
        {"inputs": {name: column[at] for name, column in inputs.items() if at < len(column)}, WANTED: wanted}
        for at, wanted in enumerate(finding.table.get(WANTED, ()))
    ]
    said = {name: value for name, value in vars(finding).items() if name != "table"}
    return said | {"calls": list(finding.calls)} | ({"table": rows} if rows else {})


def verdict_json(route: Route) -> dict[str, Json]:
    """A withheld route has its finding's members beside the verdict."""
    return {
        "route": route.name,
        "method": route.method,
        "path": route.path,
        "verdict": "withheld" if route.withheld else "served",
        **(finding_json(route.withheld) if route.withheld else {}),
        "action": route.action,
        "entity": route.entity,
        "gaps": [finding_json(gap) for gap in gaps_of(route)],
        "evidence": list(route.evidence),
    }


def totals_json(rules: RuleSet) -> dict[str, Json]:
    withheld = sum(route.withheld is not None for route in rules.routes)
    return {
        "origin": rules.origin,
        "served": len(rules.routes) - withheld,
        "withheld": withheld,
        "files": len(_file_routes(rules)),
        "guessed_routes": [route.name for route in rules.guessed_routes],
        "forecast": vars(rules.forecast or Forecast(0, 0)),
    }


def _file_routes(rules: RuleSet) -> set[str]:
    """The routes of pages, scripts, styles and pictures, which say nothing of how much of an API is served."""
    media = {e.call.path: media_type(e.answer.header("content-type")) for e in rules.recorded if e.call.method == "GET"}
    plain = (route for route in rules.routes if route.method == "GET" and not (route.answer or route.withheld))
    return {route.name for route in plain if _FILE.search(media.get(route.path, ""))}


def totals_line(rules: RuleSet, of_withheld: str = "") -> str:
    withheld, files = sum(route.withheld is not None for route in rules.routes), len(_file_routes(rules))
    line = f"{counted(len(rules.routes) - withheld - files, 'route')} served, {withheld} withheld{of_withheld}"
    return f"{line}, beside {counted(files, 'page or file', 'pages and files')}" if files else line


def forecast_lines(rules: RuleSet) -> list[str]:
    if (forecast := rules.forecast) is None:
        return []
    lines = [f"Forecast for calls like the recorded ones, with other values: {forecast.strict} % answered rightly."]
    guessed = f", and guesses {counted(len(rules.guessed_routes), 'route')} more" if rules.guessed_routes else ""
    return [*lines, f"--best-effort brings that to {forecast.best_effort} % right or nearly right{guessed}."]


def print_finding(finding: Finding, indent: int) -> None:
    for label, text in finding_lines(finding):
        say(f"{label + ':':8}{text}", indent)


def summary_of(route: Route) -> str:
    if route.action == "recorded":
        return "as recorded"
    return f"{route.action} {route.entity}".strip() if route.action != "act" else f"act on {route.entity or 'nothing'}"


def print_verdicts(rules: RuleSet) -> None:
    served = [route for route in rules.routes if not route.withheld]
    files = _file_routes(rules)
    if listed := [route for route in served if route.name not in files]:
        say("Served", bold=True, colour="green")
        _print_served(listed)
        say()
    if len(served) < len(rules.routes):
        say("Withheld", bold=True, colour="yellow")
    for route in rules.routes:
        if route.withheld:
            say(route.name, 2, bold=True)
            print_finding(route.withheld, 4)
            say()
    entities = sum(map(len, rules.state.entities.values()))
    say(
        f"{totals_line(rules)}. The starting state has "
        f"{counted(entities, 'entity', 'entities')} of {counted(len(rules.types), 'type')}.",
        bold=True,
    )
    for line in forecast_lines(rules):
        say(line)


def _print_served(routes: Sequence[Route]) -> None:
    """Hundreds of routes that are answered as recorded would bury those that have rules."""
    plain = [route.name for route in routes if route.action == "recorded" and not gaps_of(route)]
    hidden = set(plain[_SHOWN_AS_RECORDED:])
    shown = [route for route in routes if route.name not in hidden]
    width = min(max(len(route.name) for route in shown), 64)
    for route in shown:
        say(f"{route.name:{width}}  {summary_of(route)}", 2)
        gaps = gaps_of(route)
        for gap in gaps[:_SHOWN_GAPS]:
            say(f"Gap: {gap_line(gap)}", 6, colour="yellow")
        if len(gaps) > _SHOWN_GAPS:
            say(f"and {counted(len(gaps) - _SHOWN_GAPS, 'more gap')}, which playact explain lists", 6)
    if hidden:
        say(f"and {counted(len(hidden), 'more route')} as recorded", 2)

"""How much of a description a rule set serves."""

from __future__ import annotations

from collections.abc import Sequence

from playact.explore.client import Client
from playact.explore.operations import Operation, best_fits
from playact.explore.recorded import router_of
from playact.explore.report import Coverage
from playact.model.exchange import Recording
from playact.model.ruleset import RuleSet


def coverage_of(rules: RuleSet, given: Sequence[Recording], learned: Sequence[Recording], client: Client) -> Coverage:
    """A route is served if a call of it succeeded, and the rules' route for each such call passed the gate."""
    described, router = client.catalogue.described, router_of(rules)
    before, now = _successes(described, given), _successes(described, learned)
    served, unserved = [], {}
    for operation in described:
        routes = [found[0] for path in now.get(operation, ()) if (found := router.find(operation.method, path))]
        # A route that spells out an entity of the explorer's answers for nothing that a user has.
        general = [route for route in routes if not client.inventory.is_marked(route.path)]
        if withheld := next((route.withheld for route in general if route.withheld), None):
            unserved[operation.name] = f"It is withheld ({withheld.reason})."
        elif general:
            served.append(operation)
        elif routes:
            unserved[operation.name] = "Its path was not learned as one with parameters."
        else:
            unserved[operation.name] = _why_unreached(operation, client)
    new = (operation.name for operation in served if operation not in before)
    return Coverage(tuple(operation.name for operation in served), tuple(new), unserved)


def _successes(described: Sequence[Operation], recordings: Sequence[Recording]) -> dict[Operation, list[str]]:
    calls = {(it.call.method, it.call.path) for one in recordings for it in one.exchanges if it.answer.status < 300}
    paths: dict[Operation, list[str]] = {}
    for method, path in sorted(calls):
        for operation in best_fits(described, method, path)[:1]:
            paths.setdefault(operation, []).append(path)
    return paths


def _why_unreached(operation: Operation, client: Client) -> str:
    if reason := client.catalogue.avoided.get(operation.name):
        return reason
    if any(it.name == operation.name for it in +client.succeeded):
        return "It was reached too late to be learned."
    statuses = sorted({status for it, all in client.failed.items() if it.name == operation.name for status in all})
    if statuses:
        return f"Each call failed, with status {', '.join(map(str, statuses))}."
    return "It was not reached: it needs an entity that the explorer could not find or make, or more time."

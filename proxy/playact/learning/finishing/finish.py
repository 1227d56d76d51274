"""Turns the best interpretation into the rule set that is served."""

from __future__ import annotations

from dataclasses import replace

from playact.learning.changes.writes import Write
from playact.learning.evidence import Endpoint
from playact.learning.finishing.paths import recorded_path
from playact.learning.finishing.rejections import Rejections
from playact.learning.finishing.stale import stale_after
from playact.learning.finishing.unread import Unread
from playact.learning.interpretation import Interpretation
from playact.learning.routing.gate import replay
from playact.learning.routing.variants import joined
from playact.model.ruleset import Route, RuleSet


def finish(found: Interpretation) -> RuleSet:
    rules, drafted, tests, starts, _ = found.assembled
    rejections = Rejections(drafted)
    routes = {endpoint: _finished(endpoint, route, found, rejections) for endpoint, route in drafted.items()}
    rules = replace(rules, routes=tuple(joined(routes, tests)), conventions=True)
    # A path begins at the starting state, so only the recordings that do have one.
    starts = {tape: state for tape, state in starts.items() if tape.shares_start}
    outcomes = replay(rules, starts, found.history, final=True)
    return replace(rules, paths=tuple(recorded_path(tape, routes, rules.recorded, outcomes) for tape in starts))


def _finished(endpoint: Endpoint, route: Route, found: Interpretation, rejections: Rejections) -> Route:
    def case(route: Route, writes: list[Write]) -> Route:
        write = writes[0] if writes else None
        route = rejections.guessed(endpoint, route, write)
        if write and route.answer:
            unread = Unread(write, found.writes, found.timeline, found.directory.kinds).effects()
            # A delete stays last, because the other effects read its entity.
            last = len(route.effects) - (endpoint.deletes and bool(route.effects))
            route = replace(route, effects=(*route.effects[:last], *unread, *route.effects[last:]))
        return replace(route, otherwise=case(route.otherwise, writes[1:])) if route.otherwise else route

    route = case(route, [write for write in found.writes if write.endpoint is endpoint])
    return replace(route, stale_after=stale_after(endpoint, route, found.writes))

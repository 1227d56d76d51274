"""Turns what the gate saw into each route's verdict, and chooses what is answered as recorded."""

from __future__ import annotations

from dataclasses import replace

from playact.engine.replay import likeness
from playact.learning.changes.writes import Write
from playact.learning.evidence import FOREVER, Endpoint, Step, Trace
from playact.learning.reads.pages import pointer_of
from playact.learning.routing.busters import cache_busters
from playact.learning.routing.gate import Outcome
from playact.model.exchange import Exchange
from playact.model.ruleset import Finding, Member, Route


def judged(route: Route, outcome: Outcome) -> Route:
    if route.withheld or route.action == "recorded":
        return route
    if outcome.faults:
        step, field, what = outcome.faults[0]
        calls = (*(other.label for other in outcome.agreed[:1]), step.label)
        record = f"Record {route.name} again with a read before and after, changing one thing at a time."
        finding = Finding("gate-failed", field, f"At `{field}`, {step.label} {what}.", calls, record)
        return _without_parameter(route, outcome, finding) or replace(route, withheld=finding)
    unexplained = [doubt for step, doubt in outcome.doubted if step.ok and doubt.reason.startswith("unexplained")]
    if unexplained and not any(step.ok for step in outcome.agreed) and route.gaps:
        gap = next((gap for gap in route.gaps if gap.field == unexplained[0].field), route.gaps[0])
        return replace(route, withheld=gap, gaps=tuple(other for other in route.gaps if other is not gap))
    gaps: dict[str, Finding] = {}
    for step, doubt in outcome.doubted:
        if doubt.detail and not any(gap.field == doubt.field for gap in route.gaps):
            record = doubt.hint or f"Record {route.name} again."
            gaps.setdefault(doubt.reason, Finding(doubt.reason, doubt.field, doubt.detail, (step.label,), record))
    return replace(route, gaps=(*route.gaps, *gaps.values()))


def _without_parameter(route: Route, outcome: Outcome, finding: Finding) -> Route | None:
    """A read that disagrees only when some parameter is sent is served without that parameter."""
    if route.effects or not any(step.ok for step in outcome.agreed):
        return None
    faulty = set.intersection(*(set(step.query) for step, _, _ in outcome.faults))
    faulty -= {name for step in outcome.agreed for name in step.query}
    pointers = {pointer_of("query", name) for name in faulty}
    accepts = {pointer: member for pointer, member in route.accepts.items() if pointer not in pointers}
    return replace(route, accepts=accepts, gaps=(*route.gaps, finding)) if faulty else None


def _asks(step: Step, ignored: list[str]) -> tuple[str, str]:
    return step.exchange.call.path, likeness(step.exchange.call, ignored)


def conflict(endpoint: Endpoint, steps: list[Step]) -> tuple[Step, Step] | None:
    """Two calls that ask the same and get different answers."""
    first: dict[tuple[str, str], Step] = {}
    ignored = cache_busters(endpoint)
    for step in steps:
        other = step if step.status == 206 else first.setdefault(_asks(step, ignored), step)
        if (other.status, other.answer) != (step.status, step.answer):
            return other, step
    return None


def as_recorded(endpoint: Endpoint, steps: list[Step]) -> Route:
    accepts = {pointer_of("query", name): Member() for name in cache_busters(endpoint)}
    route = Route(endpoint.method, endpoint.pattern, accepts=accepts)
    pair = conflict(endpoint, steps)
    if pair and (pair[0].is_json or pair[0].epoch != pair[1].epoch) and pair[0].status not in range(300, 400):
        detail = "The same call got two different answers, and nothing in the recordings explains the change."
        record = f"Record {endpoint.name} just before and just after the call that changes it."
        return replace(
            route, withheld=Finding("unexplained-field", "body", detail, (pair[0].label, pair[1].label), record)
        )
    return route


def changed_by(endpoint: Endpoint, steps: list[Step], writes: list[Write]) -> tuple[str, ...]:
    """The routes after which a picture or a download may be another: all that write the types that it changed with.

    There are none unless it came more than once, and always the same, before any of them was called.
    """
    ignored, kinds = cache_busters(endpoint), {step: write.resource for write in writes for step in write.steps}
    latest: dict[tuple[Trace, tuple[str, str]], Step] = {}
    changes = []
    for step in steps:
        earlier = latest.get(key := (step.trace, _asks(step, ignored)), step)
        latest[key] = step
        if conflict(endpoint, [earlier, step]):
            changes.append({kinds[other] for other in step.trace.between(earlier.t, step.t) if kinds.get(other)})
    suspects = set.intersection(*changes) or set.union(*changes) if changes else set()
    changing = (write for write in writes if write.endpoint.deletes or (write.own and write.own.set))
    routes = tuple(dict.fromkeys(write.endpoint.name for write in changing if write.resource in suspects))
    early = before_any(routes, steps)
    is_repeated = len({_asks(step, ignored) for step in early}) < len(early)
    return routes if is_repeated and not conflict(endpoint, early) else ()


def before_any(routes: tuple[str, ...], steps: list[Step]) -> list[Step]:
    """The steps that come before their recording's first call of any of the routes."""
    traces = {step.trace for step in steps} if routes else ()
    first = {trace: next((s.t for s in trace.steps if s.ok and s.endpoint.name in routes), FOREVER) for trace in traces}
    return [step for step in steps if step.t < first.get(step.trace, FOREVER)]


def kept_exchanges(steps: list[Step]) -> list[Exchange]:
    """One for each different call: the first that is no redirect, if there is one. Without a whole, every part."""
    kept: dict[tuple[str, ...], Step] = {}
    whole = {_asks(step, []) for step in steps if step.status == 200}
    for step in steps:
        asks: tuple[str, ...] = _asks(step, [])
        if step.status == 206:
            if asks in whole:
                continue
            asks = (*asks, step.exchange.answer.header("content-range"))
        if asks not in kept or (kept[asks].status in range(300, 400) and step.status < 300):
            kept[asks] = step
    return [trimmed(step.exchange) for step in kept.values()]


def trimmed(exchange: Exchange) -> Exchange:
    call = exchange.call
    headers = {name: value for name, value in call.headers.items() if name == "content-type" and call.body}
    return replace(exchange, call=call._replace(headers=headers), started=0.0, duration=0.0)

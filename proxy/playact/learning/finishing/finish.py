"""Turns the best interpretation into the rule set that is served."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from playact.learning.changes.writes import Write
from playact.learning.evidence import BEFORE, THIS, Endpoint
from playact.learning.finishing.downloads import with_downloads
from playact.learning.finishing.forecast import Rehearsal
from playact.learning.finishing.mentions import namesakes, unread_mentions
from playact.learning.finishing.paths import recorded_path
from playact.learning.finishing.rejections import Rejections
from playact.learning.finishing.routes import Collections
from playact.learning.finishing.stale import Staleness
from playact.learning.finishing.unread import Unread
from playact.learning.hinted.described import refined
from playact.learning.interpretation import Interpretation
from playact.learning.routing.assembly import used_views
from playact.learning.routing.gate import replay
from playact.learning.routing.variants import joined
from playact.model.expression import Get, Op, is_op, op
from playact.model.ruleset import Effect, Route, RuleSet


def finish(found: Interpretation) -> RuleSet:
    rules, drafted, tests, starts, _ = found.assembled
    finisher = _Finisher(found)
    routes = {endpoint: finisher.route(endpoint, route) for endpoint, route in drafted.items()}
    collections = Collections(found, routes, finisher.rejections)
    routes = {endpoint: collections.filled(endpoint, route) for endpoint, route in routes.items()}
    routes = refined(routes, found.reading.hints.description, rules.state)
    routes, types = with_downloads(routes, rules.types)
    guessed = tuple(collections.guessed())
    views = used_views([*routes.values(), *guessed], found.history.views)
    rules = replace(rules, types=types, views=views, routes=tuple(joined(routes, tests)), guessed_routes=guessed)
    rules = replace(rules, scheme=_scheme(found), conventions=True)
    # A path begins at the starting state, so only the recordings that do have one.
    starts = {trace: state for trace, state in starts.items() if trace.shares_start}
    rehearsal = Rehearsal(routes)
    outcomes = replay(rules, starts, found.history, final=rehearsal.try_variations)
    paths = tuple(recorded_path(trace, routes, rules.recorded, outcomes) for trace in starts)
    return replace(rules, paths=paths, forecast=rehearsal.forecast(outcomes))


def _scheme(found: Interpretation) -> str:
    headers = (step.exchange.call.headers.get("authorization", "") for trace in found.traces for step in trace.steps)
    schemes = Counter(header.partition(" ")[0].lower() for header in headers)
    return next((scheme for scheme, _ in schemes.most_common() if scheme in ("bearer", "basic", "digest")), "")


def _unless_repeated(effect: Effect, effects: tuple[Effect, ...]) -> Effect:
    """A write that stamps its entity's parent, and the one that it had before, stamps only one if they are the same."""
    match effect.target:
        case Op("row", (kind, Get(base, str(link)))) if base == BEFORE and effect.when is None:
            is_stamp = effect.action == "update" and all(is_op(rule, "now") for rule in effect.set.values())
            if is_stamp and replace(effect, target=op("row", kind, THIS[link])) in effects:
                return replace(effect, when=op("!=", BEFORE[link], THIS[link]))
    return effect


class _Finisher:
    def __init__(self, found: Interpretation) -> None:
        self._found, self.rejections = found, Rejections(found.assembled.routes)
        self._mentions: dict[Endpoint, list[Effect]] = {}
        for write in found.writes:
            self._mentions.setdefault(write.endpoint, list(unread_mentions(write, found.history)))
        self._staleness = Staleness(found.writes, found.directory.resources, self._mentions)

    def route(self, endpoint: Endpoint, route: Route) -> Route:
        route = self._case(endpoint, route, [write for write in self._found.writes if write.endpoint is endpoint])
        supposed = (effect for effects in self._mentions.values() for effect in effects)
        route = replace(route, let=route.let | namesakes(route, supposed, self._found.history))
        return replace(
            route, stale_after=tuple(dict.fromkeys((*route.stale_after, *self._staleness.of(endpoint, route))))
        )

    def _case(self, endpoint: Endpoint, route: Route, writes: list[Write]) -> Route:
        """A route that writes in two ways has a case for each, in the order of the writes."""
        found, write = self._found, writes[0] if writes else None
        route = self.rejections.guessed(endpoint, route, write)
        if write and route.answer:
            unread = Unread(write, found.writes, found.timeline, found.directory.resources).effects()
            # A delete stays last, because the other effects read its entity.
            last = len(route.effects) - (endpoint.deletes and bool(route.effects))
            effects = (*self._mentions[endpoint], *route.effects[:last], *unread, *route.effects[last:])
            route = replace(route, effects=tuple(_unless_repeated(effect, effects) for effect in effects))
        return replace(route, otherwise=self._case(endpoint, route.otherwise, writes[1:])) if route.otherwise else route

"""Builds the rule set from what the earlier stages know, and passes it through the gate."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from playact.engine.scope import MISFITS
from playact.engine.vocabulary import check_names, views_shown
from playact.errors import RuleSetError
from playact.learning.changes.sequences import Sequences
from playact.learning.changes.writes import Write
from playact.learning.evidence import BODY, Endpoint, Resource, Slot, Step, Trace, nodes, spread
from playact.learning.reads.listing import Listing
from playact.learning.reads.views import Views
from playact.learning.routing.draft import Draft
from playact.learning.routing.drawings import spelled_text
from playact.learning.routing.errors import is_rejection, lacks_credential, unauthorized_reply
from playact.learning.routing.gate import Outcome, replay
from playact.learning.routing.missing import share_not_found
from playact.learning.routing.routes import build_route
from playact.learning.routing.start import entity_type, starting_state
from playact.learning.routing.variants import joined, tests_of
from playact.learning.routing.verdicts import as_recorded, before_any, changed_by, conflict, judged, kept_exchanges
from playact.learning.search.problem import Context
from playact.learning.structure.bindings import Directory, collection_resource, references_sent
from playact.learning.structure.paths import plus_is_space
from playact.model.credentials import credentials_of
from playact.model.expression import ABSENT, Expr, Name, Op, op
from playact.model.jsontext import Json
from playact.model.ruleset import EntityType, Finding, Route, RuleSet, State

_LONGEST_EXAMPLE = 4000


class Assembled(NamedTuple):
    """The rules with their verdicts, each recording's starting state, and what the gate saw."""

    rules: RuleSet
    routes: dict[Endpoint, Route]
    tests: dict[Endpoint, Expr]
    starts: dict[Trace, State]
    outcomes: dict[Endpoint, Outcome]


class Assembly:
    def __init__(
        self,
        traces: list[Trace],
        directory: Directory,
        context: Context,
        views: Views,
        writes: list[Write],
        listings: dict[Slot, Listing],
        sequences: Sequences,
    ) -> None:
        self.traces, self.directory, self.context, self.views = traces, directory, context, views
        self.writes, self.listings, self.sequences = writes, listings, sequences
        self._types: dict[str, EntityType] = {}
        self.denied = [step for trace in traces for step in trace.steps if lacks_credential(step)]
        self.written = {effect.type for write in writes for effect in write.effects}

    def rule_set(self, origin: str, endpoints: list[Endpoint]) -> Assembled:
        resources, sequences = self.directory.resources, self.sequences
        self._types = types = {resource.name: entity_type(resource, self.writes, endpoints) for resource in resources}
        routes = {endpoint: self._described(endpoint, self._guarded(endpoint)) for endpoint in endpoints}
        share_not_found(routes)
        tests = tests_of(endpoints, self.context)
        shared = starting_state(resources, [trace for trace in self.traces if trace.shares_start], sequences)
        starts = {
            trace: _with_counters_of(trace, shared, sequences)
            if trace.shares_start
            else replace(starting_state(resources, [trace], sequences), partial={})
            for trace in self.traces
        }
        rules = RuleSet(origin, types, dict(self.context.history.views), tuple(joined(routes, tests)), shared)
        rules = replace(rules, functions=self.context.history.compiler.functions)
        rules = replace(rules, plus_is_space=plus_is_space([step for trace in self.traces for step in trace.steps]))
        outcomes = replay(rules, starts, self.context.history)
        recorded = []
        for endpoint, route in routes.items():
            route = routes[endpoint] = judged(route, outcomes[endpoint])
            steps = before_any(route.stale_after, _answerable(endpoint))
            if route.withheld and self._is_static(endpoint, route):
                route = routes[endpoint] = self._described(endpoint, as_recorded(endpoint, steps))
            if route.withheld:
                steps = _reads_of_start(steps)
            elif route.action != "recorded":
                agreed = set(outcomes[endpoint].agreed)
                steps = [step for step in _reads_of_start(steps) if step not in agreed]
            # Another session's entity 7 is not the one that the recording made, so only its path may answer for that.
            recorded += kept_exchanges([s for s in steps if not any(e.created_by for e in s.named.values())])
        views = used_views(list(routes.values()), rules.views)
        rules = replace(rules, views=views, routes=tuple(joined(routes, tests)), recorded=tuple(recorded))
        return Assembled(rules, routes, tests, starts, outcomes)

    def _is_static(self, endpoint: Endpoint, route: Route) -> bool:
        """A read of nothing that any write changes can be answered as recorded, if it always got the same answer."""
        shown = {
            occurrence.slot.resource.name for step in spread(endpoint.steps, 50) for occurrence in step.occurrences
        }
        shown |= {binding.resource.name for binding in endpoint.bindings.values()}
        shown |= {resource.name for resource in references_sent(endpoint, self.directory).values()}
        if about := self._may_list(endpoint, endpoint.steps):
            shown.add(about.name)
        return not route.effects and shown.isdisjoint(self.written) and not conflict(endpoint, _answerable(endpoint))

    def _guarded(self, endpoint: Endpoint) -> Route:
        """One route whose traffic is too odd to learn from must not cost the user all the others."""
        try:
            route = self._route(endpoint)
            check_names(RuleSet("", self._types, routes=(route,)))
            return route
        except (*MISFITS, RuleSetError) as error:
            detail = f"Its calls or answers have a shape that learning cannot handle ({type(error).__name__})."
            record = f"Record {endpoint.name} again with ordinary values."
            finding = Finding("internal-error", "body", detail, (endpoint.steps[0].label,), record)
            return Route(endpoint.method, endpoint.pattern, withheld=finding)

    def _route(self, endpoint: Endpoint) -> Route:
        writes, steps = [write for write in self.writes if write.endpoint is endpoint], _answerable(endpoint)
        acts = any(write.effects for write in writes)
        if not _is_learnable(endpoint, steps, acts):
            route = as_recorded(endpoint, steps)
            if route.withheld and not writes and (drawn := self._drawn(endpoint)):
                return drawn
            if route.withheld and not writes and (changers := changed_by(endpoint, steps, self.writes)):
                return replace(route, withheld=None, stale_after=changers)
            return replace(route, withheld=_unreadable(endpoint)) if acts else route
        route = self._built(endpoint, writes[0] if writes else None)
        if len(writes) > 1:
            other = self._built(endpoint, writes[1])
            if writes[0].creates:
                return replace(route, when=op("not", op("is_a", BODY, "array")), otherwise=other)
            return _upsert(route, other, endpoint)
        if _is_constant(route) and not conflict(endpoint, steps):
            free = any(m.values is None and not pointer.endswith("body") for pointer, m in route.accepts.items())
            return route if endpoint.method != "GET" and free else as_recorded(endpoint, steps)
        return route

    def _drawn(self, endpoint: Endpoint) -> Route | None:
        """A short text that changes with an entity, such as a badge."""
        body = spelled_text(endpoint, self.directory.resources, self.context)
        if body is None:
            return None
        draft = Draft(endpoint, endpoint.successes, None, self.context, self.views, self.directory, self.listings)
        return build_route(draft, self.sequences, body)

    def _built(self, endpoint: Endpoint, write: Write | None) -> Route:
        steps = write.steps if write else endpoint.successes
        draft = Draft(endpoint, steps, write, self.context, self.views, self.directory, self.listings)
        return build_route(draft, self.sequences)

    def _may_list(self, endpoint: Endpoint, steps: list[Step]) -> Resource | None:
        """The type that an empty array in the answers would hold."""
        empty = any(value == [] for step in spread(steps, 50) for _, value in nodes(step.answer))
        return collection_resource(endpoint, self.directory.resources) if empty else None

    def _described(self, endpoint: Endpoint, route: Route) -> Route:
        steps = endpoint.successes or endpoint.steps
        sent = Counter(name for step in steps for name in credentials_of(step.exchange.call))
        unauthorized = unauthorized_reply(endpoint, self.denied, self.context)
        credentials = [name for name, count in sent.items() if count == len(steps)]
        if unauthorized and not credentials:
            credentials = list(sent)
        return replace(
            route,
            credentials=tuple(sorted(credentials)),
            unauthorized=unauthorized,
            headers=endpoint.headers,
            packed=endpoint.packed,
            evidence=tuple(step.label for step in spread(steps, 3)),
            example=_example(steps),
        )


def _answerable(endpoint: Endpoint) -> list[Step]:
    return [step for step in endpoint.steps if step.ok or is_rejection(step)] or endpoint.steps


def _reads_of_start(steps: list[Step]) -> list[Step]:
    return [step for step in steps if step.trace.shares_start and step.epoch == step.trace.start and not step.writes]


def _is_learnable(endpoint: Endpoint, steps: list[Step], acts: bool) -> bool:
    """Whether a route's answers can be read, and it acts, answers in JSON or names an entity."""
    successes = endpoint.successes
    readable = all(step.is_json or step.answer is ABSENT or (acts and step.answer is not None) for step in successes)
    if not readable or steps[0].exchange.body_missing:
        return False
    if acts or any(step.is_json for step in successes):
        return True
    return bool(endpoint.bindings) and (not successes or any(step.is_json or step.writes for step in steps))


def _example(steps: list[Step]) -> dict[str, Json]:
    """A call of the first recording, with the fullest body and the fewest parameters."""

    def merit(step: Step) -> tuple[bool, int, int]:
        return step.trace is steps[0].trace, len(step.body) if type(step.body) is dict else 0, -len(step.query)

    best = max(steps[:20], key=merit)
    call = best.exchange.call
    example = {"path": call.path, "query": best.query, "body": best.body if len(call.body) < _LONGEST_EXAMPLE else None}
    return {name: value for name, value in example.items() if value}


def _with_counters_of(trace: Trace, state: State, sequences: Sequences) -> State:
    """A recording from a used instance may start with the same entities, but its numbers go on from further up."""
    counters = {
        name: state.counters.get(name, {}) | found.starts.get(trace, {}) for name, found in sequences.used.items()
    }
    return replace(state, counters={name: numbers for name, numbers in counters.items() if numbers})


def _unreadable(endpoint: Endpoint) -> Finding:
    detail = "It changes entities, but its answer is missing from the recording, or is too large or not text."
    return Finding(
        "unexplained-write", "body", detail, (endpoint.steps[0].label,), f"Record {endpoint.name} with its answer."
    )


def _is_constant(route: Route) -> bool:
    if route.effects or route.find or route.let or route.gaps:
        return False
    rules = [route.answer.body, route.answer.status] if route.answer else []
    return not any(isinstance(part, Op | Name) for rule in rules if rule is not None for part in rule.walk())


def _upsert(update: Route, create: Route, endpoint: Endpoint) -> Route:
    """One route that updates the entity that it names, or makes it if there is none."""
    missing = [op("not", Name(name)) for name in ("this", *endpoint.parameters[-1:])]
    checks = tuple(check for check in create.checks if check.when not in missing)
    return replace(
        update, when=Name("this"), otherwise=replace(create, checks=checks), gaps=(*update.gaps, *create.gaps)
    )


def used_views(routes: list[Route], views: dict[str, Expr]) -> dict[str, Expr]:
    branches = [*routes, *(route.otherwise for route in routes if route.otherwise)]
    bodies = [route.answer.body for route in branches if route.answer and route.answer.body]
    echoes = [member.same for route in branches for member in route.accepts.values() if member.same]
    return {name: views[name] for name in sorted(views_shown([*bodies, *echoes], views))}

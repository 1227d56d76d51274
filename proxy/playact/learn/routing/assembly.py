"""Builds the rule set from what the earlier stages know, and passes it through the gate."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from playact.engine.scope import MISFITS
from playact.learn.changes.sequences import Sequences
from playact.learn.changes.writes import Write
from playact.learn.evidence import BODY, Endpoint, Kind, Site, Step, Tape, nodes, spread
from playact.learn.reads.lists import Listing, ListLearner, note_completeness
from playact.learn.reads.views import Views
from playact.learn.routing.errors import is_rejection, lacks_credential, unauthorized_reply
from playact.learn.routing.gate import replay
from playact.learn.routing.routes import RouteBuilder, cases_of, sampled
from playact.learn.routing.start import entity_type, starting_state
from playact.learn.routing.verdicts import as_recorded, conflict, judged, kept_exchanges
from playact.learn.search.problem import Bench
from playact.learn.structure.bindings import Directory, collection_kind, outer_sites, references_sent
from playact.model.credentials import credentials_of
from playact.model.expression import ABSENT, Expr, Lit, Name, Op, op
from playact.model.ruleset import Finding, Route, RuleSet


def learn_listings(endpoints: list[Endpoint], kinds: list[Kind], bench: Bench) -> dict[Site, Listing]:
    listings = {}
    for endpoint in endpoints:
        for site in (site for site in outer_sites(endpoint, kinds) if site.many):
            steps = sampled(endpoint.successes)
            if not steps[0].creates and (listing := _learn_listing(site, steps, bench)):
                listings[site] = listing
    # A list that never held two entities is in the order of creation, unless the application orders others otherwise.
    told = [listing for listing in listings.values() if any(len(listed.entities) > 1 for listed in listing.lists)]
    if all(listing.order.usual in (["_created asc"], []) for listing in told):
        for listing in listings.values():
            listing.order.rivals = listing.order.rivals if listing in told else []
    note_completeness(
        kinds, [listing for site, listing in listings.items() if not site.endpoint.successes[0].writes], bench
    )
    return listings


def _learn_listing(site: Site, steps: list[Step], bench: Bench) -> Listing | None:
    """Where no rules fit all calls, those with the parameters that cannot be explained are left out."""

    def attempt(chosen: list[Step]) -> Listing | None:
        return ListLearner(site, cases_of(chosen, bench), bench).learn()

    if listing := attempt(steps):
        return listing
    allowed: set[str] = set()
    for names in sorted({frozenset(step.query) for step in steps}, key=lambda names: (len(names), sorted(names)))[:12]:
        chosen = [step for step in steps if step.query.keys() <= allowed | names]
        if not (listing and names <= allowed) and len(chosen) < len(steps) and (wider := attempt(chosen)):
            listing, allowed = wider, allowed | names
        elif listing is None:
            return None
    return listing


class Assembly:
    def __init__(
        self,
        tapes: list[Tape],
        directory: Directory,
        bench: Bench,
        views: Views,
        writes: list[Write],
        listings: dict[Site, Listing],
    ) -> None:
        self.tapes, self.directory, self.bench, self.views = tapes, directory, bench, views
        self.writes, self.listings = writes, listings
        self.denied = [step for tape in tapes for step in tape.steps if lacks_credential(step)]
        self.denied = [step for step in self.denied if step.status == 401] or self.denied
        self.written = {effect.type for write in writes for effect in write.effects}

    def rule_set(self, origin: str, endpoints: list[Endpoint], sequences: Sequences) -> RuleSet:
        kinds = self.directory.kinds
        routes = {endpoint: self._described(endpoint, self._guarded(endpoint)) for endpoint in endpoints}
        types = {kind.name: entity_type(kind, self.writes, endpoints) for kind in kinds}
        shared = starting_state(kinds, [tape for tape in self.tapes if tape.shares_start], sequences)
        starts = {
            tape: shared if tape.shares_start else replace(starting_state(kinds, [tape], sequences), partial={})
            for tape in self.tapes
        }
        rules = RuleSet(origin, types, dict(self.bench.history.views), tuple(routes.values()), shared)
        outcomes = replay(rules, starts, self.bench.history)
        recorded = []
        for endpoint, route in routes.items():
            route = routes[endpoint] = judged(route, outcomes[route.name])
            steps = self._answerable(endpoint)
            if route.withheld and self._is_static(endpoint, route):
                route = routes[endpoint] = self._described(endpoint, as_recorded(endpoint, steps))
            if route.action != "recorded" or route.withheld:
                agreed = set(outcomes[route.name].agreed) if not route.withheld else set()
                steps = [
                    s
                    for s in steps
                    if s.tape.shares_start and s.epoch == s.tape.start and not s.writes and s not in agreed
                ]
            recorded += kept_exchanges(steps)
        views = _used_views(list(routes.values()), rules.views)
        return replace(rules, views=views, routes=tuple(routes.values()), recorded=tuple(recorded))

    def _answerable(self, endpoint: Endpoint) -> list[Step]:
        return [step for step in endpoint.steps if step.ok or is_rejection(step)] or endpoint.steps

    def _is_static(self, endpoint: Endpoint, route: Route) -> bool:
        """A read of nothing that any write changes can be answered as recorded, if it always got the same answer."""
        shown = {sighting.site.kind.name for step in spread(endpoint.steps, 50) for sighting in step.sightings}
        shown |= {binding.kind.name for binding in endpoint.bindings.values()}
        shown |= {kind.name for kind in references_sent(endpoint, self.directory).values()}
        return (
            not route.effects and shown.isdisjoint(self.written) and not conflict(endpoint, self._answerable(endpoint))
        )

    def _guarded(self, endpoint: Endpoint) -> Route:
        """One route whose traffic is too odd to learn from must not cost the user all the others."""
        try:
            return self._route(endpoint)
        except MISFITS as error:
            detail = f"Its calls or answers have a shape that learning cannot handle ({type(error).__name__})."
            record = f"Record {endpoint.name} again with ordinary values."
            finding = Finding("internal-error", "body", detail, (endpoint.steps[0].label,), record)
            return Route(endpoint.method, endpoint.pattern, withheld=finding)

    def _route(self, endpoint: Endpoint) -> Route:
        writes, steps = [write for write in self.writes if write.endpoint is endpoint], self._answerable(endpoint)
        acts = any(write.effects for write in writes)
        readable = all(
            step.is_json or step.answer is ABSENT or (acts and step.answer is not None) for step in endpoint.successes
        )
        bound = bool(endpoint.bindings) and (
            any(step.is_json or step.writes for step in steps) or not endpoint.successes
        )
        if not (readable and (acts or bound or any(step.is_json for step in endpoint.successes))) or any(
            s.exchange.body_missing for s in steps[:1]
        ):
            route = as_recorded(endpoint, steps)
            return replace(route, withheld=_unreadable(endpoint)) if acts else route
        builders = [
            RouteBuilder(
                endpoint, w.steps if w else endpoint.successes, w, self.bench, self.views, self.directory, self.listings
            )
            for w in writes or [None]
        ]
        route = builders[0].build()
        if len(builders) > 1:
            other = builders[1].build()
            if writes[0].creates:
                return replace(route, when=op("not", op("is_a", BODY, "array")), otherwise=other)
            return _upsert(route, other, endpoint)
        if not route.effects and not route.find and _is_constant(route) and not conflict(endpoint, steps):
            return self._stale_or_recorded(endpoint, steps, route)
        return route

    def _stale_or_recorded(self, endpoint: Endpoint, steps: list[Step], route: Route) -> Route:
        """An answer that was never read again after a write to the same path is good only until the first write."""
        writers = [
            w
            for w in self.writes
            if w.endpoint.pattern.startswith(endpoint.pattern)
            and len(endpoint.pattern) > 1
            and w.endpoint is not endpoint
        ]
        about = collection_kind(endpoint, self.directory.kinds)
        if about and any(value == [] for _, value in nodes(steps[0].answer)):
            writers += [write for write in self.writes if write.creates and write.kind is about]
        later = [w for w in writers if not any(s.tape is w.steps[0].tape and s.t > w.steps[0].t for s in steps)]
        if endpoint.method == "GET" and later and steps[0].is_json:
            detail = f"It shows no entity, and was not read again after {later[0].endpoint.name}."
            record = f"Record {endpoint.name} after {later[0].endpoint.name}."
            return replace(
                route,
                withheld=Finding("unexplained-list", "body", detail, (steps[0].label, later[0].steps[0].label), record),
                find={"unread": Lit(True)},
            )
        if steps[0].writes and any(
            member.values is None and not pointer.endswith("body") for pointer, member in route.accepts.items()
        ):
            return route
        return as_recorded(endpoint, steps)

    def _described(self, endpoint: Endpoint, route: Route) -> Route:
        steps = endpoint.successes or endpoint.steps
        common = Counter(name for step in steps for name in credentials_of(step.exchange.call))
        unauthorized = unauthorized_reply(endpoint, self.denied, self.bench)
        best = max(
            steps[:20],
            key=lambda step: (
                step.tape is steps[0].tape,
                len(step.body) if type(step.body) is dict else 0,
                -len(step.query),
            ),
        )
        example = {
            "path": best.exchange.call.path,
            "query": best.query,
            "body": best.body if len(best.exchange.call.body) < 4000 else None,
        }
        return replace(
            route,
            credentials=tuple(sorted(name for name, count in common.items() if count == len(steps)))
            or tuple(sorted(common)) * bool(unauthorized),
            unauthorized=unauthorized,
            evidence=tuple(step.label for step in spread(steps, 3)),
            example={name: value for name, value in example.items() if value},
        )


def _unreadable(endpoint: Endpoint) -> Finding:
    detail = "It changes entities, but its answer is missing from the recording, or is too large or not text."
    return Finding(
        "unexplained-write", "body", detail, (endpoint.steps[0].label,), f"Record {endpoint.name} with its answer."
    )


def _is_constant(route: Route) -> bool:
    answer = route.answer
    parts = (
        [part for rule in (answer.body, answer.status) if rule is not None for part in rule.walk()] if answer else []
    )
    return not route.let and not route.gaps and not any(isinstance(part, Op | Name) for part in parts)


def _upsert(update: Route, create: Route, endpoint: Endpoint) -> Route:
    """One route that updates the entity that it names, or makes it if there is none."""
    missing = [op("not", Name(name)) for name in ("this", *endpoint.parameters[-1:])]
    checks = tuple(check for check in create.checks if check.when not in missing)
    return replace(
        update, when=Name("this"), otherwise=replace(create, checks=checks), gaps=(*update.gaps, *create.gaps)
    )


def _used_views(routes: list[Route], views: dict[str, Expr]) -> dict[str, Expr]:
    cases = [*routes, *(route.otherwise for route in routes if route.otherwise)]
    pending = [
        rule
        for route in cases
        for rule in (route.answer and route.answer.body, *(m.same for m in route.accepts.values()))
        if rule
    ]
    used = set()
    for rule in pending:
        for part in rule.walk():
            if (
                isinstance(part, Op)
                and part.name == "show"
                and isinstance(name := part.args[0], Lit)
                and name.value not in used
            ):
                used.add(name.value)
                pending.append(views[name.value])
    return {name: views[name] for name in sorted(used)}

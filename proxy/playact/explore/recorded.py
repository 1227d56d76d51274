"""The operations that a rule set and its recordings show."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from playact.engine.routing import Router
from playact.explore.credentials import without_credentials
from playact.explore.operations import Action, Operation, Sample, by_convention, places_of
from playact.model.bodies import read_body
from playact.model.exchange import Call, Recording
from playact.model.expression import Get, Lit, Name, Op, is_op
from playact.model.ruleset import Route, RuleSet

# The others belong to one connection, make a call conditional, or change what its method means.
_DROPPED = ("if-", "sec-", "proxy-", "x-http-method", "x-method", "x-forwarded", "x-playact", "idempotency", ":")
_FRAMING = {"host", "content-length", "content-encoding", "transfer-encoding", "connection", "accept-encoding"}
_OF_A_PAGE = {"origin", "referer", "range", "upgrade", "expect"}


def recorded_operations(rules: RuleSet, recordings: Sequence[Recording]) -> Iterator[Operation]:
    """One for each route with a call that succeeded."""
    router = router_of(rules)
    calls: dict[str, list[Call]] = defaultdict(list)
    for recording in recordings:
        for exchange in recording.exchanges:
            if 200 <= exchange.answer.status < 300 and (found := router.find(exchange.call.method, exchange.call.path)):
                calls[found[0].name].append(without_credentials(exchange.call))
    paths = [route.path for route in rules.routes]
    for route in rules.routes:
        if calls[route.name] and route.method != "OPTIONS":
            for branch in filter(None, (route, route.otherwise)):
                yield _operation(route, branch, calls[route.name], rules, paths)


def router_of(rules: RuleSet) -> Router[Route]:
    router: Router[Route] = Router()
    for route in rules.routes:
        router.add(route.method, route.path, route)
    return router


def _operation(route: Route, branch: Route, calls: list[Call], rules: RuleSet, paths: list[str]) -> Operation:
    action: Action
    action, type = by_convention(route.method, route.path, paths)
    # A DELETE that answers with a tombstone looks like an update until a read shows the entity gone.
    if branch.action != "recorded" and action != "delete":
        action, type = branch.action, branch.entity
        if route.method not in ("GET", "HEAD") and action in ("read", "list"):
            action = "act"  # That a write only reads is a guess, and too weak a one to send it to any entity.
    places = places_of(route.path, dict(_lookups(route, rules)))
    if action == "delete":
        type = places[-1].type
    samples = {repr(sample): sample for call in calls for sample in _sample(call)}
    headers = {
        name: value
        for name, value in calls[-1].headers.items()
        if name not in _FRAMING | _OF_A_PAGE and not name.startswith(_DROPPED)
    }
    refers = {pointer: member.refers for pointer, member in branch.accepts.items() if member.refers}
    return Operation(
        route.method, route.path, action, type, places, tuple(samples.values()), headers=headers, refers=refers
    )


def _sample(call: Call) -> Iterator[Sample]:
    """Only objects and arrays can be varied and checked for what they name, so other bodies give no sample."""
    try:
        body = read_body(call)
    except ValueError:
        return
    if not call.body or (isinstance(body, dict | list) and "multipart" not in call.headers.get("content-type", "")):
        yield Sample(call.query, body)


def _lookups(route: Route, rules: RuleSet) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each path parameter's type and field, from `row(TYPE, path.x)` and `related(TYPE, FIELD, path.x)`."""
    for rule in route.find.values():
        for part in rule.walk():
            if isinstance(part, Op) and is_op(part, "row", "related"):
                type, *field = (arg.value for arg in part.args if isinstance(arg, Lit))
                last = part.args[-1]
                if isinstance(last, Get) and last.base == Name("path") and type in rules.types:
                    yield str(last.name), (type, field[0] if field else rules.types[type].key)

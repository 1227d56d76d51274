"""The operations that a rule set and its recordings show."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from urllib.parse import unquote

from playact.engine.routing import Router
from playact.explore import names
from playact.explore.credentials import without_credentials
from playact.explore.echoes import Shown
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
    echoes: dict[str, set[str]] = {}
    for recording in recordings:
        shown = Shown()
        for exchange in recording.exchanges:
            if 200 <= exchange.answer.status < 300 and (found := router.find(exchange.call.method, exchange.call.path)):
                name, call = found[0].name, without_credentials(exchange.call)
                calls[name].append(call)
                for body in (sample.body for sample in _sample(call) if isinstance(sample.body, dict)):
                    same = shown.echoes(unquote(call.path.rstrip("/").rpartition("/")[2]), body)
                    echoes[name] = echoes.get(name, same) & same
                shown.add(exchange.answer)
    paths = [route.path for route in rules.routes]
    alike: dict[tuple[str, str], list[Route]] = defaultdict(list)
    for route in rules.routes:
        if calls[route.name] and route.method != "OPTIONS":
            alike[route.method, _opened(route.path, rules)[0]].append(route)
    for routes in alike.values():
        route = next((it for it in routes if it.action != "recorded"), routes[0])
        for branch in filter(None, (route, route.otherwise)):
            operation = _operation(route, branch, [call for it in routes for call in calls[it.name]], rules, paths)
            updates = operation.action == "update" and operation.on_entity
            yield replace(operation, echoes=frozenset(echoes.get(route.name, ()))) if updates else operation


def router_of(rules: RuleSet) -> Router[Route]:
    router: Router[Route] = Router()
    for route in rules.routes:
        router.add(route.method, route.path, route)
    return router


def _operation(route: Route, branch: Route, calls: list[Call], rules: RuleSet, paths: list[str]) -> Operation:
    action: Action
    path, named = _opened(route.path, rules)
    action, type = by_convention(route.method, path, paths)
    # A DELETE that answers with a tombstone looks like an update until a read shows the entity gone.
    if branch.action != "recorded" and action != "delete":
        action, type = branch.action, branch.entity
        if route.method not in ("GET", "HEAD") and action in ("read", "list"):
            action = "act"  # That a write only reads is a guess, and too weak a one to send it to any entity.
    places = places_of(path, dict(_lookups(route, rules)) | named)
    if action == "delete":
        type = places[-1].type
    samples = {repr(sample): sample for call in calls for sample in _sample(call)}
    headers = {
        name: value
        for name, value in calls[-1].headers.items()
        if name not in _FRAMING | _OF_A_PAGE and not name.startswith(_DROPPED)
    }
    refers = {pointer: member.refers for pointer, member in branch.accepts.items() if member.refers}
    return Operation(route.method, path, action, type, places, tuple(samples.values()), headers=headers, refers=refers)


def _opened(path: str, rules: RuleSet) -> tuple[str, dict[str, tuple[str, str]]]:
    """The path with a parameter where it has a starting entity's name, and each such parameter's type and field.

    A few calls do not show the learner that `/shelves/oak` is a shelf's path. Calls on other shelves will.
    """
    segments, named = path.split("/"), {}
    for at, (before, segment) in enumerate(pairwise(segments), 1):
        type, word = names.type_named(before), segment.partition(".")[0]
        rows = rules.state.entities.get(type, ())
        if field := next((name for row in rows for name in row if row[name] == word and names.is_title_name(name)), ""):
            segments[at] = f"{{{type}_{field}}}{segment.removeprefix(word)}"
            named[f"{type}_{field}"] = type, field
    return "/".join(segments), named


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

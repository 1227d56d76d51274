"""How a call that the rules do not cover differs from the nearest recorded one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from playact.engine.queries import query_of
from playact.model.bodies import read_body
from playact.model.exchange import Call
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, kind
from playact.model.ruleset import Route, RuleSet
from playact.model.shapes import equal
from playact.server.calls import call_to
from playact.server.names import PARAMETER
from playact.server.operations import Operation

_MOST_DIFFERENCES = 50
_MOST_COMPARED = 200
_LONGEST_PATH = 300


def nearest_call(rules: RuleSet, route: Route | None, call: Call, doubted: tuple[str, ...]) -> dict[str, Json] | None:
    """Each difference has a `place`, with the `sent` and the `recorded` value where there is one."""
    known = route is not None
    route = route or min(rules.routes, key=lambda other: _distance(call, other), default=None)
    if route is None:
        return None
    compared = [(other, list(_differences(call, other, route, doubted))) for other in _recorded_calls(rules, route)]
    nearest, differences = min(compared, key=lambda pair: len(pair[1]))
    if not known:
        differences[:0] = _misspellings(call, route)
    return {
        "route": route.name,
        "call": f"{route.method} {nearest.target}",
        "differences": differences[:_MOST_DIFFERENCES],
    }


def _distance(call: Call, route: Route) -> float:
    """Another method counts as much as two wrong letters, so that `GET /taks` is nearest to `GET /tasks`."""
    sent = call.path[:_LONGEST_PATH]
    wanted = _filled(route.path, sent)
    shared = sum(block.size for block in SequenceMatcher(None, sent, wanted, autojunk=False).get_matching_blocks())
    # A parameter would take any mistyped word, so one that holds no digit costs more than a typo does.
    words = sum(
        own != seg and not any(map(str.isdigit, seg)) for own, seg in zip(route.path.split("/"), wanted.split("/"))
    )
    return len(sent) + len(wanted) - 2 * shared + 2.5 * words + 2 * (route.method != call.method)


def _filled(pattern: str, path: str) -> str:
    """A route's path with the call's own values for its parameters, also where the call has a segment more or less."""
    own, sent = pattern.split("/"), path.split("/")
    for tag, start, end, sent_start, sent_end in SequenceMatcher(None, own, sent, autojunk=False).get_opcodes():
        if tag == "replace":
            for at, segment in zip(range(start, end), sent[sent_start:sent_end]):
                own[at] = segment if PARAMETER.search(own[at]) and segment else own[at]
    return "/".join(own)


def _misspellings(call: Call, route: Route) -> Iterator[dict[str, Json]]:
    if call.method != route.method:
        yield {"place": "method", "sent": call.method, "recorded": route.method}
    if (path := _filled(route.path, call.path[:_LONGEST_PATH])) != call.path:
        yield {"place": "path", "sent": call.path, "recorded": path}


def _recorded_calls(rules: RuleSet, route: Route) -> list[Call]:
    """A route with rules keeps one recorded call, as its example."""
    calls = [e.call for e in rules.recorded if (e.call.method, e.call.path) == (route.method, route.path)]
    path = {name: f"{{{name}}}" for name in PARAMETER.findall(route.path)} | Operation("", route).example_path
    example = call_to(route, path, route.example.get("query") or {}, route.example.get("body", ABSENT), {})
    return calls[:_MOST_COMPARED] or [example]


def _differences(call: Call, recorded: Call, route: Route, doubted: tuple[str, ...]) -> Iterator[dict[str, Json]]:
    """A route with rules takes new values, so there only the differences that it does not accept are told."""
    for pointer, place, sent, held in _pairs("", "", _parts(call), _parts(recorded)):
        if route.answer and pointer not in doubted and _is_accepted(route, pointer, sent, held):
            continue
        sides = {"sent": sent, "recorded": held}
        yield {"place": place} | {side: value for side, value in sides.items() if value is not ABSENT}


def _is_accepted(route: Route, pointer: str, sent: Json, held: Json) -> bool:
    member = route.accepts.get(pointer)
    if member is None:
        holder = pointer.rpartition("/")[0]
        taken_whole = holder != "query" and not any(other.startswith(f"{holder}/") for other in route.accepts)
        return sent is ABSENT or (taken_whole and bool(holder))
    if sent is ABSENT:
        return not member.required
    if member.values is not None and member.same is None:
        return any(equal(sent, value) for value in member.values)
    return not member.types or kind(sent) in (*member.types, kind(held))


def _parts(call: Call) -> dict[str, Json]:
    try:
        body = read_body(call)
    except ValueError:
        body = "(cannot be read)"
    return {"query": query_of(call.query), "body": body}


def _pairs(pointer: str, place: str, sent: Json, held: Json) -> Iterator[tuple[str, str, Json, Json]]:
    """The values that differ. A pointer has `*` where its place has an element's number."""
    if isinstance(sent, Mapping) and isinstance(held, Mapping):
        for name in {**sent, **held}:
            below = (f"{above}/{name}".lstrip("/") for above in (pointer, place))
            yield from _pairs(next(below), next(below), sent.get(name, ABSENT), held.get(name, ABSENT))
    elif isinstance(sent, list) and isinstance(held, list) and sent and held and isinstance(held[0], dict):
        for at, item in enumerate(sent[:_MOST_COMPARED]):
            yield from _pairs(f"{pointer}/*", f"{place}/{at}", item, held[min(at, len(held) - 1)])
    elif not equal(sent, held):
        yield pointer, place, sent, held

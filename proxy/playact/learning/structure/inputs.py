"""Finds what else a route's calls say than their query and body show at first sight: headers and packed parameters."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from playact.engine.patches import merged
from playact.engine.queries import JSON_PATCH, SIGNED_IN, query_of, unpacked, widened
from playact.engine.replay import likeness
from playact.learning.evidence import Endpoint, Location, Step, leaves, nodes
from playact.learning.reading import Reading
from playact.model.bodies import read_body
from playact.model.credentials import credentials_of, is_credential_header

# These differ between calls for reasons of transport, tracing or caching, and choose no answer.
_PLUMBING = re.compile(
    r"host|cookie|referer|origin|user-agent|connection|priority|pragma|cache-control|content-(?:length|type)|date|te"
    r"|accept-encoding|if-.*|sec-.*|:.*|baggage|trace.*|x-playact-.*|.*(?:[cx]srf|request-?id|trace|correlation).*"
)
# A shorter value may stand in an answer by chance.
_TELLING_LENGTH = 3


def widen_calls(endpoint: Endpoint, reading: Reading) -> None:
    """Gives the endpoint's calls the further query parameters that the engine will give its own."""
    endpoint.packed = tuple(
        sorted({*_in_rison(endpoint), *_as_patch(endpoint), *reading.subjects("packed", endpoint.name)})
    )
    endpoint.headers = tuple(
        sorted({*_stored_headers(endpoint), *_choosing_headers(endpoint), *_by_credential(endpoint)})
    )
    for step in endpoint.steps if endpoint.packed or endpoint.headers else ():
        call = widened(step.exchange.call, endpoint.headers, endpoint.packed)
        step.exchange, step.query = replace(step.exchange, call=call), query_of(call.query)
        if JSON_PATCH in endpoint.packed and type(step.body) is list:
            step.body = read_body(call)


def packed_parameters(endpoint: Endpoint) -> list[str]:
    """The parameters whose every value spells an object."""
    pairs = [pair for step in endpoint.steps for pair in step.exchange.call.query if pair[1]]
    plain = {name for name, text in pairs if text[0] not in "({" or unpacked(text) is None}
    return sorted({name for name, _ in pairs} - plain)


def _in_rison(endpoint: Endpoint) -> Iterator[str]:
    """JSON may be a filter that is read whole. Rison never is."""
    for name in packed_parameters(endpoint):
        if all(str(step.query.get(name, "(")).startswith("(") for step in endpoint.steps):
            yield name


def _as_patch(endpoint: Endpoint) -> list[str]:
    calls = [step.exchange.call for step in endpoint.successes if endpoint.method == "PATCH"]
    return [JSON_PATCH] if calls and all(merged(call) is not call for call in calls) else []


def _own_headers(step: Step) -> dict[str, str]:
    headers = step.exchange.call.headers.items()
    return {name: value for name, value in headers if not (_PLUMBING.fullmatch(name) or is_credential_header(name))}


def _stored_headers(endpoint: Endpoint) -> Iterator[str]:
    """Headers that differ between writes, and that each answer repeats though nothing else in the call has them."""
    steps = endpoint.successes
    for name in _own_headers(steps[0]) if steps and endpoint.method != "GET" else ():
        values = [step.exchange.call.headers.get(name, "") for step in steps]
        if len(set(values)) > 1 and all(map(_is_repeated, steps, values)):
            yield name


def _is_repeated(step: Step, value: str) -> bool:
    def holds(whole: object) -> bool:
        return any(leaf == value for _, leaf in leaves(whole))

    return len(value) >= _TELLING_LENGTH and holds(step.answer) and not holds([step.body, step.query, step.path])


def _by_credential(endpoint: Endpoint) -> list[str]:
    """A read may succeed without a credential too, and then show fewer members."""
    shown: dict[bool, set[Location]] = defaultdict(set)
    for step in endpoint.successes if endpoint.method == "GET" else ():
        members = (at for at, _ in nodes(step.answer) if "*" not in at)
        shown[bool(credentials_of(step.exchange.call))].update(members)
    return [SIGNED_IN] if len(shown) == 2 and shown[True] != shown[False] else []


def _choosing_headers(endpoint: Endpoint) -> list[str]:
    """The header in which reads differ that ask the same, have no write between them, and get other answers."""
    if endpoint.method != "GET":
        return []
    latest: dict[tuple[str, str], Step] = {}
    suspects: set[str] | None = None
    for step in endpoint.successes:
        place = (step.exchange.call.path, likeness(step.exchange.call))
        other, latest[place] = latest.get(place), step
        if other is None or other.trace is not step.trace or other.exchange.answer.body == step.exchange.answer.body:
            continue
        if all(between.endpoint.method == "GET" for between in step.trace.between(other.t, step.t)):
            differing = {name for name, _ in _own_headers(step).items() ^ _own_headers(other).items()}
            suspects = differing if suspects is None else suspects & differing
    return sorted(suspects or ())

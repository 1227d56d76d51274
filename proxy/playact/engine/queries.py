"""A call's query as rules read it: with the headers that a route depends on, and with packed parameters opened."""

from __future__ import annotations

from collections.abc import Collection, Iterator

import prison

from playact.engine.patches import merged
from playact.model.credentials import credentials_of, is_secret_name
from playact.model.exchange import Call, Pairs
from playact.model.jsontext import Json, deeper_than, loads
from playact.model.shapes import as_text

HEADER = "header:"
# Stands among a route's headers for whether a call has any credential, wherever that is.
SIGNED_IN = "signed-in"
# Stands among a route's packed parameters for a body that is a JSON Patch.
JSON_PATCH = "body:json-patch"
_DEEPEST_PACKED = 10


def query_of(pairs: Pairs) -> dict[str, Json]:
    """A parameter that is repeated, or whose name ends in `[]`, is an array. Credentials are left out."""
    query: dict[str, Json] = {}
    for name, value in pairs:
        if name in query:
            if type(query[name]) is not list:
                query[name] = [query[name]]
            query[name].append(value)
        elif not (is_secret_name(name) and credentials_of(Call("GET", "/", ((name, value),)))):
            query[name] = [value] if name.endswith("[]") else value
    return query


def widened(call: Call, headers: Collection[str], packed: Collection[str]) -> Call:
    """`X-Tenant: a` becomes `header:x-tenant=a`, and `q={"page": 2, "by": ["a", "b"]}` `q[page]=2&q[by]=a,b`."""
    pairs: list[tuple[str, str]] = []
    for name, text in call.query:
        members = unpacked(text) if name in packed else None
        pairs += [(name, text)] if members is None else _flat(name, members)
    sent = [(HEADER + name, call.headers[name]) for name in headers if name in call.headers]
    if SIGNED_IN in headers and credentials_of(call):
        sent.append((HEADER + SIGNED_IN, "true"))
    call = merged(call) if JSON_PATCH in packed else call
    return call._replace(query=(*pairs, *(pair for pair in sent if pair not in pairs)))


def unpacked(text: str) -> dict[str, Json] | None:
    """The object that a parameter spells in JSON, or in Rison as `(page:2)`."""
    try:
        value = prison.loads(text) if text.startswith("(") else loads(text.encode())
    except (ValueError, LookupError, RecursionError, prison.decoder.ParserException):
        return None
    return value if type(value) is dict and not deeper_than(value, _DEEPEST_PACKED) else None


def _flat(name: str, value: Json) -> Iterator[tuple[str, str]]:
    if type(value) is dict:
        for member, inner in value.items():
            yield from _flat(f"{name}[{member}]", inner)
    elif type(value) is list and any(type(item) in (dict, list) for item in value):
        for place, item in enumerate(value):
            yield from _flat(f"{name}[{place}]", item)
    else:
        yield name, ",".join(map(as_text, value)) if type(value) is list else as_text(value)

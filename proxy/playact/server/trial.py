"""A call to try first, for the terminal and the inspector's empty page."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from urllib.parse import quote, urlencode

from playact.engine import Engine
from playact.model.exchange import Call
from playact.model.ruleset import Route
from playact.model.shapes import as_text

_TRIED_ROUTES = 20


def curl_to_try(engine: Engine, url: str) -> str:
    return _curl(_call_to_try(engine), url)


def _call_to_try(engine: Engine) -> Call:
    """A read that has just been seen to work, in a session that nobody else has."""
    for call in _reads(engine):
        if 200 <= engine.answer(call, engine.session()).status < 300:
            return call
    return Call("GET", "/_playact/health")


def _reads(engine: Engine) -> Iterator[Call]:
    """Short lists of the most common entities first."""
    entities = engine.rules.state.entities

    def rank(route: Route) -> tuple[bool, bool, int, int]:
        return route.action != "list", "{" in route.path, -len(entities.get(route.entity, ())), len(route.path)

    reads = [route for route in engine.rules.routes if route.method == "GET" and not (route.withheld or route.acts)]
    credentials = engine.placeholder_credentials()
    for route in sorted(reads, key=rank)[:_TRIED_ROUTES]:
        path, query = _example_path(route), route.example.get("query")
        yield Call("GET", path, (), credentials)
        if isinstance(query, dict):
            listed = {name: value if isinstance(value, list) else [value] for name, value in query.items()}
            pairs = tuple((name, as_text(value)) for name, values in listed.items() for value in values)
            yield Call("GET", path, pairs, credentials)


def _example_path(route: Route) -> str:
    path, values = route.path, route.example.get("path")
    for name, value in values.items() if isinstance(values, dict) else ():
        path = path.replace(f"{{{name}}}", quote(as_text(value), safe=""))
    return path


def _curl(call: Call, url: str) -> str:
    target = url + call.path + (f"?{urlencode(call.query)}" if call.query else "")
    headers = [word for name, value in call.headers.items() for word in ("-H", f"{name.title()}: {value}")]
    literal = ["--globoff"] if set(target) & set("[]{}") else []
    return shlex.join(["curl", *literal, *headers, target])

"""Finds the reads that give back what a create uploaded, and has the entity keep those bytes.

    POST /files  (multipart, with "first one" in the field `file`)  ->  {"id": 1}
    GET /files/1/content                                            ->  first one

An entity that the session did not upload is still answered as recorded.
"""

from __future__ import annotations

from dataclasses import replace

from playact.engine.handler import FILES
from playact.learning.evidence import BODY, PATH, Endpoint, Step
from playact.model.bodies import Part, parts_of
from playact.model.exchange import media_type
from playact.model.expression import Expr, Lit, Name, op
from playact.model.ruleset import EntityType, Reply, Route

_CONTENT, _MEDIA = "_content", "_media"
Routes = dict[Endpoint, Route]


def with_downloads(routes: Routes, types: dict[str, EntityType]) -> tuple[Routes, dict[str, EntityType]]:
    routes, types = dict(routes), dict(types)
    for endpoint in [endpoint for endpoint, route in routes.items() if route.answer is None and not route.effects]:
        if not (uploads := _uploads(endpoint)):
            continue
        name = endpoint.parameters[-1]
        resource, (read, create, part) = endpoint.bindings[name].resource, uploads[0]
        is_typed = all(
            media_type(r.exchange.answer.header("content-type")) == media_type(p.type) for r, _, p in uploads
        )
        media = Name(name)[_MEDIA] if is_typed else Lit(read.exchange.answer.header("content-type"))
        routes[endpoint] = replace(
            routes[endpoint],
            action="read",
            entity=resource.name,
            find={name: op("row", resource.name, PATH[name])},
            when=op("and", Name(name), op("!=", Name(name)[_CONTENT], None)),
            answer=Reply(Lit(read.status), {"content-type": media}, op("bytes", Name(name)[_CONTENT]), json=False),
            otherwise=routes[endpoint],
            withheld=None,
        )
        kept: dict[str, Expr] = {_CONTENT: FILES[part.name], _MEDIA: BODY[part.name]["type"]}
        routes = {
            e: _keeping(route, resource.name, kept if e is create.endpoint else {}) for e, route in routes.items()
        }
        old = types[resource.name]
        fields = tuple(dict.fromkeys([*old.fields, *kept]))
        types[resource.name] = replace(old, fields=fields, defaults=old.defaults | dict.fromkeys(kept, Lit(None)))
    return routes, types


def _uploads(endpoint: Endpoint) -> list[tuple[Step, Step, Part]]:
    """Each read of an entity that the recording made, with its create and the part that it repeats, if all do."""
    name = "".join(endpoint.parameters[-1:])
    binding = endpoint.bindings.get(name)
    if endpoint.method != "GET" or binding is None or binding.member != binding.resource.key:
        return []
    found = []
    for read in (step for step in endpoint.successes if step.status == 200 and name in step.named):
        if create := read.named[name].created_by:
            call = create.exchange.call
            parts = parts_of(call.body, call.headers.get("content-type", ""))
            same = [part for part in parts if part.filename and part.content == read.exchange.answer.body]
            if not same:
                return []
            found.append((read, create, same[0]))
    return found


def _keeping(route: Route, resource: str, kept: dict[str, Expr]) -> Route:
    """Any other create of the type leaves the content empty."""
    blank: dict[str, Expr] = dict.fromkeys((_CONTENT, _MEDIA), Lit(None))
    effects = (
        replace(effect, set=blank | effect.set | kept)
        if (effect.action, effect.type) == ("create", resource)
        else effect
        for effect in route.effects
    )
    return replace(route, effects=tuple(effects))

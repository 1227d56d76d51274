"""What a route accepts, as JSON Schema."""

from __future__ import annotations

from dataclasses import replace

from playact.engine.accepting import steps_of
from playact.engine.queries import query_of
from playact.model.jsontext import Json, kind
from playact.model.ruleset import Member, Route
from playact.model.shapes import as_text
from playact.server.operations import Operation

Schema = dict[str, Json]
Pointers = dict[tuple[str, ...], Member]

UNCHANGEABLE = "Cannot be changed: send its current value"
_STANDARD_FORMATS = ("uuid", "date", "uri", "email")
_FORMAT_WORDS = {
    "date-time": "a date and time",
    "utc-seconds": "a date and time in UTC, in whole seconds, as in 2030-03-17T17:46:40Z",
    "color": "a colour such as #1a2b3c",
    "positive": "a whole number above 0",
    "whole": "a whole number",
    "decimal": "a number",
    "boolean": "true or false",
    "filled": "a text that is not blank",
}
# A query holds only text, but clients think of these formats as numbers and booleans.
_QUERY_TYPES = {"positive": "integer", "whole": "integer", "decimal": "number", "boolean": "boolean"}


class Accepted:
    """The members of a route and of those that it falls back on. `query` and `path` map names to members."""

    def __init__(self, operation: Operation) -> None:
        route = operation.route
        self._members = members = _pointers(route)
        self.path = _below(members, ("path",))
        self.query = _below(members, ("query",))
        # A recorded route lists only the parameters that make no difference.
        if route.answer is None:
            self.query = _recorded_query(operation) | self.query
            if "body" in route.example:
                members.setdefault(("body",), Member(types=(kind(route.example["body"]),)))
        self.has_body = any(steps[0] == "body" for steps in members)
        self.needs_body = members.get(("body",), Member()).required

    def body(self) -> Schema:
        return self._schema(("body",))

    def _schema(self, steps: tuple[str, ...]) -> Schema:
        member, below = self._members.get(steps, Member()), _below(self._members, steps)
        schema: Schema = {}
        if member.values is not None and member.same is None:
            schema["enum"] = list(member.values)
        types = [] if member.same else sorted({*member.types, *map(kind, member.values or ())})
        if types:
            schema["type"] = types[0] if len(types) == 1 else types
        if note := describe_member(member):
            schema["description"] = note
        if member.values is not None or member.same:
            return schema | ({"items": {}} if "array" in types else {})
        if member.format in _STANDARD_FORMATS:
            schema["format"] = member.format
        if "*" in below or "array" in types:
            schema["items"] = self._schema((*steps, "*"))
        if names := [name for name in below if name != "*"]:
            schema["properties"] = {name: self._schema((*steps, name)) for name in names}
            schema["additionalProperties"] = False
            if required := [name for name in names if below[name].required]:
                schema["required"] = required
        return schema


def describe_member(member: Member) -> str:
    """What the schema's keywords do not say."""
    if member.same is not None:
        others = "".join(f", or {as_text(value)[:60] or repr(value)}" for value in (member.values or ())[:8])
        return f"{UNCHANGEABLE}{others}."
    if member.refers:
        return f"The key of an existing {member.refers}."
    if member.format in _FORMAT_WORDS and member.values is None:
        return f"Must be {_FORMAT_WORDS[member.format]}."
    return ""


def text_schema(member: Member, repeated: bool) -> Schema:
    """The schema of a path or query parameter."""
    if member.values is not None and member.same is None:
        return {"enum": list(member.values)}
    one = {"type": _QUERY_TYPES.get(member.format, "string")}
    return {"type": "array", "items": one} if repeated or "array" in member.types else one


def _recorded_query(operation: Operation) -> dict[str, Member]:
    queries = [query_of(exchange.call.query) for exchange in operation.recorded]
    members = {name: Member() for name in operation.route.example.get("query") or {}}
    for name in {name: None for query in queries for name in query}:
        values = {as_text(query[name]): query[name] for query in queries if name in query}
        members[name] = Member(required=all(name in query for query in queries), values=tuple(values.values()))
    return members


def _below(members: Pointers, steps: tuple[str, ...]) -> dict[str, Member]:
    depth = len(steps)
    names = [other[depth] for other in members if len(other) > depth and other[:depth] == steps]
    return {name: members.get((*steps, name), Member()) for name in names}


def _pointers(route: Route) -> Pointers:
    own = {tuple(steps_of(pointer)): member for pointer, member in route.accepts.items()}
    if route.otherwise is None:
        return own
    other = _pointers(route.otherwise)
    return {steps: _either(own.get(steps), other.get(steps)) for steps in own | other}


def _either(one: Member | None, other: Member | None) -> Member:
    if one is None or other is None:
        return replace(one or other or Member(), required=False)
    if one == other:
        return one
    fixed = one.values is not None and other.values is not None and not (one.same or other.same)
    values = one.values or ()
    return Member(
        types=(*one.types, *other.types) if one.types and other.types and one.values is other.values else (),
        required=one.required and other.required,
        values=(*values, *(value for value in other.values or () if value not in values)) if fixed else None,
    )

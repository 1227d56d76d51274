"""Refines a route by what the application's description says of it, where no recorded call says otherwise.

A description only narrows what is accepted. That a member may be left out, or may have another value, does not tell
what the application then does.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from textwrap import shorten
from typing import NamedTuple

from playact.engine.accepting import steps_of
from playact.learning.evidence import Endpoint, Step
from playact.model.coverage import operations_of
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.openapi import Described, Document, Schema, required_of
from playact.model.ruleset import ROUTE, Member, Route, State
from playact.model.shapes import as_text, equal
from playact.model.templates import PARAMETER, segments_of

# Every tool's text is sent to a model with each request.
_LONGEST_TEXT, _LONGEST_MEMBER_TEXT = 400, 200


class _Told(NamedTuple):
    schema: Schema
    required: bool
    text: str


def refined(routes: Mapping[Endpoint, Route], document: Document | None, state: State) -> dict[Endpoint, Route]:
    result = dict(routes)
    if document is None:
        return result
    operations = operations_of(document, list(routes.values()))
    for endpoint, route in routes.items():
        if operation := operations.get(route.name):
            steps = [step for other in routes if other.name == endpoint.name for step in other.successes]
            with document.at(operation.name):
                result[endpoint] = _Refiner(document, operation, steps, state).route(route)
    return result


class _Refiner:
    """`steps` are the route's calls that succeeded."""

    def __init__(self, document: Document, operation: Described, steps: list[Step], state: State) -> None:
        self._document, self._operation, self._steps, self._state = document, operation, steps, state

    def route(self, route: Route) -> Route:
        accepts, texts = dict(route.accepts), {ROUTE: _brief(self._operation.text, _LONGEST_TEXT)}
        for pointer, member in route.accepts.items():
            if not pointer.startswith("path/") and (told := self._told(steps_of(pointer))):
                texts[pointer] = _brief(told.text, _LONGEST_MEMBER_TEXT)
                # A route that is answered as recorded lists only the parameters that it ignores.
                accepts[pointer] = self._narrowed(route, steps_of(pointer), member, told) if route.answer else member
        texts |= self._path_texts(route)
        otherwise = route.otherwise and replace(self.route(route.otherwise), described={})
        return replace(route, accepts=accepts, otherwise=otherwise, described={k: t for k, t in texts.items() if t})

    def _parameter(self, place: str, name: str) -> _Told | None:
        for it in self._operation.parameters:
            if (it.get("in"), it["name"]) == (place, name):
                schema = self._document.merged(it.get("schema", it))
                return _Told(schema, it.get("required") is True, it.get("description") or schema.get("description", ""))
        return None

    def _path_texts(self, route: Route) -> Iterator[tuple[str, str]]:
        """The two name their parameters differently, so they are paired by their places from the end."""
        for own, theirs in zip(reversed(segments_of(route.path)), reversed(segments_of(self._operation.path))):
            for name, other in zip(PARAMETER.findall(own), PARAMETER.findall(theirs)):
                if told := self._parameter("path", other[1:-1]):
                    yield f"path/{name[1:-1]}", _brief(told.text, _LONGEST_MEMBER_TEXT)

    def _told(self, steps: list[str]) -> _Told | None:
        if steps[0] == "query":
            return self._parameter(*steps) if len(steps) == 2 else None
        schema, required = self._document.merged(self._operation.body), False
        for name in steps[1:]:
            inner = schema.get("items") if name == "*" else schema.get("properties", {}).get(name)
            if inner is None:
                return None
            schema, required = self._document.merged(inner), name in required_of(schema)
        # What is read-only is required only of answers.
        return _Told(
            schema, required and not schema.get("readOnly"), schema.get("description", "") if steps[1:] else ""
        )

    def _narrowed(self, route: Route, steps: list[str], member: Member, told: _Told) -> Member:
        sent = [value for step in self._steps for value in _at({"query": step.query, "body": step.body}, steps)]
        if told.required and sent and ABSENT not in sent:
            member = replace(member, required=True)
        choices = _choices(told.schema)
        if not choices or member.values is not None or member.same or member.refers:
            return member
        seen = [value for value in sent if value is not ABSENT]
        if all(type(value) is str for value in seen) and (steps[0] == "query" or "json" not in route.request_type):
            choices = [as_text(choice) for choice in choices if choice is not None]
        # A client may send back what it has read.
        entities = self._state.entities.get(route.entity, ()) if member.field else ()
        seen += [entity[member.field] for entity in entities if member.field in entity]
        if seen and all(any(equal(value, choice) for choice in choices) for value in seen):
            return replace(member, types=(), format="", values=tuple(choices))
        return member


def _choices(schema: Schema) -> list[Json]:
    choices = list(schema.get("enum") or ([schema["const"]] if "const" in schema else ()))
    if not choices or any(isinstance(choice, dict | list) for choice in choices):
        return []
    return [*choices, None] if (schema.get("nullable") or schema.get("x-nullable")) and None not in choices else choices


def _at(value: Json, steps: Sequence[str]) -> Iterator[Json]:
    """The values at a pointer, with ABSENT for each object that lacks the last member."""
    if not steps:
        yield value
    elif steps[0] == "*" and type(value) is list:
        for item in value:
            yield from _at(item, steps[1:])
    elif type(value) is dict:
        yield from _at(value.get(steps[0], ABSENT), steps[1:])


def _brief(text: object, longest: int) -> str:
    return shorten(str(text or "")[: 4 * longest], longest, placeholder="...").removeprefix("...")

"""A route as an MCP tool: its definition, the call that its arguments stand for, and its answer as a result."""

from __future__ import annotations

import base64
import re
from collections.abc import Mapping
from http.client import responses

from mcp import types

from playact.model.exchange import Answer, Call, media_type
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, dumps, loads
from playact.model.ruleset import ROUTE, Member
from playact.model.shapes import as_text
from playact.server.calls import MULTIPART, call_to
from playact.server.mcp_guides import Guide
from playact.server.mcp_texts import tell_in
from playact.server.mcp_usage import amiss, usage
from playact.server.operations import Operation
from playact.server.problems import ProblemError
from playact.server.purposes import member_purpose
from playact.server.schemas import Accepted, Schema, describe_member

_LONGEST_EXAMPLE = 1500
_LONGEST_REPEATED_EXAMPLE = 200
# Past this, a body in an example is cut down to the members that it must have.
_LONGEST_WHOLE_EXAMPLE = 400
_TELLING_HEADER = re.compile(r"link|location|retry-after|.*(total|count|page|pagination|cursor|has-?more|range).*")
_IDLE = "Cannot be set here: leave it out."
_FILE = {
    "type": "object",
    "properties": {"filename": {"type": "string"}, "type": {"type": "string"}, "text": {"type": "string"}},
    "required": ["filename"],
}


class RouteTool:
    """Path and query parameters are arguments of their own, and the body is the argument `body`."""

    def __init__(self, operation: Operation, guide: Guide) -> None:
        self.operation, self._guide = operation, guide
        self._accepted = accepted = Accepted(operation)
        taken = {"body"} if accepted.has_body else set()
        self._path = {_argument(name, taken): name for name in operation.parameters}
        self._query = {_argument(name, taken): name for name in accepted.query}
        self._schema = self._input_schema()
        self._example = self._example_arguments()

    def definition(self) -> types.Tool:
        operation = self.operation
        description = f"{operation.title}: {operation.route.name}"
        if own := operation.route.described.get(ROUTE):
            description += f"\n{own}"
        if summary := self._guide.summary(operation):
            description += "\n" + " ".join(summary)
        if self._example:
            description += f"\nExample: {self._example}"
        hints = types.ToolAnnotations(
            read_only_hint=operation.reads_only, destructive_hint=operation.destroys, open_world_hint=False
        )
        return types.Tool(
            name=operation.name,
            title=operation.title,
            description=description,
            input_schema=self._schema,
            annotations=hints,
        )

    def path_arguments(self, values: Mapping[str, Json]) -> dict[str, Json]:
        return {argument: values[name] for argument, name in self._path.items() if name in values}

    def call(self, arguments: Mapping[str, Json], headers: Mapping[str, str]) -> Call:
        """An unknown argument goes into the query, for the engine to judge. Raises without a path value."""
        rest = dict(arguments)
        path = {name: rest.pop(argument, None) for argument, name in self._path.items()}
        for argument, name in self._path.items():
            if isinstance(path[name], dict | list) or not as_text(path[name]):
                raise ProblemError(400, "missing-member", f"The argument `{argument}` must be a string or a number.")
        body = ABSENT if "body" in self._query else rest.pop("body", None)
        query = {self._query.get(argument, argument): value for argument, value in rest.items()}
        return call_to(self.operation.route, path, query, ABSENT if body is None else body, headers)

    def result(self, answer: Answer, arguments: Mapping[str, Json]) -> types.CallToolResult:
        """The body comes first and alone, so that a script can parse it. What the headers add follows."""
        meta = {"playact/status": answer.status, "playact/source": answer.source}
        if answer.source == "refused":
            return types.CallToolResult(content=[_text(self._refusal(answer, arguments))], is_error=True, _meta=meta)
        status = f"HTTP {answer.status} {responses.get(answer.status, '')}".strip()
        notes = [status] if answer.status >= 300 or not answer.body else []
        notes += [f"{name}: {value}" for name, value in answer.headers if _TELLING_HEADER.fullmatch(name)]
        if answer.source == "approximate":
            notes.append(f"This answer is a best guess. In doubt: {', '.join(answer.unexplained)}.")
        if answer.status in (400, 422):
            notes += self._usage(arguments)
        content = [_body(answer)] if answer.body else []
        content += [_text("\n".join(notes))] if notes else []
        return types.CallToolResult(content=content, is_error=answer.status >= 400, _meta=meta)

    def _refusal(self, answer: Answer, arguments: Mapping[str, Json]) -> str:
        problem = loads(answer.body)
        lines = [f"Refused ({problem['reason']}): {problem['detail']} Nothing was changed.", *self._usage(arguments)]
        lines += [f"For whoever runs the stand-in: {problem['hint']}"] if problem["hint"] else []
        return "\n".join(lines)

    def _usage(self, arguments: Mapping[str, Json]) -> list[str]:
        # A parameter may also be given under its own name, and null leaves an argument out.
        renamed = {name: argument for argument, name in self._query.items()}
        given = {renamed.get(name, name): value for name, value in arguments.items() if value is not None}
        faults = amiss(self._schema, given)
        advice = self._guide.round_trip(self.operation) if any(f.startswith("Missing") for f in faults) else ""
        example = f"Example: {self._example}" if 0 < len(self._example) <= _LONGEST_REPEATED_EXAMPLE else ""
        return list(filter(None, [*faults, advice, *usage(self._schema), example]))

    def _input_schema(self) -> Schema:
        accepted, properties = self._accepted, {}
        for argument, name in self._path.items():
            note = self._guide.path_note(self.operation, name, accepted.path.get(name, Member()))
            properties[argument] = {"type": ["string", "integer"], "description": note}
        for argument, name in self._query.items():
            member = accepted.query[name]
            properties[argument] = _query_schema(self._guide.query_note(self.operation, name, member), member)
        required = [*self._path, *(argument for argument, name in self._query.items() if accepted.query[name].required)]
        if accepted.has_body:
            properties["body"] = self._body_schema()
            required += ["body"] if accepted.needs_body else []
        for place, names in (("path", self._path), ("query", self._query)):
            for argument, name in names.items():
                tell_in(properties[argument], self.operation.route, place, name)
        return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}

    def _body_schema(self) -> Schema:
        schema, route = self._accepted.body(), self.operation.route
        for name, part in schema.get("properties", {}).items():
            optional = name not in schema.get("required", ())
            if route.answer and optional and not self._guide.uses(self.operation, "body", name):
                # Pages send whole entities back, and the shapes of those would be most of the schema.
                nested = "properties" in part or "properties" in part.get("items", {})
                schema["properties"][name] = ({} if nested else part) | {"description": _IDLE}
            elif purpose := member_purpose(route, name):
                part["description"] = f"{part.get('description', '')} {purpose}".strip()
        if media_type(self.operation.route.request_type) == MULTIPART:
            for name, part in schema.get("properties", {}).items():
                if part.get("type") == "object":
                    schema["properties"][name] = dict(_FILE)
        tell_in(schema, route, "body")
        return schema

    def _example_arguments(self) -> str:
        """A recorded call as JSON text. A long body is cut down to the members that it must have."""
        example, path = self.operation.route.example, self.operation.example_path
        query = example.get("query") or {}
        arguments = self.path_arguments(path)
        arguments |= {argument: query[name] for argument, name in self._query.items() if name in query}
        if example.get("body") is not None and self._accepted.has_body:
            arguments["body"] = body = example["body"]
            if isinstance(body, dict) and len(dumps(arguments)) > _LONGEST_WHOLE_EXAMPLE:
                needed = self._schema["properties"]["body"].get("required", ())
                arguments["body"] = {name: value for name, value in body.items() if name in needed} or body
        text = dumps(arguments).decode() if arguments else ""
        return text if len(text) <= _LONGEST_EXAMPLE else f"{text[:_LONGEST_EXAMPLE]}... (cut off)"


def _argument(name: str, taken: set[str]) -> str:
    """Model providers allow few characters in an argument's name, so `filter[tag]` becomes `filter_tag`."""
    argument = stem = "_".join(re.findall(r"[\w.-]+", name, re.ASCII))[:60] or "value"
    number = 1
    while argument in taken:
        number += 1
        argument = f"{stem}_{number}"
    taken.add(argument)
    return argument


def _query_schema(purpose: str, member: Member) -> Schema:
    """Fixed values are told in words, because an `enum` of their text would shut out 50 for "50"."""
    notes = [purpose, describe_member(member)]
    if member.values is not None:
        notes.append(f"Accepted: {', '.join(dumps(value).decode() for value in member.values)}.")
    return {
        "type": ["string", "number", "boolean", "array"],
        "items": {"type": ["string", "number", "boolean"]},
        "description": " ".join(filter(None, notes)),
    }


def _text(text: str) -> types.ContentBlock:
    return types.TextContent(text=text)


def _body(answer: Answer) -> types.ContentBlock:
    try:
        return _text(answer.body.decode())
    except UnicodeDecodeError:
        media, data = media_type(answer.header("content-type")), base64.b64encode(answer.body).decode()
        if media.startswith("image/"):
            return types.ImageContent(mime_type=media, data=data)
        return types.EmbeddedResource(
            resource=types.BlobResourceContents(uri="playact:body", mime_type=media, blob=data)
        )

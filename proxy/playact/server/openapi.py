"""An OpenAPI 3.1 description of what a rule set serves."""

from __future__ import annotations

import re
from collections.abc import Iterator
from http.client import responses
from importlib.metadata import version

from playact.model.exchange import media_type
from playact.model.expression import Lit
from playact.model.jsontext import Json
from playact.model.ruleset import Member, Reply, Route, RuleSet
from playact.server.calls import MULTIPART
from playact.server.names import PARAMETER
from playact.server.operations import Operation, operations
from playact.server.purposes import query_purpose
from playact.server.samples import Samples
from playact.server.schemas import Accepted, Schema, describe_member, text_schema

# For each credential, the security schemes that describe it, by their names.
Schemes = dict[str, dict[str, Json]]

_METHODS = ("GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE")
_TEXT = {"type": "string"}
_REFUSAL = {
    "description": "The recordings do not settle this call, so the stand-in refuses it. Nothing was changed.",
    "content": {
        "application/problem+json": {
            "schema": {
                "type": "object",
                "properties": {
                    "reason": _TEXT | {"description": "A stable code, such as unknown-member."},
                    "detail": _TEXT,
                    "hint": _TEXT | {"description": "What to record."},
                    "message": _TEXT | {"description": "The reason in general words, for a page to show."},
                    "nearest": {"type": "array", "items": _TEXT},
                },
                "required": ["reason", "detail"],
            }
        }
    },
}


def describe(rules: RuleSet, best_effort: bool = False) -> dict[str, Json]:
    served = [operation for operation in operations(rules, best_effort) if operation.route.method in _METHODS]
    samples = Samples(rules, served)
    credentials = sorted({name for operation in served for name in operation.route.credentials})
    schemes = {name: _schemes(name, rules) for name in credentials}
    paths: dict[str, dict[str, Json]] = {}
    # OpenAPI holds `/a/{x}` and `/a/{y}` to be one path, so the first spelling stands for both.
    spellings: dict[str, str] = {}
    for operation in served:
        route = operation.route
        path = spellings.setdefault(PARAMETER.sub("{}", route.path), route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(operation, path, samples, schemes)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": f"Stand-in for {rules.origin}",
            "version": version("playact"),
            "description": "What playact serves, as learned from recordings. The application itself may accept more.",
        },
        "servers": [{"url": "http://127.0.0.1:8080"}],
        "paths": paths,
        "components": {
            "responses": {"Refusal": _REFUSAL},
            "securitySchemes": {name: scheme for ways in schemes.values() for name, scheme in ways.items()},
        },
    }


def _operation(operation: Operation, path: str, samples: Samples, schemes: Schemes) -> dict[str, Json]:
    route, accepted = operation.route, Accepted(operation)
    described: dict[str, Json] = {"operationId": operation.name, "summary": operation.title}
    if route.entity:
        described["tags"] = [route.entity]
    if parameters := list(_parameters(operation, path, accepted)):
        described["parameters"] = parameters
    if accepted.has_body:
        described["requestBody"] = _request_body(route, accepted)
    described["responses"] = _responses(operation, samples)
    if route.credentials:
        optional: list[Json] = [] if route.unauthorized else [{}]
        described["security"] = [{way: []} for name in route.credentials for way in schemes[name]] + optional
    return described


def _parameters(operation: Operation, path: str, accepted: Accepted) -> Iterator[dict[str, Json]]:
    examples = operation.example_path
    for shown, name in dict(zip(PARAMETER.findall(path), PARAMETER.findall(operation.route.path))).items():
        yield _parameter(shown, "path", accepted.path.get(name, Member()), examples.get(name)) | {"required": True}
    for name, member in accepted.query.items():
        example = (operation.route.example.get("query") or {}).get(name)
        yield _parameter(name, "query", member, example, query_purpose(operation.route, name))


def _parameter(name: str, place: str, member: Member, example: Json, purpose: str = "") -> dict[str, Json]:
    schema = text_schema(member, repeated=name.endswith("[]") or isinstance(example, list))
    described = {"name": name, "in": place, "required": member.required, "schema": schema}
    if note := f"{purpose} {describe_member(member)}".strip():
        described["description"] = note
    if example is not None:
        described["example"] = _as_typed(example, schema)
    return described


def _as_typed(text: Json, schema: Schema) -> Json:
    """A recorded parameter is text, and its example must be of the schema's type."""
    try:
        match schema.get("type"):
            case "integer" | "number":
                return int(text) if str(text).lstrip("-").isdigit() else float(text)
            case "boolean":
                return text in ("true", True)
            case "array":
                return [_as_typed(item, schema["items"]) for item in (text if isinstance(text, list) else [text])]
            case "string":
                return str(text)
    except (TypeError, ValueError):
        pass
    return text


def _request_body(route: Route, accepted: Accepted) -> dict[str, Json]:
    media = media_type(route.request_type) or "application/json"
    content: dict[str, Json] = {"schema": accepted.body()}
    if media == MULTIPART:
        for name, part in content["schema"].get("properties", {}).items():
            if part.get("type") == "object":
                content["schema"]["properties"][name] = _TEXT | {"contentMediaType": "application/octet-stream"}
    elif "body" in route.example:
        content["example"] = route.example["body"]
    return {"required": accepted.needs_body, "content": {media: content}}


def _responses(operation: Operation, samples: Samples) -> dict[str, Json]:
    described: dict[str, Json] = {}
    for reply in _replies(operation.route):
        if isinstance(reply.status, Lit):
            response = described.setdefault(str(reply.status.value), _response(reply.status.value))
            if reply.body is not None and isinstance(content_type := reply.headers.get("content-type"), Lit):
                response["content"] = {media_type(content_type.value): {}}
            if computed := [name for name, value in reply.headers.items() if not isinstance(value, Lit)]:
                response["headers"] = {name: {"schema": _TEXT} for name in computed}
    answers = samples.answers[operation.name]
    for status, media in dict.fromkeys((a.status, media_type(a.header("content-type"))) for a in answers):
        response = described.setdefault(str(status), _response(status))
        if media and (alike := [answer for answer in answers if answer.status == status and answer.body]):
            response.setdefault("content", {})[media] = {"schema": samples.schema(alike)}
    described["501"] = {"$ref": "#/components/responses/Refusal"}
    return dict(sorted(described.items()))


def _replies(route: Route) -> Iterator[Reply]:
    yield from filter(None, (route.answer, route.unauthorized, *(check.answer for check in route.checks)))
    if route.otherwise:
        yield from _replies(route.otherwise)


def _response(status: int) -> dict[str, Json]:
    return {"description": responses.get(status, f"Status {status}")}


def _scheme_name(credential: str) -> str:
    return "".join(c if c.isascii() and (c.isalnum() or c in "._-") else "-" for c in credential)


def _schemes(credential: str, rules: RuleSet) -> dict[str, Json]:
    place, _, name = credential.rpartition(":")
    note = {"description": "Any value is accepted."}
    if credential != "authorization":
        return {_scheme_name(credential): {"type": "apiKey", "in": place or "header", "name": name} | note}
    # The stand-in takes any scheme, so where the application names none, both common ones are true of it.
    first, *others = [rules.scheme] if rules.scheme else _challenges(rules) or ["bearer", "basic"]
    named = {credential: first} | {f"{credential}-{scheme}": scheme for scheme in others}
    return {name: {"type": "http", "scheme": scheme} | note for name, scheme in named.items()}


def _challenges(rules: RuleSet) -> list[str]:
    """The schemes that the application asks for in its 401s."""
    asked = (route.unauthorized.headers.get("www-authenticate") for route in rules.routes if route.unauthorized)
    texts = " ".join(str(header.value) for header in asked if isinstance(header, Lit)).lower()
    return [scheme for scheme in ("bearer", "basic", "digest") if re.search(rf"(?:^|[ ,]){scheme}(?:$|[ ,])", texts)]

"""An OpenAPI 3.1 description of what a rule set serves."""

from __future__ import annotations

from collections.abc import Iterator
from http.client import responses
from importlib.metadata import version

from playact.model.exchange import media_type
from playact.model.expression import Lit
from playact.model.jsontext import Json
from playact.model.ruleset import Member, Reply, Route, RuleSet
from playact.server.calls import MULTIPART
from playact.server.operations import PARAMETER, Operation, operations
from playact.server.samples import Samples
from playact.server.schemas import Accepted, describe_member, text_schema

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
    paths: dict[str, dict[str, Json]] = {}
    # OpenAPI holds `/a/{x}` and `/a/{y}` to be one path, so the first spelling stands for both.
    spellings: dict[str, str] = {}
    for operation in served:
        route = operation.route
        path = spellings.setdefault(PARAMETER.sub("{}", route.path), route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(operation, path, samples)
    credentials = sorted({name for operation in served for name in operation.route.credentials})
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
            "securitySchemes": {_scheme_name(name): _scheme(name) for name in credentials},
        },
    }


def _operation(operation: Operation, path: str, samples: Samples) -> dict[str, Json]:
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
        described["security"] = [{_scheme_name(name): []} for name in route.credentials] + optional
    return described


def _parameters(operation: Operation, path: str, accepted: Accepted) -> Iterator[dict[str, Json]]:
    examples = operation.example_path
    for shown, name in dict(zip(PARAMETER.findall(path), PARAMETER.findall(operation.route.path))).items():
        yield _parameter(shown, "path", accepted.path.get(name, Member()), examples.get(name)) | {"required": True}
    for name, member in accepted.query.items():
        yield _parameter(name, "query", member, (operation.route.example.get("query") or {}).get(name))


def _parameter(name: str, place: str, member: Member, example: Json) -> dict[str, Json]:
    schema = text_schema(member)
    described = {"name": name, "in": place, "required": member.required, "schema": schema}
    if note := describe_member(member):
        described["description"] = note
    if example is not None:
        described["example"] = _as_typed(example, schema.get("type"))
    return described


def _as_typed(text: Json, kind: str | None) -> Json:
    """A recorded parameter is text, and its example must be of the schema's type."""
    try:
        match kind:
            case "integer" | "number":
                return int(text) if str(text).lstrip("-").isdigit() else float(text)
            case "boolean":
                return text in ("true", True)
            case "array" if not isinstance(text, list):
                return [text]
            case "string" if not isinstance(text, list):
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


def _scheme(credential: str) -> dict[str, Json]:
    place, _, name = credential.rpartition(":")
    note = {"description": "Any value is accepted."}
    if credential == "authorization":
        return {"type": "http", "scheme": "bearer"} | note
    return {"type": "apiKey", "in": place or "header", "name": name} | note

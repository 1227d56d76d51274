"""The operations of an OpenAPI description, each with samples that are made up from its schemas."""

from __future__ import annotations

from playact.explore import names
from playact.explore.operations import Operation, Sample, by_convention, places_of
from playact.model.bodies import FORM, is_json
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.openapi import DEEPEST, Described, Document, Schema, required_of
from playact.model.shapes import as_text

_BY_FORMAT = {
    "date-time": "2031-05-06T07:08:09Z",
    "date": "2031-05-06",
    "email": "someone@example.com",
    "uri": "https://example.com/page",
    "url": "https://example.com/page",
    "uuid": "00000000-0000-4000-8000-000000000000",
}


def described_operations(document: Document, prefix: str) -> list[Operation]:
    items = list({it.path for it in document.operations if it.path.rstrip("/").endswith("}")})
    operations = []
    for told in document.operations:
        with document.at(told.name):
            operations.append(_Sampler(document).operation(told, prefix, items))
    return operations


class _Sampler:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._choices: dict[str, tuple[Json, ...]] = {}

    def operation(self, told: Described, prefix: str, items: list[str]) -> Operation:
        asked = {it["name"]: it for it in told.parameters if it.get("in") == "query"}
        values = {name: self._parameter(name, it) for name, it in asked.items()}
        query = tuple((name, values[name]) for name, it in asked.items() if it.get("required"))
        writable = is_json(told.media) or told.media == FORM
        body = self._example(told.body, "body", 0) if writable else ABSENT
        extras = [Sample((*query, (name, values[name])), body) for name, it in asked.items() if not it.get("required")]
        if isinstance(body, dict):
            for name, member in self._properties(self._schema(told.body)).items():
                if name not in body and member.get("type") != "object":
                    extras.append(Sample(query, body | {name: self._example(member, f"body/{name}", 1)}))
        action, type = by_convention(told.method, told.path, items)
        return Operation(
            told.method,
            prefix + told.path,
            action,
            type,
            places_of(prefix + told.path),
            (Sample(query, body),) if not told.media or isinstance(body, dict | list) else (),
            "description",
            {"content-type": told.media} if told.media else {},
            choices=self._choices,
            extras=tuple(extras),
        )

    def _parameter(self, name: str, parameter: Json) -> str:
        value = self._example(parameter.get("schema", parameter), f"query/{name}", 1)
        return as_text(value[0] if isinstance(value, list) and value else value)

    def _schema(self, node: Json) -> Schema:
        """Of several alternatives or types, the first that is not null."""
        schema = self._document.merged(node)
        options = map(self._document.merged, [*schema.get("oneOf", ()), *schema.get("anyOf", ())])
        schema = next((option for option in options if option.get("type") != "null"), {}) | schema
        if isinstance(schema.get("type"), list):
            schema["type"] = next((it for it in schema["type"] if it != "null"), None)
        return schema

    def _properties(self, schema: Schema) -> Schema:
        members = {name: self._schema(it) for name, it in schema.get("properties", {}).items()}
        return {name: member for name, member in members.items() if not member.get("readOnly")}

    def _example(self, node: Json, pointer: str, depth: int) -> Json:
        """An object gets its required members, and its plain texts, by which the explorer knows what it made."""
        schema, name = self._schema(node), pointer.removesuffix("/*").rpartition("/")[2]
        if choices := tuple(schema.get("enum", [schema["const"]] if "const" in schema else ())):
            self._choices[pointer] = choices
            return choices[0]
        type = schema.get("type") or ("object" if schema.get("properties") or depth == 0 else "string")
        if type == "object":
            members = self._properties(schema) if depth < DEEPEST else {}
            texts = [it for it, member in members.items() if member.get("type") == "string" and _is_plain_text(it)]
            wanted = [it for it in members if it in required_of(schema) or it in texts]
            return {it: self._example(members[it], f"{pointer}/{it}", depth + 1) for it in wanted}
        if type == "array":
            return [self._example(schema.get("items", {}), f"{pointer}/*", depth + 1)] if depth < DEEPEST else []
        examples = schema.get("examples")
        if (example := examples[0] if isinstance(examples, list) and examples else schema.get("example")) is not None:
            return example
        if type != "string":
            return True if type == "boolean" else max(schema.get("minimum", 0), min(schema.get("maximum", 2), 2))
        by_name = next((_BY_FORMAT[word] for word in names.words_of(name) if word in _BY_FORMAT), "")
        plain = "Some plain words." if names.is_prose_name(name) else "some-name"
        return _BY_FORMAT.get(schema.get("format", "")) or by_name or plain


def _is_plain_text(name: str) -> bool:
    return len(names.words_of(name)) == 1 and (names.is_title_name(name) or names.is_prose_name(name))

"""What a model is told after a call that went wrong: everything that is amiss at once, and little else."""

from __future__ import annotations

from collections.abc import Iterator

from playact.model.jsontext import Json, dumps
from playact.server.schemas import UNCHANGEABLE, Schema

# A model has the whole schema already. Repeating a short one helps, and a long one buries the point.
_LONGEST_USAGE = 600
_NAMES_TOLD = 40


def amiss(schema: Schema, arguments: Json) -> list[str]:
    faults = dict.fromkeys(_faults("", schema, arguments))
    labels = {"missing": "Missing", "unknown": "Not accepted"}
    named = {label: [name for kind, name in faults if kind == wanted] for wanted, label in labels.items()}
    return [f"{label}: {', '.join(names[:_NAMES_TOLD])}." for label, names in named.items() if names]


def usage(schema: Schema) -> list[str]:
    lines = list(_accepted_lines("", schema))
    if not lines:
        return ["This tool accepts no arguments."]
    return ["This tool accepts:", *lines] if sum(map(len, lines)) <= _LONGEST_USAGE else []


def _faults(pointer: str, schema: Schema, value: Json) -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        for item in value:
            yield from _faults(f"{pointer}[]", schema.get("items", {}), item)
    if not (isinstance(value, dict) and "properties" in schema):
        return
    for name, below in schema["properties"].items():
        place = f"{pointer}.{name}".lstrip(".")
        if name in value:
            yield from _faults(place, below, value[name])
        elif name in schema.get("required", ()):
            inside = list(_faults(place, below, {}))
            yield from inside or [("missing", f"{place} ({_kinds(below)})")]
    if schema.get("additionalProperties") is False:
        yield from (
            ("unknown", f"{pointer}.{name[:60]}".lstrip(".")) for name in value if name not in schema["properties"]
        )


def _kinds(schema: Schema) -> str:
    kinds = schema.get("type", [])
    facts = [dumps(value).decode()[:80] for value in schema.get("enum", ())]
    loose = "its current value" if schema.get("description", "").startswith(UNCHANGEABLE) else "any type"
    return " or ".join(facts or ([kinds] if isinstance(kinds, str) else kinds)) or loose


def _accepted_lines(pointer: str, schema: Schema, required: bool = False) -> Iterator[str]:
    if schema.get("items", {}).get("properties"):
        yield from _accepted_lines(f"{pointer}[]", schema["items"], required)
    elif "properties" in schema:
        for name, below in schema["properties"].items():
            yield from _accepted_lines(f"{pointer}.{name}".lstrip("."), below, name in schema.get("required", ()))
    else:
        words = ", ".join(filter(None, [_kinds(schema), schema.get("format"), "required" if required else "optional"]))
        yield f"- {pointer} ({words}) {schema.get('description', '')}".rstrip()

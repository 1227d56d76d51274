"""Puts the words of an application's own description into the schemas of its tools."""

from __future__ import annotations

from playact.model.ruleset import Route
from playact.server.schemas import Schema


def tell_in(schema: Schema, route: Route, *steps: str) -> None:
    """They come last, because what the stand-in accepts matters more than what the application would."""
    if not route.described:
        return
    pointer = "/".join(step.replace("~", "~0").replace("/", "~1") for step in steps)
    if text := route.described.get(pointer):
        schema["description"] = f"{schema.get('description', '')} {text}".strip()
    if steps[0] == "body":
        for name, part in (schema.get("properties", {}) | {"*": schema.get("items", {})}).items():
            if part:
                tell_in(part, route, *steps, name)

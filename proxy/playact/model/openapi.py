"""The one reader of an application's OpenAPI description: 2.0, 3.0 or 3.1, as JSON or YAML.

prance follows the references. Its validating parser is not used, because few real descriptions would pass.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from prance.util.iterators import reference_iterator
from prance.util.path import path_get
from prance.util.resolver import RESOLVE_INTERNAL, RefResolver, permissive_object_on_recursion
from prance.util.url import absurl, split_url_reference

from playact.errors import PlayactError
from playact.model.bodies import FORM, is_json
from playact.model.document import read_json, reading
from playact.model.jsontext import Json
from playact.model.yamlreader import read_yaml

Schema = dict[str, Json]

_METHODS = ("get", "head", "post", "put", "patch", "delete")
_MULTIPART = "multipart/form-data"
# What references are relative to. No file of this name is read.
_ITSELF = "file:///description"
# Schemas may hold themselves.
DEEPEST = 6


@dataclass(frozen=True)
class Described:
    """An operation. `media` is that of its `body`, or "" if it takes none."""

    method: str
    path: str
    text: str
    parameters: tuple[Schema, ...]
    media: str
    body: Json

    @property
    def name(self) -> str:
        return f"{self.method} {self.path}"


class Document:
    """`base` is what the description says comes before its paths."""

    def __init__(self, content: Json, where: str, digest: str = "") -> None:
        self.where, self.digest = where, digest
        version = str(content.get("openapi", content.get("swagger"))) if isinstance(content, dict) else ""
        if not version.startswith(("2.", "3.")) or not isinstance(content.get("paths"), dict):
            raise PlayactError(f"{where}: is not an OpenAPI description of version 2.0, 3.0 or 3.1 with `paths`")
        self._merged: dict[tuple[int, int], tuple[Json, Schema]] = {}
        with self.at("$ref"):
            self.unfollowed = set(_cut_references(content))
            content = _inlined(content)
        with self.at("servers"):
            self.base = _base_of(content)
        self.operations = tuple(self._operations(content["paths"]))

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Turns what goes wrong with a malformed part into an error that names it."""
        try:
            yield
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise PlayactError(f"{self.where}, at {place}: this is not as OpenAPI has it ({error!r})") from None

    def merged(self, node: Json, depth: int = 0) -> Schema:
        """A schema with all parts of its `allOf`, and its alternative if only one is not null."""
        if known := self._merged.get((id(node), depth)):
            return known[1]
        schema = dict(node) if isinstance(node, dict) else {}
        options = [*schema.get("oneOf", ()), *schema.get("anyOf", ())]
        real = [option for option in options if not isinstance(option, dict) or option.get("type") != "null"]
        if len(real) < len(options):
            schema["nullable"] = True
        for part in [*schema.get("allOf", ()), *(real if len(real) == 1 else ())] if depth < DEEPEST else ():
            inner = self.merged(part, depth + 1)
            properties = inner.get("properties", {}) | schema.get("properties", {})
            required = list(dict.fromkeys([*required_of(inner), *required_of(schema)]))
            schema = inner | schema | {"properties": properties, "required": required}
        # The node is kept, so that its id is not used again.
        self._merged[id(node), depth] = node, schema
        return schema

    def _operations(self, paths: Schema) -> Iterator[Described]:
        for path in (path for path in paths if str(path).startswith("/")):
            item = paths[path] if isinstance(paths[path], dict) else {}
            for method in filter(item.__contains__, _METHODS):
                with self.at(f"{method.upper()} {path}"):
                    told = item[method]
                    listed = [*(item.get("parameters") or ()), *(told.get("parameters") or ())]
                    parameters = tuple({(it.get("in"), it["name"]): it for it in listed if "name" in it}.values())
                    said = dict.fromkeys(str(told.get(key) or "").strip() for key in ("summary", "description"))
                    text = ". ".join(part.rstrip(".") for part in said if part)
                    operation = Described(method.upper(), path, text, parameters, *self._body(told, parameters))
                yield operation

    def _body(self, told: Schema, parameters: tuple[Schema, ...]) -> tuple[str, Json]:
        if content := (told.get("requestBody") or {}).get("content"):
            media = min(content, key=lambda media: (not is_json(media), media != FORM, media != _MULTIPART))
            return media, (content[media] or {}).get("schema", {})
        if whole := next((it for it in parameters if it.get("in") == "body"), None):
            return "application/json", whole.get("schema", {})
        if not (fields := {it["name"]: it for it in parameters if it.get("in") == "formData"}):
            return "", {}
        media = _MULTIPART if any(it.get("type") == "file" for it in fields.values()) else FORM
        return media, {"properties": fields, "required": [name for name, it in fields.items() if it.get("required")]}


def _cut_references(content: Schema) -> Iterator[str]:
    """Takes out and gives those that lead outside the description or nowhere. prance would stop at the first."""
    for node, path in [(path_get(content, path), path) for _, _, path in reference_iterator(content)]:
        if not isinstance(target := node.pop("$ref", None), str):
            continue
        if not _leads_inside(target, content):
            yield target
        elif node and path[-2:-1] == ("properties",):
            # A member's own words, such as `readOnly`, count beside its reference.
            node["allOf"] = [{"$ref": unquote(target)}]
        else:
            node.clear()
            node["$ref"] = unquote(target)


def _leads_inside(target: str, content: Schema) -> bool:
    if not target.startswith("#/"):
        return False
    try:
        path_get(content, split_url_reference(absurl(_ITSELF), unquote(target))[1])
    except (LookupError, TypeError):
        return False
    return True


def _inlined(content: Schema) -> Schema:
    """Twice round a circle, so that a schema has the members of a parent that lists it as an alternative."""
    resolver = RefResolver(
        content,
        _ITSELF,
        resolve_types=RESOLVE_INTERNAL,
        recursion_limit=2,
        recursion_limit_handler=permissive_object_on_recursion,
    )
    resolver.resolve_references()
    return dict(resolver.specs)


def required_of(schema: Schema) -> list[str]:
    required = schema.get("required")
    return required if isinstance(required, list) else []


def _base_of(content: Schema) -> str:
    server = (content.get("servers") or [{}])[0]
    defaults = {name: str(it.get("default", "")) for name, it in server.get("variables", {}).items()}
    url = re.sub(r"\{([^}]*)\}", lambda found: defaults.get(found[1], ""), server.get("url", ""))
    inner = str(urlsplit(content.get("basePath", url)).path).strip("/")
    return f"/{inner}" if inner else ""


def read_document(path: Path) -> Document:
    """Raises PlayactError."""
    with reading(path, PlayactError) as text:
        content = read_json(text) if text.lstrip().startswith("{") else read_yaml(text)
    return Document(content, str(path), hashlib.sha256(text.encode()).hexdigest())

"""A call to a route, from plain values for its path, query and body."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from urllib.parse import quote, urlencode

from playact.model.bodies import FORM, is_json
from playact.model.exchange import Call, Pairs, media_type
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, dumps
from playact.model.ruleset import Route
from playact.model.shapes import as_text
from playact.server.names import PARAMETER

MULTIPART = "multipart/form-data"
_ESCAPES = str.maketrans({'"': "%22", "\r": "%0D", "\n": "%0A"})


def call_to(
    route: Route, path: Mapping[str, Json], query: Mapping[str, Json], body: Json, headers: Mapping[str, str]
) -> Call:
    """The body is encoded as the recorded ones were. ABSENT stands for none."""
    target = PARAMETER.sub(lambda found: quote(as_text(path[found[1]]), safe=""), route.path)
    if body is ABSENT:
        return Call(route.method, target, _pairs(query), headers)
    content_type, content = _encoded(body, route.request_type or "application/json")
    return Call(route.method, target, _pairs(query), {**headers, "content-type": content_type}, content)


def _pairs(values: Mapping[str, Json]) -> Pairs:
    """An array repeats its name, null is left out, and any other value that is no string goes as its JSON text."""
    return tuple((name, as_text(value)) for name, value in _flattened(values))


def _flattened(values: Mapping[str, Json]) -> list[tuple[str, Json]]:
    return [
        (name, item)
        for name, value in values.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None
    ]


def _encoded(body: Json, content_type: str) -> tuple[str, bytes]:
    media = media_type(content_type)
    if isinstance(body, dict) and media == FORM:
        return FORM, urlencode(_pairs(body)).encode()
    if isinstance(body, dict) and media == MULTIPART:
        parts = [_part(name, value).encode() for name, value in _flattened(body)]
        boundary = hashlib.sha256(b"".join(parts)).hexdigest()
        content = b"".join(b"--%s\r\n%s\r\n" % (boundary.encode(), part) for part in parts)
        return f"{MULTIPART}; boundary={boundary}", content + f"--{boundary}--\r\n".encode()
    if is_json(content_type):
        return content_type, dumps(body)
    return (content_type, body.encode()) if isinstance(body, str) else ("application/json", dumps(body))


def _part(name: str, value: Json) -> str:
    """A file is an object with its `filename`, `type` and `text`."""
    head = f'Content-Disposition: form-data; name="{name.translate(_ESCAPES)}"'
    if not (isinstance(value, dict) and "filename" in value):
        return f"{head}\r\n\r\n{as_text(value)}"
    filename, media = (as_text(value.get(member)).translate(_ESCAPES) for member in ("filename", "type"))
    head += f'; filename="{filename}"\r\nContent-Type: {media or "text/plain"}'
    return f"{head}\r\n\r\n{as_text(value.get('text'))}"

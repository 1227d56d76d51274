"""A request's body as a JSON value, whichever way it was encoded."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl

from playact.model.exchange import Call, media_type
from playact.model.expression import ABSENT, Absent
from playact.model.jsontext import Json, loads

FORM = "application/x-www-form-urlencoded"

_PARAMETER = re.compile(r';\s*([\w*]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;\s]*))')
_BLANK_LINE = re.compile(rb"\r?\n\r?\n")


class Part(NamedTuple):
    """One field of a multipart body. `start` is where its content begins in that body."""

    name: str
    filename: str | None
    type: str
    content: bytes
    start: int


def read_body(call: Call) -> Json | Absent:
    """JSON as it is, a form as an object, anything else as a string. Raises ValueError for malformed JSON.

    In a form, a name that is repeated or ends in `[]` gives an array, and a file gives its `filename`, `type`, `size`
    and `sha256`.
    """
    body = call.body
    if not body:
        return ABSENT
    content_type = call.headers.get("content-type", "")
    if content_type == "application/json" or is_json(content_type):
        return loads(body.removeprefix(b"\xef\xbb\xbf"))
    media = media_type(content_type)
    # `curl -d` labels JSON as a form, and browsers label it as text to spare a preflight.
    if media in ("", "text/plain", FORM) and body.lstrip()[:1] in (b"{", b"["):
        try:
            return loads(body)
        except ValueError:
            pass
    if media == FORM:
        return _gather(parse_qsl(as_text(body), keep_blank_values=True))
    if media == "multipart/form-data" and (fields := list(parts_of(body, content_type))):
        return _gather((part.name, _part_value(part)) for part in fields)
    return as_text(body)


def is_json(content_type: str) -> bool:
    return media_type(content_type).endswith(("/json", "+json"))


def as_text(data: bytes) -> str:
    """UTF-8, or the Windows-1252 or Latin-1 of an older client or editor. No byte is lost."""
    from bs4.dammit import UnicodeDammit  # slow to import, and most runs see only JSON

    # After a space, bytes that look like a byte order mark stay part of the text.
    return str(UnicodeDammit(b" " + data, ["utf-8", "windows-1252", "latin-1"]).unicode_markup)[1:]


def header_parameters(value: str) -> dict[str, str]:
    """What follows the semicolons of a header such as Content-Type or Content-Disposition."""
    return {name.lower(): quoted.replace('\\"', '"') or bare for name, quoted, bare in _PARAMETER.findall(value)}


def parts_of(body: bytes, content_type: str) -> Iterator[Part]:
    """The named parts of a multipart body. Bare line feeds are accepted, because some recorders store them."""
    boundary = header_parameters(content_type).get("boundary", "").encode(errors="replace")
    delimiter = b"--" + boundary
    if not boundary or delimiter not in body:
        delimiter = body.lstrip().partition(b"\n")[0].rstrip()
    if not delimiter.startswith(b"--") or delimiter == b"--":
        return
    start = body.find(delimiter) + len(delimiter)
    while (end := body.find(b"\n" + delimiter, start)) >= 0:
        if gap := _BLANK_LINE.search(body, start, end + 1):
            lines = (line.partition(":") for line in as_text(body[start : gap.start()]).split("\n"))
            headers = {name.strip().lower(): value.strip() for name, _, value in lines}
            named = header_parameters(headers.get("content-disposition", ""))
            if "name" in named:
                content = body[gap.end() : end].removesuffix(b"\r")
                yield Part(named["name"], named.get("filename"), headers.get("content-type", ""), content, gap.end())
        start = end + 1 + len(delimiter)


def files_of(call: Call) -> dict[str, str]:
    """The content of each uploaded file, in base64, by the name of its field."""
    parts = parts_of(call.body, call.headers.get("content-type", ""))
    return {part.name: base64.b64encode(part.content).decode() for part in parts if part.filename is not None}


def _part_value(part: Part) -> Json:
    if part.filename is None:
        return as_text(part.content)
    digest = hashlib.sha256(part.content).hexdigest()
    return {"filename": part.filename, "type": part.type, "size": len(part.content), "sha256": digest}


def _gather(fields: Iterable[tuple[str, Json]]) -> dict[str, Json]:
    by_name: dict[str, list[Json]] = {}
    for name, value in fields:
        by_name.setdefault(name, []).append(value)
    return {
        name: values[0] if len(values) == 1 and not name.endswith("[]") else values for name, values in by_name.items()
    }


def is_query(call: Call) -> bool:
    """Whether a call is a GraphQL query, which is posted to the same address as a mutation and changes nothing."""
    try:
        body = read_body(call) if b"query" in call.body else None
    except ValueError:
        return False
    texts = [item.get("query") if type(item) is dict else None for item in (body if type(body) is list else [body])]
    return bool(texts) and all(type(text) is str and re.match(r"\s*(?:query\b[^{]*)?\{\s*\w", text) for text in texts)

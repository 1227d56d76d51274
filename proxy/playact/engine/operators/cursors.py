"""Cursors for applications whose own are opaque. The stand-in's carry an offset, and look as long as the recorded."""

from __future__ import annotations

import base64
import re

from playact.engine.operators.registry import operator
from playact.engine.scope import Scope
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_empty

_MARK = re.compile(r"c(\d{1,12})x")


@operator("cursor", "scoped", generates=True)
def cursor(scope: Scope, offset: int, length: int, size: int = 0, recorded: dict[str, str] | None = None) -> str:
    """An opaque cursor for the page at an offset: the one `recorded` under "OFFSET SIZE", or a new one so long."""
    if recorded and (known := recorded.get(f"{offset} {size}")):
        return known
    mark = f"c{offset}x"
    filler = base64.b32encode(scope.random(min(length, 4096))).decode().lower()
    made = mark + filler[: max(0, length - len(mark))]
    scope.made.append(made)
    return made


@operator("offset_of", "scoped")
def offset_of(scope: Scope, value: Json, recorded: dict[str, int]) -> int:
    """The offset in a cursor that `cursor` made or that was recorded; 0 without one."""
    text = as_text(value)
    if is_empty(value) or text in recorded:
        return recorded.get(text, 0)
    if match := _MARK.match(text):
        return int(match[1])
    scope.doubt("unknown-reference", "cursor", "The cursor is none that an answer of this list gave.")
    return 0

"""JSON text in and out, with integers of any size kept exact."""

from __future__ import annotations

import json
import re
from typing import Any, TypeAlias

import orjson

Json: TypeAlias = Any

# orjson reads an integer past 64 bits as a float, so text with a long run of digits takes the slow reader.
_LONG_DIGITS = re.compile(rb"\d{19}")
# Turning all digits into zeros and looking for those is ten times as quick, but needs a copy of the text.
_ZEROED, _LONGEST_COPIED = bytes.maketrans(b"123456789", b"0" * 9), 2**20


def loads(text: bytes) -> Json:
    """Raises ValueError for anything that is not JSON, lone surrogates included."""
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "infinity" not in str(error):
            raise
    else:
        if not (_LONG_DIGITS.search(text) if len(text) > _LONGEST_COPIED else b"0" * 19 in text.translate(_ZEROED)):
            return value
    try:
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    return value


def dumps(value: Json, *, indent: bool = False) -> bytes:
    try:
        return orjson.dumps(value, option=orjson.OPT_INDENT_2 if indent else 0)
    except orjson.JSONEncodeError:
        separators = (",", ": " if indent else ":")
        return json.dumps(value, ensure_ascii=False, indent=2 if indent else None, separators=separators).encode()


def deeper_than(value: Json, limit: int) -> bool:
    level = [value]
    for _ in range(limit + 1):
        level = [item for item in level if isinstance(item, dict | list)]
        if not level:
            return False
        level = [child for item in level for child in (item.values() if isinstance(item, dict) else item)]
    return True


_KINDS = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}


def kind(value: Json) -> str:
    """A value's type, as JSON Schema names it."""
    return _KINDS.get(type(value), "null")

"""What values look like: empty, alike, or in a named format."""

from __future__ import annotations

import re
from collections.abc import Callable

from playact.model.clocks import read_clock, same_instant
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, dumps

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)
JWT = re.compile(r"eyJ[\w-]+\.eyJ[\w-]+\.[\w-]*", re.ASCII)
_ZEROS = ("0001-01-01", "1970-01-01T00:00:00", "0000-00-00", "00000000-0000-0000-0000-000000000000")


def _pattern(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern, re.ASCII).fullmatch


FORMATS: dict[str, Callable[[str], object]] = {
    "uuid": UUID.fullmatch,
    "date": lambda text: len(text) == 10 and read_clock(text),
    "date-time": lambda text: len(text) > 10 and read_clock(text),
    "utc-seconds": lambda text: len(text) == 20 and text.endswith("Z") and read_clock(text),
    "uri": _pattern(r"[a-zA-Z][\w+.-]*://\S+"),
    "email": _pattern(r"[^@\s]+@[^@\s]+\.[^@\s]+"),
    "color": _pattern(r"#[0-9a-fA-F]{6}"),
    "positive": _pattern(r"[1-9]\d{0,17}"),
    "whole": _pattern(r"\d{1,30}"),
    "decimal": _pattern(r"-?\d+(\.\d+)?"),
    "boolean": _pattern(r"true|false"),
    "token": _pattern(r"(?=.*[\dA-Z_]|.{12})[\w-]{8,}"),
    "filled": lambda text: text.strip(),
}


def is_empty(value: Json) -> bool:
    """Absent, null, an empty string, array or object, a zero date or the nil UUID. Zero and false are values."""
    if type(value) is str:
        return not value or value.startswith(_ZEROS)
    return value is None or value is ABSENT or (not value and isinstance(value, (list, dict)))


def is_blank(value: Json) -> bool:
    """Empty, zero or false: the values that coincide everywhere."""
    return not value or is_empty(value)


def as_text(value: Json) -> str:
    """A value as it stands in a path, a query or a longer string."""
    if type(value) is str:
        return value
    if type(value) is int:
        return str(value)
    if value is None or value is ABSENT:
        return ""
    return dumps(int(value) if type(value) is float and value.is_integer() else value).decode()


def equal(one: Json, other: Json) -> bool:
    """JSON equality, in which true is not 1."""
    if one != other:
        return False
    if one is other or type(one) is str:
        return True
    if isinstance(one, dict):
        return all(equal(value, other[name]) for name, value in one.items())
    if isinstance(one, list):
        return all(map(equal, one, other))
    return isinstance(one, bool) == isinstance(other, bool)


def echoes(sent: Json, held: Json) -> bool:
    """Whether a client sends back what it read, allowing for its own spelling of empties and clocks.

    In embedded objects, clocks and the members that only one side has do not count: clients treat those freely.
    """
    if isinstance(sent, dict) and isinstance(held, dict) and sent.keys() & held.keys():
        return all(read_clock(held[name]) or echoes(sent[name], held[name]) for name in sent.keys() & held.keys())
    if isinstance(sent, list) and isinstance(held, list):
        return len(sent) == len(held) and all(map(echoes, sent, held))
    return equal(sent, held) or (is_blank(sent) and is_blank(held)) or same_instant(sent, held)

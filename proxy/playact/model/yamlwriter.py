"""JSON values as YAML that is made to be read and diffed.

The bytes depend on the value alone, not on a library's version, and YAML 1.1 and 1.2 read them alike.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from playact.model.jsontext import Json

_WIDTH = 120
_LONGEST_KEY = 200  # YAML allows 1024 bytes before a key needs the `? key` form
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")
_MISREAD = re.compile(r"""\A(?:[-+.0-9?:,\[\]{}#&*!|>'"%@`~ ]|(?:|y|n|yes|no|on|off|true|false|null|=|<<)\Z)""", re.I)
_ENDS_TEXT = re.compile(r": | #|[: ]\Z")
_ENDS_TEXT_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")


def write_yaml(document: dict[str, Json]) -> str:
    """Each top-level collection has one member to a line, with an empty line around the larger members."""
    blocks = []
    for name, section in document.items():
        if not (isinstance(section, dict) and section):
            blocks.append("\n".join(_member(name, section, 0, spread=True)))
            continue
        members = ["\n".join(_member(key, value, 2, spread=True)) for key, value in section.items()]
        blocks.append(f"\n{_text(name)}:\n" + "\n\n".join(members))
    return "\n".join(blocks) + "\n"


def _member(key: str, value: Json, indent: int, spread: bool = False) -> Iterator[str]:
    lead = f"{' ' * indent}{_text(key)}:"
    if len(key) > _LONGEST_KEY:
        yield f"{' ' * indent}? {_text(key)}"
        lead = f"{' ' * indent}:"
    if line := _one_line(value, 0 if spread else _WIDTH - len(lead) - 1):
        yield f"{lead} {line}"
    else:
        yield lead
        yield from _block(value, indent + 2)


def _block(value: Json, indent: int) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _member(key, member, indent)
        return
    for item in value:
        line = _one_line(item, _WIDTH - indent - 2)
        first, *rest = [line] if line else _block(item, indent + 2)
        yield f"{' ' * indent}- {first.lstrip(' ')}"
        yield from rest


def _one_line(value: Json, room: int) -> str:
    """The value on one line, or "" for a collection that needs more room."""
    if isinstance(value, str):
        return _text(value)
    if not (value and isinstance(value, dict | list | tuple)):
        return "".join(_bracketed(value))
    line = ""
    for piece in _bracketed(value):
        line += piece
        if len(line) > room:
            return ""
    return line


def _bracketed(value: Json) -> Iterator[str]:
    if isinstance(value, dict):
        yield "{"
        for at, (key, member) in enumerate(value.items()):
            yield f"{', ' if at else ''}{_text(key, in_brackets=True)}: "
            yield from _bracketed(member)
        yield "}"
    elif isinstance(value, list | tuple):
        yield "["
        for at, item in enumerate(value):
            yield ", " if at else ""
            yield from _bracketed(item)
        yield "]"
    elif isinstance(value, str):
        yield _text(value, in_brackets=True)
    else:
        spelled = json.dumps(value)
        # YAML 1.1 takes 1e+20 for text.
        yield spelled.replace("e", ".0e") if isinstance(value, float) and "." not in spelled else spelled


def _text(text: str, in_brackets: bool = False) -> str:
    if _UNPRINTABLE.search(text):
        return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
    if _MISREAD.match(text) or _ENDS_TEXT.search(text) or (in_brackets and _ENDS_TEXT_IN_BRACKETS.search(text)):
        return "'" + text.replace("'", "''") + "'"
    return text

"""YAML text in, JSON values out.

Bare words mean what YAML 1.2 says: `on`, `no`, `=` and dates are text. Keys are always text. The values are built
from the parser's events, which is several times faster than PyYAML's own loading and cannot overflow the stack.
"""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from playact.model.jsontext import Json
from playact.model.plain import Mistake, Place

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS: dict[str, Json] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(\.[0-9]*)?|(\.[0-9]+))([eE][-+]?[0-9]+)?")
_WHOLE = re.compile(r"(0x[0-9a-fA-F]{1,99}|0o[0-7]{1,99})|[-+]?[0-9]{1,99}")
_FALSE_SPACE = re.compile("^ *(\\t|\\xa0)|:\\xa0", re.MULTILINE)
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_CORE_TAGS: dict[str, tuple[type, ...]] = {
    "int": (int,), "float": (int, float), "bool": (bool,), "null": (type(None),), "map": (dict,), "seq": (list,),
}  # fmt: skip
_CORE = "tag:yaml.org,2002:"
# YAML 1.2 lets a bracket or a comma end a tag, as in `{done: !remove}`, and PyYAML does not. So a tag is given this
# value of nothing, which is taken out again wherever it landed inside a text.
_TIGHT_TAG = re.compile(r"(![a-z]+)(?=[,\]}])")
_NOTHING = "\U0010fffd"
_DEEPEST = 150
_MOST_REPEATED = 1_000_000


@dataclass(frozen=True)
class Tagged:
    """A value under one of the tags that the caller allows."""

    tag: str
    value: Json


def read_yaml(text: str, tags: tuple[str, ...] = (), blank: object = None) -> Json:
    """The one document in `text`, or None. A key with nothing after it gets `blank`. Raises Mistake."""
    try:
        return _Builder(_events(text) if tags else _PARSER(text).get_event, tags, blank).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 0
        cause = f"{error.problem} {error.context or ''}".strip()
        if blank := _FALSE_SPACE.search("\n".join(text.split("\n")[max(line - 2, 0) : line])):
            cause = ("a tab" if blank[1] == "\t" else "a no-break space") + " where YAML needs spaces"
        raise Mistake(f"not valid YAML: {cause}", line=line) from None
    except yaml.reader.ReaderError as error:
        character = error.character if isinstance(error.character, str) else chr(max(error.character, 0))
        line = text.count("\n", 0, max(text.find(character), 0)) + 1
        raise Mistake(f"not valid YAML: it holds the character {character!r}", line=line) from None


def _events(text: str) -> Callable[[], Any]:
    if _NOTHING in text:
        return _PARSER(text).get_event
    parser = _PARSER(_TIGHT_TAG.sub(rf"\1 {_NOTHING}", text))

    def next_event() -> Any:
        event = parser.get_event()
        if type(event) is yaml.ScalarEvent:
            event.value = event.value.replace(f" {_NOTHING}", "").replace(_NOTHING, "")
        return event

    return next_event


def line_of(text: str, place: Place) -> int:
    """The line of the deepest key on the way to `place`, or 0. It reads JSON too."""
    wanted, found = [str(key) for key in place], (0, 0)
    try:
        for path, line in _lines(text):
            if found[0] < len(path) and path == wanted[: len(path)]:
                found = (len(path), line)
            if found[0] == len(wanted):
                break
    except yaml.YAMLError:
        pass
    return found[1]


def _lines(text: str) -> Iterator[tuple[list[str], int]]:
    path: list[str] = []
    open_nodes: list[tuple[bool, int]] = []  # whether it is a mapping, and how many nodes it has had
    for event in yaml.parse(_TIGHT_TAG.sub(r"\1 ", text), _PARSER):
        if isinstance(event, yaml.CollectionEndEvent):
            open_nodes.pop()
            path.pop()
        elif isinstance(event, yaml.NodeEvent):
            if open_nodes:
                mapping, count = open_nodes[-1]
                open_nodes[-1] = (mapping, count + 1)
                if not (mapping and count % 2):
                    path[-1] = getattr(event, "value", "") if mapping else str(count)
                    yield path, _line(event)
            if isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((isinstance(event, yaml.MappingStartEvent), 0))
                path.append("")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, next_event: Callable[[], Any], tags: tuple[str, ...], blank: object) -> None:
        self._next, self._tags, self._blank = next_event, tags, blank
        self._anchors: dict[str, Json] = {}
        self._repeated = 0

    def document(self) -> Json:
        self._next()
        values = []
        while type(event := self._next()) is yaml.DocumentStartEvent:
            if (value := self._node(self._next(), 0)) is not None:
                values.append(value)
            if len(values) > 1:
                raise Mistake("a second YAML document starts here; the file must hold one", line=_line(event))
            self._next()
        return values[0] if values else None

    def _node(self, event: Any, depth: int) -> Json:
        kind = type(event)
        if depth > _DEEPEST:
            raise Mistake(f"nested more than {_DEEPEST} levels deep", line=_line(event))
        if kind is yaml.ScalarEvent:
            value = event.value if event.style or event.tag in _TEXT_TAGS else _bare(event)
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(depth + 1)
        elif kind is yaml.SequenceStartEvent:
            value = []
            while type(item := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._node(item, depth + 1))
        elif event.anchor in self._anchors:
            return self._repeat(self._anchors[event.anchor], depth, _line(event))
        else:
            raise Mistake(f"`*{event.anchor}` names no anchor; put text that starts with * in quotes", (), _line(event))
        if event.tag and event.tag.removeprefix(_CORE) in _CORE_TAGS:
            value = _as_tagged(event, value)
        elif event.tag and event.tag not in _TEXT_TAGS:
            if event.tag not in self._tags:
                allowed = f"; the tags are {' and '.join(self._tags)}" if self._tags else ""
                raise Mistake(f"the tag `{event.tag}` has no meaning here{allowed}", line=_line(event))
            value = Tagged(event.tag, value)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _mapping(self, depth: int) -> dict[str, Json]:
        members: dict[str, Json] = {}
        inherited: dict[str, Json] = {}
        while type(key := self._next()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise Mistake("a key must be text; put one that starts with {, [ or * in quotes", line=_line(key))
            if key.value in members:
                raise Mistake(f"the key `{key.value}` is given twice", line=_line(key))
            value = self._node(event := self._next(), depth)
            if value is None and type(event) is yaml.ScalarEvent and not (event.value or event.tag):
                value = self._blank
            if key.value == "<<" and not key.style:
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise Mistake("`<<` needs keys with values to merge", line=_line(key))
                    inherited = source | inherited
            else:
                members[key.value] = value
        return inherited | members if inherited else members

    def _repeat(self, value: Json, depth: int, line: int) -> Json:
        self._repeated += 1
        if self._repeated > _MOST_REPEATED or depth > _DEEPEST:
            raise Mistake("the aliases repeat too much", line=line)
        if isinstance(value, dict):
            return {key: self._repeat(member, depth + 1, line) for key, member in value.items()}
        if isinstance(value, Tagged):
            return Tagged(value.tag, self._repeat(value.value, depth + 1, line))
        return [self._repeat(item, depth + 1, line) for item in value] if isinstance(value, list) else value


def _as_tagged(event: Any, value: Json) -> Json:
    """A tag such as `!!int` says what a value is, in quotes or not."""
    name = event.tag.removeprefix(_CORE)
    if type(event) is yaml.ScalarEvent:
        value = _bare(event)
        if name == "int" and (whole := _WHOLE.fullmatch(event.value)):
            value = int(whole[0], 0 if whole[1] else 10)
    if type(value) not in _CORE_TAGS[name] or (name == "float" and abs(value) > sys.float_info.max):
        raise Mistake(f"the value does not fit its tag `!!{name}`", line=_line(event))
    return float(value) if name == "float" else value


def _bare(event: Any) -> Json:
    text = event.value
    if text in _WORDS:
        return _WORDS[text]
    if not (number := _NUMBER.fullmatch(text)):
        return text
    try:
        value = float(text) if number.lastindex else int(text)
    except ValueError:
        value = math.inf
    if value in (math.inf, -math.inf):
        raise Mistake(f"the number {text[:30]} is too large; put it in quotes if it is text", line=_line(event))
    return value

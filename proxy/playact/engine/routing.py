"""Finds the route of a path through a trie."""

from __future__ import annotations

import re
from typing import Generic, TypeVar
from urllib.parse import unquote

Target = TypeVar("Target")
_PARAMETER = re.compile(r"\{(\w+)\}(.*)")


class Router(Generic[Target]):
    """A literal segment wins over a parameter with a suffix, and that over a bare parameter."""

    def __init__(self, plus_is_space: bool = False) -> None:
        self._plus_is_space = plus_is_space
        self._literals: dict[str, Router[Target]] = {}
        self._parameters: dict[str, Router[Target]] = {}
        self._targets: dict[str, tuple[Target, list[str]]] = {}

    def add(self, method: str, pattern: str, target: Target) -> None:
        node, names = self, []
        for segment in pattern.split("/"):
            if match := _PARAMETER.fullmatch(segment):
                names.append(match[1])
                child = node._parameters.setdefault(match[2], Router())
                node._parameters = dict(sorted(node._parameters.items(), key=lambda pair: -len(pair[0])))
                node = child
            else:
                node = node._literals.setdefault(unquote(segment), Router())
        node._targets[method] = (target, names)

    def find(self, method: str, path: str) -> tuple[Target, dict[str, str]] | None:
        segments = (path.replace("+", " ") if self._plus_is_space else path).split("/")
        return self._find(method, [unquote(s) for s in segments] if "%" in path else segments, 0, [])

    def _find(
        self, method: str, segments: list[str], at: int, values: list[str]
    ) -> tuple[Target, dict[str, str]] | None:
        node = self
        while at < len(segments):
            segment, at = segments[at], at + 1
            literal = node._literals.get(segment)
            if not node._parameters:
                if literal is None:
                    return None
                node = literal
                continue
            if literal is not None:
                # What is a literal for one method is not a key for another.
                return literal._find(method, segments, at, values)
            for suffix, child in node._parameters.items():
                if len(segment) > len(suffix) and segment.endswith(suffix):
                    value = segment[: len(segment) - len(suffix)]
                    if found := child._find(method, segments, at, [*values, value]):
                        return found
            return None
        if method not in node._targets:
            return None
        target, names = node._targets[method]
        return target, dict(zip(names, values))

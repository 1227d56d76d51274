"""Path templates such as `/tasks/{id}`, and which of several a path belongs to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

PARAMETER = re.compile(r"\{[^}/]*\}")
_LONGEST_PREFIX = 4


def segments_of(path: str) -> list[str]:
    return path.rstrip("/").split("/")


class Templates:
    """A path may itself be a template. Its parameters then fit only parameters."""

    def __init__(self, templates: Iterable[str]) -> None:
        self._by_length: dict[int, list[tuple[str, list[str]]]] = defaultdict(list)
        for template in sorted(set(templates), key=_precedence):
            self._by_length[len(segments_of(template))].append((template, segments_of(template)))

    def find(self, path: str) -> str | None:
        segments = [unquote(segment) for segment in segments_of(path)]
        alike = self._by_length.get(len(segments), ())
        return next((template for template, parts in alike if all(map(_fits, parts, segments))), None)


def _precedence(template: str) -> tuple[list[tuple[bool, int]], str]:
    """From the left, a literal goes before a parameter, and `{name}.json` before `{name}`."""
    return [("{" in part, -len(PARAMETER.sub("", part))) for part in segments_of(template)], template


def _fits(part: str, segment: str) -> bool:
    if "{" not in part:
        return unquote(part) == segment
    # Each literal is taken where it first comes, which needs no backtracking.
    first, *others = PARAMETER.split(part)
    if not (others and segment.startswith(first) and segment.endswith(others[-1])):
        return False
    at = len(first)
    for literal in others[:-1]:
        if (at := segment.find(literal, at + 1)) < 0:
            return False
        at += len(literal)
    return at < len(segment) - len(others[-1])


def prefix_of(templates: Sequence[str], stated: str, paths: Iterable[str]) -> str:
    """What comes before the templates in these paths. A description often names another base than was deployed."""
    known, distinct = Templates(templates), sorted(set(paths))
    starts = {"/".join(segments_of(path)[:end]) for path in distinct for end in range(1, _LONGEST_PREFIX + 1)}

    def literals_met(prefix: str) -> int:
        met = {known.find(path.removeprefix(prefix)) for path in distinct if f"{path}/".startswith(f"{prefix}/")}
        return sum(part != "" and "{" not in part for template in met if template for part in segments_of(template))

    return max([stated, *sorted(start for start in starts if "{" not in start)], key=literals_met)

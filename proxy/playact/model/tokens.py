"""Tokens: texts that were drawn at random rather than written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from playact.model.clocks import read_clock
from playact.model.shapes import UUID

_ISO_CLOCK = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?"
# An escape is a piece of its own, or its digits would run into the token after it.
_ESCAPE = r"%[0-9A-Fa-f]{2}|\\u[0-9A-Fa-f]{4}|\\[nrt]"
# Text is cut at the coarse grain first, because some tokens hold dashes and underscores.
GRAINS = (
    re.compile(rf"({_ESCAPE}|{_ISO_CLOCK}|[\w-]+)", re.ASCII),
    re.compile(rf"({UUID.pattern}|[^\W_]+)", re.ASCII | re.IGNORECASE),
)
_TOKEN = re.compile(r"[\w+/=.~:|-]{4,}", re.ASCII)
_WORDLIKE = re.compile(r"(?:[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*|[A-Z]+)[0-9]{0,4}|[0-9]{1,7}")
# One in 160 draws of eight hex digits reads like a word with a number after it, as `afbc0726` does.
_HEX = re.compile(r"[\da-f]{8,}|(?=.*\d)(?=.*[a-f])[\da-f]{6,}")
_CAMEL_CASE = re.compile(r"[A-Za-z][a-z]+(?:[A-Z][a-z]+)+")
_TOO_LONG_FOR_A_WORD = re.compile(r"[A-Za-z][a-z]{19}|[A-Z]{20}")
_SHORTEST_OPAQUE = 10


def looks_random(text: str) -> bool:
    """Whether some part of a text is no word, no small number, and no word with a small number after it."""
    runs = re.findall("[A-Za-z0-9]+", text) if _TOKEN.fullmatch(text) and not read_clock(text) else []
    return any(map(_is_drawn, runs))


def _is_drawn(run: str) -> bool:
    if _TOO_LONG_FOR_A_WORD.search(run) or _HEX.fullmatch(run.lower()):
        return True
    return len(run) > 3 and not _WORDLIKE.fullmatch(run)


def is_opaque(text: object) -> bool:
    """The surer sort of token: a UUID, or one that is too long and mixed to recur by chance."""
    if not isinstance(text, str) or len(text) < _SHORTEST_OPAQUE:
        return False
    if UUID.fullmatch(text):
        return True
    if not re.fullmatch(r"[\w+/=-]+", text, re.ASCII) or _CAMEL_CASE.fullmatch(text):
        return False
    longest = max(re.split(r"[_-]", text), key=len) if text.islower() else text
    if len(longest) < _SHORTEST_OPAQUE:
        return False
    changes = len(re.findall(r"[a-z](?=[A-Z\d])|\d(?=[A-Za-z])|[A-Z](?=\d)|[A-Z]{2}(?=[a-z])", longest))
    return changes >= max(3, len(longest) // 5) or bool(re.fullmatch(r"[\da-f]{12,}", longest))


def runs_of(text: str) -> Iterator[str]:
    """The words, numbers and UUIDs of a text, without its clocks."""
    for piece in GRAINS[0].findall(text):
        if piece[0] not in "%\\" and not read_clock(piece):
            yield from GRAINS[1].findall(piece)


def swapped(text: str, swaps: Mapping[str, str], grain: int = 0) -> str:
    """A text with some of its tokens and clocks replaced, wherever they stand whole."""
    if not swaps or text in swaps or grain == len(GRAINS):
        return swaps.get(text, text)
    return GRAINS[grain].sub(lambda piece: swapped(piece[0], swaps, grain + 1), text)

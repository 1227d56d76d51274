"""Replacing copies of known secrets in any text, in time that does not grow with the number of secrets."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Callable
from urllib.parse import quote, quote_plus, unquote

_ESCAPE = re.compile(rb"%(?:25)?[0-9A-Fa-f]{2}|\\u00[0-9A-Fa-f]{2}|\\[nrt]")
_ONLY_WORDS = bytes(byte if bytes([byte]).isalnum() else 32 for byte in range(256))
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    unquote,
    html.escape,
    lambda text: json.dumps(text)[1:-1],
    lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
    lambda text: json.dumps(text)[1:-1].replace("/", "\\/"),
    lambda text: quote(text, errors="replace"),
    lambda text: quote(text, safe="", errors="replace"),
    lambda text: quote_plus(text, errors="replace"),
)


class Copies:
    """Each spelling of a secret is filed under its longest word, and a text is searched only for words it holds."""

    def __init__(self) -> None:
        self._by_word: dict[bytes, dict[str, str]] = {}

    def add(self, secret: str, placeholder: str) -> None:
        for spell in (str,) if secret.isascii() and secret.isalnum() else _SPELLINGS:
            spelling = spell(secret)
            if word := longest_word(spelling):
                self._by_word.setdefault(word, {}).setdefault(spelling, spell(placeholder))

    def replace(self, text: str, swap: Callable[[str, str, str], str] = str.replace) -> str:
        """`swap` is given the text, one spelling of a secret, and that spelling of its placeholder."""
        words = self._by_word.keys() & _words(text) if self._by_word else ()
        found = [pair for word in words for pair in self._by_word[word].items()]
        for spelling, placeholder in sorted(found, key=lambda pair: (-len(pair[0]), pair)):
            text = swap(text, spelling, placeholder)
        return text


def longest_word(text: str) -> bytes:
    return max(_words(text), key=len, default=b"")


def _words(text: str) -> list[bytes]:
    return _ESCAPE.sub(b" ", text.encode(errors="replace")).translate(_ONLY_WORDS).split()

"""New values in the shape of recorded ones. Every address is under a domain that is reserved for examples."""

from __future__ import annotations

import random
import re
import uuid

from playact.explore import names
from playact.model.jsontext import Json

_SYLLABLES = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]
_URL = re.compile(r"[a-z][a-z0-9+.-]*://[^\s\"'<>]*", re.IGNORECASE)
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)*")
_HOST = re.compile(r"(?:(?:[a-z0-9-]+\.)+[a-z]{2,}|localhost)(?::\d+)?(?:/\S*)?", re.IGNORECASE)
_IP = re.compile(r"\b\d{1,3}(?:\.\d{1,3}){3}\b")
_FILE = re.compile(r"[\w-]+\.(?:txt|json|ya?ml|csv|pdf|png|jpe?g|gif|svg|html?|xml)", re.IGNORECASE)
_COLOUR = re.compile(r"(#?)[0-9a-fA-F]{6}")
_DATE = re.compile(r"(\d{4})-\d\d-\d\d(.*)")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_PREFIXED = re.compile(r"([a-z]+[:/])[\w-]+")
_SLUG = re.compile(r"[^\W_]+(?:([-_])[^\W_]+)*")
_STRUCTURED = re.compile(r"[{}<>\[\]*=|\\/]|^[\W\d]*$")


class Inventor:
    """Each invented word is added to `marks`."""

    def __init__(self, chance: random.Random, marks: set[str]) -> None:
        self._chance, self._marks = chance, marks

    def word(self) -> str:
        """Four syllables give 24 million words, so that none is likely to be in the application already."""
        word = "".join(self._chance.choices(_SYLLABLES, k=4))
        self._marks.add(word)
        return word

    def like(self, name: str, value: Json) -> Json:
        if isinstance(value, bool):
            return self._chance.random() < 0.5
        if isinstance(value, int):
            return self._chance.randint(max(value // 2, 1), value + min(value // 2, 1000) + 3) if value > 0 else value
        if isinstance(value, float):
            return round(value * self._chance.uniform(0.5, 1.0), 2)
        return self._text_like(name, value) if isinstance(value, str) and value else value

    def harmless(self, text: str, name: str = "") -> str:
        """The same text with other addresses."""
        if _HOST.fullmatch(text) and not _FILE.fullmatch(text):
            return f"{self.word()}.example.com"
        if {"host", "hostname", "domain", "server"} & set(names.words_of(name)[-1:]) and "://" not in text:
            return f"{self.word()}.example.com"
        text = _URL.sub(lambda found: f"https://example.com/{self.word()}", text)
        text = _EMAIL.sub(lambda found: f"{self.word()}@example.com", text)
        return _IP.sub(lambda found: f"192.0.2.{self._chance.randint(1, 254)}", text)

    def _text_like(self, name: str, text: str) -> str:
        chance = self._chance
        if (safe := self.harmless(text, name)) != text:
            return safe
        if _UUID.fullmatch(text):
            return str(uuid.UUID(int=chance.getrandbits(128), version=4))
        if (colour := _COLOUR.fullmatch(text)) and (colour[1] or not text.isdigit() or "colo" in name.lower()):
            return f"{colour[1]}{chance.getrandbits(24):06x}"
        if date := _DATE.fullmatch(text):
            # Only the month and the day change, so that a date in another year stays in the past or in the future.
            return f"{date[1]}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}{date[2]}"
        if prefixed := _PREFIXED.fullmatch(text):
            return prefixed[1] + self.word()
        if _FILE.fullmatch(text):
            return f"{self.word()}.{text.rpartition('.')[2]}"
        if _STRUCTURED.search(text) and not (names.is_title_name(name) or names.is_prose_name(name)):
            return text
        if slug := _SLUG.fullmatch(text):
            words = f"{self.word()}{slug[1]}{self.word()}" if slug[1] else self.word()
        else:
            words = " ".join(self.word() for _ in range(chance.randint(2, 4))) + ("." if text.endswith(".") else "")
        return words.upper() if text.isupper() else words.capitalize() if text[0].isupper() else words

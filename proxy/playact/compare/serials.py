"""Matches numbered keys. A live application has counted on since the recording, so task 15 comes back as task 31."""

from __future__ import annotations

import re
from collections.abc import Sequence

from playact.compare.history import History, is_write

GLOBAL_KEYS = ("id", "pk")

_KEY_NAME = re.compile(r"(?i:id|pk|number|iid)|(.+?)(?:[_-](?i:id)s?|I[dD]s?)")
_ENVELOPES = {"data", "result", "results", "list", "content", "bulk", "batch", "attributes", "_embedded", "value"}
_NUMBER = re.compile(r"[1-9][0-9]{0,18}")


def is_serial(value: object) -> bool:
    return type(value) in (int, str) and bool(_NUMBER.fullmatch(str(value)))


def key_member(name: str) -> str:
    """The name in lower case if it is that of an entity's own key, and not of a reference. Else ""."""
    key = _KEY_NAME.fullmatch(name)
    return name.lower() if key and not key[1] else ""


def owner(names: Sequence[str]) -> str:
    """What the number after these names is a key of, the same for the singular and the plural in any spelling."""
    key = _KEY_NAME.fullmatch(names[-1])
    candidates = [key[1]] if key and key[1] else names[:-1] if key else names
    name = next((name for name in reversed(candidates) if name.lower() not in _ENVELOPES), "")
    return re.sub(r"(?:ies|y|e?s|e)$", "", re.sub(r"[\W_]", "", name.lower()))


class Serials:
    """Label 3 is not task 3, so each number is kept with the noun that stood before it when it was made.

    With `wary`, a number is matched only if the recording uses it again. Alone, it is more likely wrong than new.
    """

    def __init__(self, history: History, wary: bool) -> None:
        self._served: dict[str, dict[tuple[str, str], str]] = {}  # by recorded number, then by noun and member
        self._pairs: set[tuple[str, str]] = set()
        self._history, self._wary = history, wary
        self._seen: set[tuple[str, ...]] = set()
        self._nouns: set[str] = set()

    def match(self, recorded: str, served: str, noun: str, member: str) -> None:
        self._served.setdefault(recorded, {})[noun, "id" if member in GLOBAL_KEYS else member] = served
        self._pairs.add((recorded, served))

    def translate(self, number: str, names: Sequence[str]) -> str:
        """A number in a call, as the served side knows it. `names` lead up to it: path segments, then members."""
        known = self._served.get(number, {})
        if not (known and names):
            return number
        noun, member = owner(names), key_member(names[-1])
        if member and member not in GLOBAL_KEYS:
            return known.get((noun, member), number)
        ids = {of: served for (of, key), served in known.items() if key == "id"}
        if noun in ids:
            return ids[noun]
        if not _KEY_NAME.fullmatch(names[-1]):
            return next((served for (of, _), served in known.items() if of == noun), number)
        # A name such as `parent_id` does not say what it refers to.
        return list(ids.values())[-1] if ids and noun not in self._nouns else number

    def stands_for(self, recorded: str, served: str) -> bool:
        return (recorded, served) in self._pairs

    def agree(self, recorded: str, served: str, names: Sequence[str]) -> bool:
        """For two numbers at one place of an answer, equal or not. `names` are the members that lead to it."""
        if not (names and (member := key_member(names[-1]))):
            return recorded == served or self.stands_for(recorded, served)
        call = self._history.call
        segments = [part for part in call.path.split("/") if part and not is_serial(part)]
        noun = owner([*segments, *names])
        self._nouns.add(noun)
        # An id is given once in the application, and any other number once under each parent.
        series = (noun,) if member in GLOBAL_KEYS else (noun, member, re.sub(r"(?:/\d+)?/?$", "", call.path))
        both = {("recorded", *series, recorded), ("served", *series, served)}
        if recorded != served:
            reused = not self._wary or self._history.is_key(recorded)
            if is_write(call) and reused and not both & self._seen:
                self.match(recorded, served, noun, member)
            elif not self.stands_for(recorded, served):
                return False
        self._seen |= both
        return True

"""Matches numbered keys. A live application has counted on since the recording, so task 15 comes back as task 31."""

from __future__ import annotations

import re
from collections.abc import Sequence

from playact.compare.history import History, is_write

_KEY_NAME = re.compile(r"(?i:id|pk|number|iid)|(.+?)(?:[_-](?i:id)s?|I[dD]s?)")
_ENVELOPES = {"data", "result", "results", "list", "content", "bulk", "batch", "attributes", "_embedded", "value"}
_NUMBER = re.compile(r"[1-9][0-9]{0,18}")


def is_serial(value: object) -> bool:
    return type(value) in (int, str) and bool(_NUMBER.fullmatch(str(value)))


def _owner(names: Sequence[str]) -> str:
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
        self.served: dict[str, dict[str, str]] = {}  # by recorded number, then by noun
        self._history, self._wary = history, wary
        self._seen: set[tuple[str, str, str]] = set()
        self._nouns: set[str] = set()

    def translate(self, number: str, names: Sequence[str]) -> str:
        """A number in a call, as the served side knows it. `names` lead up to it: path segments, then members."""
        known = self.served.get(number, {})
        if not (known and names):
            return number
        if (noun := _owner(names)) in known:
            return known[noun]
        # A name such as `parent_id` does not say what it refers to.
        unnamed = _KEY_NAME.fullmatch(names[-1]) and noun not in self._nouns
        return list(known.values())[-1] if unnamed else number

    def stands_for(self, recorded: str, served: str) -> bool:
        return served in self.served.get(recorded, {}).values()

    def agree(self, recorded: str, served: str, names: Sequence[str]) -> bool:
        """For two numbers at one place of an answer, equal or not. `names` are the members that lead to it."""
        name = _KEY_NAME.fullmatch(names[-1]) if names else None
        if not name or name[1]:
            return recorded == served or self.stands_for(recorded, served)
        segments = [part for part in self._history.call.path.split("/") if part and not is_serial(part)]
        noun = _owner([*segments, *names])
        self._nouns.add(noun)
        both = {("recorded", noun, recorded), ("served", noun, served)}
        if recorded != served and not self.stands_for(recorded, served):
            if not is_write(self._history.call) or both & self._seen:
                return False
            if self._wary and not self._history.is_key(recorded):
                return False
            self.served.setdefault(recorded, {})[noun] = served
        self._seen |= both
        return True

"""Matches random tokens: a served one stands for one recorded one, everywhere, and also inside longer text."""

from __future__ import annotations

import re
from collections.abc import Callable

from playact.compare.history import History
from playact.compare.stamps import ISO_CLOCK
from playact.model.tokens import looks_random

JWT = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]*")
_UUID = re.compile(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")
_TOKEN = re.compile(r"[\w+/=.~:|-]{4,}", re.ASCII)
# Text is cut at the coarse grain first, because some tokens hold dashes and underscores.
_GRAINS = (
    re.compile(rf"({JWT.pattern}|{ISO_CLOCK.pattern}|[\w-]+)"),
    re.compile(rf"({_UUID.pattern}|[^\W_]+)"),
)
_OPPOSITE_CASES = {(True, False), (False, True)}


def _shaped_alike(one: str, other: str) -> bool:
    """Two draws of one generator differ in most places. A token that differs in one or two was edited."""
    if len(one) > 7 and {(one.islower(), one.isupper()), (other.islower(), other.isupper())} == _OPPOSITE_CASES:
        return False
    if _UUID.fullmatch(one) or _UUID.fullmatch(other):
        alike = bool(_UUID.fullmatch(one) and _UUID.fullmatch(other))
    else:
        alike = bool(_TOKEN.fullmatch(one) and _TOKEN.fullmatch(other)) and abs(len(one) - len(other)) <= len(one) // 20
    return alike and sum(a != b for a, b in zip(one.lower(), other.lower())) > 2


class Tokens:
    """`otherwise` is asked about the pieces of a text that are no tokens, such as clocks and numbered keys."""

    def __init__(self, history: History, otherwise: Callable[[str, str], bool]) -> None:
        self.served: dict[str, str] = {}
        self._taken: set[str] = set()
        self._history, self._otherwise = history, otherwise

    def translate(self, text: str, grain: int = 0) -> str:
        """A recorded text as the served side knows it."""
        if text in self.served or not self.served or grain == len(_GRAINS):
            return self.served.get(text, text)
        return _GRAINS[grain].sub(lambda piece: self.translate(piece[0], grain + 1), text)

    def agree(self, recorded: str, served: str, secret: bool = False) -> bool:
        if secret and (looks_random(served) or looks_random(recorded)) and not self._history.holds(served):
            # A recording holds placeholders for secrets, and each log-in gives another.
            self.served[recorded] = served
            return bool(recorded)
        found: dict[str, str] = {}
        if not self._match(recorded, served, 0, found):
            return False
        self.served |= found
        self._taken.update(found.values())
        return True

    def _match(self, recorded: str, served: str, grain: int, found: dict[str, str]) -> bool:
        if known := self.served.get(recorded) or found.get(recorded):
            return known == served
        if self.translate(recorded) == served or self._otherwise(recorded, served):
            return True
        if JWT.fullmatch(recorded) and JWT.fullmatch(served):
            found[recorded] = served
            return True
        if grain < len(_GRAINS):
            ones, others, trial = _GRAINS[grain].split(recorded), _GRAINS[grain].split(served), dict(found)
            if ones[::2] == others[::2] and all(
                self._match(one, other, grain + 1, trial) for one, other in zip(ones[1::2], others[1::2])
            ):
                found |= trial
                return True
        if self.translate(recorded) == recorded and served not in found.values() and self._are_new(recorded, served):
            found[recorded] = served
            return True
        return False

    def _are_new(self, recorded: str, served: str) -> bool:
        history = self._history
        if not _shaped_alike(recorded, served) or served in self._taken:
            return False
        if history.holds(served) or not history.made(recorded):
            return False
        # A short token can spell a word by chance. Then the way that the recording uses it has to vouch for it.
        random = looks_random(recorded) + looks_random(served)
        return random == 2 or (random == 1 and history.recurs(recorded)) or history.is_key(recorded)

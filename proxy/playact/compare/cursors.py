"""Matches page cursors: opaque texts that mean nothing but "go on from here" to the side that gave them.

    recorded   GET /notes              ->  {"notes": [...], "next": "CAIQAg=="}     then   GET /notes?from=CAIQAg==
    served     GET /notes              ->  {"notes": [...], "next": "c2xfapww"}     then   GET /notes?from=c2xfapww

Unlike a token, a cursor may come without a write, and one side may give the same one twice where the other gives two.
So the last one served counts. Whether it leads to the right page shows when that page is compared.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from urllib.parse import unquote

from playact.compare.history import History, body_of, leaves, sent_in
from playact.model.clocks import read_clock
from playact.model.names import snake

_NAME = re.compile(r"(?:^|_)(?:cursor|(?:page|next|continuation)_?token)$")
_IN_LINK = re.compile(r"(?<=[?&])([\w%\[\].-]+)=([^&#>\s]+)")
# A page number or a word such as `none` says something by itself, so it has to be the same.
_SHAPE = re.compile(r"(?![\d.-]+$|[A-Za-z][a-z_-]*$|/)[\w+/=.~|-]{4,}", re.ASCII)


class Cursors:
    def __init__(self, history: History) -> None:
        self.served: dict[str, str] = {}
        self._history = history

    def respelled(self, recorded: str, served: str, names: Sequence[str]) -> str:
        """A recorded text with the served cursors, if it is a cursor or a link that holds one."""
        ours, theirs = _IN_LINK.findall(recorded), dict(_IN_LINK.findall(served))
        for name, value in ours:
            other = theirs.get(name, "")
            if _is_named(unquote(name)) and self._stands_for(unquote(value), unquote(other)):
                recorded = recorded.replace(f"{name}={value}", f"{name}={other}")
        if ours or not names or (recorded == served and recorded not in self.served):
            return recorded
        is_cursor = _SHAPE.fullmatch(recorded) and (_is_named(names[-1]) or tuple(names) in self._sent_back)
        return served if is_cursor and self._stands_for(recorded, served) else recorded

    def _stands_for(self, recorded: str, served: str) -> bool:
        history = self._history
        sent = {value for _, value in leaves(sent_in(history.call)) if isinstance(value, str)}
        if recorded in sent:  # an echo
            return served == self.served.get(recorded, recorded)
        if recorded != served:
            if not all(_SHAPE.fullmatch(text) and not read_clock(text) for text in (recorded, served)):
                return False
            # One that the recording holds is of another page, and one that was just sent never reaches the end.
            if history.holds(served) or served in map(self.served.get, sent):
                return False
            # The key of a page's last row is compared as a key.
            if history.is_key(recorded) or recorded in self._in_rows:
                return False
        self.served[recorded] = served
        return True

    @cached_property
    def _in_rows(self) -> set[str]:
        answered = (leaf for exchange in self._history.exchanges for leaf in leaves(body_of(exchange.answer)))
        in_rows = ((at, value) for at, value in answered if int in map(type, at) and isinstance(value, str))
        return {value for at, value in in_rows if not _is_named(str(at[-1]))}

    @cached_property
    def _sent_back(self) -> set[tuple[str | int, ...]]:
        """The members beside a list whose value a later read of the same path has in its query."""
        given: dict[tuple[str, str], tuple[str | int, ...]] = {}
        found = set()
        for exchange in self._history.exchanges:
            call, answered = exchange.call, list(leaves(body_of(exchange.answer)))
            found |= {given[call.path, value] for _, value in call.query if (call.path, value) in given}
            if call.method == "GET" and any(int in map(type, at) for at, _ in answered):
                sent = {value for _, value in call.query}
                given |= {(call.path, v): at for at, v in answered if isinstance(v, str) and v not in sent}
        return found


def _is_named(name: str) -> bool:
    return bool(_NAME.search(snake(name)))

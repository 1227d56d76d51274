"""The smallest or largest value of a field below each parent, kept up to date as writes happen.

    min(each(seen(related("task", "project", new.project)), known(it.position)))

is how a create ranks its entity past its siblings, and would otherwise read them all each time.
"""

from __future__ import annotations

from operator import itemgetter

from playact.engine.memos import Memo
from playact.engine.scope import NUMBERS, Evaluate, Row, Scope
from playact.engine.session import FEW_ROWS, Session
from playact.engine.start import index_entries
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_empty

_WEIGHT = 2**16


class Leaders(Memo):
    """For some parents, the value that none of their entities beats, and an entity that has it."""

    def __init__(self, table: str, group: str, of: str, is_least: bool) -> None:
        super().__init__({}, table)
        self._group, self._of, self._is_least = group, of, is_least
        self.by_parent: dict[str | None, tuple[Json, Row]] = {}

    def follow(self, key: str, old: Row | None, new: Row | None) -> bool:
        if old is None and new is not None and self._of not in new and self._group in new:
            return True
        leaders = self.by_parent
        if new is not None:
            for parent in index_entries(new, self._group):
                if parent is None:
                    return False
                if parent in leaders and (type(value := new.get(self._of)) in NUMBERS or not is_empty(value)):
                    best, _ = leaders[parent]
                    # Of 1 and 1.0, the older entity's counts.
                    if type(value) is not type(best) and (value == best or not {type(value), type(best)} <= NUMBERS):
                        del leaders[parent]
                    elif value <= best if self._is_least else value >= best:
                        leaders[parent] = (value, new)
        if old is not None:
            for parent in index_entries(old, self._group):
                if parent in leaders and leaders[parent][1] is old:
                    del leaders[parent]
        return True

    def find(self, session: Session, table: str, parent: str) -> tuple[Json, Row] | None:
        """None where there is none, or the values are neither all numbers nor all texts."""
        rows = session.holding(table, self._group, parent)
        held = [(value, row) for row in rows if not is_empty(value := row.get(self._of))]
        kinds = {type(value) for value, _ in held}
        if not held or not (kinds <= NUMBERS or kinds == {str}) or session.holding(table, self._group, None):
            return None
        leader = self.by_parent[parent] = (min if self._is_least else max)(held, key=itemgetter(0))
        return leader


def leading(table: str, group: str, of: str, is_least: bool, parent: Evaluate, afresh: Evaluate) -> Evaluate:
    name = (table, group, of, is_least)

    def evaluate(scope: Scope) -> Json:
        session = scope.store
        if type(session) is Session:
            memo = session.memos.get(name) if session.memos else None
            if memo is None and session.most_rows(table) > FEW_ROWS:
                session.keep(name, memo := Leaders(table, group, of, is_least), _WEIGHT)
            if type(memo) is Leaders:
                before, key = len(scope.doubts), as_text(parent(scope))
                if len(scope.doubts) > before:
                    del scope.doubts[before:]
                elif leader := memo.by_parent.get(key) or memo.find(session, table, key):
                    return leader[0]
        return afresh(scope)

    return evaluate

"""The numbers that a counted field holds, kept in order as writes happen."""

from __future__ import annotations

from bisect import bisect_left, insort

from playact.engine.memos import Memo
from playact.engine.scope import Row, Store
from playact.engine.session import FEW_ROWS, Session, key_of
from playact.engine.start import number_at
from playact.model.jsontext import Json
from playact.model.shapes import as_text

_BYTES_PER_ROW = 200


class Numbers(Memo):
    def __init__(self, session: Session, table: str, field: str) -> None:
        super().__init__({}, table)
        self._field, self.within = field, session.start.tables[table].type.counters.get(field)
        self._by_key = {key_of(row): held for row in session.rows(table) if (held := self._held(row))}
        self.by_parent: dict[str, list[int]] = {}
        for parent, number in sorted(self._by_key.values()):
            self.by_parent.setdefault(parent, []).append(number)

    def _held(self, row: Row) -> tuple[str, int] | None:
        number = number_at(row, self._field)
        return None if number is None else (as_text(row.get(self.within)) if self.within else "", number)

    def catch_up(self, session: Session, table: str) -> None:
        for key in self.behind:
            if held := self._by_key.pop(key, None):
                numbers = self.by_parent[held[0]]
                del numbers[bisect_left(numbers, held[1])]
            if (row := session.get(table, key)) and (held := self._held(row)):
                self._by_key[key] = held
                insort(self.by_parent.setdefault(held[0], []), held[1])
        self.behind.clear()


def largest_held(store: Store, table: str, field: str, parent: Json) -> int | None:
    if type(store) is Session and store.most_rows(table) > FEW_ROWS:
        return _largest_kept(store, table, field, parent)
    rows = store.rows(table)
    within = rows[0].table.type.counters.get(field) if rows else ""
    held = [number_at(row, field) for row in rows if not within or as_text(row.get(within)) == as_text(parent)]
    return max((number for number in held if number is not None), default=None)


def _largest_kept(session: Session, table: str, field: str, parent: Json) -> int | None:
    memo = session.memos.get((table, field)) if session.memos else None
    if not isinstance(memo, Numbers):
        session.keep((table, field), memo := Numbers(session, table, field), session.most_rows(table) * _BYTES_PER_ROW)
    memo.catch_up(session, table)
    numbers = memo.by_parent.get(as_text(parent) if memo.within else "")
    return numbers[-1] if numbers else None

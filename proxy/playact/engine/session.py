"""A session: a copy-on-write layer over a starting state, with its own counters, tokens and clock."""

from __future__ import annotations

import time
from collections.abc import Hashable, Mapping
from operator import attrgetter

from playact.engine import reports
from playact.engine.memos import Memo, Memos
from playact.engine.scope import Row
from playact.engine.start import VERSIONS, Index, Start, bin_of, index_entries, index_of
from playact.errors import LimitError
from playact.model.clocks import SECOND
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.ruleset import State
from playact.model.shapes import as_text

_RANK = attrgetter("rank")
_NO_TABLES: frozenset[str | None] = frozenset()
_NO_ROWS: Mapping[str, Row | None] = {}
# Up to so many rows, going through them all is about as quick as keeping a memo of them.
FEW_ROWS = 32


class Session:
    """`layer` holds what the session wrote; None stands for a deleted entity. `version` names the state as it is.

    `written` is what the call that made this version wrote, for the journal.
    """

    __slots__ = (
        "_clock", "_counters", "_draws", "_first_clock", "_followed", "_indexes", "_most", "_seed", "_undo",
        "_writing", "called", "frozen", "layer", "memos", "places", "size", "start", "version", "writes", "written",
    )  # fmt: skip

    def __init__(self, start: Start, seed: int, clock: float | None, most_entities: int) -> None:
        self.start, self._seed, self._first_clock, self._most = start, seed, clock, most_entities
        self.reset()

    def reset(self) -> None:
        self._clear()
        self.set_clock(None, False)
        self.set_clock(self._first_clock, self._first_clock is not None)

    def _clear(self) -> None:
        self.layer: dict[str, dict[str, Row | None]] = {}
        self._counters: dict[tuple[str, str], int] = {}
        self._indexes: dict[str, dict[str, Index]] = {}
        self.memos: Memos | None = None
        self._followed = _NO_TABLES  # those that an index or a memo may depend on
        self._undo: list[tuple[Json, ...]] = []
        self._writing: list[reports.Write] = []
        self.written: tuple[reports.Write, ...] = ()
        self._draws: int = self.start.draws
        # Where it is on the recorded paths, and which of the routes that leave an answer stale it has called.
        self.places, self.called = self.start.places, self.start.called
        self.version, self.writes, self.size = self.start.version, self.start.writes, self.start.size

    def fork(self) -> Session:
        other = Session(self.start, self._seed, self._first_clock, self._most)
        other.layer = {name: dict(rows) for name, rows in self.layer.items()}
        other._counters, other._draws = dict(self._counters), self._draws
        other.places, other.called = self.places, self.called
        other._clock, other.frozen = self._clock, self.frozen
        other.version, other.writes, other.size = self.version, self.writes, self.size
        return other

    def load(self, state: State) -> None:
        """Replaces the whole session, and makes the state its start."""
        if sum(map(len, state.entities.values())) > self._most:
            raise LimitError(f"the state has more than {self._most} entities, which is the limit")
        self.start = Start(self.start.tables, state, self.start.room)
        self._clear()

    # The clock. `_clock` is the instant itself when frozen, and otherwise its distance from the real one.

    def instant(self) -> int:
        return self._clock if self.frozen else time.time_ns() + self._clock

    def now(self) -> float:
        return self.instant() / SECOND

    def set_clock(self, now: float | None, frozen: bool) -> None:
        """Without `now`, the real time."""
        real = time.time_ns()
        instant = real if now is None else round(now * 10**6) * 1000
        self._clock: int = instant if frozen else instant - real
        self.frozen: bool = frozen

    # Reading, as `Store` has it.

    def get(self, table: str, key: str) -> Row | None:
        return own[key] if key in (own := self.layer.get(table, _NO_ROWS)) else self.start.rows[table].get(key)

    @property
    def first_rank(self) -> int:
        """The rank from which on entities are the session's own."""
        return self.start.writes + 1

    def first_version(self, table: str, key: str) -> Row | None:
        return self.start.rows[table].get(key)

    def rows(self, table: str) -> list[Row]:
        if not (own := self.layer.get(table)):
            return list(self.start.rows[table].values())
        return sorted([row for row in (self.start.rows[table] | own).values() if row is not None], key=_RANK)

    def holding(self, table: str, field: str, value: str | None) -> list[Row]:
        shared = self.start.index(table, field).get(value, {})
        if not (own := self.layer.get(table)):
            return list(shared.values())
        written = self._own_index(table, field).get(value, {})
        if not (shared or written):
            return []
        kept = [row for key, row in shared.items() if key not in own]
        kept += written.values()
        kept.sort(key=_RANK)
        return kept

    def _own_index(self, table: str, field: str) -> Index:
        if field not in (indexes := self._indexes.setdefault(table, {})):
            indexes[field] = index_of(self.layer[table], field)
            self._followed |= {table}
        return indexes[field]

    def most_rows(self, table: str) -> int:
        """At least the number of rows, without going through them."""
        return len(self.start.rows[table]) + len(self.layer.get(table, ()))

    def most_holding(self, table: str, field: str, value: str) -> int:
        own = self._own_index(table, field).get(value, ()) if self.layer.get(table) else ()
        return len(self.start.index(table, field).get(value, ())) + len(own)

    def keep(self, name: Hashable, memo: Memo, weight: int) -> None:
        if self.memos is None:
            self.memos = Memos()
        self._followed |= {*memo.reads, memo.table}
        self.start.room.keep(self.memos, name, memo, weight)

    def deleted(self, table: str) -> list[Row]:
        return self.rows(bin_of(table)) if bin_of(table) in self.start.rows else []

    def complete(self, table: str, field: str = "", key: str = "") -> bool:
        parents = self.start.partial.get(table)
        if parents is None or key in parents.get(field, ()):
            return True
        if not field:
            return key in self.layer.get(table, ())
        reference = self.start.tables[table].type.references.get(field)
        return bool(reference and key in self.layer.get(reference.to, ()) and not self.first_version(reference.to, key))

    # Writing. Everything between `begin` and `commit` can be taken back.

    def begin(self) -> tuple[int, int, int]:
        return self._draws, self.writes, self.size

    def commit(self) -> None:
        if self._undo:
            self.version = next(VERSIONS)
            self.written = tuple(self._writing)
            self._writing.clear()
            self._undo.clear()

    def pending(self) -> dict[tuple[str, str], Row | None]:
        """The tables and keys that were written since the last commit, with the rows that were there."""
        earlier: dict[tuple[str, str], Row | None] = {}
        for table, key, before in self._undo:
            if table is not None:
                earlier.setdefault((table, key), self.first_version(table, key) if before is ABSENT else before)
        return earlier

    def pending_counters(self) -> dict[tuple[str, str], int]:
        return {place: self._counters[place] for table, place, _ in self._undo if table is None and place}

    def renew(self) -> None:
        """Gives the state a new version, after a write that changes answers and no entity."""
        self._undo.append((None, None, None))

    def roll_back(self, mark: tuple[int, int, int]) -> None:
        while self._undo:
            table, key, before = self._undo.pop()
            if table is not None:
                self._restore(table, key, before)
            elif before is None:
                self._counters.pop(key, None)
            else:
                self._counters[key] = before
        self._writing.clear()
        self._draws, self.writes, self.size = mark

    def put(self, table: str, key: str, row: Row | None) -> None:
        if (own := self.layer.get(table)) is None:
            own = self.layer[table] = {}
        old = self.start.rows[table].get(key) if (before := own.get(key, ABSENT)) is ABSENT else before
        if row is None:
            self.size -= old is not None
        elif old is None:
            self.size += 1
            if self.size > self._most:
                raise LimitError(f"The session would hold more than {self._most} entities, which is the limit.")
        self._undo.append((table, key, before))
        self._writing.append((table, key, old, row))
        if table in self._followed:
            self._follow(table, key, old, row, row)
        own[key] = row

    def _restore(self, table: str, key: str, before: Json) -> None:
        own = self.layer[table]
        if before is ABSENT:
            self._follow(table, key, own[key], self.first_version(table, key), None)
            del own[key]
        else:
            self._follow(table, key, own[key], before, before)
            own[key] = before

    def _follow(self, table: str, key: str, old: Row | None, new: Row | None, in_layer: Row | None) -> None:
        """Tells all that follows a table of a write to come. Only a `new` of the session's own is `in_layer`."""
        if self.memos:
            self.memos.notice(table, key, old, new)
        for field, index in self._indexes[table].items() if table in self._indexes else ():
            if old is not None and key in self.layer[table]:
                for entry in index_entries(old, field):
                    del index[entry][key]
            if in_layer is not None:
                for entry in index_entries(in_layer, field):
                    index.setdefault(entry, {})[key] = in_layer

    def draw(self) -> str:
        self._draws += 1
        return f"{self._seed}:{self._draws}"

    def advance(self, counter: str, parent: str, stride: int, first: int) -> int:
        place = (counter, parent)
        if (before := self._counters.get(place)) is None:
            held = self.start.largest(counter).get(parent)
            stated = self.start.state.counters.get(counter, {}).get(parent)
            number = int(max(stated or first, first if held is None else held + (1 if stated else stride)))
        else:
            number = before
        self._counters[place] = number + stride
        self._undo.append((None, place, before))
        return number

    def set_counter(self, counter: str, parent: str, number: int) -> None:
        self._undo.append((None, (counter, parent), self._counters.get((counter, parent))))
        self._counters[counter, parent] = number

    # For people and graders.

    def export(self) -> State:
        return reports.exported(self, self._counters, self._draws)

    def changes(self) -> dict[str, dict[str, list[Json]]]:
        return reports.changes(Session(self.start, self._seed, None, self._most), self)


def key_of(row: Row) -> str:
    key = row[row.table.key]
    return str(key) if type(key) is int else as_text(key)

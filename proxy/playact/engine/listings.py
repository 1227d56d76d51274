"""Long lists, kept filtered and in order as writes happen.

    sort(where(related("task", "project", project.id), not it.done), "title")

is worked out once for a session and a project. After that, only the tasks that were written are taken out and put back.
Whenever anything about the list is in doubt, the rule itself is evaluated, so that it notes its doubts as ever.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import itemgetter

from playact.engine.compiler import IT, Compiler
from playact.engine.inputs import Inputs, inputs_of
from playact.engine.memos import Memo
from playact.engine.operators.lists import Term, sort_key, terms_of, with_tie
from playact.engine.scope import MISFITS, Evaluate, Row, Scope, Table
from playact.engine.session import FEW_ROWS, Session, key_of
from playact.engine.start import index_entries
from playact.model.expression import Expr, Lit, Op
from playact.model.jsontext import Json
from playact.model.shapes import as_text

_BYTES_PER_ROW = 300
_BY_CREATION = Term("_created", frozenset())
# An entity's key for each term, and then the entity.
Entry = tuple[Json, ...]


@dataclass(frozen=True)
class Selection:
    """The parts of `sort(where(seen(related(table, field, parent)), condition), *order)`. Most are optional."""

    table: Table
    field: str = ""
    parent: Expr | None = None
    seen: bool = False
    conditions: tuple[Expr, ...] = ()
    order: tuple[Expr, ...] | None = None

    @classmethod
    def of(cls, expr: Expr, compiler: Compiler) -> Selection | None:
        match expr:
            case Op("rows", (kind,)):
                return cls(compiler.table(kind))
            case Op("related", (kind, Lit(str(field)), parent)) if field and field not in compiler.table(kind).derived:
                return cls(compiler.table(kind), field, parent)
            case Op("seen", (source,)) if inner := cls.of(source, compiler):
                return replace(inner, seen=True)
            case Op("where", (source, condition)) if (inner := cls.of(source, compiler)) and inner.order is None:
                return replace(inner, conditions=(*inner.conditions, condition))
            case Op("sort", (source, *order)) if (inner := cls.of(source, compiler)) and inner.order is None:
                return replace(inner, order=tuple(order))
        return None


class Listing(Memo):
    """`rows` is the list, unless some entities are `unsure`: those whose test or place has a doubt or fails."""

    def __init__(self, lister: Lister, inputs: Inputs, parent: str, terms: Sequence[Term]) -> None:
        super().__init__(inputs.reads, lister.table.name)
        self.rows: list[Row] = []
        self.unsure: set[str] = set()
        self._field, self._parent, self._tests = lister.field, parent, lister.tests
        self._terms = [*terms, _BY_CREATION]
        self._falling = ["desc" in term.flags for term in self._terms]
        self._entries: list[Entry] = []
        self._by_key: dict[str, Entry] = {}

    def fill(self, scope: Scope, rows: list[Row]) -> None:
        """The rows come in the order of creation."""
        self._by_key = self._entered(scope, ((key_of(row), row) for row in rows))
        self._entries = list(self._by_key.values())
        for place in reversed(range(len(self._terms) - 1)):
            self._entries.sort(key=itemgetter(place), reverse=self._falling[place])
        self.rows = [entry[-1] for entry in self._entries]

    def catch_up(self, scope: Scope, table: str) -> None:
        written = []
        for key in self.behind:
            self.unsure.discard(key)
            if entry := self._by_key.pop(key, None):
                place = self._entries.index(entry, self._place(entry))
                del self._entries[place], self.rows[place]
            row = scope.store.get(table, key)
            if row and not (self._field and {None, self._parent}.isdisjoint(index_entries(row, self._field))):
                written.append((key, row))
        for key, entry in self._entered(scope, written).items():
            self._by_key[key], place = entry, self._place(entry)
            self._entries.insert(place, entry)
            self.rows.insert(place, entry[-1])
        self.behind.clear()

    def _entered(self, scope: Scope, rows: Iterable[tuple[str, Row]]) -> dict[str, Entry]:
        keys, entries = [sort_key(scope, term) for term in self._terms], {}
        doubts, before, outer = scope.doubts, len(scope.doubts), scope.it
        for key, row in rows:
            scope.it = row
            try:
                for test in self._tests:
                    if not test(scope):
                        break
                else:
                    entries[key] = (*[key_for(row) for key_for in keys], row)
            except MISFITS:
                self.unsure.add(key)
            if len(doubts) > before or (self._field and self._field not in row):
                self.unsure.add(key)
                del doubts[before:]
        scope.it = outer
        return entries

    def _place(self, entry: Entry) -> int:
        """The number of entries that come before it. `bisect` cannot follow terms that differ in direction."""
        low, high = 0, len(self._entries)
        while low < high:
            other = self._entries[middle := (low + high) // 2]
            term, last = 0, len(self._falling) - 1
            while term < last and other[term] == entry[term]:
                term += 1
            if other[term] > entry[term] if self._falling[term] else other[term] < entry[term]:
                low = middle + 1
            else:
                high = middle
        return low


class Lister:
    """One selection, compiled. It gives None where the rule must be evaluated.

    The list that it gives is the memo's own, which the next call after a write changes.
    """

    def __init__(self, selection: Selection, compiler: Compiler) -> None:
        self.table, self.field, self._seen = selection.table, selection.field, selection.seen
        self.tests = [compiler(condition) for condition in selection.conditions]
        # These two are evaluated once more if the rule is, which must make no difference.
        outside = [*([selection.parent] if selection.parent else []), *(selection.order or ())]
        self._is_steady = inputs_of(outside, None, compiler) is not None
        self._parent: Evaluate = compiler(selection.parent or Lit(""))
        self._order = [compiler(part) for part in selection.order or ()]

        @lru_cache(maxsize=64)
        def inputs(terms: tuple[Term, ...]) -> Inputs | None:
            return inputs_of([*selection.conditions, *(IT[term.field] for term in terms)], selection.table, compiler)

        self._inputs = inputs

    def __call__(self, scope: Scope) -> list[Row] | None:
        session, table = scope.store, self.table.name
        if not (self._is_steady and type(session) is Session and session.most_rows(table) > FEW_ROWS):
            return None
        if (asked := self._asked(scope, session)) is None:
            return None
        parent, terms = asked
        if (inputs := self._inputs(terms)) is None or (key := inputs.key(scope)) is None:
            return None
        name = (self, parent, terms, key)
        listing = session.memos.get(name) if session.memos else None
        if not isinstance(listing, Listing):
            listing, rows = Listing(self, inputs, parent, terms), self._candidates(session, parent)
            listing.fill(scope, rows)
            session.keep(name, listing, len(rows) * _BYTES_PER_ROW)
        elif listing.behind:
            listing.catch_up(scope, table)
        return None if listing.unsure else listing.rows

    def _asked(self, scope: Scope, session: Session) -> tuple[str, tuple[Term, ...]] | None:
        """The parent and the order, if the list is long, and nothing is in doubt so far."""
        table, before, outer = self.table.name, len(scope.doubts), scope.it
        try:
            parent = as_text(self._parent(scope))
            if self.field and session.most_holding(table, self.field, parent) <= FEW_ROWS:
                return None
            terms = with_tie(terms_of([part(scope) for part in self._order]), self.table)
            is_sure = len(scope.doubts) == before and (self._seen or session.complete(table, self.field, parent))
            return (parent, tuple(terms)) if is_sure else None
        except MISFITS:
            return None
        finally:
            del scope.doubts[before:]
            scope.it = outer

    def _candidates(self, session: Session, parent: str) -> list[Row]:
        if not self.field:
            return session.rows(self.table.name)
        unsure = session.holding(self.table.name, self.field, None)
        rows = session.holding(self.table.name, self.field, parent)
        return sorted([*rows, *unsure], key=lambda row: row.rank) if unsure else rows

"""The entities of a list as they were last written out, for as long as nothing that they show has changed."""

from __future__ import annotations

from functools import lru_cache

import orjson

from playact.engine.compiler import Compiler
from playact.engine.inputs import Inputs, inputs_of
from playact.engine.memos import Memo
from playact.engine.operators.entities import through
from playact.engine.scope import Evaluate, Row, Scope, Table
from playact.engine.session import Session
from playact.model.expression import ABSENT, Expr
from playact.model.jsontext import Json

_MOST_BYTES = 2**18
# The members take about three times the room of their text, and an entity with hardly any takes some too.
_WEIGHT, _LEAST_BYTES = 4 * _MOST_BYTES, 100


class Rendered(dict[str, Json]):
    """An entity through a view, with its JSON text. The members serve an answer that orjson cannot write."""

    __slots__ = ("row", "text")
    row: Row
    text: orjson.Fragment


class Renderings(Memo):
    def __init__(self, inputs: Inputs) -> None:
        super().__init__(inputs.reads)
        self.by_rank: dict[int, Rendered] = {}
        self._bytes = 0

    def add(self, row: Row, shown: dict[str, Json]) -> dict[str, Json]:
        try:
            text = orjson.dumps(shown, option=orjson.OPT_PASSTHROUGH_SUBCLASS)
        except orjson.JSONEncodeError:
            return shown
        if len(text) > _MOST_BYTES:
            return shown
        # What is replaced still counts, so the entities of pages that are no longer read go sooner or later.
        self._bytes += len(text) + _LEAST_BYTES
        if self._bytes > _MOST_BYTES:
            self.by_rank.clear()
            self._bytes = len(text)
        rendered = self.by_rank[row.rank] = Rendered(shown)
        # orjson's bytes keep the whole buffer that they were written in.
        rendered.row, rendered.text = row, orjson.Fragment(memoryview(text).tobytes())
        return rendered


def rendering(view: str, entities: Expr, compiler: Compiler) -> Evaluate:
    """`show`, for a place from which its value goes straight into an answer's JSON."""
    source, views = compiler(entities), compiler.views

    @lru_cache(maxsize=8)
    def inputs_for(table: Table) -> Inputs | None:
        return inputs_of([compiler.view_names[view]], table, compiler)

    def evaluate(scope: Scope) -> Json:
        rows, render, session = source(scope), views[view], scope.store
        if not (type(rows) is list and len(rows) > 1 and type(rows[0]) is Row and type(session) is Session):
            return through(scope, render, rows)
        if (inputs := inputs_for(table := rows[0].table)) is None or (key := inputs.key(scope)) is None:
            return through(scope, render, rows)
        memo = session.memos.get((view, table, key)) if session.memos else None
        if not isinstance(memo, Renderings):
            session.keep((view, table, key), memo := Renderings(inputs), _WEIGHT)
        shown: list[Json] = []
        outer, doubts, by_rank = scope.it, scope.doubts, memo.by_rank
        for row in rows:
            is_own = type(row) is Row and row.table is table
            if is_own and (rendered := by_rank.get(row.rank)) is not None and rendered.row is row:
                shown.append(rendered)
                continue
            scope.it, before = row, len(doubts)
            if (value := render(scope)) is not ABSENT:
                shown.append(
                    memo.add(row, value) if is_own and type(value) is dict and len(doubts) == before else value
                )
        scope.it = outer
        return shown

    return evaluate

"""The entities of a list as they were last written out, for as long as nothing that they show has changed."""

from __future__ import annotations

from functools import lru_cache
from itertools import compress
from operator import not_

import orjson

from playact.engine.compiler import Compiler
from playact.engine.inputs import Inputs, inputs_of
from playact.engine.memos import Memo
from playact.engine.operators.entities import through
from playact.engine.scope import Evaluate, Row, Scope, Table
from playact.engine.session import Session
from playact.model.expression import ABSENT, Expr, Obj, is_op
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
        self.by_id: dict[int, Rendered] = {}  # each holds on to its row, whose id so stays its own
        self._latest: dict[int, tuple[int, int]] = {}  # by an entity's rank, that id and the bytes that it takes
        self._bytes = 0

    def add(self, row: Row, shown: dict[str, Json]) -> dict[str, Json]:
        try:
            text = orjson.dumps(shown, option=orjson.OPT_PASSTHROUGH_SUBCLASS)
        except orjson.JSONEncodeError:
            return shown
        if len(text) > _MOST_BYTES:
            return shown
        outdated, freed = self._latest.get(row.rank, (0, 0))
        self.by_id.pop(outdated, None)
        self._bytes += (size := len(text) + _LEAST_BYTES) - freed
        # Pages that are no longer read go with all the rest, once the room is used up.
        if self._bytes > _MOST_BYTES:
            self.by_id, self._latest, self._bytes = {}, {}, size
        self._latest[row.rank] = (id(row), size)
        rendered = self.by_id[id(row)] = Rendered(shown)
        # orjson's bytes keep the whole buffer that they were written in.
        rendered.row, rendered.text = row, orjson.Fragment(memoryview(text).tobytes())
        return rendered


def _links_apart(view: Expr) -> tuple[Expr, list[Expr]]:
    """A view for the entities that have no filed links, and the rules that give those links.

    Few have any, and what they show of them would otherwise have every write to the type spoil all renderings.
    """
    if not isinstance(view, Obj):
        return view, []
    links = {name: rule.parts[0] for name, rule in view.members.items() if is_op(rule, "each_filed")}
    return Obj({**view.members, **links}), list(links.values())


def rendering(view: str, entities: Expr, compiler: Compiler) -> Evaluate:
    """`show`, for a place from which its value goes straight into an answer's JSON."""
    source, views = compiler(entities), compiler.views
    template, links = _links_apart(compiler.view_names[view])
    filed = [compiler(rule) for rule in links]

    @lru_cache(maxsize=8)
    def inputs_for(table: Table) -> Inputs | None:
        return inputs_of([template], table, compiler)

    def evaluate(scope: Scope) -> Json:
        rows, render, session = source(scope), views[view], scope.store
        if not (type(rows) is list and len(rows) > 1 and type(rows[0]) is Row and type(session) is Session):
            return through(scope, render, rows)
        if (inputs := inputs_for(table := rows[0].table)) is None or (key := inputs.key(scope)) is None:
            return through(scope, render, rows)
        memo = session.memos.get((view, table, key)) if session.memos else None
        if not isinstance(memo, Renderings):
            session.keep((view, table, key), memo := Renderings(inputs), _WEIGHT)
        shown: list[Json] = list(map(memo.by_id.get, map(id, rows)))
        outer, doubts, has_gaps = scope.it, scope.doubts, False
        for place in compress(range(len(shown)), map(not_, shown)):
            scope.it, before = (row := rows[place]), len(doubts)
            value = render(scope)
            is_kept = type(value) is dict and type(row) is Row and row.table is table and len(doubts) == before
            for held in filed:
                is_kept = is_kept and not held(scope)
            shown[place], has_gaps = memo.add(row, value) if is_kept else value, has_gaps or value is ABSENT
        scope.it = outer
        return [value for value in shown if value is not ABSENT] if has_gaps else shown

    return evaluate


class LastShown:
    """An entity, and its value in one view."""

    __slots__ = ("row", "value")

    def __init__(self) -> None:
        self.row: Json = object()
        self.value: Json = None


def remembering(view: Expr, render: Evaluate, last: LastShown, compiler: Compiler) -> Evaluate:
    """A view that shows nothing but its entity's own fields keeps its last value, as for a common author."""
    found = {table: inputs_of([view], table, compiler) for table in compiler.tables.values()}
    suited = {table for table, inputs in found.items() if inputs and not (inputs.reads or inputs.of_call)}
    if not suited:
        return render

    def evaluate(scope: Scope) -> Json:
        if last.row is (row := scope.it):
            return last.value
        before, value = len(scope.doubts), render(scope)
        # `new` may be an entity whose fields are still being set.
        if (
            type(row) is Row
            and row.table in suited
            and len(scope.doubts) == before
            and row is not scope.names.get("new")
        ):
            last.row, last.value = row, value
        return value

    return evaluate

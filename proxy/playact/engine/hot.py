"""Compiles a route anew once that pays: to Python functions, with long lists and rendered entities kept between calls.

What it makes gives the values and doubts that the closures give. It takes only rules that `Compiler` has accepted.
"""

from __future__ import annotations

from collections.abc import Callable

from playact.engine.compiler import Compiler
from playact.engine.listings import Lister, Selection
from playact.engine.operators import OPERATORS
from playact.engine.operators.logic import agreed
from playact.engine.renderings import LastShown, remembering, rendering
from playact.engine.scope import KEY_TYPES, Evaluate, Row, Scope, Table
from playact.engine.session import Session, key_of
from playact.engine.source import Writer
from playact.model.expression import Expr, Get, Lit, Name, Obj, Op
from playact.model.jsontext import Json


class _Views(dict[str, Evaluate]):
    """Views may show each other, so each is compiled when it is first shown."""

    def __init__(self, compile_view: Callable[[str], Evaluate]) -> None:
        self._compile = compile_view

    def __missing__(self, name: str) -> Evaluate:
        view = self[name] = self._compile(name)
        return view


class HotCompiler(Compiler):
    def __init__(self, closures: Compiler) -> None:
        super().__init__(closures.tables, closures.view_names, closures.functions)
        self.closures = closures
        self.views = _Views(self._view)
        self._last_shown = {name: LastShown() for name in self.view_names}
        self._waiting = {field for table in self.tables.values() for field in table.derived}

    def __call__(self, expr: Expr) -> Evaluate:
        if isinstance(expr, Lit | Name):
            return self.closures(expr)
        return self.writer().function(expr)

    def bound(self, expr: Expr) -> Evaluate:
        """A rule whose value is used after the call's writes, and not beyond its answer."""
        afresh = self(expr)
        if (kept := self._kept(expr)) is None:
            return afresh
        return lambda scope: afresh(scope) if (rows := kept(scope)) is None else rows

    def written(self, expr: Expr) -> Evaluate:
        """A rule whose value is only written out as JSON."""
        match expr:
            case Op("show", (Lit(view), entities)):
                return rendering(view, entities, self)
            case Obj(members):
                lists = {name: self.written(member) for name, member in members.items() if _is_shown(member)}
                return self.writer().object(expr, lists)
        return self(expr)

    def writer(self) -> Writer:
        return Writer(self, self.closures, self._apart, self._last_shown)

    def _view(self, name: str) -> Evaluate:
        try:
            return remembering(
                self.view_names[name], self(self.view_names[name]), self._last_shown[name], self.closures
            )
        except RecursionError:
            return self.closures.views[name]

    def _apart(self, expr: Expr) -> Evaluate | None:
        """The part's own function, if it is not to be written out with the rest."""
        match expr:
            case Get(_, str(field)) if field in self._waiting:
                self._waiting.remove(field)
                for table in self.tables.values():
                    if field in table.derived:
                        table.derived[field] = self(table.type.derived[field])
            case Op("count", (entities,)) if Selection.of(entities, self):
                listed = self.bound(entities)
                return lambda scope: len(listed(scope) or ())
            case Op("one", (Op("where", (Op("related", (Lit(kind), _, parent)), Get(Name("it"), field))),)):
                if field in (table := self.tables[kind]).type.fields and parent.parts[:1] == (Name("new"),):
                    return _among_starting(table, self(parent), OPERATORS["one"].compile(self, expr.args))
        return None

    def _kept(self, expr: Expr) -> Callable[[Scope], Json] | None:
        if selection := Selection.of(expr, self):
            return Lister(selection, self)
        if not (isinstance(expr, Op) and expr.name == "agree"):
            return None
        named, listers = self(expr.args[0]), []
        for rival in expr.args[1:]:
            if (selection := Selection.of(rival, self)) is None:
                return None
            listers.append(Lister(selection, self))

        def in_rival_orders(scope: Scope) -> Json:
            lists = []
            for lister in listers:
                if (rows := lister(scope)) is None:
                    return None
                lists.append(rows)
            return agreed(scope, named, lists)

        return in_rival_orders


def _among_starting(table: Table, parent: Evaluate, afresh: Evaluate) -> Evaluate:
    """One child of a parent, which all sessions find alike while they have written none of its type."""
    found: dict[Json, tuple[str, Row]] = {}

    def evaluate(scope: Scope) -> Json:
        session, before = scope.store, len(scope.doubts)
        if type(session) is not Session or table.name in session.layer:
            return afresh(scope)
        is_sure = type(key := parent(scope)) in KEY_TYPES and len(scope.doubts) == before
        if is_sure and (kept := found.get(key)) and session.start.rows[table.name].get(kept[0]) is kept[1]:
            return kept[1]
        del scope.doubts[before:]
        if (row := afresh(scope)) and is_sure and len(scope.doubts) == before:
            found[key] = (key_of(row), row)
        return row

    return evaluate


def _is_shown(expr: Expr) -> bool:
    return isinstance(expr, Obj) or (isinstance(expr, Op) and expr.name == "show")

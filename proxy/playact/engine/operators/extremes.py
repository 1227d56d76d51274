"""The smallest and the largest of some values."""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse
from typing import TYPE_CHECKING

from playact.engine.operators.registry import operator
from playact.engine.operators.values import as_list
from playact.engine.scope import Evaluate, Scope
from playact.engine.session import Session
from playact.model.expression import Expr, Get, Lit, Name, Op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_empty

if TYPE_CHECKING:
    from playact.engine.compiler import Compiler

Pick = Callable[..., Json]


@operator("min", "form")
def smallest(compiler: Compiler, values: Expr) -> Evaluate:
    """The smallest of an array's values, or null."""
    return _extreme(compiler, values, min)


@operator("max", "form")
def largest(compiler: Compiler, values: Expr) -> Evaluate:
    """The largest of an array's values, or null."""
    return _extreme(compiler, values, max)


def _picked(values: list[Json], pick: Pick) -> Json:
    filled = list(filterfalse(is_empty, values))
    return pick(filled) if filled else None


def _extreme(compiler: Compiler, values: Expr, pick: Pick) -> Evaluate:
    source = compiler(values)

    def afresh(scope: Scope) -> Json:
        return _picked(as_list(source(scope)), pick)

    match values:
        case Op(
            "each", (Op("seen", (Op("related", (kind, Lit(group), parent)),)), Op("known", (Get(Name("it"), of),)))
        ):
            table = compiler.table(kind)
            if {group, of} <= set(table.type.fields):
                return _running(table.name, group, compiler(Op("seen", (parent,))), str(of), pick, afresh)
    return afresh


def _running(table: str, group: str, parent: Evaluate, of: str, pick: Pick, afresh: Evaluate) -> Evaluate:
    """A create that ranks its entity past its siblings would otherwise read them all, each time."""

    def evaluate(scope: Scope) -> Json:
        session = scope.store
        if not isinstance(session, Session) or session.holding(table, group, None):
            return afresh(scope)
        rivals = session.rivals(table, group, as_text(parent(scope)), of, pick)
        rivals[:] = [_picked(rivals, pick)]
        return rivals[0]

    return evaluate

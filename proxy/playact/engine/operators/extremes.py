"""The smallest and the largest of some values."""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse

from playact.engine.leaders import leading
from playact.engine.operators.registry import Compiling, operator
from playact.engine.operators.values import as_list
from playact.engine.scope import Evaluate, Scope
from playact.model.expression import Expr, Get, Lit, Name, Op
from playact.model.jsontext import Json
from playact.model.shapes import is_empty

Pick = Callable[..., Json]


@operator("min", "form")
def smallest(compiler: Compiling, values: Expr) -> Evaluate:
    """The smallest of an array's values, or null."""
    return _extreme(compiler, values, min)


@operator("max", "form")
def largest(compiler: Compiling, values: Expr) -> Evaluate:
    """The largest of an array's values, or null."""
    return _extreme(compiler, values, max)


def _extreme(compiler: Compiling, values: Expr, pick: Pick) -> Evaluate:
    source = compiler(values)

    def afresh(scope: Scope) -> Json:
        return pick(filterfalse(is_empty, as_list(source(scope))), default=None)

    match values:
        case Op(
            "each", (Op("seen", (Op("related", (kind, Lit(group), parent)),)), Op("known", (Get(Name("it"), of),)))
        ):
            table, only_reads = compiler.table(kind), all(isinstance(part, Get | Name | Lit) for part in parent.walk())
            if only_reads and {group, of} <= set(table.type.fields):
                return leading(table.name, group, str(of), pick is min, compiler(parent), afresh)
    return afresh

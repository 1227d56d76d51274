"""Small ways to join and rewrite expressions."""

from __future__ import annotations

from collections.abc import Sequence

from playact.model.expression import Arr, Expr, Get, Lit, Obj, Op, op

# Holds the place of a value while the rule for when it is there at all is learned.
SHOWN = Lit("shown")


def all_of(tests: Sequence[Expr]) -> Expr:
    return op("and", *tests) if len(tests) > 1 else tests[0]


def substituted(expr: Expr, old: Expr, new: Expr) -> Expr:
    """The expression with one part replaced, except where an operator gives `it` a meaning of its own."""
    if expr == old:
        return new
    match expr:
        case Obj(members):
            return Obj({name: substituted(value, old, new) for name, value in members.items()})
        case Arr(items):
            return Arr(tuple(substituted(item, old, new) for item in items))
        case Get(base, name):
            return Get(substituted(base, old, new), name)
        case Op("each" | "where" as name, (first, inner)):
            return Op(name, (substituted(first, old, new), inner))
        case Op(name, args):
            return Op(name, tuple(substituted(arg, old, new) for arg in args))
    return expr

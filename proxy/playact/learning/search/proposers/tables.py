"""Rules that look one value up by another."""

from __future__ import annotations

from playact.learning.evidence import UNKNOWN
from playact.learning.search.problem import Primitive, Problem, Solve
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, equal, is_blank, is_empty
from playact.model.tokens import is_opaque

_FEW_ROWS = 5


def lookup(problem: Problem, solve: Solve) -> Expr | None:
    """A table, where some value comes up again and gives the same result.

    One by a value of the call or by a reference is preferred, and then the smallest.
    """
    if problem.depth > 1 or not problem.guesses or problem.distinct < 2:
        return None
    if not all(_may_be_listed(problem, value) for value in problem.wanted):
        return None
    tables = [(primitive, _table(problem, primitive)) for primitive in problem.primitives if _may_be_key(primitive)]
    proven = [(primitive, table) for primitive, table in tables if _is_proven(problem, primitive, table)]
    if not proven:
        return None
    primitive, table = min(proven, key=lambda pair: (not _is_direct(*pair), len(pair[1])))
    return op("lookup", primitive.expr, table)


def _is_direct(primitive: Primitive, table: dict[str, Json]) -> bool:
    """A flag's table is whole once it has both values, which that of the member which sets the flag may not be."""
    return bool(primitive.resource) or table.keys() == {"true", "false"} or (primitive.sent and "" not in table)


def _may_be_listed(problem: Problem, value: Json) -> bool:
    """Tokens, clocks and links are made for the occasion."""
    if value is ABSENT or (type(value) is str and "?" in value):
        return False
    return bool(problem.target) or not (is_opaque(value) or (read_clock(value) and not is_empty(value)))


def _may_be_key(primitive: Primitive) -> bool:
    if primitive.costly or primitive.hint:
        return False
    if not primitive.uses:
        return True
    column = primitive.uses[-1]
    return bool(column.target or column.choices or type(column.sample) is bool or column.settable)


def _table(problem: Problem, primitive: Primitive) -> dict[str, Json]:
    """Empty where the primitive does not decide the wanted value."""
    table: dict[str, Json] = {}
    for key, wanted in zip(problem.values(primitive.expr), problem.wanted):
        if key is UNKNOWN and not problem.strict:
            continue
        is_scalar = type(key) in (str, int, bool) or key is None or key is ABSENT
        if not is_scalar or not equal(table.setdefault(as_text(key), wanted), wanted):
            return {}
    return table


def _is_proven(problem: Problem, primitive: Primitive, table: dict[str, Json]) -> bool:
    """Any values fit a table with a row for each, so only the occasions beyond its rows confirm it."""
    if len(table) < 2 or all(map(is_blank, table.values())):
        return False
    # That an update left each entity as it was is no table by their keys.
    if problem.keep is not None and problem.values(primitive.expr) == [
        c.entity and c.entity.first_key for c in problem.cases
    ]:
        return False
    # The key of an entity that a recording made means nothing in another session.
    if (primitive.resource and any(problem.is_made(primitive.resource, key) for key in table)) or any(
        problem.target and problem.is_made(problem.target, value) for value in table.values()
    ):
        return False
    known = problem.only([at for at, key in enumerate(problem.values(primitive.expr)) if key is not UNKNOWN])
    if not primitive.resource and len(table) > _FEW_ROWS and known.occasions < 2 * len(table):
        return False
    return known.occasions - len(table) >= (1 if primitive.resource and problem.target else 2)

"""Filters that a call spells out: text to search for, small expressions, and JSON."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from playact.engine.operators.logic import order_of
from playact.engine.operators.registry import operator
from playact.engine.operators.values import as_list
from playact.engine.scope import Row, Scope
from playact.model.clocks import read_clock
from playact.model.jsontext import Json, loads
from playact.model.shapes import as_text

_ORDERS = {
    ">": (1,), ">=": (0, 1), "<": (-1,), "<=": (-1, 0), "gt": (1,), "ge": (0, 1), "gte": (0, 1), "lt": (-1,),
    "le": (-1, 0), "lte": (-1, 0),
}  # fmt: skip
_EQUAL, _UNEQUAL = ("=", "==", ":", "eq", "is", "equals"), ("!=", "<>", "ne", "neq")
_CONTAINS = ("~", "like", "ilike", "contains", "icontains")
COMPARISONS = frozenset((*_ORDERS, *_EQUAL, *_UNEQUAL, *_CONTAINS, "in"))
_WORDS = "|".join(word for word in (*_ORDERS, *_EQUAL, *_UNEQUAL, *_CONTAINS) if word.isalpha())
_CLAUSE = re.compile(
    rf"""\s*([\w.]+)(?:\s*(==|!=|<>|>=|<=|[=<>~:])\s*|\s+({_WORDS})\s+)(?:"([^"]*)"|'([^']*)'|([^\s"'()]+))\s*""", re.I
)


class Clause(NamedTuple):
    field: str
    comparison: str
    value: Json


@lru_cache(maxsize=256)
def clauses_of(text: str) -> tuple[Clause, ...] | None:
    """The clauses of `a = 1 && b > 2` or `{"a": 1, "b": {"$gt": 2}}`, all of which must hold; None for other text."""
    if text.startswith("{"):
        try:
            members = loads(text.encode())
        except ValueError:
            return None
        return tuple(
            Clause(field, comparison.lstrip("$_"), value)
            for field, test in members.items()
            for comparison, value in (test if isinstance(test, dict) else {"is": test}).items()
        )
    text = text[1:-1] if text.startswith("(") and text.endswith(")") else text
    found = [_CLAUSE.fullmatch(part.strip()) for part in re.split(r"&&|\sand\s|;", text, flags=re.I) if part.strip()]
    read = [m for m in found if m and "||" not in (m[6] or "")]
    clauses = tuple(Clause(m[1], (m[2] or m[3]).lower(), m[4] or m[5] or m[6] or "") for m in read)
    return clauses if len(clauses) == len(found) else None


@operator("equals")
def equals(value: Json, wanted: Json) -> bool:
    """Whether a field has any of the values that a query spells as text."""
    texts = [as_text(text) for text in as_list(wanted)]
    if type(value) is bool:
        return any(text.lower() in (("true", "1") if value else ("false", "0")) for text in texts)
    return any(as_text(item) in texts for item in as_list(value))


@operator("search")
def search(wanted: Json, *values: Json) -> bool:
    """Whether any of the values contains the text, in any letter case."""
    text = as_text(wanted).lower()
    return any(text in as_text(value).lower() for value in values)


@operator("starts")
def starts(wanted: Json, value: Json) -> bool:
    """Whether a value starts with the text, in any letter case."""
    return as_text(value).lower().startswith(as_text(wanted).lower())


@operator("field", "scoped")
def named_field(scope: Scope, entity: Row, name: Json) -> Json:
    """The field that a call names."""
    table = entity.table
    if name in table.type.fields or name in table.derived:
        return scope.field(entity, name)
    scope.doubt("fixed-value", as_text(name), f"No recording shows a field {as_text(name)[:80]!r} of {table.name}.")
    return None


@operator("matches", "scoped")
def matches(scope: Scope, entity: Row, filter: Json, recorded: list[str] | None = None) -> bool:
    """Whether an entity passes a filter such as `done = false`. Each clause must be like a recorded one."""
    clauses = clauses_of(filter) if type(filter) is str else None
    if clauses is None:
        scope.doubt("fixed-value", "filter", f"No recording explains the filter {as_text(filter)[:80]!r}.")
        return True
    for field, comparison, wanted in clauses:
        if recorded is not None and f"{field} {comparison}" not in recorded and f"* {comparison}" not in recorded:
            detail = f"No recording filters by `{field} {comparison}`; recorded are: {', '.join(recorded)}."
            scope.doubt("fixed-value", field, detail)
        if not passes(named_field(scope, entity, field), comparison, wanted):
            return False
    return True


@operator("compares", "scoped")
def compares(scope: Scope, value: Json, tests: Json, recorded: list[str]) -> bool:
    """Whether a value passes tests such as `gte.3` or `in.(1,2)`, whose comparisons must be recorded ones."""
    for test in as_list(tests):
        comparison, _, wanted = as_text(test).partition(".")
        if comparison not in recorded:
            scope.doubt("fixed-value", "filter", f"No recording filters by {comparison[:20]!r} here.")
        if not passes(value, comparison, None if (comparison, wanted) == ("is", "null") else wanted):
            return False
    return True


def passes(value: Json, comparison: str, wanted: Json) -> bool:
    if comparison in _ORDERS:
        if type(value) is str and read_clock(value) and as_text(wanted)[:1].isalpha() and not read_clock(wanted):
            raise ValueError(f"{as_text(wanted)[:80]!r} is no clock")
        return order_of(value, wanted) in _ORDERS[comparison]
    if comparison in _CONTAINS:
        return search(as_text(wanted).strip("%*"), value)
    if comparison == "in":
        return equals(value, wanted if type(wanted) is list else as_text(wanted).strip("()").split(","))
    if comparison in _EQUAL or comparison in _UNEQUAL:
        return (equals(value, wanted) or value is wanted) == (comparison in _EQUAL)
    raise ValueError(f"{comparison!r} is no known comparison")

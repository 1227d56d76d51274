"""Filters that a call spells out: text to search for, small expressions, and JSON."""

from __future__ import annotations

import re

from playact.engine.operators.clauses import (
    AMONG,
    CONTAINS,
    EQUAL,
    NOT_AMONG,
    ORDERS,
    UNEQUAL,
    Alternatives,
    alternatives_of,
)
from playact.engine.operators.logic import order_of
from playact.engine.operators.registry import Compiling, operator
from playact.engine.operators.values import as_list
from playact.engine.scope import Evaluate, Row, Scope
from playact.model.clocks import SECOND, read_clock, same_instant, speller
from playact.model.expression import Expr, Lit, Obj
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_empty

_NOTHING = Lit(None)
NO_EQUAL_CLOCKS, NOW = "no equal clocks", "now"
FROM_NOW = re.compile(r"now(?:([-+]\d{1,5})([smhdw]))?", re.ASCII)
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}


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


@operator("matches", "form")
def matches(
    compiler: Compiling,
    entity: Expr,
    filter: Expr,
    recorded: Expr = _NOTHING,
    names: Expr = _NOTHING,
    empty: Expr = _NOTHING,
) -> Evaluate:
    """Whether an entity passes a filter such as `done = false`. Each clause must be like a recorded one."""
    row_of, text_of, if_empty, allowed = (
        compiler(entity),
        compiler(filter),
        compiler(empty),
        compiler.constant(recorded),
    )
    own = {name: compiler(rule) for name, rule in names.members.items()} if isinstance(names, Obj) else {}

    def holds(scope: Scope, row: Row, field: str, comparison: str, wanted: Json) -> bool:
        value = own[field](scope) if field in own else named_field(scope, row, field)
        is_link = field in own or field in row.table.type.references
        if is_empty(value) and value != "" and not is_link and (verdict := if_empty(scope)) is not None:
            return bool(verdict)
        if NOW in (allowed or ()) and read_clock(value):
            wanted = _from_now(scope, wanted)
        if NO_EQUAL_CLOCKS in (allowed or ()) and same_instant(value, wanted):
            scope.doubt(
                "fixed-value", field, f"No rule explains what a filter makes of a `{field}` that equals its bound."
            )
        try:
            return passes(value, comparison, wanted)
        except ValueError as error:
            scope.doubt("unseen-type", field, f"No rule explains this filter on `{field}`: {error}.")
            return True

    def evaluate(scope: Scope) -> bool:
        alternatives, row = _read(scope, text_of(scope), allowed), row_of(scope)
        return any(all(holds(scope, row, *clause) for clause in clauses) for clauses in alternatives)

    return evaluate


def _from_now(scope: Scope, wanted: Json) -> Json:
    """The clock that `now` or `now+7d` stands for. Any other value stays as it is."""
    if not (match := FROM_NOW.fullmatch(as_text(wanted))):
        return wanted
    scope.varies = True
    ahead = int(match[1]) * _SECONDS[match[2]] if match[1] else 0
    return speller("YYYY-MM-DDThh:mm:ss.fffZ")(scope.instant + ahead * SECOND)


def _read(scope: Scope, text: Json, recorded: list[str] | None) -> Alternatives:
    alternatives = alternatives_of(text or "") if type(text) is str or is_empty(text) else None
    if alternatives is None or (len(alternatives) > 1 and "or" not in (recorded or ())):
        scope.doubt("fixed-value", "filter", f"No recording explains the filter {as_text(text)[:80]!r}.")
    for field, comparison, _ in (clause for clauses in alternatives or () for clause in clauses):
        if recorded is not None and f"{field} {comparison}" not in recorded and f"* {comparison}" not in recorded:
            detail = f"No recording filters by `{field} {comparison}`; recorded are: {', '.join(recorded)}."
            scope.doubt("fixed-value", field, detail)
    return alternatives or ((),)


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
    if comparison in ORDERS:
        if type(value) is str and read_clock(value) and as_text(wanted)[:1].isalpha() and not read_clock(wanted):
            raise ValueError(f"{as_text(wanted)[:80]!r} is no clock")
        return order_of(value, wanted) in ORDERS[comparison]
    if comparison in CONTAINS:
        return search(as_text(wanted).strip("%*"), value)
    if comparison in AMONG or comparison in NOT_AMONG:
        among = equals(value, wanted if type(wanted) is list else as_text(wanted).strip("()").split(","))
        return among == (comparison in AMONG)
    if comparison in EQUAL or comparison in UNEQUAL:
        is_same = equals(value, wanted) or value is wanted or same_instant(value, wanted)
        return is_same == (comparison in EQUAL)
    raise ValueError(f"{comparison!r} is no known comparison")

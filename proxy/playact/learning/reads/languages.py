"""Proposes how a parameter that holds whole clauses, such as `done = false && owner in ann`, chooses entities."""

from __future__ import annotations

from collections.abc import Iterator

from playact.engine.operators.clauses import NOT_AMONG, Clause, alternatives_of
from playact.engine.operators.filters import FROM_NOW, NO_EQUAL_CLOCKS, NOW
from playact.learning.evidence import IT, Resource, items_of
from playact.model.expression import Expr, Lit, Obj, op
from playact.model.names import stem
from playact.model.shapes import as_text

# What one field was seen to take, any other is taken to.
_GENERAL = ("=", "!=", ">", "<", ">=", "<=")


def filter_rules(
    resource: Resource, text: Expr, recorded: list[str], flags: list[Expr], lent: Expr | None
) -> Iterator[Expr]:
    """The likeliest first. They differ in what an empty field passes, which one of the `flags` may say."""
    filters = [found for sent in recorded if (found := alternatives_of(sent))]
    clauses = [clause for alternatives in filters for all_of in alternatives for clause in all_of]
    values = {field: _value(resource, field, clauses) for field in dict.fromkeys(clause.field for clause in clauses)}
    if len(filters) < len(recorded) or None in values.values():
        return
    any_field = not recorded[0].startswith("{")
    allowed = {f"{'*' if any_field and c.comparison in _GENERAL else c.field} {c.comparison}" for c in clauses}
    allowed |= {"or"} if any(len(alternatives) > 1 for alternatives in filters) else set()
    allowed |= {NOW} if any(FROM_NOW.fullmatch(as_text(clause.value)) for clause in clauses) else set()
    names = Obj({field: value for field, value in values.items() if value and value != IT[field]})
    if lent and isinstance(known := lent.parts[2], Lit):
        theirs = lent.parts[3].members if len(lent.parts) > 3 and isinstance(lent.parts[3], Obj) else {}
        yield op("matches", IT, text, sorted({*allowed, *known.value}), Obj(names.members | theirs), *lent.parts[4:])
    # A database that keeps clocks as text may misjudge one that equals the bound, and "not in" may mean "has another".
    negated = {
        f"{c.field} {c.comparison}" for c in clauses if c.comparison in NOT_AMONG and _is_many(resource, c.field)
    }
    for kinds in (sorted(allowed), sorted({*allowed - negated, NO_EQUAL_CLOCKS})):
        yield op("matches", IT, text, kinds, *([names] if names.members else []))
        for empty in (Lit(False), *(op("==", flag, "true") for flag in flags)):
            yield op("matches", IT, text, kinds, names, empty)


def _is_many(resource: Resource, field: str) -> bool:
    return field in resource.columns and resource.columns[field].many


def _value(resource: Resource, field: str, clauses: list[Clause]) -> Expr | None:
    """What a filter means by a name: a field, or the entities that one refers to, by their keys or their names."""
    links = (column for column in resource.columns.values() if column.target and stem(column.name) == stem(field))
    column = resource.columns.get(field) or next(links, None)
    if column is None or column.target is None:
        return None if column is None else IT[column.name]
    wanted = {as_text(item) for clause in clauses if clause.field == field for item in items_of(clause.value)}
    target = column.target
    for other in sorted(target.columns.values(), key=lambda other: other.name != target.key):
        if not other.target and not wanted.isdisjoint(map(as_text, other.values)):
            rows = op("list", op("row", target.name, IT[column.name]))
            return IT[column.name] if other.name == target.key else op("each", rows, IT[other.name])
    return IT[column.name]

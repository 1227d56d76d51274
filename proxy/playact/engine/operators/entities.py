"""Finding entities and showing them."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import TypeVar

from playact.engine.operators.registry import Compiling, operator
from playact.engine.operators.values import as_list
from playact.engine.scope import KEY_TYPES, Evaluate, Row, Scope
from playact.model.expression import ABSENT, Expr, Get, Name
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_blank

Entity = TypeVar("Entity", bound=Mapping[str, Json])
# What a shared reference and a shared flag weigh, where any other shared value weighs 1.
_LINK, _FLAG = 10, 5
# A guess looks at the latest entities only, so that its cost does not grow with the table.
_MOST_COMPARED = 200


def doubt_unseen(scope: Scope, table: str) -> None:
    scope.doubt(
        "unseen-entities",
        table,
        f"The answer depends on entities of the type {table} that no recording lists.",
        f"Record the whole list of {table}, every page and without filters: at the start, and below each new parent.",
    )


@operator("row", "form")
def row(compiler: Compiling, type: Expr, key: Expr) -> Evaluate:
    """The entity with this key, or null; for an array of keys, the entities."""
    table, wanted = compiler.table(type).name, compiler(key)

    def evaluate(scope: Scope) -> Json:
        value = wanted(scope)
        return (value.__class__ in KEY_TYPES and scope.store.get(table, str(value))) or rows_by(scope, table, value)

    return evaluate


def rows_by(scope: Scope, table: str, value: Json) -> Json:
    if isinstance(value, list):
        return [found for item in value if (found := _row_by(scope, table, item)) is not None]
    return value if value is None or value is ABSENT else _row_by(scope, table, value)


def _row_by(scope: Scope, table: str, value: Json) -> Row | None:
    text = as_text(value)
    found = scope.store.get(table, text)
    if found is None and not is_blank(value) and not scope.store.complete(table, "", text):
        doubt_unseen(scope, table)
    return found


@operator("rows", "form")
def rows(compiler: Compiling, type: Expr) -> Evaluate:
    """All entities of a type, oldest first."""
    table = compiler.table(type).name

    def evaluate(scope: Scope) -> Json:
        if not scope.store.complete(table):
            doubt_unseen(scope, table)
        return scope.store.rows(table)

    return evaluate


@operator("deleted", "form")
def deleted(compiler: Compiling, type: Expr) -> Evaluate:
    """The deleted entities of a restorable type."""
    table = compiler.table(type).name
    return lambda scope: scope.store.deleted(table)


@operator("related", "form")
def related(compiler: Compiling, type: Expr, field: Expr, value: Expr) -> Evaluate:
    """The entities whose field is, or holds, the value; oldest first."""
    table, name, wanted = compiler.table(type), str(compiler.constant(field)), compiler(value)

    def evaluate(scope: Scope) -> Json:
        store, key = scope.store, as_text(wanted(scope))
        if not store.complete(table.name, name, key):
            doubt_unseen(scope, table.name)
        if name in table.derived:
            return [found for found in store.rows(table.name) if as_text(scope.field(found, name)) == key]
        for unsure in store.holding(table.name, name, None)[:1]:
            scope.field(unsure, name)
        return store.holding(table.name, name, key)

    return evaluate


@operator("descendants", "form")
def descendants(compiler: Compiling, type: Expr, field: Expr, entities: Expr) -> Evaluate:
    """All that lie below some entities, in a type whose field refers to a parent of the same type."""
    source, key = compiler(entities), compiler.table(type).key
    children = related(compiler, type, field, Get(Name("it"), key))

    def evaluate(scope: Scope) -> Json:
        given = as_list(source(scope))
        outer, found, met = scope.it, list(given), set(map(id, given))
        for scope.it in found:
            fresh = [child for child in children(scope) if id(child) not in met]
            met.update(map(id, fresh))
            found.extend(fresh)
        scope.it = outer
        return found[len(given) :]

    return evaluate


@operator("one", "form")
def only(compiler: Compiling, entities: Expr) -> Evaluate:
    """The first of some entities, or null. Once one is found, those that no recording shows do not matter."""
    source = compiler(entities)

    def evaluate(scope: Scope) -> Json:
        before = len(scope.doubts)
        found = source(scope)
        if not found:
            return None
        first = found[0]
        if len(scope.doubts) > before:
            guessed = [f"{first.table.name}.{name}" for name in first.guesses] if isinstance(first, Row) else []
            scope.doubts[before:] = [doubt for doubt in scope.doubts[before:] if doubt.field in guessed]
        return first

    return evaluate


@operator("seen", "form")
def seen(compiler: Compiling, value: Expr) -> Evaluate:
    """A value computed from the entities at hand, without regard to those that no recording lists."""
    inner = compiler(value)

    def evaluate(scope: Scope) -> Json:
        before = len(scope.doubts)
        result = inner(scope)
        if len(scope.doubts) > before:
            scope.doubts[before:] = [doubt for doubt in scope.doubts[before:] if doubt.reason != "unseen-entities"]
        return result

    return evaluate


@operator("where", "form")
def where(compiler: Compiling, values: Expr, condition: Expr) -> Evaluate:
    """The elements for which the condition holds, which sees each as `it`."""
    source, test = compiler(values), compiler(condition)

    def evaluate(scope: Scope) -> Json:
        items, outer, kept = source(scope) or (), scope.it, []
        for item in items:
            scope.it = item
            if test(scope):
                kept.append(item)
        scope.it = outer
        return kept

    return evaluate


@operator("show", "form")
def show(compiler: Compiling, view: Expr, entities: Expr) -> Evaluate:
    """An entity, or each of an array, through a view. Null and absent stay as they are."""
    name, source, views = compiler.constant(view), compiler(entities), compiler.views
    if not isinstance(name, str) or name not in compiler.view_names:
        raise ValueError(f"there is no view {view.text}")
    return lambda scope: through(scope, views[name], source(scope))


def through(scope: Scope, render: Evaluate, value: Json) -> Json:
    outer = scope.it
    if type(value) is list:
        shown: Json = []
        for scope.it in value:
            if (element := render(scope)) is not ABSENT:
                shown.append(element)
    elif value is None or value is ABSENT:
        return value
    else:
        scope.it = value
        shown = render(scope)
    scope.it = outer
    return shown


@operator("similar", "scoped")
def similar(scope: Scope, entity: Row, field: str, fallback: Json = None) -> Json:
    """The field of the entity that is most like this one, among those that are sure to have it."""
    rows = scope.store.rows(entity.table.name)[-_MOST_COMPARED:] if scope.guessing else []
    links = entity.table.type.references
    nearest = most_alike(entity, [row for row in rows if field in row], links)
    return fallback if nearest is None else nearest[field]


def most_alike(entity: Mapping[str, Json], others: Sequence[Entity], links: Container[str]) -> Entity | None:
    """A shared parent counts most, then a shared flag, and among equals the latest wins."""

    def likeness(other: Entity) -> int:
        shared = (name for name, value in entity.items() if name in other and other[name] == value)
        return sum(
            _LINK if name in links and entity[name] else _FLAG if type(entity[name]) is bool else 1 for name in shared
        )

    return max(reversed(others), key=likeness, default=None)

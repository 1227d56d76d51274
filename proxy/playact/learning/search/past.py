"""The entities of a recording as they stood at one moment, in the form that the engine's expressions read."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace

from playact.engine.compiler import Compiler
from playact.engine.scope import MISFITS, Evaluate, Row, Scope, Table
from playact.engine.start import NO_GUESSES, Index, index_of
from playact.learning.evidence import UNKNOWN, Column, Entity, Resource, Step, Trace
from playact.learning.structure.relations import EntityIndex
from playact.model.clocks import SECOND
from playact.model.expression import Expr
from playact.model.functions import NO_FUNCTIONS, Functions
from playact.model.jsontext import Json
from playact.model.ruleset import EntityType
from playact.model.shapes import as_text

# The value of an expression that cannot apply, such as the sum of two texts.
MISFIT = object()


def as_keys(value: Json, t: int) -> Json:
    if type(value) is Entity:
        return value.key_at(t)
    return [as_keys(item, t) for item in value] if type(value) is list else value


def value_at(column: Column, entity: Entity, t: int) -> Json:
    spans = column.spans.get(entity, ())
    at = bisect_right(spans, t, key=lambda span: span[0]) - 1
    if at < 0 or t >= spans[at][1]:
        return UNKNOWN
    value = spans[at][2]
    if column.target is None:
        return value
    reference = column.reference
    if reference and reference.on_delete != "keep" and entity.alive(t):
        if type(value) is list:
            value = [item for item in value if type(item) is not Entity or not item.deleted_by or item.deleted_by.t > t]
        elif type(value) is Entity and value.deleted_by and value.deleted_by.t <= t:
            return getattr(reference.empty, "value", None)
    return as_keys(value, t)


class PastRow(Row):
    """Fields are looked up when they are first read."""

    __slots__ = ("entity", "past", "t")
    entity: Entity
    past: Past
    t: int

    def __missing__(self, name: str) -> Json:
        column = self.entity.resource.columns.get(name)
        if column is None:
            raise KeyError(name)
        if column.derived is None:
            value = value_at(column, self.entity, self.t)
        else:
            scope = Scope(self.past, {})
            value = scope.lacking(self, name)
            value = UNKNOWN if scope.doubts else value
        if value is UNKNOWN:
            raise KeyError(name)
        self[name] = value
        return value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PastRow) and other.entity is self.entity

    def __ne__(self, other: object) -> bool:
        return not self == other


class Past:
    """A `Store` that cannot be written."""

    def __init__(self, history: PastStates, trace: Trace, t: int) -> None:
        self.history, self.trace, self.t = history, trace, t
        self._rows: dict[Entity, PastRow] = {}
        self._found: dict[tuple[str, str], Row | None] = {}
        self._lists: dict[str, list[Row]] = {}
        self._indexes: dict[tuple[str, str], Index] = {}

    def row(self, entity: Entity) -> PastRow:
        if (row := self._rows.get(entity)) is None:
            row = self._rows[entity] = PastRow({entity.resource.key: entity.key_at(self.t)})
            row.entity, row.t, row.table = entity, self.t, self.history.tables[entity.resource.name]
            row.rank, row.guesses, row.past = entity.rank, NO_GUESSES, self
            written = [step.t for step, role in entity.writes if step.t <= self.t and role.distance == 0]
            # The latest write decides, and the rank only among entities that it wrote together.
            row.touched = entity.rank + (written[-1] * 2**32 if written else 0)
        return row

    def forget(self, column: Column) -> None:
        """Drops the values of a column that rows have looked up."""
        for entity, row in self._rows.items():
            if entity.resource is column.resource:
                row.pop(column.name, None)

    def get(self, table: str, key: str) -> Row | None:
        if (table, key) not in self._found:
            entity = self.history.entity_index.find(self.history.resources[table], self.trace, key, self.t)
            self._found[table, key] = self.row(entity) if entity else None
        return self._found[table, key]

    def rows(self, table: str) -> list[Row]:
        if table not in self._lists:
            entities = self.history.entities[table, self.trace]
            self._lists[table] = [self.row(entity) for entity in entities if entity.alive(self.t)]
        return self._lists[table]

    def holding(self, table: str, field: str, value: str | None) -> list[Row]:
        if (table, field) not in self._indexes:
            rows, scope = self.rows(table), Scope(self, {})
            for row in rows:
                scope.field(row, field)
            self._indexes[table, field] = index_of({as_text(row[row.table.key]): row for row in rows}, field)
        found = list(self._indexes[table, field].get(value, {}).values())
        if value is None and (column := self.history.resources[table].columns.get(field)):
            # An entity whose link no answer ever shows would leave every rule over that link untested.
            return [row for row in found if isinstance(row, PastRow) and row.entity in column.seen]
        return found

    def complete(self, table: str, field: str = "", key: str = "") -> bool:
        return True

    def first_version(self, table: str, key: str) -> Row | None:
        return self.history.at(self.trace, self.trace.start).get(table, key)

    def deleted(self, table: str) -> list[Row]:
        gone = (
            e for e in self.history.entities[table, self.trace] if not e.alive(self.t) and (e.absences or e.deleted_by)
        )
        return [self.row(entity) for entity in gone if not entity.created_by or entity.created_by.t <= self.t]

    def advance(self, counter: str, parent: str, stride: int, first: int) -> int:
        raise LookupError("the past has no counters")

    def draw(self) -> str:
        return ""


class _Remembering(Compiler):
    """Candidate rules share most of their parts, and each part is compiled once."""

    def __init__(self, tables: dict[str, Table], views: dict[str, Expr], functions: Functions) -> None:
        super().__init__(tables, views, functions)
        self._compiled: dict[str, Evaluate] = {}

    def __call__(self, expr: Expr) -> Evaluate:
        if (compiled := self._compiled.get(expr.text)) is None:
            compiled = self._compiled[expr.text] = super().__call__(expr)
        return compiled


class PastStates:
    """Evaluates expressions at any moment of the recordings."""

    def __init__(
        self, resources: list[Resource], entity_index: EntityIndex, functions: Functions = NO_FUNCTIONS
    ) -> None:
        self.resources, self.entity_index = {resource.name: resource for resource in resources}, entity_index
        self.tables = {resource.name: Table(resource.name, EntityType(resource.key)) for resource in resources}
        self.views: dict[str, Expr] = {}
        self.compiler = _Remembering(self.tables, self.views, functions)
        self.entities: dict[tuple[str, Trace], list[Entity]] = defaultdict(list)
        for resource in resources:
            stamps = tuple(column.name for column in resource.columns.values() if column.stamped)
            self.tables[resource.name].type = EntityType(resource.key, tuple(resource.columns), touched=stamps)
            for entity in resource.entities:
                self.entities[resource.name, entity.trace].append(entity)
        self._moments: dict[int, Past] = {}

    def at(self, trace: Trace, t: int) -> Past:
        if t not in self._moments:
            self._moments[t] = Past(self, trace, t)
        return self._moments[t]

    def derive(self, column: Column, rule: Expr) -> None:
        column.derived = rule
        self.tables[column.resource.name].derived[column.name] = self.compiler(rule)
        for past in self._moments.values():
            past.forget(column)

    def add_column(self, column: Column) -> None:
        resource, table = column.resource, self.tables[column.resource.name]
        resource.columns[column.name] = column
        table.type = replace(table.type, fields=tuple(resource.columns))

    def add_view(self, name: str, view: Expr) -> None:
        self.views[name] = view
        self.compiler.views[name] = self.compiler(view)

    def scope(self, step: Step, t: int, names: dict[str, Json] | None = None) -> Scope:
        """The call of a step, with the entities that its path names, at a moment."""
        past = self.at(step.trace, t)
        bound: dict[str, Json] = dict.fromkeys(step.endpoint.bindings)
        bound |= {name: past.row(entity) for name, entity in step.named.items()}
        request = {"path": step.path, "query": step.query, "body": step.body, "target": step.exchange.call.path}
        return Scope(past, request | bound | (names or {}), int(step.window[0] * SECOND))

    def evaluate(self, expr: Expr, scope: Scope) -> Json:
        """UNKNOWN where the recordings do not settle the value, and MISFIT where the expression cannot apply."""
        compiled, it = self.compiler(expr), scope.it
        try:
            value = compiled(scope)
        except MISFITS:
            value, scope.it = MISFIT, it
        if scope.doubts:
            scope.doubts.clear()
            return UNKNOWN
        return value

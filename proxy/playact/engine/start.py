"""A starting state: checked against the rule set, indexed on demand, and shared by every session that starts there."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from itertools import count
from types import MappingProxyType

from playact.engine.scope import Row, Table
from playact.errors import StateError
from playact.model.jsontext import Json
from playact.model.ruleset import State
from playact.model.shapes import as_text

Index = dict[str | None, dict[str, Row]]
NO_GUESSES: Mapping[str, Json] = MappingProxyType({})
VERSIONS = count()


def bin_of(table: str) -> str:
    """The name under which a type's deleted rows are kept."""
    return f"{table} (deleted)"


def index_entries(row: Row, field: str) -> Iterable[str | None]:
    if field not in row:
        return (None,)
    value = row[field]
    return set(map(as_text, value)) if type(value) is list else (as_text(value),)


def index_of(rows: Mapping[str, Row | None], field: str) -> Index:
    index: Index = {}
    for key, row in rows.items():
        if row is not None:
            for entry in index_entries(row, field):
                index.setdefault(entry, {})[key] = row
    return index


def number_at(row: Mapping[str, Json], field: str) -> int | None:
    """The number in a counted field, which may lie inside an object (`a/b`) or be padded into text."""
    value: Json = row
    for step in [field] if field in row else field.split("/"):
        value = value.get(step) if isinstance(value, dict) else None
    if type(value) is str:
        digits = re.sub(r"\D", "", value, flags=re.ASCII)
        return int(digits) if 0 < len(digits) < 100 else None
    return int(value) if type(value) in (int, float) else None


class Start:
    def __init__(self, tables: Mapping[str, Table], state: State) -> None:
        self.version = next(VERSIONS)
        self.tables = tables
        self.state = state
        self.rows: dict[str, dict[str, Row]] = {name: {} for name in tables}
        self.rows |= {bin_of(name): {} for name, table in tables.items() if table.type.restorable}
        for name, entities in state.entities.items():
            if name not in tables:
                raise StateError(f"entities: there is no type {name!r}; the types are {', '.join(tables) or 'none'}")
            for place, entity in enumerate(entities):
                self._add(tables[name], entity, place)
        self.size = sum(map(len, self.rows.values()))
        self.writes = self.size
        self.partial = {
            name: {field: set(map(as_text, keys)) for field, keys in parents.items()}
            for name, parents in state.partial.items()
        }
        self.draws = state.session.get("draws", 0)
        if type(self.draws) is not int:
            raise StateError("session.draws: must be a whole number")
        self._restore_order(state.session.get("changed", {}))
        self._indexes: dict[tuple[str, str], Index] = {}
        self._largest: dict[str, dict[str, int]] = {}

    def _add(self, table: Table, entity: dict[str, Json], place: int) -> None:
        where = f"entities.{table.name}[{place}]"
        key = entity.get(table.key) if isinstance(entity, dict) else None
        if type(key) not in (str, int):
            raise StateError(f"{where}: needs its key `{table.key}`, as a string or a whole number")
        rows = self.rows.get(bin_of(table.name)) if entity.get("_deleted") else self.rows[table.name]
        if rows is None:
            raise StateError(f"{where}: is marked `_deleted`, but no route restores a {table.name}")
        if as_text(key) in rows:
            raise StateError(f"{where}: another {table.name} has the {table.key} {key!r}")
        row = Row(entity)
        row.pop("_deleted", None)
        unknown, guessed = row.pop("_unknown", []), row.pop("_guessed", {})
        if not (isinstance(guessed, dict) and isinstance(unknown, list) and all(type(n) is str for n in unknown)):
            raise StateError(f"{where}: `_unknown` must be an array of field names, and `_guessed` an object")
        for name in [name for name in row if name not in table.type.fields and name != table.key]:
            if name not in table.type.derived:
                raise StateError(f"{where}: {table.name} has no field {name!r}; it has {', '.join(table.type.fields)}")
            del row[name]
        guesses = dict.fromkeys(unknown) | guessed
        row.update({name: value for name, value in table.defaults.items() if name not in row and name not in guesses})
        row.table, row.rank, row.touched = table, place, place
        row.guesses = {name: (value, None) for name, value in guesses.items() if name not in row} or NO_GUESSES
        rows[as_text(key)] = row

    def _restore_order(self, changed: Json) -> None:
        """`changed` lists each type's keys in the order of their last write."""
        if not (isinstance(changed, dict) and all(isinstance(keys, list) for keys in changed.values())):
            raise StateError("session.changed: must map each type to an array of keys")
        for name, keys in changed.items():
            for key in keys:
                if (row := self.rows.get(name, {}).get(as_text(key))) is not None:
                    self.writes += 1
                    row.touched = self.writes

    def index(self, table: str, field: str) -> Index:
        if (table, field) not in self._indexes:
            self._indexes[table, field] = index_of(self.rows[table], field)
        return self._indexes[table, field]

    def largest(self, counter: str) -> dict[str, int]:
        """The largest number that the entities hold, for each parent."""
        if counter not in self._largest:
            name, _, field = counter.partition(".")
            within, held = self.tables[name].type.counters.get(field, ""), dict[str, int]()
            for row in self.rows[name].values():
                if (number := number_at(row, field)) is not None:
                    parent = as_text(row.get(within)) if within else ""
                    held[parent] = max(number, held.get(parent, number))
            self._largest[counter] = held
        return self._largest[counter]

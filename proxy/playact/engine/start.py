"""A starting state: checked against the rule set, indexed on demand, and shared by every session that starts there."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from itertools import count
from types import MappingProxyType

from playact.engine.memos import Room
from playact.engine.paths import Place
from playact.engine.scope import KEY_TYPES, Row, Table
from playact.errors import StateError
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.ruleset import State
from playact.model.shapes import as_text

Index = dict[str | None, dict[str, Row]]
NO_GUESSES: Mapping[str, Json] = MappingProxyType({})
VERSIONS = count()


def bin_of(table: str) -> str:
    """The name under which a type's deleted rows are kept."""
    return f"{table} (deleted)"


def type_of(table: str) -> str:
    return table.removesuffix(bin_of(""))


def index_entries(row: Row, field: str) -> Iterable[str | None]:
    """None stands for a field in doubt. Such a row is found under its guess too."""
    if type(value := row.get(field)) in KEY_TYPES:
        return (str(value),)
    if field not in row:
        guess = row.guesses.get(field, (None,))[0]
        return {None, *map(as_text, guess if type(guess) is list else [guess] if guess else ())}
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


def _is_numbers(counters: Json) -> bool:
    return isinstance(counters, dict) and all(
        isinstance(numbers, dict) and all(type(number) is int for number in numbers.values())
        for numbers in counters.values()
    )


class Start:
    def __init__(self, tables: Mapping[str, Table], state: State, room: Room) -> None:
        self.room = room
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
        self.places: tuple[Place, ...] = ()
        called = state.session.get("called", [])
        if not (isinstance(called, list) and all(type(name) is str for name in called)):
            raise StateError("session.called: must be an array of route names")
        self.called = frozenset(called)
        self._restore_order(state.session.get("changed", {}))
        self.once_held: dict[str, dict[str, int]] = state.session.get("largest", {})
        if not _is_numbers(self.once_held):
            raise StateError("session.largest: must map each counter to whole numbers by parent")
        self._indexes: dict[tuple[str, str], Index] = {}
        self._largest: dict[str, dict[str, int]] = {}
        for table in tables.values():
            for field in table.type.counters:
                self._number_the_rest(table, field)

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
        absent = row.pop("_absent", [])
        if not (isinstance(absent, list) and all(type(name) is str and name != table.key for name in absent)):
            raise StateError(f"{where}: `_absent` must be an array of field names, without the key")
        row.update({name: ABSENT for name in absent if name not in row})
        for name in [name for name in row if name not in table.type.fields and name != table.key]:
            # Earlier rules may have kept a second meaning of a member, `position@2`, beside a first that was blank.
            if (member := name.partition("@")[0]) in table.type.fields and member != name and not row.get(member):
                row[member] = row[name]
            elif name not in table.type.derived:
                raise StateError(f"{where}: {table.name} has no field {name!r}; it has {', '.join(table.type.fields)}")
            del row[name]
        guesses = dict.fromkeys(unknown) | guessed
        row.update({name: value for name, value in table.defaults.items() if name not in row and name not in guesses})
        row.table, row.rank, row.touched = table, place, place
        row.guesses = {name: (value, None) for name, value in guesses.items() if name not in row} or NO_GUESSES
        rows[as_text(key)] = row

    def _number_the_rest(self, table: Table, field: str) -> None:
        """An entity written by hand may leave a counted field out, and gets the next number."""
        rows, counter = self.rows[table.name].values(), f"{table.name}.{field}"
        lacking = [row for row in rows if field not in row and field not in row.guesses]
        if not lacking or field not in table.type.fields or any(type(row.get(field, 0)) is not int for row in rows):
            return
        held, stated, within = self.largest(counter), self.state.counters.get(counter, {}), table.type.counters[field]
        for row in lacking:
            parent = as_text(row.get(within)) if within else ""
            row[field] = held[parent] = max(
                held.get(parent, 0) + table.strides.get(field, 1), int(stated.get(parent, 1))
            )

    def _restore_order(self, changed: Json) -> None:
        """`changed` lists each type's keys in the order of their last write."""
        if not (isinstance(changed, dict) and all(isinstance(keys, list) for keys in changed.values())):
            raise StateError("session.changed: must map each type to an array of keys")
        for name, keys in changed.items():
            for key in keys:
                found = [self.rows.get(table, {}).get(as_text(key)) for table in (name, bin_of(name))]
                for row in filter(None, found):
                    self.writes += 1
                    row.touched = self.writes

    def index(self, table: str, field: str) -> Index:
        if (table, field) not in self._indexes:
            self._indexes[table, field] = index_of(self.rows[table], field)
        return self._indexes[table, field]

    def largest(self, counter: str) -> dict[str, int]:
        """The largest number that the entities hold or held, for each parent."""
        if counter not in self._largest:
            name, _, field = counter.partition(".")
            within, held = self.tables[name].type.counters.get(field, ""), dict(self.once_held.get(counter, {}))
            for row in (*self.rows[name].values(), *self.rows.get(bin_of(name), {}).values()):
                if (number := number_at(row, field)) is not None:
                    parent = as_text(row.get(within)) if within else ""
                    held[parent] = max(number, held.get(parent, number))
            self._largest[counter] = held
        return self._largest[counter]

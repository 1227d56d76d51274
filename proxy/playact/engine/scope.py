"""What an expression can see while one call is answered."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from hashlib import shake_128
from sys import intern
from typing import Protocol

from playact.engine.refusals import Doubt
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.ruleset import EntityType

KEY_TYPES = frozenset((str, int))
NUMBERS = frozenset((int, float))
SCALARS = frozenset((str, int, float, bool, type(None)))


class Row(dict[str, Json]):
    """One version of an entity: its known fields, the key at least. It never changes once it is stored.

    `rank` is its place in the order of creation, and `touched` in the order of the last write.
    """

    __slots__ = ("guesses", "rank", "table", "touched")
    table: Table
    rank: int
    touched: int
    guesses: Mapping[str, tuple[Json, Doubt | None]]


class Table:
    """An entity type, with its derived fields compiled."""

    __slots__ = ("defaults", "derived", "key", "name", "strides", "type")

    def __init__(self, name: str, entity_type: EntityType) -> None:
        self.name = name
        self.type = entity_type
        self.key = entity_type.key
        self.derived: dict[str, Evaluate] = {}
        self.defaults: dict[str, Json] = {}
        self.strides: dict[str, int] = {}  # of the counted fields that go up by more than one


class Store(Protocol):
    """Entities to read: a session's while serving, a recording's at some moment while learning."""

    def get(self, table: str, key: str) -> Row | None: ...

    def rows(self, table: str) -> list[Row]:
        """In the order of creation."""

    def holding(self, table: str, field: str, value: str | None) -> list[Row]:
        """The rows whose field is or contains the value. None asks for those whose field is unknown."""

    def complete(self, table: str, field: str = "", key: str = "") -> bool:
        """Whether every row of the table is here, or every row whose field has this key."""

    def first_version(self, table: str, key: str) -> Row | None:
        """The row as the starting state has it."""

    def deleted(self, table: str) -> list[Row]:
        """The rows that a restore can bring back."""

    def advance(self, counter: str, parent: str, stride: int, first: int) -> int: ...

    def draw(self) -> str:
        """A text that this session has not given before."""


class Scope:
    """`varies` is set once the answer depends on more than the state; `made` collects the generated values.

    Unless it is `guessing`, a guess will not be served, and need not be a good one.
    """

    __slots__ = ("doubts", "guessing", "instant", "it", "made", "names", "renewed", "store", "varies")

    def __init__(self, store: Store, names: dict[str, Json], instant: int = 0) -> None:
        self.store = store
        self.names = names
        self.instant = instant
        self.it: Json = None
        self.doubts: list[Doubt] = []
        self.varies = self.guessing = False
        self.made: list[Json] = []
        self.renewed: dict[str, str] = {}

    def restart(self, names: dict[str, Json]) -> None:
        """Forgets an attempt at the call, which began without doubts."""
        self.names, self.it, self.doubts, self.made, self.renewed = names, None, [], [], {}

    def doubt(self, reason: str, field: str, detail: str, hint: str = "") -> None:
        self.doubts.append(Doubt(reason, field, detail, hint))

    def random(self, length: int) -> bytes:
        if length < 0:
            raise ValueError("a length cannot be negative")
        self.varies = True
        return shake_128(self.store.draw().encode()).digest(length)

    def field(self, row: Row, name: str) -> Json:
        try:
            return row[name]
        except KeyError:
            return self.lacking(row, name)

    def lacking(self, row: Row, name: str) -> Json:
        """A field that the row does not store: derived, or a guess with its doubt."""
        table = row.table
        rule = table.derived.get(name)
        if rule is not None:
            outer, self.it = self.it, row
            value = rule(self)
            self.it = outer
            return value
        guess, doubt = row.guesses.get(name, (None, None))
        self.doubts.append(
            doubt
            or Doubt(
                "unknown-field",
                f"{table.name}.{name}",
                f"The recordings leave open what `{name}` of {table.name} {row.get(table.key)} is in this answer.",
                f"Record a read of this {table.name} by its key before the first write, as `record --survey` does,"
                f" or give it `{name}` in the state.",
            )
        )
        return guess


def shared(value: Json) -> Json:
    """Equal texts as one object, so that `is` can tell a field that is at its default."""
    return intern(value) if type(value) is str else value


def holds_entity(value: Json) -> bool:
    if type(value) is dict:
        return any(map(holds_entity, value.values()))
    if type(value) is list:
        return not SCALARS.issuperset(map(type, value)) and any(map(holds_entity, value))
    return type(value) is Row


def plain(scope: Scope, value: Json) -> Json:
    """A value as JSON. An entity that no view has shown becomes its stored fields, with their doubts."""
    if type(value) is Row:
        fields = {name: scope.field(value, name) for name in (value.table.key, *value.table.type.fields)}
        return {name: field for name, field in fields.items() if field is not ABSENT}
    if type(value) is dict:
        return {name: plain(scope, member) for name, member in value.items()}
    return [plain(scope, item) for item in value] if type(value) is list else value


Evaluate = Callable[[Scope], Json]
# What a rule can raise when a call gives it a value of a kind that no recording had.
MISFITS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError)

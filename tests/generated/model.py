"""Tables and rows, and calls and answers before a framework's style has spelled them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tests.generated.words import plural


@dataclass(eq=False)
class Table:
    """One kind of entity. Its first field is its title.

    `address` says what names a row in a path: its `key`, its `slug`, or its `number` within its parent. A `nested`
    table is created and listed under its parent's path. `linking` says how a row gets its `labels`: by `keys` or
    `names` in the body, or through `routes` of their own.
    """

    noun: str
    fields: list
    key_kind: str
    token_shape: tuple = ()
    first_key: int = 1
    address: str = "key"
    parent: "Table | None" = None
    nested: bool = False
    movable: bool = False
    on_parent_delete: str = "cascade"
    labels: "Table | None" = None
    linking: str = ""
    traits: list = field(default_factory=list)
    order: tuple = ("created", False)
    sorts: list = field(default_factory=list)
    filters: list = field(default_factory=list)
    unlisted: tuple = ()
    replaces: bool = False
    restores: bool = False
    bulk: bool = False
    hides: str = ""

    def __deepcopy__(self, memo):
        return self

    @property
    def plural(self):
        return plural(self.noun)

    @property
    def title(self):
        return self.fields[0].name

    @property
    def actions(self):
        return {name: trait for trait in self.traits for name in trait.actions}

    def all_of(self, kind):
        return [each for each in self.fields if isinstance(each, kind)]


@dataclass(eq=False)
class Row:
    table: Table
    serial: int
    key: object
    parent: "Row | None" = None
    values: dict = field(default_factory=dict)
    labels: list = field(default_factory=list)

    @property
    def title(self):
        return self.values[self.table.title]

    @property
    def address(self):
        return self.key if self.table.address == "key" else self.values[self.table.address]


class Instant(float):
    """A stored time, which the style spells."""


class Filter(NamedTuple):
    """`test` is `equals`, `parent`, `least`, `search`, or `include` for rows that a list hides by default."""

    test: str
    name: str
    value: object = None


@dataclass(frozen=True)
class Ask:
    """A call. In `sent`, the members `key`, `parent` and `labels` stand for whatever the style calls them."""

    verb: str
    table: Table
    address: object = None
    under: object = None
    sent: object = None
    name: str = ""
    filters: tuple = ()
    sort: tuple = ()
    page: int = 0
    size: int = 0
    after: object = None
    anonymous: bool = False
    key: object = None

    @property
    def reads(self):
        return self.verb in ("list", "read", "report")


def about(row, verb, **details):
    under = row.parent.address if row.table.address == "number" else None
    return Ask(verb, row.table, row.address, under, key=row.key, **details)


@dataclass(frozen=True)
class Page:
    items: list
    last_key: object
    number: int
    size: int
    total: int

    @property
    def offset(self):
        return (self.number - 1) * self.size

    @property
    def count(self):
        return -(-self.total // self.size)

    @property
    def more(self):
        return self.number < self.count


class Rejected(Exception):
    """`why` is `anonymous`, `unknown`, `missing`, `duplicate`, `invalid`, `state` or `used`."""

    def __init__(self, why, name="", value=None):
        self.why, self.name, self.value = why, name, value

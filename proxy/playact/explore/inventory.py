"""The entities that the explorer has seen, and which of them it made."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from playact.explore import names
from playact.model.exchange import Answer
from playact.model.jsontext import Json, loads

Row = dict[str, Json]
_USUAL_KEYS = ("id", "uuid", "uid", "_id", "ID", "Id", "pk", "key", "slug", "name", "sha")
_ENVELOPES = 3


@dataclass(eq=False)
class Entity:
    """`context` holds, by type, the entities that it lies under or was made with.

    `addresses` are the paths at which a read has shown it, and `links` the entities that a write made it refer to.
    It is `unseen` while all that is known of it is the key that its create answered with.
    """

    type: str
    key_field: str
    fields: Row
    context: dict[str, Entity]
    own: bool = False
    gone: bool = False
    addresses: set[str] = field(default_factory=set)
    links: list[Entity] = field(default_factory=list)
    made_at: str = ""
    unseen: bool = False

    @property
    def key(self) -> Json:
        return self.fields.get(self.key_field)

    @property
    def family(self) -> dict[str, Entity]:
        return self.context | {self.type: self}

    def goes_with(self, context: Mapping[str, Entity]) -> bool:
        return all(context.get(type, member) is member for type, member in self.family.items())


class Inventory:
    """`marks` are the texts that the explorer invented. No entity that was there before can hold one.

    `recorded` has the entities that the recordings start with. The instance need not hold them.
    """

    def __init__(self, keys: Mapping[str, str], recorded: Mapping[str, list[Row]]) -> None:
        self._recorded = recorded
        self.marks: set[str] = set()
        self.made: list[Entity] = []
        self.seen: set[Entity] = set()
        self._keys = keys
        self._entities: dict[str, list[Entity]] = defaultdict(list)
        self._by_key: dict[tuple[str, str], list[Entity]] = defaultdict(list)

    def living(self, type: str) -> list[Entity]:
        """A negative key stands for something that is only shown as an entity, such as a saved search."""
        return [it for it in self._entities[type] if not it.gone and not (isinstance(it.key, int) and it.key < 0)]

    def examples(self, type: str) -> list[Row]:
        """Those that show what a recorded value stands for."""
        return [*(entity.fields for entity in self.living(type)), *self._recorded.get(type, ())]

    def is_others_key(self, number: int) -> bool:
        return any(not it.own for type in self._entities for it in self._by_key.get((type, str(number)), ()))

    def key_field(self, type: str, row: Row) -> str:
        candidates = (self._keys.get(type, ""), *_USUAL_KEYS, f"{type}_id", f"{type}Id")
        return next((name for name in candidates if is_key(row.get(name))), "")

    def find(self, type: str, row: Row, context: Mapping[str, Entity]) -> Entity | None:
        for entity in self._by_key[type, str(row.get(self.key_field(type, row)))]:
            if not entity.gone and all(
                context.get(kind, it) is it for kind, it in entity.context.items() if kind != type
            ):
                return entity
        return None

    def note(self, type: str, row: Row, context: Mapping[str, Entity]) -> Entity:
        """A new row that is named by an invented text was made by the explorer, if only as a side effect."""
        unseen = (it for it in self.made if it.type == type and not it.gone and self.is_first_sight(it, row))
        if entity := self.find(type, row, context) or next(unseen, None):
            self.refresh(entity, row)
            self.seen.add(entity)
            return entity
        entity = Entity(type, self.key_field(type, row), dict(row), dict(context))
        self._entities[type].append(entity)
        self.seen.add(entity)
        self._by_key[type, str(entity.key)].append(entity)
        named = self.is_marked([it for name, it in row.items() if name in ("name", "title", entity.key_field)])
        if named and not any(other.key == entity.key and other.type == type and not other.gone for other in self.made):
            self.adopt(entity)
        return entity

    def is_first_sight(self, entity: Entity, row: Row) -> bool:
        """A create may answer with a name that is not the key, such as a slug."""
        return entity.unseen and self.is_marked(entity.key) and entity.key in row.values()

    def refresh(self, entity: Entity, row: Row) -> None:
        before = entity.key
        if self.is_first_sight(entity, row):
            del entity.fields[entity.key_field]
            entity.key_field = self.key_field(entity.type, row)
        entity.unseen = False
        entity.fields |= row
        if entity.key != before:
            self._by_key[entity.type, str(before)].remove(entity)
            self._by_key[entity.type, str(entity.key)].append(entity)

    def adopt(self, entity: Entity) -> None:
        if not entity.own:
            entity.own = True
            self.made.append(entity)

    def is_marked(self, value: Json) -> bool:
        """Whether an invented word is in a text, or in a list of texts, however the application has respelled it."""
        texts = [it for it in (value if isinstance(value, list) else [value]) if isinstance(it, str)]
        return any(word in self.marks for text in texts for word in re.findall("[a-z]+", text.lower()))

    def holds_mark(self, row: Row) -> bool:
        """Members with a key of their own are other entities, whose marks say nothing of this one."""
        inner = (it for it in row.values() if isinstance(it, dict) and not any(map(names.is_key_name, it)))
        return self.is_marked(list(row.values())) or any(map(self.holds_mark, inner))

    def rows_in(self, type: str, answer: Answer) -> list[Row]:
        """The outermost objects with a key, past any envelope."""
        level = [body_of(answer)]
        for _ in range(_ENVELOPES):
            objects = [it for value in level for it in (value if isinstance(value, list) else [value])]
            objects = [it for it in objects if isinstance(it, dict)]
            if rows := [it for it in objects if self.key_field(type, it)]:
                return rows
            level = [member for it in objects for member in it.values()]
        return []


def is_key(value: Json) -> bool:
    return type(value) is int or (isinstance(value, str) and 0 < len(value) <= 200 and value not in (".", ".."))


def body_of(answer: Answer) -> Json:
    try:
        return loads(answer.body)
    except ValueError:
        return None


def value_at(row: Row, field: str) -> Json:
    """`field` may go into a member, as `owner.login` does."""
    if field in row:
        return row[field]
    outer, _, inner = field.partition(".")
    return value_at(row[outer], inner) if isinstance(row.get(outer), dict) else None


def is_nested(row: Row) -> bool:
    """Whether it has a parent of its own type."""
    return any(value and names.type_named(name) == "parent" for name, value in row.items())


def plainest(entities: list[Entity]) -> list[Entity]:
    """Those with the fewest ancestors. Calls on these differ in one segment of the path, which shows it to be a key."""
    fewest = min((len(entity.context) for entity in entities), default=0)
    return [entity for entity in entities if len(entity.context) == fewest]


def holders_of(entity: Entity, inventory: Inventory) -> Iterator[Entity]:
    """The explorer's entities that lie under this one or refer to it."""
    for other in inventory.made:
        if not other.gone and other is not entity and (entity in other.context.values() or entity in other.links):
            yield other

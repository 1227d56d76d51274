"""The members of an update that only send back what a read gave.

Many clients read an entity, change a member or two, and send all of it. Inventing the rest would give the application
clocks, numbers and keys that no client sends, and that it may stumble over.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping

from playact.explore import names
from playact.explore.inventory import Row, body_of, is_key
from playact.model.exchange import Answer
from playact.model.expression import ABSENT
from playact.model.jsontext import Json

# Fewer members than this may equal the entity's by chance.
_FEWEST = 3


class Shown:
    """The objects of a recording's answers so far, by each value that a path may name them by."""

    def __init__(self) -> None:
        self._rows: dict[str, list[Row]] = defaultdict(list)

    def add(self, answer: Answer) -> None:
        for row in _objects(body_of(answer)):
            for name, value in row.items():
                if is_key(value) and (names.is_key_name(name) or names.is_title_name(name) or name == "number"):
                    self._rows[str(value)].append(row)

    def echoes(self, key: str, body: Row) -> set[str]:
        """The members of a body that are as the entity had them. Of objects with that key, the most alike is meant."""
        alike = ({name for name, it in body.items() if held_by(row, name) == it} for row in reversed(self._rows[key]))
        same = max(alike, key=len, default=set())
        return same if len(same) >= _FEWEST else {it for it in same if names.is_key_name(it) or _is_telling(body[it])}


def held_by(row: Mapping[str, Json], member: str) -> Json:
    """What an entity has for a member of a body. `owner_id` may show as `owner`, and `tag_ids` as `tags`."""
    if member in row or not names.is_key_name(member):
        return row.get(member, ABSENT)
    for name, value in row.items():
        if names.type_named(name) == names.type_named(member) != "":
            if isinstance(value, list) and all(isinstance(it, dict) for it in value):
                return [it.get("id") for it in value]
            if isinstance(value, dict):
                return value.get("id", ABSENT)
    return ABSENT


def _is_telling(value: Json) -> bool:
    """Whether it is unlikely to be the entity's by chance."""
    return (type(value) is int and value > 100) or (isinstance(value, str) and len(value) > 2)


def _objects(value: Json) -> Iterator[Row]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _objects(inner)

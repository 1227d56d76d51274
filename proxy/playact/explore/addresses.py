"""The path of an entity, and the proof that a path leads to it.

An issue may have the id 12 and the number 3, and `/issues/12` may well be somebody else's. So before a write goes to a
path, a read of that path has to show the very entity that is meant.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from urllib.parse import quote

from playact.explore import names
from playact.explore.catalogue import Catalogue
from playact.explore.inventory import Entity, Inventory, is_key, value_at
from playact.explore.operations import PARAMETER, Operation, Place, shape_of
from playact.model.exchange import Answer

_USUAL_FIELDS = ("id", "number", "index", "uuid", "slug", "key", "login", "username", "name")
_MOST_SPELLINGS = 6


class Addresses:
    """`peek` reads a path of an operation, and keeps the exchange out of the recording."""

    def __init__(self, catalogue: Catalogue, inventory: Inventory, peek: Callable[[Operation, str], Answer]) -> None:
        self._catalogue, self._inventory, self._peek = catalogue, inventory, peek
        self._spellings: dict[tuple[str, tuple[str, ...]], tuple[str, ...]] = {}
        self._dead_ends: set[tuple[str, Entity]] = set()

    def path(self, template: str, places: Sequence[Place], context: Mapping[str, Entity], prove: bool) -> str | None:
        """The template with its places filled in. With `prove`, the path of each own entity is proved first."""
        filled, done = "", 0
        for place in places:
            entity = context[place.type]
            address = self._address(filled + place.path[done:], place, entity, prove and entity.own)
            if address is None:
                return None
            filled, done = address, len(place.path)
        return filled + template[done:]

    def _address(self, template: str, place: Place, entity: Entity, prove: bool) -> str | None:
        shape, reader = (shape_of(place.path), place.fields), self._catalogue.reader_of(place)
        settled = self._spellings.get(shape) or place.fields
        if settled and (address := _filled(template, settled, entity)) and (address in entity.addresses or not prove):
            return address
        if (template, entity) in self._dead_ends:
            return None
        for fields in islice(_spellings(place, entity, settled), _MOST_SPELLINGS):
            if not (address := _filled(template, fields, entity)):
                continue
            answer = self._peek(reader, address + "/" * reader.path.endswith("/")) if reader else None
            if answer and self.shows(answer, entity):
                self._spellings[shape] = fields
                entity.addresses.add(address)
                return address
            unreadable = not reader or not answer or (reader.known_from == "convention" and answer.status >= 400)
            if unreadable and (not prove or self._is_beyond_doubt(address, fields, place, entity)):
                return address
        self._dead_ends.add((template, entity))
        return None

    def shows(self, answer: Answer, entity: Entity) -> bool:
        rows = self._inventory.rows_in(entity.type, answer) if 200 <= answer.status < 300 else []
        if len(rows) == 1 and self._inventory.is_first_sight(entity, rows[0]):
            return True
        if len(rows) != 1 or str(rows[0].get(entity.key_field, rows[0].get("id"))) != str(entity.key):
            return False
        # Entities under different parents may share a key, but not an invented word.
        marked = self._inventory.holds_mark
        return not entity.own or not marked(entity.fields) or marked(rows[0])

    def _is_beyond_doubt(self, address: str, fields: tuple[str, ...], place: Place, entity: Entity) -> bool:
        """For a path that cannot be read: it has an invented word, or the key, and nothing else could be meant."""
        if self._inventory.is_marked(address.rpartition("/")[2]):
            return True
        rivals = {str(entity.fields[name]) for name in ("number", "index", "iid") if name in entity.fields}
        recorded_or_made_there = place.fields == fields or address.rpartition("/")[0] == entity.made_at.rstrip("/")
        return fields == (entity.key_field,) and recorded_or_made_there and rivals <= {str(entity.key)}


def _filled(template: str, fields: Sequence[str], entity: Entity) -> str:
    values = [value_at(entity.fields, field) for field in fields]
    if not all(map(is_key, values)) or any(part in (".", "..") for it in values for part in str(it).split("/")):
        return ""
    spelled = (quote(str(value), safe=":@") for value in values)
    return PARAMETER.sub(lambda found: next(spelled), template)


def _spellings(place: Place, entity: Entity, settled: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if settled:
        yield settled
    candidates = [_fields_for(parameter, place, entity) for parameter in place.parameters]
    for fields in sorted(product(*candidates), key=lambda it: sum(c.index(f) for c, f in zip(candidates, it))):
        if fields != settled and len(set(fields)) == len(fields):
            yield fields


def _fields_for(parameter: str, place: Place, entity: Entity) -> list[str]:
    """The likeliest first. A parameter that is called after its type, or ends in `name`, tends to be a name."""
    by_name = ("name", "login", "username") if names.type_named(parameter) == place.type != "" else ()
    inner = [f"{parameter}.{name}" for name in ("login", "username", "slug", "name", "id")]
    own = [parameter, *inner, *names.words_of(parameter)[-1:]]
    if parameter in ("index", "number"):
        own += ["number", "index"]
    keyed = names.is_key_name(parameter) or parameter == "key"
    fields = [*own, *(() if keyed else by_name), entity.key_field, *_USUAL_FIELDS]
    return [field for field in dict.fromkeys(fields) if is_key(value_at(entity.fields, field))][:4]

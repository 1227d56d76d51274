"""Puts each type's entities in the order of their creation, which most recordings show only indirectly."""

from __future__ import annotations

from itertools import pairwise

from playact.learning.evidence import Entity, Resource, Step
from playact.learning.structure.relations import nearest
from playact.model.clocks import read_clock
from playact.model.names import CREATED, snake
from playact.model.shapes import as_text

_MOST_LISTS = 50


def rank_entities(resource: Resource) -> None:
    created = creation_times(resource)
    places = _listed_places(resource, created)

    def age(entity: Entity) -> tuple[int, ...]:
        key = as_text(entity.first_key)
        number = int(key) if key.isdecimal() else 0
        if entity.created_by:
            return entity.created_by.t, number, entity.created_by.born.index(entity)
        return -1, number, created.get(entity, 0), places.get(key, len(places))

    resource.entities.sort(key=age)
    for rank, entity in enumerate(resource.entities):
        entity.rank = rank


def creation_times(resource: Resource) -> dict[Entity, int]:
    best: dict[Entity, int] = {}
    for column in resource.columns.values():
        if CREATED.search(snake(column.name)):
            clocks = {e: clock.instant for e in column.seen if (clock := read_clock(nearest(column, e, 0)))}
            if len(set(clocks.values())) > len(set(best.values())):
                best = clocks
    return best


def _listed_places(resource: Resource, created: dict[Entity, int]) -> dict[str, int]:
    """Places in the lists that choose no order, turned round where those put the newest first."""
    lists: dict[Step, list[Entity]] = {}
    slots = [slot for slot in resource.slots if slot.many]
    for slot in [slot for slot in slots if slot.parent is None] or slots:
        for step in slot.endpoint.successes:
            if step not in lists and not step.writes:
                lists[step] = [occurrence.entity for occurrence in step.occurrences if occurrence.slot is slot]
    plain = [
        rows for step, rows in lists.items() if not any("sort" in n.lower() or "order" in n.lower() for n in step.query)
    ]
    plain = plain or list(lists.values())
    order = _merge(plain)
    if _newest_first(plain, created):
        order.reverse()
    return {key: place for place, key in enumerate(order)}


def _newest_first(lists: list[list[Entity]], created: dict[Entity, int]) -> bool:
    votes = 0
    for rows in lists:
        ages = [(entity.created_by.t if entity.created_by else -1, created.get(entity, 0)) for entity in rows]
        votes += sum((one > other) - (one < other) for one, other in pairwise(ages))
    return votes > 0


def _merge(lists: list[list[Entity]]) -> list[str]:
    """The keys of the starting entities in one order. The fullest list sets it, and the others fill it in."""
    starting = [[as_text(entity.first_key) for entity in rows if entity.created_by is None] for rows in lists]
    order: list[str] = []
    for keys in sorted(starting, key=len, reverse=True)[:_MOST_LISTS]:
        known, at = set(order), len(order)
        for key in reversed(keys):
            if key in known:
                at = order.index(key)
            else:
                order.insert(at, key)
    return order

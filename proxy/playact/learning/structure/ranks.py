"""Puts each kind's entities in the order of their creation, which most recordings show only indirectly."""

from __future__ import annotations

from itertools import pairwise

from playact.learning.evidence import Entity, Kind, Step
from playact.learning.structure.relations import nearest
from playact.model.clocks import read_clock
from playact.model.names import CREATED, snake
from playact.model.shapes import as_text

_MOST_LISTS = 50


def rank_entities(kind: Kind) -> None:
    created = creation_times(kind)
    places = _listed_places(kind, created)

    def age(entity: Entity) -> tuple[int, ...]:
        key = as_text(entity.first_key)
        number = int(key) if key.isdecimal() else 0
        if entity.birth:
            return entity.birth.t, number, entity.birth.born.index(entity)
        return -1, number, created.get(entity, 0), places.get(key, len(places))

    kind.entities.sort(key=age)
    for rank, entity in enumerate(kind.entities):
        entity.rank = rank


def creation_times(kind: Kind) -> dict[Entity, int]:
    best: dict[Entity, int] = {}
    for column in kind.columns.values():
        if CREATED.search(snake(column.name)):
            clocks = {e: clock.instant for e in column.seen if (clock := read_clock(nearest(column, e, 0)))}
            if len(set(clocks.values())) > len(set(best.values())):
                best = clocks
    return best


def _listed_places(kind: Kind, created: dict[Entity, int]) -> dict[str, int]:
    """Places in the lists that choose no order, turned round where those put the newest first."""
    lists: dict[Step, list[Entity]] = {}
    sites = [site for site in kind.sites if site.many]
    for site in [site for site in sites if site.parent is None] or sites:
        for step in site.endpoint.successes:
            if step not in lists and not step.writes:
                lists[step] = [sighting.entity for sighting in step.sightings if sighting.site is site]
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
        ages = [(entity.birth.t if entity.birth else -1, created.get(entity, 0)) for entity in rows]
        votes += sum((one > other) - (one < other) for one, other in pairwise(ages))
    return votes > 0


def _merge(lists: list[list[Entity]]) -> list[str]:
    """The keys of the starting entities in one order. The fullest list sets it, and the others fill it in."""
    starting = [[as_text(entity.first_key) for entity in rows if entity.birth is None] for rows in lists]
    order: list[str] = []
    for keys in sorted(starting, key=len, reverse=True)[:_MOST_LISTS]:
        known, at = set(order), len(order)
        for key in reversed(keys):
            if key in known:
                at = order.index(key)
            else:
                order.insert(at, key)
    return order

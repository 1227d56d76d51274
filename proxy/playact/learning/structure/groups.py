"""Finds the lists that come in groups, as the cards of a board come in columns.

    GET /boards/1?q=milk  ->  [{"id": 7, "count": 1, "cards": [{"id": 3, "column_id": 7}]}, ...]

The parameters choose among each group's cards. So `cards` and `count` are a list and its total, and no fields.
"""

from __future__ import annotations

from playact.learning.evidence import Entity, Group, Location, Occurrence, Resource, Slot, dig
from playact.model.jsontext import Json
from playact.model.names import mentions


def find_groups(resources: list[Resource]) -> None:
    for slot in (slot for resource in resources for slot in resource.slots if slot.many and slot.parent is None):
        lists = [(at[:-1], inner) for at, inner in slot.inner.items() if inner.many and inner is not slot]
        if len(lists) != 1 or slot.endpoint.method != "GET":
            continue
        (at, inner), owners = lists[0], [s for step in slot.endpoint.steps for s in step.occurrences if s.slot is slot]
        if at in (chosen := _chosen_by_query(owners)) and (link := _link(owners, at, slot)):
            slot.group = Group(inner, link, frozenset(chosen))


def _chosen_by_query(owners: list[Occurrence]) -> set[Location]:
    """The members in which two answers differ on one entity, with no write between them."""
    first: dict[tuple[Entity, int], dict[str, Json]] = {}
    differing: set[Location] = set()
    for owner in owners:
        other = first.setdefault((owner.entity, owner.step.epoch), owner.value)
        differing.update((name,) for name in {*other, *owner.value} if other.get(name) != owner.value.get(name))
    return differing


def _link(owners: list[Occurrence], at: Location, slot: Slot) -> str:
    """The member by which each listed entity names its group."""
    pairs = [(owner.entity.key_at(owner.step.t), row) for owner in owners for row in dig(owner.value, at) or ()]
    names = (name for _, row in pairs[:1] for name in row if mentions(name, slot.resource.name))
    return next((name for name in names if all(row.get(name) == key for key, row in pairs)), "")

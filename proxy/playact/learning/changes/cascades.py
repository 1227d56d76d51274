"""Confirms the cascades that show only indirectly: in a count, or in a list that no longer has the entity."""

from __future__ import annotations

from dataclasses import replace

from playact.learning.evidence import Column, Entity, Resource, entities_in
from playact.learning.structure.relations import nearest
from playact.model.expression import Lit, Op


def confirm_cascades(resources: list[Resource]) -> None:
    """Entities that were not seen after their parent's delete were taken for dead, and derived fields fit that."""
    for link in (column for resource in resources for column in resource.columns.values()):
        if link.reference and link.reference.on_delete == "unknown" and not link.many:
            pairs = ((child, nearest(link, child, child.deleted_by.t)) for child in link.seen if child.deleted_by)
            dead = [
                child for child, parent in pairs if type(parent) is Entity and parent.deleted_by is child.deleted_by
            ]
            if any(_is_missed(child) for child in dead):
                link.reference = replace(link.reference, on_delete="cascade")


def _is_missed(child: Entity) -> bool:
    """Whether something that counts or lists the entity under another of its parents was read after it was gone."""
    assert child.deleted_by
    t = child.deleted_by.t
    for link in (column for column in child.resource.columns.values() if column.target):
        for parent in entities_in([nearest(link, child, t)]):
            tallies = (column for column in parent.resource.columns.values() if _tallies(column, link))
            if any(at > t for column in tallies for at in column.seen.get(parent, ())):
                return True
            lists = (slot.endpoint for slot in child.resource.slots if slot.many and slot.parent is None)
            reads = (step for endpoint in lists for step in endpoint.successes if step.trace is child.trace)
            earlier = {s.step.exchange.call.target for s in child.occurrences if s.slot.many and not s.step.writes}
            if any(step.t > t and not step.writes and step.exchange.call.target in earlier for step in reads):
                return True
    return False


def _tallies(column: Column, link: Column) -> bool:
    wanted = (Lit(link.resource.name), Lit(link.name))
    parts = column.derived.walk() if column.derived else ()
    return any(isinstance(part, Op) and part.name == "related" and part.args[:2] == wanted for part in parts)

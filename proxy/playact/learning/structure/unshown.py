"""Adds the entities that no answer shows, and of which a reference is the only trace.

    PATCH /documents/7  ->  {"id": 7, "version": "c2f1..."}
    GET /versions/c2f1...                                    after some of the updates only

Each update made a version, whether or not it was read.
"""

from __future__ import annotations

from playact.learning.evidence import Column, Entity, Resource, Step, entities_in
from playact.learning.structure.relations import EntityIndex, nearest
from playact.model.jsontext import Json
from playact.model.tokens import is_opaque


def add_unshown(resources: list[Resource], entity_index: EntityIndex) -> None:
    for column in (column for resource in resources for column in resource.columns.values()):
        if column.target and not column.many and _is_renewed(column):
            backs = [link for link in column.target.columns.values() if _leads_back(link, column)]
            for holder, moments in column.seen.items():
                for t, key in moments.items():
                    if is_opaque(key) and not entity_index.find(column.target, holder.trace, key, t, or_dead=True):
                        entity_index.add(entity := _unshown(column.target, key, holder, t))
                        for link in backs:
                            link.seen[entity] = dict.fromkeys(
                                entity.resource.columns[entity.resource.key].seen[entity], holder
                            )


def _is_renewed(column: Column) -> bool:
    """Whether writes to the holders were seen to make what they refer to."""
    return any(
        type(other) is Entity and other.created_by and holder in other.created_by.subjects
        for holder, moments in column.seen.items()
        for other in moments.values()
    )


def _leads_back(link: Column, column: Column) -> bool:
    pairs = ((holder, other) for holder, moments in column.seen.items() for other in entities_in(moments.values()))
    return link.target is column.resource and all(nearest(link, other, 0) in (holder, None) for holder, other in pairs)


def _unshown(resource: Resource, key: Json, holder: Entity, t: int) -> Entity:
    trace = holder.trace
    earlier = (step for step in reversed(trace.between(trace.start, t)) if step.writes and holder in step.subjects)
    maker: Step | None = next(earlier, None)
    entity = Entity(resource, trace, [(trace.start, key)], maker)
    resource.entities.append(entity)
    resource.columns[resource.key].seen[entity] = {maker.t if maker else trace.start: key}
    if maker:
        maker.born.append(entity)
    return entity

"""Learns what a delete does to the entities that refer to the deleted one."""

from __future__ import annotations

from typing import Literal

from playact.learning.evidence import Column, Entity, Resource, Step, entities_in
from playact.learning.structure.relations import nearest, refers_to
from playact.model.expression import Lit
from playact.model.ruleset import Reference
from playact.model.shapes import as_text, is_blank

Outcome = Literal["clear", "cascade", "keep", "unknown"]


def learn_cascades(resources: list[Resource]) -> None:
    """Runs until no more entities are found dead, because a cascade can go on to grandchildren."""
    columns = [column for resource in resources for column in resource.columns.values() if column.target]
    killed = True
    while killed:
        killed = False
        for column in columns:
            killed |= _learn(column)


def _learn(column: Column) -> bool:
    """Sets the column's reference, and says whether an entity was found to have died with its parent."""
    outcomes: set[Outcome] = set()
    killed = False
    for entity, moments in column.seen.items():
        for parent in sorted(set(entities_in(moments.values())), key=lambda parent: as_text(parent.first_key)):
            deleted_by = parent.deleted_by
            if deleted_by is None or not entity.alive(deleted_by.t - 1):
                continue
            if not refers_to(nearest(column, entity, deleted_by.t - 1), parent):
                continue
            later = [value for t, value in moments.items() if t > deleted_by.t and not column.hidden]
            if later:
                outcomes.add("keep" if later[0] is parent or (column.many and parent in later[0]) else "clear")
            elif not column.many and not any(occurrence.step.t > deleted_by.t for occurrence in entity.occurrences):
                # Of two parents that are deleted, it went with the first.
                if entity.deleted_by is None or (
                    entity not in entity.deleted_by.subjects and deleted_by.t < entity.deleted_by.t
                ):
                    killed, entity.deleted_by = True, deleted_by
                if _shown_gone(entity, deleted_by):
                    outcomes.add("cascade")
    assert column.target
    empty = next((Lit(value) for value in column.observed if is_blank(value) and not column.many), None)
    on_delete = _on_delete(column, outcomes)
    column.reference = Reference(column.target.name, column.many, on_delete, None if empty == Lit(None) else empty)
    return killed


def _on_delete(column: Column, outcomes: set[Outcome]) -> Outcome:
    """What was seen, or else what is usual."""
    if outcomes:
        return next(iter(outcomes)) if len(outcomes) == 1 else "unknown"
    if column.many:
        return "clear"
    return "cascade" if column.hidden or _only_below_target(column) else "unknown"


def _only_below_target(column: Column) -> bool:
    """Whether the column's type is only shown below others, where a path names the target or the target lists it."""
    slots = column.resource.slots
    nested = all(slot.parent or slot.endpoint.parent_parameters for slot in slots)
    above = [binding.resource for slot in slots for binding in slot.endpoint.bindings.values()]
    above += [slot.parent.resource for slot in slots if slot.parent and slot.many]
    return nested and column.target in above


def _shown_gone(entity: Entity, deleted_by: Step) -> bool:
    """Whether a read that would show the entity is made after the delete."""
    reads = {s.step.endpoint for s in entity.occurrences if s.owner is None and not s.step.endpoint.parameters}
    reads |= {slot.endpoint for slot in entity.resource.slots if slot.many and slot.at_top}
    key = as_text(entity.key_at(deleted_by.t))
    return any(
        step.t > deleted_by.t
        and not step.writes
        and (step.endpoint in reads or (step.status == 404 and key in step.path.values()))
        for step in deleted_by.trace.steps
    )

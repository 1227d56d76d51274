"""Learns what a delete does to the entities that refer to the deleted one."""

from __future__ import annotations

from typing import Literal

from playact.learn.evidence import Column, Entity, Kind, Step
from playact.learn.structure.relations import nearest
from playact.model.expression import Lit
from playact.model.ruleset import Reference
from playact.model.shapes import as_text, is_blank


def learn_cascades(kinds: list[Kind]) -> None:
    """Runs until no more entities are found dead, because a cascade can go on to grandchildren."""
    columns = [column for kind in kinds for column in kind.columns.values() if column.target]
    while any([_learn(column) for column in columns]):  # noqa: C419 (every column must be visited)
        pass


def _learn(column: Column) -> bool:
    assert column.target
    outcomes: set[Literal["clear", "cascade", "keep"]] = set()
    killed = False
    for entity, moments in column.seen.items():
        parents = {
            p for value in moments.values() for p in (value if type(value) is list else [value]) if type(p) is Entity
        }
        for parent in sorted(parents, key=lambda parent: as_text(parent.keys[0][1])):
            death = parent.death
            if death is None or not entity.alive(death.t - 1) or (entity.birth and entity.birth.t > death.t):
                continue
            held = nearest(column, entity, death.t - 1)
            if held is not parent and not (type(held) is list and parent in held):
                continue
            later = [value for t, value in moments.items() if t > death.t and not column.hidden]
            if later:
                outcomes.add("keep" if later[0] is parent or (column.many and parent in later[0]) else "clear")
            elif not column.many and not any(sighting.step.t > death.t for sighting in entity.sightings):
                killed |= entity.death is None
                entity.death = entity.death or death
                if _shown_gone(entity, death):
                    outcomes.add("cascade")
    owned = column.hidden or (
        all(
            site.parent is not None or site.endpoint.parameters[: -1 if site.endpoint.on_item else None]
            for site in column.kind.sites
        )
        and any(column.target is b.kind for s in column.kind.sites for b in s.endpoint.bindings.values())
    )
    usual: Literal["clear", "cascade", "unknown"] = "clear" if column.many else "cascade" if owned else "unknown"
    empty = next((Lit(value) for value in column.observed if is_blank(value) and not column.many), None)
    on_delete = outcomes.pop() if len(outcomes) == 1 else "unknown" if outcomes else usual
    column.reference = Reference(column.target.name, column.many, on_delete, None if empty == Lit(None) else empty)
    return killed


def _shown_gone(entity: Entity, death: Step) -> bool:
    """Whether a read that would show the entity is made after the delete."""
    reads = {s.step.endpoint for s in entity.sightings if s.owner is None and not s.step.endpoint.parameters}
    reads |= {
        site.endpoint for site in entity.kind.sites if site.many and not site.parent and not site.endpoint.parameters
    }
    key = as_text(entity.key_at(death.t))
    return any(
        step.t > death.t
        and not step.writes
        and (step.endpoint in reads or (step.status == 404 and key in step.path.values()))
        for step in death.tape.steps
    )

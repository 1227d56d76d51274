"""Follows many-to-many links through writes after which no read shows them directly.

A call such as `POST /albums/1/photos` is taken to link what it names, and a DELETE there to unlink it. The guess is
dropped where the next read contradicts it, and the lists and counts that rest on it must still pass the gate.
"""

from __future__ import annotations

from playact.learning.evidence import BODY, QUERY, Column, Entity, Resource, Role, Step, entities_in
from playact.learning.structure.relations import nearest
from playact.learning.structure.timeline import SUBJECT, Timeline, unchanged
from playact.model.names import REMOVING, mentions, snake


def infer_links(resources: list[Resource], timeline: Timeline) -> bool:
    """Adds observations, and says whether there were any to add."""
    added = False
    for column in (c for resource in resources for c in resource.columns.values() if c.many and c.target):
        if back := _mirrored_by(column):
            added |= _infer_moves(column, back)
            continue
        for entity, moments in column.seen.items():
            if inferred := _follow(column, entity, timeline):
                column.seen[entity], added = dict(sorted((moments | inferred).items())), True
    return added


def _mirrored_by(column: Column) -> Column | None:
    """The reference by which every listed entity points back at the one that lists it."""
    assert column.target
    listed = [(e, t, child) for e, seen in column.seen.items() for t, v in seen.items() for child in entities_in([v])]
    links = (link for link in column.target.columns.values() if link.target is column.resource and not link.many)
    return next((c for c in links if listed and all(nearest(c, child, t) is e for e, t, child in listed)), None)


def _infer_moves(column: Column, back: Column) -> bool:
    """Such a list gains an entity only by its moving there, unless the next read shows it elsewhere."""
    added = False
    for parent in column.seen:
        for step, _ in parent.writes:
            for child in _partners(column, parent, step) if step.endpoint.method != "DELETE" else ():
                moments = back.seen.get(child, {})
                if next((value for t, value in moments.items() if t >= step.t), parent) is parent:
                    back.seen[child], added = dict(sorted((moments | {step.t: parent}).items())), True
    return added


def _follow(column: Column, entity: Entity, timeline: Timeline) -> dict[int, list[Entity]]:
    moments = column.seen[entity]
    events: list[tuple[int, tuple[Step, Role] | None]] = [(t, None) for t in moments]
    events += [(step.t, (step, role)) for step, role in entity.writes if step.t not in moments]
    held: list[Entity] | None = None
    inferred: dict[int, list[Entity]] = {}
    pending: dict[int, list[Entity]] = {}
    made, first = entity.created_by, next(iter(moments))
    # A new entity that is linked before its links are first read is taken to have had none.
    linking = (step for step, _ in entity.writes if step.t < first and _partners(column, entity, step))
    if made and not timeline.sends(made, column) and next(linking, None):
        pending[made.t] = held = []
    for t, write in sorted(events, key=lambda event: event[0]):
        if write is None:
            if held is not None and unchanged(column, held, moments[t], t):
                inferred |= pending
            held, pending = moments[t], {}
        elif held is not None and write[0] is not made:
            step, role = write
            causes = timeline.changes.get((step.endpoint, role, column), [])
            if partners := _partners(column, entity, step):
                removes = step.endpoint.method == "DELETE" or REMOVING.search(snake(step.endpoint.literals[-1]))
                kept = [other for other in held if other not in partners]
                if t < first:
                    pending[t - 1] = held
                pending[t] = held = kept if removes else [*kept, *partners]
            elif causes and role == SUBJECT and all(_empties(column, cause) for cause in causes):
                pending[t] = held = []
            elif timeline.may_change(step, role, column):
                inferred, held, pending = inferred | (pending if t > first else {}), None, {}
    return inferred | pending


def _partners(column: Column, entity: Entity, step: Step) -> list[Entity]:
    """The entities that a write to a path below one entity, and named after the other type, joins to this one."""
    endpoint = step.endpoint
    if (
        step.creates
        or endpoint.deletes
        or (endpoint.subject and not endpoint.on_item)
        or not endpoint.bindings
        or not column.target
        or column.target is column.resource
    ):
        return []
    names_both = len(endpoint.bindings) > 1 if endpoint.on_item else endpoint.method in ("POST", "DELETE")
    if not names_both or not any(
        mentions(endpoint.last_literal, resource.name) for resource in (column.resource, column.target)
    ):
        return []
    direct = [other for reached, other in step.roles if _is_direct(reached)]
    if entity not in direct:
        return []
    return [other for other in direct if other.resource is column.target]


def _is_direct(role: Role) -> bool:
    return role.distance <= 1 or any(part in (BODY, QUERY) for part in role.target.walk())


def _empties(column: Column, cause: Step) -> bool:
    after = [
        next((value for t, value in column.seen[entity].items() if t >= cause.t), None)
        for entity in cause.subjects
        if entity in column.seen
    ]
    return [] in after and not any(after)

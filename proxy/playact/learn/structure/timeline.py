"""Lays each change of a field at the door of a write, and so works out what was known between which writes."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from playact.learn.evidence import BEFORE, FOREVER, IT, THIS, Column, Endpoint, Entity, Kind, Role, Step, Tape, nodes
from playact.learn.names import stem
from playact.learn.structure.bindings import Directory, references_sent, request_values
from playact.learn.structure.relations import Census, nearest
from playact.model.clocks import read_clock
from playact.model.expression import Name, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, equal, is_blank

SUBJECT = Role(THIS, 0)
Cause = tuple[Endpoint, Role, Column]


@dataclass
class Timeline:
    """`changes` has the writes that changed a column, by route and role. `strays` are changes that none reaches."""

    changes: dict[Cause, list[Step]] = field(default_factory=lambda: defaultdict(list))
    keepers: set[Cause] = field(default_factory=set)
    masked: set[Cause] = field(default_factory=set)
    strays: list[tuple[Column, Entity, int, int]] = field(default_factory=list)
    references: dict[Endpoint, dict[Json, Kind]] = field(default_factory=dict)
    _sent: dict[Step, tuple[set[str], set[str]]] = field(default_factory=dict)

    def sends(self, step: Step, column: Column) -> bool:
        """Whether a call has a member named like the column."""
        return stem(column.name) in self._sent_by(step)[0]

    def carries(self, step: Step, value: Json) -> bool:
        value = value.key_at(step.t) if type(value) is Entity else value
        return not is_blank(value) and type(value) in (str, int, float) and as_text(value) in self._sent_by(step)[1]

    def _sent_by(self, step: Step) -> tuple[set[str], set[str]]:
        if step not in self._sent:
            found = list(nodes([step.body, step.query]))
            names = {stem(".".join(at)) for at, _ in found}
            self._sent[step] = names, {as_text(value) for _, value in found if type(value) not in (dict, list)}
        return self._sent[step]

    def may_have_set(self, step: Step, role: Role, column: Column, value: Json) -> bool:
        """A write that was never seen to change a field did not give it a number that its call does not have."""
        if type(value) in (int, float) and value and (step.endpoint, role, column) not in self.changes:
            return self.carries(step, value) and self.may_change(step, role, column)
        return self.may_change(step, role, column)

    def may_change(self, step: Step, role: Role, column: Column) -> bool:
        if step.creates and role == SUBJECT:
            return False
        cause = (step.endpoint, role, column)
        causes = self.changes.get(cause, [])
        if role != SUBJECT:
            return bool(causes)
        if self.sends(step, column) and not (column.hidden or column.name == column.kind.key or "@" in column.name):
            return bool(causes) or cause not in self.keepers
        return not all(self.sends(other, column) for other in causes[:20]) or ("@" in column.name and bool(causes))


def assign_roles(tapes: list[Tape], kinds: list[Kind], directory: Directory, census: Census) -> Timeline:
    timeline = Timeline()
    holders: dict[Entity, list[tuple[Column, Entity]]] = defaultdict(list)
    for column in (column for kind in kinds for column in kind.columns.values() if column.target):
        for entity, moments in column.seen.items():
            linked = (other for value in moments.values() for other in (value if type(value) is list else [value]))
            for other in dict.fromkeys(other for other in linked if type(other) is Entity):
                holders[other].append((column, entity))
    for step in (step for tape in tapes for step in tape.steps if step.writes):
        endpoint = step.endpoint
        if endpoint not in timeline.references:
            timeline.references[endpoint] = references_sent(endpoint, directory)
        roles = [(SUBJECT, entity) for entity in step.subjects]
        roles += [(Role(Name(name), 1), entity) for name, entity in step.named.items()]
        for expr, _, value in request_values(step):
            if kind := timeline.references[endpoint].get(expr):
                found = (
                    census.find(kind, step.tape, key, step.t - 1) for key in (value if type(value) is list else [value])
                )
                roles += [(Role(op("row", kind.name, expr), 4), entity) for entity in found if entity]
        if len(step.subjects) == 1 and all(len(other.subjects) <= 1 for other in endpoint.steps[:50]):
            roles += _relatives(step, Role(THIS, 2), step.subjects[0], holders)
        elif step.subjects:
            roles += _parents_of_all(step)
        for name, entity in step.named.items():
            if entity not in step.subjects:
                roles += _parents(step, Role(Name(name), 2), entity, step.t)
        reached: set[Entity] = set()
        for role, entity in sorted(roles, key=lambda pair: pair[0].distance):
            if entity not in reached and (role == SUBJECT or entity.alive(step.t - 1)):
                reached.add(entity)
                step.roles.append((role, entity))
                entity.writes.append((step, role))
    return timeline


def _parents(step: Step, role: Role, entity: Entity, t: int) -> list[tuple[Role, Entity]]:
    found = []
    for column in entity.kind.columns.values():
        value = nearest(column, entity, t) if column.target else None
        for parent in value if type(value) is list else [value]:
            if type(parent) is Entity:
                found.append(
                    (
                        Role(
                            op("row", parent.kind.name, role.target[column.name]), role.distance + 1 + 2 * column.many
                        ),
                        parent,
                    )
                )
    return found


def _parents_of_all(step: Step) -> list[tuple[Role, Entity]]:
    found = []
    for column in (c for c in step.subjects[0].kind.columns.values() if c.target and not c.many):
        for parent in (nearest(column, entity, step.t) for entity in step.subjects[:50]):
            if type(parent) is Entity:
                keys = op("distinct", op("each", THIS, IT[column.name]))
                found.append((Role(op("row", parent.kind.name, keys), 3), parent))
    return found


def _relatives(
    step: Step, role: Role, entity: Entity, holders: dict[Entity, list[tuple[Column, Entity]]]
) -> list[tuple[Role, Entity]]:
    parents = _parents(step, role, entity, step.t)
    found = parents + [
        pair for near, parent in parents if near.distance < 4 for pair in _parents(step, near, parent, step.t)
    ]
    if not step.creates:
        found += _parents(step, Role(BEFORE, 3), entity, step.t - 1)
        for column, child in holders[entity][:200]:
            held = nearest(column, child, step.t - 1)
            if held is entity or (type(held) is list and entity in held):
                found.append((Role(op("related", child.kind.name, column.name, THIS[entity.kind.key]), 7), child))
    return found


def unchanged(column: Column, before: Json, after: Json, t: int) -> bool:
    """Links to entities that have been deleted since do not count, nor does the order of links."""
    if column.many and type(before) is list and type(after) is list:
        one, other = (
            {v if type(v) is Entity else as_text(v) for v in side if type(v) is not Entity or v.alive(t)}
            for side in (before, after)
        )
        return one == other
    if type(before) is Entity and not before.alive(t) and is_blank(after):
        return True
    return equal(before, after)


def _between(entity: Entity, after: int, until: int) -> list[tuple[Step, Role]]:
    first, last = (bisect_right(entity.writes, t, key=lambda pair: pair[0].t) for t in (after, until))
    return [(step, role) for step, role in entity.writes[first:last] if step is not entity.birth]


def lay_out(timeline: Timeline, kinds: list[Kind]) -> None:
    """Changes with one possible cause are settled first, and then help to settle the others."""
    for found in (timeline.changes, timeline.keepers, timeline.masked, timeline.strays):
        found.clear()
    columns = [column for kind in kinds for column in kind.columns.values()]
    open_changes: list[tuple[Column, Entity, int, int, list[tuple[Step, Role]]]] = []
    for column in columns:
        for entity, moments in column.seen.items():
            first = next(iter(moments))
            if stamping := _stamping(_between(entity, -1, first), moments[first]):
                if not (entity.birth and entity.birth.stamped(moments[first], 0.05)):
                    open_changes.append((column, entity, -1, first, stamping))
            for (t1, before), (t2, after) in pairwise(moments.items()):
                writes = _between(entity, t1, t2)
                if not unchanged(column, before, after, t2):
                    open_changes.append((column, entity, t1, t2, _stamping(writes, after) or writes))
                elif len(writes) < 20:
                    timeline.keepers.update(
                        (s.endpoint, role, column)
                        for s, role in writes
                        if not s.stamped(after) and not timeline.carries(s, after)
                    )
    causes: dict[tuple[Column, Entity, int], Step] = {}
    for column, entity, t1, t2, writes in sorted(open_changes, key=lambda change: len(change[4])):
        if not writes:
            timeline.strays.append((column, entity, t1, t2))
            continue
        after = column.seen[entity][t2]

        def merit(pair: tuple[Step, Role], column: Column = column, after: Json = after) -> tuple[object, ...]:
            step, role = pair
            cause = (step.endpoint, role, column)
            given = role == SUBJECT and timeline.sends(step, column)
            return (
                given and timeline.carries(step, after),
                given,
                cause in timeline.changes,
                cause not in timeline.keepers,
                -role.distance,
                step.t,
            )

        step, role = max(writes, key=merit)
        causes[column, entity, t2] = step
        timeline.changes[step.endpoint, role, column].append(step)
        column.stamped |= step.stamped(after)
    for column in columns:
        for entity in column.seen:
            column.spans[entity] = _spans(timeline, column, entity, causes)


def _stamping(writes: list[tuple[Step, Role]], value: Json) -> list[tuple[Step, Role]]:
    clock = read_clock(value)
    if clock is None or clock.spelling == "YYYY-MM-DD":
        return []
    return [w for w in writes if w[0].stamped(value, 0.02)] or [w for w in writes if w[0].stamped(value)]


def _spans(
    timeline: Timeline, column: Column, entity: Entity, causes: dict[tuple[Column, Entity, int], Step]
) -> list[tuple[int, int, Json]]:
    """A value holds from the write that set it until the next write that may have changed it."""
    moments, spans = list(column.seen[entity].items()), []

    def changers(after: int, until: int) -> list[int]:
        writes = _between(entity, after, until)
        return [s.t for s, role in writes if timeline.may_change(s, role, column)]

    for place, (t, value) in enumerate(moments):
        previous = moments[place - 1][0] if place else -1
        if cause := causes.get((column, entity, t)):
            since = cause.t
            timeline.masked.update(
                (s.endpoint, role, column) for s, role in _between(entity, previous, since - 1)[-20:]
            )
        elif place:
            since = t
        else:
            earlier = [] if column.name == column.kind.key else _between(entity, -1, t)
            since = max((s.t for s, role in earlier if timeline.may_have_set(s, role, column, value)), default=-1)
        following, later = moments[place + 1] if place + 1 < len(moments) else (FOREVER, None)
        if (following != FOREVER and unchanged(column, value, later, following)) or column.name == column.kind.key:
            until = following
        else:
            end = causes[column, entity, following].t if (column, entity, following) in causes else following
            until = min(changers(t, end), default=end)
            if following != FOREVER and (column, entity, following) not in causes:
                until = t + 1
        if spans and spans[-1][1] == since and equal(spans[-1][2], value):
            since = spans.pop()[0]
        spans.append((since, until, value))
    return spans

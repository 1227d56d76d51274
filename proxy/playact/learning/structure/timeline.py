"""Lays each change of a field at the door of a write, and so works out what was known between which writes."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from playact.learning.evidence import FOREVER, THIS, Column, Endpoint, Entity, Resource, Role, Step, Trace, dig, nodes
from playact.learning.structure.bindings import Directory, references_sent
from playact.learning.structure.relations import EntityIndex
from playact.learning.structure.roles import Reach
from playact.model.clocks import read_clock
from playact.model.expression import Expr
from playact.model.jsontext import Json
from playact.model.names import stem
from playact.model.shapes import as_text, echoes, equal, is_blank

SUBJECT = Role(THIS, 0)
Cause = tuple[Endpoint, Role, Column]
Writes = list[tuple[Step, Role]]
# The write behind each observation that differs from the one before.
Setters = dict[tuple[Column, Entity, int], Step]
_MOST_WRITES = 20
# Seconds by which a clock may lie outside a step and still be surely its own.
_WRITE_SLACK, _CREATION_SLACK = 0.02, 0.05


@dataclass
class Timeline:
    """`changes` has the writes that changed a column, by route and role. `strays` are changes that none reaches.

    `keepers` were seen to leave a column as it was. What `masked` ones did to it was overwritten before any read.
    Keepers and changes are sure if the route was `alone` between two reads: else a create and a delete may cancel out.
    A cause is `contested` if it vies with another for a change, and nothing tells which of them made it.
    `too_soon` were seen to leave a clock as it was, but at a time that the clock could not tell from its own.
    """

    changes: dict[Cause, list[Step]] = field(default_factory=lambda: defaultdict(list))
    keepers: set[Cause] = field(default_factory=set)
    masked: set[Cause] = field(default_factory=set)
    alone: set[Cause] = field(default_factory=set)
    contested: set[Cause] = field(default_factory=set)
    too_soon: set[Cause] = field(default_factory=set)
    strays: list[tuple[Column, Entity, int, int]] = field(default_factory=list)
    references: dict[Endpoint, dict[Expr, Resource]] = field(default_factory=dict)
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
        is_echo = column.of_some_views and not column.target and step.endpoint.on_item and not causes
        if (
            self.sends(step, column)
            and not is_echo
            and not (column.hidden or column.name == column.resource.key or "@" in column.name)
        ):
            return bool(causes) or cause not in self.keepers
        return not all(self.sends(other, column) for other in causes[:_MOST_WRITES]) or (
            "@" in column.name and bool(causes)
        )


class _Change(NamedTuple):
    """A column of an entity differs between two moments, and one of `writes` may be why."""

    column: Column
    entity: Entity
    since: int
    until: int
    writes: Writes


def assign_roles(
    traces: list[Trace], resources: list[Resource], directory: Directory, entity_index: EntityIndex
) -> Timeline:
    """Gives each write the entities that it reaches, each in its nearest role."""
    timeline, reach = Timeline(), Reach(resources, entity_index)
    for step in (step for trace in traces for step in trace.steps if step.writes):
        if step.endpoint not in timeline.references:
            timeline.references[step.endpoint] = references_sent(step.endpoint, directory)
        roles = dict.fromkeys(step.subjects, SUBJECT)
        for role, entity in reach.of(step, timeline.references[step.endpoint]):
            if entity.alive(step.t - 1):
                roles.setdefault(entity, role)
        for entity, role in roles.items():
            step.roles.append((role, entity))
            entity.writes.append((step, role))
    return timeline


def unchanged(column: Column, before: Json, after: Json, t: int) -> bool:
    """Links to entities that have been deleted since do not count, nor does the order of links."""
    if column.many and type(before) is list and type(after) is list:
        one, other = (
            {v if type(v) is Entity else as_text(v) for v in side if type(v) is not Entity or v.alive(t)}
            for side in (before, after)
        )
        return one == other
    if column.filed and before and not equal(before, after):
        deleted = ((e, e.deleted_by) for e in column.filed.resource.entities if e.deleted_by)
        gone = {e.first_key for e, step in deleted if step.t <= t <= step.trace.steps[-1].t}
        left = {word: [key for key in keys if key not in gone] for word, keys in before.items()}
        return equal({word: keys for word, keys in left.items() if keys}, after)
    if type(before) is Entity and not before.alive(t) and is_blank(after):
        return True
    return equal(before, after)


def _moment(write: tuple[Step, Role]) -> int:
    return write[0].t


def _between(entity: Entity, after: int, until: int) -> Writes:
    writes = entity.writes
    first = bisect_right(writes, after, key=_moment)
    if first == len(writes) or writes[first][0].t > until:
        return []
    return [
        write for write in writes[first : bisect_right(writes, until, key=_moment)] if write[0] is not entity.created_by
    ]


def lay_out(timeline: Timeline, resources: list[Resource]) -> None:
    """Changes with one possible cause are settled first, and then help to settle the others."""
    for found in (
        timeline.changes,
        timeline.keepers,
        timeline.masked,
        timeline.alone,
        timeline.contested,
        timeline.too_soon,
        timeline.strays,
    ):
        found.clear()
    columns = [column for resource in resources for column in resource.columns.values()]
    changes: list[_Change] = []
    for column in columns:
        for entity in column.seen:
            changes += _compare(timeline, column, entity)
    setters: Setters = {}
    for change in sorted(changes, key=lambda change: len(change.writes)):
        column, entity, since, until, writes = change
        if writes:
            setters[column, entity, until] = _settle(timeline, change)
        else:
            timeline.strays.append((column, entity, since, until))
    for column in columns:
        for entity in column.seen:
            column.spans[entity] = _spans(timeline, column, entity, setters)


def _compare(timeline: Timeline, column: Column, entity: Entity) -> Iterator[_Change]:
    """Gives the changes from each observation to the next, and notes the keepers where there is none."""
    moments = column.seen[entity]
    first, value = next(iter(moments.items()))
    stamping = _stamping(_between(entity, -1, first), value)
    if stamping and not (entity.created_by and entity.created_by.stamped(value, _CREATION_SLACK)):
        yield _Change(column, entity, -1, first, stamping)
    for (since, before), (until, after) in pairwise(moments.items()):
        writes = _between(entity, since, until)
        if len({(step.endpoint, role) for step, role in writes if role != SUBJECT}) == 1:
            timeline.alone.update((step.endpoint, role, column) for step, role in writes)
        if not unchanged(column, before, after, until):
            yield _Change(column, entity, since, until, _stamping(writes, after) or writes)
        elif len(writes) < _MOST_WRITES:
            for step, role in writes:
                if step.stamped(after, _WRITE_SLACK):
                    timeline.too_soon.add((step.endpoint, role, column))
                elif not timeline.carries(step, after):
                    timeline.keepers.add((step.endpoint, role, column))


def _settle(timeline: Timeline, change: _Change) -> Step:
    """Lays a change at the door of the likeliest write."""
    column = change.column
    after = column.seen[change.entity][change.until]

    def merit(write: tuple[Step, Role]) -> tuple[int, ...]:
        step, role = write
        cause = (step.endpoint, role, column)
        named = role == SUBJECT and timeline.sends(step, column)
        # A client that sends a form back with no links in it has not made these.
        named = named and not (column.filed and after and not dig(step.body, column.location))
        given = named and timeline.carries(step, after)
        return given, named, cause in timeline.changes, cause not in timeline.keepers, -role.distance, step.t

    step, role = max(change.writes, key=merit)
    best = merit((step, role))[:-1]
    level = [write for write in change.writes if merit(write)[:-1] == best and write[1] == SUBJECT]
    if not any(best[:3]) and len({rival.endpoint for rival, _ in level}) > 1 and not read_clock(after):
        timeline.contested.update((rival.endpoint, SUBJECT, column) for rival, _ in level)
        # A write that shows nothing is there for its effect, where one that shows the entity may only have come later.
        step, role = max(level, key=lambda write: (not write[0].occurrences, write[0].t))
    timeline.changes[step.endpoint, role, column].append(step)
    column.stamped |= step.stamped(after)
    return step


def _stamping(writes: Writes, value: Json) -> Writes:
    """The writes whose time a clock shows."""
    clock = read_clock(value)
    if clock is None or clock.spelling == "YYYY-MM-DD":
        return []
    return [w for w in writes if w[0].stamped(value, _WRITE_SLACK)] or [w for w in writes if w[0].stamped(value)]


def _set_and_set_back(timeline: Timeline, column: Column, writes: Writes, held: Json) -> int | None:
    """When a write sent another value than the two reads around it show, which a later write may have undone.

    A link may also be taken away by one route and made again by another.
    """
    if column.many:
        linking = [step for step, role in writes if (step.endpoint, role, column) in timeline.changes]
        if len({step.endpoint.method == "DELETE" for step in linking}) > 1:
            return linking[0].t
    for step, role in () if column.target else writes[:-1][:_MOST_WRITES]:
        if column.filed and (step.endpoint, role, column) in timeline.changes:
            return step.t
        may_set = role == SUBJECT and (step.endpoint, role, column) in timeline.changes
        if may_set and not is_blank(sent := dig(step.body, column.location)) and not echoes(sent, held):
            return step.t
    return None


def _spans(timeline: Timeline, column: Column, entity: Entity, setters: Setters) -> list[tuple[int, int, Json]]:
    """A value holds from the write that set it until the next write that may have changed it."""
    moments, is_key = column.seen[entity], column.name == column.resource.key

    def start(previous: int, t: int) -> int:
        if setter := setters.get((column, entity, t)):
            overwritten = _between(entity, previous, setter.t - 1)[-_MOST_WRITES:]
            timeline.masked.update((step.endpoint, role, column) for step, role in overwritten)
            return setter.t
        if previous != -1:
            return t
        earlier = [] if is_key else _between(entity, -1, t)
        return max((s.t for s, role in earlier if timeline.may_have_set(s, role, column, moments[t])), default=-1)

    def end(t: int, following: int) -> int:
        if is_key:
            return following
        latest = FOREVER
        if following != FOREVER:
            if unchanged(column, moments[t], moments[following], following):
                return _set_and_set_back(timeline, column, _between(entity, t, following), moments[t]) or following
            if (column, entity, following) not in setters:
                return t + 1
            latest = setters[column, entity, following].t
        writes = _between(entity, t, latest)
        return next((step.t for step, role in writes if timeline.may_change(step, role, column)), latest)

    spans: list[tuple[int, int, Json]] = []
    for previous, t, following in zip([-1, *moments], moments, [*list(moments)[1:], FOREVER]):
        since = start(previous, t)
        if spans and spans[-1][1] == since and equal(spans[-1][2], moments[t]):
            since = spans.pop()[0]
        spans.append((since, end(t, following), moments[t]))
    return spans

"""A write that no later read showed has unknown effects, not none. This puts what it may have touched in doubt.

    GET /projects/1   ->  {"id": 1, "title": "Home", "task_count": 4, "updated": "..."}
    POST /projects/1/tasks, and the project is never read again

The create then also puts `task_count` and `updated` of the project in doubt, with the guesses 5 and now. The
title is left alone. Which kinds of field are left alone is measured: see "What the learner assumes" in the docs.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from playact.learning.changes.writes import Write
from playact.learning.evidence import (
    BEFORE,
    BODY,
    FOREVER,
    IT,
    OLD,
    THIS,
    Column,
    Entity,
    Resource,
    dig,
    entities_in,
    leaves,
    reach,
)
from playact.learning.search.past import value_at
from playact.learning.search.primitives import body_locations
from playact.learning.structure.operations import verb_of
from playact.learning.structure.relations import nearest
from playact.learning.structure.timeline import SUBJECT, Timeline
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, Name, is_op, op
from playact.model.names import CREATED, STAMPED, mentions, plain, snake
from playact.model.ruleset import Effect
from playact.model.shapes import is_blank, is_empty
from playact.model.tokens import is_opaque, runs_of

Nature = Literal["stamp", "clock", "number", "list", "flag", "link", "empty", "text"]
_COUNTING = re.compile(r"._number$|(?:^|_)(?:count|total|num|number(?=_)|sum|open|closed|used|spent|remaining)(?:_|$)")
_UNDOING = re.compile(r"^(?:un|de|dis|re(?=open))")
# Enough of a word to tell that `archive` speaks of `archived`.
_ROOT = 5
_SEVERAL = 3
_RECENT_SECONDS = 5


class Reached(NamedTuple):
    """Entities that a write may touch. They `hold` its own entity, if the call says that it goes there."""

    resource: Resource
    target: Expr
    holds: bool


def nature_of(column: Column) -> Nature:
    sample, name = column.sample, snake(column.name)
    if column.many or list in map(type, column.values):
        return "list"
    if column.target:
        return "link"
    if read_clock(sample):
        # A clock that some entities lack marks one event, and not every change.
        is_stamp = STAMPED.search(name) or (column.stamped and not any(map(is_empty, column.values)))
        return "stamp" if is_stamp and not CREATED.search(name) else "clock"
    if type(sample) is bool or column.choices:
        return "flag"
    return "empty" if sample is None else "number" if type(sample) in (int, float) else "text"


class Unread:
    """The effects that one write gets for want of evidence."""

    def __init__(self, write: Write, writes: list[Write], timeline: Timeline, resources: list[Resource]) -> None:
        self._write, self._endpoint, self._timeline = write, write.endpoint, timeline
        siblings = {other.endpoint for other in writes if other.resource is write.resource}
        self._resources = resources
        self._observed: set[Column] = set()
        kept: set[Column] = set()
        changed: set[Column] = set()
        unsure: set[Column] = set()
        for causes, found in ((timeline.keepers, kept), (timeline.changes, changed)):
            for endpoint, role, column in causes:
                is_sure = role == SUBJECT or nature_of(column) != "number" or (endpoint, role, column) in timeline.alone
                if endpoint is write.endpoint:
                    (self._observed if is_sure else unsure).add(column)
                elif endpoint in siblings and role != SUBJECT and (is_sure or found is changed):
                    found.add(column)
        # What the type's other writes were all seen to leave alone, this one leaves alone too.
        self._spared = kept - changed
        # A number that only the writes to its own entity were seen to move tallies no others.
        moved = {column for _, role, column in timeline.changes if role != SUBJECT}
        self._unsure = {column for column in unsure - self._observed if column in moved or _may_tally(column)}
        self._observed |= unsure - self._unsure
        self._set = {
            (effect.type, name) for effect in write.effects for name in effect.set if effect.action != "create"
        }

    def effects(self) -> list[Effect]:
        write, found = self._write, []
        if write.resource and not write.creates and not self._endpoint.deletes:
            found.append(Effect("doubt", write.resource.name, target=THIS, set=dict(self._own(write.resource))))
        for reached in dict.fromkeys(self._reached()):
            found += self._around(reached)
        return [effect for effect in (*found, *self._copies()) if effect.set]

    def _around(self, reached: Reached) -> Iterator[Effect]:
        """A quick recording cannot tell whether a write moves a stamp in whole seconds. Nor can a quick session."""
        guesses = dict(self._others(reached))
        doubt = Effect("doubt", reached.resource.name, target=reached.target)
        soon = {column for endpoint, _, column in self._timeline.too_soon if endpoint is self._endpoint}
        for column in reached.resource.stored:
            if column in soon and column.name in guesses:
                stamped = op("clock", op("filled", op("known", OLD[column.name]), 0), "epoch-s")
                is_old = op(">", op("-", op("now", "epoch-s"), stamped), _RECENT_SECONDS)
                yield replace(doubt, when=is_old, set={column.name: guesses.pop(column.name)})
        yield replace(doubt, set=guesses)

    def _copies(self) -> Iterator[Effect]:
        """An array or object that no rule builds may hold a copy of the write's own entity, by its key."""
        write, own = self._write, self._write.resource
        if own is None or write.creates or write.many or not own.entities:
            return
        keys = {key for entity in own.entities if is_opaque(key := entity.first_key)}
        for column in (
            c for resource in self._resources for c in resource.stored if keys and not c.target and not c.settable
        ):
            held = (leaf for value in column.values if type(value) in (list, dict) for _, leaf in leaves(value))
            texts = {text for text in held if type(text) is str and text}
            if self._leaves_copies(column) or all(keys.isdisjoint([text, *runs_of(text)]) for text in texts):
                continue
            holders = op("where", op("rows", column.resource.name), op("search", THIS[own.key], IT[column.name]))
            doubt = Effect("doubt", column.resource.name, target=holders, set={column.name: OLD[column.name]})
            copied = [c for c in own.stored if any(type(value) is str and value in texts for value in c.values)]
            changes = [op("!=", THIS[c.name], BEFORE[c.name]) for c in copied if (own.name, c.name) in self._set]
            if self._endpoint.deletes:
                yield doubt
            elif changes:
                yield replace(doubt, when=op("or", *changes) if len(changes) > 1 else changes[0])

    def _leaves_copies(self, column: Column) -> bool:
        """Whether the route was read after often enough, and never moved the column."""
        return column in self._observed and not column.changes and len(self._write.steps) >= _SEVERAL

    def _open(self, resource: Resource) -> Iterator[Column]:
        for column in resource.stored:
            is_set = (resource.name, column.name) in self._set and column not in self._unsure
            if column.name != resource.key and column not in self._observed and not is_set:
                yield column

    # The write's own entity.

    def _own(self, resource: Resource) -> Iterator[tuple[str, Expr]]:
        write = self._write
        shown = {c for c in resource.stored for s in write.steps for e in s.subjects if max(c.seen.get(e, [0])) >= s.t}
        if self._did_nothing:
            yield from ((c.name, self._flag(c) or OLD[c.name]) for c in resource.stored if type(c.sample) is bool)
        for column in resource.stored:
            if self._is_contested(column) or (column.read and column in shown and self._may_follow_links(column)):
                yield column.name, OLD[column.name]
        for column in self._open(resource):
            if column in shown or (column.hidden and not column.many):
                continue
            nature, sent = nature_of(column), self._sent_for(column)
            if sent is not None and self._only_repeats(column):
                continue
            if sent is not None:
                yield column.name, op("default", sent, OLD[column.name])
            elif (linked := self._linked(column)) is not None:
                yield column.name, linked
            elif nature == "stamp":
                yield column.name, now(column)
            elif self._answers_otherwise(column):
                yield column.name, OLD[column.name]
            elif (flag := self._flag(column)) is not None:
                yield column.name, flag
            elif self._may_be_anything and nature not in ("text", "link") and not CREATED.search(snake(column.name)):
                yield column.name, OLD[column.name]

    def _only_repeats(self, column: Column) -> bool:
        """Whether calls send a field only with the one value that every entity has. Any other is refused."""
        sent = [dig(step.body, column.location) for step in self._write.steps]
        held = [value for value in sent if value is not ABSENT and value is not None]
        return bool(held) and not self._write.is_blind and all([value] == column.values for value in held)

    def _is_contested(self, column: Column) -> bool:
        """A change that several writes vie for is settled once the route has made it twice."""
        cause = (self._endpoint, SUBJECT, column)
        return cause in self._timeline.contested and len(self._timeline.changes.get(cause, ())) < 2

    def _answers_otherwise(self, column: Column) -> bool:
        """Whether the write's answer fills in a blank field, which may be for that answer alone or for good."""
        own = ((step, s) for step in self._write.steps for s in step.occurrences if s.entity in step.subjects)
        return any(
            is_blank(value_at(column, s.entity, step.t - 1)) and not is_blank(dig(s.value, column.location))
            for step, s in own
        )

    def _may_follow_links(self, column: Column) -> bool:
        """A write that links entities may answer before it updates a cover that is taken from one of them."""
        write = self._write
        linked = [
            k for k in self._resources for c in k.stored if c.target is write.resource and (k.name, c.name) in self._set
        ]
        is_read = any(
            s.step.t > step.t and not s.step.writes for step in write.steps for s in step.subjects[0].occurrences
        )
        if is_read or not linked or (column.resource.name, column.name) in self._set:
            return False
        return is_opaque(column.sample) and any(
            column.sample in c.values for resource in linked for c in resource.stored
        )

    @property
    def _did_nothing(self) -> bool:
        """Whether an action was only recorded on entities that were already as it leaves them."""
        write = self._write
        rules = [rule for effect in write.effects for rule in effect.set.values()]
        is_bare = not self._endpoint.names_subject and not any(step.body for step in write.steps)
        return is_bare and len(write.steps) < _SEVERAL and all(is_op(rule, "now") for rule in rules)

    @property
    def _may_be_anything(self) -> bool:
        """An action, or an update of which no answer shows anything."""
        return self._write.is_blind or self._write.withheld is not None or not self._endpoint.names_subject

    def _sent_for(self, column: Column) -> Expr | None:
        """The member that is named like a plain field. The engine guesses at references from what a call sends."""
        if column.target or self._write.many:
            return None
        locations = body_locations(step.body for step in self._write.steps)
        return next((reach(BODY, at) for at in locations if at and plain(at[-1]) == plain(column.name)), None)

    def _linked(self, column: Column) -> Expr | None:
        """`/tasks/1/labels` with a label's key adds that to the task's labels, and a DELETE there takes it away."""
        endpoint = self._endpoint
        if not column.many or endpoint.names_subject or not mentions(endpoint.last_literal, column.name):
            return None
        references = self._timeline.references.get(endpoint, {})
        keys = next((sent for sent, other in references.items() if other is column.target), None)
        return keys and op("without" if endpoint.method == "DELETE" else "plus", OLD[column.name], keys)

    def _flag(self, column: Column) -> Expr | None:
        """`/archive` sets `is_archived`, and `/unarchive` or a DELETE there clears it."""
        verb = verb_of(self._endpoint).rpartition("_")[2]
        root = _UNDOING.sub("", verb)
        if self._endpoint.on_item or type(column.sample) is not bool or len(root) < 3:
            return None
        name = plain(column.name)
        if verb[:_ROOT] in name:
            return Lit(self._endpoint.method != "DELETE")
        return Lit(False) if root[:_ROOT] in name else None

    # The entities around it.

    def _reached(self) -> Iterator[Reached]:
        write, resource = self._write, self._write.resource
        for name, binding in self._endpoint.bindings.items():
            if any(name in step.named and step.named[name] not in step.subjects for step in write.steps):
                yield Reached(binding.resource, Name(name), True)
        if resource is None or (not self._endpoint.names_subject and not write.creates):
            for sent, other in self._timeline.references.get(self._endpoint, {}).items():
                if other not in {binding.resource for binding in self._endpoint.bindings.values()}:
                    yield Reached(other, op("row", other.name, sent), False)
        named = {binding.resource for binding in self._endpoint.bindings.values()} - {resource}
        for link in resource.stored if resource else ():
            if link.target and link.target not in named:
                yield from self._through(link, link.target)

    def _through(self, link: Column, parent: Resource) -> Iterator[Reached]:
        write = self._write
        keys = op("distinct", op("each", THIS, IT[link.name])) if write.many else THIS[link.name]
        if write.many and link.many:
            return
        if not (write.creates or write.many or self._endpoint.deletes):
            keys = op("plus", keys, BEFORE[link.name])
        rows = op("row", parent.name, keys)
        chosen = not link.many and (link.hidden or link.settable or _is_in_a_path(link))
        yield Reached(parent, rows, chosen)
        for above in parent.stored if chosen else ():
            if above.target and not above.many and above.target is not parent:
                grandparents = op("row", above.target.name, op("each", op("list", rows), IT[above.name]))
                yield Reached(above.target, grandparents, False)

    def _others(self, reached: Reached) -> Iterator[tuple[str, Expr]]:
        own, write = self._write.resource, self._write
        for column in self._open(reached.resource):
            if (moved := self._moved(column, reached)) is not None:
                yield column.name, moved
            # That clients send a list of children back with their parent does not keep a new child out of it.
            is_sent = column.settable and not (column.many and column.target is own and write.creates)
            if column in self._spared or _is_setting(column) or is_sent or own is None:
                continue
            nature, about = nature_of(column), mentions(column.name, own.name) and reached.resource is not own
            if nature == "stamp" and reached.holds:
                yield column.name, now(column)
            elif nature == "number" and (about or column in self._unsure or self._may_count(column, own)):
                yield column.name, self._recount(column) if about else OLD[column.name]
            elif nature == "list" and (about or column.target is own) and not _leaves_children_out(column, own):
                if write.creates or not self._endpoint.names_subject or not column.target:
                    yield column.name, self._relisted(column)
            elif reached.holds and (nature in ("flag", "clock", "empty") if about else self._names_its_parent(column)):
                yield column.name, OLD[column.name]

    def _names_its_parent(self, column: Column) -> bool:
        """Whether a new entity's list mentions the entity in the path, which may show the link from its own end."""
        step = self._write.steps[0]
        if column.resource is not self._write.resource or nature_of(column) != "list":
            return False
        held = repr(value_at(column, step.subjects[0], step.t)) if step.creates else ""
        return any(is_opaque(key) and key in held for key in step.path.values())

    def _moved(self, column: Column, reached: Reached) -> Expr | None:
        """An action below a parent, which names a child and shows nothing, puts the child there."""
        own, endpoint = self._write.resource, self._endpoint
        is_action = self._write.withheld is not None and endpoint.method != "DELETE" and not self._write.many
        if (
            own is None
            or not is_action
            or column.target is not own
            or not mentions(endpoint.last_literal, reached.resource.name)
        ):
            return None
        return op("plus", OLD[column.name], THIS[own.key]) if column.many else THIS[own.key]

    def _may_count(self, column: Column, child: Resource) -> bool:
        """A number that is named like a tally, though of no other type, and that children are seen to go with."""
        if not _COUNTING.search(snake(column.name)) or any(
            mentions(column.name, resource.name) for resource in self._resources
        ):
            return False
        return any(column.values) and not _leaves_children_out(column, child)

    def _recount(self, column: Column) -> Expr:
        write, old = self._write, OLD[column.name]
        is_set = (column.resource.name, column.name) in self._set
        if (
            is_set
            or type(column.sample) is not int
            or not (write.creates or self._endpoint.deletes)
            or not any(column.values)
        ):
            return old
        return op("+" if write.creates else "-", old, op("count", op("list", THIS)))

    def _relisted(self, column: Column) -> Expr:
        own = self._write.resource
        if own and self._write.creates and column.target is own:
            return op("plus", OLD[column.name], op("each", op("list", THIS), IT[own.key]))
        return OLD[column.name]


def now(column: Column) -> Expr:
    clock = read_clock(column.sample)
    return op("now", clock.spelling) if clock else OLD[column.name]


def _may_tally(column: Column) -> bool:
    return bool(_COUNTING.search(snake(column.name))) and column.varies and not column.settable


def _is_in_a_path(link: Column) -> bool:
    """Whether some route has the entities below the parent that they refer to."""
    return any(
        b.resource is link.target
        for slot in link.resource.slots
        if not slot.parent
        for b in slot.endpoint.bindings.values()
    )


def _is_setting(column: Column) -> bool:
    """A number that several entities all have, and that is not zero, tallies nothing."""
    return type(column.sample) is int and not column.varies and bool(column.sample) and len(column.seen) >= _SEVERAL


def _leaves_children_out(column: Column, child: Resource) -> bool:
    """Whether a field is blank on every entity that is known to have such children, and so is not about them."""
    links = [link for link in child.stored if link.target is column.resource]
    since: dict[Entity, int] = {}
    for link, entity in ((each, entity) for each in links for entity in each.seen):
        for parent in entities_in([nearest(link, entity, 0)]):
            since[parent] = min(entity.created_by.t if entity.created_by else -1, since.get(parent, FOREVER))
    # What a parent showed before its first child was made says nothing.
    later = ([value for t, value in column.seen.get(parent, {}).items() if t >= born] for parent, born in since.items())
    held = [values[0] for values in later if values]
    return bool(held) and all(map(is_blank, held))

"""Finds the answers that a write may have left stale, where no rule says so and no recording reads them after it.

`GET /stats -> {"notes": 4}` was read once, before `POST /notes`. Nothing shows that the create leaves it alone, and it
speaks of notes, so it is in doubt from a session's first create on. `GET /version` speaks of nothing that is written.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from playact.learning.changes.writes import Write
from playact.learning.evidence import Endpoint, Resource, nodes, spread
from playact.learning.routing.usage import own_rules
from playact.learning.structure.bindings import collection_resource
from playact.learning.structure.naming import collection_of, nouns_of
from playact.model.expression import Lit, Op, is_op
from playact.model.names import SIGNING_IN, mentions, snake, stem
from playact.model.ruleset import Effect, Route
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque

_SAMPLE, _SEVERAL = 20, 3


class Staleness:
    """`guessed` has the entities that each write is only guessed to make."""

    def __init__(
        self, writes: list[Write], resources: list[Resource], guessed: Mapping[Endpoint, Sequence[Effect]]
    ) -> None:
        self._writes = [write for write in writes if not SIGNING_IN.search(snake(write.endpoint.last_literal))]
        self._resources, self._guessed = resources, guessed

    def of(self, endpoint: Endpoint, route: Route) -> tuple[str, ...]:
        """The routes after which a route's answers are in doubt."""
        if route.withheld:
            return ()
        if route.acts:
            return tuple(dict.fromkeys(w.endpoint.name for w in self._writes if self._renames_in(w, endpoint)))
        read = _Read(endpoint, route)
        last = {step.trace: step.t for step in endpoint.successes}
        unread = [w for w in self._writes if read.steps and not any(s.t < last.get(s.trace, 0) for s in w.steps)]
        # What stayed the same after several of a type's writes is not about that type.
        survived = Counter(
            w.resource
            for w in self._writes
            if all(w is not other for other in unread) and w.resource and read.never_changes
        )
        suspects = (write for write in unread if not write.resource or survived[write.resource] < _SEVERAL)
        return tuple(dict.fromkeys(write.endpoint.name for write in suspects if self._concerns(write, read)))

    def _renames_in(self, write: Write, endpoint: Endpoint) -> bool:
        """Whether a write of no known effect is on a type that an answer shows by name, as tags are shown."""
        resource = None if write.resource or write.effects else collection_resource(write.endpoint, self._resources)
        shown = {occurrence.slot.resource for step in endpoint.successes[:1] for occurrence in step.occurrences}
        return resource is not None and any(_holds_names(holder, resource) for holder in shown - {resource})

    def _concerns(self, write: Write, read: _Read) -> bool:
        resource = write.resource or collection_resource(write.endpoint, self._resources)
        # An entity that is shown as its key alone has no field to carry a doubt.
        if (read.is_bare or read.is_fixed) and any(
            effect.type in read.types for effect in self._guessed.get(write.endpoint, ())
        ):
            return True
        if self._renames_in(write, read.endpoint):
            return True
        if resource and resource.name in read.summed:
            return True
        if not read.resources:
            return read.speaks_of(write, resource)
        if resource is None or write.creates:
            return False
        # A write on nothing that it is known to name may be on any of its collection.
        is_blind = write.resource is None and not write.endpoint.bindings
        if (
            read.resources != {resource}
            and collection_of(write.endpoint) == collection_of(read.endpoint)
            and not write.endpoint.on_item
        ):
            return not any(effect.set for effect in write.effects)
        return (is_blind and resource in read.resources) or any(
            _holds_loose_names(other, resource) for other in read.resources - {resource}
        )


def _holds_names(holder: Resource, resource: Resource) -> bool:
    """Whether an array of texts is named after a type."""
    arrays = (
        c for c in holder.stored if type(c.sample) is list and c.sample and (c.target or type(c.sample[0]) is str)
    )
    return any(mentions(column.name, resource.name) for column in arrays)


def _holds_loose_names(holder: Resource, resource: Resource) -> bool:
    """Names that are no references do not follow their entities."""
    return _holds_names(holder, resource) and not any(column.target is resource for column in holder.stored)


class _Read:
    """What a route's answers show: entities of some `resources`, figures `summed` over types, the rest by name."""

    def __init__(self, endpoint: Endpoint, route: Route) -> None:
        self.endpoint = endpoint
        self.steps = spread([step for step in endpoint.successes if step.is_json and not step.writes], _SAMPLE)
        slots = {occurrence.slot for step in self.steps for occurrence in step.occurrences if occurrence.owner is None}
        self.resources = {slot.resource for slot in slots}
        self.is_bare = any(slot.bare for slot in slots)
        self.is_fixed = route.answer is None
        answers = {(step.exchange.call.target, step.exchange.answer.body) for step in endpoint.successes}
        self.never_changes = not slots and len(answers) == len(dict(answers)) and not route.let
        self.types = {resource.name for resource in self.resources}
        outside = [pair for step in self.steps for pair in nodes(step.answer, {slot.location for slot in slots})]
        self._changeable = [at for at, value in outside if type(value) in (int, float, list)]
        self._tokens = {value for _, value in outside if is_opaque(value)}
        parts = [part for rule in own_rules(route) for part in rule.walk()]
        counted = {
            p.args[0].value for p in parts if isinstance(p, Op) and p.name == "rows" and isinstance(p.args[0], Lit)
        }
        # Many formulas fit figures that no write was seen to move.
        self.summed = (counted | self.types) if not slots or any(is_op(p, "sum", "mean") for p in parts) else set()

    def speaks_of(self, write: Write, resource: Resource | None) -> bool:
        read = self.endpoint
        if collection_of(write.endpoint) == collection_of(read) or write.endpoint.pattern.startswith(
            read.pattern + "/"
        ):
            return True
        nouns = {stem(noun) for noun in nouns_of(write.endpoint)[-1:]} | ({stem(resource.name)} if resource else set())
        names = {*(name for at in self._changeable for name in at), *(nouns_of(read)[-2:] if self._changeable else ())}
        if any(mentions(name, noun) for name in names for noun in nouns):
            return True
        return resource is not None and any(as_text(entity.first_key) in self._tokens for entity in resource.entities)

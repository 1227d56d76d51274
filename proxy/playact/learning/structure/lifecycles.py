"""Follows entities through each recording: which write makes, renames, acts on or deletes which."""

from __future__ import annotations

from playact.learning.evidence import Endpoint, Entity, Resource, Step, Trace
from playact.learning.structure.bindings import Directory, outer_slots
from playact.learning.structure.creations import Creations
from playact.learning.structure.keys import PATH_KEY, identity
from playact.learning.structure.occurrences import OccurrenceIndex, Place, note_occurrence, place_of, telling
from playact.learning.structure.operations import classify_operations, may_write, verb_of
from playact.learning.structure.slots import elements
from playact.model.bodies import is_query
from playact.model.jsontext import Json
from playact.model.names import READING, SIGNING_IN
from playact.model.shapes import as_text


def follow_lifecycles(traces: list[Trace], endpoints: list[Endpoint], directory: Directory) -> None:
    for endpoint in endpoints:
        slots, writes = outer_slots(endpoint, directory.resources), may_write(endpoint)
        for step in endpoint.successes:
            step.writes = writes and not is_query(step.exchange.call)
            for slot in slots:
                for value in elements(slot, step.answer, slot.location):
                    note_occurrence(step, slot, value)
    indexes = {trace: OccurrenceIndex(trace) for trace in traces}
    classify_operations(endpoints, directory, indexes)
    for index in indexes.values():
        _Follower(index, directory.resources).follow()


class _Follower:
    """Walks one recording, and knows at each step which entity is at which place."""

    def __init__(self, index: OccurrenceIndex, resources: list[Resource]) -> None:
        self.trace, self.index = index.trace, index
        self.live: dict[Place, Entity] = {}
        self.gone: dict[Place, Entity] = {}
        self.creations = Creations(index, resources, self.live)

    def follow(self) -> None:
        epoch = self.trace.start
        for step in self.trace.steps:
            self._take(step)
            if step.writes and not SIGNING_IN.search(verb_of(step.endpoint)):
                epoch = step.t
            step.epoch = epoch

    def _take(self, step: Step) -> None:
        endpoint = step.endpoint
        in_path = {name: self.index.places(step, binding) for name, binding in endpoint.bindings.items()}
        acted_on = self.index.subjects(step)
        if step.writes and endpoint.restores:
            self._restore(step, acted_on)
        elif step.writes and not endpoint.deletes and endpoint.method != "DELETE":
            self._write(step, acted_on, {place for places in in_path.values() for place in places})
        self._identify(step, in_path, acted_on)
        if step.writes and not step.subjects and _only_reads(step):
            step.writes = False
        if step.writes and endpoint.deletes:
            for entity in step.subjects:
                entity.deleted_by = step
                self._forget(entity, step.t)

    def _identify(self, step: Step, in_path: dict[str, list[Place]], acted_on: list[Place]) -> None:
        """Gives the step the entities that it names, shows and acts on."""
        for name, places in in_path.items():
            if places and self._exists(step, places[0]):
                step.named.setdefault(name, self._entity(places[0]))
        for occurrence in step.occurrences:
            place = place_of(occurrence)
            is_remnant = (
                not step.writes and place not in self.live and place in self.gone and self.gone[place].deleted_by
            )
            occurrence.entity = self.gone[place] if is_remnant else self._entity(place)
            occurrence.entity.occurrences.append(occurrence)
        if not step.subjects:
            step.subjects = [self._entity(place) for place in acted_on if self._exists(step, place)]

    def _exists(self, step: Step, place: Place) -> bool:
        """A call that succeeds vouches for an entity that was not seen yet."""
        return place in self.live or (step.ok and place not in self.gone)

    def _write(self, step: Step, acted_on: list[Place], named: set[Place]) -> None:
        if not step.endpoint.names_subject or not acted_on:
            step.subjects = [self._entity(place, step) for place in self.creations.made(step, named)]
        elif len(acted_on) == 1:
            self._make_or_rename(step, acted_on[0])
        own = {step.subjects[0].resource} if step.subjects else {resource for resource, _ in (*named, *acted_on)}
        if own:
            for place in self.creations.mentioned(step, own):
                self._entity(place, step)

    def _make_or_rename(self, step: Step, place: Place) -> None:
        if place[0].key == PATH_KEY:
            return
        if place not in self.live and (place in self.gone or self.creations.makes_named(step, place)):
            step.subjects = [self._entity(place, step)]
        elif new := self._new_place(step, place):
            self._rename(step, place, new)

    def _new_place(self, step: Step, old: Place) -> Place | None:
        """Where an entity went that is not seen under its key again. Numbers are taken never to change."""
        resource, key = old
        if key.isdecimal() or not self.index.vanishes(old, step.t - 1):
            return None
        shown = [
            place_of(s) for s in step.occurrences if s.owner is None and s.slot.resource is resource and not s.slot.many
        ]
        sent = [(resource, text) for text in sorted(telling(step.body)) if (resource, text) in self.index.by_key]
        return next((new for new in shown + sent if new != old and new not in self.live), None)

    def _rename(self, step: Step, old: Place, new: Place) -> None:
        entity = self._entity(old)
        step.subjects = [entity]
        if step.endpoint.on_item:
            step.named[step.endpoint.parameters[-1]] = entity
        self._forget(entity, step.t)
        entity.keys.append((step.t, self._typed_key(new)))
        self.live[new] = entity

    def _restore(self, step: Step, places: list[Place]) -> None:
        for place in places:
            if (entity := self.gone.pop(place, None)) and entity.deleted_by:
                entity.absences.append((entity.deleted_by.t, step.t))
                entity.deleted_by, self.live[place] = None, entity

    def _forget(self, entity: Entity, t: int) -> None:
        place = (entity.resource, as_text(entity.key_at(t)))
        self.live.pop(place, None)
        self.gone[place] = entity

    def _entity(self, place: Place, created_by: Step | None = None) -> Entity:
        """The entity at a place. If there is none, `created_by` makes one, or else it was there from the start."""
        if place not in self.live:
            resource = place[0]
            self.live[place] = entity = Entity(
                resource, self.trace, [(self.trace.start, self._typed_key(place))], created_by
            )
            resource.entities.append(entity)
            if created_by:
                created_by.born.append(entity)
        return self.live[place]

    def _typed_key(self, place: Place) -> Json:
        """A key as answers show it: a path spells a number as text."""
        resource, text = place
        if place in self.index.by_key:
            return self.index.by_key[place][0].identity[resource.key]
        sample = identity(resource.slots[0], *resource.slots[0].seen[0])[resource.key]
        return int(text) if type(sample) is int and text.isdecimal() else text


def _only_reads(step: Step) -> bool:
    """A read sent as POST."""
    if step.endpoint.method != "POST":
        return False
    return bool(READING.search(verb_of(step.endpoint))) or any(
        s.owner is None and s.slot.many for s in step.occurrences
    )

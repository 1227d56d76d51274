"""Follows entities through each recording: which write makes, renames, acts on or deletes which."""

from __future__ import annotations

from playact.learning.evidence import Endpoint, Entity, Kind, Step, Tape
from playact.learning.structure.acts import find_acts, may_write, verb_of
from playact.learning.structure.bindings import Directory, outer_sites
from playact.learning.structure.births import Births
from playact.learning.structure.keys import PATH_KEY, identity
from playact.learning.structure.sightings import Index, Place, place_of, sight, telling
from playact.learning.structure.sites import elements
from playact.model.bodies import is_query
from playact.model.jsontext import Json
from playact.model.names import READING, SIGNING_IN
from playact.model.shapes import as_text


def follow_lives(tapes: list[Tape], endpoints: list[Endpoint], directory: Directory) -> None:
    for endpoint in endpoints:
        sites, writes = outer_sites(endpoint, directory.kinds), may_write(endpoint)
        for step in endpoint.successes:
            step.writes = writes and not is_query(step.exchange.call)
            for site in sites:
                for value in elements(site, step.answer, site.location):
                    sight(step, site, value)
    indexes = {tape: Index(tape) for tape in tapes}
    find_acts(endpoints, directory, indexes)
    for index in indexes.values():
        _Follower(index, directory.kinds).follow()


class _Follower:
    """Walks one recording, and knows at each step which entity is at which place."""

    def __init__(self, index: Index, kinds: list[Kind]) -> None:
        self.tape, self.index = index.tape, index
        self.live: dict[Place, Entity] = {}
        self.gone: dict[Place, Entity] = {}
        self.births = Births(index, kinds, self.live)

    def follow(self) -> None:
        epoch = self.tape.start
        for step in self.tape.steps:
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
                entity.death = step
                self._forget(entity, step.t)

    def _identify(self, step: Step, in_path: dict[str, list[Place]], acted_on: list[Place]) -> None:
        """Gives the step the entities that it names, shows and acts on."""
        for name, places in in_path.items():
            if places and self._exists(step, places[0]):
                step.named.setdefault(name, self._entity(places[0]))
        for sighting in step.sightings:
            sighting.entity = self._entity(place_of(sighting))
            sighting.entity.sightings.append(sighting)
        if not step.subjects:
            step.subjects = [self._entity(place) for place in acted_on if self._exists(step, place)]

    def _exists(self, step: Step, place: Place) -> bool:
        """A call that succeeds vouches for an entity that was not seen yet."""
        return place in self.live or (step.ok and place not in self.gone)

    def _write(self, step: Step, acted_on: list[Place], named: set[Place]) -> None:
        if not step.endpoint.names_subject or not acted_on:
            step.subjects = [self._entity(place, step) for place in self.births.made(step, named)]
        elif len(acted_on) == 1:
            self._make_or_rename(step, acted_on[0])
        own = {step.subjects[0].kind} if step.subjects else {kind for kind, _ in (*named, *acted_on)}
        if own:
            for place in self.births.mentioned(step, own):
                self._entity(place, step)

    def _make_or_rename(self, step: Step, place: Place) -> None:
        if place[0].key == PATH_KEY:
            return
        if place not in self.live and (place in self.gone or self.births.makes_named(step, place)):
            step.subjects = [self._entity(place, step)]
        elif new := self._new_place(step, place):
            self._rename(step, place, new)

    def _new_place(self, step: Step, old: Place) -> Place | None:
        """Where an entity went that is not seen under its key again. Numbers are taken never to change."""
        kind, key = old
        if key.isdecimal() or not self.index.vanishes(old, step.t - 1):
            return None
        shown = [place_of(s) for s in step.sightings if s.owner is None and s.site.kind is kind and not s.site.many]
        sent = [(kind, text) for text in sorted(telling(step.body)) if (kind, text) in self.index.by_key]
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
            if (entity := self.gone.pop(place, None)) and entity.death:
                entity.absences.append((entity.death.t, step.t))
                entity.death, self.live[place] = None, entity

    def _forget(self, entity: Entity, t: int) -> None:
        place = (entity.kind, as_text(entity.key_at(t)))
        self.live.pop(place, None)
        self.gone[place] = entity

    def _entity(self, place: Place, birth: Step | None = None) -> Entity:
        """The entity at a place. If there is none, `birth` makes one, or else it was there from the start."""
        if place not in self.live:
            kind = place[0]
            self.live[place] = entity = Entity(kind, self.tape, [(self.tape.start, self._typed_key(place))], birth)
            kind.entities.append(entity)
            if birth:
                birth.born.append(entity)
        return self.live[place]

    def _typed_key(self, place: Place) -> Json:
        """A key as answers show it: a path spells a number as text."""
        kind, text = place
        if place in self.index.by_key:
            return self.index.by_key[place][0].identity[kind.key]
        sample = identity(kind.sites[0], *kind.sites[0].seen[0])[kind.key]
        return int(text) if type(sample) is int and text.isdecimal() else text


def _only_reads(step: Step) -> bool:
    """A read sent as POST."""
    if step.endpoint.method != "POST":
        return False
    return bool(READING.search(verb_of(step.endpoint))) or any(s.owner is None and s.site.many for s in step.sightings)

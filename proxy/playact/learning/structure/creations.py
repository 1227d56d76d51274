"""Tells the entities that a write makes from those that were there unseen."""

from __future__ import annotations

from collections.abc import Container, Iterator

from playact.learning.evidence import Occurrence, Resource, Step, leaves
from playact.learning.structure.bindings import collection_resource, request_values
from playact.learning.structure.keys import SCOPED_KEY, identity
from playact.learning.structure.naming import collection_of
from playact.learning.structure.occurrences import (
    OccurrenceIndex,
    Place,
    born_then,
    creation_stamps,
    own_texts,
    place_of,
    telling,
)
from playact.learning.structure.operations import verb_of
from playact.model.names import READING, SIGNING_IN, mentions, plain, stem
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque

# An answer with no more values than this is little but the new key.
_TERSE = 3


class Creations:
    """Judges the writes of one recording in turn. `live` is the caller's, and has the places in use so far."""

    def __init__(self, index: OccurrenceIndex, resources: list[Resource], live: Container[Place]) -> None:
        self._index, self._resources, self._live = index, resources, live

    def makes_named(self, step: Step, place: Place) -> bool:
        """Whether a write to a key that is not in use makes the entity."""
        if self._index.missing_before(step):
            return True
        shown = self._index.next_occurrence(place, step.t - 1)
        born = born_then(step, shown) if shown else None
        if born is False or step.endpoint.method == "PATCH":
            return False
        unlisted = step.endpoint.method == "PUT" and self._index.listed_before(place[0], step)
        return born or unlisted or step.status == 201

    def made(self, step: Step, named: set[Place]) -> list[Place]:
        """What a write to a collection makes."""
        shown = [s for s in step.occurrences if s.owner is None and place_of(s) not in named]
        if not shown:
            return self._made_unseen(step, named)
        if all(s.slot.many for s in shown) and READING.search(verb_of(step.endpoint)):
            return []
        fresh = [s for s in shown if place_of(s) not in self._live and self._is_new(step, s)]
        return [place_of(s) for s in fresh if s.slot is fresh[0].slot]

    def mentioned(self, step: Step, own: set[Resource]) -> Iterator[Place]:
        """Entities of other types that come into being because a write names them, as tags do."""
        for _, at, value in request_values(step):
            if plain(at[-1]) == "id":
                continue
            texts = telling(value)
            names = [part for part in at[1:] if part != "*"]
            names = names[-2:] if "*" in at else names[-1:]
            for occurrence in self._first_seen_later(step, texts):
                resource = occurrence.slot.resource
                if resource in own or not any(mentions(name, resource.name) for name in names):
                    continue
                born = born_then(step, occurrence)
                if born is None:
                    born = self._index.listed_before(resource, step) and not any(map(is_opaque, texts))
                if born and not _is_made_later(step, occurrence):
                    yield place_of(occurrence)

    def _is_new(self, step: Step, occurrence: Occurrence) -> bool:
        born = born_then(step, occurrence)
        endpoint, resource, verb = step.endpoint, occurrence.slot.resource, verb_of(step.endpoint)
        echoed = bool(telling(step.body) & telling(occurrence.value))
        # A search may find what was made a moment before it.
        found = READING.search(verb) and occurrence.slot.many and not echoed
        if step.status == 201 or (born and not found):
            return True
        if SIGNING_IN.search(verb) or READING.search(verb) or endpoint.method == "PATCH":
            return False
        listed = self._index.listed_before(resource, step)
        if occurrence.slot.many:
            return echoed and born is None and any(type(value) is list for _, _, value in request_values(step))
        if born is False:
            return echoed and listed
        return (
            echoed
            or listed
            or (endpoint.method == "POST" and resource is collection_resource(endpoint, self._resources))
        )

    def _first_seen_later(self, step: Step, texts: set[str]) -> list[Occurrence]:
        found = dict.fromkeys(s for text in sorted(texts) for s in self._index.by_text.get(text, ()))
        later = (s for s in found if s.step.t >= step.t and place_of(s) not in self._live)
        return sorted(later, key=lambda occurrence: occurrence.step.t)

    def _made_unseen(self, step: Step, named: set[Place]) -> list[Place]:
        """What a write made, where its answer shows no entity: at most a key, bare or in a Location."""
        if SIGNING_IN.search(verb_of(step.endpoint)) or step.endpoint.method == "PATCH":
            return []
        if not (merits := self._candidates(step, named)):
            return self._announced(step)
        best = sorted(merits, key=merits.__getitem__, reverse=True)[: _batch_size(step)]
        return [place for place in merits if place in best and place[0] is best[0][0]]

    def _announced(self, step: Step) -> list[Place]:
        """A write to a collection that gets or sends a new key makes that entity, though no read shows it later."""
        endpoint = step.endpoint
        resource = collection_resource(endpoint, self._resources)
        collection = collection_of(endpoint).removesuffix("/create")
        if resource is None or not any(collection_of(slot.endpoint) == collection for slot in resource.slots):
            return []
        sample = identity(resource.slots[0], *resource.slots[0].seen[0])[resource.key]
        leaves_at_top = [(at, leaf) for at, leaf in leaves(step.answer) if "*" not in at and type(leaf) is type(sample)]
        keys = [as_text(leaf) for at, leaf in leaves_at_top if at and plain(at[-1]) == plain(resource.key)]
        is_number = type(step.answer) is int and type(sample) is int and step.status == 201
        if is_number or (is_opaque(step.answer) and is_opaque(sample)):
            keys.append(as_text(step.answer))
        if step.located_key and resource.key != SCOPED_KEY and is_opaque(sample) == is_opaque(step.located_key):
            keys.append(step.located_key)
        if endpoint.method == "POST" and type(sample) is str and self._index.listed_before(resource, step):
            sent = (leaf for at, leaf in leaves(step.body) if at[-1:] == (resource.key,) and "*" not in at)
            keys += [leaf for leaf in sent if type(leaf) is str]
        return [(resource, key) for key in keys[:1] if key and (resource, key) not in self._index.by_key]

    def _candidates(self, step: Step, named: set[Place]) -> dict[Place, tuple[bool, int]]:
        """For each: whether the answer gives its key, and how many of the call's texts it shows."""
        resource, location = collection_resource(step.endpoint, self._resources), step.located_key
        # The numbers of an entity that the answer shows are its fields, and no new one's key.
        types = (str,) if step.occurrences else (str, int)
        given = {as_text(leaf) for _, leaf in leaves(step.answer) if type(leaf) in types} | {location}
        given -= {as_text(leaf) for at, leaf in leaves(step.body) if at and type(leaf) is int and stem(at[-1])}
        sent = telling(step.body) | telling(step.query)
        merits = {}
        for occurrence in self._first_seen_later(step, given | sent):
            keys = {as_text(key) for key in occurrence.identity.values()} & given
            own = occurrence.slot.resource is resource
            shared = len(sent & own_texts(occurrence))
            keyed = bool(keys) and (own or (not step.occurrences and (shared > 0 or any(map(is_opaque, keys)))))
            # An entity that the answer shows holds the keys of others, which need not be new for that.
            key_suffices = (not sent and not step.occurrences) or location in keys or len(given) <= _TERSE
            fits = (keyed or own) if shared else (keyed and key_suffices)
            if fits and place_of(occurrence) not in named and born_then(step, occurrence) is not False:
                merits[place_of(occurrence)] = (keyed, shared)
        return merits


def _is_made_later(step: Step, occurrence: Occurrence) -> bool:
    """Whether the write that first shows an entity is a later one, with just its time of creation."""
    other, stamps = occurrence.step, creation_stamps(occurrence)
    return other is not step and other.writes and any(other.stamped(s, 0) and not step.stamped(s, 0) for s in stamps)


def _batch_size(step: Step) -> int:
    """How many objects a call sends, if its body is an array of them or an envelope around one."""
    if not (type(step.body) is list or (type(step.body) is dict and len(step.body) == 1)):
        return 1
    return max((len(value) for _, at, value in request_values(step) if at.count("*") == 1 and len(at) <= 4), default=1)

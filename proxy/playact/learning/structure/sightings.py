"""Finds the entities in each answer, and looks them up by key or by what a call says of them."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from urllib.parse import unquote

from playact.learning.evidence import Binding, Kind, Sighting, Site, Step, Tape, items_of, leaves
from playact.learning.structure.bindings import request_values, subject_of
from playact.learning.structure.keys import PATH_KEY, identity, path_key
from playact.learning.structure.sites import elements
from playact.model.clocks import read_clock
from playact.model.expression import Lit
from playact.model.jsontext import Json
from playact.model.names import CREATED, mentions, plain, snake
from playact.model.shapes import as_text, is_blank

# A kind and a key as text. One entity can take the place of another that was deleted.
Place = tuple[Kind, str]
_MOST_NAMESAKES = 400


def sight(step: Step, site: Site, value: Json, owner: Sighting | None = None) -> Sighting:
    """Adds an object, and those that it embeds, to the step's sightings."""
    sighting = Sighting(step, site, value, identity(site, step, value), owner)
    step.sightings.append(sighting)
    for at, inner in site.inner.items():
        sighting.inner[at] = [sight(step, inner, item, sighting) for item in elements(inner, value, at)]
    return sighting


def place_of(sighting: Sighting) -> Place:
    kind = sighting.site.kind
    return kind, as_text(sighting.identity[kind.key])


def telling(value: Json) -> set[str]:
    """The texts in a value that are unlikely to recur by chance."""
    return {leaf for _, leaf in leaves(value) if type(leaf) is str and len(leaf) > 2 and not read_clock(leaf)}


def _holds_key(held: list[tuple[str, Json]], parent: str, key: str) -> bool:
    """Any member may equal a small number by chance, so for a number its name must speak of the parent."""
    holders = (name for name, leaf in held if as_text(leaf) == key)
    return any(not key.isdecimal() or mentions(name, parent) for name in holders)


def own_texts(sighting: Sighting) -> set[str]:
    return telling([leaf for _, leaf in sighting.own_leaves])


def creation_stamps(sighting: Sighting) -> list[Json]:
    return [leaf for name, leaf in sighting.own_leaves if CREATED.search(snake(name)) and read_clock(leaf)]


def shows_time(stamp: Json) -> bool:
    """Whether a clock is more than a date. Seconds since 1970 are as long as one, but come as a number."""
    return type(stamp) is int or len(as_text(stamp)) != len("2000-01-01")


class Index:
    """One recording's sightings by key, and by the other members that paths use.

    `by_text` has only the first sighting of each place, and of each later entity that gets its key.
    """

    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.by_key: dict[Place, list[Sighting]] = defaultdict(list)
        self.by_text: dict[str, list[Sighting]] = defaultdict(list)
        self.first_listed: dict[Kind, int] = {}
        self._by_member: dict[tuple[Kind, str, str], list[Sighting]] = defaultdict(list)
        self._first_missing: dict[str, int] = {}
        self._freed: set[str] = set()
        for step in tape.steps:
            if step.status in (404, 410):
                self._first_missing.setdefault(step.exchange.call.path, step.t)
            for sighting in step.sightings:
                self._add(sighting)
            if step.ok and step.endpoint.method == "DELETE":
                self._freed.update(list(step.path.values())[-1:])

    def _add(self, sighting: Sighting) -> None:
        place, kind = place_of(sighting), sighting.site.kind
        if place not in self.by_key or (place[1] in self._freed and self._is_another(place, sighting)):
            for text in {as_text(key) for key in sighting.identity.values()} | own_texts(sighting):
                self.by_text[text].append(sighting)
        self.by_key[place].append(sighting)
        for member, value in sighting.identity.items():
            self._by_member[kind, member, as_text(value)].append(sighting)
        if sighting.owner is None and sighting.site.many and not sighting.step.writes:
            self.first_listed.setdefault(kind, sighting.step.t)

    def _is_another(self, place: Place, sighting: Sighting) -> bool:
        """Whether a key that was deleted now stands for an entity with other texts."""
        earlier = [other for other in self.by_key[place] if other.site is sighting.site]
        return own_texts(sighting) != own_texts((earlier or self.by_key[place])[-1])

    def listed_before(self, kind: Kind, step: Step) -> bool:
        return self.first_listed.get(kind, step.t) < step.t

    def missing_before(self, step: Step) -> bool:
        """Whether an earlier call found nothing at the step's path."""
        return self._first_missing.get(step.exchange.call.path, step.t) < step.t

    def next_sighting(self, place: Place, t: int) -> Sighting | None:
        found = self.by_key.get(place, [])
        at = bisect_right(found, t, key=lambda sighting: sighting.step.t)
        return found[at] if at < len(found) else None

    def subjects(self, step: Step) -> list[Place]:
        binding = subject_of(step.endpoint)
        return self.places(step, binding) if binding else []

    def places(self, step: Step, binding: Binding) -> list[Place]:
        """The entities that a call names through a binding."""
        kind = binding.kind
        if binding.member == PATH_KEY:
            return [(kind, path_key(step))]
        if isinstance(binding.source, Lit):
            return [(kind, as_text(binding.source.value))]
        parameter = next((name for name, other in step.endpoint.bindings.items() if other is binding), "")
        if parameter:
            value: Json = step.path[parameter]
        else:
            value = next((sent for expr, _, sent in request_values(step) if expr == binding.source), None)
        texts = [as_text(item) for item in items_of(value) if not is_blank(item)]
        if not texts:
            return []
        if binding.also and (named := self._by_member.get((kind, binding.also, texts[0]))):
            return [place_of(min(named, key=lambda sighting: abs(sighting.step.t - step.t)))]
        if binding.member == kind.key:
            return [(kind, text) for text in texts]
        return self._nearest_namesakes(step, binding, parameter, texts)

    def _nearest_namesakes(self, step: Step, binding: Binding, parameter: str, texts: list[str]) -> list[Place]:
        """A member that is not the key may recur, so an earlier sighting under the same parents is preferred."""
        home = unquote(step.exchange.call.path).rpartition(f"/{texts[0]}")[0]
        parents = {name: value for name, value in step.path.items() if name != parameter}

        def is_at_home(sighting: Sighting) -> bool:
            if sighting.owner is None and unquote(sighting.step.exchange.call.path).startswith(home):
                return True
            held = [pair for pair in sighting.own_leaves if pair[0] != binding.member and plain(pair[0]) != "id"]
            return all(_holds_key(held, parent, key) for parent, key in parents.items())

        def distance(sighting: Sighting) -> tuple[bool, int]:
            return sighting.step.t > step.t, abs(sighting.step.t - step.t)

        found = (self._by_member.get((binding.kind, binding.member, text), [])[-_MOST_NAMESAKES:] for text in texts)
        by_time = (sorted(sightings, key=distance) for sightings in found if sightings)
        nearest = [next(filter(is_at_home, sightings), sightings[0]) for sightings in by_time]
        return [place_of(s) for s in nearest if step.ok or (is_at_home(s) and s.step.t <= step.t)]

    def vanishes(self, place: Place, t: int) -> bool:
        """Whether an entity is never seen again, unless a later write restores it or makes one with its key."""
        later = self.next_sighting(place, t)
        if later is None:
            return True
        steps = self.tape.between(t, later.step.t)
        if any(step.endpoint.restores and step.ok and place in self.subjects(step) for step in steps):
            return True
        return any(self._may_make(step, place, later) for step in steps)

    def _may_make(self, step: Step, place: Place, later: Sighting) -> bool:
        endpoint = step.endpoint
        if not step.writes or endpoint.method not in (("PUT",) if endpoint.on_item else ("PUT", "POST")):
            return False
        if not endpoint.on_item and place in self.subjects(step):
            return False
        return step is later.step or bool(telling(step.body) & telling(later.value))

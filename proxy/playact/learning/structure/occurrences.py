"""Finds the entities in each answer, and looks them up by key or by what a call says of them."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from urllib.parse import unquote

from playact.learning.evidence import Binding, Occurrence, Resource, Slot, Step, Trace, items_of, leaves
from playact.learning.structure.bindings import request_values, subject_of
from playact.learning.structure.keys import PATH_KEY, identity, path_key
from playact.learning.structure.slots import elements
from playact.model.clocks import read_clock
from playact.model.expression import Lit
from playact.model.jsontext import Json
from playact.model.names import CREATED, mentions, plain, snake
from playact.model.shapes import as_text, is_blank

# A type and a key as text. One entity can take the place of another that was deleted.
Place = tuple[Resource, str]
_MOST_NAMESAKES = 400
_CLOCK_SLACK = 2
_WIDEST_ZONE = 15 * 3600


def note_occurrence(step: Step, slot: Slot, value: Json, owner: Occurrence | None = None) -> Occurrence:
    """Adds an object, and those that it embeds, to the step's occurrences."""
    occurrence = Occurrence(step, slot, value, identity(slot, step, value), owner)
    step.occurrences.append(occurrence)
    for at, inner in slot.inner.items():
        occurrence.inner[at] = [note_occurrence(step, inner, item, occurrence) for item in elements(inner, value, at)]
    return occurrence


def place_of(occurrence: Occurrence) -> Place:
    resource = occurrence.slot.resource
    return resource, as_text(occurrence.identity[resource.key])


def telling(value: Json) -> set[str]:
    """The texts in a value that are unlikely to recur by chance."""
    return {leaf for _, leaf in leaves(value) if type(leaf) is str and len(leaf) > 2 and not read_clock(leaf)}


def _holds_key(held: list[tuple[str, Json]], parent: str, key: str) -> bool:
    """Any member may equal a small number by chance, so for a number its name must speak of the parent."""
    holders = (name for name, leaf in held if as_text(leaf) == key)
    return any(not key.isdecimal() or mentions(name, parent) for name in holders)


def own_texts(occurrence: Occurrence) -> set[str]:
    return telling([leaf for _, leaf in occurrence.own_leaves])


def creation_stamps(occurrence: Occurrence) -> list[Json]:
    return [leaf for name, leaf in occurrence.own_leaves if CREATED.search(snake(name)) and read_clock(leaf)]


def shows_time(stamp: Json) -> bool:
    """Whether a clock is more than a date. Seconds since 1970 are as long as one, but come as a number."""
    return type(stamp) is int or len(as_text(stamp)) != len("2000-01-01")


def born_then(step: Step, occurrence: Occurrence) -> bool | None:
    """What an entity's own time of creation says. None if it shows none, or one that an unknown zone may explain."""
    stamps = [stamp for stamp in creation_stamps(occurrence) if not is_blank(stamp)]
    if not stamps or not step.window[0]:
        return None
    if any(step.stamped(stamp, _CLOCK_SLACK) and shows_time(stamp) for stamp in stamps):
        return True
    zoned = any("Z" in text or "+" in text for text in map(as_text, stamps))
    if not zoned and any(step.stamped(stamp, _WIDEST_ZONE) for stamp in stamps):
        return None
    return False


class OccurrenceIndex:
    """One recording's occurrences by key, and by the other members that paths use.

    `by_text` has only the first occurrence of each place, and of each later entity that gets its key.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.by_key: dict[Place, list[Occurrence]] = defaultdict(list)
        self.by_text: dict[str, list[Occurrence]] = defaultdict(list)
        self.first_listed: dict[Resource, int] = {}
        self._by_member: dict[tuple[Resource, str, str], list[Occurrence]] = defaultdict(list)
        self._first_missing: dict[str, int] = {}
        self._freed: set[str] = set()
        for step in trace.steps:
            if step.status in (404, 410):
                self._first_missing.setdefault(step.exchange.call.path, step.t)
            for occurrence in step.occurrences:
                self._add(occurrence)
            if step.ok and step.endpoint.method == "DELETE":
                self._freed.update(list(step.path.values())[-1:])

    def _add(self, occurrence: Occurrence) -> None:
        place, resource = place_of(occurrence), occurrence.slot.resource
        if place not in self.by_key or (place[1] in self._freed and self._is_another(place, occurrence)):
            for text in {as_text(key) for key in occurrence.identity.values()} | own_texts(occurrence):
                self.by_text[text].append(occurrence)
        self.by_key[place].append(occurrence)
        for member, value in occurrence.identity.items():
            self._by_member[resource, member, as_text(value)].append(occurrence)
        if occurrence.owner is None and occurrence.slot.many and not occurrence.step.writes:
            self.first_listed.setdefault(resource, occurrence.step.t)

    def _is_another(self, place: Place, occurrence: Occurrence) -> bool:
        """Whether a key that was deleted now stands for an entity with other texts."""
        earlier = [other for other in self.by_key[place] if other.slot is occurrence.slot]
        return own_texts(occurrence) != own_texts((earlier or self.by_key[place])[-1])

    def listed_before(self, resource: Resource, step: Step) -> bool:
        return self.first_listed.get(resource, step.t) < step.t

    def missing_before(self, step: Step) -> bool:
        """Whether an earlier call found nothing at the step's path."""
        return self._first_missing.get(step.exchange.call.path, step.t) < step.t

    def next_occurrence(self, place: Place, t: int) -> Occurrence | None:
        found = self.by_key.get(place, [])
        at = bisect_right(found, t, key=lambda occurrence: occurrence.step.t)
        return found[at] if at < len(found) else None

    def subjects(self, step: Step) -> list[Place]:
        binding = subject_of(step.endpoint)
        return self.places(step, binding) if binding else []

    def places(self, step: Step, binding: Binding) -> list[Place]:
        """The entities that a call names through a binding."""
        resource = binding.resource
        if binding.member == PATH_KEY:
            return [(resource, path_key(step))]
        if isinstance(binding.source, Lit):
            return [(resource, as_text(binding.source.value))]
        parameter = next((name for name, other in step.endpoint.bindings.items() if other is binding), "")
        if parameter:
            value: Json = step.path[parameter]
        else:
            value = next((sent for expr, _, sent in request_values(step) if expr == binding.source), None)
        texts = [as_text(item) for item in items_of(value) if not is_blank(item)]
        if not texts:
            return []
        if binding.also and (named := self._by_member.get((resource, binding.also, texts[0]))):
            return [place_of(min(named, key=lambda occurrence: abs(occurrence.step.t - step.t)))]
        if binding.member == resource.key:
            return [(resource, text) for text in texts]
        return self._nearest_namesakes(step, binding, parameter, texts)

    def _nearest_namesakes(self, step: Step, binding: Binding, parameter: str, texts: list[str]) -> list[Place]:
        """A member that is not the key may recur, so an earlier occurrence under the same parents is preferred."""
        home = unquote(step.exchange.call.path).rpartition(f"/{texts[0]}")[0]
        parents = {name: value for name, value in step.path.items() if name != parameter}

        def is_at_home(occurrence: Occurrence) -> bool:
            if occurrence.owner is None and unquote(occurrence.step.exchange.call.path).startswith(home):
                return True
            held = [pair for pair in occurrence.own_leaves if pair[0] != binding.member and plain(pair[0]) != "id"]
            return all(_holds_key(held, parent, key) for parent, key in parents.items())

        def distance(occurrence: Occurrence) -> tuple[bool, int]:
            return occurrence.step.t > step.t, abs(occurrence.step.t - step.t)

        found = (self._by_member.get((binding.resource, binding.member, text), [])[-_MOST_NAMESAKES:] for text in texts)
        by_time = (sorted(occurrences, key=distance) for occurrences in found if occurrences)
        nearest = [next(filter(is_at_home, occurrences), occurrences[0]) for occurrences in by_time]
        return [place_of(s) for s in nearest if step.ok or (is_at_home(s) and s.step.t <= step.t)]

    def vanishes(self, place: Place, t: int) -> bool:
        """Whether an entity is never seen again, unless a later write restores it or makes one with its key."""
        later = self.next_occurrence(place, t)
        if later is None:
            return True
        steps = self.trace.between(t, later.step.t)
        if any(step.endpoint.restores and step.ok and place in self.subjects(step) for step in steps):
            return True
        return any(self._may_make(step, place, later) for step in steps)

    def _may_make(self, step: Step, place: Place, later: Occurrence) -> bool:
        endpoint = step.endpoint
        if not step.writes or endpoint.method not in (("PUT",) if endpoint.on_item else ("PUT", "POST")):
            return False
        if not endpoint.on_item and place in self.subjects(step):
            return False
        return step is later.step or bool(telling(step.body) & telling(later.value))

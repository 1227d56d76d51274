"""The reads that show a state: all of it, or the part that a write may touch."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from playact.explore import names
from playact.explore.client import Client, Plan
from playact.explore.inventory import Entity, holders_of, plainest
from playact.explore.operations import Operation, Sample
from playact.explore.planning import Planner, Unfillable
from playact.model.exchange import Answer

# A large instance is read only in part. The learner notes that it holds more.
_MOST_SURVEYED = 25
_MOST_HOLDERS = 3
_WATCHED_CALLS = 2


class Reader:
    def __init__(self, client: Client, planner: Planner) -> None:
        self._client, self._planner = client, planner
        self._operations = [it for it in client.catalogue.operations if it.method == "GET"]
        self._outermost = [it for it in self._operations if not it.places and it.known_from == "recording"]
        self._watched: Counter[Operation] = Counter()
        self._moved: dict[Operation, set[Operation]] = defaultdict(set)

    @contextmanager
    def watching(self, write: Operation) -> Iterator[None]:
        """Finds the reads that a write changes though it names nothing of theirs, as when it makes a tag on the way."""
        self._watched[write] += 1
        watched = (
            self._outermost if write.known_from != "description" and self._watched[write] <= _WATCHED_CALLS else []
        )
        before = {listing: [it.body for it in self._read(listing, {})] for listing in watched}
        yield
        for listing, bodies in before.items():
            if bodies != [it.body for it in self._read(listing, {})]:
                self._moved[write].add(listing)

    def survey(self) -> dict[str, Answer]:
        """Reads each list and each entity that the lists show. The answers are by path."""
        self._client.forget_reads()
        answers: dict[str, Answer] = {}
        done: set[tuple[Operation, Entity | None]] = set()
        while plans := list(self._unsurveyed(done)):
            for plan in plans:
                if (answer := self._client.read(plan)) and not plan.sample.query:
                    answers[self._client.path_of(plan) or ""] = answer
        return answers

    def _unsurveyed(self, done: set[tuple[Operation, Entity | None]]) -> Iterator[Plan]:
        for operation in self._operations:
            few = operation.known_from == "description" and not self._lists_made_type(operation)
            living = self._client.inventory.living(operation.places[-1].type) if operation.places else []
            chosen = living[:1] + plainest([it for it in living if it.own])[-1:] if few else living[:_MOST_SURVEYED]
            for subject in chosen if operation.places else [None]:
                if (operation, subject) not in done:
                    done.add((operation, subject))
                    yield from self._plans(operation, subject.family if subject else {})

    def _lists_made_type(self, operation: Operation) -> bool:
        creates = self._client.catalogue.doing("create", operation.type)
        return any(create.path == operation.path for create in creates)

    def around(self, plan: Plan, made: Iterable[Entity] = ()) -> None:
        """Reads what a write names or has made, the lists that hold it, its parents, and what refers to it."""
        operation, subject = plan.operation, plan.subject
        touched = [*made, *plan.named, *filter(None, [subject])]
        if operation.action == "delete" and subject:
            touched += list(holders_of(subject, self._client.inventory))[:_MOST_HOLDERS]
        family: dict[str, Entity] = {}
        for entity in reversed(touched):
            family |= entity.context
        family |= plan.context
        for entity in touched:
            self.entity(entity)
        # A description has so many routes that there is time only for the reads that are likeliest to show a change.
        brief = operation.known_from == "description"
        for entity in () if brief else family.values():
            self.entity(entity)
        for entity in made:
            family |= entity.family
        changed = {operation.type, *plan.implied, *(entity.type for entity in touched if entity is not subject)}
        for listing in self._operations:
            if not listing.on_entity and not brief and self._shows_change(listing, operation, changed):
                self._read(listing, family)
        if brief:
            alike = [it for it in self._operations if it.path == operation.path and not it.on_entity]
            for listing in alike or self._home_of(subject if operation.action == "delete" else None):
                self._read(listing, family)

    def _home_of(self, entity: Entity | None) -> list[Operation]:
        """The list at the path where an entity was made."""
        return self._client.catalogue.at("GET", entity.made_at) if entity and entity.made_at else []

    def entity(self, entity: Entity) -> list[Answer]:
        readers = [it for it in self._operations if it.on_entity and it.places[-1].type == entity.type]
        return [answer for operation in readers for answer in self._read(operation, entity.family)]

    def lists(self, type: str, context: dict[str, Entity]) -> list[Answer]:
        listings = [it for it in self._operations if not it.on_entity and it.type == type]
        return [answer for operation in listings for answer in self._read(operation, context)]

    def _shows_change(self, listing: Operation, write: Operation, changed: set[str]) -> bool:
        if listing.type in changed or listing.path == write.path or listing in self._moved[write]:
            return True
        if listing.known_from == "description":
            return False
        # A list under the entity, or a summary that is no list of entities, may show any write.
        under = bool(listing.places) and listing.places[-1].type == write.type
        return under or (bool(listing.places) and listing.type not in self._client.catalogue.types)

    def _read(self, operation: Operation, family: dict[str, Entity]) -> list[Answer]:
        return list(filter(None, map(self._client.read, self._plans(operation, family))))

    def _plans(self, operation: Operation, family: dict[str, Entity]) -> Iterator[Plan]:
        """The plainest call, and the recorded one with fewest parameters, which often shows what that one hides."""
        if any(place.type not in family for place in operation.places):
            return
        unsearched = [it for it in operation.samples if not any(names.is_search_name(name) for name, _ in it.query)]
        by_length = sorted(unsearched or operation.samples, key=lambda sample: len(sample.query))
        samples: list[Sample] = by_length[: 1 if operation.on_entity or by_length[0].query else 2]
        for sample in samples:
            if not any(self._planner.referred_type(operation, f"query/{name}") for name, _ in sample.query):
                try:
                    yield self._planner.plan(operation, sample, family, tame=True)
                except Unfillable:
                    continue

"""Makes one call with all that it takes: the entities that it needs, and the reads before and after a write."""

from __future__ import annotations

import random
from contextlib import suppress
from typing import get_args

from playact.explore.client import Client, Manner, Plan
from playact.explore.inventory import Entity, holders_of, is_nested
from playact.explore.operations import Operation, Sample, members_of, shape_of
from playact.explore.planning import Planner, Unfillable
from playact.explore.reading import Reader
from playact.model.exchange import Answer

# Of a type that cannot be removed, no more are made than it takes to learn its create.
_MOST_UNREMOVABLE = 8


class Actor:
    """`on_trial`, writes are only read back, and none is made that the recordings do not have.

    `paged` holds samples with the paging parameters that a list turned out to take.
    """

    def __init__(self, client: Client, chance: random.Random) -> None:
        self._client, self._chance = client, chance
        self._catalogue, self._inventory = client.catalogue, client.inventory
        self.planner = Planner(client, chance, self.make, lambda entity: self.reader.entity(entity))
        self.reader = Reader(client, self.planner)
        self.on_trial = False
        self.paged: dict[Operation, list[Sample]] = {}
        self._making: list[str] = []
        self._right: dict[Operation, Sample] = {}
        self._removable: dict[str, bool] = {}

    def use(self, operation: Operation) -> None:
        """One call as a user might make it."""
        with suppress(Unfillable):
            self.perform(self.plan(operation, self._chance.choice(self.samples(operation))))

    def set_up_trial(self) -> None:
        """Makes the entities that a trial needs and cannot make."""
        for operation in self._catalogue.operations:
            if operation.is_guessed_write and operation.action == "create" and self._client.succeeded[operation]:
                for _ in range(2 - sum(entity.own for entity in self._inventory.living(operation.type))):
                    self.make(operation.type, Plan(operation, {}))

    def plan(
        self, operation: Operation, sample: Sample, given: dict[str, Entity] | None = None, vary: str = ""
    ) -> Plan:
        if not given and (link := self._link_undone_by(operation)):
            given = self._linked(link, operation.type)
        manner = self._manner(operation, bool(given))
        return self.planner.plan(operation, sample, given, manner != "free", vary, manner == "copying")

    def _manner(self, operation: Operation, placed: bool) -> Manner:
        """The one that was accepted most. Copying needs a starting parent, so it waits until the others have failed."""
        failures = len(self._client.failed.get(operation, ()))
        if operation.reads:
            return "tame" if failures % 2 == 1 and failures > self._client.succeeded[operation] else "free"
        manners: list[Manner] = ["free", "tame"]
        tries = {it: self._client.accepted[operation, it] for it in get_args(Manner)}
        stuck = all(tries[it] and not any(tries[it]) for it in manners) or any(tries["copying"])
        if stuck and not placed and operation.action == "create" and operation.known_from == "recording":
            manners.append("copying")
        if 2 * sum(tries["free"]) >= len(tries["free"]):
            return "free"
        return max(manners, key=lambda it: (sum(tries[it]) + 1) / (len(tries[it]) + 2))

    def _link_undone_by(self, operation: Operation) -> Operation | None:
        """For a delete at `/notes/{note}/tags/{tag}`, the write to `/notes/{note}/tags` that names a tag."""
        if operation.action != "delete" or not operation.on_entity or len(operation.places) < 2:
            return None
        above = shape_of(operation.path).rpartition("/")[0]
        writes = [
            it for it in self._catalogue.operations if shape_of(it.path) == above and it.method in ("POST", "PUT")
        ]
        return next((it for it in writes if self.sample_naming(it, operation.type)), None)

    def _linked(self, link: Operation, type: str) -> dict[str, Entity]:
        """Links two entities, and gives them both."""
        plan = self.plan(link, self.sample_naming(link, type) or link.samples[0])
        self.perform(plan)
        return next((entity.family for entity in plan.named if entity.type == type), {}) | plan.context

    def sample_naming(self, operation: Operation, type: str) -> Sample | None:
        for sample in operation.samples:
            if any(self.planner.referred_type(operation, pointer) == type for pointer, _ in members_of(sample.body)):
                return sample
        return None

    def perform(self, plan: Plan) -> list[Entity]:
        operation = plan.operation
        if operation.reads:
            self._client.read(plan)
            return []
        if operation.action == "create" and self._has_littered(operation.type):
            return []
        if any(entity.gone for entity in (*plan.context.values(), *plan.named)):
            return []
        if self.on_trial and operation.is_guessed_write:
            return []
        if self.on_trial:
            return self._write(plan)
        self.reader.around(plan)
        with self.reader.watching(operation):
            return self._write(plan)

    def _write(self, plan: Plan) -> list[Entity]:
        operation = plan.operation
        if self._link_undone_by(operation):
            self._client.write(plan)
            self.reader.around(plan)
            return []
        if operation.action == "delete" and operation.on_entity and plan.subject:
            holders = list(holders_of(plan.subject, self._inventory))
            self.delete(plan)
            self.reader.around(plan)
            if plan.subject.gone:
                self._bury_children(plan.subject, holders)
            return []
        known, unaccounted = len(self._inventory.made), len(self._client.unaccounted)
        if not (sent := self._client.write(plan)):
            return []
        if sent[0].status < 400 or not self.on_trial:
            self.reader.around(plan, sent[1])
        # A create that answers with nothing shows its entity in a list.
        made = [entity for entity in self._inventory.made[known:] if entity.type == operation.type]
        if made:
            del self._client.unaccounted[unaccounted:]
        return made

    def make_briefly(self, plan: Plan) -> Answer | None:
        """An entity without a name, or with another's, is removed before any list shows it.

        It ties with others in every order, and applications tend to stumble over it.
        """
        if self._has_littered(plan.operation.type) or not (sent := self._client.write(plan)):
            return None
        for type in plan.implied:
            self.reader.lists(type, plan.context)
        for entity in sent[1]:
            self.reader.entity(entity)
            self.remove(entity)
        self.reader.around(plan)
        return sent[0]

    def make(self, type: str, wanted_by: Plan) -> Entity | None:
        # A root can be made on the way to its child.
        if self._making.count(type) > (wanted_by.nested is False):
            return None
        creates = [it for it in self._catalogue.doing("create", type) if not self._client.is_hopeless(it)]
        parents = {place.type for place in wanted_by.operation.parents} | set(wanted_by.context)
        creates.sort(key=lambda it: -sum(1 if place.type in parents else -1 for place in it.parents))
        self._making.append(type)
        try:
            for operation in creates[:2]:
                samples = self._chance.sample(operation.samples, len(operation.samples))
                if operation.known_from == "convention":
                    # These samples are rivals, of which one at most is right.
                    samples = [self._right[operation]] if operation in self._right else list(operation.samples)
                if wanted_by.nested is not None:
                    samples = [
                        it for it in samples if isinstance(it.body, dict) and is_nested(it.body) == wanted_by.nested
                    ]
                for sample in samples[:2]:
                    with suppress(Unfillable):
                        if made := self.perform(self.plan(operation, sample, wanted_by.context)):
                            self._right[operation] = sample
                            return made[0]
        finally:
            self._making.pop()
        return None

    def delete(self, plan: Plan) -> bool:
        """Whether the entity is gone afterwards."""
        subject = plan.subject
        if not subject or not (sent := self._client.write(plan)):
            return False
        accepted = 200 <= sent[0].status < 300
        shown = [it for it in self.reader.entity(subject) if self._client.addresses.shows(it, subject)]
        subject.gone = (
            (accepted or sent[0].status in (404, 410)) and not shown and (accepted or bool(subject.addresses))
        )
        if subject.gone:
            self._removable[subject.type] = True
        return subject.gone

    def remove(self, entity: Entity) -> None:
        """Tries each way to delete it, since one may only move it to a bin."""
        for operation in self._catalogue.doing("delete", entity.type):
            for sample in operation.samples:
                if operation.on_entity and not entity.gone and all(it.type in entity.family for it in operation.places):
                    with suppress(Unfillable):
                        self.delete(self.planner.plan(operation, sample, entity.family, tame=True))

    def samples(self, operation: Operation) -> list[Sample]:
        return [*operation.samples, *self.paged.get(operation, ())]

    def _bury_children(self, parent: Entity, holders: list[Entity]) -> None:
        for entity in holders:
            if parent in entity.context.values():
                answers = self.reader.entity(entity) or self.reader.lists(entity.type, entity.context)
                rows = [row for it in answers if it.status == 200 for row in self._inventory.rows_in(entity.type, it)]
                entity.gone = not any(row.get(entity.key_field) == entity.key for row in rows)
                if not entity.gone:
                    del entity.context[parent.type]

    def _has_littered(self, type: str) -> bool:
        """Whether enough of a type lie about. When that many do, removing one shows whether they can be removed."""
        own = [entity for entity in self._inventory.living(type) if entity.own]
        lost = sum(operation.type == type for operation, _ in self._client.unaccounted)
        if len(own) + lost < _MOST_UNREMOVABLE:
            return False
        if own and type not in self._removable and not self.on_trial:
            self._removable[type] = False
            self.remove(own[-1])
        return lost >= _MOST_UNREMOVABLE or not self._removable.get(type)

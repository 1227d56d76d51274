"""The calls that answer each kind of question. A write comes between two reads of all that it may touch."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import product

from playact.explore import names
from playact.explore.client import Client, Plan
from playact.explore.inventory import Entity, holders_of
from playact.explore.operations import Operation, Sample, members_of, name_at
from playact.explore.planning import Planner, Unfillable
from playact.explore.questions import Ask, Question
from playact.explore.reading import Reader
from playact.model.exchange import Answer
from playact.model.expression import ABSENT
from playact.model.jsontext import Json

_PAGE_SIZES = ("limit", "per_page", "page_size", "pageSize", "perPage", "size", "_limit")
_PAGE_STARTS = (("page", "2"), ("offset", "1"), ("skip", "1"))
# Past the usual default sizes of a page, which are 10 to 50.
_CROWD = 52
# Of a type that cannot be removed, no more are made than it takes to learn its create.
_MOST_UNREMOVABLE = 8


class Experiments:
    """`on_trial`, writes are only read back, and none is made that the recordings do not have."""

    def __init__(self, client: Client, chance: random.Random) -> None:
        self._client, self._chance = client, chance
        self._catalogue, self._inventory = client.catalogue, client.inventory
        self._planner = Planner(client, chance, self._make)
        self.reader = Reader(client, self._planner)
        self.on_trial = False
        self._making: list[str] = []
        self._turns: Counter[Operation] = Counter()
        self._right: dict[Operation, Sample] = {}
        self._removable: dict[str, bool] = {}
        self._paging: dict[Operation, list[Sample]] = {}
        self._by_ask: dict[Ask, Callable[[Operation, str], object]] = {
            Ask.EFFECT: self._effect,
            Ask.WITHOUT: self._without,
            Ask.OTHER_VALUE: self._other_value,
            Ask.MISSING: self._missing,
            Ask.HOLDERS: self._holders,
            Ask.PAGES: self._pages,
            Ask.DUPLICATE: self._duplicate,
            Ask.DANGLING: self._dangling,
            Ask.EXTRA: self._extra,
            Ask.PAGE_LIMIT: self._page_limit,
        }

    def run(self, question: Question) -> None:
        if not self._client.is_hopeless(question.operation):
            with suppress(Unfillable):
                self._by_ask[question.ask](question.operation, question.member)

    def use(self, operation: Operation) -> None:
        """One call as a user might make it."""
        with suppress(Unfillable):
            self._perform(self._plan(operation, self._chance.choice(self._samples(operation))))

    def set_up_trial(self) -> None:
        """Makes the entities that a trial needs and cannot make."""
        for operation in self._catalogue.operations:
            if operation.is_guessed_write and operation.action == "create" and self._client.succeeded[operation]:
                for _ in range(2 - sum(entity.own for entity in self._inventory.living(operation.type))):
                    self._make(operation.type, Plan(operation, {}))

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

    def _samples(self, operation: Operation) -> list[Sample]:
        return [*operation.samples, *self._paging.get(operation, ())]

    def _plan(self, operation: Operation, sample: Sample, given: dict[str, Entity] | None = None) -> Plan:
        # Where invented values have only ever been rejected, every other try stays close to the recorded ones.
        failures = len(self._client.failed.get(operation, ()))
        tame = failures % 2 == 1 and failures > self._client.succeeded[operation]
        return self._planner.plan(operation, sample, given, tame)

    def _perform(self, plan: Plan) -> list[Entity]:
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
        if not self.on_trial:
            self.reader.around(plan)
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

    def _bury_children(self, parent: Entity, holders: list[Entity]) -> None:
        for entity in holders:
            if parent in entity.context.values():
                answers = self.reader.entity(entity) or self.reader.lists(entity)
                rows = [row for it in answers if it.status == 200 for row in self._inventory.rows_in(entity.type, it)]
                entity.gone = not any(row.get(entity.key_field) == entity.key for row in rows)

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

    def _make(self, type: str, wanted_by: Plan) -> Entity | None:
        if type in self._making:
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
                for sample in samples[:2]:
                    with suppress(Unfillable):
                        if made := self._perform(self._plan(operation, sample, wanted_by.context)):
                            self._right[operation] = sample
                            return made[0]
        finally:
            self._making.pop()
        return None

    def _effect(self, operation: Operation, member: str) -> None:
        for sample in self._some_samples(operation):
            self._perform(self._plan(operation, sample))

    def _some_samples(self, operation: Operation) -> list[Sample]:
        """One for each set of members, and other ones at each turn if there are many."""
        by_members = {_member_names(sample): sample for sample in self._samples(operation)}
        kinds, turn = list(by_members.values()), self._turns[operation]
        self._turns[operation] += 1
        if len(kinds) == 1:
            return [operation.samples[turn % len(operation.samples)]]
        return [kinds[(turn * 4 + at) % len(kinds)] for at in range(min(len(kinds), 4))]

    def _sample_with(self, operation: Operation, pointer: str) -> Sample:
        if samples := [sample for sample in operation.samples if pointer in _member_names(sample)]:
            return self._chance.choice(samples)
        raise Unfillable(pointer)

    def _without(self, operation: Operation, pointer: str) -> None:
        # A write that names its entities in the query or the body might, without them, apply to all.
        if not (operation.reads or operation.action == "create" or operation.places):
            return
        plan = self._plan(operation, _with(self._sample_with(operation, pointer), pointer, ABSENT))
        if operation.action == "update" and plan.sample.body == {}:
            return  # Nobody sends that, and its answer says little about the member.
        if operation.action == "create" and names.is_title_name(name_at(pointer)):
            self._make_briefly(plan)
        else:
            self._perform(plan)

    def _make_briefly(self, plan: Plan) -> Answer | None:
        """An entity without a name, or with another's, is removed before any list shows it.

        It ties with others in every order, and applications tend to stumble over it.
        """
        if self._has_littered(plan.operation.type) or not (sent := self._client.write(plan)):
            return None
        for entity in sent[1]:
            self.reader.entity(entity)
            self.remove(entity)
        self.reader.around(plan)
        return sent[0]

    def _other_value(self, operation: Operation, pointer: str) -> None:
        self._perform(self._plan(operation, self._sample_with(operation, pointer)))

    def _extra(self, operation: Operation, number: str) -> None:
        if self._client.succeeded[operation]:
            for _ in range(2):
                self._perform(self._planner.plan(operation, operation.extras[int(number)]))

    def _dangling(self, operation: Operation, pointer: str) -> None:
        plan = self._plan(operation, self._sample_with(operation, pointer))
        held = dict(members_of(plan.sample.body)).get(pointer)
        if isinstance(held, int | str):
            self._perform(replace(plan, sample=_with(plan.sample, pointer, self._unused(held))))

    def _unused(self, key: int | str) -> int | str:
        """A key of the same shape that no entity has."""
        if isinstance(key, int) or key.isdecimal():
            return type(key)(int(key) + self._chance.randint(10**8, 10**9))
        if re.fullmatch(r"[0-9a-f-]{16,}", key):
            return re.sub("[0-9a-f]{8}$", f"{self._chance.getrandbits(32):08x}", key)
        return self._planner.inventor.word()

    def _missing(self, operation: Operation, type: str) -> None:
        plan = self._plan(operation, self._chance.choice(operation.samples))
        place = next(place for place in operation.parents if place.type == type)
        reader, path = self._catalogue.reader_of(place), self._client.path_of(plan)
        if not path or not all(entity.own for entity in plan.named):
            return
        segments, at = path.split("/"), place.path.count("/")
        segments[at] = str(self._unused(segments[at]))
        if not operation.reads:
            # An application may ignore a parent in the path, so the rest must name only what the explorer made.
            subject = plan.subject
            if not reader or not subject or (place is not operation.parents[-1] and not subject.own):
                return
            if operation.method == "PUT" and operation.on_entity:
                return  # It might make the entity.
        lost = "/".join(segments[: at + 1])
        if not reader or self._client.peek(reader, lost + "/" * reader.path.endswith("/")).status in (404, 410):
            self._client.call_missing(operation, "/".join(segments), plan.sample)

    def _duplicate(self, operation: Operation, member: str) -> None:
        plan = self._plan(operation, operation.samples[0])
        unaccounted = len(self._client.unaccounted)
        answer = self._make_briefly(plan) if self._perform(plan) else None
        if answer and self._inventory.rows_in(operation.type, answer):
            del self._client.unaccounted[unaccounted:]  # It shows a new entity, or else the first one again.

    def _holders(self, operation: Operation, member: str) -> None:
        """Makes an entity, puts others under it and has others refer to it, and then deletes it."""
        if not operation.on_entity or not (entity := self._make(operation.type, Plan(operation, {}))):
            return
        for other in self._catalogue.operations:
            if other.reads or other.action == "delete" or not self._client.succeeded[other]:
                continue
            with suppress(Unfillable):
                if other.action == "create" and other.parents and other.parents[-1].type == entity.type:
                    self._perform(self._plan(other, other.samples[0], entity.family))
                elif sample := self._sample_naming(other, entity.type):
                    self._planner.favourite = entity
                    try:
                        plan = self._plan(other, sample, entity.context)
                    finally:
                        self._planner.favourite = None
                    self._perform(plan)
        self._perform(self._plan(operation, self._chance.choice(operation.samples), entity.family))

    def _sample_naming(self, operation: Operation, type: str) -> Sample | None:
        for sample in operation.samples:
            if any(self._planner.referred_type(operation, pointer) == type for pointer, _ in members_of(sample.body)):
                return sample
        return None

    def _rows(self, plan: Plan, answer: Answer | None) -> list[Json]:
        rows = self._inventory.rows_in(plan.operation.type, answer) if answer and answer.status == 200 else []
        return [row.get(self._inventory.key_field(plan.operation.type, row)) for row in rows]

    def _pages(self, operation: Operation, member: str) -> None:
        """Tries the usual names of paging parameters. Those that do nothing stay out of the recording."""
        sent = {name for sample in operation.samples for name, _ in sample.query}
        if sent & set(_PAGE_SIZES) or operation.extras or not (plan := self._longest(operation)):
            return
        path, whole = self._client.path_of(plan) or "", self._rows(plan, self._client.read(plan))

        def gives(*query: tuple[str, str]) -> list[Json]:
            return self._rows(plan, self._client.peek(operation, path, (*plan.sample.query, *query)))

        for size in _PAGE_SIZES:
            if gives((size, "1"), ("page", "1")) == whole[:1]:
                start = next((it for it in _PAGE_STARTS if gives((size, "1"), it) == whole[1:2]), None)
                added = ((size, "1"), *filter(None, [start]))
                plain = [it for it in operation.samples if len(it.query) <= len(plan.sample.query) + 1][:2]
                self._paging[operation] = [Sample((*sample.query, *added)) for sample in plain]
                for sample in self._paging[operation] * 3:
                    self._client.read(self._planner.plan(operation, sample, plan.context))
                for sample, count, at in product(plain, "23", "12"):
                    query = (*sample.query, (size, count), *([(start[0], at)] if start else []))
                    self._client.read(self._planner.plan(operation, Sample(query), plan.context, tame=True))
                return

    def _longest(self, operation: Operation) -> Plan | None:
        plainest = min(operation.samples, key=lambda sample: len(sample.query))
        plans = [self._planner.plan(operation, plainest, tame=True) for _ in range(3)]
        plan = max(plans, key=lambda it: len(self._rows(it, self._client.read(it))))
        return plan if len(self._rows(plan, self._client.read(plan))) > 1 else None

    def _page_limit(self, operation: Operation, member: str) -> None:
        """Adds entities until the list stops growing, and removes them again."""
        client, type = self._client, operation.type
        paged = any(name in _PAGE_SIZES for sample in operation.samples for name, _ in sample.query)
        create = next((it for it in self._catalogue.doing("create", type) if it.path == operation.path), None)
        delete = next((it for it in self._catalogue.doing("delete", type) if client.succeeded[it]), None)
        if not (paged and create and delete and client.succeeded[create]):
            return
        context = self._plan(create, create.samples[0]).context
        listing = self._planner.plan(operation, min(operation.samples, key=lambda it: len(it.query)), context, True)
        crowd: list[Entity] = []
        length = -1
        while len(crowd) < _CROWD and length < (length := len(self._rows(listing, client.read(listing)))):
            for _ in range(6):
                if not (sent := client.write(self._plan(create, create.samples[0], context))) or not sent[1]:
                    return
                crowd += sent[1]
        for sample in self._samples(operation):
            client.read(self._planner.plan(operation, sample, context))
        for entity in crowd:
            self.delete(self._planner.plan(delete, delete.samples[0], entity.family))
        client.read(listing)

    def remove(self, entity: Entity) -> None:
        """Tries each way to delete it, since one may only move it to a bin."""
        for operation in self._catalogue.doing("delete", entity.type):
            for sample in operation.samples:
                if operation.on_entity and not entity.gone and all(it.type in entity.family for it in operation.places):
                    with suppress(Unfillable):
                        self.delete(self._planner.plan(operation, sample, entity.family, tame=True))


def _member_names(sample: Sample) -> frozenset[str]:
    return frozenset([*(f"query/{name}" for name, _ in sample.query), *dict(members_of(sample.body))])


def _with(sample: Sample, pointer: str, value: Json) -> Sample:
    """The sample with another value at a pointer, or without the member."""

    def changed(held: Json, steps: list[str]) -> Json:
        if not steps:
            return value
        if isinstance(held, list):
            return [changed(item, steps[1:]) for item in held]
        if not isinstance(held, dict) or steps[0] not in held:
            return held
        members = held | {steps[0]: changed(held[steps[0]], steps[1:])}
        return {name: member for name, member in members.items() if member is not ABSENT}

    part, *steps = pointer.split("/")
    if part == "query":
        return replace(sample, query=tuple(pair for pair in sample.query if f"query/{pair[0]}" != pointer))
    return replace(sample, body=changed(sample.body, steps))

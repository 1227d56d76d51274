"""The calls that answer each kind of question."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from playact.explore import names
from playact.explore.actor import Actor
from playact.explore.client import Client, Plan
from playact.explore.operations import Operation, Sample, members_of, name_at
from playact.explore.paging import Paging
from playact.explore.planning import Unfillable
from playact.explore.questions import Ask, Question
from playact.model.expression import ABSENT
from playact.model.jsontext import Json

_MOST_FILTERS, _FILTER_CALLS = 8, 5


class Experiments:
    def __init__(self, client: Client, actor: Actor, chance: random.Random) -> None:
        self._client, self._actor, self._chance = client, actor, chance
        self._catalogue, self._inventory = client.catalogue, client.inventory
        self._turns: Counter[Operation] = Counter()
        paging = Paging(client, actor)
        self._by_ask: dict[Ask, Callable[[Operation, str], object]] = {
            Ask.EFFECT: self._effect,
            Ask.WITHOUT: self._without,
            Ask.OTHER_VALUE: self._other_value,
            Ask.LONGER: self._other_value,
            Ask.MISSING: self._missing,
            Ask.HOLDERS: self._holders,
            Ask.PAGES: paging.find_parameters,
            Ask.DUPLICATE: self._duplicate,
            Ask.DANGLING: self._dangling,
            Ask.EXTRA: self._extra,
            Ask.PAGE_LIMIT: paging.find_limit,
        }

    def run(self, question: Question) -> None:
        if not self._client.is_hopeless(question.operation):
            with suppress(Unfillable):
                self._by_ask[question.ask](question.operation, question.member)

    def _effect(self, operation: Operation, member: str) -> None:
        for sample in self._some_samples(operation):
            plan = self._actor.plan(operation, sample)
            if _is_action(operation):
                self._act_otherwise(plan)
            self._actor.perform(plan)

    def _act_otherwise(self, plan: Plan) -> None:
        """An action may only undo another, as reopening does, and then shows nothing on a new entity."""
        operation = plan.operation
        actions = [it for it in self._catalogue.operations if _is_action(it) and it is not operation]
        if others := [it for it in actions if it.places == operation.places]:
            other = others[self._turns[operation] % len(others)]
            with suppress(Unfillable):
                self._actor.perform(self._actor.plan(other, other.samples[0], plan.context))

    def try_filters(self) -> None:
        """Reads cost little, and say most about a filter once there are entities on both sides of it."""
        for operation in self._catalogue.operations:
            if operation.reads and operation.known_from == "recording":
                kinds = {_member_names(it): it for it in self._actor.samples(operation) if it.query}
                for sample in list(kinds.values())[:_MOST_FILTERS] * _FILTER_CALLS:
                    with suppress(Unfillable):
                        self._actor.perform(self._actor.plan(operation, sample))

    def _some_samples(self, operation: Operation) -> list[Sample]:
        """One for each set of members, and other ones at each turn if there are many."""
        by_members = {_member_names(sample): sample for sample in self._actor.samples(operation)}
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
        plan = self._actor.plan(operation, _with(self._sample_with(operation, pointer), pointer, ABSENT))
        if operation.action == "update" and plan.sample.body == {}:
            return  # Nobody sends that, and its answer says little about the member.
        if operation.action == "create" and names.is_title_name(name_at(pointer)):
            self._actor.make_briefly(plan)
        else:
            self._actor.perform(plan)

    def _other_value(self, operation: Operation, pointer: str) -> None:
        self._actor.perform(self._actor.plan(operation, self._sample_with(operation, pointer), vary=pointer))

    def _extra(self, operation: Operation, number: str) -> None:
        if self._client.succeeded[operation]:
            for _ in range(2):
                self._actor.perform(self._actor.planner.plan(operation, operation.extras[int(number)]))

    def _dangling(self, operation: Operation, pointer: str) -> None:
        plan = self._actor.plan(operation, self._sample_with(operation, pointer))
        held = dict(members_of(plan.sample.body)).get(pointer)
        if isinstance(held, int | str):
            self._actor.perform(replace(plan, sample=_with(plan.sample, pointer, self._unused(held))))

    def _unused(self, key: int | str) -> int | str:
        """A key of the same shape that no entity has."""
        if isinstance(key, int) or key.isdecimal():
            return type(key)(int(key) + self._chance.randint(10**8, 10**9))
        if re.fullmatch(r"[0-9a-f-]{16,}", key):
            return re.sub("[0-9a-f]{8}$", f"{self._chance.getrandbits(32):08x}", key)
        return self._actor.planner.inventor.word()

    def _missing(self, operation: Operation, type: str) -> None:
        plan = self._actor.plan(operation, self._chance.choice(operation.samples))
        place = next(place for place in operation.parents if place.type == type)
        reader, path = self._catalogue.reader_of(place), self._client.path_of(plan)
        if not path or not all(entity.own for entity in plan.named):
            return
        segments, at = path.split("/"), place.path.count("/")
        ending = place.path.rpartition("}")[2]
        key = segments[at].removesuffix(ending)
        unused = str(self._unused(key))
        segments[at], sample = unused + ending, plan.sample
        # Some applications go by a key in the body, and would write to the entity that is there.
        for pointer, held in members_of(sample.body):
            if pointer.count("/") == 1 and str(held) == key and names.type_named(name_at(pointer)) in ("", type):
                sample = _with(sample, pointer, int(unused) if isinstance(held, int) else unused)
        if not operation.reads:
            # An application may ignore a parent in the path, so the rest must name only what the explorer made.
            subject = plan.subject
            if not reader or not subject or (place is not operation.parents[-1] and not subject.own):
                return
            if operation.method == "PUT" and operation.on_entity:
                return  # It might make the entity.
        lost = "/".join(segments[: at + 1])
        if not reader or self._client.peek(reader, lost + "/" * reader.path.endswith("/")).status in (404, 410):
            self._client.call_missing(operation, "/".join(segments), sample)

    def _duplicate(self, operation: Operation, member: str) -> None:
        plan = self._actor.plan(operation, operation.samples[0])
        unaccounted = len(self._client.unaccounted)
        answer = self._actor.make_briefly(plan) if self._actor.perform(plan) else None
        if answer and self._inventory.rows_in(operation.type, answer):
            del self._client.unaccounted[unaccounted:]  # It shows a new entity, or else the first one again.

    def _holders(self, operation: Operation, member: str) -> None:
        """Makes an entity, puts others under it and has others refer to it, and then deletes it."""
        if not operation.on_entity or not (entity := self._actor.make(operation.type, Plan(operation, {}))):
            return
        for other in self._catalogue.operations:
            if other.reads or other.action == "delete" or not self._client.succeeded[other]:
                continue
            with suppress(Unfillable):
                if other.action == "create" and other.parents and other.parents[-1].type == entity.type:
                    self._actor.perform(self._actor.plan(other, other.samples[0], entity.family))
                elif sample := self._actor.sample_naming(other, entity.type):
                    self._actor.planner.favourite = entity
                    try:
                        plan = self._actor.plan(other, sample, entity.context)
                    finally:
                        self._actor.planner.favourite = None
                    self._actor.perform(plan)
        self._actor.perform(self._actor.plan(operation, self._chance.choice(operation.samples), entity.family))


def _is_action(operation: Operation) -> bool:
    """A recorded write such as `POST /notes/{note}/archive`."""
    below = bool(operation.places) and not operation.on_entity
    acts = not operation.reads and operation.action != "create" and operation.method != "DELETE"
    return below and acts and operation.known_from == "recording"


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

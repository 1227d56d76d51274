"""Fills an operation in: the entities of its path, and new values for its query and body."""

from __future__ import annotations

import random
import re
from collections.abc import Callable

from playact.explore import names
from playact.explore.client import Client, Plan
from playact.explore.inventory import Entity, plainest
from playact.explore.operations import Operation, Sample, members_of, name_at
from playact.explore.values import Inventor
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.shapes import as_text

_ONE_WORD = re.compile(r"[A-Za-z][A-Za-z_-]{0,24}")
_OPPOSITES = {"asc": "desc", "desc": "asc", "ASC": "DESC", "DESC": "ASC", "true": "false", "false": "true"}
# Two parents show that a list holds only its own parent's entities.
_PARENTS = 2


class Unfillable(Exception):
    """The call needs an entity that is not there, and that the explorer cannot make."""


class Planner:
    """`make` gives a new entity of a type for a plan that needs one. The `favourite` is chosen wherever it fits."""

    def __init__(self, client: Client, chance: random.Random, make: Callable[[str, Plan], Entity | None]) -> None:
        self._client, self._inventory, self._chance, self._make = client, client.inventory, chance, make
        self.inventor = Inventor(chance, client.inventory.marks)
        self.favourite: Entity | None = None

    def plan(
        self, operation: Operation, sample: Sample, given: dict[str, Entity] | None = None, tame: bool = False
    ) -> Plan:
        """A `tame` plan invents only names and prose, for when the application rejects other values."""
        plan = Plan(operation, dict(given or {}))
        for place in reversed(operation.parents):
            if place.type not in plan.context:
                changed = not operation.reads and operation.action != "create" and place is operation.parents[-1]
                plan.context = self._choose(place.type, plan, changed).family | plan.context
        if operation.names_new_entity:
            plan.new_key = f"{self.inventor.word()}-{self.inventor.word()}"
        query = tuple((name, self._parameter(name, value, plan, tame)) for name, value in sample.query)
        plan.sample = Sample(query, self._value("body", sample.body, plan, tame))
        return plan

    def referred_type(self, operation: Operation, pointer: str) -> str:
        """From the rules, or else from the member's name: `tag_ids`, `tags/*` and `tag/id` all name a tag."""
        if pointer in operation.refers:
            return operation.refers[pointer]
        parts = [part for part in pointer.split("/")[1:] if part != "*"]
        meant = next(filter(None, map(names.type_named, reversed(parts))), "")
        meant = operation.type if meant == "parent" else meant
        return meant if meant in self._client.catalogue.types else ""

    def _choose(self, type: str, plan: Plan, own_only: bool) -> Entity:
        """Writes go under the explorer's own entities where it can make them, so that the others stay as they are."""
        operation = plan.operation
        there = [it for it in self._inventory.living(type) if it.goes_with(plan.context) and it not in plan.named]
        there = [entity for entity in there if self._can_hold(entity, plan)]
        own = [entity for entity in there if entity.own]
        if self.favourite in own:
            return self.favourite
        own = plainest(own)
        if operation.reads and there:
            return self._chance.choice(own if own and self._chance.random() < 0.5 else there)
        if len(own) < _PARENTS and (made := self._make(type, plan)):
            return made
        if candidates := own or ([] if own_only else [entity for entity in there if not entity.own]):
            return self._chance.choice(candidates)
        raise Unfillable(type)

    def _can_hold(self, entity: Entity, plan: Plan) -> bool:
        """Whether it lies under the kinds of parent that the path has before it."""
        before = [place.type for place in plan.operation.parents]
        before = before[: before.index(entity.type)] if entity.type in before else []
        return not before or not entity.context or before[0] in entity.context

    def _value(self, pointer: str, value: Json, plan: Plan, tame: bool) -> Json:
        if isinstance(value, dict):
            members = {name: self._value(f"{pointer}/{name}", it, plan, tame) for name, it in value.items()}
            return {name: member for name, member in members.items() if member is not ABSENT}
        if isinstance(value, list):
            count = len(value) if tame or not value else self._chance.randint(1, max(len(value), 2))
            items = [self._value(f"{pointer}/*", value[at % len(value)], plan, tame) for at in range(count)]
            return [item for at, item in enumerate(items) if item is not ABSENT and item not in items[:at]]
        if value is ABSENT or value is None or isinstance(value, bool):
            return value if tame else self.inventor.like("", value)
        name = name_at(pointer)
        type = self.referred_type(plan.operation, pointer)
        looks_like_key = isinstance(value, int) or names.is_key_name(name) or pointer in plan.operation.refers
        if looks_like_key and value in (0, ""):
            return value
        if type and (looks_like_key or self._field_holding(type, value)):
            return self._reference(type, pointer, value, plan)
        if names.is_key_name(name) or (isinstance(value, int) and pointer.endswith("*")):
            return self._unexplained_key(pointer, value, plan)
        value = self._scalar(pointer, value, plan, tame)
        # A number in an action, such as `into` of a merge, may be a key under any name.
        while plan.operation.action == "act" and isinstance(value, int) and self._inventory.is_others_key(value):
            value += 1
        return value

    def _field_holding(self, type: str, value: Json) -> str:
        for entity in self._inventory.living(type):
            for field in (entity.key_field, "name", "slug", "title"):
                if as_text(entity.fields.get(field)) == as_text(value):
                    return field
        return ""

    def _reference(self, type: str, pointer: str, value: Json, plan: Plan) -> Json:
        """Only a create's single reference may name a starting entity, as its parent. Others might change it."""
        operation = plan.operation
        as_parent = operation.action == "create" and "*" not in pointer and operation.known_from == "recording"
        in_path = plan.context.get(type)
        if in_path and "*" not in pointer and "parent" not in pointer and (in_path.own or as_parent or operation.reads):
            entity = in_path
        else:
            others = Plan(operation, {kind: it for kind, it in plan.context.items() if kind != type}, named=plan.named)
            others.named = [*plan.named, *filter(None, [in_path])]
            try:
                entity = self._choose(type, others, own_only=not as_parent and not operation.reads)
            except Unfillable:
                return ABSENT
            plan.named.append(entity)
        field = self._field_holding(type, value) if isinstance(value, str) else ""
        key = entity.fields.get(field, entity.key)
        return as_text(key) if isinstance(value, str) else key

    def _unexplained_key(self, pointer: str, value: Json, plan: Plan) -> Json:
        """A recorded key might be that of any entity, so it is never sent again in a write."""
        if names.type_named(name_at(pointer)) == "" and plan.operation.action != "create" and plan.subject:
            return plan.subject.key if pointer.count("/") <= 2 and "*" not in pointer else ABSENT
        invented = self.inventor.like(name_at(pointer), value) if isinstance(value, str) else value
        return ABSENT if invented == value else invented

    def _scalar(self, pointer: str, value: Json, plan: Plan, tame: bool) -> Json:
        name = name_at(pointer)
        if choices := self._choices(pointer, value, plan.operation):
            # An update that sends what is already there shows nothing.
            others = [it for it in choices if not plan.subject or plan.subject.fields.get(name) != it]
            return value if tame else self._chance.choice(others or choices)
        if tame and not (names.is_title_name(name) or names.is_prose_name(name)):
            return self.inventor.harmless(value, name) if isinstance(value, str) else value
        return self.inventor.like(name, value)

    def _choices(self, pointer: str, value: Json, operation: Operation) -> list[Json]:
        """A single word that names nothing is taken for one of a few, which the entities and the samples show."""
        if pointer in operation.choices:
            return list(operation.choices[pointer])
        name = name_at(pointer)
        if not (isinstance(value, str) and _ONE_WORD.fullmatch(value)) or pointer.endswith("*"):
            return []
        if names.is_title_name(name) or names.is_prose_name(name) or operation.known_from == "description":
            return []
        if self.inventor.harmless(value, name) != value:
            return []
        seen = [entity.fields.get(name) for entity in self._inventory.living(operation.type)]
        seen += [it for sample in operation.samples for at, it in members_of(sample.body) if at == pointer]
        seen += [it for sample in operation.samples for at, it in sample.query if f"query/{at}" == pointer]
        return sorted({value, *(it for it in seen if isinstance(it, str) and _ONE_WORD.fullmatch(it))})

    def _parameter(self, name: str, value: str, plan: Plan, tame: bool) -> str:
        pointer, operation = f"query/{name}", plan.operation
        type = self.referred_type(operation, pointer)
        if type and (value.isdecimal() or self._field_holding(type, value)):
            key = self._reference(type, pointer, value, plan)
            if key is not ABSENT or operation.reads:
                return as_text(key or value)
            raise Unfillable(type)
        if not operation.reads:
            if names.is_key_name(name):
                raise Unfillable(name)
            return self.inventor.harmless(value, name)
        if tame or self.inventor.harmless(value, name) != value:
            return self.inventor.harmless(value, name)
        if value.isdecimal():
            return str(self._chance.randint(1, 4) if int(value) < 10 else self._chance.randint(1, int(value)))
        if value in _OPPOSITES:
            return self._chance.choice((value, _OPPOSITES[value]))
        return as_text(self._chance.choice(self._filter_values(pointer, value, operation)))

    def _filter_values(self, pointer: str, value: str, operation: Operation) -> list[Json]:
        """Other values that stand to the listed entities as the recorded one does."""
        if pointer in operation.choices:
            return list(operation.choices[pointer])
        rows = [entity.fields for entity in self._inventory.living(operation.type)]
        if any(value.lstrip("-") in row for row in rows):
            return [value, value.removeprefix("-")]
        if any(name_at(pointer) in row for row in rows):
            held = [row.get(name_at(pointer)) for row in rows]
            return self._choices(pointer, value, operation) or [value, *(it for it in held if isinstance(it, str))]
        core = value.strip("*%").lower()
        texts = [it for row in rows for name, it in row.items() if isinstance(it, str) and names.is_title_name(name)]
        if core and any(core in text.lower() for text in texts):
            words = [word for text in texts for word in re.findall(r"[^\W\d_]{3,}", text)]
            return [value, *(value.lower().replace(core, word.lower()) for word in words)]
        return self._choices(pointer, value, operation) or [value]

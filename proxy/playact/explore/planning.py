"""Fills an operation in: the entities of its path, and new values for its query and body."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Callable

from playact.explore import names
from playact.explore.client import Client, Plan
from playact.explore.echoes import held_by
from playact.explore.inventory import Entity, Row, is_key, is_nested, plainest
from playact.explore.operations import Operation, Sample, is_batch, members_of, name_at
from playact.explore.values import Inventor
from playact.model.exchange import Answer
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
    """`make` gives a new entity of a type for a plan that needs one. The `favourite` is chosen wherever it fits.

    `look` reads an entity.
    """

    def __init__(
        self,
        client: Client,
        chance: random.Random,
        make: Callable[[str, Plan], Entity | None],
        look: Callable[[Entity], list[Answer]],
    ) -> None:
        self._look = look
        self._client, self._inventory, self._chance, self._make = client, client.inventory, chance, make
        self.inventor = Inventor(chance, client.inventory.marks)
        self.favourite: Entity | None = None
        self._names_sent: Counter[Operation] = Counter()

    def plan(
        self,
        operation: Operation,
        sample: Sample,
        given: dict[str, Entity] | None = None,
        tame: bool = False,
        vary: str = "",
        copying: bool = False,
    ) -> Plan:
        """A `tame` plan invents only names and prose, for when the application rejects other values.

        The member at the pointer `vary` gets a value that it has not had, even if it is an echo or one of a few.
        A `copying` create refers to what a starting entity of its type refers to.
        """
        plan = Plan(operation, dict(given or {}), varied=vary)
        plan.manner = "copying" if copying else "tame" if tame else "free"
        if copying and (models := self._starting_rows(operation.type)):
            plan.model = self._chance.choice(models)
        for place in reversed(operation.parents):
            if place.type not in plan.context:
                changed = not operation.reads and operation.action != "create" and place is operation.parents[-1]
                nested = self._are_nested(place.type) if not operation.reads else None
                plan.context = self._choose(place.type, plan, changed, nested or None).family | plan.context
        if operation.names_new_entity:
            plan.new_key = f"{self.inventor.word()}-{self.inventor.word()}"
        if operation.echoes and plan.subject and isinstance(sample.body, dict):
            plan.echoed = self._echoes(plan, plan.subject, sample.body)
        query = tuple((name, self._parameter(name, value, plan, tame)) for name, value in sample.query)
        plan.sample = Sample(query, self._value("body", sample.body, plan, tame))
        return plan

    def _echoes(self, plan: Plan, subject: Entity, body: Row) -> Row:
        """Prose and lists of references change now and then, since a client may have left those alone by chance."""
        operation, now = plan.operation, dict(subject.fields)
        for answer in self._look(subject):
            if self._client.addresses.shows(answer, subject):
                now |= self._inventory.rows_in(subject.type, answer)[0]
        echoed = {}
        for name in (name for name in body if name in operation.echoes and plan.varied != f"body/{name}"):
            references = isinstance(body[name], list) and self.referred_type(operation, f"body/{name}/*")
            if not (references or (body[name] and names.is_prose_name(name))) or self._chance.random() < 0.3:
                echoed[name] = held_by(now, name)
        # A client that sends back the whole entity leaves any member alone now and then.
        if len(operation.echoes) > len(body) / 2:
            others = [name for name in body if name not in operation.echoes and plan.varied != f"body/{name}"]
            echoed |= {name: now[name] for name in others if name in now and self._chance.random() < 0.3}
        return echoed

    def referred_type(self, operation: Operation, pointer: str) -> str:
        """From the rules, or else from the member's name: `tag_ids`, `tags/*` and `tag/id` all name a tag."""
        if pointer in operation.refers:
            return operation.refers[pointer]
        parts = [part for part in pointer.split("/")[1:] if part != "*"]
        meant = next(filter(None, map(names.type_named, reversed(parts))), "")
        meant = operation.type if meant == "parent" else meant
        if meant not in self._client.catalogue.types and pointer.endswith("*"):
            meant = meant.removesuffix("_name").removesuffix("_slug")
        if meant not in self._client.catalogue.types and names.is_key_name(name_at(pointer)):
            meant = f"{operation.type}_{meant}"
            return meant if self._client.catalogue.doing("list", meant) else ""
        return meant if meant in self._client.catalogue.types else ""

    def _are_nested(self, type: str) -> bool:
        rows = self._starting_rows(type)
        return 2 * sum(map(is_nested, rows)) > len(rows)

    def _choose(self, type: str, plan: Plan, own_only: bool, nested: bool | None = None) -> Entity:
        """Writes go under the explorer's own entities where it can make them, so that the others stay as they are.

        In a tree, roots and leaves tend to be different things, such as rooms and what is in them. `nested` says which.
        """
        operation = plan.operation
        there = [it for it in self._inventory.living(type) if it.goes_with(plan.context) and it not in plan.named]
        there = [entity for entity in there if self._can_hold(entity, plan)]
        own = [entity for entity in there if entity.own]
        if self.favourite in own:
            return self.favourite
        if nested is not None:
            if sum(is_nested(it.fields) == nested for it in own) < _PARENTS:
                own += filter(None, [self._make(type, Plan(operation, plan.context, nested=nested))])
            if alike := [it for it in own if is_nested(it.fields) == nested]:
                return self._chance.choice(alike)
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
        if pointer.count("/") == 1 and (name := pointer.removeprefix("body/")) in plan.echoed:
            return plan.echoed[name]
        keyed = isinstance(value, dict) and "id" in value and pointer.endswith("*")
        if keyed and (type := self.referred_type(plan.operation, f"{pointer}/id")):
            return self._embedded(type, pointer, value, plan)
        if isinstance(value, dict):
            members = {name: self._value(f"{pointer}/{name}", it, plan, tame) for name, it in value.items()}
            return {name: member for name, member in members.items() if member is not ABSENT}
        if isinstance(value, list):
            if not value and names.is_key_name(name_at(pointer)) and plan.operation.is_echo(pointer):
                type = self.referred_type(plan.operation, f"{pointer}/*")
                value = [row["id"] for row in self._inventory.examples(type)[:1] if "id" in row]
            # More objects are a larger batch. More of anything else would show an order, which may be none.
            most = max(len(value), 2) if value and is_batch(value) else len(value)
            count = len(value) if tame or not value else self._chance.randint(1, most)
            count = len(value) + 1 if value and plan.varied == f"{pointer}/*" else count
            items = [self._value(f"{pointer}/*", value[at % len(value)], plan, tame) for at in range(count)]
            return [item for at, item in enumerate(items) if item is not ABSENT and item not in items[:at]]
        if isinstance(value, bool) and plan.subject and plan.operation.action == "update" and not tame:
            # An update that sends what is already there shows less.
            held = plan.subject.fields.get(name_at(pointer), not value)
            return not held if pointer == plan.varied or self._chance.random() < 0.7 else bool(held)
        if value is ABSENT or value is None or isinstance(value, bool):
            return value if tame else self.inventor.like("", value)
        name = name_at(pointer)
        type = self.referred_type(plan.operation, pointer)
        looks_like_key = isinstance(value, int) or names.is_key_name(name) or pointer in plan.operation.refers
        if looks_like_key and value in (0, ""):
            return value
        if (shared := self._shared(type, pointer, value, plan)) is not None:
            return shared
        if type and (looks_like_key or self._field_holding(type, value)):
            return self._reference(type, pointer, value, plan, tame)
        if names.is_key_name(name) or (isinstance(value, int) and pointer.endswith("*")):
            return self._unexplained_key(pointer, value, plan)
        value = self._scalar(pointer, value, plan, tame)
        # A number in an action, such as `into` of a merge, may be a key under any name.
        while plan.operation.action == "act" and isinstance(value, int) and self._inventory.is_others_key(value):
            value += 1
        return value

    def _starting_rows(self, type: str) -> list[Row]:
        return [entity.fields for entity in self._inventory.living(type) if not entity.own]

    def _shared(self, type: str, pointer: str, value: Json, plan: Plan) -> Json:
        """A key that starting entities hold in the same member, of what no call writes to: a status, say, or an author.

        None if the member is of another kind.
        """
        operation, name, catalogue = plan.operation, name_at(pointer), self._client.catalogue
        if "*" in pointer or operation.known_from != "recording" or operation.action not in ("create", "update"):
            return None
        if not (names.is_key_name(name) and names.type_named(name)):
            return None
        held = [key for row in self._starting_rows(operation.type) if is_key(key := held_by(row, name))]
        if plan.model and held:
            return key if is_key(key := held_by(plan.model, name)) else ABSENT
        if not held or catalogue.doing("create", type):
            return None
        now = held_by(plan.subject.fields, name) if plan.subject and operation.action == "update" else ABSENT
        listed = [entity.key for entity in self._inventory.living(type) if entity.key == value and not entity.context]
        keys = list(dict.fromkeys([*held, *listed]))
        # The other members that the call has go with the recorded kind of entity.
        if value in keys and (plan.manner == "tame" or names.type_named(name).endswith(("type", "kind"))):
            return value
        return self._chance.choice([key for key in keys if key != now] or keys)

    def _field_holding(self, type: str, value: Json) -> str:
        for row in self._inventory.examples(type):
            for field in (self._inventory.key_field(type, row), "name", "slug", "title"):
                if as_text(row.get(field)) == as_text(value):
                    return field
        return ""

    def _embedded(self, type: str, pointer: str, value: Row, plan: Plan) -> Json:
        """A reference that is spelled as the entity itself. Other values beside its key might be written to it."""
        entity = self._referred(type, pointer, plan)
        return {name: entity.fields[name] for name in value if name in entity.fields} if entity else ABSENT

    def _reference(self, type: str, pointer: str, value: Json, plan: Plan, tame: bool = True) -> Json:
        field = self._field_holding(type, value) if isinstance(value, str) else ""
        # A name in a list may well make what it names, so every other one is new.
        if field == "name" and pointer.endswith("*") and not tame:
            self._names_sent[plan.operation] += 1
            if self._names_sent[plan.operation] % 2:
                plan.implied.add(type)
                return self.inventor.like(field, value)
        recorded = next((row for row in self._inventory.examples(type) if row.get("id") == value), None)
        in_tree = recorded is not None and names.type_named(name_at(pointer)) == "parent"
        if not (entity := self._referred(type, pointer, plan, is_nested(recorded or {}) if in_tree else None)):
            return ABSENT
        key = entity.fields.get(field, entity.key)
        return as_text(key) if isinstance(value, str) else key

    def _referred(self, type: str, pointer: str, plan: Plan, nested: bool | None = None) -> Entity | None:
        """Only a create's single reference may name a starting entity, as its parent. Others might change it."""
        operation = plan.operation
        as_parent = operation.action == "create" and "*" not in pointer and operation.known_from == "recording"
        in_path = plan.context.get(type)
        if in_path and "*" not in pointer and "parent" not in pointer and (in_path.own or as_parent or operation.reads):
            return in_path
        others = Plan(operation, {kind: it for kind, it in plan.context.items() if kind != type})
        others.named = [*plan.named, *filter(None, [in_path])]
        try:
            entity = self._choose(type, others, not as_parent and not operation.reads, nested)
        except Unfillable:
            return None
        plan.named.append(entity)
        plan.listed += [entity] * pointer.endswith("*")
        return entity

    def _unexplained_key(self, pointer: str, value: Json, plan: Plan) -> Json:
        """A recorded key might be that of any entity, so it is never sent again in a write."""
        if names.type_named(name_at(pointer)) == "" and plan.operation.action != "create" and plan.subject:
            return plan.subject.key if pointer.count("/") <= 2 and "*" not in pointer else ABSENT
        invented = self.inventor.like(name_at(pointer), value) if isinstance(value, str) else value
        return ABSENT if invented == value else invented

    def _scalar(self, pointer: str, value: Json, plan: Plan, tame: bool) -> Json:
        name = name_at(pointer)
        choices = self._choices(pointer, value, plan.operation)
        if pointer == plan.varied and value in ("", 0):
            return self.inventor.like(name, "Some words" if value == "" else 2)
        if choices and not (pointer == plan.varied and len(choices) == 1 and pointer not in plan.operation.choices):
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
        seen = [row.get(name) for row in self._inventory.examples(operation.type)]
        seen += [it for sample in operation.samples for at, it in members_of(sample.body) if at == pointer]
        seen += [it for sample in operation.samples for at, it in sample.query if f"query/{at}" == pointer]
        if self._inventory.is_marked(seen):
            return []  # The application has taken an invented word.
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
        found = any(core in text.lower() for text in _texts(self._inventory.examples(operation.type)))
        if core and (found or (core.isalpha() and names.is_search_name(name_at(pointer)))):
            words = [word for text in _texts(rows) for word in re.findall(r"[^\W\d_]{3,}", text)]
            return [value, *(value.lower().replace(core, word.lower()) for word in words)]
        return self._choices(pointer, value, operation) or [value]


def _texts(rows: list[Row]) -> list[str]:
    """Those that a search may look in."""
    members = [(name, it) for row in rows for name, it in row.items() if isinstance(it, str)]
    return [it for name, it in members if names.is_title_name(name) or names.is_prose_name(name)]

"""Learns the effects of one route's writes: which entities they make, change and delete."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from playact.learning.changes.companions import link_companions
from playact.learning.changes.fields import FieldLearner
from playact.learning.changes.journals import Places, by_place, condition_for
from playact.learning.changes.mentions import Mention, find_mentions
from playact.learning.changes.sequences import Sequences
from playact.learning.changes.writes import Study, Write, subject_names
from playact.learning.evidence import (
    BEFORE,
    BODY,
    IT,
    ITEM,
    THIS,
    Column,
    Entity,
    Location,
    Resource,
    Role,
    Step,
    dig,
    items_of,
    reach,
    spread,
)
from playact.learning.search.primitives import body_locations, field_primitives, request_primitives
from playact.learning.search.problem import Case, Context, Primitive
from playact.learning.structure.relations import nearest
from playact.learning.structure.timeline import SUBJECT, Timeline
from playact.model.expression import ABSENT, Expr, Get, Name, op
from playact.model.jsontext import Json
from playact.model.names import identifier, stem
from playact.model.ruleset import Effect
from playact.model.shapes import is_blank

_MOST_CALLS, _MOST_CASES = 240, 40
_MOST_ROLES = 60
_SELDOM = 8


def _sample(write: Write, timeline: Timeline) -> list[Step]:
    """Some of all calls, and for each field one that changed it with a member of its name and one without."""
    own = set(write.steps)
    changes = (
        (c, step)
        for (_, role, c), steps in timeline.changes.items()
        if role == SUBJECT
        for step in steps
        if step in own
    )
    telling: dict[tuple[Column, bool], list[Step]] = defaultdict(list)
    for column, step in changes:
        telling[column, timeline.sends(step, column)].append(step)
    # A field that seldom changes has all its evidence in those few calls.
    chosen = (step for steps in telling.values() for step in (steps if len(steps) <= _SELDOM else steps[-1:]))
    return sorted({*spread(write.steps, _MOST_CALLS), *chosen}, key=lambda step: step.t)


class WriteLearner:
    """Adds the effects to a write, in the order in which the engine applies them."""

    def __init__(self, write: Write, context: Context, timeline: Timeline, sequences: Sequences) -> None:
        self.write, self.context, self.timeline = write, context, timeline
        self.endpoint, self.steps = write.endpoint, _sample(write, timeline)
        self.references = timeline.references.get(self.endpoint, {})
        write.bulk = self._bulk()
        self.many = write.many
        sent = [*self._item_primitives(), *request_primitives(self.endpoint, self.steps, self.references)]
        mentions = find_mentions(self.steps, sent, context)
        self.study = Study(write, self.steps, sent, mentions, context, timeline, sequences)

    def learn(self) -> None:
        resource = self.write.resource
        self._create_mentioned()
        self.study.sent += [mention.keys for mention in self.study.mentions]
        self.write.sent = self.study.sent
        if resource:
            self.study.sent += self._keys_by_name(resource)
            if self.write.creates:
                self._create_own(resource)
            else:
                self._update_own(resource)
        self._create_others()
        link_companions(self.write)
        self._update_others()
        if resource and self.endpoint.deletes:
            self.write.effects.append(Effect("delete", resource.name, target=THIS))

    def _bulk(self) -> Location | None:
        if self.endpoint.deletes:
            return None
        return next(filter(self._is_bulk, body_locations(step.body for step in self.steps)), None)

    def _is_bulk(self, at: Location) -> bool:
        """Whether every call has an array here, with one element for each entity that it acts on."""
        arrays = [dig(step.body, at) for step in self.steps]
        if not all(type(a) is list and len(a) == len(s.subjects) > 0 for a, s in zip(arrays, self.steps)):
            return False
        listed = any(
            s.slot.many and s.entity in step.subjects for step in self.steps for s in step.occurrences if not s.owner
        )
        several = listed or not at or any(len(array) > 1 for array in arrays)
        item, entity = arrays[0][0], self.steps[0].subjects[0]
        keyed = type(item) is dict and entity.first_key in item.values()
        return several and (keyed or self.write.creates)

    def _item_primitives(self) -> list[Primitive]:
        bulk = self.write.bulk
        if bulk is None:
            return []
        plucked = {
            expr.parts[1]: resource
            for expr, resource in self.references.items()
            if len(expr.parts) == 2 and expr.parts[0] == reach(BODY, bulk)
        }
        locations = body_locations(item for step in self.steps for item in dig(step.body, bulk))
        return [Primitive(reach(ITEM, at), ".".join(at), plucked.get(reach(IT, at)), sent=True) for at in locations]

    def _keys_by_name(self, resource: Resource) -> list[Primitive]:
        """A reference may be sent by another member than the key: the one that answers show, or any that fits."""
        found = []
        for primitive in (primitive for primitive in self.study.sent if primitive.sent and not primitive.resource):
            for column in (c for c in resource.columns.values() if c.target and stem(primitive.name) == stem(c.name)):
                assert column.target
                sent = [
                    self.context.history.evaluate(primitive.expr, self.context.history.scope(s, s.t))
                    for s in self.steps
                ]
                if via := column.via or _naming_column(column.target, sent):
                    keys = Mention(
                        column.target, via, primitive, primitive.expr, [], single=list not in map(type, sent)
                    ).keys
                    is_first = not column.many and list in map(type, sent)
                    found.append(replace(keys, expr=keys.expr[0]) if is_first else keys)
        return found

    def _shared_primitives(self) -> list[Primitive]:
        """For the rules of entities other than the write's own."""
        own = self.write.resource.columns.values() if self.write.resource and not self.many else ()
        return [
            *(primitive for primitive in self.study.sent if ITEM not in primitive.expr.walk()),
            *field_primitives(THIS, own, 0),
        ]

    def _names(self, step: Step, entity: Entity, item: Json) -> dict[str, Json]:
        now, then = (self.context.history.at(step.trace, t) for t in (step.t, step.t - 1))
        nth = step.subjects.index(entity) + 1 if entity in step.subjects else ABSENT
        return {
            "item": item,
            "nth": nth,
            "new": now.row(entity),
            "old": None if entity.created_by is step else then.row(entity),
        }

    def _own_case(self, step: Step, entity: Entity, item: Json) -> Case:
        """Its rules see the state before the write, unless that lacks entities which the call makes by naming them."""
        names = self._names(step, entity, item)
        t = step.t if self.study.mentions else step.t - 1
        return Case(step, self.context.history.scope(step, t, names | {"this": names["old"]}), entity)

    def _other_case(self, step: Step, entity: Entity) -> Case:
        names = self._names(step, entity, ABSENT) | subject_names(step, self.context, self.many)
        return Case(step, self.context.history.scope(step, step.t, names), entity)

    def _own_cases(self) -> list[Case]:
        bulk = self.write.bulk
        return [
            self._own_case(step, entity, ABSENT if bulk is None else dig(step.body, bulk)[place])
            for step in self.steps
            for place, entity in enumerate(step.subjects[:_MOST_CASES])
        ]

    def _create_rules(self, resource: Resource, cases: list[Case], primitives: list[Primitive]) -> dict[str, Expr]:
        return FieldLearner(self.study, resource, cases, creating=True).learn(resource.stored, primitives)

    def _create_mentioned(self) -> None:
        for mention in self.study.mentions:
            cases = [self._own_case(step, entity, item) for step, entity, item in mention.made]
            rules = self._create_rules(mention.resource, cases, mention.item_primitives)
            effect = Effect("create", mention.resource.name, each=mention.each, when=mention.is_new, set=rules)
            self.write.effects.append(effect)

    def _create_own(self, resource: Resource) -> None:
        rules = self._create_rules(resource, self._own_cases(), self.study.sent)
        each = None if self.write.bulk is None else reach(BODY, self.write.bulk)
        self.write.effects.append(Effect("create", resource.name, "this", each=each, set=rules))

    def _update_own(self, resource: Resource) -> None:
        write, sent = self.write, self.study.sent
        columns = [column for column in resource.stored if self._may_set(column)]
        rules = FieldLearner(self.study, resource, self._own_cases(), creating=False).learn(columns, sent)
        if write.bulk is not None:
            key = next((a.expr for a in sent if a.resource is resource and ITEM in a.expr.walk()), ITEM[resource.key])
            row = op("row", resource.name, key)
            write.effects.append(Effect("update", resource.name, "this", row, reach(BODY, write.bulk), set=rules))
        elif rules or not self.endpoint.deletes:
            target, each = (ITEM, THIS) if self.many else (THIS, None)
            write.effects.append(
                Effect(
                    "restore" if self.endpoint.restores else "update", resource.name, "this", target, each, set=rules
                )
            )

    def _may_set(self, column: Column) -> bool:
        if self.study.changes(column):
            return True
        if column.name == column.resource.key or self.endpoint.deletes:
            return False
        return any(self.timeline.sends(step, column) for step in self.steps)

    def _create_others(self) -> None:
        """The entities that come with a call, by type and place."""
        mentioned = {entity for mention in self.study.mentions for _, entity, _ in mention.made}
        brought: dict[Resource, dict[Step, list[Entity]]] = defaultdict(lambda: defaultdict(list))
        for step in self.steps:
            for entity in sorted(step.born, key=lambda entity: (entity.resource.name, entity.rank)):
                if entity not in step.subjects and entity not in mentioned:
                    brought[entity.resource][step].append(entity)
        made: dict[str, dict[Step, Entity]] = {}
        for resource in sorted(brought, key=lambda resource: (-len(brought[resource]), _hangs_on_others(resource))):
            places = by_place(brought[resource])
            for place in sorted({place for held in places.values() for place in held}):
                cases = [self._other_case(step, held[place]) for step, held in places.items() if place in held]
                # One may refer to another that came before it, as a column does to its board.
                siblings = [self._as_sibling(name, entities, cases) for name, entities in made.items()]
                rules = self._create_rules(resource, cases, [*self._shared_primitives(), *self._left(), *siblings])
                name = identifier(f"{resource.name} {place + 1}")
                made[name] = {case.step: case.entity for case in cases if case.entity}
                when = self._when_new(rules.get(resource.key)) or self._when_brought(resource, place, places)
                self.write.effects.append(Effect("create", resource.name, name, when=when, set=rules))
        used = {part for effect in self.write.effects for rule in effect.set.values() for part in rule.walk()}
        self.write.effects[:] = [
            replace(effect, name="") if effect.name in made and Name(effect.name) not in used else effect
            for effect in self.write.effects
        ]

    def _as_sibling(self, name: str, entities: dict[Step, Entity], cases: list[Case]) -> Primitive:
        resource = next(iter(entities.values())).resource
        for case in cases:
            entity, step = entities.get(case.step), case.step
            case.scope.names[name] = entity and self.context.history.at(step.trace, step.t).row(entity)
        return Primitive(Name(name)[resource.key], resource=resource)

    def _left(self) -> list[Primitive]:
        """The entities that the write's own referred to before it."""
        own = self.write.resource.stored if self.write.resource and not (self.many or self.write.creates) else ()
        return field_primitives(BEFORE, (c for c in own if c.target and not c.many and self.study.changes(c)), 0)

    def _when_brought(self, resource: Resource, place: int, places: Places) -> Expr | None:
        if self.many or self.write.creates or not self.write.resource:
            return None
        cases = {step: self._other_case(step, step.subjects[0]) for step in self.steps}
        return condition_for(resource, place, places, cases, self.context)

    def _when_new(self, key: Expr | None) -> Expr | None:
        """An entity whose key is a field of the updated one, as a version's is, comes with each new value there."""
        if isinstance(key, Get) and key.base == THIS and not self.write.creates:
            return op("!=", key, BEFORE[key.name])
        return None

    def _update_others(self) -> None:
        changed = self._changed_on_others()
        for role, resource in sorted(changed, key=lambda pair: (pair[0].distance, pair[0].target.text)):
            cases = [
                self._other_case(step, entity)
                for step in self.steps
                for reached_as, entity in step.roles[:_MOST_ROLES]
                if reached_as == role and entity.resource is resource
            ]
            learner = FieldLearner(self.study, resource, cases, creating=False, role=role)
            if rules := learner.learn(changed[role, resource], self._shared_primitives()):
                self.write.effects.append(Effect("update", resource.name, target=role.target, set=rules))

    def _changed_on_others(self) -> dict[tuple[Role, Resource], list[Column]]:
        changed: dict[tuple[Role, Resource], list[Column]] = defaultdict(list)
        own_steps = set(self.write.steps)
        for (endpoint, role, column), steps in self.timeline.changes.items():
            by_this_write = endpoint is self.endpoint and not own_steps.isdisjoint(steps)
            if by_this_write and role != SUBJECT and column.derived is None:
                changed[role, column.resource].append(column)
        return changed


def _hangs_on_others(resource: Resource) -> bool:
    """Whether each entity that a write brings along refers to another that it brings."""
    links = [column for column in resource.stored if column.target and not column.many]
    brought = [(e, e.created_by) for e in resource.entities if e.created_by and e not in e.created_by.subjects]
    parents = (([nearest(link, entity, step.t) for link in links], step) for entity, step in brought)
    return all(any(p in step.born and p not in step.subjects for p in held) for held, step in parents)


def _naming_column(resource: Resource, sent: list[Json]) -> str:
    """The field that holds all the texts which calls sent."""
    names = [name for value in sent for name in items_of(value) if not is_blank(name)]
    if not names or any(type(name) is not str for name in names):
        return ""
    holders = (
        c.name for c in resource.stored if c.name != resource.key and not c.target and all(n in c.values for n in names)
    )
    return next(holders, "")

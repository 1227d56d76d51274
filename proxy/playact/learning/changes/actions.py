"""Learns the effects of one route's writes: which entities they make, change and delete."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import replace

from playact.learning.changes.fields import FieldLearner
from playact.learning.changes.mentions import Mention, find_mentions
from playact.learning.changes.sequences import Sequences
from playact.learning.changes.writes import Study, Write, subject_names
from playact.learning.evidence import (
    BODY,
    IT,
    ITEM,
    THIS,
    Column,
    Entity,
    Kind,
    Location,
    Role,
    Step,
    dig,
    items_of,
    reach,
    spread,
)
from playact.learning.search.atoms import body_locations, field_atoms, request_atoms
from playact.learning.search.problem import Atom, Bench, Case
from playact.learning.structure.timeline import SUBJECT, Timeline
from playact.model.expression import ABSENT, Expr, op
from playact.model.jsontext import Json
from playact.model.names import stem
from playact.model.ruleset import Effect
from playact.model.shapes import is_blank

_MOST_CASES = 40
_MOST_ROLES = 60


class WriteLearner:
    """Adds the effects to a write, in the order in which the engine applies them."""

    def __init__(self, write: Write, bench: Bench, timeline: Timeline, sequences: Sequences) -> None:
        self.write, self.bench, self.timeline = write, bench, timeline
        self.endpoint, self.steps = write.endpoint, spread(write.steps, _MOST_CASES)
        self.references = timeline.references.get(self.endpoint, {})
        write.bulk = self._bulk()
        self.many = write.many
        sent = [*self._item_atoms(), *request_atoms(self.endpoint, self.steps, self.references)]
        mentions = find_mentions(self.steps, sent, bench)
        self.study = Study(write, self.steps, sent, mentions, bench, timeline, sequences)

    def learn(self) -> None:
        kind = self.write.kind
        self._create_mentioned()
        self.study.sent += [mention.keys for mention in self.study.mentions]
        self.write.sent = self.study.sent
        if kind:
            self.study.sent += self._keys_by_name(kind)
            if self.write.creates:
                self._create_own(kind)
            else:
                self._update_own(kind)
        self._create_others()
        self._update_others()
        if kind and self.endpoint.deletes:
            self.write.effects.append(Effect("delete", kind.name, target=THIS))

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
            s.site.many and s.entity in step.subjects for step in self.steps for s in step.sightings if not s.owner
        )
        several = listed or not at or any(len(array) > 1 for array in arrays)
        item, entity = arrays[0][0], self.steps[0].subjects[0]
        keyed = type(item) is dict and entity.first_key in item.values()
        return several and (keyed or self.write.creates)

    def _item_atoms(self) -> list[Atom]:
        bulk = self.write.bulk
        if bulk is None:
            return []
        plucked = {
            expr.parts[1]: kind
            for expr, kind in self.references.items()
            if len(expr.parts) == 2 and expr.parts[0] == reach(BODY, bulk)
        }
        locations = body_locations(item for step in self.steps for item in dig(step.body, bulk))
        return [Atom(reach(ITEM, at), ".".join(at), plucked.get(reach(IT, at)), sent=True) for at in locations]

    def _keys_by_name(self, kind: Kind) -> list[Atom]:
        """A reference may be sent by another member than the key: the one that answers show, or any that fits."""
        found = []
        for atom in (atom for atom in self.study.sent if atom.sent and not atom.kind):
            for column in (c for c in kind.columns.values() if c.target and stem(atom.name) == stem(c.name)):
                assert column.target
                sent = [self.bench.history.evaluate(atom.expr, self.bench.history.scope(s, s.t)) for s in self.steps]
                if via := column.via or _naming_column(column.target, sent):
                    keys = Mention(column.target, via, atom, atom.expr, [], single=list not in map(type, sent)).keys
                    is_first = not column.many and list in map(type, sent)
                    found.append(replace(keys, expr=keys.expr[0]) if is_first else keys)
        return found

    def _shared_atoms(self) -> list[Atom]:
        """For the rules of entities other than the write's own."""
        own = self.write.kind.columns.values() if self.write.kind and not self.many else ()
        return [*(atom for atom in self.study.sent if ITEM not in atom.expr.walk()), *field_atoms(THIS, own, 0)]

    def _names(self, step: Step, entity: Entity, item: Json) -> dict[str, Json]:
        now, then = (self.bench.history.at(step.tape, t) for t in (step.t, step.t - 1))
        return {"item": item, "new": now.row(entity), "old": None if entity.birth is step else then.row(entity)}

    def _own_case(self, step: Step, entity: Entity, item: Json) -> Case:
        """Its rules see the state before the write, unless that lacks entities which the call makes by naming them."""
        names = self._names(step, entity, item)
        t = step.t if self.study.mentions else step.t - 1
        return Case(step, self.bench.history.scope(step, t, names | {"this": names["old"]}), entity)

    def _other_case(self, step: Step, entity: Entity) -> Case:
        names = self._names(step, entity, ABSENT) | subject_names(step, self.bench, self.many)
        return Case(step, self.bench.history.scope(step, step.t, names), entity)

    def _own_cases(self) -> list[Case]:
        bulk = self.write.bulk
        return [
            self._own_case(step, entity, ABSENT if bulk is None else dig(step.body, bulk)[place])
            for step in self.steps
            for place, entity in enumerate(step.subjects[:_MOST_CASES])
        ]

    def _create_rules(self, kind: Kind, cases: list[Case], atoms: list[Atom]) -> dict[str, Expr]:
        return FieldLearner(self.study, kind, cases, creating=True).learn(kind.stored, atoms)

    def _create_mentioned(self) -> None:
        for mention in self.study.mentions:
            cases = [self._own_case(step, entity, item) for step, entity, item in mention.made]
            rules = self._create_rules(mention.kind, cases, mention.item_atoms)
            effect = Effect("create", mention.kind.name, each=mention.each, when=mention.is_new, set=rules)
            self.write.effects.append(effect)

    def _create_own(self, kind: Kind) -> None:
        rules = self._create_rules(kind, self._own_cases(), self.study.sent)
        each = None if self.write.bulk is None else reach(BODY, self.write.bulk)
        self.write.effects.append(Effect("create", kind.name, "this", each=each, set=rules))

    def _update_own(self, kind: Kind) -> None:
        write, sent = self.write, self.study.sent
        columns = [column for column in kind.stored if self._may_set(column)]
        rules = FieldLearner(self.study, kind, self._own_cases(), creating=False).learn(columns, sent)
        if write.bulk is not None:
            key = next((a.expr for a in sent if a.kind is kind and ITEM in a.expr.walk()), ITEM[kind.key])
            row = op("row", kind.name, key)
            write.effects.append(Effect("update", kind.name, "this", row, reach(BODY, write.bulk), set=rules))
        elif rules or not self.endpoint.deletes:
            target, each = (ITEM, THIS) if self.many else (THIS, None)
            write.effects.append(
                Effect("restore" if self.endpoint.restores else "update", kind.name, "this", target, each, set=rules)
            )

    def _may_set(self, column: Column) -> bool:
        if self.study.changes(column):
            return True
        if column.name == column.kind.key or self.endpoint.deletes:
            return False
        return any(self.timeline.sends(step, column) for step in self.steps)

    def _create_others(self) -> None:
        """The entities that come with every call, by kind and place."""
        mentioned = {entity for mention in self.study.mentions for _, entity, _ in mention.made}
        slots: dict[tuple[Kind, int], list[Case]] = defaultdict(list)
        for step in self.steps:
            places: Counter[Kind] = Counter()
            for entity in sorted(step.born, key=lambda entity: (entity.kind.name, entity.rank)):
                if entity not in step.subjects and entity not in mentioned:
                    slots[entity.kind, places[entity.kind]].append(self._other_case(step, entity))
                    places[entity.kind] += 1
        for (kind, _), cases in slots.items():
            rules = self._create_rules(kind, cases, self._shared_atoms())
            self.write.effects.append(Effect("create", kind.name, set=rules))

    def _update_others(self) -> None:
        changed = self._changed_on_others()
        for role, kind in sorted(changed, key=lambda pair: (pair[0].distance, pair[0].target.text)):
            cases = [
                self._other_case(step, entity)
                for step in self.steps
                for reached_as, entity in step.roles[:_MOST_ROLES]
                if reached_as == role and entity.kind is kind
            ]
            learner = FieldLearner(self.study, kind, cases, creating=False, role=role)
            if rules := learner.learn(changed[role, kind], self._shared_atoms()):
                self.write.effects.append(Effect("update", kind.name, target=role.target, set=rules))

    def _changed_on_others(self) -> dict[tuple[Role, Kind], list[Column]]:
        changed: dict[tuple[Role, Kind], list[Column]] = defaultdict(list)
        own_steps = set(self.write.steps)
        for (endpoint, role, column), steps in self.timeline.changes.items():
            by_this_write = endpoint is self.endpoint and not own_steps.isdisjoint(steps)
            if by_this_write and role != SUBJECT and column.derived is None:
                changed[role, column.kind].append(column)
        return changed


def _naming_column(kind: Kind, sent: list[Json]) -> str:
    """The field that holds all the texts which calls sent."""
    names = [name for value in sent for name in items_of(value) if not is_blank(name)]
    if not names or any(type(name) is not str for name in names):
        return ""
    holders = (c.name for c in kind.stored if c.name != kind.key and not c.target and all(n in c.values for n in names))
    return next(holders, "")

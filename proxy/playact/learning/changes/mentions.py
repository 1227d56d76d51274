"""Entities that a write makes by naming them, as tags often are."""

from __future__ import annotations

from dataclasses import dataclass

from playact.learning.evidence import IT, ITEM, Entity, Resource, Step
from playact.learning.search.past import value_at
from playact.learning.search.problem import Context, Primitive
from playact.learning.structure.relations import nearest
from playact.model.expression import Expr, op
from playact.model.jsontext import Json
from playact.model.names import mentions


@dataclass
class Mention:
    """`each` gives the names that a call sends, and `column` is where an entity of the type holds its name."""

    resource: Resource
    column: str
    source: Primitive
    each: Expr
    made: list[tuple[Step, Entity, Json]]
    single: bool

    def _find(self, name: Expr) -> Expr:
        return op("one", op("seen", op("related", self.resource.name, self.column, name)))

    @property
    def is_new(self) -> Expr:
        return op("not", self._find(ITEM))

    @property
    def item_primitives(self) -> list[Primitive]:
        return [Primitive(ITEM, self.column, sent=True, quotable=True)]

    @property
    def keys(self) -> Primitive:
        """The keys of all that a call names, whether new or not."""
        if self.column == self.resource.key:
            return Primitive(self.each, self.source.name, self.resource, sent=True)
        key = self.resource.key
        keys = self._find(self.each)[key] if self.single else op("each", self.each, self._find(IT)[key])
        return Primitive(keys, self.source.name, self.resource, sent=True)


def find_mentions(steps: list[Step], sent: list[Primitive], context: Context) -> list[Mention]:
    others = [(step, entity) for step in steps for entity in step.born if not _belongs_to_subject(entity, step)]
    found = []
    for resource in dict.fromkeys(entity.resource for _, entity in others):
        made = [(step, entity) for step, entity in others if entity.resource is resource]
        options = (
            _mention(resource, column.name, primitive, made, context)
            for column in resource.stored
            for primitive in sent
            if primitive.sent
        )
        if mention := next(filter(None, options), None):
            found.append(mention)
    return found


def _belongs_to_subject(entity: Entity, step: Step) -> bool:
    """A child that comes with its parent is made each time, and not only when its name is new."""
    parents = (
        nearest(column, entity, step.t)
        for column in entity.resource.columns.values()
        if column.target and not column.many
    )
    return entity in step.subjects or (step.creates and any(parent is step.subjects[0] for parent in parents))


def _mention(
    resource: Resource, column: str, primitive: Primitive, made: list[tuple[Step, Entity]], context: Context
) -> Mention | None:
    names = [value_at(resource.columns[column], entity, step.t) for step, entity in made]
    if not all(type(name) is str and name for name in names):
        return None
    scopes = [context.history.scope(step, step.t) for step, _ in made]
    sample = context.history.evaluate(primitive.expr, scopes[0])
    options = [primitive.expr]
    if type(sample) is list and sample:
        members = [IT[name] for name in sample[0]] if type(sample[0]) is dict else [op("lower", IT)]
        options += [op("each", primitive.expr, member) for member in members]
    single = type(sample) is str and mentions(primitive.name, resource.name)
    for each in options:
        values = [context.history.evaluate(each, scope) for scope in scopes]
        found = (values == names) if single else all(map(_lists, values, names))
        if found:
            return Mention(
                resource, column, primitive, each, [(*pair, name) for pair, name in zip(made, names)], single
            )
    return None


def _lists(value: Json, name: str) -> bool:
    return type(value) is list and name in value

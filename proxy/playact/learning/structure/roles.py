"""Finds the entities that a write reaches besides its subjects, each with the expression that leads there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from playact.learning.evidence import BEFORE, IT, THIS, Column, Entity, Resource, Role, Step, entities_in, items_of
from playact.learning.structure.bindings import request_values
from playact.learning.structure.relations import EntityIndex, nearest, refers_to
from playact.model.expression import Expr, Name, op

Reached = tuple[Role, Entity]
# Distances. A reference adds one to that of its holder, and a list of references adds more.
_IN_PATH, _HOLDER, _FORMER_HOLDER, _SENT, _CHILD = 1, 2, 3, 4, 7
_ONE, _MANY = 1, 3
PARENT = _HOLDER + _ONE
_SAMPLE, _MOST_CHILDREN = 50, 200


class Reach:
    def __init__(self, resources: list[Resource], entity_index: EntityIndex) -> None:
        self._census = entity_index
        self._holders: dict[Entity, list[tuple[Column, Entity]]] = defaultdict(list)
        for column in (column for resource in resources for column in resource.columns.values() if column.target):
            for entity, moments in column.seen.items():
                for other in dict.fromkeys(entities_in(moments.values())):
                    self._holders[other].append((column, entity))

    def of(self, step: Step, references: dict[Expr, Resource]) -> list[Reached]:
        """Nearest first. An entity may be reached in several ways."""
        found = [(Role(Name(name), _IN_PATH), entity) for name, entity in step.named.items()]
        found += self._sent(step, references)
        if len(step.subjects) == 1 and all(len(other.subjects) <= 1 for other in step.endpoint.steps[:_SAMPLE]):
            found += self._relatives(step, step.subjects[0])
        elif step.subjects:
            found += _parents_of_all(step)
        for name, entity in step.named.items():
            if entity not in step.subjects:
                found += _parents(Role(Name(name), _HOLDER), entity, step.t)
        return sorted(found, key=lambda pair: pair[0].distance)

    def _sent(self, step: Step, references: dict[Expr, Resource]) -> Iterator[Reached]:
        for expr, _, value in request_values(step):
            if resource := references.get(expr):
                for key in items_of(value):
                    if entity := self._census.find(resource, step.trace, key, step.t - 1):
                        yield Role(op("row", resource.name, expr), _SENT), entity

    def _relatives(self, step: Step, entity: Entity) -> Iterator[Reached]:
        """Parents and grandparents, and the parents and children that the entity had before the write."""
        parents = list(_parents(Role(THIS, _HOLDER), entity, step.t))
        yield from parents
        # A former parent may be a grandparent too, and is the likelier to be touched as the former.
        if not step.creates:
            yield from _parents(Role(BEFORE, _FORMER_HOLDER), entity, step.t - 1)
        for role, parent in parents:
            if role.distance == PARENT:
                yield from _parents(role, parent, step.t)
        for column, child in () if step.creates else self._children(entity, step.t - 1):
            children = op("related", child.resource.name, column.name, THIS[entity.resource.key])
            yield Role(children, _CHILD), child
            if column.target is child.resource and not column.many:
                role = Role(op("descendants", child.resource.name, column.name, children), _CHILD + _ONE)
                yield from ((role, below) for below in self._descendants(column, child, step.t - 1))

    def _children(self, entity: Entity, t: int) -> Iterator[tuple[Column, Entity]]:
        holders = self._holders[entity][:_MOST_CHILDREN]
        return ((column, child) for column, child in holders if refers_to(nearest(column, child, t), entity))

    def _descendants(self, link: Column, entity: Entity, t: int) -> list[Entity]:
        found = [entity]
        for parent in found:
            found += [child for column, child in self._children(parent, t) if column is link and child not in found]
        return found[1:]


def _parents(role: Role, entity: Entity, t: int) -> Iterator[Reached]:
    for column in entity.resource.columns.values():
        if column.target:
            distance = role.distance + (_MANY if column.many else _ONE)
            for parent in entities_in([nearest(column, entity, t)]):
                yield Role(op("row", parent.resource.name, role.target[column.name]), distance), parent


def _parents_of_all(step: Step) -> Iterator[Reached]:
    for column in (c for c in step.subjects[0].resource.columns.values() if c.target and not c.many):
        keys = op("distinct", op("each", THIS, IT[column.name]))
        for parent in (nearest(column, entity, step.t) for entity in step.subjects[:_SAMPLE]):
            if type(parent) is Entity:
                yield Role(op("row", parent.resource.name, keys), PARENT), parent

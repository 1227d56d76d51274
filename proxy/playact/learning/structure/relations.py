"""Finds the references between types: in members that hold keys, and in the paths under which entities stand."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

from playact.engine.operators.clauses import clauses_of
from playact.learning.evidence import (
    Column,
    Endpoint,
    Entity,
    Occurrence,
    Resource,
    Step,
    Trace,
    items_of,
    leaves,
    spread,
)
from playact.learning.structure.bindings import Directory
from playact.learning.structure.occurrences import creation_stamps, shows_time
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, mentions, plain, singular, stem, unused, words
from playact.model.shapes import as_text, is_blank, is_empty
from playact.model.tokens import is_opaque

_CLOCK_SLACK = 0.2


class _Use(NamedTuple):
    """A call below a parent in the path: an entity, or the bare text where no type is bound there."""

    step: Step
    parent: Json
    children: list[Entity]
    listed: bool


class EntityIndex:
    """Finds the entity that a key meant at some moment of a recording."""

    def __init__(self, resources: list[Resource]) -> None:
        self._entities: dict[tuple[Resource, Trace, str], list[Entity]] = defaultdict(list)
        for resource in resources:
            for entity in resource.entities:
                self.add(entity)

    def add(self, entity: Entity) -> None:
        for _, key in entity.keys:
            self._entities[entity.resource, entity.trace, as_text(key)].append(entity)

    def find(self, resource: Resource, trace: Trace, key: Json, t: int, or_dead: bool = False) -> Entity | None:
        text = as_text(key)
        holders = [e for e in self._entities.get((resource, trace, text), ()) if as_text(e.key_at(t)) == text]
        return _living(holders, t, or_dead)


def _living(entities: list[Entity], t: int, or_dead: bool = True) -> Entity | None:
    fallback = entities[0] if entities and or_dead else None
    return next((entity for entity in entities if entity.alive(t)), fallback)


def resolve_references(resources: list[Resource], directory: Directory, entity_index: EntityIndex) -> None:
    """Single references come first, because an array may list the entities that refer to its own."""
    columns = [column for resource in resources for column in resource.columns.values()]
    for column in sorted(columns, key=lambda column: list in map(type, column.observed)):
        if column.target is None and column.name != column.resource.key:
            if child := _listed_children(column, columns, entity_index):
                column.target, column.many = child, True
            else:
                _find_target(column, resources, directory)
        if column.target:
            _link(column, column.target, entity_index)


def _listed_children(column: Column, columns: list[Column], entity_index: EntityIndex) -> Resource | None:
    """The type whose keys an array holds, whatever its name says, if each of those refers back to the holder."""
    held = [
        (e, t, key) for e, moments in column.seen.items() for t, v in moments.items() if type(v) is list for key in v
    ]
    if not all(type(key) in (str, int) for *_, key in held) or len({(entity, key) for entity, _, key in held}) < 4:
        return None
    for link in (other for other in columns if other.target is column.resource and not other.many):
        found = ((entity_index.find(link.resource, e.trace, key, t, True), e, t) for e, t, key in spread(held, 60))
        if all(child and _holds(link, child, parent) for child, parent, _ in found):
            return link.resource
    return None


def _find_target(column: Column, resources: list[Resource], directory: Directory) -> None:
    values = column.observed
    many = any(type(value) is list for value in values)
    keys = [item for value in values for item in items_of(value)]
    target = directory.resource_of(column.name, keys, column.resource)
    # What a create brings along is often not read, so the entities that were there from the start may speak alone.
    held = {key for e, seen in column.seen.items() if not e.created_by for key in seen.values() if type(key) is int}
    if target is None and len(held - {0}) > 1 and words(column.name)[-1:] == ("id",):
        target = directory.resource_of(column.name, sorted(held), column.resource)
    is_count = target and not many and type(keys[0]) is int and _may_count(column.name, keys, target)
    has_wildcard = many and "*" in keys
    if target and not (is_count or has_wildcard) and not _repeats_key(column, target) and _same_type(keys, target):
        column.target, column.many = target, many
    elif many and not has_wildcard:
        _link_by_name(column, [key for key in keys if not is_empty(key)], resources)


def _may_count(name: str, numbers: list[Json], target: Resource) -> bool:
    """A reference speaks of one entity, unlike `open_tasks_left`, and is null where there is none."""
    if plain(name).endswith(KEY_NAMES):
        return False
    is_plural = any(word != singular(word) == stem(target.name) for word in words(name))
    return is_plural or plain(name) != singular(plain(name)) or 0 in numbers


def _link_by_name(column: Column, names: list[Json], resources: list[Resource]) -> None:
    """An array such as `tags` may hold the names of entities that have a key of their own."""
    if not names or not all(type(name) is str for name in names):
        return
    for source in (
        c for resource in resources if mentions(column.name, resource.name) for c in resource.columns.values()
    ):
        holders: dict[tuple[Trace, str], list[Entity]] = defaultdict(list)
        for entity, moments in source.seen.items():
            for name in {value for value in moments.values() if type(value) is str}:
                holders[entity.trace, name].append(entity)
        if 5 * len(set(names) & {name for _, name in holders}) >= 4 * len(set(names)):
            column.target, column.many, column.via = source.resource, True, source.name
            for entity, moments in column.seen.items():
                for t, value in moments.items():
                    moments[t] = [_living(holders.get((entity.trace, name), []), t) or name for name in value or ()]
            return


def _same_type(keys: list[Json], target: Resource) -> bool:
    return all(type(key) is type(target.entities[0].first_key) for key in keys if not is_blank(key))


def _repeats_key(column: Column, target: Resource) -> bool:
    return target is column.resource and all(
        value == entity.key_at(t) for entity, moments in column.seen.items() for t, value in moments.items()
    )


def _link(column: Column, target: Resource, entity_index: EntityIndex) -> None:
    for entity, moments in column.seen.items():
        for t, value in moments.items():
            items = [] if column.many and is_empty(value) else items_of(value)
            linked = [
                key
                if type(key) is Entity or is_blank(key)
                else entity_index.find(target, entity.trace, key, t, True) or key
                for key in items
            ]
            moments[t] = linked if column.many else next(iter(linked), value)


def nearest(column: Column, entity: Entity, t: int) -> Json:
    """The last value seen by a moment, or else the first after it. None where there is none."""
    moments = column.seen.get(entity, {})
    return next((value for at, value in reversed(moments.items()) if at <= t), next(iter(moments.values()), None))


def refers_to(value: Json, entity: Entity) -> bool:
    return value is entity or (type(value) is list and entity in value)


def _holds(column: Column, entity: Entity, other: Entity) -> bool:
    return any(refers_to(value, other) for value in column.seen.get(entity, {}).values())


def _linked(child: Entity, parent: Entity, depth: int = 2) -> bool:
    columns = [column for column in child.resource.columns.values() if column.target]
    if any(column.target is parent.resource and _holds(column, child, parent) for column in columns):
        return True
    if any(
        c.target is child.resource and c.many and _holds(c, parent, child) for c in parent.resource.columns.values()
    ):
        return True
    middles = [value for column in columns if type(value := nearest(column, child, 0)) is Entity]
    return depth > 1 and any(_linked(middle, parent, 1) for middle in middles if middle.resource is not child.resource)


def add_hidden_links(resources: list[Resource], endpoints: list[Endpoint]) -> None:
    """An entity that stands under a path keeps its parent, even if no answer shows it."""
    for depth in (-1, -2):
        found: dict[tuple[Resource, str, Resource | None], list[_Use]] = defaultdict(list)
        for endpoint in endpoints:
            parents = endpoint.parent_parameters
            if len(parents) < -depth:
                continue
            name = parents[depth]
            binding = endpoint.bindings.get(name)
            for step in endpoint.successes:
                parent = step.named.get(name) if binding else step.path[name]
                for resource, listed, children in _children(step, resources):
                    if parent is not None and parent not in children:
                        found[resource, name, binding.resource if binding else None].append(
                            _Use(step, parent, children, listed)
                        )
        for (resource, name, target), uses in found.items():
            pairs = [(child, parent) for _, parent, children, _ in uses for child in children]
            if pairs and not (target and 2 * sum(_linked(child, parent) for child, parent in pairs) > len(pairs)):
                _add_link(resource, name, target, uses, direct=depth == -1)


def complete_hidden_links(resources: list[Resource], endpoints: list[Endpoint]) -> None:
    """A link that embedded lists gave some children is known too for those that only a path lists."""
    owners: dict[Column, dict[Entity, set[Entity]]] = defaultdict(lambda: defaultdict(set))
    for endpoint in (endpoint for endpoint in endpoints if endpoint.parent_parameters):
        for step in (step for step in endpoint.successes if not step.writes and not endpoint.on_item):
            parent = step.named.get(endpoint.parent_parameters[-1])
            for resource, _, children in _children(step, resources) if parent else ():
                links = (c for c in resource.columns.values() if parent and c.target is parent.resource and not c.many)
                for link, child in product(links, children):
                    owners[link][child].update(filter(None, [parent]))
    for link, held in owners.items():
        _complete_link(link, held)


def _children(step: Step, resources: list[Resource]) -> list[tuple[Resource, bool, list[Entity]]]:
    lists = [
        s
        for resource in resources
        for s in resource.slots
        if s.endpoint is step.endpoint and s.parent is None and s.many
    ]
    if step.creates or (step.endpoint.on_item and step.subjects):
        return [(step.subjects[0].resource, False, step.subjects)]
    return [
        (slot.resource, not step.writes, [s.entity for s in step.occurrences if s.slot is slot and not s.owner])
        for slot in lists
    ]


def _add_link(resource: Resource, name: str, target: Resource | None, uses: list[_Use], direct: bool) -> None:
    """Either each child refers to its one parent, or the parent lists its children."""
    parents: dict[Entity, set[Json]] = defaultdict(set)
    for use in uses:
        for child in use.children:
            parents[child].add(use.parent)
    # One word in a path, above entities that are made elsewhere, names a view of them and no parent.
    may_be_apart = target is not None or len({use.parent for use in uses}) == 1
    if all(len(held) == 1 for held in parents.values()) and not (may_be_apart and _lifecycles_apart(resource, uses)):
        if direct or not target or not any(c.hidden and c.target for c in resource.columns.values()):
            _add_parent_column(resource, name, target, parents)
    elif target and direct and not _stores_filter(target) and not _refers_to_grandparent(resource, uses[0]):
        plural = f"{resource.name}s"
        column = Column(target, unused(plural, target.columns), (plural,), target=resource, many=True, hidden=True)
        for use in uses:
            if use.listed:
                column.seen.setdefault(use.parent, {})[use.step.t] = use.children
        target.columns[column.name] = column


def _lifecycles_apart(resource: Resource, uses: list[_Use]) -> bool:
    """Whether entities are linked to the parent after they were made, or are made or found without it."""
    steps = [use.step for use in uses]
    if any(s.writes and not (s.creates or s.endpoint.deletes or s.endpoint.on_item) for s in steps):
        return True
    if any(e.created_by and not e.created_by.path and e in e.created_by.subjects for e in resource.entities):
        return True
    return any(slot.at_top for slot in resource.slots) and not any(step.creates for step in steps)


def _add_parent_column(
    resource: Resource, name: str, target: Resource | None, parents: dict[Entity, set[Json]]
) -> None:
    column = Column(resource, unused(name, resource.columns), (name,), target=target, hidden=True)
    for child, (parent,) in parents.items():
        column.seen[child] = {child.created_by.t if child.created_by else child.trace.start: parent}
    if target is resource:
        # In a tree, what no parent lists and no write made below one is a root.
        for root in (entity for entity in resource.entities if entity not in parents):
            column.seen[root] = {root.created_by.t if root.created_by else root.trace.start: None}
    resource.columns[column.name] = column


def _stores_filter(resource: Resource) -> bool:
    texts = (
        leaf for column in resource.columns.values() for _, leaf in leaves(column.observed[:20]) if type(leaf) is str
    )
    return any(re.search("[=<>]", text) and clauses_of(text) for text in texts)


def _refers_to_grandparent(resource: Resource, use: _Use) -> bool:
    above = {entity.resource for entity in use.step.named.values() if entity is not use.parent}
    return any(column.target in above for column in resource.columns.values())


def find_side_creations(traces: list[Trace], resources: list[Resource]) -> None:
    """Entities that a write brings along: stamped with its time, or found only under the entity that it made."""
    # No two runs draw the same random key.
    runs = Counter(
        (e.resource, e.first_key) for resource in resources for e in resource.entities if is_opaque(e.first_key)
    )
    writes = {trace: [step for step in trace.steps if step.writes] for trace in traces}
    waiting = [
        entity
        for resource in resources
        for entity in resource.entities
        if entity.occurrences and runs[resource, entity.first_key] < 2 and writes[entity.trace]
    ]
    # Children and grandchildren come with their parents. Only the rest are left to a stamp alone.
    for by_stamp in (False, False, True):
        for entity in (entity for entity in waiting if not entity.created_by):
            first, own = entity.occurrences[0], writes[entity.trace]
            if first.step.t >= own[0].t and (step := _maker(entity, first, own, by_stamp)):
                entity.created_by = step
                step.born.append(entity)
    for resource in resources:
        for column in list(resource.columns.values()):
            _add_owner(column)


def _maker(entity: Entity, first: Occurrence, writes: list[Step], by_stamp: bool) -> Step | None:
    stamps = creation_stamps(first)
    references = [column for column in entity.resource.columns.values() if column.target and not column.many]
    parents = [nearest(column, entity, first.step.t) for column in references]
    owners = {occurrence.owner.entity for occurrence in entity.occurrences if occurrence.owner}
    if first.owner and first.slot.many and len(owners) == 1 and not stamps:
        sent = as_text(first.owner.entity.created_by.body) if first.owner.entity.created_by else ""
        if as_text(entity.key_at(first.step.t)) not in sent:
            parents.append(first.owner.entity)
    creations = [parent.created_by for parent in parents if type(parent) is Entity and parent.created_by]
    if not stamps:
        return next((step for step in creations if step.t <= first.step.t), None)
    stamps = [stamp for stamp in stamps if not is_blank(stamp)]
    if not any(map(shows_time, stamps)):
        return None
    timely = [w for w in writes if w.t <= first.step.t and all(w.stamped(stamp, _CLOCK_SLACK) for stamp in stamps)]
    return next((step for step in creations if step in timely), timely[-1] if timely and by_stamp else None)


def _add_owner(column: Column) -> None:
    """Rows that are made with their owner get a reference to it, so that the owner's list of them can be derived."""
    resource, target = column.resource, column.target
    if not (column.many and target):
        return
    owners: dict[Entity, set[Entity]] = defaultdict(set)
    for entity, moments in column.seen.items():
        for child in (child for value in moments.values() for child in value if type(child) is Entity):
            owners[child].add(entity)
    if links := [link for link in target.columns.values() if link.target is resource and not link.many]:
        _complete_link(links[0], owners)
        return
    made = [
        (c.first_key, c.created_by)
        for c in owners
        if c.created_by and (c.created_by.path or c not in c.created_by.subjects)
    ]
    named_by_call = any(type(key) is str and key in as_text(created_by.body) for key, created_by in made)
    if made and not named_by_call and all(len(held) == 1 for held in owners.values()):
        _add_parent_column(target, resource.name, resource, owners)


def _complete_link(link: Column, owners: dict[Entity, set[Entity]]) -> None:
    """A parent that embeds its children shows as much as a path below it does."""
    known = [child for child in owners if child in link.seen]
    if link.hidden and known and all(owners[child] == {nearest(link, child, 0)} for child in known):
        for child, (parent, *others) in owners.items():
            if child not in link.seen and not others:
                link.seen[child] = {child.created_by.t if child.created_by else child.trace.start: parent}

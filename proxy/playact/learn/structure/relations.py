"""Finds the references between kinds: in members that hold keys, and in the paths under which entities stand."""

from __future__ import annotations

import re
from collections import defaultdict

from playact.engine.operators.filters import clauses_of
from playact.learn.evidence import Column, Endpoint, Entity, Kind, Sighting, Step, Tape, leaves
from playact.learn.names import CREATED, mentions, plain, singular, snake, unused
from playact.learn.structure.bindings import Directory
from playact.learn.structure.sightings import own_leaves
from playact.model.clocks import read_clock
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_blank, is_empty


class Census:
    """Finds the entity that a key meant at some moment of a recording."""

    def __init__(self, kinds: list[Kind]) -> None:
        self._entities: dict[tuple[Kind, Tape, str], list[Entity]] = defaultdict(list)
        for kind in kinds:
            for entity in kind.entities:
                self.add(entity)

    def add(self, entity: Entity) -> None:
        for _, key in entity.keys:
            self._entities[entity.kind, entity.tape, as_text(key)].append(entity)

    def find(self, kind: Kind, tape: Tape, key: Json, t: int, or_dead: bool = False) -> Entity | None:
        text = as_text(key)
        holders = [e for e in self._entities.get((kind, tape, text), ()) if as_text(e.key_at(t)) == text]
        living = next((entity for entity in holders if entity.alive(t)), None)
        return living or (holders[0] if holders and or_dead else None)


def resolve_references(kinds: list[Kind], directory: Directory, census: Census) -> None:
    for kind in kinds:
        for column in kind.columns.values():
            values = column.observed
            many = any(type(value) is list for value in values)
            keys = [item for value in values for item in (value if type(value) is list else [value])]
            if column.target is None and column.name != kind.key:
                target = directory.kind_of(column.name, keys, kind)
                counts = (
                    target and not many and plain(column.name) != singular(plain(column.name)) and type(keys[0]) is int
                )
                if target and not counts and not _repeats_key(column, target) and _same_type(keys, target):
                    column.target, column.many = target, many
                elif many:
                    _link_by_name(column, keys, kinds)
            if column.target:
                _link(column, column.target, census)


def _link_by_name(column: Column, names: list[Json], kinds: list[Kind]) -> None:
    """An array such as `tags` may hold the names of entities that have a key of their own."""
    names = [name for name in names if not is_empty(name)]
    if not names or not all(type(name) is str for name in names):
        return
    for kind in (kind for kind in kinds if mentions(column.name, kind.name)):
        for source in kind.columns.values():
            holders: dict[tuple[Tape, str], list[Entity]] = defaultdict(list)
            for entity, moments in source.seen.items():
                for name in {value for value in moments.values() if type(value) is str}:
                    holders[entity.tape, name].append(entity)
            if 5 * len(set(names) & {name for _, name in holders}) < 4 * len(set(names)):
                continue
            column.target, column.many, column.via = kind, True, source.name
            for entity, moments in column.seen.items():
                for t, value in moments.items():
                    found = [(holders.get((entity.tape, name), []), name) for name in value or ()]
                    moments[t] = [
                        next((e for e in held if e.alive(t)), held[0]) if held else name for held, name in found
                    ]
            return


def _same_type(keys: list[Json], target: Kind) -> bool:
    return all(type(key) is type(target.entities[0].keys[0][1]) for key in keys if not is_blank(key))


def _repeats_key(column: Column, target: Kind) -> bool:
    return target is column.kind and all(
        value == entity.key_at(t) for entity, moments in column.seen.items() for t, value in moments.items()
    )


def _link(column: Column, target: Kind, census: Census) -> None:
    for entity, moments in column.seen.items():
        for t, value in moments.items():
            items = [] if column.many and is_empty(value) else value if type(value) is list else [value]
            linked = [
                key if type(key) is Entity or is_blank(key) else census.find(target, entity.tape, key, t, True) or key
                for key in items
            ]
            moments[t] = linked if column.many else linked[0] if linked else value


def nearest(column: Column, entity: Entity, t: int) -> Json:
    """The last value seen by a moment, or else the first after it. None where there is none."""
    moments = column.seen.get(entity, {})
    return next((value for at, value in reversed(moments.items()) if at <= t), next(iter(moments.values()), None))


def _holds(column: Column, entity: Entity, other: Entity) -> bool:
    values = column.seen.get(entity, {}).values()
    return any(value is other or (type(value) is list and other in value) for value in values)


def _linked(child: Entity, parent: Entity, depth: int = 2) -> bool:
    columns = [column for column in child.kind.columns.values() if column.target]
    if any(column.target is parent.kind and _holds(column, child, parent) for column in columns):
        return True
    if any(c.target is child.kind and c.many and _holds(c, parent, child) for c in parent.kind.columns.values()):
        return True
    middles = [value for column in columns if type(value := nearest(column, child, 0)) is Entity]
    return depth > 1 and any(_linked(middle, parent, 1) for middle in middles if middle.kind is not child.kind)


def add_hidden_links(kinds: list[Kind], endpoints: list[Endpoint]) -> None:
    """An entity that stands under a path keeps its parent, even if no answer shows it."""
    for depth in (-1, -2):
        found: dict[tuple[Kind, str, Kind | None], list[tuple[Step, Json, list[Entity], bool]]] = defaultdict(list)
        for endpoint in endpoints:
            parents = endpoint.parameters[:-1] if endpoint.on_item else endpoint.parameters
            if len(parents) < -depth:
                continue
            name = parents[depth]
            binding = endpoint.bindings.get(name)
            for step in endpoint.successes:
                parent = step.named.get(name) if binding else step.path[name]
                for kind, listed, children in _children(step, kinds):
                    if parent is not None and parent not in children:
                        found[kind, name, binding.kind if binding else None].append((step, parent, children, listed))
        for (kind, name, target), uses in found.items():
            pairs = [(child, parent) for _, parent, children, _ in uses for child in children]
            if pairs and not (target and 2 * sum(_linked(child, parent) for child, parent in pairs) > len(pairs)):
                _add_link(kind, name, target, uses, depth == -1)


def _children(step: Step, kinds: list[Kind]) -> list[tuple[Kind, bool, list[Entity]]]:
    lists = [s for kind in kinds for s in kind.sites if s.endpoint is step.endpoint and s.parent is None and s.many]
    if step.creates or (step.endpoint.on_item and step.subjects):
        return [(step.subjects[0].kind, False, step.subjects)]
    return [
        (site.kind, not step.writes, [s.entity for s in step.sightings if s.site is site and not s.owner])
        for site in lists
    ]


def _add_link(
    kind: Kind, name: str, target: Kind | None, uses: list[tuple[Step, Json, list[Entity], bool]], direct: bool
) -> None:
    parents: dict[Entity, set[Json]] = defaultdict(set)
    for _, parent, children, _ in uses:
        for child in children:
            parents[child].add(parent)
    made_there = any(step.creates for step, *_ in uses)
    linking = any(
        step.writes and not step.creates and not step.endpoint.deletes for step, *_ in uses if not step.endpoint.on_item
    )
    stands_alone = any(e.birth and not e.birth.path and e in e.birth.subjects for e in kind.entities)
    homeless = any(site.parent is None and not site.endpoint.parameters for site in kind.sites) and not made_there
    if all(len(held) == 1 for held in parents.values()) and not (target and (linking or stands_alone or homeless)):
        if target and not direct and any(c.hidden and c.target for c in kind.columns.values()):
            return
        column = Column(kind, unused(name, kind.columns), (name,), target=target, hidden=True)
        for child, held in parents.items():
            column.seen[child] = {child.birth.t if child.birth else child.tape.start: next(iter(held))}
        kind.columns[column.name] = column
    elif (
        target
        and direct
        and not _stores_filter(target)
        and not any(c.target is b.kind for b in [*_grandparents(uses)] for c in kind.columns.values())
    ):
        column = Column(
            target, unused(f"{kind.name}s", target.columns), (f"{kind.name}s",), target=kind, many=True, hidden=True
        )
        for step, parent, children, listed in uses:
            if listed:
                column.seen.setdefault(parent, {})[step.t] = children
        target.columns[column.name] = column


def _stores_filter(kind: Kind) -> bool:
    texts = (leaf for column in kind.columns.values() for _, leaf in leaves(column.observed[:20]) if type(leaf) is str)
    return any(re.search("[=<>]", text) and clauses_of(text) for text in texts)


def _grandparents(uses: list[tuple[Step, Json, list[Entity], bool]]) -> list[Entity]:
    step, parent = uses[0][:2]
    return [entity for entity in step.named.values() if entity is not parent]


def find_side_births(tapes: list[Tape], kinds: list[Kind]) -> None:
    """Entities that a write brings along: stamped with its time, or found only under the entity that it made."""
    for tape in tapes:
        writes = [step for step in tape.steps if step.writes]
        for entity in (e for kind in kinds for e in kind.entities if e.tape is tape and e.sightings and not e.birth):
            first = entity.sightings[0]
            if writes and first.step.t >= writes[0].t and (step := _maker(entity, first, writes)):
                entity.birth = step
                step.born.append(entity)
    for kind in kinds:
        for column in list(kind.columns.values()):
            _add_owner(column)


def _maker(entity: Entity, first: Sighting, writes: list[Step]) -> Step | None:
    stamps = [leaf for name, leaf in own_leaves(first) if CREATED.search(snake(name)) and read_clock(leaf)]
    references = [column for column in entity.kind.columns.values() if column.target and not column.many]
    parents = [nearest(column, entity, first.step.t) for column in references]
    owners = {sighting.owner.entity for sighting in entity.sightings if sighting.owner}
    if first.owner and first.site.many and len(owners) == 1 and not stamps:
        sent = as_text(first.owner.entity.birth.body) if first.owner.entity.birth else ""
        parents += [first.owner.entity] if as_text(entity.key_at(first.step.t)) not in sent else []
    births = [parent.birth for parent in parents if type(parent) is Entity and parent.birth]
    if stamps:
        timely = [
            w for w in writes if w.t <= first.step.t and all(w.stamped(s, 0.2) for s in stamps if not is_blank(s))
        ]
        timely = timely if any(len(as_text(s)) != 10 or type(s) is int for s in stamps if not is_blank(s)) else []
        return next((step for step in births if step in timely), timely[-1] if timely else None)
    return next((step for step in births if step.t <= first.step.t), None)


def _add_owner(column: Column) -> None:
    """Rows that are made with their owner get a reference to it, so that the owner's list of them can be derived."""
    kind, target = column.kind, column.target
    if not (column.many and target) or any(c.target is kind and not c.many for c in target.columns.values()):
        return
    owners: dict[Entity, set[Entity]] = defaultdict(set)
    for entity, moments in column.seen.items():
        for child in (child for value in moments.values() for child in value if type(child) is Entity):
            owners[child].add(entity)
    made = [
        child
        for child, held in owners.items()
        if child.birth and (child.birth.path or child not in child.birth.subjects)
    ]
    owned = all(len(held) == 1 for held in owners.values())
    if (
        made
        and owned
        and not any(
            as_text(c.keys[0][1]) in as_text(c.birth.body) and type(c.keys[0][1]) is str for c in made if c.birth
        )
    ):
        owner = Column(target, unused(kind.name, target.columns), (kind.name,), target=kind, hidden=True)
        for child, held in owners.items():
            owner.seen[child] = {child.birth.t if child.birth else child.tape.start: next(iter(held))}
        target.columns[owner.name] = owner

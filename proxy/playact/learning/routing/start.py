"""The entity types of the rule set, and the state in which a recording starts."""

from __future__ import annotations

from playact.engine.operators.entities import most_alike
from playact.learning.changes.sequences import Sequences
from playact.learning.changes.writes import Write
from playact.learning.evidence import UNKNOWN, Column, Endpoint, Entity, Resource, Trace, spread
from playact.learning.search.past import as_keys, value_at
from playact.learning.structure.relations import nearest
from playact.model.expression import ABSENT, Expr, Lit, Op, is_op
from playact.model.jsontext import Json
from playact.model.ruleset import EntityType, State
from playact.model.shapes import as_text, is_blank

# An entity as the state holds it.
Entry = dict[str, Json]
_MOST_COMPARED = 50


def entity_type(resource: Resource, writes: list[Write], endpoints: list[Endpoint]) -> EntityType:
    creates = [e.set for write in writes for e in write.effects if e.action == "create" and e.type == resource.name]
    return EntityType(
        resource.key,
        tuple(column.name for column in resource.stored),
        {column.name: column.reference for column in resource.stored if column.reference},
        {column.name: column.derived for column in resource.columns.values() if column.derived is not None},
        {
            c.name: default
            for c in resource.stored
            if c.name != resource.key and (default := _default(c, creates)) is not None
        },
        dict(resource.counters),
        _unique(resource, endpoints),
        tuple(column.name for column in resource.stored if column.stamped),
        any(write.resource is resource and write.endpoint.restores for write in writes),
        {column.name: resource.spaced[column.name] for column in resource.stored if column.name in resource.spaced},
    )


def _default(column: Column, creates: list[dict[str, Expr]]) -> Expr | None:
    """For an entity that a user adds to the state: what a create would give it, or what all others have."""
    values = column.values
    if any(value is ABSENT for value in values):
        return Lit(ABSENT)
    for rule in (rules[column.name] for rules in creates if column.name in rules):
        fallback = rule.args[1] if isinstance(rule, Op) and rule.name in ("default", "filled") else rule
        if isinstance(fallback, Lit):
            return fallback
        if is_op(fallback, "now"):
            return Lit(values[0])
    if column.many:
        return Lit([])
    if column.name in column.resource.counters or not values:
        return None
    blanks = [value for value in values if is_blank(value)]
    if blanks:
        return Lit(blanks[0])
    return None if column.settable else Lit(as_keys(values[0], 0))


def _unique(resource: Resource, endpoints: list[Endpoint]) -> tuple[tuple[str, ...], ...]:
    """A field by which paths find an entity, within the parent that the path names."""
    found = []
    for endpoint in endpoints:
        for binding in (b for b in endpoint.bindings.values() if b.resource is resource and b.member != resource.key):
            parents = [other.resource for other in endpoint.bindings.values() if other is not binding]
            within = [c.name for c in resource.stored if c.target in parents and not c.many][:1]
            if binding.member not in resource.counters:
                found.append((binding.member, *within))
    return tuple(dict.fromkeys(found))


def starting_state(resources: list[Resource], traces: list[Trace], sequences: Sequences) -> State:
    """The first of the recordings gives the state, and the others complete it."""
    entities: dict[str, list[dict[str, Json]]] = {}
    for resource in resources:
        twins: dict[str, list[Entity]] = {}
        for trace in traces:
            for entity in (e for e in resource.entities if e.trace is trace and e.created_by is None):
                twins.setdefault(as_text(entity.first_key), []).append(entity)
        ranked = sorted(twins.values(), key=lambda group: group[0].rank)
        entities[resource.name] = _with_guesses(resource, [_row(resource, group) for group in ranked], ranked)
    counters: dict[str, dict[str, int | float]] = {}
    for name, sequence in sorted(sequences.used.items()):
        for trace in reversed(traces):
            counters.setdefault(name, {}).update(sequence.starts.get(trace, {}))
    partial: dict[str, dict[str, list[Json]]] = {
        resource.name: {name: sorted(keys) for name, keys in resource.covered.items()}
        for resource in resources
        if not resource.complete
    }
    return State(entities, {name: numbers for name, numbers in counters.items() if numbers}, partial)


def _with_guesses(resource: Resource, rows: list[Entry], twins: list[list[Entity]]) -> list[Entry]:
    """An unknown field is guessed to be blank if it can be, or else as the most similar entity has it."""
    links = [column.name for column in resource.stored if column.target]
    parents = [name for name in links if not resource.columns[name].many]
    unknown = {name for row in rows for name in row.get("_unknown", ())}
    holders = {name: spread([row for row in rows if name in row], _MOST_COMPARED) for name in unknown}

    def guess(column: Column, row: Entry, entity: Entity) -> Json:
        if entity in column.seen and not column.target:
            return nearest(column, entity, 0)
        if column.many:
            return as_keys(nearest(column, entity, 0) or [], 0)
        blank = next((value for value in column.values if is_blank(value) and value is not ABSENT), UNKNOWN)
        if blank is not UNKNOWN and not column.target:
            return blank
        alike = most_alike(row, holders[column.name], links)
        if alike and column.target and any(alike.get(link) != row[link] for link in parents if row.get(link)):
            # An entity under other parents says nothing of this one's place.
            return None
        return alike[column.name] if alike else None

    guessed = []
    for row, (entity, *_) in zip(rows, twins):
        guesses = {name: guess(resource.columns[name], row, entity) for name in row.get("_unknown", ())}
        guesses = {name: value for name, value in guesses.items() if value is not None and value is not ABSENT}
        rest = {"_unknown": [name for name in row.get("_unknown", ()) if name not in guesses], "_guessed": guesses}
        guessed.append({n: v for n, v in row.items() if n != "_unknown"} | {n: v for n, v in rest.items() if v})
    return guessed


def _row(resource: Resource, twins: list[Entity]) -> dict[str, Json]:
    row: dict[str, Json] = {}
    unknown = []
    for column in resource.stored:
        values = (value_at(column, entity, entity.trace.start) for entity in twins)
        if column.name == resource.key:
            value = twins[0].first_key
        else:
            value = next((known for known in values if known is not UNKNOWN), UNKNOWN)
        if value is UNKNOWN:
            unknown.append(column.name)
        elif value is not ABSENT:
            row[column.name] = value
    return row | {"_unknown": unknown} if unknown else row

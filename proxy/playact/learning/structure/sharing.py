"""Recordings that start from the same state lend each other what they show of it."""

from __future__ import annotations

from playact.learning.evidence import Entity, Resource, Trace
from playact.learning.structure.columns import alike
from playact.learning.structure.relations import EntityIndex
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, plain
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque

Facts = dict[tuple[Resource, str], dict[str, Json]]
_AGREEMENT = 0.98


def share_starts(traces: list[Trace], resources: list[Resource], entity_index: EntityIndex) -> None:
    traces[0].shares_start = True
    if len(traces) == 1:
        return
    facts = {trace: _first_facts(trace, resources) for trace in traces}
    for trace in traces[1:]:
        trace.shares_start = _agree(traces[0], trace, facts, resources)
    sharing = [trace for trace in traces if trace.shares_start]
    for lender in sharing:
        for trace in sharing:
            if trace is not lender:
                _lend(facts[lender], trace, entity_index)


def _first_facts(trace: Trace, resources: list[Resource]) -> Facts:
    """What a recording shows of its starting entities before any write names them."""
    first_write = next(
        (step.t for step in trace.steps if step.writes and step.subjects), trace.start + len(trace.steps) + 1
    )
    facts: Facts = {}
    for resource in resources:
        for entity in resource.entities:
            if entity.trace is trace and entity.created_by is None:
                facts[resource, as_text(entity.first_key)] = {
                    column.name: next(iter(moments.values()))
                    for column in resource.columns.values()
                    if (moments := column.seen.get(entity)) and next(iter(moments)) < first_write
                }
    return facts


def _by_key(value: Json) -> Json:
    if type(value) is list:
        return [_by_key(item) for item in value]
    return value.first_key if type(value) is Entity else value


def _makes_what_other_starts_with(trace: Trace, other: Facts, resources: list[Resource]) -> bool:
    """Whether a recording hands out a number that the other starts with, and never frees it."""
    for resource in resources:
        own = [entity for entity in resource.entities if entity.trace is trace]
        freed = [entity.first_key for entity in own if entity.deleted_by]
        made = [entity.first_key for entity in own if entity.created_by]
        if any(type(key) is int and (resource, as_text(key)) in other and key not in freed for key in made):
            return True
    return False


def _have_other_tokens(one: Facts, other: Facts) -> bool:
    """An instance that the same script filled has the same names, and other random ids."""
    twins = ((known, other[place]) for place, known in one.items() if place in other)
    return any(
        plain(name) in KEY_NAMES and is_opaque(value) and theirs.get(name, value) != value
        for known, theirs in twins
        for name, value in known.items()
    )


def _agree(first: Trace, other: Trace, facts: dict[Trace, Facts], resources: list[Resource]) -> bool:
    if any(_makes_what_other_starts_with(a, facts[b], resources) for a, b in ((first, other), (other, first))):
        return False
    if _have_other_tokens(facts[first], facts[other]):
        return False
    compared = [
        alike(_by_key(value), _by_key(facts[other][place][name]))
        for place, known in facts[first].items()
        for name, value in known.items()
        if name in facts[other].get(place, {})
    ]
    shared_resources = {resource for resource, _ in facts[first]} & {resource for resource, _ in facts[other]}
    return sum(compared) >= _AGREEMENT * len(compared) if compared else not shared_resources


def _lend(facts: Facts, trace: Trace, entity_index: EntityIndex) -> None:
    def twin(resource: Resource, key: Json) -> Entity:
        entity = entity_index.find(resource, trace, key, trace.start)
        if entity is None:
            resource.entities.append(entity := Entity(resource, trace, [(trace.start, key)]))
            entity_index.add(entity)
        return entity

    def moved(value: Json) -> Json:
        if type(value) is list:
            return [moved(item) for item in value]
        return twin(value.resource, value.first_key) if type(value) is Entity else value

    for (resource, _), known in facts.items():
        if resource.key not in known:
            continue
        entity = twin(resource, known[resource.key])
        for name, value in known.items():
            if trace.start not in (moments := resource.columns[name].seen.get(entity, {})):
                resource.columns[name].seen[entity] = {trace.start: moved(value), **moments}

"""Recordings that start from the same state lend each other what they show of it."""

from __future__ import annotations

from playact.learning.evidence import Entity, Kind, Tape
from playact.learning.structure.columns import alike
from playact.learning.structure.relations import Census
from playact.model.jsontext import Json
from playact.model.shapes import as_text

Facts = dict[tuple[Kind, str], dict[str, Json]]
_AGREEMENT = 0.98


def share_starts(tapes: list[Tape], kinds: list[Kind], census: Census) -> None:
    tapes[0].shares_start = True
    if len(tapes) == 1:
        return
    facts = {tape: _first_facts(tape, kinds) for tape in tapes}
    for tape in tapes[1:]:
        tape.shares_start = _agree(tapes[0], tape, facts, kinds)
    sharing = [tape for tape in tapes if tape.shares_start]
    for lender in sharing:
        for tape in sharing:
            if tape is not lender:
                _lend(facts[lender], tape, census)


def _first_facts(tape: Tape, kinds: list[Kind]) -> Facts:
    """What a recording shows of its starting entities before any write names them."""
    first_write = next(
        (step.t for step in tape.steps if step.writes and step.subjects), tape.start + len(tape.steps) + 1
    )
    facts: Facts = {}
    for kind in kinds:
        for entity in kind.entities:
            if entity.tape is tape and entity.birth is None:
                facts[kind, as_text(entity.first_key)] = {
                    column.name: next(iter(moments.values()))
                    for column in kind.columns.values()
                    if (moments := column.seen.get(entity)) and next(iter(moments)) < first_write
                }
    return facts


def _by_key(value: Json) -> Json:
    if type(value) is list:
        return [_by_key(item) for item in value]
    return value.first_key if type(value) is Entity else value


def _makes_what_other_starts_with(tape: Tape, other: Facts, kinds: list[Kind]) -> bool:
    """Whether a recording hands out a number that the other starts with, and never frees it."""
    for kind in kinds:
        own = [entity for entity in kind.entities if entity.tape is tape]
        freed = [entity.first_key for entity in own if entity.death]
        made = [entity.first_key for entity in own if entity.birth]
        if any(type(key) is int and (kind, as_text(key)) in other and key not in freed for key in made):
            return True
    return False


def _agree(first: Tape, other: Tape, facts: dict[Tape, Facts], kinds: list[Kind]) -> bool:
    if any(_makes_what_other_starts_with(a, facts[b], kinds) for a, b in ((first, other), (other, first))):
        return False
    compared = [
        alike(_by_key(value), _by_key(facts[other][place][name]))
        for place, known in facts[first].items()
        for name, value in known.items()
        if name in facts[other].get(place, {})
    ]
    shared_kinds = {kind for kind, _ in facts[first]} & {kind for kind, _ in facts[other]}
    return sum(compared) >= _AGREEMENT * len(compared) if compared else not shared_kinds


def _lend(facts: Facts, tape: Tape, census: Census) -> None:
    def twin(kind: Kind, key: Json) -> Entity:
        entity = census.find(kind, tape, key, tape.start)
        if entity is None:
            kind.entities.append(entity := Entity(kind, tape, [(tape.start, key)]))
            census.add(entity)
        return entity

    def moved(value: Json) -> Json:
        if type(value) is list:
            return [moved(item) for item in value]
        return twin(value.kind, value.first_key) if type(value) is Entity else value

    for (kind, _), known in facts.items():
        if kind.key not in known:
            continue
        entity = twin(kind, known[kind.key])
        for name, value in known.items():
            if tape.start not in (moments := kind.columns[name].seen.get(entity, {})):
                kind.columns[name].seen[entity] = {tape.start: moved(value), **moments}

"""Turns what answers show of each entity into columns. One member can be two columns, where views disagree on it."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass

from playact.learn.evidence import Column, Entity, Kind, Location, Sighting, Site, Step, dig, nodes
from playact.learn.names import RECORDS, is_opaque, unused
from playact.model.clocks import read_clock, same_instant, speller
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.shapes import as_text, equal, is_blank, is_empty


@dataclass(eq=False)
class _Source:
    """What one site shows of one member, under one kind of query."""

    site: Site
    writes: bool
    seen: list[tuple[Sighting, Json]]


def alike(one: Json, other: Json) -> bool:
    """Equal but for the spelling of empties and clocks, and the order of linked entities."""
    if type(one) is list and type(other) is list and one and all(type(v) is Entity for v in (*one, *other)):
        return set(one) == set(other)
    return equal(one, other) or (is_empty(one) and is_empty(other)) or same_instant(one, other)


def inner_site(site: Site, at: Location) -> Site | None:
    return site.inner.get(at) or site.inner.get((*at, "*"))


def shown(sighting: Sighting, at: Location) -> Json:
    """A member's value, with embedded entities standing for themselves."""
    value, inner = dig(sighting.value, at), inner_site(sighting.site, at)
    if inner is None or is_empty(value):
        return value
    found = [other.entity for other in sighting.inner[(*at, "*") if (*at, "*") in sighting.inner else at]]
    return found if (*at, "*") in sighting.inner else found[0] if found else value


def find_columns(kinds: list[Kind]) -> None:
    for kind in kinds:
        sightings = sorted((s for e in kind.entities for s in e.sightings), key=lambda s: s.step.t)
        key = kind.columns[kind.key] = Column(kind, kind.key, (kind.key,), read=True)
        for entity in kind.entities:
            key.seen[entity] = {max(t, entity.birth.t if entity.birth else t): value for t, value in entity.keys}
        full = [sighting for sighting in sightings if not sighting.site.bare]
        by_variant: dict[tuple[Site, str], list[Sighting]] = defaultdict(list)
        for sighting in full:
            by_variant[sighting.site, _variant(sighting.step)].append(sighting)
        for at in _locations(kind, full, ()):
            if at != (kind.key,):
                _partition(kind, at, _sources(at, by_variant))


def _variant(step: Step) -> str:
    return repr(sorted((name, "" if as_text(value).isdecimal() else value) for name, value in step.query.items()))


def _locations(kind: Kind, sightings: list[Sighting], at: Location) -> list[Location]:
    """The members under a location, going into those that are records with a fixed set of members."""
    held: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in sorted(sightings, key=lambda s: (s.step.writes, s.owner is not None, s.site.many)):
        if not (at and inner_site(sighting.site, at)):
            for name in dig(sighting.value, at):
                held[name].append(sighting)
    locations = []
    for name, holders in held.items():
        inner = (*at, name)
        if _is_record(holders, inner, sightings):
            kind.records.add(inner)
            locations += _locations(kind, holders, inner)
        else:
            locations.append(inner)
    return locations


def _is_record(holders: list[Sighting], at: Location, everyone: list[Sighting]) -> bool:
    values = [dig(sighting.value, at) for sighting in holders]
    if not all(type(value) is dict and value for value in values) or any(inner_site(s.site, at) for s in holders):
        return False
    sites = {sighting.site for sighting in holders}
    if sum(sighting.site in sites for sighting in everyone) > len(holders):
        return False
    if any(is_opaque(name) or name.isdecimal() for value in values for name in value):
        return False
    outer = dig(holders[0].value, at[:-1])
    if any(inner[: len(at)] == at for site in sites for inner in site.inner) or (
        len(at) == 1 and len(outer) <= 5 and at[0] in RECORDS
    ):
        return True
    # What a call sends whole and gets back whole is one value, whatever members it has.
    sent = [
        (value, sighting)
        for sighting in holders
        for step, _ in sighting.entity.writes[:0] or [(sighting.step, None)]
        for where, value in nodes(step.body)
        if where[-1:] == at[-1:] and type(value) is dict and sighting.entity in step.subjects
    ]
    if sent:
        return not all(equal(value, dig(sighting.value, at)) for value, sighting in sent)
    names = Counter(name for value in values for name in value)
    return 2 * sum(count == len(values) for count in names.values()) >= len(names)


def _sources(at: Location, by_variant: dict[tuple[Site, str], list[Sighting]]) -> list[_Source]:
    """A member that is left out counts as empty only at a site that has it for some entities and not for others."""
    groups = [
        _Source(site, group[0].step.writes, [(sighting, shown(sighting, at)) for sighting in group])
        for (site, _), group in by_variant.items()
    ]
    mixed = {g.site for g in groups if len({value is ABSENT for _, value in g.seen}) == 2}
    read = [g for g in groups if not g.writes and any(value is not ABSENT for _, value in g.seen)]
    if read and not any(g.site in mixed for g in read):
        mixed = set()
    showing = [
        (g.site, set(g.seen[0][0].step.query)) for g in groups if any(value is not ABSENT for _, value in g.seen)
    ]
    for group in groups:
        asked = set(group.seen[0][0].step.query)
        if (
            (read and group.writes)
            or group.site not in mixed
            or not any(site is group.site and names <= asked for site, names in showing)
        ):
            group.seen = [(sighting, value) for sighting, value in group.seen if value is not ABSENT]

    def priority(source: _Source) -> tuple[object, ...]:
        clock = next((c for _, value in source.seen if not is_empty(value) and (c := read_clock(value))), None)
        precision = (
            len(str(clock.precision)) // 4
            if clock
            else 9 * any(map(read_clock, (v for g in groups for _, v in g.seen[:1])))
        )
        return source.writes, precision, source.site.parent is not None, source.site.many, -len(source.seen)

    return sorted((group for group in groups if group.seen), key=priority)


def _partition(kind: Kind, at: Location, sources: list[_Source]) -> None:
    columns: list[Column] = []
    epochs: dict[Column, dict[tuple[Entity, int], Json]] = {}
    for source in sources:
        column = next((c for c in columns if not _conflicts(c, epochs[c], source)), None)
        values = [value for _, value in source.seen]
        if column is None:
            constant = all(equal(value, values[0]) for value in values)
            if columns and (source.writes or (constant and is_blank(values[0]))):
                continue
            column = Column(kind, unused(".".join(at), kind.columns, "@"), at, read=not source.writes)
            kind.columns[column.name] = column
            columns.append(column)
            epochs[column] = {}
        _feed(column, epochs[column], source)
    for column in columns:
        linked = [
            v for value in column.observed for v in (value if type(value) is list else [value]) if type(v) is Entity
        ]
        if linked:
            column.target, column.many = linked[0].kind, any(type(value) is list for value in column.observed)


def _conflicts(column: Column, epochs: dict[tuple[Entity, int], Json], source: _Source) -> bool:
    """Whether a source shows another value than the column has at the same time, or just before and after."""
    surrounded: list[bool] = []
    constant = all(equal(value, source.seen[0][1]) for _, value in source.seen)
    for sighting, value in source.seen:
        entity, step = sighting.entity, sighting.step
        if (entity, step.epoch) in epochs:
            if not alike(value, epochs[entity, step.epoch]):
                return True
            continue
        moments = column.seen.get(entity, {})
        times = list(moments)
        at = bisect_left(times, step.t)
        near = times[max(0, at - 1) : at + 1]
        values = [moments[t] for t in near]
        if values and not (is_empty(value) or is_empty(values[0])) and _json_type(value) != _json_type(values[0]):
            return True
        between = entity.tape.steps[near[0] - entity.tape.start : near[-1] - entity.tape.start] if near else []
        quiet = len(between) < 500 and not any(
            other.writes and entity in other.subjects for other in between if other is not step
        )
        if (len(near) == 2 and alike(*values) and quiet) or (
            values and constant and source.writes and is_blank(value) and len(source.seen) > 1
        ):
            surrounded.append(not any(alike(value, other) for other in values))
    return 2 * sum(surrounded) > len(surrounded) and (source.writes or sum(surrounded) > 1)


def _json_type(value: Json) -> type:
    return float if type(value) is int else type(value)


def _feed(column: Column, epochs: dict[tuple[Entity, int], Json], source: _Source) -> None:
    """Adds a source's observations in the column's own spelling, where it has another."""
    pairs = [(v, epochs[s.entity, s.step.epoch]) for s, v in source.seen if (s.entity, s.step.epoch) in epochs]
    held = column.observed
    empties = [value for value in held if is_empty(value)]
    other_empties = len(set(map(repr, empties))) == 1
    clocks = [clock for value in held[:50] if not is_empty(value) and (clock := read_clock(value))]
    finest = min(clocks, key=lambda clock: clock.precision, default=None)
    other_clocks = any(a != b and same_instant(a, b) for a, b in pairs)
    for sighting, value in source.seen:
        entity, step = sighting.entity, sighting.step
        moments = column.seen.setdefault(entity, {})
        if (entity, step.epoch) in epochs and alike(value, epochs[entity, step.epoch]) and type(value) is not list:
            value = epochs[entity, step.epoch]
        elif is_empty(value) and other_empties:
            value = empties[0]
        elif finest and (clock := read_clock(value)) and not is_empty(value):
            twin = next((other for other in moments.values() if same_instant(value, other)), None)
            if (
                twin is not None
                and read_clock(twin)
                and (other_clocks or not pairs)
                and clock.spelling != finest.spelling
            ):
                value = twin
            elif other_clocks:
                value = speller(finest.spelling)(clock.instant)
        moments.setdefault(step.t, value)
        epochs.setdefault((entity, step.epoch), value)
    for entity in {sighting.entity for sighting, _ in source.seen}:
        column.seen[entity] = dict(sorted(column.seen[entity].items()))

"""Turns what answers show of each entity into columns. One member can be two columns, where views disagree on it."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from playact.learning.evidence import (
    Column,
    Entity,
    Kind,
    Location,
    Occurrence,
    Resource,
    Slot,
    Step,
    dig,
    entities_in,
)
from playact.learning.reading import Reading
from playact.learning.structure.copies import is_brought_along, is_given_back
from playact.model.clocks import read_clock, same_instant, speller
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.names import RECORDS, stem, unused
from playact.model.shapes import as_text, equal, is_blank, is_empty
from playact.model.tokens import is_opaque

# What a column shows of an entity between two writes.
Epochs = dict[tuple[Entity, int], Json]
_LONGEST_QUIET = 500
_NO_CLOCK = 9
_SEVERAL = 3
_MOST_COMPARED = 500


@dataclass(eq=False)
class _Source:
    """What one slot shows of one member, under one kind of query.

    The slot may never fill the member in if it is `unfilled`, and surely does not if it is `hollow`.
    """

    slot: Slot
    writes: bool
    seen: list[tuple[Occurrence, Json]]
    unfilled: bool = False
    hollow: bool = False
    kind: Kind | None = None

    @property
    def shows_any(self) -> bool:
        return any(value is not ABSENT for _, value in self.seen)

    @property
    def asked(self) -> set[str]:
        return set(self.seen[0][0].step.query)

    @property
    def always_blank(self) -> bool:
        first = self.seen[0][1]
        return is_blank(first) and all(equal(value, first) for _, value in self.seen)


def alike(one: Json, other: Json) -> bool:
    """Equal but for the spelling of empties and clocks, and the order of linked entities."""
    if type(one) is list and type(other) is list and one and all(type(v) is Entity for v in (*one, *other)):
        return set(one) == set(other)
    return equal(one, other) or (is_empty(one) and is_empty(other)) or same_instant(one, other)


def inner_slot(slot: Slot, at: Location) -> Slot | None:
    return slot.inner.get(at) or slot.inner.get((*at, "*"))


def shown(occurrence: Occurrence, at: Location) -> Json:
    """A member's value, with embedded entities standing for themselves."""
    value, inner = dig(occurrence.value, at), inner_slot(occurrence.slot, at)
    if inner is None or is_empty(value):
        return value
    if inner.filed:
        return {word: [row[inner.resource.key] for row in rows] for word, rows in value.items()}
    if (*at, "*") in occurrence.inner:
        return [other.entity for other in occurrence.inner[(*at, "*")]]
    return next((other.entity for other in occurrence.inner[at]), value)


def find_columns(resources: list[Resource], reading: Reading) -> None:
    for resource in resources:
        occurrences = sorted((s for e in resource.entities for s in e.occurrences), key=lambda s: s.step.t)
        key = resource.columns[resource.key] = Column(resource, resource.key, (resource.key,), read=True)
        for entity in resource.entities:
            key.seen[entity] = {
                max(t, entity.created_by.t if entity.created_by else t): value for t, value in entity.keys
            }
        full = [occurrence for occurrence in occurrences if not occurrence.slot.bare]
        by_variant: dict[tuple[Slot, str], list[Occurrence]] = defaultdict(list)
        for occurrence in (s for s in full if not is_given_back(s)):
            by_variant[occurrence.slot, _variant(occurrence.step)].append(occurrence)
        has_nulls = any(value is None for occurrence in full for value in occurrence.value.values())
        for at in _locations(resource, full, ()):
            if at != (resource.key,):
                leaves_out = not has_nulls and _only_when_sent(at, full)
                _partition(resource, at, _sources(at, by_variant, leaves_out), reading)


def _only_when_sent(at: Location, occurrences: list[Occurrence]) -> bool:
    """Whether only the entities that a write gave a member show it, and no read was made of those since."""
    having = {s.entity: s.step for s in reversed(occurrences) if dig(s.value, at) is not ABSENT}
    sent = all(at[-1] in step.sent for step in having.values())
    return sent and not any(
        s.entity in having and s.step.t > having[s.entity].t and not s.step.writes for s in occurrences
    )


def _variant(step: Step) -> str:
    return repr(sorted((name, "" if as_text(value).isdecimal() else value) for name, value in step.query.items()))


def _locations(resource: Resource, occurrences: list[Occurrence], at: Location) -> list[Location]:
    """The members under a location, going into those that are records with a fixed set of members."""
    held: dict[str, list[Occurrence]] = defaultdict(list)
    for occurrence in sorted(occurrences, key=lambda s: (s.step.writes, s.owner is not None, s.slot.many)):
        if not (at and inner_slot(occurrence.slot, at)):
            for name in dig(occurrence.value, at) or ():
                held[name].append(occurrence)
    locations = []
    for name, holders in held.items():
        inner = (*at, name)
        if _is_record(holders, inner, occurrences):
            resource.records.add(inner)
            locations += _locations(resource, holders, inner)
        else:
            locations.append(inner)
    return locations


def _is_record(holders: list[Occurrence], at: Location, everyone: list[Occurrence]) -> bool:
    slots = {occurrence.slot for occurrence in holders}
    embeds = any(inner[: len(at)] == at for slot in slots for inner in slot.inner)
    values = [value for occurrence in holders if (value := dig(occurrence.value, at)) or not embeds]
    if not all(type(value) is dict and value for value in values) or any(inner_slot(s.slot, at) for s in holders):
        return False
    if not embeds and sum(occurrence.slot in slots for occurrence in everyone) > len(holders):
        return False
    if any(is_opaque(name) or name.isdecimal() for value in values for name in value):
        return False
    if embeds or (len(at) == 1 and at[0] in RECORDS and len(holders[0].value) <= 5):
        return True
    # What a call sends whole and gets back whole is one value, whatever members it has.
    sent = [
        (value, occurrence)
        for occurrence in holders
        if occurrence.entity in occurrence.step.subjects
        for value in occurrence.step.sent.get(at[-1], ())
        if type(value) is dict
    ]
    if sent:
        return not all(equal(value, dig(occurrence.value, at)) for value, occurrence in sent)
    names = Counter(name for value in values for name in value)
    return 2 * sum(count == len(values) for count in names.values()) >= len(names)


def _sources(at: Location, by_variant: dict[tuple[Slot, str], list[Occurrence]], leaves_out: bool) -> list[_Source]:
    """A member that is left out counts as empty only at a slot that has it for some entities and not for others.

    Or else everywhere, if the application `leaves_out` what is empty, and only the writes that sent it have shown it.
    """
    groups = [
        _Source(slot, group[0].step.writes, [(occurrence, shown(occurrence, at)) for occurrence in group])
        for (slot, _), group in by_variant.items()
        if not (slot.group and at in slot.group.members)
    ]
    mixed = {g.slot for g in groups if len({value is ABSENT for _, value in g.seen}) == 2}
    read = [g for g in groups if not g.writes and g.shows_any]
    if read and not any(g.slot in mixed for g in read):
        mixed = set()
    always_read = _always_shown(group for group in read if group.slot.parent is None) if mixed else set()
    if leaves_out and not read and any(g.shows_any for g in groups):
        return sorted(groups, key=lambda source: not source.writes)
    showing = [(g.slot, g.asked) for g in groups if g.shows_any]
    for group in groups:
        asked = group.asked
        could_show = group.slot in mixed and any(slot is group.slot and names <= asked for slot, names in showing)
        # A write's answer may repeat only what it was sent. What it leaves out is empty if it has all that reads do.
        is_partial = group.writes and not (always_read and always_read <= _always_shown([group]))
        if not could_show or (read and (is_partial or _follows_the_call(group, at))):
            group.seen = [(occurrence, value) for occurrence, value in group.seen if value is not ABSENT]
    groups = [group for group in groups if group.seen and not (group.slot.filed and group.always_blank)]
    _mark_unfilled(groups, at)
    holds_clocks = any(read_clock(group.seen[0][1]) for group in groups)
    return sorted(groups, key=lambda source: _priority(source, holds_clocks))


def _follows_the_call(source: _Source, at: Location) -> bool:
    """Whether an update's answer has a linked entity just where its call had one."""
    if not source.writes or source.seen[0][0].step.creates or not inner_slot(source.slot, at):
        return False
    return all((value is ABSENT) == is_blank(dig(s.step.body, at)) for s, value in source.seen)


def _always_shown(sources: Iterable[_Source]) -> set[str]:
    members = [set(occurrence.value) for source in sources for occurrence, _ in source.seen]
    return set.intersection(*members) if members else set()


def _mark_unfilled(sources: list[_Source], at: Location) -> None:
    """A write's answer or an embedded copy is often made from a part of the entity, with zeros for the rest."""
    filled = {source.slot for source in sources if not source.always_blank}
    others = [source for source in sources if source.slot in filled and not source.writes]
    counts = Counter(source.slot for source in sources for _ in source.seen)
    holds_lists = any(type(source.seen[0][1]) is list for source in sources)
    for source in sources:
        if source.writes:
            is_passed_over = holds_lists and _is_passed_over(source, at)
            source.unfilled = source.always_blank and (len(source.seen) > 1 or is_passed_over)
        elif source.slot not in filled:
            source.unfilled = counts[source.slot] > 2 if source.slot.parent else _is_filled_elsewhere(source, others)
    # Where even a read leaves a member blank, it belongs to the views that fill it in, and no other blank is its value.
    if any(source.unfilled and not source.writes and not source.slot.parent for source in sources):
        for source in sources:
            source.hollow = source.unfilled = source.unfilled or source.slot not in filled


def _is_passed_over(source: _Source, at: Location) -> bool:
    """Whether a write that answers with an empty member neither sends it nor is named after it."""
    step = source.seen[0][0].step
    names = [step.endpoint.last_literal, *step.sent]
    return not step.creates and stem(at[-1]) not in map(stem, names)


def _is_filled_elsewhere(blank: _Source, filled: list[_Source]) -> bool:
    """Whether another read shows a value for several of the entities, though no write acted on them in between."""
    shown_blank = {occurrence.entity.first_key: occurrence for occurrence, _ in reversed(blank.seen)}
    compared = {}
    for occurrence, value in (pair for source in filled for pair in source.seen):
        if (other := shown_blank.get(occurrence.entity.first_key)) is None:
            continue
        if other.entity is occurrence.entity:
            is_same = _is_quiet(occurrence, *sorted((occurrence.step.t, other.step.t)))
        else:
            is_same = all(
                not s.entity.created_by and _is_quiet(s, s.step.trace.start, s.step.t) for s in (occurrence, other)
            )
        if is_same:
            compared[occurrence.entity.first_key] = is_blank(value)
    return len(compared) > 1 and not any(compared.values())


def _priority(source: _Source, holds_clocks: bool) -> tuple[int, ...]:
    """The first source sets a column's spelling: reads before writes, fine clocks before coarse, items before lists."""
    if clock := next((c for _, value in source.seen if not is_empty(value) and (c := read_clock(value))), None):
        coarseness = len(str(clock.precision)) // 4
    else:
        coarseness = _NO_CLOCK if holds_clocks else 0
    return (
        source.writes,
        source.unfilled,
        coarseness,
        source.slot.parent is not None,
        source.slot.many,
        -len(source.seen),
    )


def view_of(slot: Slot, at: Location) -> tuple[str, str]:
    """How a reading names one member of the entities at a slot."""
    return slot.endpoint.name, "/".join((*slot.location, *at))


def _partition(resource: Resource, at: Location, sources: list[_Source], reading: Reading) -> None:
    columns: list[Column] = []
    epochs: dict[Column, Epochs] = {}
    # A slot that the reading gives a column of its own shares it with no other, and comes last.
    owners = {source.slot for source in sources if reading.says("view", *view_of(source.slot, at))}
    owners |= _own_contexts(sources)
    sources = _by_kind(sources)
    owned: dict[Column, Slot | None] = {}
    homes: dict[Slot, Column] = {}
    left_blank: list[_Source] = []
    empties = {(source.slot, repr(value)) for source in sources for _, value in source.seen if value in (None, "")}
    spellings = Counter(slot for slot, _ in empties)
    for source in sorted(sources, key=lambda source: source.slot in owners):
        # What a slot leaves blank, it leaves blank under a further parameter too.
        if source.always_blank and any(_is_narrower(source, other) for other in left_blank):
            continue
        owner = source.slot if source.slot in owners else None
        # A slot likely shows the same under one query as under another, though no moment may tell its columns apart.
        likeliest = sorted(columns, key=lambda column: column is not homes.get(source.slot))
        column = next((c for c in likeliest if owned[c] is owner and not _conflicts(c, epochs[c], source)), None)
        if column is None:
            if columns and (source.writes or source.always_blank):
                left_blank += [source] * (not source.writes)
                continue
            name = ".".join(at) + (f"@{source.kind.word}" if columns and source.kind else "")
            column = Column(resource, unused(name, resource.columns, "@"), at, read=not source.writes)
            resource.columns[column.name] = column
            columns.append(column)
            epochs[column], owned[column] = {}, owner
        _feed(column, epochs[column], source, spellings[source.slot] < 2)
        homes.setdefault(source.slot, column)
        column.kinds.update(filter(None, [source.kind]))
    for column in columns:
        column.of_some_views = any(source.hollow for source in sources)
        inners = (inner for source in sources if (inner := inner_slot(source.slot, at)))
        column.filed = max((inner for inner in inners if inner.filed), key=lambda inner: len(inner.seen), default=None)
        if linked := next(entities_in(column.observed), None):
            column.target, column.many = linked.resource, any(type(value) is list for value in column.observed)


def _is_narrower(source: _Source, other: _Source) -> bool:
    return source.slot is other.slot and source.asked > other.asked and equal(source.seen[0][1], other.seen[0][1])


def _own_contexts(sources: list[_Source]) -> set[Slot]:
    """A number that only lists below a parent fill in, as a position, may be another inside a group of them."""
    filled = [source.slot for source in sources if not source.hollow and not source.writes]
    is_number = all(type(value) in (int, float) for source in sources for _, value in source.seen[:1])
    if not is_number or not any(source.hollow for source in sources) or all(slot.parent for slot in filled):
        return set()
    return {slot for slot in filled if slot.parent and slot.endpoint.parameters}


def _by_kind(sources: list[_Source]) -> list[_Source]:
    """One source for each kind of parent, where only the lists below those fill a number in. Zero then means none."""
    filled = [source for source in sources if not (source.hollow or source.writes)]
    pairs = [(occurrence, value) for source in filled for occurrence, value in source.seen]
    if not any(source.hollow for source in sources) or not all(type(value) in (int, float) for _, value in pairs):
        return sources
    # Below a parent of no known kind, it is none of these columns.
    pairs = [(s, value) for s, value in pairs if s.step.kind and (value or not is_brought_along(s))]
    if len({occurrence.step.kind for occurrence, _ in pairs}) < 2:
        return sources
    split: dict[tuple[Slot, Kind | None], _Source] = {}
    for occurrence, value in sorted(pairs, key=lambda pair: pair[0].step.t):
        slot, kind = occurrence.slot, occurrence.step.kind
        split.setdefault((slot, kind), _Source(slot, False, [], kind=kind)).seen.append((occurrence, value or None))
    return [*split.values(), *(source for source in sources if source not in filled)]


def _conflicts(column: Column, epochs: Epochs, source: _Source) -> bool:
    """Whether a source shows another value than the column has at the same time, or just before and after."""
    if source.hollow and not all(is_blank(value) for moments in column.seen.values() for value in moments.values()):
        return True
    each_its_own = source.writes and len({repr(value) for _, value in source.seen}) == len(source.seen)
    surrounded: list[bool] = []
    undisturbed: dict[Entity, bool] = {}
    for occurrence, value in source.seen:
        entity, step = occurrence.entity, occurrence.step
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
        if source.writes and len(near) == 1 and _sets_the_later(column, entity, {step.t: value, near[0]: values[0]}):
            continue
        # A write that shows a value of its own for each entity has changed the field. A view would show a stand-in.
        if (
            len(near) == 1
            and not (each_its_own and near[0] < step.t)
            and _is_quiet(occurrence, *sorted((near[0], step.t)))
        ):
            undisturbed[entity] = alike(value, values[0])
        # A count moves there and back without any write to its own entity.
        may_count = type(value) is int and not source.writes
        steady = len(near) == 2 and alike(*values) and not may_count and _is_quiet(occurrence, *near)
        if (values and source.unfilled) or steady:
            surrounded.append(not any(alike(value, other) for other in values))
    # A side effect reaches an entity or two. A view that differs on all of several shows something else.
    if len(undisturbed) >= _SEVERAL and not any(undisturbed.values()) and not read_clock(source.seen[0][1]):
        return True
    return 2 * sum(surrounded) > len(surrounded) and (source.writes or source.unfilled or sum(surrounded) > 1)


def _sets_the_later(column: Column, entity: Entity, values: dict[int, Json]) -> bool:
    """Whether the call that shows the later of two values sent or stamped it, which is why the two differ."""
    t = max(values)
    steps = entity.trace.between(t - 1, t)
    sent = (value for step in steps for value in step.sent.get(column.location[-1], ()))
    is_stamp = any(step.writes and not step.creates and step.stamped(values[t]) for step in steps)
    return not is_blank(values[t]) and (is_stamp or any(equal(value, values[t]) for value in sent))


def _is_quiet(occurrence: Occurrence, after: int, until: int) -> bool:
    """Whether no write but the occurrence's own acts on its entity between two moments."""
    moments = occurrence.entity.trace.acted_on.get(occurrence.entity, ())
    return until - after < _LONGEST_QUIET and not any(after < t <= until and t != occurrence.step.t for t in moments)


def _json_type(value: Json) -> type:
    return float if type(value) is int else type(value)


def _read_as(value: Json, moments: dict[int, Json], step: Step) -> Json:
    """A clock that a call sent may come back as sent, though later reads show it cut to the second."""
    if type(value) is not str or step.stamped(value) or not read_clock(value):
        return None
    return next((other for t, other in moments.items() if t > step.t and same_instant(value, other)), None)


def _feed(column: Column, epochs: Epochs, source: _Source, has_one_empty: bool) -> None:
    """Adds a source's observations in the column's own spelling, where it has another.

    Unless its slot `has_one_empty`, it tells null from "", and those are two values.
    """
    pairs = [(v, epochs[s.entity, s.step.epoch]) for s, v in source.seen if (s.entity, s.step.epoch) in epochs]
    held = list(islice((value for moments in column.seen.values() for value in moments.values()), _MOST_COMPARED))
    empties = list(filter(is_empty, held)) if any(is_empty(value) for _, value in source.seen) else []
    other_empties = has_one_empty and len(set(map(repr, empties))) == 1
    clocks = [clock for value in held[:50] if not is_empty(value) and (clock := read_clock(value))]
    finest = min(clocks, key=lambda clock: clock.precision, default=None)
    other_clocks = any(a != b and same_instant(a, b) for a, b in pairs)
    for occurrence, value in source.seen:
        entity, step = occurrence.entity, occurrence.step
        moments = column.seen.setdefault(entity, {})
        if (entity, step.epoch) in epochs and alike(value, epochs[entity, step.epoch]) and type(value) is not list:
            value = epochs[entity, step.epoch]
        elif is_empty(value) and other_empties:
            value = empties[0]
        elif source.writes and (stored := _read_as(value, moments, step)):
            value = stored
        elif finest and (clock := read_clock(value)) and not is_empty(value):
            twin = next((other for other in moments.values() if same_instant(value, other)), None)
            may_respell = (other_clocks or not pairs) and clock.spelling != finest.spelling
            if may_respell and twin is not None and read_clock(twin):
                value = twin
            elif other_clocks:
                value = speller(finest.spelling)(clock.instant)
        moments.setdefault(step.t, value)
        epochs.setdefault((entity, step.epoch), value)
    for entity in {occurrence.entity for occurrence, _ in source.seen}:
        column.seen[entity] = dict(sorted(column.seen[entity].items()))

"""Learns how one slot shows an entity: a template over the entity's fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

from playact.learning.changes.aggregates import counts
from playact.learning.changes.writes import subject_names
from playact.learning.evidence import (
    BEFORE,
    BODY,
    IT,
    THIS,
    UNKNOWN,
    Column,
    Endpoint,
    Group,
    Location,
    Occurrence,
    Resource,
    Slot,
    dig,
    reach,
    spread,
)
from playact.learning.reads.echoes import echo_of, is_stale
from playact.learning.reads.expressions import SHOWN, substituted
from playact.learning.reads.listing import Listing, roomiest
from playact.learning.reads.pages import total_of
from playact.learning.search.findings import unexplained
from playact.learning.search.past import as_keys, value_at
from playact.learning.search.primitives import (
    field_conditions,
    field_primitives,
    request_conditions,
    request_primitives,
)
from playact.learning.search.problem import Case, Condition, Context, Primitive, Problem
from playact.learning.search.proposers import solve
from playact.learning.search.proposers.generated import common_spelling
from playact.learning.structure.columns import inner_slot, shown
from playact.learning.structure.copies import is_brought_along
from playact.learning.structure.kinds import chosen
from playact.learning.structure.timeline import Timeline
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, Obj, is_op, op
from playact.model.jsontext import Json
from playact.model.ruleset import Finding
from playact.model.shapes import as_text, is_blank, is_empty

# The answer of a write may repeat any odd value that its call had, so up to so many are all looked at.
_MOST_WRITTEN = 200
_SEVERAL = 5


class OtherViews(Protocol):
    """What one template needs of all the others, since an entity may embed entities that have views of their own."""

    context: Context
    timeline: Timeline
    listings: dict[Slot, Listing]
    occurrences: dict[Slot, list[Occurrence]]
    restless: set[Column]
    echoes: set[Slot]
    gaps: dict[Endpoint, list[Finding]]
    selectors: dict[Endpoint, dict[str, list[str]]]

    def show(self, slot: Slot, rows: Expr) -> Expr: ...

    def is_ready(self, slot: Slot) -> bool: ...

    def ordered(self, column: Column, rows: Expr, endpoint: Endpoint | None = None) -> Expr: ...


class TemplateLearner:
    def __init__(self, views: OtherViews, slot: Slot) -> None:
        self.views, self.slot, self.resource, history = views, slot, slot.resource, views.context.history
        self.occurrences = _diverse(views.occurrences[slot])
        if slot in views.listings and views.listings[slot].nest:
            asking = (s for s in views.occurrences[slot] if s.step.query and is_brought_along(s))
            self.occurrences = list(dict.fromkeys([*self.occurrences, *_diverse(list(asking))]))
        self.cases = []
        for occurrence in self.occurrences:
            step = occurrence.step
            scope = history.scope(step, step.t, subject_names(step, views.context, False))
            scope.it = history.at(step.trace, step.t).row(occurrence.entity)
            self.cases.append(Case(step, scope, occurrence.entity))
        steps = list(dict.fromkeys(case.step for case in self.cases))
        self.writes = steps[0].writes
        self.sent = request_primitives(slot.endpoint, steps, views.timeline.references.get(slot.endpoint, {}))
        self.asked = request_conditions(self.sent, steps)
        self.own = self.writes and all(s.step.subjects == [s.entity] for s in self.occurrences)
        self._after_writes = any(write.t <= s.step.t for s in self.occurrences for write, _ in s.entity.writes[:1])
        self._columns: dict[Location, list[Column]] = {}
        for column in (column for column in self.resource.columns.values() if not column.hidden):
            if column.listed_at not in (None, slot):
                continue
            self._columns.setdefault(column.location, []).append(column)
        self._fields: list[Primitive] | None = None

    def template(self) -> Expr:
        return self._selected(self._object((), list(range(len(self.cases)))))

    def _object(self, at: Location, places: list[int]) -> Obj:
        names = _merged([list(dig(self.occurrences[place].value, at)) for place in places])
        members: dict[str, Expr] = {}
        for name in names:
            inner = (*at, name)
            members[name] = (
                self._record(inner, places) if inner in self.resource.records else self._member(inner, places)
            )
        return Obj(members | self._never_filled(at, members))

    def _record(self, at: Location, places: list[int]) -> Expr:
        """An object of fields, which some answers may lack, as those do that are not asked to expand it."""
        values = [dig(self.occurrences[place].value, at) for place in places]
        having = [place for place, value in zip(places, values) if type(value) is dict and value]
        if not having:
            return self._member(at, places)
        record = self._object(at, having)
        if len(having) == len(places):
            return record
        marked = [SHOWN.value if place in having else value for place, value in zip(places, values)]
        cases = [self.cases[place] for place in places]
        problem = Problem(self.views.context, ".".join(at), cases, marked, first=[SHOWN], strict=True)
        if rule := solve(replace(self._equipped(problem, []), primitives=())):
            return substituted(rule, SHOWN, record)
        return self._unexplained(replace(problem, wanted=values), op("known", record, True))

    def _unexplained(self, problem: Problem, guess: Expr) -> Expr:
        name = f"{self.resource.name}.{problem.name}"
        self.views.gaps.setdefault(self.slot.endpoint, []).append(unexplained(name, self._equipped(problem, [])))
        return op("unknown", name, guess)

    def _never_filled(self, at: Location, members: dict[str, Expr]) -> dict[str, Expr]:
        """Members that are left out when empty, and that were empty whenever this slot showed all the rest."""
        columns = [c for c in self.resource.columns.values() if c.location[:-1] == at and not c.hidden]
        # Where no answer ever has a null, a member that only a write's answer had is one that no other entity has set.
        leaves_out = not any(value is None for column in columns for value in column.values)
        columns = [column for column in columns if column.read or (leaves_out and column.settable)]
        lacking = [c for c in columns if c.location[-1] not in members and c.name != self.resource.key]
        history = self.views.context.history
        held = (history.evaluate(IT[c.name], case.scope) for c in lacking for case in self.cases)
        if (self.slot.parent and not leaves_out) or not all(value is ABSENT for value in held):
            return {}
        return {
            c.location[-1]: IT[c.name]
            for c in lacking
            if not c.target or not any(inner_slot(s, c.location) for s in self.resource.slots)
        }

    def _member(self, at: Location, places: list[int]) -> Expr:
        inner = inner_slot(self.slot, at)
        columns = self._columns.get(at, [])
        wanted = [as_keys(shown(self.occurrences[place], at), self.cases[place].step.t) for place in places]
        if self.slot.group and at in self.slot.group.members:
            return self._of_group(self.slot.group, at, places, wanted)
        if named := next((column for column in columns if column.via and any(wanted)), None):
            return self._by_name(named, wanted)
        restless = any(column in self.views.restless for column in columns)
        spelled = self._spelled(at)
        first = (
            [] if restless else [rule for c in columns for rule in _readings(c, wanted, spelled, self._after_writes)]
        )
        if meant := chosen(columns, {case.step.kind for case in self.cases}, lambda column: IT[column.name]):
            first[:0] = self._if_own(at[-1], op("filled", meant, 0))
        first[:0] = [op("filled", IT[column.name], 0) for column in columns if column.listed_at]
        constant = all(value == wanted[0] for value in wanted) and (is_blank(wanted[0]) or len(wanted) > 1)
        if constant and ((not inner and not any(c.read for c in columns)) or self._never_shows(columns, wanted[0])):
            first.insert(0, Lit(wanted[0]))
        linked = next((column for column in columns if column.target), None)
        problem = Problem(
            self.views.context,
            ".".join(at),
            [self.cases[place] for place in places],
            wanted,
            first=first,
            target=inner.resource if inner and not inner.filed else None,
            unordered=bool(linked and linked.many),
            strict=not any(column.derived for column in columns),
            generates=self.writes or restless,
            tokens=self.writes or restless,
        )
        rule = problem.first_fit(first) or _unrefuted_checksum(problem, columns)
        if inner and (echo := self._as_sent(at, inner, rule is not None)):
            self.views.echoes.add(inner)
            return echo
        rule = rule or solve(self._equipped(problem, columns))
        if rule is None and self.writes and type(wanted[0]) is int:
            # A count that reads leave at zero may be filled in here.
            tallies = counts(self.resource, self.views.context.history.resources.values())
            rule = replace(problem, strict=False).first_fit(tallies)
        if isinstance(rule, Lit) and self.writes and len(places) == 1 and columns and not self.cases[0].step.creates:
            # One entity's value in one answer is no constant of all.
            rule = rule if is_blank(rule.value) else self._unexplained(problem, rule)
        if isinstance(rule, Lit) and (own := next((c for c in columns if _is_one_of_many(rule.value, c)), None)):
            rule = IT[own.name]
        if rule is None:
            rule = self._unexplained(problem, op("known", first[0], True) if first else Lit(wanted[-1]))
        if filed := next((c.filed for c in columns if c.filed and (inner or IT[c.name] in rule.walk())), None):
            # An entity that is shown among another's links shows none of its own.
            shows = inner if inner and self.writes and len(inner.seen) >= _SEVERAL else filed
            if not self.views.is_ready(shows):
                return Lit(wanted[0])
            return op("each_filed", rule, self.views.show(shows, op("row", filed.resource.name, IT)))
        target = problem.target or (linked.target if linked else None)
        if target is None or isinstance(rule, Lit):
            return rule
        keys, rows = self._in_order(rule, target, problem, columns)
        if inner is not None:
            return self.views.show(inner, rows)
        return (self._as_elsewhere(at, rows) or keys) if all(map(is_blank, wanted)) else keys

    def _never_shows(self, columns: list[Column], blank: Json) -> bool:
        """Whether this slot leaves a field blank even where it is not, as an entity outside the sample may show."""
        everyone = self.views.occurrences[self.slot]
        if len(columns) != 1 or not is_empty(blank) or len(everyone) == len(self.occurrences):
            return False
        if any(dig(s.value, columns[0].location) != blank for s in everyone):
            return False
        held = (value_at(columns[0], s.entity, s.step.t) for s in everyone)
        return any(value is not UNKNOWN and not is_blank(value) for value in held)

    def _as_sent(self, at: Location, inner: Slot, fits_state: bool) -> Expr | None:
        """Linked entities that an update gives back as they were sent, where the state is seen not to give them."""
        if not self.own or self.cases[0].step.creates:
            return None
        if fits_state and not inner.filed and not any(map(is_stale, self.views.occurrences[inner])):
            return None
        pairs = [(dig(s.step.body, at), dig(s.value, at)) for s in self.views.occurrences[self.slot]]
        is_sent = any(given for given, _ in pairs)
        return echo_of(reach(BODY, at), pairs, at[-1] if inner.filed else "") if is_sent else None

    def _if_own(self, name: str, place: Expr) -> list[Expr]:
        """An entity that is listed only for lying below another may have no place in that parent's list."""
        listing = self.views.listings.get(self.slot)
        if not (listing and listing.nest and listing.within):
            return [place]
        is_own = op("==", IT[listing.within[0]], listing.within[1])
        if not any(self.views.context.history.evaluate(is_own, case.scope) is False for case in self.cases):
            return [op("when", is_own, place, op("unknown", f"{self.resource.name}.{name}", 0))]
        return [place, op("when", is_own, place, 0)]

    def _of_group(self, group: Group, at: Location, places: list[int], wanted: list[Json]) -> Expr:
        """The page of a group's own list, or its total."""
        problem = Problem(self.views.context, ".".join(at), [self.cases[place] for place in places], wanted)
        if (listing := self.views.listings.get(group.rows)) is None:
            return self._unexplained(problem, Lit(None))
        names = listing.in_group(roomiest(list(self.views.listings.values()), listing))
        if inner_slot(self.slot, at):
            page = self.views.show(group.rows, names["page"])
            nothing: Json = next(filter(is_empty, wanted), [])
            return page if nothing == [] else op("filled", page, nothing)
        if at == (total_of(listing.lists),):
            return names["total"]
        return problem.first_fit([op("count", names["page"])]) or self._unexplained(problem, Lit(0))

    def _spelled(self, at: Location) -> set[str]:
        """How this slot ever spells a clock, in the sample or not."""
        if not any(read_clock(dig(occurrence.value, at)) for occurrence in self.occurrences):
            return set()
        values = (dig(occurrence.value, at) for occurrence in self.views.occurrences[self.slot])
        return {clock.spelling for value in values if not is_empty(value) and (clock := read_clock(value))}

    def _by_name(self, column: Column, wanted: list[Json]) -> Expr:
        """Linked entities that are shown by a member other than their key."""
        assert column.target
        rows = self.views.ordered(column, op("row", column.target.name, IT[column.name]))
        names = op("each", rows, IT[column.via])
        nothing: Json = next((value for value in wanted if is_empty(value)), [])
        return names if nothing == [] else op("filled", names, nothing)

    def _in_order(self, rule: Expr, target: Resource, problem: Problem, columns: list[Column]) -> tuple[Expr, Expr]:
        """The keys and the entities that a rule gives, in order. A write's answer may have an order of its own."""
        rows = op("row", target.name, rule)
        used = next((column for column in columns if column.many and IT[column.name] in rule.walk()), None)
        ordered = self.views.ordered(used, rows, self.slot.endpoint) if used else rows
        keys = rule if ordered == rows else op("each", ordered, IT[target.key])
        exact = replace(problem, unordered=False, first=[keys], strict=False)
        if self.writes and not exact.fits(op("known", keys, True)) and (own := solve(self._equipped(exact, []))):
            return own, op("row", target.name, own)
        return keys, ordered

    def _as_elsewhere(self, at: Location, rows: Expr) -> Expr | None:
        """Where this slot only ever showed nothing, it is taken to show an entity as the other slots all do."""
        others = [found for slot in self.resource.slots if (found := inner_slot(slot, at))]
        shows = list(dict.fromkeys(self.views.show(slot, rows) for slot in others if self.views.is_ready(slot)))
        if len(shows) > 1:
            return op("agree", ".".join(at), *shows[:3])
        return shows[0] if shows else None

    def _equipped(self, problem: Problem, columns: list[Column]) -> Problem:
        if self._fields is None:
            steady = [column for column in self.resource.columns.values() if column not in self.views.restless]
            self._fields = [replace(primitive, name="") for primitive in field_primitives(IT, steady, 1)]
        # What a call sends is about its own entity, and not about those that are linked to it.
        primitives, conditions = [*(() if self.slot.filed else self.sent), *self._fields], [*self.asked]
        if self.writes and self.cases[0].step.subjects and not self.own:
            primitives += field_primitives(THIS, self.cases[0].step.subjects[0].resource.columns.values(), 0)
        if self.own and not self.cases[0].step.creates:
            primitives = [
                *(Primitive(BEFORE[column.name], column.name, column.target) for column in columns),
                *primitives,
            ]
            # Two writes within a second leave a stamp as it was, so a flag that turns with it is the surer sign.
            flags = [c for c in self.resource.stored if type(c.sample) is bool and c.changes]
            turning = [*(flags if any(column.stamped for column in columns) else ()), *columns]
            conditions += [Condition(op("!=", IT[c.name], BEFORE[c.name]), 0) for c in turning]
        return replace(problem, primitives=primitives, conditions=[*conditions, *field_conditions(self._fields, 2)])

    def _selected(self, template: Obj) -> Expr:
        """Where a parameter lists the members to show, any of them may be chosen."""
        if self.slot.parent:
            return template
        for name in dict.fromkeys(name for case in self.cases for name in case.step.query):
            if (always := self._shown_unasked(name, len(template.members))) is not None:
                return self._selectable(template.members, name, always)
        return template

    def _shown_unasked(self, name: str, size: int) -> frozenset[str] | None:
        """If a parameter lists the members to show, the few that are shown whatever it says."""
        asking = [occurrence for occurrence in self.occurrences if name in occurrence.step.query]
        lists = [(set(as_text(s.step.query[name]).split(",")), s.value.keys()) for s in asking]
        extras = {frozenset(keys - chosen) for chosen, keys in lists}
        narrows = any(len(keys) < size for _, keys in lists) and all(chosen <= keys for chosen, keys in lists)
        if narrows and len(extras) == 1 and len(always := extras.pop()) <= 2:
            return always
        return None

    def _selectable(self, members: dict[str, Expr], name: str, always: frozenset[str]) -> Obj:
        parameter = self.sent[[primitive.name for primitive in self.sent].index(name)].expr
        chosen = op("list", op("default", parameter, list(members)), ",")
        self.views.selectors.setdefault(self.slot.endpoint, {})[name] = list(members)
        rules = {}
        for member, rule in members.items():
            if (member,) not in self.resource.records:
                rule = self._member((member,), [at for at, s in enumerate(self.occurrences) if member in s.value])
            rules[member] = rule if member in always else op("when", op("has", chosen, member), rule)
        return Obj(rules)


def _is_one_of_many(value: Json, column: Column) -> bool:
    """Whether a text that a slot always shows is only what the few entities shown there happen to hold."""
    return type(value) is str and bool(value) and column.settable and value in column.values


def _diverse(occurrences: list[Occurrence]) -> list[Occurrence]:
    """A sample that has every shape of object, under every kind of query."""
    writes = all(occurrence.step.writes for occurrence in occurrences[:1])
    if writes and len(occurrences) <= _MOST_WRITTEN:
        return occurrences
    by_shape: dict[object, list[Occurrence]] = {}
    for occurrence in occurrences:
        shape = tuple((name, _form_of(value, writes), is_blank(value)) for name, value in occurrence.value.items())
        query = as_text(occurrence.step.query)[:200] if len(by_shape) < 200 else ""
        by_shape.setdefault((shape, query), []).append(occurrence)
    picked = [s for group in by_shape.values() for s in spread(group, 2)]
    return list(dict.fromkeys([*spread(picked, _MOST_WRITTEN if writes else 50), *spread(occurrences, 12)]))


def _form_of(value: Json, writes: bool) -> object:
    """A write may give a clock back as its call spelled it."""
    return clock.spelling if writes and (clock := read_clock(value)) else type(value)


def _merged(orders: list[list[str]]) -> list[str]:
    """All names, each after the one that it followed where it was shown."""
    merged: list[str] = []
    for names in sorted(orders, key=len, reverse=True):
        if not set(names) <= set(merged):
            at = 0
            for name in names:
                if name not in merged:
                    merged.insert(at, name)
                at = merged.index(name) + 1
    return merged


def _keeps_fine_stamps(column: Column, finest: int) -> bool:
    """Whether a fine stamp is shown again after its own write, and so is stored as it is."""
    shown_at = ((step, dig(value, column.location)) for slot in column.resource.slots for step, value in slot.seen)
    later = (value for step, value in shown_at if not step.stamped(value, 0.1))
    return any((clock := read_clock(value)) and clock.precision == finest for value in later)


def _readings(column: Column, wanted: list[Json], spellings: set[str], saw_a_stamp: bool) -> Iterator[Expr]:
    """A field as it is stored, or with this slot's spelling of clocks and of nothing."""
    values: list[Expr] = [IT[column.name]]
    clocks = [clock for value in wanted if not is_empty(value) and (clock := read_clock(value))]
    if clocks and (spelling := common_spelling(clocks)):
        # A write's answer may spell a clock otherwise than every read does, and the field holds either.
        held = {clock.spelling for value in column.values if not is_empty(value) and (clock := read_clock(value))}
        finest = min(clock.precision for value in column.values if (clock := read_clock(value))) if held else 0
        is_own = spellings == {spelling} and 0 < finest * 1000 <= clocks[0].precision and not column.settable
        is_own = is_own and (saw_a_stamp or not _keeps_fine_stamps(column, finest))
        values.insert(
            0 if is_own and not any(map(is_empty, column.values)) else 1, op("clock", IT[column.name], spelling)
        )
        if is_own and any(map(is_empty, column.values)):
            values.insert(0, op("when", op("empty", IT[column.name]), IT[column.name], values[1]))
    sample = next((value for value in wanted if not is_empty(value)), None)
    if {type(sample), type(column.sample)} == {int, str}:
        values.append(op("number" if type(sample) is int else "string", IT[column.name]))
    blanks = list({repr(value): value for value in wanted if is_empty(value) or value == 0}.values())
    if len(blanks) == 1 and wanted.count(blanks[0]) == len(wanted) and not is_empty(blanks[0]):
        blanks = []
    for value in values:
        yield value
        yield from (op("filled", value, blank) for blank in blanks if is_empty(blank))
        yield from (
            op("when", op("blank", value), blank, value) for blank in blanks if blank is ABSENT or blank is None
        )


def _unrefuted_checksum(problem: Problem, columns: list[Column]) -> Expr | None:
    """A checksum whose inputs are unknown in some answers is still that checksum, and no fresh token."""
    for column in (c for c in columns if c.derived and any(is_op(part, "fingerprint") for part in c.derived.walk())):
        if all(value in (UNKNOWN, wanted) for value, wanted in zip(problem.values(IT[column.name]), problem.wanted)):
            return IT[column.name]
    return None

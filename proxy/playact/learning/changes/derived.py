"""Finds the columns that are always a function of other state. Those need no rule in any write."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from playact.learning.changes.aggregates import aggregates, parent_settings, with_rivals
from playact.learning.changes.fingerprints import fingerprint
from playact.learning.changes.guesses import within_seen_length
from playact.learning.changes.rosters import roster
from playact.learning.evidence import IT, UNKNOWN, Column, Endpoint, Entity, Resource, Step, dig, leaves, spread
from playact.learning.reading import Reading
from playact.learning.search.past import as_keys, value_at
from playact.learning.search.primitives import field_conditions, field_primitives
from playact.learning.search.problem import Case, Condition, Context, Primitive, Problem
from playact.learning.search.proposers import solve
from playact.learning.search.proposers.functions import is_claimed, namesake
from playact.learning.structure.keys import SCOPED_KEY
from playact.learning.structure.timeline import SUBJECT, Timeline
from playact.model.clocks import SECOND, read_clock
from playact.model.expression import ABSENT, Expr, Get, Lit, Op, is_op, op
from playact.model.jsontext import Json
from playact.model.names import RECORDS, mentions, plain, snake, stem, words
from playact.model.shapes import as_text, is_blank
from playact.model.tokens import is_opaque

_MOST_CASES, _MOST_CHECKED, _MOST_RETRIES = 80, 200, 3
_AGO = re.compile(r"[\w ,\xa0]{1,30}(?:second|minute|hour|day|week|month|year)s? ago")
_COUNTS = re.compile(r"count|total|sum|num|s$")


def mark_settable(resources: list[Resource], timeline: Timeline) -> None:
    """A column is settable if some write was seen to store there what its call sent under that name."""
    for (_, role, column), steps in timeline.changes.items():
        if role == SUBJECT and not column.stamped and any(_sets(step, column, timeline) for step in steps):
            column.settable = True
    for resource in resources:
        for column in resource.columns.values():
            if any(_is_set_on_creation(column, entity, timeline) for entity in column.seen):
                column.settable = True


def _sets(step: Step, column: Column, timeline: Timeline) -> bool:
    """A client may only send back what it read, while the application gives the field another value."""
    if not timeline.sends(step, column):
        return False
    for entity in step.subjects[:1]:
        old, new = (value_at(column, entity, t) for t in (step.t - 1, step.t))
        own = dig(step.body, column.location)
        sent = step.sent.get(column.location[-1]) if own is ABSENT else [own]
        is_echo = not step.creates and sent == [old] and type(old) in (str, int)
        is_made = is_opaque(new) or (column.of_some_views and column.target and new is not UNKNOWN)
        # A form that is sent whole has blanks and a made-up date in the fields that the application fills in.
        is_made = is_made or step.stamped(new) or (sent in ([""], [0]) and type(new) in (str, int) and bool(new))
        if (is_echo or is_made) and not timeline.carries(step, new):
            return False
    return True


def _is_set_on_creation(column: Column, entity: Entity, timeline: Timeline) -> bool:
    created_by, value = entity.created_by, next(iter(column.seen[entity].values()))
    if not created_by or entity not in created_by.subjects:
        return False
    if is_blank(value):
        # A flag that was sent as false may be sent as true. Other blanks are what a client sends for all it leaves out.
        return value is False and any(at and plain(at[-1]) == plain(column.name) for at, _ in leaves(created_by.body))
    return _sets(created_by, column, timeline) or (type(value) is Entity and value in created_by.named.values())


def derive_columns(resources: list[Resource], endpoints: list[Endpoint], context: Context, reading: Reading) -> None:
    handles = {(binding.resource, binding.member) for endpoint in endpoints for binding in endpoint.bindings.values()}
    deriver = _Deriver(resources, context)
    # A column with a function of its name goes first, or its inputs might be derived from it.
    claimed = {column for column in deriver.columns if is_claimed(column, context)}
    for column in sorted(deriver.columns, key=lambda column: (column not in claimed, _precedence(column))):
        is_stored = (column.resource, column.name) in handles or reading.says(
            "stored", column.resource.name, column.name
        )
        if not is_stored and _may_be_derived(column, column in claimed):
            deriver.attempt(column)
    for column in deriver.columns:
        if column.derived is None and not column.settable and column.name != column.resource.key:
            deriver.attempt_fingerprint(column)


class _Deriver:
    """Keeps track of what each derived column reads, so that none comes to rest on itself."""

    def __init__(self, resources: list[Resource], context: Context) -> None:
        self.resources, self.context = resources, context
        self.columns = [column for resource in resources for column in resource.columns.values()]
        self.reads: dict[Column, set[Column]] = {}

    def attempt(self, column: Column) -> None:
        if (rule := _time_ago(column)) is not None:
            self.context.history.derive(column, rule)
            return
        problem = self._problem(column)
        rule = roster(column, problem, self.resources, lambda primitive: not self._rest_on(primitive.uses, column))
        rule = rule or (self._solved(problem, column) if problem.distinct > 1 else namesake(problem, solve))
        rule = rule or self._named_count(problem, column)
        if rule is None or not _is_sound(rule, column) or (problem.distinct <= 2 and self._is_misnamed(rule, column)):
            return
        named = self._named_in(rule, column)
        if self._rest_on(named, column):
            return
        self.reads[column] = named | {
            used for primitive in problem.primitives if primitive.expr in rule.walk() for used in primitive.uses
        }
        is_copy = isinstance(rule, Get) and rule.base == IT
        guarded = with_rivals(rule, column, self.context.history.resources, problem.fits)
        self.context.history.derive(column, within_seen_length(column, rule) if is_copy else guarded)
        _note_coverage(column, rule, self.context.history.resources)

    def attempt_fingerprint(self, column: Column) -> None:
        if rule := fingerprint(column, self.context.history, lambda other: not self._rest_on([other], column)):
            self.reads[column] = self._named_in(rule, column)
            self.context.history.derive(column, rule)

    def _is_misnamed(self, rule: Expr, column: Column) -> bool:
        """Whether a count is of one type and named after another, as the zeros and ones of any two may agree."""
        named = {
            other.name for other in self.resources if other is not column.resource and mentions(column.name, other.name)
        }
        counted = {part.value for part in rule.walk() if isinstance(part, Lit) and type(part.value) is str}
        return is_op(rule, "count") and bool(named) and named.isdisjoint(counted)

    def _named_count(self, problem: Problem, column: Column) -> Expr | None:
        """A count that never varied proves no rule. One that fits it will do, if the name says what is counted."""
        if type(column.sample) is not int or column.target or not problem.cases:
            return None
        counts = (primitive for primitive in problem.primitives if primitive.hint and problem.is_named(primitive))
        of_its_resource = (
            primitive
            for primitive in counts
            if mentions(column.name, primitive.uses[0].resource.name) and not _negates(primitive)
        )
        return problem.first_fit(primitive.expr for primitive in of_its_resource)

    def _solved(self, problem: Problem, column: Column) -> Expr | None:
        """A rule is found where the column changes. What it reads may change elsewhere, so it is checked there too."""
        rule = solve(problem)
        if rule is None:
            return None
        cases, wanted = _cases(column, _observations(column), _MOST_CHECKED, self.context)
        check = replace(problem, cases=cases, wanted=wanted)
        for _ in range(_MOST_RETRIES):
            if not (missed := check.misses(rule)[:_MOST_RETRIES]):
                return rule
            more = check.only(missed)
            problem = replace(problem, cases=[*problem.cases, *more.cases], wanted=[*problem.wanted, *more.wanted])
            if (rule := solve(problem)) is None:
                break
        return None

    def _rest_on(self, columns: Iterable[Column], base: Column) -> bool:
        return any(column is base or self._rest_on(self.reads.get(column, ()), base) for column in columns)

    def _named_in(self, rule: Expr, column: Column) -> set[Column]:
        """The columns, of any type, that a rule may read: as a member, or in an order such as "due desc"."""
        members = {part.name for part in rule.walk() if isinstance(part, Get)} - {column.name}
        return {other for other in self.columns if other.name in members or f'"{other.name} ' in rule.text}

    def _problem(self, column: Column) -> Problem:
        cases, wanted = _cases(column, _edges(column), _MOST_CASES, self.context)
        fields = field_primitives(IT, column.resource.columns.values(), 2)
        # A key that joins a name to its parents is made from that name, and not the other way round.
        fields = [
            primitive
            for primitive in fields
            if not self._rest_on(primitive.uses, column) and primitive.uses[0].name != SCOPED_KEY
        ]
        settings = [p for p in parent_settings(IT, column, self.resources) if not self._rest_on(p.uses, column)]
        may_branch = (not column.target or len(settings) > 1) and type(column.sample) is not bool
        is_text = type(column.sample) is str
        conditions: list[Condition] = []
        if may_branch and (column.changes or (is_text and column.resource.grows)):
            conditions = field_conditions(fields)
        return Problem(
            self.context,
            column.name,
            cases,
            wanted,
            self._primitives(column, [*fields, *settings]),
            conditions,
            target=column.target,
            unordered=column.many,
            guesses=may_branch and (column.changes or (is_text and _varies_on_new_entities(column))),
        )

    def _primitives(self, column: Column, fields: list[Primitive]) -> list[Primitive]:
        primitives = list(fields)
        if column.changes or column.many or _COUNTS.search(snake(column.name)):
            primitives += [
                primitive
                for primitive in aggregates(column, self.resources)
                if not self._rest_on(primitive.uses, column)
            ]
        return [
            replace(primitive, name=primitive.name if len(primitive.uses) > 1 else "", quotable=False)
            for primitive in primitives
            if _may_give(primitive, column)
        ]


def _time_ago(column: Column) -> Expr | None:
    """A text such as "3 minutes ago" shows the clock of its entity whose name is nearest to its own."""
    texts = [value for value in column.values if type(value) is str]
    clocks = [other for other in column.resource.stored if read_clock(other.sample) and other.read]
    spans = [text for text in texts if _AGO.fullmatch(text)]
    if not spans or not clocks or len(texts) > len(spans) + 1:
        return None
    clock = max(clocks, key=lambda other: len(set(words(other.name)) & set(words(column.name))))
    just_now = next((text for text in texts if text not in spans), None)
    return op("ago", IT[clock.name], just_now or op("unknown", column.name, "now"))


def _negates(count: Primitive) -> bool:
    return any(is_op(part, "not") for part in count.expr.walk())


def _may_give(primitive: Primitive, column: Column) -> bool:
    if column.target and primitive.resource is not column.target:
        return False
    # Where nothing new is ever made, a rule matters only if it rests on something that changes, or fills in a link.
    fills_in = column.target and len(column.seen) < len(column.resource.entities)
    is_still = not (column.changes or column.resource.grows or fills_in)
    if is_still and not any(used.changes or used.resource.grows for used in primitive.uses):
        return False
    return len(primitive.uses) > 1 or primitive.uses[0].read or primitive.uses[0].hidden or not column.read


def _varies_on_new_entities(column: Column) -> bool:
    made = [entity for entity in column.seen if entity.created_by and entity in entity.created_by.subjects]
    return len({repr(value) for entity in made for value in column.seen[entity].values()}) > 1


def _precedence(column: Column) -> tuple[bool, bool, bool, int]:
    """Of two columns that give each other, the first is derived: a list before a reference, a copy before a key."""
    named_as_key = bool(column.target) and column.name.lower().endswith("id")
    return not column.many, type(column.sample) is bool, named_as_key, -len(as_text(as_keys(column.sample, 0)))


def _may_be_derived(column: Column, claimed: bool) -> bool:
    if column.name == column.resource.key or (column.hidden and not column.many):
        return False
    if not (column.varies or claimed) and (type(column.sample) is not int or not _COUNTS.search(snake(column.name))):
        return False
    if (column.settable and not _mirrors(column)) or _names_new_versions(column):
        return False
    return _goes_back(column) or not (column.stamped or _is_creation_stamp(column))


def _names_new_versions(column: Column) -> bool:
    """Whether updates of its entity bring along the entities that it names. Their random keys are then drawn here."""
    if column.many or not column.target:
        return False
    made = ((e, v) for e, moments in column.seen.items() for v in moments.values() if type(v) is Entity)
    return any(
        is_opaque(new.first_key)
        and new.created_by
        and new.created_by.subjects == [entity]
        and not new.created_by.creates
        for entity, new in made
    )


def _goes_back(column: Column) -> bool:
    """Whether a stamp ever turns earlier or blank, as the time of the latest child does when that is deleted."""
    if column.stamped and any(_is_emptied_by_a_delete(entity, moments) for entity, moments in column.seen.items()):
        return True
    instants = ([c.instant for v in moments.values() if v and (c := read_clock(v))] for moments in column.seen.values())
    return column.stamped and any(a - b > SECOND for series in instants for a, b in pairwise(series))


def _is_emptied_by_a_delete(entity: Entity, moments: dict[int, Json]) -> bool:
    emptied = ((since, until) for (since, old), (until, new) in pairwise(moments.items()) if old and not new)
    return any(step.endpoint.deletes for since, until in emptied for step in entity.trace.between(since, until))


def _is_creation_stamp(column: Column) -> bool:
    return bool(read_clock(column.sample)) and any(
        entity.created_by and entity.created_by.stamped(value)
        for entity, moments in column.seen.items()
        for value in moments.values()
    )


def _mirrors(column: Column) -> bool:
    """Whether a column may repeat another: a list of the entities that refer here, or a member of `attributes`."""
    if any(f"{record}.{column.name}" in column.resource.columns for record in RECORDS):
        return True
    target = column.target
    twins = [
        c
        for c in column.resource.columns.values()
        if target and c.target is target and stem(c.name) == stem(column.name)
    ]
    if len(twins) > 1 and column is not max(twins, key=lambda twin: len(twin.seen)):
        return True
    return bool(
        column.many and target and any(c.target is column.resource and not c.many for c in target.columns.values())
    )


def _is_sound(rule: Expr, column: Column) -> bool:
    """A reference is not derived from its own owner's number, which it matches only by chance."""
    return not isinstance(rule, Lit) and not (column.target and rule == IT[column.resource.key])


def _observations(column: Column) -> list[tuple[Entity, int]]:
    return [(entity, t) for entity, moments in column.seen.items() for t in moments]


def _edges(column: Column) -> list[tuple[Entity, int]]:
    """Each entity's first and last observation, and those on both sides of a change."""
    found = []
    for entity, moments in column.seen.items():
        times = list(moments)
        edges = {t for pair in pairwise(times) if moments[pair[0]] != moments[pair[1]] for t in pair}
        found += [(entity, t) for t in times if t in edges or t in (times[0], times[-1])]
    return found


def _cases(
    column: Column, found: list[tuple[Entity, int]], most: int, context: Context
) -> tuple[list[Case], list[Json]]:
    cases, wanted = [], []
    for entity, t in spread(found, most):
        step = entity.trace.steps[max(0, t - entity.trace.start - 1)]
        if entity.alive(t) and (t > entity.trace.start or entity.occurrences):
            scope = context.history.scope(step, t)
            scope.it = context.history.at(entity.trace, t).row(entity)
            cases.append(Case(step, scope, entity))
            wanted.append(as_keys(column.seen[entity][t], t))
    return cases, wanted


def _note_coverage(column: Column, rule: Expr, resources: dict[str, Resource]) -> None:
    """A list or count that agrees with the entities at hand shows that none of that parent's are unseen."""
    for part in rule.walk():
        match part:
            case Op("related", (Lit(child), Lit(link), *_)):
                parents = {as_text(entity.first_key) for entity in column.seen if not entity.created_by}
                resources[child].covered.setdefault(link, set()).update(parents)

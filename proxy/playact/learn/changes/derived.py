"""Finds the columns that are always a function of other state. Those need no rule in any write."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise

from playact.learn.evidence import IT, Column, Endpoint, Entity, Kind, spread
from playact.learn.names import RECORDS, is_opaque, snake, stem
from playact.learn.search.atoms import field_atoms, field_conditions, row_tests
from playact.learn.search.past import as_keys
from playact.learn.search.problem import Atom, Bench, Case, Problem
from playact.learn.search.proposers import solve
from playact.learn.structure.timeline import SUBJECT, Timeline
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Get, Lit, Op, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_blank

_COUNTS = re.compile(r"count|total|sum|num|s$")


def mark_settable(kinds: list[Kind], timeline: Timeline) -> None:
    """A column is settable if some write was seen to store there what its call sent under that name."""
    for (_, role, column), steps in timeline.changes.items():
        column.settable |= (
            role == SUBJECT and any(timeline.sends(step, column) for step in steps) and not column.stamped
        )
    for column in (column for kind in kinds for column in kind.columns.values()):
        for entity, moments in column.seen.items():
            birth, value = entity.birth, next(iter(moments.values()))
            if birth and entity in birth.subjects and not is_blank(value):
                column.settable |= timeline.sends(birth, column) or (
                    type(value) is Entity and value in birth.named.values()
                )


def derive_columns(kinds: list[Kind], endpoints: list[Endpoint], bench: Bench) -> None:
    handles = {(binding.kind, binding.member) for endpoint in endpoints for binding in endpoint.bindings.values()}
    depends: dict[Column, set[Column]] = {}

    def needs(column: Column, other: Column) -> bool:
        return column is other or any(needs(used, other) for used in depends.get(column, ()))

    columns = [column for kind in kinds for column in kind.columns.values()]
    # Of two columns that give each other, the one tried first is derived: a list before a reference, a copy before a key.
    for column in sorted(
        columns,
        key=lambda c: (
            not c.many,
            type(c.sample) is bool,
            bool(c.target) and c.name.lower().endswith("id"),
            -len(as_text(_plain(c))),
        ),
    ):
        kind = column.kind
        fixed = column.name == kind.key or (kind, column.name) in handles or (column.hidden and not column.many)
        if (
            fixed
            or not column.varies
            or (column.settable and not _mirrors(column))
            or column.stamped
            or _is_clock(column)
        ):
            continue
        cases, wanted = _cases(column, bench)
        changes = column.changes
        dealt = (
            len(
                {
                    repr(v)
                    for e, moments in column.seen.items()
                    if e.birth and e in e.birth.subjects
                    for v in moments.values()
                }
            )
            > 1
        )
        fields = field_atoms(IT, kind.columns.values(), 2)
        atoms = [
            a
            for a in [
                *fields,
                *(
                    aggregates(column, kinds, changes)
                    if changes or column.many or _COUNTS.search(snake(column.name))
                    else ()
                ),
            ]
            if not any(needs(used, column) for used in a.uses)
        ]
        atoms = [replace(atom, name=atom.name if len(atom.uses) > 1 else "", quotable=False) for atom in atoms]
        conditions = field_conditions([atom for atom in fields if not any(needs(used, column) for used in atom.uses)])
        if not changes and not kind.grows:
            # Nothing new is ever made here, so a rule matters only if it rests on something that changes.
            atoms = [atom for atom in atoms if any(used.changes or used.kind.grows for used in atom.uses)]
            conditions = []
        atoms = [
            atom for atom in atoms if len(atom.uses) > 1 or atom.uses[0].read or atom.uses[0].hidden or not column.read
        ]
        if column.target:
            atoms = [atom for atom in atoms if atom.kind is column.target]
        conditions = (
            conditions
            if not column.target and type(column.sample) is not bool and (changes or type(column.sample) is str)
            else []
        )
        problem = Problem(
            bench, column.name, cases, wanted, atoms, conditions, target=column.target, unordered=column.many,
            guesses=(changes or (dealt and type(column.sample) is str)) and not column.target and type(column.sample) is not bool,
        )  # fmt: skip
        rule = solve(problem) if problem.distinct > 1 else None
        if rule is not None and _is_sound(rule, column):
            read = {part.name for part in rule.walk() if isinstance(part, Get)} - {column.name}
            used = {other for other in columns if other.name in read or f'"{other.name} ' in rule.text}
            if any(needs(other, column) for other in used):
                continue
            depends[column] = used | {other for atom in atoms if atom.expr in rule.walk() for other in atom.uses}
            bench.history.derive(column, rule)
            _note_coverage(column, rule, kinds)


def _plain(column: Column) -> Json:
    return as_keys(column.sample, 0)


def _is_clock(column: Column) -> bool:
    return bool(read_clock(column.sample)) and any(
        e.birth and e.birth.stamped(v) for e, m in column.seen.items() for v in m.values()
    )


def _mirrors(column: Column) -> bool:
    """Whether a column may repeat another: a list of the entities that refer here, or a member of `attributes`."""
    if any(f"{record}.{column.name}" in column.kind.columns for record in RECORDS):
        return True
    target = column.target
    twins = [
        c for c in column.kind.columns.values() if target and c.target is target and stem(c.name) == stem(column.name)
    ]
    if len(twins) > 1 and column is not max(twins, key=lambda twin: len(twin.seen)):
        return True
    return bool(column.many and target and any(c.target is column.kind and not c.many for c in target.columns.values()))


def _is_sound(rule: Expr, column: Column) -> bool:
    """A reference is not derived from its own owner's number, which it matches only by chance."""
    return not isinstance(rule, Lit) and not (column.target and rule == IT[column.kind.key])


def _cases(column: Column, bench: Bench) -> tuple[list[Case], list[Json]]:
    found: list[tuple[Entity, int, Json]] = []
    for entity, moments in column.seen.items():
        times = list(moments)
        edges = {t for pair in pairwise(times) if moments[pair[0]] != moments[pair[1]] for t in pair}
        found += [(entity, t, moments[t]) for t in times if t in edges or t in (times[0], times[-1])]
    cases, wanted = [], []
    for entity, t, value in spread(found, 80):
        step = entity.tape.steps[max(0, t - entity.tape.start - 1)]
        if entity.alive(t) and (t > entity.tape.start or entity.sightings):
            scope = bench.history.scope(step, t)
            scope.it = bench.history.at(entity.tape, t).row(entity)
            cases.append(Case(step, scope, entity))
            wanted.append(as_keys(value, t))
    return cases, wanted


def aggregates(column: Column, kinds: list[Kind], changes: bool) -> Iterator[Atom]:
    """Counts, sums, lists and first members of the entities that refer to `it`, or that it lists."""
    kind, example = column.kind, column.sample
    groups = [
        (child, op("related", child.name, link.name, IT[kind.key]), link)
        for child in kinds
        for link in child.columns.values()
        if link.target is kind
    ]
    groups += [
        (c.target, op("row", c.target.name, IT[c.name]), c) for c in kind.columns.values() if c.many and c.target
    ]
    for child, rows, link in groups:
        if (
            column.many
            or type(example) in (int, float, bool)
            or (type(example) is str and example[:1].isdigit() and "." in example)
        ):
            for atom in summaries(child, rows, column.target if column.many else None, column.many):
                if link not in atom.uses:
                    yield replace(atom, uses=(link, *atom.uses))
        if changes and not column.many:
            yield from _firsts(column, child, rows, link)
        if type(example) is list and not column.target:
            for source in child.columns.values():
                if type(source.sample) is str and set(map(as_text, example)) <= set(map(as_text, source.values)):
                    yield Atom(op("each", rows, IT[source.name]), uses=(link, source))


def summaries(kind: Kind, rows: Expr, target: Kind | None = None, listing: bool = False) -> Iterator[Atom]:
    """Over all the rows, and then over those that pass one test."""
    if listing and target is not kind:
        return
    columns = kind.columns.values()
    numbers = [c for c in columns if not c.target and c.name != kind.key and _is_amount(c.sample) and c.varies][:8]
    for test in [None, *row_tests(kind)]:
        chosen = rows if test is None else op("where", rows, test.expr)
        uses = test.uses if test else ()
        if listing:
            yield Atom(op("each", chosen, IT[kind.key]), kind=kind, uses=uses)
            continue
        hint = "".join(snake(kind.name).split("_"))
        yield Atom(
            op("count", chosen),
            hint="" if test else rf"^(?:total|num|n)?{hint}e?s?(?:count|total)?$",
            uses=uses,
            costly=bool(test),
        )
        if test is None or test.tier <= 2:
            for number in numbers:
                yield Atom(op("sum", op("each", chosen, IT[number.name])), uses=(*uses, number), costly=True)
            for one, other in combinations(numbers[:4], 2):
                yield Atom(
                    op("sum", op("each", chosen, op("*", IT[one.name], IT[other.name]))),
                    uses=(*uses, one, other),
                    costly=True,
                )


def _is_amount(value: Json) -> bool:
    if type(value) is str:
        return value.replace(".", "", 1).isdecimal() and "." in value
    return type(value) in (int, float) and not read_clock(value)


def _firsts(column: Column, child: Kind, rows: Expr, link: Column) -> Iterator[Atom]:
    wanted = {as_text(as_keys(value, 0)) for value in column.values if not is_blank(value)}
    for source in child.columns.values():
        held = {as_text(as_keys(value, 0)) for value in source.values}
        if not wanted or not wanted <= held or source.many or (len(wanted) < 2 and not is_opaque(min(wanted))):
            continue
        orders = [
            "_created",
            *(
                c.name
                for c in child.columns.values()
                if c.varies and (read_clock(c.sample) or c is source or _is_amount(c.sample))
            ),
        ]
        tests = [test for test in row_tests(child) if test.uses[-1].changes and test.uses[0] is not link][:6]
        for chosen, uses in [(rows, ()), *((op("where", rows, test.expr), test.uses) for test in tests)]:
            for order in (f"{name} {way}" for name in orders for way in ("desc", "asc")):
                yield Atom(
                    op("sort", chosen, order)[0][source.name],
                    kind=column.target,
                    uses=(link, *uses, source),
                    costly=True,
                )


def _note_coverage(column: Column, rule: Expr, kinds: list[Kind]) -> None:
    """A list or count that agrees with the entities at hand shows that none of that parent's are unseen."""
    for part in rule.walk():
        if (
            isinstance(part, Op)
            and part.name == "related"
            and isinstance(name := part.args[0], Lit)
            and isinstance(link := part.args[1], Lit)
        ):
            child = next(kind for kind in kinds if kind.name == name.value)
            child.covered.setdefault(link.value, set()).update(
                as_text(e.keys[0][1]) for e in column.seen if not e.birth
            )

"""Chooses the primitives and conditions from which the rule of one written field may be built."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from playact.learning.changes.aggregates import parent_settings
from playact.learning.changes.positions import in_front, may_be_position
from playact.learning.changes.writes import Study
from playact.learning.evidence import (
    BEFORE,
    BODY,
    IT,
    NEW,
    OLD,
    THIS,
    UNKNOWN,
    Column,
    Role,
    reach,
)
from playact.learning.search.past import Past
from playact.learning.search.primitives import field_conditions, field_primitives, request_conditions
from playact.learning.search.problem import Condition, Primitive, Problem
from playact.learning.structure.timeline import SUBJECT
from playact.model.expression import Expr, op
from playact.model.names import snake
from playact.model.shapes import is_blank
from playact.model.tokens import is_opaque


class Ingredients:
    """`sent` are the primitives that all fields of the effect share."""

    def __init__(self, study: Study, sent: list[Primitive], creating: bool, role: Role) -> None:
        self.study, self.sent, self.creating, self.role = study, sent, creating, role
        self.on_request = request_conditions(sent, study.steps)

    def equip(self, problem: Problem, column: Column, settled: list[Column]) -> Problem:
        """`settled` are the fields of the same entity that the rule may read."""
        fields = [self._as_sibling(primitive) for primitive in field_primitives(NEW, settled, 1)]
        resources = self.study.context.history.resources.values()
        settings = [found for found in parent_settings(NEW, column, resources) if found.uses[0] in settled]
        primitives, conditions = [*self.sent, *fields, *settings], [*field_conditions(fields), *self.on_request]
        conditions += self.on_settings(settled)
        if not self.creating:
            conditions += self._on_changes(problem, column, settled)
            return self._with_links(replace(problem, primitives=primitives, conditions=conditions), column)
        conditions += self._on_turned_flags(settled) if column.kinds else ()
        primitives = [*primitives, *self._extremes(problem, column, settled)] if may_depend(problem, column) else []
        parents = {other.name for other in settled}
        sequence = None if column.many else partial(self.study.sequences.propose, column, parents=parents)
        return replace(problem, primitives=primitives, conditions=conditions, sequence=sequence)

    def _as_sibling(self, primitive: Primitive) -> Primitive:
        """The name of another plain field of the same entity suggests no copy."""
        is_own = len(primitive.uses) == 1
        quotable = (primitive.quotable and self.creating) or (is_own and is_opaque(primitive.uses[0].sample))
        return replace(primitive, name="" if is_own and not primitive.resource else primitive.name, quotable=quotable)

    def _extremes(self, problem: Problem, column: Column, settled: list[Column]) -> list[Primitive]:
        """The largest and smallest value among the others, for ranks and for keys that are used again."""
        # A case that sees the state after the write would find the new entity's own value.
        store = problem.cases[0].scope.store
        if not may_be_position(column) or (isinstance(store, Past) and store.t == problem.cases[0].step.t):
            return []
        parents = [c for c in settled if c.target and not c.many and not c.derived and c.varies]
        groups = [op("rows", column.resource.name)]
        groups += [op("related", column.resource.name, parent.name, NEW[parent.name]) for parent in parents]
        if column.of_some_views:
            # What only the lists below a parent show is counted within that parent.
            groups = groups[1:] or groups
        held = op("known", IT[column.name])
        bulk = self.study.write.bulk
        elements = None if bulk is None or self.role != SUBJECT else reach(BODY, bulk)
        ends = (op(word, op("each", op("seen", rows), held)) for rows in groups for word in ("max", "min"))
        fronts = (front for parent in parents for front in in_front(column, parent, elements))
        return [*(fronts if elements or column.kinds else ()), *(Primitive(end, alone=True) for end in ends)]

    def on_settings(self, settled: list[Column]) -> Iterator[Condition]:
        """Whether a reference is the one that a parent's setting names, as a board names its last column."""
        for link in (link for link in settled if link.target and not link.many and link.changes):
            for setting in parent_settings(NEW, link, self.study.context.history.resources.values()):
                if setting.uses[0] in settled:
                    yield Condition(op("==", NEW[link.name], setting.expr), 1)

    def _on_turned_flags(self, settled: list[Column]) -> Iterator[Condition]:
        """Whether a create set a flag that the call did not, as a second step that may place its entity anew."""
        flags = {column.name for column in settled if type(column.sample) is bool}
        for primitive in (primitive for primitive in self.sent if primitive.sent and primitive.name in flags):
            yield Condition(op("and", NEW[primitive.name], op("not", primitive.expr)), 1)

    def _on_changes(self, problem: Problem, column: Column, settled: list[Column]) -> list[Condition]:
        """Whether other fields change, and what they held. A stamp most likely moves when any of them does."""
        changed = [other for other in settled if self.study.changes(other, self.role) and not other.stamped]
        differs = [op("!=", NEW[other.name], OLD[other.name]) for other in changed]
        conditions = [Condition(op("or", *differs), 0)] if column.stamped and len(differs) > 1 else []
        tier = 0 if column.stamped and len(differs) == 1 else 2
        conditions += [Condition(test, tier) for test in differs]
        # A version may move with only some of the fields: those that never changed without it.
        kept = [at for at, old in enumerate(problem.values(OLD[column.name])) if problem.same(old, problem.wanted[at])]
        moving = [test for test in differs if not any(problem.value(test, problem.cases[at]) is True for at in kept)]
        if kept and len(moving) > 1 and not column.settable:
            # One that never changed alone may or may not count, so both readings are offered.
            needed = [test for test in moving if _ever_alone(test, moving, problem)]
            conditions += [Condition(op("or", *tests), 1) for tests in (needed, moving) if tests]
        stored = [other for other in column.resource.stored if other in changed]
        conditions += self._on_own_flags()
        return conditions + field_conditions(field_primitives(OLD, stored, 0), 3)

    def _on_own_flags(self) -> Iterator[Condition]:
        """A write may reach a parent only where it turns a flag of its own entity."""
        write = self.study.write
        if self.role != SUBJECT and write.resource and not (write.creates or write.many):
            flags = (c for c in write.resource.stored if type(c.sample) is bool and self.study.changes(c))
            yield from (Condition(op("!=", THIS[flag.name], BEFORE[flag.name]), 2) for flag in flags)

    def _with_links(self, problem: Problem, column: Column) -> Problem:
        """A list that changes may gain or lose the keys that the call sends."""
        if not column.many:
            return problem
        old = OLD[column.name]
        if all(was is UNKNOWN or problem.same(was, now) for was, now in zip(problem.values(old), problem.wanted)):
            return problem
        keys = [primitive.expr for primitive in self.sent if primitive.resource is column.target]
        links = [op(word, old, key) for word in ("plus", "without") for key in keys]
        return replace(
            problem,
            primitives=[*problem.primitives, *(Primitive(link, resource=column.target) for link in links)],
            conditions=[*problem.conditions, *(Condition(op("has", old, key), 0) for key in keys)],
            first=[] if self._likely_replaces(problem, keys) else links,
        )

    def _likely_replaces(self, problem: Problem, keys: list[Expr]) -> bool:
        """A PUT of an array, or an edit of the entity itself, more often sets a list than adds to it."""
        endpoint = self.study.write.endpoint
        if endpoint.method == "PUT" and any(type(value) is list for key in keys for value in problem.values(key)):
            return True
        return endpoint.on_item and endpoint.method != "DELETE" and len(endpoint.parameters) == 1


def _ever_alone(test: Expr, tests: Sequence[Expr], problem: Problem) -> bool:
    return any([other for other in tests if problem.value(other, case) is True] == [test] for case in problem.cases)


def may_depend(problem: Problem, column: Column) -> bool:
    """A field that was blank on every new entity is a constant, unless calls can set it."""
    if not all(map(is_blank, problem.wanted)):
        return True
    if not column.settable:
        return False
    return type(problem.wanted[0]) is not bool or problem.distinct > 1 or not _has_stamp(column)


def _has_stamp(flag: Column) -> bool:
    """Whether a stamp of the same entity is named after a flag, and so may depend on it."""
    root = snake(flag.name).split("_")[-1][:5]
    return any(other.stamped and root in snake(other.name) for other in flag.resource.columns.values())

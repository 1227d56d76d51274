"""Finds a rule for each field that one effect of a write sets."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import replace

from playact.learning.changes.events import only_when_due
from playact.learning.changes.followers import following
from playact.learning.changes.guesses import within_seen_length
from playact.learning.changes.ingredients import Ingredients, may_depend
from playact.learning.changes.positions import has_unknown_sibling, only_for_the_first
from playact.learning.changes.sketches import sketch
from playact.learning.changes.writes import Study
from playact.learning.evidence import (
    BODY,
    IT,
    NEW,
    OLD,
    UNKNOWN,
    Column,
    Entity,
    Resource,
    Role,
    dig,
    reach,
    spread,
)
from playact.learning.search.findings import unexplained
from playact.learning.search.past import value_at
from playact.learning.search.problem import Case, Primitive, Problem, tokens_in
from playact.learning.search.proposers import solve
from playact.learning.search.proposers.copies import named_copy
from playact.learning.structure.relations import nearest
from playact.learning.structure.timeline import SUBJECT
from playact.model.expression import ABSENT, Expr, Get, Lit, is_op, op
from playact.model.names import plain
from playact.model.shapes import as_text, equal

_MOST_SAMPLES = 200
# A shorter text may equal a field by chance.
_TELLING_LENGTH = 8
# Enough other fields would cover any changes, and a few calls would leave any field alone by chance.
_MOST_CAUSES, _FEWEST_KEPT = 3, 4


class FieldLearner:
    """`cases` are the entities of one type that the write made, or reached in one role."""

    def __init__(
        self, study: Study, resource: Resource, cases: list[Case], *, creating: bool, role: Role = SUBJECT
    ) -> None:
        self.study, self.resource, self.cases, self.creating, self.role = study, resource, cases, creating, role
        self.problems: dict[Column, Problem] = {}
        self.rules: dict[str, Expr] = {}
        self.taken: set[str] = set()
        self._namesakes: dict[str, Primitive] = {}

    def learn(self, columns: list[Column], sent: list[Primitive]) -> dict[str, Expr]:
        """Fields that need nothing generated are explained first, so that the others can be explained by them."""
        self.problems = {column: problem for column in columns if (problem := self._problem(column))}
        holders = self._holders()
        sent = [
            replace(primitive, quotable=True) if self._is_renamed(primitive, holders) else primitive
            for primitive in sent
        ]
        self._namesakes = {plain(primitive.name): primitive for primitive in reversed(sent)}
        ingredients = Ingredients(self.study, sent, self.creating, self.role)

        waiting = sorted(self.problems, key=self._readiness)
        waiting = [c for c in waiting if not self._attempt(c, ingredients, freely=c.name == self.resource.key)]
        waiting = [c for c in waiting if not self._attempt(c, ingredients, freely=False)]
        waiting = [c for c in waiting if not self._attempt(c, ingredients, freely=True)]
        for column in waiting:
            if not self._attempt(column, ingredients, freely=True):
                self._give_up(column, ingredients)
        return {name: rule for name, rule in self.rules.items() if self.creating or rule != OLD[name]}

    def _problem(self, column: Column) -> Problem | None:
        cases, wanted = [], []
        for case in self.cases:
            if case.entity is None or (self.creating and has_unknown_sibling(column, case.entity, case.step.t - 1)):
                continue
            value = column.as_written.get((case.entity, case.step.t), value_at(column, case.entity, case.step.t))
            if value is not UNKNOWN and (self.creating or _is_shown(column, case.entity, case.step.t)):
                cases.append(case)
                wanted.append(value)
        if not cases:
            return None
        firsts = [
            *{e.first_key: next(iter(moments.values())) for e, moments in column.seen.items() if moments}.values()
        ]
        return Problem(
            self.study.context,
            column.name,
            cases,
            wanted,
            keep=None if self.creating else OLD[column.name],
            target=column.target,
            filed=column.filed.resource if column.filed else None,
            generates=True,
            samples=[] if column.target else spread(firsts, _MOST_SAMPLES),
        )

    def _holders(self) -> dict[tuple[Case, str], list[str]]:
        """The fields that hold each longer text after a write."""
        holders = defaultdict(list)
        for column, problem in self.problems.items():
            for case, held in zip(problem.cases, problem.wanted):
                if type(held) is str and len(held) >= _TELLING_LENGTH:
                    holders[case, held].append(plain(column.name))
        return holders

    def _is_renamed(self, primitive: Primitive, holders: dict[tuple[Case, str], list[str]]) -> bool:
        """A member that is stored whole under another name, and not under its own, may be spelled into a text."""
        if not primitive.sent:
            return False
        values = ((case, self.study.context.history.evaluate(primitive.expr, case.scope)) for case in self.cases)
        names = [name for case, value in values if type(value) is str for name in holders.get((case, value), ())]
        return bool(names) and plain(primitive.name) not in names

    def _readiness(self, column: Column) -> tuple[bool, bool, bool, int]:
        """The key, then references, then what calls set, and short values before those that may contain them."""
        is_reference = column.target is not None and not column.many
        length = len(as_text(self.problems[column].wanted[0]))
        return column.name != self.resource.key, not is_reference, not column.settable, length

    def _is_settled(self, column: Column) -> bool:
        """Whether the new entity already has its value when the next field is set."""
        return column.name in self.rules or not (self.creating or column in self.problems or column.derived)

    def _follows_from_settled(self, column: Column) -> bool:
        """Whether a derived field, such as a part of a sent text, can be worked out before the key is set."""
        parts = list(column.derived.walk()) if column.derived else []
        read = [part for part in parts if isinstance(part, Get)]
        return bool(read) and all(any(part == IT[name] for name in self.rules) for part in read)

    def _attempt(self, column: Column, ingredients: Ingredients, *, freely: bool) -> bool:
        """Only an attempt made `freely` may use conditions and fresh tokens."""
        if rule := self._as_sent(column):
            self._accept(column, self.problems[column], rule)
            return True
        settled = list(filter(self._is_settled, self.resource.columns.values()))
        settled = [other for other in settled if not (other.kinds and column.kinds)]
        if self.creating and column.name == self.resource.key:
            settled += filter(self._follows_from_settled, self.resource.columns.values())
        problem = ingredients.equip(self.problems[column], column, settled)
        repeated = {token for value in problem.wanted for token, n in Counter(tokens_in(value)).items() if n > 1}
        conditions = problem.conditions if freely else ()
        posed = replace(problem, tokens=freely, taken=frozenset(self.taken | repeated), conditions=conditions)
        # What no plain read shows has few recorded values, which many a condition fits by chance.
        follows = column.of_some_views and not self.creating and self.role == SUBJECT
        if follows and not freely:
            posed = replace(posed, guesses=False)
        rule = (following(problem, column, settled) if follows and freely else None) or solve(posed)
        is_table = rule is not None and any(is_op(part, "lookup") for part in rule.walk())
        if is_table and not freely and any(ingredients.on_settings(self.resource.stored)):
            return False  # a table by keys knows no new parent, which a condition on that parent's setting does
        if rule is None and freely and not self.creating and self.role == SUBJECT:
            rule = self.study.sequences.on_moves(column, problem, {other.name for other in settled})
            rule = rule or following(problem, column, settled)
        if rule is None and column.many:
            rule = solve(replace(posed, unordered=True))
        if rule is None:
            return False
        self._accept(column, problem, rule)
        return True

    def _as_sent(self, column: Column) -> Expr | None:
        """Most fields hold the member of their name. Trying that alone keeps a wide entity from taking square time."""
        primitive, problem = self._namesakes.get(plain(column.name)), self.problems[column]
        if primitive is None or not primitive.sent or primitive.resource or column.target or not column.settable:
            return None
        if self.creating and not may_depend(problem, column):
            return None
        is_copy = problem.values(primitive.expr) == problem.wanted and problem.fits(primitive.expr)
        return named_copy(replace(problem, primitives=[primitive]), solve) if is_copy else None

    def _accept(self, column: Column, problem: Problem, rule: Expr) -> None:
        if column.many and not problem.fits(rule):
            column.order_known = False
        self.taken.update(token for value in problem.wanted for token in tokens_in(value))
        # What the application stores for a member that is not sent is unknown, if no such entity was read.
        unread = [case for case in self.cases if case not in problem.cases and problem.value(rule, case) is ABSENT]
        if unread and ABSENT not in problem.wanted:
            rule = op("default", rule, op("unknown", f"{self.resource.name}.{column.name}"))
        if self.creating:
            rule = _unless_empty(rule, problem, f"{self.resource.name}.{column.name}")
            rule = only_for_the_first(column, problem, rule, self.rules)
        if self.creating and (inherited := _inherited(column, problem, rule)):
            is_shown = _always_as_parent(column, inherited, problem)
            rule = inherited if is_shown else op("agree", f"{self.resource.name}.{column.name}", inherited, rule)
        if self.role != SUBJECT and _may_add_instead(problem, rule):
            old = OLD[column.name]
            rule = op("when", old, op("unknown", f"{self.resource.name}.{column.name}", op("plus", rule, old)), rule)
        if self._repeats_another(column, problem):
            rule = within_seen_length(column, rule, problem.wanted)
        self.rules[column.name] = (
            rule if self.creating or self.role != SUBJECT else only_when_due(column, problem, rule)
        )

    def _repeats_another(self, column: Column, problem: Problem) -> bool:
        others = (other for c, other in self.problems.items() if c is not column and c.settable)
        is_text = all(type(value) is str for value in problem.wanted)
        return is_text and not column.settable and any(other.wanted == problem.wanted for other in others)

    def _give_up(self, column: Column, ingredients: Ingredients) -> None:
        write, name = self.study.write, f"{self.resource.name}.{column.name}"
        settled = [other for other in self.resource.columns.values() if other is not column and self._is_settled(other)]
        problem = ingredients.equip(self.problems[column], column, settled)
        self.rules[column.name] = op("unknown", name, sketch(problem) or self._guess(column, name))
        finding = unexplained(name, problem)
        write.gaps.append(finding)
        if write.bulk is not None and (alone := _when_alone(problem, reach(BODY, write.bulk))):
            self.rules[column.name] = op(
                "when", alone[0], _unless_empty(alone[1], problem, name), self.rules[column.name]
            )
        elif where_sent := _where_sent(problem):
            self.rules[column.name] = op("when", *where_sent, self.rules[column.name])
        elif not self.creating and (test := _only_where(problem)):
            self.rules[column.name] = op("when", test, self.rules[column.name], OLD[column.name])
        elif self.role == SUBJECT and not self.creating and _is_read_by_key(column) and write.endpoint.on_item:
            write.withheld = write.withheld or finding

    def _guess(self, column: Column, name: str) -> Expr:
        problem = self.problems[column]
        guess: Expr
        if not self.creating:
            guess = op("known", OLD[column.name], True)
        elif column.name != self.resource.key:
            counts = Counter(map(repr, problem.wanted))
            guess = Lit(max(reversed(problem.wanted), key=lambda value: counts[repr(value)]))
        elif type(problem.wanted[0]) is int:
            guess = op("next", name)
        else:
            guess = op("token", "0-9a-z", len(problem.wanted[0]))
        fitting = (primitive for primitive in self.study.sent if primitive.sent and primitive.resource is column.target)
        namesakes = [primitive.expr for primitive in fitting if problem.is_named(primitive)]
        return op("default", namesakes[0], guess) if namesakes and self.role == SUBJECT else guess


def _when_alone(problem: Problem, elements: Expr) -> tuple[Expr, Expr] | None:
    """What the entities of a bulk call share out among them, one that comes alone may have a rule for."""
    is_alone = op("==", op("count", elements), 1)
    alone = [at for at, value in enumerate(problem.values(is_alone)) if value is True]
    rule = solve(replace(problem.only(alone), depth=0)) if len(alone) > 1 else None
    return None if rule is None else (is_alone, rule)


def _where_sent(problem: Problem) -> tuple[Expr, Expr] | None:
    """A field may be a copy of its member, though no rule gives what it is without one."""
    for primitive in (primitive for primitive in problem.primitives if primitive.sent and problem.is_named(primitive)):
        sent = [at for at, value in enumerate(problem.values(primitive.expr)) if value is not ABSENT]
        if sent and (rule := named_copy(problem.only(sent, primitives=[primitive], conditions=()), solve)):
            return op("sent", primitive.expr), rule
    return None


def _unless_empty(rule: Expr, problem: Problem, name: str) -> Expr:
    """A rule over the least or greatest of some values says nothing of where there are none, unless it was seen to."""
    is_extreme = any(is_op(part, "min") or is_op(part, "max") for part in rule.walk())
    is_number = all(type(value) in (int, float) for value in problem.wanted)
    return (
        op("filled", rule, op("unknown", name, problem.wanted[0]))
        if is_extreme and is_number and not is_op(rule, "filled")
        else rule
    )


def _only_where(problem: Problem) -> Expr | None:
    """Its own member, or the narrowest change of other fields, without which an unexplained one always stayed."""
    assert problem.keep
    olds = problem.values(problem.keep)
    kept = {at for at, old in enumerate(olds) if problem.same(old, problem.wanted[at])}
    moved = {at for at, old in enumerate(olds) if old is not UNKNOWN} - kept
    changes = [c.expr for c in problem.conditions if is_op(c.expr, "!=") and c.expr.parts[0].parts[:1] == (NEW,)]
    own = [
        op("sent", primitive.expr) for primitive in problem.primitives if primitive.sent and problem.is_named(primitive)
    ]
    holds = {test: {at for at, held in enumerate(problem.values(test)) if held is True} for test in (*own, *changes)}
    if sent := next((test for test in own if moved and moved <= holds[test] and len(kept - holds[test]) > 1), None):
        return sent
    tests: list[Expr] = []
    while moved and holds:
        best = max(holds, key=lambda test: len(holds[test] & moved) / (1 + len(holds[test])))
        if not holds[best] & moved:
            return None
        tests.append(best)
        moved, kept = moved - holds[best], kept - holds[best]
    if not tests or len(tests) > _MOST_CAUSES or len(kept) < _FEWEST_KEPT:
        return None
    return op("or", *tests) if len(tests) > 1 else tests[0]


def _inherited(column: Column, problem: Problem, rule: Expr) -> Expr | None:
    """A word that every new entity got may be its parent's, if all those parents had it too and others do not."""
    if not isinstance(rule, Lit) or type(rule.value) is not str or not rule.value or not column.varies:
        return None
    # A state that only updates ever move begins at its first word, whatever the parent has come to.
    if column.changes and not any(column.location[-1] in e.created_by.sent for e in column.seen if e.created_by):
        return None
    of_parents = (
        primitive
        for primitive in problem.primitives
        if len(primitive.uses) == 2 and primitive.uses[1].name == column.name
    )
    return problem.first_fit(primitive.expr for primitive in of_parents if primitive.uses[1].varies)


def _always_as_parent(column: Column, inherited: Expr, problem: Problem) -> bool:
    """Whether the children that were there from the start have their parents' word too, and several have another."""
    link = next(primitive.uses[0] for primitive in problem.primitives if primitive.expr == inherited)
    assert link.target
    pairs = [
        (
            value_at(column, child, child.trace.start),
            value_at(link.target.columns[column.name], parent, child.trace.start),
        )
        for child in link.seen
        if not child.created_by and type(parent := nearest(link, child, 0)) is Entity
    ]
    return all(own == theirs for own, theirs in pairs) and sum(own != problem.wanted[0] for own, _ in pairs) > 1


def _may_add_instead(problem: Problem, rule: Expr) -> bool:
    """An array that was only ever set while it was empty may as well have been added to."""
    if problem.keep is None or problem.keep in rule.walk() or not all(type(v) is list and v for v in problem.wanted):
        return False
    return all(old is UNKNOWN or not old for old in problem.values(problem.keep))


def _is_shown(column: Column, entity: Entity, t: int) -> bool:
    """Whether the value after a write was seen, rather than assumed to have stayed."""
    if column.name == column.resource.key:
        return True
    later = next((at for at in column.seen.get(entity, {}) if at >= t), None)
    return later is not None and equal(value_at(column, entity, t), value_at(column, entity, later))


def _is_read_by_key(column: Column) -> bool:
    return not column.of_some_views and any(
        slot.parent is None
        and slot.endpoint.method == "GET"
        and slot.endpoint.on_item
        and dig(slot.seen[0][1], column.location) is not ABSENT
        for slot in column.resource.slots
    )

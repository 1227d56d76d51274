"""A problem: some recorded values, and what an expression that gives them may be built from."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from playact.engine.scope import Scope
from playact.learning.evidence import UNKNOWN, Column, Entity, Location, Resource, Step, Trace, leaves
from playact.learning.search.past import PastStates
from playact.model.expression import Expr
from playact.model.jsontext import Json
from playact.model.names import plain, stem
from playact.model.shapes import UUID, as_text, equal

# The name of the primitive that says where the next page starts, in a list whose cursors are opaque.
ONWARD = "offset of the next page"
_SHORTEST_TOKEN, _LONGEST_TOKEN = 4, 2000
UUID_LENGTH = 36


@dataclass(eq=False)
class Case:
    """One recorded occasion on which a rule applied."""

    step: Step
    scope: Scope
    entity: Entity | None = None
    memo: dict[str, Json] = field(default_factory=dict)

    def about(self, it: Json) -> Case:
        scope = Scope(self.scope.store, self.scope.names, self.scope.instant)
        scope.it = it
        return Case(self.step, scope, self.entity)


@dataclass(frozen=True, eq=False)
class Primitive:
    """A value that a rule may use. `resource` is set where it holds keys, and `hint` matches the names that it suits.

    A `quotable` primitive may be spelled into a text on the strength of one example. A `costly` one, such as a
    filtered sum, is one of many and is not tried inside a condition. One that stands `alone` is not combined with
    another in a formula.
    """

    expr: Expr
    name: str = ""
    resource: Resource | None = None
    sent: bool = False
    quotable: bool = False
    hint: str = ""
    uses: tuple[Column, ...] = ()
    costly: bool = False
    alone: bool = False


@dataclass(frozen=True, eq=False)
class Condition:
    """Conditions of a lower `tier` are tried first. One that is `about` a name is preferred for members named so."""

    expr: Expr
    tier: int = 1
    about: str = ""
    uses: tuple[Column, ...] = ()


class Novelty:
    """Where each token first occurs, which tells a value that a call made from one that was there before."""

    def __init__(self, traces: list[Trace]) -> None:
        self._first: dict[str, tuple[Trace | None, int]] = {}
        for trace in traces:
            for step in trace.steps:
                # A step has two moments, so that what its call sent is not fresh in its answer.
                self._note(trace, 2 * step.t - 1, [step.body, step.query, step.path])
                headers = [value for _, value in step.exchange.answer.headers]
                self._note(trace, 2 * step.t, [step.answer if step.is_json else None, headers])

    def _note(self, trace: Trace, moment: int, value: Json) -> None:
        for token in tokens_in(value):
            if self._first.setdefault(token, (trace, moment))[0] is not trace:
                self._first[token] = (None, -1)

    def is_fresh(self, text: str, step: Step) -> bool:
        return self._first.get(text.lower(), (None, -1))[1] >= 2 * step.t


def tokens_in(value: Json) -> Iterator[str]:
    for _, leaf in leaves(value):
        if type(leaf) is str and len(leaf) >= _SHORTEST_TOKEN:
            if len(leaf) <= _LONGEST_TOKEN and " " not in leaf:
                yield leaf.lower()
                if "/" in leaf:
                    yield leaf.rpartition("/")[2].lower()
            if len(leaf) > UUID_LENGTH and "-" in leaf:
                yield from (found.lower() for found in UUID.findall(leaf))


@dataclass(frozen=True)
class Context:
    """What all problems of one application share. `slugs` is how it spells odd characters in a slug."""

    history: PastStates
    novelty: Novelty
    slugs: dict[str, str]


@dataclass(frozen=True)
class Problem:
    """`first` are candidates to try before any proposal, and `keep` is the value before a write.

    With `strict`, a rule whose value is unknown in some case does not fit. `generates` allows clocks and tokens, and
    `taken` are the fresh tokens that another field already accounts for. `samples` are all that the column ever held.
    The wanted values are keys of the type `target`, or objects that hold keys of the type `filed` under words.
    """

    context: Context
    name: str
    cases: Sequence[Case]
    wanted: Sequence[Json]
    primitives: Sequence[Primitive] = ()
    conditions: Sequence[Condition] = ()
    first: Sequence[Expr] = ()
    keep: Expr | None = None
    target: Resource | None = None
    filed: Resource | None = None
    unordered: bool = False
    strict: bool = False
    generates: bool = False
    tokens: bool = False
    guesses: bool = True
    taken: frozenset[str] = frozenset()
    samples: Sequence[Json] = ()
    inside: Location = ()
    sequence: Callable[[Problem], Expr | None] | None = None
    depth: int = 0

    def value(self, expr: Expr, case: Case) -> Json:
        try:
            return case.memo[expr.text]
        except KeyError:
            value = case.memo[expr.text] = self.context.history.evaluate(expr, case.scope)
            return value

    def values(self, expr: Expr) -> list[Json]:
        return [self.value(expr, case) for case in self.cases]

    def same(self, value: Json, wanted: Json) -> bool:
        if self.unordered and type(value) is list and type(wanted) is list:
            return sorted(map(as_text, value)) == sorted(map(as_text, wanted))
        return equal(value, wanted)

    def fits(self, expr: Expr) -> bool:
        known = 0
        for case, wanted in zip(self.cases, self.wanted):
            value = self.value(expr, case)
            if value is UNKNOWN and not self.strict:
                continue
            if not self.same(value, wanted):
                return False
            known += 1
        return known > 0 and (expr == self.keep or 2 * known >= len(self.cases))

    def misses(self, expr: Expr) -> list[int]:
        """The cases in which a rule is known to give another value."""
        pairs = enumerate(zip(self.values(expr), self.wanted))
        return [at for at, (value, wanted) in pairs if value is not UNKNOWN and not self.same(value, wanted)]

    def first_fit(self, rules: Iterable[Expr]) -> Expr | None:
        return next(filter(self.fits, rules), None)

    def only(self, places: Sequence[int], **changes: Json) -> Problem:
        """The problem of some of the cases, one level deeper."""
        cases, wanted = [self.cases[at] for at in places], [self.wanted[at] for at in places]
        return replace(self, cases=cases, wanted=wanted, depth=self.depth + 1, **changes)

    def part(self, name: str, wanted: Sequence[Json], **changes: Json) -> Problem:
        """The problem of a member or an element of the wanted values."""
        plain_value: dict[str, Json] = {
            "first": (),
            "keep": None,
            "target": None,
            "filed": None,
            "unordered": False,
            "samples": (),
        }
        inside = (*self.inside, name)
        name = self.name if name == "*" else name
        return replace(self, name=name, wanted=wanted, inside=inside, **plain_value | changes)

    def is_named(self, primitive: Primitive) -> bool:
        if primitive.hint:
            return bool(re.search(primitive.hint, plain(self.name)))
        if not primitive.name:
            return False
        if self.target or primitive.resource:
            return stem(primitive.name) == stem(self.name) and primitive.resource in (
                None,
                self.target or primitive.resource,
            )
        return plain(primitive.name) == plain(self.name)

    def is_made(self, resource: Resource, key: Json) -> bool:
        """Whether a key is that of an entity which a recorded write made."""
        step = self.cases[-1].step
        entity = self.context.history.entity_index.find(resource, step.trace, key, step.t, or_dead=True)
        return entity is not None and entity.created_by is not None

    @property
    def ever_kept(self) -> bool:
        """Whether some case wants the value that was there before the write."""
        return self.keep is not None and any(map(equal, self.values(self.keep), self.wanted))

    @property
    def distinct(self) -> int:
        return len({repr(value) for value in self.wanted})

    @property
    def occasions(self) -> int:
        """How many cases are independent of each other."""
        if self.generates:
            # Recordings that start alike make the same first entities.
            made = (case.entity if case.entity and case.entity.created_by is case.step else None for case in self.cases)
            return len({new.first_key if new else (case.step, case.entity) for case, new in zip(self.cases, made)})
        sources = (case.entity.first_key if case.entity else case.step for case in self.cases)
        return len(set(zip(sources, map(repr, self.wanted))))


Solve = Callable[[Problem], Expr | None]

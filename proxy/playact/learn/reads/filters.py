"""Learns which entities a list holds: the tests that every listed one passes, and that explain why others are left out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations

from playact.engine.operators.filters import clauses_of
from playact.engine.scope import Row
from playact.learn.evidence import IT, PATH, UNKNOWN, Endpoint, Kind, leaves, reach, spread
from playact.learn.names import TITLE, is_opaque, mentions, plain, snake, stem
from playact.learn.reads.pages import Listed, Parameter
from playact.learn.search.atoms import field_atoms, row_tests
from playact.learn.search.past import MISFIT, History
from playact.learn.search.problem import Atom
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Lit, Name, Op, op
from playact.model.jsontext import Json
from playact.model.ruleset import Member
from playact.model.shapes import FORMATS, as_text

_SEARCH = re.compile(r"^(?:q|s|search|query|term|text|keywords?|filter|(?:search|text)(?:term|text|query|filter))$")
_HIDING = re.compile(r"archiv|delet|trash|done|stat|closed|activ|hidden|publish|draft")
_RANGES = {
    ">=": r"gte|ge$|min|from|since|start", ">": r"gt$|after", "<=": r"lte|le$|max|to$|until|end", "<": r"lt$|before",
}  # fmt: skip
Pair = tuple[Listed, Row]


@dataclass(frozen=True, eq=False)
class Test:
    """A condition on `it`, which applies to the calls for which `guard` holds.

    `rows` gives the entities that pass without looking at the others, and `within` is the reference and key it uses.
    """

    expr: Expr
    guard: Expr | None = None
    parameter: Parameter | None = None
    accepts: dict[str, Member] = field(default_factory=dict)
    named: bool = False
    rows: Expr | None = None
    within: tuple[str, Expr] | None = None

    @property
    def whole(self) -> Expr:
        if self.guard is None:
            return self.expr
        negated = isinstance(self.guard, Op) and self.guard.name == "not"
        return op("or", self.guard.parts[0] if negated else op("not", self.guard), self.expr)


class FilterLearner:
    def __init__(self, kind: Kind, endpoint: Endpoint, lists: list[Listed], history: History) -> None:
        self.kind, self.endpoint, self.lists, self.history = kind, endpoint, lists, history
        self.listed = [
            (x, history.at(x.case.step.tape, x.case.step.t).row(e)) for x in lists for e in spread(x.entities, 40)
        ]
        self.fields = field_atoms(IT, kind.columns.values(), 1)
        for column in (c for c in kind.columns.values() if c.many and c.target):
            assert column.target
            for inner in (c for c in column.target.columns.values() if type(c.sample) is str and c.name != c.kind.key):
                names = op("each", op("row", column.target.name, IT[column.name]), IT[inner.name])
                self.fields += [Atom(names, column.name, uses=(column, inner))] if not read_clock(inner.sample) else []
        self._sound: dict[Expr, bool] = {}

    def truth(self, expr: Expr, pair: Pair) -> Json:
        scope = pair[0].case.scope
        scope.it = pair[1]
        value = self.history.evaluate(expr, scope)
        return False if value is MISFIT else value if value is UNKNOWN else bool(value)

    def is_sound(self, test: Test) -> bool:
        expr = test.whole
        if expr not in self._sound:
            self._sound[expr] = all(self.truth(expr, pair) is not False for pair in self.listed)
        return self._sound[expr]

    def choose(self, parameters: list[Parameter], complete: list[Listed]) -> list[Test] | None:
        """`complete` are the lists that no page cut short, so that what they lack was filtered out."""
        left: list[Pair] = []
        for listed in complete:
            shown, store = set(listed.entities), self.history.at(listed.case.step.tape, listed.case.step.t)
            rows = [
                store.row(e)
                for e in spread(self.history.entities[self.kind.name, store.tape], 150)
                if e.alive(store.t) and e not in shown
            ]
            left += [(listed, row) for row in rows]
        chosen: list[Test] = []

        def take(test: Test) -> None:
            chosen.append(test)
            left[:] = [pair for pair in left if self.truth(test.whole, pair) is True]

        def gain(test: Test) -> int:
            return sum(self.truth(test.whole, pair) is False for pair in left)

        scopes = [t for name in reversed(self.endpoint.parameters) for t in self._of_path(name) if self.is_sound(t)]
        if sources := [test for test in scopes if test.rows]:
            take(max(sources, key=gain))
        while scopes and gain(best := max(scopes, key=gain)):
            take(best)
        for parameter in parameters:
            tests = [test for test in self._of_parameter(parameter, parameters) if self.is_sound(test)]
            ranked = sorted(
                ((gain(test), test) for test in tests), key=lambda pair: (pair[0], pair[1].named), reverse=True
            )
            values = {as_text(listed.sent[parameter]) for listed in self.lists if parameter in listed.sent}
            always = all(parameter in listed.sent for listed in self.lists) and len(values) == 1
            always = always and not any(map(is_opaque, values))
            shows = any(parameter in listed.sent for listed, _ in self.listed)
            if (
                ranked
                and (ranked[0][1].named or (ranked[0][0] and shows and not always))
                and (ranked[0][0] or not always)
            ):
                best = ranked[0][1] if any(t.rows for t in chosen) else self._as_source(ranked[0][1], parameter)
                take(_with_rivals(best, [test for won, test in ranked[1:] if won == ranked[0][0]]))
        while left:
            tests = [test for test in self._constant(parameters, left, chosen) if self.is_sound(test)]
            ranked = sorted(
                ((gain(test), test) for test in tests), key=lambda pair: (pair[0], pair[1].named), reverse=True
            )
            if not ranked or not ranked[0][0] or sum(not test.accepts and not test.rows for test in chosen) > 3:
                return None
            take(ranked[0][1])
        return chosen

    def _as_source(self, test: Test, parameter: Parameter) -> Test:
        """A parent's key that every call sends narrows the list as a key in the path does."""
        if all(is_opaque(listed.sent.get(parameter)) for listed in self.lists):
            for column in self.kind.stored:
                if column.target and not column.many and test.expr == op("equals", IT[column.name], parameter.expr):
                    rows = op("related", self.kind.name, column.name, parameter.expr)
                    accepts = {parameter.pointer: Member(required=True, format="filled")}
                    return replace(test, rows=rows, within=(column.name, parameter.expr), accepts=accepts)
        return test

    def _of_path(self, name: str) -> Iterator[Test]:
        kind, binding = self.kind, self.endpoint.bindings.get(name)
        key = Name(name)[binding.kind.key] if binding else PATH[name]
        for atom in self.fields:
            column = atom.uses[-1]
            if atom.kind is binding.kind and column.target if binding else len(atom.uses) == 1 and not column.many:
                rows = op("related", kind.name, column.name, key) if len(atom.uses) == 1 else None
                yield Test(op("has", atom.expr, key), rows=rows, within=(column.name, key) if rows else None)
        for column in binding.kind.columns.values() if binding else ():
            if column.many and column.target is kind:
                yield Test(
                    op("has", Name(name)[column.name], IT[kind.key]), rows=op("row", kind.name, Name(name)[column.name])
                )
            # A filter that the path's entity stores, as a saved view does.
            for at, text in {at: text for value in column.values[:50] for at, text in leaves(value)}.items():
                if type(text) is str and "*" not in at and re.search("[=<>]", text) and clauses_of(text):
                    yield Test(op("matches", IT, reach(Name(name)[column.name], at)))

    def _of_parameter(self, parameter: Parameter, others: list[Parameter]) -> Iterator[Test]:
        values = [listed.sent[parameter] for listed in self.lists if parameter in listed.sent]
        texts = [
            as_text(item) for value in values for item in (value if type(value) is list else [value]) if item != ""
        ]
        if not texts:
            return
        sent, given = parameter.expr, op("not", op("empty", parameter.expr))

        def test(expr: Expr, named: bool, member: Member | None = None, guard: Expr = given) -> Test:
            return Test(expr, guard, parameter, {parameter.pointer: member or Member()}, named)

        if all(clauses := [clauses_of(text) for text in texts]):
            free = not texts[0].startswith("{")
            recorded = {
                f"{'*' if free and c.comparison in ('=', '!=', '>', '<', '>=', '<=') else c.field} {c.comparison}"
                for found in clauses
                for c in found or ()
            }
            yield test(op("matches", IT, sent, sorted(recorded)), True)
        prefixes = {match[0] for text in texts if (match := re.match(r"(?:eq|is|gte?|lte?|neq|i?like|in)\.", text))}
        if prefixes and (atom := next((a for a in self.fields if a.uses[0].name == parameter.name), None)):
            yield test(op("compares", atom.expr, sent, sorted(prefix[:-1] for prefix in prefixes)), True)
        for other in others:
            names = {as_text(listed.sent[other]) for listed in self.lists if other in listed.sent}
            if (
                other is not parameter
                and names
                and names <= self.kind.columns.keys()
                and not re.search("sort|order", other.name.lower())
            ):
                accepts = {parameter.pointer: Member(), other.pointer: Member()}
                yield Test(op("equals", op("field", IT, other.expr), sent), given, parameter, accepts)
        for atom in self.fields:
            yield from (test(*found) for found in self._on_field(parameter, atom, values, texts, given))
        yield from (test(op("search", sent, *fields), named) for fields, named in self._searches(parameter))

    def _on_field(
        self, parameter: Parameter, atom: Atom, values: list[Json], texts: list[str], given: Expr
    ) -> Iterator[tuple[Json, ...]]:
        column, sent = atom.uses[-1], parameter.expr
        example, own = column.sample, atom.uses[0].name
        named = stem(parameter.name) in (stem(own), stem(column.name)) or mentions(parameter.name, own)
        named = named or (stem(parameter.name) == "" and column.name == self.kind.key and len(atom.uses) == 1)
        listy = op("list", sent, ",") if any("," in text for text in texts) else sent
        if type(example) is bool:
            spelled = {text.lower() for text in texts}
            if spelled <= {"true", "false", "0", "1"}:
                pair = (
                    ("0", "1") if texts[0].isdigit() else ("True", "False") if texts[0].istitle() else ("true", "false")
                )
                yield (
                    op("equals", atom.expr, sent),
                    named,
                    Member(values=pair if type(values[0]) is str else (True, False)),
                )
        elif type(example) is not dict:
            words = column.choices
            off = sorted(set(texts) - set(words)) if words and named else []
            numeric = (
                all(FORMATS["decimal"](text) for text in texts) and type(values[0]) is str and type(example) is not str
            )
            member = Member(format="decimal" if numeric else "")
            if any(listed.entities and as_text(listed.sent.get(parameter)) in off for listed in self.lists):
                guard = op("and", given, op("not", op("has", off, sent)))
                yield op("equals", atom.expr, sent), named, Member(values=(*words, *off)), guard
            if named or column.target or len(set(texts)) > 1 or is_opaque(texts[0]):
                yield op("equals", atom.expr, listy), named, member
                if column.many:
                    yield op("has_all", atom.expr, listy), named, member
        if len(atom.uses) == 1 and not column.target and (type(example) in (int, float) or read_clock(example)):
            comparable = all(read_clock(text) if type(example) is str else FORMATS["decimal"](text) for text in texts)
            for sign, hint in (
                sorted(_RANGES.items(), key=lambda pair: not re.search(pair[1], plain(parameter.name)))
                if comparable
                else ()
            ):
                hinted = bool(re.search(hint, plain(parameter.name)))
                if hinted or named:
                    yield op(sign, atom.expr, sent), hinted and named and plain(parameter.name) != plain(own), Member()

    def _searches(self, parameter: Parameter) -> Iterator[tuple[list[Expr], bool]]:
        """Over one field, the title first, and then over several."""
        texts = [a for a in self.fields if len(a.uses) == 1 and type(a.uses[0].sample) is str]
        texts = [
            a
            for a in texts
            if not (a.kind and not TITLE.search(snake(a.uses[0].name)))
            and not read_clock(a.uses[0].sample)
            and not is_opaque(a.uses[0].sample)
        ]
        texts.sort(
            key=lambda atom: (not TITLE.search(snake(atom.uses[0].name)), " " not in as_text(atom.uses[0].sample))
        )
        searching = bool(_SEARCH.search(plain(parameter.name)))
        if all(
            as_text(listed.sent.get(parameter, "")).lower() in ("", "true", "false", "0", "1") for listed in self.lists
        ):
            return
        for size in dict.fromkeys((1, 2, 3, min(6, len(texts)) or 1)):
            for chosen in combinations(texts[: 12 if size == 1 else 6], size):
                partly = (
                    size == 1
                    and mentions(parameter.name, chosen[0].name)
                    and stem(parameter.name) != stem(chosen[0].name)
                )
                yield [atom.expr for atom in chosen], searching or partly

    def _constant(self, parameters: list[Parameter], left: list[Pair], chosen: list[Test]) -> Iterator[Test]:
        """Tests that always apply, that apply unless a parameter is sent, or that one value of a parameter turns on."""
        guards: list[tuple[Expr | None, Parameter | None]] = [(None, None)]
        for parameter in parameters:
            values = {as_text(listed.sent[parameter]) for listed, _ in left if parameter in listed.sent}
            every = {as_text(listed.sent[parameter]) for listed in self.lists if parameter in listed.sent}
            guards += [(op("not", op("sent", parameter.expr)), parameter)]
            if len(every) <= 4 and not any(map(is_opaque, every)) and not _SEARCH.search(plain(parameter.name)):
                guards += [(op("has", parameter.expr, value), parameter) for value in sorted(values)]
                guards += [(op("not", op("has", parameter.expr, value)), parameter) for value in sorted(every)]
        conditions = sorted(row_tests(self.kind), key=lambda c: (not _HIDING.search(c.expr.text.lower()), c.tier))
        for guard, by in guards:
            used = {
                part for test in chosen if test.parameter is by for part in test.expr.walk() if part.parts[:1] == (IT,)
            }
            for condition in conditions:
                named = (
                    by is None or mentions(condition.expr.text, by.name) or not used.isdisjoint(condition.expr.walk())
                )
                yield Test(condition.expr, guard, by, named=named)


def _with_rivals(best: Test, rivals: list[Test]) -> Test:
    """A search that may or may not look at more fields is a doubt wherever that matters."""
    searches = [test.expr for test in (best, *rivals) if isinstance(test.expr, Op) and test.expr.name == "search"]
    wider = [other for other in searches if set(best.expr.parts) < set(other.parts)]
    if best.expr in searches and wider:
        return replace(best, expr=op("agree", Lit("search"), best.expr, max(wider, key=lambda other: len(other.parts))))
    return best

"""Proposes the tests by which a list may choose its entities."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

from playact.engine.operators.clauses import clauses_of
from playact.learning.evidence import GROUP, IT, PATH, Column, Endpoint, Resource, items_of, leaves, reach
from playact.learning.reads.languages import filter_rules
from playact.learning.reads.pages import Listed, Parameter
from playact.learning.search.primitives import field_primitives, row_tests
from playact.learning.search.problem import Primitive
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Name, is_op, op
from playact.model.jsontext import Json
from playact.model.names import SEARCH, TITLE, mentions, plain, snake, stem
from playact.model.ruleset import Member
from playact.model.shapes import FORMATS, as_text
from playact.model.tokens import is_opaque

_HIDING = re.compile(r"archiv|delet|trash|done|stat|closed|activ|hidden|publish|draft")
_RANGES = {
    ">=": r"gte|ge$|min|from|since|start",
    ">": r"gt$|after",
    "<=": r"lte|le$|max|to$|until|end",
    "<": r"lt$|before",
}
_OPERATOR_PREFIX = re.compile(r"(eq|is|gte?|lte?|neq|i?like|in)\.")
_FRAMED = re.compile(r"([~%*]|contains[:.]|like:)[^%*]+([%*]?)")
_BOOLEANS = {"true", "false", "0", "1"}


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

    @cached_property
    def whole(self) -> Expr:
        if self.guard is None:
            return self.expr
        exempt = self.guard.parts[0] if is_op(self.guard, "not") else op("not", self.guard)
        return op("or", exempt, self.expr)


def texts_sent(lists: list[Listed], parameter: Parameter) -> set[str]:
    return {as_text(listed.sent[parameter]) for listed in lists if parameter in listed.sent}


@dataclass
class _Sent:
    """What calls sent for one parameter. `texts` has the elements of arrays one by one, and nothing empty."""

    parameter: Parameter
    values: list[Json]
    texts: list[str]

    @property
    def given(self) -> Expr:
        return op("not", op("empty", self.parameter.expr))

    def test(self, expr: Expr, named: bool, member: Member | None = None) -> Test:
        return Test(expr, self.given, self.parameter, {self.parameter.pointer: member or Member()}, named)


class Criteria:
    """`lent` are the tests of other lists of the same type."""

    def __init__(self, resource: Resource, endpoint: Endpoint, lists: list[Listed], lent: list[Test]) -> None:
        self.resource, self.endpoint, self.lists, self.lent = resource, endpoint, lists, lent
        self.fields = [*field_primitives(IT, resource.columns.values(), 1), *_linked_texts(resource)]

    def of_path(self, name: str) -> Iterator[Test]:
        resource, binding = self.resource, self.endpoint.bindings.get(name)
        if binding:
            key = Name(name)[binding.resource.key]
            fields = [
                primitive
                for primitive in self.fields
                if primitive.resource is binding.resource and primitive.uses[-1].target
            ]
        else:
            key = PATH[name]
            fields = [primitive for primitive in self.fields if len(primitive.uses) == 1 and not primitive.uses[0].many]
        for primitive in fields:
            test, field_name = Test(op("has", primitive.expr, key)), primitive.uses[-1].name
            if len(primitive.uses) == 1:
                test = replace(test, rows=op("related", resource.name, field_name, key), within=(field_name, key))
            yield test
        if binding:
            for column in binding.resource.columns.values():
                yield from self._held_in(column, Name(name)[column.name])

    def of_group(self, link: str) -> Test:
        target = self.resource.columns[link].target
        assert target
        key = GROUP[target.key]
        return Test(op("has", IT[link], key), rows=op("related", self.resource.name, link, key), within=(link, key))

    def _held_in(self, column: Column, held: Expr) -> Iterator[Test]:
        """The links that the path's entity holds, or a filter that it stores, as a saved view does."""
        if column.many and column.target is self.resource:
            yield Test(op("has", held, IT[self.resource.key]), rows=op("row", self.resource.name, held))
        texts = {at: text for value in column.values[:50] for at, text in leaves(value)}
        for at, text in texts.items():
            if type(text) is str and "*" not in at and re.search("[=<>]", text) and clauses_of(text):
                yield Test(op("matches", IT, reach(held, at)))

    def of_parameter(self, parameter: Parameter, others: list[Parameter]) -> Iterator[Test]:
        values = [listed.sent[parameter] for listed in self.lists if parameter in listed.sent]
        items = [item for value in values for item in items_of(value)]
        sent = _Sent(parameter, values, [as_text(item) for item in items if item != ""])
        if not sent.texts:
            return
        yield from self._in_a_language(sent, [p for p in others if texts_sent(self.lists, p) == {"true", "false"}])
        for other in others:
            if other is not parameter and self._names_fields(other):
                accepts = {parameter.pointer: Member(), other.pointer: Member()}
                yield Test(op("equals", op("field", IT, other.expr), parameter.expr), sent.given, parameter, accepts)
        for primitive in self.fields:
            named = self._is_named(parameter, primitive)
            if type(primitive.uses[-1].sample) is bool:
                yield from _flags(sent, primitive, named)
            elif type(primitive.uses[-1].sample) is not dict:
                yield from self._equalities(sent, primitive, named)
            yield from _ranges(sent, primitive, named)
        yield from self._searches(sent)

    def _in_a_language(self, sent: _Sent, flags: list[Parameter]) -> Iterator[Test]:
        """Whole clauses, or an operator before the value. Only the recorded comparisons are allowed."""
        expr, name = sent.parameter.expr, sent.parameter.name
        # One language serves all lists of a type, so the one that shows most of it speaks for the others.
        alike = (test.expr for test in self.lent if is_op(test.expr, "matches") and test.expr.parts[1] == expr)
        for rule in filter_rules(self.resource, expr, sent.texts, [other.expr for other in flags], next(alike, None)):
            test = sent.test(rule, True)
            used = {other.pointer: Member(values=("true", "false")) for other in flags if other.expr in rule.walk()}
            yield replace(test, accepts=test.accepts | used)
        prefixes = {match[1] for text in sent.texts if (match := _OPERATOR_PREFIX.match(text))}
        if prefixes and (
            primitive := next((primitive for primitive in self.fields if primitive.uses[0].name == name), None)
        ):
            yield sent.test(op("compares", primitive.expr, expr, sorted(prefixes)), True)

    def _names_fields(self, parameter: Parameter) -> bool:
        names = texts_sent(self.lists, parameter)
        return (
            bool(names)
            and names <= self.resource.columns.keys()
            and not re.search("sort|order", parameter.name.lower())
        )

    def _is_named(self, parameter: Parameter, primitive: Primitive) -> bool:
        own, last, asked = primitive.uses[0].name, primitive.uses[-1].name, stem(parameter.name)
        # A bracketed name such as `filter[owner][name]` spells out the way to a related entity's field.
        if len(primitive.uses) > 1 and "[" in parameter.name and not mentions(parameter.name, own):
            return False
        if asked in (stem(own), stem(last)) or mentions(parameter.name, own):
            return True
        return asked == "" and last == self.resource.key and len(primitive.uses) == 1

    def _equalities(self, sent: _Sent, primitive: Primitive, named: bool) -> Iterator[Test]:
        column, parameter, texts = primitive.uses[-1], sent.parameter, sent.texts
        # A word that the field never holds, and that still lists entities, turns the filter off, as `all` does.
        off = sorted(set(texts) - set(column.choices)) if column.choices and named else []
        if any(listed.entities and as_text(listed.sent.get(parameter)) in off for listed in self.lists):
            choice = sent.test(
                op("equals", primitive.expr, parameter.expr), named, Member(values=(*column.choices, *off))
            )
            yield replace(choice, guard=op("and", sent.given, op("not", op("has", off, parameter.expr))))
        if named or column.target or len(set(texts)) > 1 or is_opaque(texts[0]):
            converted = type(sent.values[0]) is str and type(column.sample) is not str
            member = Member(format="decimal" if converted and all(map(FORMATS["decimal"], texts)) else "")
            wanted = op("list", parameter.expr, ",") if any("," in text for text in texts) else parameter.expr
            test: Expr = op("equals", primitive.expr, wanted)
            if (
                (primitive.uses[0].many or type(column.sample) is list)
                and all(len(items_of(value)) == 1 for value in sent.values)
                and wanted == parameter.expr
            ):
                # With several values, one application asks for any of them and another for all.
                several = op("list", wanted, ",")
                test = op(
                    "agree",
                    parameter.name,
                    test,
                    *(op(word, primitive.expr, several) for word in ("equals", "has_all")),
                )
            yield sent.test(test, named, member)
            if column.many:
                yield sent.test(op("has_all", primitive.expr, wanted), named, member)

    def _searches(self, sent: _Sent) -> Iterator[Test]:
        """Over one field, the title first, and then over several."""
        name = sent.parameter.name
        if {text.lower() for text in texts_sent(self.lists, sent.parameter)} <= {"", *_BOOLEANS}:
            return
        texts = [*filter(_is_prose, self.fields), *_inner_texts(self.resource)]
        texts.sort(key=lambda primitive: (not _is_title(primitive), " " not in as_text(primitive.uses[0].sample)))
        searching = bool(SEARCH.search(plain(name)))
        wanted = _unframed(sent)
        for size in range(1, 7):
            for chosen in combinations(texts[: 12 if size == 1 else 6], size):
                partly = size == 1 and mentions(name, chosen[0].name) and stem(name) != stem(chosen[0].name)
                is_framed = wanted != sent.parameter.expr and size == 1 and mentions(name, chosen[0].name)
                search = op("search", wanted, *(primitive.expr for primitive in chosen))
                yield sent.test(search, searching or partly or is_framed)

    def constant(self, parameters: list[Parameter], unexplained: list[Listed], chosen: list[Test]) -> Iterator[Test]:
        """Tests that always apply, that apply unless a parameter is sent, or that one value of a parameter turns on."""
        guards: list[tuple[Expr | None, Parameter | None]] = [(None, None)]
        for parameter in parameters:
            values = texts_sent(unexplained, parameter)
            every = texts_sent(self.lists, parameter)
            guards += [(op("not", op("sent", parameter.expr)), parameter)]
            if len(every) <= 4 and not any(map(is_opaque, every)) and not SEARCH.search(plain(parameter.name)):
                guards += [(op("has", parameter.expr, value), parameter) for value in sorted(values)]
                guards += [(op("not", op("has", parameter.expr, value)), parameter) for value in sorted(every)]
        conditions = sorted(row_tests(self.resource), key=lambda c: (not _HIDING.search(c.expr.text.lower()), c.tier))
        for guard, by in guards:
            used = {
                part for test in chosen if test.parameter is by for part in test.expr.walk() if part.parts[:1] == (IT,)
            }
            for condition in conditions:
                named = (
                    by is None or mentions(condition.expr.text, by.name) or not used.isdisjoint(condition.expr.walk())
                )
                # Among a few entities, some field is always empty on just those that one search left out.
                if named or condition.tier < 2 or not is_op(guard, "has") or self._recurs(by):
                    yield Test(condition.expr, guard, by, named=named)

    def _recurs(self, parameter: Parameter | None) -> bool:
        sent = [as_text(listed.sent[parameter]) for listed in self.lists if parameter in listed.sent]
        return len(set(sent)) < len(sent) or len(sent) == 1


def _unframed(sent: _Sent) -> Expr:
    """The text in `~text` or `%text%`. Another frame may be another comparison, and so is a doubt."""
    frames = {match.groups() if (match := _FRAMED.fullmatch(text)) else None for text in sent.texts}
    if len(frames) > 1 or (frame := frames.pop()) is None:
        return sent.parameter.expr
    inner = op("between", sent.parameter.expr, *filter(None, frame))
    is_framed = op("==", op("text", frame[0], inner, frame[1]), sent.parameter.expr)
    return op("when", is_framed, inner, op("unknown", sent.parameter.name, sent.parameter.expr))


def _inner_texts(resource: Resource) -> Iterator[Primitive]:
    """The texts inside the objects that are stored whole."""
    for column in (c for c in resource.columns.values() if type(c.sample) is dict):
        for name, value in column.sample.items():
            if type(value) is str and " " in value:
                yield Primitive(IT[column.name][name], name, uses=(column,))


def _linked_texts(resource: Resource) -> Iterator[Primitive]:
    """The texts of the entities that one is linked to, such as the names of its labels."""
    for column in resource.columns.values():
        if column.many and (target := column.target):
            for inner in target.columns.values():
                if type(inner.sample) is str and inner.name != target.key and not read_clock(inner.sample):
                    texts = op("each", op("row", target.name, IT[column.name]), IT[inner.name])
                    yield Primitive(texts, column.name, uses=(column, inner))


def _is_title(primitive: Primitive) -> bool:
    return bool(TITLE.search(snake(primitive.uses[0].name)))


def _is_prose(primitive: Primitive) -> bool:
    if len(primitive.uses) != 1 or (primitive.resource and not _is_title(primitive)):
        return False
    sample = primitive.uses[0].sample
    return type(sample) is str and not read_clock(sample) and not is_opaque(sample)


def _flags(sent: _Sent, primitive: Primitive, named: bool) -> Iterator[Test]:
    """Both values of a flag are accepted, in the spelling that was recorded."""
    if not {text.lower() for text in sent.texts} <= _BOOLEANS:
        return
    both: tuple[Json, Json] = ("true", "false")
    if type(sent.values[0]) is not str:
        both = (True, False)
    elif sent.texts[0].isdigit():
        both = ("0", "1")
    elif sent.texts[0].istitle():
        both = ("True", "False")
    yield sent.test(op("equals", primitive.expr, sent.parameter.expr), named, Member(values=both))


def _ranges(sent: _Sent, primitive: Primitive, named: bool) -> Iterator[Test]:
    """Bounds on a number or a clock, first those that the parameter's name hints at."""
    column, name = primitive.uses[-1], plain(sent.parameter.name)
    if (
        len(primitive.uses) != 1
        or column.target
        or not (type(column.sample) in (int, float) or read_clock(column.sample))
    ):
        return
    if not all(map(read_clock if type(column.sample) is str else FORMATS["decimal"], sent.texts)):
        return
    hinted = [sign for sign, hint in _RANGES.items() if re.search(hint, name)]
    for sign in hinted:
        yield sent.test(op(sign, primitive.expr, sent.parameter.expr), named and name != plain(column.name))
    if named:
        yield from (
            sent.test(op(sign, primitive.expr, sent.parameter.expr), False) for sign in _RANGES if sign not in hinted
        )

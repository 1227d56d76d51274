"""Choices, comparisons, and the operators that admit what is not known."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playact.engine.operators.lists import sort
from playact.engine.operators.registry import Compiling, operator
from playact.engine.scope import Evaluate, Scope
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, Op
from playact.model.jsontext import Json, kind
from playact.model.shapes import FORMATS, as_text, echoes, equal, is_blank, is_empty

_LEFT_OUT = Lit(ABSENT)


@operator("when", "form")
def when(compiler: Compiling, condition: Expr, then: Expr, otherwise: Expr = _LEFT_OUT) -> Evaluate:
    """One value if the condition holds, else the other."""
    test, yes, no = compiler(condition), compiler(then), compiler(otherwise)
    return lambda scope: yes(scope) if test(scope) else no(scope)


@operator("default", "form")
def default(compiler: Compiling, value: Expr, fallback: Expr) -> Evaluate:
    """The value, or the fallback where it is absent."""
    first, second = compiler(value), compiler(fallback)
    if isinstance(fallback, Lit):
        written = fallback.value
        return lambda scope: written if (found := first(scope)) is ABSENT else found
    return lambda scope: second(scope) if (found := first(scope)) is ABSENT else found


@operator("filled", "form")
def filled(compiler: Compiling, value: Expr, fallback: Expr) -> Evaluate:
    """The value, or the fallback where it is empty."""
    first, second = compiler(value), compiler(fallback)
    if isinstance(fallback, Lit):
        written = fallback.value
        return lambda scope: written if is_empty(found := first(scope)) else found
    return lambda scope: second(scope) if is_empty(found := first(scope)) else found


@operator("and", "form")
def both(compiler: Compiling, *conditions: Expr) -> Evaluate:
    """Whether all hold."""
    tests = [compiler(condition) for condition in conditions]

    def evaluate(scope: Scope) -> bool:
        for test in tests:  # noqa: SIM110 (a generator would cost more than the tests)
            if not test(scope):
                return False
        return True

    return evaluate


@operator("or", "form")
def either(compiler: Compiling, *conditions: Expr) -> Evaluate:
    """Whether any holds."""
    tests = [compiler(condition) for condition in conditions]
    return lambda scope: any(test(scope) for test in tests)


@operator("not")
def negation(value: Json) -> bool:
    """Whether a value is false, zero, null, absent or has no length."""
    return not value


@operator("==")
def same(one: Json, other: Json) -> bool:
    """Whether two values are equal."""
    return equal(one, other)


@operator("!=")
def different(one: Json, other: Json) -> bool:
    """Whether two values differ."""
    return not equal(one, other)


def order_of(one: Json, other: Json) -> int | None:
    """-1, 0 or 1; None where either is empty. Text from a query is read as the kind of the other value."""
    if is_empty(one) or is_empty(other):
        return None
    if type(one) is str and (a := read_clock(one)) and (b := read_clock(other)):
        one, other = a.instant, b.instant
    elif type(one) is not type(other):
        one, other = float(one), float(other)
        if math.isnan(one) or math.isnan(other):
            raise ValueError("NaN is in no order")
    return int(one > other) - int(one < other)


@operator("<")
def less(one: Json, other: Json) -> bool:
    """Whether a number, text or clock comes before another."""
    return order_of(one, other) == -1


@operator("<=")
def at_most(one: Json, other: Json) -> bool:
    """Whether it comes before or is level."""
    return order_of(one, other) in (-1, 0)


@operator(">")
def more(one: Json, other: Json) -> bool:
    """Whether it comes after."""
    return order_of(one, other) == 1


@operator(">=")
def at_least(one: Json, other: Json) -> bool:
    """Whether it comes after or is level."""
    return order_of(one, other) in (0, 1)


@operator("sent")
def sent(value: Json) -> bool:
    """Whether a member is there at all."""
    return value is not ABSENT


@operator("empty")
def empty(value: Json) -> bool:
    """Whether a value is absent, null, without length, a zero date or the nil UUID."""
    return is_empty(value)


@operator("blank")
def blank(value: Json) -> bool:
    """Whether a value is empty, zero or false."""
    return is_blank(value)


@operator("echoes")
def echo(value: Json, held: Json) -> bool:
    """Whether a value repeats another, up to the spelling of empties and clocks."""
    return echoes(value, held)


@operator("is_a")
def is_a(value: Json, shape: str) -> bool:
    """Whether a value has this JSON type or format."""
    return bool(type(value) is str and FORMATS[shape](value)) if shape in FORMATS else kind(value) == shape


@operator("lookup", "scoped")
def lookup(scope: Scope, value: Json, table: dict[str, Json]) -> Json:
    """What the table has for the value. A value that is not in it is a doubt."""
    key = as_text(value)
    if key in table:
        return table[key]
    known = ", ".join(map(repr, list(table)[:12]))
    scope.doubt("fixed-value", "", f"The recordings show what follows from {known}, and not from {key[:80]!r}.")
    return next(iter(table.values()), None)


@operator("unknown", "scoped", generates=True)
def unknown(scope: Scope, field: str, guess: Json = None) -> Json:
    """A value that no rule explains: a doubt, with a guess for `--best-effort`."""
    scope.doubt("unexplained-field", field, f"No rule gives `{field}` its recorded values.")
    return guess


@operator("unread", "scoped", generates=True)
def unread(scope: Scope, field: str, route: str, guess: Json = None) -> Json:
    """A field that a route may change, and that no recording reads after it: a doubt, with a guess."""
    entity, _, name = field.partition(".")
    detail = f"{route} may have set `{name}` of this {entity}, and no later read in the recordings settles it."
    scope.doubt("unread-write", field, detail, f"Record {route}, with a read of the {entity} before and after it.")
    return guess


@operator("known", "form")
def known(compiler: Compiling, value: Expr, guess: Expr = _LEFT_OUT) -> Evaluate:
    """A value, without any doubt about it: where it is in doubt, absent, or with `guess` its best guess."""
    inner, guessing = compiler(value), compiler.constant(guess)

    def evaluate(scope: Scope) -> Json:
        before = len(scope.doubts)
        result = inner(scope)
        sure = len(scope.doubts) == before
        del scope.doubts[before:]
        return result if sure or guessing else ABSENT

    return evaluate


@operator("agree", "form")
def agree(compiler: Compiling, field: Expr, value: Expr, *rivals: Expr) -> Evaluate:
    """A value for which several rules fit. It is a doubt where they differ."""
    named, rules = compiler(field), (value, *rivals)
    sources, orders = zip(*map(as_sorted, rules))
    if len(set(sources)) > 1:
        parts = [compiler(rule) for rule in rules]
        return lambda scope: agreed(scope, named, [part(scope) for part in parts])
    source, rivalry = compiler(sources[0]), (named, orders)
    return lambda scope: in_rival_orders(scope, rivalry, source(scope))


def in_rival_orders(scope: Scope, rivalry: tuple[Evaluate, Sequence[list[Json]]], found: Json) -> Json:
    if type(found) is not list or len(found) < 2:
        return found
    named, orders = rivalry
    return agreed(scope, named, [sort(scope, found, *terms) for terms in orders])


def as_sorted(rule: Expr) -> tuple[Expr, list[Json]]:
    """What a rule sorts, and by which terms. Rivals that differ in the terms alone share the rest of the work."""
    match rule:
        case Op("sort", (entities, *terms)):
            written = [term.value for term in terms if isinstance(term, Lit)]
            if len(written) == len(terms):
                return entities, written
    return rule, []


def agreed(scope: Scope, named: Evaluate, results: list[Json]) -> Json:
    if results.count(results[0]) < len(results):
        field = named(scope)
        scope.doubt("ambiguous", field, f"Several rules for `{field}` fit the recordings, and they differ here.")
    return results[0]

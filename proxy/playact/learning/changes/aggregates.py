"""Primitives that sum up many entities: counts, sums, lists and first members."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, product

from playact.learning.evidence import IT, Column, Resource
from playact.learning.search.past import as_keys
from playact.learning.search.primitives import row_tests
from playact.learning.search.problem import Condition, Primitive
from playact.learning.structure.relations import nearest
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Lit, Op, op
from playact.model.jsontext import Json
from playact.model.names import mentions, plain, snake
from playact.model.shapes import as_text, is_blank
from playact.model.tokens import is_opaque

_MOST_SUMMED = 8
_MOST_MULTIPLIED = 4
_MOST_TESTS = 6


def aggregates(column: Column, resources: list[Resource]) -> Iterator[Primitive]:
    """What may give a column, from the entities that refer to `it` or that it lists."""
    example = column.sample
    is_decimal = type(example) is str and example[:1].isdigit() and "." in example
    summed = column.many or type(example) in (int, float, bool) or is_decimal
    if type(example) is int and column.changes:
        yield from _positions(column.resource)
    for child, rows, link in _groups(column.resource, resources):
        if summed:
            for primitive in summaries(child, rows, column.target if column.many else None, column.many):
                if link not in primitive.uses:
                    yield replace(primitive, uses=(link, *primitive.uses))
        if column.changes and not column.many:
            yield from _firsts(column, child, rows, link)
        if type(example) is str and column.changes:
            yield from _joined_keys(column, child, rows, link)
        if type(example) is list and not column.target:
            for source in (source for source in child.columns.values() if not source.target):
                if type(source.sample) is str and set(map(as_text, example)) <= set(map(as_text, source.values)):
                    yield Primitive(op("each", rows, IT[source.name]), uses=(link, source))


def counts(resource: Resource, resources: Iterable[Resource]) -> Iterator[Expr]:
    """How many entities of each type belong to `it`."""
    return (op("count", rows) for _, rows, _ in _groups(resource, list(resources)))


def parent_settings(base: Expr, column: Column, resources: Iterable[Resource]) -> Iterator[Primitive]:
    """A reference that just one of a parent's other children holds, as its board names the first column."""
    parents = [link for link in column.resource.stored if link.target and not link.many and link is not column]
    others = (other for other in resources if column.target and other is not column.resource)
    for other, parent in product(others, parents):
        links = [link for link in other.stored if link.target is parent.target and not link.many]
        settings = [held for held in other.stored if held.target is column.target and not held.many]
        for link, held in product(links, settings):
            owners = [nearest(link, e, 0) for e in held.seen if not is_blank(nearest(held, e, 0))]
            if link is not held and len(set(map(id, owners))) == len(owners) > 1:
                holders = op("where", op("related", other.name, link.name, base[parent.name]), IT[held.name])
                yield Primitive(op("one", holders)[held.name], resource=column.target, uses=(parent, link, held))


def _joined_keys(column: Column, child: Resource, rows: Expr, link: Column) -> Iterator[Primitive]:
    """The keys as one text, such as "3,8". Where there was never more than one, what joins them is unknown."""
    keys, texts = op("each", rows, IT[child.key]), [value for value in column.values if type(value) is str]
    if joiner := next((mark for mark in (", ", ",", " ") if any(mark in text for text in texts)), ""):
        yield Primitive(op("join", keys, joiner), uses=(link, link))
    else:
        joined, name = op("join", keys, ","), f"{column.resource.name}.{column.name}"
        yield Primitive(
            op("when", op(">", op("count", rows), 1), op("unknown", name, joined), joined), uses=(link, link)
        )


def _positions(resource: Resource) -> Iterator[Primitive]:
    """The place of `it` among all of its type or among its siblings, which closes up after a delete."""
    key = resource.columns[resource.key]
    links = [link for link in resource.stored if link.target and not link.many]
    groups = [op("rows", resource.name), *(op("related", resource.name, link.name, IT[link.name]) for link in links)]
    for rows in groups:
        before = op("place", op("each", rows, IT[key.name]), IT[key.name])
        for place in (before, op("+", before, 1)):
            yield Primitive(place, hint="order|position|index|rank|seq", uses=(key, key), costly=True, alone=True)


def with_rivals(rule: Expr, column: Column, resources: dict[str, Resource], fits: Callable[[Expr], bool]) -> Expr:
    """While no task has two notes, a project's count of notes may be that of its tasks with notes."""
    match rule:
        case Op("count", (Op("related", (Lit(child), *_)) as rows,)) if not mentions(column.name, child):
            parents = (link for link in resources[child].stored if link.target and not link.many)
            between = (p for p in parents if p.target and any(c.target is column.resource for c in p.target.stored))
            rivals = (op("count", op("distinct", op("each", rows, IT[link.name]))) for link in between)
            if rival := next(filter(fits, rivals), None):
                return op("agree", f"{column.resource.name}.{column.name}", rule, rival)
    return rule


def _groups(resource: Resource, resources: list[Resource]) -> Iterator[tuple[Resource, Expr, Column]]:
    """The rows of each type that belong to `it`, with the column that links them."""
    for child in resources:
        for link in child.columns.values():
            if link.target is resource:
                yield child, op("related", child.name, link.name, IT[resource.key]), link
    for link in resource.columns.values():
        if link.many and link.target:
            yield link.target, op("row", link.target.name, IT[link.name]), link


def summaries(
    resource: Resource, rows: Expr, target: Resource | None = None, listing: bool = False
) -> Iterator[Primitive]:
    """Over all the rows, and then over those that pass one test."""
    if listing and target is not resource:
        return
    amounts = [c for c in resource.columns.values() if not c.target and c.name != resource.key and _is_amount(c.sample)]
    amounts = [column for column in amounts if column.varies]
    count_names = rf"^(?:total|num|n)?{snake(resource.name).replace('_', '')}e?s?(?:count|total|number)?$"
    for test in [None, *row_tests(resource)]:
        chosen = rows if test is None else op("where", rows, test.expr)
        uses = test.uses if test else ()
        if listing:
            yield Primitive(op("each", chosen, IT[resource.key]), resource=resource, uses=uses)
            continue
        yield Primitive(
            op("count", chosen), hint=_about(test, resource) if test else count_names, uses=uses, costly=bool(test)
        )
        if test is None or test.tier <= 2:
            yield from _sums(chosen, amounts, uses)


def _about(test: Condition, resource: Resource) -> str:
    """Matches the names of a count that speak of its test, as `done_count` and `open_issues` do."""
    word = re.escape(plain(test.about).removeprefix("is"))
    if len(word) <= 3 or len(test.uses) != 1:
        return ""
    return rf"{word}.*(?:count|number|total)$|^(?:num|total).*{word}|^{word}{re.escape(plain(resource.name))}e?s$"


def _sums(rows: Expr, amounts: list[Column], uses: tuple[Column, ...]) -> Iterator[Primitive]:
    for amount in amounts[:_MOST_SUMMED]:
        yield Primitive(op("sum", op("each", rows, IT[amount.name])), uses=(*uses, amount), costly=True)
        if not uses:
            yield Primitive(op("mean", op("each", rows, IT[amount.name])), uses=(amount,), costly=True, alone=True)
    for one, other in combinations(amounts[:_MOST_MULTIPLIED], 2):
        product = op("*", IT[one.name], IT[other.name])
        yield Primitive(op("sum", op("each", rows, product)), uses=(*uses, one, other), costly=True)


def _is_amount(value: Json) -> bool:
    if type(value) is str:
        return value.replace(".", "", 1).isdecimal() and "." in value
    return type(value) in (int, float) and not read_clock(value)


def _firsts(column: Column, child: Resource, rows: Expr, link: Column) -> Iterator[Primitive]:
    """A field of the first row in some order, such as the latest comment's author."""
    wanted = {as_text(as_keys(value, 0)) for value in column.values if not is_blank(value)}
    if len(wanted) < 2 and not any(map(is_opaque, wanted)):
        return
    for source in child.columns.values():
        if source.many or not wanted <= {as_text(as_keys(value, 0)) for value in source.values}:
            continue
        tests = [test for test in row_tests(child) if test.uses[-1].changes and test.uses[0] is not link]
        filtered = [(op("where", rows, test.expr), test.uses) for test in tests[:_MOST_TESTS]]
        orders = _orders(child, source)
        for chosen, uses in [(rows, ()), *filtered]:
            for order in orders:
                first = op("sort", chosen, order)[0]
                yield Primitive(first[source.name], resource=column.target, uses=(link, *uses, source), costly=True)


def _orders(resource: Resource, source: Column) -> list[str]:
    varying = [column for column in resource.columns.values() if column.varies]
    names = [c.name for c in varying if c is source or read_clock(c.sample) or _is_amount(c.sample)]
    return [f"{name} {way}" for name in ("_created", *names) for way in ("desc", "asc")]

"""What rules can be built from: the values of a call, the fields of entities, and conditions on both."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from playact.learning.evidence import (
    BODY,
    IT,
    PATH,
    QUERY,
    Column,
    Endpoint,
    Location,
    Resource,
    Step,
    items_of,
    nodes,
    reach,
    spread,
)
from playact.learning.search.problem import Condition, Primitive
from playact.learning.structure.kinds import kind_columns
from playact.model.expression import ABSENT, Expr, Name, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_blank, is_empty
from playact.model.tokens import is_opaque

_DEEPEST_MEMBER = 5
_MOST_STEPS = 60
_MOST_WORDS = 30
_PAGING = re.compile("page|offset|skip")
_SHAPING = re.compile("expand|includ|embed|with|field|select|populate")


def field_primitives(
    base: Expr, columns: Iterable[Column], hops: int, uses: tuple[Column, ...] = ()
) -> list[Primitive]:
    """The fields of an entity, then those of the entities that it refers to."""
    near, far = [], []
    for column in columns:
        is_key = column.name == column.resource.key
        name = ".".join(c.name for c in (*uses, column) if c.name != c.resource.key) or f"{column.resource.name}_id"
        resource = column.resource if is_key else column.target
        near.append(Primitive(base[column.name], name, resource, quotable=is_key and not uses, uses=(*uses, column)))
        if column.target and not column.many and hops:
            inner = [c for c in column.target.columns.values() if c.name != c.resource.key]
            if hops == 1:
                inner = [c for c in inner if c.varies or c.target]
            far += field_primitives(op("row", column.target.name, base[column.name]), inner, hops - 1, (*uses, column))
    return near + far


def field_conditions(primitives: Iterable[Primitive], tier: int = 1) -> list[Condition]:
    return [
        replace(found, uses=primitive.uses) for primitive in primitives for found in _conditions_on(primitive, tier)
    ]


def _conditions_on(primitive: Primitive, tier: int) -> list[Condition]:
    found = []
    column = primitive.uses[-1]
    values, near = column.values, tier + (len(primitive.uses) > 1)
    if not column.varies or len(primitive.uses) > 2:
        return []
    if type(column.sample) is bool:
        found.append(Condition(primitive.expr, near, column.name))
    elif words := column.choices:
        found += [Condition(op("==", primitive.expr, word), near, word) for word in words]
    elif {repr(value) for value in values} == {"0", "1"}:
        found.append(Condition(op("==", primitive.expr, 1), near, column.name))
    if any(map(is_empty, values)) and type(column.sample) is not bool:
        found.append(Condition(op("empty", primitive.expr), near + 1, column.name))
    elif column.target and any(map(is_blank, values)):
        found.append(Condition(op("blank", primitive.expr), near + 1, column.name))
    return found


def row_tests(resource: Resource) -> Iterator[Condition]:
    """The conditions on `it` by which a list or a count may leave entities out."""
    for condition in field_conditions(field_primitives(IT, resource.columns.values(), 1)):
        yield condition
        yield replace(condition, expr=op("not", condition.expr))


def body_locations(values: Iterable[Json]) -> list[Location]:
    found = {at: None for value in values for at, node in nodes(value) if "*" not in at and node is not ABSENT}
    return [at for at in found if len(at) <= _DEEPEST_MEMBER]


def request_primitives(
    endpoint: Endpoint, steps: list[Step], references: dict[Expr, Resource], quotable: bool = False
) -> list[Primitive]:
    primitives = []
    for at in body_locations(step.body for step in spread(steps, _MOST_STEPS)):
        expr = reach(BODY, at)
        primitives.append(Primitive(expr, ".".join(at), references.get(expr), sent=True, quotable=quotable))
    groups = (match[1] for primitive in primitives if (match := re.fullmatch(r"(.+)\[[^\]]+\]", primitive.name)))
    primitives += [Primitive(op("group", BODY, name), name, sent=True) for name in dict.fromkeys(groups)]
    for name in dict.fromkeys(name for step in steps for name in step.query):
        target = references.get(QUERY[name])
        telling = target is not None and all(is_opaque(step.query[name]) for step in steps if name in step.query)
        primitives.append(Primitive(QUERY[name], name, target, sent=True, quotable=quotable or telling))
    known = {primitive.expr for primitive in primitives}
    for expr, resource in references.items():
        if expr not in known:
            names = (primitive.name for part in expr.walk() for primitive in primitives if primitive.expr == part)
            primitives.append(Primitive(expr, next(names, "") or resource.name, resource, sent=True))
    return primitives + _path_primitives(endpoint, steps, quotable)


def _path_primitives(endpoint: Endpoint, steps: list[Step], quotable: bool) -> list[Primitive]:
    primitives = []
    for name in endpoint.parameters:
        # Where the path names the entity that the call makes, `find` has nothing for it.
        made = any(step.creates and step.named.get(name) in step.subjects for step in steps)
        if (binding := endpoint.bindings.get(name)) and not quotable and not made:
            primitives.append(Primitive(Name(name)[binding.resource.key], name, binding.resource, quotable=True))
        if not binding or quotable or binding.member != binding.resource.key or endpoint.on_item:
            primitives.append(Primitive(PATH[name], name, sent=True, quotable=True))
    return primitives


def request_conditions(primitives: list[Primitive], steps: list[Step]) -> list[Condition]:
    found = [*_body_conditions(primitives, steps), *_kind_conditions(primitives)]
    for name in dict.fromkeys(name for step in steps for name in step.query):
        found += _query_conditions(name, [step.query[name] for step in steps if name in step.query])
    return found


def _body_conditions(primitives: list[Primitive], steps: list[Step]) -> Iterator[Condition]:
    types: dict[str, set[type]] = {}
    for step in steps[:_MOST_STEPS]:
        for at, value in nodes(step.body):
            types.setdefault(".".join(at), set()).add(type(value))
    for primitive in primitives:
        root = next(part for part in primitive.expr.walk() if isinstance(part, Name))
        if root == BODY and primitive.name:
            yield Condition(op("sent", primitive.expr), 2, primitive.name)
            yield Condition(op("blank", primitive.expr), 3, primitive.name)
            if types.get(primitive.name) == {bool}:
                yield Condition(primitive.expr, 1, primitive.name)


def _kind_conditions(primitives: list[Primitive]) -> Iterator[Condition]:
    """The kind of an entity that a call names by its key."""
    for primitive in primitives:
        for column in kind_columns(primitive.resource) if primitive.sent and primitive.resource else ():
            kind = op("row", column.resource.name, primitive.expr)[column.name]
            yield from (Condition(op("==", kind, word), 2, word) for word in column.choices)


def _query_conditions(name: str, sent: list[Json]) -> list[Condition]:
    """Whether a parameter is sent and, unless it is a number or a position, whether it lists each of its words."""
    texts = [text for value in sent for text in items_of(value)]
    words = list(dict.fromkeys(word for text in texts for word in text.split(",")))
    is_number = all(as_text(value).isdecimal() for value in sent) and not set(words) <= {"0", "1"}
    if is_number or _PAGING.search(name):
        return [Condition(op("sent", QUERY[name]), 3, name)]
    tier = 0 if _SHAPING.search(name) else 1
    listed = op("list", QUERY[name], ",")
    found = [Condition(op("has", listed, word), tier, word) for word in words[:_MOST_WORDS] if word]
    return [*found, Condition(op("sent", QUERY[name]), 2, name)]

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
    Kind,
    Location,
    Step,
    items_of,
    nodes,
    reach,
    spread,
)
from playact.learning.search.problem import Atom, Condition
from playact.model.expression import ABSENT, Expr, Name, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_blank, is_empty
from playact.model.tokens import is_opaque

_DEEPEST_MEMBER = 5
_MOST_STEPS = 60
_MOST_WORDS = 30
_PAGING = re.compile("page|offset|skip")
_SHAPING = re.compile("expand|includ|embed|with|field|select|populate")


def field_atoms(base: Expr, columns: Iterable[Column], hops: int, uses: tuple[Column, ...] = ()) -> list[Atom]:
    """The fields of an entity, then those of the entities that it refers to."""
    near, far = [], []
    for column in columns:
        is_key = column.name == column.kind.key
        name = ".".join(c.name for c in (*uses, column) if c.name != c.kind.key) or f"{column.kind.name}_id"
        kind = column.kind if is_key else column.target
        near.append(Atom(base[column.name], name, kind, quotable=is_key and not uses, uses=(*uses, column)))
        if column.target and not column.many and hops:
            inner = [c for c in column.target.columns.values() if c.name != c.kind.key]
            if hops == 1:
                inner = [c for c in inner if c.varies or c.target]
            far += field_atoms(op("row", column.target.name, base[column.name]), inner, hops - 1, (*uses, column))
    return near + far


def field_conditions(atoms: Iterable[Atom], tier: int = 1) -> list[Condition]:
    return [replace(found, uses=atom.uses) for atom in atoms for found in _conditions_on(atom, tier)]


def _conditions_on(atom: Atom, tier: int) -> list[Condition]:
    found = []
    column = atom.uses[-1]
    values, near = column.values, tier + (len(atom.uses) > 1)
    if not column.varies or len(atom.uses) > 2:
        return []
    if type(column.sample) is bool:
        found.append(Condition(atom.expr, near, column.name))
    elif words := column.choices:
        found += [Condition(op("==", atom.expr, word), near, word) for word in words]
    elif {repr(value) for value in values} == {"0", "1"}:
        found.append(Condition(op("==", atom.expr, 1), near, column.name))
    if any(map(is_empty, values)) and type(column.sample) is not bool:
        found.append(Condition(op("empty", atom.expr), near + 1, column.name))
    elif column.target and any(map(is_blank, values)):
        found.append(Condition(op("blank", atom.expr), near + 1, column.name))
    return found


def row_tests(kind: Kind) -> Iterator[Condition]:
    """The conditions on `it` by which a list or a count may leave entities out."""
    for condition in field_conditions(field_atoms(IT, kind.columns.values(), 1)):
        yield condition
        yield replace(condition, expr=op("not", condition.expr))


def body_locations(values: Iterable[Json]) -> list[Location]:
    found = {at: None for value in values for at, node in nodes(value) if "*" not in at and node is not ABSENT}
    return [at for at in found if len(at) <= _DEEPEST_MEMBER]


def request_atoms(
    endpoint: Endpoint, steps: list[Step], references: dict[Expr, Kind], quotable: bool = False
) -> list[Atom]:
    atoms = []
    for at in body_locations(step.body for step in spread(steps, _MOST_STEPS)):
        expr = reach(BODY, at)
        atoms.append(Atom(expr, ".".join(at), references.get(expr), sent=True, quotable=quotable))
    groups = (match[1] for atom in atoms if (match := re.fullmatch(r"(.+)\[[^\]]+\]", atom.name)))
    atoms += [Atom(op("group", BODY, name), name, sent=True) for name in dict.fromkeys(groups)]
    for name in dict.fromkeys(name for step in steps for name in step.query):
        target = references.get(QUERY[name])
        telling = target is not None and all(is_opaque(step.query[name]) for step in steps if name in step.query)
        atoms.append(Atom(QUERY[name], name, target, sent=True, quotable=quotable or telling))
    known = {atom.expr for atom in atoms}
    for expr, kind in references.items():
        if expr not in known:
            names = (atom.name for part in expr.walk() for atom in atoms if atom.expr == part)
            atoms.append(Atom(expr, next(names, "") or kind.name, kind, sent=True))
    return atoms + _path_atoms(endpoint, steps, quotable)


def _path_atoms(endpoint: Endpoint, steps: list[Step], quotable: bool) -> list[Atom]:
    atoms = []
    for name in endpoint.parameters:
        # Where the path names the entity that the call makes, `find` has nothing for it.
        made = any(step.creates and step.named.get(name) in step.subjects for step in steps)
        if (binding := endpoint.bindings.get(name)) and not quotable and not made:
            atoms.append(Atom(Name(name)[binding.kind.key], name, binding.kind, quotable=True))
        if not binding or quotable or binding.member != binding.kind.key or endpoint.on_item:
            atoms.append(Atom(PATH[name], name, sent=True, quotable=True))
    return atoms


def request_conditions(atoms: list[Atom], steps: list[Step]) -> list[Condition]:
    found = list(_body_conditions(atoms, steps))
    for name in dict.fromkeys(name for step in steps for name in step.query):
        found += _query_conditions(name, [step.query[name] for step in steps if name in step.query])
    return found


def _body_conditions(atoms: list[Atom], steps: list[Step]) -> Iterator[Condition]:
    types: dict[str, set[type]] = {}
    for step in steps[:_MOST_STEPS]:
        for at, value in nodes(step.body):
            types.setdefault(".".join(at), set()).add(type(value))
    for atom in atoms:
        root = next(part for part in atom.expr.walk() if isinstance(part, Name))
        if root == BODY and atom.name:
            yield Condition(op("sent", atom.expr), 2, atom.name)
            yield Condition(op("blank", atom.expr), 3, atom.name)
            if types.get(atom.name) == {bool}:
                yield Condition(atom.expr, 1, atom.name)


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

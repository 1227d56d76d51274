"""Order, pages and the links between them."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple
from urllib.parse import urlencode

from playact.engine.operators.entities import doubt_unseen
from playact.engine.operators.registry import operator
from playact.engine.operators.values import as_list
from playact.engine.scope import Row, Scope, Table
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_empty

_PSEUDO_FIELDS = {"_created": attrgetter("rank"), "_changed": attrgetter("touched")}
_COLLATIONS: dict[str, Callable[[str], str]] = {
    "nocase": str.lower,
    "letters": lambda text: re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.lower())),
}
_FLAGS = {"asc", "desc", "empty-last", "empty-high", *_COLLATIONS}
DIRECTIONS = {"asc": "asc", "ascending": "asc", "desc": "desc", "descending": "desc"}
_ORDER_WORD = re.compile(r"([-+ ]?)(.+?)(?:[-:.,_| ](asc|desc))?", re.I)


class Term(NamedTuple):
    field: str
    flags: frozenset[str]


@lru_cache(maxsize=1024)
def _term(text: str) -> Term:
    words, flags = text.split(" "), set()
    while len(words) > 1 and words[-1] in _FLAGS:
        flags.add(words.pop())
    return Term(" ".join(words), frozenset(flags))


def terms_of(order: Sequence[Json]) -> list[Term]:
    return [_term(text) for part in order for text in as_list(part)]


def with_tie(terms: list[Term], table: Table) -> list[Term]:
    if not terms or terms[-1].field in _PSEUDO_FIELDS:
        return terms
    return [*terms, Term("_changed" if terms[0].field in table.type.touched else "_created", terms[0].flags)]


def sort_key(scope: Scope, term: Term) -> Callable[[Row], Json]:
    if term.field == "_new":
        first_new = getattr(scope.store, "first_rank", math.inf)
        return lambda row: max(row.rank, first_new - 1)
    if term.field in _PSEUDO_FIELDS:
        return _PSEUDO_FIELDS[term.field]
    collate = next((_COLLATIONS[flag] for flag in term.flags if flag in _COLLATIONS), str)
    high = "empty-high" in term.flags or ("empty-last" in term.flags and "desc" not in term.flags)

    def key(row: Row) -> Json:
        value = scope.field(row, term.field)
        if is_empty(value):
            return (3 if high else 0, 0)
        if type(value) is str:
            clock = read_clock(value)
            return (1, clock.instant) if clock else (2, collate(value))
        return (2, as_text(value)) if isinstance(value, list | dict) else (1, value)

    return key


@operator("sort", "scoped")
def sort(scope: Scope, entities: Json, *order: Json) -> Json:
    """Entities by terms such as `"name desc nocase"`. Ties follow creation, in the first term's direction.

    `_created` and `_changed` are the order of creation and of the last write. `_new` is that of creation too, but
    level for all that the session started with.
    """
    if not isinstance(entities, list) or len(entities) < 2:
        return entities
    if not (terms := terms_of(order)):
        return entities
    if terms[-1].field not in _PSEUDO_FIELDS:
        terms = with_tie(terms, entities[0].table)
    ordered = list(entities)
    for term in reversed(terms):
        ordered.sort(key=sort_key(scope, term), reverse="desc" in term.flags)
    return ordered


def order_words(chosen: Json) -> list[tuple[str, str]]:
    """The names and directions in `-name`, `name:desc`, `desc:name`, `name,desc` or `a,-b`."""
    words = []
    for text in as_list(chosen):
        for part in re.split(r",(?!(?:asc|desc)\b)", as_text(text), flags=re.I):
            if way_first := re.fullmatch(r"(asc|desc):(.+)", part, re.I):
                words.append((way_first[2], way_first[1].lower()))
            elif match := _ORDER_WORD.fullmatch(part):
                words.append((match[2], "desc" if match[1] == "-" else (match[3] or "").lower()))
    return words


@operator("ordering", "scoped")
def ordering(scope: Scope, chosen: Json, directions: Json, fields: dict[str, str], usual: str = "asc") -> list[str]:
    """The terms for an order that a call chooses by name. `fields` gives each name's field and flags."""
    terms, ways = [], [as_text(way).lower() for way in as_list(directions)]
    for place, (name, direction) in enumerate(order_words(chosen)):
        way = direction or (ways[place] if place < len(ways) else usual)
        if name in fields and way in DIRECTIONS:
            terms.append(f"{fields[name]} {DIRECTIONS[way]}")
        else:
            detail = f"No recording explains an order by {name[:80]!r}, {way[:20]}; known are: {', '.join(fields)}."
            scope.doubt("fixed-value", name, detail)
    return terms


@operator("place")
def place(values: list[Json], value: Json) -> int:
    """How many elements stand before the first that equals a value."""
    return values.index(value)


@operator("slice")
def page(values: list[Json], skip: int, size: int | None = None) -> list[Json]:
    """So many elements, after skipping some."""
    if skip < 0 or (size or 0) < 0:
        raise ValueError("a page cannot start before the first element")
    return values[skip:] if size is None else values[skip : skip + size]


@operator("past", "scoped")
def past(scope: Scope, entities: list[Row], field: str, value: Json) -> int:
    """How many entities there are up to and including the one that a cursor names."""
    if is_empty(value):
        return 0
    for place, entity in enumerate(entities):
        if as_text(scope.field(entity, field)) == as_text(value):
            return place + 1
    scope.doubt("unknown-reference", field, f"The cursor names {as_text(value)[:80]!r}, which is not in this list.")
    return 0


@operator("page_size", "scoped")
def page_size(scope: Scope, entities: list[Row], proven: int) -> int:
    """The usual size of a page, where the recordings show only that so many fit. More are a doubt."""
    if len(entities) > proven:
        detail = f"The list has {len(entities)} entities, and no recording shows how many go on a page by default."
        scope.doubt("unexplained-list", "page size", detail, "Send a page size, or record a list of two pages.")
    return max(proven, len(entities))


@operator("signature", "scoped")
def signature(scope: Scope, *left_out: str) -> str:
    """The call's path values and query, without some parameters, as one text."""
    path, query = scope.names["path"], scope.names["query"]
    pairs = sorted((name, value) for name, value in query.items() if name not in left_out)
    return "/".join(path.values()) + "?" + urlencode(pairs, doseq=True)


@operator("unseen", "scoped")
def unseen(scope: Scope, type: str, field: str, key: Json, call: str, recorded: dict[str, Json]) -> Json:
    """For a list seen in part: [how many of its entities no recording shows, the key of the last one listed]."""
    if scope.store.complete(type, field, as_text(key)):
        return [0, None]
    if call not in recorded:
        doubt_unseen(scope, type)
    return recorded.get(call, [0, None])


@operator("within", "scoped")
def within(scope: Scope, entities: list[Row], end: int, type: str, gap: list[Json], order: Json) -> list[Row]:
    """The entities, with a doubt unless the first so many all come before those that no recording shows."""
    missing, last = gap
    if missing:
        edge = scope.store.first_version(type, as_text(last))
        others = [entity for entity in entities if entity is not edge]
        places = [at for at, row in enumerate(sort(scope, [*others, edge], order)) if row is edge] if edge else []
        if not places or end > places[0] + (len(others) < len(entities)):
            doubt_unseen(scope, type)
    return entities


@operator("link", "scoped")
def link(scope: Scope, address: str, changes: dict[str, Json], order: str = "kept") -> str:
    """An address with this call's query and some changes; null takes a parameter out. The order is kept or sorted."""
    query = dict(scope.names["query"])
    if order == "last":
        query = {name: value for name, value in query.items() if name not in changes}
    pairs = [(name, value) for name, value in (query | changes).items() if value is not None]
    spelled = urlencode(sorted(pairs) if order == "sorted" else pairs, doseq=True)
    return f"{address}?{spelled}" if spelled else address


@operator("links")
def links(targets: dict[str, str], separator: str = ", ") -> Json:
    """A Link header from an object of relations and addresses."""
    return separator.join(f'<{address}>; rel="{name}"' for name, address in targets.items()) or ABSENT

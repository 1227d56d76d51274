"""Reads the parameters that no rule explains as most applications do. What follows is only ever a marked guess.

`?done=false&vendor.id=2&sort=-title&per_page=3&page=2` keeps the entities whose `done` and `vendor` are so, sorts them
by title, downwards, and gives the fourth to the sixth.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from playact.engine.operators.clauses import COMPARISONS, clauses_of
from playact.engine.operators.filters import passes, search
from playact.engine.operators.lists import DIRECTIONS, order_words, sort
from playact.engine.operators.values import as_list
from playact.engine.scope import MISFITS, Row, Scope, Table
from playact.model.clocks import read_clock
from playact.model.exchange import Answer
from playact.model.jsontext import Json, dumps, loads
from playact.model.names import OFFSET, PAGE_NUMBER, PAGE_SIZE, SEARCH, TITLE, plain, snake, stem, words
from playact.model.shapes import as_text, is_blank
from playact.model.tokens import is_opaque

Test = Callable[[Row], bool]
_ORDERING = re.compile(r"^(?:sort|order|ordering|(?:sort|order)(?:by|column|field|key))$")
_CURSOR = re.compile(r"cursor|pagetoken|^after$|^marker$")
_EVERYTHING = ("", "*", "all", "any", "both")
# Words around a field's name that only say that it is a filter.
_FILTERING = {"filter", "filters", "where", "query", "q", "by", "is", "only", "exact"}
_BOUNDS = {"min": ">=", "from": ">=", "since": ">=", "after": ">", "max": "<=", "until": "<=", "before": "<"}


@dataclass
class Paging:
    """What a call's parameters seem to ask of a page. A cursor that is not understood leads `past_end`."""

    size: int | None = None
    number: int | None = None
    offset: int | None = None
    past_end: bool = False
    parameters: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, query: Mapping[str, Json]) -> Paging:
        paging = cls()
        for name, value in query.items():
            text, word = as_text(value), plain(name)
            number = int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None
            if number and re.search(PAGE_SIZE + "|^count$", word):
                paging.size = number
            elif number is not None and re.search(PAGE_NUMBER, word):
                paging.number = number
            elif number is not None and re.search(OFFSET, word):
                paging.offset = number
            elif text and _CURSOR.search(word):
                paging.past_end = True
            else:
                continue
            paging.parameters.add(name)
        return paging

    def skip(self, size: int, length: int) -> int | None:
        if self.past_end:
            return length
        return self.offset if self.number is None else max(0, self.number - 1) * max(size, 1)


class Convention:
    """Adjusts the names that a list's rules bind (`found`, `size`, `number`, `skip`, `page`) to the `query`."""

    def __init__(self, scope: Scope, query: Mapping[str, Json]) -> None:
        self._scope, self._paging = scope, Paging.of(query)
        self._query = {name: value for name, value in query.items() if name not in self._paging.parameters}

    def adjusted(self, name: str, value: Json) -> Json:
        paging, names = self._paging, self._scope.names
        if name == "found" and type(value) is list and value and type(value[0]) is Row:
            return self._ordered(self._filtered(value))
        if not paging.parameters or type(names.get("found")) is not list:
            return value
        if name in ("size", "number"):
            asked = paging.size if name == "size" else paging.number
            return value if asked is None else asked
        found, size = names["found"], names.get("size") or len(names["found"])
        if name == "skip" and (skip := paging.skip(size, len(found))) is not None:
            return skip
        return found[names.get("skip") or 0 :][:size] if name == "page" else value

    def _filtered(self, rows: list[Row]) -> list[Row]:
        for test in self._tests(rows):
            with suppress(*MISFITS):
                rows = list(filter(test, rows))
        return rows

    def _tests(self, rows: list[Row]) -> Iterator[Test]:
        table, query = rows[0].table, self._query
        for name, value in query.items():
            text, word = as_text(value), plain(name)
            if text.lower() in _EVERYTHING or _ORDERING.search(word) or text.lower() in DIRECTIONS:
                continue
            if word == "value":
                yield from self._spelled_out(table, name.rpartition("[")[0], value)
            elif SEARCH.search(word) and (clauses := clauses_of(text)):
                named = ((_field(table, clause.field), clause) for clause in clauses)
                yield from (self._test(found, clause.comparison, clause.value) for found, clause in named if found)
            elif SEARCH.search(word):
                yield self._search(rows, text)
            else:
                yield from self._by_name(table, name, value)

    def _spelled_out(self, table: Table, group: str, value: Json) -> Iterator[Test]:
        """As in `where[0][field]=status&where[0][op]=eq&where[0][value]=open`."""
        beside = [as_text(other) for name, other in self._query.items() if name.startswith(f"{group}[")]
        comparison = next((text for text in beside if text in COMPARISONS), "=")
        for found in filter(None, (_field(table, text) for text in beside if text not in COMPARISONS)):
            yield self._test(found, comparison, value)
            return

    def _by_name(self, table: Table, name: str, value: Json) -> Iterator[Test]:
        """As in `status=open`, `filter[status][_eq]=open`, `due__gte=...` or `min_price=3`."""
        parts, comparison = list(words(name)), "in"
        if not _field(table, "_".join(parts)):
            signs = [word for word in parts if word in COMPARISONS or word in _BOUNDS]
            comparison = _BOUNDS.get(signs[-1], signs[-1]) if signs and signs[-1] not in _FILTERING else "in"
            parts = [word for word in parts if word not in _FILTERING and word not in signs]
        if found := _field(table, "_".join(parts)):
            yield self._test(found, comparison, value)

    def _test(self, name: str, comparison: str, wanted: Json) -> Test:
        def test(row: Row) -> bool:
            held = self._scope.field(row, name)
            if as_text(wanted).lower() in ("true", "false") and type(held) is not str:
                return is_blank(held) == (as_text(wanted).lower() == "false")
            return passes(held, comparison, wanted)

        return test

    def _search(self, rows: list[Row], text: str) -> Test:
        table = rows[0].table
        names = [name for name in table.type.fields if name not in table.type.references]

        def test(row: Row) -> bool:
            values = (self._scope.field(row, name) for name in names)
            return search(text, *(v for v in values if type(v) is str and not (read_clock(v) or is_opaque(v))))

        return test

    def _ordered(self, rows: list[Row]) -> list[Row]:
        texts = [as_text(item).lower() for value in self._query.values() for item in as_list(value)]
        ways = [DIRECTIONS[text] for text in texts if text in DIRECTIONS]
        chosen = [value for name, value in self._query.items() if _ORDERING.search(plain(name))]
        terms = []
        for name, way in (pair for value in chosen for pair in order_words(value)):
            if rows and (found := _field(rows[0].table, name)):
                collation = " nocase" if TITLE.search(snake(found)) else ""
                terms.append(f"{found}{collation} {way or (ways.pop(0) if ways else 'asc')}")
        ordered: list[Row] = sort(self._scope, rows, terms)
        return ordered


def _field(table: Table, name: str) -> str:
    """The field that a parameter's name speaks of."""
    fields = [*table.type.fields, *table.derived]
    wanted = "".join(words(name))
    exact = (found for found in fields if wanted and "".join(words(found)) in (wanted, f"is{wanted}"))
    linked = (found for found in table.type.references if stem(found) == stem(name) != "")
    return next(exact, "") or next(linked, "")


def paged(answer: Answer, query: Mapping[str, Json]) -> Answer:
    """An answer that was made without regard to a call's paging, cut to that page, so that the pages come to an end."""
    paging = Paging.of(query)
    try:
        body = loads(answer.body) if paging.parameters else None
    except ValueError:
        return answer
    rows = max(_arrays(body), key=len, default=None)
    if not rows:
        return answer
    size = paging.size or len(rows)
    rows[:] = rows[paging.skip(size, len(rows)) or 0 :][:size]
    return answer._replace(body=dumps(body))


def _arrays(value: Json) -> Iterator[list[Json]]:
    if type(value) is list:
        yield value
    elif type(value) is dict:
        for member in value.values():
            yield from _arrays(member)

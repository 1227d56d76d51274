"""A story told by a toy application, for behaviours that take more than a few calls to show.

    notes = Table(rows(), store={"title": str.strip})
    story = Toy(notes=notes).surveyed()
    story.create("/notes", title=[" Fix bike ", "Order seeds  ", "  Book flight"])
    assert story.serve().post("/notes", {"title": " Rye "}).json["title"] == "Rye"

Each table gets the usual five routes. After each write, the story reads every list and every row that changed.
"""

import copy
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from playact.model.exchange import Answer
from tests.story import Story, make_answer

OLD_TITLES = ("Pay rent", "Buy milk", "Walk dog", "Call home", "Mend roof", "Air beds", "Tune piano", "Dig pond")
NEW_TITLES = ("Fix bike", "Order seeds", "Book flight", "Sweep yard", "Grind beans", "Label jars")


def _by_row(columns, count):
    return [{name: cells[at] for name, cells in columns.items() if cells[at] is not ...} for at in range(count)]


def rows(count=4, **columns):
    """Rows with ids from 1 and titles, from columns of values. `...` leaves a member out."""
    count = len(next(iter(columns.values()))) if columns else count
    return _by_row({"id": range(1, count + 1), "title": OLD_TITLES} | columns, count)


def projects(**columns):
    return rows(**{"id": [41, 42, 43, 44], "title": ["Garden", "Kitchen", "Attic", "Porch"]} | columns)


def nothing(*_):
    return None


@dataclass
class Table:
    """Rows, and hooks that say how this table departs from storing what it is sent.

    `store` maps a member to what is made of its value. `on_create(row)`, `on_update(row, before)` and `derive(row)`
    give further fields. `view(shown)` reshapes a row, and `listed(shown_rows, query)` gives a list's body or answer.
    `check(sent)` and `missing(key)` give error answers.
    """

    rows: list
    key: str = "id"
    defaults: dict = field(default_factory=dict)
    store: dict = field(default_factory=dict)
    new_id: object = None
    on_create: object = nothing
    on_update: object = nothing
    on_delete: object = nothing
    derive: object = nothing
    check: object = nothing
    view: object = dict
    listed: object = lambda shown, query: shown
    missing: object = lambda key: make_answer(404, {"error": "Not found"})

    def __post_init__(self):
        self.last_id = max((row["id"] for row in self.rows if isinstance(row.get("id"), int)), default=0)

    def find(self, key, by=None):
        return next((row for row in self.rows if str(row[by or self.key]) == str(key)), None)

    def where(self, **values):
        return [row for row in self.rows if values.items() <= row.items()]

    def show(self, row):
        """Members whose names start with an underscore are never shown."""
        return self.view({name: it for name, it in (row | (self.derive(row) or {})).items() if name[0] != "_"})

    def all(self, **values):
        return [self.show(row) for row in self.where(**values)]

    def _stored(self, sent):
        return {name: self.store.get(name, copy.deepcopy)(value) for name, value in sent.items()}

    def add(self, sent):
        self.last_id += 1
        row = {"id": self.new_id(sent) if self.new_id else self.last_id, **copy.deepcopy(self.defaults)}
        row |= self._stored(sent)
        row |= self.on_create(row) or {}
        self.rows.append(row)
        return row

    def change(self, row, sent):
        before = dict(row)
        row |= self._stored(sent)
        row |= self.on_update(row, before) or {}
        return row

    def remove(self, row):
        self.rows.remove(row)
        self.on_delete(row)


class Request(NamedTuple):
    body: object
    query: dict
    headers: dict


class Toy(Story):
    """A story whose answers come from tables. `route` adds a route or replaces one of the usual ones."""

    def __init__(self, *, name="story.har", reads_back=True, **tables):
        super().__init__(self._answer, name=name)
        self.tables, self.reads_back, self.routes, self.watched = tables, reads_back, {}, []
        for plural, table in tables.items():
            self._add_usual_routes(f"/{plural}", table)

    def _add_usual_routes(self, path, table):
        def by_key(act):
            return lambda request, key: act(request, row) if (row := table.find(key)) else table.missing(key)

        def create(request):
            return table.check(request.body) or make_answer(201, table.show(table.add(request.body)))

        def update(request, row):
            return table.check(request.body) or table.show(table.change(row, request.body))

        self.route(f"GET {path}", lambda request: table.listed(table.all(), request.query))
        self.route(f"POST {path}", create)
        self.route(f"GET {path}/*", by_key(lambda request, row: table.show(row)))
        self.route(f"PATCH {path}/*", by_key(update))
        self.route(f"DELETE {path}/*", by_key(lambda request, row: table.remove(row)))

    def route(self, pattern, handle):
        """`handle` takes the request and the text at each `*`, and gives a body, an answer, or None for a 204."""
        self.routes[pattern] = handle

    def _answer(self, call, body, now):
        for pattern, handle in reversed(self.routes.items()):
            if found := re.fullmatch(re.escape(pattern).replace(r"\*", "([^/]+)"), f"{call.method} {call.path}"):
                given = handle(Request(body, dict(call.query), call.headers), *found.groups())
                return given if isinstance(given, Answer) else make_answer(204 if given is None else 200, given)
        raise LookupError(f"the toy application has no route for {call.method} {call.path}")

    def _shown(self):
        return {
            f"/{plural}/{row[table.key]}": copy.deepcopy(table.show(row))
            for plural, table in self.tables.items()
            for row in table.rows
        }

    def surveyed(self, *watched):
        """Read everything once. The `watched` targets are read now, and again after each write."""
        self.watched = watched
        self.read(*(f"/{plural}" for plural in self.tables), *self._shown(), *watched)
        return self

    def send(self, method, target, body=None, **options):
        if method == "GET" or not self.reads_back:
            return super().send(method, target, body, **options)
        before = self._shown()
        reply = super().send(method, target, body, **options)
        after = self._shown()
        if changed := [path for path in before | after if before.get(path) != after.get(path)]:
            self.read(*changed, *(f"/{plural}" for plural in self.tables), *self.watched)
        return reply

    def create(self, path, count=3, **columns):
        """Several creates with new titles, from columns of values. `...` leaves a member out."""
        count = len(next(iter(columns.values()))) if columns else count
        for body in _by_row({"title": NEW_TITLES} | columns, count):
            self.post(path, body)

    def update(self, path, keys=(1, 2, 3), **columns):
        """One update for each key: of the title, or else of the given columns."""
        for key, body in zip(keys, _by_row(columns or {"title": NEW_TITLES[::-1]}, len(keys))):
            self.patch(f"{path}/{key}", body)

    def remove(self, path, *keys):
        for key in keys:
            self.delete(f"{path}/{key}")


def slug(text):
    return "-".join(re.findall("[a-z0-9]+", text.lower()))

"""A small lending library as rules, and a caller of it, so that the engine is tested apart from the learner."""

import json
from dataclasses import replace
from urllib.parse import parse_qsl

from playact.engine import Engine
from playact.model.exchange import Answer, Call, Exchange
from playact.model.overrides import apply_overrides, read_overrides
from playact.model.ruleset import State
from playact.model.rulesfile import rules_from_json
from playact.model.statefile import state_from_json, state_to_json
from playact.model.yamlreader import read_yaml

NOON = 1_900_000_000.0
TEXT = """
origin: http://library.test
types:
  shelf: {key: name, fields: [name], derived: {books: '=count(related("book", "shelf", it.name))'}}
  tag: {key: id, fields: [id]}
  loan: {key: id, fields: [id, book], references: {book: {to: book}}}
  book:
    key: id
    fields: [id, title, shelf, place, tags, note, code, updated]
    references: {shelf: {to: shelf, on_delete: cascade}, tags: {to: tag, many: true, on_delete: clear}}
    defaults: {tags: [], note: none, code: '', updated: '2020-01-01T00:00:00Z'}
    counters: {id: '', place: shelf}
    unique: [[title]]
    touched: [updated]
    restorable: true
views:
  book: {id: =it.id, title: =it.title, shelf: =it.shelf, place: =it.place, tags: =it.tags, note: =it.note,
    code: =it.code}
routes:
  GET /books:
    credentials: [authorization]
    unauthorized: {status: 401, body: who}
    accepts: {query/sort: {}}
    answer: {status: 200, body: '=show("book", sort(rows("book"), query.sort))'}
  GET /books/{book}:
    find: {this: '=row("book", path.book)'}
    checks: [{when: =not this, answer: {status: 404, body: gone}}]
    answer: {status: 200, body: '=show("book", this)'}
  POST /books:
    entity: book
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/shelf: {types: [string], required: true, refers: shelf, field: shelf}
      body/note: {values: [new], field: note}
    effects:
      - action: create
        type: book
        name: this
        set: &new
          id: =next("book.id")
          title: =body.title
          shelf: =body.shelf
          place: =next("book.place", new.shelf, 10, 10)
          tags: []
          note: =body.note
          code: =token("a-z", 8)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
    answer: {status: 201, body: '=show("book", this)'}
  POST /shelves/{shelf}/books:
    accepts: {body: {types: [array]}, body/*: {types: [string]}}
    effects:
      - {action: create, type: book, name: made, each: =body, set: {<<: *new, title: =item, shelf: =path.shelf}}
    answer: {status: 201, body: '=each(made, it.id)'}
  PATCH /books/{book}:
    entity: book
    find: {this: '=row("book", path.book)'}
    checks: [{when: =not this, reason: unknown-reference}]
    accepts: {body: {types: [object], required: true}, body/title: {types: [string], required: true, field: title}}
    effects: [{action: update, type: book, name: this, target: =this, set: {title: =body.title}}]
    answer: {status: 200, body: {was: =before.title, is: =this.title}}
  DELETE /books/{book}:
    effects: [{action: delete, type: book, target: '=row("book", path.book)'}]
    answer: {status: 204}
  POST /books/{book}/restore:
    effects: [{action: restore, type: book, target: '=where(deleted("book"), has(it.id, path.book))'}]
    answer: {status: 204}
  GET /shelves/{shelf}:
    answer: {status: 200, body: '=row("shelf", path.shelf).books'}
  PUT /shelves/{shelf}:
    accepts: {body: {types: [string], required: true}}
    effects: [{action: update, type: shelf, target: '=row("shelf", path.shelf)', set: {name: =body}}]
    answer: {status: 204}
  DELETE /shelves/{shelf}:
    effects: [{action: delete, type: shelf, target: '=row("shelf", path.shelf)'}]
    answer: {status: 204}
  DELETE /tags/{tag}:
    effects: [{action: delete, type: tag, target: '=row("tag", path.tag)'}]
    answer: {status: 204}
  GET /statistics:
    withheld: {reason: unexplained-field, field: books}
  GET /about: {}
"""
LEARNED = read_yaml(TEXT)
STATE = State(
    {
        "shelf": [{"name": "poems"}, {"name": "maps"}],
        "tag": [{"id": 7}],
        "book": [
            {"id": 1, "title": "Odes", "shelf": "poems", "place": 10, "tags": [7]},
            {"id": 2, "title": "Atlas", "shelf": "maps", "place": 10},
            {"id": 3, "title": "Elegies", "shelf": "poems", "place": 20},
        ],
        "loan": [{"id": 1, "book": 2}],
    }
)
RECORDED = (
    Exchange(Call("GET", "/statistics"), Answer(200, (), b'{"books": 3}')),
    Exchange(Call("GET", "/about"), Answer(200, (), b'"a library"')),
)


def rules(overrides="", state=STATE, recorded=RECORDED):
    content = apply_overrides(LEARNED, read_overrides(overrides))
    return replace(rules_from_json(content), state=state, recorded=recorded)


def library(overrides="", **settings):
    return Caller(Engine(rules(overrides), **{"clock": NOON, **settings}))


class Caller:
    """One session. `caller("POST /books", {...})` gives the answer, and `caller.json(...)` its body."""

    def __init__(self, engine, session=None):
        self.engine, self.session = engine, session or engine.session()

    def __call__(self, line, body=None, credential="Bearer x"):
        method, _, target = line.partition(" ")
        path, _, query = target.partition("?")
        headers = {"content-type": "application/json", **({"authorization": credential} if credential else {})}
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        return self.engine.answer(Call(method, path, tuple(parse_qsl(query)), headers, content), self.session)

    def json(self, line, body=None):
        answer = self(line, body)
        assert answer.source == "rules", answer
        return json.loads(answer.body)

    def add(self, title, shelf="poems"):
        return self.json("POST /books", {"title": title, "shelf": shelf})

    def titles(self, query=""):
        return [book["title"] for book in self.json(f"GET /books{query}")]

    def neighbour(self):
        return Caller(self.engine)

    def exported(self):
        return json.dumps(state_to_json(self.session.export()), allow_nan=False)

    def moved(self):
        """The same session in a new engine, by way of JSON text."""
        state = state_from_json(json.loads(self.exported()), "export")
        return Caller(Engine(self.engine.rules, state=state, clock=NOON, best_effort=self.engine.best_effort))

"""What a session keeps between calls is always what a fresh look gives, and saves the work that it should."""

import gc
import json
import random
import sys
import weakref
from dataclasses import replace

import pytest

from playact.engine import Engine, memos
from playact.model.exchange import Call
from playact.model.ruleset import State
from playact.model.rulesfile import rules_from_json
from playact.model.yamlreader import read_yaml
from tests.engine.twins import Twins

TEXT = """
origin: http://app.test
types:
  list: {key: id, fields: [id, name, hidden, stamp]}
  card:
    key: id
    fields: [id, list, title, size, number, stamp]
    references: {list: {to: list, on_delete: cascade}}
    derived:
      label: '=text(row("list", it.list).name, it.title)'
      siblings: '=count(where(related("card", "list", it.list), it.size))'
    counters: {id: '', number: list}
    touched: [stamp]
    restorable: true
views:
  card: {id: =it.id, title: =it.title, label: =it.label, size: =it.size, number: =it.number, asked: =query.q}
  counted: {id: =it.id, title: =it.title, siblings: =it.siblings, list: '=row("list", it.list)'}
  timed: {id: =it.id, title: =it.title, token: '=token("a-z", 4)'}
routes:
  GET /cards:
    accepts: &query {query/q: {}, query/by: {}, query/list: {}}
    let:
      found: '=sort(where(rows("card"), empty(query.q) or search(query.q, it.label)), list(query.by, ","))'
    answer: {status: 200, body: {total: =count(found), page: '=show("card", slice(found, 0, 10))'}}
  GET /listed:
    accepts: *query
    let:
      found: '=sort(where(related("card", "list", query.list), not row("list", it.list).hidden), query.by)'
    answer: {status: 200, body: '=show("counted", found)'}
  GET /rivals:
    accepts: *query
    let: {found: '=agree("order", sort(rows("card"), "_created"), sort(seen(rows("card")), query.by))'}
    answer: {status: 200, body: '=show("timed", found)'}
  GET /large:
    accepts: *query
    answer: {status: 200, body: '=count(where(rows("card"), it.size > number(query.list)))'}
  GET /ends:
    accepts: *query
    answer:
      status: 200
      body:
        - '=min(each(seen(related("card", "list", query.list)), known(it.size)))'
        - '=max(each(seen(related("card", "list", query.list)), known(it.size)))'
  GET /first:
    accepts: *query
    answer: {status: 200, body: ['=min(each(seen(related("card", "list", query.list)), known(it.title)))']}
  POST /make:
    accepts: &body {body: {}}
    effects:
      - &make
        action: create
        type: card
        set: &set
          id: =next("card.id")
          list: =body.list
          title: '=when(body.unsure == "title", unknown("title", "guess"), body.title)'
          size: =body.size
          number: =past_largest("card.number", body.list)
          stamp: 0
    answer: &done {status: 204}
  POST /refused:
    accepts: *body
    effects: [*make]
    answer: {status: 200, body: ['=count(rows("card"))', '=past_largest("card.number", 1)', '=unknown("it")']}
  POST /edit:
    accepts: *body
    effects:
      - action: update
        type: card
        target: '=row("card", body.id)'
        set: {<<: *set, id: =old.id, list: '=when(body.unsure == "list", unknown("list", body.list), body.list)'}
    answer: *done
  POST /drop:
    accepts: *body
    effects: [{action: delete, type: card, target: '=row("card", body.id)'}]
    answer: *done
  POST /restore:
    accepts: *body
    effects: [{action: restore, type: card, target: '=slice(deleted("card"), 0, 1)'}]
    answer: *done
  POST /rename:
    accepts: *body
    effects:
      - action: update
        type: list
        target: '=row("list", body.list)'
        set: {name: =body.title, hidden: =not body.size}
    answer: *done
  POST /stamp:
    accepts: *body
    effects: [{action: update, type: list, target: '=row("list", body.list)', set: {stamp: =body.id}}]
    answer: *done
"""
RULES = rules_from_json(read_yaml(TEXT))
ORDERS = [
    "",
    "title",
    "title nocase desc",
    "size desc empty-last",
    "label",
    "stamp desc",
    "_new desc",
    "_changed",
    "id",
]
WRITES = ["/make", "/make", "/refused", "/edit", "/edit", "/edit", "/drop", "/restore", "/rename", "/stamp"]


def with_cards(count):
    lists = [{"id": key, "name": name, "hidden": False, "stamp": 0} for key, name in ((1, "a"), (2, "b"))]
    cards = [
        {"id": key, "list": 1 + key % 2, "title": f"t{key % 7}", "size": key % 3, "number": key, "stamp": 0}
        for key in range(1, count + 1)
    ]
    return replace(RULES, state=State({"list": lists, "card": cards}))


def post(path, **body):
    return Call("POST", path, (), {"content-type": "application/json"}, json.dumps(body).encode())


@pytest.mark.parametrize("best_effort", [False, True], ids=["strict", "best-effort"])
@pytest.mark.parametrize("seed", range(3))
def test_lists_counts_and_numbers_follow_every_write(monkeypatch, seed, best_effort):
    twins, dice, seen = Twins(monkeypatch, with_cards(8), best_effort=best_effort), random.Random(seed), set()
    for _ in range(12):
        orders = [*dice.sample(ORDERS, 2), ",".join(dice.sample(ORDERS, 2))]
        for _ in range(25):
            sent = {
                "id": dice.randrange(1, 14),
                "list": dice.choice([1, 2]),
                "title": dice.choice(["a", "A", "b", "", None, 3, "2030-01-01"]),
                "size": dice.choice([0, 1, 2, 2.0, 2.5, -1, None] * 5 + [10**30, "many"]),
                "unsure": dice.choice([None] * 20 + ["title", "list"]),
            }
            twins(post(dice.choice(WRITES), **sent))
            for path in dice.sample(["/cards", "/listed", "/rivals", "/large", "/ends", "/first"], 5):
                query = {"q": dice.choice(["", "", "a"]), "by": dice.choice(orders), "list": dice.choice("12")}
                answer = twins(Call("GET", path, tuple(pair for pair in query.items() if pair[1])))
                seen.add((path, answer.source == "rules"))
        assert twins.sessions[0].export() == twins.sessions[1].export()
        for session in twins.sessions:
            session.reset()
    assert len(seen) == 12


def steps_for(size, calls):
    """The lines of Python that the calls run in a session that has had them before."""
    engine, lines = Engine(with_cards(size)), []
    session = engine.session()

    def count(*_):
        lines.append(None)
        return count

    for tracer in (None, None, count):
        before = sys.gettrace()
        sys.settrace(tracer)
        sources = {engine.answer(call, session).source for call in calls}
        sys.settrace(before)
        assert sources == {"rules"}
    return len(lines)


def test_the_work_after_a_write_does_not_grow_with_the_table():
    card = {"id": 5, "list": 1, "title": "new", "size": 1}
    reads = [Call("GET", "/cards", (("by", "label desc"), ("q", "a"))), Call("GET", "/large", (("list", "1"),))]
    reads += [Call("GET", path, (("list", "1"),)) for path in ("/ends", "/first")]
    calls = [post("/make", **card), post("/edit", **card), post("/stamp", **card), *reads]
    assert steps_for(6000, calls) < 1.2 * steps_for(600, calls)


def test_the_memos_of_all_sessions_are_bounded_and_go_with_their_session(monkeypatch):
    monkeypatch.setattr(memos, "_BYTES", 2**20)
    engine = Engine(with_cards(600))
    sessions = [engine.session() for _ in range(30)]
    for session in sessions:
        engine.trace(Call("GET", "/cards"), session)
    assert 0 < sum(len(session.memos) for session in sessions) <= 8
    kept = weakref.ref(sessions[-1].memos)
    del sessions, session
    gc.collect()
    assert kept() is None

"""Odd calls, states and overrides. Each gets an answer or a clear error, and a refusal changes nothing."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

from playact.engine import OPERATORS, REASONS, Engine
from playact.errors import PlayactError
from playact.model.files import load_rules
from playact.model.statefile import state_from_json, state_to_json
from playact.recording import read_recordings
from scripts.relearn import ROOT, applications, recordings_of
from tests.engine.library import NOON, Caller, library

ODD = [None, True, 0, -1, 1.5, 1e308, 10**30, "", " ", "0", "x" * 20_000, "é\0\r\n%", [], [None], [[1]], {}, {"a": {}}]
ODD_TEXTS = [
    "",
    "0",
    "-1",
    "1.5",
    "1e999",
    "NaN",
    str(10**30),
    "9" * 5000,
    "x" * 20_000,
    "é\0%",
    "[]",
    '{"a":[]}',
    "null",
]


@cache
def shipped(application):
    [recording, *_] = read_recordings(recordings_of(application)[:1])
    return load_rules(ROOT / "rules" / application), [exchange.call for exchange in recording.exchanges]


def mutated(value, dice):
    """A copy with one part replaced, dropped or added."""
    if not (isinstance(value, dict | list) and value) or dice.random() < 0.05:
        return dice.choice(ODD)
    copy = value.copy()
    place = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if dice.random() < 0.1:
        del copy[place]
    else:
        copy[place] = mutated(copy[place], dice)
    return copy


def mutated_call(call, dice):
    if call.body[:1] in (b"{", b"[") and dice.random() < 0.8:
        return call._replace(body=json.dumps(mutated(json.loads(call.body), dice)).encode())
    if call.query and dice.random() < 0.8:
        query = list(call.query)
        place = dice.randrange(len(query))
        query[place : place + dice.randrange(2)] = [(query[place][0], dice.choice(ODD_TEXTS))]
        return call._replace(query=tuple(query))
    if dice.random() < 0.3:
        return call._replace(query=(*call.query, dice.choice([("page", "0"), ("limit", str(10**30))])))
    steps = call.path.split("/")
    steps[-dice.choice([1, 1, 2])] = dice.choice(ODD_TEXTS)
    return call._replace(path="/".join(steps))


def reject(word):
    raise AssertionError(f"{word} is not JSON")


def check(answer):
    assert answer.source == "refused" or 200 <= answer.status <= 599
    assert answer.source != "refused" or answer.reason in REASONS
    assert all(value.isprintable() for _, value in answer.headers)
    if answer.source == "rules" and answer.body and "json" in answer.header("content-type"):
        json.loads(answer.body, parse_constant=reject)
        assert b'"absent"' not in answer.body


def check_reports(engine, session):
    json.dumps(session.changes(), allow_nan=False)
    text = json.dumps(state_to_json(session.export()), allow_nan=False)
    engine.session().load(state_from_json(json.loads(text), "export"))


@pytest.mark.parametrize("best_effort", [False, True], ids=["strict", "best-effort"])
@pytest.mark.parametrize("application", applications())
def test_odd_calls_to_a_shipped_application(application, best_effort, seed=0):
    (rules, calls), dice = shipped(application), random.Random(seed)
    engine = Engine(rules, best_effort=best_effort, clock=NOON)
    session, sources = engine.session(), set()
    for call in calls:
        for _ in range(1 if call.method == "GET" else 3):
            trial = session.fork()
            check(answer := engine.answer(mutated_call(call, dice), trial))
            sources.add(answer.source)
            if call.method != "GET" and answer.source in ("refused", "recording"):
                assert trial.export() == session.export()
            elif dice.random() < 0.2:
                session = trial
        check(engine.answer(call, session))
    check_reports(engine, session)
    assert {"rules", "refused"} <= sources


@pytest.mark.parametrize("application", applications())
def test_an_export_of_a_shipped_application_goes_on_with_the_same_bytes(application):
    rules, calls = shipped(application)
    engine, other = Engine(rules, clock=NOON), Engine(rules, clock=NOON)
    stayed, travelled = engine.session(), other.session()
    for turn, call in enumerate(calls):
        if turn % 7 == 0:
            text = json.dumps(state_to_json(travelled.export()))
            travelled = other.session()
            travelled.load(state_from_json(json.loads(text), "export"))
        here, there = engine.answer(call, stayed), other.answer(call, travelled)
        assert here == there or "rules" not in (here.source, there.source), call


@pytest.mark.parametrize("application", applications())
def test_odd_edits_of_a_shipped_state(application, seed=0):
    (rules, calls), dice = shipped(application), random.Random(seed)
    engine, loaded = Engine(rules, clock=NOON), 0
    for _ in range(30):
        document, session = state_to_json(rules.state), engine.session()
        for part in dice.sample(["entities", "entities", "entities", "counters", "partial", "session"], 2):
            document[part] = mutated(document.get(part, {}), dice)
        try:
            session.load(state_from_json(document, "state.json"))
        except PlayactError:
            continue
        loaded += 1
        for call in dice.sample(calls, 40):
            check(answer := engine.answer(call, session))
            assert answer.source != "recording" or not any(r.withheld for r in rules.routes if r.name == answer.route)
        check_reports(engine, session)
    assert loaded


ARGUMENTS = [
    *("null", "absent", "true", "0", "-1", "2.5", "1e308", "[]", "{}", '[1, "a", null]', '{"a": [1]}', '""'),
    *('"book"', '"title"', '"book.id"', '"epoch-s"', "body", "it", "new", "query", 'row("book", 1)', 'rows("book")'),
]


@pytest.mark.parametrize("name", [name for name in OPERATORS if name.isidentifier() and name not in ("and", "or")])
def test_odd_arguments_of_an_operator_in_an_override(name, seed=0):
    dice, parameters = random.Random(f"{name}{seed}"), OPERATORS[name].parameters
    for _ in range(6):
        rule = f"={name}({', '.join(dice.choice(ARGUMENTS) for _ in parameters)})"
        route = {"effects": {"0": {"set": {"note": rule}}}, "answer": {"headers": {"content-type": "application/json"}}}
        try:
            caller = library(json.dumps({"routes": {"POST /books": route}}))
        except PlayactError as error:
            assert "POST /books" in str(error)
            continue
        before = caller.exported()
        check(answer := caller("POST /books", {"title": "Haiku", "shelf": "poems"}))
        assert answer.source == "rules" or caller.exported() == before, rule
        check_reports(caller.engine, caller.session)


def test_a_task_seeded_with_three_fields_is_read_and_listed():
    rules, _ = shipped("vikunja")
    tasks = [*rules.state.entities["task"], {"id": 100, "title": "Seeded", "project_id": 2}]
    state = replace(rules.state, entities=rules.state.entities | {"task": tasks})
    caller = Caller(Engine(rules, state=state))
    assert caller.json("GET /api/v1/tasks/100")["title"] == "Seeded"
    for path in ("/api/v1/tasks", "/api/v1/projects/2/tasks"):
        assert "Seeded" in [task["title"] for task in caller.json(f"GET {path}")]
    made = caller.json("PUT /api/v1/projects/2/tasks", {"title": "Next"})
    assert (made["id"], made["index"]) == (101, caller.json("GET /api/v1/tasks/100")["index"] + 1)

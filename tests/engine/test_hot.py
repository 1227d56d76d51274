"""A route that is compiled anew answers as its closures do, and no text of a rule becomes code."""

import io
import json
import keyword
import random
import re
import tokenize
from dataclasses import replace

import pytest

from playact.engine import OPERATORS, Engine, answering, handler, source
from playact.errors import PlayactError
from playact.model.exchange import Call
from playact.model.expression import Arr, Lit, Name, Obj, op
from playact.model.functions import load_functions
from playact.model.ruleset import Effect, EntityType, Member, Reply, Route, RuleSet, State
from scripts.relearn import applications
from tests.engine.library import library
from tests.engine.library import rules as library_rules
from tests.engine.test_mutations import ARGUMENTS, mutated_call, shipped
from tests.engine.twins import Twins

JSON = {"content-type": "application/json"}
IT = Name("it")
OWN_WORDS = """
advance append built copy doubts fields found get guesses held issuperset it item key lacking most name names old
placed put rank results row rule scope sent session store table touched value writes
"""


@pytest.mark.parametrize("best_effort", [False, True], ids=["strict", "best-effort"])
@pytest.mark.parametrize("application", applications())
def test_a_shipped_application_answers_alike(monkeypatch, application, best_effort, seed=0):
    (rules, calls), dice = shipped(application), random.Random(seed)
    twins, sources = Twins(monkeypatch, rules, best_effort=best_effort), set()
    reads = [call for call in calls if call.method == "GET"]
    for call in calls:
        twins(mutated_call(call, dice), twins.forks() if dice.random() < 0.8 else None)
        sources.add(twins(call).source)
        for read in dice.sample(reads, 3):
            twins(read)
    assert twins.sessions[0].export() == twins.sessions[1].export()
    assert "rules" in sources and twins.sessions[1].memos and not twins.sessions[0].memos


@pytest.mark.parametrize("name", [name for name in OPERATORS if name.isidentifier() and name != "not"])
def test_an_operator_with_odd_arguments_answers_alike(monkeypatch, name, seed=0):
    dice, parameters = random.Random(f"{name}{seed}"), OPERATORS[name].parameters
    arguments = [*ARGUMENTS, "body.title", "body[0]", 'row("book", 1).title', 'row("shelf", "maps").books', "this.tags"]
    for _ in range(6):
        parts = [dice.choice(arguments) for _ in parameters]
        rule = f" {name} ".join(parts * 2) if name in ("and", "or") else f"{name}({', '.join(parts)})"
        try:
            twins = Twins(
                monkeypatch, library_rules(json.dumps({"routes": {"POST /books": {"answer": {"body": f"={rule}"}}}}))
            )
        except PlayactError:
            continue
        twins(Call("POST", "/books", (), JSON, b'{"title": "Haiku", "shelf": "poems"}'))


def test_a_plain_call_takes_the_short_way_and_any_other_starts_again(monkeypatch):
    monkeypatch.setattr(answering, "_HOT_CALLS", 0)
    slow, acceptance = [], handler.Acceptance
    monkeypatch.setattr(handler, "Acceptance", lambda *arguments: slow.append(1) or acceptance(*arguments))
    caller = library()
    assert caller.add("Haiku")["id"] == 4
    assert caller.json("PATCH /books/4", {"title": "Tanka"}) == {"was": "Haiku", "is": "Tanka"}
    assert not slow
    assert caller("POST /shelves/maps/books", ["Globe", "Odes"]).reason == "duplicate-key"
    assert slow and caller.add("Globe")["id"] == 5


def test_a_function_of_the_user_is_called_for_every_answer(monkeypatch, tmp_path):
    file = tmp_path / "functions.py"
    file.write_text("from itertools import count\nturns = count()\ndef turn(): return next(turns)\n")
    rules = library_rules("views: {book: {note: '=call(\"turn\")'}}")
    monkeypatch.setattr(answering, "_HOT_CALLS", 0)
    engine = Engine(replace(rules, functions=load_functions(file)))
    call, session = Call("GET", "/books", (), {"authorization": "Bearer x"}), engine.session()
    notes = [book["note"] for _ in range(2) for book in json.loads(engine.trace(call, session)[0].body)]
    assert notes == list(range(6))


@pytest.mark.parametrize("body", [b'{"a": 1}', b'{"a": null}', b"{}", b"[1]", b"7", b"null", b""])
def test_a_member_with_a_default_is_read_alike_of_any_body(monkeypatch, body):
    read = Obj({"plain": Name("body")["a"], "default": op("default", Name("body")["a"], 2)})
    route = Route("POST", "/", "act", accepts={"body": Member()}, answer=Reply(Lit(200), body=read))
    twins = Twins(monkeypatch, RuleSet("http://app.test", routes=(route,)))
    assert twins(Call("POST", "/", (), JSON, body)).status == 200


def rules_with(text):
    """The text is a type, a field, a derived field, a view, a member, a name, an accepted value and a constant."""
    field, derived, literal = f"{text} stored", f"{text} derived", Lit(text)
    types = {text: EntityType("id", ("id", field), derived={derived: op("text", IT[field], literal)})}
    view = Obj({"id": IT["id"], field: IT[field], derived: IT[derived], text: Arr((literal, Name("body")[text]))})
    made = Effect("create", text, "this", set={"id": op("next", f"{text}.id"), field: Name("body")[text]})
    found = op("sort", op("where", op("rows", literal), op("==", IT[field], literal)), field)
    shown = {text: op("show", literal, Name(text)), "one": op("show", literal, op("row", literal, 1))}
    answer = Reply(Lit(200), body=Obj(shown))
    pointer = "body/" + text.replace("~", "~0").replace("/", "~1")
    accepts = {"body": Member(), pointer: Member(required=True, values=(text,))}
    changed = Effect("update", text, target=Name(field), set={field: Name(field)[field]})
    find, effects = {field: op("row", literal, 1)}, (made, changed)
    route = Route("POST", "/", "create", find=find, accepts=accepts, effects=effects, let={text: found}, answer=answer)
    state = State({text: [{"id": 1, field: text}]}, counters={f"{text}.id": {"": 2}})
    return RuleSet("http://app.test", types, views={text: view}, routes=(route,), state=state)


def sources_for(monkeypatch, text):
    written, code_of = [], source.code_of
    with monkeypatch.context() as patch:
        patch.setattr(source, "code_of", lambda text: written.append(text) or code_of(text))
        answer = Twins(patch, rules_with(text))(Call("POST", "/", (), JSON, json.dumps({text: text}).encode()))
    entities = [{"id": key, f"{text} stored": text, f"{text} derived": text * 2, text: [text, text]} for key in (1, 2)]
    assert json.loads(answer.body) == {text: entities, "one": entities[0]}
    return written


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "'); raise SystemExit('",
        '"]; raise SystemExit #',
        "x\n raise SystemExit\n",
        '"""',
        "\\",
        "{scope}",
        "%s",
        "\0",
        "c0",
        "t1",
        "scope",
        "ABSENT",
        "__builtins__",
        "\uff52aise \u202e",
    ],
)
def test_a_hostile_name_or_constant_leaves_the_source_as_it_is(monkeypatch, text):
    harmless = sources_for(monkeypatch, "thing")
    assert harmless and sources_for(monkeypatch, text) == harmless


def test_the_source_has_no_literal_and_only_known_words(monkeypatch):
    written, code_of = set(), source.code_of
    monkeypatch.setattr(source, "code_of", lambda text: written.add(text) or code_of(text))
    rules, calls = shipped("vikunja")
    twins = Twins(monkeypatch, rules)
    for call in calls:
        twins(call)
    known = {*source._GLOBALS, *OWN_WORDS.split()}
    tokens = [token for text in written for token in tokenize.generate_tokens(io.StringIO(text).readline)]
    words = {token.string for token in tokens if token.type == tokenize.NAME and not keyword.iskeyword(token.string)}
    assert len(written) > 20
    assert not {word for word in words - known if not re.fullmatch(r"[cfrst]\d+", word)}
    assert not any(token.type in (tokenize.STRING, tokenize.NUMBER, tokenize.COMMENT) for token in tokens)


def test_a_rule_deeper_than_python_parses_answers_alike(monkeypatch):
    rule = Name("body")
    for _ in range(90):
        rule = op("filled", rule, 0)
    route = Route("POST", "/", "act", accepts={"body": Member()}, answer=Reply(Lit(200), body=rule))
    assert (
        Twins(monkeypatch, RuleSet("http://app.test", routes=(route,)))(Call("POST", "/", (), JSON, b"7")).body == b"7"
    )

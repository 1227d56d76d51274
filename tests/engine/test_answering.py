import json
from dataclasses import replace

import pytest

from playact.engine import Engine
from playact.errors import LimitError, RuleSetError
from playact.model.exchange import Answer, Call, Exchange
from playact.model.files import load_rules, save_rules
from playact.model.limits import Limits
from playact.model.ruleset import State
from tests.engine.library import STATE, Caller, library, rules

HAIKU = {"title": "Haiku", "shelf": "poems"}


def answering(body):
    return library(json.dumps({"routes": {"GET /try": {"answer": {"status": 200, "body": body}}}}))


@pytest.mark.parametrize(
    ("line", "body", "status", "reason"),
    [
        ("GET /films", None, 501, "unknown-route"),
        ("GET /about?v=2", None, 501, "unrecorded-call"),
        ("GET /books?colour=red", None, 501, "unknown-parameter"),
        ("POST /books", HAIKU | {"colour": "red"}, 501, "unknown-member"),
        ("POST /books", {"shelf": "poems"}, 501, "missing-member"),
        ("POST /books", None, 501, "missing-member"),
        ("POST /books", HAIKU | {"title": 5}, 501, "unseen-type"),
        ("POST /books", HAIKU | {"title": " "}, 501, "unseen-type"),
        ("POST /books", HAIKU | {"note": "old"}, 501, "fixed-value"),
        ("POST /books", HAIKU | {"shelf": "films"}, 501, "unknown-reference"),
        ("POST /books", HAIKU | {"title": "Odes"}, 501, "duplicate-key"),
        ("PATCH /books/9", {"title": "Haiku"}, 501, "unknown-reference"),
        ("POST /books", b"{", 400, "bad-body"),
    ],
)
def test_a_call_that_the_rules_do_not_explain_is_refused_and_changes_nothing(line, body, status, reason):
    caller = library()
    before = caller.exported()
    answer = caller(line, body)
    assert (answer.source, answer.status, json.loads(answer.body)["reason"]) == ("refused", status, reason)
    assert caller.exported() == before


@pytest.mark.parametrize(
    ("limits", "body"),
    [(Limits(bulk_length=2), ["a", "b", "c"]), (Limits(entities=9), ["a", "b", "c"]), (Limits(json_depth=2), [[[]]])],
)
def test_a_call_past_a_limit_changes_nothing(limits, body):
    caller = library(limits=limits)
    answer = caller("POST /shelves/poems/books", body)
    assert (answer.status, answer.reason) == (413, "limit")
    assert caller.json("POST /shelves/poems/books", ["a", "b"]) == [4, 5]


def test_a_state_past_the_limit_is_not_loaded():
    with pytest.raises(LimitError):
        library(limits=Limits(entities=6))
    with pytest.raises(LimitError):
        library(limits=Limits(entities=7)).session.load(State({"tag": [{"id": n} for n in range(8)]}))


def test_an_unchanged_read_is_remembered_and_never_stale():
    mine = library()
    yours = mine.neighbour()
    assert mine("GET /books") is yours("GET /books")
    mine.add("Haiku")
    yours.add("Sonnets")
    assert (mine.titles()[-1], yours.titles()[-1]) == ("Haiku", "Sonnets")
    mine.session.reset()
    yours.session.load(State())
    assert (mine.titles()[-1], yours.titles()) == ("Elegies", [])


def test_a_remembered_read_still_needs_a_credential():
    caller = library()
    statuses = [caller("GET /books", credential=credential).status for credential in ("", "Bearer x", "", "Bearer y")]
    assert statuses == [401, 200, 401, 200]


@pytest.mark.parametrize("body", ["=uuid()", '=now("epoch-s")', '=next("book.id")'])
def test_a_read_that_generates_is_not_remembered(body):
    mine = answering(body)
    for caller in (mine, mine.neighbour()):
        first = caller.json("GET /try")
        caller.session.set_clock(caller.session.now() + 5, True)
        assert caller.json("GET /try") != first


def test_a_withheld_read_is_answered_as_recorded_until_the_session_changes():
    caller = library()
    caller("POST /books", {"refused": True})
    assert caller("GET /statistics").source == "recording"
    caller.add("Haiku")
    assert (caller("GET /statistics").source, caller("GET /about").source) == ("refused", "recording")
    caller.session.reset()
    assert caller("GET /statistics").source == "recording"


def test_a_withheld_read_is_not_answered_as_recorded_over_another_state():
    caller = library()
    caller.session.load(State())
    assert caller("GET /statistics").source == library(state=State())("GET /statistics").source == "refused"


def test_a_withheld_read_is_not_answered_as_recorded_over_an_edited_state_file(tmp_path):
    save_rules(rules(), tmp_path)
    assert Caller(Engine(load_rules(tmp_path)))("GET /statistics").source == "recording"
    state = json.loads((tmp_path / "state.json").read_text())
    del state["entities"]["book"][0]
    (tmp_path / "state.json").write_text(json.dumps(state))
    assert Caller(Engine(load_rules(tmp_path)))("GET /statistics").source == "refused"
    assert Caller(Engine(load_rules(tmp_path), best_effort=True))("GET /statistics").source == "approximate"


def test_a_withheld_write_never_claims_its_recorded_success():
    recorded = (Exchange(Call("DELETE", "/books/1"), Answer(204)),)
    withheld = rules("routes:\n  DELETE /books/{book}: {verdict: withheld}", recorded=recorded)
    assert Caller(Engine(withheld))("DELETE /books/1").reason == "withheld-by-override"


def test_a_guessed_field_makes_just_the_answers_that_show_it_approximate():
    caller = library(best_effort=True)
    assert caller("POST /books", HAIKU | {"note": "old"}).source == "approximate"
    for each in (caller, caller.moved()):
        answer = each("GET /books/4")
        assert (answer.source, answer.unexplained) == ("approximate", ("book.note",))
        assert json.loads(answer.body)["note"] == "old"
        assert each("GET /books").source == "approximate"
        assert (each.json("GET /books/1")["title"], each.json("GET /shelves/poems")) == ("Odes", 3)


def test_a_sure_write_ends_the_doubt():
    caller = library("routes:\n  PATCH /books/{book}: {answer: {body: ok}}", best_effort=True)
    caller("PATCH /books/1", {"title": 5})
    assert caller("GET /books/1").source == "approximate"
    caller("PATCH /books/1", {"title": "Hymns"})
    assert caller.json("GET /books/1")["title"] == "Hymns"


@pytest.mark.parametrize(
    ("overrides", "line", "body"),
    [
        ("routes: {POST /books: {verdict: withheld}}", "POST /books", HAIKU),
        ("routes: {POST /books: {withheld: {reason: gate-failed, field: book.code}}}", "POST /books", HAIKU),
        ("", "POST /books", HAIKU | {"colour": "red"}),
        ("", "POST /books", HAIKU | {"title": "Odes"}),
        ("", "POST /shelves/poems/books", [5]),
    ],
)
def test_what_a_guessed_write_made_is_never_shown_as_sure(overrides, line, body):
    caller = library(overrides, best_effort=True)
    assert caller(line, body).source == "approximate"
    assert caller("GET /books/4").source == caller.moved()("GET /books/4").source == "approximate"


def test_an_entity_that_was_found_by_a_guess_is_in_doubt():
    finding = """routes: {GET /old: {answer: {status: 200, body: '=one(where(rows("book"), it.note == "old")).id'}}}"""
    caller = library(finding, best_effort=True)
    caller("POST /books", HAIKU | {"note": "old"})
    assert (caller("GET /old").body, caller("GET /old").source) == (b"4", "approximate")


def test_a_field_that_no_recording_shows_is_refused_only_where_it_is_shown():
    books = [{"id": 1, "title": "Odes", "shelf": "poems", "place": 1, "_unknown": ["note"]}]
    caller = library(state=State({"shelf": [{"name": "poems"}], "book": books}))
    assert (caller("GET /books/1").reason, caller.json("GET /shelves/poems")) == ("unknown-field", 1)


def test_a_type_seen_in_part_is_answered_only_where_it_is_known():
    caller = library(state=replace(STATE, partial={"book": {"shelf": ["poems"]}}))
    assert {caller(line).reason for line in ("GET /books", "GET /books/9", "GET /shelves/maps")} == {"unseen-entities"}
    assert caller.json("GET /shelves/poems") == 2
    caller("DELETE /books/1")
    assert caller("GET /books/1").status == caller.moved()("GET /books/1").status == 404


def test_an_entity_without_a_view_is_its_stored_fields_with_their_doubts():
    caller = library("""routes: {GET /try: {answer: {status: 200, body: '=row("book", 4)'}}}""", best_effort=True)
    caller.add("Haiku")
    assert list(caller.json("GET /try")) == ["id", "title", "shelf", "place", "tags", "code", "updated"]
    caller("PATCH /books/4", {"title": 5})
    assert caller("GET /try").unexplained == ("book.title",)


def test_derived_fields_in_a_circle_are_refused_with_the_cause():
    caller = library("types: {shelf: {derived: {books: =it.volumes, volumes: =it.books}}}")
    assert "circle" in json.loads(caller("GET /shelves/poems").body)["detail"]


def test_a_callers_text_cannot_end_a_header():
    caller = library("routes:\n  GET /shelves/{shelf}: {answer: {headers: {X-Shelf: =path.shelf}}}")
    assert caller("GET /shelves/a%0D%0Ab").header("x-shelf") == "a%0D%0Ab"


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("=shout(1)", "there is no operator `shout`"),
        ("=lower()", r"`lower` takes \(value\)"),
        ("=bodie.title", "nothing is called `bodie`"),
        ('=rows("film")', 'there is no entity type "film"'),
        ("=rows(path.type)", "must be written out"),
        ('=show("film", null)', 'there is no view "film"'),
        ('=now("soon")', "no spelling of a clock"),
        ('=now("http", 1e30)', "seconds ahead"),
        ('=next("id")', "must be named TYPE.FIELD"),
    ],
)
def test_a_mistake_in_a_rule_is_named_with_its_place(body, told):
    with pytest.raises(RuleSetError, match=f"routes > GET /try: .*{told}"):
        answering(body)

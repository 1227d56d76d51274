import random

import pytest

from playact.errors import StateError
from playact.model.ruleset import State
from tests.engine.library import NOON, Caller, library

AT_FIRST = ["Odes", "Atlas", "Elegies"]


def test_a_write_shows_in_its_own_session_only():
    mine = library()
    yours = mine.neighbour()
    mine.add("Haiku")
    mine("DELETE /books/1")
    assert mine.titles() == ["Atlas", "Elegies", "Haiku"]
    assert yours.titles() == mine.neighbour().titles() == AT_FIRST


def test_a_fork_starts_where_its_parent_is_and_goes_its_own_way():
    parent = library()
    parent.add("Haiku")
    child = Caller(parent.engine, parent.session.fork())
    assert child.add("Sonnets") == parent.add("Sonnets")
    child("DELETE /books/4")
    assert ("Haiku" in parent.titles(), "Haiku" in child.titles()) == (True, False)


def test_a_reset_gives_the_same_ids_and_tokens_again():
    caller = library()
    first = caller.add("Haiku")
    caller.session.reset()
    assert caller.titles() == AT_FIRST
    assert caller.add("Haiku") == first != library(seed=1).add("Haiku")


def test_a_bulk_write_that_fails_half_way_leaves_nothing():
    caller = library()
    before = caller.exported()
    assert caller("POST /shelves/poems/books", ["Haiku", "Sonnets", "Odes"]).reason == "duplicate-key"
    assert caller.exported() == before
    assert caller.json("GET /shelves/poems") == 2
    assert caller.add("Haiku") == library().add("Haiku")


@pytest.mark.parametrize("move", [lambda caller: caller, Caller.moved], ids=["in place", "exported"])
def test_a_deleted_number_is_not_given_again(move):
    caller = library("types: {book: {restorable: false}}")
    caller("DELETE /books/3")
    book = move(move(caller)).add("Haiku")
    assert (book["id"], book["place"]) == (4, 30)


def test_each_parent_has_its_own_counter():
    caller = library()
    assert [caller.add("Haiku")["place"], caller.add("Charts", "maps")["place"]] == [30, 20]


def test_a_delete_clears_cascades_or_is_refused_as_the_reference_says():
    caller = library()
    caller("DELETE /tags/7")
    assert caller.json("GET /books/1")["tags"] == []
    assert caller("DELETE /shelves/maps").reason == "unknown-cascade"
    caller("DELETE /shelves/poems")
    assert caller.titles() == ["Atlas"]


def test_references_follow_a_rename():
    caller = library()
    caller("PUT /shelves/poems", "verse")
    assert (caller.json("GET /books/1")["shelf"], caller.json("GET /shelves/verse")) == ("verse", 2)
    assert caller("PUT /shelves/verse", "maps").reason == "duplicate-key"


def test_a_restored_entity_is_back_in_its_place_also_after_an_export():
    caller = library()
    caller("DELETE /books/1")
    for each in (caller.moved(), caller):
        assert each("GET /books/1").status == 404
        each("POST /books/1/restore")
        assert each.titles() == AT_FIRST
        assert each.json("GET /books/1")["title"] == "Odes"
    assert caller.session.changes() == {"created": {}, "changed": {}, "deleted": {}}


def test_an_entity_whose_parent_is_gone_is_not_restored():
    caller = library()
    caller("DELETE /shelves/poems")
    assert caller("POST /books/1/restore").reason == "unknown-reference"


def test_changes_are_the_net_difference_from_the_start():
    caller = library()
    caller.add("Haiku")
    caller(f"DELETE /books/{caller.add('Passing')['id']}")
    assert caller.json("PATCH /books/1", {"title": "Hymns"}) == {"was": "Odes", "is": "Hymns"}
    caller("PATCH /books/2", {"title": "Atlas"})
    caller("DELETE /books/3")
    changes = caller.session.changes()
    assert [book["title"] for book in changes["created"]["book"] + changes["deleted"]["book"]] == ["Haiku", "Elegies"]
    [change] = changes["changed"]["book"]
    assert (change["key"], change["before"]["title"], change["after"]["title"]) == (1, "Odes", "Hymns")


def test_asking_for_changes_changes_nothing():
    caller = library("types: {book: {derived: {ticket: =uuid()}}}")
    caller.add("Haiku")
    before = caller.exported()
    assert caller.session.changes() == caller.session.changes()
    assert caller.exported() == before


def test_an_absent_field_stays_absent_after_an_export():
    caller = library()
    assert "note" not in caller.add("Haiku")
    assert "note" not in caller.moved().json("GET /books/4")


def random_call(dice):
    book, title = dice.randrange(1, 9), f"Title {dice.randrange(12)}"
    shelf = dice.choice(["poems", "maps"])
    return dice.choice(
        [
            ("POST /books", {"title": title, "shelf": shelf}),
            ("POST /books", {"title": title, "shelf": shelf, "note": "new"}),
            (f"POST /shelves/{shelf}/books", [title, f"Title {dice.randrange(12)}"]),
            (f"PATCH /books/{book}", {"title": title}),
            (f"DELETE /books/{book}", None),
            (f"POST /books/{book}/restore", None),
            ("DELETE /tags/7", None),
            ("GET /books?sort=_changed desc", None),
            (f"GET /shelves/{shelf}", None),
        ]
    )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("overrides", ["", "types: {book: {restorable: false}}"], ids=["restorable", "final"])
def test_an_export_at_any_moment_goes_on_with_the_same_bytes(overrides, seed):
    dice, stayed = random.Random(seed), library(overrides)
    travelled = library(overrides)
    for turn in range(80):
        if turn % 5 == 4:
            travelled = travelled.moved()
        call = random_call(dice)
        assert travelled(*call) == stayed(*call), call


def test_a_loaded_state_is_the_sessions_new_start():
    caller = library()
    caller.session.load(State({"shelf": [{"name": "poems"}], "book": [{"id": 40, "title": "Lays", "shelf": "poems"}]}))
    assert caller.add("Haiku")["id"] == 41
    caller.session.reset()
    assert caller.titles() == ["Lays"]
    assert caller.neighbour().titles() == AT_FIRST


def test_a_seeded_entity_gets_defaults_and_the_next_numbers():
    books = [{"id": 5, "title": "Lays", "shelf": "poems"}, {"id": 1, "title": "Odes", "shelf": "poems", "place": 4}]
    caller = library(state=State({"shelf": [{"name": "poems"}], "book": books}))
    assert caller.json("GET /books/5") == books[0] | {"place": 14, "tags": [], "note": "none", "code": ""}
    assert caller.add("Haiku")["place"] > 5


@pytest.mark.parametrize(
    ("state", "told"),
    [
        (State({"novel": []}), "there is no type 'novel'"),
        (State({"book": [{"title": "Lays"}]}), r"book\[0\]: needs its key `id`"),
        (State({"book": [{"id": 1}, {"id": "1"}]}), r"book\[1\]: another book has the id"),
        (State({"book": [{"id": 1, "titel": "Lays"}]}), "book has no field 'titel'"),
        (State({"book": [{"id": 1, "_unknown": "title"}]}), "`_unknown` must be an array"),
        (State({"book": [{"id": 1, "_absent": ["id"]}]}), "`_absent` must be an array"),
        (State({"tag": [{"id": 1, "_deleted": True}]}), "no route restores a tag"),
        (State(session={"draws": "many"}), "session.draws"),
        (State(session={"largest": {"book.id": 4}}), "session.largest"),
        (State(session={"changed": []}), "session.changed"),
    ],
)
def test_a_state_with_a_mistake_is_named_and_changes_nothing(state, told):
    caller = library()
    caller.add("Haiku")
    with pytest.raises(StateError, match=told):
        caller.session.load(state)
    assert caller.titles() == [*AT_FIRST, "Haiku"]


def test_a_session_has_its_own_clock_until_it_is_reset():
    caller = library()
    caller.session.set_clock(NOON + 60, True)
    caller.add("Haiku")
    assert caller.session.changes()["created"]["book"][0]["updated"] == "2030-03-17T17:47:40Z"
    assert caller.neighbour().session.now() == NOON
    caller.session.reset()
    assert caller.session.now() == NOON

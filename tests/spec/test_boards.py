"""Ranks for each view, ranks that are kept apart, and lists that come in groups."""

import pytest

from playact.engine import Engine, spacing
from tests.spec.boards import BOARDS, KINDS, Boards, add, cards_in, move, place, recorded
from tests.story import SERVED_AT, StandIn, Story


@pytest.fixture(scope="module")
def rules():
    return recorded().learn()


@pytest.fixture
def app(rules):
    return StandIn(Engine(rules, clock=SERVED_AT))


def ranks(app, board, kind):
    rows = app.get(cards_in(board, kind)).json
    cards = rows if kind == "table" else [card for lane in rows for card in lane["cards"]]
    return [(card["id"], card["rank"]) for card in cards]


def test_a_card_is_placed_in_one_view_and_stays_in_the_other(app):
    app.post(*place(1, 41, "wall", 100))

    assert ranks(app, 41, "wall") == [(1, 100), (7, 512), (5, 1024), (3, 2048)]
    assert ranks(app, 41, "table") == [(7, 512), (5, 1024), (3, 2048), (1, 4096)]


def test_cards_that_are_added_together_share_out_the_gap_at_the_front(app):
    app.post(*add(41, "Ink", "Ink", "Glue"))

    assert ranks(app, 41, "table")[:4] == [(9, 128), (10, 256), (11, 384), (7, 512)]


def test_a_rank_of_zero_spreads_all_evenly(app):
    app.post(*place(3, 41, "table", 0))

    assert ranks(app, 41, "table") == [(3, 250_000), (7, 500_000), (5, 750_000), (1, 1_000_000)]


def test_two_that_are_level_share_out_the_gap_around_them(app):
    app.post(*place(1, 41, "wall", 1024))

    assert ranks(app, 41, "wall") == [(7, 512), (1, 1024), (5, 1536), (3, 2048)]


def test_a_rank_between_the_smallest_kept_and_the_largest_spread_is_refused(app):
    assert app.post(*place(1, 41, "wall", 0.5)).reason == "fixed-value"


def test_among_too_many_to_spread_a_new_rank_that_is_too_small_is_in_doubt(app, monkeypatch):
    monkeypatch.setattr(spacing, "MOST_SPREAD", 8)
    app.post(*place(1, 41, "table", 1))

    assert app.post(*add(41, "Ink")).status == 201
    assert "ran out of room" in app.get(cards_in(41, "table")).problem["detail"]


def test_the_siblings_that_follow_it_are_in_doubt_too_and_other_boards_are_not(app, monkeypatch):
    monkeypatch.setattr(spacing, "MOST_SPREAD", 8)
    app.post(*place(1, 41, "table", 1))
    app.post(*place(1, 41, "wall", 1))

    for board in (41, 41, 42):
        app.post(*add(board, "Ink"))

    assert [card["id"] for card in app.session.export().entities["card"] if "_guessed" in card] == [9, 10]


def test_that_a_rank_counts_a_calls_elements_does_not_let_their_unknown_members_pass(app):
    assert app.post("/boards/41/cards", [{"title": "Ink", "colour": "red"}]).reason == "unknown-member"


def test_the_parameters_of_a_grouped_list_choose_within_each_group(app):
    app.post(*move(7, 41, 2))
    app.post(*add(41, "Walk home"))

    lanes = app.get(cards_in(41, "wall", "?q=wal&limit=1")).json

    assert [(lane["count"], [card["id"] for card in lane["cards"]]) for lane in lanes] == [(2, [9]), (0, []), (0, [])]


def test_a_card_changes_its_lane_only_when_its_flag_turns(app):
    app.post(*move(3, 41, 1))
    app.patch("/cards/3", {"shut": False, "title": "Stays"})
    app.patch("/cards/7", {"shut": True, "title": "Goes"})

    lanes = app.get(cards_in(41, "wall")).json

    assert [[card["id"] for card in lane["cards"]] for lane in lanes] == [[5, 1], [3], [7]]


@pytest.mark.parametrize(
    "call", [move(1, 41, 0), move(2, 41, 1), place(2, 41, "wall", 9)], ids=["there already", "a stranger", "elsewhere"]
)
def test_a_move_unlike_any_recorded_one_is_refused(app, call):
    assert app.post(*call).reason == "unrecorded-error"


def test_a_busy_route_gives_what_the_application_does(app):
    real = Story(Boards())
    for number in range(60):
        board, kind = BOARDS[number % 2], KINDS[number // 2 % 2]
        assert app.post(*place(1 + number % 8, board, kind, 0)).status == 204
        real.post(*place(1 + number % 8, board, kind, 0))
        for side in (app, real) if number % 21 == 0 else ():
            side.post(*add(board, "Ink", "Glue"))
        assert ranks(app, board, kind) == ranks(real, board, kind)

"""A position that an entity gets when a list first shows it."""

import pytest

from tests.spec.boards import BOARDS, KINDS, Boards, cards_in, tidy
from tests.story import Story


class WithArchive(Boards):
    """The archive lists the shut cards. It puts those that it has not shown before in front."""

    def _answer(self, method, path, query, body):
        if path != ["archive"]:
            return super()._answer(method, path, query, body)
        shut = [card for card in self.cards.values() if card["shut"]]
        new = [card for card in shut if (card["id"], "archive") not in self.ranks]
        lowest = min((rank for (_, kind), rank in self.ranks.items() if kind == "archive"), default=None)
        for number, card in enumerate(new, 1):
            self.ranks[card["id"], "archive"] = tidy(lowest / (len(new) + 1) * number) if lowest else 1000 * card["id"]
        return sorted((self._shown(card, "archive") for card in shut), key=lambda card: card["rank"])


def recorded(name, *batches):
    story = Story(WithArchive(), name=name)
    views = [cards_in(board, kind) for board in BOARDS for kind in KINDS]
    story.read("/boards", *(f"/boards/{board}/views" for board in BOARDS), "/cards", *views, "/archive")
    for batch in batches:
        for card in batch:
            story.patch(f"/cards/{abs(card)}", {"shut": card > 0, "title": f"Errand {len(story.exchanges)}"})
            story.read(f"/cards/{abs(card)}", "/cards", *views)
        story.get("/archive")
    return story


@pytest.fixture(scope="module")
def stories():
    return recorded("a.har", [3], [8, 2], [-2], [5], [2]), recorded("b.har", [7], [1]), recorded("c.har", [4], [6, 1])


@pytest.fixture
def app(stories):
    return stories[0].serve(*stories[1:])


def archive(app, *cards):
    for card in cards:
        app.patch(f"/cards/{abs(card)}", {"shut": card > 0, "title": "Put away"})
    return [(card["id"], card["rank"]) for card in app.get("/archive").json]


def test_the_first_of_all_has_a_rule_of_its_own(app):
    assert archive(app, 6) == [(6, 6000)]


def test_those_that_are_new_at_one_read_share_the_room_in_front(app):
    archive(app, 6)
    assert archive(app, 4, 1) == [(1, 2000), (4, 4000), (6, 6000)]


def test_one_that_comes_back_has_its_place_still(app):
    archive(app, 8)
    archive(app, 2, -8)
    assert archive(app, 8) == [(2, 4000), (8, 8000)]

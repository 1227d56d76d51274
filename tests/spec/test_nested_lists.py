"""A list that is asked for with all that lies below its entities."""

import pytest

from tests.spec.test_filed_links import Notes
from tests.story import Story, make_answer


class Outline(Notes):
    def __call__(self, call, body, now):
        query = dict(call.query)
        if call.path != "/notes" or not query:
            return super().__call__(call, body, now)
        size, keys = int(query.get("limit", 50)), list(self.notes)
        if "expand" not in query:
            return make_answer(200, [self._shown(key) for key in keys[:size]])
        below = [(own, other) for own, word, other in self.links if word == "feeds"]
        found = [key for key in keys if all(key != other for _, other in below)][:size]
        tops = len(found)
        for key in found:
            found += [other for own, other in below if own == key and other not in found]
        return make_answer(200, [self._shown(key) for key in found[:tops] + sorted(found[tops:])])


@pytest.fixture(scope="module")
def story():
    story = Story(Outline())
    reads = ["/notes", *(f"/notes/{key}" for key in range(1, 7)), "/notes?limit=3"]
    reads += ["/notes?expand=feeds", "/notes?expand=feeds&limit=2", "/notes?expand=feeds&limit=1"]
    story.read(*reads)
    for key, word, other in (
        (4, "feeds", 1),
        (3, "eats", 2),
        (5, "knows", 6),
        (1, "feeds", 5),
        (6, "eats", 2),
        (2, "knows", 4),
    ):
        story.post(f"/notes/{key}/links", {"how": word, "other_note_id": other})
        story.read(*reads)
    return story


@pytest.fixture
def app(story):
    served = story.serve()
    served.post("/notes/3/links", {"how": "feeds", "other_note_id": 2})
    served.post("/notes/1/links", {"how": "eats", "other_note_id": 2})
    return served


def test_the_lower_entities_follow_the_top_ones_oldest_first(app):
    assert app.get("/notes?expand=feeds").column("id") == [3, 4, 5, 6, 1, 2]


def test_a_page_counts_the_top_ones_alone(app):
    assert app.get("/notes?expand=feeds&limit=2").column("id") == [3, 4, 1, 2]


def test_a_list_that_does_not_ask_is_flat(app):
    assert app.get("/notes?limit=2").column("id") == [1, 2]

"""Links that show on both ends, under opposite words."""

import pytest

from tests.story import Story, make_answer
from tests.toy import rows

OPPOSITE = {"feeds": "eats", "eats": "feeds", "knows": "knows"}


class Notes:
    def __init__(self):
        self.notes, self.links = {row["id"]: row for row in rows(6)}, []

    def __call__(self, call, body, now):
        match call.method, call.path.split("/")[2:]:
            case "GET", []:
                return make_answer(200, [self._shown(key) for key in self.notes])
            case "GET", [key]:
                return make_answer(200, self._shown(int(key)))
            case "DELETE", [key]:
                del self.notes[int(key)]
            case "POST", [key, "links"]:
                link = (int(key), body["how"], body["other_note_id"])
                if link in self.links:
                    return make_answer(409, {"error": "Linked already"})
                self.links += [link, (link[2], OPPOSITE[link[1]], link[0])]
            case "DELETE", [key, "links", word, other]:
                self.links.remove((int(key), word, int(other)))
                self.links.remove((int(other), OPPOSITE[word], int(key)))
        return make_answer(204)

    def _shown(self, key):
        links = {}
        for own, word, other in sorted(self.links, key=lambda link: link[1]):
            if own == key and other in self.notes:
                links.setdefault(word, []).append(self.notes[other] | {"links": None})
        return self.notes[key] | {"links": links}


@pytest.fixture
def app():
    story = Story(Notes())
    everything = ["/notes", *(f"/notes/{key}" for key in range(1, 7))]
    links = [(1, "feeds", 2), (3, "eats", 4), (5, "knows", 6), (1, "feeds", 4), (6, "eats", 2), (2, "knows", 3)]
    story.read(*everything, "/notes?expand=feeds")
    for key, word, other in (*links, links[0]):
        story.post(f"/notes/{key}/links", {"how": word, "other_note_id": other})
        story.read(*everything)
    for key, word, other in links[::-1]:
        story.delete(f"/notes/{key}/links/{word}/{other}")
        story.read(*everything)
    story.delete("/notes/5")
    story.get("/notes")
    served = story.serve()
    served.post("/notes/4/links", {"how": "feeds", "other_note_id": 6})
    return served


def links_of(app, key):
    return {word: [note["title"] for note in notes] for word, notes in app.get(f"/notes/{key}").json["links"].items()}


def test_a_link_shows_on_its_other_end_under_the_opposite_word(app):
    assert (links_of(app, 4), links_of(app, 6)) == ({"feeds": ["Air beds"]}, {"eats": ["Call home"]})


def test_it_is_taken_away_from_either_end(app):
    assert app.delete("/notes/6/links/eats/4").status == 204
    assert (links_of(app, 4), links_of(app, 6)) == ({}, {})


def test_it_goes_with_its_other_end(app):
    app.delete("/notes/6")

    assert links_of(app, 4) == {}


def test_a_link_that_is_there_already_gets_the_recorded_error(app):
    assert app.post("/notes/6/links", {"how": "eats", "other_note_id": 4}).status == 409


def test_a_word_that_no_recording_has_is_refused_once_it_shows(app):
    app.post("/notes/1/links", {"how": "fears", "other_note_id": 2})

    assert app.get("/notes/2").reason == "fixed-value"


def test_a_parameter_that_names_such_links_is_refused_where_it_was_only_recorded_without_any(app):
    assert app.new_session().get("/notes?expand=feeds").status == 200
    assert app.get("/notes?expand=feeds").reason == "fixed-value"

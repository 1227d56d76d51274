import asyncio
import json

import pytest

from playact.model.exchange import Answer, Call, Exchange
from playact.recording.survey import Survey

ORIGIN = "https://app.test"


def exchange(call, body, status=200, headers=()):
    return Exchange(call, Answer(status, (("content-type", "application/json"), *headers), json.dumps(body).encode()))


class Surveyed:
    """An application that answers GETs from `pages`, with a survey in front of it."""

    def __init__(self, pages):
        self.pages, self.asked, self.kept = pages, [], []
        self.survey = Survey(ORIGIN, self.read, lambda kept: self.kept.append(kept.call.path))

    async def read(self, call):
        self.asked.append(call)
        return exchange(call, self.pages.get(call.path, {}), 200 if call.path in self.pages else 404)

    def sees(self, line, body, status=200, headers=(), **call):
        asyncio.run(self.survey.follow(exchange(Call(*line.split(), **call), body, status, headers)))
        kept, self.kept = self.kept, []
        return kept


def test_ten_listed_entities_are_read_by_id_and_each_write_is_read_back():
    rows = [{"id": key} for key in range(1, 14)]
    app = Surveyed({f"/notes/{row['id']}": row for row in rows})
    assert app.sees("GET /notes", rows[:6]) == [f"/notes/{key}" for key in range(1, 7)]
    assert app.sees("GET /notes", rows[:12]) == [f"/notes/{key}" for key in range(7, 11)]
    assert app.sees("POST /notes", rows[12], 201) == ["/notes/13"]
    assert app.sees("PATCH /notes/2", None, 204) == ["/notes/2"]
    assert app.sees("POST /notes/2/archive", {"ok": True}) == ["/notes/2"]
    del app.pages["/notes/2"]
    assert app.sees("DELETE /notes/2", None, 204) == ["/notes/2"]
    assert {call.method for call in app.asked} == {"GET"}


@pytest.mark.parametrize(
    ("listed", "row", "path"),
    [
        ("/api/v1/projects/2/tasks", {"id": 7}, "/api/v1/tasks/7"),
        ("/notes/", {"id": 7}, "/notes/7/"),
        ("/notes.json", {"id": 7}, "/notes/7.json"),
        ("/issues", {"id": 70, "number": 7}, "/issues/7"),
        ("/recipes", {"id": "a1", "slug": "rye-bread"}, "/recipes/rye-bread"),
        ("/links", {"shortCode": "x9", "longUrl": "https://other.test"}, "/links/x9"),
        ("/search", {"id": 7, "url": f"{ORIGIN}/people/7"}, "/people/7"),
    ],
)
def test_the_usual_addresses_are_found(listed, row, path):
    app = Surveyed({path: {"data": row}, "/issues/70": {"id": 700, "number": 70}})
    assert app.sees(f"GET {listed}", {"total": 1, "data": {"items": [row]}}) == [path]


def test_each_entity_of_a_bulk_create_and_a_location_are_read_back():
    app = Surveyed({"/notes/1": {"id": 1}, "/notes/2": {"id": 2}, "/drafts/a": {}})
    assert app.sees("POST /notes/bulk", {"notes": [{"id": 1}, {"id": 2}]}) == ["/notes/1", "/notes/2"]
    assert app.sees("POST /notes", None, 201, [("location", f"{ORIGIN}/drafts/a")]) == ["/drafts/a"]


def test_where_entities_cannot_be_read_it_gives_up_soon_and_reads_the_list_after_a_write():
    app = Surveyed({"/tags": []})
    assert app.sees("GET /tags", [{"id": key} for key in range(10)]) == []
    assert len(app.asked) == 6
    assert app.sees("DELETE /tags/3", None, 204) == ["/tags"]


def test_it_asks_for_nothing_that_may_be_an_action_or_lies_elsewhere():
    app = Surveyed({})
    app.sees("POST /auth/logout", {"ok": True})
    app.sees("POST /notes", {"id": 1}, 422)
    app.sees("POST /notes", None, 201, [("location", "https://other.test/notes/1")])
    app.sees("GET /marks", [{"id": "..", "url": "https://other.test/1"}, {"url": f"{ORIGIN}/logout"}])
    assert app.asked == []


def test_it_sends_the_callers_credentials_and_nothing_that_makes_a_write():
    app = Surveyed({"/notes/1": {"id": 1}})
    headers = {"authorization": "a", "content-type": "b", "x-http-method-override": "DELETE", "if-match": "c"}
    app.sees("POST /notes", {"id": 1}, query=(("api_key", "k"), ("notify", "1")))
    asyncio.run(app.survey.follow(exchange(Call("PUT", "/notes/1", (), headers, b"{}"), {"id": 1})))
    assert [call[2:] for call in app.asked] == [((("api_key", "k"),), {}, b""), ((), {"authorization": "a"}, b"")]

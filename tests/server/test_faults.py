import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from playact.model.exchange import Call
from playact.server import Dropped, StandIn
from playact.server.faults import read_faults
from tests.server.notes import RULES
from tests.server.sockets import exchange

FAULTS = "/_playact/sessions/default/faults"


def test_a_fault_answers_so_many_times_and_writes_nothing(notes):
    notes.put(FAULTS, json=[{"route": "POST /notes", "status": 503, "times": 2}])

    assert notes.get("/notes").status_code == 200
    assert notes.post("/_playact/s/other/notes", json={"title": "Eggs"}).status_code == 201
    answers = [notes.post("/notes", json={"title": "Eggs"}) for _ in range(3)]

    assert [(a.status_code, a.headers["x-playact-source"]) for a in answers] == [(503, "fault")] * 2 + [(201, "rules")]
    assert answers[2].json()["id"] == 2
    assert notes.get(FAULTS).json() == []


@pytest.mark.parametrize("route", ["GET /notes/{note}", "get /notes/{id}", "/notes/1", "GET /notes/*", "* /notes/1"])
def test_a_route_is_named_by_pattern_or_path(notes, route):
    notes.put(FAULTS, json=[{"route": route, "status": 500}])

    assert [notes.get(path).status_code for path in ("/notes/1", "/notes", "/notes/1")] == [500, 200, 500]


def test_a_delay_comes_before_the_real_answer(notes):
    notes.put(FAULTS, json=[{"delay_ms": 50}])

    answer = notes.get("/notes/1")

    assert answer.json()["title"] == "Milk"
    assert answer.elapsed.total_seconds() >= 0.045


def test_a_delayed_call_holds_up_no_other(notes):
    notes.put(FAULTS, json=[{"delay_ms": 60_000, "times": 1}])

    with ThreadPoolExecutor() as threads:
        delayed = threads.submit(notes.get, "/notes/1", timeout=0.5)
        while notes.get(FAULTS).json():
            time.sleep(0.01)
        assert notes.get("/notes").status_code == 200
        assert isinstance(delayed.exception(), httpx.ReadTimeout)


def test_a_drop_closes_the_socket_without_a_byte(notes, caplog):
    notes.put(FAULTS, json=[{"drop": True, "times": 2}])

    assert exchange(notes, b"GET /notes HTTP/1.1\r\nhost: localhost\r\n\r\n") == b""
    with pytest.raises(httpx.RemoteProtocolError):
        notes.post("/notes", json={"title": "Eggs"}, headers={"origin": "http://localhost:3000"})

    assert len(notes.get("/notes").json()) == 1
    assert [e["reason"] for e in notes.get("/_playact/sessions/default/journal").json()] == ["drop", "drop", ""]
    assert not caplog.records


def test_a_drop_without_a_socket_raises():
    standin = StandIn(RULES)
    standin.sessions.open("default").faults = read_faults([{"drop": True}], RULES)

    with pytest.raises(Dropped):
        standin.call(Call("GET", "/notes"))


@pytest.mark.parametrize(
    ("faults", "named"),
    [
        ({"status": 500}, "array"),
        ([{"status": 99}], "status"),
        ([{"status": 500, "times": 0}], "times"),
        ([{"delay": 5}], "'delay'"),
        ([{"delay_ms": -1}], "delay_ms"),
        ([{"route": "GET /notes"}], "does nothing"),
        ([{"route": "GET /noets", "status": 500}], "/noets"),
    ],
)
def test_a_mistake_is_named_and_leaves_the_faults_as_they_were(notes, faults, named):
    before = notes.put(FAULTS, json=[{"status": 429}]).json()

    answer = notes.put(FAULTS, json=faults)

    assert answer.status_code == 400
    assert named in answer.json()["detail"]
    assert notes.get(FAULTS).json() == before

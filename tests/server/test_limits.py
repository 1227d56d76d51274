import gzip
import socket

import pytest

from playact.model.limits import Limits
from tests.server.sockets import connect

JSON = {"content-type": "application/json"}
POST = b"POST /notes HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n"


def unchanged(client):
    return [note["title"] for note in client.get("/notes").json()] == ["Milk"]


def test_a_body_past_the_limit_gets_413_however_it_comes(serve):
    notes = serve(limits=Limits(body_bytes=1000))
    body = b'{"title": "%s"}' % (b"x" * 9000)

    answers = [
        notes.post("/notes", content=body, headers=JSON),
        notes.post("/notes", content=iter([body]), headers=JSON),
        notes.post("/notes", content=gzip.compress(body), headers=JSON | {"content-encoding": "gzip"}),
        notes.post("/_playact/mcp", content=body, headers=JSON),
        notes.put("/_playact/sessions/default/state", content=body),
    ]

    assert [(answer.status_code, answer.json()["reason"]) for answer in answers] == [(413, "body-too-large")] * 5
    assert [e["status"] for e in notes.get("/_playact/sessions/default/journal").json()] == [413] * 3
    assert unchanged(notes)


def test_a_declared_length_is_refused_before_the_body_is_sent(notes):
    with connect(notes) as sock:
        sock.sendall(POST + b"content-length: 10000000000\r\n\r\n")

        assert sock.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_of_a_million_tiny_objects_is_refused_unread(notes):
    answer = notes.post("/notes", content=b'{"title": "Eggs", "data": [%s{}]}' % (b"{}," * 2**20), headers=JSON)

    assert (answer.status_code, answer.json()["reason"]) == (413, "body-too-large")


def test_endless_headers_are_cut_off(notes):
    with connect(notes) as sock, pytest.raises(ConnectionError):
        sock.sendall(POST + b"x-long: ")
        for _ in range(1000):
            sock.sendall(b"x" * 2**16)

    assert unchanged(notes)


def test_at_the_limit_a_new_session_is_refused_and_none_is_dropped(serve):
    notes = serve(limits=Limits(sessions=2))
    for name in "ab":
        notes.post(f"/_playact/s/{name}/notes", json={"title": name})

    for refused in notes.get("/_playact/s/c/notes"), notes.post("/_playact/sessions/a/fork", json={"name": "c"}):
        assert (refused.status_code, refused.json()["reason"]) == (429, "too-many-sessions")

    assert [notes.get(f"/_playact/s/{name}/notes/2").json()["title"] for name in "ab"] == ["a", "b"]
    notes.delete("/_playact/sessions/a")
    assert notes.get("/_playact/s/c/notes").status_code == 200


@pytest.mark.parametrize("limits", [Limits(bulk_length=3), Limits(entities=3)])
def test_too_many_entities_get_413_and_none_is_made(serve, limits):
    notes = serve(limits=limits)

    assert notes.post("/notes/bulk", json={"notes": [{"title": "Eggs"}] * 4}).status_code == 413
    assert unchanged(notes)


@pytest.mark.parametrize(
    "data", ["[" * 300 + "]" * 300, "[" * 100_000 + "]" * 100_000, r'"\ud800"', "9" * 5000, "NaN"], ids=range(5)
)
def test_json_that_could_not_be_written_again_is_never_stored(notes, data):
    answer = notes.post("/notes", content=f'{{"title": "Eggs", "data": {data}}}', headers=JSON)
    state = f'{{"format": 1, "entities": {{"note": [{{"id": 1, "title": {data}}}]}}}}'

    assert answer.is_client_error
    assert notes.put("/_playact/sessions/default/state", content=state).is_client_error
    assert unchanged(notes)


@pytest.mark.parametrize("framing", [b"content-length: 99\r\n\r\n", b"transfer-encoding: chunked\r\n\r\n11\r\n"])
def test_a_client_that_hangs_up_leaves_no_half_write(notes, framing, caplog):
    with connect(notes) as sock:
        sock.sendall(POST + framing + b'{"title": "Eggs"}')
        assert unchanged(notes)
        sock.shutdown(socket.SHUT_WR)
        assert sock.recv(1) == b""

    assert unchanged(notes)
    assert not caplog.records

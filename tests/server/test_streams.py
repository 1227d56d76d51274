import asyncio
import json
import threading
from dataclasses import replace

import httpx
import pytest

import playact
from playact.model.ruleset import Route
from playact.server.listener import Listener, listen
from tests.server.notes import RULES, recorded

OPENING = b'retry: 500\n\nevent: hello\ndata: {"ok":true}\n\n'
EVENTS = recorded("/events", OPENING + b"data: cut o", content_type="text/event-stream; charset=utf-8")
STREAMING = replace(RULES, routes=(*RULES.routes, Route("GET", "/events")), recorded=(EVENTS,))


@pytest.mark.parametrize("path", ["/events", "/_playact/s/a/events"])
def test_a_stream_plays_its_whole_messages_and_stays_open_while_other_calls_go_on(serve, monkeypatch, path):
    monkeypatch.setattr("playact.server.streams.HEARTBEAT_SECONDS", 0.1)
    notes = serve(STREAMING)

    with notes.stream("GET", path, headers={"origin": "http://localhost:3000"}) as stream:
        chunks, heard = stream.iter_raw(), b""
        assert notes.get("/notes/1").json()["title"] == "Milk"
        while heard.count(b":\n\n") < 2:
            heard += next(chunks)

    assert heard.startswith(OPENING + b":\n\n:\n\n")
    assert stream.headers["x-playact-source"] == "recording"
    assert stream.headers["access-control-allow-origin"] == "http://localhost:3000"


def test_a_stream_that_was_learned_from_a_recording_stays_open(serve, tmp_path):
    content = {"mimeType": "text/event-stream", "text": OPENING.decode()}
    entry = {
        "request": {"method": "GET", "url": "https://notes.example/api/events", "headers": []},
        "response": {"status": 200, "headers": [], "content": content},
    }
    (tmp_path / "a.har").write_text(json.dumps({"log": {"entries": [entry]}}))

    with serve(playact.learn(tmp_path / "a.har")).stream("GET", "/api/events") as stream:
        assert (next(stream.iter_raw()), stream.headers["transfer-encoding"]) == (OPENING, "chunked")


def test_a_server_that_stops_ends_its_streams_quietly(caplog):
    sock = listen("127.0.0.1", 0)
    url, listener = f"http://127.0.0.1:{sock.getsockname()[1]}/events", Listener(playact.create_app(STREAMING), sock)
    thread = threading.Thread(target=listener.run, daemon=True)
    thread.start()

    with httpx.stream("GET", url, trust_env=False, timeout=30) as stream:
        listener.stop()
        assert stream.read() == OPENING
    thread.join()

    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_client_without_a_socket_gets_the_messages_and_an_end():
    async def read():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(playact.create_app(STREAMING))) as client:
            return await asyncio.wait_for(client.get("http://localhost/events"), 30)

    assert asyncio.run(read()).content.startswith(OPENING)

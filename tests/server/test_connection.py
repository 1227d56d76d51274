"""Plain calls take a shortcut past ASGI. Nobody should be able to tell."""

import re
import socket
import sys
from threading import Thread

import httpx
import pytest
import uvicorn

from playact.engine import Engine
from playact.server import create_app
from playact.server.listener import listen
from tests.server.notes import RULES
from tests.server.sockets import connect, exchange

LAST = b"GET /notes HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n"


def post(title, *headers, path="/notes"):
    body = f'{{"title": "{title}"}}'
    lines = [f"POST {path} HTTP/1.1", "host: localhost", "content-type: application/json", *headers]
    return "\r\n".join([*lines, f"content-length: {len(body)}", "", body]).encode()


def statuses(answers):
    return [int(status) for status in re.findall(rb"HTTP/1.1 (\d+)", answers)]


@pytest.mark.parametrize("headers", [{}, {"origin": "http://localhost:3000"}, {"host": "a.localhost"}])
def test_the_shortcut_and_asgi_give_the_same_answers(serve, headers):
    def story(connection):
        client = serve(clock=1.9e9)
        client.headers.update({"host": "localhost", "connection": connection} | headers)
        for method, path, body in [
            ("POST", "/_playact/s/a/notes", {"title": "Café"}),
            ("GET", "/_playact/s/a/notes?q=%C3%A9", None),
            ("HEAD", "/logo.png", None),
            ("POST", "/login", None),
            ("DELETE", "/notes/1", None),
            ("GET", "/tags", None),
        ]:
            answer = client.request(method, path, json=body)
            yield answer.status_code, [h for h in answer.headers.raw if h[0].lower() != b"connection"], answer.content

    assert list(story("keep-alive")) == list(story("close"))


def test_pipelined_calls_are_answered_in_order_whichever_way_each_goes(notes):
    reset = post("", path="/_playact/sessions/default/reset")

    answers = exchange(notes, post("Gone") + reset + post("Eggs") + post("x" * 200_000) + post("Rye") + LAST)

    assert statuses(answers) == [201, 200, 201, 201, 201, 200]
    assert [note["title"][:4] for note in notes.get("/notes").json()] == ["Milk", "Eggs", "xxxx", "Rye"]


@pytest.mark.parametrize(("ending", "expected"), [(b"", [201]), (b"\x00nonsense", [201, 400])])
def test_an_answer_is_sent_even_if_the_connection_ends_right_after_the_call(notes, ending, expected):
    with connect(notes) as sock:
        sock.sendall(post("Eggs") + ending)
        sock.shutdown(socket.SHUT_WR)

        assert statuses(sock.makefile("rb").read()) == expected


def test_a_client_that_waits_for_leave_to_send_its_body_gets_it(notes):
    head, _, body = post("Eggs", "expect: 100-continue").partition(b"\r\n\r\n")

    with connect(notes) as sock:
        sock.sendall(head + b"\r\n\r\n")
        assert statuses(sock.recv(100)) == [100]
        sock.sendall(body + LAST)
        assert statuses(sock.makefile("rb").read()) == [201, 200]


def test_a_call_that_offers_http_2_keeps_its_body(notes):
    offer = post("Eggs", "connection: Upgrade, HTTP2-Settings", "upgrade: h2c", "http2-settings: AAEAAEAA")

    assert statuses(exchange(notes, offer * 1500 + LAST)) == [201] * 1500 + [200]


@pytest.mark.parametrize(
    "request_line", [b"hello", b"CONNECT localhost:1 HTTP/1.1", b"GET /\xff HTTP/1.1", b"GET http://a HTTP/1.1"]
)
@pytest.mark.parametrize("framing", [b"", b"content-length: 999999\r\n"])
def test_what_is_no_call_gets_400(notes, request_line, framing):
    assert statuses(exchange(notes, request_line + b"\r\nhost: localhost\r\n" + framing + b"\r\n")) == [400]


def test_a_failure_inside_is_logged_and_marked_as_not_the_applications(notes, monkeypatch, caplog):
    monkeypatch.setattr(Engine, "answer", lambda *_: 1 / 0)

    answer = notes.get("/notes")

    assert (answer.headers["x-playact-source"], answer.json()["reason"]) == ("refused", "internal-error")
    assert "ZeroDivisionError" in caplog.text


def test_another_version_of_uvicorn_serves_without_the_shortcut(serve, monkeypatch):
    monkeypatch.setattr(uvicorn, "__version__", "1.0.0")
    monkeypatch.setitem(sys.modules, "playact.server.connection", None)
    notes = serve()
    offer = post("Eggs", "connection: Upgrade, HTTP2-Settings", "upgrade: h2c", "http2-settings: AAEAAEAA")

    assert statuses(exchange(notes, offer + LAST)) == [201, 200]
    notes.put("/_playact/sessions/default/faults", json=[{"drop": True}])
    assert exchange(notes, LAST) == b""


def test_under_a_users_own_uvicorn_an_answer_has_one_date():
    sock = listen("127.0.0.1", 0)
    server = uvicorn.Server(uvicorn.Config(create_app(RULES), log_config=None))
    Thread(target=server.run, args=([sock],), daemon=True).start()
    with httpx.Client(base_url=f"http://127.0.0.1:{sock.getsockname()[1]}", trust_env=False, timeout=30) as client:
        dates = [client.get("/notes").headers.get_list("date") for _ in range(3)]
    server.should_exit = True

    assert [len(each) for each in dates] == [1, 1, 1]

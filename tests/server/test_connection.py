"""Plain calls take a shortcut past ASGI. Nobody should be able to tell."""

import asyncio
import re
import socket
import sys
from threading import Thread

import httpx
import pytest
import uvicorn
from uvicorn.server import ServerState

from playact.engine import Engine
from playact.server import create_app
from playact.server.connection import Connection, Shortcut
from playact.server.listener import listen
from playact.server.sizes import LONGEST_HEAD
from tests.server.notes import RULES
from tests.server.sockets import connect, exchange

LAST = b"GET /notes HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n"


def post(title, *headers, path="/notes", body_end=""):
    body = f'{{"title": "{title}"}}{body_end}'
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


def chunked(title):
    head, _, body = post(title, "transfer-encoding: chunked").partition(b"\r\ncontent-length")
    body = body.partition(b"\r\n\r\n")[2]
    return head + b"\r\n\r\n5\r\n%s\r\n%x\r\n%s\r\n0\r\n\r\n" % (body[:5], len(body) - 5, body[5:])


class Wire:
    """A transport that gets its packets one by one, which a socket cannot promise."""

    def __init__(self, shortcut):
        self.written, self.closed = b"", False
        config = uvicorn.Config(shortcut._app, log_config=None, ws="none", proxy_headers=False)
        self.connection = Connection(shortcut, config=config, server_state=ServerState(), app_state={})
        self.connection.connection_made(self)

    def __getattr__(self, _):
        return lambda *_: None

    def write(self, data):
        self.written += data

    def close(self):
        self.closed = True

    def is_closing(self):
        return self.closed

    async def receive(self, *packets):
        for packet in packets:
            if not self.closed:
                self.connection.data_received(packet)
            for _ in range(20):
                await asyncio.sleep(0)
        return self.written


def titles(answers):
    return re.findall(rb'"title":"(\w+)', answers)


def test_calls_may_be_split_at_any_byte():
    stream = post("a") + post("b") + chunked("c") + post("a") + post("d", body_end="\r\n\r\n")

    async def story():
        shortcut = Shortcut(create_app(RULES))
        for packets in [*((stream[:cut], stream[cut:]) for cut in range(len(stream))), map(bytes, zip(stream))]:
            answers = await Wire(shortcut).receive(*packets)
            assert (statuses(answers), titles(answers)) == ([201] * 5, [b"a", b"b", b"c", b"a", b"d"])

    asyncio.run(story())


def test_connections_that_send_the_same_head_get_their_own_answers():
    async def story():
        shortcut = Shortcut(create_app(RULES))
        one, other = Wire(shortcut), Wire(shortcut)
        one.connection.data_received(post("a") + post("b")[:-3])
        other.connection.data_received(post("c"))
        return await one.receive(post("b")[-3:]), await other.receive(post("d"))

    assert list(map(titles, asyncio.run(story()))) == [[b"a", b"b"], [b"c", b"d"]]


def test_a_body_that_spells_a_call_is_no_call(notes):
    inner = post("Smuggled")
    outer = b"POST /notes HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n"

    assert statuses(exchange(notes, outer % len(inner) + inner + LAST)) == [400, 200]
    assert [note["title"] for note in notes.get("/notes").json()] == ["Milk"]


@pytest.mark.parametrize("header", ["content-length: 3", "transfer-encoding: chunked", "x : y", "x: a\nb: c", "x: \0"])
def test_a_head_that_could_be_read_in_two_ways_gets_400_after_the_calls_before_it(notes, header):
    assert statuses(exchange(notes, post("Eggs") + post("Rye", header))) == [201, 400]
    assert [note["title"] for note in notes.get("/notes").json()] == ["Milk", "Eggs"]


def test_a_long_head_is_read_and_an_endless_one_is_refused(notes):
    assert statuses(exchange(notes, post("Eggs", "x: " + "y" * 100_000) + LAST)) == [201, 200]
    assert statuses(exchange(notes, b"GET /notes HTTP/1.1\r\nx: ".ljust(LONGEST_HEAD + 1, b"y"))) == [400]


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

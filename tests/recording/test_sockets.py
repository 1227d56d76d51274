"""`playact record` in front of a WebSocket server of the test's own."""

import base64
import json
import socket
import threading

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.recording.programs import running

TOKEN, OTHER = "Zq7vK2m9Xw4pL8sD3hN6", "hV27c9KaT5bY1nM8wE4r"


@pytest.fixture
def app():
    def talk(connection):
        server.requests.append(connection.request)
        connection.send("hello")
        try:
            while (message := connection.recv()) != "leave":
                assert connection.ping().wait(30)
                connection.send([message[:1], message[1:]])
            connection.close(4001, "asked to")
        except ConnectionClosed as closed:
            server.closed_with = closed.rcvd and closed.rcvd.code
            server.closed.set()

    def check(connection, request):
        return connection.respond(401, "Sign in.") if request.path == "/private" else None

    def choose(connection, offered):
        return "chat" if "chat" in offered else None

    with serve(talk, "127.0.0.1", 0, process_request=check, select_subprotocol=choose) as server:
        server.url = f"http://127.0.0.1:{server.socket.getsockname()[1]}"
        server.requests, server.closed = [], threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server


@pytest.fixture
def har(tmp_path):
    return tmp_path / "app.har"


@pytest.fixture
def recorder(app, har):
    with running("record", app.url, "-o", har, "--limit", "body-bytes=500000") as program:
        yield program


def opened(recorder, path="/live", **options):
    return connect(recorder.url.replace("http", "ws") + path, proxy=None, **options)


def echo(client, message):
    client.send(message)
    return client.recv(30)


def messages(har):
    [entry] = json.loads(har.read_text())["log"]["entries"]
    return [(each["type"], each["opcode"], each["data"]) for each in entry["_webSocketMessages"]]


def test_messages_pass_both_ways_and_are_written_as_chrome_does(app, recorder, har):
    with opened(recorder, "/live?room=1", subprotocols=["other", "chat"], origin=recorder.url) as client:
        assert (client.subprotocol, client.recv(30)) == ("chat", "hello")
        assert [echo(client, message) for message in ("Café", b"\x00\xff")] == ["Café", b"\x00\xff"]
        client.close(4000)
    assert app.closed.wait(30)
    said = recorder.stop()

    assert (app.closed_with, app.requests[0].headers["origin"]) == (4000, app.url)
    [entry] = json.loads(har.read_text())["log"]["entries"]
    assert (entry["request"]["url"], entry["response"]["status"]) == (f"ws{app.url[4:]}/live?room=1", 101)
    sides = ("send", "receive")
    assert messages(har) == [("receive", 1, "hello"), *((s, *m) for m in [(1, "Café"), (2, "AP8=")] for s in sides)]
    assert "101 GET /live (WebSocket, messages: 5)" in said


def test_the_applications_close_reaches_the_client(recorder):
    with opened(recorder) as client, pytest.raises(ConnectionClosed) as closed:
        client.recv(30)
        echo(client, "leave")
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4001, "asked to")
    assert "Traceback" not in recorder.stop()


def test_one_that_is_open_at_the_end_is_written_without_its_credentials(app, recorder, har):
    with opened(recorder, subprotocols=["chat", OTHER]) as client:
        client.recv(30)
        for message in ('40{"password":"hunter"}', json.dumps({"token": TOKEN}), b"\xff" + TOKEN.encode()):
            assert echo(client, message) == message
        said = recorder.stop()
    assert OTHER in app.requests[0].headers["sec-websocket-protocol"]
    written = har.read_text() + repr(base64.b64decode(messages(har)[-1][2]))
    assert not [secret for secret in (TOKEN, OTHER, "hunter") if secret in written + said]
    assert messages(har)[1][2].startswith('40{"password":"')
    assert (recorder.process.returncode, "Traceback" in said) == (0, False)


def test_past_the_limit_messages_pass_and_are_not_kept(recorder, har):
    with opened(recorder) as client:
        client.recv(30)
        assert [len(echo(client, "a" * 200_000)) for _ in range(3)] == [200_000] * 3
        with pytest.raises(ConnectionClosed) as closed:
            echo(client, "a" * 600_000)
    assert closed.value.rcvd.code == 1009
    assert "messages: the first 3" in recorder.stop()


def test_the_applications_refusal_reaches_the_client(recorder):
    with pytest.raises(InvalidStatus, match="401"):
        opened(recorder, "/private").close()
    assert "GET /private not recorded. The application answered the WebSocket with 401." in recorder.stop()


def test_a_socket_under_another_host_name_is_turned_away(app, recorder):
    port = int(recorder.url.rpartition(":")[2])
    with socket.create_connection(("127.0.0.1", port)) as sock, pytest.raises(InvalidStatus, match="403"):
        connect("ws://other.test/live", sock=sock).close()
    assert not app.requests

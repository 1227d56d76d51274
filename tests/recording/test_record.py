"""`playact record` in front of a small application of the test's own."""

import gzip
import json
import os
import signal
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from tests.recording.hars import calls, notes, read_file
from tests.recording.programs import playact, running

TICKET = "Zq7vK2m9Xw4pL8sD3hN6"
PICTURE = b"\x89PNG" + bytes(range(256)) * 400


class Notes(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        app = self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        app.heard.append((self.command, self.path, self.headers, body))
        match self.command, self.path.partition("?")[0].split("/")[1:]:
            case "GET", ["notes"]:
                self.reply(200, list(app.notes.values()))
            case "POST", ["notes"]:
                key = len(app.notes) + 1
                self.reply(201, app.notes.setdefault(key, {"id": key, **json.loads(body)}))
            case "GET", ["notes", key] if key.isdigit() and int(key) in app.notes:
                self.reply(200, app.notes[int(key)])
            case "POST", ["login"]:
                self.reply(200, {"ticket": TICKET}, {"Set-Cookie": "sid=c00kie-v4lue; Domain=app.test; Secure"})
            case _, ["picture"]:
                self.reply(200, gzip.compress(PICTURE), {"Content-Type": "image/png", "Content-Encoding": "gzip"})
            case "GET", ["away", where]:
                self.reply(302, b"", {"Location": f"{app.url}/notes" if where == "home" else "https://other.test/"})
            case "GET", ["events"]:
                self.send_response(200)
                self.send_header("Connection", "close")
                self.end_headers()
                self.wfile.write(b"first\n")
                app.go_on.wait(30)
                self.wfile.write(b"second\n")
            case _, ["unchanged"]:
                self.reply(304, b"", {"Content-Length": 40})
            case "GET", ["hop"]:
                self.reply(200, {}, {"Connection": "X-Route", "X-Route": "inner", "X-Kept": "yes"})
            case _, ["stalled"]:
                app.reached.set()
                self.rfile.read(1)
                app.let_go.set()
            case "POST", ["slow"]:
                app.reached.set()
                app.go_on.wait(30)
                self.reply(201, {"id": 9})
            case _, ["cut", *_]:
                self.reply(200, b"{", {"Content-Length": 40})
                self.close_connection = True
            case "GET", ["stream"]:
                self.send_response(200)
                self.send_header("Content-Type", "text/event-stream")
                self.end_headers()
                self.wfile.write(b"data: hello\n\ndata: hal")
                self.rfile.read(1)
            case _:
                self.reply(404, {"error": "not found"})

    do_GET = do_HEAD = do_POST = answer

    def reply(self, status, body, headers=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in (
            {"Content-Type": "application/json", "Content-Length": len(data)} | (headers or {})
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else data)

    def log_message(self, *_):
        pass


@pytest.fixture
def app():
    with ThreadingHTTPServer(("127.0.0.1", 0), Notes) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.notes = {1: {"id": 1, "title": "Milk"}, 2: {"id": 2, "title": "Eggs"}}
        server.heard, server.go_on = [], threading.Event()
        server.reached, server.let_go = threading.Event(), threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.go_on.set()
        server.shutdown()


@pytest.fixture
def har(tmp_path):
    return tmp_path / "app.har"


@pytest.fixture
def recorder(app, har):
    with running("record", app.url, "-o", har) as program:
        yield program


def test_calls_pass_unchanged_and_being_killed_loses_none(app, recorder, har):
    created = recorder.client.post("/notes?a=%7e&b", json={"title": "Café"}, headers={"Origin": recorder.url})
    assert recorder.client.head("/picture").headers["content-length"] == str(len(gzip.compress(PICTURE)))
    assert recorder.client.get("/picture").content == PICTURE
    recorder.stop(signal.SIGKILL)

    _, target, headers, body = app.heard[0]
    assert (created.status_code, target, json.loads(body)) == (201, "/notes?a=%7e&b", {"title": "Café"})
    assert (f"http://{headers['host']}", headers["origin"]) == (app.url, app.url)
    assert len(json.loads(har.read_text())["log"]["entries"]) == 3
    recording = read_file(har)
    assert recording.origin == app.url
    assert [exchange.answer.body for exchange in recording.exchanges] == [created.content, b"", PICTURE]


def test_being_killed_in_mid_write_loses_only_that_entry(recorder, har):
    recorder.client.get("/notes")
    recorder.client.get("/picture")
    recorder.stop(signal.SIGKILL)
    har.write_bytes(har.read_bytes()[:-5000])
    assert calls(read_file(har)) == ["GET /notes"]
    assert "stopped while writing" in notes(read_file(har))


def test_an_answer_streams_while_other_calls_go_on(app, recorder, har):
    with recorder.client.stream("GET", "/events") as events:
        lines = events.iter_lines()
        assert next(lines) == "first"
        assert recorder.client.get("/notes").status_code == 200
        app.go_on.set()
        assert list(lines) == ["second"]
    assert read_file(har).exchanges[0].answer.body == b"first\nsecond\n"


def test_a_read_asks_for_the_whole_body_and_a_write_keeps_its_condition(app, recorder):
    conditions = {"If-None-Match": "*", "If-Modified-Since": "Mon, 04 Mar 2024 10:00:00 GMT"}
    recorder.client.get("/notes", headers=conditions)
    recorder.client.post("/notes", json={}, headers=conditions)
    assert [[name in headers for name in conditions] for _, _, headers, _ in app.heard] == [[False] * 2, [True] * 2]


def test_a_304_may_give_a_length(recorder):
    assert [recorder.client.get(path).status_code for path in ("/unchanged", "/notes")] == [304, 200]
    said = recorder.stop()
    assert "304 GET /unchanged" in said
    assert "Traceback" not in said


def test_headers_that_connection_names_go_no_further(app, recorder, har):
    answer = recorder.client.get("/hop", headers={"Connection": "keep-alive, X-Mine", "X-Mine": "1", "X-Yours": "2"})
    heard = app.heard[0][2]
    assert (heard["x-mine"], heard["x-yours"]) == (None, "2")
    assert (answer.headers.get("x-route"), answer.headers["x-kept"]) == (None, "yes")
    assert "x-route" not in har.read_text()


def call_and_leave(app, recorder, line):
    with socket.create_connection(("127.0.0.1", httpx.URL(recorder.url).port)) as client:
        client.sendall(f"{line} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{{}}".encode())
        assert app.reached.wait(30)


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_stalled_call_is_given_up_once_its_client_has_left(app, recorder, method):
    call_and_leave(app, recorder, f"{method} /stalled")
    assert app.let_go.wait(30)
    assert f"{method} /stalled not recorded. The client left" in recorder.stop()


def test_a_write_that_is_answered_just_after_its_client_left_is_recorded(app, recorder, har):
    call_and_leave(app, recorder, "POST /slow")
    recorder.client.get("/notes")
    app.go_on.set()
    recorder.stop()
    assert read_file(har).exchanges[0].answer.status == 201


def test_an_answer_that_is_cut_off_is_passed_on_so_and_named(recorder, har):
    for method in ("GET", "POST"):
        with pytest.raises(httpx.RemoteProtocolError):
            recorder.client.request(method, f"/cut/{TICKET}?token={TICKET}")
    said = recorder.stop()
    assert "GET /cut/Zq7v... not recorded. The application cut its answer off." in said
    assert "200 POST /cut/Zq7v... (body not kept) The application cut its answer off." in said
    assert "ASGI" not in said
    assert [each.body_missing for each in read_file(har).exchanges] == [True]


@pytest.mark.parametrize("stays", [False, True])
def test_an_event_stream_is_recorded_as_far_as_it_came(recorder, har, stays):
    with recorder.client.stream("GET", "/stream") as events:
        lines = events.iter_lines()
        assert next(lines) == "data: hello"
        if not stays:
            events.close()
        said = recorder.stop()
    assert read_file(har).exchanges[0].answer.body == b"data: hello\n\n"
    assert "Traceback" not in said


def test_a_secret_leaves_the_file_as_soon_as_a_call_shows_it_to_be_one(app, recorder, har):
    assert recorder.client.post("/login", json={"password": "hunter-22"}).json() == {"ticket": TICKET}
    recorder.client.get("/notes", headers={"Authorization": f"Bearer {TICKET}"})
    said = recorder.stop(signal.SIGKILL)
    assert (app.heard[1][2]["authorization"], app.heard[1][2]["cookie"]) == (f"Bearer {TICKET}", "sid=c00kie-v4lue")
    for secret in (TICKET, "hunter-22", "c00kie-v4lue"):
        assert secret not in har.read_text() + said


def test_it_talks_to_upstream_and_nothing_else(app, har):
    with socket.create_server(("127.0.0.1", 0)) as other:
        elsewhere = f"127.0.0.1:{other.getsockname()[1]}"
        proxied = os.environ | {"HTTP_PROXY": f"http://{elsewhere}", "NO_PROXY": "", "no_proxy": ""}
        with running("record", app.url, "-o", har, env=proxied) as recorder:
            client = recorder.client
            assert client.get("/away/home").headers["location"] == f"{recorder.url}/notes"
            assert client.get("/away/far").headers["location"] == "https://other.test/"
            assert client.get(f"{recorder.url}//{elsewhere}/notes").status_code == 404
            assert client.get("/", extensions={"target": f"http://{elsewhere}/notes".encode()}).status_code == 200
            assert client.get("/notes", headers={"Host": "other.test"}).status_code == 403
        assert len(app.heard) == 4
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


def test_an_application_that_is_down_gives_502_and_no_entry(har):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with running("record", f"http://127.0.0.1:{closed.getsockname()[1]}", "-o", har) as recorder:
            answer = recorder.client.get("/notes")
            said = recorder.stop()
    assert (answer.status_code, recorder.process.returncode) == (502, 0)
    assert "did not answer" in answer.json()["detail"]
    assert "Nothing can be learned yet" in said
    assert json.loads(har.read_text())["log"]["entries"] == []


def test_a_body_past_the_limit_passes_but_is_not_kept(app, har):
    with running("record", app.url, "-o", har, "--limit", "body-bytes=1000") as recorder:
        assert recorder.client.get("/picture").content == PICTURE
    assert read_file(har).exchanges[0].body_missing


def test_an_existing_file_is_replaced_only_when_asked(app, har):
    har.write_text("precious")
    refused = subprocess.run(playact("record", app.url, "-o", har, "--port", 0), capture_output=True, text=True)
    assert (refused.returncode, har.read_text()) == (2, "precious")
    assert "app.har: already exists" in refused.stderr
    with running("record", app.url, "-o", har, "--force") as recorder:
        recorder.client.get("/notes")
    assert calls(read_file(har)) == ["GET /notes"]


def test_bad_usage_is_named_and_touches_no_file(app, har):
    har.write_text("precious")
    for upstream, port, cause in [("localhost:3000", 0, "not a URL"), (app.url, app.server_port, "already in use")]:
        done = subprocess.run(playact("record", upstream, "-o", har, "--force", "--port", port), capture_output=True)
        assert (done.returncode, har.read_text()) == (2, "precious")
        assert cause in done.stderr.decode()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_on_exit_it_says_what_was_removed_and_what_can_be_learned(app, har, how):
    with running("record", app.url, "-o", har, "--survey") as recorder:
        recorder.client.headers["X-Api-Key"] = TICKET
        recorder.client.get("/notes")
        recorder.client.post("/notes", json={"title": "Rye"})
        said = recorder.stop(how)
    assert recorder.process.returncode == 0
    assert calls(read_file(har)) == ["GET /notes", "GET /notes/1", "GET /notes/2", "POST /notes", "GET /notes/3"]
    assert {headers["x-api-key"] for _, _, headers, _ in app.heard} == {TICKET}
    for told in ("Wrote 5 exchanges", "header x-api-key", "served", "playact serve"):
        assert told in said


def test_an_offer_of_http_2_is_passed_over(app, recorder):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    assert recorder.client.post("/notes", json={"title": "Rye"}, headers=offer).json()["title"] == "Rye"
    assert "upgrade" not in app.heard[0][2]
    assert "upgrade" not in recorder.stop()

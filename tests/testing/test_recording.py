"""A suite moves from a live application to its recording, with `--playact-record`."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from playact.recording import read_recordings
from tests.testing.test_plugin import run_pytest

TOKEN = "Zq7vK2m9Xw4pL8sD3hN6"
SUITE = """
import os, uuid
import httpx, pytest, requests

pytestmark = pytest.mark.playact("app.har")
APP = "https://notes.example.com"
SIGNED = {"Authorization": "Bearer " + os.environ.get("NOTES_TOKEN", "any")}

def make_and_read(client, base):
    title = "note-" + uuid.uuid4().hex[:8]
    made = client.post(f"{base}/notes", json={"title": title}, headers=SIGNED).json()
    assert made["url"] == f"{base}/notes/{made['id']}"
    assert client.get(made["url"], headers=SIGNED).json()["title"] == title

def test_first_list(playact):
    assert len(playact.client.get("/notes", headers=SIGNED).json()) == 1

def test_httpx(playact):
    with playact.mock(APP):
        make_and_read(httpx, APP)

def test_requests(playact):
    with playact.mock(APP) as router:
        router.get(f"{APP}/own").respond(json="own")
        assert requests.get(f"{APP}/own").json() == "own"
        make_and_read(requests, APP)

class TestPort:
    def test_url(self, playact):
        with httpx.Client(trust_env=False) as client:
            make_and_read(client, playact.url)

def test_list_after_the_others(playact):
    assert len(playact.client.get("/notes", headers=SIGNED).json()) == 4
"""


class Notes(BaseHTTPRequestHandler):
    def answer(self):
        notes, key = self.server.notes, self.path.removeprefix("/notes").strip("/")
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        if self.headers["authorization"] != f"Bearer {TOKEN}":
            status, given = 401, {"error": "sign in"}
        elif self.command == "POST":
            status, given = 201, add(self.server, json.loads(body)["title"])
        else:
            status, given = 200, notes[int(key) - 1] if key else notes
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(given).encode())

    do_GET = do_POST = answer

    def log_message(self, *_):
        pass


def add(app, title):
    key = len(app.notes) + 1
    app.notes.append({"id": key, "title": title, "url": f"{app.url}/notes/{key}"})
    return app.notes[-1]


@contextmanager
def live():
    with ThreadingHTTPServer(("127.0.0.1", 0), Notes) as app, pytest.MonkeyPatch.context() as patch:
        patch.setenv("NOTES_TOKEN", TOKEN)
        app.url, app.notes = f"http://127.0.0.1:{app.server_port}", []
        add(app, "Milk")
        threading.Thread(target=app.serve_forever, args=(0.01,), daemon=True).start()
        yield app
        app.shutdown()


def record(folder, suite, *options):
    with live() as app:
        return run_pytest(folder, suite, "--playact-record", app.url, *options)


def by_test(har):
    return {recording.test.partition("::")[2]: recording.exchanges for recording in read_recordings([har])}


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    done = record(folder, SUITE)
    assert done.returncode == 0, done.stdout
    return (folder / "app.har").read_text(), done.stdout


@pytest.fixture
def har(first_run, tmp_path):
    (tmp_path / "app.har").write_text(first_run[0])
    return tmp_path / "app.har"


def test_each_test_is_a_recording_of_its_own_without_credentials(first_run, har):
    assert {test: len(exchanges) for test, exchanges in by_test(har).items()} == {
        "test_first_list": 1,
        "test_httpx": 2,
        "test_requests": 2,
        "TestPort::test_url": 2,
        "test_list_after_the_others": 1,
    }
    assert TOKEN not in "".join(first_run)
    assert "Recorded 5 tests, 8 calls" in first_run[1]


def test_afterwards_each_passes_without_the_application_under_xdist(har):
    done = run_pytest(har.parent, SUITE, "-n", "2", "--playact-max-age", "1")
    assert "5 passed" in done.stdout, done.stdout


def test_recording_some_tests_again_keeps_the_others_and_those_that_fail(har):
    before = by_test(har)
    done = record(har.parent, SUITE, "-k", "test_httpx or after_the_others")
    after = by_test(har)
    assert "Not recorded: 1 test that failed" in done.stdout
    assert list(after) == list(before)
    assert [test for test in after if after[test][0].started != before[test][0].started] == ["test_httpx"]


def test_a_stale_recording_fails_and_says_how_to_renew_it(har):
    har.write_text(re.sub(r'("startedDateTime":")\d{4}-\d\d-\d\d', r"\g<1>2020-01-01", har.read_text()))
    assert record(har.parent, SUITE, "-k", "test_httpx", "--playact-max-age", "30").returncode == 0
    done = run_pytest(har.parent, SUITE, "--playact-max-age", "30")
    assert "1 passed, 4 errors" in done.stdout
    assert re.search(r"app\.har was recorded [\d.]+ days ago.*pytest --playact-record URL", done.stdout)


def test_another_file_of_that_name_is_kept_and_a_test_that_needs_a_session_is_skipped(tmp_path):
    (tmp_path / "app.har").write_text("precious")
    suite = """
        import pytest

        @pytest.mark.playact("app.har")
        def test_changes(playact):
            playact.client.get("/notes")
            assert [call["status"] for call in playact.journal()] == [401]
            assert not playact.changes()
    """
    assert "1 skipped" in record(tmp_path, suite).stdout
    assert list(by_test(tmp_path / "app.har")) == ["test_changes"]
    assert (tmp_path / "app.har.1.bak").read_text() == "precious"


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--playact-record", "localhost:3000"], "--playact-record is not a URL"),
        (["--playact-record", "{url}", "-n", "2"], "Add -n0"),
        (["--playact-max-age", "-1"], "from 0 up"),
        ([], "no such file. Record it with pytest --playact-record URL"),
    ],
)
def test_bad_usage_is_named(tmp_path, options, told):
    with live() as app:
        done = run_pytest(tmp_path, SUITE, *(option.format(url=app.url) for option in options))
    assert done.returncode != 0
    assert told in done.stdout + done.stderr
    assert len(app.notes) == 1

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl
from xml.etree import ElementTree

import pytest

from playact.model.exchange import Call
from playact.model.files import save_rules
from tests.cli.commands import notes_story, run, write_har
from tests.compare.library import Library, record
from tests.recording.hars import entry, write
from tests.server.notes import RULES
from tests.story import Story

MILK = {"id": 1, "title": "Milk", "key": "first", "made": "2024-03-04T10:00:00Z", "url": "http://app.test/notes/1"}


@pytest.fixture
def against_notes(tmp_path):
    def compare(story, *flags):
        save_rules(RULES, tmp_path / "notes")
        return run("compare", tmp_path / "notes", write_har(tmp_path / "story.har", story.recording), *flags)

    return compare


@pytest.fixture
def live():
    """The library on a real port, some books further on than when it was recorded."""
    library = Library(seed=5, now=1_800_000_000.5, next_id=40)

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            path, _, query = self.path.partition("?")
            headers = {name.lower(): value for name, value in self.headers.items()}
            body = self.rfile.read(int(headers.get("content-length", 0)))
            answer = library(Call(self.command, path, tuple(parse_qsl(query)), headers, body))
            self.send_response_only(answer.status)
            for name, value in answer.headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.body)

        do_GET = do_POST = do_PUT = do_DELETE = answer

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield library, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def reading(note):
    story = Story()
    story.get("/notes/1", gives=note)
    story.get("/notes/7", gives={"no": 1}, status=404)
    return story


def test_agreement_exits_0_with_totals_by_route(against_notes):
    result = against_notes(reading(MILK))
    assert result.exit_code == 0
    assert ["GET", "/notes/{note}", "2", "2"] in [line.split() for line in result.stdout.splitlines()]
    assert "2 calls: 2 agreed." in result.stdout


def test_a_difference_exits_1_and_shows_both_sides_as_text(against_notes):
    result = against_notes(reading(MILK | {"title": "[bold]Tea\x9b2J"}))
    assert result.exit_code == 1
    assert "story.har entry 0: GET /notes/1" in result.stdout
    assert ["body/title", '"[bold]Tea\\x9b2J"', '"Milk"'] in [line.split() for line in result.stdout.splitlines()]


def test_json_and_junit_name_the_field(against_notes, tmp_path):
    result = against_notes(reading(MILK | {"title": "<Tea>\uffff"}), "--json", "--junit", tmp_path / "out" / "r.xml")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"], report["totals"]["differed"]) == (1, False, 1)
    assert report["calls"][0]["differences"] == [{"field": "body/title", "recorded": "<Tea>\uffff", "served": "Milk"}]
    suite = ElementTree.parse(tmp_path / "out" / "r.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert suite.find("testcase/failure").get("message").startswith('body/title was recorded as "<Tea>')


def test_a_refusal_is_a_difference_with_its_reason(against_notes):
    story = Story()
    story.post("/notes/1/pin", gives={"rank": 4}, status=200)
    result = against_notes(story)
    assert result.exit_code == 1
    assert "Refused (unexplained-field)" in result.stdout
    assert "Pin two notes." in result.stdout


def test_best_effort_compares_guesses_and_counts_each_source_apart(tmp_path):
    learned, later = notes_story(), Story()
    learned.get("/version", gives={"version": "1.0"})
    later.get("/version", gives={"version": "1.0"})
    later.get("/notes/1", gives={"id": 1, "title": "Milk", "score": 0})
    later.get("/notes/1?unheard=1", gives={"id": 1, "title": "Milk", "score": 0})
    later.get("/notes/2?unheard=1", gives={"id": 2, "title": "BREAD", "score": 0})
    later.get("/nowhere/at/all", gives={})
    hars = write_har(tmp_path / "a.har", learned.recording), write_har(tmp_path / "b.har", later.recording)

    def counts(*flags):
        sources = json.loads(run("compare", *hars, "--json", *flags).stdout)["sources"]
        return {source: (totals["calls"], totals["agreed"]) for source, totals in sources.items()}

    assert counts() == {"rules": (1, 1), "recording": (1, 1), "approximate": (0, 0), "refused": (3, 0)}
    assert counts("--best-effort") == {"rules": (1, 1), "recording": (1, 1), "approximate": (2, 1), "refused": (1, 0)}
    told = " ".join(run("compare", *hars, "--best-effort").stdout.split())
    assert "GET /notes/2?unheard=1 (approximate)" in told
    assert "By source: 1 rules (1 agreed), 1 recording (1 agreed), 2 approximate (1 agreed), 1 refused." in told


def test_best_effort_cannot_be_asked_of_a_url(live, tmp_path):
    library, url = live
    assert run("compare", url, write_har(tmp_path / "library.har", record()), "--best-effort").exit_code == 2
    assert not library.calls


def test_an_answer_that_lost_a_credential_is_not_counted_as_agreed_in_silence(tmp_path):
    story = Story()
    story.get("/version", gives={"version": "1.0"})
    story.get("/settings", gives={"api_key": "Zq7vK2m9Xw4pL8sD3hN6"})
    har = write_har(tmp_path / "story.har", story.recording)
    report = json.loads(run("compare", har, har, "--json").stdout)
    assert (report["agreed_after_scrubbing"], [call["scrubbed"] for call in report["calls"]]) == (1, [False, True])
    told = " ".join(run("compare", har, har).stdout.split())
    assert "1 answer agreed only up to credentials" in told
    assert told.endswith("story.har entry 1: GET /settings")


def test_junit_never_replaces_a_recording(against_notes, tmp_path):
    assert against_notes(reading(MILK), "--junit", tmp_path / "story.har").exit_code == 2
    assert json.loads((tmp_path / "story.har").read_text())["log"]["entries"]


def test_a_live_application_agrees_up_to_what_it_generates(live, tmp_path):
    library, url = live
    result = run("compare", url, write_har(tmp_path / "library.har", record()), "--allow-writes")
    assert result.exit_code == 0, result.output
    assert library.books[40]["title"] == "Dune II"


def test_a_live_application_gets_no_write_unasked_and_its_drift_shows(live, tmp_path):
    library, url = live
    library.books[2]["title"] = "Drifted"
    result = run("compare", url, write_har(tmp_path / "library.har", record()), "--header", "X-Tenant: north")
    assert result.exit_code == 1
    assert "body/books/1/title" in result.stdout
    assert "--allow-writes" in result.stdout
    assert {(call.method, call.headers["x-tenant"]) for call in library.calls} == {("GET", "north")}


@pytest.mark.parametrize(
    ("header", "sent"),
    [
        ("Authorization", ["current", None, "wrong", None]),
        ("X-Api-Key", ["current", None, None, "current"]),
    ],
)
def test_a_credential_goes_only_with_the_calls_that_were_let_in_with_one(live, tmp_path, header, sent):
    library, url = live
    har = write(
        tmp_path / "a.har",
        entry("GET /books", {}, headers={"Authorization": "old"}),
        entry("GET /books", {}),
        entry("GET /me", {}, status=401, headers={"Authorization": "wrong"}),
        entry("GET /books", {}, headers={"Cookie": "visitor=1234"}),
    )
    run("compare", url, har, "--header", f"{header}: current")
    assert [call.headers.get(header.lower()) for call in library.calls] == sent


def test_a_credential_that_no_call_can_take_is_told_of(live, tmp_path):
    library, url = live
    result = run("compare", url, write(tmp_path / "a.har", entry("GET /books", {})), "--header", "Authorization: a")
    assert "the one in --header is not sent" in result.stderr
    assert "authorization" not in library.calls[0].headers


def test_a_write_that_was_held_back_is_shown_with_its_reason(live, tmp_path):
    library, url = live
    har = write(tmp_path / "a.har", entry("POST /gone/books", {"id": 1}), entry("DELETE /books/1", {}))
    told = " ".join(run("compare", url, har, "--allow-writes").stdout.split())
    assert "DELETE /books/1 Not sent, since it might change another entity" in told
    assert "--allow-writes" not in told
    assert 1 in library.books


def test_an_address_where_nothing_listens_is_bad_input(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        result = run("compare", url, write_har(tmp_path / "library.har", record()))
    assert result.exit_code == 2
    assert f"Error: {url}: GET /books failed" in result.stderr

"""What browsers really export. `browser/` has exports of one small application with ten routes and invented data."""

import json
from pathlib import Path

import pytest

import playact
from playact.engine import Engine
from playact.model.bodies import read_body
from playact.model.exchange import Call
from tests.recording.hars import calls, entry, notes, read, read_file

EXPORTS = Path(__file__).with_name("browser")
LOST = {"mimeType": "application/json", "size": 11}
PAGE = {"mimeType": "text/html", "text": "<p>Hello</p>"}
FORM = "multipart/form-data; boundary=b"


def serve(name):
    engine = Engine(playact.learn(EXPORTS / f"{name}.har.gz"))
    session = engine.session()

    def send(method, path, body=b"", content_type="application/json"):
        return engine.answer(Call(method, path, (), {"cookie": "sid=any", "content-type": content_type}, body), session)

    return engine.rules, send


def upload(content=""):
    head = 'Content-Disposition: form-data; name="file"; filename="new.txt"\r\nContent-Type: text/plain'
    return f"--b\r\n{head}\r\n\r\n{content}\r\n--b--\r\n"


@pytest.mark.parametrize("name", ["clean", "after-reload", "sanitized-401", "service-worker"])
def test_chromes_export_serves_all_ten_routes(name):
    rules, send = serve(f"chrome-{name}")
    assert [route.withheld for route in rules.routes] == [None] * 10
    assert json.loads(send("GET", "/api/me").body)["name"] == "Ann"
    assert send("POST", "/api/notes", b'{"title": "Water the fern"}').status == 201
    assert json.loads(send("GET", "/api/notes").body)[-1]["title"] == "Water the fern"


def test_an_upload_whose_bytes_were_left_out_is_told_of_and_any_file_is_accepted():
    assert "uploaded bytes are missing in 3 entries" in notes(read_file(EXPORTS / "chrome-upload.har.gz"))
    _, send = serve("chrome-upload")
    made = send("POST", "/api/files", upload("Some other text").encode(), FORM)
    assert json.loads(made.body) == {"id": 1, "name": "new.txt", "size": 15}
    picture = upload("Not text").replace("text/plain", "image/png")
    assert send("POST", "/api/files", picture.encode(), FORM).status == made.status


def test_a_plain_read_never_gets_a_304():
    _, send = serve("recorder-warm-cache")
    statuses = {path: send("GET", path).status for path in ("/", "/api/me", "/api/notes", "/api/notes/1")}
    assert 304 not in statuses.values()
    assert statuses["/api/notes"] == 200


def test_a_304_is_confirmed_by_a_later_answer_with_its_tag(tmp_path):
    asked = entry("GET /a", status=304, headers={"If-None-Match": '"1"'})
    recording = read(tmp_path, asked, entry("GET /a", ["whole"], shows={"ETag": 'W/"1"'}))
    assert [exchange.answer.body for exchange in recording.exchanges] == [b'["whole"]'] * 2


def test_an_answer_without_its_body_gives_way_to_its_retry(tmp_path):
    recording = read(tmp_path, entry("GET /a", content=LOST), entry("GET /b", content=LOST), entry("GET /a", [1]))
    assert [exchange.entry for exchange in recording.exchanges] == [1, 2]


def test_a_write_without_its_answer_stays_once_the_state_before_it_is_known(tmp_path):
    lost, whole = entry("POST /notes", content=LOST), entry("POST /notes", {"id": 2})
    recording = read(tmp_path, entry("GET /notes", []), lost, entry("GET /", content=PAGE), whole)
    assert calls(recording) == ["GET /notes", "POST /notes", "GET /", "POST /notes"]


@pytest.mark.parametrize(
    "entries",
    [
        [entry(status=401), entry(gives=[], headers={"Cookie": "sid=1234"})],
        [entry(status=401), entry(gives=[], headers={"X-Api-Key": "1234"})],
        [entry("POST /login", status=401, sends={"pin": 1}), entry("POST /login", {}, sends={"pin": 2})],
    ],
    ids=["cookie", "key", "body"],
)
def test_a_401_stays_where_the_file_shows_its_cause(tmp_path, entries):
    assert [exchange.answer.status for exchange in read(tmp_path, *entries).exchanges] == [401, 200]


@pytest.mark.parametrize("cache", ["Memory Cache", "Disk Cache"])
def test_a_repeat_from_safaris_cache_is_no_evidence(tmp_path, cache):
    fresh, stale = (entry(gives=[], _fetchType=source) for source in ("Network Load", cache))
    recording = read(tmp_path, fresh, entry("POST /notes", {"id": 1}), stale, fresh)
    assert [exchange.entry for exchange in recording.exchanges] == [0, 1, 3]


def test_what_safaris_inspector_answered_itself_is_skipped(tmp_path):
    recording = read(tmp_path, entry(gives=["made up"], _fetchType="Inspector Override"), entry(gives=[]))
    assert [exchange.answer.body for exchange in recording.exchanges] == [b"[]"]
    assert "local override" in notes(recording)


def test_a_redirect_that_safari_dates_in_1970_keeps_its_place(tmp_path):
    redirect = entry("POST /notes", status=303, shows={"Location": "/notes/1"}, startedDateTime="1970-01-01T00:00:41Z")
    recording = read(tmp_path, entry(gives=[]), redirect, entry("GET /notes/1", {"id": 1}, at=1))
    assert calls(recording) == ["GET /notes", "POST /notes", "GET /notes/1"]


@pytest.mark.parametrize(
    ("listed", "cookies"),
    [(2, ["a=1; Expires=Tue, 03-Oct-2034 04:39:21 GMT", "b=2; Path=/"]), (0, ["a=1", "b=2"]), (1, ["a=1, b=2"])],
)
def test_cookies_that_safari_joined_are_apart_again(tmp_path, listed, cookies):
    joined = entry(gives=[], shows={"Set-Cookie": ", ".join(cookies)})
    joined["response"]["cookies"] = [{"name": name} for name in "ab"[:listed]]
    [exchange] = read(tmp_path, joined, scrub=False).exchanges
    assert [value for name, value in exchange.answer.headers if name == "set-cookie"] == cookies


@pytest.mark.parametrize(
    ("on_page", "on_worker"), [({}, {"_serviceWorkerRef": "worker@1"}), ({"_fetchType": "Service Worker"}, {})]
)
def test_each_call_through_a_service_worker_counts_once(tmp_path, on_page, on_worker):
    def both(key, at):
        onward = entry("POST /notes", {"id": key}, headers={"Cookie": "a=1"}, at=at + 0.002, **on_worker)
        return entry("POST /notes", {"id": key}, at=at, **on_page), onward

    alone = entry("POST /notes", {"id": 3}, at=5, **on_worker)
    exchanges = read(tmp_path, *both(1, 0), *both(2, 0.001), alone).exchanges
    assert [json.loads(exchange.answer.body)["id"] for exchange in exchanges] == [1, 2, 3]
    assert exchanges[0].call.headers["cookie"] == "a=1"


@pytest.mark.parametrize(("lacking", "size"), [(0, 0), (7, 7), (10**11, 0)])
def test_filler_has_the_length_that_was_sent_within_reason(tmp_path, lacking, size):
    length = {"Content-Length": len(upload()) + lacking}
    [exchange] = read(
        tmp_path, entry("POST /files", post={"mimeType": FORM, "text": upload()}, headers=length)
    ).exchanges
    assert (read_body(exchange.call)["file"]["size"], exchange.bytes_unseen) == (size, lacking)

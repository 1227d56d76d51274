import gzip
import time
from dataclasses import replace
from email.utils import formatdate, parsedate_to_datetime

import pytest

from playact.model.ruleset import Route
from playact.server.cookies import keepable
from playact.server.links import Links
from tests.server.notes import LOGO, ORIGIN, RECORDED_DAY, RULES, recorded, reply
from tests.server.sockets import exchange

BASE = "http://localhost:8080/_playact/s/a"


def test_every_answer_says_where_it_came_from(notes):
    sources = [notes.get(path).headers["x-playact-source"] for path in ("/notes", "/logo.png", "/tags")]

    assert sources == ["rules", "recording", "refused"]
    assert notes.get("/tags").headers["content-type"] == "application/problem+json"


def test_a_guess_lists_its_doubtful_fields(serve):
    headers = serve(best_effort=True).post("/notes/1/pin").headers

    assert (headers["x-playact-source"], headers["x-playact-unexplained"]) == ("approximate", "rank")


@pytest.mark.parametrize(
    ("host", "prefix"), [("localhost:1", ""), ("a.localhost:1", ""), ("localhost", "/_playact/s/a")]
)
def test_links_keep_the_form_that_the_call_used(notes, host, prefix):
    notes.headers["host"], base = host, f"http://{host}{prefix}"

    made = notes.post(f"{prefix}/notes", json={"title": "Eggs"})

    assert made.json()["url"] == made.headers["location"] == f"{base}/notes/2"
    assert notes.get(f"{prefix}/settings").json() == {"home": f"{base}/notes"}
    assert notes.get(f"{prefix}/old").headers["location"] == f"{base}/notes"
    assert notes.get(f"{prefix}/older").headers["location"] == f"{prefix}/notes"
    assert notes.get(f"{prefix}/away").headers["location"] == "https://notes.example.org/"
    links = notes.get(f"{prefix}/notes").links
    assert (links["first"]["url"], links["last"]["url"]) == (f"{base}/notes?page=1", f"{prefix}/notes?page=1")


@pytest.mark.parametrize(
    ("recorded", "served"),
    [
        ('"https://notes.example"', f'"{BASE}"'),
        ("See http://notes.example:80/a.", f"See {BASE}/a."),
        ("At https://notes.example.", f"At {BASE}."),
        (r"https:\/\/notes.example\/a", BASE.replace("/", r"\/") + r"\/a"),
        ("?to=https%3A%2F%2Fnotes.example%2Fa", "?to=http%3A%2F%2Flocalhost%3A8080%2F_playact%2Fs%2Fa%2Fa"),
        ('src="//notes.example/a.js"', f'src="{BASE}/a.js"'),
    ],
)
def test_a_link_is_found_in_each_spelling(recorded, served):
    assert Links(ORIGIN).in_body(recorded.encode(), BASE).decode() == served


@pytest.mark.parametrize(
    "text", ["https://notes.example.org", "https://notes.example:8443", "https://notes.examples", "me@notes.example"]
)
def test_another_origin_is_left_alone(text):
    assert Links(ORIGIN).in_body(text.encode(), BASE).decode() == text


def test_an_origin_with_a_port_is_not_found_in_a_longer_one():
    body = b"http://127.0.0.1:3456/a http://127.0.0.1:34567/a http://127.0.0.1/a"

    assert Links("http://127.0.0.1:3456").in_body(body, "http://b") == body.replace(b"127.0.0.1:3456/", b"b/")


def test_a_client_may_send_back_the_link_that_it_was_given(notes):
    url = notes.get("/notes/1").json()["url"]

    assert notes.put("/notes/1", json={"title": "Oat milk", "url": url}).json()["title"] == "Oat milk"
    assert notes.put("/notes/1", json={"title": "Rye", "url": f"{url}0"}).status_code == 501


def test_a_value_that_names_the_stand_in_is_stored_as_sent(notes):
    notes.post("/notes", json={"title": f"{notes.base_url}/x"})

    created = notes.get("/_playact/sessions/default/changes").json()["created"]

    assert created["note"][0]["title"] == f"{notes.base_url}/x"


def test_a_binary_body_stays_whole_with_its_true_length(notes):
    logo = notes.get("/logo.png")

    assert (logo.content, logo.headers["content-length"]) == (LOGO, str(len(LOGO)))
    assert "access-control-allow-origin" not in logo.headers
    assert "strict-transport-security" not in notes.get("/").headers


def test_head_has_the_headers_of_get_and_no_body(serve):
    notes = serve(clock=1.9e9)
    assert notes.head("/notes/1").headers == notes.get("/notes/1").headers
    assert exchange(notes, b"HEAD /notes/1 HTTP/1.0\r\n\r\n").endswith(b"\r\n\r\n")


def test_an_etag_follows_the_state_and_a_recorded_one_is_never_stale(notes):
    first = notes.get("/notes/1")
    held = {"if-none-match": f'"other", W/{first.headers["etag"]}'}

    unchanged = notes.get("/notes/1", headers=held)
    notes.put("/notes/1", json={"title": "Oat milk"})

    assert (unchanged.status_code, unchanged.headers["x-playact-source"]) == (304, "rules")
    for stale in held, {"if-none-match": '"old"'}, {"if-modified-since": RECORDED_DAY}:
        assert notes.get("/notes/1", headers=stale).json()["title"] == "Oat milk"
    assert first.headers["cache-control"] == "no-cache"


def test_a_recorded_answer_keeps_its_validators(notes):
    for held in {"if-none-match": 'W/"v1"'}, {"if-modified-since": RECORDED_DAY}:
        assert notes.get("/app.js", headers=held).status_code == 304


def test_sent_text_cannot_end_a_header(notes):
    made = notes.post("/notes", json={"title": "é\r\nx-evil: 1"})

    assert made.headers["x-title"] == "%C3%A9%0D%0Ax-evil: 1"
    assert "x-evil" not in made.headers


def test_chunked_and_compressed_bodies_are_read(notes):
    body, json = b'{"title": "Eggs"}', {"content-type": "application/json"}

    assert notes.post("/notes", content=iter([body[:5], body[5:]]), headers=json).status_code == 201
    assert notes.post("/notes", content=gzip.compress(body), headers=json | {"content-encoding": "gzip"}).is_success
    assert notes.post("/notes", content=body, headers=json | {"content-encoding": "gzip"}).status_code == 400


@pytest.mark.parametrize("prefix", ["", "/_playact/s/a"])
@pytest.mark.parametrize("headers", [{}, {"origin": "http://localhost:3000"}])
def test_httpx_keeps_a_recorded_cookie_on_http_until_it_logs_out(notes, prefix, headers):
    notes.headers.update(headers)
    statuses = [notes.get(f"{prefix}/me").status_code]
    for step in "login", "logout":
        notes.post(f"{prefix}/{step}")
        statuses.append(notes.get(f"{prefix}/me").status_code)

    assert statuses == [401, 200, 401]


def test_a_cookie_that_was_deleted_by_its_date_is_still_deleted():
    assert keepable("sid=x; expires=Thu, 01-Jan-1970 00:00:01 GMT", {}, BASE) == ["sid=x; Max-Age=0; SameSite=Lax"]


def test_a_host_cookie_keeps_what_browsers_demand_of_its_name():
    cookies = keepable("__Host-sid=x; Path=/; Secure", {"sec-fetch-site": "same-origin"}, BASE)

    assert cookies == ["__Host-sid=x; Path=/; SameSite=Lax; Secure"]


def with_recorded(*exchanges, routes=()):
    routes = (*routes, *(Route("GET", path) for path in {exchange.call.path for exchange in exchanges}))
    return replace(RULES, routes=routes, recorded=exchanges)


@pytest.mark.parametrize("path", ["/recorded", "/ruled"])
@pytest.mark.parametrize(
    ("expires", "kept"),
    [
        ("Mon, 04 Mar 2024 09:00:00 GMT", False),
        ("Mon, 04-Mar-24 10:00:00 GMT", False),
        ("Mon, 04 Mar 2024 11:00:00 GMT", True),
    ],
)
def test_a_cookie_is_alive_if_it_was_when_it_was_recorded(serve, path, expires, kept):
    cookie = f"sid=abc; Expires={expires}"
    ruled = Route("GET", "/ruled", answer=reply(200, set_cookie=cookie))
    client = serve(with_recorded(recorded("/recorded", date=RECORDED_DAY, set_cookie=cookie), routes=[ruled]))

    client.get(path)

    assert ("sid" in client.cookies) is kept


def test_a_live_cookie_that_has_just_expired_is_deleted():
    cookie = f"sid=x; Expires={formatdate(time.time() - 5, usegmt=True)}"
    assert keepable(cookie, {}, BASE) == ["sid=x; Max-Age=0; SameSite=Lax"]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
@pytest.mark.parametrize("connection", ["keep-alive", "close"])
def test_a_recorded_header_keeps_its_bytes(serve, encoding, connection):
    value = 'attachment; filename="résumé.txt"; note=voilà'.encode(encoding)
    client = serve(with_recorded(recorded("/cv", content_disposition=value.decode("latin-1"))))

    assert dict(client.get("/cv", headers={"connection": connection}).headers.raw)[b"content-disposition"] == value


def test_every_answer_has_one_date_and_the_applications_follow_the_sessions_clock(notes):
    for path in ("/notes", "/tags", "/_playact/health", "/_playact/s/NO/notes"):
        [date] = notes.get(path).headers.get_list("date")
        assert abs(parsedate_to_datetime(date).timestamp() - time.time()) < 60

    notes.put("/_playact/sessions/default/clock", json={"now": "2030-01-31T12:00:00Z"})

    assert notes.get("/app.js", headers={"if-none-match": "*"}).headers["date"] == "Thu, 31 Jan 2030 12:00:00 GMT"


def piece(first, last):
    return recorded("/song", b"0123456789"[first : last + 1], 206, content_range=f"bytes {first}-{last}/10")


@pytest.mark.parametrize(
    ("exchanges", "asked", "served"),
    [
        ([piece(0, 9)], None, (200, None, b"0123456789")),
        ([piece(4, 9), piece(0, 1), piece(2, 5)], None, (200, None, b"0123456789")),
        ([piece(0, 1), recorded("/song", b"0123456789")], None, (200, None, b"0123456789")),
        ([piece(0, 9)], "bytes=2-3", (206, "bytes 2-3/10", b"23")),
        ([piece(0, 9)], "bytes=0-1,4-5", (200, None, b"0123456789")),
        ([piece(0, 3), piece(7, 9)], "bytes=0-", (206, "bytes 0-3/10", b"0123")),
        ([piece(0, 3), piece(7, 9)], "bytes=-2", (206, "bytes 8-9/10", b"89")),
        ([recorded("/song", b"[1]", 206, content_range="0-0/10")], None, (206, "0-0/10", b"[1]")),
    ],
)
def test_a_file_recorded_in_pieces_is_served_as_asked(serve, exchanges, asked, served):
    answer = serve(with_recorded(*exchanges)).get("/song", headers={"range": asked} if asked else {})
    assert (answer.status_code, answer.headers.get("content-range"), answer.content) == served


@pytest.mark.parametrize("headers", [{}, {"range": "bytes=5-6"}])
def test_bytes_that_were_never_recorded_are_refused(serve, headers):
    answer = serve(with_recorded(piece(0, 3), piece(7, 9))).get("/song", headers=headers)
    assert (answer.status_code, "bytes 0-3, 7-9" in answer.json()["detail"]) == (501, True)

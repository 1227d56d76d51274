"""Each test is one way in which real recorders write an entry."""

import base64
import gzip
import json
import zlib

import brotli
import pytest

from playact.model.bodies import read_body
from tests.recording.hars import calls, entry, named, notes, one, read

BODY = b'{"id": 1, "title": "Milk"}'
JSON = "application/json"
PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))


def b64(data):
    return base64.b64encode(data).decode()


@pytest.mark.parametrize(
    ("coding", "stored"),
    [
        ("br", {"text": BODY.decode()}),
        ("gzip", {"text": BODY.decode(), "encoding": "base64"}),
        ("utf-8", {"text": BODY.decode(), "encoding": "utf-8"}),
        ("zstd", {"text": b64(BODY), "encoding": "base64"}),
        ("", {"text": base64.encodebytes(BODY).decode().replace("=", ""), "encoding": "BASE64"}),
        ("gzip", {"text": b64(gzip.compress(BODY)), "encoding": "base64"}),
        ("deflate", {"text": b64(zlib.compress(BODY)), "encoding": "base64"}),
        ("deflate", {"text": b64(zlib.compress(BODY, wbits=-15)), "encoding": "base64"}),
        ("gzip, br", {"text": b64(brotli.compress(gzip.compress(BODY))), "encoding": "base64"}),
        ("gzip", {"text": json.dumps([gzip.compress(BODY)[:12].hex(), gzip.compress(BODY)[12:].hex()])}),
        ("br", {"text": json.dumps([b64(brotli.compress(BODY))]), "encoding": "base64"}),
    ],
)
def test_labels_are_believed_only_where_the_bytes_agree(tmp_path, coding, stored):
    shows = {"Content-Encoding": coding, "Content-Length": "3", "Transfer-Encoding": "chunked"}
    answer = one(tmp_path, shows=shows, content={"mimeType": JSON, **stored}).answer
    assert (answer.body, answer.headers) == (BODY, (("content-type", JSON),))


@pytest.mark.parametrize("text", ["{}", "true", '["abcd","0123"]'])
def test_json_that_only_looks_encoded_stays(tmp_path, text):
    content = {"mimeType": JSON, "text": text, "encoding": "base64"}
    assert one(tmp_path, shows={"Content-Encoding": "gzip"}, content=content).answer.body == text.encode()


@pytest.mark.parametrize(
    ("content", "body"),
    [
        ({"mimeType": "image/png", "text": b64(PNG), "encoding": "base64"}, PNG),
        ({"mimeType": "text/html", "text": PNG.decode("latin-1"), "size": len(PNG)}, PNG),
        ({"mimeType": JSON, "text": '"café"', "size": 6}, '"café"'.encode()),
        ({"mimeType": JSON, "text": '"cafÃ©"', "size": 7}, '"café"'.encode()),
        ({"mimeType": "text/html; charset=iso-8859-1", "text": "café"}, b"caf\xe9"),
        ({"mimeType": JSON, "text": '{"id":9223372036854775809123}'}, b'{"id":9223372036854775809123}'),
        ({"mimeType": None, "text": "", "encoding": "base64"}, b""),
    ],
    ids=["base64", "a byte a character", "size in characters", "mojibake", "charset", "big id", "null type"],
)
def test_a_body_comes_back_byte_for_byte(tmp_path, content, body):
    exchange = one(tmp_path, content=content)
    assert (exchange.answer.body, exchange.body_missing) == (body, False)


def test_a_compressed_body_that_cannot_be_read_counts_as_missing(tmp_path):
    content = {"text": b64(gzip.compress(BODY)[:-12]), "encoding": "base64", "size": 26}
    exchange = one(tmp_path, shows={"Content-Encoding": "gzip"}, content=content)
    assert (exchange.answer.body, exchange.body_missing) == (b"", True)


def test_a_file_without_bodies_says_so(tmp_path):
    stripped = entry(shows=[("Content-Length", "287")] * 2, content={"size": 0})
    recording = read(tmp_path, stripped, entry("DELETE /notes/1", status=204), entry("GET /odd", status=420))
    assert [(each.answer.status, each.body_missing) for each in recording.exchanges] == [
        (200, True),
        (204, False),
        (420, False),
    ]
    assert "holds no bodies" in notes(recording)


def test_head_has_no_body_and_misses_none(tmp_path):
    assert not one(tmp_path, "HEAD /notes", shows={"Content-Length": "50"}).body_missing


def test_pseudo_headers_go_and_each_cookie_gets_its_own_line(tmp_path):
    dated = "b=2; Expires=Wed, 18 Oct 2017 19:18:21 GMT"
    exchange = one(
        tmp_path,
        headers=[(":authority", "app.test"), ("Cookie", "a=1"), ("cookie", "b=2")],
        shows=[("Set-Cookie", ["a=1", dated]), ("set-cookie", "c=3\r\nd=4"), (":status", 200)],
    )
    assert exchange.call.headers == {"cookie": "a=1; b=2"}
    assert [value for _, value in exchange.answer.headers] == ["a=1", dated, "c=3", "d=4"]


def test_cookies_and_a_redirect_may_be_stored_without_their_headers(tmp_path):
    stored = entry(status=302)
    stored["request"]["cookies"] = stored["response"]["cookies"] = named({"theme": "dark"})
    stored["response"]["redirectURL"] = "/home"
    [exchange] = read(tmp_path, stored).exchanges
    assert exchange.call.headers["cookie"] == "theme=dark"
    assert exchange.answer.headers == (("set-cookie", "theme=dark; Path=/"), ("location", "/home"))


@pytest.mark.parametrize(
    ("media", "stored", "fields"),
    [
        ("application/x-www-form-urlencoded", {"name": "A & B 5%", "until": ""}, {"name": "A & B 5%", "until": ""}),
        ("application/x-www-form-urlencoded", {"to": "a%40b.test", "name": "A+B"}, {"to": "a@b.test", "name": "A B"}),
        ("multipart/form-data", {"name": "A & B", "until": ""}, {"name": "A & B", "until": ""}),
    ],
)
def test_a_form_is_built_from_params(tmp_path, media, stored, fields):
    assert read_body(one(tmp_path, "POST /notes", post={"mimeType": media, "params": named(stored)}).call) == fields


def test_text_is_preferred_to_params(tmp_path):
    post = {"mimeType": JSON, "text": '{"a":1}', "params": [{"name": '{"a":1}'}]}
    assert read_body(one(tmp_path, "POST /query", post=post).call) == {"a": 1}


def test_an_empty_post_data_is_no_body(tmp_path):
    call = one(tmp_path, post={"mimeType": "", "text": ""}).call
    assert (call.body, call.headers) == (b"", {})


def test_the_path_is_as_on_the_wire_and_the_query_is_decoded(tmp_path):
    call = one(tmp_path, "get /a+b/café%2F?filter%5Bteam%5D=x+y&flag#top").call
    assert call[:3] == ("GET", "/a+b/caf%C3%A9%2F", (("filter[team]", "x y"), ("flag", "")))


def test_what_is_no_exchange_is_skipped_and_counted(tmp_path):
    recording = read(
        tmp_path,
        entry("GET wss://app.test/live", status=0),
        entry("GET /socket", status=101, _webSocketMessages=[{"data": "hi"}]),
        entry("GET /blocked", status=0),
        entry("GET /aborted", status=-1),
        entry("GET /failed", response={}),
        entry("GET data:image/png;base64,AAAA"),
        entry("OPTIONS /notes", status=204, headers={"Access-Control-Request-Method": "PUT"}),
        entry("GET /notes", [], _webSocketMessages=None),
    )
    assert [exchange.entry for exchange in recording.exchanges] == [7]
    for told in ("1 entry: WebSocket", "3 entries: no answer", "1 entry: not HTTP", "1 entry: CORS"):
        assert told in notes(recording)


def test_a_304_is_the_answer_that_it_confirms(tmp_path):
    asks = {"If-None-Match": '"1"'}
    recording = read(
        tmp_path,
        entry("GET /a", ["cached"], status=304, headers=asks, shows={"ETag": '"1"'}),
        entry("GET /a", status=304, headers=asks),
        entry("GET /a", status=304, headers={"If-None-Match": '"2"'}),
    )
    answers = [(each.answer.status, each.answer.body) for each in recording.exchanges]
    assert answers == [(200, b'["cached"]'), (200, b'["cached"]')]
    assert "Skipped 1 entry: a 304 whose body is nowhere in the file" in notes(recording)
    assert recording.exchanges[1].call.headers == {}


def test_a_repeat_from_the_browsers_cache_is_no_evidence(tmp_path):
    cached = entry("GET /notes", [], _fromCache="disk")
    assert calls(read(tmp_path, cached, entry("POST /notes", {"id": 1}), cached)) == ["GET /notes", "POST /notes"]

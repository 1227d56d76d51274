"""Seeded property tests. PLAYACT_FUZZ=N makes them N times as long, with fresh randomness."""

import asyncio
import json
import os
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from playact.model.exchange import Call
from playact.server import Settings, StandIn, create_app
from tests.server.notes import RULES

FUZZ = int(os.environ.get("PLAYACT_FUZZ", "0"))
seeded = settings(
    max_examples=60 * max(FUZZ, 1),
    derandomize=not FUZZ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

WORDS = "title notes data url name now frozen route status times format entities note id counters session"
words = st.sampled_from(WORDS.split()) | st.text(max_size=6)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=8,
)
states = st.fixed_dictionaries(
    {"format": st.just(1), "entities": st.fixed_dictionaries({"note": st.lists(st.dictionaries(words, values))})},
    optional={"counters": values, "partial": values, "session": values},
)
bodies = st.binary(max_size=20) | (values | states).map(lambda value: json.dumps(value).encode())
printable = st.text(st.characters(min_codepoint=33, max_codepoint=126), max_size=8)
PATHS = [route.path.replace("{note}", "1") for route in RULES.routes]
PATHS += [f"/_playact/sessions/default/{part}" for part in ["state", "changes", "journal", "reset", "fork", "clock"]]
paths = st.tuples(
    st.sampled_from(["", "", "/_playact/s/default", "/_playact"]), st.sampled_from(PATHS), st.just("") | printable
).map("".join)
HEADERS = "origin cookie accept content-type content-encoding content-length if-none-match x-playact-session referer"
header_values = st.sampled_from(
    [b"application/json", b"gzip", b"text/html", b"multipart/form-data; boundary=x", b"http://localhost", b"*", b"\xb2"]
) | st.binary(max_size=8)
headers = st.lists(st.tuples(st.sampled_from(HEADERS.encode().split()), header_values), max_size=3)
methods = st.sampled_from(["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"])
requests = st.tuples(
    methods, paths, st.sampled_from([b"", b"q=a", b"after=1"]) | st.binary(max_size=8), headers, bodies
)


async def send(app, method, path, query=b"", headers=(), body=b""):
    scope = {"type": "http", "scheme": "http", "server": ("127.0.0.1", 80), "method": method, "path": path}
    scope |= {"raw_path": path.encode(), "query_string": query, "headers": [(b"host", b"localhost"), *headers]}
    sent = []

    async def receive():
        return {"type": "http.request", "body": body}

    async def collect(message):
        sent.append(message)

    await app(scope, receive, collect)
    return sent[0]["status"], dict(sent[0]["headers"]), sent[1].get("body", b"")


@seeded
@given(st.lists(requests, min_size=4, max_size=10), st.booleans())
def test_any_calls_get_well_formed_answers_and_never_500(calls, best_effort):
    async def story(app):
        for call in [*calls, ("GET", "/notes"), ("GET", "/_playact/sessions/default/state")]:
            status, named, body = await send(app, *call)
            assert status < 500 or (status, named[b"x-playact-source"]) == (501, b"refused")
            assert all(re.fullmatch(rb"[ -~]*", value) for value in named.values())
            assert call[0] == "HEAD" or int(named.get(b"content-length", 0)) == len(body)

    asyncio.run(story(create_app(RULES, best_effort=best_effort)))


@seeded
@given(st.sampled_from(["state", "clock", "faults"]), bodies)
def test_whatever_the_control_api_accepts_leaves_a_session_that_works(part, body):
    async def story(app):
        assert (await send(app, "PUT", f"/_playact/sessions/default/{part}", body=body))[0] in (200, 400)
        assert (await send(app, "POST", "/notes", body=b'{"title": "Eggs"}'))[0] in (201, 501)
        for part_read in "state", "changes", "clock":
            assert (await send(app, "GET", f"/_playact/sessions/default/{part_read}"))[0] == 200

    asyncio.run(story(create_app(RULES)))


@seeded
@given(st.text(), values)
def test_a_write_reads_back_as_sent_or_changes_nothing(title, data):
    standin = StandIn(RULES, Settings(clock=1.9e9))
    body = json.dumps({"title": title, "data": data}).encode()

    made = standin.call(Call("POST", "/notes", (), {"content-type": "application/json"}, body), base="http://localhost")
    read = standin.call(Call("GET", "/notes/2"))

    if made.status == 201:
        assert (json.loads(read.body)["title"], json.loads(read.body)["data"]) == (title, data)
    else:
        assert (made.source, read.status) == ("refused", 404)

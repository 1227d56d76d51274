"""Seeded properties of the reader and the writer. Set PLAYACT_FUZZ to a number of rounds for a longer run."""

import contextlib
import copy
import gzip
import io
import json
import os
import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playact.errors import PlayactError
from playact.model.bodies import read_body
from playact.model.exchange import Answer, Call, Exchange
from playact.recording.scrubbing import scrub_recordings
from playact.recording.writer import HarWriter
from tests.recording.hars import START, entry, har, named, read, read_file
from tests.recording.test_scrubbing import PLACES

ROUNDS = int(os.environ.get("PLAYACT_FUZZ", "300"))
seeded = settings(max_examples=ROUNDS // 5, derandomize=True, database=None, deadline=None)

ODD = [
    *(None, True, 0, -1, 304, 1e400, 10**400, [], {}, [None], [[]], {"name": {}}, "", " ", "\x00", "\ud800", "é€", "²"),
    *("http://[", "https://a:b/", "//", "base64", "gzip", "br", '["zz"]', "a\r\nb: c", "9999-12-31T23:59:59-23:59"),
    *("multipart/form-data", "text/plain; charset=hex", "text/plain; charset=utf-16", '{"password":"\\ud800 \\x"}'),
    *(
        '{"password":"a1\\ud800bcdef99"}',
        "password=%ff%00abc123",
        "Basic 4oKsOg==",
        "sid=é€123456789",
        "Bearer €uro12345",
    ),
]
SAMPLES = [
    *(entry(**options) for options in PLACES.values()),
    entry("POST /a", post={"mimeType": "multipart/form-data", "params": named({"a": "b"})}, at=1, took=5),
    entry(
        "GET /a", content={"text": "e30=", "encoding": "base64", "_file": "x"}, shows={"Content-Encoding": "br"}, at=2
    ),
    entry("GET http://app.test/a", status=301, shows={"Location": "https://app.test/a"}),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("properties")


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def is_read_or_refused(path):
    try:
        recording = read_file(path)
    except PlayactError as error:
        assert path.name in str(error)
        return False
    for exchange in recording.exchanges:
        with contextlib.suppress(ValueError):
            read_body(exchange.call)
        assert exchange.call.target.isascii()
        assert 200 <= exchange.answer.status <= 999
        assert not any(b"\n" in value.encode("latin-1") for _, value in exchange.answer.headers)
    return True


def test_any_value_anywhere_is_read_or_refused_by_name(folder):
    dice, outcomes = random.Random(1), set()
    for _ in range(ROUNDS):
        entries = copy.deepcopy(dice.sample(SAMPLES, 3))
        for holder, key in dice.sample(list(slots(entries)), 3):
            holder[key] = dice.choice(ODD)
        (folder / "odd.har").write_text(har(*entries))
        outcomes.add(is_read_or_refused(folder / "odd.har"))
    assert outcomes == {True, False}


def test_damaged_bytes_are_read_or_refused_by_name(folder):
    dice, outcomes, plain, zipped = random.Random(2), set(), har(*SAMPLES[-8:]), io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr(zipfile.ZipInfo("a.har"), plain, zipfile.ZIP_DEFLATED)
    forms = [plain.encode(), plain.encode("utf-16"), gzip.compress(plain.encode(), mtime=0), zipped.getvalue()]
    for _ in range(ROUNDS):
        data = bytearray(dice.choice(forms))
        at = dice.randrange(len(data))
        data[at : at + dice.choice([0, 1, 1, 1, 30])] = dice.randbytes(dice.choice([0, 1, 1, 3]))
        (folder / "damaged.har").write_bytes(data)
        outcomes.add(is_read_or_refused(folder / "damaged.har"))
    assert outcomes == {True, False}


@seeded
@given(
    body=st.binary(max_size=40) | st.text(max_size=40).map(str.encode),
    media=st.sampled_from(["application/json", "image/png", "text/plain", "text/html; charset=iso-8859-1"]),
    query=st.lists(st.tuples(st.sampled_from(["q", "tags[]"]), st.text(max_size=8)), max_size=3),
)
def test_what_is_written_reads_back(folder, body, media, query):
    call = Call("POST", "/a%20b", tuple(query), {"content-type": media}, body)
    exchange = Exchange(call, Answer(200, (("content-type", media),), body), START, 0.5)
    HarWriter(folder / "out.har", "https://app.test", force=True).add(exchange)
    assert read_file(folder / "out.har", scrub=False).exchanges == (exchange,)


@seeded
@given(
    name=st.sampled_from(["password", "api_key", "client_secret", "token"]),
    secret=st.text(max_size=6).map("k9X{}q7Lm2".format).filter(lambda text: text.isascii() and " " not in text),
    other=st.dictionaries(st.sampled_from(["id", "title", "key", "note"]), st.text(max_size=12) | st.integers()),
)
def test_scrubbing_changes_the_secret_alone_and_only_once(folder, name, secret, other):
    recording = read(folder, entry("POST /a", {"echo": secret, **other}, sends={name: secret, **other}))
    [exchange] = recording.exchanges
    sent = read_body(exchange.call)
    placeholder = sent.pop(name)
    assert (sent, len(placeholder)) == (other, len(secret))
    assert placeholder != secret
    assert json.loads(exchange.answer.body) == {"echo": placeholder, **other}
    assert scrub_recordings([recording])[0].exchanges == recording.exchanges

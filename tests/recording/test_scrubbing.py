import base64
import json
import re
import uuid
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from playact.model.bodies import read_body
from playact.recording import read_recordings
from playact.recording.scrubbing import scrub_recordings
from tests.recording.hars import entry, notes, read, write

SECRET = "Zq7vK2m9Xw4pL8sD3hN6"
FORM = "application/x-www-form-urlencoded"
RECORDINGS = Path(__file__).parents[2] / "recordings"


def text(media, body):
    return {"mimeType": media, "text": body}


def multipart(name):
    body = f'--b\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n{SECRET}\r\n--b--\r\n'
    return text("multipart/form-data; boundary=b", body)


def answer(exchange):
    return json.loads(exchange.answer.body)


PLACES = {
    "bearer": {"headers": {"Authorization": f"Bearer {SECRET}"}},
    "key header": {"headers": {"X-Shop-Api-Key": SECRET}},
    "private token": {"headers": {"PRIVATE-TOKEN": SECRET}},
    "csrf header": {"headers": {"X-CSRFToken": SECRET}},
    "session header": {"headers": {"X-Session-ID": SECRET}},
    "proxy": {"headers": {"Proxy-Authorization": f"Negotiate {SECRET}"}},
    "referer": {"headers": {"Referer": f"https://app.test/reset?token={SECRET}"}},
    "cookie": {"headers": {"Cookie": f"theme=dark; i_am={SECRET}"}},
    "json cookie": {"headers": {"Cookie": f'user={{"name": "Ann B", "token": "{SECRET}"}}'}},
    "vendor header": {"headers": {"X-Shop-Key": SECRET}},
    "session id that an answer has as sid": {"call": f"GET /notes?sid={SECRET}", "gives": {"sid": SECRET}},
    "session id": {"gives": {"sessionId": SECRET}},
    "set-cookie": {"shows": {"Set-Cookie": f'sid="{SECRET}"; Path=/'}},
    "answer header": {"shows": {"X-Auth-Token": SECRET}},
    "redirect": {"shows": {"Location": f"/back#access_token={SECRET}&state=1"}},
    "oauth code": {"call": f"GET /callback?code={SECRET}"},
    "query": {"call": f"GET /notes?api_key={SECRET}"},
    "nested url": {"call": "GET /go?to=" + quote(f"/home?access_token={SECRET}")},
    "path parameter": {"call": f"GET /notes;jsessionid={SECRET}"},
    "user in the url": {"call": f"GET https://ann:{SECRET}@app.test/notes"},
    "form": {"post": text(FORM, f"user%5Bname%5D=ann&user%5Bpassword%5D={SECRET}")},
    "form answer": {"content": text("text/plain", f"access_token={SECRET}&scope=all")},
    "multipart": {"post": multipart("password_confirmation")},
    "json": {"sends": {"user": {"newPassword": SECRET}}},
    "json as text": {"post": text("text/plain", json.dumps({"client_secret": SECRET}))},
    "json in json": {"sends": {"settings": json.dumps({"apiKey": SECRET})}},
    "json in a form": {"post": text(FORM, "data=" + quote(json.dumps({"password": SECRET})))},
    "graphql": {"sends": {"query": f'mutation {{ login(password: "{SECRET}") {{ id }} }}'}},
    "answer": {"gives": {"data": [{"refreshToken": SECRET}]}},
    "bare token": {"gives": {"token": SECRET}},
    "wrapped": {"gives": {"token": {"value": SECRET}}},
    "array": {"gives": {"recovery_codes": ["", SECRET]}},
    "name and value": {"gives": [{"name": "Authorization", "value": f"Bearer {SECRET}"}]},
    "issued key": {"gives": {"key": f"sk_live_{SECRET}"}},
    "connection string": {"gives": {"dsn": f"postgres://app:{SECRET}@db/app"}},
    "link": {"gives": {"href": f"https://files.test/a?X-Amz-Signature={SECRET}"}},
    "private key": {"gives": {"pem": f"-----BEGIN PRIVATE KEY-----\n{SECRET}\n-----END PRIVATE KEY-----"}},
    "html": {"content": text("text/html", f'<meta name="csrf-token" content="{SECRET}">')},
    "script": {"content": text("text/javascript", f"const config={{apiKey:'{SECRET}'}}")},
    "xml": {"post": text("text/xml", f"<login><w:Password Type='t'>{SECRET}</w:Password></login>")},
}


@pytest.mark.parametrize("place", PLACES)
def test_a_secret_is_removed_wherever_it_is_named(tmp_path, place):
    recording = read(tmp_path, entry(**PLACES[place]))
    assert SECRET not in repr(recording)
    assert scrub_recordings([recording])[0].exchanges == recording.exchanges


@pytest.mark.parametrize("mask", ["[REDACTED]", "redacted", "__app_BLANK_VALUE_e5362baf-c777", "<masked>"])
def test_a_mask_that_stands_for_a_secret_stays(tmp_path, mask):
    [exchange] = read(tmp_path, entry(sends={"password": SECRET}, gives={"password": mask})).exchanges
    assert (answer(exchange), SECRET in repr(exchange)) == ({"password": mask}, False)


@pytest.mark.parametrize(
    ("value", "stays"), [("example-token", True), ("YOUR_API_KEY", True), ("your-key-7Hq2", False)]
)
def test_what_a_person_wrote_over_a_secret_stays_but_nothing_longer(tmp_path, value, stays):
    [exchange] = read(tmp_path, entry(gives={"apiKey": value})).exchanges
    assert (answer(exchange) == {"apiKey": value}) is stays


def test_it_says_what_was_removed_and_that_the_rest_stays(tmp_path):
    told = notes(read(tmp_path, entry(headers={"Authorization": SECRET}, sends={"password": "pw"})))
    assert "header authorization, field password" in told
    assert "other recorded data stays" in told


def test_one_secret_has_one_placeholder_in_every_file_and_spelling(tmp_path):
    secret = "Zq7vK2m9/Xw4pL8+sD3hN6"
    issued = text("application/json", json.dumps({"odd_name": secret}).replace("/", "\\/"))
    first = write(tmp_path / "a.har", entry("POST /login", content=issued))
    used = entry(f"GET /feed/{quote(secret, safe='')}", [f"Hello {secret}"], headers={"X-Api-Key": secret})
    [login], [feed] = (recording.exchanges for recording in read_recordings([first, write(tmp_path / "b.har", used)]))
    placeholder = answer(login)["odd_name"]
    assert placeholder != secret
    assert feed.call.headers["x-api-key"] == placeholder
    assert feed.call.path == f"/feed/{quote(placeholder, safe='')}"
    assert answer(feed) == [f"Hello {placeholder}"]


@pytest.mark.parametrize(
    ("secret", "shape"),
    [
        ("9f86d081884c7d659a2feaa0c55ad015", r"[0-9a-f]{32}"),
        (str(uuid.UUID(int=7**45, version=4)), r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}"),
        (f"tk_{SECRET}", r"tk_[A-Za-z0-9]{20}"),
        (48213390, r"[1-9][0-9]{7}"),
    ],
)
def test_a_placeholder_has_its_secrets_shape(tmp_path, secret, shape):
    placeholder = answer(read(tmp_path, entry(gives={"api_key": secret})).exchanges[0])["api_key"]
    assert placeholder != secret
    assert type(placeholder) is type(secret)
    assert re.fullmatch(shape, str(placeholder))


def test_a_placeholder_is_no_digest_to_guess_a_password_by(tmp_path):
    first, second = (read(tmp_path, entry(sends={"password": each})) for each in ("Winter24!", "letmein99"))
    assert first == second


def test_a_wrong_password_stays_apart_from_the_right_one(tmp_path):
    recording = read(tmp_path, *(entry(sends={"password": each}) for each in ("wrong", "right", "right")))
    wrong, right, again = (read_body(exchange.call) for exchange in recording.exchanges)
    assert wrong != right == again


def test_scrubbed_exchanges_keep_their_placeholders_in_any_order(tmp_path):
    logins = [entry(sends={"password": each}, gives=[each]) for each in ("Winter24!", "letmein99")]
    recording = read(tmp_path, *logins)
    backwards = replace(recording, exchanges=recording.exchanges[::-1])
    assert scrub_recordings([backwards]) == [backwards]


def test_a_jwt_keeps_its_header_and_claims_and_loses_its_signature(tmp_path):
    signed = ".".join(base64.urlsafe_b64encode(part).decode().strip("=") for part in (b'{"alg":"HS256"}', b'{"id":1}'))
    jwt = f"{signed}.{SECRET}"
    [exchange] = read(tmp_path, entry(gives={"anything": jwt}, headers={"Authorization": f"Bearer {jwt}"})).exchanges
    assert answer(exchange) == {"anything": f"{signed}.{'A' * 20}"}
    assert exchange.call.headers["authorization"] == f"Bearer {signed}.{'A' * 20}"


@pytest.mark.parametrize(("given", "shape"), [(f"ann:{SECRET}", r"ann:\w{20}"), (f"{SECRET}:", r"\w{20}:")])
def test_basic_credentials_stay_well_formed(tmp_path, given, shape):
    header = {"Authorization": "Basic " + base64.b64encode(given.encode()).decode()}
    [exchange] = read(tmp_path, entry(headers=header, gives=[SECRET])).exchanges
    decoded = base64.b64decode(exchange.call.headers["authorization"].removeprefix("Basic ")).decode()
    assert re.fullmatch(shape, decoded)
    assert SECRET not in decoded + repr(exchange)


def test_a_password_that_is_a_plain_word_changes_only_where_it_is_a_password(tmp_path):
    login = {"user": "Administrator", "password": "Administrator"}
    [exchange] = read(tmp_path, entry(sends=login, gives=login)).exchanges
    assert answer(exchange) == read_body(exchange.call)
    assert answer(exchange)["user"] == "Administrator" != answer(exchange)["password"]


ORDINARY = {
    "flags": [entry(sends={"long_token": False, "tokens": [], "password": "", "secret": None, "max_tokens": 4096})],
    "about secrets": [entry(gives={"token_type": "bearer", "password_changed_at": "2024-01-01", "auth": "oauth2"})],
    "settings": [entry(sends={"authentication": "predefinedCredentialType", "token": "ETH", "pin": "top"})],
    "digests": [entry(gives={"versionId": SECRET, "checksum": SECRET, "key": SECRET, "hash": SECRET, "code": SECRET})],
    "cursors": [entry(f"GET /a?page_token={SECRET}&cursor={SECRET}", {"nextPageToken": SECRET, "sync_token": SECRET})],
    "a token that is a cursor": [entry(gives={"token": SECRET}), entry(f"GET /notes?after={SECRET}", [])],
    "a token that is a key": [entry("POST /carts", {"token": SECRET}), entry(f"GET /carts/{SECRET}", {})],
    "a cookie that holds a key": [entry(headers={"Cookie": f"last_board={SECRET}"}, gives={"id": SECRET})],
    "preferences": [entry(headers={"Cookie": "theme=dark; lang=en-GB", "Idempotency-Key": SECRET})],
    "labels": [entry(gives={"password": "Passwort:", "newPassword": "Your new password", "api_key": "API key"})],
    "complaints": [entry(status=422, gives={"password": ["is too short"], "token": "invalid"})],
    "code": [entry(content=text("text/javascript", 'a={password:"password",token:"access_token"};u="?token="+t'))],
    "no credential": [entry(headers={"Authorization": "Bearer undefined"}, gives=["undefined"])],
    "challenges": [entry(shows={"WWW-Authenticate": "Bearer", "Access-Control-Allow-Credentials": "true"})],
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_data_stays(tmp_path, kind):
    assert read(tmp_path, *ORDINARY[kind]) == read(tmp_path, *ORDINARY[kind], scrub=False)


@pytest.mark.parametrize(
    "folder", sorted(path.parent for path in RECORDINGS.glob("*/recording.har")), ids=lambda it: it.name
)
def test_only_credentials_change_in_the_shipped_recordings(folder):
    raw = read_recordings(sorted(folder.rglob("*.har")), scrub=False)
    for before, after in zip(raw, scrub_recordings(raw)):
        for old, new in zip(before.exchanges, after.exchanges):
            headers = {*old.call.headers.items(), *old.answer.headers} ^ {
                *new.call.headers.items(),
                *new.answer.headers,
            }
            assert all(re.search("authorization|cookie|api-key|-token", name) for name, _ in headers)
            assert new.call.target == old.call.target
            if not re.search("/login|/token", old.call.path):
                assert (new.call.body, new.answer.body) == (old.call.body, old.answer.body)

"""Removing credentials leaves code as it is, but for the credentials in it."""

import base64
import json

import pytest

from tests.recording.hars import entry, read

SECRET = "Zq7vK2m9Xw4pL8sD3hN6"

CODE = {
    "assignment": "function use(n){let a=1;n.readTokens=function(e){return e};return [1].map(function(e){return e})}",
    "statement": "a=1;password=e.target.value2;b&&secret==_0x4f3a2b1c9d||go(_0x4f3a2b1c9d)",
    "no spaces": "token=a1b2c3d4e5f6;go(a1b2c3d4e5f6)",
    "joined strings": 'u="/a?token="+t1x2y3z4w5+"&api_key="+k(e2)+"&password="+p4ssw0rd1+""',
    "template": "u=`/a?access_token=${e.a1b2c3d4}&b=1`;c={secret:`${a1}b2c3d4e5f6`}",
    "names": 'c={credential:"googleOAuth2Api",secret:"aes-256-gcm",token:"string.quoted.h1",password:"new-password"}',
    "class names": 'c={password:"_password_1x2y3_12",token:"Login_token__3xYz1"}',
    "patterns": r'c={password:"^(?=.*[0-9]).{8,64}$",token:"[a-z0-9]{32}"};r=/-----BEGIN PRIVATE KEY-----\s+-----END/',
    "numbers": 'c={"password":1024,"token":40961}',
    "outline of a JWT": "v=keyJsonReader.last.value",
    "a sample address": 'hint="https://user:password@example.com"',
}
CARRIERS = {
    "script": lambda code: ("/app.js", "text/javascript", code),
    "unlabelled script": lambda code: ("/app.mjs", "text/plain", code),
    "page": lambda code: ("/", "text/html", f"<p>Hello</p><script>{code}</script>"),
    "source map": lambda code: (
        "/app.js.map",
        "application/json",
        json.dumps({"version": 3, "sources": ["a.js"], "sourcesContent": [code], "mappings": "AAAA;AACA"}),
    ),
}


def file(path, media, body):
    return entry(f"GET {path}", content={"mimeType": media, "text": body})


def served(folder, carried, *before):
    return read(folder, *before, file(*carried)).exchanges[-1].answer.body.decode()


def log_in(password):
    return entry("POST /login", {"ok": True}, sends={"password": password})


@pytest.mark.parametrize("carrier", CARRIERS)
@pytest.mark.parametrize("kind", CODE)
def test_code_stays_byte_for_byte(tmp_path, kind, carrier):
    carried = CARRIERS[carrier](CODE[kind])
    assert served(tmp_path, carried) == carried[2]


@pytest.mark.parametrize(
    "carried",
    [
        ("/a.css", "text/css", "a{color:red;--token=1a2b3c4d5e}input[type=password]{background:url(a.svg?v=1#key)}"),
        ("/", "text/html", '<a onclick="a();token=read(e1)" x-data="{password:\'\'}" :token="user.token2">Go</a>'),
        ("/snippets/1", "application/json", json.dumps({"text": CODE["assignment"]})),
    ],
    ids=["style", "attributes", "script in data"],
)
def test_code_in_other_places_stays(tmp_path, carried):
    assert served(tmp_path, carried) == carried[2]


@pytest.mark.parametrize("carrier", CARRIERS)
@pytest.mark.parametrize(
    "code",
    [
        'c={apiKey:"%s"}',
        "window.env.ACCESS_TOKEN = '%s';",
        "c={secret:`%s`}",
        'h["Authorization"]="Bearer %s"',
        'c={"client_secret": "%s"}',
        'c=JSON.parse("{\\"token\\":\\"%s\\"}")',
        'fetch("/feed?page=1&access_token=%s")',
        'db="postgres://app:%s@db/app"',
    ],
)
def test_a_secret_that_code_names_goes_and_nothing_else_does(tmp_path, code, carrier):
    carried = CARRIERS[carrier](code % SECRET)
    before, _, after = carried[2].partition(SECRET)
    placeholder = served(tmp_path, carried).removeprefix(before).removesuffix(after)
    assert placeholder != SECRET
    assert placeholder.isalnum()
    assert len(placeholder) == len(SECRET)


@pytest.mark.parametrize("carrier", CARRIERS)
@pytest.mark.parametrize("password", [SECRET, "Winter2024", "correct-horse-battery", "p(a)ss{w0rd}"])
def test_a_credential_that_was_used_goes_from_code_under_any_name(tmp_path, password, carrier):
    carry = CARRIERS[carrier]
    login, script = read(tmp_path, log_in(password), file(*carry(f'go("{password}")'))).exchanges
    placeholder = json.loads(login.call.body)["password"]
    assert placeholder != password
    assert script.answer.body.decode() == carry(f'go("{placeholder}")')[2]


def test_a_short_password_goes_from_code_under_its_name(tmp_path):
    code = served(tmp_path, CARRIERS["script"]('c={role:"admin",password:"admin"}'), log_in("admin"))
    assert code.startswith('c={role:"admin",password:"')
    assert code.count("admin") == 1


def test_basic_credentials_that_were_used_go_from_code(tmp_path):
    encoded = base64.b64encode(b"ann:Winter2024").decode()
    call = entry(headers={"Authorization": f"Basic {encoded}"})
    read_, script = read(tmp_path, call, file("/a.js", "text/javascript", f'go("Basic {encoded}")')).exchanges
    assert script.answer.body.decode() == f'go("{read_.call.headers["authorization"]}")'
    assert encoded not in script.answer.body.decode()


def test_a_jwt_in_code_loses_its_signature(tmp_path):
    signed = ".".join(base64.urlsafe_b64encode(part).decode().strip("=") for part in (b'{"alg":"HS256"}', b'{"id":1}'))
    assert served(tmp_path, CARRIERS["script"](f'go("{signed}.{SECRET}")')) == f'go("{signed}.{"A" * 20}")'


@pytest.mark.parametrize(
    ("used", "code"),
    [
        (log_in("password"), 'c={password:"password"}'),
        (log_in("Uint8Array"), "a=new Uint8Array(2);b=a instanceof Uint8Array"),
        (log_in("test1234"), "latest1234=test12345"),
        (entry(headers={"Cookie": "auth_redirect=%2Fdashboard%2Fsettings"}), 'go("/dashboard/settings")'),
    ],
    ids=["a constant", "a name", "part of a name", "a page"],
)
def test_a_credential_that_is_by_chance_a_word_of_the_code_stays_there(tmp_path, used, code):
    assert served(tmp_path, CARRIERS["script"](code), used) == code


@pytest.mark.parametrize("body", ['{"password":"letmein"}', "access_token=letmein99&scope=all"])
def test_data_that_is_labelled_as_a_page_is_still_data(tmp_path, body):
    assert "letmein" not in served(tmp_path, ("/login.php", "text/html", body))

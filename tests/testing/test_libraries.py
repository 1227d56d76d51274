"""`playact.mock` with each HTTP library, and beside the test's own respx routes."""

import asyncio
import json
import socket

import aiohttp
import httpx
import pytest
import requests
import respx
import urllib3

from tests.server.notes import RULES

pytestmark = pytest.mark.playact(RULES)
NOTES = "https://notes.example.com"


def by_httpx(method, url, body=None, timeout=30):
    response = httpx.request(method, url, json=body, timeout=timeout)
    return response.status_code, response.json()


def by_requests(method, url, body=None, timeout=30):
    response = requests.request(method, url, json=body, timeout=timeout)
    assert response.url == url
    return response.status_code, response.json()


def by_urllib3(method, url, body=None, timeout=30):
    response = urllib3.PoolManager().request(method, url, json=body, timeout=timeout, retries=False)
    return response.status, response.json()


def by_aiohttp(method, url, body=None, timeout=30):
    async def call():
        session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(timeout), trust_env=True)
        async with session, session.request(method, url, json=body) as response:
            assert str(response.url) == url
            return response.status, await response.json()

    return asyncio.run(call())


DROPPED = (requests.ConnectionError, urllib3.exceptions.ProtocolError, aiohttp.ServerDisconnectedError)
LATE = (requests.ReadTimeout, urllib3.exceptions.ReadTimeoutError, TimeoutError)
others = pytest.mark.parametrize("send", [by_requests, by_urllib3, by_aiohttp])
every = pytest.mark.parametrize("send", [by_httpx, by_requests, by_urllib3, by_aiohttp])


@others
@pytest.mark.parametrize("base", [NOTES, "http://notes.example.com:8080/mounted"])
def test_a_library_reaches_the_session(playact, send, base):
    with playact.mock(base):
        status, note = send("POST", f"{base}/notes", {"title": "Café"})
        assert (status, note["url"]) == (201, f"{base}/notes/2")
        assert send("GET", note["url"]) == (200, note)
    assert [note["title"] for note in playact.changes().created["note"]] == ["Café"]


@others
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_proxy_in_the_environment_is_passed_by(playact, send, scheme, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv(f"{scheme}_proxy", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with playact.mock(f"{scheme}://notes.example.com"):
            assert send("GET", f"{scheme}://notes.example.com/notes/1")[1]["title"] == "Milk"


@others
def test_faults_are_the_librarys_own_errors(playact, send):
    route = "POST /notes"
    playact.set_faults([{"route": route, "drop": True, "times": 1}, {"route": route, "delay_ms": 3000}])
    with playact.mock(NOTES):
        with pytest.raises(DROPPED):
            send("POST", f"{NOTES}/notes", {"title": "Eggs"})
        with pytest.raises(LATE):
            send("POST", f"{NOTES}/notes", {"title": "Eggs"}, timeout=0.05)


def test_a_clients_own_retries_and_streamed_bodies_work(playact):
    playact.set_faults([{"route": "GET /notes/{note}", "status": 503, "times": 2}])
    with playact.mock(NOTES), requests.Session() as session:
        session.mount(NOTES, requests.adapters.HTTPAdapter(max_retries=urllib3.Retry(3, status_forcelist=[503])))
        assert session.get(f"{NOTES}/notes/1").ok
        chunks = iter([b'{"title":', b' "Eggs"}'])
        assert session.post(f"{NOTES}/notes", data=chunks, headers={"Content-Type": "application/json"}).ok
        assert session.head(f"{NOTES}/notes/2").ok
    assert [call["status"] for call in playact.journal()] == [503, 503, 200, 201, 200]


@others
def test_another_host_is_left_alone(playact, send):
    with playact.mock(NOTES) as router:
        assert send("GET", f"{playact.url}/notes/1")[1]["url"] == f"{playact.url}/notes/1"
        assert not router.calls


def test_the_libraries_are_as_before_afterwards(playact):
    before = urllib3.HTTPConnectionPool.urlopen, aiohttp.BaseConnector.connect
    with playact.mock(NOTES), playact.mock("https://second.example.com"):
        assert by_requests("GET", f"{NOTES}/notes/1")[0] == by_requests("GET", "https://second.example.com/notes/1")[0]
    assert (urllib3.HTTPConnectionPool.urlopen, aiohttp.BaseConnector.connect) == before


@every
def test_the_tests_own_route_for_the_same_host_comes_first(playact, send):
    with playact.mock(NOTES) as router:
        own = router.post(f"{NOTES}/notes").respond(418, json="tea")
        assert send("POST", f"{NOTES}/notes", {"title": "Eggs"}) == (418, "tea")
        assert send("GET", f"{NOTES}/notes/1")[0] == 200
        assert json.loads(own.calls.last.request.content) == {"title": "Eggs"}
        assert router["playact"].call_count == 1
    assert not playact.changes()


@every
def test_so_does_one_in_a_respx_mock_of_its_own(playact, send):
    with respx.mock(base_url=NOTES) as outer, playact.mock(NOTES), respx.mock(base_url=NOTES) as inner:
        outer.get("/outer").respond(json="outer")
        inner.get("/inner").respond(json="inner")
        assert [send("GET", f"{NOTES}/{path}")[1] for path in ("outer", "inner")] == ["outer", "inner"]
        assert send("GET", f"{NOTES}/notes/1")[0] == 200


def test_what_a_route_raises_behind_a_socket_is_raised_at_the_end(playact):
    with pytest.raises(ZeroDivisionError), playact.mock(NOTES) as router:
        router.get(f"{NOTES}/odd").mock(side_effect=ZeroDivisionError)
        with pytest.raises(requests.ConnectionError):
            requests.get(f"{NOTES}/odd")

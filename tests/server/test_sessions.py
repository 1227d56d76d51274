import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from playact.model.exchange import Call
from playact.server import StandIn
from playact.server.memory import release_memory
from playact.server.settings import Settings
from tests.server.notes import RULES


def titles(answer):
    return [note["title"] for note in answer.json()]


def names(client):
    return [session["name"] for session in client.get("/_playact/sessions").json()]


def test_three_forms_name_one_session(notes):
    notes.post("/notes", json={"title": "By header"}, headers={"x-playact-session": "shop"})
    notes.post("/_playact/s/shop/notes", json={"title": "By path"})
    notes.post("/notes", json={"title": "By host"}, headers={"host": "Shop.localhost:8080"})

    assert titles(notes.get("/_playact/s/shop/notes")) == ["Milk", "By header", "By path", "By host"]
    assert titles(notes.get("/notes")) == ["Milk"]
    assert names(notes) == ["shop", "default"]


def test_the_header_wins_over_the_path_and_the_path_over_the_host(notes):
    notes.get("/_playact/s/path-1/notes", headers={"x-playact-session": "header", "host": "host-1.localhost"})
    notes.get("/_playact/s/path-2/notes", headers={"host": "host-2.localhost"})

    assert names(notes) == ["header", "path-2"]


@pytest.mark.parametrize("name", ["", "Upper", "under_score", "a.b", "x" * 64, "caf%C3%A9"])
def test_a_bad_name_gets_400_and_makes_no_session(notes, name):
    for answer in notes.get("/notes", headers={"x-playact-session": name}), notes.get(f"/_playact/s/{name}/notes"):
        assert (answer.status_code, answer.json()["reason"]) == (400, "bad-session-name")
    assert names(notes) == []


def test_a_bad_name_in_the_host_gets_400(notes):
    assert notes.get("/notes", headers={"host": "a.b.localhost"}).status_code == 400


def test_the_same_seed_clock_and_calls_give_the_same_bytes_whatever_other_sessions_do(serve):
    def story(client, noise):
        for _ in range(2):
            for _ in range(noise):
                client.post("/_playact/s/other/notes", json={"title": "Noise"})
            answer = client.post("/notes", json={"title": "Eggs"}, headers={"host": "mine.localhost"})
            yield answer.headers.raw, answer.content

    quiet = list(story(serve(seed=7, clock=1.9e9), noise=0))

    assert list(story(serve(seed=7, clock=1.9e9), noise=3)) == quiet
    assert list(story(serve(seed=8, clock=1.9e9), noise=0)) != quiet


def test_200_sessions_writing_at_once_each_keep_exactly_their_own(notes):
    async def write(name):
        reader, writer = await asyncio.open_connection(notes.base_url.host, notes.base_url.port)
        for turn in range(3):
            body = json.dumps({"title": f"{name}/{turn}"}).encode()
            head = f"POST /_playact/s/{name}/notes HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n"
            writer.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body[:5])
            await asyncio.sleep(0)
            writer.write(body[5:])
            assert (await reader.readuntil(b'"}')).startswith(b"HTTP/1.1 201")
        writer.close()

    async def everyone():
        await asyncio.gather(*(write(f"s{number}") for number in range(200)))

    asyncio.run(everyone())

    for number in range(200):
        created = notes.get(f"/_playact/sessions/s{number}/changes").json()["created"]["note"]
        assert [(note["id"], note["title"]) for note in created] == [(2 + n, f"s{number}/{n}") for n in range(3)]


def test_threads_that_share_a_session_never_repeat_an_id():
    standin = StandIn(RULES)
    call = Call("POST", "/notes", (), {"content-type": "application/json"}, b'{"title": "Eggs"}')

    with ThreadPoolExecutor(8) as threads:
        ids = list(threads.map(lambda _: json.loads(standin.call(call).body)["id"], range(800)))

    assert sorted(ids) == list(range(2, 802))


def test_memory_is_released_at_each_halving_of_many_sessions_and_never_for_a_few(monkeypatch):
    sessions, left = StandIn(RULES).sessions, []
    monkeypatch.setattr("playact.server.sessions.release_memory", lambda: left.append(len(sessions)))
    for count in (10, 1024, 10):
        for name in [sessions.open(f"run-{number}").name for number in range(count)]:
            sessions.drop(name)

    assert left == [512, 256, 127, 63, 31, 15, 7, 3, 1, 0]


def test_calls_go_on_after_memory_was_released(notes):
    notes.post("/notes", json={"title": "Eggs"})
    release_memory()
    assert notes.post("/notes", json={"title": "Rye"}).json()["id"] == 3


def test_a_servers_own_caches_are_emptied_when_memory_is_released():
    standin, call = StandIn(RULES, Settings(clock=1.9e9)), Call("GET", "/notes")
    session = standin.sessions.open("default").state
    made, sent = standin.engine.answer(call, session), standin.call(call)
    assert standin.engine.answer(call, session) is made and standin.call(call) is sent

    release_memory()

    assert standin.engine.answer(call, session) is not made and standin.call(call) is not sent

import asyncio
import gzip
import json
from datetime import UTC, datetime

import httpx
import pytest
import respx

from playact import PlayactError, StateError
from tests.server.notes import ORIGIN, RULES

pytestmark = pytest.mark.playact(RULES)
NOTES = "https://notes.example.com"


def titles(playact):
    return [note["title"] for note in playact.changes().created["note"]]


@pytest.mark.parametrize("title", ["Eggs", "Rye"])
def test_each_test_has_a_new_session(playact, title):
    assert playact.client.post("/notes", json={"title": title}).json()["id"] == 2
    assert titles(playact) == [title]


def test_every_way_in_leads_to_the_same_session(playact):
    async def post_async():
        await playact.async_client.post("/notes", json={"title": "async client"})
        async with httpx.AsyncClient() as own:
            await own.post(f"{NOTES}/notes", json={"title": "async mock"})

    playact.client.post("/notes", json={"title": "client"})
    with playact.mock(NOTES):
        httpx.post(f"{NOTES}/notes", json={"title": "mock"})
        asyncio.run(post_async())
        httpx.post(f"{playact.url}/notes", json={"title": "url"}, trust_env=False)

    assert titles(playact) == ["client", "mock", "async client", "async mock", "url"]


def test_the_clients_carry_a_credential_and_mocked_code_needs_its_own(playact):
    assert playact.client.get("/me").status_code == 200
    with playact.mock(NOTES):
        assert httpx.get(f"{NOTES}/me").status_code == 401


@pytest.mark.parametrize(
    ("mocked", "called"),
    [
        (None, f"{ORIGIN}/notes/1"),
        (f"{NOTES}/", f"{NOTES}/notes/1"),
        (f"{NOTES}/notes", f"{NOTES}/notes/1"),
        (f"{NOTES}:8443/mounted", f"{NOTES}:8443/mounted/notes/1"),
    ],
)
def test_links_lead_back_to_the_mocked_address(playact, mocked, called):
    with playact.mock(mocked):
        assert httpx.get(called).json()["url"] == called


def test_another_host_is_not_answered_unless_a_route_is_added(playact):
    with playact.mock(NOTES) as router:
        with pytest.raises(AssertionError, match="not mocked"):
            httpx.get(f"{NOTES}.example.org/notes")
        router.get("https://weather.example.com/now").respond(json="rain")
        assert httpx.get("https://weather.example.com/now").json() == "rain"


def test_a_suite_keeps_its_own_respx_routes(playact):
    with respx.mock as own, playact.mock(NOTES):
        own.get("https://weather.example.com/now").respond(json="rain")
        assert httpx.get("https://weather.example.com/now").json() == "rain"
        assert httpx.get(f"{NOTES}/notes/1").json()["title"] == "Milk"


def test_mock_wants_a_whole_url(playact):
    with pytest.raises(PlayactError, match="needs a URL"):
        playact.mock("notes.example.com")


def test_streamed_and_compressed_bodies_are_read(playact):
    headers = {"content-type": "application/json", "content-encoding": "gzip"}
    playact.client.post("/notes", content=iter([gzip.compress(b'{"title": "Eggs"}')]), headers=headers)
    assert titles(playact) == ["Eggs"]


def test_changes_tell_an_untouched_type_from_a_misspelled_one(playact):
    assert not playact.changes()
    playact.client.put("/notes/1", json={"title": "Oat milk"})

    changes = playact.changes()
    [change] = changes.changed["note"]
    assert (change["key"], change["before"]["title"], change["after"]["title"]) == (1, "Milk", "Oat milk")
    assert changes
    assert changes.deleted == {}
    assert changes.deleted["note"] == []
    with pytest.raises(KeyError, match="the types are note"):
        changes.deleted["notes"]


def test_editing_what_the_fixture_returns_leaves_the_session_alone(playact):
    playact.client.post("/notes", json={"title": "Eggs", "data": {"count": 6}})
    playact.changes().created["note"][0]["data"]["count"] = 0
    playact.state()["entities"]["note"][1]["data"]["count"] = 0
    assert playact.client.get("/notes/2").json()["data"] == {"count": 6}


def test_a_loaded_state_is_the_new_start(playact, tmp_path):
    state = playact.state()
    state["entities"]["note"][0]["title"] = "Seeded"
    (tmp_path / "state.json").write_text(json.dumps(state))
    playact.load_state(tmp_path / "state.json")
    assert not playact.changes()

    playact.client.delete("/notes/1")
    playact.reset()
    assert playact.client.get("/notes/1").json()["title"] == "Seeded"
    with pytest.raises(StateError, match="notte"):
        playact.load_state({"format": 1, "entities": {"notte": []}})


@pytest.mark.playact(clock="2030-01-31T12:00:00Z")
def test_the_clock_is_set_by_the_marker_or_in_the_test(playact):
    assert playact.client.post("/notes", json={"title": "Eggs"}).json()["made"] == "2030-01-31T12:00:00Z"
    playact.set_clock(datetime(2031, 2, 3, tzinfo=UTC))
    assert playact.client.post("/notes", json={"title": "Rye"}).json()["made"] == "2031-02-03T00:00:00Z"


def test_faults_look_as_they_do_on_a_socket(playact):
    playact.set_faults(
        [
            {"route": "GET /notes", "status": 503, "times": 1},
            {"route": "GET /notes", "drop": True, "times": 1},
            {"route": "GET /notes", "delay_ms": 600_000, "times": 1},
        ]
    )
    with playact.mock(NOTES):
        assert httpx.get(f"{NOTES}/notes").status_code == 503
        with pytest.raises(httpx.RemoteProtocolError):
            httpx.get(f"{NOTES}/notes")
        with pytest.raises(httpx.ReadTimeout):
            httpx.get(f"{NOTES}/notes", timeout=0.01)


def test_other_async_calls_go_on_during_a_delay(playact):
    async def race():
        async with httpx.AsyncClient(base_url=NOTES) as own:
            await asyncio.gather(own.get("/notes"), own.get("/notes/1"))

    playact.set_faults([{"route": "GET /notes", "delay_ms": 300}])
    with playact.mock(NOTES):
        asyncio.run(race())
    assert [call["path"] for call in playact.journal()] == ["/notes/1", "/notes"]


@pytest.mark.playact(allow_refusals=True)
def test_a_refusal_can_be_allowed_and_looked_at(playact):
    assert playact.client.get("/nowhere").status_code == 501
    assert [(call["source"], call["reason"]) for call in playact.journal()] == [("refused", "unknown-route")]

"""A WebSocket that the recording shows opens as it did, and stays open."""

import threading
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import playact
from playact.model.files import save_rules
from playact.model.ruleset import Said, Socket
from playact.server.listener import Listener, listen
from tests.recording.hars import START, entry, write

SECRET = "k7Qw9zLm2Xc4Vb8Nn1Rt5Yp3"
OTHER = "Zp4Hs8Dj2Kf6Lg1Mw9Qe3Ux7"


def said(kind, at, data, opcode=1):
    return {"type": kind, "time": START + at, "opcode": opcode, "data": data}


def socket(*messages, url=f"wss://app.test/live?token={SECRET}", **more):
    shows = {"Sec-WebSocket-Protocol": "notes.v1"}
    return entry(f"GET {url}", **{"status": 101, "at": 1, "shows": shows, "_webSocketMessages": list(messages)} | more)


TALK = socket(
    said("receive", 1.1, "héllo"),
    said("send", 1.2, f'{{"password":"{OTHER}"}}'),
    said("receive", 1.3, f'{{"welcome":"{SECRET} {OTHER}"}}'),
    said("receive", 1.4, "AP8=", opcode=2),
    said("receive", 2.1, "a note was made"),
)


@pytest.fixture
def learn(tmp_path):
    def learned(*sockets):
        calls = entry("GET /notes", [{"id": 1}]), entry("POST /notes", {"id": 2}, sends={}, at=2)
        save_rules(playact.learn(write(tmp_path / "a.har", *calls, *sockets)), tmp_path / "rules")
        return playact.load(tmp_path / "rules")

    return learned


def address(client, path="/live"):
    return f"ws://127.0.0.1:{client.base_url.port}{path}"


@pytest.mark.parametrize("known_uvicorn", [True, False])
@pytest.mark.parametrize("path", ["/live?token=new", "/_playact/s/a/live"])
def test_it_plays_its_opening_in_turn_and_stays_open(serve, learn, monkeypatch, path, known_uvicorn):
    if not known_uvicorn:
        monkeypatch.setattr("playact.server.listener._KNOWN_UVICORNS", ())
    client = serve(learn(TALK))
    with connect(address(client, path), subprotocols=["other", "notes.v1"], proxy=None) as live:
        assert (live.subprotocol, live.recv(30)) == ("notes.v1", "héllo")
        with pytest.raises(TimeoutError):
            live.recv(0.1)
        live.send("anything")
        assert live.recv(30).startswith('{"welcome"')
        assert live.recv(30) == b"\x00\xff"
        live.send("more")
        assert client.get("/notes").status_code == 200
        assert live.ping().wait(30)
        with pytest.raises(TimeoutError):
            live.recv(0.1)


def test_no_credential_of_the_handshake_or_a_message_is_kept(learn, tmp_path):
    learn(TALK)
    kept = "".join(file.read_text("utf-8") for file in (tmp_path / "rules").iterdir())
    assert "welcome" in kept and SECRET not in kept and OTHER not in kept


@pytest.mark.parametrize(
    "messages",
    [
        [said("receive", 2.5, "a note was made")],
        [said("receive", 60, "much later")],
        [7, {"type": "receive"}, said("receive", 1, "", opcode=9), said("receive", 1, "!", opcode=2)],
    ],
)
def test_events_and_what_is_no_message_are_not_played(learn, messages):
    assert learn(socket(*messages)).sockets == {"/live": Socket("notes.v1")}


def test_one_that_failed_or_went_to_another_host_is_not_served(learn):
    assert learn(socket(status=403), socket(url="wss://chat.test/live")).sockets == {}


def test_another_path_and_a_foreign_page_are_turned_away(serve, learn):
    client = serve(learn(TALK))
    for path, origin in (("/other", None), ("/live", "https://elsewhere.example")):
        with pytest.raises(InvalidStatus) as failure:
            connect(address(client, path), origin=origin, proxy=None)
        assert failure.value.response.status_code == (403 if origin else 501)


def test_a_server_that_stops_closes_it_quietly(learn, caplog):
    sock = listen("127.0.0.1", 0)
    url, listener = f"ws://127.0.0.1:{sock.getsockname()[1]}/live", Listener(playact.create_app(learn(socket())), sock)
    thread = threading.Thread(target=listener.run, daemon=True)
    thread.start()
    with connect(url, proxy=None) as live, pytest.raises(ConnectionClosed):
        listener.stop()
        live.recv(30)
    thread.join()
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_an_edited_message_that_is_no_base64_is_an_error(learn):
    with pytest.raises(playact.RuleSetError, match="sockets > /live > opening > 0"):
        playact.create_app(replace(learn(), sockets={"/live": Socket("", (Said("!", binary=True),))}))

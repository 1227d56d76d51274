from playact.model.exchange import Call
from playact.server import StandIn
from playact.server.journal import KEPT_CALLS, SESSION_BYTES
from tests.server.notes import RULES

JOURNAL = "/_playact/sessions/default/journal"


def test_the_journal_tells_each_call_with_its_source(notes):
    notes.get("/notes?q=milk")
    notes.get("/logo.png")
    notes.post("/tags")

    journal = notes.get(JOURNAL).json()

    assert [(e["method"], e["path"], e["query"], e["status"], e["source"], e["reason"]) for e in journal] == [
        ("GET", "/notes", "q=milk", 200, "rules", ""),
        ("GET", "/logo.png", "", 200, "recording", ""),
        ("POST", "/tags", "", 501, "refused", "unknown-route"),
    ]
    assert "POST /tags" in journal[2]["hint"]
    assert notes.get(JOURNAL, params={"after": journal[1]["id"]}).json() == journal[2:]


def test_the_journal_holds_no_credentials(notes):
    jwt = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.hunter2"
    notes.get("/notes?api_key=hunter2", headers={"authorization": "Bearer hunter2", "cookie": "sid=hunter2"})
    notes.get(f"/confirm/{jwt}?next={jwt}&password=hunter2")
    notes.post("/notes", json={"title": "Eggs", "password": "hunter2"})
    notes.post("/notes", json={"title": "Eggs", "password": 'hunter2"é' * 30})

    journal = notes.get(JOURNAL)

    assert [entry["status"] for entry in journal.json()] == [200, 501, 501, 501]
    assert "hunter2" not in journal.text


def test_a_refusal_stays_when_its_contemporaries_have_left():
    standin = StandIn(RULES)
    standin.call(Call("GET", "/notes/1"))
    standin.call(Call("GET", "/tags"))
    for _ in range(KEPT_CALLS):
        standin.call(Call("GET", "/notes"))
    journal = standin.sessions.find("default").journal

    assert [entry["path"] for entry in journal.entries()] == ["/tags"] + ["/notes"] * (KEPT_CALLS - 1)
    assert (journal.calls, [entry.path for entry in journal.refusals]) == (KEPT_CALLS + 2, ["/tags"])
    assert journal.find(2).answer.status == 501


def test_a_repeated_refusal_does_not_push_out_a_rare_one():
    standin = StandIn(RULES)
    standin.call(Call("GET", "/tags"))
    for number in range(3 * KEPT_CALLS):
        standin.call(Call("GET", f"/polls/{number}"))

    entries = standin.sessions.find("default").journal.entries()

    assert (len(entries), entries[0]["path"], entries[-1]["id"]) == (KEPT_CALLS, "/tags", 3 * KEPT_CALLS + 1)


def create(standin, session, size):
    body = b'{"title": "%s"}' % (b"x" * size)
    return standin.call(Call("POST", "/notes", (), {"content-type": "application/json"}, body), session)


def test_a_session_past_its_bytes_lets_go_of_its_oldest_bodies_and_keeps_their_lines():
    standin = StandIn(RULES)
    standin.call(Call("GET", "/tags"))
    for _ in range(40):
        create(standin, "default", SESSION_BYTES // 40)
    journal = standin.sessions.find("default").journal

    held = [journal.find(number).is_whole for number in range(1, 42)]

    assert journal.weight <= SESSION_BYTES
    assert held[:2] == [True, False] and held[-10:] == [True] * 10


def test_a_server_past_its_bytes_takes_from_the_heaviest_journal_and_gets_all_back(monkeypatch):
    for module in ("standin", "sessions"):
        monkeypatch.setattr(f"playact.server.{module}.SERVER_BYTES", 2**20)
    standin = StandIn(RULES)
    create(standin, "light", 10)
    for _ in range(100):
        create(standin, "heavy", 20_000)
        assert standin.sessions.allowance.weight <= 2**20

    assert standin.sessions.find("light").journal.find(1).call
    standin.sessions.drop("heavy")
    standin.sessions.find("light").reset()
    assert standin.sessions.allowance.weight == 0

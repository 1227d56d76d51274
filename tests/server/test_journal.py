from playact.model.exchange import Call
from playact.server import StandIn
from playact.server.journal import KEPT_CALLS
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


def test_old_calls_leave_the_journal_and_refusals_stay_known():
    standin = StandIn(RULES)
    standin.call(Call("GET", "/tags"))
    for _ in range(KEPT_CALLS):
        standin.call(Call("GET", "/notes"))
    journal = standin.sessions.find("default").journal

    assert {entry["path"] for entry in journal.entries()} == {"/notes"}
    assert (journal.calls, [entry.path for entry in journal.refusals]) == (KEPT_CALLS + 1, ["/tags"])

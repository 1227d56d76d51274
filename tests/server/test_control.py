import pytest

SHOP = "/_playact/s/shop"
CONTROL = "/_playact/sessions/shop"
NOTHING = {"created": {}, "changed": {}, "deleted": {}}


def test_health_and_verdicts(notes):
    routes = {route["route"]: route for route in notes.get("/_playact/routes").json()}

    assert notes.get("/_playact/health").json()["status"] == "ok"
    assert notes.get("/_playact/types").json() == {"note": {"key": "id"}}
    assert routes["POST /notes"]["verdict"] == "served"
    assert routes["POST /notes/{note}/pin"]["verdict"] == "withheld"
    assert routes["POST /notes/{note}/pin"]["withheld"]["record"] == "Pin two notes."


def test_the_description_names_the_base_url_that_asked_for_it(notes):
    description = notes.get(f"{SHOP}/_playact/openapi.json").json()

    assert description["servers"] == [{"url": f"{notes.base_url}{SHOP}"}]
    assert "/notes" in description["paths"]


def test_the_inspector_is_found_without_its_slash(notes):
    page = notes.get("/_playact", follow_redirects=True)

    assert (page.url.path, page.headers["content-type"]) == ("/_playact/", "text/html; charset=utf-8")


@pytest.mark.parametrize("part", ["", "/state", "/changes", "/journal", "/clock", "/faults"])
def test_reading_an_unknown_session_is_404_and_does_not_make_it(notes, part):
    answer = notes.get(CONTROL + part)

    assert (answer.status_code, answer.json()["reason"]) == (404, "unknown-session")
    assert notes.get("/_playact/sessions").json() == []


def test_changes_since_the_start(notes):
    notes.post(f"{SHOP}/notes", json={"title": "Eggs"})
    notes.put(f"{SHOP}/notes/1", json={"title": "Oat milk"})

    changes = notes.get(f"{CONTROL}/changes").json()

    assert [note["title"] for note in changes["created"]["note"]] == ["Eggs"]
    assert [(c["key"], c["before"]["title"], c["after"]["title"]) for c in changes["changed"]["note"]] == [
        (1, "Milk", "Oat milk")
    ]


def test_an_exported_state_goes_on_in_another_server_as_it_would_have_here(serve):
    first, second = serve(clock=1.9e9), serve(clock=1.9e9)
    first.post(f"{SHOP}/notes", json={"title": "Eggs", "data": 2**80})
    first.post(f"{SHOP}/notes", json={"title": "Gone"})
    first.delete(f"{SHOP}/notes/3")
    state = first.get(f"{CONTROL}/state").json()

    assert second.put(f"{CONTROL}/state", json=state).status_code == 200

    assert second.get(f"{CONTROL}/state").json() == state
    assert second.get(f"{SHOP}/notes/2").json()["data"] == 2**80
    here, there = (server.post(f"{SHOP}/notes", json={"title": "Rye"}).json() for server in (first, second))
    assert (there["id"], there["key"]) == (4, here["key"])


@pytest.mark.parametrize(
    "state", [[], {"format": 99, "entities": {}}, {"format": 1, "entities": {"nothing": [{"id": 1}]}}]
)
def test_a_bad_state_changes_nothing_and_makes_no_session(notes, state):
    notes.post(f"{SHOP}/notes", json={"title": "Eggs"})

    assert notes.put(f"{CONTROL}/state", json=state).status_code == 400
    assert notes.put("/_playact/sessions/new/state", json=state).status_code == 400

    assert notes.get(f"{SHOP}/notes/2").json()["title"] == "Eggs"
    assert notes.get("/_playact/sessions/new").status_code == 404


def test_reset_takes_back_state_journal_and_faults(notes):
    first = notes.post(f"{SHOP}/notes", json={"title": "Eggs"}).json()
    notes.put(f"{CONTROL}/faults", json=[{"status": 503}])

    notes.post(f"{CONTROL}/reset")

    assert notes.get(f"{CONTROL}/changes").json() == NOTHING
    assert notes.get(f"{CONTROL}/journal").json() == []
    assert notes.post(f"{SHOP}/notes", json={"title": "Eggs"}).json()["key"] == first["key"]


def test_a_fork_goes_its_own_way_and_never_replaces_a_session(notes):
    notes.post(f"{SHOP}/notes", json={"title": "Eggs"})

    assert notes.post(f"{CONTROL}/fork", json={"name": "copy"}).status_code == 201
    notes.delete("/_playact/s/copy/notes/2")

    assert notes.get(f"{SHOP}/notes/2").status_code == 200
    assert notes.post(f"{CONTROL}/fork", json={"name": "copy"}).status_code == 409
    assert notes.get("/_playact/s/copy/notes/2").status_code == 404
    assert notes.post(f"{CONTROL}/fork", json={"name": "No"}).status_code == 400


def test_a_frozen_clock_stamps_writes_in_its_session_only(notes):
    clock = notes.put(f"{CONTROL}/clock", json={"now": "2031-05-06T09:00:00+02:00", "frozen": True}).json()

    assert clock == {"now": "2031-05-06T07:00:00.000Z", "frozen": True}
    assert notes.post(f"{SHOP}/notes", json={"title": "Eggs"}).json()["made"] == "2031-05-06T07:00:00Z"
    assert notes.post("/notes", json={"title": "Eggs"}).json()["made"] != "2031-05-06T07:00:00Z"


def test_a_thawed_clock_runs_on_from_where_it_stood(notes):
    notes.put(f"{CONTROL}/clock", json={"now": "2031-05-06T07:00:00Z"})

    clock = notes.put(f"{CONTROL}/clock", json={"frozen": False}).json()

    assert (clock["now"][:13], clock["frozen"]) == ("2031-05-06T07", False)


@pytest.mark.parametrize("clock", [{}, {"now": "soon"}, {"now": 1e300}, {"now": True}, {"frozen": 1}, {"when": 1}, 5])
def test_a_bad_clock_gets_400(notes, clock):
    assert notes.put(f"{CONTROL}/clock", json=clock).json()["status"] == 400


def test_a_dropped_session_is_gone(notes):
    notes.post(f"{SHOP}/notes", json={"title": "Eggs"})

    assert [notes.delete(CONTROL).status_code for _ in range(2)] == [204, 404]
    assert notes.get(f"{SHOP}/notes/2").status_code == 404


def test_mistakes_in_control_calls_are_named(notes):
    assert notes.get("/_playact/helth").json()["status"] == 404
    assert "POST" in notes.get(f"{CONTROL}/reset").json()["hint"]
    assert "not JSON" in notes.put(f"{CONTROL}/faults", content=b"[{").json()["detail"]

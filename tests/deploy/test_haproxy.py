"""The shipped HAProxy configuration in front of two real replicas."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from playact.model.files import save_rules
from tests.server.notes import RULES

pytestmark = pytest.mark.deploy

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "haproxy.cfg"
NAMES = [f"run-{number}" for number in range(12)]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def site(tmp_path):
    save_rules(RULES, tmp_path / "notes")
    with ExitStack() as stack:
        serve = sys.executable, "-m", "playact", "serve", tmp_path / "notes", "--port", "0"
        replicas = [stack.enter_context(running(*serve)) for _ in range(2)]
        addresses = [re.search(r"http://(\S+)$", replica.stdout.readline())[1] for replica in replicas]
        sock = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        chosen = {"LISTEN": f"fd@{sock.fileno()}", "REPLICA_1": addresses[0], "REPLICA_2": addresses[1]}
        stack.enter_context(running("haproxy", "-f", CONFIGURATION, env=os.environ | chosen, pass_fds=[sock.fileno()]))
        url = f"http://127.0.0.1:{sock.getsockname()[1]}"
        client = stack.enter_context(httpx.Client(base_url=url, trust_env=False, timeout=30))

        def held():
            listed = [client.get(f"http://{address}/_playact/sessions").json() for address in addresses]
            return [{session["name"] for session in sessions} for sessions in listed]

        yield SimpleNamespace(client=client, replicas=replicas, held=held)


def test_a_session_lives_on_one_replica_however_it_is_named(site):
    client, note = site.client, {"title": "Eggs"}
    for name in [*NAMES, "default"]:
        client.post("/notes", json=note, headers={"x-playact-session": name, "host": "other.localhost"})
        client.post("/_playact/s/other/notes", json=note, headers={"x-playact-session": name})
        client.post(f"/_playact/s/{name}/notes", json=note, headers={"host": "other.localhost"})
        client.post("/notes", json=note, headers={"host": f"{name.upper()}.localhost:8090"})
    client.post("/notes", json=note)

    for name in NAMES:
        for base in "", "/_playact/s/other":
            changes = client.get(f"{base}/_playact/sessions/{name}/changes", headers={"x-playact-session": "other"})
            assert [made["id"] for made in changes.json()["created"]["note"]] == [2, 3, 4, 5]
    assert len(client.get("/notes").json()) == 6
    first, second = site.held()
    assert first and second and not first & second


def test_a_fork_is_refused_and_the_state_does_its_work(site):
    client = site.client
    client.post("/_playact/s/a/notes", json={"title": "Eggs"})

    for path in "/_playact/sessions/a/fork", "/_playact/s/a/_playact/sessions/a/fork/":
        refused = client.post(path, json={"name": "b"})
        assert (refused.status_code, refused.headers["x-playact-source"]) == (501, "refused")
        assert "/state" in refused.json()["hint"]

    state = client.get("/_playact/sessions/a/state").json()
    for name in NAMES:
        client.put(f"/_playact/sessions/{name}/state", json=state)
        assert client.get(f"/_playact/s/{name}/notes/2").json()["title"] == "Eggs"


def test_links_lead_back_to_the_balancer(site):
    note = site.client.get("/_playact/s/a/notes/1").json()

    assert note["url"] == f"{site.client.base_url}/_playact/s/a/notes/1"


def test_the_sessions_of_a_dead_replica_fail_and_do_not_start_again_elsewhere(site):
    for name in NAMES:
        site.client.post(f"/_playact/s/{name}/notes", json={"title": "Eggs"})
    lost, _ = site.held()

    site.replicas[0].terminate()
    site.replicas[0].wait()

    statuses = {name: site.client.get(f"/_playact/s/{name}/notes/2").status_code for name in NAMES}
    assert statuses == {name: 503 if name in lost else 200 for name in NAMES}

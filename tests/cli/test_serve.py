import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys

import httpx
import pytest
from click.testing import CliRunner

from playact.cli import main
from playact.cli.banner import banner
from playact.model.files import save_rules
from playact.model.ruleset import Route, RuleSet
from playact.server import StandIn
from tests.server.notes import RULES, reply


@pytest.fixture
def folder(tmp_path):
    save_rules(RULES, tmp_path / "notes")
    return str(tmp_path / "notes")


def test_serve_prints_a_call_that_works_and_obeys_its_flags(folder, tmp_path):
    state = tmp_path / "seed.json"
    state.write_text(
        json.dumps({"format": 1, "entities": {"note": [{"id": 40, "title": "Seeded", "key": "", "made": ""}]}})
    )
    flags = ["--port", "0", "--clock", "2031-05-06T07:00:00Z", "--state", state, "--allow-host", "notes"]
    server = subprocess.Popen(
        [sys.executable, "-m", "playact", "serve", folder, *flags, "--limit", "sessions=1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"PLAYACT_CONTROL_TOKEN": "letmein"},
    )
    try:
        printed = ""
        while "curl" not in printed and (line := server.stdout.readline()):
            printed += line
        url = re.search(r"http://127.0.0.1:\d+", printed)[0]
        with httpx.Client(base_url=url, trust_env=False, headers={"host": "notes"}) as client:
            assert client.get(shlex.split(line)[-1]).json()[0]["title"] == "Seeded"
            made = client.post("/notes", json={"title": "Eggs"}).json()
            assert (made["id"], made["made"]) == (41, "2031-05-06T07:00:00Z")
            assert client.get("/_playact/sessions").status_code == 401
            assert client.get("/_playact/s/second/notes").status_code == 429
    finally:
        server.send_signal(signal.SIGINT)
        rest = server.communicate(timeout=30)

    assert "13 routes served, 1 withheld, beside 3 pages and files\n  POST /notes/{note}/pin  (unexplained" in printed
    assert "letmein" not in printed
    assert (server.returncode, rest[0]) == (0, "")
    assert rest[1].startswith("Refused GET /notes (too-many-sessions)") and rest[1].count("\n") == 3


def refusals_printed(folder, calls):
    """Nobody reads standard error until the server has stopped."""
    command = [sys.executable, "-m", "playact", "serve", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
                for target, headers in calls:
                    client.get(target, headers=headers)
        finally:
            server.send_signal(signal.SIGINT)
        assert server.wait(30) == 0
        return server.stderr.read()


def test_each_kind_of_refusal_is_printed_once_with_its_hint(folder):
    targets = ["/tags/1", "/tags/2", "/_playact/s/a/notes?page=1", "/notes?page=2", "/notes?%1B[2J=1&token=hunter2"]
    foreign = [(path, {"origin": "https://app.example"}) for path in ("/notes", "/me")]

    printed = refusals_printed(folder, [*((target, {}) for target in [*targets, "/notes", "/notes/9"]), *foreign])

    assert [line for line in printed.splitlines() if not line.startswith(" ")] == [
        "Refused GET /tags/1 (unknown-route)",
        "Refused GET /notes in the session a (unknown-parameter)",
        "Refused GET /notes (unknown-parameter)",
        "Refused GET /notes (foreign-origin)",
    ]
    assert "Record this call, GET /tags/1" in printed and "--allow-origin" in printed
    assert "\x1b" not in printed and "hunter2" not in printed


def test_a_full_pipe_holds_up_neither_calls_nor_the_end(folder):
    assert refusals_printed(folder, [("/" + "x" * length, {}) for length in range(200, 500)]).startswith("Refused")


def test_a_recorded_path_stays_one_word_of_the_curl_line():
    path = "/a'$(id);[b]"
    rules = RuleSet("http://app.test", routes=(Route("GET", path, "list", answer=reply(200, {"a": 1})),))

    line = banner(StandIn(rules), ["app"], "0.0.0.0", 80).splitlines()[-1]

    assert shlex.split(line) == ["curl", "--globoff", f"http://127.0.0.1:80{path}"]


def test_a_port_in_use_is_one_message(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", folder, "--port", str(port)])

    assert result.exit_code == 2
    assert result.output == f"Error: Port {port} on 127.0.0.1 is already in use. Choose another with --port.\n"


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--clock", "tomorrow"),
        ("--port", "70000"),
        ("--allow-origin", "app.example"),
        ("--allow-host", "http://tasks"),
        ("--ui", "no-such-folder"),
        ("--state", "no-such-state.json"),
        ("--control-token", ""),
    ],
)
def test_a_bad_flag_is_named(folder, flag, value):
    result = CliRunner().invoke(main, ["serve", folder, "--port", "0", flag, value])

    assert result.exit_code == 2
    assert (value or flag) in result.output


def test_a_state_that_does_not_fit_names_its_file(folder, tmp_path):
    state = tmp_path / "seed.json"
    state.write_text('{"format": 1, "entities": {"task": [{"id": 1}]}}')

    result = CliRunner().invoke(main, ["serve", folder, "--port", "0", "--state", str(state)])

    assert result.exit_code == 2
    assert "seed.json" in result.output
    assert "task" in result.output

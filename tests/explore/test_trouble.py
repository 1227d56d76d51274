"""An application that is slow to let in, one that goes away, and a user who has had enough."""

import json
import signal
import socket
import subprocess
import threading
import time
from email.utils import formatdate

import pytest

from tests.cli.commands import run
from tests.explore.planner import TOKEN, entries_of, explore
from tests.recording.programs import playact


def statuses(har):
    return {entry["response"]["status"] for entry in entries_of(har)}


def is_usable(har):
    return len(entries_of(har)) > 20 and run("explain", har, har.with_name("more.har")).exit_code == 0


@pytest.mark.parametrize(
    ("status", "header"),
    [(429, lambda: "1"), (429, lambda: formatdate(time.time() + 2.5, usegmt=True)), (429, None), (503, lambda: "1")],
    ids=["seconds", "date", "none", "503"],
)
def test_it_pauses_as_asked_and_sends_the_call_again(app, har, status, header):
    app.before = lambda call: len(app.calls) == 9 and (status, None, {"retry-after": header()} if header else {})
    explore(app, har)
    turned_away, again = app.calls[8:10]
    assert again[:3] == turned_away[:3]
    assert again.at - turned_away.at >= 1
    assert status not in statuses(har)


def test_a_pause_past_its_time_ends_the_exploration(app, har):
    app.before = lambda call: len(app.calls) >= 9 and (429, None, {"retry-after": "86400"})
    assert explore(app, har)["ending"] == "time"
    assert len(app.calls) == 9


@pytest.mark.parametrize("death", ["drop", (502, None)], ids=["silent", "gateway"])
def test_an_application_that_goes_down_leaves_a_usable_file_and_a_list(app, har, death):
    app.before = lambda call: len(app.writes) > 6 and death
    report = explore(app, har, "--allow-writes", status=2)
    assert "got no answer from the application" in report["stderr"]
    made = sum(map(len, app.tables.values())) - sum(map(len, app.start.values()))
    assert 0 < made == len([left for left in report["left"] if not left.startswith("whatever")])
    assert is_usable(har) and 502 not in statuses(har)


def test_one_route_that_drops_its_calls_does_not_end_it(app, har):
    app.before = lambda call: call.path == "/api/projects/2" and "drop"
    assert explore(app, har)["trials"]


def test_nothing_listening_is_a_clear_error(har):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        done = run("explore", f"http://127.0.0.1:{held.getsockname()[1]}", har, "-o", har.with_name("more.har"))
    assert done.exit_code == 2 and "Is it running?" in done.stderr
    assert not har.with_name("more.har").exists()


def test_an_expired_credential_is_a_clear_error_and_a_header_replaces_it(app, har):
    app.token = "Bearer Zq81LmNw45TyHb07KdPe"
    said = explore(app, har, "--allow-writes", status=2)["stderr"]
    assert "The recording's credential has expired" in said and "--header" in said and TOKEN not in said
    assert app.writes == [] and not har.with_name("more.har").exists()
    assert "credential in --header" in explore(app, har, "--header", "Authorization: Bearer old", status=2)["stderr"]
    assert explore(app, har, "--header", f"Authorization: {app.token}")["written"] > 10


@pytest.mark.parametrize("answer", [(401, {"error": "Expired"}), (302, None, {"location": "/login"})])
def test_a_credential_that_expires_on_the_way_spoils_nothing(app, har, answer):
    app.before = lambda call: len(app.writes) > 6 and answer
    report = explore(app, har, "--allow-writes", status=2)
    assert "has expired" in report["stderr"] and report["left"]
    assert is_usable(har)
    assert "Expired" not in json.dumps(entries_of(har)) and 302 not in statuses(har)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interruption_leaves_a_usable_file(app, har, how):
    """It comes while a create is under way, whose entity must be removed like the others."""
    under_way, signalled = threading.Event(), threading.Event()

    def hold(call):
        if call.method == "POST" and len(app.writes) > 6:
            under_way.set()
            signalled.wait(60)

    app.before = hold
    command = playact("explore", app.url, har, "-o", har.with_name("more.har"), "--allow-writes", "--json")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert under_way.wait(60)
        process.send_signal(how)
        signalled.set()
        printed = process.stdout.read()
    assert is_usable(har)
    if how != signal.SIGKILL:
        assert (process.returncode, json.loads(printed)["ending"]) == (130, "interrupted")
        assert app.tables == app.start

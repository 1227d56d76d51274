"""Answers per second under wrk, with each server on one core and all of them taking turns."""

from __future__ import annotations

import json
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import click

from benchmarks import rivals
from benchmarks.figures import Figure, Run
from benchmarks.processes import HEADERS, Server, on_core, serving
from benchmarks.vikunja import CREATE, EDIT, LIST, READ, SERVE, Request

BASELINE = "bare Starlette"
TARGETS = {"Read by id": 2.0, "List": 2.0, "Create": 1.0, "Edit, then list": 0.7}
_CONNECTIONS = 16
_RESET = "/_playact/sessions/default/reset"
# Other work changes a core's speed from second to second. In short turns, all servers meet the same changes.
_TURNS_A_SECOND = 5
# Seconds. A JVM on one core takes long to compile its way to a steady rate.
_JVM_WARM_UP = {"Read by id": 35, "List": 4, "Create": 6}

# Requests that one connection sends together, and in order. wrk takes the batches in turn.
Workload = list[list[Request]]


def measure(run: Run) -> Iterator[Figure]:
    if not shutil.which("wrk"):
        raise click.ClickException("throughput needs wrk on the PATH")
    with ExitStack() as stack:
        playact = stack.enter_context(serving(on_core(0, SERVE), READ.path))
        task = json.loads(playact.call("GET", EDIT.path)[1])
        edits = [EDIT._replace(body=json.dumps(task | {"title": title}).encode()) for title in ("Tick", "Tock")]
        workloads: dict[str, Workload] = {"Read by id": [[READ]], "List": [[LIST]], "Create": [[CREATE]]}
        workloads["Edit, then list"] = [[edit, LIST] for edit in edits]
        stubs = [_stub(playact, request) for request in (READ, LIST, CREATE, edits[0])]
        commands = {
            BASELINE: rivals.bare("starlette", stubs, run.scratch),
            "raw ASGI": rivals.bare("asgi", stubs, run.scratch),
            **{name: command(stubs, run.tools.resolve(), run.scratch) for name, command in rivals.RIVALS.items()},
        }
        servers = {"playact": playact}
        for name, command in commands.items():
            if command is None:
                yield Figure(name, "not installed: see --fetch")
                continue
            servers[name] = server = stack.enter_context(serving(on_core(0, command), READ.path))
            if server.call(*LIST)[1].decode() != stubs[1]["answer"]:
                raise RuntimeError(f"{name} does not give the bytes that playact gives")
        for title, workload in workloads.items():
            taking_part = {n: s for n, s in servers.items() if title in _JVM_WARM_UP or n not in rivals.RIVALS}
            yield from _compared(title, workload, taking_part, run)


def _stub(playact: Server, request: Request) -> dict[str, object]:
    status, answer = playact.call(*request, headers={"X-Playact-Session": "stubs"})
    if status >= 300:
        raise RuntimeError(f"{request.method} {request.path}: {answer.decode()}")
    return {"method": request.method, "path": request.path, "status": status, "answer": answer.decode()}


def _compared(title: str, workload: Workload, servers: dict[str, Server], run: Run) -> Iterator[Figure]:
    script = run.scratch / "workload.lua"
    script.write_text(_lua(workload))
    servers["playact"].call("POST", _RESET)
    for name, server in servers.items():
        _turn(server, script, _JVM_WARM_UP[title] if name.startswith("WireMock") else 1)
    rates: dict[str, list[float]] = {name: [] for name in servers}
    for _ in range(run.rounds):
        servers["playact"].call("POST", _RESET)
        for name, rate in _round(servers, script, run.seconds).items():
            rates[name].append(rate)
    ratios = {name: median(own / bare for own, bare in zip(rates[name], rates[BASELINE])) for name in servers}
    ratio, target = ratios.pop("playact"), TARGETS[title]
    measured = f"{ratio:.2f} x ({median(rates['playact']):,.0f} a second; {BASELINE} {median(rates[BASELINE]):,.0f})"
    yield Figure(title, measured, f"at least {target} x", ratio >= target)
    del ratios[BASELINE]
    yield Figure(f"{title}, without state", ", ".join(f"{name} {ratio:.2f} x" for name, ratio in ratios.items()))


def _round(servers: dict[str, Server], script: Path, seconds: int) -> dict[str, float]:
    """Answers per second of each server's CPU time, which other work on the machine disturbs less than the clock's."""
    answers, spent = dict.fromkeys(servers, 0), dict.fromkeys(servers, 0.0)
    for _ in range(seconds * _TURNS_A_SECOND):
        for name, server in servers.items():
            before = server.cpu_seconds()
            answers[name] += _turn(server, script, 1 / _TURNS_A_SECOND)
            spent[name] += server.cpu_seconds() - before
    return {name: answers[name] / spent[name] for name in servers}


def _turn(server: Server, script: Path, seconds: float) -> int:
    """The number of answers. wrk counts in whole seconds, but also reports when it is interrupted."""
    headers = [word for name, value in HEADERS.items() for word in ("-H", f"{name}: {value}")]
    wrk = ["wrk", "-t1", f"-c{_CONNECTIONS}", f"-d{int(seconds) + 5}s", "-s", str(script), *headers]
    command = on_core(1, ["stdbuf", "-oL", *wrk, f"http://127.0.0.1:{server.port}"])
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        process.stdout.readline()  # From its first line on, it is under way.
        time.sleep(seconds)
        process.send_signal(signal.SIGINT)
        report = process.stdout.read()
    answered = re.search(r"(\d+) requests in", report)
    if not answered or "Non-2xx" in report:
        raise RuntimeError(f"wrk got failures:\n{report}")
    return int(answered[1])


def _lua(workload: Workload) -> str:
    def spelled(request: Request) -> str:
        body = f"[==[{request.body.decode()}]==]" if request.body else "nil"
        return f'wrk.format("{request.method}", "{request.path}", nil, {body})'

    batches = ", ".join(" .. ".join(map(spelled, batch)) for batch in workload)
    return (
        f"function init() batches, turn = {{ {batches} }}, 0 end\n"
        "function request() turn = turn % #batches + 1 return batches[turn] end\n"
    )

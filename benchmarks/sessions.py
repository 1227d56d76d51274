"""What sessions cost: in memory, and in time as the starting state grows."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection
from statistics import median

from benchmarks.figures import Figure, Run, at_most
from benchmarks.processes import HEADERS, serving
from benchmarks.vikunja import CREATE, READ, SERVE
from playact.model.exchange import Call
from playact.model.ruleset import RuleSet, State
from playact.server import Settings, StandIn
from playact.sources import resolve

_SESSIONS = 100_000
_SMALL, _LARGE = 100, 100_000
_BATCH = 300
_HEADERS = {name.lower(): value for name, value in HEADERS.items()}


def measure(run: Run) -> Iterator[Figure]:
    with serving(SERVE, "/_playact/health") as server, closing(server.connect()) as connection:
        before = server.megabytes()
        for number in range(_SESSIONS):
            _expect(201, connection, *CREATE, HEADERS | {"X-Playact-Session": f"run-{number}"})
        full = server.megabytes()
        for number in range(_SESSIONS):
            _expect(204, connection, "DELETE", f"/_playact/sessions/run-{number}", None, {})
        left = server.megabytes() - before
    yield at_most(f"{_SESSIONS:,} sessions with a new task each", full, 1000, "MB", f"{before:.0f} MB without them")
    yield at_most("What stays after deleting them", left, 50, "MB", f"{left / (full - before):.0%} of what they took")
    # In a process of its own: the peak memory that Linux reports for later children would start from this one's.
    with ProcessPoolExecutor(1) as apart:
        yield from apart.submit(_against_size, 3 * run.rounds).result()


def _expect(
    status: int, connection: HTTPConnection, method: str, path: str, body: bytes | None, headers: dict[str, str]
) -> None:
    connection.request(method, path, body, headers)
    answer = connection.getresponse()
    said = answer.read()
    if answer.status != status:
        raise RuntimeError(said.decode())


def _against_size(rounds: int) -> list[Figure]:
    rules = resolve(["vikunja"])
    standins = [StandIn(rules, Settings(state=_with_entities(rules, size))) for size in (_SMALL, _LARGE)]
    gc.freeze()  # As `playact serve` does.
    figures = []
    for title, (prepare, step) in _STEPS.items():
        timed = [[_microseconds(standin, prepare, step) for standin in standins] for _ in range(rounds)]
        small, large = (median(times) for times in zip(*timed))
        detail = f"{large:.1f} µs; {small:.1f} µs with {_SMALL}"
        figures.append(at_most(f"{title}, with {_LARGE:,} entities", large / small, 1.5, "x", detail))
    return figures


def _with_entities(rules: RuleSet, size: int) -> State:
    """The recorded state, filled up with copies of one task."""
    entities = rules.state.entities
    model, missing = entities["task"][-1], size - sum(map(len, entities.values()))
    numbered = [field for field in rules.types["task"].counters if field in model]
    copies = [model | dict.fromkeys(numbered, 1000 + number) for number in range(missing)]
    return replace(rules.state, entities=entities | {"task": entities["task"] + copies})


Step = Callable[[StandIn, str], object]


def _microseconds(standin: StandIn, prepare: Step, step: Step) -> float:
    names = [f"run-{number}" for number in range(_BATCH)]
    for name in names:
        prepare(standin, name)
    started = time.process_time()
    for name in names:
        step(standin, name)
    elapsed = time.process_time() - started
    for live in standin.sessions:
        standin.sessions.drop(live.name)
    return elapsed / _BATCH * 1e6


def _succeed(standin: StandIn, name: str, method: str, path: str, body: bytes | None) -> None:
    answer = standin.call(Call(method, path, (), _HEADERS, body or b""), name)
    if answer.status >= 300:
        raise RuntimeError(answer.body.decode())


def _write(standin: StandIn, name: str) -> None:
    _succeed(standin, name, *CREATE)


# Each session has written before it reads, so that no cache can answer for it.
_STEPS: dict[str, tuple[Step, Step]] = {
    "Making a session": (lambda standin, name: None, lambda standin, name: standin.sessions.open(name)),
    "Resetting one": (_write, lambda standin, name: standin.sessions.find(name).reset()),
    "Forking one": (_write, lambda standin, name: standin.sessions.fork(name, f"{name}-copy")),
    "A read by key after a write": (_write, lambda standin, name: _succeed(standin, name, *READ)),
}

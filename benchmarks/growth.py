"""What calls cost in a session with many entities, against one with a tenth as many."""

from __future__ import annotations

import gc
import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from statistics import median
from urllib.parse import parse_qsl

from benchmarks.figures import Figure, Run, at_most
from benchmarks.processes import HEADERS
from benchmarks.vikunja import CREATE, EDIT
from playact.model.exchange import Call
from playact.model.jsontext import Json
from playact.server import StandIn
from playact.sources import resolve

_SMALL, _LARGE = 2_000, 20_000
_BATCH = 30
_HEADERS = {name.lower(): value for name, value in HEADERS.items()}

Step = Callable[[], object]


def measure(run: Run) -> Iterator[Figure]:
    # In a process of its own: the peak memory that Linux reports for later children would start from this one's.
    with ProcessPoolExecutor(1) as apart:
        for title in _WORKLOADS:
            yield from apart.submit(_against_size, title, 3 * run.rounds).result()


def _against_size(title: str, rounds: int) -> list[Figure]:
    steps = [_WORKLOADS[title](size) for size in (_SMALL, _LARGE)]
    gc.freeze()  # A full collection would land in one of the few timed calls, or in none.
    first = [_microseconds(step, 1) for step in steps]
    timed = [[_microseconds(step, _BATCH) for step in steps] for _ in range(rounds)]
    small, large = (median(times) for times in zip(*timed))
    detail = f"{large:,.0f} µs; {small:,.0f} µs with {_SMALL:,}"
    once = f"; the first {first[1] / 1000:,.0f} ms" if first[1] > 10 * large else ""
    return [at_most(f"{title}, with {_LARGE:,} rows", large / small, 2, "x", detail + once)]


def _microseconds(step: Step, times: int) -> float:
    started = time.process_time()
    for _ in range(times):
        step()
    return (time.process_time() - started) / times * 1e6


def _send(standin: StandIn, method: str, target: str, body: Json = None) -> bytes:
    path, _, query = target.partition("?")
    answer = standin.call(
        Call(method, path, tuple(parse_qsl(query)), _HEADERS, json.dumps(body).encode() if body else b"")
    )
    if answer.source != "rules" or answer.status >= 300:
        raise RuntimeError(f"{method} {target}: {answer.body.decode()}")
    return answer.body


def _names() -> Iterator[str]:
    """Each falls at another place in the order of the names so far."""
    return (f"Thing {number * 7919 % 100_003:06}" for number in count())


def _edit_and_page(target: str) -> Callable[[int], Step]:
    def prepared(size: int) -> Step:
        standin, names = StandIn(resolve(["vikunja"])), _names()
        for _ in range(size // 100):
            _send(standin, CREATE.method, CREATE.path, {"tasks": [{"title": next(names)} for _ in range(100)]})
        task = json.loads(_send(standin, "GET", EDIT.path))

        def step() -> None:
            _send(standin, EDIT.method, EDIT.path, task | {"title": next(names)})
            _send(standin, "GET", target)

        return step

    return prepared


def _create(size: int) -> Step:
    standin, names = StandIn(resolve(["homebox"])), _names()

    def step() -> None:
        _send(standin, "POST", "/api/v1/entities", {"name": next(names)})

    for _ in range(size):
        step()
    return step


_WORKLOADS: dict[str, Callable[[int], Step]] = {
    "An edit and a first page": _edit_and_page("/api/v1/tasks?per_page=20"),
    "The same, filtered and sorted": _edit_and_page("/api/v1/tasks?per_page=20&filter=done+%3D+false&sort_by[]=title"),
    "A Homebox create": _create,
}

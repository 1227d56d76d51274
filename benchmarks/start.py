"""The CPU time from starting a process to its first answer."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median

from benchmarks import rivals
from benchmarks.figures import Figure, Run, at_most
from benchmarks.processes import Command, serving
from benchmarks.vikunja import READ, SERVE


def measure(run: Run) -> Iterator[Figure]:
    rounds = [(_first_answer(SERVE), bare_start(run)) for _ in range(3 * run.rounds)]
    own, bare = (median(times) for times in zip(*rounds))
    yield at_most("First answer of `serve vikunja`", own / bare, 3, "x", f"{own:.2f} s; bare Starlette {bare:.2f} s")


def bare_start(run: Run) -> float:
    stub = {"method": READ.method, "path": READ.path, "status": 200, "answer": "{}"}
    return _first_answer(rivals.bare("starlette", [stub], run.scratch))


def _first_answer(command: Command) -> float:
    with serving(command, READ.path) as server:
        return server.seconds_to_answer

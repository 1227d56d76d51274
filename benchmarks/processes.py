"""Servers and commands as child processes, with what Linux knows of their time and memory."""

from __future__ import annotations

import ctypes
import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLAYACT = (sys.executable, "-m", "playact")
HEADERS = {"Authorization": "Bearer benchmark", "Content-Type": "application/json"}
PORT = "{port}"
_PATIENCE = 120

Command = Sequence[str | Path]


@dataclass
class Server:
    pid: int
    port: int
    seconds_to_answer: float = 0.0  # of CPU time

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE)

    def call(
        self, method: str, path: str, body: bytes | Iterable[bytes] | None = None, headers: dict[str, str] | None = None
    ) -> tuple[int, bytes]:
        with closing(self.connect()) as connection:
            connection.request(method, path, body, HEADERS | (headers or {}))
            answer = connection.getresponse()
            return answer.status, answer.read()

    def cpu_seconds(self) -> float:
        """Of all its threads, in user and kernel mode, to the nanosecond. `/proc` has only hundredths of a second."""
        clock = ctypes.c_int()
        if error := ctypes.CDLL(None).clock_getcpuclockid(self.pid, ctypes.byref(clock)):
            raise OSError(error, os.strerror(error))
        return time.clock_gettime(clock.value)

    def megabytes(self, kind: str = "VmRSS") -> float:
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(kind)) * 1024 / 1e6


@contextmanager
def serving(command: Command, path: str) -> Iterator[Server]:
    """Runs a command, with a free port in place of PORT, and waits until `path` answers 200."""
    port = free_port()
    words = [str(word).replace(PORT, str(port)) for word in command]
    started = time.perf_counter()
    with tempfile.TemporaryFile() as log, subprocess.Popen(words, cwd=ROOT, stdout=log, stderr=log) as process:
        try:
            server = Server(process.pid, port)
            while not _answers(server, path):
                if process.poll() is not None or time.perf_counter() - started > _PATIENCE:
                    log.seek(0)
                    raise RuntimeError(f"{' '.join(words)} did not answer:\n{log.read().decode()[-2000:]}")
                time.sleep(0.002)
            server.seconds_to_answer = server.cpu_seconds()
            yield server
        finally:
            process.kill()


def _answers(server: Server, path: str) -> bool:
    try:
        return server.call("GET", path)[0] == 200
    except ConnectionError:
        return False


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as sock:
        return int(sock.getsockname()[1])


@dataclass(frozen=True)
class Outcome:
    seconds: float
    megabytes: float
    status: int
    output: str


def finished(command: Command, expected: int | None = 0) -> Outcome:
    """Runs a command to its end. `seconds` is its CPU time, and `megabytes` its peak of resident memory."""
    launcher: Command = [sys.executable, "-S", Path(__file__).with_name("launcher.py"), *command]
    done = subprocess.run(launcher, cwd=ROOT, capture_output=True, text=True, check=True)
    seconds, kibibytes, status = done.stdout.split()
    outcome = Outcome(float(seconds), int(kibibytes) * 1024 / 1e6, int(status), done.stderr)
    if expected not in (None, outcome.status):
        raise RuntimeError(f"{' '.join(map(str, command))} exited with {outcome.status}:\n{outcome.output[-2000:]}")
    return outcome


def on_core(index: int, command: Command) -> Command:
    cores = sorted(os.sched_getaffinity(0))
    return ["taskset", "--cpu-list", str(cores[index % len(cores)]), *command]

"""Input past each limit, against processes that may use 1 GiB of address space."""

from __future__ import annotations

import json
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing

from benchmarks.figures import Figure, Run
from benchmarks.processes import HEADERS, PLAYACT, Server, finished, serving
from benchmarks.vikunja import CREATE, LIST, READ, SERVE
from playact.model.limits import Limits

_CAPPED = ("prlimit", f"--as={2**30}")
_MEGABYTE = 2**20
_DEFAULTS = Limits()


def measure(run: Run) -> Iterator[Figure]:
    with serving([*_CAPPED, *SERVE], READ.path) as server:
        yield _tried(server, "A body declared as 10 GB", b"", {"Content-Length": str(10**10)})
        yield _tried(server, "A chunked body of 2 GiB", (b" " * _MEGABYTE for _ in range(2048)))
        yield _tried(server, "A gzip body that holds 2 GiB", _gzipped_spaces(b"", 2048), {"Content-Encoding": "gzip"})
        yield _tried(server, "JSON 500 levels deep", b'{"tasks": [{"title": %s}]}' % (b"[" * 500 + b"]" * 500))
        yield _tried(server, "JSON a million levels deep", b"[" * 10**6 + b"]" * 10**6)
        yield _tried(server, "A lone surrogate", rb'{"tasks": [{"title": "\ud800"}]}')
        yield _tried(server, "A bulk call of one too many", _bulk(_DEFAULTS.bulk_length + 1))
        empties = b"{}," * (_DEFAULTS.body_bytes // 3 - 10)
        yield _tried(server, "The largest body, all empty objects", b'{"tasks": [%s{}]}' % empties)
        _open_sessions(server, _DEFAULTS.sessions - 1)
        yield _tried(server, "One session too many", _bulk(1), {"X-Playact-Session": "one-more"})
    with serving([*_CAPPED, *SERVE, "--limit", "entities=1000"], READ.path) as server:
        yield _tried(server, "More entities than `--limit entities=1000`", _bulk(1000))

    bomb = run.scratch / "bomb.har.gz"
    bomb.write_bytes(_gzipped_spaces(b'{"log": {"entries": [', 4096))
    outcome = finished([*_CAPPED, *PLAYACT, "learn", bomb, "-o", run.scratch / "rules"], expected=None)
    clear = outcome.status == 2 and "limit" in outcome.output and "Traceback" not in outcome.output
    measured = f"exit status {outcome.status} in {outcome.seconds:.1f} s, {outcome.megabytes:.0f} MB"
    yield Figure("A gzipped HAR that holds 4 GiB", measured, "status 2, naming the limit", clear)


def _open_sessions(server: Server, number: int) -> None:
    with closing(server.connect()) as connection:
        for index in range(number):
            connection.request(*READ, HEADERS | {"X-Playact-Session": f"run-{index}"})
            connection.getresponse().read()


def _gzipped_spaces(first: bytes, megabytes: int) -> bytes:
    """A stream without its end. A fully flushed block stands alone, so one can be repeated."""
    stream = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
    head = stream.compress(first) + stream.flush(zlib.Z_FULL_FLUSH)
    return head + (stream.compress(b" " * _MEGABYTE) + stream.flush(zlib.Z_FULL_FLUSH)) * megabytes


def _bulk(length: int) -> bytes:
    return json.dumps({"tasks": [{"title": "One of many"}] * length}).encode()


def _tried(server: Server, title: str, body: bytes | Iterable[bytes], headers: dict[str, str] | None = None) -> Figure:
    before, started = server.call(*LIST), time.perf_counter()
    status, answer = server.call(CREATE.method, CREATE.path, body, headers)
    seconds = time.perf_counter() - started
    reason = json.loads(answer).get("reason", "") if answer.startswith(b"{") else ""
    met = 400 <= status < 500 and server.call(*LIST) == before
    return Figure(title, f"{status} `{reason}` in {seconds:.2f} s", "4xx, and no change", met)

"""The calls that are measured."""

from __future__ import annotations

from typing import NamedTuple

from benchmarks.processes import PLAYACT, PORT


class Request(NamedTuple):
    method: str
    path: str
    body: bytes | None = None


SERVE = (*PLAYACT, "serve", "vikunja", "--port", PORT)
READ = Request("GET", "/api/v1/tasks/1")
LIST = Request("GET", "/api/v1/projects/2/tasks")
CREATE = Request("POST", "/api/v2/projects/2/tasks/bulk", b'{"tasks": [{"title": "Measure it"}]}')
EDIT = Request("POST", "/api/v1/tasks/2")

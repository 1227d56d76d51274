"""A small application on loopback, which notes every call that it gets.

A task's path has its number within its project, and the numbers are also the ids of other tasks. So a client that
takes the wrong field for the path changes somebody else's task.
"""

import copy
import json
import re
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl

import httpx

from playact.model.exchange import Answer, Call, Exchange, Recording
from tests.cli.commands import run, write_har

TOKEN = "Bearer k3Jx9QmZ7pLw2VbN8cRt"
MISSING = (404, {"error": "Not found"})


class Seen(NamedTuple):
    method: str
    path: str
    query: dict
    body: object
    headers: dict
    at: float


class Planner:
    """`before(call)` may give `(status, body, headers)` in place of the usual answer, or "drop" for none."""

    def __init__(self):
        self.token, self.calls, self.before, self.url = TOKEN, [], lambda call: None, ""
        self.unroutable = set()
        self.last = {"projects": 2, "tasks": 4, "tags": 2, "users": 1}
        self.tables = {
            "projects": [{"id": 1, "name": "Garden"}, {"id": 2, "name": "Kitchen"}],
            "tasks": [
                {"id": id, "number": number, "project": project, "title": title, "state": state, "tags": tags}
                for id, number, project, title, state, tags in [
                    (1, 1, 1, "Dig pond", "open", [1]),
                    (2, 2, 1, "Mend fence", "done", []),
                    (3, 1, 2, "Bake bread", "open", [2]),
                    (4, 2, 2, "Wash cups", "open", []),
                ]
            ],
            "tags": [
                {"id": 1, "name": "very-urgent", "link": "https://wiki.acme.test/a", "owner": "ann@acme.test"},
                {"id": 2, "name": "some-day", "link": "https://wiki.acme.test/b", "owner": "bo@acme.test"},
            ],
            "users": [{"id": 1, "name": "owner", "theme": "dark"}],
        }
        self.start = copy.deepcopy(self.tables)

    @property
    def writes(self):
        return [call for call in self.calls if call.method not in ("GET", "HEAD")]

    def answer(self, call):
        self.calls.append(call)
        if special := self.before(call):
            return special
        if call.headers.get("authorization") != self.token:
            return 401, {"error": "Sign in"}
        if f"{call.method} {re.sub(r'[0-9]+', 'N', call.path)}" in self.unroutable:
            return 405, {"error": "Method not allowed"}
        match call.path.split("/")[2:]:
            case ["me"]:
                return 200, self.tables["users"][0]
            case ["logout" | "tokens" | "settings"] | ["me", "password"]:
                return 200, {"done": True}
            case ["tasks", "close"]:
                for task in self.tables["tasks"]:
                    task["state"] = "done" if task["id"] in call.body.get("task_ids", [task["id"]]) else task["state"]
                return 204, None
            case ["projects", project, "tasks", *number]:
                if not self._find("projects", id=project):
                    return MISSING
                return self._table(call, "tasks", "number", number, project=int(project))
            case [name, *key] if name in ("projects", "tags", "users"):
                return self._table(call, name, "id", key)
        return MISSING

    def _find(self, table, **values):
        return [row for row in self.tables[table] if all(str(row[field]) == str(it) for field, it in values.items())]

    def _table(self, call, name, field, key, **parent):
        rows = self._find(name, **parent, **({field: key[0]} if key else {}))
        if not key:
            if call.method == "POST":
                return self._create(name, call.body, rows, parent)
            return 200, [row for row in rows if call.query.get("state") in (None, row.get("state"))]
        if not rows or len(key) > 1:
            return MISSING
        if call.method == "DELETE":
            self._delete(name, rows[0])
            return 204, None
        if call.method == "PATCH":
            rows[0] |= {member: value for member, value in call.body.items() if member in rows[0]}
        return 200, rows[0]

    def _create(self, name, body, siblings, parent):
        needed = "title" if name == "tasks" else "name"
        if not isinstance(body, dict) or needed not in body:
            return 422, {"error": f"{needed} is required"}
        self.last[name] += 1
        row = {"id": self.last[name]}
        if name == "tasks":
            number = max((task["number"] for task in siblings), default=0) + 1
            row |= {"number": number, **parent, "title": "", "state": "open", "tags": []}
        else:
            row |= {"name": ""} | ({"link": "", "owner": ""} if name == "tags" else {})
        self.tables[name].append(row | {member: value for member, value in body.items() if member in row})
        return 201, self.tables[name][-1]

    def _delete(self, name, row):
        self.tables[name].remove(row)
        if name == "projects":
            self.tables["tasks"] = [task for task in self.tables["tasks"] if task["project"] != row["id"]]
        for task in self.tables["tasks"] if name == "tags" else ():
            task["tags"] = [tag for tag in task["tags"] if tag != row["id"]]


@contextmanager
def listening(application):
    class Handler(BaseHTTPRequestHandler):
        protocol_version, wbufsize = "HTTP/1.1", -1

        def respond(self):
            path, _, query = self.path.partition("?")
            sent = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            call = Seen(self.command, path, dict(parse_qsl(query)), json.loads(sent or "null"), headers, time.time())
            if (given := application.answer(call)) == "drop":
                self.close_connection = True
                return
            status, body, *more = given
            data = b"" if body is None else json.dumps(body).encode()
            self.send_response(status)
            for name, value in (({"content-type": "application/json"} if data else {}) | dict(*more)).items():
                self.send_header(name, value)
            self.send_header("content-length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        application.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield application
        finally:
            server.shutdown()


SURVEY = [
    ("GET", f"/api/{path}", None)
    for path in (
        *("me", "projects", "projects/1", "projects/2", "tags", "tags/1", "tags/2", "projects/1/tasks"),
        *("projects/2/tasks", "projects/1/tasks?state=open", "projects/1/tasks/1", "projects/2/tasks/2"),
    )
]
# Each kind of write once, mostly on starting entities, and never read back.
WRITES = [
    ("POST", "/api/tags", {"name": "next-week", "link": "https://wiki.acme.test/c", "owner": "cy@acme.test"}),
    ("POST", "/api/projects/1/tasks", {"title": "Sow beans", "tags": [1]}),
    ("PATCH", "/api/projects/1/tasks/1", {"title": "Fill pond"}),
    ("PATCH", "/api/projects/2/tasks/2", {"state": "done"}),
    ("PATCH", "/api/tags/1", {"name": "most-urgent"}),
    ("DELETE", "/api/tags/2", None),
]


def record(path, calls=(*SURVEY, *WRITES), kind=Planner):
    """A HAR of another instance, which is gone by the time that anything explores."""
    exchanges = []
    with listening(kind()) as other, httpx.Client(base_url=other.url, trust_env=False) as client:
        for at, (method, target, body) in enumerate(calls):
            got = client.request(method, target, json=body, headers={"authorization": TOKEN})
            sent = got.request
            call = Call(method, sent.url.path, tuple(sent.url.params.items()), dict(sent.headers), sent.content)
            answer = Answer(got.status_code, tuple(got.headers.items()), got.content)
            exchanges.append(Exchange(call, answer, time.time() - 100 + at, 0.01, at))
    return write_har(path, Recording(path.name, other.url, tuple(exchanges)))


def explore(application, har, *options, status=0):
    """The JSON report, with what went to standard error under `stderr`."""
    output = har.with_name("more.har")
    done = run("explore", application.url, har, "-o", output, "--json", "--seed", 1, *options)
    assert done.exit_code == status, done.output
    return (json.loads(done.stdout) if done.stdout else {}) | {"stderr": done.stderr}


def entries_of(har):
    return json.loads(har.with_name("more.har").read_text())["log"]["entries"]

"""Probes: call sequences that are checked against a stand-in and never learned from."""

from dataclasses import dataclass
from datetime import datetime
from urllib.parse import parse_qsl, urlsplit

from playact.model.exchange import Answer, Call

STATEFUL = ("write", "changed-read", "error")
SCORED = (*STATEFUL, "static-read")
PLANTED, UNSCORED = "planted", "unscored"
FRAMING = ("host", "content-length", "connection", "accept-encoding")


@dataclass(frozen=True)
class Step:
    """A call with the application's own answer. With `unordered`, the application defines no order for its arrays."""

    call: Call
    answer: Answer
    kind: str
    unordered: bool = False


@dataclass(frozen=True)
class Probe:
    """Steps from the starting state. `generated` holds the values that another run would not repeat."""

    name: str
    steps: tuple[Step, ...]
    generated: frozenset
    recording_started: float
    started: float | None = None


def probe_of(name, log):
    steps = tuple(
        Step(_call(entry["request"]), _answer(entry["response"]), entry["_kind"], entry.get("_unordered", False))
        for entry in log["entries"]
    )
    started = log["entries"][0].get("startedDateTime")
    started = started and datetime.fromisoformat(started).timestamp()
    return Probe(name, steps, frozenset(log["_generated"]), log["_recordingStarted"], started)


def _headers(message):
    return tuple((header["name"].lower(), header["value"]) for header in message["headers"])


def _call(request):
    url = urlsplit(request["url"])
    headers = {name: value for name, value in _headers(request) if name not in FRAMING}
    body = request.get("postData", {}).get("text", "").encode()
    return Call(request["method"], url.path, tuple(parse_qsl(url.query, keep_blank_values=True)), headers, body)


def _answer(response):
    return Answer(response["status"], _headers(response), response["content"].get("text", "").encode())

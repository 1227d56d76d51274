"""Small HAR files, written as a recorder would."""

import json
from datetime import UTC, datetime

from playact.recording import read_recordings

START = datetime(2024, 3, 4, 10, tzinfo=UTC).timestamp()


def named(pairs):
    return [{"name": name, "value": value} for name, value in (pairs.items() if isinstance(pairs, dict) else pairs)]


def entry(
    call="GET /notes", gives=None, *, status=200, sends=None, headers=(), shows=(), content=None, post=None, **more
):
    """`gives` and `sends` are JSON; `content` and `post` are stored as they are. `at` and `took` are seconds."""
    method, url = call.split(" ", 1)
    request = {"method": method, "url": "https://app.test" + url if url[0] == "/" else url, "headers": named(headers)}
    if sends is not None or post:
        request["postData"] = post or {"mimeType": "application/json", "text": json.dumps(sends)}
    if content is None:
        content = {} if gives is None else {"mimeType": "application/json", "text": json.dumps(gives)}
    return {
        "startedDateTime": datetime.fromtimestamp(START + more.pop("at", 0), UTC).isoformat(),
        "time": more.pop("took", 0.01) * 1000,
        "request": request,
        "response": {"status": status, "headers": named(shows), "content": content},
        **more,
    }


def har(*entries, **spelling):
    return json.dumps({"log": {"version": "1.2", "entries": list(entries)}}, **spelling)


def write(path, *entries):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(har(*entries))
    return path


def read_file(path, **options):
    [recording] = read_recordings([path], **options)
    return recording


def read(folder, *entries, **options):
    return read_file(write(folder / "app.har", *entries), **options)


def one(folder, *args, **options):
    [exchange] = read(folder, entry(*args, **options), scrub=False).exchanges
    return exchange


def calls(recording):
    return [f"{exchange.call.method} {exchange.call.target}" for exchange in recording.exchanges]


def notes(recording):
    return " ".join(recording.notes)

"""A HAR file that grows by one scrubbed exchange at a time, and is a whole HAR after each."""

from __future__ import annotations

import base64
import mmap
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from http.client import responses
from importlib.metadata import version
from pathlib import Path
from secrets import token_hex

from playact.errors import RecordingError
from playact.model.exchange import Exchange, SocketMessage
from playact.model.jsontext import Json, dumps
from playact.recording.content import text_bytes
from playact.recording.copies import longest_word
from playact.recording.messages import stored_message
from playact.recording.scrubbing import Scrubber
from playact.recording.stream import UNFINISHED

_TAIL = b"\n]}}\n"


class HarWriter:
    """Keeps the exchanges as they came in memory only, because a later one may show that a value was a secret."""

    def __init__(self, path: Path, origin: str, *, force: bool = False) -> None:
        self.scrubber = Scrubber()
        self._given = path
        self._path = Path(os.path.realpath(path))
        self._origin = origin
        self._exchanges: list[tuple[Exchange, Sequence[SocketMessage]]] = []
        if self._path.exists() and not self._path.is_file():
            raise RecordingError(f"{path}: is not a file. Name the HAR file to write, such as app.har.")
        with writing(self._given):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._path.touch(exist_ok=force)
            except FileExistsError:
                raise RecordingError(f"{path}: already exists. Name another file, or pass --force.") from None
            self._rewrite(finished=False)

    def __len__(self) -> int:
        return len(self._exchanges)

    def add(self, exchange: Exchange, messages: Sequence[SocketMessage] = ()) -> Exchange:
        """Returns the exchange as it was written. If the write fails, the file stays as it was."""
        self.scrubber.study(exchange)
        self.scrubber.study_messages(messages)
        with writing(self._given):
            leaked = self._holds_any(self.scrubber.fresh_secrets())
            cleaned = self.scrubber.clean(exchange)
            if leaked:
                self._rewrite(finished=False)
            self._append((b",\n" if self._exchanges else b"\n") + dumps(self._entry(cleaned, messages)))
        self._exchanges.append((exchange, messages))
        return cleaned

    def cut(self, length: int) -> None:
        """Keeps only the first exchanges."""
        del self._exchanges[length:]
        with writing(self._given):
            self._rewrite(finished=False)

    def finish(self) -> None:
        self._exchanges.sort(key=lambda kept: kept[0].started)
        with writing(self._given):
            self._rewrite(finished=True)

    def _entry(self, cleaned: Exchange, messages: Sequence[SocketMessage]) -> dict[str, Json]:
        if cleaned.answer.status != 101:
            return entry_of(cleaned, self._origin)
        stored = [stored_message(self.scrubber.clean_message(message)) for message in messages]
        entry = entry_of(cleaned, self._origin.replace("http", "ws", 1))
        return entry | {"_resourceType": "websocket", "_webSocketMessages": stored}

    def _append(self, entry: bytes) -> None:
        with self._path.open("r+b", buffering=0) as file:
            end = file.seek(-len(_TAIL), os.SEEK_END)
            try:
                pending = entry + _TAIL
                while pending:
                    pending = pending[file.write(pending) :]
            except OSError:
                file.seek(end)
                file.write(_TAIL)
                file.truncate()
                raise

    def _holds_any(self, secrets: list[str]) -> bool:
        if not secrets:
            return False
        with self._path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as written:
            return any(written.find(longest_word(secret)) >= 0 for secret in secrets)

    def _rewrite(self, finished: bool) -> None:
        entries = (self._entry(self.scrubber.clean(exchange), messages) for exchange, messages in self._exchanges)
        write_har(self._path, entries, finished)


def write_har(path: Path, entries: Iterable[Json], finished: bool = True) -> None:
    """Replaces the file in one step. Each entry has a line of its own."""
    log: dict[str, Json] = {"version": "1.2", "creator": {"name": "playact", "version": version("playact")}}
    if not finished:
        log[UNFINISHED] = True
    draft = path.with_name(f".playact-{token_hex(8)}")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(dumps({"log": log | {"entries": []}}).removesuffix(b"]}}"))
            for at, entry in enumerate(entries):
                file.write((b",\n" if at else b"\n") + dumps(entry))
            file.write(_TAIL)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RecordingError(f"{path}: cannot be written: {error.strerror or error}") from None


def entry_of(exchange: Exchange, origin: str) -> dict[str, Json]:
    call, answer = exchange.call, exchange.answer
    request = {"method": call.method, "url": origin + call.target, "queryString": _named(call.query)}
    request |= _message(call.headers.items(), call.body)
    if call.body:
        request["postData"] = _content(call.body, call.headers.get("content-type", ""), "_encoding")
    response: dict[str, Json] = {"status": answer.status, "statusText": responses.get(answer.status, "")}
    response |= _message(answer.headers, answer.body)
    response["redirectURL"] = answer.header("location") if 300 <= answer.status < 400 else ""
    response["content"] = {"size": len(answer.body)} | _content(answer.body, answer.header("content-type"), "encoding")
    if exchange.body_missing:
        response["content"] = {"size": -1, "mimeType": answer.header("content-type"), "_missing": True}
    milliseconds = round(exchange.duration * 1000, 3)
    return {
        "startedDateTime": datetime.fromtimestamp(exchange.started, UTC).isoformat(timespec="microseconds"),
        "time": milliseconds,
        "request": request,
        "response": response,
        "cache": {},
        "timings": {"send": 0, "wait": milliseconds, "receive": 0},
    }


def _message(headers: Iterable[tuple[str, str]], body: bytes) -> dict[str, Json]:
    sizes = {"headersSize": -1, "bodySize": len(body)}
    return {"httpVersion": "HTTP/1.1", "cookies": [], "headers": _named(headers), **sizes}


def _named(pairs: Iterable[tuple[str, str]]) -> Json:
    return [{"name": name, "value": value} for name, value in pairs]


def _content(body: bytes, content_type: str, encoding_member: str) -> dict[str, Json]:
    text = body.decode(errors="replace")
    if text_bytes(text, content_type) == body:
        return {"mimeType": content_type, "text": text}
    return {"mimeType": content_type, "text": base64.b64encode(body).decode(), encoding_member: "base64"}

"""Recordings of any length, from a small application of shelves and books, and of any width."""

from __future__ import annotations

import json
import random
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path
from typing import Any

ORIGIN = "http://library.test"
_START = 1_900_000_000
_WORDS = ["amber", "brook", "cedar", "delta", "ember", "fjord", "grove", "heath", "islet", "jetty", "knoll", "lagoon"]

Entry = dict[str, Any]


class Library:
    """Every kind of call comes up about as often at the end as at the start, while the state keeps growing."""

    def __init__(self) -> None:
        self._random = random.Random(0)
        self._now = float(_START)
        self._ids = count(1)
        self._shelves = {number: {"id": number, "name": self._title()} for number in (1, 2)}
        self._books: dict[int, Entry] = {}

    def entries(self, length: int) -> Iterator[Entry]:
        return islice(self._calls(), length)

    def _calls(self) -> Iterator[Entry]:
        yield self._entry("GET", "/shelves", None, 200, list(self._shelves.values()))
        yield self._entry("GET", "/books", None, 200, [])
        for turn in count():
            yield from self._turn(turn)

    def _turn(self, turn: int) -> Iterator[Entry]:
        if turn % 5 == 0:
            number, sent = len(self._shelves) + 1, {"name": self._title()}
            self._shelves[number] = {"id": number, **sent}
            yield self._entry("POST", "/shelves", sent, 201, self._shelves[number])
        shelf = self._shelves[len(self._shelves) - self._random.randrange(3)]
        for _ in range(2):
            details = {"title": self._title(), "pages": self._random.randrange(20, 900)}
            book: Entry = {"id": next(self._ids), **details, "shelf": shelf, "read": False}
            self._books[book["id"]] = book = book | {"created": self._stamp(), "updated": self._stamp()}
            yield self._entry("POST", f"/shelves/{shelf['id']}/books", details, 201, book)
        book = self._books[self._random.choice(list(self._books))]
        path, change = f"/books/{book['id']}", {"title": self._title(), "read": self._random.random() < 0.5}
        yield self._entry("GET", path, None, 200, book)
        book.update(change, updated=self._stamp())
        yield self._entry("PATCH", path, change, 200, book)
        yield self._entry("GET", path, None, 200, book)
        if turn % 2:
            del self._books[book["id"]]
            yield self._entry("DELETE", path, None, 204, None)
            yield self._entry("GET", path, None, 404, {"error": "no such book"})
        shelved = [book for book in self._books.values() if book["shelf"] is shelf]
        yield self._entry("GET", f"/shelves/{shelf['id']}/books", None, 200, shelved)
        yield self._entry("GET", f"/shelves/{shelf['id']}", None, 200, shelf)

    def _title(self) -> str:
        return " ".join(self._random.sample(_WORDS, 4)).capitalize()

    def _stamp(self) -> str:
        return datetime.fromtimestamp(self._now, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def _entry(self, method: str, path: str, sent: object, status: int, answer: object) -> Entry:
        made = _exchange(method, path, sent, status, answer, self._now)
        self._now += 3
        return made


def wide_entries(fields: int) -> Iterator[Entry]:
    """Six forms are made, read, replaced and listed, each with so many texts and numbers."""
    dice, clock = random.Random(0), count(_START, 3)
    forms: dict[int, Entry] = {}

    def filled() -> Entry:
        return {
            f"field{n}": " ".join(dice.sample(_WORDS, 3)) if n % 2 else dice.randrange(1000, 10**6)
            for n in range(fields)
        }

    yield _exchange("GET", "/forms", None, 200, [], next(clock))
    for key in range(1, 7):
        for method, path, status in ("POST", "/forms", 201), ("PUT", f"/forms/{key}", 200):
            forms[key] = {"id": key, **(sent := filled())}
            yield _exchange(method, path, sent, status, forms[key], next(clock))
            yield _exchange("GET", f"/forms/{key}", None, 200, forms[key], next(clock))
        yield _exchange("GET", "/forms", None, 200, list(forms.values()), next(clock))


def _exchange(method: str, path: str, sent: object, status: int, answer: object, started: float) -> Entry:
    content = {"mimeType": "application/json", "text": "" if answer is None else json.dumps(answer)}
    made = entry(method, ORIGIN + path, status, content, started)
    if sent is not None:
        made["request"]["headers"].append({"name": "Content-Type", "value": "application/json"})
        made["request"]["postData"] = {"mimeType": "application/json", "text": json.dumps(sent)}
    return made


def entry(method: str, url: str, status: int, content: dict[str, str], started: float = _START) -> Entry:
    headers = [{"name": "Content-Type", "value": content["mimeType"]}]
    return {
        "startedDateTime": datetime.fromtimestamp(started, UTC).isoformat(),
        "time": 5,
        "request": {"method": method, "url": url, "headers": []},
        "response": {"status": status, "headers": headers, "content": content},
    }


def write_har(path: Path, entries: Iterable[Entry]) -> Path:
    """Entry by entry, so that a large file never is in memory."""
    with path.open("w") as file:
        file.write('{"log": {"version": "1.2", "entries": [')
        for index, one in enumerate(entries):
            file.write(("," if index else "") + json.dumps(one))
        file.write("]}}")
    return path

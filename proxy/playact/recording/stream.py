"""A HAR's entries, one at a time, so that a large file is never in memory whole."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NoReturn

from playact.errors import RecordingError
from playact.model.bodies import as_text
from playact.model.jsontext import Json

# The member of `log` that the recorder keeps there until it ends in order.
UNFINISHED = "_unfinished"

_CHUNK = 4 * 2**20
_SPACE = re.compile(r"[ \t\r\n]*")
_UNFINISHED_TOKEN = re.compile(r"[\w\\.+-]{0,12}\s*")
_DECODER = json.JSONDecoder(strict=False)
# An error this near the end of what has been read may be a token that goes on in the next chunk.
_LONGEST_TOKEN = 16
# An editor may have saved the file as Windows-1252, or a recorder have stored one body's raw bytes.
_STRAY, _stray_text = "playact.stray", lru_cache(maxsize=1024)(as_text)


def _read_stray(error: Any) -> tuple[str, int]:
    return _stray_text(error.object[error.start : error.end]), error.end


codecs.register_error(_STRAY, _read_stray)


class Interrupted(Exception):
    """The recorder was killed while it wrote an entry. Those before it are whole."""


def entries_of(read: Callable[[int], bytes], where: str) -> Iterator[Json]:
    """The elements of `log.entries`. The rest of the file is checked and passed over."""
    text = _Text(read, where)
    first = text.peek()
    if not first:
        raise RecordingError(f"{where}: the file is empty")
    if first != "{":
        text.value()
        raise RecordingError(f"{where}: this is JSON but no HAR: it is not an object with `log.entries`")
    log: dict[str, Json] = {}
    try:
        for name in text.members():
            if name == "log" and text.peek() == "{":
                yield from _log_entries(text, log)
            else:
                text.value()
        if text.peek():
            text.fail("more text follows the end of the HAR")
    except RecordingError:
        if log.get(UNFINISHED) is True and "entries" in log and text.at_end:
            raise Interrupted from None
        raise
    if "entries" not in log:
        raise RecordingError(f"{where}: this is JSON but no HAR: it has no `log.entries`")


def _log_entries(text: _Text, log: dict[str, Json]) -> Iterator[Json]:
    for name in text.members():
        if name != "entries":
            log[name] = text.value()
        elif text.peek() == "[":
            log[name] = None
            yield from text.elements()
        else:
            text.fail("`log.entries` is not an array")


class _Text:
    """A window that slides over JSON text."""

    def __init__(self, read: Callable[[int], bytes], where: str) -> None:
        self._read = read
        self._where = where
        head = read(_CHUNK)
        # What `json.loads` does with bytes, a chunk at a time.
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(head))(_STRAY)
        self._window = self._decoder.decode(head)
        self._at = 0
        self._ended = False
        self._lines_passed = 0
        self._columns_passed = 0
        self._entry: int | None = None

    @property
    def at_end(self) -> bool:
        """Whether no more than a HAR's closing brackets are left."""
        return self._ended and len(self._window) - self._at <= _LONGEST_TOKEN

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end."""
        while True:
            space = _SPACE.match(self._window, self._at)
            assert space
            self._at = space.end()
            if self._at < len(self._window) or not self._slide():
                return self._window[self._at : self._at + 1]

    def value(self) -> Json:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._window, self._at)
            except json.JSONDecodeError as error:
                unterminated = error.msg.startswith("Unterminated")
                if (unterminated or error.pos >= len(self._window) - _LONGEST_TOKEN) and self._slide():
                    continue
                cut = self._ended and (unterminated or bool(_UNFINISHED_TOKEN.fullmatch(self._window, error.pos)))
                self._at = len(self._window) if cut else error.pos
                self.fail(f"this is not valid JSON: {error.msg.lower()}")
            except RecursionError:
                self.fail("the JSON is nested too deeply")
            except ValueError:
                self.fail("a number has too many digits")
            if end < len(self._window) - _LONGEST_TOKEN or not self._slide():
                self._at = end
                return value

    def members(self) -> Iterator[str]:
        """Each name of an object. The caller reads the value."""
        for _ in self._items("{", "}"):
            if self.peek() != '"':
                self.fail("this is not valid JSON: expecting a name in double quotes")
            name = self.value()
            self._take(":")
            yield name

    def elements(self) -> Iterator[Json]:
        for index, _ in enumerate(self._items("[", "]")):
            self._entry = index
            yield self.value()
        self._entry = None

    def fail(self, cause: str) -> NoReturn:
        lines, columns = self._position()
        place = f"line {lines + 1}, column {columns + 1}" + ("" if self._entry is None else f" (entry {self._entry})")
        if self._at >= len(self._window):
            cause = "the file is cut off: it ends before its JSON does"
        raise RecordingError(f"{self._where}, {place}: {cause}") from None

    def _items(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            self.fail(f"this is not valid JSON: expecting {mark!r}" + (" or ','" if mark in "]}" else ""))
        self._at += 1

    def _position(self) -> tuple[int, int]:
        lines = self._window.count("\n", 0, self._at)
        if not lines:
            return self._lines_passed, self._columns_passed + self._at
        return self._lines_passed + lines, self._at - self._window.rfind("\n", 0, self._at) - 1

    def _slide(self) -> bool:
        """Drops what was parsed and reads on. The window doubles while one value does not fit."""
        if self._ended:
            return False
        self._lines_passed, self._columns_passed = self._position()
        chunk = self._read(max(_CHUNK, len(self._window) - self._at))
        self._ended = not chunk
        self._window = self._window[self._at :] + self._decoder.decode(chunk, self._ended)
        self._at = 0
        return True

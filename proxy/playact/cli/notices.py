"""Refusals in the terminal. A page that swallows its 501s would otherwise just look empty."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from playact.cli.terminal import printable

if TYPE_CHECKING:
    from playact.server.journal import Entry, Kind

MOST_KINDS = 1000
_CONTROL_PATH = re.compile(r"(?:/_playact/s/[^/]*)?/_playact(?!/s/|/mcp)(?:/|$)")
_LONGEST_LINE = 400
_LAST_WORDS_SECONDS = 0.5


class Notices:
    """Prints each kind of refusal once, on standard error. A pipe that nobody reads holds up no call."""

    def __init__(self) -> None:
        self._seen: set[Kind] = set()
        self._waiting: SimpleQueue[str] = SimpleQueue()
        self._printer = Thread(target=self._print, name="playact notices", daemon=True)

    def __enter__(self) -> Notices:
        self._printer.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._waiting.put("")
        self._printer.join(_LAST_WORDS_SECONDS)

    def tell(self, entry: Entry, session: str) -> None:
        # Whoever calls the control API reads its answers, and the inspector is refused until it has its token.
        if _CONTROL_PATH.match(entry.path) or len(self._seen) > MOST_KINDS or entry.kind in self._seen:
            return
        self._seen.add(entry.kind)
        where = f" in the session {session}" if session not in ("", "default") else ""
        lines = [f"Refused {entry.method} {entry.path[:200]}{where} ({entry.reason})", f"  {entry.detail}"]
        lines += [f"  {entry.hint}"] if entry.hint else []
        if len(self._seen) > MOST_KINDS:
            lines = [f"That was {MOST_KINDS:,} kinds of refusal. Further ones show only in the inspector."]
        cut = (line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}..." for line in lines)
        self._waiting.put("".join(f"{printable(line)}\n" for line in cut))

    def _print(self) -> None:
        # Past `sys.stderr`, whose lock a blocked thread would still hold when the process ends.
        while text := self._waiting.get():
            with suppress(OSError, ValueError):
                os.write(sys.stderr.fileno(), text.encode(sys.stderr.encoding, "backslashreplace"))

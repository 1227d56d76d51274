"""When to stop: at a deadline, or when the user says so."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

Result = TypeVar("Result")
_NAP_SECONDS = 0.05


class Stop(Exception):
    """Raised between two calls and never within one, so that the explorer knows of all that it has made."""


class Timer:
    def __init__(self, tell: Callable[[str], None] = lambda message: None) -> None:
        self.tell = tell
        self.interrupted = False
        self._deadline = math.inf
        self._heeding = True
        self._not_before = 0.0

    def interrupt(self) -> None:
        self.interrupted = True

    def allow(self, seconds: float, *, interruptible: bool = True) -> None:
        self._deadline, self._heeding = time.monotonic() + seconds, interruptible

    def check(self) -> None:
        """Raises Stop. Also sits out the rest of a pause, even one that an earlier Stop cut short."""
        while True:
            now = time.monotonic()
            if max(now, self._not_before) >= self._deadline or (self.interrupted and self._heeding):
                raise Stop
            if now >= self._not_before:
                return
            time.sleep(_NAP_SECONDS)

    def outlast(self, work: Callable[[], Result]) -> Result:
        """Raises Stop on time even if `work` never looks at the clock. It is then left to end by itself."""
        outcome: Future[Result] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        while not wait([outcome], _NAP_SECONDS).done:
            self.check()
        return outcome.result()

    def pause(self, seconds: float, why: str) -> None:
        self.tell(why)
        self._not_before = time.monotonic() + seconds
        self.check()

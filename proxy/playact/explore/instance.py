"""The live application: one call at a time, at the pace that it asks for, and written to the new recording."""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

from playact.errors import PlayactError
from playact.explore.credentials import Credentials
from playact.explore.timing import Timer
from playact.model.exchange import Answer, Call, Exchange
from playact.recording.upstream import Kept, Upstream, exchange_of, is_event_stream
from playact.recording.writer import HarWriter

_PATIENCE_SECONDS = 30.0
_MOST_TRIES = 8
_GATEWAY = (502, 503, 504)
NO_ANSWER = 0


class InstanceLost(PlayactError):
    """The application has stopped answering, or no longer lets the explorer in."""


class Instance:
    """`witness` is a read that is known to succeed. It tells one route's failure from that of the whole.

    `refusal` is that read without the credential.
    """

    def __init__(self, upstream: Upstream, credentials: Credentials, writes: bool, timer: Timer) -> None:
        self.origin, self.credentials = upstream.origin, credentials
        self.witness: Call | None = None
        self.refusal: Exchange | None = None
        self.calls, self.seconds = 0, 0.0
        self.kept: list[Exchange] = []
        self.writer: HarWriter | None = None
        self._upstream, self._writes, self._timer = upstream, writes, timer
        self._loop = asyncio.new_event_loop()

    def close(self) -> None:
        self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        self._loop.close()

    def send(self, call: Call, *, anonymous: bool = False) -> Exchange:
        """The status is `NO_ANSWER` if this one call got none. Raises InstanceLost."""
        if call.method not in ("GET", "HEAD") and not self._writes:
            raise AssertionError(f"{call.method} {call.path} was about to be sent without --allow-writes")
        exchange = self._patiently(call if anonymous else self.credentials.added_to(call))
        if not anonymous and self.witness and _is_suspect(exchange.answer):
            self.demand(self._patiently(self.credentials.added_to(self.witness)))
        return exchange

    def demand(self, exchange: Exchange) -> None:
        """Raises InstanceLost if the answer says that no call will succeed."""
        answer, said = exchange.answer, f"{self.origin}: {exchange.call.method} {exchange.call.path}"
        if answer.status == NO_ANSWER or answer.status in _GATEWAY:
            cause = answer.reason or f"status {answer.status}"
            raise InstanceLost(f"{said} got no answer from the application ({cause}). Is it running?")
        if _is_suspect(answer):
            whose = "The credential in --header" if self.credentials.given else "The recording's credential"
            cause = f"{whose} has expired or is not valid here" if self.credentials else "It needs a credential"
            elsewhere = ", and a redirect is never followed" if answer.status < 400 else ""
            raise InstanceLost(
                f"{said} got {answer.status}{elsewhere}. {cause}. Give a new one, as in "
                "--header 'Authorization: Bearer TOKEN'."
            )

    def keep(self, exchange: Exchange) -> None:
        """A failure of the application's own, such as a locked database, is no rule of it."""
        if self.writer is not None and NO_ANSWER < exchange.answer.status < 500:
            self.writer.add(exchange)
            self.kept.append(exchange)

    def cut(self, length: int) -> None:
        """Ends the recording after its first exchanges."""
        if self.writer is not None:
            self.writer.cut(length)
        del self.kept[length:]
        self.writer = None

    def _patiently(self, call: Call) -> Exchange:
        for attempt in range(_MOST_TRIES):
            self._timer.check()
            self.calls += 1
            began = time.monotonic()
            exchange = self._loop.run_until_complete(self._once(call))
            self.seconds += time.monotonic() - began
            answer = exchange.answer
            if answer.status != 429 and not (answer.status == 503 and answer.header("retry-after")):
                return exchange
            pause = _asked_pause(answer) or 2.0**attempt
            self._timer.pause(pause, f"Waiting {pause:.0f} s, as the application asks with status {answer.status}")
        raise InstanceLost(f"{self.origin}: {call.method} {call.path} got {answer.status} {_MOST_TRIES} times in a row")

    async def _once(self, call: Call) -> Exchange:
        started, kept = time.time(), Kept(self._upstream.limits.body_bytes)
        length = {"content-length": str(len(call.body))} if call.method not in ("GET", "HEAD") else {}
        body = _stream(call.body) if call.body else None
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                response = await self._upstream.send(
                    call.method, call.target.encode(), {**call.headers, **length}, body
                )
                try:
                    if is_event_stream(response):
                        return exchange_of(call, response, kept, started, whole=False)
                    async for chunk in response.aiter_raw():
                        kept.add(chunk)
                finally:
                    await response.aclose()
        except (httpx.HTTPError, TimeoutError) as error:
            # Only the error's name, because the text of some quotes the headers.
            return Exchange(call, Answer(NO_ANSWER, reason=type(error).__name__), started)
        return exchange_of(call, response, kept, started)


async def _stream(body: bytes) -> AsyncIterator[bytes]:
    yield body


def _is_suspect(answer: Answer) -> bool:
    """A session that has run out is often answered with a redirect to the page for signing in."""
    return answer.status in (NO_ANSWER, 401, 403, *_GATEWAY) or 300 <= answer.status < 400


def _asked_pause(answer: Answer) -> float:
    told = answer.header("retry-after").strip()
    if told.isascii() and told.isdigit():
        return float(told)
    with suppress(ValueError):
        return max(parsedate_to_datetime(told).timestamp() - time.time(), 0)
    return 0

"""The one application that the recorder talks to."""

from __future__ import annotations

import re
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from urllib.parse import urlsplit

import httpx

from playact.errors import LimitError, PlayactError
from playact.model.exchange import Answer, Call, Exchange, media_type
from playact.model.limits import Limits
from playact.recording.content import decompress
from playact.recording.entries import FRAMING
from playact.recording.files import Allowance
from playact.recording.origins import origin_of

_CONNECT_SECONDS = 15.0
_SURVEY_SECONDS = 10.0
_WHOLE_EVENTS = re.compile(rb".*(?:\n\r?\n|\r\r)|", re.DOTALL)


class Kept:
    """A copy of a body that streams past, given up once it is longer than the limit."""

    def __init__(self, limit: int) -> None:
        self._chunks: list[bytes] = []
        self._limit = limit
        self.size = 0

    def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        if self.size > self._limit:
            self._chunks.clear()
        else:
            self._chunks.append(chunk)

    def decoded(self, coding: str) -> bytes | None:
        if self.size > self._limit:
            return None
        try:
            return decompress(b"".join(self._chunks), coding.lower(), Allowance("", self._limit))
        except LimitError:
            return None


class Upstream:
    """On httpx's bare transport, which follows no redirect, keeps no cookie and uses no other proxy."""

    def __init__(self, url: str, limits: Limits, called: str = "UPSTREAM") -> None:
        try:
            self.origin = origin_of(url)
            self._url = httpx.URL(self.origin)
        except (ValueError, httpx.InvalidURL) as error:
            raise PlayactError(f"{called} is not a URL such as http://localhost:3000: {error}") from None
        parts = urlsplit(url)
        if "@" in parts.netloc or parts.query:
            raise PlayactError(f"{called} takes no user, password or query. Let the client send its own credentials.")
        self.base_path = httpx.URL(self.origin + parts.path).raw_path.decode().rstrip("/")
        self.limits = limits
        # Streams of events stay open, so a cap on connections would in time stop every other call.
        self._transport = httpx.AsyncHTTPTransport(limits=httpx.Limits(max_connections=None, keepalive_expiry=1))

    async def send(
        self,
        method: str,
        target: bytes,
        headers: Mapping[str, str],
        body: AsyncIterator[bytes] | None = None,
        patience: float | None = None,
    ) -> httpx.Response:
        """The answer with its body still to be read. The target is only ever text on the request line."""
        request = httpx.Request(
            method,
            self._url,
            headers=[(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers.items()],
            content=body,
            extensions={"target": target, "timeout": httpx.Timeout(patience, connect=_CONNECT_SECONDS).as_dict()},
        )
        return await self._transport.handle_async_request(request)

    async def read(self, call: Call) -> Exchange | None:
        """Sends a GET of the recorder's own. None if no whole answer comes."""
        started, kept = time.time(), Kept(self.limits.body_bytes)
        try:
            response = await self.send("GET", call.target.encode(), call.headers, patience=_SURVEY_SECONDS)
            try:
                async for chunk in response.aiter_raw():
                    kept.add(chunk)
                    if kept.size > self.limits.body_bytes or time.time() > started + _SURVEY_SECONDS:
                        return None
            finally:
                await response.aclose()
        except httpx.HTTPError:
            return None
        return exchange_of(call, response, kept, started)


def headers_of(response: httpx.Response) -> list[tuple[str, str]]:
    return [(name.decode("latin-1").lower(), value.decode("latin-1")) for name, value in response.headers.raw]


def without_connections_own(headers: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """`Connection` names the headers that are meant for the next hop alone."""
    pairs = list(headers)
    named = {each.strip().lower() for name, value in pairs if name == "connection" for each in value.split(",")}
    return [(name, value) for name, value in pairs if name not in named - {"content-length"}]


def is_event_stream(response: httpx.Response) -> bool:
    return media_type(response.headers.get("content-type", "")) == "text/event-stream"


def exchange_of(call: Call, response: httpx.Response, kept: Kept, started: float, whole: bool = True) -> Exchange:
    """A read of an event stream is never whole, so it keeps the events that are."""
    listened = not whole and call.method == "GET" and is_event_stream(response)
    body = kept.decoded(response.headers.get("content-encoding", "")) if whole or listened else None
    if listened and body and (events := _WHOLE_EVENTS.match(body)):
        body = events[0]
    headers = tuple(pair for pair in without_connections_own(headers_of(response)) if pair[0] not in FRAMING)
    answer = Answer(response.status_code, headers, body or b"")
    return Exchange(call, answer, started, time.time() - started, body_missing=body is None)

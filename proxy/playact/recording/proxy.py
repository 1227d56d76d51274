"""The recording proxy: an ASGI app that streams calls to one application, and writes each exchange down."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

import httpx

from playact.errors import RecordingError
from playact.model.exchange import Call, Exchange
from playact.model.jsontext import dumps
from playact.recording.entries import FRAMING, join_headers
from playact.recording.evidence import is_opaque
from playact.recording.origins import host_of
from playact.recording.survey import Survey
from playact.recording.upstream import Kept, Upstream, exchange_of, headers_of
from playact.recording.writer import HarWriter

if TYPE_CHECKING:
    from starlette.types import Receive, Scope, Send

CookieRule = Callable[[str, Mapping[str, str], str], list[str]]

_LOCAL_HOST = re.compile(r"(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?", re.IGNORECASE)
_HOP = (FRAMING - {"content-encoding", "content-length"}) | {"expect", "http2-settings", "proxy-authorization"}
_READS = ("GET", "HEAD", "OPTIONS")


class _HungUp(Exception):
    """The client left before its call was whole."""


class Recorder:
    """`tell` gets a line for each call, without secrets. `cookies` rewords a Set-Cookie value for localhost."""

    def __init__(
        self, upstream: Upstream, writer: HarWriter, tell: Callable[[str], None], cookies: CookieRule, survey: bool
    ) -> None:
        self.unsaved = 0
        self._upstream = upstream
        self._writer = writer
        self._tell = tell
        self._cookies = cookies
        self._survey = Survey(upstream.origin, upstream.read, self._keep_surveyed) if survey else None
        self._own_links = re.compile(rf"(?:^|(?<=<))https?://{re.escape(host_of(upstream.origin))}(?=[/?#>]|$)")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = join_headers((name.decode("latin-1"), value.decode("latin-1")) for name, value in scope["headers"])
        host = headers.get("host", "")
        # A page that points its own host name at this machine must not reach the application through the proxy.
        if not _LOCAL_HOST.fullmatch(host) and host != host_of(self._upstream.origin):
            await _problem(send, 403, f"The recorder passes on calls to localhost only, to {self._upstream.origin}.")
        elif "sec-websocket-key" in headers:
            self._tell("A WebSocket was turned away: the recorder passes on HTTP calls only.")
            await _problem(send, 501, "The recorder does not pass on WebSockets.")
        else:
            if self._survey and scope["method"] not in _READS:
                await self._survey.caught_up()
            # Being stopped in mid-call cancels it, which is no error.
            with suppress(_HungUp, asyncio.CancelledError):
                await self._relay(scope, headers, receive, send)

    async def _relay(self, scope: Scope, headers: dict[str, str], receive: Receive, send: Send) -> None:
        started, sent = time.time(), Kept(self._upstream.limits.body_bytes)
        method, path, query = scope["method"], self._path(scope), scope["query_string"].decode("latin-1")
        outgoing = self._outgoing(headers)
        has_body = "content-length" in headers or "transfer-encoding" in headers
        target = (f"{path}?{query}" if query else path).encode("latin-1")
        try:
            response = await self._upstream.send(method, target, outgoing, _body(receive, sent) if has_body else None)
        except httpx.HTTPError as error:
            # A protocol error may quote a header, and so a secret.
            cause = "" if isinstance(error, httpx.ProtocolError) else str(error)
            detail = f"{self._upstream.origin} did not answer: {cause or type(error).__name__}"
            self._tell(f"{method} not recorded. {detail}")
            await _problem(send, 502, detail)
            return

        kept = Kept(self._upstream.limits.body_bytes)
        head = {"type": "http.response.start", "status": response.status_code}
        delivery = _Delivery(send, head | {"headers": self._returning(response, headers)})
        whole = await delivery.stream(response, kept, receive if method in _READS else None)
        body = sent.decoded(headers.get("content-encoding", ""))
        if body is None:
            self.unsaved += 1
            self._tell(f"{method} not recorded: its body is past the limit on body size.")
        elif whole or method not in _READS:
            named = {name: value for name, value in outgoing.items() if name not in FRAMING}
            call = Call(method, path, tuple(parse_qsl(query, keep_blank_values=True)), named, body)
            exchange = exchange_of(call, response, kept, started, whole)
            self._keep(exchange)
            if self._survey:
                await self._survey.follow(exchange)
        if whole:
            await delivery.finish()

    def _path(self, scope: Scope) -> str:
        """Where UPSTREAM has a path, a client may include it or leave it out."""
        path: str = scope["raw_path"].decode("latin-1")
        base = self._upstream.base_path
        return path if f"{path}/".startswith(f"{base}/") else f"{base}/{path.removeprefix('/')}"

    def _outgoing(self, headers: Mapping[str, str]) -> dict[str, str]:
        outgoing = {name: value for name, value in headers.items() if name not in _HOP}
        outgoing["host"] = host_of(self._upstream.origin)
        here = f"http://{headers['host']}"
        for name in ("origin", "referer"):
            if f"{headers.get(name)}/".startswith(f"{here}/"):
                outgoing[name] = self._upstream.origin + headers[name].removeprefix(here)
        offered = (coding.strip() for coding in headers.get("accept-encoding", "").split(","))
        readable = [coding for coding in offered if coding.partition(";")[0] in ("gzip", "deflate", "br")]
        outgoing["accept-encoding"] = ", ".join(readable) or "identity"
        return outgoing

    def _returning(self, response: httpx.Response, asked: Mapping[str, str]) -> list[tuple[bytes, bytes]]:
        here = f"http://{asked['host']}"
        headers = []
        for name, value in headers_of(response):
            if name in ("location", "content-location", "link", "access-control-allow-origin"):
                value = self._own_links.sub(here, value)
            if name not in _HOP and name not in ("strict-transport-security", "alt-svc"):
                values = self._cookies(value, asked, here) if name == "set-cookie" else [value]
                headers += [(name.encode("latin-1"), each.encode("latin-1")) for each in values]
        return headers

    def _keep(self, exchange: Exchange, remark: str = "") -> None:
        """The application has acted, so the client gets its answer even when the disk is full."""
        try:
            written = self._writer.add(exchange)
        except RecordingError as error:
            self.unsaved += 1
            self._tell(f"{exchange.call.method} not recorded. {error}")
            return
        # A path or query may hold a secret that only a later call shows up, and a terminal cannot be rewritten.
        path = re.sub(
            r"[^/]{16,}", lambda part: f"{part[0][:4]}..." if is_opaque(part[0]) else part[0], written.call.path
        )
        remark += " (body not kept)" if exchange.body_missing else ""
        self._tell(f"{written.answer.status} {written.call.method} {path}{remark}")

    def _keep_surveyed(self, exchange: Exchange) -> None:
        self._keep(exchange, " (survey)")


class _Delivery:
    """Streams an answer but holds its end back, so that what a client has whole is already in the file."""

    def __init__(self, send: Send, head: Mapping[str, object]) -> None:
        self._send = send
        self._head = dict(head)
        self._last = b""

    async def stream(self, response: httpx.Response, kept: Kept, receive: Receive | None) -> bool:
        """Whether the whole body came. With `receive`, it stops when the client leaves."""
        copying = asyncio.ensure_future(self._copy(response, kept))
        waiting = [copying, *([asyncio.ensure_future(_departure(receive))] if receive else [])]
        try:
            await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
            return copying.done() and copying.result()
        finally:
            for task in waiting:
                task.cancel()
            await asyncio.wait(waiting)
            await response.aclose()

    async def finish(self) -> None:
        await self._begin()
        await self._send({"type": "http.response.body", "body": self._last})

    async def _copy(self, response: httpx.Response, kept: Kept) -> bool:
        length = response.headers.get("content-length")
        if response.headers.get("content-type", "").startswith("text/event-stream") and length is None:
            await self._begin()
        try:
            async for chunk in response.aiter_raw():
                kept.add(chunk)
                if str(kept.size) == length:
                    self._last = chunk
                else:
                    await self._begin()
                    await self._send({"type": "http.response.body", "body": chunk, "more_body": True})
        except httpx.HTTPError:
            await self._begin()
            return False
        return True

    async def _begin(self) -> None:
        if self._head:
            head, self._head = self._head, {}
            await self._send(head)


async def _body(receive: Receive, kept: Kept) -> AsyncIterator[bytes]:
    more = True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise _HungUp
        more = message.get("more_body", False)
        kept.add(message.get("body", b""))
        yield message.get("body", b"")


async def _departure(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _problem(send: Send, status: int, detail: str) -> None:
    body = dumps({"status": status, "detail": detail})
    headers = [(b"content-type", b"application/problem+json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})

"""The recording proxy: an ASGI app that streams calls to one application, and writes each exchange down."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import aclosing, closing, suppress
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

import httpx

from playact.errors import RecordingError
from playact.model.exchange import Call, Exchange, SocketMessage, media_type
from playact.model.jsontext import dumps
from playact.recording.entries import FRAMING, join_headers
from playact.recording.evidence import stands_out
from playact.recording.origins import host_of
from playact.recording.relay import Client, HungUp
from playact.recording.sockets import Conversation
from playact.recording.survey import Survey
from playact.recording.upstream import Kept, Upstream, exchange_of, headers_of, is_event_stream, without_connections_own
from playact.recording.writer import HarWriter

if TYPE_CHECKING:
    from starlette.types import Message, Receive, Scope, Send

CookieRule = Callable[[str, Mapping[str, str], str], list[str]]

_LOCAL_HOST = re.compile(r"(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?", re.IGNORECASE)
_HOP = (FRAMING - {"content-encoding", "content-length"}) | {"expect", "http2-settings", "proxy-authorization"}
_READS = ("GET", "HEAD", "OPTIONS")
_VALIDATORS = ("if-none-match", "if-modified-since")
# A write may take effect though its client has left, as a page does when it moves on. So its answer is waited for.
_GRACE_SECONDS = 2.0
_HANDSHAKE_SECONDS = 30.0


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
        if scope["type"] == "websocket":
            await receive()
            send = _for_socket(send)
        # A page that points its own host name at this machine must not reach the application through the proxy.
        if not _LOCAL_HOST.fullmatch(host) and host != host_of(self._upstream.origin):
            await _problem(send, 403, f"The recorder passes on calls to localhost only, to {self._upstream.origin}.")
        elif scope["type"] == "websocket":
            with suppress(asyncio.CancelledError, OSError):
                await self._converse(scope, headers, receive, send)
        else:
            if self._survey and scope["method"] not in _READS:
                await self._survey.caught_up()
            has_body = "content-length" in headers or "transfer-encoding" in headers
            client = Client(receive, send, has_body, 0 if scope["method"] in _READS else _GRACE_SECONDS)
            # Being stopped in mid-call cancels it, which is no error.
            with closing(client), suppress(asyncio.CancelledError):
                await self._relay(scope, headers, client, has_body, send)

    async def _relay(self, scope: Scope, headers: dict[str, str], client: Client, has_body: bool, send: Send) -> None:
        started, sent = time.time(), Kept(self._upstream.limits.body_bytes)
        method, outgoing = scope["method"], self._outgoing(scope["method"], headers)
        call, target = self._call(method, scope, outgoing)
        try:
            asking = self._upstream.send(method, target, outgoing, client.body(sent) if has_body else None)
            response = await client.waiting_for(asking)
        except HungUp:
            acted = "" if method in _READS else " The application may still act on it."
            self._lose(call, f"The client left before the answer came.{acted}")
            return
        except httpx.HTTPError as error:
            await _problem(send, 502, self._unanswered(call, error))
            return

        kept, whole, why = Kept(self._upstream.limits.body_bytes), False, "The application cut its answer off."
        try:
            whole = await client.waiting_for(client.stream(response, self._returning(response, headers), kept))
        except HungUp:
            why = "The client left before the end of the answer."
        except asyncio.CancelledError:
            why = "The recorder was stopped before the end of the answer."
        await response.aclose()
        body = sent.decoded(headers.get("content-encoding", ""))
        exchange = exchange_of(call._replace(body=body or b""), response, kept, started, whole)
        if body is None:
            self.unsaved += 1
            self._lose(call, "Its body is past the limit on body size.")
        elif method in _READS and not (whole or is_event_stream(response)):
            self._lose(call, why)
        else:
            self._keep(exchange, why=why if exchange.body_missing and not whole else "")
            if self._survey:
                await self._survey.follow(exchange)
        if whole:
            await client.finish()

    async def _converse(self, scope: Scope, headers: dict[str, str], receive: Receive, send: Send) -> None:
        """Each side has its own handshake with the recorder, so compression is not offered onward."""
        started, outgoing = time.time(), self._outgoing("GET", headers)
        outgoing.pop("sec-websocket-extensions", None)
        if scope.get("subprotocols"):
            outgoing["sec-websocket-protocol"] = ", ".join(scope["subprotocols"])
        call, target = self._call("GET", scope, outgoing)
        try:
            upgrade = {"connection": "Upgrade", "upgrade": "websocket"}
            response = await self._upstream.send("GET", target, outgoing | upgrade, patience=_HANDSHAKE_SECONDS)
        except httpx.HTTPError as error:
            await _problem(send, 502, self._unanswered(call, error))
            return
        async with aclosing(response):
            if response.status_code != 101:
                self._lose(call, f"The application answered the WebSocket with {response.status_code}.")
                await _problem(send, response.status_code, "The application did not accept the WebSocket.")
                return
            cookies = [pair for pair in self._returning(response, headers) if pair[0] == b"set-cookie"]
            protocol = response.headers.get("sec-websocket-protocol")
            await send({"type": "websocket.accept", "subprotocol": protocol, "headers": cookies})
            limit = self._upstream.limits.body_bytes
            talk = Conversation(response.extensions["network_stream"], receive, send, limit)
            try:
                await talk.run()
            finally:
                count = f"{'' if talk.is_whole else 'the first '}{len(talk.messages)}"
                exchange = exchange_of(call, response, Kept(limit), started)
                self._keep(exchange, f" (WebSocket, messages: {count})", messages=talk.messages)

    def _call(self, method: str, scope: Scope, outgoing: Mapping[str, str]) -> tuple[Call, bytes]:
        """The call as it is recorded, without its body, and its target just as the client spelled it."""
        path, query = self._path(scope), scope["query_string"].decode("latin-1")
        named = {name: value for name, value in outgoing.items() if name not in FRAMING}
        call = Call(method, path, tuple(parse_qsl(query, keep_blank_values=True)), named)
        return call, (f"{path}?{query}" if query else path).encode("latin-1")

    def _unanswered(self, call: Call, error: httpx.HTTPError) -> str:
        # A protocol error may quote a header, and so a secret.
        cause = "" if isinstance(error, httpx.ProtocolError) else str(error)
        detail = f"{self._upstream.origin} did not answer: {cause or type(error).__name__}"
        self._lose(call, detail)
        return detail

    def _path(self, scope: Scope) -> str:
        """Where UPSTREAM has a path, a client may include it or leave it out."""
        path: str = scope["raw_path"].decode("latin-1")
        if path.startswith(("http://", "https://")):
            path = urlsplit(path).path
        base = self._upstream.base_path
        return path if f"{path}/".startswith(f"{base}/") else f"{base}/{path.removeprefix('/')}"

    def _outgoing(self, method: str, headers: Mapping[str, str]) -> dict[str, str]:
        # A client with a warm cache would be told 304, and the recording would have no body to learn from.
        withheld = _VALIDATORS if method in _READS else ()
        outgoing = {name: value for name, value in _end_to_end(headers.items()) if name not in withheld}
        outgoing["host"] = host_of(self._upstream.origin)
        here = f"http://{headers['host']}"
        for name in ("origin", "referer"):
            if f"{headers.get(name)}/".startswith(f"{here}/"):
                outgoing[name] = self._upstream.origin + headers[name].removeprefix(here)
        offered = (coding.strip() for coding in headers.get("accept-encoding", "").split(","))
        readable = [coding for coding in offered if coding.partition(";")[0] in ("gzip", "deflate", "br")]
        # A stream of events has no end, and a compressed body cannot be read without one.
        endless = media_type(headers.get("accept", "")) == "text/event-stream"
        outgoing["accept-encoding"] = ", ".join([] if endless else readable) or "identity"
        return outgoing

    def _returning(self, response: httpx.Response, asked: Mapping[str, str]) -> list[tuple[bytes, bytes]]:
        here = f"http://{asked['host']}"
        headers = []
        # Such an answer may give the length of a body that it does not have, which uvicorn would then wait for.
        bodiless = ("content-length",) if response.status_code in (204, 304) else ()
        withheld = ("strict-transport-security", "alt-svc", *bodiless)
        for name, value in _end_to_end(headers_of(response)):
            if name in ("location", "content-location", "link", "access-control-allow-origin"):
                value = self._own_links.sub(here, value)
            if name not in withheld:
                values = self._cookies(value, asked, here) if name == "set-cookie" else [value]
                headers += [(name.encode("latin-1"), each.encode("latin-1")) for each in values]
        return headers

    def _keep(
        self, exchange: Exchange, remark: str = "", why: str = "", messages: Sequence[SocketMessage] = ()
    ) -> None:
        """The application has acted, so the client gets its answer even when the disk is full."""
        try:
            written = self._writer.add(exchange, messages)
        except RecordingError as error:
            self.unsaved += 1
            self._lose(exchange.call, str(error))
            return
        remark += " (body not kept)" if exchange.body_missing else ""
        self._tell(
            f"{written.answer.status} {written.call.method} {_shortened(written.call.path)}{remark} {why}".rstrip()
        )

    def _lose(self, call: Call, why: str) -> None:
        self._tell(f"{call.method} {_shortened(self._writer.scrubber.in_text(call.path))} not recorded. {why}")

    def _keep_surveyed(self, exchange: Exchange) -> None:
        self._keep(exchange, " (survey)")


def _end_to_end(headers: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in without_connections_own(headers) if name not in _HOP]


def _shortened(path: str) -> str:
    """A path or query may hold a secret that only a later call shows up, and a terminal cannot be rewritten."""
    return re.sub(r"[^/]{16,}", lambda part: f"{part[0][:4]}..." if stands_out(part[0]) else part[0], path)


def _for_socket(send: Send) -> Send:
    """ASGI has other names for the messages of an HTTP answer that turns a WebSocket away."""

    async def renamed(message: Message) -> None:
        kind = message["type"]
        await send({**message, "type": f"websocket.{kind}" if kind.startswith("http.") else kind})

    return renamed


async def _problem(send: Send, status: int, detail: str) -> None:
    body = dumps({"status": status, "detail": detail})
    headers = [(b"content-type", b"application/problem+json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})

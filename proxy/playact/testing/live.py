"""The fixture under `--playact-record`: every way in leads to the live application, and each exchange is kept."""

from __future__ import annotations

import http.client
import time
from contextlib import closing
from functools import cached_property
from typing import Any, NoReturn
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest

from playact.errors import PlayactError
from playact.model.exchange import Answer, Call, Exchange
from playact.model.limits import Limits
from playact.recording.content import is_binary
from playact.recording.entries import FRAMING, join_headers
from playact.recording.upstream import Kept, Upstream, without_connections_own
from playact.server.cookies import keepable
from playact.server.links import Links
from playact.testing.fixture import Playact
from playact.testing.gateway import Gateway
from playact.testing.transport import AnyTransport

_PATIENCE_SECONDS = 120
_OWN_HEADERS = {*FRAMING - {"content-encoding"}, "expect", "proxy-authorization", "x-playact-session"}
_VALIDATORS = ("if-none-match", "if-modified-since")


class LivePlayact(Playact):
    """It has no session, so a test that asks for one is skipped from there on."""

    def __init__(self, upstream: Upstream) -> None:
        self.exchanges: list[Exchange] = []
        self._upstream = upstream
        self._origin = upstream.origin
        self._gateway = Gateway(lambda request: self._transport_at(self.url, "").handle_request(request))

    @cached_property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._gateway.port}"

    def journal(self) -> list[dict[str, Any]]:
        return [
            {"method": call.method, "path": call.path, "query": call.target.partition("?")[2], "status": answer.status}
            | {"source": "live", "reason": ""}
            for call, answer in ((exchange.call, exchange.answer) for exchange in self.exchanges)
        ]

    @property
    def _standin(self) -> NoReturn:  # type: ignore[override]
        pytest.skip("playact: recorded up to here. The live application has no session, clock or faults to work with.")

    def _transport_at(self, origin: str, path: str) -> AnyTransport:
        return _LiveTransport(self._upstream, origin, self.exchanges)

    def _credentials(self) -> dict[str, str]:
        return {}

    def _is_own_port(self, port: int | None) -> bool:
        return "url" in vars(self) and port == self._gateway.port

    def _close(self) -> None:
        self._gateway.close()
        if self._gateway.failures:
            raise self._gateway.failures[0]


class _LiveTransport(AnyTransport):
    """Links lead back to `base`, just as the stand-in's will. It is built on http.client, which no mock patches."""

    def __init__(self, upstream: Upstream, base: str, exchanges: list[Exchange]) -> None:
        self._upstream, self._base, self._exchanges = upstream, base, exchanges
        self._links = Links(upstream.origin)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        call, started = self._call(request), time.time()
        try:
            answer = self._send(call, request)
        except (OSError, http.client.HTTPException) as error:
            failure = httpx.ReadTimeout if isinstance(error, TimeoutError) else httpx.ConnectError
            raise failure(f"{self._upstream.origin} did not answer: {error}", request=request) from None
        recorded = call._replace(
            headers={name: value for name, value in call.headers.items() if name not in FRAMING},
            body=_decoded(call.body, call.headers.get("content-encoding", ""), self._upstream.limits),
        )
        self._exchanges.append(Exchange(recorded, answer, started, time.time() - started))
        return self._response(answer, call)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        # Blocking keeps a test's calls in one order, which is the order in which they are recorded.
        await request.aread()
        return self.handle_request(request)

    def _call(self, request: httpx.Request) -> Call:
        sent = ((name.decode("latin-1").lower(), value.decode("latin-1")) for name, value in request.headers.raw)
        withheld = {*_OWN_HEADERS, *(_VALIDATORS if request.method in ("GET", "HEAD") else ())}
        headers = join_headers(pair for pair in without_connections_own(sent) if pair[0] not in withheld)
        for name in {"origin", "referer"} & headers.keys():
            headers[name] = headers[name].replace(self._base, self._upstream.origin)
        headers |= {"host": urlsplit(self._upstream.origin).netloc, "accept-encoding": "identity"}
        path, _, query = request.url.raw_path.decode().partition("?")
        return Call(request.method, path, tuple(parse_qsl(query, keep_blank_values=True)), headers, request.read())

    def _send(self, call: Call, request: httpx.Request) -> Answer:
        """Where the application's URL has a path, a client may include it or leave it out."""
        prefix, address = self._upstream.base_path, urlsplit(self._upstream.origin)
        target = ("" if f"{call.path}/".startswith(f"{prefix}/") else prefix) + request.url.raw_path.decode()
        patience = request.extensions.get("timeout", {}).get("read") or _PATIENCE_SECONDS
        connect = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
        with closing(connect(address.netloc, timeout=patience)) as connection:
            connection.request(call.method, target, call.body or None, dict(call.headers))
            with connection.getresponse() as response:
                body = response.read(self._upstream.limits.body_bytes + 1)
                if response.length and len(body) <= self._upstream.limits.body_bytes:
                    raise http.client.IncompleteRead(body, response.length)
                given = without_connections_own((name.lower(), value) for name, value in response.getheaders())
        body = _decoded(body, dict(given).get("content-encoding", ""), self._upstream.limits)
        return Answer(response.status, tuple(pair for pair in given if pair[0] not in FRAMING), body)

    def _response(self, answer: Answer, call: Call) -> httpx.Response:
        asked = {**call.headers, "host": urlsplit(self._base).netloc}
        headers = []
        for name, value in answer.headers:
            if name == "set-cookie":
                headers += [(name, cookie) for cookie in keepable(value, asked, self._base)]
            else:
                headers.append((name, self._links.in_header(name, value, self._base)))
        body = answer.body if is_binary(answer.header("content-type")) else self._links.in_body(answer.body, self._base)
        raw = [(name.encode(), value.encode("latin-1")) for name, value in headers]
        return httpx.Response(answer.status, headers=raw, content=body)


def _decoded(body: bytes, coding: str, limits: Limits) -> bytes:
    kept = Kept(limits.body_bytes)
    kept.add(body)
    if (decoded := kept.decoded(coding)) is None:
        raise PlayactError(f"a body cannot be recorded: it is unreadable, or past {limits.body_bytes:,} bytes")
    return decoded

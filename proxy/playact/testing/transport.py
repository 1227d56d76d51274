"""An httpx transport, sync and async, that hands each request straight to a stand-in."""

from __future__ import annotations

import threading
import time
from contextlib import suppress

import anyio
import httpx

from playact.model.exchange import Answer, Call
from playact.server import Dropped, StandIn
from playact.server.incoming import decompressed, read_headers, read_query
from playact.server.problems import ProblemError

SESSION = "default"


class AnyTransport(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """One that serves sync and async clients alike."""


class Transport(AnyTransport):
    """Faults look as they do on a socket: a drop is a protocol error, and too long a delay is a timeout.

    Links in answers start with `base`. If that has a path, it is taken off the front of each request's.
    """

    def __init__(self, standin: StandIn, base: str) -> None:
        self._standin = standin
        self._base = base
        self._prefix = httpx.URL(base).raw_path.decode().rstrip("/")

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.read()
        call, session = self._read(request)
        if (patience := self._outlasted(request, call, session)) is not None:
            time.sleep(patience)
            raise httpx.ReadTimeout("A fault delayed the answer past the client's timeout.", request=request)
        try:
            return _response(self._standin.call(self._plain(call), session, self._base))
        except ProblemError as problem:
            return _response(self._standin.refuse(call, problem, session))
        except Dropped as error:
            raise httpx.RemoteProtocolError(str(error), request=request) from None

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        await request.aread()
        if self._delay(*self._read(request)):
            return await anyio.to_thread.run_sync(self.handle_request, request, abandon_on_cancel=True)
        return self.handle_request(request)

    def _read(self, request: httpx.Request) -> tuple[Call, str]:
        headers = read_headers([(name.lower(), value) for name, value in request.headers.raw])
        path = request.url.raw_path.decode().partition("?")[0].removeprefix(self._prefix) or "/"
        call = Call(request.method, path, read_query(request.url.query), headers, request.content)
        return call, headers.get("x-playact-session", SESSION)

    def _plain(self, call: Call) -> Call:
        if call.body and (encoding := call.headers.get("content-encoding")):
            return call._replace(body=decompressed(call.body, encoding, self._standin.settings.limits.body_bytes))
        return call

    def _delay(self, call: Call, session: str) -> float:
        """The seconds by which a fault is about to delay the call."""
        faults = self._standin.sessions.find(session).faults if session in self._standin.sessions else []
        return next((fault.delay_ms / 1000 for fault in faults if fault.meets(call.method, call.path)), 0)

    def _outlasted(self, request: httpx.Request, call: Call, session: str) -> float | None:
        """The client's timeout, if a delay passes it. The call then goes on unheard, as it would on a server."""
        patience: float | None = request.extensions.get("timeout", {}).get("read")
        if patience is None or self._delay(call, session) <= patience:
            return None

        def go_on() -> None:
            with suppress(Dropped, ProblemError):
                self._standin.call(self._plain(call), session, self._base)

        threading.Thread(target=go_on, daemon=True).start()
        return patience


def _response(answer: Answer) -> httpx.Response:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in answer.headers]
    return httpx.Response(answer.status, headers=headers, stream=httpx.ByteStream(answer.body))

"""The ASGI application. Calls to the application take a raw path; only the control API goes through Starlette."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from playact.model.exchange import Answer, Call, Pairs, call_of
from playact.model.ruleset import RuleSet, Socket
from playact.server import cors
from playact.server.faults import Dropped
from playact.server.guard import Guard
from playact.server.incoming import HungUp, read_content, read_headers, read_query
from playact.server.problems import ProblemError
from playact.server.sessions import check_name
from playact.server.settings import Settings
from playact.server.sizes import out_of_memory
from playact.server.sockets import check_sockets, talk
from playact.server.standin import StandIn
from playact.server.streams import hold_open, is_stream, opening, stream_paths
from playact.server.wire import date_header

if TYPE_CHECKING:
    from starlette.types import Message, Receive, Scope, Send

    from playact.server.control import Control

CONTROL = "/_playact"
_CONTROL_PREFIX = f"{CONTROL}/"
_SESSION_PREFIX = f"{CONTROL}/s/"

# Where the server took the connection.
Address = tuple[str, int | None] | None


def create_app(rules: RuleSet | StandIn, settings: Settings | None = None, **options: Any) -> App:
    """An ASGI app for a rule set, or for a stand-in that is also called in other ways. `options` are Settings."""
    if isinstance(rules, StandIn):
        if settings or options:
            raise TypeError("A StandIn has its settings already.")
        return App(rules)
    return App(StandIn(rules, replace(settings or Settings(), **options)))


class App:
    """`stopping` tells whether the server is shutting down. Only a server that sets it has its streams held open."""

    def __init__(self, standin: StandIn) -> None:
        self.standin = standin
        routes = standin.rules.routes
        self._guard = Guard(standin.settings, writes_by_get=any(r.method == "GET" and r.acts for r in routes))
        self._has_own_mcp = any(route.path == "/mcp" for route in routes)
        self.stopping: Callable[[], bool] | None = None
        check_sockets(standin.rules)
        self._streams = stream_paths(standin.rules)
        self._site = lru_cache(maxsize=1024)(self._read_site)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            path = scope["raw_path"].decode("latin-1") if scope.get("raw_path") else quote(scope["path"])
            path, server = path.removeprefix(scope.get("root_path", "")), scope.get("server")
            if socket := self.socket_at(path, read_headers(scope["headers"]), server and tuple(server)):
                return await talk(socket, scope, receive, send)
        if scope["type"] != "http":
            return await _decline(scope, receive, send)
        bare_send, send = send, _dated(send)
        raw_path, server = scope.get("raw_path"), scope.get("server")
        path = raw_path.decode("latin-1") if raw_path else quote(scope["path"])
        call = Call(scope["method"], path, read_query(scope["query_string"]), read_headers(scope["headers"]))
        try:
            base, session = self._admit(scope.get("scheme", "http"), call.headers, server and tuple(server))
        except ProblemError as problem:
            return await _send(self.standin.refuse(call, problem), send)
        reply = _sharing(send, call.headers["origin"]) if "origin" in call.headers else send
        if cors.is_preflight(call.method, call.headers):
            return await _send(cors.preflight(call.headers), reply)
        root, journal = scope.get("root_path", ""), ""
        try:
            base, session, path = self._locate(base + root, session, path.removeprefix(root) or "/", call.headers)
            if _is_control(path):
                scope = {**scope, "playact.session": session, "playact.base": base}
                return await self._control(path.removeprefix(CONTROL), call.headers, scope, receive, reply)
            call, journal = call._replace(path=path), session
            body = await read_content(receive, call.headers, self.standin.settings.limits.body_bytes)
            answer = await self.standin.acall(call._replace(body=body), session, base)
            if self.stopping and call.method == "GET" and is_stream(answer):
                await _send(opening(answer), reply, more=True)
                return await hold_open(receive, reply, self.stopping)
            await _send(answer, reply)
        except ProblemError as problem:
            await _send(self.standin.refuse(call, problem, journal), reply)
        except MemoryError:
            await _send(self.standin.refuse(call, out_of_memory(), journal), reply)
        except HungUp:
            pass
        except Dropped:
            if not await _close(receive, bare_send):
                raise

    def plain_call(
        self, method: str, path: str, query: bytes, headers: Mapping[str, str], server: Address
    ) -> tuple[Call, str, str] | None:
        """The call, its session and its base URL, if all that the ASGI callable would do is to ask the stand-in."""
        try:
            base, session = self._admit("http", headers, server)
            base, session, path = self._locate(base, session, path, headers)
        except ProblemError:
            return None
        if method == "OPTIONS" or "content-encoding" in headers or _is_control(path):
            return None
        if self._streams and self._streams.find(method, path):
            return None
        return call_of((method, path, read_query(query) if query else (), headers, b"")), session, base

    def socket_at(self, path: str, headers: Mapping[str, str], server: Address) -> Socket | None:
        """The recorded WebSocket that a handshake asks for, if it passes the guard."""
        try:
            path = self._locate(*self._admit("http", headers, server), path, headers)[2]
        except ProblemError:
            return None
        return self.standin.rules.sockets.get(path)

    def _admit(self, scheme: str, headers: Mapping[str, str], server: Address) -> tuple[str, str]:
        """The base URL and session that the host names, for a call that passes the guard."""
        site = self._site(scheme, headers.get("host"), server)
        if "origin" in headers:
            self._guard.check_origin(headers["origin"], headers.get("host", ""))
        elif headers.get("sec-fetch-site") == "cross-site":
            self._guard.check_embedding(headers, headers.get("host", ""))
        return site

    def _locate(self, base: str, session: str, path: str, headers: Mapping[str, str]) -> tuple[str, str, str]:
        """The base URL, session and path, after the two other ways of naming a session."""
        if path.startswith(_SESSION_PREFIX):
            session, _, rest = path.removeprefix(_SESSION_PREFIX).partition("/")
            base, path = base + _SESSION_PREFIX + check_name(session), f"/{rest}"
            if path == "/mcp" and not self._has_own_mcp:
                path = CONTROL + path
        return base, headers.get("x-playact-session", session), path

    def _read_site(self, scheme: str, host: str | None, server: Address) -> tuple[str, str]:
        reached, port = server or ("localhost", None)
        if host is None:
            host = (f"[{reached}]" if ":" in reached else reached) + (f":{port}" if port else "")
        name = self._guard.check_host(host, reached)
        return f"{scheme}://{host}", name.removesuffix(".localhost") if name.endswith(".localhost") else "default"

    @cached_property
    def _control(self) -> Control:
        from playact.server.control import Control

        return Control(self.standin, self._guard)


def _is_control(path: str) -> bool:
    return path.startswith(_CONTROL_PREFIX) or path == CONTROL


def _raw(headers: Pairs) -> list[tuple[bytes, bytes]]:
    return [(name.encode(), value.encode("latin-1")) for name, value in headers]


async def _send(answer: Answer, send: Send, more: bool = False) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": _raw(answer.headers)})
    await send({"type": "http.response.body", "body": answer.body, "more_body": more})


def _dated(send: Send) -> Send:
    """Each answer gets one `Date`. A uvicorn that is not playact's own adds it by itself, unless told not to."""
    added = getattr(getattr(send, "__self__", None), "default_headers", ())
    by_server = any(name == b"date" for name, _ in added)

    async def send_dated(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = list(message.get("headers", ()))
            if by_server:
                headers = [header for header in headers if header[0] != b"date"]
            elif all(name != b"date" for name, _ in headers):
                headers += _raw(date_header(int(time.time())))
            message = {**message, "headers": headers}
        await send(message)

    return send_dated


def _sharing(send: Send, origin: str) -> Send:
    async def send_shared(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = list(message.get("headers", ()))
            added = cors.sharing((name.decode() for name, _ in headers), origin)
            message = {**message, "headers": headers + _raw(added)}
        await send(message)

    return send_shared


async def _close(receive: Receive, send: Send) -> bool:
    """Closes the socket, if there is one. ASGI has no message for that, but uvicorn's `send` leads to it."""
    transport = getattr(getattr(send, "__self__", None), "transport", None)
    if transport is None:
        return False
    transport.close()
    while (await receive())["type"] != "http.disconnect":
        pass
    return True


async def _decline(scope: Scope, receive: Receive, send: Send) -> None:
    """There is nothing to set up or tear down, and no recording has this WebSocket."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    elif scope["type"] == "lifespan":
        for step in ("startup", "shutdown"):
            await receive()
            await send({"type": f"lifespan.{step}.complete"})

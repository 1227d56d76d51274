"""The ASGI application. Calls to the application take a raw path; only the control API goes through Starlette."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from playact.model.exchange import Call, Pairs
from playact.model.ruleset import RuleSet
from playact.server import cors
from playact.server.faults import Dropped
from playact.server.guard import Guard
from playact.server.incoming import HungUp, read_content, read_headers, read_query
from playact.server.problems import Problem
from playact.server.sessions import check_name
from playact.server.settings import Settings
from playact.server.standin import StandIn

if TYPE_CHECKING:
    from starlette.types import Message, Receive, Scope, Send

    from playact.server.control import Control

CONTROL = "/_playact"
_SESSION_PREFIX = f"{CONTROL}/s/"


def create_app(rules: RuleSet | StandIn, settings: Settings | None = None, **options: Any) -> App:
    """An ASGI app for a rule set, or for a stand-in that is also called in other ways. `options` are Settings."""
    if isinstance(rules, StandIn):
        if settings or options:
            raise TypeError("A StandIn has its settings already.")
        return App(rules)
    return App(StandIn(rules, replace(settings or Settings(), **options)))


class App:
    def __init__(self, standin: StandIn) -> None:
        self.standin = standin
        routes = standin.rules.routes
        self._guard = Guard(standin.settings, writes_by_get=any(r.method == "GET" and r.effects for r in routes))
        self._body_limit = standin.settings.limits.body_bytes
        self._has_own_mcp = any(route.path == "/mcp" for route in routes)
        self._site = lru_cache(maxsize=1024)(self._read_site)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await _decline(scope, receive, send)
        method, headers = scope["method"], read_headers(scope["headers"])
        raw_path = scope.get("raw_path")
        path = raw_path.decode("latin-1") if raw_path else quote(scope["path"])
        query = read_query(scope["query_string"]) if scope["query_string"] else ()
        journal = ""
        try:
            server = scope.get("server")
            base, session = self._site(scope["scheme"], headers.get("host"), server and tuple(server))
            if "origin" in headers:
                self._guard.check_origin(headers["origin"], headers.get("host", ""))
                reply = _sharing(send, headers["origin"])
                if method == "OPTIONS" and "access-control-request-method" in headers:
                    await reply({"type": "http.response.start", "status": 204, "headers": cors.preflight(headers)})
                    return await reply({"type": "http.response.body"})
            else:
                reply = send
                if headers.get("sec-fetch-site") == "cross-site":
                    self._guard.check_embedding(headers, headers.get("host", ""))
        except Problem as problem:
            reply, answer = send, self.standin.refuse(Call(method, path), problem)
        else:
            try:
                if scope.get("root_path"):
                    base, path = base + scope["root_path"], path.removeprefix(scope["root_path"]) or "/"
                if path.startswith(_SESSION_PREFIX):
                    session, _, rest = path.removeprefix(_SESSION_PREFIX).partition("/")
                    base, path = base + _SESSION_PREFIX + check_name(session), f"/{rest}"
                    if path == "/mcp" and not self._has_own_mcp:
                        path = CONTROL + path
                session = headers.get("x-playact-session", session)
                if path.startswith(CONTROL) and path[len(CONTROL) :][:1] in ("", "/"):
                    scope = {**scope, "playact.session": session, "playact.base": base}
                    return await self._control(path.removeprefix(CONTROL), headers, scope, receive, reply)
                journal = session
                bodiless = method == "GET" and "content-length" not in headers and "transfer-encoding" not in headers
                body = b"" if bodiless else await read_content(receive, headers, self._body_limit)
                answer = await self.standin.acall(Call(method, path, query, headers, body), session, base)
            except Problem as problem:
                answer = self.standin.refuse(Call(method, path, query, headers), problem, journal)
            except HungUp:
                return None
            except Dropped:
                if not await _close(receive, send):
                    raise
                return None
        await reply({"type": "http.response.start", "status": answer.status, "headers": list(_raw(answer.headers))})
        return await reply({"type": "http.response.body", "body": answer.body})

    def _read_site(self, scheme: str, host: str | None, server: tuple[str, int | None] | None) -> tuple[str, str]:
        """The base URL and the session that a Host stands for."""
        reached, port = server or ("localhost", None)
        if host is None:
            host = (f"[{reached}]" if ":" in reached else reached) + (f":{port}" if port else "")
        name = self._guard.check_host(host, reached)
        return f"{scheme}://{host}", name.removesuffix(".localhost") if name.endswith(".localhost") else "default"

    @cached_property
    def _control(self) -> Control:
        from playact.server.control import Control

        return Control(self.standin, self._guard)


@lru_cache(maxsize=1024)
def _raw(headers: Pairs) -> tuple[tuple[bytes, bytes], ...]:
    return tuple([(name.encode(), value.encode()) for name, value in headers])


def _sharing(send: Send, origin: str) -> Send:
    async def send_shared(message: Message) -> None:
        if message["type"] == "http.response.start":
            message = {**message, "headers": cors.shared(message.get("headers", ()), origin)}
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
    """There is nothing to set up or tear down, and no WebSocket to talk on."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    elif scope["type"] == "lifespan":
        for step in ("startup", "shutdown"):
            await receive()
            await send({"type": f"lifespan.{step}.complete"})

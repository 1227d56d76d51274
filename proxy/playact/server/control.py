"""The routes under /_playact."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import asdict
from functools import cached_property

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from playact.errors import LimitError, PlayactError
from playact.explain.outline import route_outline
from playact.model import ruleset
from playact.model.jsontext import Json
from playact.model.rulesfile import rules_to_json
from playact.server.guard import Guard
from playact.server.incoming import read_content
from playact.server.problems import ProblemError, quoted
from playact.server.session_routes import SessionRoutes, json_response
from playact.server.sessions import check_name
from playact.server.standin import StandIn
from playact.server.trial import curl_to_try

# A whole exported session is far larger than any one call.
_STATE_TO_BODY_LIMIT = 8


class Control:
    """Raises ProblemError for the caller to answer, as for any other call."""

    def __init__(self, standin: StandIn, guard: Guard) -> None:
        self._standin = standin
        self._guard = guard
        self._run = secrets.token_hex(8)
        routes = [
            Route("/", self._inspector),
            Route("/health", self._health),
            Route("/routes", self._routes),
            Route("/types", self._types),
            Route("/example", self._example),
            Route("/openapi.json", self._openapi),
            *SessionRoutes(standin).routes(),
        ]
        self._router = Router(routes, redirect_slashes=False)

    async def __call__(self, path: str, headers: Mapping[str, str], scope: Scope, receive: Receive, send: Send) -> None:
        if not path:
            return await RedirectResponse("_playact/")(scope, receive, send)
        path = path.rstrip("/") or "/"
        if path not in ("/health", "/mcp"):
            try:
                self._guard.check_control(headers.get("authorization", ""), (scope.get("server") or ("",))[0])
            except ProblemError as problem:
                if problem.status == 401 and path == "/" and "text/html" in headers.get("accept", ""):
                    # A browser cannot send the token with an address. The page holds no data, and asks for it.
                    return await _page(401)(scope, receive, send)
                raise
        limit = self._standin.settings.limits.body_bytes * (_STATE_TO_BODY_LIMIT if path.endswith("/state") else 1)
        receive = _replaying(await read_content(receive, headers, limit), receive)
        if path == "/mcp":
            check_name(scope["playact.session"])
            return await self._mcp(scope, receive, send)
        try:
            # With an "app" in the scope, the router raises where it would answer in plain text.
            await self._router({**scope, "app": self, "path": path, "root_path": ""}, receive, send)
        except HTTPException as error:
            allowed = (error.headers or {}).get("Allow")
            raise ProblemError(
                error.status_code,
                "unknown-route",
                f"The control API has no {scope['method']} {quoted(path)}.",
                f"This path takes {allowed}." if allowed else "It has /health, /routes, /openapi.json and /sessions.",
                (("allow", allowed),) if allowed else (),
            ) from None
        except ProblemError:
            raise
        except PlayactError as error:
            raise ProblemError(413 if isinstance(error, LimitError) else 400, "bad-request", str(error)) from None

    async def _inspector(self, request: Request) -> Response:
        return _page(200)

    async def _health(self, request: Request) -> Response:
        return json_response({"status": "ok", "origin": self._standin.rules.origin, "run": self._run})

    async def _routes(self, request: Request) -> Response:
        written = rules_to_json(self._standin.rules).get("routes", {})
        return json_response([_verdict(route) | {"rule": written[route.name]} for route in self._standin.rules.routes])

    async def _types(self, request: Request) -> Response:
        return json_response({name: {"key": kind.key} for name, kind in self._standin.rules.types.items()})

    async def _example(self, request: Request) -> Response:
        base, name = request.scope["playact.base"], check_name(request.query_params.get("session", "default"))
        if name != request.scope["playact.session"]:
            base = f"{base.partition('/_playact/s/')[0]}/_playact/s/{name}"
        with self._standin.lock:
            return json_response({"curl": curl_to_try(self._standin.engine, base)})

    async def _openapi(self, request: Request) -> Response:
        return json_response(self._description | {"servers": [{"url": request.scope["playact.base"]}]})

    @cached_property
    def _description(self) -> dict[str, Json]:
        from playact.server.openapi import describe

        return describe(self._standin.rules, best_effort=self._standin.settings.best_effort)

    @cached_property
    def _mcp(self) -> ASGIApp:
        from playact.server.mcp import McpEndpoint

        return McpEndpoint(self._standin)


def _page(status: int) -> Response:
    from playact.server import inspector

    headers = {"cache-control": "no-store", "x-frame-options": "DENY", "content-security-policy": inspector.POLICY}
    return HTMLResponse(inspector.page(), status, headers)


def _verdict(route: ruleset.Route) -> dict[str, Json]:
    return {
        "route": route.name,
        "method": route.method,
        "path": route.path,
        "action": route.action,
        "entity": route.entity,
        "verdict": "withheld" if route.withheld else "served",
        "withheld": asdict(route.withheld) if route.withheld else None,
        "gaps": [asdict(gap) for gap in route.gaps],
        "evidence": route.evidence,
        "explanation": list(map(str, route_outline(route, set()))),
    }


def _replaying(body: bytes, receive: Receive) -> Receive:
    pending = [body]

    async def replay() -> Message:
        return {"type": "http.request", "body": pending.pop()} if pending else await receive()

    return replay

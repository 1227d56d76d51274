"""The baselines: `python -m benchmarks.bare starlette|asgi PORT STUBS.json` returns fixed bytes and keeps nothing."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

import uvicorn

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Receive, Scope, Send


def starlette_app(stubs: list[dict[str, Any]]) -> ASGIApp:
    from starlette.applications import Starlette
    from starlette.requests import Request
    from starlette.responses import Response
    from starlette.routing import Route

    def route(stub: dict[str, Any]) -> Route:
        body, status = stub["answer"].encode(), stub["status"]

        async def endpoint(request: Request) -> Response:
            if request.method != "GET":
                await request.body()
            return Response(body, status, media_type="application/json")

        return Route(stub["path"], endpoint, methods=[stub["method"]])

    return Starlette(routes=[route(stub) for stub in stubs])


def asgi_app(stubs: list[dict[str, Any]]) -> ASGIApp:
    answers = {(stub["method"], stub["path"]): (stub["status"], stub["answer"].encode()) for stub in stubs}

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "GET":
            await receive()
        status, body = answers[scope["method"], scope["path"]]
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    return app


if __name__ == "__main__":
    kind, port, path = sys.argv[1:]
    with open(path, encoding="utf-8") as file:
        loaded = json.load(file)
    if kind == "starlette":
        uvicorn.run(starlette_app(loaded), port=int(port), log_level="warning", access_log=False)
    else:
        lean: dict[str, Any] = dict.fromkeys(("access_log", "proxy_headers", "server_header", "date_header"), False)
        uvicorn.run(asgi_app(loaded), port=int(port), log_level="warning", lifespan="off", **lean)

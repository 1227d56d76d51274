"""Sends calls to a URL: the live application, or a running stand-in."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import cast

import httpx

from playact.errors import LimitError, PlayactError
from playact.model.exchange import Answer, Call, Source
from playact.model.limits import Limits

_TIMEOUT_SECONDS = 30
_HOP_HEADERS = {"host", "content-length", "content-encoding", "transfer-encoding", "connection", "accept-encoding"}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@contextmanager
def connect(base: str, headers: Mapping[str, str], limits: Limits) -> Iterator[Callable[[Call], Answer]]:
    """Gives a `send` that talks to `base` alone, in a new session, and follows no redirect."""
    try:
        url = httpx.URL(base)
    except httpx.InvalidURL as error:
        raise PlayactError(f"{base}: not a URL: {error}") from None
    shown = url.copy_with(userinfo=b"")
    if not url.host or url.query or url.fragment:
        raise PlayactError(f"{shown}: give the application's address, such as http://localhost:3000")
    prefix = url.raw_path.rstrip(b"/").decode()
    fixed = {"x-playact-session": f"compare-{secrets.token_hex(6)}", **headers}

    def send(call: Call) -> Answer:
        sent = {name: value for name, value in call.headers.items() if name not in _HOP_HEADERS} | fixed
        try:
            request = httpx.Request(
                call.method,
                f"{base}/{call.target.removeprefix('/')}",
                headers=[(name.encode(), value.encode()) for name, value in sent.items()],
                content=call.body,
            )
            request.extensions["timeout"] = client.timeout.as_dict()
            response = client.send(request, stream=True)
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > limits.decompressed_bytes:
                    raise LimitError(f"{shown}: the answer to {call.path} is past the limit decompressed-bytes")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = "no answer in time" if isinstance(error, httpx.TimeoutException) else type(error).__name__
            detail = "" if isinstance(error, httpx.LocalProtocolError) else f" ({error})"  # that one quotes headers
            raise PlayactError(f"{shown}: {call.method} {call.path} failed: {cause}{detail}") from None
        return _answer(response, bytes(body), prefix)

    local = url.host in _LOOPBACK or url.host.endswith(".localhost")
    with httpx.Client(timeout=_TIMEOUT_SECONDS, trust_env=not local) as client:
        yield send


def _answer(response: httpx.Response, body: bytes, prefix: str) -> Answer:
    headers = tuple(
        (name, value.removeprefix(prefix) if name == "location" else value.replace(f"<{prefix}/", "</"))
        for name, value in response.headers.multi_items()
        if name not in _HOP_HEADERS
    )
    told = response.headers
    source = cast(Source, told.get("x-playact-source", "recording"))
    return Answer(response.status_code, headers, body, source, reason=told.get("x-playact-reason", ""))

"""Event streams. A page takes the end of one for a lost connection, so it stays open after its messages."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from playact.engine.routing import Router
from playact.model.exchange import Answer, media_type
from playact.model.expression import Lit
from playact.model.ruleset import RuleSet

if TYPE_CHECKING:
    from starlette.types import Receive, Send

EVENT_STREAM = "text/event-stream"
_WHOLE_MESSAGES = re.compile(rb".*(?:\n\n|\r\r|\n\r\n)", re.DOTALL)
# Proxies and some clients give up on a stream that is silent for half a minute.
HEARTBEAT_SECONDS = 15.0
_LOOK_UP_SECONDS = 0.25


def is_stream(answer: Answer) -> bool:
    return answer.status == 200 and media_type(answer.header("content-type")) == EVENT_STREAM


def stream_paths(rules: RuleSet) -> Router[bool] | None:
    """The GETs that may be answered with a stream, if any. A stream that answers a POST is a result, and ends."""
    paths = [e.call.path for e in rules.recorded if e.call.method == "GET" and is_stream(e.answer)]
    for route in rules.routes:
        stated = route.answer.headers.get("content-type") if route.answer else None
        if route.method == "GET" and isinstance(stated, Lit) and media_type(str(stated.value)) == EVENT_STREAM:
            paths.append(route.path)
    router: Router[bool] = Router()
    for path in paths:
        router.add("GET", path, True)
    return router if paths else None


def opening(answer: Answer) -> Answer:
    """Without a length, and without a last message that the end of the recording cut off."""
    whole = _WHOLE_MESSAGES.match(answer.body)
    headers = tuple(pair for pair in answer.headers if pair[0] not in ("content-length", "etag"))
    return answer._replace(headers=headers, body=whole[0] if whole else b"")


async def hold_open(receive: Receive, send: Send, stopping: Callable[[], bool]) -> None:
    """Returns when the client leaves or the server stops."""
    left, spoke = asyncio.ensure_future(receive()), time.monotonic()
    try:
        while not (left.done() or stopping()):
            if time.monotonic() - spoke >= HEARTBEAT_SECONDS:
                spoke = time.monotonic()
                await send({"type": "http.response.body", "body": b":\n\n", "more_body": True})
            await asyncio.wait([left], timeout=_LOOK_UP_SECONDS)
        await send({"type": "http.response.body", "body": b""})
    finally:
        left.cancel()

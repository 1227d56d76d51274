"""The client's end of a call through the recorder: its body coming in, its answer going out, and its leaving."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Coroutine
from typing import TYPE_CHECKING, TypeVar

import httpx

from playact.recording.upstream import Kept, is_event_stream

if TYPE_CHECKING:
    from starlette.types import Receive, Send

_Result = TypeVar("_Result")


class HungUp(Exception):
    """The client has left."""


class Client:
    """`grace` is the seconds for which work goes on after the client has left."""

    def __init__(self, receive: Receive, send: Send, has_body: bool, grace: float) -> None:
        self._receive, self._send = receive, send
        self._heard = asyncio.Event()
        if not has_body:
            self._heard.set()
        self._gone = asyncio.ensure_future(self._departure(grace))
        self._head: dict[str, object] = {}
        self._last = b""

    def close(self) -> None:
        self._gone.cancel()

    async def body(self, kept: Kept) -> AsyncIterator[bytes]:
        while not self._heard.is_set():
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise HungUp
            if not message.get("more_body"):
                self._heard.set()
            kept.add(message.get("body", b""))
            yield message.get("body", b"")

    async def waiting_for(self, work: Coroutine[None, None, _Result]) -> _Result:
        """Raises HungUp, having cancelled the work, if the client does not stay for it."""
        task = asyncio.ensure_future(work)
        try:
            await asyncio.wait([task, self._gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            task.cancel()
            await asyncio.wait([task])
        if task.cancelled():
            raise HungUp
        return task.result()

    async def stream(self, response: httpx.Response, headers: list[tuple[bytes, bytes]], kept: Kept) -> bool:
        """Whether the whole body came. Its end waits for `finish`, so that what a client has whole is in the file."""
        self._head = {"type": "http.response.start", "status": response.status_code, "headers": headers}
        length = response.headers.get("content-length")
        if is_event_stream(response) and length is None:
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

    async def finish(self) -> None:
        await self._begin()
        await self._send({"type": "http.response.body", "body": self._last})

    async def _begin(self) -> None:
        if self._head:
            head, self._head = self._head, {}
            await self._send(head)

    async def _departure(self, grace: float) -> None:
        # The body and the departure come by the same channel, which has one reader at a time.
        await self._heard.wait()
        while (await self._receive())["type"] != "http.disconnect":
            pass
        await asyncio.sleep(grace)

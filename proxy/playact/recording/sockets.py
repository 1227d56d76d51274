"""Passing a WebSocket's messages on in both directions, once the application has accepted it."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import httpcore
from wsproto.connection import CLIENT, Connection, ConnectionState
from wsproto.events import CloseConnection, Event, Message, Ping
from wsproto.utilities import LocalProtocolError

from playact.model.exchange import SocketMessage

if TYPE_CHECKING:
    from starlette.types import Receive, Send

_NORMAL, _GOING_AWAY, _TOO_BIG = 1000, 1001, 1009
# These say that no code came, or that the connection broke. They are never sent.
_UNSPOKEN = {1005: _NORMAL, 1006: _GOING_AWAY}
_BROKEN = (httpcore.NetworkError, OSError, LocalProtocolError)


class Conversation:
    """`messages` holds the first `limit` bytes that were said. No one message of the application's may be longer."""

    def __init__(self, stream: httpcore.AsyncNetworkStream, receive: Receive, send: Send, limit: int) -> None:
        self.messages: list[SocketMessage] = []
        self._stream, self._receive, self._send = stream, receive, send
        self._limit = self._left = limit
        self._frames = Connection(CLIENT)
        self._writing = asyncio.Lock()

    @property
    def is_whole(self) -> bool:
        return self._left >= 0

    async def run(self) -> None:
        """Until either side closes, or the recorder is stopped."""
        directions = [asyncio.ensure_future(self._from_client()), asyncio.ensure_future(self._from_application())]
        try:
            done, _ = await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
            with suppress(*_BROKEN):
                await asyncio.gather(*done)
        finally:
            for direction in directions:
                direction.cancel()

    async def _from_client(self) -> None:
        while (event := await self._receive())["type"] == "websocket.receive":
            data = event["text"] if event.get("text") is not None else event["bytes"]
            self._note(True, data)
            await self._write(Message(data))
        code: int = event.get("code", _NORMAL)
        await self._write(CloseConnection(_UNSPOKEN.get(code, code), event.get("reason")))

    async def _from_application(self) -> None:
        pieces: list[Any] = []
        size = 0
        while True:
            self._frames.receive_data(await self._read() or None)
            for event in self._frames.events():
                if isinstance(event, CloseConnection):
                    return await self._close(_UNSPOKEN.get(event.code, event.code), event.reason)
                if isinstance(event, Ping):
                    await self._write(event.response())
                elif isinstance(event, Message):
                    pieces.append(event.data)
                    if (size := size + len(event.data)) > self._limit:
                        return await self._close(_TOO_BIG, "The message is past the recorder's limit body-bytes.")
                    if event.message_finished:
                        await self._deliver("".join(pieces) if isinstance(event.data, str) else b"".join(pieces))
                        pieces, size = [], 0

    async def _deliver(self, data: str | bytes) -> None:
        self._note(False, data)
        await self._send({"type": "websocket.send", "text" if isinstance(data, str) else "bytes": data})

    async def _close(self, code: int, reason: str | None) -> None:
        if self._frames.state is not ConnectionState.CLOSED:
            with suppress(*_BROKEN):
                await self._write(CloseConnection(code, reason))
        await self._send({"type": "websocket.close", "code": code, "reason": reason})

    async def _read(self) -> bytes:
        with suppress(httpcore.NetworkError):
            return await self._stream.read(2**16)
        return b""

    async def _write(self, event: Event) -> None:
        async with self._writing:
            await self._stream.write(self._frames.send(event))

    def _note(self, sent: bool, data: str | bytes) -> None:
        # An empty message takes room too.
        self._left -= len(data) + 64
        if self.is_whole:
            self.messages.append(SocketMessage(sent, time.time(), data))

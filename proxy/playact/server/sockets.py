"""WebSockets. A page takes a failed one for a lost connection, so a recorded one opens as it did and stays open."""

from __future__ import annotations

import base64
from contextlib import suppress
from typing import TYPE_CHECKING

from playact.errors import RuleSetError
from playact.model.ruleset import RuleSet, Said, Socket

if TYPE_CHECKING:
    from starlette.types import Message, Receive, Scope, Send


def check_sockets(rules: RuleSet) -> None:
    for path, socket in rules.sockets.items():
        for at, said in enumerate(socket.opening):
            try:
                _message(said)
            except ValueError:
                raise RuleSetError(f"sockets > {path} > opening > {at}: binary `data` must be base64") from None


async def talk(socket: Socket, scope: Scope, receive: Receive, send: Send) -> None:
    """Returns when the client leaves or the server stops. What the client says is only counted."""
    if (await receive())["type"] != "websocket.connect":
        return
    # A browser that offered subprotocols gives up unless one of them is chosen.
    offered = scope.get("subprotocols") or [None]
    protocol = socket.protocol if socket.protocol in offered else offered[0]
    waiting, heard = list(socket.opening), 0
    with suppress(OSError):
        await send(
            {"type": "websocket.accept", "subprotocol": protocol, "headers": [(b"x-playact-source", b"recording")]}
        )
        while True:
            while waiting and waiting[0].after <= heard:
                await send(_message(waiting.pop(0)))
            if (await receive())["type"] != "websocket.receive":
                return
            heard += 1


def _message(said: Said) -> Message:
    if said.binary:
        return {"type": "websocket.send", "bytes": base64.b64decode(said.data, validate=True)}
    return {"type": "websocket.send", "text": said.data}

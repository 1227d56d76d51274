"""What each recorded WebSocket says as it opens."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Sequence

from playact.model.exchange import RecordedSocket, Recording
from playact.model.ruleset import Said, Socket


def sockets_of(recordings: Sequence[Recording]) -> dict[str, Socket]:
    """Of several connections to one path, the first on which the application said anything."""
    found: dict[str, Socket] = {}
    for recorded in (socket for recording in recordings for socket in recording.sockets):
        path, protocol = recorded.handshake.call.path, recorded.handshake.answer.header("sec-websocket-protocol")
        if path not in found or not found[path].opening:
            found[path] = Socket(protocol, tuple(_opening(recorded)))
    return dict(sorted(found.items()))


def _opening(recorded: RecordedSocket) -> Iterator[Said]:
    heard = 0
    for sent, _, data in recorded.messages:
        if sent:
            heard += 1
        elif isinstance(data, str):
            yield Said(data, heard)
        else:
            yield Said(base64.b64encode(data).decode(), heard, binary=True)

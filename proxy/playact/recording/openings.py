"""The WebSockets in a HAR, and what each of them said as it opened."""

from __future__ import annotations

import base64
import binascii
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from playact.model.exchange import Exchange, RecordedSocket, SocketMessage
from playact.model.jsontext import Json

_TEXT, _BINARY = 1, 2
# A greeting and a log-in are over by then. What comes later are events.
_OPENING_SECONDS, _MOST_MESSAGES = 5.0, 32
_GREETING_SECONDS = 1.0


def first_messages(stored: Json) -> tuple[SocketMessage, ...]:
    """From `_webSocketMessages`. Control frames, and what cannot be read as a message, are passed over."""
    messages: list[SocketMessage] = []
    for message in _messages(stored if isinstance(stored, list) else []):
        if len(messages) == _MOST_MESSAGES or (messages and message.time - messages[0].time > _OPENING_SECONDS):
            break
        messages.append(message)
    return tuple(messages)


def _messages(stored: list[Json]) -> Iterator[SocketMessage]:
    for each in stored:
        if isinstance(each, dict) and each.get("type") in ("send", "receive") and isinstance(each.get("data"), str):
            sent, opcode, time = each["type"] == "send", each.get("opcode", _TEXT), each.get("time")
            time = float(time) if isinstance(time, int | float) and 0 < time < 1e12 else 0.0
            if opcode == _TEXT:
                yield SocketMessage(sent, time, each["data"].encode(errors="replace").decode())
            elif opcode == _BINARY:
                with suppress(binascii.Error, ValueError):
                    yield SocketMessage(sent, time, base64.b64decode(each["data"], validate=True))


def before_events(socket: RecordedSocket, exchanges: Sequence[Exchange]) -> RecordedSocket:
    """Ends at the first message that a recorded write may have caused. A greeting or a reply is none."""
    opened = socket.handshake.started
    writes = (e.started for e in exchanges if e.call.method not in ("GET", "HEAD", "OPTIONS") and e.started > opened)
    first_write, messages = min(writes, default=float("inf")), socket.messages
    for at, message in enumerate(messages):
        is_prompt = messages[at - 1].sent if at else message.time < opened + _GREETING_SECONDS
        is_late = message.time >= first_write or 0 < opened < message.time - _OPENING_SECONDS
        if not message.sent and is_late and not is_prompt:
            return replace(socket, messages=messages[:at])
    return socket

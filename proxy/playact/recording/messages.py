"""A WebSocket's messages: as exchanges, in which secrets are looked for, and as Chrome writes them into a HAR."""

from __future__ import annotations

import base64
import re

from playact.model.exchange import Answer, Call, Exchange, SocketMessage
from playact.model.jsontext import Json

_TEXT, _BINARY = 1, 2
# Some protocols put a packet's type and channel before its JSON: `42/chat,["hello"]`.
_PREFIX = re.compile(r"\d+(?:/[^,]*,\d*)?(?=[\[{])|")


def stored_message(message: SocketMessage) -> dict[str, Json]:
    sent, time, data = message
    opcode, text = (_TEXT, data) if isinstance(data, str) else (_BINARY, base64.b64encode(data).decode())
    return {"type": "send" if sent else "receive", "time": time, "opcode": opcode, "data": text}


def as_exchange(sent: bool, text: str) -> tuple[str, Exchange]:
    """A message's prefix, and the rest as the body of a call or of an answer."""
    rest = _PREFIX.sub("", text, 1)
    call = Call("POST", "/", (), {"content-type": "text/plain"}, rest.encode() if sent else b"")
    return text.removesuffix(rest), Exchange(call, Answer(200, (), b"" if sent else rest.encode()))

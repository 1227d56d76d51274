"""A WebSocket's messages, without their credentials and as Chrome writes them into a HAR."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from playact.model.exchange import Answer, Call, Exchange, RecordedSocket, SocketMessage
from playact.model.jsontext import Json
from playact.recording.sites import bytes_of, text_of

if TYPE_CHECKING:
    from playact.recording.scrubbing import Scrubber

_TEXT, _BINARY = 1, 2
# Some protocols put a packet's type and channel before its JSON: `42/chat,["hello"]`.
_PREFIX = re.compile(r"\d+(?:/[^,]*,\d*)?(?=[\[{])|")


def study_messages(messages: Iterable[SocketMessage], scrubber: Scrubber) -> None:
    for sent, _, data in messages:
        if isinstance(data, str):
            scrubber.study(_as_exchange(sent, _PREFIX.sub("", data, 1)))


def stored_message(message: SocketMessage, scrubber: Scrubber) -> dict[str, Json]:
    sent, time, data = _cleaned(message, scrubber)
    opcode, text = (_TEXT, data) if isinstance(data, str) else (_BINARY, base64.b64encode(data).decode())
    return {"type": "send" if sent else "receive", "time": time, "opcode": opcode, "data": text}


def cleaned_socket(socket: RecordedSocket, scrubber: Scrubber) -> RecordedSocket:
    handshake = scrubber.clean(socket.handshake)
    return RecordedSocket(handshake, tuple(_cleaned(message, scrubber) for message in socket.messages))


def _cleaned(message: SocketMessage, scrubber: Scrubber) -> SocketMessage:
    sent, _, data = message
    if not isinstance(data, str):
        return message._replace(data=bytes_of(scrubber.in_text(text_of(data))))
    rest = _PREFIX.sub("", data, 1)
    cleaned = scrubber.clean(_as_exchange(sent, rest))
    return message._replace(data=data.removesuffix(rest) + (cleaned.call.body or cleaned.answer.body).decode())


def _as_exchange(sent: bool, text: str) -> Exchange:
    """A secret is known in a message as it would be in a call's body or an answer's."""
    call = Call("POST", "/", (), {"content-type": "text/plain"}, text.encode() if sent else b"")
    return Exchange(call, Answer(200, (), b"" if sent else text.encode()))

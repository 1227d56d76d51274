"""uvicorn's HTTP protocol, behind a shortcut for the calls that can be answered the moment they are whole.

A task and two ASGI messages cost more than most answers do. From the first byte of any other request to the end of
what has come with it, everything goes to uvicorn's parser unchanged.
"""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from playact.model.exchange import Pairs, call_of
from playact.server import cors
from playact.server.app import Address, App
from playact.server.heads import HeadReader
from playact.server.incoming import read_headers
from playact.server.memory import CACHES
from playact.server.sizes import LONGEST_HEAD

_LONGEST_PLAIN_HEAD, _LONGEST_PLAIN_BODY = 2**13, 2**16
_MOST_UNSENT = 2**16
_REMEMBERED_HEADS = 256
_HEAD_END = b"\r\n\r\n"
_INVALID = "This is not a valid HTTP request."


# All that follows from a plain call's head: the call but for its body, the session, the base URL, the body's length,
# and the origin of the page that calls.
_Plain = tuple[tuple[str, str, Pairs, Mapping[str, str]], str, str, int, str | None]


class Shortcut:
    """Answers the plain calls at the start of what a connection has read. One server's connections share it."""

    def __init__(self, app: App) -> None:
        self._app, self._reader = app, HeadReader()
        # A client that repeats a call, whatever its body says, repeats its head byte for byte.
        self._plain: dict[tuple[bytes, Address], _Plain] = {}
        # Likewise, answers of one kind and length have the very same headers, for a second. They are kept for their id.
        self._spelled: dict[int, tuple[bytes, Pairs]] = {}
        # Answers wait for the loop's next turn, so that a busy server answers in a row and then writes in a row.
        self._unsent: dict[asyncio.Transport, bytes] = {}
        CACHES.add(self)

    def cache_clear(self) -> None:
        self._plain, self._spelled = {}, {}

    def take(self, connection: Connection, data: bytes) -> bytes:
        """Gives back the bytes from the first request on that it does not answer."""
        transport, unsent, start = connection.transport, self._unsent, 0
        while not connection.flow.write_paused and (end := data.find(_HEAD_END, start) + 4) >= 4:
            head = (data[start:end], connection.server)
            if (plain := self._plain.get(head) or self._read(head)) is None:
                break
            opening, session, base, length, origin = plain
            if len(body := data[end : (end := end + length)]) < length:
                connection.held = data[start:]
                return b""
            if (answer := self._app.standin.call_at_once(call_of((*opening, body)), session, base)) is None:
                break
            status, headers = answer.status, answer.headers
            if origin is not None:
                headers += cors.sharing(dict(headers), origin)
            if (known := self._spelled.get(id(headers))) is None:
                known = self._spell(headers)
            if not unsent:
                connection.loop.call_soon(self._flush_all)
            parts = (unsent.get(transport, b""), STATUS_LINE[status], known[0], answer.body)
            unsent[transport] = answers = b"".join(parts)
            if len(answers) > _MOST_UNSENT:
                self.flush(transport)
            if end == len(data):
                return b""
            start = end
        self.flush(transport)
        return data[start:]

    def flush(self, transport: asyncio.Transport) -> None:
        if (answers := self._unsent.pop(transport, None)) and not transport.is_closing():
            transport.write(answers)

    def _flush_all(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for transport, answers in unsent.items():
            if not transport.is_closing():
                transport.write(answers)

    def _spell(self, headers: Pairs) -> tuple[bytes, Pairs]:
        if len(self._spelled) >= _REMEMBERED_HEADS:
            self._spelled.clear()
        spelled = "\r\n".join(map(": ".join, headers)).encode("latin-1") + _HEAD_END
        known = self._spelled[id(headers)] = (spelled, headers)
        return known

    def _read(self, asked: tuple[bytes, Address]) -> _Plain | None:
        raw, server = asked
        if len(raw) > _LONGEST_PLAIN_HEAD or (head := self._reader.read(raw)) is None:
            return None
        if head.length > min(self._app.standin.settings.limits.body_bytes, _LONGEST_PLAIN_BODY):
            return None
        if (found := self._app.plain_call(*head[:4], server)) is None:
            return None
        if len(self._plain) >= _REMEMBERED_HEADS:
            self._plain.clear()
        call, session, base = found
        plain = self._plain[asked] = (call[:4], session, base, head.length, call.headers.get("origin"))
        return plain


class Connection(HttpToolsProtocol):
    def __init__(self, shortcut: Shortcut | None, **from_uvicorn: Any) -> None:
        super().__init__(**from_uvicorn)
        self._shortcut = shortcut
        # A plain call whose body is still on its way.
        self.held = b""
        # Whether uvicorn's parser has read a part of a request.
        self._is_within = False
        # The bytes that have come since the parser last gave anything up, which it would otherwise hoard without limit.
        self._unparsed = 0

    def data_received(self, data: bytes) -> None:
        if self.timeout_keep_alive_task:
            super().data_received(b"")  # Stops the idle timer.
        if self.held:
            data, self.held = self.held + data, b""
        if self._shortcut and not self._is_within and (self.cycle is None or self.cycle.response_complete):
            data = self._shortcut.take(self, data)
        if data:
            self._parse(data)

    def eof_received(self) -> None:
        if self._shortcut:
            self._shortcut.flush(self.transport)

    def shutdown(self) -> None:
        self.eof_received()
        super().shutdown()

    def on_message_begin(self) -> None:
        self._is_within = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._is_within = False
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _parse(self, data: bytes) -> None:
        self._unparsed = len(data) + (self._unparsed if self._is_within else 0)
        while data:
            try:
                self.parser.feed_data(data)
            except httptools.HttpParserUpgrade as offer:
                if self.parser.get_method() == b"CONNECT":
                    return self.send_400_response("This is a stand-in, not a proxy.")
                if self._asks_for_socket():
                    super().on_headers_complete()
                    return self.handle_websocket_upgrade()
                data = self._without_offer() + data[offer.args[0] :]
            except httptools.HttpParserError:
                return self.send_400_response(_INVALID)
            else:
                break
        if self._unparsed > LONGEST_HEAD:
            self.send_400_response(f"The request's line and headers are past the limit of {LONGEST_HEAD} bytes.")

    def _asks_for_socket(self) -> bool:
        """Any other handshake is answered as a plain call, so that it is refused with a reason."""
        app, headers = self.app, read_headers(self.headers)
        in_turn = self.cycle is None or self.cycle.response_complete
        if not (isinstance(app, App) and self.ws_protocol_class and in_turn):
            return False
        offer = "upgrade" in {word.strip() for word in headers.get("connection", "").lower().split(",")}
        if not (offer and headers.get("upgrade", "").lower() == "websocket"):
            return False
        return app.socket_at(self.url.partition(b"?")[0].decode("latin-1"), headers, self.server) is not None

    def _without_offer(self) -> bytes:
        """Starts a new parser, and gives it the head to read again without `Upgrade`.

        httptools does not read the body of a call that offers another protocol.
        """
        lines = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return b"\r\n".join([*lines, b"", b""])

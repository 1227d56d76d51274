"""uvicorn's HTTP protocol, with a shortcut for the calls that can be answered the moment they are whole.

A task and two ASGI messages cost more than most answers do. Every other request is handed to uvicorn unchanged.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, lru_cache

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from playact.model.exchange import Pairs
from playact.server.app import App
from playact.server.incoming import read_headers
from playact.server.sizes import LONGEST_HEAD

_LONGEST_HELD_BODY = 2**16
_LONGEST_REMEMBERED_URL = 512
_INVALID = "This is not a valid HTTP request."

# As they were sent, and as they are read.
_Headers = tuple[list[tuple[bytes, bytes]], Mapping[str, str]]


def _target(url: bytes) -> tuple[str, bytes]:
    parts = httptools.parse_url(url)
    return parts.path.decode("ascii"), parts.query


_remembered_target = lru_cache(maxsize=256)(_target)


class Connection(HttpToolsProtocol):
    # The bytes that have come since the parser last gave anything up, which it would otherwise hoard without limit.
    _unparsed = 0
    # The body so far of a request that uvicorn has not been told of.
    _held: bytes | None = None
    # An answer waits for the loop's next turn, so that a busy server answers in a row and then writes in a row.
    _unsent = b""
    # A client mostly sends one set of headers with its reads and one with its writes, which need not be read again.
    _known: _Headers = ([], {})
    _known_before: _Headers = ([], {})
    # Likewise, an answer from the cache has the very headers that it had the last time.
    _spelled: tuple[Pairs, bytes] = ((), b"")

    @cached_property
    def _own_app(self) -> App | None:
        return self.app if isinstance(self.app, App) else None

    def data_received(self, data: bytes) -> None:
        if self.timeout_keep_alive_task:
            super().data_received(b"")  # Stops the idle timer.
        self._unparsed += len(data)
        while data:
            try:
                self.parser.feed_data(data)
            except httptools.HttpParserUpgrade as offer:
                if self.parser.get_method() == b"CONNECT":
                    return self.send_400_response("This is a stand-in, not a proxy.")
                if self._asks_for_socket():
                    self._flush()
                    self._hand_over()
                    return self.handle_websocket_upgrade()
                data = self._without_offer() + data[offer.args[0] :]
            except httptools.HttpParserError:
                return self.send_400_response(_INVALID)
            else:
                break
        if self._unparsed > LONGEST_HEAD:
            self.send_400_response(f"The request's line and headers are past the limit of {LONGEST_HEAD} bytes.")
        elif self._held is not None and not self._worth_waiting():
            try:
                self._hand_over()
            except (httptools.HttpParserError, ValueError, AttributeError):
                self.send_400_response(_INVALID)

    def eof_received(self) -> None:
        self._flush()

    def send_400_response(self, msg: str) -> None:
        self._flush()
        super().send_400_response(msg)

    def on_message_begin(self) -> None:
        if self._unsent:
            self._flush()
        self.url = b""
        self._sent: list[tuple[bytes, bytes]] = []

    def on_header(self, name: bytes, value: bytes) -> None:
        self._sent.append((name, value))

    def on_headers_complete(self) -> None:
        self._unparsed, self._held = 0, b""

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        if self._held is None:
            super().on_body(body)
        else:
            self._held += body

    def on_message_complete(self) -> None:
        if self._held is not None:
            if self.parser.should_upgrade() or self._answer_at_once(self._held):
                self._held = None
                return
            self._hand_over()
        super().on_message_complete()

    def _headers(self) -> Mapping[str, str]:
        if self._sent != self._known[0]:
            known = self._known_before
            if self._sent != known[0]:
                known = (self._sent[:], read_headers([(n.lower(), value.rstrip(b" \t")) for n, value in self._sent]))
            self._known, self._known_before = known, self._known
        return self._known[1]

    def _worth_waiting(self) -> bool:
        """Whether the rest of the body is short and on its way. Any other is streamed, and stopped at the limit."""
        headers = self._headers()
        declared = int(headers.get("content-length", "").lstrip("0") or 0)
        limit = self._own_app.standin.settings.limits.body_bytes if self._own_app else 0
        return 0 < declared <= min(limit, _LONGEST_HELD_BODY) and "expect" not in headers

    def _hand_over(self) -> None:
        """Tells uvicorn all that the parser has said of this request."""
        url, held, self._held = self.url, self._held, None
        super().on_message_begin()
        super().on_url(url)
        for name, value in self._sent:
            super().on_header(name, value)
        super().on_headers_complete()
        if held:
            super().on_body(held)

    def _answer_at_once(self, body: bytes) -> bool:
        parser, app = self.parser, self._own_app
        in_turn = (self.cycle is None or self.cycle.response_complete) and not self.flow.write_paused
        if not (app and in_turn and parser.should_keep_alive() and parser.get_http_version() == "1.1"):
            return False
        path, query = (_remembered_target if len(self.url) <= _LONGEST_REMEMBERED_URL else _target)(self.url)
        answer = app.answer_at_once(parser.get_method().decode(), path, query, self._headers(), body, self.server)
        if answer is None:
            return False
        if (headers := answer.headers) is not self._spelled[0]:
            self._spelled = (headers, "\r\n".join(map(": ".join, headers)).encode("latin-1"))
        self._unsent = b"".join((STATUS_LINE[answer.status], self._spelled[1], b"\r\n\r\n", answer.body))
        self.loop.call_soon(self._flush)
        return True

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if unsent and not self.transport.is_closing():
            self.transport.write(unsent)

    def _asks_for_socket(self) -> bool:
        """Any other handshake is answered as a plain call, so that it is refused with a reason."""
        app, headers = self._own_app, self._headers()
        if not (app and self.ws_protocol_class and (self.cycle is None or self.cycle.response_complete)):
            return False
        offer = "upgrade" in {word.strip() for word in headers.get("connection", "").lower().split(",")}
        if not (offer and headers.get("upgrade", "").lower() == "websocket"):
            return False
        return app.socket_at(self.url.partition(b"?")[0].decode("latin-1"), headers, self.server) is not None

    def _without_offer(self) -> bytes:
        """Starts a new parser, and gives it the head to read again without `Upgrade`.

        Java's HTTP client offers HTTP/2 on every call, and httptools does not read the body of such a call.
        """
        lines = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
        lines += [b"%s: %s" % header for header in self._sent if header[0].lower() != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return b"\r\n".join([*lines, b"", b""])

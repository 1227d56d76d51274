"""uvicorn's HTTP protocol, with a shortcut for the calls that can be answered the moment they are whole.

A task and two ASGI messages cost more than most answers do. Every other request is handed to uvicorn unchanged.
"""

from __future__ import annotations

from functools import cached_property

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from playact.server.app import App

LONGEST_HEAD = 2**20
_LONGEST_HELD_BODY = 2**16


class Connection(HttpToolsProtocol):
    # The bytes that have come since the parser last gave anything up, which it would otherwise hoard without limit.
    _unparsed = 0
    # The body so far of a request that uvicorn has not been told of.
    _held: bytes | None = None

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
                data = self._without_offer() + data[offer.args[0] :]
            except httptools.HttpParserError:
                return self.send_400_response("This is not a valid HTTP request.")
            else:
                break
        if self._unparsed > LONGEST_HEAD:
            self.send_400_response(f"The request's line and headers are past the limit of {LONGEST_HEAD} bytes.")
        elif self._held is not None and not self._worth_waiting():
            self._hand_over()

    def on_headers_complete(self) -> None:
        self._unparsed, self._held = 0, b""
        parser = self.parser
        in_turn = (self.cycle is None or self.cycle.response_complete) and not self.flow.write_paused
        usual = parser.should_keep_alive() and not self.expect_100_continue and parser.get_http_version() == "1.1"
        if not (in_turn and usual) and not parser.should_upgrade():
            self._hand_over()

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

    def _worth_waiting(self) -> bool:
        """Whether the rest of the body is known to be short. Any other is streamed, and stopped at the limit."""
        declared = int(dict(self.headers).get(b"content-length", b"").lstrip(b"0") or 0)
        limit = self._own_app.standin.settings.limits.body_bytes if self._own_app else 0
        return 0 < declared <= min(limit, _LONGEST_HELD_BODY)

    def _hand_over(self) -> None:
        held, self._held = self._held, None
        super().on_headers_complete()
        if held:
            super().on_body(held)

    def _answer_at_once(self, body: bytes) -> bool:
        if self._own_app is None:
            return False
        method, url = self.parser.get_method().decode(), httptools.parse_url(self.url)
        answer = self._own_app.answer_at_once(
            method, url.path.decode("ascii"), url.query, self.headers, body, self.server
        )
        if answer is None:
            return False
        head = "\r\n".join(map(": ".join, answer.headers)).encode("latin-1")
        self.transport.write(b"".join((STATUS_LINE[answer.status], head, b"\r\n\r\n", answer.body)))
        return True

    def _without_offer(self) -> bytes:
        """Starts a new parser, and gives it the head to read again without `Upgrade`.

        Java's HTTP client offers HTTP/2 on every call, and httptools does not read the body of such a call.
        """
        lines = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return b"\r\n".join([*lines, b"", b""])

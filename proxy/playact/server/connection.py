"""uvicorn's HTTP protocol, with a bound on a request's head and with offers to upgrade passed over."""

from __future__ import annotations

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LONGEST_HEAD = 2**20


class Connection(HttpToolsProtocol):
    """Java's HTTP client offers HTTP/2 on every call, and httptools loses the body of a call that makes an offer."""

    _unparsed = 0

    def data_received(self, data: bytes) -> None:
        super().data_received(b"")  # Stops the idle timer.
        self._unparsed += len(data)
        while data and not self.transport.is_closing():
            try:
                self.parser.feed_data(data)
                break
            except httptools.HttpParserUpgrade as offer:
                data = self._without_offer() + data[offer.args[0] :]
            except httptools.HttpParserError:
                self.send_400_response("This is not a valid HTTP request.")
        if self._unparsed > LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"The request's line and headers are past the limit of {LONGEST_HEAD} bytes.")

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _without_offer(self) -> bytes:
        """Starts a new parser, and gives the head for it to read again."""
        method = self.parser.get_method()
        if method == b"CONNECT":
            self.send_400_response("This is a stand-in, not a proxy.")
        self.parser = httptools.HttpRequestParser(self)
        lines = [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([b"%s %s HTTP/1.1" % (method, self.url), *lines, b"", b""])

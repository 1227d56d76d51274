"""The line and headers of a request that needs nothing of HTTP but a body of a stated length and one answer."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import httptools

from playact.server.incoming import read_headers

# As they were sent, and as they are read.
_Headers = tuple[list[tuple[bytes, bytes]], Mapping[str, str]]


class Head(NamedTuple):
    """`length` is that of the body which follows."""

    method: str
    path: str
    query: bytes
    headers: Mapping[str, str]
    length: int


class HeadReader:
    """The methods named `on_...` are called by the parser."""

    # A client mostly sends one set of headers with its reads and one with its writes, which need not be read again.
    _known: _Headers = ([], {})
    _known_before: _Headers = ([], {})

    def read(self, raw: bytes) -> Head | None:
        """None for any other request, and for what is no request."""
        self._url, self._method, is_offer = b"", b"", False
        self._sent: list[tuple[bytes, bytes]] = []
        self._parser = httptools.HttpRequestParser(self)
        try:
            self._parser.feed_data(raw)
        except httptools.HttpParserUpgrade:
            is_offer = True
        except httptools.HttpParserError:
            return None
        finally:
            del self._parser
        # Any further line would be part of a body or of another request.
        if self._method in (b"", b"CONNECT") or raw.count(b"\n") != len(self._sent) + 2:
            return None
        if is_offer:
            # Java's HTTP client offers HTTP/2 on every call.
            if any(name.lower() == b"upgrade" and value != b"h2c" for name, value in self._sent):
                return None
            self._sent = [header for header in self._sent if header[0].lower() != b"upgrade"]
        return self._head()

    def on_url(self, url: bytes) -> None:
        self._url += url

    def on_header(self, name: bytes, value: bytes) -> None:
        self._sent.append((name, value))

    def on_headers_complete(self) -> None:
        if self._parser.should_keep_alive() and self._parser.get_http_version() == "1.1":
            self._method = self._parser.get_method()

    def _head(self) -> Head | None:
        headers = self._headers()
        if "transfer-encoding" in headers or "expect" in headers:
            return None
        try:
            url = httptools.parse_url(self._url)
            length = int(headers.get("content-length", 0))
            return Head(self._method.decode(), url.path.decode("ascii"), url.query or b"", headers, length)
        except (httptools.HttpParserError, ValueError, AttributeError):
            return None

    def _headers(self) -> Mapping[str, str]:
        if self._sent != self._known[0]:
            known = self._known_before
            if self._sent != known[0]:
                known = (self._sent, read_headers([(n.lower(), value.rstrip(b" \t")) for n, value in self._sent]))
            self._known, self._known_before = known, self._known
        return self._known[1]

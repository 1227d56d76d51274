"""Links to the recorded origin, led back to the stand-in."""

from __future__ import annotations

import re
from urllib.parse import quote, urlsplit

from playact.model.exchange import Call

# How `://` may be written, with the way to write the rest of a link in the same manner.
_SLASHES = {b"//": b"/", rb"\/\/": rb"\/", rb"\u002F\u002F": rb"\u002F", rb"\u002f\u002f": rb"\u002f"}
_ROOT_RELATIVE_LINK = re.compile(r"<(?=/(?!/))")


class Links:
    """Rewrites whole origins only: `app.test` is not found in `app.test.example` or in `app.test:8443`."""

    def __init__(self, origin: str) -> None:
        parts = urlsplit(origin)
        default_port = parts.netloc.endswith(":443" if parts.scheme == "https" else ":80")
        authority = parts.netloc.rpartition(":")[0] if default_port else parts.netloc
        self._origin = origin
        self.host = (parts.hostname or "").encode()
        spelled = re.escape(authority.encode()).replace(b":", b"(?::|%3[Aa])")
        if default_port or parts.port is None:
            spelled += b"(?::443|:80)?"
        slashes = b"|".join(map(re.escape, _SLASHES))
        end = rb"(?![\w@-]|\.\w|:\d|%3[Aa]\d)"
        self._absolute = re.compile(rb"https?(?::(" + slashes + rb")|%3[Aa]%2[Ff]%2[Ff])" + spelled + end)
        self._schemeless = re.compile(rb"//(?<=[\"'(=]//)" + spelled + end)

    def in_body(self, body: bytes, base: str) -> bytes:
        if not self.host or self.host not in body:
            return body
        target = base.encode()

        def respelled(match: re.Match[bytes]) -> bytes:
            return target.replace(b"/", _SLASHES[match[1]]) if match[1] else quote(base, safe="").encode()

        return self._schemeless.sub(lambda _: target, self._absolute.sub(respelled, body))

    def in_header(self, name: str, value: str, base: str) -> str:
        if name in ("location", "content-location") and value.startswith("/"):
            if not value.startswith("//"):
                return prefix_of(base) + value
            absolute = f"{urlsplit(self._origin).scheme}:{value}"
            led_back = self.in_header(name, absolute, base)
            return value if led_back == absolute else led_back
        if name == "link":
            value = _ROOT_RELATIVE_LINK.sub(lambda _: f"<{prefix_of(base)}", value)
        return self.in_body(value.encode(errors="replace"), base).decode()

    def as_recorded(self, call: Call, base: str) -> Call:
        """The call with links to the stand-in turned back into the links that the rules know."""
        body = call.body
        for slash in ("/", r"\/"):
            body = body.replace(base.replace("/", slash).encode(), self._origin.encode())
        body = body.replace(quote(base, safe="").encode(), quote(self._origin, safe="").encode())
        query = tuple((name, value.replace(base, self._origin)) for name, value in call.query)
        return call._replace(query=query, body=body)


def prefix_of(base: str) -> str:
    """The path of a base URL: `/_playact/s/NAME`, or nothing."""
    _, slash, path = base.partition("//")[2].partition("/")
    return slash + path

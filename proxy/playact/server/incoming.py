"""The parts of an ASGI request, read with as little work as will do."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from playact.model.exchange import Pairs
from playact.server.problems import ProblemError, quoted
from playact.server.sizes import too_large

if TYPE_CHECKING:
    from starlette.types import Receive

_LONGEST_REMEMBERED_QUERY = 512


class HungUp(Exception):
    """The client left before its call was whole."""


def read_headers(raw: list[tuple[bytes, bytes]]) -> dict[str, str]:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in raw}
    return headers if len(headers) == len(raw) else _joined(raw)


def _joined(raw: Iterable[tuple[bytes, bytes]]) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for name, value in raw:
        values.setdefault(name.decode("latin-1"), []).append(value.decode("latin-1"))
    return {name: ("; " if name == "cookie" else ", ").join(parts) for name, parts in values.items()}


def read_query(raw: bytes) -> Pairs:
    return _remembered_query(raw) if len(raw) <= _LONGEST_REMEMBERED_QUERY else _query(raw)


def _query(raw: bytes) -> Pairs:
    return tuple(parse_qsl(raw.decode(errors="replace"), keep_blank_values=True))


_remembered_query = lru_cache(maxsize=1024)(_query)


async def read_content(receive: Receive, headers: Mapping[str, str], limit: int) -> bytes:
    """The whole body, decompressed. Stops at the limit, before reading anything if the length is declared."""
    declared = headers.get("content-length", "")
    if declared.isascii() and declared.isdigit() and (len(declared) > 30 or int(declared) > limit):
        raise too_large(limit)
    chunks, size, more = [], 0, True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise HungUp
        chunks.append(message.get("body", b""))
        size += len(chunks[-1])
        if size > limit:
            raise too_large(limit)
        more = message.get("more_body", False)
    body = b"".join(chunks)
    return decompressed(body, headers["content-encoding"], limit) if body and "content-encoding" in headers else body


def decompressed(body: bytes, encoding: str, limit: int) -> bytes:
    encoding = encoding.strip().lower()
    if encoding in ("br", "zstd", "compress"):
        raise ProblemError(
            415, "bad-request", f"A body in {quoted(encoding)} cannot be read.", "Send it plain or in gzip."
        )
    if encoding not in ("gzip", "x-gzip", "deflate"):
        return body  # Some clients name a character set here.
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        plain = stream.decompress(body, limit + 1)
    except zlib.error as error:
        raise ProblemError(400, "bad-request", f"The body is not valid {encoding}: {error}.") from None
    if len(plain) > limit:
        raise too_large(limit)
    if not stream.eof or stream.unused_data:
        raise ProblemError(400, "bad-request", f"The body is not one whole {encoding} stream.")
    return plain

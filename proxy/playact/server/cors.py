"""CORS for origins that passed the guard: with credentials, and with every header exposed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

RawHeaders = list[tuple[bytes, bytes]]

_NOT_IN_A_LIST_OF_NAMES = re.compile(r"[^\w!#$%&'*+.^`|~, -]", re.ASCII)


def shared(headers: Iterable[tuple[bytes, bytes]], origin: str) -> RawHeaders:
    """With credentials a wildcard exposes nothing, so each header is named."""
    headers = list(headers)
    exposed = b", ".join(dict.fromkeys(name for name, _ in headers if name != b"set-cookie"))
    return [
        *headers,
        (b"access-control-allow-origin", origin.encode("latin-1")),
        (b"access-control-allow-credentials", b"true"),
        (b"access-control-expose-headers", exposed),
        (b"vary", b"Origin"),
    ]


def preflight(request: Mapping[str, str]) -> RawHeaders:
    """Allows whatever is asked for: a call that cannot be served should get its refusal, not a CORS error."""
    headers = [(b"access-control-max-age", b"600")]
    for asked, allowed in (("method", b"methods"), ("headers", b"headers")):
        if names := _NOT_IN_A_LIST_OF_NAMES.sub("", request.get(f"access-control-request-{asked}", "")).strip():
            headers.append((b"access-control-allow-" + allowed, names.encode()))
    if "access-control-request-private-network" in request:
        headers.append((b"access-control-allow-private-network", b"true"))
    return headers

"""CORS for origins that passed the guard: with credentials, and with every header exposed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from playact.model.exchange import Answer, Pairs

_NOT_IN_A_LIST_OF_NAMES = re.compile(r"[^\w!#$%&'*+.^`|~, -]", re.ASCII)


def sharing(names: Iterable[str], origin: str) -> Pairs:
    """The headers that let a page read an answer with these headers. With credentials, a wildcard exposes nothing."""
    return (
        ("access-control-allow-origin", origin),
        ("access-control-allow-credentials", "true"),
        ("access-control-expose-headers", ", ".join(name for name in dict.fromkeys(names) if name != "set-cookie")),
        ("vary", "Origin"),
    )


def is_preflight(method: str, request: Mapping[str, str]) -> bool:
    return method == "OPTIONS" and "origin" in request and "access-control-request-method" in request


def preflight(request: Mapping[str, str]) -> Answer:
    """Allows whatever is asked for: a call that cannot be served should get its refusal, not a CORS error."""
    headers = [("access-control-max-age", "600")]
    for asked, allowed in (("method", "methods"), ("headers", "headers")):
        if names := _NOT_IN_A_LIST_OF_NAMES.sub("", request.get(f"access-control-request-{asked}", "")).strip():
            headers.append((f"access-control-allow-{allowed}", names))
    if "access-control-request-private-network" in request:
        headers.append(("access-control-allow-private-network", "true"))
    return Answer(204, tuple(headers))

"""Recorded cookies, reworded so that today's client on localhost keeps them."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping

from playact.model.cookies import attributes_of, ended_if_expired
from playact.server.links import prefix_of

# Frameworks delete a cookie by dating it to the last century, which tells even where the time of sending is lost.
_LONG_AGO = re.compile(r"\b(19\d\d|2000|0001)\b|-[789]\d ")
_NEEDS_SECURE = ("__Host-", "__Secure-")


def keepable(cookie: str, request: Mapping[str, str], base: str) -> list[str]:
    """As `timeless`, for a cookie that the application has only just sent."""
    return timeless(ended_if_expired(cookie, time.time()), request, base)


def timeless(cookie: str, request: Mapping[str, str], base: str) -> list[str]:
    """The `Set-Cookie` values that stand for one recorded value, whose date may only have grown old.

    A browser on another site keeps only a partitioned, secure cookie, and other clients never send a secure one over
    http. A call that may come from either gets both, the plain one last so that it wins in a simple cookie jar.
    """
    pair, recorded = cookie.partition(";")[0].strip(), attributes_of(cookie)
    parts = [pair]
    if pair.startswith("__Host-"):
        parts.append("Path=/")
    elif recorded.get("path", "").startswith("/"):
        parts.append(f"Path={prefix_of(base)}{recorded['path']}")
    if "max-age" in recorded:
        parts.append(f"Max-Age={recorded['max-age']}")
    elif "expires" in recorded and (_LONG_AGO.search(recorded["expires"]) or pair.partition("=")[2] in ("", "deleted")):
        parts.append("Max-Age=0")
    if "httponly" in recorded:
        parts.append("HttpOnly")
    common = "; ".join(parts)

    site = request.get("sec-fetch-site")
    plain = f"{common}; SameSite=Lax" + ("; Secure" if site and pair.startswith(_NEEDS_SECURE) else "")
    if site == "cross-site" or (site is None and "origin" in request):
        return [f"{common}; SameSite=None; Secure; Partitioned", plain]
    return [plain]

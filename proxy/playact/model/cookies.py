"""A cookie's end, which a recording states by a date that soon lies in the past whatever it meant."""

from __future__ import annotations

from email.utils import mktime_tz, parsedate_tz


def attributes_of(cookie: str) -> dict[str, str]:
    """What follows the name and value in a `Set-Cookie`, by lower-case name."""
    parts = (part.partition("=") for part in cookie.split(";")[1:])
    return {name.strip().lower(): value.strip() for name, _, value in parts}


def read_http_date(text: str) -> float | None:
    try:
        return mktime_tz(parts) if (parts := parsedate_tz(text)) else None
    except (ValueError, OverflowError):
        return None


def ended_if_expired(cookie: str, sent_at: float | None) -> str:
    """Adds `Max-Age=0` to a cookie whose date had passed when it was sent, so that it needs no date to delete."""
    attributes = attributes_of(cookie)
    expires = read_http_date(attributes.get("expires", ""))
    if "max-age" in attributes or expires is None or sent_at is None or expires > sent_at:
        return cookie
    return f"{cookie}; Max-Age=0"

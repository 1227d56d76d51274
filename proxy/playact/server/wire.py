"""An engine's answer made fit to send: links, cookies, validators, lengths and the X-Playact headers."""

from __future__ import annotations

import hashlib
import re
from email.utils import formatdate
from functools import lru_cache
from urllib.parse import quote

from playact.model.cookies import ended_if_expired, read_http_date
from playact.model.exchange import Answer, Call, Pairs, answer_of, media_type
from playact.server.cookies import timeless
from playact.server.links import Links
from playact.server.memory import CACHES

# True of the recorded connection, host or moment, and not of this one.
_LEFT_OUT = re.compile(
    r"access-control-.*|x-playact-.*|content-(length|encoding|md5|digest)|transfer-encoding|connection|keep-alive"
    r"|trailer|upgrade|accept-ranges|age|alt-svc|date|digest|expires|expect-ct|strict-transport-security"
    r"|nel|report-to|reporting-endpoints|cross-origin-resource-policy"
)
_NAME = re.compile(r"[a-z0-9!#$%&'*+.^_`|~-]+")
_UNPRINTABLE = re.compile(r"[^ -~]+")
# A recorded value has one character for each byte that was on the wire.
_NO_HEADER_BYTES = re.compile(r"[^ -~\x80-\xff]+")
_TEXT = re.compile(r"$|text/|.*(json|xml|javascript|ecmascript|yaml|urlencoded)")
_VALIDATORS = ("etag", "last-modified")
_KEPT_IN_304 = (*_VALIDATORS, "cache-control", "date", "vary", "content-location", "set-cookie")
_LARGEST_REMEMBERED = 2**17
_LONGEST_UNEXPLAINED = 4000

# The headers to send, whether the answer had an ETag, and whether it sets cookies.
_Head = tuple[Pairs, bool, bool]


class Wire:
    """`recorded_at` is a time before any of the recorded answers, for the cookies of those that have no `Date`."""

    def __init__(self, links: Links, recorded_at: float | None) -> None:
        self._recorded_at = recorded_at
        self._links = links
        self._remembered = lru_cache(maxsize=256)(self._dress)
        self._remembered_head = lru_cache(maxsize=256)(self._head)
        self._remembered_whole_head = lru_cache(maxsize=256)(self._whole_head)
        CACHES.update((self._remembered, self._remembered_head, self._remembered_whole_head))

    def send(self, call: Call, answer: Answer, base: str, second: int) -> Answer:
        """An empty `base` leaves links as recorded. `second` is the session's clock."""
        reading = call.method in ("GET", "HEAD")
        if reading and len(answer.body) <= _LARGEST_REMEMBERED:
            answer, sets_cookies = self._remembered(answer, base, reading, second)
        else:
            answer, sets_cookies = self._dress(answer, base, reading, second)
        if sets_cookies:
            answer = answer._replace(headers=_with_cookies(answer.headers, call, base))
        if reading:
            conditional = "if-none-match" in call.headers or "if-modified-since" in call.headers
            if conditional and answer.status == 200 and _client_has(call, answer):
                kept = tuple(pair for pair in answer.headers if pair[0] in _KEPT_IN_304 or pair[0][:10] == "x-playact-")
                return answer._replace(status=304, headers=kept, body=b"")
            if call.method == "HEAD":
                return answer._replace(body=b"")
        return answer

    def _dress(self, answer: Answer, base: str, reading: bool, second: int) -> tuple[Answer, bool]:
        """All that does not depend on the call's headers, and whether cookies are still to be done."""
        status, given, made, source, route, reason, unexplained = answer
        if status in (204, 304):
            body, length = b"", None
        else:
            has_links = made.find(self._links.host) >= 0 and _may_have_links(given, source, base)
            length = len(body := self._links.in_body(made, base) if has_links else made)
            if source != "recording" and length <= _LARGEST_REMEMBERED:
                # orjson leaves many kilobytes of room behind its bytes, and the journal would keep all of it.
                body = memoryview(body).tobytes()
        headers, had_etag, sets_cookies = self._remembered_whole_head(given, source, base, second, length)
        if (source != "recording") if had_etag else (reading and status == 200):
            headers += (("etag", f'"{hashlib.sha1(made, usedforsecurity=False).hexdigest()[:20]}"'),)
        if unexplained:
            headers += (("x-playact-unexplained", _printable(", ".join(unexplained))[:_LONGEST_UNEXPLAINED]),)
        return answer_of((status, headers, body, source, route, reason, unexplained)), sets_cookies

    def _whole_head(self, given: Pairs, source: str, base: str, second: int, length: int | None) -> _Head:
        headers, had_etag, sets_cookies = self._remembered_head(given, source, base)
        framing = () if length is None else (("content-length", str(length)),)
        return headers + date_header(second) + framing, had_etag, sets_cookies

    def _head(self, given: Pairs, source: str, base: str) -> _Head:
        named = dict(given)
        headers = self._headers(given, source == "recording", base)
        if "last-modified" in named and "cache-control" not in named:
            headers.append(("cache-control", "no-cache"))
        return (*headers, ("x-playact-source", source)), "etag" in named, "set-cookie" in named

    def _headers(self, given: Pairs, as_recorded: bool, base: str) -> list[tuple[str, str]]:
        headers = []
        for name, value in given:
            if not _is_sent(name) or (name in _VALIDATORS and not as_recorded):
                continue
            if name == "set-cookie":
                # Some recorders join several cookies with line breaks.
                sent_at = read_http_date(dict(given).get("date", "")) or self._recorded_at
                cookies = filter(None, re.split(r"[\r\n]+", value))
                headers += [(name, _sendable(ended_if_expired(cookie, sent_at))) for cookie in cookies]
                continue
            if name == "cache-control" and "no-store" not in value:
                # A browser that kept an answer would show it after a reset, or in another session.
                value = "no-cache"
            elif base and name != "content-type" and ("/" in value or "%" in value):
                value = self._links.in_header(name, value, base)
            headers.append((name, value.strip() if value.isascii() and value.isprintable() else _sendable(value)))
        return headers


@lru_cache(maxsize=4)
def date_header(second: int) -> Pairs:
    return (("date", formatdate(second, usegmt=True)),)


@lru_cache(maxsize=1024)
def _is_sent(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and not _LEFT_OUT.fullmatch(name)


def _may_have_links(given: Pairs, source: str, base: str) -> bool:
    return bool(base) and source != "refused" and _is_text(dict(given).get("content-type", ""))


@lru_cache(maxsize=256)
def _is_text(content_type: str) -> bool:
    return bool(_TEXT.match(media_type(content_type)))


def _printable(value: str) -> str:
    """A header may spell in what a client sent, which must not end the header or break its encoding."""
    return _UNPRINTABLE.sub(lambda match: quote(match[0], errors="replace"), value.strip())


def _sendable(value: str) -> str:
    return _NO_HEADER_BYTES.sub(lambda match: quote(match[0], errors="replace"), value.strip(" \t\r\n"))


def _with_cookies(headers: Pairs, call: Call, base: str) -> Pairs:
    return tuple(
        (name, value)
        for name, recorded in headers
        for value in (timeless(recorded, call.headers, base) if name == "set-cookie" else [recorded])
    )


def _client_has(call: Call, answer: Answer) -> bool:
    tags = call.headers.get("if-none-match")
    if tags is None:
        return call.headers["if-modified-since"] == answer.header("last-modified") != ""
    held = {tag.strip().removeprefix("W/") for tag in tags.split(",")}
    return "*" in held or answer.header("etag").removeprefix("W/") in held

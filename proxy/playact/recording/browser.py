"""Undoing what a browser's cache and its move to https leave in a recording."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from urllib.parse import parse_qsl, urljoin, urlsplit

from playact.model.exchange import Exchange
from playact.recording.entries import Entry
from playact.recording.origins import host_of, origin_of

_CONDITIONS = ("if-none-match", "if-modified-since")


def without_loops(entries: Sequence[Entry]) -> list[Entry]:
    """Drops redirects that would lead to themselves once scheme and host are the stand-in's."""
    answered = {entry.exchange.call[:3] for entry in entries if not 300 <= entry.exchange.answer.status < 400}
    kept = []
    for entry in entries:
        to = _same_target_at(entry)
        if not to or (to == entry.origin and entry.exchange.call[:3] not in answered):
            kept.append(entry)
    return kept


def _same_target_at(entry: Entry) -> str:
    """The origin to which an entry redirects its own call on its own host, or ""."""
    call, answer = entry.exchange.call, entry.exchange.answer
    repeats = (301, 302, 303, 307, 308) if call.method in ("GET", "HEAD") else (301, 307, 308)
    if answer.status not in repeats or not answer.header("location"):
        return ""
    try:
        location = urljoin(entry.origin + call.target, answer.header("location"))
        origin, parts = origin_of(location), urlsplit(location)
    except ValueError:
        return ""
    target = parts.path or "/", tuple(parse_qsl(parts.query, keep_blank_values=True))
    return origin if host_of(origin) == host_of(entry.origin) and target == (call.path, call.query) else ""


def without_cache(exchanges: Sequence[Exchange], cached: Container[int]) -> Iterator[Exchange]:
    """A 304 becomes the 200 that it confirms. A repeat among the `cached` entries goes, since it may be stale."""
    latest: dict[object, Exchange] = {}
    whole = (each for each in exchanges if each.answer.status == 200 and not each.body_missing)
    by_tag = {(each.call[:3], _tag(each)): each.answer for each in whole if each.answer.header("etag")}
    for exchange in exchanges:
        call, answer = exchange.call, exchange.answer
        earlier = latest.get(call[:3])
        if earlier and exchange.entry in cached:
            continue
        if answer.status == 304 and call.method in ("GET", "HEAD"):
            confirmed = answer._replace(status=200) if answer.body else None
            if not confirmed and earlier and _tag(exchange) in ("", _tag(earlier)):
                confirmed = earlier.answer
            if confirmed := confirmed or by_tag.get((call[:3], _tag(exchange))):
                headers = {name: value for name, value in call.headers.items() if name not in _CONDITIONS}
                exchange = replace(exchange, call=call._replace(headers=headers), answer=confirmed)
        if exchange.answer.status == 200 and not exchange.body_missing:
            latest[call[:3]] = exchange
        yield exchange


def _tag(exchange: Exchange) -> str:
    return (exchange.answer.header("etag") or exchange.call.headers.get("if-none-match", "")).removeprefix("W/")

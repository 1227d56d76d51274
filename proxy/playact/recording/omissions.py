"""What an export leaves out: bodies, cookies and uploaded files. As they stand, such entries teach falsehoods."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from playact.model.bodies import is_json, parts_of
from playact.model.credentials import credentials_of
from playact.model.exchange import Exchange, media_type

_READS = ("GET", "HEAD")
# A length is only a number in a header, so a small file could ask for any amount of filler.
_MOST_FILLER = 64 * 2**20


def without_bare_304s(exchanges: Sequence[Exchange]) -> list[Exchange]:
    """One that is left says only that the client had a copy, which is no answer for a client that has none."""
    return [each for each in exchanges if not (each.answer.status == 304 and each.call.method in _READS)]


def without_lost_answers(exchanges: Sequence[Exchange]) -> list[Exchange]:
    """Drops an answer that lacks its body where the same call is also recorded whole.

    A write stays, since later reads show what it did. Before a reload that took all bodies with it, nothing shows the
    state that the write changed, so there it goes too, and the recording starts from its result.
    """
    whole = {_repeat(each) for each in exchanges if not each.body_missing}
    reload = _last_blind_reload(exchanges)

    def is_spared(at: int, exchange: Exchange) -> bool:
        return exchange.body_missing and _repeat(exchange) in whole and (exchange.call.method in _READS or at < reload)

    return [exchange for at, exchange in enumerate(exchanges) if not is_spared(at, exchange)]


def _repeat(exchange: Exchange) -> object:
    return exchange.call[:3], exchange.answer.status


def _last_blind_reload(exchanges: Sequence[Exchange]) -> int:
    """The place of the last page that was loaded before any data that the file holds."""
    reload = 0
    for at, exchange in enumerate(exchanges):
        content_type = exchange.answer.header("content-type")
        if exchange.answer.body and is_json(content_type):
            break
        if exchange.answer.body and media_type(content_type) == "text/html":
            reload = at
    return reload


def without_unexplained_401s(exchanges: Sequence[Exchange]) -> list[Exchange]:
    """With its credentials left out, a call before the log-in looks just like the same call after it."""
    if any("cookie" in each.call.headers or "authorization" in each.call.headers for each in exchanges):
        return list(exchanges)

    def as_sent(exchange: Exchange) -> object:
        return exchange.call[:3], exchange.call.body, credentials_of(exchange.call)

    admitted = {as_sent(each) for each in exchanges if each.answer.status < 300}
    return [each for each in exchanges if not (each.answer.status == 401 and as_sent(each) in admitted)]


def with_filled_uploads(exchanges: Sequence[Exchange]) -> Iterator[Exchange]:
    """A form's one empty file gets filler of the length that was sent, so that an answer's `size` has its cause."""
    left = _MOST_FILLER
    for exchange in exchanges:
        call, lacking = exchange.call, exchange.bytes_unseen
        parts = parts_of(call.body, call.headers.get("content-type", "")) if 0 < lacking <= left else ()
        empty = [part.start for part in parts if part.filename and not part.content]
        if len(empty) == 1:
            left -= lacking
            # Files that were not alike must not look alike.
            pattern = b"%d " % exchange.entry
            filler = (pattern * (lacking // len(pattern) + 1))[:lacking]
            body = call.body[: empty[0]] + filler + call.body[empty[0] :]
            exchange = replace(exchange, call=call._replace(body=body))
        yield exchange

"""A call that goes through a service worker is listed twice: from the page to the worker, and from there onward.

Chrome gives the first the answer's body and the second the cookies, so one exchange is made of both.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from playact.model.exchange import Exchange
from playact.recording.entries import Entry

# The two entries are timed by different threads, and a worker may ask again just after it has answered.
_SLACK_SECONDS = 0.05


def without_twins(entries: Sequence[Entry]) -> list[Entry]:
    if not any(entry.leg for entry in entries):
        return list(entries)
    kept = dict(enumerate(entries))
    waiting: dict[object, list[int]] = {}
    for at in sorted(kept, key=lambda at: entries[at].exchange.started):
        entry = entries[at]
        started = entry.exchange.started
        earlier = [each for each in waiting.get(entry.exchange.call[:3], ()) if _is_open(entries[each], started)]
        page = next((each for each in earlier if _are_twins(entries[each], entry)), None)
        if page is None:
            earlier.append(at)
        else:
            earlier.remove(page)
            kept[page] = entries[page]._replace(exchange=_joined(entries[page].exchange, kept.pop(at).exchange))
        waiting[entry.exchange.call[:3]] = earlier
    return list(kept.values())


def _is_open(entry: Entry, moment: float) -> bool:
    return moment <= entry.exchange.started + entry.exchange.duration + _SLACK_SECONDS


def _are_twins(page: Entry, onward: Entry) -> bool:
    """Chrome and Safari mark the first leg, and Playwright the second."""
    legs = page.leg, onward.leg
    marked = legs in (("to-worker", ""), ("", "from-worker"), ("to-worker", "from-worker"))
    bodies = page.exchange.call.body, onward.exchange.call.body
    alike = bodies[0] == bodies[1] or not all(bodies) or onward.exchange.bytes_unseen > 0
    return marked and alike and not page.cached


def _joined(page: Exchange, onward: Exchange) -> Exchange:
    fuller = max(onward.call, page.call, key=lambda call: len(call.body))
    # A form's boundary is in its Content-Type, so that goes with the body.
    call = fuller._replace(headers={**page.call.headers, **onward.call.headers, **fuller.headers})
    unseen = max(len(onward.call.body) + onward.bytes_unseen - len(call.body), 0)
    joined = replace(page, call=call, bytes_unseen=unseen)
    if onward.answer.status == 304:
        return joined
    if onward.body_missing and onward.answer.status == page.answer.status:
        return replace(joined, answer=onward.answer._replace(body=page.answer.body))
    return replace(joined, answer=onward.answer, body_missing=onward.body_missing)

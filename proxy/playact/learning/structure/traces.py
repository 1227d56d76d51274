"""Reads recordings into steps: parsed bodies, and each step's time on the application's clock."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from playact.engine.queries import query_of
from playact.learning.evidence import Step, Trace
from playact.model.bodies import read_body
from playact.model.clocks import SECOND, read_clock
from playact.model.exchange import Exchange, Recording, media_type
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, deeper_than, loads
from playact.model.names import SIGNING_IN, snake

_DEEPEST = 60
_LONGEST_TEXT = 20_000
_NEIGHBOURS = 20
# In seconds: an overlap that rounding explains, and a skew that a Date header cannot prove.
_JITTER, _SMALLEST_SKEW = 0.002, 2


def read_traces(recordings: Sequence[Recording]) -> list[Trace]:
    traces, t = [], 0
    for recording in recordings:
        trace, skew = Trace(recording.name, t), _skew(recording)
        for exchange in _usable(recording):
            t += 1
            answer, is_json = _answer(exchange)
            started = exchange.started + skew if exchange.started else _date(exchange) or 0.0
            window = (started, started + (exchange.duration if exchange.started else 1.0))
            trace.steps.append(
                Step(t, trace, exchange, query_of(exchange.call.query), _body(exchange), answer, is_json, window)
            )
        traces.append(trace)
        t += 1
    return traces


def _usable(recording: Recording) -> list[Exchange]:
    """Without preflights and HEADs, which the server answers itself. A 304 that holds its body stands for a 200."""
    full = {e.call.target for e in recording.exchanges if e.answer.status == 200}
    racing = _racing(recording.exchanges)
    calm = {
        _question(e) for place, e in enumerate(recording.exchanges) if place not in racing and e.call.method == "GET"
    }
    usable = []
    for place, exchange in enumerate(recording.exchanges):
        call, answer = exchange.call, exchange.answer
        if place in racing and _question(exchange) in calm:
            continue
        if call.method == "HEAD" or (call.method == "OPTIONS" and "access-control-request-method" in call.headers):
            continue
        if answer.status == 304 and answer.body:
            usable.append(replace(exchange, answer=answer._replace(status=200)))
        elif answer.status >= 200 and not (answer.status == 304 and call.method == "GET" and call.target in full):
            usable.append(exchange)
    return usable


def _question(exchange: Exchange) -> tuple[str, frozenset[str]]:
    """A read that raced a write is only worth keeping if no other has its path and parameters.

    No rule makes a picture or a script, so for those the values count too.
    """
    call = exchange.call
    by_rules = "json" in exchange.answer.header("content-type")
    return call.path, frozenset(name if by_rules else f"{name}={value}" for name, value in call.query)


def _racing(exchanges: Sequence[Exchange]) -> set[int]:
    """The reads that ran while a write did. They may show the state before it or after, so they prove neither."""
    racing = set()
    for place, write in enumerate(exchanges):
        if write.call.method == "GET" or SIGNING_IN.search(snake(write.call.path.rpartition("/")[2])):
            continue
        for near in range(max(0, place - _NEIGHBOURS), min(len(exchanges), place + _NEIGHBOURS)):
            read = exchanges[near]
            if read.call.method == "GET" and read.started != write.started and _overlap(read, write) > _JITTER:
                racing.add(near)
    return racing


def _overlap(one: Exchange, other: Exchange) -> float:
    return min(one.started + one.duration, other.started + other.duration) - max(one.started, other.started)


def _date(exchange: Exchange) -> float | None:
    clock = read_clock(exchange.answer.header("date"))
    return clock.instant / SECOND if clock else None


def _skew(recording: Recording) -> float:
    """How far the application's clock was ahead of the recorder's. A Date header is cut to the second."""
    gaps = [date + 0.5 - e.started - e.duration for e in recording.exchanges if (date := _date(e)) and e.started]
    return middle if gaps and abs(middle := median(gaps)) > _SMALLEST_SKEW else 0.0


def _body(exchange: Exchange) -> Json:
    try:
        body = read_body(exchange.call)
    except ValueError:
        return exchange.call.body.decode("latin-1")
    return exchange.call.body.decode("latin-1") if deeper_than(body, _DEEPEST) else body


def _answer(exchange: Exchange) -> tuple[Json, bool]:
    """The answer's JSON, or its text. A large or binary body is only ever answered as recorded, so it is not read."""
    body, resource = exchange.answer.body, media_type(exchange.answer.header("content-type"))
    if not body.strip():
        return ABSENT, False
    if "json" in resource or (resource in ("", "text/plain", "text/html") and body.lstrip()[:1] in b"[{"):
        try:
            value = loads(body)
            if not deeper_than(value, _DEEPEST):
                return value, True
        except ValueError:
            pass
    try:
        return (body.decode() if len(body) < _LONGEST_TEXT else None), False
    except UnicodeDecodeError:
        return None, False

"""Sends a recording's calls in their order, and judges each answer."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from playact.compare.creations import Creations
from playact.compare.differences import HIDDEN, Difference, differences
from playact.compare.history import History, body_of, is_write
from playact.compare.matches import Matches
from playact.compare.serials import Serials, is_serial
from playact.compare.stamps import Stamps
from playact.compare.tokens import JWT
from playact.model.credentials import credentials_of, is_secret_name
from playact.model.exchange import Answer, Call, Exchange, Recording
from playact.model.tokens import looks_random

Outcome = Literal["agreed", "differed", "refused", "skipped", "inconclusive"]
Numbering = Literal["exact", "reused", "free"]

NOT_ALLOWED = "Writes are not sent."

_CONDITIONS = ("if-none-match", "if-modified-since")
# A round time would lose its trailing zeros in some spellings, and so look less precise than the recorded one.
_ODD_FRACTION = 0.000123457


@dataclass(frozen=True)
class ComparedCall:
    """One call. `target` is as recorded, without secrets, and `detail` tells a person what the outcome rests on.

    A write that was not sent is `skipped`. A later answer that differs may do so for that reason: it is `inconclusive`.
    `scrubbed` says that the recorded body was compared with placeholders in place of its credentials.
    """

    recording: str
    entry: int
    method: str
    target: str
    route: str
    outcome: Outcome
    differences: tuple[Difference, ...] = ()
    source: str = ""
    reason: str = ""
    detail: str = ""
    scrubbed: bool = False

    @property
    def failed(self) -> bool:
        return self.outcome in ("differed", "refused")

    @property
    def name(self) -> str:
        return f"{self.recording} entry {self.entry}: {self.method} {self.target}"


def compare(
    recording: Recording,
    send: Callable[[Call], Answer],
    *,
    base: str = "",
    writes: bool = True,
    numbering: Numbering = "free",
    set_clock: Callable[[float], None] | None = None,
    credentials: Mapping[str, str] = {},
) -> Iterator[ComparedCall]:
    """Replays a recording through `send`. Later calls carry the keys, tokens and cookies that were served.

    `base` is what links in served answers start with. `numbering` says which numbered keys of new entities may differ
    from the recorded ones: none, those that a later path uses, or all. With `set_clock`, the served side's clock is
    set to each call's recorded time. `credentials` are headers for the calls that were let in with a credential.
    """
    history = History(recording.exchanges)
    stamps = Stamps(history, in_step=set_clock is not None)
    serials = None if numbering == "exact" else Serials(history, wary=numbering == "reused")
    matches = Matches(history, stamps, serials, recording.origin, base)
    creations = Creations(history, serials, send) if serials else None
    in_use = {name for exchange in recording.exchanges for name in _credential_headers(exchange.call)}
    lost: ComparedCall | None = None  # the first write that took effect in the recording and not here
    for number, exchange in enumerate(recording.exchanges):
        history.step = number
        if is_write(exchange.call) and not writes:
            step = _step(recording, exchange, "skipped", detail=NOT_ALLOWED)
        else:
            call = matches.call(_unconditional(exchange), creations, _due(credentials, exchange, in_use))
            if creations and creations.doubt and numbering == "free" and is_write(call):
                detail = f"Not sent, since it might change another entity. {creations.doubt}"
                step = _step(recording, exchange, "skipped", detail=detail)
            else:
                served = _timed(send, call, exchange, stamps, set_clock)
                matches.note_headers(exchange.answer, served)
                if creations:
                    creations.note(exchange, served)
                step = _judge(recording, exchange, served, matches, lost)
        if not lost and step.outcome in ("skipped", "refused") and _changes_state(exchange):
            lost = step
        yield step


def _timed(
    send: Callable[[Call], Answer],
    call: Call,
    exchange: Exchange,
    stamps: Stamps,
    set_clock: Callable[[float], None] | None,
) -> Answer:
    started = exchange.started + exchange.duration / 2 + _ODD_FRACTION if set_clock else time.time()
    if set_clock:
        set_clock(started)
    served = send(call)
    stamps.note_call(exchange, started, started if set_clock else time.time(), served)
    return served


def _credential_headers(call: Call) -> set[str]:
    return {place.partition(":")[0] for place in credentials_of(call)}


def _due(credentials: Mapping[str, str], exchange: Exchange, in_use: set[str]) -> dict[str, str]:
    """A call that the application turned away must be turned away again, or it would now take effect.

    A header that the recording uses goes where it went. Another kind of credential goes to each call that had any.
    """
    had = _credential_headers(exchange.call) if credentials and exchange.answer.status != 401 else set()
    return {name: value for name, value in credentials.items() if (name in had if name in in_use else had)}


def _judge(
    recording: Recording, exchange: Exchange, served: Answer, matches: Matches, lost: ComparedCall | None
) -> ComparedCall:
    found = tuple(differences(exchange, served, matches))
    if not found:
        return _step(recording, exchange, "agreed", served)
    detail = f"It comes after {lost.name}, which was {lost.outcome}." if lost else ""
    if lost and lost.outcome == "skipped":
        return _step(recording, exchange, "inconclusive", served, found, detail)
    if served.source != "refused":
        return _step(recording, exchange, "differed", served, found, detail)
    problem = body_of(served)
    told = [str(problem.get(part, "")) for part in ("detail", "hint")] if isinstance(problem, dict) else []
    return _step(recording, exchange, "refused", served, found[:1], " ".join(filter(None, [*told, detail])))


def _step(
    recording: Recording,
    exchange: Exchange,
    outcome: Outcome,
    served: Answer | None = None,
    found: tuple[Difference, ...] = (),
    detail: str = "",
) -> ComparedCall:
    call = exchange.call
    query = tuple((name, HIDDEN if is_secret_name(name) else value) for name, value in call.query)
    target = JWT.sub(HIDDEN, call._replace(query=query).target)
    route = (served and served.route) or _likely_route(call)
    from_standin = served and (served.route or served.reason or served.header("x-playact-source"))
    source, reason = (served.source, served.reason) if served and from_standin else ("", "")
    scrubbed = served is not None and exchange.entry in recording.scrubbed
    name, entry = recording.name, exchange.entry
    return ComparedCall(name, entry, call.method, target, route, outcome, found, source, reason, detail, scrubbed)


def _likely_route(call: Call) -> str:
    parts = call.path.split("/")
    keys = {part for part in parts if is_serial(part) or (len(part) > 7 and looks_random(part))}
    return f"{call.method} {'/'.join('{id}' if part in keys else part for part in parts)}"


def _unconditional(exchange: Exchange) -> Call:
    """Where the recording holds a whole answer, the served side is asked for a whole one too."""
    call = exchange.call
    if exchange.answer.status == 304 or is_write(call):
        return call
    return call._replace(headers={name: value for name, value in call.headers.items() if name not in _CONDITIONS})


def _changes_state(exchange: Exchange) -> bool:
    """A log-in changes nothing that later reads show."""
    if not is_write(exchange.call) or exchange.answer.status >= 400:
        return False
    answer = body_of(exchange.answer)
    gives_token = isinstance(answer, dict) and any(map(is_secret_name, answer))
    return not (b"password" in exchange.call.body.lower() and (gives_token or exchange.answer.header("set-cookie")))

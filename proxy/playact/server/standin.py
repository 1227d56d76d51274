"""The stand-in without a transport. HTTP, MCP and the respx bridge all call this."""

from __future__ import annotations

import asyncio
import logging
import threading
import time
from collections.abc import Callable

from playact.engine import Engine
from playact.engine.replay import Replay
from playact.engine.reports import Write
from playact.model.clocks import SECOND
from playact.model.cookies import read_http_date
from playact.model.exchange import Answer, Call
from playact.model.ruleset import RuleSet
from playact.server.faults import Dropped, Fault, take_fault
from playact.server.journal import SERVER_BYTES, Allowance, Entry, Journal
from playact.server.links import Links
from playact.server.memory import CACHES
from playact.server.pages import Folder, is_navigation, recorded_page
from playact.server.problems import ProblemError
from playact.server.ranges import as_asked, is_piece
from playact.server.sessions import LiveSession, SessionError, Sessions
from playact.server.settings import Settings
from playact.server.sizes import excess, out_of_memory, surely_read
from playact.server.wire import Wire


class StandIn:
    """One application with its sessions.

    Calls may come from several threads. Whoever else touches a session's state holds `lock` meanwhile.
    `on_refusal` hears of each refused call, with the name of its session if it has one.
    """

    def __init__(self, rules: RuleSet, settings: Settings | None = None) -> None:
        self.rules = rules
        self.settings = settings = settings or Settings()
        self.engine = Engine(
            rules,
            best_effort=settings.best_effort,
            seed=settings.seed,
            clock=settings.clock,
            state=settings.state,
            limits=settings.limits,
        )
        CACHES.add(self.engine)
        self.sessions = Sessions(self.engine, settings.limits.sessions)
        self.lock = threading.RLock()
        self.on_refusal: Callable[[Entry, str], None] | None = None
        self._links = Links(rules.origin)
        self._wire = Wire(self._links, _first_date(rules))
        self._replay = Replay(rules.recorded)
        self._folder = Folder(settings.ui) if settings.ui else None
        self._page = recorded_page(rules)
        self._small_body = surely_read(settings.limits.body_bytes)
        self._knows_head = any(route.method == "HEAD" for route in rules.routes)

    def call(self, call: Call, session: str = "default", base: str = "") -> Answer:
        """Answers a call, with links under `base` (as recorded without one). Raises Dropped for a `drop` fault."""
        if answer := self.call_at_once(call, session, base):
            return answer
        live, fault = self._next_fault(call, session)
        time.sleep(fault.delay_ms / 1000 if fault else 0)
        return self._serve(call, live, base, fault)

    async def acall(self, call: Call, session: str = "default", base: str = "") -> Answer:
        """As `call`, but other calls go on during a fault's delay."""
        if answer := self.call_at_once(call, session, base):
            return answer
        live, fault = self._next_fault(call, session)
        await asyncio.sleep(fault.delay_ms / 1000 if fault else 0)
        return self._serve(call, live, base, fault)

    def call_at_once(self, call: Call, session: str, base: str) -> Answer | None:
        """As `call`, but does nothing while the session has faults, which may take time or need the transport."""
        try:
            live = self.sessions.open(session)
        except SessionError as problem:
            return self.refuse(call, problem)
        return None if live.faults else self._serve(call, live, base, None)

    def refuse(self, call: Call, problem: ProblemError, session: str = "") -> Answer:
        """The answer to a call that never reaches the engine, noted in the journal of `session` if one is named."""
        answer = problem.answer()
        sent = self._wire.send(call, answer, "", int(self.settings.clock or time.time()))
        with self.lock:
            try:
                live = self.sessions.open(session)
            except SessionError:
                live = LiveSession("", self.engine.session(), Journal(Allowance()))
            self._note(live, call._replace(body=b""), answer, sent)
        return sent

    def _next_fault(self, call: Call, session: str) -> tuple[LiveSession, Fault | None]:
        with self.lock:
            live = self.sessions.open(session)
            return live, take_fault(live.faults, call)

    def _serve(self, call: Call, live: LiveSession, base: str, fault: Fault | None) -> Answer:
        if len(call.body) > self._small_body and (problem := excess(call.body, self.settings.limits.body_bytes)):
            return self.refuse(call, problem, live.name)
        with self.lock:
            version = (state := live.state).version
            try:
                answer = (fault and fault.answer()) or self._answer(call, live, base)
            except Exception as error:
                answer = _failure(error).answer()
            sent = self._wire.send(call, answer, base, state.instant() // SECOND) if answer.status else answer
            if answer.source != "ui":
                self._note(live, call, answer, sent, () if state.version == version else state.written)
        if fault and fault.drop:
            raise Dropped(f"A fault dropped the connection of {call.method} {call.path}.")
        return sent

    def _note(
        self, live: LiveSession, call: Call, answer: Answer, sent: Answer, writes: tuple[Write, ...] = ()
    ) -> None:
        entry = live.journal.add(call, sent, writes, live.state.version)
        if answer.source == "refused":
            live.journal.explain_refusal(entry, call, answer)
            if self.on_refusal:
                self.on_refusal(entry, live.name)
        if self.sessions.allowance.weight > SERVER_BYTES:
            self.sessions.lighten_journals()

    def _answer(self, call: Call, live: LiveSession, base: str) -> Answer:
        if call.method == "HEAD":
            if self._knows_head and (answer := self.engine.answer(call, live.state)).source != "refused":
                return answer
            call = call._replace(method="GET")
        if self._folder and call.method == "GET" and (file := self._folder.file(call.path)):
            return file
        answer = self.engine.answer(call, live.state)
        if (status := answer.status) == 206 and is_piece(answer):
            return as_asked(call, answer, self._replay)
        if status < 400 and not self._folder:
            return answer
        return self._second_thought(call, live, base, answer) or answer

    def _second_thought(self, call: Call, live: LiveSession, base: str, answer: Answer) -> Answer | None:
        """A better answer than the engine's, for a page's own address or a link that the client sent back."""
        if is_navigation(call):
            unknown = answer.source == "refused" and (answer.reason == "unknown-route" or self._is_page(answer.route))
            recorded_html = answer.source == "recording" and answer.header("content-type").startswith("text/html")
            if self._folder and (unknown or recorded_html):
                return self._folder.file("/")
            if unknown:
                return self._page
        if answer.status >= 400 and base:
            # Only after a failure, which changed nothing: a value that the rules take as sent is stored as sent.
            as_recorded = self._links.as_recorded(call, base)
            if as_recorded != call and (retried := self.engine.answer(as_recorded, live.state)).status < 400:
                return retried
        return None

    def _is_page(self, route: str) -> bool:
        return self._page is not None and route == self._page.route


def _first_date(rules: RuleSet) -> float | None:
    return min(filter(None, (read_http_date(e.answer.header("date")) for e in rules.recorded)), default=None)


def _failure(error: Exception) -> ProblemError:
    if isinstance(error, MemoryError):
        return out_of_memory()
    logging.getLogger("playact").error("A call failed inside playact.", exc_info=error)
    return ProblemError(
        500, "internal-error", f"playact failed with {type(error).__name__}.", "Its log has the traceback."
    )

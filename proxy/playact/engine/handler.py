"""One route, compiled: from a call's values to its answer."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from operator import attrgetter

import orjson

from playact.engine.accepting import Acceptance, Acceptor
from playact.engine.compiler import Compiler
from playact.engine.conventions import Convention, paged
from playact.engine.effects import CompiledEffect, Witness, version_of
from playact.engine.hot import HotCompiler
from playact.engine.operators.values import as_list
from playact.engine.procedures import Procedure, procedure
from playact.engine.scope import MISFITS, Row, Scope, plain
from playact.engine.session import Session
from playact.engine.vocabulary import read_before
from playact.errors import LimitError
from playact.model.exchange import Answer, answer_of
from playact.model.expression import ABSENT, Lit, Name
from playact.model.jsontext import Json, dumps
from playact.model.ruleset import Check, Reply, Route
from playact.model.shapes import as_text

# A recorded header holds its bytes as Latin-1, and is sent as it came.
_RECORDED = "".join(map(chr, range(0x80, 0x100)))
_RENDERED = attrgetter("text")


FILES = Name("files")


class Template:
    """A reply, compiled."""

    def __init__(self, reply: Reply, compiler: Compiler, route: str) -> None:
        self.route, self.json = route, reply.json
        self.status = compiler(reply.status)
        self._fixed_status = reply.status.value if isinstance(reply.status, Lit) else None
        fixed = {name: as_list(rule.value) for name, rule in reply.headers.items() if isinstance(rule, Lit)}
        self.fixed = tuple(
            (name.lower(), _header_text(as_text(value), _RECORDED)) for name in fixed for value in fixed[name]
        )
        self.headers = [(n.lower(), compiler(e)) for n, e in reply.headers.items() if not isinstance(e, Lit)]
        for_body = compiler.written if reply.json and isinstance(compiler, HotCompiler) else compiler
        self.body = None if reply.body is None else for_body(reply.body)

    def fill(self, scope: Scope) -> Answer:
        body = ABSENT if self.body is None else self.body(scope)
        content = b"" if body is ABSENT else _json_text(scope, body) if self.json else _raw(body)
        headers = self.fixed
        for name, evaluate in self.headers:
            for value in as_list(evaluate(scope)):
                headers += ((name, _header_text(as_text(value))),)
        status = self._fixed_status or self.status(scope)
        if type(status) is not int or not 200 <= status <= 599:
            raise ValueError(f"{status!r} is no status")
        return answer_of((status, headers, content, "rules", self.route, "", ()))


def _raw(body: Json) -> bytes:
    return body if type(body) is bytes else as_text(body).encode()


def _json_text(scope: Scope, body: Json) -> bytes:
    """The quick way fails on a bare entity, which would else be written without its doubts."""
    try:
        return orjson.dumps(body, _RENDERED, orjson.OPT_PASSTHROUGH_SUBCLASS)
    except orjson.JSONEncodeError:
        return dumps(plain(scope, body))


def _header_text(text: str, kept: str = "") -> str:
    """A caller's text may be spelled into a header, and must not end it."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(c if " " <= c <= "~" or c in kept else "".join(f"%{byte:02X}" for byte in c.encode()) for c in text)


class Rejection:
    """What follows where a check holds, compiled."""

    def __init__(self, check: Check, compiler: Compiler, route: str) -> None:
        self.check = check
        self.template = Template(check.answer, compiler, route) if check.answer else None
        self.guess = Template(check.guess, compiler, route) if check.guess else None
        self.spend = None if check.spends is None else compiler(check.spends)

    def answer(self, scope: Scope) -> Answer | None:
        if self.template is None:
            scope.doubt(self.check.reason or "unrecorded-error", self.check.when.text, self.check.detail)
            return self.guess.fill(scope) if self.guess else None
        if self.spend:
            self.spend(scope)
        return self.template.fill(scope)


class Handler:
    def __init__(self, route: Route, compiler: Compiler, conventions: bool) -> None:
        self.route, self.name, self.conventions = route, route.name, conventions
        self.keeps_files = any(FILES in rule.walk() for effect in route.effects for rule in effect.set.values())
        self.widens = bool(route.headers or route.packed)
        # What the user's overrides withhold stays withheld, even on a recorded path.
        self.overruled = route.withheld is not None and "override" in route.withheld.reason
        self.find = [(name, compiler(expr)) for name, expr in route.find.items()]
        self.when = None if route.when is None else compiler(route.when)
        self.checks = [(compiler(check.when), Rejection(check, compiler, route.name)) for check in route.checks]
        self.acceptors = Acceptor.of(route.accepts, compiler)
        self.steps = [CompiledEffect(effect, compiler, route.name) for effect in route.effects]
        self.let = [(name, compiler(expr)) for name, expr in route.let.items()]
        self.answer = Template(route.answer, compiler, route.name) if route.answer else None
        self.unauthorized = Template(route.unauthorized, compiler, route.name) if route.unauthorized else None
        self.otherwise: Handler | None = Handler(route.otherwise, compiler, conventions) if route.otherwise else None
        self.table = compiler.tables.get(route.entity)
        self._compiler = compiler
        self.writes: bool = bool(self.steps or (self.otherwise and self.otherwise.writes))
        self.calls, self.is_hot = 0, False
        self._procedure: Procedure | None = None

    @cached_property
    def _remembered(self) -> frozenset[str]:
        derived = {name for table in self._compiler.tables.values() for name in table.type.derived}
        return read_before(self.route, self._compiler.view_names) & derived

    def heat(self, compiler: HotCompiler, outer: tuple[str, ...] = ()) -> None:
        """Compiles the route's plain course anew. A rule that is nested too deeply for that stays as it is."""
        self.is_hot, route = True, self.route
        if route.answer:
            with suppress(RecursionError):
                self.let = [(name, compiler.bound(expr)) for name, expr in route.let.items()]
                self.answer = Template(route.answer, compiler, route.name)
                remember = self._remember if self._remembered else None
                self._procedure = procedure(route, self.acceptors, self.steps, remember, compiler, outer)
        if self.otherwise:
            self.otherwise.heat(compiler, (*outer, *route.find))

    def case(self, scope: Scope) -> Handler:
        """The case of a read that a call comes to. Each has a verdict of its own."""
        handler = self
        while handler.when and handler.otherwise:
            before = len(scope.doubts)
            for name, evaluate in handler.find:
                scope.names[name] = evaluate(scope)
            del scope.doubts[before:]
            if handler.when(scope):
                break
            handler = handler.otherwise
        return handler

    def run(
        self, scope: Scope, session: Session, bulk_length: int, guess: bool, witness: Witness | None
    ) -> Answer | None:
        """The answer, to be trusted as far as the scope has no doubts. None where there is not even a guess."""
        names = scope.names
        if self._procedure and self.answer and not (witness or scope.doubts):
            mark, given = session.begin(), names.copy()
            try:
                is_done = self._procedure(scope, session, bulk_length)
            except (*MISFITS, LimitError):
                is_done = False
            if is_done:
                for name, evaluate in self.let:
                    names[name] = evaluate(scope)
                return self.answer.fill(scope)
            session.roll_back(mark)
            scope.restart(names := given)
        acceptors, acceptance = self.acceptors, Acceptance(scope, self.table, bulk_length, self.conventions)
        for name, acceptor in acceptors["path"].below.items():
            acceptance.value(acceptor, names["path"].get(name))
        for name, evaluate in self.find:
            names[name] = evaluate(scope)
        if self.when and self.otherwise and not self.when(scope):
            return self.otherwise.run(scope, session, bulk_length, guess, witness)
        for holds, rejection in self.checks:
            if holds(scope):
                answer = rejection.answer(scope)
                # A check that knows of no error only says that the case is unrecorded, and a guess may go on.
                if answer or not (guess and self.conventions) or rejection.check.reason == "unknown-reference":
                    return answer
        if names["query"] or acceptors["query"].required:
            acceptance.members(acceptors["query"], names["query"])
        self._accept_body(scope, acceptance)
        if self.answer is None or (scope.doubts and not guess):
            return None
        names["before"] = self._remember(scope, names["this"]) if "this" in names else None
        for step in self.steps:
            step.run(scope, session, acceptance.guesses, witness)
        if scope.doubts and self.conventions and not self.steps:
            return self._by_convention(scope, self.answer, acceptance)
        for name, evaluate in self.let:
            names[name] = evaluate(scope)
        return self.answer.fill(scope)

    def _by_convention(self, scope: Scope, answer: Template, acceptance: Acceptance) -> Answer:
        """A read with parameters that its rules take no notice of."""
        unread = {name: value for name, value in scope.names["query"].items() if name in acceptance.unexplained}
        convention = Convention(scope, unread)
        for name, evaluate in self.let:
            scope.names[name] = convention.adjusted(name, evaluate(scope))
        made = answer.fill(scope)
        is_item = self.route.action == "read" and "this" in scope.names
        return made if is_item or "page" in scope.names else paged(made, unread)

    def _remember(self, scope: Scope, this: Json) -> Json:
        """Derived fields follow the state, so those that the answer shows as they were are worked out now."""
        if not isinstance(this, Row) or not (fields := self._remembered.intersection(this.table.derived)):
            return this
        return version_of(this, {field: scope.field(this, field) for field in sorted(fields)})

    def _accept_body(self, scope: Scope, acceptance: Acceptance) -> None:
        body, acceptor = scope.names["body"], self.acceptors.get("body")
        if acceptor is None:
            if type(body) is dict:
                acceptance.members(Acceptor("body"), body)
            elif body:
                scope.doubt("unknown-member", "body", "No recorded call of this route has a body.")
        elif body is not ABSENT:
            acceptance.value(acceptor, body)
        elif acceptor.member.required:
            scope.doubt("missing-member", "body", "The call has no body, and every recorded call has one.")

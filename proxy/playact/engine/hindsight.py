"""A call that is over, seen again: the session as the call found it, and the way that it took through its route."""

from __future__ import annotations

from collections.abc import Sequence

from playact.engine.answering import Engine
from playact.engine.reports import Write
from playact.engine.scope import MISFITS, Scope
from playact.engine.session import Session
from playact.model.credentials import credentials_of
from playact.model.exchange import Call
from playact.model.ruleset import Check, Reply, Route


def rewound(session: Session, writes: Sequence[Write]) -> Session:
    """A copy of a session whose entities are as they were before its latest writes."""
    copy = session.fork()
    for name, key, old, _ in reversed(writes):
        copy.put(name, key, old)
    copy.commit()
    return copy


def course(engine: Engine, call: Call, session: Session) -> tuple[Route | None, Check | Reply | None]:
    """The case of its route that a call comes to, and the check or the want of a credential that stops it there."""
    _, handler, traced = engine.trace(call, session.fork())
    if handler is None or traced is None:
        return None, None
    route = handler.route
    if route.unauthorized and not (credentials_of(call) or any(map(call.headers.get, route.credentials))):
        return route, route.unauthorized
    sent = {name: traced.names[name] for name in ("path", "query", "body", "target")}
    scope = Scope(session.fork(), sent, session.instant())
    try:
        while True:
            for name, evaluate in handler.find:
                scope.names[name] = evaluate(scope)
            if not (handler.when and handler.otherwise) or handler.when(scope):
                return handler.route, next((stop.check for holds, stop in handler.checks if holds(scope)), None)
            handler = handler.otherwise
    except MISFITS:
        return handler.route, None

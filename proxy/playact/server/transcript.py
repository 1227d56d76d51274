"""One call of a journal, whole: what was sent, what came back, what it changed, and which rule decided."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable

from playact.engine import Engine, Session, reports
from playact.engine.hindsight import course, rewound
from playact.explain.outline import route_outline
from playact.model.bodies import as_text
from playact.model.exchange import Answer, Call
from playact.model.jsontext import Json, dumps, loads
from playact.model.ruleset import Route
from playact.server.journal import BODY_BYTES, Entry
from playact.server.misses import nearest_call
from playact.server.redaction import Redaction
from playact.server.sessions import LiveSession


def transcript(engine: Engine, live: LiveSession, entry: Entry) -> dict[str, Json]:
    """What the journal has let go of is null."""
    told = entry.to_json() | dict.fromkeys(("request", "response", "changes", "rule", "nearest"))
    route = next((route for route in engine.rules.routes if route.name == entry.route), None)
    if not entry.is_whole:
        return told | {"rule": route and _rule(route, [])}
    call, answer = entry.call, entry.answer
    if entry.source == "refused" and answer.body:
        answer = answer._replace(body=dumps(loads(answer.body) | {"detail": entry.detail, "hint": entry.hint}))
    safe = Redaction(call._replace(body=_shown(call.body)), answer._replace(body=_shown(answer.body)))
    before, after = _states_around(live, entry)
    told["request"] = _message(safe.call.headers.items(), safe.call.body, len(call.body) > BODY_BYTES)
    told["response"] = _message(safe.answer.headers, safe.answer.body, len(answer.body) > BODY_BYTES)
    told["changes"] = _redacted(reports.changes_by(entry.writes, before, after), safe)
    if route:
        told["rule"] = _rule(route, _deciders(engine, route, call, answer, before))
    if entry.source == "approximate" or entry.status == 501:
        told["nearest"] = nearest_call(engine.rules, route, safe.call, entry.unexplained)
    return told


def _states_around(live: LiveSession, entry: Entry) -> tuple[Session, Session] | tuple[None, None]:
    """The session just before and after a call, unless another state was loaded since, or later writes are lost."""
    later = live.journal.writes_since(entry.id)
    if later is None or entry.version < live.state.start.version:
        return None, None
    after = rewound(live.state, later)
    return rewound(after, entry.writes), after


def _shown(body: bytes) -> bytes:
    """A long body is cut between two values, since half a secret would not be known for one."""
    if len(body) <= BODY_BYTES:
        return body
    start = body[:BODY_BYTES]
    return start[: max(start.rfind(b'"'), start.rfind(b"\n")) + 1 or BODY_BYTES]


def _message(headers: Iterable[tuple[str, str]], body: bytes, truncated: bool) -> dict[str, Json]:
    joined: dict[str, str] = {}
    for name, wire in headers:
        value = as_text(wire.encode("latin-1", "replace"))
        joined[name] = f"{joined[name]}\n{value}" if name in joined else value
    try:
        return {"headers": joined, "body": body.decode(), "truncated": truncated}
    except UnicodeDecodeError:
        return {"headers": joined, "body": b64encode(body).decode(), "encoding": "base64", "truncated": truncated}


def _redacted(changes: reports.Changes, safe: Redaction) -> reports.Changes:
    """Entity by entity, because a type may be named `token` without all of its fields being one."""
    return {
        what: {name: [safe.value(entity) for entity in entities] for name, entities in by_type.items()}
        for what, by_type in changes.items()
    }


def _deciders(engine: Engine, route: Route, call: Call, answer: Answer, before: Session | None) -> list[object]:
    """The parts of a route that gave a call its answer."""
    if answer.source == "recording":
        return [route]
    if before is None or answer.source == "fault":
        return []
    case, stop = course(engine, call._replace(method=route.method), before)
    case = case or route
    if stop and (answer.source != "refused" or not case.withheld):
        return [stop]
    if answer.source == "rules":
        return [case.answer]
    parts: list[object] = [case.withheld] if case.withheld else []
    parts += [gap for gap in case.gaps if gap.reason == answer.reason and gap.field in answer.unexplained]
    for pointer in answer.unexplained:
        if pointer.partition("/")[0] in ("path", "query", "body"):
            parts.append(next((own for own in case.accepts if own == pointer), case.accepts))
    return parts or [case if case.answer is None else case.answer]


def _rule(route: Route, deciders: list[object]) -> dict[str, Json]:
    """The lines of `playact explain`, and the places of those that decided."""
    lines = list(route_outline(route, set()))
    fired = [at for at, line in enumerate(lines) if line.about and any(line.about is part for part in deciders)]
    return {"explanation": list(map(str, lines)), "fired": fired}

"""The control routes under /sessions. A read never makes a session; setting one up does."""

from __future__ import annotations

import re
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playact.model.files import state_from_json, state_to_json
from playact.model.jsontext import Json, deeper_than, dumps, loads
from playact.server.faults import read_faults
from playact.server.journal import timestamp
from playact.server.problems import ProblemError, quoted
from playact.server.sessions import LiveSession, check_name
from playact.server.settings import read_instant
from playact.server.standin import StandIn

# Takes the session's name, and the JSON body of a write or the query and path values of a read.
Handler = Callable[[str, Json], Response]

# What a state wraps around the deepest body that a call may store.
_STATE_DEPTH = 10


def json_response(value: Json, status: int = 200) -> Response:
    return Response(dumps(value), status, {"cache-control": "no-store"}, "application/json")


class SessionRoutes:
    def __init__(self, standin: StandIn) -> None:
        self._standin = standin
        self._sessions = standin.sessions

    def routes(self) -> list[Route]:
        return [
            self._route("", GET=self._list),
            self._route("/{name}", GET=self._show, DELETE=self._drop),
            self._route("/{name}/state", GET=self._export, PUT=self._load),
            self._route("/{name}/changes", GET=self._changes),
            self._route("/{name}/journal", GET=self._journal),
            self._route("/{name}/journal/{entry}", GET=self._entry),
            self._route("/{name}/reset", POST=self._reset),
            self._route("/{name}/fork", POST=self._fork),
            self._route("/{name}/clock", GET=self._clock, PUT=self._set_clock),
            self._route("/{name}/faults", GET=self._faults, PUT=self._set_faults),
        ]

    def _route(self, path: str, **handlers: Handler) -> Route:
        async def endpoint(request: Request) -> Response:
            name = check_name(request.path_params.get("name", "default"))
            reading = request.method in ("GET", "HEAD")
            asked = {**request.query_params, **request.path_params}
            given = asked if reading else self._read_json(await request.body())
            with self._standin.lock:
                existed = name in self._sessions
                try:
                    return handlers["GET" if reading else request.method](name, given)
                except Exception:
                    if not existed and name in self._sessions:
                        self._sessions.drop(name)
                    raise

        return Route(f"/sessions{path}", endpoint, methods=list(handlers))

    def _read_json(self, body: bytes) -> Json:
        try:
            value = loads(body) if body.strip() else None
        except ValueError as error:
            raise ProblemError(400, "bad-request", f"The body is not JSON: {error}.") from None
        depth = self._standin.settings.limits.json_depth
        if deeper_than(value, depth + _STATE_DEPTH):
            raise ProblemError(400, "bad-request", f"The body is nested past the limit of {depth} levels.")
        return value

    def _list(self, name: str, given: Json) -> Response:
        return json_response([_summary(live) for live in self._sessions])

    def _show(self, name: str, given: Json) -> Response:
        return json_response(_summary(self._sessions.find(name)))

    def _drop(self, name: str, given: Json) -> Response:
        self._sessions.drop(name)
        return Response(status_code=204)

    def _export(self, name: str, given: Json) -> Response:
        return json_response(state_to_json(self._sessions.find(name).state.export()))

    def _load(self, name: str, given: Json) -> Response:
        state = state_from_json(given, "the state")
        self._sessions.open(name).state.load(state)
        return self._show(name, given)

    def _changes(self, name: str, given: Json) -> Response:
        return json_response(self._sessions.find(name).state.changes())

    def _journal(self, name: str, given: Json) -> Response:
        try:
            after = int(given.get("after", 0))
        except ValueError:
            raise ProblemError(
                400, "bad-request", f"after must be an entry's id, not {quoted(given['after'])}."
            ) from None
        return json_response(self._sessions.find(name).journal.entries(after))

    def _entry(self, name: str, given: Json) -> Response:
        from playact.server.transcript import transcript

        live, number = self._sessions.find(name), given["entry"]
        entry = live.journal.find(int(number)) if re.fullmatch("[0-9]{1,18}", number) else None
        if entry is None:
            detail = f"The journal of {name!r} has no call {quoted(number)}."
            raise ProblemError(
                404, "unknown-route", detail, f"GET /_playact/sessions/{name}/journal lists those it keeps."
            )
        return json_response(transcript(self._standin.engine, live, entry))

    def _reset(self, name: str, given: Json) -> Response:
        self._sessions.open(name).reset()
        return self._show(name, given)

    def _fork(self, name: str, given: Json) -> Response:
        self._sessions.find(name)
        if not isinstance(given, dict) or set(given) != {"name"}:
            raise ProblemError(
                400, "bad-request", "A fork needs the copy's name and nothing else.", 'Send {"name": "copy"}.'
            )
        return json_response(_summary(self._sessions.fork(name, check_name(given["name"]))), 201)

    def _clock(self, name: str, given: Json) -> Response:
        state = self._sessions.find(name).state
        return json_response({"now": timestamp(state.now()), "frozen": state.frozen})

    def _set_clock(self, name: str, given: Json) -> Response:
        hint = 'Send {"now": "2030-01-31T12:00:00Z", "frozen": true}.'
        if not isinstance(given, dict) or not given or set(given) - {"now", "frozen"}:
            raise ProblemError(400, "bad-request", "A clock has the members now and frozen.", hint)
        frozen = given.get("frozen", given.get("now") is not None)
        if not isinstance(frozen, bool):
            raise ProblemError(400, "bad-request", f"frozen must be true or false, not {quoted(frozen)}.", hint)
        try:
            now = None if given.get("now") is None else read_instant(given["now"])
        except ValueError as error:
            raise ProblemError(400, "bad-request", f"now: {error}", hint) from None
        state = self._sessions.open(name).state
        state.set_clock(now if "now" in given else state.now(), frozen)
        return self._clock(name, given)

    def _faults(self, name: str, given: Json) -> Response:
        return json_response([fault.to_json() for fault in self._sessions.find(name).faults])

    def _set_faults(self, name: str, given: Json) -> Response:
        self._sessions.open(name).faults = read_faults(given, self._standin.rules)
        return self._faults(name, given)


def _summary(live: LiveSession) -> dict[str, Json]:
    journal = live.journal
    return {"name": live.name, "calls": journal.calls, "refused": journal.refused, "last_call": journal.last_call}

"""The engine: routes a call, runs its rules on a session, and decides what the answer may claim."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from playact.engine import paths
from playact.engine.compiler import Compiler
from playact.engine.conventions import paged
from playact.engine.effects import Witness
from playact.engine.facts import counts_otherwise, settle
from playact.engine.handler import Handler
from playact.engine.hot import HotCompiler
from playact.engine.memos import Room
from playact.engine.queries import query_of, widened
from playact.engine.refusals import Doubt, refusal
from playact.engine.replay import Replay
from playact.engine.routing import Router
from playact.engine.scope import MISFITS, Scope, Table
from playact.engine.session import Session
from playact.engine.start import Start
from playact.engine.vocabulary import check_names, strides_of
from playact.errors import LimitError, RuleSetError
from playact.model.bodies import files_of, is_query, read_body
from playact.model.credentials import credentials_of, is_secret_name
from playact.model.exchange import Answer, Call, Pairs, answer_of
from playact.model.expression import ABSENT
from playact.model.functions import FunctionFailed
from playact.model.jsontext import deeper_than
from playact.model.limits import Limits
from playact.model.names import READING, SIGNING_IN, snake
from playact.model.ruleset import RuleSet, State

_CACHE_BYTES = 16 * 2**20
_LIMITS = Limits()
_MOST_UNEXPLAINED = 50
# Compiling a route anew costs about what this many calls then save, or one call among this many entities.
_HOT_CALLS, _HOT_ENTITIES = 50, 500
# Among the routes that a session has called, this marks a type of which the application may hold one more.
_MAY_EXIST = "a rejected create of "


@contextmanager
def _place(where: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, RecursionError) as error:
        raise RuleSetError(f"{where}: {error}") from None


class Engine:
    def __init__(
        self,
        rules: RuleSet,
        *,
        best_effort: bool = False,
        seed: int = 0,
        clock: float | None = None,
        state: State | None = None,
        limits: Limits = _LIMITS,
    ) -> None:
        self.rules, self.best_effort, self.limits = rules, best_effort, limits
        self._seed, self._clock = seed, clock
        tables = {name: Table(name, entity_type) for name, entity_type in rules.types.items()}
        compiler = Compiler(tables, rules.views, rules.functions)
        for name, table in tables.items():
            with _place(f"types > {name}"):
                table.derived.update({field: compiler(rule) for field, rule in table.type.derived.items()})
                table.defaults.update({field: compiler.constant(rule) for field, rule in table.type.defaults.items()})
        for name, view in rules.views.items():
            with _place(f"views > {name}"):
                compiler.views[name] = compiler(view)
        self._router: Router[Handler] = Router(rules.plus_is_space)
        for route in rules.routes:
            with _place(f"routes > {route.name}"):
                self._router.add(route.method, route.path, Handler(route, compiler, rules.conventions))
        self._find = lru_cache(maxsize=256)(self._router.find)
        self._guessed: Router[Handler] = Router(rules.plus_is_space)
        for route in rules.guessed_routes if best_effort else ():
            with _place(f"guessed_routes > {route.name}"):
                self._guessed.add(route.method, route.path, Handler(route, compiler, rules.conventions))
        check_names(rules)
        for (name, field), stride in strides_of(rules).items():
            tables[name].strides[field] = stride
        self._hot = HotCompiler(compiler)
        self._start = Start(tables, rules.state if state is None else state, Room())
        if self._start.size > limits.entities:
            raise LimitError(f"the state has more than {limits.entities} entities, which is the limit")
        self._as_recorded = self._start.version if state is None and not rules.state.session.get("edited") else None
        self._replay = Replay(rules.recorded)
        if self._as_recorded is not None:
            self._start.places = tuple(paths.Place(paths.Course(path)) for path in rules.paths)
        self._staling = frozenset(name for route in rules.routes for name in route.stale_after)
        writes = (leg.write.call for path in rules.paths for leg in path.legs if leg.write)
        self._leading = frozenset(found[0] for call in writes if (found := self._find(call.method, call.path)))
        self._cache: dict[tuple[int, str, Pairs], tuple[int, Handler, Answer]] = {}
        self._cached_bytes = 0

    def session(self) -> Session:
        return Session(self._start, self._seed, self._clock, self.limits.entities)

    def cache_clear(self) -> None:
        self._cache, self._cached_bytes = {}, 0
        self._find.cache_clear()

    def placeholder_credentials(self) -> dict[str, str]:
        """Request headers that pass every route's check for a credential."""
        names = [name for route in self.rules.routes if route.unauthorized for name in route.credentials]
        header = next((name for name in names if ":" not in name and name != "authorization"), "")
        if header and "authorization" not in names:
            return {header: "placeholder"}
        return {"authorization": "Bearer placeholder"} if names else {}

    def answer(self, call: Call, session: Session) -> Answer:
        if call.method != "GET" or call.body:
            return self.trace(call, session)[0]
        # A session that has written has one place for each read, so that its outdated answers do not pile up.
        version = session.version
        place = (version if version == session.start.version else -id(session), call.path, call.query)
        if (cached := self._cache.get(place)) and cached[0] == version and self._admits(cached[1], call):
            return cached[2]
        answer, handler, scope = self.trace(call, session)
        steady = scope and not scope.varies and session.version == version
        if handler and steady and not (handler.writes or handler.route.headers) and self._admits(handler, call):
            if cached:
                self._cached_bytes += len(answer.body) - len(cached[2].body)
            else:
                asked = len(call.path) + sum(len(name) + len(value) + 150 for name, value in call.query)
                self._cached_bytes += len(answer.body) + asked + 500
            if self._cached_bytes > _CACHE_BYTES:
                self._cache, self._cached_bytes = {}, 0
            if answer.source != "recording":  # orjson's bytes keep the whole buffer that they were written in
                answer = answer_of((*answer[:2], memoryview(answer.body).tobytes(), *answer[3:]))
            self._cache[place] = (version, handler, answer)
        return answer

    def trace(
        self, call: Call, session: Session, witness: Witness | None = None
    ) -> tuple[Answer, Handler | None, Scope | None]:
        """The answer, with the handler and scope that made it."""
        if not (found := self._find(call.method, call.path) or self._guessed.find(call.method, call.path)):
            doubt = Doubt("unknown-route", "", f"No recording has {call.method} {call.path[:200]}.")
            return self._refuse(call, None, doubt), None, None
        handler, path = found
        if not handler.is_hot and witness is None:
            handler.calls += 1
            if handler.calls > _HOT_CALLS or session.size > _HOT_ENTITIES:
                handler.heat(self._hot)
        if handler.widens:
            call = widened(call, handler.route.headers, handler.route.packed)
        names = {"path": path, "query": query_of(call.query) if call.query else {}, "body": ABSENT, "target": call.path}
        scope = Scope(session, names, session.instant())
        scope.guessing = self.best_effort
        mark = session.begin()
        try:
            answer = self._run(call, handler, scope, session, witness)
        except LimitError as error:
            answer = refusal("limit", str(error), "Raise the limit, or send less.", 413)._replace(route=handler.name)
        except RecursionError:
            detail = "The rules of this route go round in a circle, or a value is nested too deeply."
            hint = "Look for derived fields or views that use each other, and for entities that are their own parent."
            answer = self._refuse(call, handler, Doubt("unexplained-field", "", detail, hint))
        except FunctionFailed as error:
            answer = self._refuse(call, handler, Doubt("function-failed", "", str(error), "Mend that function."))
        except MISFITS as error:
            detail = f"The rules of this route do not fit the values of this call: {error}"
            answer = self._refuse(call, handler, scope.doubts[0] if scope.doubts else Doubt("unseen-type", "", detail))
        except BaseException:
            session.roll_back(mark)
            raise
        if session.places and self._admits(handler, call):
            answer = self._along_path(call, handler, scope, session, answer, mark)
        elif answer.source in ("refused", "recording"):
            session.roll_back(mark)
        if handler.name in self._staling and answer.status < 400 and handler.name not in session.called:
            session.called |= {handler.name}
            session.renew()
        if answer.reason == "missing-member" and answer.source == "approximate" and answer.status >= 400:
            session.called |= {_MAY_EXIST + handler.route.entity}
            session.renew()
        if witness is None:
            session.commit()
        return answer, handler, scope

    def _along_path(
        self, call: Call, handler: Handler, scope: Scope, session: Session, answer: Answer, mark: tuple[int, int, int]
    ) -> Answer:
        """Proved rules come first. Where there are none, a session on a recorded path gets what was recorded there."""
        proved = answer.source == "rules" or answer.reason == "limit" or handler.overruled
        reached = paths.onward(session.places, call) if handler in self._leading else ()
        if reached and (write := reached[0].leg.write) and not (proved and answer.status >= 400):
            proved = proved and (handler.overruled or not counts_otherwise(session, reached[0]))
            if not proved:
                session.roll_back(mark)
            place = settle(session, reached[0], answer if proved else None)
            # Recordings that have made the same writes so far part later, and the first has settled this one.
            session.places = (place, *(other._replace(swaps={**other.swaps, **place.swaps}) for other in reached[1:]))
            session.renew()
            return answer if proved else paths.answer_of(write, place.swaps)._replace(route=handler.name)
        if not proved and (recorded := paths.read(session.places, call)):
            answer, session.places = recorded[0]._replace(route=handler.name), recorded[1]
            scope.varies = True
        if answer.source in ("refused", "recording"):
            session.roll_back(mark)
        # A sign-in is no step on a path, even where it leaves an entity behind, such as a row in a list of sessions.
        has_written = session.pending() and not SIGNING_IN.search(snake(call.path.rstrip("/").rpartition("/")[2]))
        if answer.status < 400 and (has_written or (handler in self._leading and not self._is_aside(call, session))):
            session.places = ()
            session.renew()
        return answer

    def _is_aside(self, call: Call, session: Session) -> bool:
        """Whether a call only reads, on a route where others write."""
        return is_query(call) or paths.read(session.places, call) is not None

    def _admits(self, handler: Handler, call: Call) -> bool:
        if handler.unauthorized is None:
            return True
        for name in handler.route.credentials:
            if call.headers.get(name):
                return True
        return bool(credentials_of(call))

    def _run(self, call: Call, handler: Handler, scope: Scope, session: Session, witness: Witness | None) -> Answer:
        if handler.unauthorized and not self._admits(handler, call):
            answer = handler.unauthorized.fill(scope)
            return self._refuse(call, handler, scope.doubts[0]) if scope.doubts and not self.best_effort else answer
        if handler.otherwise and call.method == "GET":
            handler = handler.case(scope)
        route = handler.route
        if session.called and _MAY_EXIST + route.entity in session.called:
            detail = f"An earlier create of the type {route.entity} was only guessed to be rejected."
            scope.doubt("unrecorded-error", route.entity, detail)
        if route.stale_after and (writes := [name for name in route.stale_after if name in session.called]):
            detail = f"No recording shows this answer after {writes[0]}, which may change it."
            scope.doubt("unread-write", "", detail, f"Record {route.name} again after {writes[0]}.")
        elif route.answer is None and not route.withheld and (recorded := self._recorded(call, handler)):
            return recorded
        if call.body:
            try:
                scope.names["body"] = body = read_body(call)
            except ValueError as error:
                bad = refusal("bad-body", f"The body cannot be read: {error}", "Send a well-formed body.", 400)
                recorded = self._recorded(call, handler)
                return recorded if recorded and recorded.status >= 400 else bad._replace(route=handler.name)
            if handler.keeps_files:
                scope.names["files"] = files_of(call)
            depth, text = self.limits.json_depth, call.body
            if len(text) > depth and text.count(b"[") + text.count(b"{") > depth and deeper_than(body, depth):
                raise LimitError(f"The body is nested more than {depth} levels deep, which is the limit.")
        if route.withheld:
            fault = route.withheld
            scope.doubt(fault.reason, fault.field, f"This route is withheld. {fault.detail}", fault.record)
        elif route.answer is None and not route.checks:
            scope.doubt("unrecorded-call", "", "This route is answered as recorded, and no recording has this call.")
        made = None
        if self.best_effort or not scope.doubts:
            made = handler.run(scope, session, self.limits.bulk_length, self.best_effort, witness)
        if made and not scope.doubts:
            return made
        if not scope.doubts:
            scope.doubt("unrecorded-call", "", "No recording shows this call succeed.")
        return self._despite_doubts(call, handler, scope, session, made)

    def _despite_doubts(
        self, call: Call, handler: Handler, scope: Scope, session: Session, made: Answer | None
    ) -> Answer:
        """The recorded answer where that must still be true, else a marked guess or a refusal."""
        if session.version == self._as_recorded and (recorded := self._recorded(call, handler)):
            writes = handler.writes or handler.route.action in ("create", "update", "delete")
            if not (writes and (recorded.status < 400 or (made and made.status < 400))):
                return recorded
        if self.best_effort and made is None and (call.method == "GET" or self._is_posted_read(call, handler)):
            made = self._recorded(call, handler) or self._nearest(call, scope)
        if self.best_effort and made:
            fields = tuple(dict.fromkeys(doubt.field or doubt.reason for doubt in scope.doubts))[:_MOST_UNEXPLAINED]
            return made._replace(
                source="approximate", route=handler.name, reason=scope.doubts[0].reason, unexplained=fields
            )
        return self._refuse(call, handler, scope.doubts[0])

    def _is_posted_read(self, call: Call, handler: Handler) -> bool:
        """A page also posts its searches and counts, often with the time of day in them."""
        return self.rules.conventions and not handler.writes and bool(READING.search(call.path.rpartition("/")[2]))

    def _nearest(self, call: Call, scope: Scope) -> Answer | None:
        """What was recorded at this path with the most parameters in common."""
        if not (exchanges := self._replay.at(call)):
            return None
        if not self.rules.conventions:
            return exchanges[0].answer
        nearest = max(exchanges, key=lambda exchange: len(set(exchange.call.query) & set(call.query)))
        recorded = query_of(nearest.call.query)
        return paged(nearest.answer, {name: v for name, v in scope.names["query"].items() if recorded.get(name) != v})

    def _recorded(self, call: Call, handler: Handler) -> Answer | None:
        ignored = handler.acceptors["query"].below if handler.answer is None else ()
        answer = self._replay.answer(call, ignored)
        return answer and answer._replace(source="recording", route=handler.name)

    def _refuse(self, call: Call, handler: Handler | None, doubt: Doubt) -> Answer:
        then = "" if call.method in ("GET", "HEAD") else ", and a read of what it changes"
        hint = doubt.hint or f"Record this call, {call.method} {_without_secrets(call)[:200]}{then}."
        wanted = call.path.split("/")[:64]

        def distance(method: str, path: str) -> tuple[int, int, bool]:
            segments = path.split("/")
            shared = sum(2 if a == b else b[:1] == "{" for a, b in zip(wanted, segments))
            return -shared, abs(len(segments) - len(wanted)), method != call.method

        nearest = sorted(self.rules.routes, key=lambda route: distance(route.method, route.path))[:3]
        answer = refusal(doubt.reason, doubt.detail, hint, nearest=[route.name for route in nearest])
        return answer._replace(route=handler.name if handler else "", unexplained=(doubt.field,) if doubt.field else ())


def _without_secrets(call: Call) -> str:
    return call._replace(query=tuple(pair for pair in call.query if not is_secret_name(pair[0]))).target

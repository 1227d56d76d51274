"""Replays every recording through the engine, and notes where a route does not give what was recorded."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from playact.engine import Engine, Session
from playact.engine.effects import version_of
from playact.engine.facts import blank_row
from playact.engine.refusals import Doubt
from playact.engine.scope import Row
from playact.engine.session import key_of
from playact.learning.evidence import UNKNOWN, Endpoint, Entity, Step, Trace, leaves
from playact.learning.routing.errors import is_rejection, lacks_credential
from playact.learning.routing.legs import leg_of
from playact.learning.search.findings import brief
from playact.learning.search.past import PastStates, value_at
from playact.model.clocks import SECOND, read_clock, same_instant
from playact.model.exchange import Answer
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, loads
from playact.model.ruleset import Leg, RuleSet, State
from playact.model.shapes import as_text, equal

# A guess is near if no list has another length, and at most one value in so many is wrong.
_NEAR = 5
_FRACTION = re.compile("[f.]")
_CHECKED_HEADERS = ("location", "total", "count", "pagination")
# Is shown the session before each step, and leaves it as it is.
Onlooker = Callable[[Engine, Session, Step], None]


@dataclass
class Outcome:
    """What replaying one route's calls showed. A fault is (step, field, what differs).

    `near` are the doubted calls whose guess was nearly right, and `legs` has what each write did.
    """

    agreed: list[Step] = field(default_factory=list)
    doubted: list[tuple[Step, Doubt]] = field(default_factory=list)
    faults: list[tuple[Step, str, str]] = field(default_factory=list)
    near: list[Step] = field(default_factory=list)
    legs: dict[Step, Leg] = field(default_factory=dict)


def replay(
    rules: RuleSet, starts: dict[Trace, State], history: PastStates, final: Onlooker | None = None
) -> dict[Endpoint, Outcome]:
    """The `final` replay is of the rules as they will be served: guesses stay in doubt, and the facts are noted."""
    outcomes: dict[Endpoint, Outcome] = defaultdict(Outcome)
    engine = Engine(rules, best_effort=True)
    for trace, state in starts.items():
        session = engine.session()
        session.load(state)
        for step in trace.steps:
            if final:
                final(engine, session, step)
            _Replay(engine, session, step, history, bool(final)).run(outcomes[step.endpoint])
            session.commit()
    return outcomes


class _Replay:
    """One step. It is the engine's witness, and afterwards puts the recorded facts back, so that blame stays here."""

    def __init__(self, engine: Engine, session: Session, step: Step, history: PastStates, final: bool) -> None:
        self.spreads_doubt = final
        self.engine, self.session, self.step, self.history = engine, session, step, history
        born = sorted(step.born, key=lambda entity: entity.rank)
        self.unborn = list(dict.fromkeys([*step.subjects, *born] if step.creates else born))
        self.made: list[Row] = []

    def _next(self, row: Row) -> Entity | None:
        """The entity that a new row stands for: one with the same name, or else the next of its type."""
        waiting = [entity for entity in self.unborn if entity.resource.name == row.table.name]
        texts = {name: value for name, value in row.items() if type(value) is str and len(value) > 2}

        def likeness(entity: Entity) -> int:
            return sum(
                value_at(entity.resource.columns[name], entity, self.step.t) == text for name, text in texts.items()
            )

        return waiting[0] if waiting and waiting[0] in self.step.subjects else max(waiting, key=likeness, default=None)

    def recorded(self, old: Row | None, new: Row, field: str, made: Json) -> Json:
        resource, step = self.history.resources[new.table.name], self.step
        if old is None:
            entity = self._next(new)
        else:
            entity = self.history.entity_index.find(resource, step.trace, key_of(old), step.t - 1, or_dead=True)
        value = UNKNOWN if entity is None else value_at(resource.columns[field], entity, step.t)
        return made if value is UNKNOWN else value

    def created(self, row: Row) -> None:
        self.made.append(row)
        if entity := self._next(row):
            self.unborn.remove(entity)

    def run(self, outcome: Outcome) -> None:
        step = self.step
        if not (step.ok or is_rejection(step) or lacks_credential(step)):
            return
        self.session.set_clock(step.window[0], True)
        answer, handler, scope = self.engine.trace(step.exchange.call, self.session, self)
        if answer.source == "recording" or (handler and handler.route.action == "recorded" and not handler.otherwise):
            return
        if answer.source == "rules" and scope:
            faults = [*_answer_differences(step, answer, scope.made), *self._state_differences()]
            if faults:
                outcome.faults.append((step, *faults[0]))
            else:
                outcome.agreed.append(step)
        else:
            doubt = scope.doubts[0] if scope and scope.doubts else Doubt(answer.reason, "", "")
            outcome.doubted.append((step, doubt))
            if scope and answer.source == "approximate" and _is_near(step, answer, scope.made):
                outcome.near.append(step)
        if step.writes or self.made:
            by_rules = {place: self.session.get(*place) for place in self.session.pending()}
            self._put_facts_back()
            if self.spreads_doubt:
                outcome.legs[step] = leg_of(self.session, by_rules)

    def _reached(self) -> list[Entity]:
        return list(dict.fromkeys([*self.step.born, *(entity for _, entity in self.step.roles)]))

    def _state_differences(self) -> Iterator[tuple[str, str]]:
        if not self.step.writes:
            return
        t = self.step.t
        for entity in (
            entity
            for entity in self._reached()
            if entity.alive(t) and (entity.occurrences or entity in self.step.subjects)
        ):
            resource, key = entity.resource, as_text(entity.key_at(t))
            row = self.session.get(resource.name, key)
            if row is None:
                yield resource.name, f"the rules leave no {resource.name} {key}"
            else:
                yield from _row_differences(entity, row, t)

    def _put_facts_back(self) -> None:
        born = {(entity.resource.name, as_text(entity.key_at(self.step.t))) for entity in self.step.born}
        resources = {name for name, _ in born}
        earlier = self.session.pending()
        for place in ((made.table.name, key_of(made)) for made in self.made):
            # A guessed key may have taken the place of another entity.
            if place not in born and (place[0] in resources or earlier.get(place)):
                self.session.put(*place, earlier.get(place))
        for entity in self._reached():
            self._put_back(entity)

    def _put_back(self, entity: Entity) -> None:
        session, t = self.session, self.step.t
        name, key = entity.resource.name, as_text(entity.key_at(t))
        row = session.get(name, key) or session.get(name, as_text(entity.key_at(t - 1)))
        if row is not None and (key_of(row) != key or not entity.alive(t)):
            session.put(name, key_of(row), None)
        if not entity.alive(t):
            return
        if row is None:
            row = blank_row(session, name)
        seen = [column for column in entity.resource.stored if entity in column.seen]
        shown = [c for c in seen if max(c.seen[entity]) >= t or c.name not in row or c.name == entity.resource.key]
        facts = {column.name: fact for column in shown if (fact := value_at(column, entity, t)) is not UNKNOWN}
        session.put(name, key, version_of(row, facts))


def _row_differences(entity: Entity, row: Row, t: int) -> Iterator[tuple[str, str]]:
    """The fields that a write is seen to have changed, and to which the rules give another value."""
    for column in entity.resource.stored:
        fact = value_at(column, entity, t)
        if fact is UNKNOWN or column.name not in row or equal(fact, held := row[column.name]):
            continue
        if column.many and type(held) is list and sorted(map(as_text, held)) == sorted(map(as_text, fact)):
            continue
        if any(at >= t for at in column.seen[entity]) and not equal(value_at(column, entity, t - 1), fact):
            yield f"{entity.resource.name}.{column.name}", f"recorded {brief(fact)}, but the rules give {brief(held)}"


def _answer_differences(step: Step, answer: Answer, made: list[Json]) -> Iterator[tuple[str, str]]:
    recorded = step.exchange.answer
    if answer.status != recorded.status:
        yield "status", f"recorded {recorded.status}, but the rules give {answer.status}"
        return
    for name, value in recorded.headers:
        if any(word in name for word in _CHECKED_HEADERS) and answer.header(name) not in (value, ""):
            yield from _differences(value, answer.header(name), made, name)
    yield from _differences(step.answer, _body_of(answer, step.is_json), made, "")


def _is_near(step: Step, answer: Answer, made: list[Json]) -> bool:
    if answer.status != step.status:
        return False
    missed = [what for _, what in _answer_differences(step, answer, made)]
    return not any("elements" in what for what in missed) and len(missed) * _NEAR <= len(leaves(step.answer))


def _body_of(answer: Answer, is_json: bool) -> Json:
    if not answer.body:
        return ABSENT
    try:
        return loads(answer.body) if is_json else answer.body.decode()
    except ValueError:
        return None


def _differences(recorded: Json, served: Json, made: list[Json], at: str) -> Iterator[tuple[str, str]]:
    if equal(recorded, served):
        return
    if type(recorded) is dict and type(served) is dict:
        for name in dict.fromkeys([*recorded, *served]):
            yield from _differences(recorded.get(name, ABSENT), served.get(name, ABSENT), made, f"{at}/{name}")
    elif type(recorded) is list and type(served) is list and len(recorded) == len(served):
        for place, (one, other) in enumerate(zip(recorded, served)):
            yield from _differences(one, other, made, f"{at}/{place}")
    elif type(recorded) is list and type(served) is list:
        yield at.lstrip("/") or "body", f"recorded {len(recorded)} elements, but the rules give {len(served)}"
    elif not _is_generated(recorded, served, made):
        yield at.lstrip("/") or "body", f"recorded {brief(recorded)}, but the rules give {brief(served)}"


def _is_generated(recorded: Json, served: Json, made: list[Json]) -> bool:
    if type(served) is type(recorded) and _is_stamp(recorded, served, made):
        return True
    if type(served) is str and type(recorded) is str:
        return _same_around(recorded, served, made) or _same_clock(recorded, served)
    return served in made and type(recorded) in (int, float)


def _is_stamp(recorded: Json, served: Json, made: list[Json]) -> bool:
    """Whether it is a stamp of this call in a coarser spelling, which may have ticked over before the call ended."""
    a, b = read_clock(recorded), read_clock(served)
    if not (a and b) or a.spelling != b.spelling or abs(a.instant - b.instant) > SECOND:
        return False
    return any(value != served and same_instant(value, served) for value in made)


def _same_around(recorded: str, served: str, made: list[Json]) -> bool:
    """Whether the served text holds generated values, and is the recorded one before and after them."""
    held = [re.escape(value) for value in made if type(value) is str and value and value.lower() in served.lower()]
    if not held:
        return False
    parts = re.split("|".join(sorted(held, key=len, reverse=True)), served, flags=re.IGNORECASE)
    return recorded.startswith(parts[0]) and recorded.endswith(parts[-1])


def _same_clock(one: str, other: str) -> bool:
    """The same instant, spelled alike but for the digits of its fraction."""
    a, b = read_clock(one), read_clock(other)
    if not (a and b):
        return False
    return a.instant == b.instant and _FRACTION.sub("", a.spelling) == _FRACTION.sub("", b.spelling)

"""Replays every recording through the engine, and withholds the routes that do not give what was recorded."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from playact.engine import Engine, Session
from playact.engine.effects import version_of
from playact.engine.refusals import Doubt
from playact.engine.scope import Row
from playact.engine.session import key_of
from playact.engine.start import NO_GUESSES
from playact.learn.evidence import UNKNOWN, Entity, Step, Tape
from playact.learn.routing.errors import is_rejection, lacks_credential
from playact.learn.search.findings import brief
from playact.learn.search.past import History, value_at
from playact.model.clocks import read_clock
from playact.model.exchange import Answer
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, loads
from playact.model.ruleset import RuleSet, State
from playact.model.shapes import as_text, equal

_CHECKED_HEADERS = ("location", "total", "count", "pagination")


@dataclass
class Outcome:
    """What replaying one route's calls showed. A fault is (step, field, what differs)."""

    agreed: list[Step] = field(default_factory=list)
    doubted: list[tuple[Step, Doubt]] = field(default_factory=list)
    faults: list[tuple[Step, str, str]] = field(default_factory=list)


def replay(rules: RuleSet, starts: dict[Tape, State], history: History) -> dict[str, Outcome]:
    outcomes: dict[str, Outcome] = defaultdict(Outcome)
    engine = Engine(rules, best_effort=True)
    for tape, state in starts.items():
        session = engine.session()
        session.load(state)
        for step in tape.steps:
            if (
                step.endpoint.name in {route.name for route in rules.routes if route.action != "recorded"}
                if False
                else True
            ):
                _Replay(engine, session, step, history).run(outcomes[step.endpoint.name])
    return outcomes


class _Replay:
    """One step. It is the engine's witness, and afterwards puts the recorded facts back, so that blame stays here."""

    def __init__(self, engine: Engine, session: Session, step: Step, history: History) -> None:
        self.engine, self.session, self.step, self.history = engine, session, step, history
        self.unborn = (
            [*step.subjects, *sorted(step.born, key=lambda entity: entity.rank)]
            if step.creates
            else sorted(step.born, key=lambda entity: entity.rank)
        )
        self.unborn = list(dict.fromkeys(self.unborn))
        self.made: list[Row] = []

    def _next(self, row: Row) -> Entity | None:
        """The entity that a new row stands for: one with the same name, or else the next of its kind."""
        waiting = [entity for entity in self.unborn if entity.kind.name == row.table.name]
        texts = {name: value for name, value in row.items() if type(value) is str and len(value) > 2}

        def likeness(entity: Entity) -> int:
            return sum(value_at(entity.kind.columns[name], entity, self.step.t) == text for name, text in texts.items())

        return waiting[0] if waiting and waiting[0] in self.step.subjects else max(waiting, key=likeness, default=None)

    def recorded(self, old: Row | None, new: Row, field: str, made: Json) -> Json:
        kind, step = self.history.kinds[new.table.name], self.step
        entity = (
            self._next(new)
            if old is None
            else self.history.census.find(kind, step.tape, key_of(old), step.t - 1, or_dead=True)
        )
        value = UNKNOWN if entity is None else value_at(kind.columns[field], entity, step.t)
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
        if handler and handler.route.action == "recorded":
            return
        if answer.source == "rules" and scope:
            faults = [*_answer_differences(step, answer, scope.made), *self._state_differences()]
            outcome.faults += [(step, *fault) for fault in faults[:1]]
            outcome.agreed += [] if faults else [step]
        else:
            outcome.doubted += [
                (step, doubt) for doubt in (scope.doubts[:1] if scope else []) or [Doubt(answer.reason, "", "")]
            ]
        if step.writes or self.made:
            self._put_facts_back()

    def _reached(self) -> list[Entity]:
        return list(dict.fromkeys([*self.step.born, *(entity for _, entity in self.step.roles)]))

    def _state_differences(self) -> Iterator[tuple[str, str]]:
        t = self.step.t
        for entity in self._reached() if self.step.writes else ():
            kind, key = entity.kind, as_text(entity.key_at(t))
            row = self.session.get(kind.name, key)
            if entity.alive(t) and row is None:
                yield kind.name, f"the rules leave no {kind.name} {key}"
            for column in kind.stored if row is not None and entity.alive(t) else ():
                assert row is not None
                fact = value_at(column, entity, t)
                if fact is not UNKNOWN and column.name in row and not equal(fact, row[column.name]):
                    held = row[column.name]
                    reordered = (
                        column.many and type(held) is list and sorted(map(as_text, held)) == sorted(map(as_text, fact))
                    )
                    if (
                        not reordered
                        and any(at >= t for at in column.seen[entity])
                        and not equal(value_at(column, entity, t - 1), fact) | False
                    ):
                        yield f"{kind.name}.{column.name}", f"recorded {brief(fact)}, but the rules give {brief(held)}"

    def _put_facts_back(self) -> None:
        session, t = self.session, self.step.t
        born = {(entity.kind.name, as_text(entity.key_at(t))) for entity in self.step.born}
        for made in self.made:
            if (made.table.name, key_of(made)) not in born and any(
                e.kind.name == made.table.name for e in self.step.born
            ):
                session.put(made.table.name, key_of(made), None)
        for entity in self._reached():
            name, key = entity.kind.name, as_text(entity.key_at(t))
            row = session.get(name, key) or session.get(name, as_text(entity.key_at(t - 1)))
            if row is not None and (key_of(row) != key or not entity.alive(t)):
                session.put(name, key_of(row), None)
            if not entity.alive(t):
                continue
            if row is None:
                session.writes += 1
                row = Row()
                row.table, row.rank, row.touched = session.start.tables[name], session.writes, session.writes
                row.guesses = dict.fromkeys(row.table.type.fields, (None, None)) or NO_GUESSES
            seen = [
                column
                for column in entity.kind.stored
                if entity in column.seen
                and (max(column.seen[entity]) >= t or column.name not in row or column.name == entity.kind.key)
            ]
            facts = {c.name: fact for c in seen if (fact := value_at(c, entity, t)) is not UNKNOWN}
            session.put(name, key, version_of(row, facts))
        session.commit()


def _answer_differences(step: Step, answer: Answer, made: list[Json]) -> Iterator[tuple[str, str]]:
    recorded = step.exchange.answer
    if answer.status != recorded.status:
        yield "status", f"recorded {recorded.status}, but the rules give {answer.status}"
        return
    for name, value in recorded.headers:
        if any(word in name for word in _CHECKED_HEADERS) and answer.header(name) not in (value, ""):
            yield from _differences(value, answer.header(name), made, name)
    try:
        body = ABSENT if not answer.body else loads(answer.body) if step.is_json else answer.body.decode()
    except ValueError:
        body = None
    yield from _differences(step.answer, body, made, "")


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
    if type(served) is str and type(recorded) is str:
        a, b = read_clock(recorded), read_clock(served)
        if (
            a
            and b
            and a.instant == b.instant
            and a.spelling.replace("f", "").replace(".", "") == b.spelling.replace("f", "").replace(".", "")
        ):
            return True
        return any(type(value) is str and value.lower() in served.lower() for value in made)
    return served in made and type(recorded) in (int, float)

"""The shapes of answers, found by making each route's recorded example call in a scratch session."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product

from playact.engine import Engine, Session
from playact.model.bodies import is_json
from playact.model.exchange import Answer
from playact.model.expression import ABSENT, Get, Lit, Name, Op
from playact.model.jsontext import Json, kind, loads
from playact.model.ruleset import RuleSet
from playact.server.calls import call_to
from playact.server.operations import Operation
from playact.server.schemas import Accepted, Schema

_KEYS_TRIED, _CALLS_TRIED = 20, 100
_INSTANT = 1_900_000_000.0


class Samples:
    """`answers` holds each operation's successful answers by its name."""

    def __init__(self, rules: RuleSet, operations: list[Operation]) -> None:
        self._engine = Engine(rules, best_effort=True, clock=_INSTANT)
        self._session = self._engine.session()
        self._entities = rules.state.entities
        # New entities often look unlike the recorded ones, so the other routes are tried on both.
        creates = [op for op in operations if op.route.action == "create"]
        self.answers = {op.name: self._try(op) + self._try(op, least=True) for op in creates}
        created = self._session.changes()["created"]
        self._entities = {name: [*created.get(name, ()), *self._entities.get(name, ())] for name in rules.types}
        self.answers |= {op.name: self._try(op) for op in operations if op.name not in self.answers}
        self._kinds: dict[str, set[str]] = defaultdict(set)
        for answers in self.answers.values():
            self._note_kinds(_bodies(answers))

    def schema(self, answers: list[Answer]) -> Schema:
        """No member is required and none is ruled out, since samples prove neither."""
        return self._shape(_bodies(answers))

    def _try(self, operation: Operation, least: bool = False) -> list[Answer]:
        """With `least`, the body has only the members that it must, which shows the defaults of the others."""
        route, answers = operation.route, []
        query, body = route.example.get("query") or {}, route.example.get("body", ABSENT)
        if least:
            body = _least(body, Accepted(operation).body())
        for path in islice(self._paths(operation), _CALLS_TRIED):
            call = call_to(route, path, query, body, self._engine.placeholder_credentials())
            session: Session = self._session if route.action == "create" else self._session.fork()
            answer = self._engine.answer(call, session)
            if answer.status < 400 or answer.source == "recording":
                answers.append(answer)
                if route.action == "create":
                    break
        return answers

    def _paths(self, operation: Operation) -> Iterator[dict[str, Json]]:
        """The recorded path values, then those of the entities that the route looks up."""
        values = {name: [value] for name, value in operation.example_path.items()}
        for lookup in (part for expr in operation.route.find.values() for part in expr.walk()):
            match lookup:
                case Op("row", (Lit(table), Get(Name("path"), str(name)))):
                    field = self._engine.rules.types[table].key
                case Op("related", (Lit(table), Lit(field), Get(Name("path"), str(name)))):
                    pass
                case _:
                    continue
            held = self._entities.get(table, [])[:_KEYS_TRIED]
            values.setdefault(name, []).extend(entity[field] for entity in held if field in entity)
        names = operation.parameters
        return (dict(zip(names, chosen)) for chosen in product(*(values.get(name, ()) for name in names)))

    def _note_kinds(self, values: list[Json]) -> None:
        for value in values:
            if isinstance(value, dict):
                for name, member in value.items():
                    self._kinds[name].add(kind(member))
                self._note_kinds(list(value.values()))
            elif isinstance(value, list):
                self._note_kinds(value)

    def _shape(self, values: list[Json], name: str | None = None) -> Schema:
        """A member that is null or a fraction in any answer may be so in this one."""
        kinds = {kind(value) for value in values}
        if not kinds - {"null"}:
            return {}
        elsewhere = set() if name is None else self._kinds[name]
        kinds |= elsewhere & ({"null", "number"} if "integer" in kinds else {"null"})
        kinds -= {"integer"} if "number" in kinds else set()
        schema: Schema = {"type": kinds.copy().pop() if len(kinds) == 1 else sorted(kinds)}
        if "array" in kinds:
            schema["items"] = self._shape([item for value in values if isinstance(value, list) for item in value])
        members = defaultdict(list)
        for value in values:
            for member, held in value.items() if isinstance(value, dict) else ():
                members[member].append(held)
        if members:
            schema["properties"] = {member: self._shape(held, member) for member, held in members.items()}
        return schema


def _least(value: Json, schema: Schema) -> Json:
    if isinstance(value, list):
        return [_least(item, schema.get("items", {})) for item in value]
    if isinstance(value, dict) and "required" in schema:
        return {name: _least(value[name], schema["properties"][name]) for name in schema["required"] if name in value}
    return value


def _bodies(answers: list[Answer]) -> list[Json]:
    bodies = []
    for answer in answers:
        if is_json(answer.header("content-type")):
            with suppress(ValueError):
                bodies.append(loads(answer.body))
    return bodies

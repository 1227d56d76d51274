"""Guesses how an application rejects a call, where no recording shows it, from the errors that it gave to others."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from http import HTTPStatus

from playact.learning.changes.writes import Write
from playact.learning.evidence import BODY, THIS, Endpoint, Resource, dig, reach
from playact.learning.reads.pages import pointer_of
from playact.learning.search.primitives import body_locations
from playact.model.expression import ABSENT, Expr, Lit, Name, Obj, Op, is_op, op
from playact.model.jsontext import Json
from playact.model.names import plain
from playact.model.ruleset import Check, Reply, Route

_INVALID = (400, 422)


class Rejections:
    def __init__(self, routes: dict[Endpoint, Route]) -> None:
        self._errors = [step for endpoint in routes for step in endpoint.steps if 400 <= step.status < 500]
        self._missing = [
            (endpoint.bindings[name].resource, endpoint, check.answer)
            for endpoint, route in routes.items()
            for name in endpoint.bindings
            for check in route.checks
            if check.answer and check.when == op("not", Name(name)) and not _reads_entity(check.answer)
        ]

    def guessed(self, endpoint: Endpoint, route: Route, write: Write | None) -> Route:
        checks = [self._with_guess(check, endpoint) for check in route.checks]
        if write and write.creates and write.resource and write.bulk is None and route.otherwise is None:
            checks += self._untitled(write, write.resource, route)
        return replace(route, checks=tuple(checks))

    def _with_guess(self, check: Check, endpoint: Endpoint) -> Check:
        match check:
            case Check(Op("not", (Name(name),)), None, "unknown-reference"):
                binding = endpoint.bindings.get(name) or endpoint.subject
                return replace(check, guess=self.not_found(endpoint, binding.resource if binding else None))
        return check

    def not_found(self, endpoint: Endpoint, resource: Resource | None) -> Reply:
        """What the same type got elsewhere, else another type, else any path, else another error in a 404's words."""
        nearest = max((_nearness(step.endpoint, endpoint) for step in self._errors), default=0)
        # That a delete of nothing succeeds says nothing of a read.
        fitting = (found for found in self._missing if found[1].method == endpoint.method or _is_error(found[2]))
        if not (alike := [found for found in fitting if _nearness(found[1], endpoint) >= nearest]):
            return self._like(endpoint, (404,))
        other, _, reply = max(alike, key=lambda found: found[0] is resource)
        return (
            replace(reply, body=_reworded(reply.body, other.name, resource.name)) if resource and reply.body else reply
        )

    def _untitled(self, write: Write, resource: Resource, route: Route) -> Iterator[Check]:
        """Hardly any application makes an entity without its main text: the first that calls send, which all have."""
        body = write.steps[0].body
        for at in (at for at in body_locations([body]) if at and type(dig(body, at)) is str):
            column = next((c for c in resource.stored if plain(c.name) == plain(at[-1]) and not c.target), None)
            if column is None:
                continue
            member = route.accepts.get(pointer_of("body", *at))
            if member and member.required and all(column.values) and not column.choices:
                detail = f"`{pointer_of('body', *at)}` is missing, and every recorded call has it."
                lacking = op("and", op("is_a", BODY, "object"), op("not", op("sent", reach(BODY, at))))
                yield Check(lacking, None, "missing-member", detail, guess=self._like(write.endpoint, _INVALID))
            return

    def _like(self, endpoint: Endpoint, statuses: tuple[int, ...]) -> Reply:
        errors = [step for step in self._errors if step.status in statuses or not _lists_faults(step.answer)]
        if not errors:
            # An application that lists faults by member most likely has Django REST framework's other errors too.
            body = (
                {"detail": "Not found."}
                if self._errors and 404 in statuses
                else {"message": HTTPStatus(statuses[0]).phrase}
            )
            return Reply(Lit(statuses[0]), {"content-type": Lit("application/json")}, Lit(body))
        model = max(
            errors,
            key=lambda step: (_nearness(step.endpoint, endpoint), step.status in statuses, step.status != 401),
        )
        status = model.status if model.status in statuses else statuses[0]
        if model.answer is ABSENT or model.answer is None:
            return Reply(Lit(status))
        body = model.answer if status == model.status else _restated(model.answer, model.status, status)
        headers: dict[str, Expr] = {"content-type": Lit(model.exchange.answer.header("content-type"))}
        return Reply(Lit(status), headers, Lit(body), model.is_json)


def _nearness(one: Endpoint, other: Endpoint) -> int:
    """Two versions of an API may word their errors differently, so the start of the path counts first."""
    return sum(a == b for a, b in zip(one.literals[:2], other.literals[:2]) if re.fullmatch(r"api|rest|v\d+", a))


def _lists_faults(answer: Json) -> bool:
    """Whether an error is only a list for each faulty member, as {"name": ["is taken"]} is. No other error is alike."""
    return (
        type(answer) is dict
        and all(type(faults) is list for faults in answer.values())
        and not answer.keys() & {"errors", "detail"}
    )


def _is_error(reply: Reply) -> bool:
    return isinstance(reply.status, Lit) and reply.status.value >= 400


def _reads_entity(reply: Reply) -> bool:
    rules = [reply.status, reply.body, *reply.headers.values()]
    return any(part == THIS or is_op(part, "row") for rule in rules if rule is not None for part in rule.walk())


def _reworded(expr: Expr, old: str, new: str) -> Expr:
    """An answer that names one type, for another."""

    def reworded(value: Json) -> Json:
        if type(value) is dict:
            return {name: reworded(member) for name, member in value.items()}
        if type(value) is str:
            return re.sub(rf"\b{re.escape(old)}\b", lambda m: new.title() if m[0].istitle() else new, value, flags=re.I)
        return value

    match expr:
        case Lit(value):
            return Lit(reworded(value))
        case Obj(members):
            return Obj({name: _reworded(member, old, new) for name, member in members.items()})
        case Op("text", parts):
            return Op("text", tuple(_reworded(part, old, new) for part in parts))
    return expr


def _restated(value: Json, old: int, new: int) -> Json:
    """An error's body with another status: its number and its sentences are replaced."""
    if type(value) is dict:
        return {name: _restated(member, old, new) for name, member in value.items()}
    if type(value) is list:
        return [_restated(item, old, new) for item in value[:1]]
    if type(value) is str and (" " in value or value == HTTPStatus(old).phrase):
        return HTTPStatus(new).phrase
    return new if value == old else value

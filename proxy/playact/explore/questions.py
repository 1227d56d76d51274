"""What a rule set leaves open, as questions that a live application can answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from playact.explore.catalogue import Catalogue
from playact.explore.operations import Operation, members_of
from playact.model.expression import Expr, is_op
from playact.model.ruleset import Route, RuleSet


class Ask(IntEnum):
    """In the order in which they are asked, so that a short run spends its time on what most calls need."""

    EFFECT = 1  # What does the call do, with other values and on other entities?
    WITHOUT = 2  # What if `member` is left out?
    OTHER_VALUE = 3  # What if `member` has another value?
    MISSING = 4  # What if the entity of the type `member` does not exist?
    HOLDERS = 5  # What does a delete do to the entities that lie under this one or refer to it?
    PAGES = 6  # Which parameters page the list?
    DUPLICATE = 7  # What if the same is made twice?
    DANGLING = 8  # What if `member` names an entity that does not exist?
    EXTRA = 9  # What does the described member or parameter number `member` do?
    PAGE_LIMIT = 10  # How many entities go on a page by default?


@dataclass(frozen=True)
class Question:
    ask: Ask
    operation: Operation
    member: str = ""

    @property
    def times(self) -> int:
        """Three calls tell a rule from a coincidence. An error needs two, to show what in its message varies."""
        if self.operation.reads and self.operation.known_from == "description":
            return 1
        return {Ask.EFFECT: 3, Ask.OTHER_VALUE: 3, Ask.WITHOUT: 2, Ask.MISSING: 2, Ask.HOLDERS: 2}.get(self.ask, 1)


def first_questions(catalogue: Catalogue) -> Iterator[Question]:
    """What is worth asking whatever the rules say: a rule from one example looks as settled as any other."""
    for operation in catalogue.operations:
        if operation.is_guessed_write:
            continue
        # The surveys make each described read.
        if not operation.reads or operation.known_from != "description":
            yield Question(Ask.EFFECT, operation)
        for number in range(len(operation.extras)):
            yield Question(Ask.EXTRA, operation, str(number))


def open_questions(rules: RuleSet, catalogue: Catalogue) -> Iterator[Question]:
    by_name = {route.name: route for route in rules.routes}
    for route in rules.routes:
        for operation in _operations_of(route, catalogue):
            for branch in filter(None, (route, route.otherwise)):
                yield from _of_route(branch, operation, rules)
        # A read that goes stale is settled by making the write, and reading again.
        for name in route.stale_after:
            for operation in _operations_of(by_name[name], catalogue) if name in by_name else ():
                yield Question(Ask.EFFECT, operation)


def _operations_of(route: Route, catalogue: Catalogue) -> list[Operation]:
    found = catalogue.at(route.method, str(route.example.get("path", route.path)))
    return [operation for operation in found if not operation.is_guessed_write]


def _of_route(route: Route, operation: Operation, rules: RuleSet) -> Iterator[Question]:
    if route.withheld or route.gaps or _is_in_doubt(route, rules):
        yield Question(Ask.EFFECT, operation)
    sent = {f"query/{name}" for sample in operation.samples for name, _ in sample.query}
    sent |= {pointer for sample in operation.samples for pointer, _ in members_of(sample.body)}
    for pointer, member in route.accepts.items():
        if pointer in sent and member.required and not pointer.endswith("*"):
            yield Question(Ask.WITHOUT, operation, pointer)
        if pointer in sent and (member.values is not None or member.same is not None):
            yield Question(Ask.OTHER_VALUE, operation, pointer)
    for check in route.checks:
        if check.answer is None:
            yield from _of_check(check.reason, check.when, operation, sent)
    if route.action == "create":
        yield Question(Ask.DUPLICATE, operation)
    if route.action == "delete" and _has_holders(route.entity, rules):
        yield Question(Ask.HOLDERS, operation)
    if route.action == "list" and operation.method == "GET":
        yield Question(Ask.PAGES, operation)
        yield Question(Ask.PAGE_LIMIT, operation)


def _of_check(reason: str, when: Expr, operation: Operation, sent: set[str]) -> Iterator[Question]:
    mentioned = {part.text.replace(".", "/") for part in when.walk()}
    members = sorted(pointer for pointer in sent if pointer.removesuffix("/*") in mentioned)
    if reason == "missing-member":
        yield from (Question(Ask.WITHOUT, operation, pointer) for pointer in members if not pointer.endswith("*"))
    elif reason == "unknown-reference" and members:
        yield from (Question(Ask.DANGLING, operation, pointer) for pointer in members)
    elif reason == "unknown-reference":
        for place in operation.parents:
            if mentioned & {place.type, *place.parameters}:
                yield Question(Ask.MISSING, operation, place.type)


def _is_in_doubt(route: Route, rules: RuleSet) -> bool:
    if route.entity in rules.state.partial or any(effect.action in ("forget", "doubt") for effect in route.effects):
        return True
    used = [*route.let.values(), *(rule for effect in route.effects for rule in effect.set.values())]
    used += [route.answer.body] if route.answer and route.answer.body else []
    return any(is_op(part, "unknown", "agree", "unread") for rule in used for part in rule.walk())


def _has_holders(type: str, rules: RuleSet) -> bool:
    """Not only where `on_delete` is unknown: a known one may be an assumption, or rest on one delete."""
    return any(reference.to == type for other in rules.types.values() for reference in other.references.values())

"""What a rule set leaves open, as questions that a live application can answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from playact.explore import names
from playact.explore.catalogue import Catalogue
from playact.explore.operations import Operation, is_batch, members_of, name_at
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
    DANGLING = 7  # What if `member` names an entity that does not exist?
    EXTRA = 8  # What does the described member or parameter number `member` do?
    LONGER = 9  # What if the list `member` has more items than any recorded one?
    PAGE_LIMIT = 10  # How many entities go on a page by default?
    DUPLICATE = 11  # What if the same is made twice?


_CALLS = {
    Ask.WITHOUT: "without {}",
    Ask.OTHER_VALUE: "with another {}",
    Ask.DANGLING: "with a {} that names nothing",
    Ask.EXTRA: "with a member that is only described",
    Ask.LONGER: "with more of {}",
    Ask.PAGE_LIMIT: "with many entities",
    Ask.DUPLICATE: "twice with the same values",
}


@dataclass(frozen=True)
class Question:
    ask: Ask
    operation: Operation
    member: str = ""

    def __str__(self) -> str:
        return f"{self.operation.name} {_CALLS.get(self.ask, '').format(self.member)}".rstrip()

    @property
    def is_bold(self) -> bool:
        """Whether it takes a call that no client would make, or many entities. The rules may not bear the answer."""
        operation = self.operation
        if operation.known_from == "description":
            return False
        if self.ask in (Ask.WITHOUT, Ask.OTHER_VALUE):
            alone = self.ask is Ask.WITHOUT and all(len(list(members_of(it.body))) == 1 for it in operation.samples)
            return operation.is_echo(self.member) or alone
        return self.ask >= Ask.DANGLING

    @property
    def times(self) -> int:
        """Three calls tell a rule from a coincidence. An error needs two, to show what in its message varies."""
        if self.operation.reads and self.operation.known_from == "description":
            return 1
        if self.ask in (Ask.EFFECT, Ask.OTHER_VALUE, Ask.LONGER):
            return 3
        return 2 if self.ask in (Ask.WITHOUT, Ask.MISSING, Ask.HOLDERS) else 1

    def rank(self, turn: int) -> tuple[int, ...]:
        """When the call number `turn` is made. Bold calls on one member stay together, to be kept or dropped as one."""
        if self.is_bold:
            return (self.ask,)
        lap = turn - 1 if self.ask is Ask.EFFECT and turn else turn
        return lap, self.ask, turn, self.operation.action == "delete"


def first_questions(catalogue: Catalogue) -> Iterator[Question]:
    """What is worth asking whatever the rules say: a rule from one example looks as settled as any other."""
    for operation in catalogue.operations:
        if operation.is_guessed_write:
            continue
        # The surveys make each described read.
        if not operation.reads or operation.known_from != "description":
            yield Question(Ask.EFFECT, operation)
        for pointer in _lists_of_one(operation):
            yield Question(Ask.LONGER, operation, f"{pointer}/*")
        for number in range(len(operation.extras)):
            yield Question(Ask.EXTRA, operation, str(number))


def _lists_of_one(operation: Operation) -> list[str]:
    """Only two items show in which order a list is kept."""
    lists = [pair for it in operation.samples for pair in members_of(it.body) if isinstance(pair[1], list) and pair[1]]
    longer = {pointer for pointer, items in lists if len(items) > 1 or is_batch(items)}
    return [it for it in dict(lists) if it not in longer and "*" not in it and not operation.is_echo(it)]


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
        if pointer in sent and member.required and _may_be_left_out(pointer, operation):
            yield Question(Ask.WITHOUT, operation, pointer)
        if pointer in sent and (member.values is not None or member.same is not None) and _may_vary(pointer, operation):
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
        yield from (
            Question(Ask.WITHOUT, operation, pointer) for pointer in members if _may_be_left_out(pointer, operation)
        )
    elif reason == "unknown-reference" and members:
        yield from (Question(Ask.DANGLING, operation, pointer) for pointer in members)
    elif reason == "unknown-reference":
        for place in operation.parents:
            if mentioned & {place.type, *place.parameters}:
                yield Question(Ask.MISSING, operation, place.type)


def _may_be_left_out(pointer: str, operation: Operation) -> bool:
    return not pointer.endswith("*") and not operation.is_echo(pointer)


def _may_vary(pointer: str, operation: Operation) -> bool:
    """Of the echoes, only what a person would edit: a flag, a name or prose."""
    if not operation.is_echo(pointer):
        return True
    name, held = name_at(pointer), dict(members_of(operation.samples[0].body)).get(pointer)
    text = isinstance(held, str) and (name in ("name", "title") or names.is_prose_name(name))
    return pointer.count("/") == 1 and (text or isinstance(held, bool))


def _is_in_doubt(route: Route, rules: RuleSet) -> bool:
    if route.entity in rules.state.partial or any(effect.action in ("forget", "doubt") for effect in route.effects):
        return True
    used = [*route.let.values(), *(rule for effect in route.effects for rule in effect.set.values())]
    used += [route.answer.body] if route.answer and route.answer.body else []
    return any(is_op(part, "unknown", "agree", "unread") for rule in used for part in rule.walk())


def _has_holders(type: str, rules: RuleSet) -> bool:
    """Not only where `on_delete` is unknown: a known one may be an assumption, or rest on one delete."""
    return any(reference.to == type for other in rules.types.values() for reference in other.references.values())

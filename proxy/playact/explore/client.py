"""Makes the calls, keeps the inventory up to date, and lets no write through to what the explorer did not make."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import unquote, urlencode, urlsplit

from playact.explore.addresses import Addresses
from playact.explore.catalogue import Catalogue
from playact.explore.instance import Instance
from playact.explore.inventory import Entity, Inventory, Row, body_of, is_key
from playact.explore.operations import Operation, Sample, members_of
from playact.model.bodies import FORM
from playact.model.exchange import Answer, Call, Exchange, Pairs, media_type
from playact.model.expression import ABSENT
from playact.model.jsontext import dumps
from playact.model.shapes import as_text

# An operation that no recording has is given up after this many failures without a success.
_MOST_FAILURES = 3

# A tame call invents only names and prose. A copying one also refers to what a starting entity refers to.
Manner = Literal["free", "tame", "copying"]


@dataclass
class Plan:
    """A call about to be made. `context` has the entities of its path, and `named` those of its query and body.

    `listed` are those of `named` that stand in a list, so that none is a parent. `echoed` has the members that are
    sent as the entity has them, and `varied` is the pointer of one that must be new. `implied` are the types of which
    the call may make one on the way. `model` is a starting entity whose references a create takes over. `nested`
    says whether an entity that is made for it must have a parent of its own type.
    """

    operation: Operation
    context: dict[str, Entity]
    sample: Sample = field(default_factory=Sample)
    named: list[Entity] = field(default_factory=list)
    listed: list[Entity] = field(default_factory=list)
    echoed: Row = field(default_factory=dict)
    varied: str = ""
    implied: set[str] = field(default_factory=set)
    manner: Manner = "free"
    nested: bool | None = None
    model: Row = field(default_factory=dict)
    new_key: str = ""

    @property
    def subject(self) -> Entity | None:
        places = self.operation.parents
        return self.context[places[-1].type] if places else None


class Client:
    """`unaccounted` has the path of each create that may have made something which the explorer cannot find."""

    def __init__(self, instance: Instance, catalogue: Catalogue, inventory: Inventory) -> None:
        self.instance, self.catalogue, self.inventory = instance, catalogue, inventory
        self.addresses = Addresses(catalogue, inventory, self.peek)
        self.succeeded: Counter[Operation] = Counter()
        self.failed: dict[Operation, list[int]] = {}
        self.accepted: dict[tuple[Operation, Manner], list[bool]] = defaultdict(list)
        self.unaccounted: list[tuple[Operation, str]] = []
        self._fresh: dict[tuple[str, str], Answer] = {}

    def is_hopeless(self, operation: Operation) -> bool:
        failures = self.failed.get(operation, [])
        absent = operation.known_from == "convention" and 405 in failures
        unproven = operation.known_from != "recording" and not self.succeeded[operation]
        return unproven and (absent or len(failures) >= _MOST_FAILURES)

    def peek(self, operation: Operation, path: str, query: Pairs = ()) -> Answer:
        """A read that stays out of the recording."""
        call = _call(operation, path, Sample(query))
        return self._fresh.get(("GET", call.target)) or self.instance.send(call).answer

    def path_of(self, plan: Plan) -> str | None:
        operation = plan.operation
        path = self.addresses.path(operation.path, operation.parents, plan.context, prove=not operation.reads)
        if path and operation.names_new_entity:
            return path.replace(f"{{{operation.places[-1].parameters[-1]}}}", plan.new_key)
        return path

    def read(self, plan: Plan) -> Answer | None:
        """A read is not sent again until something has been written."""
        operation = plan.operation
        if self.is_hopeless(operation) or not (path := self.path_of(plan)):
            return None
        call = _call(operation, path, plan.sample)
        if (answer := self._fresh.get((call.method, call.target))) is None:
            answer = self._fresh[call.method, call.target] = self._send(operation, call).answer
            if answer.status == 200 and operation.type:
                self._note_rows(plan, answer)
        return answer

    def forget_reads(self) -> None:
        self._fresh.clear()

    def write(self, plan: Plan) -> tuple[Answer, list[Entity]] | None:
        """The answer and the entities that it shows to be new, or None if the call may not be made."""
        operation = plan.operation
        if self.is_hopeless(operation) or not _touches_only_own(plan) or not (path := self.path_of(plan)):
            return None
        call = _call(operation, path, plan.sample)
        creates, made = operation.action == "create", []
        # Entered first, because the application may be lost between making the entity and saying so.
        self.unaccounted += [(operation, path)] * creates
        answer = self._send(operation, call).answer
        self.accepted[operation, plan.manner].append(answer.status < 400)
        if 200 <= answer.status < 400:
            made = self._note_made(plan, path, answer) if creates else []
            self._note_change(plan, answer)
        if creates and (made or answer.status >= 400):
            self.unaccounted.pop()
        return answer, made

    def call_missing(self, operation: Operation, path: str, sample: Sample) -> None:
        """A call to a path that a read has just shown to lead nowhere."""
        exchange = self.instance.send(_call(operation, path, sample))
        # Any other answer is not recorded, since it would pass for proof that the entity was there.
        if exchange.answer.status in (404, 410):
            self.instance.keep(exchange)
        elif not operation.reads and exchange.answer.status < 400:
            self._fresh.clear()
            for row in self.inventory.rows_in(operation.type, exchange.answer):
                self.inventory.note(operation.type, row, {})

    def _send(self, operation: Operation, call: Call) -> Exchange:
        exchange = self.instance.send(call)
        if not operation.reads and not 400 <= exchange.answer.status < 500:
            self._fresh.clear()
        if 200 <= exchange.answer.status < 300:
            self.succeeded[operation] += 1
        else:
            self.failed.setdefault(operation, []).append(exchange.answer.status)
        # A guess that failed teaches nothing about the application's routes.
        if operation.known_from == "recording" or self.succeeded[operation]:
            self.instance.keep(exchange)
        return exchange

    def _note_rows(self, plan: Plan, answer: Answer) -> None:
        operation, subject = plan.operation, plan.subject
        if operation.on_entity and subject:
            if self.addresses.shows(answer, subject):
                self.inventory.refresh(subject, self.inventory.rows_in(subject.type, answer)[0])
                subject.addresses.add((self.path_of(plan) or "").rstrip("/"))
            return
        for row in self.inventory.rows_in(operation.type, answer):
            self.inventory.note(operation.type, row, _context_of(plan, ()))

    def _note_made(self, plan: Plan, path: str, answer: Answer) -> list[Entity]:
        """An application may answer a create with an entity that it already had, and that one is not the explorer's."""
        inventory, type = self.inventory, plan.operation.type
        context = _context_of(plan, (it for it in plan.named if it not in plan.listed))
        sent = [value for _, value in members_of(plan.sample.body)]
        marked = inventory.is_marked([*sent, plan.new_key])
        rows = inventory.rows_in(type, answer) or _keys_in(plan, answer)
        made = []
        for row in rows:
            says_little = len(row) == 1
            if says_little and next(iter(row)) in (f"{type}_id", f"{type}Id"):
                row = {"id": next(iter(row.values()))}
            if inventory.find(type, row, context):
                continue
            # Without a text of its own, it is new if the status says so, or if it shows a parent that is.
            plainly_new = answer.status == 201 or inventory.is_marked([it for _, it in members_of(row)])
            if not (inventory.holds_mark(row) or (says_little and marked) or (plainly_new and not marked)):
                continue
            entity = inventory.note(type, row, context)
            if says_little and isinstance(plan.sample.body, dict):
                # With these, the read that proves its path must show an invented word.
                entity.fields = plan.sample.body | entity.fields
            entity.made_at, entity.links, entity.unseen = path, list(plan.named), says_little
            inventory.adopt(entity)
            made.append(entity)
        return made

    def _note_change(self, plan: Plan, answer: Answer) -> None:
        operation, subject = plan.operation, plan.subject
        if operation.action == "create" or not subject:
            return
        subject.links += plan.named
        if operation.action == "update" and operation.on_entity:
            rows = [row for row in self.inventory.rows_in(subject.type, answer) if subject.key_field in row]
            sent = plan.sample.body if isinstance(plan.sample.body, dict) else {}
            renamed = {name: it for name, it in sent.items() if name in subject.fields and self.inventory.is_marked(it)}
            self.inventory.refresh(subject, rows[0] if len(rows) == 1 else renamed)


def _touches_only_own(plan: Plan) -> bool:
    operation, subject = plan.operation, plan.subject
    if operation.action == "create":
        # Only a recording shows that the call adds to a parent and does nothing else to it.
        return operation.known_from != "description" or not subject or subject.own
    in_path = [plan.context[place.type] for place in operation.places]
    first_own = next((at for at, entity in enumerate(in_path) if entity.own), len(in_path))
    meant = [*in_path[first_own:], *plan.named]
    return bool(meant) and all(entity.own for entity in meant) and (not subject or subject.own)


def _context_of(plan: Plan, named: Iterable[Entity]) -> dict[str, Entity]:
    context: dict[str, Entity] = {}
    for entity in (*named, *(plan.context[place.type] for place in plan.operation.parents)):
        context |= entity.family
    context.pop(plan.operation.type, None)
    return context


def _keys_in(plan: Plan, answer: Answer) -> list[Row]:
    """The key of a new entity that the answer does not show: the chosen one, the whole body, or the end of Location."""
    located = unquote(urlsplit(answer.header("location")).path.rstrip("/").rpartition("/")[2])
    body = body_of(answer)
    key = plan.new_key or (located if answer.status == 201 else "") or body
    return [{"id": int(key) if str(key).isdecimal() else key}] if is_key(key) else []


def _call(operation: Operation, path: str, sample: Sample) -> Call:
    headers, body = {"accept": "application/json", **operation.headers}, b""
    if sample.body is ABSENT:
        headers.pop("content-type", None)
    elif media_type(headers.setdefault("content-type", "application/json")) == FORM and isinstance(sample.body, dict):
        fields = {name: value if isinstance(value, list) else as_text(value) for name, value in sample.body.items()}
        body = urlencode(fields, doseq=True).encode()
    else:
        body = dumps(sample.body)
    return Call(operation.method, path, sample.query, headers, body)

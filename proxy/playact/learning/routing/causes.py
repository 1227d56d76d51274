"""Proposes the conditions for which an application may have rejected a call."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from playact.learning.evidence import (
    BODY,
    IT,
    NEW,
    OLD,
    PATH,
    QUERY,
    THIS,
    Column,
    Endpoint,
    Location,
    Resource,
    Step,
    dig,
    leaves,
    reach,
)
from playact.learning.reads.expressions import all_of, substituted
from playact.learning.search.primitives import body_locations, field_conditions, field_primitives
from playact.learning.search.problem import Context
from playact.model.expression import ABSENT, Expr, Get, Lit, Name, Op, is_op, op
from playact.model.jsontext import Json
from playact.model.jsontext import kind as json_type
from playact.model.names import TAKEN, plain, snake, stem
from playact.model.ruleset import Check
from playact.model.shapes import FORMATS, as_text, is_blank

_FORMATS = ("email", "uri", "uuid", "date", "date-time", "color")
# No limit on a text's length is supposed below this.
_SHORT_TEXT = 60
_ERROR_MEMBERS = ("status", "title", "type", "detail", "message", "error", "path", "code", "timestamp", "instance")
# A condition, with the name of the member that it blames.
Blame = tuple[str, Expr]


@dataclass
class Causes:
    """`find` are the route's lookups, and `stored` are its rules for the fields of its entity."""

    endpoint: Endpoint
    resource: Resource | None
    find: dict[str, Expr]
    references: dict[Expr, Resource]
    successes: list[Step]
    context: Context
    stored: dict[str, Expr]

    def of(self, step: Step) -> Iterator[Expr]:
        """The likeliest cause first, going by the status and by the words of the answer."""
        said = _words_of(step)
        yield from (op("not", Name(name)) for name, expr in self.find.items() if not isinstance(expr, Name))
        if step.is_idle:
            yield from self._unchanged()
        taken, lacking = (
            [*self._named_already(), *self._duplicates(step)],
            [*self._lacking(step, said), *self._lacking_in_items(step)],
        )
        about = taken + lacking if step.status == 409 or TAKEN.search(said) else lacking + taken
        about += [*self._dangling(), *self._idle(), *self._misshapen(step)]
        yield from (condition for name, condition in about if stem(name) and stem(name)[:12] in said)
        yield from (condition for _, condition in about)
        yield from self._without_counted()
        yield from self._states(said)
        if step.body is not ABSENT:
            yield op("==", BODY, step.body)
        elif step.query or not self.successes:
            yield op("and", op("==", QUERY, step.query), op("==", PATH, step.path))

    @property
    def missing_keys(self) -> list[Expr]:
        """For each member that sends keys, the first that no entity has."""
        sent = ((op("list", expr), target) for expr, target in self.references.items())
        return [op("where", keys, op("not", op("row", target.name, IT)))[0] for keys, target in sent]

    @property
    def _columns(self) -> list[Column]:
        return list(self.resource.columns.values()) if self.resource else []

    def _always_sent(self, step: Step) -> dict[str, tuple[Expr, Json]]:
        """The members and parameters that every success has, with what this call sent for them."""
        bodies = [other.body for other in self.successes]
        members: dict[str, tuple[Expr, Json]] = {}
        for at in body_locations(bodies[:1]):
            if at and type(dig(bodies[0], at)) is not dict and not any(is_blank(dig(body, at)) for body in bodies):
                members[".".join(at)] = (reach(BODY, at), dig(step.body, at))
        for name in (name for first in self.successes[:1] for name in first.query):
            if all(name in other.query for other in self.successes):
                members[name] = (QUERY[name], step.query.get(name, ABSENT))
        return members

    def _lacking(self, step: Step, said: str) -> Iterator[Blame]:
        """A member that every success has. Where several are missing, the answer is for that very set."""
        members = self._always_sent(step)
        missing = [name for name, (_, value) in members.items() if is_blank(value)]
        if not missing:
            return
        blamed = [name for name in missing if stem(name) and stem(name) in said] or missing
        tests = [
            op("not", op("sent", expr)) if value is ABSENT else op("==", expr, value)
            for expr, value in (members[name] for name in blamed)
        ]
        if any(stem(name) in said for name in blamed):
            tests += [op("sent", expr) for name, (expr, _) in members.items() if name not in missing]
        yield blamed[0], all_of(tests)

    def _lacking_in_items(self, step: Step) -> Iterator[Blame]:
        """A member that every element of an array has, in every success."""
        for at in body_locations([step.body]):
            items = dig(step.body, at)
            if type(items) is not list or not items or any(type(item) is not dict for item in items):
                continue
            arrays = [array for other in self.successes if type(array := dig(other.body, at)) is list]
            good = [item for array in arrays for item in array if type(item) is dict]
            for name in (name for first in good[:1] for name in first):
                if all(name in item for item in good):
                    yield name, op("where", reach(BODY, at), op("not", op("sent", IT[name])))

    def _named_already(self) -> Iterator[Blame]:
        """The path of a create names an entity that exists."""
        if self.endpoint.on_item and any(step.creates for step in self.successes):
            yield from ((name, Name(name)) for name in self.endpoint.parameters[-1:] if name in self.find)

    def _duplicates(self, step: Step) -> Iterator[Blame]:
        """A value that another entity has: in the field of the same name first, and a text in any other too."""
        singles = [column for column in self._columns if not column.many]
        for at in body_locations([step.body]):
            value, name = dig(step.body, at), ".".join(at)
            if type(value) not in (str, int) or is_blank(value):
                continue
            columns = [column for column in singles if plain(column.name) == plain(name)]
            if type(value) is str:
                columns += [column for column in singles if column not in columns and not column.target]
            for column in columns:
                yield from ((name, taken) for taken in self._taken(column, reach(BODY, at)))

    def _taken(self, column: Column, sent: Expr) -> Iterator[Expr]:
        """Within a parent that the path names, and then anywhere."""
        own, rule = column.resource, self.stored.get(column.name, sent)
        if is_op(rule, "default"):
            rule = rule.parts[0]
        parts = set(rule.walk())
        held = rule if sent in parts and parts.isdisjoint((NEW, OLD)) else sent
        holders = op("seen", op("related", own.name, column.name, held))
        if "this" in self.find:
            holders = op("where", holders, op("!=", IT[own.key], THIS[own.key]))
        for parent, binding in self.endpoint.bindings.items():
            for link in (c for c in own.columns.values() if c.target is binding.resource and not c.many):
                yield op("where", holders, op("==", IT[link.name], Name(parent)[binding.resource.key]))
        if not column.target:
            yield op("and", op("sent", sent), holders)

    def _dangling(self) -> Iterator[Blame]:
        """A reference to no entity, or to one that is linked already."""
        for expr, target in self.references.items():
            names = (part.name for part in expr.walk() if isinstance(part, Get) and part.parts)
            name, keys = next((name for name in names if isinstance(name, str)), ""), op("list", expr)
            # Where 0 or "" stands for no entity, it names no missing one.
            if any(c.target is target and c.reference and c.reference.empty is not None for c in self._columns):
                keys = op("where", keys, op("not", op("blank", IT)))
            yield name, op("<", op("count", op("row", target.name, keys)), op("count", op("distinct", keys)))
            if "this" in self.find:
                links = [column for column in self._columns if column.many and column.target is target]
                yield from ((name, op("has", THIS[link.name], expr)) for link in links)

    def _unchanged(self) -> Iterator[Expr]:
        """Every member that is sent repeats the field of its name."""
        sent = {name for step in self.successes if type(step.body) is dict for name in step.body}
        same = [
            op("or", op("not", op("sent", BODY[n])), op("echoes", BODY[n], THIS[n])) for n in self.stored if n in sent
        ]
        if same and "this" in self.find:
            yield all_of(same)

    def _idle(self) -> Iterator[Blame]:
        """A link to file that is there already or leads to the entity itself, or one to take away that is not there."""
        for name, rule in self.stored.items():
            if is_op(rule, "filed", "unfiled") and self.resource:
                yield name, op("==", substituted(rule, OLD, THIS), THIS[name])
                yield name, op("==", rule.parts[2], THIS[self.resource.key])

    def _without_counted(self) -> Iterator[Expr]:
        """The entity has none of the elements that the write counts."""
        tallies = (rule for rule in self.stored.values() if is_op(rule, "count") and is_op(rule.parts[0], "where"))
        if "this" in self.find:
            yield from (op("not", substituted(rule.parts[0], NEW, THIS)) for rule in tallies)

    def _misshapen(self, step: Step) -> Iterator[Blame]:
        for at in body_locations([step.body]):
            good = [other for success in self.successes if (other := dig(success.body, at)) is not ABSENT]
            if good and at:
                flaws = (*self._unlisted(step, at, good), *self._flaws(at, dig(step.body, at), good))
                yield from ((".".join(at), flaw) for flaw in flaws)

    def _column(self, name: str) -> Column | None:
        return next((column for column in self._columns if plain(column.name) == plain(name)), None)

    def _unlisted(self, step: Step, at: Location, good: list[Json]) -> Iterator[Expr]:
        """A word that is none of those which the error lists, where it lists all that were ever accepted."""
        column, sent = self._column(at[-1]), dig(step.body, at)
        known = {as_text(word) for word in (*good, *(column.choices if column else ()))}
        said = {word for _, text in leaves(step.answer) for word in re.findall(r"\w[\w-]*", as_text(text))} - {
            as_text(sent)
        }
        if type(sent) is str and sent and len(known) > 1 and known <= said and all(type(v) is str for v in good):
            yield _none_of(reach(BODY, at), sorted(said))

    def other_words(self, cause: Expr) -> Check | None:
        """A member for which one word was rejected may take only a few, so any other new word is refused."""
        match cause:
            case Op("==", (Get(_, str(name)) as member, Lit(str(word)))) if word.strip():
                if (column := self._column(name)) and column.choices:
                    detail = (
                        f"One word was rejected for `{name}`, and only {', '.join(column.choices)} are known to pass."
                    )
                    return Check(_none_of(member, column.choices), None, "fixed-value", detail)
        return None

    def _flaws(self, at: Location, value: Json, good: list[Json]) -> Iterator[Expr]:
        """How a value differs from the `good` ones that were accepted in its place."""
        expr = reach(BODY, at)
        if json_type(value) not in map(json_type, good):
            yield op("is_a", expr, json_type(value))
        if type(value) is str:
            yield from _text_flaws(expr, value, good)
        elif type(value) in (int, float):
            yield from _number_flaws(expr, value, good)
        column = self._column(at[-1])
        if column and "this" in self.find and not column.settable and type(value) in (str, int):
            yield op("and", op("sent", expr), op("!=", expr, THIS[column.name]))
        if type(value) is str and value not in good and ((column and column.choices) or _is_odd(value, good)):
            yield op("==", expr, value)

    def _states(self, said: str) -> Iterator[Expr]:
        """A state of an entity that the call names, or entities that refer to it."""
        found: list[tuple[bool, int, Expr]] = []
        subject = {"this": self.endpoint.subject} if self.endpoint.subject and "this" in self.find else {}
        for name, binding in (self.endpoint.bindings | subject).items():
            key = binding.resource.key
            for condition in field_conditions(field_primitives(Name(name), binding.resource.columns.values(), 1)):
                hinted = any(word[:5] in said for word in snake(condition.about).split("_") if len(word) > 3)
                found += [(not hinted, condition.tier, test) for test in (condition.expr, op("not", condition.expr))]
            for other in self.context.history.resources.values():
                for link in (c for c in other.columns.values() if c.target is binding.resource):
                    holders = op("related", other.name, link.name, Name(name)[key])
                    if is_op(binding.source, "list"):
                        holders = op("where", Name(name), op("related", other.name, link.name, IT[key]))
                    tier = 0 if self.endpoint.method == "DELETE" else 2
                    found.append((stem(other.name) not in said, tier, holders))
        return (test for *_, test in sorted(found, key=lambda row: row[:2]))


def _none_of(member: Expr, words: list[str]) -> Expr:
    return op("and", op("not", op("empty", member)), op("not", op("has", words, member)))


def _words_of(step: Step) -> str:
    """What an error says. The names of its usual members say nothing, though a call may have a `status` too."""
    said = [value for name, value in step.exchange.answer.headers if "reason" in name or "error" in name]
    members = step.answer.items() if type(step.answer) is dict else [("", step.answer)]
    for name, value in members:
        is_usual = name in _ERROR_MEMBERS and type(value) not in (list, dict)
        said += [as_text(value)] if is_usual else [name, as_text(value)]
    return snake(" ".join(said)).replace("_", "")


def _text_flaws(expr: Expr, text: str, good: list[Json]) -> Iterator[Expr]:
    for shape in _FORMATS:
        if all(type(other) is str and FORMATS[shape](other) for other in good) and not FORMATS[shape](text):
            yield op("and", op("not", op("empty", expr)), op("not", op("is_a", expr, shape)))
    if len(text) > max(_SHORT_TEXT, 2 * max(len(as_text(other)) for other in good)):
        yield op(">=", op("count", expr), len(text))
    if not text.strip():
        yield op("==", expr, text)


def _number_flaws(expr: Expr, number: float, good: list[Json]) -> Iterator[Expr]:
    if number <= 0:
        yield op("<=" if number == 0 else "<", expr, 0)
    elif all(type(other) in (int, float) and 2 * other < number for other in good):
        yield op(">=", expr, number)


def _is_odd(text: str, good: list[Json]) -> bool:
    """Whether a text has punctuation, or a space where no accepted one has."""
    return bool(re.search(r"[^\w .-]", text)) or (" " in text and not any(" " in as_text(other) for other in good))

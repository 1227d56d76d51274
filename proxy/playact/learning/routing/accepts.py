"""What a route may be sent: any value where a rule explains a member's effect, and else what was recorded."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from playact.engine.operators.values import as_list
from playact.learning.evidence import (
    BODY,
    IT,
    ITEM,
    QUERY,
    UNKNOWN,
    Column,
    Endpoint,
    Location,
    Resource,
    Step,
    dig,
    leaves,
    reach,
)
from playact.learning.reads.pages import pointer_of
from playact.learning.reads.samples import case_before
from playact.learning.routing.busters import cache_busters
from playact.learning.routing.usage import Usage
from playact.learning.search.past import value_at
from playact.learning.search.problem import Context
from playact.model.clocks import read_clock
from playact.model.credentials import is_secret_name
from playact.model.expression import ABSENT, Expr, Lit, Name, Op
from playact.model.jsontext import Json
from playact.model.jsontext import kind as json_type
from playact.model.names import KEY_NAMES, SIGNING_IN, mentions, plain, snake, stem
from playact.model.ruleset import Member
from playact.model.shapes import FORMATS, UUID, as_text, echoes, is_blank
from playact.model.tokens import is_opaque

_FORMATS = ("uuid", "date", "utc-seconds", "date-time", "uri", "email", "color")
_MANY = 5

Sent = list[tuple[Step, Json]]


@dataclass
class AcceptsLearner:
    """`echo` has, for each field, what a read of `this` shows of it. `stamps` are fields that no call sets.

    Only if the route is `explained` in full can a member that no rule uses be said to have no effect. A `blind` one
    leaves the fields that it is sent in doubt, whatever their values. Those that are `only_shown` no call can change,
    and the `constants` get the same value from every call.
    """

    endpoint: Endpoint
    steps: list[Step]
    usage: Usage
    context: Context
    resource: Resource | None = None
    echo: dict[str, Expr] = field(default_factory=dict)
    references: dict[Expr, Resource] = field(default_factory=dict)
    bulk: Location | None = None
    explained: bool = True
    blind: bool = False
    only_shown: set[str] = field(default_factory=set)
    stamps: set[str] = field(default_factory=set)
    constants: set[str] = field(default_factory=set)
    merged: set[Expr] = field(default_factory=set)

    def accepts(self) -> dict[str, Member]:
        accepts = dict(self._path())
        for name in dict.fromkeys(name for step in self.steps for name in step.query):
            accepts[pointer_of("query", name)] = self._parameter(name)
        sent = [(step, step.body) for step in self.steps if step.body is not ABSENT]
        if sent:
            accepts |= self._node((), sent, len(sent) == len(self.steps))
        return accepts

    def _path(self) -> Iterator[tuple[str, Member]]:
        for name in self.endpoint.parameters:
            binding, values = self.endpoint.bindings.get(name), [step.path[name] for step in self.endpoint.steps]
            if binding is None and not self.endpoint.subject:
                yield f"path/{name}", Member(values=tuple(dict.fromkeys(values)))
            elif shape := next((s for s in ("whole", "uuid") if all(FORMATS[s](value) for value in values)), ""):
                yield f"path/{name}", Member(format=shape)
            elif all(map(is_opaque, values)):
                yield f"path/{name}", Member(format="token")

    def _parameter(self, name: str) -> Member:
        values = [step.query[name] for step in self.steps if name in step.query]
        required, distinct = len(values) == len(self.steps), list({as_text(value): value for value in values}.values())
        if QUERY[name] in self.usage.whole:
            return Member(required=required)
        if name in cache_busters(self.endpoint) and self.explained and QUERY[name] not in self.usage.tested:
            return Member()
        if QUERY[name] not in self.usage.tested and self._names_many(QUERY[name], distinct):
            return Member(required=required, refers=self.references[QUERY[name]].name)
        return Member(required=required and any(values), values=tuple(distinct))

    def _names_many(self, expr: Expr, distinct: Sequence[Json]) -> bool:
        """Whether so many different entities were named to no effect that any other will have none either."""
        return self.explained and expr in self.references and len(distinct) >= _MANY

    def _expr(self, at: Location) -> Expr:
        if self.bulk is not None and at[: len(self.bulk) + 1] == (*self.bulk, "*"):
            return reach(ITEM, at[len(self.bulk) + 1 :])
        return reach(BODY, at)

    def _column(self, at: Location) -> Column | None:
        name = ".".join(part for part in at if part != "*")
        if not (self.resource and name):
            return None
        columns = [column for column in self.resource.columns.values() if not column.hidden]
        by_name = plain(name) not in KEY_NAMES or not stem(name)
        alike = [column for column in columns if by_name and plain(column.name) == plain(name)]
        return next(iter(alike or [c for c in columns if c.target and stem(c.name) == stem(name)]), None)

    def _node(self, at: Location, sent: Sent, required: bool) -> dict[str, Member]:
        expr, usage, pointer = self._expr(at), self.usage, pointer_of("body", *at)
        values, column = [value for _, value in sent], self._column(at)
        stored = column.name if column and column.derived is None and at[-1] != "*" else ""
        member = Member(_types(values), required=required, field=stored)
        if at[-1:] == ("type",) and all(
            type(dig(step.body, at[:-1])) is dict and "filename" in dig(step.body, at[:-1]) for step, _ in sent
        ):
            return {pointer: replace(member, field="")}
        if at and is_secret_name(at[-1]) and expr not in usage.whole and all(type(value) is str for value in values):
            return {pointer: member}
        if at and at[0].startswith(tuple(usage.groups)):
            return {pointer: replace(member, required=False, field="")}
        if (
            column
            and column.target
            and column.name in self.only_shown
            and column.name in self.echo
            and _has_objects(values)
        ):
            return {pointer: self._echoed(sent, replace(member, types=()), column)}
        if expr in usage.whole or (self.blind and stored and column and not column.target):
            accepts = self._used(at, sent, member, column)
            return accepts | {pointer: replace(accepts[pointer], required=required and expr not in self.merged)}
        if at == self.bulk or expr in usage.below or self._is_container(at, values, column):
            return {pointer: member} | self._below(at, sent)
        return {pointer: self._unused(at, sent, replace(member, types=()), column)}

    def _is_container(self, at: Location, values: list[Json], column: Column | None) -> bool:
        """Whether objects are judged member by member, and not as the value of one field."""
        if not (all(type(value) is dict for value in values) and any(values)):
            return False
        if column is None or column.location != at[-len(column.location) :]:
            return True
        names = (name for value in values for where, _ in leaves(value) for name in where)
        return (len(at) == 1 and at[0] not in self.echo) or any(map(is_secret_name, names))

    def _below(self, at: Location, sent: Sent) -> dict[str, Member]:
        objects = [(step, value) for step, value in sent if type(value) is dict]
        items = [(step, item) for step, value in sent if type(value) is list for item in value]
        accepts = self._node((*at, "*"), items, False) if items else {}
        for name in dict.fromkeys(name for _, value in objects for name in value):
            inner = [(step, value[name]) for step, value in objects if name in value]
            accepts |= self._node((*at, name), inner, len(inner) == len(objects))
        return accepts

    def _used(self, at: Location, sent: Sent, member: Member, column: Column | None) -> dict[str, Member]:
        """A member whose value a rule reads."""
        pointer, values = pointer_of("body", *at), [value for _, value in sent]
        texts = [value for value in values if type(value) is str]
        if len(set(texts)) == 1 and self._is_baked_in(texts[0]):
            return {pointer: replace(member, types=(), values=(texts[0],))}
        if column and column.name in self.usage.decided and (words := column.choices):
            return {pointer: replace(member, types=(), values=tuple(dict.fromkeys([*words, *values])))}
        refers = self._refers(at, sent)
        member = replace(member, types=_widened(member.types, column), format=_format(texts, column, member.required))
        accepts = {pointer: member if list in map(type, values) else replace(member, refers=refers)}
        if items := [item for value in values if type(value) is list for item in value]:
            accepts[f"{pointer}/*"] = Member(_types(items), refers=refers)
            accepts |= _filled_in(f"{pointer}/*", items, column)
        return accepts | _filled_in(pointer, values, column) if at[-1:] == ("*",) else accepts

    def _is_baked_in(self, text: str) -> bool:
        """Whether some rule's constant contains a text, and so would be wrong for any other."""
        return len(text) > 3 and any(text in constant and text != constant for constant in self.usage.texts)

    def _refers(self, at: Location, sent: Sent) -> str:
        """The type that a member names, if each key that it held was of an entity that existed."""
        source = reach(BODY, at)
        if "*" in at:
            star = at.index("*")
            source = Op("each", (reach(BODY, at[:star]), reach(IT, at[star + 1 :])))
        target, entity_index = self.references.get(source), self.context.history.entity_index
        keys = ((step, key) for step, value in sent for key in as_list(value) if not is_blank(key))
        if target and all(entity_index.find(target, step.trace, key, step.t - 1) for step, key in keys):
            return target.name
        return ""

    def _unused(self, at: Location, sent: Sent, member: Member, column: Column | None) -> Member:
        """A member whose value no rule reads."""
        distinct = _distinct(sent)
        if column and column.filed and column.name in self.echo:
            return self._echoed(sent, member, column)
        if self._expr(at) in self.usage.tested:
            both = len(distinct) > 1 and all(type(value) is bool for value in distinct)
            return replace(member, values=(True, False) if both else distinct)
        if (named := self._named_in_path(at, sent)) is not None:
            return replace(member, same=named, field="")
        if (held := self._held_elsewhere(sent, column)) is not None:
            return replace(member, same=held, field="")
        if (theirs := self._field_of_named(at, sent)) is not None:
            return replace(member, same=theirs, values=distinct, field="")
        if len(distinct) > 1 and self._describes_named(at, sent):
            return replace(member, types=_types(distinct), field="")
        if self._signs_in and type(distinct[0]) is not dict:
            return replace(
                member, types=(json_type(distinct[0]),), required=member.required and type(distinct[0]) is str
            )
        if column and self._is_overwritten(column, distinct):
            return replace(member, required=False)
        if column and self._is_passed_over(column, sent):
            return replace(member, required=False, field="")
        if column and column.name in self.echo and not sent[0][0].creates:
            return self._echoed(sent, member, column)
        always_new = len(distinct) == len(sent) > 1 and not any(type(v) is bool or is_blank(v) for v in distinct)
        always_new = always_new or (len(distinct) >= _MANY and all(map(is_opaque, distinct)))
        if (always_new and self.explained) or self._names_many(self._expr(at), distinct):
            return replace(member, types=_types(distinct), field="")
        return replace(member, values=distinct, required=member.required and not all(map(is_blank, distinct)))

    def _named_in_path(self, at: Location, sent: Sent) -> Expr | None:
        """The key of an entity in the path, where the body only ever repeats it."""
        for name, binding in self.endpoint.bindings.items():
            keys = [step.named[name].key_at(step.t - 1) if name in step.named else None for step, _ in sent]
            is_telling = (
                len(set(keys)) > 1 or is_opaque(keys[0]) or (bool(at) and mentions(at[-1], binding.resource.name))
            )
            if (
                is_telling
                and keys == [value for _, value in sent]
                and not (self.steps[0].creates and binding.resource is self.resource)
            ):
                return Name(name)[binding.resource.key]
        return None

    def _held_elsewhere(self, sent: Sent, namesake: Column | None) -> Expr | None:
        """The field whose current value a member always repeats under another name, as `expectedVersion` does."""
        if namesake or not all(is_opaque(value) for _, value in sent):
            return None
        for same in self.echo.values():
            held = [(self._held(same, step), value) for step, value in sent]
            if any(a == b for a, b in held) and all(a == b or a is UNKNOWN for a, b in held):
                return same
        return None

    def _field_of_named(self, at: Location, sent: Sent) -> Expr | None:
        """The field that a member repeats of the entity whose key stands beside it, as `author.name` does."""
        link = self._column(at[:-1]) if "*" not in at else None
        if not (link and link.target and (column := link.target.columns.get(at[-1])) and column.settable):
            return None
        key = reach(BODY, (*at[:-1], link.target.key))
        same = Op("row", (Lit(link.target.name), key))[column.name]
        held = [(self._held(same, step), value) for step, value in sent]
        return same if not column.target and all(a is not None and echoes(b, a) for a, b in held) else None

    def _describes_named(self, at: Location, sent: Sent) -> bool:
        """Whether a member of an element only ever repeats a field of the entity whose key stands beside it."""
        if at[-2:-1] != ("*",) or "*" in at[:-2] or not self.explained:
            return False
        index, rows = self.context.history.entity_index, reach(BODY, at[:-2])
        for source, target in self.references.items():
            if source == Op("each", (rows, IT[target.key])) and (column := target.columns.get(at[-1])):
                items = [(step, item) for step in dict(sent) for item in dig(step.body, at[:-2])]
                items = [(step, item) for step, item in items if type(item) is dict and at[-1] in item]
                named = [(index.find(target, s.trace, item.get(target.key), s.t - 1), s, item) for s, item in items]
                return all(e and value_at(column, e, s.t - 1) in (item[at[-1]], UNKNOWN) for e, s, item in named)
        return False

    @property
    def _signs_in(self) -> bool:
        return self.resource is None and bool(SIGNING_IN.search(snake(self.endpoint.last_literal)))

    def _is_overwritten(self, column: Column, values: Sequence[Json]) -> bool:
        """Where another route stores the member, this one must have been sent a value that it could have stored."""
        was_offered = all(UUID.fullmatch(as_text(v)) for v in values) or any(
            read_clock(v) and not is_blank(v) for v in values
        )
        return column.name in self.stamps and (not column.settable or was_offered)

    def _is_passed_over(self, column: Column, sent: Sent) -> bool:
        """Whether a create is sent the copy of another entity, and is seen to take no notice of this field of it."""
        if not (sent[0][0].creates and self.explained) or column.name not in self.constants or column.choices:
            return False
        offered = [(step, value) for step, value in sent if not is_blank(value) and value in column.values]
        stored = ((value_at(column, step.subjects[0], step.t), value) for step, value in offered)
        return sum(held is not UNKNOWN and held != value for held, value in stored) > 1

    def _echoed(self, sent: Sent, member: Member, column: Column) -> Member:
        """A member that clients send back as they read it. It is free if other values were seen to change nothing."""
        same = self.echo[column.name]
        others = [(step, value) for step, value in sent if not echoes(value, self._held(same, step))]
        ignored = [step for step, value in others if not is_blank(value)]
        if ignored and self.explained and all(self._unmoved(column, step) for step in ignored):
            return replace(member, field="")
        may_reset = column.settable and self.endpoint.method != "PATCH" and not all(is_blank(v) for _, v in sent)
        return replace(member, same=same, values=_distinct(others) or None, required=member.required and may_reset)

    def _held(self, same: Expr, step: Step) -> Json:
        return self.context.history.evaluate(same, case_before(step, self.context).scope)

    def _unmoved(self, column: Column, step: Step) -> bool:
        """Whether a field is known to have been left as it was, though the call sent something else."""
        before, after = (value_at(column, step.subjects[0], t) for t in (step.t - 1, step.t))
        return bool(column.derived) or (before == after and before is not UNKNOWN)


def _filled_in(pointer: str, sent: list[Json], column: Column | None) -> dict[str, Member]:
    """Elements that the application completes to one set of members are records. It keeps no other member."""
    held = [item for value in column.values if type(value) is list for item in value] if column else []
    if not held or any(type(item) is not dict for item in (*held, *sent)):
        return {}
    names = held[0].keys()
    if any(item.keys() != names for item in held) or any(item.keys() - names for item in sent):
        return {}
    if all(item.keys() == names for item in sent):
        return {}
    series = {name: [item[name] for item in (*held, *sent) if name in item] for name in names}
    return {
        pointer + pointer_of("", name): Member(
            _types(values), format=_format([v for v in values if type(v) is str], None, False)
        )
        for name, values in series.items()
    }


def _has_objects(values: list[Json]) -> bool:
    return any(type(item) is dict for value in values for item in as_list(value))


def _types(values: Iterable[Json]) -> tuple[str, ...]:
    return tuple(sorted(set(map(json_type, values))))


def _distinct(sent: Sent) -> tuple[Json, ...]:
    return tuple({repr(value): value for _, value in sent}.values())


def _widened(types: tuple[str, ...], column: Column | None) -> tuple[str, ...]:
    """Any number, where a call sent or the field holds one with decimals."""
    decimals = "integer" in types and column and any(type(value) is float for value in column.values)
    return tuple(sorted({*types, "number"} - {"integer"})) if decimals or "number" in types else types


def _format(texts: list[str], column: Column | None, required: bool) -> str:
    """The format of all that was sent and, but for colors, of all that the field holds."""
    if not texts or "" in texts:
        return ""
    held = [value for value in column.values if type(value) is str] if column and not column.target else []
    for shape in _FORMATS:
        if all(map(FORMATS[shape], texts if shape == "color" else [*texts, *filter(None, held)])):
            return shape
    return "filled" if required and "" not in held else ""

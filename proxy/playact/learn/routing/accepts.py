"""Works out what a route may be sent: any value where a rule explains a member's effect, and else what was recorded."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from playact.engine.operators.values import as_list
from playact.learn.changes.writes import subject_names
from playact.learn.evidence import BODY, IT, ITEM, QUERY, Column, Endpoint, Kind, Location, Step, leaves, reach
from playact.learn.names import KEY_NAMES, SIGNING_IN, is_opaque, plain, snake, stem
from playact.learn.reads.pages import pointer_of
from playact.learn.routing.usage import Usage
from playact.learn.search.past import value_at
from playact.learn.search.problem import Bench
from playact.model.credentials import is_secret_name
from playact.model.expression import ABSENT, Expr, Op
from playact.model.jsontext import Json, kind
from playact.model.ruleset import Member
from playact.model.shapes import FORMATS, UUID, as_text, echoes, is_blank, is_empty

_FORMATS = ("uuid", "date", "date-time", "uri", "email", "color")
_BUSTERS = re.compile(r"^(?:_+|t|ts|v|cb|r|rand|random|nonce|nocache|cachebust(?:er)?|timestamp|dc)$")
Sent = list[tuple[Step, Json]]


@dataclass
class Acceptor:
    """`echo` gives, for a location in an entity, the expression for what a read of `this` shows there."""

    endpoint: Endpoint
    steps: list[Step]
    usage: Usage
    bench: Bench
    kind: Kind | None = None
    echo: dict[str, Expr] = field(default_factory=dict)
    references: dict[Expr, Kind] = field(default_factory=dict)
    bulk: Location | None = None
    explained: bool = True
    stamps: set[str] = field(default_factory=set)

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
        unique = len(distinct) == len(values) and all(
            type(v) is str and len(v) >= 6 and (is_opaque(v) or FORMATS["decimal"](v)) for v in values
        )
        if (
            QUERY[name] not in self.usage.tested
            and self.explained
            and unique
            and (len(values) > 1 or _BUSTERS.match(name))
        ):
            return Member()
        return Member(required=required and any(values), values=tuple(distinct))

    def _expr(self, at: Location) -> Expr:
        if self.bulk is not None and at[: len(self.bulk) + 1] == (*self.bulk, "*"):
            return reach(ITEM, at[len(self.bulk) + 1 :])
        return reach(BODY, at)

    def _column(self, at: Location) -> Column | None:
        name = ".".join(part for part in at if part != "*")
        columns = [c for c in self.kind.columns.values() if not c.hidden] if self.kind and name else []
        alike = [
            c for c in columns if plain(c.name) == plain(name) and (plain(name) not in KEY_NAMES or not stem(name))
        ]
        return next(iter(alike or [c for c in columns if c.target and stem(c.name) == stem(name)]), None)

    def _node(self, at: Location, sent: Sent, required: bool) -> dict[str, Member]:
        expr, usage, pointer = self._expr(at), self.usage, pointer_of("body", *at)
        values, column = [value for _, value in sent], self._column(at)
        stored = column.name if column and column.derived is None and at[-1] != "*" else ""
        member = Member(tuple(sorted({kind(value) for value in values})), required=required, field=stored)
        if at and is_secret_name(at[-1]) and expr not in usage.whole and all(type(value) is str for value in values):
            return {pointer: member}
        if at and at[0].startswith(tuple(usage.groups)):
            return {pointer: replace(member, required=False, field="")}
        if expr in usage.whole:
            return self._used(at, expr, sent, member, column)
        container = all(type(value) is dict for value in values) and any(values)
        if (
            at == self.bulk
            or expr in usage.below
            or (container and any(is_secret_name(n) for value in values for where, _ in leaves(value) for n in where))
            or (
                container
                and (
                    column is None
                    or not at
                    or column.location != at[-len(column.location) :]
                    or (len(at) == 1 and at[0] not in self.echo)
                )
            )
        ):
            return {pointer: member} | self._below(at, sent)
        return {pointer: self._unused(at, expr, sent, replace(member, types=()), column)}

    def _below(self, at: Location, sent: Sent) -> dict[str, Member]:
        objects = [(step, value) for step, value in sent if type(value) is dict]
        items = [(step, item) for step, value in sent if type(value) is list for item in value]
        accepts = self._node((*at, "*"), items, False) if items else {}
        for name in dict.fromkeys(name for _, value in objects for name in value):
            inner = [(step, value[name]) for step, value in objects if name in value]
            accepts |= self._node((*at, name), inner, len(inner) == len(objects))
        return accepts

    def _used(self, at: Location, expr: Expr, sent: Sent, member: Member, column: Column | None) -> dict[str, Member]:
        pointer, values = pointer_of("body", *at), [value for _, value in sent]
        texts = [value for value in values if type(value) is str]
        held = [value for value in column.values if type(value) is str] if column and not column.target else []
        if (
            len(set(texts)) == 1
            and len(texts[0]) > 3
            and any(texts[0] in text and text != texts[0] for text in self.usage.texts)
        ):
            return {pointer: replace(member, types=(), values=(texts[0],))}
        if column and column.name in self.usage.decided and (words := column.choices):
            return {pointer: replace(member, types=(), values=tuple(dict.fromkeys([*words, *values])))}
        filled = [text for text in texts if text]
        shape = next(
            (
                s
                for s in _FORMATS
                if filled
                and len(filled) == len(texts)
                and all(map(FORMATS[s], [*filled, *filter(None, held)] if s != "color" else filled))
            ),
            "",
        )
        if texts and not shape and "" not in texts and "" not in held and member.required:
            shape = "filled"
        decimals = "integer" in member.types and column and any(type(value) is float for value in column.values)
        types = (
            tuple(sorted({*member.types, "number"} - {"integer"}))
            if decimals or "number" in member.types
            else member.types
        )
        source = (
            reach(BODY, at)
            if "*" not in at
            else Op("each", (reach(BODY, at[: at.index("*")]), reach(IT, at[at.index("*") + 1 :])))
        )
        target = self.references.get(source)
        census, keys = self.bench.history.census, [(s, k) for s, v in sent for k in as_list(v) if not is_blank(k)]
        refers = target.name if target and all(census.find(target, s.tape, key, s.t - 1) for s, key in keys) else ""
        accepts = {
            pointer: replace(member, types=types, format=shape, refers=refers if list not in map(type, values) else "")
        }
        items = [item for value in values if type(value) is list for item in value]
        if items:
            accepts[f"{pointer}/*"] = Member(tuple(sorted({kind(item) for item in items})), refers=refers)
        return accepts

    def _unused(self, at: Location, expr: Expr, sent: Sent, member: Member, column: Column | None) -> Member:
        distinct = list({repr(value): value for _, value in sent}.values())
        if expr in self.usage.tested:
            return replace(
                member,
                values=(True, False)
                if all(type(v) is bool for v in distinct) and len(distinct) > 1
                else tuple(distinct),
            )
        if (
            SIGNING_IN.search(snake(" ".join(self.endpoint.literals[-1:])))
            and self.kind is None
            and type(distinct[0]) is not dict
        ):
            return replace(member, types=(kind(distinct[0]),), required=member.required and type(distinct[0]) is str)
        if (
            column
            and column.name in self.stamps
            and (not column.settable or all(UUID.fullmatch(as_text(v)) for v in distinct))
        ):
            return replace(member, required=False)
        same = self.echo.get(column.name) if column and not sent[0][0].creates else None
        if column and same is not None:
            others = [(step, value) for step, value in sent if not echoes(value, self._held(same, step))]
            ignored = [step for step, value in others if not is_blank(value) and not is_empty(value)]
            if ignored and self.explained and all(self._unmoved(column, step) for step in ignored):
                return replace(member, field="")
            odd = tuple({repr(value): value for _, value in others}.values())
            needed = (
                member.required
                and column.settable
                and self.endpoint.method != "PATCH"
                and not all(is_blank(v) for v in distinct)
            )
            return replace(member, same=same, values=odd or None, required=needed)
        if (
            len(distinct) == len(sent) > 1
            and self.explained
            and not any(type(v) is bool or is_blank(v) for v in distinct)
        ):
            return replace(member, types=tuple(sorted({kind(value) for value in distinct})), field="")
        return replace(member, values=tuple(distinct), required=member.required and not all(map(is_blank, distinct)))

    def _held(self, same: Expr, step: Step) -> Json:
        names = subject_names(step, self.bench, False)
        return self.bench.history.evaluate(
            same, self.bench.history.scope(step, step.t - 1, {"this": names.get("before")})
        )

    def _unmoved(self, column: Column, step: Step) -> bool:
        """Whether a field is known to have been left as it was, though the call sent something else."""
        before, after = (value_at(column, step.subjects[0], t) for t in (step.t - 1, step.t))
        return bool(column.derived) or (before == after and type(before).__name__ != "Unknown")

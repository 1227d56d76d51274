"""Routes, entity types and views as outlines in plain words: lines, each with its depth."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from playact.engine import REASONS
from playact.explain.findings import finding_lines, gap_line
from playact.explain.wording import Wording
from playact.model.expression import Expr, Get, Lit, Name, Obj
from playact.model.ruleset import Effect, EntityType, Member, Reply, Route, State


class Line(NamedTuple):
    """`about` is the part of a route that the line tells of, where that part can decide a call."""

    depth: int
    text: str
    about: object = None

    def __str__(self) -> str:
        return "  " * self.depth + self.text


Outline = Iterator[Line]

_ACTIONS = {
    "read": "Reads one {}.",
    "list": "Lists each {}.",
    "create": "Creates a new {}.",
    "update": "Updates one {}.",
    "delete": "Deletes one {}.",
    "act": "Acts on one {}.",
}
_FORMATS = {"filled": "not empty", "whole": "a whole number", "positive": "a number above 0"}
_ON_DELETE = {
    "clear": "deleting that takes the key out",
    "cascade": "deleting that deletes this too",
    "keep": "deleting that leaves the key in place",
    "unknown": "no recording shows what deleting that does, so it is refused",
}


def _deeper(lines: Outline) -> Outline:
    return (line._replace(depth=line.depth + 1) for line in lines)


def route_outline(route: Route, unphrased: set[str]) -> Outline:
    if route.entity and route.action in _ACTIONS:
        yield Line(0, _ACTIONS[route.action].format(route.entity))
    if withheld := route.withheld:
        said = "It is withheld, and its calls are refused. The rules below are what --best-effort guesses by."
        yield Line(0, said, withheld)
        yield from (Line(1, f"{label + ':':8}{text}") for label, text in finding_lines(withheld))
    words = Wording(route.entity, unphrased)
    if denial := route.unauthorized:
        needed = ", ".join(route.credentials)
        yield Line(0, f"Needs a credential ({needed}); without one: {words(denial.status)}.", denial)
    if route.stale_after:
        yield Line(0, f"No recording shows it after {', '.join(route.stale_after)}, so it is refused after those.")
    if route.headers:
        yield Line(0, f"Depends on the request headers {', '.join(route.headers)}.")
    for name, found in route.find.items():
        if name != "this":
            yield Line(0, f"Finds `{name}`: {words(found)}.")
        elif isinstance(found, Name):
            yield Line(0, f"The {route.entity or 'entity'} below is {words(found)}.")
        else:
            yield Line(0, f"Finds {words(found)}.")
    if route.when and route.otherwise:
        yield Line(0, f"If {words.condition(route.when)}:")
        yield from _deeper(_case(route, words))
        yield Line(0, "Otherwise:")
        yield from _deeper(route_outline(route.otherwise, unphrased))
    else:
        yield from _case(route, words)
    if route.gaps:
        yield Line(0, "Still refuses:")
    for gap in route.gaps:
        yield Line(1, gap_line(gap), gap)
        yield from (Line(2, f"Call: {call}") for call in gap.calls)
    if route.evidence:
        yield Line(0, "Evidence:")
        yield from (Line(1, call) for call in route.evidence)


def _case(route: Route, words: Wording) -> Outline:
    for check in route.checks:
        refusal = f"refuses the call. {check.detail or REASONS.get(check.reason, '')}".strip()
        spent = f", and uses up {words(check.spends)}" if check.spends else ""
        outcome = f"answers {words(check.answer.status)}{spent}." if check.answer else refusal
        yield Line(0, f"If {words.condition(check.when)}, {outcome}", check)
    if route.accepts:
        yield Line(0, "Accepts these, and refuses any other parameter or member:", route.accepts)
        for pointer, member in route.accepts.items():
            yield Line(1, f"{pointer}: {_member(member, words)}", pointer)
    for effect in route.effects:
        yield Line(0, _effect(effect, words))
        yield from _deeper(_fields(effect.set, words))
    for name, value in route.let.items():
        yield Line(0, f"`{name}` is {words(value)}.")
    if route.answer:
        yield from _reply(route.answer, words)
    elif not route.withheld:
        yield Line(0, "Answers each recorded call as it was recorded, and refuses others.", route)


def _member(member: Member, words: Wording) -> str:
    allowed = [words(Lit(value)) for value in member.values or ()] + ([words(member.same)] if member.same else [])
    fixed = member.values is not None or member.same
    loose = "" if member.format or member.refers else "any value"
    parts = [
        f"only {' or '.join(allowed) or 'when left out'}" if fixed else " or ".join(member.types) or loose,
        _FORMATS.get(member.format) or (member.format and f"in the format {member.format}"),
        member.refers and f"the key of an existing {member.refers}",
        "required" if member.required else "",
    ]
    return ", ".join(filter(None, parts))


def _effect(effect: Effect, words: Wording) -> str:
    target = words(effect.target) if effect.target else f"every {effect.type}"
    deed = {
        "create": f"Makes a new {effect.type}" + ("" if effect.name in ("", "this") else f" (`{effect.name}`)"),
        "update": f"Changes {target}",
        "delete": f"Deletes {target}",
        "restore": f"Brings back {target}",
        "forget": f"Makes these unknown on every {effect.type}",
        "doubt": f"May change {target}, which no recording reads afterwards. The guesses are",
    }.get(effect.action, f"{effect.action} {target}")
    each = f" for each element of {words(effect.each)}" if effect.each else ""
    condition = f", if {words.condition(effect.when)}" if effect.when else ""
    return f"{deed}{each}{condition}{':' if effect.set else '.'}"


def _reply(reply: Reply, words: Wording) -> Outline:
    status = words(reply.status)
    if isinstance(reply.body, Obj):
        yield Line(0, f"Answers {status} with:", reply)
        yield from _deeper(_fields(reply.body.members, words))
    else:
        yield Line(0, f"Answers {status} with {'no body' if reply.body is None else words(reply.body)}.", reply)
    for name, value in reply.headers.items():
        if not isinstance(value, Lit):
            yield Line(1, f"header {name}: {words(value)}")


def _fields(members: Mapping[str, Expr], words: Wording) -> Outline:
    """Constants and plain copies are many and dull, so each kind takes one line."""
    constants = {name: value for name, value in members.items() if isinstance(value, Lit)}
    copies = [name for name, value in members.items() if value == Get(Name("it"), name)]
    if copies:
        yield Line(0, f"as stored: {', '.join(copies)}")
    for name, value in members.items():
        if isinstance(value, Obj):
            yield Line(0, f"{name}:")
            yield from _deeper(_fields(value.members, words))
        elif name not in constants and name not in copies:
            yield Line(0, f"{name}: {words(value)}")
    if constants:
        yield Line(0, f"always: {', '.join(f'{name} {words(value)}' for name, value in constants.items())}")


def type_outline(name: str, entity_type: EntityType, state: State, unphrased: set[str]) -> Outline:
    words = Wording(name, unphrased)
    count = len(state.entities.get(name, ()))
    held = "1 entity" if count == 1 else f"{count:,} entities"
    more = "; the application holds more, which no recording lists" if name in state.partial else ""
    yield Line(0, f"Its key is {entity_type.key}. The starting state has {held}{more}.")
    yield Line(0, f"Stores: {', '.join(entity_type.fields)}")
    for field, reference in entity_type.references.items():
        names = f"holds keys of {reference.to}" if reference.many else f"is the key of one {reference.to}"
        yield Line(0, f"{field} {names}; {_ON_DELETE.get(reference.on_delete, reference.on_delete)}.")
    for field, within in entity_type.counters.items():
        yield Line(0, f"{field} is numbered in sequence{f' within each {within}' if within else ''}.")
    for fields in entity_type.unique:
        yield Line(0, f"No two have the same {' and '.join(fields)}.")
    for field, spacing in entity_type.spaced.items():
        spread = f"all within its {spacing.within} are spread evenly up to {spacing.ceiling}"
        yield Line(0, f"Where {field} falls below {spacing.least}, {spread}.")
    if entity_type.derived:
        yield Line(0, "Works out when read:")
        yield from _deeper(_fields(entity_type.derived, words))


def view_outline(view: Expr, unphrased: set[str]) -> Outline:
    words = Wording("", unphrased)
    yield from _fields(view.members, words) if isinstance(view, Obj) else [Line(0, words(view))]

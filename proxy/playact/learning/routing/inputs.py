"""All that a route accepts: what its calls sent, adjusted for its lists, paths and the fields that it sets."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from playact.learning.evidence import BODY, IT, PATH, QUERY, THIS, Column, Step, dig, nodes, spread
from playact.learning.reads.pages import pointer_of
from playact.learning.routing.accepts import AcceptsLearner
from playact.learning.routing.draft import Draft
from playact.learning.routing.usage import Usage, own_rules, rules_of
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, Name, is_op, op
from playact.model.ruleset import Member, Route

_MANY = 5


def accepted(draft: Draft, route: Route) -> dict[str, Member]:
    usage, steps = _usage(draft, route), draft.steps or draft.endpoint.steps
    accepts = AcceptsLearner(
        draft.endpoint,
        spread(steps, 200),
        usage,
        draft.context,
        resource=draft.written,
        echo=_echoes(draft),
        references=draft.references,
        bulk=draft.write.bulk if draft.write else None,
        explained=not draft.gaps,
        blind=bool(draft.write and draft.write.is_blind and not draft.write.withheld),
        stamps=_stamps(draft),
        only_shown={c.name for c in draft.written.columns.values() if c.derived} if draft.written else set(),
        constants={name for name, rule in draft.stored.items() if isinstance(rule, Lit)},
        merged=draft.write.merged if draft.write else set(),
    ).accepts()
    made_on_mention = {effect.type for effect in route.effects if effect.action == "create" and effect.name != "this"}
    for pointer, member in accepts.items():
        if member.refers in made_on_mention:
            accepts[pointer] = replace(member, refers="")
    if draft.listing:
        accepts |= _recorded_only(accepts, usage, steps) | draft.listing.accepts
        for group in (slot.group for slot in draft.slots if slot.group and slot.group.rows in draft.listings):
            accepts |= draft.listings[group.rows].accepts
        within = draft.listing.within
        for name in draft.endpoint.parameters:
            if within and within[1] == PATH[name] and name not in draft.endpoint.bindings:
                accepts.pop(f"path/{name}", None)
    for name in draft.selectors:
        if (pointer := pointer_of("query", name)) in accepts:
            accepts[pointer] = Member(required=accepts[pointer].required)
    return accepts | dict(_fixed_paths(draft, route)) | dict(_null_when_left_out(draft, route, accepts))


def _usage(draft: Draft, route: Route) -> Usage:
    usage, derived = Usage(), Usage()
    for rule in rules_of(route, draft.context.history.views):
        usage.add(rule)
    if draft.resource:
        for column in draft.resource.columns.values():
            if column.derived is not None:
                derived.add(column.derived)
    usage.decided |= derived.decided
    return usage


def _stamps(draft: Draft) -> set[str]:
    """The fields that the application fills in itself, whatever a call sends for them."""
    if not (draft.write and draft.write.own):
        return set()
    stamps = {name for name, rule in draft.stored.items() if is_op(rule, "now", "uuid")}
    if draft.resource:
        stamps |= {column.name for column in draft.resource.stored if _is_own_clock(column)}
    return stamps


def _is_own_clock(column: Column) -> bool:
    if column.settable or not read_clock(column.sample):
        return False
    return column.stamped or any(
        entity.created_by and entity.created_by.stamped(next(iter(moments.values())))
        for entity, moments in column.seen.items()
    )


def _recorded_only(accepts: dict[str, Member], usage: Usage, steps: list[Step]) -> dict[str, Member]:
    """That a list's answer repeats a parameter does not show what other values of it would do to the list."""
    fixed = {}
    for name in dict.fromkeys(name for step in steps for name in step.query):
        pointer = pointer_of("query", name)
        if pointer in accepts and accepts[pointer].values is None and QUERY[name] in usage.whole:
            values = {repr(step.query[name]): step.query[name] for step in steps if name in step.query}
            fixed[pointer] = replace(accepts[pointer], values=tuple(values.values()))
    return fixed


def _null_when_left_out(draft: Draft, route: Route, accepts: dict[str, Member]) -> Iterator[tuple[str, Member]]:
    """A member that an update only gives back, and as null when it is left out, may be sent back as that null."""
    if not draft.write or not draft.steps or draft.steps[0].creates:
        return
    acting, bodies = Usage(), [step for step in draft.steps if type(step.body) is dict]
    for rule in [*own_rules(replace(route, answer=None)), *(check.when for check in route.checks)]:
        acting.add(rule)
    read = acting.whole | acting.tested | acting.below
    for name in dict.fromkeys(name for step in bodies for name in step.body):
        member = accepts.get(pointer := pointer_of("body", name))
        shown = [dig(step.answer, (name,)) for step in bodies if name not in step.body]
        if member and member.types and BODY[name] not in read and shown and all(value is None for value in shown):
            yield pointer, replace(member, types=tuple(sorted({*member.types, "null"})))


def _fixed_paths(draft: Draft, route: Route) -> Iterator[tuple[str, Member]]:
    """Path values that the recordings give no ground to vary."""
    endpoint = draft.endpoint
    for name in endpoint.parameters:
        values = tuple(dict.fromkeys(step.path[name] for step in endpoint.successes))
        if draft.write:
            fixed = len(values) == 1 and _is_only_parent(draft, route, name)
        else:
            fixed = bool(values) and name == endpoint.parameters[-1] and _is_ignored(draft, route, name)
            fixed = fixed and not _is_alike_for_all(draft, name, len(values))
        if fixed:
            yield f"path/{name}", Member(values=values)


def _is_alike_for_all(draft: Draft, name: str, count: int) -> bool:
    """Many entities got one answer, new ones among them. If it has an empty list, every starting one must have."""
    binding, steps = draft.endpoint.bindings.get(name), draft.endpoint.successes
    named = {step.named[name] for step in steps if name in step.named}
    if binding is None or count < _MANY or (binding.resource.grows and not any(e.created_by for e in named)):
        return False
    starting = {entity.first_key for entity in binding.resource.entities if not entity.created_by}
    has_list = any(value == [] for _, value in nodes(steps[0].answer))
    return not has_list or starting <= {entity.first_key for entity in named}


def _is_only_parent(
    draft: Draft,
    route: Route,
    name: str,
) -> bool:
    """Whether a create was recorded under one parent, and nothing shows what it would do under another."""
    endpoint, resource = draft.endpoint, draft.written
    names_itself = endpoint.on_item and name == endpoint.parameters[-1]
    if not (resource and draft.creates) or names_itself or len({step.exchange.call.path for step in draft.steps}) != 1:
        return False
    # A parent that was made during the recording has another key whenever it is made again.
    if any(named.created_by for named in draft.steps[0].named.values()):
        return False
    key = Name(name)[endpoint.bindings[name].resource.key] if name in endpoint.bindings else PATH[name]
    kept = any(rule == key and not resource.columns[field].hidden for field, rule in draft.stored.items())
    return not (resource.stands_alone and kept and any(effect.set for effect in route.effects))


def _is_ignored(draft: Draft, route: Route, name: str) -> bool:
    if "this" in route.find:
        return False
    rules, uses = rules_of(route, draft.context.history.views, with_find=False), (Name(name), PATH[name])
    return not any(part in uses for rule in rules for part in rule.walk())


def _echoes(draft: Draft) -> dict[str, Expr]:
    """What a read shows of each field of `this`, for the members that a client sends back unchanged."""
    resource, views = draft.resource, draft.views
    if not (resource and draft.write) or draft.creates or draft.many:
        return {}
    echoes: dict[str, Expr] = {column.name: THIS[column.name] for column in resource.columns.values()}
    embedded = [c for c in resource.columns.values() if c.target and not c.hidden and _is_sent_whole(c, draft.steps)]
    for slot in reversed([slot for slot in resource.slots if slot in views.templates]):
        for column in embedded:
            if inner := slot.inner.get(column.location) or slot.inner.get((*column.location, "*")):
                rows = op("row", inner.resource.name, THIS[column.name])
                echoes[column.name] = views.show(inner, views.ordered(column, rows) if column.many else rows)
    for column in resource.stored:
        if column.filed and column.filed in views.templates:
            shown = views.show(column.filed, op("row", column.filed.resource.name, IT))
            echoes[column.name] = op("each_filed", THIS[column.name], shown)
    return echoes


def _is_sent_whole(column: Column, steps: list[Step]) -> bool:
    """Whether calls send a reference as the entities themselves, or only ever empty, and not as keys."""
    sent = [value for step in steps if (value := dig(step.body, column.location)) is not ABSENT]
    firsts = [value[0] if type(value) is list and value else value for value in sent]
    return dict in map(type, firsts) or (bool(sent) and not any(sent))

"""Gathers all that a route's answer may be built from, and learns it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from playact.learning.changes.aggregates import summaries
from playact.learning.evidence import BEFORE, IT, THIS, Endpoint, Resource, Slot, dig, leaves
from playact.learning.reads.envelopes import (
    envelope_conditions,
    envelope_primitives,
    group_primitives,
    unpaged_primitives,
)
from playact.learning.reads.replies import ReplyLearner
from playact.learning.reads.samples import cases_of, sampled
from playact.learning.routing.draft import Draft
from playact.learning.routing.shown import ShownLearner
from playact.learning.search.primitives import (
    field_conditions,
    field_primitives,
    request_conditions,
    request_primitives,
)
from playact.learning.search.problem import Case, Condition, Primitive, Problem
from playact.learning.search.proposers import solve
from playact.learning.structure.bindings import Directory
from playact.learning.structure.slots import is_unreal
from playact.model.expression import ABSENT, Arr, Expr, Name, op
from playact.model.names import plain
from playact.model.ruleset import Reply


def learn_answer(draft: Draft, find: dict[str, Expr], body: Expr | None) -> Reply:
    steps = sampled(draft.steps)
    cases = cases_of(steps, draft.context, draft.many)
    if "this" in find and not draft.write:
        for case in cases:
            case.scope.names["this"] = draft.context.history.evaluate(find["this"], case.scope)
    primitives = request_primitives(draft.endpoint, steps, draft.references)
    conditions = request_conditions(primitives, steps)
    if draft.write:
        primitives += [
            replace(primitive, expr=op("sorted", primitive.expr), name="")
            for primitive in primitives
            if primitive.resource and primitive.sent
        ]
    shown = ShownLearner(draft, cases, has_this=bool(draft.written) or "this" in find)
    entities = {slot: shown.entities(slot) for slot in draft.slots}
    shows = {slot.location: draft.views.show(slot, rows) for slot, rows in entities.items()}
    fields = _fields(draft, shown.has_this)
    if draft.listing:
        shown.bind_let()
        primitives = [*envelope_primitives(draft.listing), *primitives]
        for group in (slot.group for slot in draft.slots if slot.group and slot.group.rows in draft.listings):
            primitives += group_primitives(draft.listings[group.rows], list(draft.listings.values()))
        conditions = [*envelope_conditions(draft.listing), *conditions]
    elif not draft.slots and not draft.write:
        fields += _aggregates(draft)
    elif len(draft.slots) == 1 and draft.slots[0].many and not draft.write:
        primitives = [*unpaged_primitives(entities[draft.slots[0]]), *primitives]
    for slot in draft.slots:
        if slot.pinned is not None:
            pinned, rest = _pinned(draft, slot, cases, conditions), shows[slot.location]
            shows[slot.location] = op("plus", pinned, rest) if slot.pinned == 0 else op("plus", rest, pinned)
    on_fields = field_conditions([primitive for primitive in fields if primitive.uses and primitive.name], 2)
    if draft.resource and shown.has_this and not draft.many:
        # An envelope's own `id` is its entity's, though a parent in the path may have the same number.
        primitives.insert(
            0,
            Primitive(
                THIS[draft.resource.key], hint=f"^{re.escape(plain(draft.resource.key))}$", resource=draft.resource
            ),
        )
    learner = ReplyLearner(draft.context, cases, [*primitives, *fields], [*conditions, *on_fields], shows)
    reply = learner.learn(body)
    draft.gaps += learner.gaps
    return reply


def _fields(draft: Draft, has_this: bool) -> list[Primitive]:
    """What can be read from the entities that a call names."""
    resource = draft.resource
    roles = {Name(name): binding.resource for name, binding in draft.endpoint.bindings.items()}
    if resource and has_this and not draft.many:
        roles = {THIS: resource} | roles
    fields = [
        replace(primitive, quotable=primitive.quotable or _is_handle(primitive, draft.directory))
        for base, other in roles.items()
        for primitive in field_primitives(base, other.columns.values(), 1)
    ]
    if resource and draft.many:
        fields.append(Primitive(op("count", THIS), hint="count|total|affected|deleted|updated|created"))
        fields.append(Primitive(op("each", THIS, IT[resource.key]), resource=resource))
    elif draft.written and not draft.creates:
        fields += field_primitives(BEFORE, draft.written.columns.values(), 0)
    return fields


def _is_handle(primitive: Primitive, directory: Directory) -> bool:
    """Whether a primitive is a field by which a call could name its entity."""
    return len(primitive.uses) == 1 and (primitive.uses[0].resource, primitive.uses[0].name) in directory.values


def _pinned(draft: Draft, slot: Slot, cases: list[Case], conditions: list[Condition]) -> Expr:
    """The element of a list that is no entity."""
    ends = (dig(case.step.answer, slot.location[:-1])[slot.pinned :][:1] for case in cases)
    rows = [end[0] if end and (is_unreal(end[0]) or not slot.pins_unreal) else ABSENT for end in ends]
    rule = solve(Problem(draft.context, "pinned", cases, rows, (), conditions))
    return Arr((rule or op("unknown", "pinned row", next((row for row in rows if row), ABSENT)),))


def _aggregates(draft: Draft) -> Iterator[Primitive]:
    """For reads that show no entity: counts and sums over each type, or over those of an entity in the path."""
    if not any(type(leaf) in (int, float) for step in draft.steps[:5] for _, leaf in leaves(step.answer)):
        return
    for resource in draft.directory.resources:
        if not (resource.complete or resource.grows):
            continue
        about = plain(resource.name) in plain(draft.endpoint.pattern.replace("/", "-"))
        for rows in _groups(resource, draft.endpoint):
            for primitive in summaries(resource, rows):
                yield (
                    replace(primitive, hint=f"{primitive.hint}|^(?:count|total)$")
                    if about and primitive.hint
                    else primitive
                )


def _groups(resource: Resource, endpoint: Endpoint) -> list[Expr]:
    if not endpoint.bindings:
        return [op("rows", resource.name)]
    return [
        op("related", resource.name, column.name, Name(name)[binding.resource.key])
        for name, binding in endpoint.bindings.items()
        for column in resource.columns.values()
        if column.target is binding.resource
    ]

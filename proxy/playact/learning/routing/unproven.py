"""Checks that refuse situations which no recorded call was in, and which an application may well reject."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from playact.learning.changes.writes import Write
from playact.learning.evidence import BODY, IT, QUERY, THIS, UNKNOWN, Resource, Step, reach
from playact.learning.reads.listing import Listing
from playact.learning.reads.nests import named_nests
from playact.learning.reads.samples import case_before, cases_of, sampled
from playact.learning.routing.draft import Draft
from playact.learning.search.problem import Problem
from playact.learning.structure.kinds import kind_columns
from playact.learning.structure.relations import nearest
from playact.model.expression import Expr, Name, is_op, op
from playact.model.ruleset import Check, Effect
from playact.model.shapes import as_text


def unproven_checks(draft: Draft) -> Iterator[Check]:
    write = draft.write
    if write and write.bulk is not None:
        yield _unseen_size(reach(BODY, write.bulk), draft.steps)
    if write and not write.creates:
        yield from _missing_subjects(draft)
        for effect in write.effects:
            yield from _idle_links(draft, effect)
        yield from _unseen_kinds_sent(draft, write)
        yield from _unseen_moves(draft, write)
    if draft.listing and not write:
        yield from _links_asked_for(draft, draft.listing)
    if draft.listing and not write and not draft.endpoint.variant:
        yield from _unseen_kinds(draft)
    for name, members in draft.selectors.items():
        unknown = op("without", op("list", QUERY[name], ","), members)
        detail = f"`{name}` names a member that no recorded answer of this route shows."
        yield Check(unknown, None, "fixed-value", detail)


def _unseen_kinds(draft: Draft) -> Iterator[Check]:
    """A parent of another kind may list other things, as a board has columns where a table has rows."""
    endpoint = draft.endpoint
    # Another variant of the route may be what the other kind gets.
    traces = {step.trace for step in endpoint.successes}
    steps = [step for trace in traces for step in trace.steps if step.endpoint.pattern == endpoint.pattern and step.ok]
    for name in (name for name in endpoint.parent_parameters[-1:] if name in endpoint.bindings):
        for column in kind_columns(endpoint.bindings[name].resource):
            named = ((step.named[name], step.t) for step in steps if name in step.named)
            used = {as_text(nearest(column, entity, t)) for entity, t in named}
            if unseen := sorted(set(column.choices) - used):
                detail = f"No recorded call lists these where the {name}'s `{column.name}` is {' or '.join(unseen)}."
                yield Check(op("has", unseen, Name(name)[column.name]), None, "fixed-value", detail)


def _unseen_kinds_sent(draft: Draft, write: Write) -> Iterator[Check]:
    """A write that goes by the kind of an entity that it names may do something else for another kind."""
    parts = {part for effect in write.effects for rule in effect.set.values() for part in rule.walk()}
    for sent, resource in draft.references.items():
        for column in kind_columns(resource):
            if (kind := op("row", resource.name, sent)[column.name]) in parts:
                history = draft.context.history
                used = {history.evaluate(kind, history.scope(step, step.t)) for step in draft.steps}
                if unseen := sorted(set(column.choices) - used):
                    detail = f"No recorded call names a {resource.name} whose `{column.name}` is {' or '.join(unseen)}."
                    yield Check(op("has", unseen, kind), None, "fixed-value", detail)
                yield from _strangers(draft, resource, sent)


def _never_held(draft: Draft, condition: Expr) -> bool:
    cases = [case_before(step, draft.context) for step in draft.steps[:40]]
    return Problem(draft.context, "this", cases, [False] * len(cases)).fits(condition)


def _strangers(draft: Draft, resource: Resource, sent: Expr) -> Iterator[Check]:
    """The named entity has another parent than the write's own, though in every recorded call they share it."""
    for own, theirs in product(draft.written.stored if draft.written else (), resource.stored):
        if own.target and own.target is theirs.target and own.varies and not (own.many or own.of_some_views):
            apart = op("!=", THIS[own.name], op("row", resource.name, sent)[theirs.name])
            if _never_held(draft, apart):
                detail = f"The call names no {resource.name} of the same {own.target.name}, as all recorded ones do."
                yield Check(apart, None, "unrecorded-error", detail)


def _unseen_moves(draft: Draft, write: Write) -> Iterator[Check]:
    """A call that puts its entity below a parent in the path, where it is already or where it does not belong."""
    endpoint = draft.endpoint
    if not (endpoint.subject and write.resource) or endpoint.on_item or write.many:
        return
    for name, binding in endpoint.bindings.items():
        for link in (link for link in write.resource.stored if link.target is binding.resource and not link.many):
            is_set = link.name in draft.stored
            test = op("==" if is_set else "!=", THIS[link.name], Name(name)[binding.resource.key])
            if _never_held(draft, test):
                where = f"is in this {name} already" if is_set else f"belongs to another {name}"
                detail = f"No recording shows this call for a {link.resource.name} that {where}."
                yield Check(test, None, "unrecorded-error", detail)


def _links_asked_for(draft: Draft, listing: Listing) -> Iterator[Check]:
    """`expand=subtasks` does nothing that can be seen, until a listed entity has a link filed under `subtask`."""
    rows = listing.source.rows if listing.source and listing.source.rows else op("rows", listing.resource.name)
    for nest in (nest for nest in named_nests(listing.resource, draft.steps) if nest != listing.nest):
        for name in nest.parameters(draft.steps):
            holders = op("where", op("seen", rows), IT[nest.column.name][nest.word])
            unseen = op("and", op("has", QUERY[name], nest.text), holders)
            cases = cases_of(sampled(draft.steps), draft.context)
            if all(held is UNKNOWN or not held for held in Problem(draft.context, name, cases, []).values(unseen)):
                what = f"`{name}={nest.text}` does where a {listing.resource.name} has a {nest.word}"
                yield Check(unseen, None, "fixed-value", f"No recording shows what {what}.")


def _unseen_size(elements: Expr, steps: list[Step]) -> Check:
    size = op("count", elements)
    if any(len(step.subjects) > 1 for step in steps):
        unseen, detail = op("==", size, 0), "No recorded call sends an empty array."
    else:
        unseen, detail = op("!=", size, 1), "Every recorded call sends exactly one element."
    return Check(op("and", op("is_a", elements, "array"), unseen), None, "fixed-value", detail)


def _missing_subjects(draft: Draft) -> Iterator[Check]:
    subject = draft.endpoint.subject
    if draft.written and draft.many and subject and subject.source in draft.references:
        lacking = op("<", op("count", THIS), op("count", op("distinct", subject.source)))
        yield Check(lacking, None, "unknown-reference", f"Not every {draft.written.name} that the call names exists.")


def _idle_links(draft: Draft, effect: Effect) -> Iterator[Check]:
    """Linking what is linked already, or unlinking what is not."""
    if not isinstance(effect.target, Name) or effect.each is not None:
        return
    for name, rule in effect.set.items():
        if not is_op(rule, "plus", "without"):
            continue
        linked = op("has", effect.target[name], rule.parts[1])
        idle, state = (linked, "already linked") if is_op(rule, "plus") else (op("not", linked), "not linked")
        if _never_held(draft, idle):
            yield Check(idle, None, "unrecorded-error", f"No recording shows this call for entities that are {state}.")

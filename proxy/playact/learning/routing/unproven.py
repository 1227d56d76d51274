"""Checks that refuse situations which no recorded call was in, and which an application may well reject."""

from __future__ import annotations

from collections.abc import Iterator

from playact.learning.evidence import BODY, QUERY, THIS, Step, reach
from playact.learning.reads.samples import case_before
from playact.learning.routing.draft import Draft
from playact.learning.search.problem import Problem
from playact.learning.structure.relations import nearest
from playact.model.expression import Expr, Name, is_op, op
from playact.model.names import words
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
        for column in endpoint.bindings[name].resource.columns.values():
            if words(column.name)[-1:] in (("kind",), ("type",)) and column.choices:
                named = ((step.named[name], step.t) for step in steps if name in step.named)
                used = {as_text(nearest(column, entity, t)) for entity, t in named}
                if unseen := sorted(set(column.choices) - used):
                    detail = (
                        f"No recorded call lists these where the {name}'s `{column.name}` is {' or '.join(unseen)}."
                    )
                    yield Check(op("has", unseen, Name(name)[column.name]), None, "fixed-value", detail)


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
        cases = [case_before(step, draft.context) for step in draft.steps[:40]]
        if Problem(draft.context, name, cases, [False] * len(cases)).fits(idle):
            yield Check(idle, None, "unrecorded-error", f"No recording shows this call for entities that are {state}.")

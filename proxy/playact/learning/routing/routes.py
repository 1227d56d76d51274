"""Puts each route together from its lookups, checks, effects, answer and what it accepts."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from playact.learning.changes.sequences import Sequences
from playact.learning.evidence import THIS, Step
from playact.learning.routing.answers import learn_answer
from playact.learning.routing.causes import Causes
from playact.learning.routing.draft import Draft
from playact.learning.routing.errors import ErrorLearner
from playact.learning.routing.inputs import accepted
from playact.learning.routing.lookups import lookups
from playact.learning.routing.unproven import unproven_checks
from playact.model.exchange import media_type
from playact.model.expression import ABSENT, Expr
from playact.model.ruleset import Effect, Route

Action = Literal["read", "list", "create", "update", "delete", "act", "recorded"]


def build_route(draft: Draft, sequences: Sequences, body: Expr | None = None) -> Route:
    """`body` is that of the answer, where it is known already."""
    endpoint, write = draft.endpoint, draft.write
    find = lookups(draft)
    answer = learn_answer(draft, find, body) if draft.steps else None
    stored = draft.stored if write and write.bulk is None else {}
    causes = Causes(endpoint, draft.resource, find, draft.references, draft.steps, draft.context, stored)
    errors = ErrorLearner(causes, sequences)
    checks = (*errors.checks(), *unproven_checks(draft))
    route = Route(
        endpoint.method,
        endpoint.pattern,
        _action(draft),
        draft.resource.name if draft.resource else "",
        find=find,
        checks=checks,
        effects=_effects(draft, find),
        let=draft.let,
        answer=answer,
        withheld=(write.withheld or errors.finding) if write else None,
        gaps=tuple(dict.fromkeys(draft.gaps)),
        request_type=_request_type(draft.steps),
    )
    return replace(route, accepts=accepted(draft, route))


def _effects(draft: Draft, find: dict[str, Expr]) -> tuple[Effect, ...]:
    """A delete that was only recorded on entities that no answer shows deletes any other just the same."""
    if draft.write is None:
        return (draft.listing.effect,) if draft.listing and draft.listing.effect else ()
    effects = tuple(draft.write.effects)
    deletes = draft.endpoint.deletes and draft.endpoint.method == "DELETE"
    if not effects and deletes and draft.resource and "this" in find:
        return (Effect("delete", draft.resource.name, target=THIS),)
    return effects


def _action(draft: Draft) -> Action:
    endpoint = draft.endpoint
    if draft.write is None:
        return "list" if any(slot.many for slot in draft.slots) else "read"
    if draft.creates:
        return "create"
    if endpoint.deletes:
        return "delete"
    return "update" if draft.written and endpoint.names_subject and endpoint.method != "DELETE" else "act"


def _request_type(steps: list[Step]) -> str:
    if not steps or steps[0].body is ABSENT:
        return ""
    return media_type(steps[0].exchange.call.headers.get("content-type", ""))

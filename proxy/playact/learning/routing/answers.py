"""Gathers all that a route's answer may be built from, and learns it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from playact.learning.changes.aggregates import summaries
from playact.learning.evidence import BEFORE, IT, THIS, Endpoint, Kind, Site, dig, leaves
from playact.learning.reads.envelopes import envelope_atoms, envelope_conditions
from playact.learning.reads.replies import ReplyLearner
from playact.learning.reads.samples import cases_of, sampled
from playact.learning.routing.draft import Draft
from playact.learning.routing.shown import ShownLearner
from playact.learning.search.atoms import field_atoms, field_conditions, request_atoms, request_conditions
from playact.learning.search.problem import Atom, Case, Condition, Problem
from playact.learning.search.proposers import solve
from playact.learning.structure.bindings import Directory
from playact.model.expression import Arr, Expr, Name, op
from playact.model.names import plain
from playact.model.ruleset import Reply


def learn_answer(draft: Draft, find: dict[str, Expr]) -> Reply:
    steps = sampled(draft.steps)
    cases = cases_of(steps, draft.bench, draft.many)
    if "this" in find and not draft.write:
        for case in cases:
            case.scope.names["this"] = draft.bench.history.evaluate(find["this"], case.scope)
    atoms = request_atoms(draft.endpoint, steps, draft.references)
    conditions = request_conditions(atoms, steps)
    if draft.write:
        atoms += [replace(atom, expr=op("sorted", atom.expr), name="") for atom in atoms if atom.kind and atom.sent]
    shown = ShownLearner(draft, cases, has_this=bool(draft.written) or "this" in find)
    shows = {site.location: draft.views.show(site, shown.entities(site)) for site in draft.sites}
    fields = _fields(draft, shown.has_this)
    if draft.listing:
        shown.bind_let()
        atoms = [*envelope_atoms(draft.listing), *atoms]
        conditions = [*envelope_conditions(draft.listing), *conditions]
    elif not draft.sites and not draft.write:
        fields += _aggregates(draft)
    for site in draft.sites:
        if site.pinned is not None:
            pinned, rest = _pinned(draft, site, cases, conditions), shows[site.location]
            shows[site.location] = op("plus", pinned, rest) if site.pinned == 0 else op("plus", rest, pinned)
    on_fields = field_conditions([atom for atom in fields if atom.uses and atom.name], 2)
    if draft.kind and shown.has_this and not draft.many:
        # An envelope's own `id` is its entity's, though a parent in the path may have the same number.
        atoms.insert(0, Atom(THIS[draft.kind.key], hint=f"^{re.escape(plain(draft.kind.key))}$", kind=draft.kind))
    learner = ReplyLearner(draft.bench, cases, [*atoms, *fields], [*conditions, *on_fields], shows)
    reply = learner.learn()
    draft.gaps += learner.gaps
    return reply


def _fields(draft: Draft, has_this: bool) -> list[Atom]:
    """What can be read from the entities that a call names."""
    kind = draft.kind
    roles = {Name(name): binding.kind for name, binding in draft.endpoint.bindings.items()}
    if kind and has_this and not draft.many:
        roles = {THIS: kind} | roles
    fields = [
        replace(atom, quotable=atom.quotable or _is_handle(atom, draft.directory))
        for base, other in roles.items()
        for atom in field_atoms(base, other.columns.values(), 1)
    ]
    if kind and draft.many:
        fields.append(Atom(op("count", THIS), hint="count|total|affected|deleted|updated|created"))
        fields.append(Atom(op("each", THIS, IT[kind.key]), kind=kind))
    elif draft.written and not draft.creates:
        fields += field_atoms(BEFORE, draft.written.columns.values(), 0)
    return fields


def _is_handle(atom: Atom, directory: Directory) -> bool:
    """Whether an atom is a field by which a call could name its entity."""
    return len(atom.uses) == 1 and (atom.uses[0].kind, atom.uses[0].name) in directory.values


def _pinned(draft: Draft, site: Site, cases: list[Case], conditions: list[Condition]) -> Expr:
    """The element of a list that is no entity."""
    rows = [dig(case.step.answer, site.location[:-1])[site.pinned] for case in cases]
    rule = solve(Problem(draft.bench, "pinned", cases, rows, (), conditions))
    return Arr((rule or op("unknown", "pinned row", rows[0]),))


def _aggregates(draft: Draft) -> Iterator[Atom]:
    """For reads that show no entity: counts and sums over each kind, or over those of an entity in the path."""
    if not any(type(leaf) in (int, float) for step in draft.steps[:5] for _, leaf in leaves(step.answer)):
        return
    for kind in draft.directory.kinds:
        if not (kind.complete or kind.grows):
            continue
        about = plain(kind.name) in plain(draft.endpoint.pattern.replace("/", "-"))
        for rows in _groups(kind, draft.endpoint):
            for atom in summaries(kind, rows):
                yield replace(atom, hint=f"{atom.hint}|^(?:count|total)$") if about and atom.hint else atom


def _groups(kind: Kind, endpoint: Endpoint) -> list[Expr]:
    if not endpoint.bindings:
        return [op("rows", kind.name)]
    return [
        op("related", kind.name, column.name, Name(name)[binding.kind.key])
        for name, binding in endpoint.bindings.items()
        for column in kind.columns.values()
        if column.target is binding.kind
    ]

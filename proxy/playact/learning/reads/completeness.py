"""Decides of which types the recordings show every entity."""

from __future__ import annotations

from playact.learning.evidence import Resource
from playact.learning.reads.criteria import Test
from playact.learning.reads.listing import Listing
from playact.learning.search.past import PastStates
from playact.model.expression import is_op
from playact.model.shapes import as_text


def note_completeness(resources: list[Resource], listings: list[Listing], history: PastStates) -> None:
    """A type is complete if a recording lists all of it, at once or parent by parent."""
    for listing in listings:
        if not listing.is_linked:
            _note_coverage(listing, history)
    # Each round carries completeness one generation further down.
    for _ in resources:
        for resource in resources:
            resource.complete |= any(_covers_all_parents(resource, name) for name in resource.covered)


def _note_coverage(listing: Listing, history: PastStates) -> None:
    tests = [test for test in listing.tests if test is not listing.source]
    for listed in listing.sure:
        scope = listed.case.scope
        active = [test for test in tests if test.guard is None or history.evaluate(test.guard, scope) is True]
        if not all(_is_made_up_for(test, listing, history) for test in active):
            continue
        if listing.within:
            name, key = listing.within
            listing.resource.covered.setdefault(name, set()).add(as_text(history.evaluate(key, scope)))
        elif not listed.case.step.path:
            listing.resource.complete = True


def _covers_all_parents(resource: Resource, name: str) -> bool:
    column = resource.columns[name]
    parent = column.target
    if parent is None or parent is resource or not parent.complete or column.many or not all(column.values):
        return False
    at_start = (entity for entity in parent.entities if not entity.created_by and entity.trace.shares_start)
    return all(as_text(entity.first_key) in resource.covered[name] for entity in at_start)


def _is_made_up_for(test: Test, listing: Listing, history: PastStates) -> bool:
    """Whether a test is a default filter that always applies, or that another call turns off to list the rest."""
    if test.accepts or is_op(test.expr, "matches"):
        return False
    if test.guard is None:
        return not is_op(test.expr, "has")
    return is_op(test.guard, "not") and any(
        history.evaluate(test.guard, listed.case.scope) is False and test.parameter in listed.sent
        for listed in listing.sure
    )

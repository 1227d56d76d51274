"""A route while it is put together."""

from __future__ import annotations

from dataclasses import dataclass

from playact.learning.changes.writes import Write
from playact.learning.evidence import Endpoint, Resource, Slot, Step
from playact.learning.reads.listing import Listing
from playact.learning.reads.views import Views
from playact.learning.search.problem import Context
from playact.learning.structure.bindings import Directory, outer_slots, references_sent, subject_of
from playact.model.expression import Expr
from playact.model.ruleset import Finding


@dataclass
class Draft:
    """What the parts of one route are learned from. It acts on entities of `resource`, and on `many` at once or on one.

    Learning the answer adds to `gaps`, and sets `let` and the main `listing`.
    """

    endpoint: Endpoint
    steps: list[Step]
    write: Write | None
    context: Context
    views: Views
    directory: Directory
    listings: dict[Slot, Listing]

    def __post_init__(self) -> None:
        write = self.write
        self.slots = outer_slots(self.endpoint, self.directory.resources)
        if write:
            self.slots = [slot for slot in self.slots if any(step in self.steps for step, _ in slot.seen[:200])]
        self.resource = self._resource()
        self.many = bool(write and write.many)
        self.references = references_sent(self.endpoint, self.directory)
        self.gaps: list[Finding] = [*(write.gaps if write else ()), *self.views.gaps.get(self.endpoint, ())]
        self.let: dict[str, Expr] = {}
        self.listing: Listing | None = None
        if self.slots and not write and (listing := self.listings.get(self.slots[0])):
            self._leave_out_unexplained(listing)

    @property
    def written(self) -> Resource | None:
        return self.write.resource if self.write else None

    @property
    def creates(self) -> bool:
        return bool(self.write and self.write.creates)

    @property
    def stored(self) -> dict[str, Expr]:
        """The rules for the fields of the route's own entity."""
        return self.write.own.set if self.write and self.write.own else {}

    @property
    def selectors(self) -> dict[str, list[str]]:
        """The parameters that choose which members are shown, with the members that there are."""
        return self.views.selectors.get(self.endpoint, {})

    def _resource(self) -> Resource | None:
        if self.written:
            return self.written
        if self.slots and not self.write:
            return self.slots[0].resource
        subject = subject_of(self.endpoint)
        return subject.resource if subject else None

    def _leave_out_unexplained(self, listing: Listing) -> None:
        """Calls with a parameter that the list's rules do not explain are not learned from, and so are refused."""
        known = {name for listed in listing.lists for name in listed.case.step.query}
        odd = {name: step for step in self.steps for name in step.query if name not in known}
        self.steps = [step for step in self.steps if step.query.keys() <= known]
        if listing.doubted:
            self.steps = [x.case.step for x in listing.lists if x.case.step not in listing.doubted] or self.steps
        for name, step in odd.items():
            detail = f"No filter, order or paging explains what `{name}` does to the list."
            record = f"Record {self.endpoint.name} with other values of `{name}`, and without it."
            calls = (self.steps[0].label, step.label)
            self.gaps.append(Finding("unexplained-list", f"query/{name}", detail, calls, record))

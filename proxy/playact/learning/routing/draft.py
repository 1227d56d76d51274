"""A route while it is put together."""

from __future__ import annotations

from dataclasses import dataclass

from playact.learning.changes.writes import Write
from playact.learning.evidence import Endpoint, Kind, Site, Step
from playact.learning.reads.listing import Listing
from playact.learning.reads.views import Views
from playact.learning.search.problem import Bench
from playact.learning.structure.bindings import Directory, outer_sites, references_sent, subject_of
from playact.model.expression import Expr
from playact.model.ruleset import Finding


@dataclass
class Draft:
    """What the parts of one route are learned from. It acts on entities of `kind`, and on `many` at once or on one.

    Learning the answer adds to `gaps`, and sets `let` and the main `listing`.
    """

    endpoint: Endpoint
    steps: list[Step]
    write: Write | None
    bench: Bench
    views: Views
    directory: Directory
    listings: dict[Site, Listing]

    def __post_init__(self) -> None:
        write = self.write
        self.sites = outer_sites(self.endpoint, self.directory.kinds)
        if write:
            self.sites = [site for site in self.sites if any(step in self.steps for step, _ in site.seen[:200])]
        self.kind = self._kind()
        self.many = bool(write and write.many)
        self.references = references_sent(self.endpoint, self.directory)
        self.gaps: list[Finding] = [*(write.gaps if write else ()), *self.views.gaps.get(self.endpoint, ())]
        self.let: dict[str, Expr] = {}
        self.listing: Listing | None = None
        if self.sites and not write and (listing := self.listings.get(self.sites[0])):
            self._leave_out_unexplained(listing)

    @property
    def written(self) -> Kind | None:
        return self.write.kind if self.write else None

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

    def _kind(self) -> Kind | None:
        if self.written:
            return self.written
        if self.sites and not self.write:
            return self.sites[0].kind
        subject = subject_of(self.endpoint)
        return subject.kind if subject else None

    def _leave_out_unexplained(self, listing: Listing) -> None:
        """Calls with a parameter that the list's rules do not explain are not learned from, and so are refused."""
        known = {name for listed in listing.lists for name in listed.case.step.query}
        odd = {name: step for step in self.steps for name in step.query if name not in known}
        self.steps = [step for step in self.steps if step.query.keys() <= known]
        for name, step in odd.items():
            detail = f"No filter, order or paging explains what `{name}` does to the list."
            record = f"Record {self.endpoint.name} with other values of `{name}`, and without it."
            calls = (self.steps[0].label, step.label)
            self.gaps.append(Finding("unexplained-list", f"query/{name}", detail, calls, record))

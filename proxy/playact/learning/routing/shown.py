"""Which entities an answer shows at each outer site: some that the call names or reaches, or a list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce

from playact.learning.evidence import IT, THIS, Column, Kind, Site, leaves
from playact.learning.reads.expressions import substituted
from playact.learning.reads.listing import Listing, roomiest
from playact.learning.reads.pages import PAGE
from playact.learning.reads.samples import entities_at
from playact.learning.routing.draft import Draft
from playact.learning.search.past import as_keys
from playact.learning.search.problem import Case, Problem
from playact.model.expression import Expr, Name, op
from playact.model.names import SIDE_LOADED
from playact.model.ruleset import Finding

_OF_PAGING = re.compile("page|next|more|limit|offset|cursor")


@dataclass
class ShownLearner:
    """`has_this` says whether the route finds or writes an entity of its own."""

    draft: Draft
    cases: list[Case]
    has_this: bool

    def entities(self, site: Site) -> Expr:
        draft, key = self.draft, site.kind.key
        wanted = [as_keys(entities_at(site, case.step), case.step.t) for case in self.cases]
        problem = Problem(draft.bench, key, self.cases, wanted, unordered=True)
        linked = self._linked(site)
        options = self._options(site, linked)
        always_same = len(set(map(repr, wanted))) == 1 and wanted[0]
        if always_same and not site.many and not draft.endpoint.on_item:
            options.append(op("row", site.kind.name, wanted[0][0]))
        for option in options:
            if not problem.fits(op("each", op("list", option), IT[key])):
                continue
            if site.many and option in linked:
                return draft.views.ordered(linked[option], option)
            return op("list", option) if site.many and not draft.many else option
        for option in self._side_loads(site):
            if replace(problem, unordered=False).fits(op("each", option, IT[key])):
                return option
        listing = draft.listings.get(site)
        return self._listed(listing) if listing else self._unexplained(site)

    def bind_let(self) -> None:
        """Gives each case the values of the names that the route's lists define."""
        for case in self.cases:
            for name, expr in self.draft.let.items():
                case.scope.names[name] = self.draft.bench.history.evaluate(op("known", expr, True), case.scope)

    def _roles(self) -> dict[Expr, Kind]:
        draft = self.draft
        roles: dict[Expr, Kind] = {THIS: draft.kind} if draft.kind and self.has_this else {}
        return roles | {Name(name): binding.kind for name, binding in reversed(draft.endpoint.bindings.items())}

    def _linked(self, site: Site) -> dict[Expr, Column]:
        """The entities that a named one refers to, each with the column that does."""
        return {
            op("row", site.kind.name, base[column.name]): column
            for base, kind in self._roles().items()
            if not (self.draft.many and base == THIS)
            for column in kind.columns.values()
            if column.target is site.kind and column.many == site.many
        }

    def _options(self, site: Site, linked: dict[Expr, Column]) -> list[Expr]:
        """The likeliest first."""
        draft, listing = self.draft, self.draft.listings.get(site)
        options: list[Expr] = []
        if site.many and draft.write:
            options += linked
        if site.many or not draft.many:
            options += [base for base, kind in self._roles().items() if kind is site.kind]
        if draft.write or not site.many:
            options += [op("row", kind.name, sent) for sent, kind in draft.references.items() if kind is site.kind]
        if not site.many or not listing or self._is_plain(site, listing):
            options += linked
        if listing and not draft.write:
            return [option for option in options if option in linked]
        return options

    def _is_plain(self, site: Site, listing: Listing) -> bool:
        """Whether a list is a bare array that no parameter and no parent's key narrows."""
        return site.location == ("*",) and not listing.within and not any(case.step.query for case in self.cases)

    def _side_loads(self, site: Site) -> Iterator[Expr]:
        """The entities that the answer's main ones refer to, where an envelope lists them beside those."""
        draft = self.draft
        beside = site.location in SIDE_LOADED and site is not draft.sites[0]
        if not (beside and draft.kind and (draft.listing or draft.write)):
            return
        self.bind_let()
        main = PAGE if draft.listing else op("list", THIS)
        columns = [c for c in draft.kind.columns.values() if c.target is site.kind and not c.many]
        if links := [op("each", main, IT[column.name]) for column in columns]:
            for ordered in (links, links[::-1]):
                yield op("row", site.kind.name, op("distinct", reduce(partial(op, "plus"), ordered)))

    def _listed(self, listing: Listing) -> Expr:
        """The first list of an answer goes by the plain names, and is the one that its envelope speaks of."""
        draft = self.draft
        members = [at[-1] for at, _ in leaves(self.cases[0].step.answer) if at and "*" not in at]
        enveloped = any(_OF_PAGING.search(name.lower()) for name in [*listing.lists[0].numbers, *members])
        bindings = listing.bindings(roomiest(list(draft.listings.values()), listing), enveloped)
        if draft.listing is None:
            draft.listing = listing
            draft.let |= bindings
            return PAGE
        suffix = f"_{len(draft.let)}"
        for name, expr in bindings.items():
            for other in bindings:
                expr = substituted(expr, Name(other), Name(other + suffix))
            draft.let[name + suffix] = expr
        return Name(f"page{suffix}")

    def _unexplained(self, site: Site) -> Expr:
        field = "/".join(site.location) or site.kind.name
        calls = tuple(dict.fromkeys(case.step.label for case in (self.cases[0], self.cases[-1])))
        record = f"Record {self.draft.endpoint.name} without filters, and a read of each entity that it lists."
        detail = f"No filter, order and paging give the {site.kind.name} entities that these calls show."
        self.draft.gaps.append(Finding("unexplained-list", field, detail, calls, record))
        seen = op("seen", op("rows", site.kind.name))
        return op("unknown", field, seen if site.many else seen[0])

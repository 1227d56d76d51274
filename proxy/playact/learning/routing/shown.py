"""Which entities an answer shows at each outer slot: some that the call names or reaches, or a list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce

from playact.learning.evidence import IT, THIS, Column, Resource, Slot, leaves
from playact.learning.reads.expressions import substituted
from playact.learning.reads.listing import Listing, roomiest
from playact.learning.reads.pages import PAGE, Listed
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

    def entities(self, slot: Slot) -> Expr:
        draft, key = self.draft, slot.resource.key
        wanted = [as_keys(entities_at(slot, case.step), case.step.t) for case in self.cases]
        problem = Problem(draft.context, key, self.cases, wanted, unordered=True)
        linked = self._linked(slot)
        options = self._options(slot, linked)
        always_same = len(set(map(repr, wanted))) == 1 and wanted[0]
        if always_same and not slot.many and not draft.endpoint.on_item:
            options.append(op("row", slot.resource.name, wanted[0][0]))
        for option in options:
            if not problem.fits(op("each", op("list", option), IT[key])):
                continue
            if slot.many and option in linked:
                return self._in_order(slot, linked[option], option, replace(problem, unordered=False))
            return op("list", option) if slot.many and not draft.many else option
        for option in self._side_loads(slot):
            if replace(problem, unordered=False).fits(op("each", option, IT[key])):
                return option
        listing = draft.listings.get(slot)
        return self._listed(listing) if listing else self._unexplained(slot)

    def _in_order(self, slot: Slot, column: Column, rows: Expr, exact: Problem) -> Expr:
        usual = self.draft.views.ordered(column, rows)
        if not exact.misses(op("each", op("known", usual, True), IT[slot.resource.key])):
            return usual
        lists = [Listed(case, entities_at(slot, case.step)) for case in self.cases]
        return self.draft.views.ordered_like(column, rows, lists) or usual

    def bind_let(self) -> None:
        """Gives each case the values of the names that the route's lists define."""
        for case in self.cases:
            for name, expr in self.draft.let.items():
                case.scope.names[name] = self.draft.context.history.evaluate(op("known", expr, True), case.scope)
        # The page is known from the answer itself, even where a field that orders it was not read.
        for listed in self.draft.listing.lists if self.draft.listing else ():
            step = listed.case.step
            past = self.draft.context.history.at(step.trace, step.t)
            entities = entities_at(self.draft.slots[0], step) if listed.nested else listed.entities
            for case in (case for case in self.cases if case.step is step):
                case.scope.names["page"] = [past.row(entity) for entity in entities]

    def _roles(self) -> dict[Expr, Resource]:
        draft = self.draft
        roles: dict[Expr, Resource] = {THIS: draft.resource} if draft.resource and self.has_this else {}
        return roles | {Name(name): binding.resource for name, binding in reversed(draft.endpoint.bindings.items())}

    def _linked(self, slot: Slot) -> dict[Expr, Column]:
        """The entities that a named one refers to, each with the column that does."""
        return {
            op("row", slot.resource.name, base[column.name]): column
            for base, resource in self._roles().items()
            if not (self.draft.many and base == THIS)
            for column in resource.columns.values()
            if column.target is slot.resource and column.many == slot.many
        }

    def _options(self, slot: Slot, linked: dict[Expr, Column]) -> list[Expr]:
        """The likeliest first."""
        draft, listing = self.draft, self.draft.listings.get(slot)
        options: list[Expr] = []
        if slot.many and draft.write:
            options += linked
        if slot.many or not draft.many:
            options += [base for base, resource in self._roles().items() if resource is slot.resource]
        if draft.write or not slot.many:
            options += [
                op("row", resource.name, sent)
                for sent, resource in draft.references.items()
                if resource is slot.resource
            ]
        if not slot.many or not listing or self._is_plain(slot, listing):
            options += linked
        if listing and not draft.write:
            return [option for option in options if option in linked]
        return options

    def _is_plain(self, slot: Slot, listing: Listing) -> bool:
        """Whether a list is a bare array that no parameter and no parent's key narrows."""
        return slot.location == ("*",) and not listing.within and not any(case.step.query for case in self.cases)

    def _side_loads(self, slot: Slot) -> Iterator[Expr]:
        """The entities that the answer's main ones refer to, where an envelope lists them beside those."""
        draft = self.draft
        beside = slot.location in SIDE_LOADED and slot is not draft.slots[0]
        if not (beside and draft.resource and (draft.listing or draft.write)):
            return
        self.bind_let()
        main = PAGE if draft.listing else op("list", THIS)
        columns = [c for c in draft.resource.columns.values() if c.target is slot.resource and not c.many]
        if links := [op("each", main, IT[column.name]) for column in columns]:
            for ordered in (links, links[::-1]):
                yield op("row", slot.resource.name, op("distinct", reduce(partial(op, "plus"), ordered)))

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

    def _unexplained(self, slot: Slot) -> Expr:
        field = "/".join(slot.location) or slot.resource.name
        calls = tuple(dict.fromkeys(case.step.label for case in (self.cases[0], self.cases[-1])))
        record = f"Record {self.draft.endpoint.name} without filters, and a read of each entity that it lists."
        detail = f"No filter, order and paging give the {slot.resource.name} entities that these calls show."
        self.draft.gaps.append(Finding("unexplained-list", field, detail, calls, record))
        seen = op("seen", op("rows", slot.resource.name))
        return op("unknown", field, seen if slot.many else seen[0])

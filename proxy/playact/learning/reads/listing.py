"""A learned list, and the rules that give its page."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field, replace

from playact.learning.evidence import GROUP, IT, Resource, Step
from playact.learning.reads.criteria import Test
from playact.learning.reads.expressions import all_of, substituted
from playact.learning.reads.nests import Nest
from playact.learning.reads.orders import Order
from playact.learning.reads.pages import FOUND, LIMIT, SKIP, Listed, Paging, surely_fits
from playact.learning.structure.kinds import terms_by_kind
from playact.model.expression import Expr, Lit, Name, is_op, op
from playact.model.jsontext import Json
from playact.model.ruleset import Effect, Member

TOTAL_NAME, GAP, _ORDERED = Name("total"), Name("gap"), Name("ordered")


@dataclass(eq=False)
class Listing:
    """`gaps` has, for each recorded call's signature, how many entities are unseen and the key of the last seen.

    It is `cut` if a page ever left entities out. `sure` are the recorded lists of which every entity is known.
    Of the `doubted` calls, the tests cannot say which entities they list. `effect` is what reading it changes.
    """

    resource: Resource
    lists: list[Listed]
    tests: list[Test]
    order: Order
    paging: Paging
    cut: bool
    gaps: dict[str, list[Json]] = field(default_factory=dict)
    sure: list[Listed] = field(default_factory=list)
    doubted: set[Step] = field(default_factory=set)
    nest: Nest | None = None
    effect: Effect | None = None

    @property
    def source(self) -> Test | None:
        return next((test for test in self.tests if test.rows), None)

    @property
    def signature(self) -> Expr:
        return op("signature", *(parameter.name for parameter in self.paging.parameters))

    @property
    def within(self) -> tuple[str, Expr] | None:
        """The reference and the parent's key, in a list of one parent's entities."""
        return self.source.within if self.source else None

    @property
    def is_linked(self) -> bool:
        """Whether it lists the links that another entity holds."""
        return self.source is not None and self.within is None

    @property
    def longest_unlimited(self) -> int:
        return max((len(x.entities) for x in self.lists if self.paging.limit not in x.sent), default=0)

    @property
    def accepts(self) -> dict[str, Member]:
        """A filter that every call sent stays required."""
        filters = {pointer: member for test in self.tests for pointer, member in test.accepts.items()}
        accepts = filters | self.order.accepts | self.paging.accepts
        for parameter in self.lists[0].sent:
            if parameter.pointer in filters and all(parameter in listed.sent for listed in self.lists):
                accepts[parameter.pointer] = replace(accepts[parameter.pointer], required=True)
        for pointer in {p.pointer for listed in self.lists for p in listed.sent if is_op(p.expr, "default")} & set(
            accepts
        ):
            accepts |= dict.fromkeys((pointer, f"{pointer}[]"), replace(accepts[pointer], required=False))
        return accepts

    def bindings(self, roomy: int, enveloped: bool) -> dict[str, Expr]:
        """`roomy` is how many entities a page surely holds, where its usual size was never shown."""
        resource, paging, partial = self.resource, self.paging, self._is_partial
        let = {"found": self._found()}
        if partial:
            let["gap"] = op("unseen", resource.name, *(self.within or ("", Lit(""))), self.signature, self.gaps)
        let["total"] = op("+", op("count", FOUND), GAP[0]) if partial else op("count", FOUND)
        paged = bool(paging.parameters or paging.usual or enveloped)
        let |= paging.bindings(op("page_size", FOUND, roomy) if paged and not paging.usual else Lit(paging.usual))
        page: Expr = FOUND
        if partial and any(unseen for unseen, _ in self.gaps.values()):
            end = op("+", SKIP, LIMIT) if paged else TOTAL_NAME
            page = op("within", FOUND, end, resource.name, GAP, self.order.terms(self.order.usual))
        if paged:
            page = op("slice", page, SKIP, LIMIT)
        let["page"] = op("agree", "paging", page, FOUND) if enveloped and not self.cut else page
        if self.nest:
            asked = self.nest.asked([listed.case.step for listed in self.lists])
            let = {_ORDERED.name: let["found"]} | let
            let["found"] = op("when", asked, self.nest.tops(_ORDERED), _ORDERED)
            let["page"] = op("when", asked, self.nest.with_lower(let["page"]), let["page"])
        return let

    @property
    def _is_partial(self) -> bool:
        return not self.resource.complete and not self.is_linked

    @property
    def matching(self) -> Expr:
        """The entities that pass the tests, oldest first."""
        source = self.source
        rows = source.rows if source and source.rows else op("rows", self.resource.name)
        if self._is_partial:
            rows = op("seen", rows)
        tests = [test.whole for test in self.tests if test is not source]
        return op("where", rows, all_of(tests)) if tests else rows

    def _found(self) -> Expr:
        rows, order = self.matching, self.order
        by_creation = order.usual == ["_created asc"] and not (order.chosen or order.rivals)
        meant = functools.partial(terms_by_kind, self.resource, {listed.case.step.kind for listed in self.lists})
        return rows if by_creation and not self.is_linked else order.applied(rows, meant)

    def in_group(self, roomy: int) -> dict[str, Expr]:
        """The bindings for one of the groups, which is `it`, each written out in full."""
        written: dict[str, Expr] = {GROUP.name: IT}
        for name, expr in self.bindings(roomy, False).items():
            for other, meaning in written.items():
                expr = substituted(expr, Name(other), meaning)
            written[name] = expr
        return written


def roomiest(listings: list[Listing], listing: Listing) -> int:
    """Lists of one application that are paged by the same parameters are taken to have the same usual size."""
    names = {parameter.name for parameter in listing.paging.parameters}
    alike = [other for other in listings if not names or names & {p.name for p in other.paging.parameters}]
    sizes = [other.paging.usual or surely_fits(other.longest_unlimited) for other in alike]
    return max([*sizes, surely_fits(listing.longest_unlimited)])

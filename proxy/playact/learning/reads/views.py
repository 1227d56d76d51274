"""Names the view of each slot, and orders the linked entities that views show."""

from __future__ import annotations

from playact.learning.evidence import IT, Column, Endpoint, Entity, Occurrence, Resource, Slot, dig, spread
from playact.learning.reads.listing import Listing
from playact.learning.reads.orders import Terms, fixed_order, in_order
from playact.learning.reads.pages import Listed
from playact.learning.reads.templates import TemplateLearner
from playact.learning.search.problem import Case, Context
from playact.learning.structure.timeline import Timeline
from playact.model.expression import Arr, Expr, Lit, Obj, op
from playact.model.names import TITLE, snake, unused
from playact.model.ruleset import Finding


class Views:
    """The views of all slots. Slots that show a type alike share one."""

    def __init__(
        self, resources: list[Resource], context: Context, timeline: Timeline, listings: dict[Slot, Listing]
    ) -> None:
        self.context, self.timeline, self.listings = context, timeline, listings
        self.names: dict[Slot, str] = {}
        self.templates: dict[Slot, Expr] = {}
        self.gaps: dict[Endpoint, list[Finding]] = {}
        self.selectors: dict[Endpoint, dict[str, list[str]]] = {}
        self.restless = {
            column for column, e, t1, t2 in timeline.strays if _no_write_between(e, t1, t2) and not column.derived
        }
        self.restless |= {column for column, *_ in timeline.strays if column.never_repeats and not column.derived}
        self.occurrences: dict[Slot, list[Occurrence]] = {slot: [] for resource in resources for slot in resource.slots}
        for occurrence in (s for resource in resources for entity in resource.entities for s in entity.occurrences):
            self.occurrences[occurrence.slot].append(occurrence)
        # Where an answer gives back what its call sent. What stands there is no view of an entity.
        self.echoes: set[Slot] = set()
        self._open: set[Slot] = set()
        self._orders: dict[tuple[Column, Endpoint | None], list[Terms] | None] = {}
        for slot in sorted(
            self.occurrences, key=lambda s: (s.parent is not None, s.endpoint.method != "GET", not s.endpoint.on_item)
        ):
            if not self._is_echoed(slot):
                self.name(slot)

    def show(self, slot: Slot, rows: Expr) -> Expr:
        shown_rows = op("each", rows, IT[slot.resource.key]) if slot.bare else op("show", self.name(slot), rows)
        if slot.wrapper:
            return op("each", rows, self._wrapped(slot))
        if not slot.keyed:
            return shown_rows
        member = slot.keys[0]
        return op("object", op("each", rows, Arr((IT[member], op("show", self.name(slot), IT)))))

    def _wrapped(self, slot: Slot) -> Expr:
        """An element around its entity. Its other members are known only if they never differ."""
        items = [item for step in slot.endpoint.successes for item in dig(step.answer, slot.location[:-1]) or ()]
        members: dict[str, Expr] = {}
        for name, value in items[0].items():
            is_constant = all(item.get(name) == value for item in items)
            members[name] = Lit(value) if is_constant else op("unknown", name, value)
        return Obj(members | {slot.wrapper: op("show", self.name(slot), IT)})

    def is_ready(self, slot: Slot) -> bool:
        """Whether a slot's view can be had without waiting for one that is being learned."""
        return slot in self.names or not (slot in self._open or self._is_echoed(slot))

    def _is_echoed(self, slot: Slot) -> bool:
        return slot in self.echoes or (slot.parent is not None and self._is_echoed(slot.parent))

    def name(self, slot: Slot) -> str:
        if slot not in self.names and not slot.bare:
            views = self.context.history.views
            recursive = slot in slot.inner.values()
            if recursive:
                self.names[slot] = unused(f"{slot.resource.name}-tree", views, "-")
                views[self.names[slot]] = Lit(None)
            self._open.add(slot)
            self.templates[slot] = template = TemplateLearner(self, slot).template()
            twin = next((n for n, view in views.items() if view == template and n.startswith(slot.resource.name)), None)
            self.names.setdefault(slot, twin or unused(slot.resource.name, views, "-"))
            self.context.history.add_view(self.names[slot], template)
        return self.names.get(slot, "")

    def ordered(self, column: Column, rows: Expr, endpoint: Endpoint | None = None) -> Expr:
        """Linked entities as they were linked, or sorted when read: in all answers alike, or else in this route's."""
        orders = self._orders_of(column, None)
        if orders is None and column.derived is not None and endpoint:
            orders = self._orders_of(column, endpoint)
        if orders is None:
            orders = [[]] if column.derived is None else [["_created asc"], ["_created desc"]]
        return _in_orders(column, rows, orders)

    def ordered_like(self, column: Column, rows: Expr, lists: list[Listed]) -> Expr | None:
        """For a route that lists the linked entities in an order of its own."""
        orders = self._link_order(column, [listed for listed in lists if len(listed.entities) > 1])
        return _in_orders(column, rows, orders) if orders else None

    def _orders_of(self, column: Column, endpoint: Endpoint | None) -> list[Terms] | None:
        if (column, endpoint) not in self._orders:
            lists = self._link_lists(column, endpoint)
            self._orders[column, endpoint] = (
                self._link_order(column, spread(lists, 60)) if lists or not endpoint else None
            )
        return self._orders[column, endpoint]

    def _link_order(self, column: Column, sample: list[Listed]) -> list[Terms] | None:
        """The orders that fit, the likeliest first. One without terms is the order of linking."""
        assert column.target
        history = self.context.history
        if not sample:
            titles = [c.name for c in column.target.columns.values() if TITLE.search(snake(c.name))][:1]
            orders = [["_created asc"], *([f"{title} nocase asc"] for title in titles)]
            return [*orders, []] if column.derived is None else orders

        def fits(listed: Listed, terms: Terms) -> bool:
            past = history.at(listed.case.step.trace, listed.case.step.t)
            return in_order(listed.case.scope, [past.row(entity) for entity in listed.entities], terms)

        order = fixed_order(column.target, sample, fits)
        if order is None:
            return None
        as_linked = column.order_known and column.derived is None
        common = order.usual[0].startswith("_created") or (len(order.usual) == 1 and order.usual[0].endswith("asc"))
        # With few different lists, an order may fit by chance.
        distinct = len({tuple(listed.entities) for listed in sample})
        if as_linked and not common and distinct < 8:
            return [[]]
        orders = [order.usual, *order.rivals[:1]]
        return [*orders, []] if as_linked and distinct < 4 else orders

    def _link_lists(self, column: Column, endpoint: Endpoint | None) -> list[Listed]:
        """The occasions on which a column showed several entities."""
        history, lists = self.context.history, {}
        for entity, moments in column.seen.items():
            for t, linked in moments.items():
                if len(linked) > 1 and all(type(other) is Entity for other in linked) and t > entity.trace.start:
                    step = entity.trace.steps[t - entity.trace.start - 1]
                    if step.endpoint is endpoint if endpoint else not (step.writes and column.read):
                        lists[tuple(linked), step.epoch] = Listed(Case(step, history.scope(step, t)), linked)
        return list(lists.values())


def _in_orders(column: Column, rows: Expr, orders: list[Terms]) -> Expr:
    options = [op("sort", rows, *terms) if terms else rows for terms in orders]
    return op("agree", f"order of {column.name}", *options) if len(options) > 1 else options[0]


def _no_write_between(entity: Entity, t1: int, t2: int) -> bool:
    return t1 > entity.trace.start and not any(step.writes for step in entity.trace.between(t1, t2))

"""Learns a list as a whole: which entities, in which order, on which page, and how much of it the recordings saw."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from playact.engine.operators.filing import tops
from playact.engine.operators.lists import sort
from playact.engine.scope import Row
from playact.learning.evidence import UNKNOWN, Endpoint, Entity, Resource, Slot, Step, spread
from playact.learning.reads.completeness import note_completeness
from playact.learning.reads.criteria import Test
from playact.learning.reads.filters import FilterLearner
from playact.learning.reads.listing import Listing
from playact.learning.reads.nests import Nest, proven_nest
from playact.learning.reads.orders import Order, Terms, in_order, learn_order
from playact.learning.reads.pages import Listed, Paging, numbers_around, pagings, parameters_of, total_of, whole
from playact.learning.reads.samples import cases_of, entities_at, group_cases, sampled
from playact.learning.search.past import MISFIT
from playact.learning.search.problem import Case, Context
from playact.learning.structure.bindings import outer_slots
from playact.learning.structure.kinds import terms_below
from playact.learning.structure.ranks import creation_times
from playact.model.expression import ABSENT, Lit, is_op
from playact.model.names import STAMPED
from playact.model.shapes import as_text

_MOST_PAGINGS = 16
_MOST_QUERY_SHAPES = 12
_MOST_ODD, _MOST_CHECKED_ROWS = 6, 30_000


def learn_listings(endpoints: list[Endpoint], resources: list[Resource], context: Context) -> dict[Slot, Listing]:
    listings: dict[Slot, Listing] = {}
    surveys: list[Listing] = []
    nests = {resource: proven_nest(resource, context.history) for resource in resources}
    # A list that was asked in more ways comes first, and lends what it shows to the others of its type.
    for endpoint in sorted(endpoints, key=lambda endpoint: -len({repr(step.query) for step in endpoint.successes})):
        for slot in (slot for slot in outer_slots(endpoint, resources) if slot.many):
            steps = sampled(endpoint.successes)
            earlier = [other for other in listings.values() if other.resource is slot.resource]
            if steps[0].creates:
                continue
            if slot.group:
                alike = [other for other in listings.values() if other.resource is slot.group.rows.resource]
                if rows := _learn_listing(slot.group.rows, steps, context, alike):
                    listings[slot.group.rows] = rows
            if listing := _learn_listing(slot, steps, context, earlier, nests[slot.resource]):
                # A sample may lack the one list that has an archived entity, an empty value or a tie.
                if odd := _refuting(listing, slot, context):
                    steps = sorted([*steps, *odd], key=lambda step: step.t)
                    listing = _learn_listing(slot, steps, context, earlier, nests[slot.resource]) or listing
                listings[slot] = listing
            # A list that some write leaves unexplained still shows what was there before any.
            elif untouched := [step for step in steps if step.epoch == step.trace.start and not step.query]:
                surveys += filter(None, [_learn_listing(slot, untouched, context, [])])
    listings = dict(sorted(listings.items(), key=lambda pair: endpoints.index(pair[0].endpoint)))
    _presume_creation_order(list(listings.values()))
    _doubt_places_of_new(list(listings.values()))
    reads = [listing for slot, listing in listings.items() if not slot.endpoint.successes[0].writes]
    note_completeness(resources, [*reads, *surveys], context.history)
    return listings


def _refuting(listing: Listing, slot: Slot, context: Context) -> list[Step]:
    """A few of the calls outside the sample for which the rules give another page."""
    sample, history = {listed.case.step for listed in listing.lists}, context.history
    asked = {name for step in sample for name in step.query}
    others = [s for s in slot.endpoint.successes if s not in sample and not s.writes and s.query.keys() <= asked]
    longest = max((len(history.entities[slot.resource.name, step.trace]) for step in others), default=0)
    bindings, odd = listing.bindings(longest, False), []
    for case in cases_of(spread(others, max(2, _MOST_CHECKED_ROWS // (longest + 1))), context):
        for name, expr in bindings.items():
            value = case.scope.names[name] = history.evaluate(expr, case.scope)
            if value is UNKNOWN or value is MISFIT:
                break
        else:
            if [row.entity for row in case.scope.names["page"]] != entities_at(slot, case.step):
                odd.append(case.step)
    return spread(odd, _MOST_ODD)


def _presume_creation_order(listings: list[Listing]) -> None:
    """A list that never held two entities is in the order of creation, unless another list is known not to be.

    The order of another list of its type is then a rival.
    """
    telling = [listing for listing in listings if any(len(listed.entities) > 1 for listed in listing.lists)]
    others = [listing for listing in telling if listing.order.usual not in (["_created asc"], [])]
    for listing in (listing for listing in listings if listing not in telling):
        order = listing.order
        alike = [other.order.usual for other in others if other.resource is listing.resource][:1]
        new = [terms for terms in alike if order.usual and terms not in (order.usual, *order.rivals)]
        order.rivals = [*order.rivals, *new] if others else []


def _doubt_places_of_new(listings: list[Listing]) -> None:
    """Where only a list itself gives the order of creation, it fits whichever end new entities are added at.

    The end at which the application's other lists have their newest is the likelier.
    """
    open_ended = [listing for listing in listings if listing.order.usual == ["_created asc"] and _is_undated(listing)]
    ways = [x.order.usual[0].endswith("desc") for x in listings if x not in open_ended and _is_by_age(x)]
    for listing in (listing for listing in open_ended if listing.resource.grows):
        order, newest_first = listing.order, ["_new desc", "_created asc"]
        if 2 * sum(ways) > len(ways):
            order.usual, order.rivals = newest_first, [order.usual, *order.rivals]
        else:
            order.rivals = [*order.rivals, newest_first]


def _is_undated(listing: Listing) -> bool:
    resource = listing.resource
    if type(resource.columns[resource.key].sample) is int or len(set(creation_times(resource).values())) > 1:
        return False
    several = [listed.entities for listed in listing.lists if len(listed.entities) > 1]
    return bool(several) and not any(entity.created_by for entities in several for entity in entities)


def _is_by_age(listing: Listing) -> bool:
    usual = listing.order.usual
    return bool(usual) and bool(STAMPED.search(usual[0].lower())) and any(len(x.entities) > 1 for x in listing.lists)


def _learn_listing(
    slot: Slot, steps: list[Step], context: Context, earlier: list[Listing], nest: Nest | None = None
) -> Listing | None:
    """Where no rules fit all calls, those with the parameters that cannot be explained are left out."""

    def attempt(chosen: list[Step]) -> Listing | None:
        cases = cases_of(chosen, context)
        return _ListLearner(slot, group_cases(slot, cases) if slot.parent else cases, context, earlier, nest).learn()

    if listing := attempt(steps):
        return listing
    allowed: set[str] = set()
    shapes = sorted({frozenset(step.query) for step in steps}, key=lambda names: (len(names), sorted(names)))
    for names in shapes[:_MOST_QUERY_SHAPES]:
        if listing and names <= allowed:
            continue
        chosen = [step for step in steps if step.query.keys() <= allowed | names]
        if len(chosen) < len(steps) and (wider := attempt(chosen)):
            listing, allowed = wider, allowed | names
        elif listing is None:
            return None
    return listing


class _ListLearner:
    """Tries one paging after another. `whole` are the lists that it does not cut, and `found` what it cuts from."""

    def __init__(
        self, slot: Slot, cases: list[Case], context: Context, earlier: list[Listing], nest: Nest | None
    ) -> None:
        self.nest = nest if nest and nest.parameters([case.step for case in cases]) else None
        self.lent, self.pagings = [listing.order for listing in earlier], [listing.paging for listing in earlier]
        self.resource, self.history = slot.resource, context.history
        self.own = [column for column in slot.resource.stored if column.listed_at is slot]
        is_asked = not (cases[0].step.writes or slot.group)
        self.parameters = parameters_of([case.step for case in cases]) if is_asked else []
        self.link = slot.parent.group.link if slot.parent and slot.parent.group else ""
        self.lists = [self._listed(slot, case) for case in cases]
        self.total = total_of(self.lists)
        # A total that never exceeds its page may only count that page.
        self.counts_all = any(listed.numbers.get(self.total, 0) > len(listed.entities) for listed in self.lists)
        self.unseen = False
        self.filters = FilterLearner(
            slot.resource,
            slot.endpoint,
            self.lists,
            context.history,
            [test for listing in earlier for test in listing.tests],
        )

    def learn(self) -> Listing | None:
        """Entities that no recording shows are supposed only if nothing fits without them."""
        likeliest = list(islice(pagings(self.lists, self.parameters, self.resource), _MOST_PAGINGS))
        # How one list of a type is paged, another with the same parameters likely is too.
        lent = [
            replace(own, usual=other.usual, is_capped=other.is_capped)
            for other in self.pagings
            for own in likeliest[:1]
            if other.usual and [p.name for p in own.parameters] == [p.name for p in other.parameters] != []
        ]
        for unseen in (False, True):
            self.unseen = unseen
            for paging in (*lent[:1], *likeliest):
                if listing := self._with(paging):
                    return listing
        return None

    def _listed(self, slot: Slot, case: Case) -> Listed:
        values = {parameter: self.history.evaluate(parameter.expr, case.scope) for parameter in self.parameters}
        sent = {parameter: value for parameter, value in values.items() if value is not ABSENT}
        if slot.parent is None:
            listed = Listed(case, entities_at(slot, case.step), sent, numbers_around(case.step, slot))
            if self.nest and self.nest.parameters([case.step]):
                page = self.nest.page_of(listed.entities, case.step, self.history) or []
                # A number that counts what the answer shows is no total of the top entities.
                numbers = {name: len(page) if n == len(listed.entities) else n for name, n in listed.numbers.items()}
                return Listed(case, page, sent, numbers, self.nest)
            return listed
        group = next(s for s in case.step.occurrences if s.slot is slot.parent and s.entity is case.entity)
        rows = [s.entity for s in case.step.occurrences if s.slot is slot and s.owner is group]
        return Listed(case, rows, sent, {name: value for name, value in group.value.items() if type(value) is int})

    def _is_whole(self, paging: Paging, listed: Listed) -> bool:
        position = listed.sent.get(paging.position, ABSENT) if paging.position else ABSENT
        if as_text(position) and (paging.style == "cursor" or whole(position) != paging.base):
            return False
        size, total = paging.size(listed), listed.numbers.get(self.total)
        if total is not None and total > len(listed.entities):
            return False
        return size is None or len(listed.entities) < size or (total == size and self.counts_all)

    def _with(self, paging: Paging) -> Listing | None:
        whole_lists = [listed for listed in self.lists if self._is_whole(paging, listed)]
        # A later page that is empty fits any size.
        if any(
            paging.size(x) is None and (x.entities or not paging.position) for x in self.lists if x not in whole_lists
        ):
            return None
        parameters = [parameter for parameter in self.parameters if parameter not in paging.parameters]
        tests = self.filters.choose(parameters, whole_lists, self.link)
        if tests is None:
            return None
        self.paging, self.whole = paging, set(whole_lists)
        self.rows = {listed: [self._row(listed, entity) for entity in listed.entities] for listed in self.lists}
        self.found = {
            listed: self.rows[listed] if listed in self.whole else self._passing(listed, tests) for listed in self.lists
        }
        filtering = {pointer for test in tests for pointer in test.accepts}
        order = self._by_own_position() or learn_order(
            self.resource, self.lists, [p for p in parameters if p.pointer not in filtering], self._fits, self.lent
        )
        if order is None:
            if len(whole_lists) < len(self.lists):
                return None
            order = Order(["_created asc"], [["_created desc"]])
        listing = Listing(self.resource, self.lists, tests, order, paging, len(whole_lists) < len(self.lists))
        listing.nest = self.nest
        self._note_gaps(listing)
        listing.doubted = {x.case.step for x in self.lists for test in tests if self._doubts(test, x)}
        return listing

    def _by_own_position(self) -> Order | None:
        orders = ([f"{column.name} asc"] for column in self.own)
        return next((Order(terms) for terms in orders if all(self._fits(x, terms) for x in self.lists)), None)

    def _doubts(self, test: Test, listed: Listed) -> bool:
        rows = listed.case.scope.store.rows(self.resource.name) if is_op(test.expr, "matches") else []
        return any(self.filters.verdict(test, listed, row) is UNKNOWN for row in rows)

    def _row(self, listed: Listed, entity: Entity) -> Row:
        return self.history.at(listed.case.step.trace, listed.case.step.t).row(entity)

    def _passing(self, listed: Listed, tests: list[Test]) -> list[Row]:
        shown = set(map(id, self.rows[listed]))
        rows = listed.case.scope.store.rows(self.resource.name)
        passing = [
            row
            for row in rows
            if id(row) in shown or all(self.filters.verdict(test, listed, row) is True for test in tests)
        ]
        if listed.nested:
            passing = tops(listed.case.scope, passing, listed.nested.column.name, listed.nested.word)
            listed.case.scope.doubts.clear()
        return passing

    def _skip(self, listed: Listed, ordered: list[Row]) -> int | None:
        scope = listed.case.scope
        scope.names["found"] = ordered
        for name, expr in self.paging.bindings(Lit(self.paging.usual)).items():
            scope.names[name] = self.history.evaluate(expr, scope)
        return whole(scope.names["skip"])

    def _fits(self, listed: Listed, terms: Terms) -> bool:
        """A page may start earlier among the known entities than it does among all, since some may be unseen."""
        scope, rows = listed.case.scope, self.rows[listed]
        terms = terms_below(self.resource, listed.case.step.kind, terms)
        if not in_order(scope, spread(rows, 60), terms):
            return False
        if listed in self.whole or (not rows and self.paging.size(listed) is None):
            return True
        ordered = sort(scope, self.found[listed], terms)
        unsure = bool(scope.doubts)
        scope.doubts.clear()
        skip, size = self._skip(listed, ordered), self.paging.size(listed) or 0
        if skip is None or unsure:
            return unsure
        start = next((at for at, row in enumerate(ordered) if row is rows[0]), 0) if rows else min(skip, len(ordered))
        all_known = bool(rows) and listed.numbers.get(self.total, -1) == len(ordered)
        may_be_early = self.unseen and not all_known
        placed = start == skip or (start < skip and may_be_early)
        return placed and list(map(id, ordered[start : start + size])) == list(map(id, rows))

    def _note_gaps(self, listing: Listing) -> None:
        """Follows the pages of each signature from the first, as far as they join up."""
        reached: dict[str, int] = {}
        for listed in (listed for listed in self.lists if listed.case.step.trace.shares_start):
            signature = self.history.evaluate(listing.signature, listed.case.scope)
            skip, known = self._skip_in(listed, listing.order), len(self.found[listed])
            end, total = skip + len(listed.entities), listed.numbers.get(self.total) if self.counts_all else None
            is_last = len(listed.entities) < (self.paging.size(listed) or 0) and end == known
            if listed in self.whole or is_last or total == known:
                listing.gaps[signature] = [0, None]
                listing.sure.append(listed)
                continue
            closed = listing.gaps.get(signature) == [0, None]
            if not closed and skip <= reached.get(signature, 0) <= end and (old := _untouched(listed)):
                reached[signature] = end
                listing.gaps[signature] = [max(1, total - known) if total else 1, old[-1].first_key]

    def _skip_in(self, listed: Listed, order: Order) -> int:
        scope, found = listed.case.scope, self.found[listed]
        terms = self.history.evaluate(order.terms(order.usual), scope)
        ordered = found if terms is UNKNOWN else sort(scope, found, terms)
        scope.doubts.clear()
        return self._skip(listed, ordered) or 0


def _untouched(listed: Listed) -> list[Entity]:
    """The entities of a list that are still as they were at the start."""
    t = listed.case.step.t
    return [e for e in listed.entities if e.created_by is None and not any(write.t <= t for write, _ in e.writes)]

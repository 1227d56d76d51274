"""Learns a list as a whole: which entities, in which order, on which page, and how much of it the recordings saw."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import islice

from playact.engine.operators.lists import sort
from playact.engine.scope import Row
from playact.learn.changes.derived import summaries
from playact.learn.evidence import IT, UNKNOWN, Kind, Site, spread
from playact.learn.reads.filters import FilterLearner, Test
from playact.learn.reads.orders import Order, Terms, in_order, learn_order
from playact.learn.reads.pages import (
    FOUND,
    LIMIT,
    NUMBER,
    PAGE,
    SIZE,
    SKIP,
    TOTAL,
    Listed,
    Paging,
    numbers_around,
    pagings,
    parameters_of,
    surely_fits,
    total_of,
    whole,
)
from playact.learn.search.problem import ONWARD, Atom, Bench, Case, Condition
from playact.model.expression import ABSENT, Expr, Lit, Name, op
from playact.model.jsontext import Json
from playact.model.ruleset import Member
from playact.model.shapes import as_text

TOTAL_NAME, GAP = Name("total"), Name("gap")


@dataclass(eq=False)
class Listing:
    """A learned list. `gaps` has, for each recorded call's signature, how many entities are unseen and the last seen."""

    kind: Kind
    lists: list[Listed]
    tests: list[Test]
    order: Order
    paging: Paging
    cut: bool
    gaps: dict[str, list[Json]] = field(default_factory=dict)
    sure: list[Listed] = field(default_factory=list)

    @property
    def source(self) -> Test | None:
        return next((test for test in self.tests if test.rows), None)

    @property
    def signature(self) -> Expr:
        return op("signature", *(parameter.name for parameter in self.paging.parameters))

    @property
    def accepts(self) -> dict[str, Member]:
        accepts = {
            pointer: member for test in self.tests for pointer, member in test.accepts.items()
        } | self.order.accepts
        paging = self.paging
        if paging.limit:
            accepts[paging.limit.pointer] = Member(format="positive")
        if paging.position:
            accepts[paging.position.pointer] = Member(
                format="" if paging.style == "cursor" else "positive" if paging.base else "whole"
            )
        return accepts

    def bindings(self, roomy: int, enveloped: bool) -> dict[str, Expr]:
        """`roomy` is how many entities a page surely holds, where its usual size was never shown."""
        source, kind, paging = self.source, self.kind, self.paging
        rows = source.rows if source and source.rows else op("rows", kind.name)
        partial = not kind.complete and not (source and source.within is None)
        rows = op("seen", rows) if partial else rows
        if tests := [test.whole for test in self.tests if test is not source]:
            rows = op("where", rows, op("and", *tests) if len(tests) > 1 else tests[0])
        let: dict[str, Expr] = {
            "found": rows
            if self.order.usual == ["_created asc"]
            and not (self.order.chosen or self.order.rivals)
            and (not source or source.within)
            else self.order.applied(rows)
        }
        if partial:
            within = source.within if source and source.within else ("", Lit(""))
            let["gap"] = op("unseen", kind.name, *within, self.signature, self.gaps)
        let["total"] = op("+", op("count", FOUND), GAP[0]) if partial else op("count", FOUND)
        paged = bool(paging.parameters or paging.usual or enveloped)
        usual = Lit(paging.usual) if paging.usual or not paged else op("page_size", FOUND, roomy)
        let |= paging.bindings(usual)
        end = op("+", SKIP, LIMIT) if paged else TOTAL_NAME
        reliable = (
            op("within", FOUND, end, kind.name, GAP, self.order.terms(self.order.usual))
            if partial and any(n for n, _ in self.gaps.values())
            else FOUND
        )
        page = op("slice", reliable, SKIP, LIMIT) if paged else reliable
        let["page"] = op("agree", "paging", page, FOUND) if enveloped and not self.cut else page
        return let

    def atoms(self) -> list[Atom]:
        count, paging = op("count", PAGE), self.paging
        pages = op("ceil", op("/", TOTAL_NAME, LIMIT))
        at_least_one = op("when", TOTAL_NAME, pages, 1)
        number = NUMBER if paging.style == "page" else op("+", op("floor", op("/", SKIP, LIMIT)), 1)
        base = paging.base if paging.style == "page" else 1
        last = at_least_one if base else op("-", at_least_one, 1)
        of_pages = "pages|pagecount|lastpage|maxpage"
        atoms = [
            Atom(count, hint="(?:result|item|page)s?count$|incurrentpage|numberofelements|returned|^xcount$"),
            Atom(TOTAL_NAME, hint=TOTAL),
            Atom(
                op("agree", "pages", pages, at_least_one) if all(x.entities for x in self.lists) else pages,
                hint=of_pages,
            ),
            Atom(at_least_one, hint=of_pages),
            Atom(LIMIT, hint=SIZE[:-1].removeprefix("^") + "$"),
            Atom(number, hint="(?:^|current|^x|pagination)page$|number$|pageindex"),
            Atom(SKIP, hint="offset|skip|start"),
            Atom(count, hint="count$|size$|perpage$"),
            Atom(op("+", SKIP, 1), hint="^from$"),
            Atom(op("+", SKIP, count), hint="^to$|end"),
            Atom(op("-", op("+", SKIP, count), 1)),
            Atom(op("+", number, 1), hint="next"),
            Atom(op("-", number, 1), hint="prev"),
            Atom(op("+", SKIP, LIMIT)),
            Atom(self._more, hint="more|hasnext"),
            Atom(op("not", self._more), hint="^(?:is)?last(?:page)?$"),
            Atom(op(">", SKIP, 0), hint="hasprev"),
            Atom(op("==", SKIP, 0), hint="^(?:is)?first(?:page)?$"),
            Atom(op("not", PAGE), hint="empty"),
            Atom(PAGE[-1][self.kind.key], hint="cursor|last|next|after"),
            Atom(PAGE[0][self.kind.key], hint="first"),
        ]
        if paging.position and paging.style != "cursor":
            by_page = paging.style == "page"
            moves = {
                "first": Lit(paging.base),
                "next": op("+", NUMBER, 1) if by_page else op("+", SKIP, LIMIT),
                "prev": op("-", NUMBER, 1) if by_page else op("when", op(">", SKIP, LIMIT), op("-", SKIP, LIMIT), 0),
                "last": last if by_page else op("*", op("-", at_least_one, 1), LIMIT),
                "self|current": NUMBER if by_page else SKIP,
            }
            atoms += [Atom(move, f"position {paging.position.name}", hint=hint) for hint, move in moves.items()]
        if paging.position is None or (paging.reader and paging.reader.text.startswith("offset_of")):
            atoms.append(Atom(op("+", SKIP, count), ONWARD))
        sums = [atom for rows in (PAGE, FOUND) for atom in islice(summaries(self.kind, rows), 1, 60)]
        return atoms + sums

    @property
    def _more(self) -> Expr:
        return op("<", op("+", SKIP, op("count", PAGE)), TOTAL_NAME)

    def conditions(self) -> list[Condition]:
        asked = [
            Condition(op("sent", p.expr), 3, about) for p in self.paging.parameters[:1] for about in ("total", "count")
        ]
        return [
            *asked,
            Condition(self._more, 0, "next"),
            Condition(op(">", SKIP, 0), 0, "prev"),
            Condition(op("not", PAGE), 0),
            Condition(op("or", self._more, op(">", SKIP, 0)), 0),
            Condition(op("==", op("count", PAGE), LIMIT), 0),
        ]


class ListLearner:
    def __init__(self, site: Site, cases: list[Case], bench: Bench) -> None:
        self.kind, self.history = site.kind, bench.history
        self.parameters = parameters_of([case.step for case in cases]) if not cases[0].step.writes else []
        self.lists = []
        for case in cases:
            entities = [s.entity for s in case.step.sightings if s.site is site and s.owner is None]
            sent = {
                p: value for p in self.parameters if (value := self.history.evaluate(p.expr, case.scope)) is not ABSENT
            }
            self.lists.append(Listed(case, entities, sent, numbers_around(case.step, site)))
        self.total = total_of(self.lists)
        self.filters = FilterLearner(site.kind, site.endpoint, self.lists, bench.history)

    def learn(self) -> Listing | None:
        """Entities that no recording shows are supposed only if nothing fits without them."""
        for self.unseen in (False, True):
            for paging in islice(pagings(self.lists, self.parameters, self.kind), 16):
                if listing := self._with(paging):
                    return listing
        return None

    def _is_whole(self, paging: Paging, listed: Listed) -> bool:
        position = listed.sent.get(paging.position, ABSENT) if paging.position else ABSENT
        if as_text(position) and (paging.style == "cursor" or whole(position) != paging.base):
            return False
        size, total = paging.size(listed), listed.numbers.get(self.total)
        if total is not None and total > len(listed.entities):
            return False
        return (
            size is None
            or len(listed.entities) < size
            or (total == size and any(x.numbers.get(self.total, 0) > len(x.entities) for x in self.lists))
        )

    def _with(self, paging: Paging) -> Listing | None:
        whole_lists = [listed for listed in self.lists if self._is_whole(paging, listed)]
        if any(paging.size(listed) is None for listed in self.lists if listed not in whole_lists):
            return None
        parameters = [parameter for parameter in self.parameters if parameter not in paging.parameters]
        tests = self.filters.choose(parameters, whole_lists)
        if tests is None:
            return None
        self.paging, self.whole = paging, set(whole_lists)
        self.rows = {listed: [self._row(listed, entity) for entity in listed.entities] for listed in self.lists}
        self.found = {
            listed: self.rows[listed] if listed in self.whole else self._passing(listed, tests) for listed in self.lists
        }
        filtering = {pointer for test in tests for pointer in test.accepts}
        order = learn_order(self.kind, self.lists, [p for p in parameters if p.pointer not in filtering], self._fits)
        if order is None:
            if len(whole_lists) < len(self.lists):
                return None
            order = Order(["_created asc"], [["_created desc"]])
        listing = Listing(self.kind, self.lists, tests, order, paging, len(whole_lists) < len(self.lists))
        self._note_gaps(listing)
        return listing

    def _row(self, listed: Listed, entity: Json) -> Row:
        return self.history.at(listed.case.step.tape, listed.case.step.t).row(entity)

    def _passing(self, listed: Listed, tests: list[Test]) -> list[Row]:
        shown = set(map(id, self.rows[listed]))
        rows = listed.case.scope.store.rows(self.kind.name)
        return [
            row
            for row in rows
            if id(row) in shown or all(self.filters.truth(test.whole, (listed, row)) is True for test in tests)
        ]

    def _skip(self, listed: Listed, ordered: list[Row]) -> int | None:
        scope = listed.case.scope
        scope.names["found"] = ordered
        for name, expr in self.paging.bindings(Lit(self.paging.usual)).items():
            scope.names[name] = self.history.evaluate(expr, scope)
        return whole(scope.names["skip"])

    def _fits(self, listed: Listed, terms: Terms) -> bool:
        """A page may start earlier among the known entities than it does among all, since some may be unseen."""
        scope, rows = listed.case.scope, self.rows[listed]
        if not in_order(scope, spread(rows, 60), terms):
            return False
        if listed in self.whole:
            return True
        ordered = sort(scope, self.found[listed], terms)
        unsure = bool(scope.doubts)
        scope.doubts.clear()
        skip, size = self._skip(listed, ordered), self.paging.size(listed) or 0
        if skip is None or unsure:
            return unsure
        start = next((at for at, row in enumerate(ordered) if row is rows[0]), 0) if rows else min(skip, len(ordered))
        known = listed.numbers.get(self.total, -1) == len(ordered)
        return (start == skip or (start < skip and self.unseen and not (known and rows))) and list(
            map(id, ordered[start : start + size])
        ) == list(map(id, rows))

    def _note_gaps(self, listing: Listing) -> None:
        history, reached = self.history, dict[str, int]()
        for listed in self.lists:
            step, scope, rows = listed.case.step, listed.case.scope, self.rows[listed]
            if not step.tape.shares_start:
                continue
            signature, found = history.evaluate(listing.signature, scope), self.found[listed]
            terms = history.evaluate(listing.order.terms(listing.order.usual), scope)
            ordered = sort(scope, found, terms) if terms is not UNKNOWN else found
            scope.doubts.clear()
            skip, total, size = (
                self._skip(listed, ordered) or 0,
                listed.numbers.get(self.total),
                self.paging.size(listed),
            )
            ends = listed in self.whole or (len(rows) < (size or 0) and skip + len(rows) == len(found))
            counted = total is not None and any(x.numbers.get(self.total, 0) > len(x.entities) for x in self.lists)
            if ends or (counted and total == len(found)):
                listing.gaps[signature] = [0, None]
                listing.sure.append(listed)
            elif listing.gaps.get(signature, [1])[0] and skip <= reached.get(signature, 0):
                old = [
                    entity
                    for entity in listed.entities
                    if entity.birth is None and not any(w.t <= step.t for w, _ in entity.writes)
                ]
                if old and skip + len(rows) >= reached.get(signature, 0):
                    reached[signature] = skip + len(rows)
                    listing.gaps[signature] = [
                        max(1, total - len(found)) if counted and total else 1,
                        old[-1].keys[0][1],
                    ]


def note_completeness(kinds: list[Kind], listings: list[Listing], bench: Bench) -> None:
    """A kind is complete if a recording lists all of it, at once or parent by parent."""
    for listing in listings:
        source, kind = listing.source, listing.kind
        tests = [test for test in listing.tests if test is not source]
        for listed in listing.sure:
            active = [t for t in tests if t.guard is None or bench.history.evaluate(t.guard, listed.case.scope) is True]
            if source and source.within is None:
                continue
            if not all(_is_made_up_for(test, listing, bench) for test in active):
                continue
            if source and source.within:
                key = bench.history.evaluate(source.within[1], listed.case.scope)
                kind.covered.setdefault(source.within[0], set()).add(as_text(key))
            elif not listed.case.step.path:
                kind.complete = True
    for _ in kinds:
        for kind in kinds:
            for name, keys in kind.covered.items():
                column = kind.columns[name]
                parent = column.target
                always = not column.many and all(value for value in column.values)
                if parent and always and parent.complete and parent is not kind:
                    kind.complete |= all(
                        as_text(e.keys[0][1]) in keys for e in parent.entities if not e.birth and e.tape.shares_start
                    )


def _is_made_up_for(test: Test, listing: Listing, bench: Bench) -> bool:
    """Whether what a default filter leaves out is listed by another call, or was only ever made so in the recording."""
    if test.accepts or (IT in test.expr.parts and test.expr.text.startswith("matches")):
        return False
    if test.guard is None:
        return not test.expr.text.startswith("has")
    flipped = any(
        bench.history.evaluate(test.guard, x.case.scope) is False and test.parameter in x.sent for x in listing.sure
    )
    return flipped and test.guard.text.startswith("not")


def accepts_of(listing: Listing) -> dict[str, Member]:
    """A filter that every call sent stays required."""
    always = {p.pointer for p in listing.lists[0].sent if all(p in listed.sent for listed in listing.lists)}
    filters = {pointer for test in listing.tests for pointer in test.accepts}
    return {p: replace(m, required=True) if p in always & filters else m for p, m in listing.accepts.items()}


def roomiest(listings: list[Listing], listing: Listing) -> int:
    """Lists of one application that are paged by the same parameters are taken to have the same usual size."""
    names = {parameter.name for parameter in listing.paging.parameters}
    alike = [other for other in listings if not names or names & {p.name for p in other.paging.parameters}]
    sizes = [
        other.paging.usual
        or surely_fits(max((len(x.entities) for x in other.lists if other.paging.limit not in x.sent), default=0))
        for other in alike
    ]
    return max(
        [
            *sizes,
            surely_fits(
                max(len(x.entities) for x in listing.lists if listing.paging.limit not in x.sent)
                if any(listing.paging.limit not in x.sent for x in listing.lists)
                else 0
            ),
        ]
    )

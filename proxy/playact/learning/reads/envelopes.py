"""What the envelope and the headers around a list may say of it: totals, sizes, and the way to other pages."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from playact.learning.changes.aggregates import summaries
from playact.learning.evidence import IT
from playact.learning.reads.listing import TOTAL_NAME, Listing, roomiest
from playact.learning.reads.pages import FOUND, LIMIT, NUMBER, PAGE, SKIP, TOTAL, Paging
from playact.learning.search.problem import ONWARD, Condition, Primitive
from playact.model.expression import Expr, Lit, is_op, op
from playact.model.names import PAGE_SIZE, plain

_TALLY = re.compile("(?:total|sum|num).|.count$")
_OF_PAGES = "pages|pagecount|lastpage|maxpage"
_MORE = op("<", op("+", SKIP, op("count", PAGE)), TOTAL_NAME)


def envelope_primitives(listing: Listing) -> list[Primitive]:
    count, paging = op("count", PAGE), listing.paging
    pages = op("ceil", op("/", TOTAL_NAME, LIMIT))
    at_least_one = op("when", TOTAL_NAME, pages, 1)
    number = NUMBER if paging.style == "page" else op("+", op("floor", op("/", SKIP, LIMIT)), 1)
    primitives = [
        Primitive(count, hint="(?:result|item|page)s?count$|incurrentpage|numberofelements|returned|^xcount$"),
        Primitive(TOTAL_NAME, hint=TOTAL),
        Primitive(
            op("agree", "pages", pages, at_least_one) if all(x.entities for x in listing.lists) else pages,
            hint=_OF_PAGES,
        ),
        Primitive(at_least_one, hint=_OF_PAGES),
        Primitive(_size(paging), hint=PAGE_SIZE[:-1].removeprefix("^") + "$"),
        Primitive(number, hint="(?:^|current|^x|pagination)page$|number$|pageindex"),
        Primitive(SKIP, hint="offset|skip|start"),
        Primitive(count, hint="count$|size$|perpage$"),
        Primitive(op("+", SKIP, 1), hint="^from$"),
        Primitive(op("+", SKIP, count), hint="^to$|end"),
        Primitive(op("-", op("+", SKIP, count), 1)),
        Primitive(op("+", number, 1), hint="next"),
        Primitive(op("-", number, 1), hint="prev"),
        Primitive(op("+", SKIP, LIMIT)),
        Primitive(_MORE, hint="more|hasnext"),
        Primitive(op("not", _MORE), hint="^(?:is)?last(?:page)?$"),
        Primitive(op(">", SKIP, 0), hint="hasprev"),
        Primitive(op("==", SKIP, 0), hint="^(?:is)?first(?:page)?$"),
        Primitive(op("not", PAGE), hint="empty"),
        Primitive(PAGE[-1][listing.resource.key], hint="cursor|last|next|after"),
        Primitive(PAGE[0][listing.resource.key], hint="first"),
        Primitive(op("each", PAGE, IT[listing.resource.key]), hint="ids$|keys$"),
    ]
    primitives += _moves(paging, at_least_one)
    if paging.position is None or is_op(paging.reader, "offset_of"):
        primitives.append(Primitive(op("+", SKIP, count), ONWARD))
    primitives += _tallies(listing)
    sums = [primitive for rows in (PAGE, FOUND) for primitive in islice(summaries(listing.resource, rows), 1, 60)]
    return primitives + sums


def group_primitives(rows: Listing, listings: list[Listing]) -> list[Primitive]:
    """An envelope may count the groups of a list by the size of their own pages."""
    size = rows.in_group(roomiest(listings, rows))["size"]
    return [] if IT in size.walk() else [Primitive(op("ceil", op("/", TOTAL_NAME, size)), hint=_OF_PAGES)]


def unpaged_primitives(entities: Expr) -> list[Primitive]:
    """For linked entities that come all at once. If there was never more than one, only names tell the two apart."""
    count = op("count", entities)
    return [Primitive(op("when", count, 1, 0), hint=_OF_PAGES), Primitive(count, hint=TOTAL)]


def _size(paging: Paging) -> Expr:
    """Where the usual size was never shown, the one that the rules assume is no value to show."""
    if paging.limit is None or paging.usual is not None:
        return LIMIT
    return op("when", op("sent", paging.limit.expr), LIMIT, op("unknown", "page size", LIMIT))


def _tallies(listing: Listing) -> Iterator[Primitive]:
    """The size of the whole table, whatever the filter, and how many children the listed entities have in all."""
    resource = listing.resource
    yield Primitive(op("count", op("rows", resource.name)), hint=TOTAL)
    for tally in (c for c in resource.columns.values() if type(c.sample) is int and _TALLY.search(plain(c.name))):
        for rows in (FOUND, PAGE):
            yield Primitive(
                op("sum", op("each", rows, IT[tally.name])), hint=f"^{re.escape(plain(tally.name))}$", costly=True
            )
    for link in (column for column in resource.columns.values() if column.many):
        for rows in (FOUND, PAGE):
            yield Primitive(
                op("sum", op("each", rows, op("count", IT[link.name]))), hint=f"total{plain(link.name)}", costly=True
            )


def _moves(paging: Paging, pages: Expr) -> list[Primitive]:
    """The values of the position parameter that lead to other pages."""
    if paging.position is None or paging.style == "cursor":
        return []
    moves: dict[str, Expr] = {"first": Lit(paging.base)}
    if paging.style == "page":
        moves["next"] = op("+", NUMBER, 1)
        moves["prev"] = op("-", NUMBER, 1)
        moves["last"] = pages if paging.base else op("-", pages, 1)
        moves["self|current"] = NUMBER
    else:
        moves["next"] = op("+", SKIP, LIMIT)
        moves["prev"] = op("when", op(">", SKIP, LIMIT), op("-", SKIP, LIMIT), 0)
        moves["last"] = op("*", op("-", pages, 1), LIMIT)
        moves["self|current"] = SKIP
    return [Primitive(move, f"position {paging.position.name}", hint=hint) for hint, move in moves.items()]


def envelope_conditions(listing: Listing) -> list[Condition]:
    asked = [
        Condition(op("sent", p.expr), 3, about) for p in listing.paging.parameters[:1] for about in ("total", "count")
    ]
    return [
        *asked,
        Condition(_MORE, 0, "next"),
        Condition(op(">", SKIP, 0), 0, "prev"),
        Condition(op("not", PAGE), 0),
        Condition(op("or", _MORE, op(">", SKIP, 0)), 0),
        Condition(op("==", op("count", PAGE), LIMIT), 0),
    ]

"""Learns the order of a list: fixed, chosen by a call's parameters, or both."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from playact.engine.operators.lists import DIRECTIONS, order_words, sort
from playact.engine.scope import Row, Scope
from playact.learning.evidence import Column, Resource
from playact.learning.reads.pages import Listed, Parameter
from playact.learning.search.own_orders import own_orders
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, op
from playact.model.names import CREATED, TITLE, own_words, plain, snake
from playact.model.ruleset import Member
from playact.model.shapes import as_text, is_empty
from playact.model.tokens import is_opaque

Terms = list[str]
Fits = Callable[[Listed, Terms], bool]
_ORDERING = re.compile(r"sort|order|dir|^o$|^s$|^by$")


@dataclass
class Order:
    """`rivals` fit the lists that choose no order as well as `usual` does.

    A `chosen` order names some of the `fields`, and is followed by `ties`.
    """

    usual: Terms
    rivals: list[Terms] = field(default_factory=list)
    chosen: Expr | None = None
    when: Expr | None = None
    accepts: dict[str, Member] = field(default_factory=dict)
    ties: Terms = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)

    def terms(self, usual: Terms) -> Expr:
        if self.chosen is None:
            return Lit(usual)
        chosen = op("plus", self.chosen, self.ties) if self.ties else self.chosen
        return chosen if self.when is None else op("when", self.when, chosen, usual)

    def applied(self, rows: Expr, meant: Callable[[Expr], Expr]) -> Expr:
        """`meant` gives the terms as the call at hand means them."""

        def ordered(usual: Terms) -> Expr:
            terms = meant(self.terms(usual))
            return op("sort", rows, *usual) if isinstance(terms, Lit) else op("sort", rows, terms)

        return op("agree", "order", *map(ordered, [self.usual, *self.rivals])) if self.rivals else ordered(self.usual)


def in_order(scope: Scope, rows: list[Row], terms: Terms) -> bool:
    """Whether the rows are sorted so, as far as their fields are known."""
    fields = [term.split(" ")[0] for term in terms if not term.startswith("_c")]
    known = []
    for row in rows:
        for name in fields:
            scope.field(row, name)
        if not scope.doubts:
            known.append(row)
        scope.doubts.clear()
    return 2 * len(known) >= len(rows) and list(map(id, sort(scope, known, terms))) == list(map(id, known))


def _is_scalar(column: Column) -> bool:
    return not column.many and type(column.sample) not in (list, dict) and not (column.hidden and not column.target)


def _flags(column: Column) -> list[str]:
    """The ways in which a field may be compared, the likeliest first."""
    collations = [""]
    if type(column.sample) is str and not read_clock(column.sample):
        collations = ["", " nocase"] if is_opaque(column.sample) else [" nocase", "", " letters"]
    empties = ["", " empty-high", " empty-last"] if any(map(is_empty, column.values)) else [""]
    return [collation + empty for empty in empties for collation in collations]


def candidates(resource: Resource) -> Iterator[Terms]:
    """The likeliest first: creation, a title, a stamp, any other field, an opaque key, and then two fields."""

    def merit(column: Column) -> tuple[bool, ...]:
        name = snake(column.name)
        ranked = bool(re.search("position|order|rank|sort|index|weight", name))
        return (
            not TITLE.search(name),
            not column.stamped,
            not ranked,
            is_opaque(column.sample) and column.name != resource.key,
            not read_clock(column.sample),
        )

    yield from (["_created asc"], ["_created desc"])
    columns = sorted((c for c in resource.columns.values() if _is_scalar(c) and c.varies), key=merit)
    singles = [
        [f"{c.name}{flags} {way}"]
        for c in columns
        for flags in _flags(c)
        for way in (("desc", "asc") if c.stamped else ("asc", "desc"))
    ]
    yield from singles
    yield from (["_changed asc"], ["_changed desc"])
    for (first,) in singles:
        yield [first, "_created desc" if first.endswith("asc") else "_created asc"]
    few = [c for c in columns if len({repr(value) for value in c.values}) <= 6]
    for column in few[:8]:
        for way in ("desc", "asc"):
            yield from (
                [f"{column.name} {way}", *second] for second in singles[:40] if not second[0].startswith(column.name)
            )


def fixed_order(resource: Resource, lists: list[Listed], fits: Fits) -> Order | None:
    """Another order that applications commonly use, and that fits as well, is kept as a rival."""
    if own := [terms for terms in own_orders(resource) if all(fits(listed, terms) for listed in lists)]:
        return Order(own[0], own[1:])
    usual = _first_fitting(candidates(resource), lists.copy(), fits)
    if usual is None:
        return None
    common = [["_created asc"], ["_created desc"]]
    for column in (c for c in resource.columns.values() if _is_scalar(c) and "@" not in c.name):
        name = snake(column.name)
        shows_change = column.stamped and not CREATED.search(name)
        if TITLE.search(name) and len(column.location) <= 2 and len(common) < 4:
            if not usual[0].startswith(column.name):
                common.append([f"{column.name} nocase asc"])
        elif shows_change and usual == ["_created desc"] and not any(map(is_empty, column.values)):
            common.append([f"{column.name} desc"])
    # A list of appointments or the like is as often in the order of a date that its clients give.
    dates = (c for c in resource.stored if c.settable and not c.stamped and c.varies and read_clock(c.sample))
    given = [c.name for c in dates if usual[0].startswith("_created") and not any(map(is_empty, c.values))]
    common[2:2] = [[f"{name} {way}"] for name in given for way in ("asc", "desc")]
    rivals = [terms for terms in common if terms != usual and all(fits(listed, terms) for listed in lists)]
    return Order(usual, rivals[:2])


def _first_fitting(orders: Iterator[Terms], lists: list[Listed], fits: Fits) -> Terms | None:
    """The list that refuted one order is the likeliest to refute the next."""
    for terms in orders:
        refuting = next((at for at, listed in enumerate(lists) if not fits(listed, terms)), None)
        if refuting is None:
            return terms
        lists.insert(0, lists.pop(refuting))
    return None


def learn_order(
    resource: Resource, lists: list[Listed], parameters: list[Parameter], fits: Fits, lent: list[Order]
) -> Order | None:
    ordering = [p for p in parameters if _ORDERING.search(plain(p.name))]
    values = {p: [v for listed in lists if p in listed.sent for v in _items(listed.sent[p])] for p in parameters}
    direction = next((p for p in parameters if values[p] and all(v.lower() in DIRECTIONS for v in values[p])), None)
    for parameter in (p for p in ordering if p is not direction and any(values[p])):
        if order := _ByName(resource, lists, parameter, direction, fits).order(
            next((o for o in lent if parameter.pointer in o.accepts), Order([]))
        ):
            return order
    switches = [p for p in ordering if len(set(values[p])) > 1 or not all(p in listed.sent for listed in lists)]
    if not switches and (order := fixed_order(resource, lists, fits)):
        return order
    for parameter in [*switches, *(p for p in parameters if p not in ordering and len(set(values[p])) <= 4)]:
        if parameter in switches or not (order := fixed_order(resource, lists, fits)):
            order = _by_value(resource, lists, parameter, fits)
        if order:
            return order
    return fixed_order(resource, lists, fits)


def _items(value: object) -> list[str]:
    return [as_text(item) for item in value] if type(value) is list else [as_text(value)]


def _compared_in(terms: Terms) -> dict[str, str]:
    """Where the usual order is seen to put empty values, an order by the same field likely does too."""
    return {term.partition(" ")[0]: term.rpartition(" ")[0] for term in terms if " empty-" in term}


def _reversed(term: str) -> str:
    return term[:-4] + "asc" if term.endswith("desc") else term[:-3] + "desc"


def _by_value(resource: Resource, lists: list[Listed], parameter: Parameter, fits: Fits) -> Order | None:
    """Each recorded value stands for an order of its own, as `newest` does."""
    table: dict[str, Terms] = {}
    for value in dict.fromkeys(as_text(listed.sent.get(parameter, ABSENT)) for listed in lists):
        using = [listed for listed in lists if as_text(listed.sent.get(parameter, ABSENT)) == value]
        mirrors = [[_reversed(term) for term in terms] for terms in table.values()]
        mirror = next((terms for terms in mirrors if all(fits(listed, terms) for listed in using)), None)
        found = Order(mirror) if mirror else fixed_order(resource, using, fits)
        if found is None:
            return None
        table[value] = found.usual
    return Order([], chosen=op("lookup", parameter.expr, table))


class _ByName:
    """A parameter names the fields to sort by, and another may give their `direction`."""

    def __init__(
        self, resource: Resource, lists: list[Listed], parameter: Parameter, direction: Parameter | None, fits: Fits
    ) -> None:
        self.resource, self.lists, self.parameter, self.direction, self.fits = (
            resource,
            lists,
            parameter,
            direction,
            fits,
        )
        choosing = [listed for listed in lists if as_text(listed.sent.get(parameter, ABSENT))]
        self.words = {listed: list(order_words(listed.sent[parameter])) for listed in choosing}
        self.names = list(dict.fromkeys(name for words in self.words.values() for name, _ in words))
        self.ties: Terms = []
        self.scalars = [column for column in resource.columns.values() if _is_scalar(column) and not column.hidden]

    def order(self, lent: Order) -> Order | None:
        """Ties follow creation in the chosen direction, or in one of their own, or else the list's usual order.

        `lent` is the order of another list of the type that takes this parameter.
        """
        others = [listed for listed in self.lists if listed not in self.words]
        usual = fixed_order(self.resource, others, self.fits) if others else Order([])
        if usual is None:
            return None
        ties = map(tuple, (lent.ties, [], ["_created asc"], ["_created desc"], usual.usual))
        for usual_way, tie in product(("asc", "desc"), dict.fromkeys(ties)):
            self.ties = list(tie)
            if (fields := self._recorded_fields(usual_way, lent.fields | _compared_in(usual.usual))) is not None:
                fields = self._with_other_fields(lent.fields | fields)
                return self._order(replace(usual, ties=self.ties, fields=fields), fields, usual_way)
        return None

    def _recorded_fields(self, usual_way: str, lent: dict[str, str]) -> dict[str, str] | None:
        """The field and the comparison that each recorded name stands for, settled one name at a time."""
        alike = {name: [c for c in self.scalars if plain(c.name) == plain(name)] for name in self.names}
        fields = {name: columns[0].name if columns else "_created" for name, columns in alike.items()}
        for at, name in enumerate(self.names):
            # A list by several names waits for the last of them.
            waiting = set(self.names[at + 1 :])
            named = {listed: dict(words).keys() for listed, words in self.words.items() if name in dict(words)}
            using = [listed for listed in named if waiting.isdisjoint(named[listed])] or list(named)
            columns = sorted(alike[name], key=lambda column: not column.varies)
            options = [f"{column.name}{flags}" for column in columns for flags in _flags(column)]
            if CREATED.search(name.lower()) or name == "id" or (not columns and len(self.names) > 1):
                options.append("_created")
            for option in [lent[name], *options] if name in lent else options:
                fields[name] = option
                if all(self.fits(listed, self._terms(listed, fields, usual_way)) for listed in using):
                    break
            else:
                return None
        return fields

    def _terms(self, listed: Listed, fields: dict[str, str], usual_way: str) -> Terms:
        direction, terms = self.direction, []
        ways = _items(listed.sent[direction]) if direction and direction in listed.sent else []
        for at, (name, way) in enumerate(self.words[listed]):
            otherwise = DIRECTIONS[ways[at].lower()] if at < len(ways) else usual_way
            terms.append(f"{fields[name]} {way or otherwise}")
        return terms + self.ties

    def _with_other_fields(self, recorded: dict[str, str]) -> dict[str, str]:
        """Any other plain field that is never empty is taken to sort as the recorded ones do."""
        snaked = any("_" in name for name in self.names) and not any("_" in column.name for column in self.scalars)
        by_letters = any(" letters" in found for found in recorded.values())
        fields = dict(recorded)
        for column in self.scalars:
            if "@" in column.name or column.derived is not None or column.target or any(map(is_empty, column.values)):
                continue
            name, flags = column.location[-1], _flags(column)[0]
            fields.setdefault(
                "_".join(own_words(name)) if snaked else name,
                column.name + (" letters" if by_letters and flags else flags),
            )
        return fields

    def _order(self, order: Order, fields: dict[str, str], usual_way: str) -> Order:
        parameter, direction = self.parameter, self.direction
        others = [listed for listed in self.lists if listed not in self.words]
        ways = direction.expr if direction else Lit(None)
        order.chosen = op("ordering", parameter.expr, ways, fields, *([] if usual_way == "asc" else [usual_way]))
        order.accepts = {parameter.pointer: Member(required=not others)}
        if direction:
            order.accepts[direction.pointer] = Member(required=all(direction in x.sent for x in self.lists))
        if others:
            given = op("not", op("empty", parameter.expr))
            order.when = op("or", given, op("sent", direction.expr)) if direction else given
        return order

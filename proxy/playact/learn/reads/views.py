"""Learns how each site shows an entity: a template over its fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from playact.learn.changes.writes import subject_names
from playact.learn.evidence import (
    BEFORE,
    IT,
    THIS,
    Column,
    Endpoint,
    Entity,
    Kind,
    Location,
    Sighting,
    Site,
    dig,
    spread,
)
from playact.learn.names import TITLE, snake, unused
from playact.learn.reads.orders import fixed_order, in_order
from playact.learn.reads.pages import Listed
from playact.learn.search.atoms import field_atoms, field_conditions, request_atoms, request_conditions
from playact.learn.search.findings import unexplained
from playact.learn.search.past import as_keys
from playact.learn.search.problem import Atom, Bench, Case, Condition, Problem
from playact.learn.search.proposers import solve
from playact.learn.search.proposers.generated import common_spelling
from playact.learn.structure.columns import inner_site, shown
from playact.learn.structure.timeline import Timeline
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Arr, Expr, Lit, Obj, op
from playact.model.jsontext import Json
from playact.model.ruleset import Finding
from playact.model.shapes import as_text, is_blank, is_empty


class Views:
    """The views of all sites. Sites that show a kind alike share one."""

    def __init__(self, kinds: list[Kind], bench: Bench, timeline: Timeline) -> None:
        self.bench, self.timeline = bench, timeline
        self.names: dict[Site, str] = {}
        self.templates: dict[Site, Expr] = {}
        self.gaps: dict[Endpoint, list[Finding]] = {}
        self.selectors: dict[Endpoint, dict[str, list[str]]] = {}
        self.restless = {
            column for column, e, t1, t2 in timeline.strays if _no_write_between(e, t1, t2) and not column.derived
        }
        self.sightings: dict[Site, list[Sighting]] = {site: [] for kind in kinds for site in kind.sites}
        for sighting in (s for kind in kinds for entity in kind.entities for s in entity.sightings):
            self.sightings[sighting.site].append(sighting)
        self._open: set[Site] = set()
        self._orders: dict[Column, list[list[str]] | None] = {}
        for site in sorted(
            self.sightings, key=lambda s: (s.parent is not None, s.endpoint.method != "GET", not s.endpoint.on_item)
        ):
            self.name(site)

    def show(self, site: Site, rows: Expr) -> Expr:
        shown_rows = op("each", rows, IT[site.kind.key]) if site.bare else op("show", self.name(site), rows)
        if not site.keyed:
            return shown_rows
        member = site.keys[0]
        return op("object", op("each", rows, Arr((IT[member], op("show", self.name(site), IT)))))

    def is_ready(self, site: Site) -> bool:
        """Whether a site's view can be had without waiting for one that is being learned."""
        return site in self.names or site not in self._open

    def name(self, site: Site) -> str:
        if site not in self.names and not site.bare:
            views = self.bench.history.views
            recursive = site in site.inner.values()
            if recursive:
                self.names[site] = unused(f"{site.kind.name}-tree", views, "-")
                views[self.names[site]] = Lit(None)
            self._open.add(site)
            self.templates[site] = template = _ViewLearner(self, site).template()
            twin = next((n for n, view in views.items() if view == template and n.startswith(site.kind.name)), None)
            self.names.setdefault(site, twin or unused(site.kind.name, views, "-"))
            self.bench.history.add_view(self.names[site], template)
        return self.names.get(site, "")

    def ordered(self, column: Column, rows: Expr) -> Expr:
        """Linked entities in the order that all answers show: as they were linked, or sorted when read."""
        if column not in self._orders:
            self._orders[column] = self._link_order(column)
        options = [op("sort", rows, *terms) if terms else rows for terms in self._orders[column] or [[]]]
        return op("agree", f"order of {column.name}", *options) if len(options) > 1 else options[0]

    def _link_order(self, column: Column) -> list[list[str]] | None:
        assert column.target
        history, lists = self.bench.history, {}
        for entity, moments in column.seen.items():
            for t, linked in moments.items():
                if len(linked) > 1 and all(type(other) is Entity for other in linked) and t > entity.tape.start:
                    step = entity.tape.steps[t - entity.tape.start - 1]
                    if not (step.writes and column.read):
                        lists[tuple(linked), step.epoch] = Listed(Case(step, history.scope(step, t)), linked)
        sample = spread(list(lists.values()), 60)

        def fits(listed: Listed, terms: list[str]) -> bool:
            past = history.at(listed.case.step.tape, listed.case.step.t)
            return in_order(listed.case.scope, [past.row(entity) for entity in listed.entities], terms)

        distinct = {tuple(listed.entities) for listed in sample}
        if not sample:
            titles = [c.name for c in column.target.columns.values() if TITLE.search(snake(c.name))][:1]
            return [
                ["_created asc"],
                *([f"{title} nocase asc"] for title in titles),
                *([[]] * (column.derived is None)),
            ]
        order = fixed_order(column.target, sample, fits)
        as_linked = column.order_known and column.derived is None
        common = order is not None and (
            order.usual[0].startswith("_created") or (len(order.usual) == 1 and order.usual[0].endswith("asc"))
        )
        if order is None or (as_linked and not common and len(distinct) < 8):
            return None
        return [order.usual, *order.rivals[:1], *([[]] if as_linked and len(distinct) < 4 else [])]


def _no_write_between(entity: Entity, t1: int, t2: int) -> bool:
    steps = entity.tape.steps
    return t1 > entity.tape.start and not any(
        step.writes for step in steps[t1 - entity.tape.start : t2 - entity.tape.start]
    )


def _diverse(sightings: list[Sighting]) -> list[Sighting]:
    """A sample that has every shape of object, under every kind of query."""
    by_shape: dict[object, list[Sighting]] = {}
    for sighting in sightings:
        shape = tuple((name, type(value), is_blank(value)) for name, value in sighting.value.items())
        by_shape.setdefault((shape, as_text(sighting.step.query)[:200] if len(by_shape) < 200 else ""), []).append(
            sighting
        )
    picked = [s for group in by_shape.values() for s in spread(group, 2)]
    return list(dict.fromkeys([*spread(picked, 50), *spread(sightings, 12)]))


class _ViewLearner:
    def __init__(self, views: Views, site: Site) -> None:
        self.views, self.site, self.kind, history = views, site, site.kind, views.bench.history
        self.sightings = _diverse(views.sightings[site])
        self.cases = []
        for sighting in self.sightings:
            step = sighting.step
            scope = history.scope(step, step.t, subject_names(step, views.bench, False))
            scope.it = history.at(step.tape, step.t).row(sighting.entity)
            self.cases.append(Case(step, scope, sighting.entity))
        steps = list(dict.fromkeys(case.step for case in self.cases))
        self.writes = steps[0].writes
        self.sent = request_atoms(site.endpoint, steps, views.timeline.references.get(site.endpoint, {}))
        self.asked = request_conditions(self.sent, steps)
        self.own = self.writes and all(s.step.subjects == [s.entity] for s in self.sightings)
        self._fields: list[Atom] | None = None

    def template(self) -> Expr:
        return self._selected(self._object((), list(range(len(self.cases)))))

    def _object(self, at: Location, places: list[int]) -> Obj:
        names = _merged([list(dig(self.sightings[place].value, at)) for place in places])
        members = {}
        for name in names:
            inner = (*at, name)
            having = [place for place in places if type(dig(self.sightings[place].value, inner)) is dict]
            if inner in self.kind.records and len(having) == len(places):
                members[name] = self._object(inner, places)
            else:
                members[name] = self._member(inner, places)
        return Obj(members | self._never_filled(at, members))

    def _never_filled(self, at: Location, members: dict[str, Expr]) -> dict[str, Expr]:
        """Members that are left out when empty, and that were empty whenever this site showed all the rest."""
        columns = [c for c in self.kind.columns.values() if c.read and c.location[:-1] == at and not c.hidden]
        lacking = [c for c in columns if c.location[-1] not in members and c.name != self.kind.key]
        history = self.views.bench.history
        unset = (history.evaluate(IT[c.name], case.scope) is ABSENT for c in lacking for case in self.cases)
        if self.site.parent or not all(unset):
            return {}
        return {
            c.location[-1]: IT[c.name]
            for c in lacking
            if not c.target or not any(inner_site(s, c.location) for s in self.kind.sites)
        }

    def _member(self, at: Location, places: list[int]) -> Expr:
        inner = inner_site(self.site, at)
        columns = [column for column in self.kind.columns.values() if column.location == at and not column.hidden]
        wanted = [as_keys(shown(self.sightings[place], at), self.cases[place].step.t) for place in places]
        if named := next((column for column in columns if column.via and any(wanted)), None):
            assert named.target
            names = op("each", self.views.ordered(named, op("row", named.target.name, IT[named.name])), IT[named.via])
            nothing = next((value for value in wanted if is_empty(value)), [])
            return names if nothing == [] else op("filled", names, nothing)
        restless = any(column in self.views.restless for column in columns)
        first = [] if restless else [rule for column in columns for rule in _readings(column, wanted)]
        if not any(column.read for column in columns) and all(value == wanted[0] for value in wanted) and not inner:
            first = [Lit(wanted[0]), *first] if is_blank(wanted[0]) or len(wanted) > 1 else first
        linked = next((column for column in columns if column.target), None)
        problem = Problem(
            self.views.bench, ".".join(at), [self.cases[place] for place in places], wanted, first=first,
            target=inner.kind if inner else None, unordered=bool(linked and linked.many),
            strict=not any(column.derived for column in columns), generates=self.writes or restless, tokens=self.writes,
        )  # fmt: skip
        rule = next((rule for rule in first if problem.fits(rule)), None) or solve(self._equipped(problem, at, columns))
        if rule is None:
            name = f"{self.kind.name}.{problem.name}"
            self.views.gaps.setdefault(self.site.endpoint, []).append(unexplained(name, problem))
            rule = op("unknown", name, op("known", first[0]) if first else Lit(wanted[-1]))
        target = inner.kind if inner else linked.target if linked else None
        if target is None or isinstance(rule, Lit):
            return rule
        rows: Expr = op("row", target.name, rule)
        used = next((column for column in columns if column.many and IT[column.name] in rule.walk()), None)
        ordered = self.views.ordered(used, rows) if used else rows
        keys = rule if ordered == rows else op("each", ordered, IT[target.key])
        exact = replace(problem, unordered=False, first=[keys], strict=False)
        if self.writes and not exact.fits(op("known", keys, True)) and (own := solve(self._equipped(exact, at, []))):
            keys, ordered = own, op("row", target.name, own)
        if inner is not None:
            return self.views.show(inner, ordered)
        # Where this site only ever showed nothing, it is taken to show an entity as the other sites all do.
        others = [found for site in self.kind.sites if (found := inner_site(site, at)) and all(map(is_blank, wanted))]
        shows = list(dict.fromkeys(self.views.show(site, ordered) for site in others if self.views.is_ready(site)))
        return op("agree", problem.name, *shows[:3]) if len(shows) > 1 else shows[0] if shows else keys

    def _equipped(self, problem: Problem, at: Location, columns: list[Column]) -> Problem:
        if self._fields is None:
            self._fields = [replace(atom, name="") for atom in field_atoms(IT, self.kind.columns.values(), 1)]
        atoms, conditions = [*self.sent, *self._fields], [*self.asked]
        if self.writes and self.cases[0].step.subjects and not self.own:
            atoms += field_atoms(THIS, self.cases[0].step.subjects[0].kind.columns.values(), 0)
        if self.own and not self.cases[0].step.creates:
            atoms = [*(Atom(BEFORE[column.name], column.name, column.target) for column in columns), *atoms]
            conditions += [Condition(op("!=", IT[c.name], BEFORE[c.name]), 0) for c in columns]
        return replace(problem, atoms=atoms, conditions=[*conditions, *field_conditions(self._fields, 2)])

    def _selected(self, template: Obj) -> Expr:
        """Where a parameter lists the members to show, any of them may be chosen."""
        members = template.members
        for name in (
            dict.fromkeys(name for case in self.cases for name in case.step.query) if not self.site.parent else ()
        ):
            lists = [
                (as_text(s.step.query[name]).split(","), s.value.keys()) for s in self.sightings if name in s.step.query
            ]
            extras = {frozenset(keys - set(chosen)) for chosen, keys in lists}
            narrowed = any(len(keys) < len(members) for _, keys in lists) and len(min(extras, key=len)) <= 2
            if narrowed and len(extras) == 1 and all(set(chosen) <= keys for chosen, keys in lists):
                always = extras.pop()
                sent = op(
                    "list", op("default", self.sent[[a.name for a in self.sent].index(name)].expr, list(members)), ","
                )
                self.views.selectors.setdefault(self.site.endpoint, {})[name] = list(members)
                plainly = {
                    member: self._member((member,), [at for at, s in enumerate(self.sightings) if member in s.value])
                    for member in members
                    if (member,) not in self.kind.records
                }
                return Obj(
                    {
                        m: rule if m in always else op("when", op("has", sent, m), rule)
                        for m, rule in (members | plainly).items()
                    }
                )
        return template


def _merged(orders: list[list[str]]) -> list[str]:
    """All names, each after the one that it followed where it was shown."""
    merged: list[str] = []
    for names in sorted(orders, key=len, reverse=True):
        if not set(names) <= set(merged):
            at = 0
            for name in names:
                if name not in merged:
                    merged.insert(at, name)
                at = merged.index(name) + 1
    return merged


def _readings(column: Column, wanted: list[Json]) -> Iterator[Expr]:
    """A field as it is stored, or with this site's spelling of clocks and of nothing."""
    values: list[Expr] = [IT[column.name]]
    clocks = [clock for value in wanted if not is_empty(value) and (clock := read_clock(value))]
    if clocks and (spelling := common_spelling(clocks)):
        values.append(op("clock", IT[column.name], spelling))
    sample = next((value for value in wanted if not is_empty(value)), None)
    if {type(sample), type(column.sample)} == {int, str}:
        values.append(op("number" if type(sample) is int else "string", IT[column.name]))
    blanks = list({repr(value): value for value in wanted if is_empty(value) or value == 0}.values())
    if len(blanks) == 1 and wanted.count(blanks[0]) == len(wanted) and not is_empty(blanks[0]):
        blanks = []
    for value in values:
        yield value
        yield from (op("filled", value, blank) for blank in blanks if is_empty(blank))
        yield from (
            op("when", op("blank", value), blank, value) for blank in blanks if blank is ABSENT or blank is None
        )

"""Puts each route together from its bindings, effects, lists, answer, errors and what it accepts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Literal

from playact.learn.changes.derived import summaries
from playact.learn.changes.writes import Write, subject_names
from playact.learn.evidence import (
    BEFORE,
    BODY,
    IT,
    PATH,
    QUERY,
    THIS,
    Binding,
    Endpoint,
    Kind,
    Site,
    Step,
    dig,
    leaves,
    reach,
    spread,
)
from playact.learn.names import SIDE_LOADED, is_opaque, plain
from playact.learn.reads.lists import Listing, accepts_of, roomiest
from playact.learn.reads.pages import PAGE
from playact.learn.reads.replies import ReplyLearner, substituted
from playact.learn.reads.views import Views
from playact.learn.routing.accepts import Acceptor, Usage
from playact.learn.routing.errors import ErrorLearner
from playact.learn.search.atoms import field_atoms, field_conditions, request_atoms, request_conditions
from playact.learn.search.past import as_keys
from playact.learn.search.problem import Atom, Bench, Case, Problem
from playact.learn.search.proposers import solve
from playact.learn.structure.bindings import Directory, outer_sites, references_sent
from playact.learn.structure.lives import subject_of
from playact.model.clocks import read_clock
from playact.model.exchange import media_type
from playact.model.expression import ABSENT, Arr, Expr, Lit, Name, Op, op
from playact.model.ruleset import Check, Finding, Member, Reply, Route

Action = Literal["read", "list", "create", "update", "delete", "act", "recorded"]


def sampled(steps: list[Step]) -> list[Step]:
    """Every kind of query, and some of each."""
    by_names: dict[tuple[str, ...], list[Step]] = {}
    for step in steps:
        by_names.setdefault(tuple(sorted(step.query)), []).append(step)
    if len(steps) <= 80:
        return steps
    picked = [step for group in by_names.values() for step in spread(group, max(4, 40 // len(by_names)))]
    return sorted(spread(picked, 80), key=lambda step: step.t)


def cases_of(steps: list[Step], bench: Bench, many: bool = False) -> list[Case]:
    return [
        Case(step, bench.history.scope(step, step.t, subject_names(step, bench, many) if step.writes else {}))
        for step in steps
    ]


@dataclass
class RouteBuilder:
    endpoint: Endpoint
    steps: list[Step]
    write: Write | None
    bench: Bench
    views: Views
    directory: Directory
    listings: dict[Site, Listing]

    def __post_init__(self) -> None:
        write, subject = self.write, subject_of(self.endpoint)
        self.sites = [
            s
            for s in outer_sites(self.endpoint, self.directory.kinds)
            if any(st in self.steps for st, _ in s.seen[:200]) or not write
        ]
        shown = self.sites[0].kind if self.sites and not write else None
        self.kind: Kind | None = write.kind if write and write.kind else shown or (subject.kind if subject else None)
        self.many = bool(write and (write.bulk is not None or any(len(step.subjects) > 1 for step in self.steps)))
        self.references = references_sent(self.endpoint, self.directory)
        self.gaps: list[Finding] = [*(write.gaps if write else ()), *self.views.gaps.get(self.endpoint, ())]
        self.let: dict[str, Expr] = {}
        self.listing: Listing | None = None
        self._leave_out_unexplained()

    def _leave_out_unexplained(self) -> None:
        """Calls with a parameter that the list's rules do not explain are not learned from, and so are refused."""
        listing = self.listings.get(self.sites[0]) if self.sites and not self.write else None
        known = {name for listed in listing.lists for name in listed.case.step.query} if listing else set()
        if listing and (odd := [step for step in self.steps if not step.query.keys() <= known]):
            self.steps = [step for step in self.steps if step.query.keys() <= known]
            for name, step in {name: step for step in odd for name in step.query if name not in known}.items():
                detail = f"No filter, order or paging explains what `{name}` does to the list."
                record = f"Record {self.endpoint.name} with other values of `{name}`, and without it."
                self.gaps.append(
                    Finding("unexplained-list", f"query/{name}", detail, (self.steps[0].label, step.label), record)
                )

    def build(self) -> Route:
        endpoint, write = self.endpoint, self.write
        find = self._find()
        answer = self._answer(find) if self.steps else None
        stored = write.own.set if write and write.own and write.bulk is None else {}
        errors = ErrorLearner(endpoint, self.kind, find, self.references, self.steps, self.bench, stored)
        checks = errors.checks()
        route = Route(
            endpoint.method, endpoint.pattern, self._action(), self.kind.name if self.kind else "", find=find,
            checks=(*checks, *self._unproven()), effects=tuple(write.effects) if write else (), let=self.let, answer=answer,
            withheld=(write.withheld or errors.finding) if write else None, gaps=tuple(dict.fromkeys(self.gaps)),
            request_type=media_type(self.steps[0].exchange.call.headers.get("content-type", "")) if self.steps and self.steps[0].body is not ABSENT else "",
        )  # fmt: skip
        return replace(route, accepts=self._accepts(route))

    def _action(self) -> Action:
        write = self.write
        if write is None:
            return "list" if any(site.many for site in self.sites) else "read"
        if write.creates or self.endpoint.deletes:
            return "create" if write.creates else "delete"
        return (
            "update"
            if write.kind and (self.endpoint.on_item or self.endpoint.subject) and self.endpoint.method != "DELETE"
            else "act"
        )

    def _find(self) -> dict[str, Expr]:
        endpoint, find = self.endpoint, dict[str, Expr]()
        for name, binding in endpoint.bindings.items():
            gone = endpoint.restores and binding is subject_of(endpoint)
            find[name] = self._within_parents(
                name, binding, op("one", _deleted(binding)) if gone else _lookup(binding), list(find)
            )
        creates = self.write and self.write.creates
        if endpoint.subject and endpoint.restores:
            find["this"] = _deleted(endpoint.subject) if self.many else op("one", _deleted(endpoint.subject))
        elif endpoint.subject and not creates:
            find["this"] = _lookup(endpoint.subject)
        elif self.write and not creates and endpoint.parameters and endpoint.parameters[-1] in find:
            find["this"] = Name(endpoint.parameters[-1])
        return find

    def _within_parents(self, name: str, binding: Binding, found: Expr, parents: list[str]) -> Expr:
        """An entity under a parent's path must be that parent's, if it always was."""
        steps = [step for step in spread(self.endpoint.successes, 20) if name in step.named]
        cases = [Case(step, self.bench.history.scope(step, step.t if step.creates else step.t - 1)) for step in steps]
        cases = [case.about(case.scope.names[name]) for case in cases]
        problem = Problem(self.bench, name, cases, [True] * len(cases))
        tests = []
        for parent in parents:
            kind = self.endpoint.bindings[parent].kind
            links = [
                a for a in field_atoms(IT, binding.kind.columns.values(), 1) if a.kind is kind and a.uses[-1].target
            ]
            options = [op("has", link.expr, Name(parent)[kind.key]) for link in links]
            tests += [test for test in options if not cases or problem.fits(test)][:1]
        if not tests:
            return found
        rows = found.parts[0] if found.text.startswith("one(") else op("list", found)
        return op("one", op("where", rows, op("and", *tests) if len(tests) > 1 else tests[0]))

    def _answer(self, find: dict[str, Expr]) -> Reply:
        steps = sampled(self.steps)
        cases = cases_of(steps, self.bench, self.many)
        for case in cases if "this" in find and not self.write else ():
            case.scope.names["this"] = self.bench.history.evaluate(find["this"], case.scope)
        atoms = request_atoms(self.endpoint, steps, self.references)
        conditions = request_conditions(atoms, steps)
        atoms += [replace(a, expr=op("sorted", a.expr), name="") for a in atoms if a.kind and self.write and a.sent]
        shows = {site.location: self.views.show(site, self._entities(site, cases, find)) for site in self.sites}
        roles = {Name(name): binding.kind for name, binding in self.endpoint.bindings.items()}
        if self.kind and not self.many and ((self.write and self.write.kind) or "this" in find):
            roles = {THIS: self.kind} | roles
        fields = [atom for base, kind in roles.items() for atom in field_atoms(base, kind.columns.values(), 1)]
        fields = [
            replace(a, quotable=a.quotable or (len(a.uses) == 1 and _is_handle(a, self.directory))) for a in fields
        ]
        if self.write and self.kind and not self.write.creates and not self.many and self.write.kind:
            fields += field_atoms(BEFORE, self.kind.columns.values(), 0)
        if self.many and self.kind:
            fields += [
                Atom(op("count", THIS), hint="count|total|affected|deleted|updated|created"),
                Atom(op("each", THIS, IT[self.kind.key]), kind=self.kind),
            ]
        if self.listing:
            for case in cases:
                for name, expr in self.let.items():
                    case.scope.names[name] = self.bench.history.evaluate(op("known", expr, True), case.scope)
            atoms, conditions = [*self.listing.atoms(), *atoms], [*self.listing.conditions(), *conditions]
        elif not self.sites:
            fields += self._aggregates()
        for site in (site for site in self.sites if site.pinned is not None):
            rows = [dig(case.step.answer, site.location[:-1])[site.pinned] for case in cases]
            problem = Problem(self.bench, "pinned", cases, rows, (), conditions)
            pinned = Arr((solve(problem) or op("unknown", "pinned row", rows[0]),))
            shows[site.location] = op(
                "plus", *((pinned, shows[site.location]) if site.pinned == 0 else (shows[site.location], pinned))
            )
        learner = ReplyLearner(
            self.bench,
            cases,
            [*atoms, *fields],
            [*conditions, *field_conditions([f for f in fields if f.uses and f.name], 2)],
            shows,
        )
        reply = learner.learn()
        self.gaps += learner.gaps
        return reply

    def _aggregates(self) -> Iterator[Atom]:
        """For answers that show no entity: counts and sums over each kind, or over those of an entity in the path."""
        if (
            not any(type(leaf) in (int, float) for step in self.steps[:5] for _, leaf in leaves(step.answer))
            or self.write
        ):
            return
        for kind in (kind for kind in self.directory.kinds if kind.complete or kind.grows):
            about = plain(kind.name) in plain(self.endpoint.pattern.replace("/", "-"))
            groups = [] if self.endpoint.bindings else [op("rows", kind.name)]
            for name, binding in self.endpoint.bindings.items():
                groups += [
                    op("related", kind.name, c.name, Name(name)[binding.kind.key])
                    for c in kind.columns.values()
                    if c.target is binding.kind
                ]
            for atom in (atom for rows in groups for atom in summaries(kind, rows)):
                yield replace(atom, hint=f"{atom.hint}|^(?:count|total)$") if about and atom.hint else atom

    def _entities(self, site: Site, cases: list[Case], find: dict[str, Expr]) -> Expr:
        """What an outer site shows: an entity that the call names or reaches, or a list."""
        shown = [[s.entity for s in case.step.sightings if s.site is site and s.owner is None] for case in cases]
        kind, key = site.kind, site.kind.key
        roles: dict[Expr, Kind] = (
            {THIS: self.kind} if self.kind and ("this" in find or (self.write and self.write.kind)) else {}
        )
        roles |= {Name(name): binding.kind for name, binding in reversed(self.endpoint.bindings.items())}
        options = [base for base, other in roles.items() if other is kind and (site.many or not self.many)]
        options += [
            op("row", kind.name, expr)
            for expr, other in self.references.items()
            if other is kind and (self.write or not site.many)
        ]
        links = [
            (base, c)
            for base, other in roles.items()
            for c in other.columns.values()
            if c.target is kind and c.many == site.many
        ]
        linked = {op("row", kind.name, base[c.name]): c for base, c in links if not (self.many and base == THIS)}
        listing = self.listings.get(site)
        plain_list = (
            not any(case.step.query for case in cases)
            and site.location == ("*",)
            and not (listing and listing.source and listing.source.within)
        )
        options = [*linked, *options] if site.many and self.write else options
        options += linked if not site.many or plain_list or not listing else []
        if listing and not self.write:
            options = [option for option in options if option in linked]
        wanted = [as_keys(entities, case.step.t) for entities, case in zip(shown, cases)]
        problem = Problem(self.bench, key, cases, wanted, unordered=True)
        if not site.many and len({repr(keys) for keys in wanted}) == 1 and wanted[0] and not self.endpoint.on_item:
            options.append(op("row", kind.name, wanted[0][0]))
        for option in options:
            if problem.fits(op("each", op("list", option), IT[key])):
                return (
                    self.views.ordered(linked[option], option)
                    if site.many and option in linked
                    else op("list", option)
                    if site.many and not self.many
                    else option
                )
        for option in self._side_loads(site, cases):
            if replace(problem, unordered=False).fits(op("each", option, IT[key])):
                return option
        if listing:
            return self._listed(listing, cases)
        field = "/".join(site.location) or kind.name
        calls = tuple(dict.fromkeys(case.step.label for case in (cases[0], cases[-1])))
        record = f"Record {self.endpoint.name} without filters, and a read of each entity that it lists."
        detail = f"No filter, order and paging give the {kind.name} entities that these calls show."
        self.gaps.append(Finding("unexplained-list", field, detail, calls, record))
        return op(
            "unknown", field, op("seen", op("rows", kind.name)) if site.many else op("seen", op("rows", kind.name))[0]
        )

    def _side_loads(self, site: Site, cases: list[Case]) -> Iterator[Expr]:
        """The entities that the answer's main ones refer to, where an envelope lists them beside those."""
        if (
            site.location not in SIDE_LOADED
            or site is self.sites[0]
            or not self.kind
            or not (self.listing or self.write)
        ):
            return
        for case in cases:
            for name, expr in self.let.items():
                case.scope.names[name] = self.bench.history.evaluate(op("known", expr, True), case.scope)
        main = PAGE if self.listing else op("list", THIS)
        links = [
            op("each", main, IT[c.name]) for c in self.kind.columns.values() if c.target is site.kind and not c.many
        ]
        for ordered in (links, links[::-1]) if links else ():
            yield op("row", site.kind.name, op("distinct", reduce(partial(op, "plus"), ordered)))

    def _listed(self, listing: Listing, cases: list[Case]) -> Expr:
        """The first list of an answer goes by the plain names, and is the one that its envelope speaks of."""
        around = [name for case in cases for name in listing.lists[0].numbers]
        around += [at[-1] for at, _ in leaves(cases[0].step.answer) if at and "*" not in at]
        enveloped = any(re.search("page|next|more|limit|offset|cursor", name.lower()) for name in around)
        bindings = listing.bindings(roomiest(list(self.listings.values()), listing), enveloped)
        if self.listing is None:
            self.listing, self.let = listing, self.let | bindings
            return PAGE
        suffix = f"_{len(self.let)}"
        for name, expr in bindings.items():
            for other in bindings:
                expr = substituted(expr, Name(other), Name(other + suffix))
            self.let[name + suffix] = expr
        return Name(f"page{suffix}")

    def _unproven(self) -> Iterator[Check]:
        """Situations that no recorded call was in, and that an application may well reject."""
        write = self.write
        if write and write.bulk is not None:
            size = op("count", reach(BODY, write.bulk))
            several = any(len(step.subjects) > 1 for step in self.steps)
            detail = (
                "No recorded call sends an empty array."
                if several
                else "Every recorded call sends exactly one element."
            )
            yield Check(
                op("and", op("is_a", size.parts[0], "array"), op("==", size, 0) if several else op("!=", size, 1)),
                None,
                "fixed-value",
                detail,
            )
        if write and write.kind and not write.creates:
            for expr in (
                e
                for e, kind in self.references.items()
                if self.endpoint.subject and e == self.endpoint.subject.source and self.many
            ):
                lacking = op("<", op("count", THIS), op("count", op("distinct", expr)))
                yield Check(
                    lacking, None, "unknown-reference", f"The call names a {write.kind.name} that does not exist."
                )
        for effect in write.effects if write and not write.creates else ():
            for name, rule in effect.set.items():
                if (
                    isinstance(rule, Op)
                    and rule.name in ("plus", "without")
                    and isinstance(effect.target, Name)
                    and effect.each is None
                ):
                    linked = op("has", effect.target[name], rule.args[1])
                    odd = linked if rule.name == "plus" else op("not", linked)
                    cases = [
                        Case(
                            s,
                            self.bench.history.scope(
                                s, s.t - 1, {"this": subject_names(s, self.bench, False).get("before")}
                            ),
                        )
                        for s in self.steps[:40]
                    ]
                    if Problem(self.bench, name, cases, [False] * len(cases)).fits(odd):
                        state = "already linked" if rule.name == "plus" else "not linked"
                        yield Check(
                            odd,
                            None,
                            "unrecorded-error",
                            f"No recording shows this call for entities that are {state}.",
                        )
        for name, members in self.views.selectors.get(self.endpoint, {}).items():
            unknown = op("without", op("list", QUERY[name], ","), members)
            yield Check(
                unknown, None, "fixed-value", f"`{name}` names a member that no recorded answer of this route shows."
            )

    def _accepts(self, route: Route) -> dict[str, Member]:
        usage, write = Usage(), self.write
        for expr in _rules_of(route, self.bench):
            usage.add(expr)
        for other in self.kind.columns.values() if self.kind else ():
            if other.derived is not None:
                usage.decided |= _usage_of(other.derived).decided
        for check in route.checks:
            usage.add(check.when, testing=True) if False else None
        own = write.own if write else None
        stamps = (
            {name for name, rule in own.set.items() if isinstance(rule, Op) and rule.name in ("now", "uuid")}
            if own
            else set()
        )
        clocks = (c for c in self.kind.stored if not c.settable and read_clock(c.sample)) if own and self.kind else ()
        stamps |= {
            c.name
            for c in clocks
            if c.stamped or any(e.birth and e.birth.stamped(next(iter(m.values()))) for e, m in c.seen.items())
        }
        explained = not self.gaps
        steps = self.steps or self.endpoint.steps
        acceptor = Acceptor(
            self.endpoint,
            spread(steps, 200),
            usage,
            self.bench,
            self.kind if write and write.kind else None,
            self._echoes(),
            self.references,
            write.bulk if write else None,
            explained,
            stamps,
        )
        accepts = acceptor.accepts()
        mentioned = {effect.type for effect in route.effects if effect.action == "create" and effect.name != "this"}
        accepts = {
            pointer: replace(member, refers="") if member.refers in mentioned else member
            for pointer, member in accepts.items()
        }
        if self.listing:
            learned = accepts_of(self.listing)
            for pointer, member in list(accepts.items()):
                if (
                    pointer.startswith("query/")
                    and member.values is None
                    and pointer not in learned
                    and pointer[6:] in steps[0].query | {n: 1 for s in steps for n in s.query}
                    and QUERY[pointer[6:]] in usage.whole
                ):
                    accepts[pointer] = replace(
                        member,
                        values=tuple(
                            {
                                repr(s.query[pointer[6:]]): s.query[pointer[6:]]
                                for s in steps
                                if pointer[6:] in s.query
                            }.values()
                        ),
                    )
            accepts |= learned
            for name in self.endpoint.parameters if self.listing.source and self.listing.source.within else ():
                accepts.pop(f"path/{name}", None) if name not in self.endpoint.bindings and PATH[
                    name
                ] == self.listing.source.within[1] else None
        accepts |= {
            f"query/{name}": Member(required=accepts[f"query/{name}"].required)
            for name in self.views.selectors.get(self.endpoint, {})
            if f"query/{name}" in accepts
        }
        return accepts | self._fixed_paths(route)

    def _fixed_paths(self, route: Route) -> dict[str, Member]:
        """Path values that the recordings give no ground to vary."""
        fixed, endpoint, write = {}, self.endpoint, self.write
        rules = [rule for effect in route.effects for rule in effect.set.values()]
        for name in endpoint.parameters:
            values = tuple(dict.fromkeys(step.path[name] for step in endpoint.successes))
            used = any(
                Name(name) in expr.walk() or PATH[name] in expr.walk()
                for expr in _rules_of(route, self.bench, with_find=False)
            )
            if (
                write
                and write.creates
                and write.kind
                and len(values) == 1
                and len({step.exchange.call.path for step in self.steps}) == 1
                and not (endpoint.on_item and name == endpoint.parameters[-1])
            ):
                own = write.kind.stands_alone
                key = Name(name)[endpoint.bindings[name].kind.key] if name in endpoint.bindings else PATH[name]
                kept = any(
                    rule == key and not write.kind.columns[field].hidden
                    for field, rule in (write.own.set if write.own else {}).items()
                )
                # A parent that was made during the recording has another key whenever it is made again.
                parent = self.steps[0].named.get(name)
                made = parent is not None and parent.birth is not None and is_opaque(values[0])
                if not (made or (own and kept and rules)):
                    fixed[f"path/{name}"] = Member(values=values)
            elif values and not write and not used and name == endpoint.parameters[-1] and "this" not in route.find:
                fixed[f"path/{name}"] = Member(values=values)
        return fixed

    def _echoes(self) -> dict[str, Expr]:
        """What a read shows of each field of `this`, for the members that a client sends back unchanged."""
        kind = self.kind
        if not (kind and self.write and not self.write.creates and not self.many):
            return {}
        echoes = {column.name: THIS[column.name] for column in kind.columns.values()}
        for site in reversed([site for site in kind.sites if site in self.views.templates]):
            for column in (column for column in kind.columns.values() if column.target and not column.hidden):
                inner = site.inner.get(column.location) or site.inner.get((*column.location, "*"))
                sent_whole = any(
                    type(v) is dict or (type(v) is list and v and type(v[0]) is dict)
                    for v in (dig(s.body, column.location) for s in self.steps)
                )
                if (
                    inner
                    and (sent_whole or all(not dig(s.body, column.location) for s in self.steps))
                    and any(dig(s.body, column.location) is not ABSENT for s in self.steps)
                ):
                    rows = op("row", inner.kind.name, THIS[column.name])
                    echoes[column.name] = self.views.show(
                        inner, self.views.ordered(column, rows) if column.many else rows
                    )
        return echoes


def _lookup(binding: Binding) -> Expr:
    if binding.also:
        found = (_lookup(Binding(binding.kind, member, binding.source)) for member in (binding.member, binding.also))
        return op("one", op("where", Arr(tuple(found)), IT))
    if binding.member == binding.kind.key:
        return op("row", binding.kind.name, binding.source)
    return op("one", op("related", binding.kind.name, binding.member, binding.source))


def _deleted(binding: Binding) -> Expr:
    named = op("where", op("deleted", binding.kind.name), op("has", binding.source, IT[binding.member]))
    return op("sort", named, "_created desc")


def _is_handle(atom: Atom, directory: Directory) -> bool:
    return (atom.uses[0].kind, atom.uses[0].name) in directory.values


def _usage_of(expr: Expr) -> Usage:
    usage = Usage()
    usage.add(expr)
    return usage


def _rules_of(route: Route, bench: Bench, with_find: bool = True) -> list[Expr]:
    """Every expression of a route but its checks, with the views that they show."""
    rules: list[Expr | None] = [*(route.find.values() if with_find else ()), *route.let.values()]
    for effect in route.effects:
        rules += [effect.target, effect.when, *effect.set.values(), *([effect.each] if effect.name != "this" else [])]
    if route.answer:
        rules += [route.answer.status, route.answer.body, *route.answer.headers.values()]
    found = [rule for rule in rules if rule is not None]
    for rule in found:
        for part in rule.walk():
            if isinstance(part, Op) and part.name == "show" and isinstance(name := part.args[0], Lit):
                view = bench.history.views[name.value]
                found += [] if any(view is other for other in found) else [view]
    return found

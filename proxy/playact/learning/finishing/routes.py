"""Guesses the routes that a collection has by convention, and that no recording has or only ever saw empty.

From `POST /posts/{post}/comments` alone, `--best-effort` also answers the list at that path, and the read, update and
delete of one comment below it. They show a comment as the create did.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from playact.learning.evidence import PATH, THIS, Endpoint, Location, Resource, Slot, dig, nodes
from playact.learning.finishing.rejections import Rejections
from playact.learning.finishing.unread import nature_of, now
from playact.learning.interpretation import Interpretation
from playact.learning.reads.pages import FOUND, PAGE, TOTAL
from playact.learning.structure.keys import PATH_KEY, SCOPED_KEY
from playact.learning.structure.naming import collection_of
from playact.model.expression import Arr, Expr, Lit, Name, Obj, op
from playact.model.jsontext import Json
from playact.model.names import identifier, mentions, plain
from playact.model.ruleset import Check, Effect, Finding, Member, Reply, Route

_JSON: dict[str, Expr] = {"content-type": Lit("application/json")}


class Collections:
    def __init__(self, found: Interpretation, routes: Mapping[Endpoint, Route], rejections: Rejections) -> None:
        self._found, self._routes, self._rejections = found, routes, rejections
        # For each collection, the slot that shows its entities best: a list, else a create.
        self._homes: dict[str, Slot] = {}
        slots = [slot for resource in found.directory.resources for slot in resource.slots if _is_home(slot)]
        for slot in sorted(slots, key=lambda slot: slot.endpoint.method == "GET"):
            self._homes[collection_of(slot.endpoint)] = slot

    def guessed(self) -> Iterator[Route]:
        recorded = {(e.method, collection_of(e), e.on_item) for e in self._routes}
        for path, slot in self._homes.items():
            if ("GET", path, False) not in recorded and slot.endpoint.method != "GET":
                yield self._unrecorded(self._listing(slot, "GET", slot.endpoint.pattern, [], ()))
            for method in ("GET", "PATCH", "PUT", "DELETE"):
                item = self._item_route(slot.resource)
                place = (method, collection_of(item) if item else path, True)
                if place not in recorded and slot.resource.key not in (PATH_KEY, SCOPED_KEY):
                    recorded.add(place)
                    yield self._unrecorded(self._on_item(slot, method))

    def filled(self, endpoint: Endpoint, route: Route) -> Route:
        """A list that was only ever seen empty, of a collection that a write adds to."""
        slot = self._homes.get(collection_of(endpoint))
        steps = [step for step in endpoint.successes if step.is_json]
        if slot is None or slot.endpoint.method == "GET" or endpoint.method != "GET" or endpoint.on_item or not steps:
            return route
        empties = [at for at, value in nodes(steps[0].answer) if value == [] and "*" not in at] or [()]
        if len(empties) > 1 or any(dig(step.answer, empties[0]) for step in steps):
            return route
        listing = self._listing(slot, "GET", endpoint.pattern, steps[0].answer, empties[0])
        # It is as recorded while there is nothing to list under a parent that was looked at, or that is new.
        seen = [step.path for step in steps]
        is_seen = op("has", [("/".join(path.values())) for path in seen], op("join", _values(endpoint), "/"))
        doubt = op(
            "when",
            op("or", FOUND, op("not", is_seen)) if endpoint.parameters else FOUND,
            op("unknown", slot.resource.name),
        )
        accepts = {
            f"query/{name}": Member(
                values=tuple({repr(s.query[name]): s.query[name] for s in steps if name in s.query}.values())
            )
            for name in dict.fromkeys(name for step in steps for name in step.query)
            if "/" not in name and "~" not in name
        }
        detail = f"It was only seen empty, so nothing shows how it lists any {slot.resource.name}."
        record = f"Record {endpoint.name} after {slot.endpoint.name}."
        gap = Finding("unexplained-list", slot.resource.name, detail, (steps[0].label,), record)
        return replace(
            route,
            action="list",
            entity=slot.resource.name,
            find=listing.find,
            checks=listing.checks,
            accepts=accepts | route.accepts,
            let=listing.let | {"doubt": doubt},
            answer=listing.answer,
            withheld=None,
            gaps=(gap,),
            stale_after=(),
        )

    def _unrecorded(self, route: Route) -> Route:
        finding = Finding("unknown-route", "route", f"No recording has {route.name}.", (), f"Record {route.name}.")
        return replace(route, withheld=finding)

    def _parents(self, slot: Slot) -> tuple[dict[str, Expr], tuple[Check, ...]]:
        """How the home's own route finds the entities in its path, and answers where there are none."""
        route = self._routes[slot.endpoint]
        find = {name: expr for name, expr in route.find.items() if name in slot.endpoint.bindings}
        missing = [op("not", Name(name)) for name in find]
        return find, tuple(check for check in route.checks if check.when in missing)

    def _listing(self, slot: Slot, method: str, path: str, sample: Json, at: Location) -> Route:
        resource, (find, checks) = slot.resource, self._parents(slot)
        rows: Expr = op("rows", resource.name)
        for name, binding in ((name, slot.endpoint.bindings[name]) for name in find):
            for link in (column for column in resource.stored if column.target is binding.resource and not column.many):
                rows = op("related", resource.name, link.name, Name(name)[binding.resource.key])
        shown = op("show", self._found.views.name(slot), PAGE)
        let = {"found": op("seen", rows), "size": op("count", FOUND), "skip": Lit(0), "page": FOUND}
        answer = Reply(Lit(200), _JSON, _around(sample, at, shown))
        return Route(method, path, "list", resource.name, find=find, checks=checks, let=let, answer=answer)

    def _on_item(self, slot: Slot, method: str) -> Route:
        resource, (find, checks), endpoint = slot.resource, self._parents(slot), slot.endpoint
        name = identifier(resource.name, endpoint.parameters)
        base, suffix = (
            (endpoint.pattern[:-5], ".json") if endpoint.pattern.endswith(".json") else (endpoint.pattern, "")
        )
        path = f"{base}{{{name}}}/" if base.endswith("/") else f"{base}/{{{name}}}{suffix}"
        if item := self._item_route(resource):
            path, name, find, checks = item.pattern, item.parameters[0], {}, ()
        find |= {"this": op("row", resource.name, PATH[name])}
        detail = f"The {resource.name} that the call names does not exist."
        checks += (
            Check(
                op("not", THIS), None, "unknown-reference", detail, guess=self._rejections.not_found(endpoint, resource)
            ),
        )
        route = Route(method, path, "read", resource.name, find=find, checks=checks, answer=self._shown(slot))
        if method == "DELETE":
            effect = Effect("delete", resource.name, target=THIS)
            return replace(route, action="delete", effects=(effect,), answer=self._deleted())
        if method == "GET":
            return route
        stamps = {column.name: now(column) for column in resource.stored if nature_of(column) == "stamp"}
        effect = Effect("update", resource.name, "this", THIS, set=stamps)
        return replace(route, action="update", effects=(effect,), accepts=self._wrapper(slot))

    def _item_route(self, resource: Resource) -> Endpoint | None:
        """A recorded path that names one entity by its key alone, which may lie apart from the collection."""
        items = (endpoint for endpoint in self._routes if endpoint.on_item and len(endpoint.parameters) == 1)
        return next(
            (e for e in items if any((b.resource, b.member) == (resource, resource.key) for b in e.bindings.values())),
            None,
        )

    def _single(self, resource: Resource) -> Slot | None:
        singles = [slot for slot in resource.slots if slot.parent is None and not (slot.many or slot.bare)]
        return min(singles, key=lambda slot: slot.endpoint.method != "GET", default=None)

    def _shown(self, home: Slot) -> Reply:
        """As another route shows one entity of the type, or else as the list shows each."""
        slot = self._single(home.resource) or home
        body: Expr = op("show", self._found.views.name(slot), THIS)
        for name in reversed(slot.location) if not slot.many else ():
            body = Obj({name: body})
        return Reply(Lit(200), _JSON, body)

    def _deleted(self) -> Reply:
        """As the application answers another delete, if that says nothing of its entity."""
        answers = (route.answer for route in self._routes.values() if route.action == "delete" and route.answer)
        plain_answers = (
            a for a in answers if isinstance(a.status, Lit) and (a.body is None or isinstance(a.body, Lit))
        )
        found = next(plain_answers, Reply(Lit(204)))
        return replace(found, headers=_JSON if found.body else {})

    def _wrapper(self, slot: Slot) -> dict[str, Member]:
        """Where a create's members stand inside one of its body, an update's do too."""
        writes = (write for write in self._found.writes if write.resource is slot.resource and not write.many)
        body = next((write.steps[0].body for write in writes if type(write.steps[0].body) is dict), {})
        name = next(iter(body)) if len(body) == 1 else ""
        if type(body.get(name)) is not dict or name in slot.resource.columns or not name.isidentifier():
            return {}
        return {"body": Member(), f"body/{name}": Member(), f"body/{name}/{slot.resource.key}": Member()}


def _is_home(slot: Slot) -> bool:
    endpoint = slot.endpoint
    if slot.parent or slot.bare or slot.keyed or slot.wrapper or endpoint.on_item or endpoint.variant:
        return False
    if not mentions(endpoint.last_literal, slot.resource.name):
        return False
    return slot.many if endpoint.method == "GET" else any(step.creates for step in endpoint.successes)


def _values(endpoint: Endpoint) -> Expr:
    return Arr(tuple(PATH[name] for name in endpoint.parameters))


def _around(sample: Json, at: Location, shown: Expr) -> Expr:
    """A recorded empty answer with the entities in their place, and with its totals counting them."""
    if not at:
        return shown if sample == [] else op("filled", shown, sample)
    members: dict[str, Expr] = {
        name: op("count", FOUND) if type(value) is int and re.search(TOTAL, plain(name)) else Lit(value)
        for name, value in sample.items()
    }
    return Obj(members | {at[0]: _around(sample[at[0]], at[1:], shown)})

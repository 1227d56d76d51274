"""All operations of one application: the recorded ones, then the described ones, then those that convention adds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from playact.explore import names
from playact.explore.description import described_operations
from playact.explore.operations import Operation, Place, Sample, best_fits, is_harmless, members_of, shape_of
from playact.model.openapi import Document
from playact.model.templates import prefix_of


class Catalogue:
    """`operations` may be called. `avoided` gives the reason for each of the others, by name."""

    def __init__(self, recorded: Sequence[Operation], description: Document | None, base: str, writes: bool) -> None:
        self.described = _described(description, recorded, base) if description else []
        known = [_extended(operation, self.described) for operation in recorded]
        known += [it for it in self.described if not any(_is_same(it, other) for other in recorded)]
        if not description:
            known += _conventional(known)
        self.operations: list[Operation] = []
        self.avoided: dict[str, str] = {}
        for operation in known:
            if reason := _reason_to_avoid(operation, known, base, writes):
                if operation.known_from != "convention":
                    self.avoided[operation.name] = reason
            else:
                samples, extras = (tuple(filter(is_harmless, it)) for it in (operation.samples, operation.extras))
                self.operations.append(replace(operation, samples=samples, extras=extras))
        # Parents come before their children.
        self.operations.sort(key=lambda operation: (len(operation.places), not operation.on_entity))
        self.types = {it.type for it in known if it.action == "create"} | {p.type for it in known for p in it.places}
        self._readers = {shape_of(it.path): it for it in self.operations if it.method == "GET"}

    def doing(self, action: str, type: str) -> list[Operation]:
        return [it for it in self.operations if it.action == action and it.type == type and it.method != "HEAD"]

    def reader_of(self, place: Place) -> Operation | None:
        return self._readers.get(shape_of(place.path))

    def at(self, method: str, path: str) -> list[Operation]:
        return best_fits(self.operations, method, path)


def _reason_to_avoid(operation: Operation, known: Sequence[Operation], base: str, writes: bool) -> str:
    if not f"{operation.path}/".startswith(f"{base}/"):
        return "It lies outside URL."
    if not operation.samples:
        return "Its body is neither JSON nor a plain form."
    if names.is_about_signing_in(operation.path) or not any(map(is_harmless, operation.samples)):
        return "It has to do with signing in, passwords or tokens."
    if operation.reads:
        return "It may change something, although it is a GET." if names.names_a_deed(operation.path) else ""
    if not writes:
        return "It writes, and --allow-writes is not given."
    if operation.known_from != "recording" and names.reaches_out(operation.path):
        return "It may reach beyond the application."
    if operation.known_from == "convention" and operation.action == "create" and names.is_own_account(operation.type):
        return "It would make an account."
    if operation.places:
        return ""
    # What can be deleted by its key is an entity of its own, wherever it is made.
    removable = any(it.action == "delete" and it.type == operation.type and it.places for it in known)
    if operation.action == "create" and removable:
        return ""
    if names.is_own_account(operation.path):
        return "It may change the account in use."
    if operation.action == "create":
        return "" if operation.known_from == "recording" else "What it makes could not be removed."
    in_body = any(type == operation.type and at.startswith("body") for at, type in operation.refers.items())
    return "" if in_body else "It may change what the explorer did not make."


def _is_same(described: Operation, recorded: Operation) -> bool:
    return described.method == recorded.method and shape_of(described.path) == shape_of(recorded.path)


def _described(document: Document, recorded: Sequence[Operation], base: str) -> list[Operation]:
    """Traffic says best what comes before the described paths, since a description often names another server."""
    stated = document.base if document.base.startswith(base) else base + document.base
    templates = [operation.path for operation in document.operations]
    return described_operations(document, prefix_of(templates, stated, [operation.path for operation in recorded]))


def _extended(operation: Operation, described: Sequence[Operation]) -> Operation:
    """A recorded operation with the members and parameters that only its description has."""
    told = next(iter(best_fits(described, operation.method, operation.path)), None)
    if not told or not told.samples or not operation.samples:
        return operation
    start, least = operation.samples[0], told.samples[0]
    seen = {name for sample in operation.samples for name, _ in (*sample.query, *members_of(sample.body))}
    extras = [Sample((*start.query, it.query[-1]), start.body) for it in told.extras if it.query != least.query]
    extras = [extra for extra in extras if extra.query[-1][0] not in seen]
    if isinstance(start.body, dict) and isinstance(least.body, dict):
        members = {name: value for it in (least, *told.extras) for name, value in it.body.items()}
        new = [name for name in members if f"body/{name}" not in seen]
        extras += [Sample(start.query, start.body | {name: members[name]}) for name in new]
    return replace(operation, extras=tuple(extras), choices=told.choices)


def _conventional(known: Sequence[Operation]) -> list[Operation]:
    taken = {(it.method, shape_of(it.path)) for it in known}
    guesses = []
    for guess in _guesses(known):
        if (key := (guess.method, shape_of(guess.path))) not in taken:
            taken.add(key)
            guesses.append(replace(guess, known_from="convention"))
    return guesses


def _guesses(known: Sequence[Operation]) -> Iterator[Operation]:
    """What it takes to try the recorded writes on new entities: a way to make them, read them back and remove them."""
    made = {it.type for it in known if it.action == "create"}
    deleted = {it.type for it in known if it.action == "delete"}
    # A flag such as `force=true` that one delete needs, the others tend to need too.
    queries = [sample.query for it in known if it.action == "delete" for sample in it.samples]
    flags = [query for query in queries if query and all(value in ("true", "1") for _, value in query)]
    ways_to_delete = tuple(map(Sample, [*flags[:1], ()]))
    # A child leaves traces on its parent, such as the time of its last change, so it is best made under a new one.
    parents = {place.type for it in known if it.action == "create" for place in it.parents}
    parents &= {it.type for it in known if it.on_entity and not names.is_own_account(it.type)}
    for it in known:
        plain = {name: value for name, value in it.headers.items() if name != "content-type"}
        if it.action == "update" and it.on_entity and it.type not in made:
            for listing in known:
                if listing.action == "list" and listing.type == it.type and listing.method == "GET":
                    create = replace(it, method="POST", path=listing.path, action="create", places=listing.places)
                    yield replace(create, echoes=frozenset())
        if it.action == "list" and it.method == "GET" and it.type in parents - made:
            samples = (Sample(body={"name": "some-name"}), Sample(body={"title": "Some title"}))
            yield Operation("POST", it.path, "create", it.type, it.places, samples, headers=plain)
        written = it.type in made | parents or any(
            other.type == it.type and other.action == "update" for other in known
        )
        if it.on_entity and written and it.places[-1].type == it.type:
            yield Operation("GET", it.path, "read", it.type, it.places, headers=plain)
            if it.type not in deleted:
                yield Operation("DELETE", it.path, "delete", it.type, it.places, ways_to_delete, headers=plain)
        if it.method == "PUT" and it.places and not it.on_entity and it.action != "create":
            yield Operation("GET", it.path, "list", "", it.places, headers=plain)
    for it in known:
        if it.action == "create" and not any(other.on_entity and other.type == it.type for other in known):
            place = Place(f"{it.path.rstrip('/')}/{{key}}", it.type, ("key",))
            path = place.path + ("/" if it.path.endswith("/") else "")
            plain = {name: value for name, value in it.headers.items() if name != "content-type"}
            yield Operation("GET", path, "read", it.type, (*it.places, place), headers=plain)
            yield Operation("DELETE", path, "delete", it.type, (*it.places, place), headers=plain)

"""Finds out which kind of entity each path parameter, query value or body member names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from playact.learning.evidence import (
    BODY,
    IT,
    PATH,
    QUERY,
    Binding,
    Endpoint,
    Location,
    Resource,
    Slot,
    Step,
    dig,
    items_of,
    nodes,
    reach,
)
from playact.learning.structure.keys import PATH_KEY, identity, path_source
from playact.learning.structure.naming import collection_above, collection_of
from playact.model.expression import Expr, op
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, SIDE_LOADED, mentions, plain, snake, stem
from playact.model.shapes import as_text, is_blank
from playact.model.tokens import is_opaque

_PACKED_KEYS = re.compile(r"eq\.(.+)|in\.\((.+)\)|(\w+(?:,\w+)+)")
_SAMPLE = 200


class Directory:
    """The values that each type's possible keys ever had."""

    def __init__(self, resources: list[Resource]) -> None:
        self.resources = resources
        self.values: dict[tuple[Resource, str], set[str]] = defaultdict(set)
        for resource in resources:
            for slot in resource.slots:
                for step, value in slot.seen:
                    for member, key in identity(slot, step, value).items():
                        self.values[resource, member].add(as_text(key))

    def resource_of(self, name: str, values: list[Json], own: Resource | None = None) -> Resource | None:
        """The type whose keys these are. Numbers and words coincide, so for those the name must speak of the type."""
        name = next((part for part in reversed(name.partition("@")[0].split(".")) if stem(part)), name)
        texts = {as_text(value) for value in values if not is_blank(value)}
        if not texts or re.search(r"(?<!ac)(?<!dis)count$|(?:total|number)$|^(?:num|total)_", snake(name)):
            return None
        if any(type(value) not in (str, int) for value in values if not is_blank(value)):
            return None
        best: tuple[tuple[object, ...], Resource] | None = None
        for resource in self.resources:
            shared = texts & self.values[resource, resource.key]
            named = mentions(name, resource.name) or (resource is own and stem(name) == "parent")
            wordy = len(shared) > 1 and shared == texts and not any(text.isdecimal() for text in shared)
            signs = named + any(map(is_opaque, shared))
            if signs == 2 or (2 * len(shared) >= len(texts) and (signs or wordy)):
                merit = (stem(name) == stem(resource.name), named, len(shared), len(resource.name))
                if resource.key != PATH_KEY and (best is None or merit > best[0]):
                    best = (merit, resource)
        return best[1] if best else None


def outer_slots(endpoint: Endpoint, resources: list[Resource]) -> list[Slot]:
    slots = [
        slot for resource in resources for slot in resource.slots if slot.endpoint is endpoint and slot.parent is None
    ]
    return sorted(slots, key=lambda slot: slot.location in SIDE_LOADED)


def subject_of(endpoint: Endpoint) -> Binding | None:
    """What a route acts on, unless it creates something."""
    if endpoint.subject or not endpoint.parameters:
        return endpoint.subject
    return endpoint.bindings.get(endpoint.parameters[-1])


def collection_resource(endpoint: Endpoint, resources: list[Resource]) -> Resource | None:
    """The type that is listed or read at this route's collection, or else the last one that its path speaks of."""
    for resource in resources:
        if any(s.parent is None and collection_of(s.endpoint) == collection_of(endpoint) for s in resource.slots):
            return resource
    return next(
        (resource for part in reversed(endpoint.literals) for resource in resources if mentions(part, resource.name)),
        None,
    )


def bind_paths(endpoints: list[Endpoint], directory: Directory) -> None:
    by_prefix: dict[tuple[str, str], list[Endpoint]] = defaultdict(list)
    for endpoint in endpoints:
        for name in endpoint.parameters:
            by_prefix[collection_above(endpoint, name), name].append(endpoint)
    for (collection, name), group in by_prefix.items():
        if binding := _bind(collection, name, group, directory):
            for endpoint in group:
                endpoint.bindings[name] = binding
            binding.resource.stands_alone |= "{" not in collection
    for endpoint in endpoints:
        # `/notes/7/links/blocks/4` acts on the note that holds the link.
        for holder, word in pairwise(endpoint.parameters):
            if holder in endpoint.bindings and _filed_under(word, endpoint, directory):
                endpoint.subject = endpoint.bindings[holder]
    for resource in directory.resources:
        resource.stands_alone |= any(slot.at_top for slot in resource.slots)
    for endpoint in endpoints:
        for slot in (
            s for e in endpoints if e.pattern == endpoint.pattern for s in outer_slots(e, directory.resources)
        ):
            if slot.keys == [PATH_KEY]:
                endpoint.subject = Binding(slot.resource, PATH_KEY, path_source(endpoint))


def _bind(collection: str, name: str, group: list[Endpoint], directory: Directory) -> Binding | None:
    if _filed_under(name, group[0], directory):
        return None
    if filed := _filed_under(
        dict(zip(group[0].parameters[1:], group[0].parameters)).get(name, ""), group[0], directory
    ):
        return Binding(filed, filed.key, PATH[name])
    steps = [step for endpoint in group for step in endpoint.successes] or [s for e in group for s in e.steps]
    values = {step.path[name] for step in steps}
    best: tuple[tuple[object, ...], Binding] | None = None
    above: Binding | None = None
    for (resource, member), known in directory.values.items():
        homes = [slot for slot in resource.slots if slot.parent is None and collection_of(slot.endpoint) == collection]
        items = [slot for slot in homes if slot.endpoint.on_item and not slot.many and member in slot.keys]
        shown = [as_text(identity(s, *pair)[member]) == pair[0].path.get(name) for s in items for pair in s.seen]
        shared, named = values & known, mentions(name, resource.name)
        if member == PATH_KEY or not (homes or (shared and (named or any(map(is_opaque, shared))))):
            continue
        # As in `/queues/{host}/{name}`, a path may begin with the parent that its entities refer to.
        parent = None if member == resource.key else directory.resource_of(member, list(known))
        if shared and parent and parent is not resource and not items:
            above = above or Binding(parent, parent.key, PATH[name])
            continue
        if not shared and (member != resource.key or shown):
            continue
        echoed = 2 * sum(shown) > len(shown)
        merit = (echoed, sum(shown) - len(shown), bool(shared), named, bool(homes), len(shared), member == resource.key)
        if best is None or merit > best[0]:
            best = (merit, Binding(resource, member, PATH[name]))
    # Answers that repeat the path's value as their key say more than a member that may hold it.
    if best is None or (above and not best[0][0]):
        return above
    binding = best[1]
    rest = values - directory.values[binding.resource, binding.member]
    others = (
        m
        for (resource, m), known in directory.values.items()
        if resource is binding.resource and rest and rest <= known
    )
    binding.also = next(others, "")
    return binding


def _filed_under(name: str, endpoint: Endpoint, directory: Directory) -> Resource | None:
    """The type whose links are filed under the words that a path parameter holds, as in `/links/blocks/4`."""
    sent = {step.path.get(name) for step in endpoint.successes}
    for slot in (slot for resource in directory.resources for slot in resource.slots if slot.filed):
        assert slot.parent
        at = slot.location[len(slot.parent.location) : -1]
        if sent and sent <= {word for _, value in slot.parent.seen for word in dig(value, at) or ()}:
            return slot.resource
    return None


def request_values(step: Step) -> Iterator[tuple[Expr, Location, Json]]:
    """Each scalar and array that a call sends, with the expression that reads it.

    An array of objects gives one array for each member.
    """
    for name, value in step.query.items():
        yield QUERY[name], ("query", name), value
        if type(value) is str and (match := _PACKED_KEYS.fullmatch(value)):
            expr, keys = _unpack(step.endpoint, name, match)
            yield expr, ("query", name), keys
    for at, value in nodes(step.body):
        if "*" in at or type(value) is dict:
            continue
        if type(value) is list and value and all(type(item) is dict for item in value):
            for member in value[0]:
                if all(type(item.get(member)) in (str, int) for item in value):
                    plucked = [item[member] for item in value]
                    yield op("each", reach(BODY, at), IT[member]), ("body", *at, "*", member), plucked
        else:
            yield reach(BODY, at), ("body", *at), value


def _unpack(endpoint: Endpoint, name: str, match: re.Match[str]) -> tuple[Expr, Json]:
    """A parameter that is ever sent as `in.(1,2)` is read as a list in all its calls."""
    one, listed, joined = match.groups()
    after_eq = op("between", QUERY[name], "eq.")
    if any(as_text(step.query.get(name)).startswith("in.(") for step in endpoint.steps[:_SAMPLE]):
        return op("list", op("between", after_eq, "(", ")"), ","), (one or listed or joined).split(",")
    if one:
        return after_eq, one
    return op("list", QUERY[name], ","), match[0].split(",")


def sent_values(steps: list[Step]) -> dict[Expr, tuple[Location, list[Json]]]:
    """All that the steps send through each expression, arrays taken apart."""
    sent: dict[Expr, tuple[Location, list[Json]]] = {}
    for step in steps:
        for expr, at, value in request_values(step):
            sent.setdefault(expr, (at, []))[1].extend(items_of(value))
    return sent


def _is_own_key(name: str, own: Resource) -> bool:
    """Whether a member is named like a key, and after no other type."""
    about, bare = stem(name), plain(name)
    if bare == plain(own.key):
        return not about or bare not in KEY_NAMES or about == stem(own.name)
    return (not about and bare in (*KEY_NAMES, "ids", "")) or name == "keys"


def references_sent(endpoint: Endpoint, directory: Directory) -> dict[Expr, Resource]:
    """The members of a route's calls that hold keys. A bare `id` is of the route's own type."""
    own, found = collection_resource(endpoint, directory.resources), {}
    for expr, (at, values) in sent_values(endpoint.successes).items():
        name = ".".join(at[1:])
        if own and _is_own_key(name, own):
            name = own.name
        if resource := directory.resource_of(name, values, own):
            found[expr] = resource
        elif own and name == own.name and not directory.values[own, own.key].isdisjoint(map(as_text, values)):
            found[expr] = own
    return found

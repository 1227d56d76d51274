"""Finds out which kind of entity each path parameter, query value or body member names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from playact.learning.evidence import (
    BODY,
    IT,
    PATH,
    QUERY,
    Binding,
    Endpoint,
    Kind,
    Location,
    Site,
    Step,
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
    """The values that each kind's possible keys ever had."""

    def __init__(self, kinds: list[Kind]) -> None:
        self.kinds = kinds
        self.values: dict[tuple[Kind, str], set[str]] = defaultdict(set)
        for kind in kinds:
            for site in kind.sites:
                for step, value in site.seen:
                    for member, key in identity(site, step, value).items():
                        self.values[kind, member].add(as_text(key))

    def kind_of(self, name: str, values: list[Json], own: Kind | None = None) -> Kind | None:
        """The kind whose keys these are. Numbers and words coincide, so for those the name must speak of the kind."""
        name = next((part for part in reversed(name.partition("@")[0].split(".")) if stem(part)), name)
        texts = {as_text(value) for value in values if not is_blank(value)}
        if not texts or re.search(r"(?<!ac)(?<!dis)count$|(?:total|number)$|^(?:num|total)_", snake(name)):
            return None
        if any(type(value) not in (str, int) for value in values if not is_blank(value)):
            return None
        best: tuple[tuple[object, ...], Kind] | None = None
        for kind in self.kinds:
            shared = texts & self.values[kind, kind.key]
            named = mentions(name, kind.name) or (kind is own and stem(name) == "parent")
            wordy = len(shared) > 1 and shared == texts and not any(text.isdecimal() for text in shared)
            if 2 * len(shared) >= len(texts) and (named or wordy or any(map(is_opaque, shared))):
                merit = (stem(name) == stem(kind.name), named, len(shared), len(kind.name))
                if kind.key != PATH_KEY and (best is None or merit > best[0]):
                    best = (merit, kind)
        return best[1] if best else None


def outer_sites(endpoint: Endpoint, kinds: list[Kind]) -> list[Site]:
    sites = [site for kind in kinds for site in kind.sites if site.endpoint is endpoint and site.parent is None]
    return sorted(sites, key=lambda site: site.location in SIDE_LOADED)


def subject_of(endpoint: Endpoint) -> Binding | None:
    """What a route acts on, unless it creates something."""
    if endpoint.subject or not endpoint.parameters:
        return endpoint.subject
    return endpoint.bindings.get(endpoint.parameters[-1])


def collection_kind(endpoint: Endpoint, kinds: list[Kind]) -> Kind | None:
    """The kind that is listed or read at this route's collection, or else the last one that its path speaks of."""
    for kind in kinds:
        if any(s.parent is None and collection_of(s.endpoint) == collection_of(endpoint) for s in kind.sites):
            return kind
    return next((kind for part in reversed(endpoint.literals) for kind in kinds if mentions(part, kind.name)), None)


def bind_paths(endpoints: list[Endpoint], directory: Directory) -> None:
    by_prefix: dict[tuple[str, str], list[Endpoint]] = defaultdict(list)
    for endpoint in endpoints:
        for name in endpoint.parameters:
            by_prefix[collection_above(endpoint, name), name].append(endpoint)
    for (collection, name), group in by_prefix.items():
        if binding := _bind(collection, name, group, directory):
            for endpoint in group:
                endpoint.bindings[name] = binding
            binding.kind.stands_alone |= "{" not in collection
    for kind in directory.kinds:
        kind.stands_alone |= any(site.at_top for site in kind.sites)
    for endpoint in endpoints:
        for site in (s for e in endpoints if e.pattern == endpoint.pattern for s in outer_sites(e, directory.kinds)):
            if site.keys == [PATH_KEY]:
                endpoint.subject = Binding(site.kind, PATH_KEY, path_source(endpoint))


def _bind(collection: str, name: str, group: list[Endpoint], directory: Directory) -> Binding | None:
    steps = [step for endpoint in group for step in endpoint.successes] or [s for e in group for s in e.steps]
    values = {step.path[name] for step in steps}
    best: tuple[tuple[object, ...], Binding] | None = None
    for (kind, member), known in directory.values.items():
        homes = [site for site in kind.sites if site.parent is None and collection_of(site.endpoint) == collection]
        items = [site for site in homes if site.endpoint.on_item and not site.many and member in site.keys]
        shown = [as_text(identity(s, *pair)[member]) == pair[0].path.get(name) for s in items for pair in s.seen]
        shared, named = values & known, mentions(name, kind.name)
        if member == PATH_KEY or not (homes or (shared and (named or any(map(is_opaque, shared))))):
            continue
        if not shared and (member != kind.key or shown):
            continue
        echoed = 2 * sum(shown) > len(shown)
        merit = (echoed, sum(shown) - len(shown), bool(shared), named, bool(homes), len(shared), member == kind.key)
        if best is None or merit > best[0]:
            best = (merit, Binding(kind, member, PATH[name]))
    if best is None:
        return None
    binding = best[1]
    rest = values - directory.values[binding.kind, binding.member]
    others = (m for (kind, m), known in directory.values.items() if kind is binding.kind and rest and rest <= known)
    binding.also = next(others, "")
    return binding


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


def _is_own_key(name: str, own: Kind) -> bool:
    """Whether a member is named like a key, and after no other kind."""
    about, bare = stem(name), plain(name)
    if bare == plain(own.key):
        return not about or bare not in KEY_NAMES or about == stem(own.name)
    return (not about and bare in (*KEY_NAMES, "ids", "")) or name == "keys"


def references_sent(endpoint: Endpoint, directory: Directory) -> dict[Expr, Kind]:
    """The members of a route's calls that hold keys. A bare `id` is of the route's own kind."""
    own, found = collection_kind(endpoint, directory.kinds), {}
    for expr, (at, values) in sent_values(endpoint.successes).items():
        name = ".".join(at[1:])
        if own and _is_own_key(name, own):
            name = own.name
        if kind := directory.kind_of(name, values, own):
            found[expr] = kind
        elif own and name == own.name and not directory.values[own, own.key].isdisjoint(map(as_text, values)):
            found[expr] = own
    return found

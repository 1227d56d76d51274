"""Reads the names of collections and kinds from paths and members."""

from __future__ import annotations

import re

from playact.learning.evidence import Endpoint, Site
from playact.model.names import (
    SIDE_LOADED,
    WRITING,
    singular,
    snake,
    stem,
)

_ANY_ROWS = ("records", "documents", "rows")
_NO_NOUN = re.compile(r"bulk|batch|list|search|filter|get(?:[-_]by[-_]\w+)?|api|v\d+")


def collection_of(endpoint: Endpoint) -> str:
    """The path of a route without its last key, its suffix and the names of its parameters."""
    pattern = re.sub(r"\.json$", "", re.sub(r"\{\w+\}", "{}", endpoint.pattern).rstrip("/"))
    return pattern.removesuffix("/{}")


def collection_above(endpoint: Endpoint, parameter: str) -> str:
    """The path up to one of its parameters, in the form of `collection_of`."""
    return re.sub(r"\{\w+\}", "{}", endpoint.pattern[: endpoint.pattern.index(f"{{{parameter}}}")]).rstrip("/")


def nouns_of(endpoint: Endpoint) -> list[str]:
    """The literals of a path, without its verbs and its version."""
    literals = [re.sub(r"\.\w+$", "", part) for part in endpoint.literals]
    return [part for part in literals if not WRITING.match(snake(part)) and not _NO_NOUN.fullmatch(part)]


def collection_name(site: Site) -> str:
    """The last noun of the path. A plural is preferred to what follows it, as in `/users/me` or `/repos/demo/{}`."""
    endpoint = site.endpoint
    nouns = nouns_of(endpoint)
    if len(nouns) < 2:
        return nouns[0] if nouns else "entity"
    path = endpoint.pattern.rstrip("/")
    if endpoint.parameters:
        path = path.removesuffix(f"/{{{endpoint.parameters[-1]}}}")
    before, last = nouns[-2:]
    is_plural = singular(before) != before and singular(last) == last
    if path.endswith(f"{before}/{last}") and (is_plural or last in _ANY_ROWS):
        return before
    return last


def kind_name(group: list[Site]) -> str:
    """The collection's name in the singular: where its items are read, else made, else listed, else embedded."""

    def merit(site: Site) -> tuple[bool, ...]:
        named = site.endpoint.on_item and not site.many
        created = site.endpoint.method == "POST" and site.seen[0][0].status == 201
        return named, created, site.bare, site.many, collection_name(site).endswith("s")

    group = [site for site in group if site.location not in SIDE_LOADED] or group
    outer = [site for site in group if site.parent is None]
    # A variant's path is named after what the route usually gives.
    if outer := [site for site in outer if not site.endpoint.variant] or outer:
        name = collection_name(max(outer, key=merit))
    else:
        name = next((part for site in group for part in reversed(site.location) if stem(part)), "entity")
    return singular(name.lower() if re.search(r"[-_]", name) else snake(name)) or "entity"

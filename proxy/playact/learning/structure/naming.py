"""Reads the names of collections and types from paths and members."""

from __future__ import annotations

import re
from collections import Counter

from playact.learning.evidence import Endpoint, Slot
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


def collection_name(slot: Slot) -> str:
    """The last noun of the path. A plural is preferred to what follows it, as in `/users/me` or `/repos/demo/{}`."""
    endpoint = slot.endpoint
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


def resource_name(group: list[Slot]) -> str:
    """The collection's name in the singular: where its items are read, else made, else listed, else embedded."""

    def merit(slot: Slot) -> tuple[bool, ...]:
        named = slot.endpoint.on_item and not slot.many
        created = slot.endpoint.method == "POST" and slot.seen[0][0].status == 201
        return named, created, slot.bare, slot.many, collection_name(slot).endswith("s")

    group = [slot for slot in group if slot.location not in SIDE_LOADED] or group
    outer = [slot for slot in group if slot.parent is None]
    if outer and all(names := [_named_by_rows(slot) for slot in outer]):
        return names[0]
    # A variant's path is named after what the route usually gives.
    if outer := [slot for slot in outer if not slot.endpoint.variant] or outer:
        name = collection_name(max(outer, key=merit))
        # A project's `projectusers` are users, if the same type is also at `/user`.
        shorter = (other for other in map(collection_name, outer) if singular(name).endswith(singular(other)))
        name = min(shorter, key=lambda other: (len(singular(other)), other != name))
    else:
        name = next((part for slot in group for part in reversed(slot.location) if stem(part)), "entity")
    return singular(name.lower() if re.search(r"[-_]", name) else snake(name)) or "entity"


def _named_by_rows(slot: Slot) -> str:
    """Where `/cards` gives groups that hold `cards`, those say what a group is, as in `lane_id`."""
    groups = [
        value
        for _, value in slot.seen
        if slot.many and not slot.bare and type(value.get(collection_name(slot))) is list
    ]
    pairs = [
        (group.get(slot.keys[0]), row) for group in groups for row in group[collection_name(slot)] if type(row) is dict
    ]
    links = (name for _, row in pairs[:1] for name in row if all(other.get(name) == key for key, other in pairs))
    return next(filter(None, map(stem, links)), "") if len({key for key, _ in pairs}) > 1 else ""


def resource_names(groups: list[list[Slot]]) -> list[str]:
    """Types that would share a name, as those at `/tables/Author` and `/tables/Book`, take their own where they can."""
    names = list(map(resource_name, groups))
    items = [next((s.endpoint for s in group if s.parent is None and s.endpoint.on_item), None) for group in groups]
    own = [singular(snake(item.last_literal)) if item else name for name, item in zip(names, items)]
    tables = Counter(name for name, mine in zip(names, own) if mine != name)
    return [mine if tables[name] > 1 and mine else name for name, mine in zip(names, own)]

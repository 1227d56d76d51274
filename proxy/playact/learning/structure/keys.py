"""Decides which members of the objects at a slot may be their key, and reads those keys."""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import islice
from urllib.parse import unquote, urlsplit

from playact.learning.evidence import PATH, Endpoint, Location, Slot, Step, dig
from playact.learning.reading import Reading
from playact.learning.structure.naming import collection_above, collection_of, nouns_of
from playact.model.expression import Expr, Lit, op
from playact.model.jsontext import Json
from playact.model.names import HANDLE_NAMES, KEY_NAMES, RECORDS, plain, snake, stem
from playact.model.shapes import as_text, is_empty
from playact.model.tokens import is_opaque

# The key of an entity that shows none: the end of its own link, or else the path at which it is read.
LINKED_KEY, PATH_KEY = "_id", "_key"
# The key of an entity whose own is unique only under its parents: theirs and its own, joined.
SCOPED_KEY = "_path"
_SELF_LINKS: tuple[Location, ...] = (
    ("_links", "self", "href"),
    ("links", "self"),
    ("@id",),
    ("self",),
    ("href",),
    ("url",),
)
_RESOURCE_NAME = re.compile(r"[a-z][A-Za-z]+s/[\w-]+(?:/[a-z][A-Za-z]+/[\w-]+)*", re.ASCII)
Seen = list[tuple[Step, Json]]


def identity(slot: Slot, step: Step, value: Json) -> dict[str, Json]:
    """The members that may be an object's key."""
    if slot.bare:
        return dict.fromkeys(slot.keys, value)
    if slot.keys == [PATH_KEY]:
        return {PATH_KEY: path_key(step)}
    members = _members(value)
    if SCOPED_KEY in slot.keys:
        own = as_text(members[slot.keys[0]])
        members = members | {SCOPED_KEY: "/".join([*parents_of(step), own])}
    return {name: members[name] if name in members else _linked_key(value) for name in slot.keys}


def path_key(step: Step) -> str:
    return "/".join(step.path.values()) or "only"


def path_source(endpoint: Endpoint) -> Expr:
    """The expression that gives `path_key`."""
    parts = [part for name in endpoint.parameters for part in (Lit("/"), PATH[name])][1:]
    if len(parts) > 1:
        return op("text", *parts)
    return parts[0] if parts else Lit("only")


def parents_of(step: Step) -> list[str]:
    values = list(step.path.values())
    return values[:-1] if step.endpoint.on_item else values


def _members(value: Json) -> dict[str, Json]:
    """An object's members, and those of its `attributes` under dotted names."""
    records = [name for name in RECORDS if type(value.get(name)) is dict]
    inner = {
        f"{record}.{name}": v for record in records for name, v in value[record].items() if plain(name) not in KEY_NAMES
    }
    return {**value, **inner} if inner else value


def _linked_key(value: Json) -> Json:
    """The end of an object's link to itself, or of a name that is a path, such as `notes/x7`."""
    paths = (member for member in value.values() if type(member) is str and _RESOURCE_NAME.fullmatch(member))
    for link in (*(dig(value, location) for location in _SELF_LINKS), *islice(paths, 1)):
        if type(link) is str:
            last = unquote(urlsplit(link.partition("{")[0]).path.rstrip("/").rpartition("/")[2])
            if last.isdecimal() or is_opaque(last):
                return int(last) if last.isdecimal() else last
    return None


class KeyFinder:
    """`slots` is the caller's, and has those found so far: what is a key there is likelier to be one here."""

    def __init__(self, endpoints: list[Endpoint], slots: list[Slot], reading: Reading) -> None:
        self._slots, self._reading = slots, reading
        self.previewed: list[Slot] = []
        self._path_values = {value for e in endpoints for step in e.steps for value in step.path.values()}
        self._path_members: dict[str, set[str]] = defaultdict(set)
        self._query_members: set[str] = set()
        # The names that paths have just below each collection.
        self._below: dict[str, set[str]] = defaultdict(set)
        for endpoint in endpoints:
            for name in endpoint.parameters:
                values = (step.path[name] for step in endpoint.successes)
                self._below[collection_above(endpoint, name)].update(v for v in values if not v.isdecimal())

    def keys(self, endpoint: Endpoint, groups: list[Seen], at: Location, parent: Slot | None) -> list[str]:
        """The members that may be the key. Each group is of objects that stand together, so a key tells them apart."""
        groups = [[(step, _members(value)) for step, value in group] for group in groups]
        seen = [pair for group in groups for pair in group]
        candidates = [
            name
            for name in seen[0][1]
            if all(type(value.get(name)) in (str, int) and not is_empty(value[name]) for _, value in seen)
            and all(len({value[name] for _, value in group}) == len(group) for group in groups)
        ]
        given = self._reading.subjects("key", f"{endpoint.name} {'/'.join(at)}")
        if chosen := [name for name in given or self._reading.subjects("key", endpoint.name) if name in candidates]:
            return chosen
        holder = next((part for part in reversed(at) if part != "*"), "")
        keys = self._by_name(endpoint, seen, candidates, [holder] if parent else [holder, *nouns_of(endpoint)[-1:]])
        is_item = parent is None and endpoint.on_item and "*" not in at
        is_named = bool(keys)
        self._add_by_path(keys, endpoint, seen, candidates, is_item)
        if parent is None and (keys or "*" in at):
            keys += self._by_paths_below(endpoint, seen, candidates, keys)
        if keys and not is_named:
            keys += [n for n in self._by_precedent(candidates) if n not in keys and is_opaque(seen[0][1][n])]
        if parent is None:
            self._add_by_query(keys, endpoint, seen, candidates, at)
        if keys := keys or self._by_precedent(candidates):
            return keys
        links_only = parent is not None and all(len(value) <= 2 or "_links" in at for _, value in seen)
        if not links_only and all(_linked_key(value) is not None for _, value in seen):
            return [LINKED_KEY]
        return [] if parent else self._by_text(endpoint, seen, candidates, at)

    def _is_key_elsewhere(self, name: str) -> bool:
        return any(name in slot.keys for slot in self._slots)

    def _by_name(self, endpoint: Endpoint, seen: Seen, candidates: list[str], collections: list[str]) -> list[str]:
        """Such as `id`, or else `task_id` among tasks."""
        if keys := [name for name in candidates if plain(name) in KEY_NAMES and any(v[name] != 0 for _, v in seen)]:
            return keys
        stems = set(map(stem, collections))
        keys = [n for n in candidates if snake(n).endswith(("_id", "_uuid", "_uid")) and stem(n) in stems]
        return [name for name in keys if endpoint.method == "GET" or self._is_key_elsewhere(name)]

    def _add_by_path(
        self, keys: list[str], endpoint: Endpoint, seen: Seen, candidates: list[str], is_item: bool
    ) -> None:
        """Adds the members that repeat the end of the path, here or where an item was read before."""
        for name in candidates:
            values = {as_text(value[name]) for _, value in seen}
            # A delete may acknowledge the key under a name of its own.
            named = is_item and (endpoint.method != "DELETE" or self._is_key_elsewhere(name))
            asked = [as_text(value[name]) == list(step.path.values())[-1] for step, value in seen] if named else []
            if any(asked) and (all(asked) or not any(text.isdecimal() for text in values)):
                self._path_members[name] |= values
            elif values.isdisjoint(self._path_members.get(name, ())):
                continue
            if name not in keys and (named or keys or not all(text.isdecimal() for text in values)):
                keys.append(name)

    def _by_paths_below(self, endpoint: Endpoint, seen: Seen, candidates: list[str], keys: list[str]) -> list[str]:
        """The member, whatever its name, that holds what paths below the collection name, if no key does."""
        named = self._below.get(collection_of(endpoint), set())
        hits = {name: len(named.intersection(as_text(value[name]) for _, value in seen)) for name in candidates}
        best = max(hits, key=lambda name: (hits[name], plain(name) in HANDLE_NAMES), default="")
        return [best] if best and hits[best] and not any(hits.get(key) for key in keys) else []

    def _add_by_query(
        self, keys: list[str], endpoint: Endpoint, seen: Seen, candidates: list[str], at: Location
    ) -> None:
        """Adds the member by which a read such as `/things/get?name=x` asks for one object, here or elsewhere."""
        if "*" in at:
            return
        if endpoint.method == "GET" and re.match("get(?:_|$)|(?:.*_)?by_", snake(endpoint.last_literal)):
            asked = [n for n in candidates if all(as_text(value[n]) in step.query.values() for step, value in seen)][:1]
            self._query_members.update(asked)
            keys += [name for name in asked if name not in keys]
        elif not keys:
            keys += [name for name in candidates if name in self._query_members][:1]

    def _by_precedent(self, candidates: list[str]) -> list[str]:
        """A member that paths show to be the key of one type is taken for the key of others too."""
        slots = (*self._slots, *self.previewed)
        return [n for n in candidates if any(slot.keys == [n] and slot.endpoint.on_item for slot in slots)][:1]

    def _by_text(self, endpoint: Endpoint, seen: Seen, candidates: list[str], at: Location) -> list[str]:
        """The last resort: a text that some path uses. In a list, any text will do."""
        texts = [name for name in candidates if all(type(value[name]) is str for _, value in seen)]
        used = [name for name in texts if any(value[name] in self._path_values for _, value in seen)]
        if at[-1:] == ("*",) and endpoint.method == "GET":
            return (used or sorted(texts, key=lambda name: plain(name) not in ("key", "slug", "code", "name")))[:1]
        if endpoint.on_item:
            return []
        known = {as_text(v.get(k)) for slot in self._slots if not slot.bare for _, v in slot.seen for k in slot.keys}
        first = seen[0][1]
        return [n for n in used if not first[n].isdecimal() and (n in self._path_members or first[n] not in known)][:1]

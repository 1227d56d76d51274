"""Finds the places in answers where objects with a key stand."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from playact.learn.evidence import PATH, Endpoint, Location, Site, Step, dig, leaves
from playact.learn.names import KEY_NAMES, RECORDS, is_opaque, plain, snake, stem
from playact.model.expression import Expr, Lit, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_empty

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
Seen = list[tuple[Step, Json]]


def identity(site: Site, step: Step, value: Json) -> dict[str, Json]:
    """The members that may be an object's key."""
    if site.bare:
        return dict.fromkeys(site.keys, value)
    if site.keys == [PATH_KEY]:
        return {PATH_KEY: path_key(step)}
    members = _members(value)
    if SCOPED_KEY in site.keys:
        own = as_text(members[site.keys[0]])
        members = members | {SCOPED_KEY: "/".join([*parents_of(step), own])}
    return {name: members[name] if name in members else _linked_key(value) for name in site.keys}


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
    for location in _SELF_LINKS:
        if type(link := dig(value, location)) is str:
            last = unquote(urlsplit(link.partition("{")[0]).path.rstrip("/").rpartition("/")[2])
            if last.isdecimal() or is_opaque(last):
                return int(last) if last.isdecimal() else last
    return None


def keyed_by(value: Json) -> str:
    """For a map such as {"7": {"id": 7}}, the member that its names repeat."""
    if type(value) is not dict or not value or not all(type(item) is dict for item in value.values()):
        return ""
    first = next(iter(value.values()))
    return next((m for m in first if all(as_text(item.get(m)) == name for name, item in value.items())), "")


def elements(site: Site, value: Json, location: Location) -> Iterator[Json]:
    """The objects of a site, under the value at the start of a location."""
    found = dig(value, location[:-1] if site.many else location)
    if site.many and site.keyed and type(found) is dict:
        found = list(found.values())
    if site.pinned is not None and type(found) is list:
        found = found[1:] if site.pinned == 0 else found[:-1]
    for item in (found if type(found) is list else ()) if site.many else (found,):
        if type(item) in ((str, int) if site.bare else (dict,)) and not is_empty(item):
            yield item


class SiteFinder:
    def __init__(self, endpoints: list[Endpoint]) -> None:
        self.endpoints = endpoints
        self.sites: list[Site] = []
        self.path_values = {value for e in endpoints for step in e.steps for value in step.path.values()}
        self.path_members: dict[str, set[str]] = defaultdict(set)

    def find(self) -> list[Site]:
        """Items are read first, because their paths show which members are keys."""
        for endpoint in sorted(self.endpoints, key=lambda endpoint: (endpoint.method != "GET", not endpoint.on_item)):
            seen = [(step, step.answer) for step in endpoint.successes if step.is_json]
            self._visit(endpoint, seen, (), None, ())
        shown = {site.endpoint for site in self.sites if not site.bare}
        self.sites = [site for site in self.sites if not (site.bare and site.endpoint in shown)]
        for endpoint in self.endpoints:
            self._add_singleton(endpoint)
        return self.sites

    def _visit(self, endpoint: Endpoint, seen: Seen, at: Location, parent: Site | None, within: Location) -> None:
        """`within` is the location from the nearest site, or from the root."""
        arrays = [(step, value) for step, value in seen if type(value) is list]
        objects = [(step, value) for step, value in seen if type(value) is dict and value]
        keyed = bool(objects) and all(keyed_by(value) for _, value in objects)
        if keyed:
            arrays, objects = [(step, list(value.values())) for step, value in objects], []
        if arrays:
            self._visit_array(endpoint, arrays, at, parent, within, keyed)
        elif objects:
            keys = self._keys(endpoint, [[pair] for pair in objects], at, parent)
            if keys:
                self._add(Site(endpoint, at, parent, objects, keys), within)
            else:
                self._visit_members(endpoint, objects, at, parent, within)

    def _visit_members(
        self, endpoint: Endpoint, seen: Seen, at: Location, parent: Site | None, within: Location
    ) -> None:
        members: dict[str, Seen] = defaultdict(list)
        for step, value in seen:
            for name, member in value.items():
                if type(member) in (dict, list) and member and name != "*":
                    members[name].append((step, member))
        for name, inner in members.items():
            if not (is_opaque(name) or name.isdecimal()):
                self._visit(endpoint, inner, (*at, name), parent, (*within, name))

    def _visit_array(
        self, endpoint: Endpoint, arrays: Seen, at: Location, parent: Site | None, within: Location, keyed: bool
    ) -> None:
        items = [(step, item) for step, value in arrays for item in value]
        at, within = (*at, "*"), (*within, "*")
        if parent and _repeats(parent, items):
            parent.inner[within] = parent
        elif items and all(type(item) is dict for _, item in items):
            groups = [[(step, item) for item in value] for step, value in arrays]
            pinned = None if parent or keyed else _pinned(arrays)
            groups = groups if pinned is None else [group[1:] if pinned == 0 else group[:-1] for group in groups]
            items = [pair for group in groups for pair in group]
            if keys := self._keys(endpoint, groups, at, parent):
                self._add(Site(endpoint, at, parent, items, keys, keyed=keyed, pinned=pinned), within)
        elif items and parent is None and endpoint.method == "GET" and len(at) <= 3:
            distinct = all(len(set(map(as_text, value))) == len(value) for _, value in arrays)
            if distinct and all(type(item) in (str, int) and item != "" for _, item in items):
                self.sites.append(Site(endpoint, at, None, items, ["value"], bare=True))

    def _add(self, site: Site, within: Location) -> None:
        self.sites.append(site)
        if site.parent:
            site.parent.inner[within] = site
        # The rows of a tree are all one site, so what hangs below them is looked at together.
        for step, value in site.seen if site.many else ():
            for member in value.values():
                if type(member) is list and _repeats(site, [(step, item) for item in member]):
                    site.seen.extend((step, item) for item in member)
        self._visit_members(site.endpoint, site.seen, site.location, site, ())

    def _keys(self, endpoint: Endpoint, groups: list[Seen], at: Location, parent: Site | None) -> list[str]:
        groups = [[(step, _members(value)) for step, value in group] for group in groups]
        seen = [pair for group in groups for pair in group]
        candidates = [
            name
            for name in seen[0][1]
            if all(type(value.get(name)) in (str, int) and not is_empty(value[name]) for _, value in seen)
            and all(len({value[name] for _, value in group}) == len(group) for group in groups)
        ]
        collection = stem(
            next((n for n in reversed(at) if n != "*"), "") if parent else "".join(endpoint.literals[-1:])
        )
        keys = [name for name in candidates if plain(name) in KEY_NAMES and any(v[name] != 0 for _, v in seen)]
        if not keys:
            keys = [n for n in candidates if snake(n).endswith(("_id", "_uuid", "_uid")) and stem(n) == collection]
            keys = keys if endpoint.method == "GET" else [n for n in keys if any(n in s.keys for s in self.sites)]
        for name in candidates:
            values = {as_text(value[name]) for _, value in seen}
            named = parent is None and endpoint.on_item and "*" not in at
            # A delete may acknowledge the key under a name of its own.
            named = named and (endpoint.method != "DELETE" or any(name in site.keys for site in self.sites))
            asked = [as_text(value[name]) == list(step.path.values())[-1] for step, value in seen] if named else []
            if any(asked) and (all(asked) or not any(text.isdecimal() for text in values)):
                self.path_members[name] |= values
            elif not values & self.path_members.get(name, set()):
                continue
            if name not in keys and (named or keys or not all(text.isdecimal() for text in values)):
                keys.append(name)
        # A member that paths show to be the key of one kind is taken for the key of others too.
        keys = (
            keys
            or [
                name for name in candidates if any(site.keys == [name] and site.endpoint.on_item for site in self.sites)
            ][:1]
        )
        links_only = parent is not None and all(len(value) <= 2 or "_links" in at for _, value in seen)
        if not keys and not links_only and all(_linked_key(value) is not None for _, value in seen):
            return [LINKED_KEY]
        if not keys and parent is None:
            texts = [name for name in candidates if all(type(value[name]) is str for _, value in seen)]
            used = [name for name in texts if any(value[name] in self.path_values for _, value in seen)]
            if at[-1:] == ("*",) and endpoint.method == "GET":
                return (used or sorted(texts, key=lambda name: plain(name) not in ("key", "slug", "code", "name")))[:1]
            known = {as_text(v.get(k)) for site in self.sites if not site.bare for _, v in site.seen for k in site.keys}
            new = [
                name
                for name in used
                if not seen[0][1][name].isdecimal() and (name in self.path_members or seen[0][1][name] not in known)
            ]
            return [] if endpoint.on_item else new[:1]
        return keys

    def _add_singleton(self, endpoint: Endpoint) -> None:
        """An object without a key that is written at the path where it is read, such as settings."""
        siblings = [other for other in self.endpoints if other.pattern == endpoint.pattern]
        writers = [other for other in siblings if other.method in ("PUT", "PATCH", "POST") and other.successes]
        if endpoint.method != "GET" or not writers or any(site.endpoint in siblings for site in self.sites):
            return
        read = [(step, step.answer) for step in endpoint.successes]
        if not read or not all(type(value) is dict and value for _, value in read):
            return
        at: Location = ()
        while len(inner := dig(read[0][1], at)) == 1 and type(member := next(iter(inner.values()))) is dict and member:
            at = (*at, next(iter(inner)))
        names = set(dig(read[0][1], at))
        sent = {name for writer in writers for step in writer.successes for name in _names_within(step.body)}
        for other in (endpoint, *writers) if names & sent else ():
            seen = [(step, dig(step.answer, at)) for step in other.successes]
            if all(type(value) is dict and 2 * len(names & value.keys()) > len(value) for _, value in seen):
                self.sites.append(Site(other, at, None, seen, [PATH_KEY]))


def _pinned(arrays: Seen) -> int | None:
    """The end at which every answer has the same row, whose key no entity would have or which the total leaves out."""
    for end in (-1, 0) if all(rows for _, rows in arrays) and any(len(rows) > 1 for _, rows in arrays) else ():
        keys = {as_text([v for n, v in rows[end].items() if plain(n) in KEY_NAMES]) for _, rows in arrays}
        unreal = any(plain(n) in KEY_NAMES and type(v) is int and v < 0 for n, v in arrays[0][1][end].items())
        uncounted = len({len(rows) for _, rows in arrays}) > 1 and all(
            len(rows) - 1 in _totals(step) for step, rows in arrays
        )
        if len(keys) == 1 and (unreal or uncounted):
            return end
    return None


def _totals(step: Step) -> set[int]:
    named = [
        *((at[-1], leaf) for at, leaf in leaves(step.answer) if at and "*" not in at),
        *step.exchange.answer.headers,
    ]
    return {int(v) for name, v in named if plain(name).endswith(("total", "count")) and as_text(v).isdecimal()}


def _repeats(site: Site, items: Seen) -> bool:
    members = site.seen[0][1].keys()
    return bool(items) and site.many and all(type(item) is dict and item.keys() == members for _, item in items)


def _names_within(value: Json) -> Iterator[str]:
    for name, member in value.items() if type(value) is dict else ():
        yield name
        yield from _names_within(member)

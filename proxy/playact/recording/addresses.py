"""Guessing where an entity that an answer shows can be read by itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote, urljoin, urlsplit

from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES

Entity = dict[str, Json]

# Not every handle will do: nearly any object has a `name`, and few can be read by it.
_IN_PATHS = (*KEY_NAMES, "number", "iid", "slug", "key")
_KEY_ENDING = re.compile(r"(?:[a-z]Code|_code|[a-z]Id|_id)$")
_LINKS = (("url",), ("self",), ("href",), ("@id",), ("links", "self"), ("_links", "self", "href"))
_ROOT = re.compile(r"^.*?/v\d[\w.]*(?=/)|^/(?:api|rest)(?=/)")
_SUFFIX = re.compile(r"(?:\.json|/)?$")


class Address(NamedTuple):
    """A way to an entity's path: the link at `member`, or the key at `member` between `before` and `after`."""

    member: tuple[str, ...]
    before: str = ""
    after: str = ""

    def path(self, entity: Entity, origin: str) -> str:
        """Empty if the entity lacks the member, or links to another origin."""
        value: Json = entity
        for name in self.member:
            value = value.get(name) if isinstance(value, dict) else None
        if self.before:
            return f"{self.before}/{quote(str(value), safe='')}{self.after}" if _is_key(value) else ""
        path = path_of(value, origin) if isinstance(value, str) and value.startswith(("/", "http")) else ""
        # A `url` may be the user's own data. A link to the entity itself ends in its key.
        keys = {quote(str(entity[name]), safe="") for name in key_members(entity)}
        last = _SUFFIX.sub("", path).rpartition("/")[2]
        return path if last in keys or (not keys and re.search(r"\d", last)) else ""


def path_of(link: str, base: str) -> str:
    """The path that a link names on the host of `base`, or ""."""
    try:
        target = urlsplit(urljoin(base, link))
        return quote(target.path, safe="/%:@+,=") if target.netloc == urlsplit(base).netloc else ""
    except ValueError:
        return ""


def addresses(collection: str, entity: Entity) -> Iterator[Address]:
    """From likelier to less so: its own link, below its list, and in a collection of that name at the API's root."""
    yield from map(Address, _LINKS)
    stem = _SUFFIX.sub("", collection, count=1)
    after = collection[len(stem) :]
    stem = re.sub(r"/(?:search|all|list|bulk|batch)$", "", stem)
    root = _ROOT.match(stem)
    for before in dict.fromkeys([stem, f"{root[0] if root else ''}/{stem.rpartition('/')[2]}"]):
        for member in key_members(entity):
            yield Address((member,), before, after)


def key_members(entity: Entity) -> list[str]:
    usable = [name for name, value in entity.items() if _is_key(value)]
    usual = [name for wanted in _IN_PATHS for name in usable if name.lower().removeprefix("_") == wanted]
    return usual or [name for name in usable if _KEY_ENDING.search(name)][:2]


def _is_key(value: Json) -> bool:
    return type(value) in (int, str) and bool(re.fullmatch(r"(?!\.*$)[^/\\\s\ud800-\udfff]{1,200}", str(value)))


def _is_entity(value: Json) -> bool:
    return isinstance(value, dict) and (bool(key_members(value)) or "_links" in value or "url" in value)


def entities_in(body: Json, depth: int = 3) -> tuple[list[Entity], bool]:
    """The entities that an answer is about, inside whatever envelope, and whether they come as a list."""
    if isinstance(body, list):
        return [item for item in body if _is_entity(item)], True
    if not isinstance(body, dict):
        return [], False
    if any(name.lower().removeprefix("_") in _IN_PATHS for name in key_members(body)):
        return [body], False
    inner = [entities_in(value, depth - 1) for value in body.values() if depth]
    found = max(inner, key=lambda each: (each[1] and bool(each[0]), len(each[0])), default=([], False))
    return found if found[0] and (found[1] or not key_members(body)) else ([body] if key_members(body) else [], False)


def shows(body: Json, entity: Entity) -> bool:
    """Whether an answer is that entity and not another: every key that both have agrees."""
    found, _ = entities_in(body)
    for candidate in [body, *found[:1]] if isinstance(body, dict) else found[:1]:
        shared = [name for name in key_members(entity) or entity if name in candidate]
        if shared and all(candidate[name] == entity[name] for name in shared):
            return True
    return False

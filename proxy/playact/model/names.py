"""Conventions in names. They break ties between rules and never override evidence."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

from playact.model.expression import is_plain

KEY_NAMES = ("id", "uid", "uuid", "guid", "pk", "gid", "sid")
HANDLE_NAMES = (*KEY_NAMES, "key", "slug", "code", "name", "number", "login", "username", "handle", "iid", "sku")
CREATED = re.compile(r"creat|insert|added|joined|registered")
STAMPED = re.compile(r"creat|insert|added|updat|modif|chang|edit|timestamp|mtime|ctime")
STATES = re.compile(r"stat(?:e|us)|stage|phase|type|kind|visibility|role")
TITLE = re.compile(r"(?:^|_)(?:name|title|label|subject|tag)$")
REMOVING = re.compile(r"delete|remove|destroy|purge")
WRITING = re.compile(
    r"^(?:create|add|new|delete|remove|destroy|update|edit|set|toggle|mark|save|rename|archive)(?:_|$)"
)
# These match whole words, because `playlists` and `authors` are collections.
READING = re.compile(
    r"(?:^|_)(?:(?!re)[a-z]*search|query|list|filter|lookup|get|counts?|details|(?:find|fetch)(?:all|one)?)(?:_|$)"
)
TAKEN = re.compile("already|duplicate|unique|taken|inuse|conflict")
SIGNING_IN = re.compile(
    r"(?:^|_)(?:log_?(?:in|on|out)|sign_?(?:in|out)|o?auth(?:enticate|entication|orize)?|refresh)(?:_|$)"
)
PAGE_SIZE = (
    r"^(?:limit|max|take|top|first|rows|per|perpage|size"
    r"|(?:page|max)(?:size|len|limit|results|items)|(?:items|results|rows|hits)perpage)$"
)
PAGE_NUMBER = r"^(?:p|paged?|(?:page|current)(?:number|num|no|index|page)|number)$"
OFFSET = r"^(?:offset|skip|start|from|startat|startindex|first)$"
SEARCH = re.compile(r"^(?:q|s|search|query|term|text|keywords?|filter|(?:search|text)(?:term|text|query|filter))$")
RECORDS = ("attributes", "fields", "properties")
SIDE_LOADED = {("included", "*"), ("includes", "*"), ("linked", "*")}
_FILLERS = {"id", "ids", "uid", "uids", "uuid", "uuids", "data", "pk"}
_IRREGULAR = {"people": "person", "children": "child", "elves": "elf", "ovies": "ovie", "ookies": "ookie"}
_NO_PLURAL = re.compile(
    r"(?:sis|alias|news|(?:stat|^b|camp|vir|bon|corp|foc|pl|[ie]ns|[eio]|nex|min|gen|llab|ul|^)us)$"
)
_RESERVED = {"it", "path", "query", "body", "item", "old", "new", "before", "this", "true", "false", "null", "absent"}
_RESERVED |= {"found", "page", "size", "skip", "total", "gap", "number", "target"}
_GLOSSARY: ContextVar[frozenset[tuple[str, str]]] = ContextVar("glossary", default=frozenset())

Names = ParamSpec("Names")
Result = TypeVar("Result")


@contextmanager
def meaning(glossary: Mapping[str, str]) -> Iterator[None]:
    """Meanwhile, and in this thread alone, each word of the glossary is read as the English one that it stands for."""
    token = _GLOSSARY.set(frozenset(glossary.items()))
    try:
        yield
    finally:
        _GLOSSARY.reset(token)


def _remembered(function: Callable[Names, Result]) -> Callable[Names, Result]:
    """Keeps the results apart by glossary."""

    @lru_cache(maxsize=65536)
    def cached(glossary: object, *names: str) -> Result:
        return cast("Callable[..., Result]", function)(*names)

    return cast("Callable[Names, Result]", wraps(function)(lambda *names: cached(_GLOSSARY.get(), *names)))


def own_words(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in re.findall(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|\d+", name))


@_remembered
def words(name: str) -> tuple[str, ...]:
    glossary = dict(_GLOSSARY.get())
    return tuple(glossary.get(word, word) for word in own_words(name))


@_remembered
def snake(name: str) -> str:
    return "_".join(words(name))


def _parts(name: str) -> list[str]:
    """The members along a nested name, without the `@2` that tells two columns of one member apart."""
    return [part for part in re.split(r"[./\[\]]", name.partition("@")[0]) if part]


def singular(name: str) -> str:
    for plural, one in _IRREGULAR.items():
        if name.endswith(plural):
            return name.removesuffix(plural) + one
    if re.search(r"(?:ss|[^o]us|x|ch|sh|alias)es$", name) and not name.endswith("aches"):
        return name[:-2]
    if name.endswith("ies") and len(name) > 4:
        return name[:-3] + "y"
    return name[:-1] if re.search(r"[^s]s$", name) and not _NO_PLURAL.search(name) else name


@_remembered
def stem(name: str) -> str:
    """What a member is about: `tag` for `tagIds`, `tags` and `relationships.tags.data`."""
    for part in reversed(_parts(name)):
        if kept := [word for word in words(part) if word not in _FILLERS]:
            return singular("".join(kept))
    return ""


@_remembered
def plain(name: str) -> str:
    """A member's own name, without its parents, case or joiners."""
    parts = _parts(name)
    if not parts:
        return ""
    return "".join(words(parts[-1])) or parts[-1]


@_remembered
def mentions(name: str, thing: str) -> bool:
    """Whether a name such as `parentProjectId` speaks of a thing such as `project`."""
    wanted, parts = stem(thing), words(name)
    runs = ("".join(parts[a:b]) for a in range(len(parts)) for b in range(a + 1, min(a + 3, len(parts)) + 1))
    return bool(wanted) and any(singular(run) == wanted for run in runs)


def unused(name: str, taken: Collection[str], joiner: str = "_") -> str:
    return next(n for n in (name, *(f"{name}{joiner}{i}" for i in range(2, len(taken) + 3))) if n not in taken)


def identifier(name: str, taken: Sequence[str] = ()) -> str:
    """A name that an expression can use bare."""
    text = "_".join(own_words(name)) or "key"
    return unused(text if is_plain(text) and text not in _RESERVED else f"{text}_key", taken)

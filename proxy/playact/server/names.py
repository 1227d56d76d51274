"""Names for routes that say what they do, and that last when recordings are added."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from playact.model.jsontext import Json
from playact.model.ruleset import Route
from playact.model.shapes import as_text

PARAMETER: Final = re.compile(r"\{([^{}]+)\}")

_MOUNT = re.compile(r"api|rest|v\d+([._]\d+)*", re.IGNORECASE)
_VERBS = {"read": "get", "list": "list", "create": "create", "update": "update", "delete": "delete"}
_METHOD_VERBS = {"GET": "get", "POST": "add", "PUT": "set", "PATCH": "update", "DELETE": "remove"}
_NAME_LENGTH = 56  # model providers allow 64, and a number may follow


def seniority(routes: Sequence[Route]) -> list[int]:
    """For each route, how many recordings came before the first that has it. Evidence lists them in their order."""
    cited = [list(dict.fromkeys(call.partition(" entry ")[0] for call in route.evidence)) for route in routes]
    ranks = {recording: 0 for recordings in cited for recording in recordings}
    orders = sorted({pair for recordings in cited for pair in pairwise(recordings)})
    for _ in ranks:
        for earlier, later in orders:
            ranks[later] = max(ranks[later], ranks[earlier] + 1)
    # A route without evidence was written by hand, after the learning.
    last = max(ranks.values(), default=0) + 1
    return [ranks[recordings[0]] if recordings else last for recordings in cited]


def names_of(routes: Sequence[Route], ranks: Sequence[int]) -> list[str]:
    """Each recording's routes are named as if no later one were there, so a newcomer never takes a name away."""
    names: dict[int, str] = {}
    for rank in sorted(set(ranks)):
        known = [at for at, own in enumerate(ranks) if own <= rank]
        for at, wanted in zip(known, _told_apart([routes[at] for at in known])):
            if at in names:
                continue
            taken, name, number = set(names.values()), wanted, 1
            if name in taken and (mount := mount_of(routes[at])) and not name.endswith(mount):
                wanted = name = _fitted(f"{name}_{mount}")
            while name in taken:
                number += 1
                name = f"{wanted}_{number}"
            names[at] = name
    return [names[at] for at in range(len(routes))]


def former_names(route: Route, example_path: Mapping[str, Json]) -> Iterator[tuple[str, dict[str, Json]]]:
    """What fewer recordings may have called a route, each with the path values that such a name stands for.

    They may have shown no twin of it, less of what it does, or only one value of a parameter.
    """
    readings = [route, replace(route, action="recorded")]
    if route.method in ("GET", "HEAD"):
        readings += [replace(route, action="list")]
    else:
        readings += [replace(route, action="update" if route.action == "act" else "act")]
    for fixed in [{}, *({name: value} for name, value in example_path.items()), dict(example_path)]:
        path = route.path
        for name, value in fixed.items():
            path = path.replace(f"{{{name}}}", as_text(value))
        for reading in readings:
            stem = plain_name(replace(reading, path=path))
            for marks in ("", ""), (mount_of(route), ""), ("", route.method), (mount_of(route), route.method):
                yield _fitted("_".join(filter(None, [stem, *marks])).lower()), fixed


def _told_apart(routes: Sequence[Route]) -> list[str]:
    """Routes that would share a name are told apart by their mount (`v2`), and then by their method."""
    names = [plain_name(route) for route in routes]
    for mark in (mount_of, lambda route: route.method.lower()):
        marks = [mark(route) for route in routes]
        choices = Counter(name for name, _ in set(zip(names, marks)))
        names = [f"{name}_{text}" if choices[name] > 1 and text else name for name, text in zip(names, marks)]
    return list(map(_fitted, names))


def _fitted(name: str) -> str:
    return name[:_NAME_LENGTH].rstrip("_")


def mount_of(route: Route) -> str:
    return next((_snake(segment) for segment in reversed(route.path.split("/")) if _MOUNT.fullmatch(segment)), "")


def plain_name(route: Route) -> str:
    segments = [segment for segment in route.path.split("/") if segment and not _MOUNT.fullmatch(segment)]
    nouns: list[str] = []
    for segment in segments:
        if not (found := PARAMETER.search(segment)):
            nouns.append(_snake(segment.removesuffix(".json")))
        elif nouns:
            nouns[-1] = _singular(nouns[-1], _snake(found[1]), _snake(route.entity))
        else:
            nouns.append(_snake(found[1]))
    if not nouns:
        nouns = [_snake(route.entity) or "root"]
    verb = _VERBS.get(route.action) or _METHOD_VERBS.get(route.method, _snake(route.method))
    if route.action == "create" and not any(effect.each for effect in route.effects if effect.type == route.entity):
        nouns[-1] = _singular(nouns[-1], _snake(route.entity))
    elif route.action == "act" and nouns[-1].endswith("s") and _sends_one_key(route):
        verb, nouns[-1] = "add", _singular(nouns[-1])
    elif _ends_in_verb(route, segments):
        verb = nouns.pop()
    return "_".join(filter(None, [verb, *nouns])) or "call"


def _sends_one_key(route: Route) -> bool:
    members = route.accepts
    single = not any("array" in member.types for member in members.values())
    return route.method != "DELETE" and single and any(members[at].refers for at in members if at.startswith("body"))


def _ends_in_verb(route: Route, segments: list[str]) -> bool:
    """As `POST /orders/{order}/cancel` does, and `POST /orders/{order}/items` does not."""
    acts = route.method == "POST" and route.action in ("act", "update", "delete", "recorded")
    return acts and bool(segments) and not PARAMETER.search(segments[-1]) and not segments[-1].endswith("s")


def _singular(collection: str, *type_names: str) -> str:
    """The type's name where the collection is visibly its plural."""
    for name in filter(None, type_names):
        if collection.startswith(name[:-1]) and 0 <= len(collection) - len(name) <= 2:
            return name
    return collection if collection.endswith(("ss", "us")) else collection.removesuffix("s")


def _snake(text: str) -> str:
    return "_".join(re.findall(r"[A-Z]?[a-z0-9]+|[A-Z][A-Z0-9]*(?![a-z])", text)).lower()

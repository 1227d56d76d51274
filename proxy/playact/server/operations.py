"""The served routes of an API, each with a name that says what it does. MCP and OpenAPI share these names."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Final
from urllib.parse import unquote

from playact.model.exchange import Exchange, media_type
from playact.model.jsontext import Json
from playact.model.ruleset import Route, RuleSet

PARAMETER: Final = re.compile(r"\{([^{}]+)\}")

_MOUNT = re.compile(r"api|rest|v\d+([._]\d+)*", re.IGNORECASE)
_PAGE_TYPE = re.compile(r"html|css|javascript|wasm|font|manifest")
_MEDIA_TYPE = re.compile(r"^(image|audio|video)/|octet-stream|^$")
_VERBS = {"read": "get", "list": "list", "create": "create", "update": "update", "delete": "delete"}
_METHOD_VERBS = {"GET": "get", "POST": "add", "PUT": "set", "PATCH": "update", "DELETE": "remove"}
_NAME_LENGTH = 56  # model providers allow 64, and a number may follow


@dataclass(frozen=True)
class Operation:
    """`recorded` holds the route's exchanges, if it is answered as recorded."""

    name: str
    route: Route
    recorded: tuple[Exchange, ...] = ()

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def parameters(self) -> list[str]:
        return list(dict.fromkeys(PARAMETER.findall(self.route.path)))

    @property
    def example_path(self) -> dict[str, Json]:
        """The value of each path parameter in the recorded example."""
        given = self.route.example.get("path")
        if not isinstance(given, str):
            return dict(given or {})
        literals = PARAMETER.split(self.route.path)[::2]
        found = re.fullmatch("([^/]+)".join(map(re.escape, literals)), given)
        return dict(zip(PARAMETER.findall(self.route.path), map(unquote, found.groups()))) if found else {}

    @property
    def reads_only(self) -> bool:
        route = self.route
        return not route.effects and (route.method in ("GET", "HEAD") or route.action in ("read", "list"))

    @property
    def destroys(self) -> bool:
        """Whether it may overwrite or remove something, and not only add."""
        return not self.reads_only and self.route.action != "create"


def operations(rules: RuleSet, best_effort: bool = False) -> list[Operation]:
    """Leaves out pages and their files, and withheld routes unless they get a best guess."""
    recorded = defaultdict(list)
    for exchange in rules.recorded:
        recorded[f"{exchange.call.method} {exchange.call.path}"].append(exchange)
    offered = [
        (route, () if route.answer else tuple(recorded[route.name]))
        for route in rules.routes
        if not route.withheld or (best_effort and route.answer)
    ]
    offered = [(route, exchanges) for route, exchanges in offered if not any(map(_is_asset, exchanges))]
    names = _names([route for route, _ in offered])
    return [Operation(name, route, exchanges) for name, (route, exchanges) in zip(names, offered)]


def _is_asset(exchange: Exchange) -> bool:
    """`/logo.png` belongs to a page, and `/users/me/avatar` to the API."""
    media, file = media_type(exchange.answer.header("content-type")), exchange.call.path.rpartition("/")[2]
    return bool(_PAGE_TYPE.search(media) or ("." in file and _MEDIA_TYPE.search(media)))


def _names(routes: list[Route]) -> list[str]:
    """Routes that would share a name are told apart by their mount (`v2`), then their method, then a number."""
    names = [_plain_name(route) for route in routes]
    for mark in (_mount, lambda route: route.method.lower()):
        marks = [mark(route) for route in routes]
        choices = Counter(name for name, _ in set(zip(names, marks)))
        names = [f"{name}_{text}" if choices[name] > 1 and text else name for name, text in zip(names, marks)]
    taken: dict[str, None] = {}
    for name in names:
        stem = name = name[:_NAME_LENGTH].rstrip("_")
        number = 1
        while name in taken:
            number += 1
            name = f"{stem}_{number}"
        taken[name] = None
    return list(taken)


def _mount(route: Route) -> str:
    return next((_snake(segment) for segment in reversed(route.path.split("/")) if _MOUNT.fullmatch(segment)), "")


def _plain_name(route: Route) -> str:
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

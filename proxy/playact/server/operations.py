"""The served routes of an API, each with a name that says what it does. MCP and OpenAPI share these names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from playact.model.exchange import Exchange, media_type
from playact.model.jsontext import Json
from playact.model.ruleset import Route, RuleSet
from playact.server.names import PARAMETER, former_names, mount_of, names_of, plain_name, seniority

_PAGE_TYPE = re.compile(r"html|css|javascript|wasm|font|manifest")
_MEDIA_TYPE = re.compile(r"^(image|audio|video)/|octet-stream|^$")


@dataclass(frozen=True)
class Operation:
    """`recorded` holds the route's exchanges, if it is answered as recorded. `rank` is its `seniority`."""

    name: str
    route: Route
    recorded: tuple[Exchange, ...] = ()
    rank: int = 0

    @cached_property
    def stem(self) -> str:
        """The name without the suffix that tells it from its twins."""
        return plain_name(self.route)

    @cached_property
    def mount(self) -> str:
        return mount_of(self.route)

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
        return not route.acts and (route.method in ("GET", "HEAD") or route.action in ("read", "list"))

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
    all_ranks = dict(zip((route.name for route in rules.routes), seniority(rules.routes)))
    ranks = [all_ranks[route.name] for route, _ in offered]
    names = names_of([route for route, _ in offered], ranks)
    return [Operation(name, route, exchanges, rank) for name, (route, exchanges), rank in zip(names, offered, ranks)]


def aliases(offered: Sequence[Operation]) -> dict[str, tuple[Operation, dict[str, Json]]]:
    """Every name that a tool answers to, with the path values that it stands for. The older route has first claim."""
    found: dict[str, tuple[Operation, dict[str, Json]]] = {op.name: (op, {}) for op in offered}
    claims = [(op, name, fixed) for op in offered for name, fixed in former_names(op.route, op.example_path)]
    for op, name, fixed in sorted(claims, key=lambda claim: (claim[0].rank, not claim[1].startswith(claim[0].stem))):
        found.setdefault(name, (op, fixed))
    return found


def _is_asset(exchange: Exchange) -> bool:
    """`/logo.png` belongs to a page, and `/users/me/avatar` to the API."""
    media, file = media_type(exchange.answer.header("content-type")), exchange.call.path.rpartition("/")[2]
    return bool(_PAGE_TYPE.search(media) or ("." in file and _MEDIA_TYPE.search(media)))

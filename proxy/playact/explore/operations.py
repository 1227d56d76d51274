"""The kinds of call that the explorer can make, whether recorded, described or guessed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from playact.explore import names
from playact.model.credentials import is_secret_name
from playact.model.exchange import Pairs
from playact.model.expression import ABSENT
from playact.model.jsontext import Json

Action = Literal["read", "list", "create", "update", "delete", "act"]
PARAMETER = re.compile(r"\{([^}/]*)\}")


@dataclass(frozen=True)
class Place:
    """The part of a path that names one entity: `/shelves/{shelf}` or `/shelves/{shelf}/books/{book}`.

    `fields` are those that the rules take its `parameters` from, where the rules know.
    """

    path: str
    type: str
    parameters: tuple[str, ...]
    fields: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sample:
    """A call to start from. Its values give the shapes of the ones that are invented."""

    query: Pairs = ()
    body: Json = ABSENT


@dataclass(frozen=True, eq=False)
class Operation:
    """`refers` and `choices` are by pointer, such as `body/tags/*`: the type whose key goes there, or its few values.

    `extras` are samples with one more member or parameter each, which a description has and no recording.
    `echoes` are the members of the body that each recorded call sent back as the entity had them.
    """

    method: str
    path: str
    action: Action
    type: str
    places: tuple[Place, ...]
    samples: tuple[Sample, ...] = (Sample(),)
    known_from: Literal["recording", "description", "convention"] = "recording"
    headers: Mapping[str, str] = field(default_factory=dict)
    refers: Mapping[str, str] = field(default_factory=dict)
    choices: Mapping[str, tuple[Json, ...]] = field(default_factory=dict)
    extras: tuple[Sample, ...] = ()
    echoes: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def reads(self) -> bool:
        return self.method in ("GET", "HEAD")

    @property
    def is_guessed_write(self) -> bool:
        return self.known_from == "convention" and not self.reads

    @property
    def on_entity(self) -> bool:
        """Whether the path ends with the entity that it names."""
        return bool(self.places) and self.places[-1].path == self.path.rstrip("/")

    @property
    def names_new_entity(self) -> bool:
        """Whether the client chooses the key, as in `PUT /shelves/{shelf}`."""
        return self.action == "create" and self.on_entity and self.places[-1].type == self.type

    def is_echo(self, pointer: str) -> bool:
        part, member, *_ = pointer.split("/")
        return part == "body" and member in self.echoes

    @cached_property
    def parents(self) -> tuple[Place, ...]:
        """The places that must exist before the call."""
        return self.places[:-1] if self.names_new_entity else self.places


@lru_cache(maxsize=4096)
def shape_of(path: str) -> str:
    return PARAMETER.sub("{}", path.rstrip("/"))


def fits(template: str, path: str) -> bool:
    """Whether a path, or a template with as many literals or more, is one of those that `template` stands for."""
    ours, theirs = shape_of(template).split("/"), shape_of(path).split("/")
    return len(ours) == len(theirs) and all(map(_fits_segment, ours, theirs))


def _fits_segment(ours: str, theirs: str) -> bool:
    before, parameter, after = ours.partition("{}")
    return ours == theirs or (bool(parameter) and theirs.startswith(before) and theirs.endswith(after))


def best_fits(operations: Iterable[Operation], method: str, path: str) -> list[Operation]:
    """Those that a call, or a route's template, belongs to. A literal segment wins over a parameter."""
    found = [it for it in operations if it.method == method and fits(it.path, path)]
    fewest = min((it.path.count("{") for it in found), default=0)
    return [it for it in found if it.path.count("{") == fewest]


def places_of(path: str, known: Mapping[str, tuple[str, str]] = {}) -> tuple[Place, ...]:
    """`known` gives a parameter's type and field. Others are named after the segment before, and go together."""
    places: list[Place] = []
    segments = path.split("/")
    for at, segment in enumerate(segments):
        if not (parameters := tuple(PARAMETER.findall(segment))):
            continue
        so_far = "/".join(segments[: at + 1])
        if len(parameters) == 1 and parameters[0] in known:
            type, spelled_by = known[parameters[0]]
            places.append(Place(so_far, type, parameters, (spelled_by,) if spelled_by else ()))
        elif places and "{" in segments[at - 1] and not places[-1].fields:
            places[-1] = Place(so_far, places[-1].type, places[-1].parameters + parameters)
        else:
            places.append(Place(so_far, names.type_named(segments[at - 1]), parameters))
    return tuple(places)


def by_convention(method: str, path: str, paths: Iterable[str]) -> tuple[Action, str]:
    """What a route does and to which type, going by its method and by the application's other `paths`."""
    places, last = places_of(path), path.rstrip("/").rpartition("/")[2]
    if "{" in last:
        actions: dict[str, Action] = {"GET": "read", "HEAD": "read", "DELETE": "delete"}
        return actions.get(method, "update"), places[-1].type
    type = names.type_named(last)
    if method in ("GET", "HEAD"):
        return "list", type
    if method == "POST" and any(place.type == type for other in paths for place in places_of(other)):
        return "create", type
    return "act", places[-1].type if places else ""


def members_of(value: Json, pointer: str = "body") -> Iterator[tuple[str, Json]]:
    """Every value within a body, by pointer."""
    inner = value.items() if isinstance(value, dict) else [("*", it) for it in value] if isinstance(value, list) else []
    for name, member in inner:
        yield f"{pointer}/{name}", member
        yield from members_of(member, f"{pointer}/{name}")


def is_batch(items: list[Json]) -> bool:
    """Whether a list holds new things, and not references."""
    return isinstance(items[0], dict) and not any(map(names.is_key_name, items[0]))


def name_at(pointer: str) -> str:
    return next(part for part in reversed(pointer.split("/")) if part != "*")


def is_harmless(sample: Sample) -> bool:
    secret = any(is_secret_name(name_at(pointer)) for pointer, _ in members_of(sample.body))
    return not secret and not any(names.is_unsafe_parameter(*pair) for pair in sample.query)

"""What an exploration has left behind."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from playact.explore.client import Client
from playact.explore.inventory import Entity, body_of
from playact.explore.operations import members_of
from playact.model.exchange import Answer


def leftovers(client: Client) -> list[str]:
    left = [_named(entity) for entity in client.inventory.made if not _is_gone(entity)]
    gone = tuple(f"{address}/" for entity in client.inventory.made if entity.gone for address in entity.addresses)
    calls = Counter(f"{operation.method} {path}" for operation, path in client.unaccounted if not path.startswith(gone))
    return left + [f"whatever {call} made{f', {count} times' * (count > 1)}" for call, count in calls.items()]


def _is_gone(entity: Entity) -> bool:
    """What has no path of its own is taken to go with the parent that it was listed under."""
    return entity.gone or (not entity.addresses and any(parent.gone for parent in entity.context.values()))


def _named(entity: Entity) -> str:
    where = max(entity.addresses, key=lambda path: path.endswith(f"/{entity.key}"), default="")
    return f"{entity.type} {entity.key}" + (f" at {where}" if where else "")


def changes_between(start: Mapping[str, Answer], end: Mapping[str, Answer]) -> Iterator[str]:
    """Each read that answers otherwise than at the start, with the members that differ."""
    for path, before in start.items():
        if (after := end.get(path)) and (before.status, before.body) != (after.status, after.body):
            one, other = (Counter(_leaves(answer)) for answer in (before, after))
            pointers = sorted({pointer for pointer, _ in (one - other) + (other - one)})
            if pointers or before.status != after.status:
                yield f"GET {path}: {', '.join(pointers[:3]) or 'status'}{', ...' * (len(pointers) > 3)}"


def _leaves(answer: Answer) -> Iterator[tuple[str, str]]:
    for pointer, value in members_of(body_of(answer)):
        if not isinstance(value, dict | list):
            yield pointer, repr(value)

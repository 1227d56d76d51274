"""Makes a kind of each group of slots that shows entities, and chooses its key."""

from __future__ import annotations

from collections import Counter, defaultdict

from playact.learning.evidence import Resource, Slot, Step, Trace, leaves
from playact.learning.reading import Reading
from playact.learning.structure.grouping import group_slots
from playact.learning.structure.keys import LINKED_KEY, SCOPED_KEY, identity, parents_of
from playact.learning.structure.naming import resource_name, resource_names
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, mentions, plain, unused
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque


def find_resources(slots: list[Slot], steps: list[Step], reading: Reading) -> list[Resource]:
    found = []
    for group in group_slots(slots, reading):
        if _is_entity(group, steps):
            key = _settle_keys(group)
            kept = [slot for slot in group if key in slot.keys]
            found.append((key, kept))
    resources: list[Resource] = []
    for (key, kept), name in zip(found, resource_names([kept for _, kept in found])):
        resources.append(Resource(unused(name, [resource.name for resource in resources], "-"), key, kept))
    return _prune(resources)


def _settle_keys(group: list[Slot]) -> str:
    """Chooses the group's key, and tells the slots that do not show it by name."""
    key = _key(group)
    for slot in group:
        if slot.bare:
            slot.keys = [_bare_key(slot, group) or key]
    if not _is_scoped(group, key):
        return key
    for slot in group:
        slot.keys = [key, SCOPED_KEY]
    return SCOPED_KEY


def _prune(resources: list[Resource]) -> list[Resource]:
    """What stands inside an object that is no entity is part of a plain value."""
    kept = {slot for resource in resources for slot in resource.slots}

    def reachable(slot: Slot) -> bool:
        return slot in kept and (slot.parent is None or reachable(slot.parent))

    for resource in resources:
        resource.slots = [slot for slot in resource.slots if reachable(slot)]
        for slot in resource.slots:
            slot.resource = resource
            slot.inner = {at: inner for at, inner in slot.inner.items() if inner in kept}
    return sorted((resource for resource in resources if resource.slots), key=lambda resource: resource.name)


def _is_entity(group: list[Slot], steps: list[Step]) -> bool:
    """An object that only ever stands inside one other is part of its value, unless a call names it."""
    if any(slot.parent is None for slot in group):
        return not all(slot.bare for slot in group) or _is_written(group)
    name = resource_name(group)
    keys = {as_text(identity(slot, step, value)[slot.keys[0]]) for slot in group for step, value in slot.seen}
    for step in steps:
        if any(value in keys and (is_opaque(value) or mentions(p, name)) for p, value in step.path.items()):
            return True
    is_apart = _has_several_owners(group) or _is_referred_to(group, keys) or _is_history(group)
    return is_apart and not _is_made_by_clients(group, steps)


def _is_history(group: list[Slot]) -> bool:
    """Whether they are numbered rows that name their owner, and one write can add more than one of them."""
    lengths: dict[tuple[Trace, str], dict[int, int]] = defaultdict(dict)
    for slot in group:
        parent = slot.parent
        if not (parent and slot.many and len(slot.location) == len(parent.location) + 2):
            return False
        for step, value in parent.seen:
            owner, rows = identity(parent, step, value)[parent.keys[0]], value.get(slot.location[-2]) or ()
            names_owner = (
                any(n not in slot.keys and plain(n).endswith(KEY_NAMES) and v == owner for n, v in row.items())
                for row in rows
            )
            if not all(names_owner) or any(type(row.get(slot.keys[0])) is not int for row in rows):
                return False
            lengths[step.trace, as_text(owner)][step.t] = len(rows)
    return any(seen[t] > seen.get(t - 1, seen[t]) + 1 for seen in lengths.values() for t in seen)


def _is_made_by_clients(group: list[Slot], steps: list[Step]) -> bool:
    """Whether calls bring in such objects whole, keys and all. A copy of a document then has the same keys in it."""
    first: dict[str, int] = {}
    for slot in group:
        for step, value in slot.seen:
            key = as_text(identity(slot, step, value)[slot.keys[0]])
            first[key] = min(step.t, first.get(key, step.t))
    sent = ((step, leaf) for step in steps for at, leaf in leaves(step.body) if at[-2:] == ("*", group[0].keys[0]))
    return any(is_opaque(key) and first.get(key) == step.t for step, key in sent)


def _is_referred_to(group: list[Slot], keys: set[str]) -> bool:
    """Whether the objects around them have a member of their own that holds such a key."""
    holders = (value for slot in group if slot.parent and slot.many for _, value in slot.parent.seen)
    own = {name for slot in group if slot.parent for name in slot.parent.keys}
    held = {member for value in holders for name, member in value.items() if name not in own and is_opaque(member)}
    return len(held & keys) > 1


def _has_several_owners(group: list[Slot]) -> bool:
    """Whether there are several keys, and one of them stands inside more than one object."""
    owners: dict[str, set[str]] = defaultdict(set)
    for slot in group:
        parent = slot.parent
        assert parent
        at = next(at for at, inner in parent.inner.items() if inner is slot)
        for step, value in parent.seen:
            for where, leaf in leaves(value.get(at[0])):
                if (at[0], *where) == (*at, slot.keys[0]):
                    owners[as_text(leaf)].add(as_text(identity(parent, step, value)[parent.keys[0]]))
    return len(owners) > 1 and any(len(held_by) > 1 for held_by in owners.values())


def _is_written(group: list[Slot]) -> bool:
    """A list of bare values is a collection if it changes."""
    for slot in group:
        answers: dict[str, str] = {}
        for step in slot.endpoint.successes:
            if answers.setdefault(step.exchange.call.target, as_text(step.answer)) != as_text(step.answer):
                return True
    return False


def _key(group: list[Slot]) -> str:
    full = [slot for slot in group if not slot.bare] or group
    counts = Counter(name for slot in full for name in slot.keys)

    def merit(name: str) -> tuple[object, ...]:
        values = [identity(slot, *slot.seen[0])[name] for slot in full if name in slot.keys]
        return counts[name], len(set(map(type, values))) == 1, plain(name) in KEY_NAMES, is_opaque(values[0])

    return max(counts, key=merit)


def _is_scoped(group: list[Slot], key: str) -> bool:
    """Whether one key stands for different entities under different parents."""
    depths = {len(parents_of(slot.seen[0][0])) for slot in group}
    if len(depths) > 1 or 0 in depths or any(slot.parent or slot.bare or key not in slot.keys for slot in group):
        return False
    # A name is taken to be unique within its parent only. A number or a token needs a second use to show that.
    names = [identity(slot, step, value)[key] for slot in group for step, value in slot.seen]
    if all(type(name) is str and not name.isdecimal() and not is_opaque(name) for name in names):
        return True
    first: dict[tuple[Slot, Trace, str], tuple[Step, Json]] = {}
    for slot in group:
        for step, value in slot.seen:
            text = as_text(identity(slot, step, value)[key])
            other, earlier = first.setdefault((slot, step.trace, text), (step, value))
            if parents_of(other) == parents_of(step) or earlier == value:
                continue
            if all(s.endpoint.method == "GET" for s in step.trace.between(other.t - 1, step.t)):
                return True
    return False


def _bare_key(slot: Slot, group: list[Slot]) -> str:
    values = {value for _, value in slot.seen}
    shown = Counter(
        name
        for other in group
        if not other.bare
        for step, value in other.seen
        for name, key in identity(other, step, value).items()
        if key in values and name != LINKED_KEY
    )
    return shown.most_common(1)[0][0] if shown else ""

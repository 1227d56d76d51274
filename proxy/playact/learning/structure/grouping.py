"""Decides which slots show the same kind of entity."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from playact.learning.evidence import Location, Slot, Step, spread
from playact.learning.reading import Reading
from playact.learning.structure.keys import PATH_KEY, identity
from playact.learning.structure.naming import collection_name, collection_of, resource_name
from playact.model.clocks import read_clock
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, mentions, plain, stem
from playact.model.shapes import as_text, is_blank
from playact.model.tokens import is_opaque

# The share of members that two slots must have in common. The better the other evidence, the fewer.
_OVERLAP_IF_OPAQUE, _OVERLAP_IF_TELLING, _OVERLAP_IF_NAMED = 0.3, 0.4, 0.8
_SAMPLE_PER_SLOT, _SAMPLE_PER_KEY = 400, 4
# The keys of the objects that have a text in a member, by member and text.
Holders = dict[tuple[str, str], set[str]]


class _Shown(NamedTuple):
    """An object that has some key in `member`."""

    t: int
    member: str
    facts: dict[str, Json]
    quiet_since: int


@dataclass
class _Votes:
    """What the objects that two slots show under one key have in common."""

    opaque: bool = False
    telling: int = 0
    same: int = 0
    different: int = 0
    # Of the objects that were shown with no write in between, how many are surely one entity, and how many two.
    twins: int = 0
    strangers: int = 0
    # What they share is not the id of one of them, as where a document and its version share a token.
    refer: bool = False

    @property
    def contradict(self) -> bool:
        return not self.opaque and self.strangers > self.twins

    def count(self, one: _Shown, other: _Shown, holders: Holders) -> None:
        telling, different = self.telling, self.different
        self.refer |= _refers(one, other) or _refers(other, one)
        self._compare(one, other, holders)
        if one.quiet_since == other.quiet_since:
            balance = (self.telling - telling) - (self.different - different)
            self.twins += balance >= 0 and self.telling > telling
            self.strangers += balance < 0

    def _compare(self, one: _Shown, other: _Shown, holders: Holders) -> None:
        for name in one.facts.keys() & other.facts.keys() - {one.member}:
            a, b = one.facts[name], other.facts[name]
            if is_blank(a) or is_blank(b) or read_clock(a) or type(a) is not type(b):
                continue
            if a != b:
                self.different += type(a) is str or plain(name) in KEY_NAMES
            else:
                self.same += 1
                self.telling += type(a) is str and len(holders[name, a]) == 1


def _refers(one: _Shown, other: _Shown) -> bool:
    keys = {name: key for name, key in other.facts.items() if plain(name) in KEY_NAMES and name != other.member}
    has_own = bool(keys) and keys.keys().isdisjoint(one.facts) and plain(one.member) not in KEY_NAMES
    return has_own or any(
        is_opaque(key) and one.facts.get(name) != key and key in one.facts.values() for name, key in keys.items()
    )


def group_slots(slots: list[Slot], reading: Reading) -> list[list[Slot]]:
    """Joins slots by their collection, then by what they show, their owners and their names.

    One likeness does not outweigh a contradiction: two groups stay apart if some key stands for other things in each.
    """
    groups = {slot: [slot] for slot in slots}
    polls = _votes(slots)
    rivals: dict[Slot, set[Slot]] = defaultdict(set)
    for (one, other), votes in polls.items():
        if votes.contradict:
            rivals[one].add(other)
            rivals[other].add(one)
    loners = {slot for slot in slots if reading.says("apart", slot.endpoint.name, "/".join(slot.location))}

    def join(one: Slot, other: Slot, surely: bool = False) -> None:
        if groups[one] is groups[other] or (one in loners) != (other in loners):
            return
        if surely or all(rivals[slot].isdisjoint(groups[other]) for slot in groups[one]):
            merged = groups[one] + groups[other]
            groups.update(dict.fromkeys(merged, merged))

    main = [slot for slot in slots if slot.parent is None and not slot.bare and _is_main(slot, slots)]
    pairs = [(one, other) for one, other in combinations(main, 2) if set(one.keys) & set(other.keys)]
    for one, other in pairs:
        if _collection(one) == _collection(other) and _shows_parent(one) == _shows_parent(other):
            join(one, other, surely=True)
    for (one, other), votes in sorted(polls.items(), key=lambda poll: (not poll[1].opaque, -poll[1].telling)):
        if _same_resource(one, other, votes):
            join(one, other, surely=votes.opaque)
    for one, other in pairs:
        if _are_namesakes(one, other) and _are_alike(groups[one], groups[other]):
            join(one, other)
    # One member of one type holds the same type wherever it is shown.
    members: dict[tuple[int, Location], Slot] = {}
    for slot in slots:
        for at, inner in slot.inner.items():
            twin = members.setdefault((min(map(slots.index, groups[slot])), at), inner)
            if _members(twin) == _members(inner) and 1 in (len(groups[inner]), len(groups[twin])):
                join(twin, inner)
    for slot in slots:
        homeless = len(groups[slot]) == 1 or all(
            other.parent or other.endpoint.variant or other not in main for other in groups[slot]
        )
        if homeless and (home := _home_by_name(slot, main)):
            join(home, slot)
    distinct = {id(group): group for group in groups.values()}
    return [sorted(group, key=slots.index) for group in distinct.values()]


def _facts(slot: Slot, value: Json) -> dict[str, Json]:
    """An object's own scalars, and those of the records in it, but not of the entities that it embeds."""
    if slot.bare:
        return {}
    facts = {}
    for name, member in value.items():
        if type(member) is dict and (name,) not in slot.inner:
            facts.update({inner: v for inner, v in member.items() if type(v) not in (dict, list)})
        elif type(member) not in (dict, list):
            facts[name] = member
    return facts


def _by_key(slots: list[Slot]) -> tuple[dict[str, dict[Slot, list[_Shown]]], Holders]:
    by_key: dict[str, dict[Slot, list[_Shown]]] = defaultdict(dict)
    holders: Holders = defaultdict(set)
    quiet_since: dict[Step, int] = {}
    for trace in {step.trace for slot in slots for step, _ in slot.seen}:
        latest = trace.start
        for step in trace.steps:
            quiet_since[step] = latest = latest if step.endpoint.method == "GET" else step.t
    for slot in (slot for slot in slots if slot.keys != [PATH_KEY]):
        for step, value in spread(slot.seen, _SAMPLE_PER_SLOT):
            facts, keys = _facts(slot, value), identity(slot, step, value)
            for member, key in keys.items():
                by_key[as_text(key)].setdefault(slot, []).append(_Shown(step.t, member, facts, quiet_since[step]))
            for name, fact in facts.items():
                if type(fact) is str:
                    holders[name, fact].add(as_text(keys[slot.keys[0]]))
    return by_key, holders


def _votes(slots: list[Slot]) -> dict[tuple[Slot, Slot], _Votes]:
    """For each key that two slots share, compares the two objects that are closest in time."""
    by_key, holders = _by_key(slots)
    votes: dict[tuple[Slot, Slot], _Votes] = defaultdict(_Votes)
    for key, by_slot in by_key.items():
        samples = [(slot, spread(shown, _SAMPLE_PER_KEY)) for slot, shown in by_slot.items()]
        for (one, ones), (other, others) in combinations(samples, 2):
            bare = one.bare or other.bare
            if pairs := [(a, b) for a in ones for b in others if bare or (a.member == b.member and not _differ(a, b))]:
                vote = votes[one, other]
                vote.opaque |= is_opaque(key) or (bare and not key.isdecimal())
                vote.count(*min(pairs, key=lambda pair: abs(pair[0].t - pair[1].t)), holders)
    return votes


def _differ(one: _Shown, other: _Shown) -> bool:
    """Two objects may share a further token, and still each have an id of its own."""
    names = (name for name in one.facts.keys() & other.facts.keys() if plain(name) in KEY_NAMES)
    return (
        plain(one.member) not in KEY_NAMES
        and is_opaque(one.facts.get(one.member))
        and any(one.facts[name] != other.facts[name] for name in names)
    )


def _members(slot: Slot) -> set[str]:
    return set() if slot.bare else {name for _, value in spread(slot.seen, 20) for name in value}


def _same_resource(one: Slot, other: Slot, votes: _Votes) -> bool:
    a, b = sorted((_members(one), _members(other)), key=len)
    if one.bare or other.bare:
        bare, full = (one, other) if one.bare else (other, one)
        return votes.opaque and (full.parent is None or mentions(full.location[-2:][0], resource_name([bare])))
    overlap = len(a & b) / len(a)
    if votes.opaque:
        return overlap >= (_OVERLAP_IF_NAMED if votes.refer else _OVERLAP_IF_OPAQUE)
    if votes.telling:
        return overlap >= _OVERLAP_IF_TELLING and votes.telling >= votes.different
    return overlap == 1 and not votes.different and votes.same >= (1 if len(a) <= 3 or a == b else 2)


def _is_main(slot: Slot, slots: list[Slot]) -> bool:
    """The one outer slot of its route, or the one that is named like the route or like an envelope."""
    rivals = [other for other in slots if other.endpoint is slot.endpoint and other.parent is None]
    names = [stem(name) for name in slot.location if name != "*"]
    return len(rivals) == 1 or not names or names[-1] in ("", "item", "result", stem(slot.endpoint.last_literal))


def _collection(slot: Slot) -> tuple[str, str]:
    variant = slot.endpoint.variant
    return collection_of(slot.endpoint), variant if variant.startswith("#") else ""


def _shows_parent(slot: Slot) -> bool:
    """Whether a write below an entity answers with that entity, and not with what it added there."""
    if slot.many or slot.endpoint.on_item:
        return False
    shown = [(as_text(identity(slot, step, value)[slot.keys[0]]), step.path.values()) for step, value in slot.seen]
    return all(key in path for key, path in shown) and (len(shown) > 2 or is_opaque(shown[0][0]))


def _are_namesakes(one: Slot, other: Slot) -> bool:
    alike = _members(one) == _members(other) and one.keys != [PATH_KEY]
    return alike and stem(collection_name(one)) == stem(collection_name(other))


def _are_alike(ones: list[Slot], others: list[Slot]) -> bool:
    """All tables of `/tables/NAME` may answer a create alike, so it is their fullest views that are compared."""
    a, b = sorted((max(map(_members, group), key=len) for group in (ones, others)), key=len)
    return len(a & b) >= _OVERLAP_IF_NAMED * len(a)


def _home_by_name(slot: Slot, main: list[Slot]) -> Slot | None:
    """The collection that an object's member or route is named after, if it is little but a key or is built alike."""
    if slot.bare or slot.keys == [PATH_KEY]:
        return None
    members, holder = _members(slot), stem(".".join(slot.location))
    homes = [home for home in main if home is not slot and set(home.keys) & set(slot.keys)]
    for home in sorted(homes, key=lambda home: stem(collection_name(home)) != holder):
        name, whole = stem(collection_name(home)), _members(home)
        if members <= whole and (
            holder == name and len(members) <= 2 if slot.parent else stem(collection_name(slot)) == name
        ):
            return home
        if holder == name and len(members & whole) >= _OVERLAP_IF_NAMED * len(members | whole):
            return home
    return None

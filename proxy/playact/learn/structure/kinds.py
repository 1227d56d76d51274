"""Decides which sites show the same kind of entity, and names each kind and its key."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations

from playact.learn.evidence import Endpoint, Kind, Location, Site, Step, Tape, leaves, spread
from playact.learn.names import (
    KEY_NAMES,
    SIDE_LOADED,
    WRITING,
    is_opaque,
    mentions,
    plain,
    singular,
    snake,
    stem,
    unused,
)
from playact.learn.structure.sites import LINKED_KEY, PATH_KEY, SCOPED_KEY, identity, parents_of
from playact.model.clocks import read_clock
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_blank


@dataclass
class _Votes:
    """What the objects that two sites show under one key have in common."""

    opaque: bool = False
    telling: int = 0
    same: int = 0
    different: int = 0


def collection_of(endpoint: Endpoint) -> str:
    """The path of a route without its last key, its suffix and the names of its parameters."""
    pattern = re.sub(r"\.json$", "", re.sub(r"\{\w+\}", "{}", endpoint.pattern).rstrip("/"))
    return pattern.removesuffix("/{}")


def find_kinds(sites: list[Site], steps: list[Step]) -> list[Kind]:
    groups = {site: [site] for site in sites}

    def join(one: Site, other: Site) -> None:
        if groups[one] is not groups[other]:
            merged = groups[one] + groups[other]
            groups.update(dict.fromkeys(merged, merged))

    for (one, other), votes in _votes(sites).items():
        if _same_kind(one, other, votes):
            join(one, other)
    main = [site for site in sites if site.parent is None and not site.bare and _is_main(site, sites)]
    for one, other in combinations(main, 2):
        if set(one.keys) & set(other.keys) and _same_collection(one, other):
            join(one, other)
    # One member of one kind holds the same kind wherever it is shown.
    members: dict[tuple[int, Location], Site] = {}
    for site in sites:
        for at, inner in site.inner.items():
            twin = members.setdefault((min(map(sites.index, groups[site])), at), inner)
            if _members(twin) == _members(inner) and 1 in (len(groups[inner]), len(groups[twin])):
                join(twin, inner)
    for site in sites:
        if (len(groups[site]) == 1 or all(other.parent for other in groups[site])) and (
            home := _home_by_name(site, main)
        ):
            join(home, site)
    kinds: list[Kind] = []
    for group in {id(group): group for group in groups.values()}.values():
        group.sort(key=sites.index)
        if _is_entity(group, steps):
            key = _key(group)
            for site in group:
                if site.bare:
                    site.keys = [_bare_key(site, group) or key]
            if _is_scoped(group, key):
                for site in group:
                    site.keys = [key, SCOPED_KEY]
                key = SCOPED_KEY
            kept = [site for site in group if key in site.keys or (site.bare and site.keys == [key])]
            kinds.append(Kind(unused(_name(kept), [kind.name for kind in kinds], "-"), key, kept))
    return _prune(kinds)


def _prune(kinds: list[Kind]) -> list[Kind]:
    """What stands inside an object that is no entity is part of a plain value."""
    kept = {site for kind in kinds for site in kind.sites}

    def reachable(site: Site) -> bool:
        return site in kept and (site.parent is None or reachable(site.parent))

    for kind in kinds:
        kind.sites = [site for site in kind.sites if reachable(site)]
        for site in kind.sites:
            site.kind = kind
            site.inner = {at: inner for at, inner in site.inner.items() if inner in kept}
    return sorted((kind for kind in kinds if kind.sites), key=lambda kind: kind.name)


def _facts(site: Site, value: Json) -> dict[str, Json]:
    """An object's own scalars, and those of the records in it, but not of the entities that it embeds."""
    facts = {}
    for name, member in () if site.bare else value.items():
        if type(member) is dict and (name,) not in site.inner:
            facts.update({inner: v for inner, v in member.items() if type(v) not in (dict, list)})
        elif type(member) not in (dict, list):
            facts[name] = member
    return facts


def _votes(sites: list[Site]) -> dict[tuple[Site, Site], _Votes]:
    buckets: dict[str, dict[Site, list[tuple[int, str, Json]]]] = defaultdict(dict)
    holders: dict[tuple[str, str], set[str]] = defaultdict(set)
    for site in sites:
        for step, value in spread(site.seen, 400) if site.keys != [PATH_KEY] else ():
            facts, keys = _facts(site, value), identity(site, step, value)
            for member, key in keys.items():
                buckets[as_text(key)].setdefault(site, []).append((step.t, member, facts))
            for name, fact in facts.items():
                if type(fact) is str:
                    holders[name, fact].add(as_text(keys[site.keys[0]]))
    votes: dict[tuple[Site, Site], _Votes] = defaultdict(_Votes)
    for key, by_site in buckets.items():
        for (one, ones), (other, others) in combinations([(s, spread(found, 4)) for s, found in by_site.items()], 2):
            pairs = [(a, b) for a in ones for b in others if a[1] == b[1] or one.bare or other.bare]
            if not pairs:
                continue
            (_, member, a), (_, _, b) = min(pairs, key=lambda pair: abs(pair[0][0] - pair[1][0]))
            vote = votes[one, other]
            vote.opaque |= is_opaque(key) or (not key.isdecimal() and (one.bare or other.bare))
            for name in a.keys() & b.keys() - {member}:
                if is_blank(a[name]) or is_blank(b[name]) or read_clock(a[name]) or type(a[name]) is not type(b[name]):
                    continue
                if a[name] != b[name]:
                    vote.different += type(a[name]) is str or plain(name) in KEY_NAMES
                else:
                    vote.same += 1
                    vote.telling += type(a[name]) is str and len(holders[name, a[name]]) == 1
    return votes


def _members(site: Site) -> set[str]:
    return set() if site.bare else {name for _, value in spread(site.seen, 20) for name in value}


def _same_kind(one: Site, other: Site, votes: _Votes) -> bool:
    a, b = sorted((_members(one), _members(other)), key=len)
    if one.bare or other.bare:
        bare, full = (one, other) if one.bare else (other, one)
        return votes.opaque and (full.parent is None or mentions(full.location[-2:][0], _name([bare])))
    overlap = len(a & b) / len(a)
    if votes.opaque:
        return overlap >= 0.3
    if votes.telling:
        return overlap >= 0.4 and votes.telling >= votes.different
    return overlap == 1 and not votes.different and votes.same >= (1 if len(a) <= 3 or a == b else 2)


def _is_main(site: Site, sites: list[Site]) -> bool:
    """The one outer site of its route, or the one that is named like the route or like an envelope."""
    rivals = [other for other in sites if other.endpoint is site.endpoint and other.parent is None]
    names = [stem(name) for name in site.location if name != "*"]
    return (
        len(rivals) == 1 or not names or names[-1] in ("", "item", "result", stem("".join(site.endpoint.literals[-1:])))
    )


def _same_collection(one: Site, other: Site) -> bool:
    if collection_of(one.endpoint) == collection_of(other.endpoint):
        return True
    alike = _members(one) == _members(other) and one.keys != [PATH_KEY]
    return alike and _collection_name(one) == _collection_name(other)


def _home_by_name(site: Site, main: list[Site]) -> Site | None:
    """For an object that is little more than a key, the collection that its member or its route is named after."""
    if site.bare or site.keys == [PATH_KEY] or (site.parent and len(_members(site)) > 2):
        return None
    name = ".".join(site.location) if site.parent else _collection_name(site)
    homes = [home for home in main if home is not site and set(home.keys) & set(site.keys)]
    fits = (home for home in homes if stem(name) == stem(_collection_name(home)) and _members(site) <= _members(home))
    return next(fits, None)


def _is_entity(group: list[Site], steps: list[Step]) -> bool:
    """An object that only ever stands inside one other is part of its value, unless a call names it."""
    if any(site.parent is None for site in group):
        return not all(site.bare for site in group) or _is_written(group)
    name = _name(group)
    keys = {as_text(identity(site, step, value)[site.keys[0]]) for site in group for step, value in site.seen}
    for step in steps:
        if any(value in keys and (is_opaque(value) or mentions(p, name)) for p, value in step.path.items()):
            return True
    owners: dict[str, set[str]] = defaultdict(set)
    for site in group:
        parent = site.parent
        at = next(at for at, inner in parent.inner.items() if inner is site) if parent else ()
        for step, value in parent.seen if parent else ():
            for where, leaf in leaves(value.get(at[0])):
                if (at[0], *where) == (*at, site.keys[0]) and parent:
                    owners[as_text(leaf)].add(as_text(identity(parent, step, value)[parent.keys[0]]))
    return len(owners) > 1 and any(len(held_by) > 1 for held_by in owners.values())


def _is_written(group: list[Site]) -> bool:
    """A list of bare values is a collection if it changes."""
    for site in group:
        answers: dict[str, str] = {}
        for step in site.endpoint.successes:
            if answers.setdefault(step.exchange.call.target, as_text(step.answer)) != as_text(step.answer):
                return True
    return False


def _key(group: list[Site]) -> str:
    full = [site for site in group if not site.bare] or group
    counts = Counter(name for site in full for name in site.keys)

    def merit(name: str) -> tuple[object, ...]:
        values = [identity(site, *site.seen[0])[name] for site in full if name in site.keys]
        return counts[name], len(set(map(type, values))) == 1, plain(name) in KEY_NAMES, is_opaque(values[0])

    return max(counts, key=merit)


def _is_scoped(group: list[Site], key: str) -> bool:
    """Whether one key stands for different entities under different parents."""
    depths = {len(parents_of(site.seen[0][0])) for site in group}
    if len(depths) > 1 or 0 in depths or any(site.parent or site.bare or key not in site.keys for site in group):
        return False
    first: dict[tuple[Site, Tape, str], tuple[Step, Json]] = {}
    for site in group:
        for step, value in site.seen:
            other, earlier = first.setdefault(
                (site, step.tape, as_text(identity(site, step, value)[key])), (step, value)
            )
            between = step.tape.steps[other.t - step.tape.start - 1 : step.t - step.tape.start]
            if (
                parents_of(other) != parents_of(step)
                and earlier != value
                and all(s.endpoint.method == "GET" for s in between)
            ):
                return True
    return False


def _bare_key(site: Site, group: list[Site]) -> str:
    values = {value for _, value in site.seen}
    shown = Counter(
        name
        for other in group
        if not other.bare
        for step, value in other.seen
        for name, key in identity(other, step, value).items()
        if key in values and name != LINKED_KEY
    )
    return shown.most_common(1)[0][0] if shown else ""


def _collection_name(site: Site) -> str:
    """The last noun of the path. A plural is preferred to what follows it, as in `/users/me` or `/repos/demo/{}`."""
    literals = [re.sub(r"\.\w+$", "", part) for part in site.endpoint.literals]
    nouns = [n for n in literals if not WRITING.match(snake(n)) and not re.fullmatch(r"bulk|batch|list|api|v\d+", n)]
    last_two = site.endpoint.pattern.rstrip("/").removesuffix(f"/{{{''.join(site.endpoint.parameters[-1:])}}}")
    if len(nouns) > 1 and last_two.endswith("/".join(nouns[-2:])) and singular(nouns[-1]) == nouns[-1]:
        return nouns[-2] if singular(nouns[-2]) != nouns[-2] else nouns[-1]
    return nouns[-1] if nouns else "entity"


def _name(group: list[Site]) -> str:
    """The collection's name in the singular: where its items are read, else listed, else embedded."""

    def merit(site: Site) -> tuple[bool, ...]:
        named = site.endpoint.on_item and not site.many
        created = site.endpoint.method == "POST" and site.seen[0][0].status == 201
        return named, created, site.bare, site.many, _collection_name(site).endswith("s")

    group = [site for site in group if site.location not in SIDE_LOADED] or group
    inner = [n for site in group for n in site.location[::-1] if stem(n) and n != "*"]
    outer = [site for site in group if site.parent is None]
    name = _collection_name(max(outer, key=merit)) if outer else inner[0] if inner else "entity"
    return singular(name.lower() if re.search(r"[-_]", name) else snake(name)) or "entity"

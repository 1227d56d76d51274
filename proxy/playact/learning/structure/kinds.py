"""Makes a kind of each group of sites that shows entities, and chooses its key."""

from __future__ import annotations

from collections import Counter, defaultdict

from playact.learning.evidence import Kind, Site, Step, Tape, leaves
from playact.learning.reading import Reading
from playact.learning.structure.grouping import group_sites
from playact.learning.structure.keys import LINKED_KEY, SCOPED_KEY, identity, parents_of
from playact.learning.structure.naming import kind_name
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, mentions, plain, unused
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque


def find_kinds(sites: list[Site], steps: list[Step], reading: Reading) -> list[Kind]:
    kinds: list[Kind] = []
    for group in group_sites(sites, reading):
        if _is_entity(group, steps):
            key = _settle_keys(group)
            kept = [site for site in group if key in site.keys]
            kinds.append(Kind(unused(kind_name(kept), [kind.name for kind in kinds], "-"), key, kept))
    return _prune(kinds)


def _settle_keys(group: list[Site]) -> str:
    """Chooses the group's key, and tells the sites that do not show it by name."""
    key = _key(group)
    for site in group:
        if site.bare:
            site.keys = [_bare_key(site, group) or key]
    if not _is_scoped(group, key):
        return key
    for site in group:
        site.keys = [key, SCOPED_KEY]
    return SCOPED_KEY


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


def _is_entity(group: list[Site], steps: list[Step]) -> bool:
    """An object that only ever stands inside one other is part of its value, unless a call names it."""
    if any(site.parent is None for site in group):
        return not all(site.bare for site in group) or _is_written(group)
    name = kind_name(group)
    keys = {as_text(identity(site, step, value)[site.keys[0]]) for site in group for step, value in site.seen}
    for step in steps:
        if any(value in keys and (is_opaque(value) or mentions(p, name)) for p, value in step.path.items()):
            return True
    return _has_several_owners(group)


def _has_several_owners(group: list[Site]) -> bool:
    """Whether there are several keys, and one of them stands inside more than one object."""
    owners: dict[str, set[str]] = defaultdict(set)
    for site in group:
        parent = site.parent
        assert parent
        at = next(at for at, inner in parent.inner.items() if inner is site)
        for step, value in parent.seen:
            for where, leaf in leaves(value.get(at[0])):
                if (at[0], *where) == (*at, site.keys[0]):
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
    # A name is taken to be unique within its parent only. A number or a token needs a second use to show that.
    names = [identity(site, step, value)[key] for site in group for step, value in site.seen]
    if all(type(name) is str and not name.isdecimal() and not is_opaque(name) for name in names):
        return True
    first: dict[tuple[Site, Tape, str], tuple[Step, Json]] = {}
    for site in group:
        for step, value in site.seen:
            text = as_text(identity(site, step, value)[key])
            other, earlier = first.setdefault((site, step.tape, text), (step, value))
            if parents_of(other) == parents_of(step) or earlier == value:
                continue
            if all(s.endpoint.method == "GET" for s in step.tape.between(other.t - 1, step.t)):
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

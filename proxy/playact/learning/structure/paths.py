"""Groups steps into routes, by deciding which path segments are parameters."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from urllib.parse import quote, unquote, unquote_plus

from playact.learning.evidence import FOREVER, Endpoint, Step, leaves
from playact.learning.hinted.segments import keys_by_template, template_finder
from playact.learning.reading import Reading
from playact.model.jsontext import Json
from playact.model.names import HANDLE_NAMES, KEY_NAMES, RECORDS, identifier, plain, singular, words
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque

_SUFFIX = re.compile(r"(.+?)(\.(?:json|xml|csv|txt|html|ics)|:[a-zA-Z]+)?", re.S)
_TYPE_NAMES = ("type", "kind", "object", "resource", "class", "model", "collection", "collectionname")
_DEEPEST_ENVELOPE = 3
Shape = tuple[object, ...]
# A step and the segments of its path.
Walker = tuple[Step, list[str]]


def find_endpoints(steps: list[Step], reading: Reading) -> list[Endpoint]:
    finder = _Finder(steps, reading)
    decode = unquote_plus if plus_is_space(steps) else unquote
    finder.descend([(step, [decode(s) for s in step.exchange.call.path.split("/")]) for step in steps], [], [])
    return sorted(finder.endpoints.values(), key=lambda endpoint: (endpoint.pattern, endpoint.method))


def plus_is_space(steps: list[Step]) -> bool:
    """Whether every answer that repeats a segment such as `Plum+Tart` has a space in it."""
    spaced = []
    for step in (step for step in steps if "+" in step.exchange.call.path and step.ok and step.is_json):
        shown = {text for _, text in _outer_members(step.answer)}
        segments = (segment for segment in step.exchange.call.path.split("/") if "+" in segment)
        spaced += [unquote_plus(s) in shown for s in segments if not shown.isdisjoint((unquote(s), unquote_plus(s)))]
    return bool(spaced) and all(spaced)


def _split(segment: str) -> tuple[str, str]:
    match = _SUFFIX.fullmatch(segment)
    return (match[1], match[2] or "") if match else (segment, "")


def _looks_like_key(text: str) -> bool:
    return text.isdecimal() or is_opaque(text)


def _outer_members(value: Json, depth: int = 0) -> Iterator[tuple[str, str]]:
    """The scalars of the objects that an answer is about, through envelopes but not into embedded entities."""
    if type(value) is list:
        for item in value:
            yield from _outer_members(item, depth)
    elif type(value) is dict:
        has_key = any(plain(name) in KEY_NAMES for name in value)
        for name, member in value.items():
            if plain(name) in _TYPE_NAMES:
                continue
            if type(member) in (str, int):
                yield name, as_text(member)
            elif depth < _DEEPEST_ENVELOPE and (not has_key or name in RECORDS):
                yield from _outer_members(member, depth + 1)
    elif type(value) in (str, int):
        yield "key", as_text(value)


class _Finder:
    """`handles` are the values that answers show under a key's name. `brought` ones were first seen in a create."""

    def __init__(self, steps: list[Step], reading: Reading) -> None:
        self.reading, self.brought = reading, _brought(steps)
        self.endpoints: dict[tuple[str, str], Endpoint] = {}
        self.handles: set[str] = set()
        self.template_of = template_finder(reading)
        self.ids: set[str] = set()
        for step in (step for step in steps if step.is_json and step.ok):
            for name, leaf in ((plain(at[-1]), leaf) for at, leaf in leaves(step.answer) if at):
                if name in HANDLE_NAMES:
                    self.handles.add(as_text(leaf))
                if name in KEY_NAMES:
                    self.ids.add(as_text(leaf))

    def descend(self, walkers: list[Walker], pattern: list[str], names: list[str]) -> None:
        depth = len(pattern)
        for step, segments in walkers:
            if len(segments) == depth:
                place = (step.exchange.call.method, "/".join(pattern))
                step.endpoint = self.endpoints.setdefault(place, Endpoint(*place, names))
                step.endpoint.steps.append(step)
        going = [walker for walker in walkers if len(walker[1]) > depth]
        if not going:
            return
        keys = self._keys(walkers, going, depth) | set(self.reading.subjects("parameter", "/".join(pattern)))
        keys = keys_by_template(keys, going, depth, self.template_of)
        collection = next(
            (part for part in reversed(pattern) if part and part[0] != "{" and part not in self.handles), "key"
        )
        name = identifier(singular(_split(collection)[0]), names)
        branches: dict[str, list[Walker]] = defaultdict(list)
        for step, segments in going:
            value, suffix = _split(segments[depth])
            if segments[depth] in keys:
                value, suffix = segments[depth], ""
            if value in keys:
                step.path[name] = value
                branches[f"{{{name}}}{suffix}"].append((step, segments))
            else:
                branches[quote(segments[depth], safe="!$&'()*+,;=:@~")].append((step, segments))
        for part, group in branches.items():
            self.descend(group, [*pattern, part], [*names, name] if part.startswith("{") else names)

    def _keys(self, walkers: list[Walker], going: list[Walker], depth: int) -> set[str]:
        """The values at this depth that are keys."""
        by_value: dict[str, list[Walker]] = defaultdict(list)
        for step, segments in going:
            if segments[depth] and (step.is_json or not step.exchange.answer.body or not step.ok or step.body):
                by_value[_split(segments[depth])[0]].append((step, segments))
        keys = self._shown_as_keys(walkers, by_value, depth)
        # One number after `/api`, with nothing beside it, is a version.
        versioned = len(by_value) == 1 and going[0][1][depth - 1] in ("", "api", "rest") and not _ends(going, depth)
        keys |= {value for value in by_value if is_opaque(value) or (value.isdecimal() and not versioned)}
        keys |= {value for value, group in by_value.items() if self.brought.get(value, FOREVER) < group[0][0].t}
        keys |= _sent_as_words(walkers, by_value, depth)
        shapes = {value: _shapes(group, depth) for value, group in by_value.items()}
        known = {value for value in by_value if value in self.handles and value not in keys}
        counts = Counter(shape for value in known | keys for shape in shapes.get(value, ()))
        keys |= {value for value in known if any(counts[shape] > 1 for shape in shapes[value])}
        # Nothing answers at a link's own path, as in `PUT /groups/3/members/ann`, but `ann` is the key of something.
        keys |= {value for value in known if value in self.ids and _shows_nothing(by_value[value])}
        if not keys:
            return keys
        alike = {shape for value in keys for shape in shapes.get(value, ())}
        for value, group in by_value.items():
            if _looks_like(value, keys) and (_shows_nothing(group) or shapes[value] & alike):
                keys.add(value)
        # `-1` beside serial numbers stands for something that is no entity, such as "all" or "favourites".
        return {key for key in keys if not re.fullmatch(r"-\d", key)} if any(map(str.isdecimal, keys)) else keys

    def _shown_as_keys(self, walkers: list[Walker], by_value: dict[str, list[Walker]], depth: int) -> set[str]:
        """The values that the collection's answers list, or that the answers at their own paths repeat."""
        shown: dict[str, set[str]] = defaultdict(set)
        listed: dict[str, set[str]] = defaultdict(set)
        for step, segments in walkers:
            if not step.ok:
                continue
            length = _length(segments)
            if length == depth:
                for member, text in [*_outer_members(step.answer), ("key", step.located_key)]:
                    if text in by_value:
                        listed[member].add(text)
            elif length == depth + 1 and step.is_json:
                value = _split(segments[depth])[0]
                for member, text in _outer_members(step.answer):
                    if text in (value, segments[depth]):
                        shown[member].add(text)
        ranked = {member: shown[member] | listed[member] for member in [*shown, *listed]}

        def is_handle(member: str) -> bool:
            return any(word in HANDLE_NAMES for word in words(member)[-1:])

        best = max(ranked, key=lambda member: (len(ranked[member]), is_handle(member)), default="")
        if not best or (len(ranked[best]) < 2 and not is_handle(best) and not shown[best] & listed[best]):
            return set()
        return {value for member, values in ranked.items() if member == best or is_handle(member) for value in values}


def _brought(steps: list[Step]) -> dict[str, int]:
    """When each name was made that a call sent, its answer repeated, and nothing had said before. It is no literal."""
    seen: set[str] = set()
    brought: dict[str, int] = {}
    for step in steps:
        shown = {text for _, text in _outer_members(step.answer)} if step.is_json else set()
        seen.update(step.exchange.call.path.split("/"))
        if step.ok and step.exchange.call.method in ("POST", "PUT"):
            sent = {leaf for _, leaf in leaves(step.body) if type(leaf) is str}
            brought |= dict.fromkeys((text for text in sent & shown - seen if not text.isalpha()), step.t)
        seen |= shown
    return brought


def _sent_as_words(walkers: list[Walker], by_value: dict[str, list[Walker]], depth: int) -> set[str]:
    """As in `POST /links {"how": "blocks"}` and `DELETE /links/blocks/4`, where one member held several of them."""
    inner = {value for value, group in by_value.items() if not _ends(group, depth)}
    sent: dict[str, set[str]] = defaultdict(set)
    for step in (step for step, segments in walkers if step.ok and _length(segments) == depth):
        for member, text in _outer_members(step.body):
            sent[member].update({text} & inner)
    return {word for held in sent.values() if len(held) > 1 for word in held}


def _looks_like(value: str, keys: set[str]) -> bool:
    """A text beside numbers is a literal, and so is a plain word beside keys that are none."""
    lone_word = value.isalpha() and value.islower() and not any(key.isalpha() for key in keys)
    return not lone_word and not all(key.isdecimal() for key in keys)


def _shows_nothing(group: list[Walker]) -> bool:
    """Whether a segment is only ever written to or never found, so that no answer need show it as a key."""
    only_writes = all(step.exchange.call.method in ("DELETE", "PUT", "PATCH") for step, _ in group)
    return only_writes or all(step.status in (403, 404, 410) for step, _ in group)


def _length(segments: list[str]) -> int:
    """Without a trailing slash."""
    return len(segments) - (segments[-1] == "")


def _ends(group: list[Walker], depth: int) -> bool:
    return any(_length(segments) == depth + 1 for _, segments in group)


def _shapes(group: list[Walker], depth: int) -> set[Shape]:
    """What follows a segment, and the members of the answer there."""
    return {
        (step.exchange.call.method, *("" if _looks_like_key(s) else s for s in segments[depth + 1 :]), members)
        for step, segments in group
        if step.ok and (members := frozenset(name for name, _ in _outer_members(step.answer)))
    }

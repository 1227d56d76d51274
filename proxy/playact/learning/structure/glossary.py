"""Finds an application's own words for `id`, `created` and the like, by what the members of those names do.

    GET /aufgaben/7  ->  {"kennung": 7, "projekt_kennung": 2}

`kennung` repeats the end of the path, so it is read as `id`, and `projekt_kennung` then looks like a reference. A word
is only looked for where the application has no English one in its place.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from playact.engine.operators.lists import order_words
from playact.learning.evidence import Step, Trace, leaves
from playact.model.names import CREATED, KEY_NAMES, STAMPED, TITLE, own_words, plain, snake
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque

# How deep an envelope may hold its entity.
_DEEPEST = 3


def glossary_of(traces: list[Trace]) -> dict[str, str]:
    steps = [step for trace in traces for step in trace.steps if step.status < 300 and step.is_json]
    members = {at[-1] for step in steps for at, _ in leaves(step.answer) if at}
    found: list[tuple[str, str]] = []
    if not any(plain(name) in KEY_NAMES for name in members):
        found += [pair for word in _keys(steps) for pair in ((word, "id"), (f"{word}s", "ids"))]
    if not any(STAMPED.search(snake(name)) for name in members if not CREATED.search(snake(name))):
        found += _stamps(steps, any(CREATED.search(snake(name)) for name in members))
    if not any(TITLE.search(snake(name)) for name in members):
        found += zip(_titles(steps), ("name", "title"))
    found += [(word, "sort") for word in _orderings(steps, members)]
    return dict(reversed(found))


def _shown(step: Step) -> Iterator[tuple[str, object]]:
    return ((at[-1], leaf) for at, leaf in leaves(step.answer) if 0 < len(at) <= _DEEPEST and "*" not in at)


def _is_key(segment: str) -> bool:
    return segment.isdecimal() or is_opaque(segment)


def _route(step: Step) -> tuple[str, ...]:
    return tuple("" if _is_key(part) else part for part in re.split(r"[/.]", step.exchange.call.path))


def _commonest(sightings: Iterable[tuple[str, Step]]) -> list[str]:
    """The names of one word, by the number of routes in which they were seen."""
    routes: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for name, step in sightings:
        if len(own_words(name)) == 1:
            routes[own_words(name)[0]][_route(step)] += 1
    return sorted(routes, key=lambda word: (-len(routes[word]), -routes[word].total()))


def _keys(steps: list[Step]) -> list[str]:
    """The member that repeats the end of the path."""
    ends = ((step, re.sub(r"(?:\.\w+|/)$", "", step.exchange.call.path).rpartition("/")[2]) for step in steps)
    echoes = ((name, step) for step, end in ends if _is_key(end) for name, leaf in _shown(step) if as_text(leaf) == end)
    return _commonest(echoes)[:1]


def _titles(steps: list[Step]) -> list[str]:
    """The text that creates send first, and get back."""
    posted = (step for step in steps if step.exchange.call.method != "GET" and not _is_on_item(step))
    firsts = (
        (name, step)
        for step in posted
        for name, text in [(at[-1], leaf) for at, leaf in leaves(step.body) if at and type(leaf) is str][:1]
        if (name, text) in _shown(step) and not is_opaque(text) and len(text) < 40
    )
    return _commonest(firsts)


def _is_on_item(step: Step) -> bool:
    return _is_key(re.sub(r"(?:\.\w+|/)$", "", step.exchange.call.path).rpartition("/")[2])


def _stamps(steps: list[Step], has_created: bool) -> Iterator[tuple[str, str]]:
    """Of the clocks that show the time of a create, one shows that of an update too."""
    on_create: Counter[str] = Counter()
    on_update: Counter[str] = Counter()
    for step in (step for step in steps if step.exchange.call.method != "GET"):
        clocks = [(name, step.stamped(leaf, 0.05)) for name, leaf in _shown(step) if step.stamped(leaf, 10**9)]
        if _is_on_item(step):
            on_update.update(name for name, is_now in clocks if is_now)
            on_update.subtract(name for name, is_now in clocks if not is_now)
        else:
            on_create.update(name for name, is_now in clocks if is_now)
    updated = max((name for name in on_update if on_update[name] > 0), key=on_update.__getitem__, default="")
    created = max((name for name in on_create if on_update[name] < 0), key=on_create.__getitem__, default="")
    for name, other, word in ((updated, created, "updated"), (created, updated, "created")):
        own = [part for part in own_words(name) if part not in own_words(other)]
        if len(own) == 1 and not (has_created and word == "created"):
            yield own[0], word


def _orderings(steps: list[Step], members: set[str]) -> Iterator[str]:
    """A parameter that names one member at a time, and whose answers have the others too."""
    sent: dict[str, list[Step]] = defaultdict(list)
    for step in steps:
        for name in step.query:
            sent[name].append(step)
    if any(re.search("sort|order", plain(name)) for name in sent):
        return
    for name, using in sent.items():
        named = [order_words(step.query[name]) for step in using]
        is_order = all(len(terms) == 1 and terms[0][0] in members for terms in named)
        if (
            is_order
            and len(own_words(name)) == 1
            and not any(type(step.answer) is dict and _is_on_item(step) for step in using)
        ):
            yield own_words(name)[0]

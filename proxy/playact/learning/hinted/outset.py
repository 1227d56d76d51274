"""The reading that the search starts from: the likeliest one, with the choices that the hints make.

The search only adds choices, so it never undoes these. A description's templates are first held against the traffic.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from playact.errors import RuleSetError
from playact.learning.evidence import Slot
from playact.learning.hinted.segments import DESCRIBED, SETTLED
from playact.learning.interpretation import Interpretation, interpret
from playact.learning.reading import Choice, Reading
from playact.learning.readings import LEAST_GAIN, CallId, merits_of
from playact.learning.structure.naming import nouns_of
from playact.learning.structure.paths import find_endpoints
from playact.learning.structure.traces import read_traces
from playact.model.exchange import Recording
from playact.model.hints import STRUCTURE, Hints
from playact.model.names import stem
from playact.model.openapi import Document
from playact.model.templates import Templates, prefix_of

_WHERE = f"overrides.yaml, at {STRUCTURE}"


def first_reading(recordings: Sequence[Recording], hints: Hints, tell: Callable[[str], None]) -> Reading:
    paths = {exchange.call.path for recording in recordings for exchange in recording.exchanges}
    for template in hints.structure.paths:
        if not any(map(Templates([template]).find, paths)):
            raise RuleSetError(f"{_WHERE} > paths: no recorded call has a path like {template}")
    reading = Reading(frozenset(Choice("template", SETTLED, path) for path in hints.structure.paths), hints)
    if hints.description:
        reading = _described(recordings, reading, _templates_met(hints.description, paths), tell)
    if hints.structure.keys:
        found = interpret(recordings, reading, tell)
        keys = (choice for name, key in hints.structure.keys.items() for choice in _key_choices(found, name, key))
        reading = replace(reading, choices=reading.choices.union(keys))
    return reading


def check_keys(found: Interpretation) -> None:
    """Raises RuleSetError where a settled key could not be one."""
    for name, key in found.reading.hints.structure.keys.items():
        resources = found.directory.resources
        chosen = [
            resource
            for resource in resources
            if any(found.reading.says("key", _place_of(s), key) for s in resource.slots)
        ]
        if {resource.key for resource in resources if resource.name == name or resource in chosen} != {key}:
            advice = "It must be a text or a whole number that each of them has, and that no two in a list share"
            raise RuleSetError(f"{_WHERE} > keys > {name}: `{key}` cannot be the key of {name}. {advice}")


def _templates_met(description: Document, paths: set[str]) -> set[str]:
    templates = [operation.path for operation in description.operations]
    prefix = prefix_of(templates, description.base, paths)
    return set(filter(None, map(Templates(prefix + template for template in templates).find, paths)))


def _described(
    recordings: Sequence[Recording], plain: Reading, templates: set[str], tell: Callable[[str], None]
) -> Reading:
    """With the templates. Those that part from the learner's own routes go if their calls then replay worse.

    One with a parameter that names no entity must replay better: `{owner}` in `/repos/{owner}/{repo}`, where one
    owner was ever recorded, serves no more calls than the literal did, and hides which entity the path names.
    """

    def under(chosen: set[str]) -> Reading:
        return replace(plain, choices=plain.choices.union(Choice("template", DESCRIBED, path) for path in chosen))

    own, theirs = _patterns(recordings, plain), _patterns(recordings, under(templates))
    # By the part of the path up to where the two first differ, because routes that share it stand or fall together.
    forks: dict[str, dict[CallId, str]] = defaultdict(dict)
    for call, (path, pattern) in own.items():
        if pattern != (other := theirs[call][1]):
            shared = takewhile(lambda pair: pair[0] == pair[1], zip(pattern.split("/"), other.split("/")))
            forks["/".join(part for part, _ in shared)][call] = path
    if not forks:
        return under(templates)
    trial = interpret(recordings, under(templates), tell)
    old, new, find = merits_of(interpret(recordings, plain, tell)), merits_of(trial), Templates(templates).find
    unbound = {e.pattern for e in trial.endpoints if e.successes and len(e.bindings) < len(e.parameters)}

    def pays(calls: dict[CallId, str]) -> bool:
        needed = LEAST_GAIN if any(theirs[call][1] in unbound for call in calls) else -LEAST_GAIN
        return sum(new[call] - old[call] for call in calls) >= needed

    idle = [calls for calls in forks.values() if not pays(calls)]
    kept = templates - {find(path) for calls in idle for path in calls.values()}
    if kept != templates and _patterns(recordings, under(kept)) == own:
        return under(kept)
    new = new if kept == templates else merits_of(interpret(recordings, under(kept), tell))
    return under(kept) if sum(new.values()) > sum(old.values()) - LEAST_GAIN else plain


def _patterns(recordings: Sequence[Recording], reading: Reading) -> dict[CallId, tuple[str, str]]:
    """Each call's path, and that of its route."""
    steps = [step for trace in read_traces(recordings) for step in trace.steps]
    find_endpoints(steps, reading)
    return {(s.trace.start, s.exchange.entry): (s.exchange.call.path, s.endpoint.pattern) for s in steps}


def _key_choices(found: Interpretation, name: str, key: str) -> Iterator[Choice]:
    """A type that was not found for want of a key goes by the noun of its routes."""
    if resource := next((resource for resource in found.directory.resources if resource.name == name), None):
        yield from (Choice("key", _place_of(slot), key) for slot in resource.slots)
    elif routes := [e for e in found.endpoints if stem(name) in map(stem, nouns_of(e)[-1:])]:
        yield from (Choice("key", endpoint.name, key) for endpoint in routes)
    else:
        known = ", ".join(resource.name for resource in found.directory.resources) or "none"
        raise RuleSetError(f"{_WHERE} > keys: there is no type `{name}`; the types are {known}")


def _place_of(slot: Slot) -> str:
    return f"{slot.endpoint.name} {'/'.join(slot.location)}"

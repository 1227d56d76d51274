"""Decides what each route does: whether it writes, what it acts on, and whether it deletes or restores that."""

from __future__ import annotations

from collections.abc import Iterator

from playact.learning.evidence import QUERY, Binding, Endpoint, Kind, Site, Step, Tape
from playact.learning.structure.bindings import (
    Directory,
    collection_kind,
    outer_sites,
    references_sent,
    sent_values,
    subject_of,
)
from playact.learning.structure.sightings import Index, Place, place_of
from playact.model.expression import Expr, Lit
from playact.model.names import REMOVING, WRITING, mentions, snake
from playact.model.shapes import as_text

Indexes = dict[Tape, Index]
_SAMPLE = 20


def verb_of(endpoint: Endpoint) -> str:
    """The last literal of the path, with a custom method such as `{task}:archive`."""
    _, colon, custom = endpoint.pattern.rpartition("}:")
    return snake(endpoint.last_literal + (custom if colon else ""))


def may_write(endpoint: Endpoint) -> bool:
    """A GET may if its path says so, unless it gives a page, a form or a download."""
    if endpoint.method not in ("GET", "OPTIONS"):
        return True
    verb = verb_of(endpoint)
    if not WRITING.match(verb) or verb in ("new", "edit", "archive"):
        return False
    return all(step.is_json or step.status != 200 for step in endpoint.successes)


def find_acts(endpoints: list[Endpoint], directory: Directory, indexes: Indexes) -> None:
    """Each pass reads what those before it found out about all routes."""
    for endpoint in endpoints:
        if _writes_by_get(endpoint, indexes):
            for step in endpoint.successes:
                step.writes = True
    for endpoint in endpoints:
        endpoint.subject = endpoint.subject or _subject(endpoint, directory, indexes)
    for endpoint in endpoints:
        _mark_misses(endpoint, indexes)
    for endpoint in endpoints:
        endpoint.restores = _restores(endpoint, indexes)
    for endpoint in endpoints:
        endpoint.deletes = _deletes(endpoint, indexes)


def _writes_by_get(endpoint: Endpoint, indexes: Indexes) -> bool:
    """Whether the entity that a GET names is another afterwards, with no other write in between."""
    if endpoint.method != "GET" or endpoint.on_item or verb_of(endpoint).endswith("s"):
        return False
    changed = []
    for step in endpoint.successes[:_SAMPLE]:
        index = indexes[step.tape]
        for place in index.subjects(step):
            shown = [s for s in index.by_key.get(place, ()) if s.owner is None]
            after = next((s for s in shown if s.step.t > step.t), None)
            if after is None:
                continue
            before = next((s for s in reversed(shown) if s.step.t < step.t and s.site is after.site), None)
            if before and not any(other.writes for other in step.tape.between(before.step.t, after.step.t)):
                changed.append(before.value != after.value)
    return bool(changed) and all(changed)


def _subject(endpoint: Endpoint, directory: Directory, indexes: Indexes) -> Binding | None:
    """The entity that a route without a key at its end names in its query or body, or that it always shows."""
    steps = endpoint.successes
    if not steps or not _path_leaves_subject_open(endpoint, directory):
        return None
    sites = outer_sites(endpoint, directory.kinds)
    writes = any(step.writes for step in steps)
    if sites and not writes and all(site.many for site in sites):
        return None
    own = sites[0].kind if sites else collection_kind(endpoint, directory.kinds)
    if own is None:
        return None
    bindings = [Binding(own, own.key, expr) for expr in _keys_sent(endpoint, own, directory)]
    if sites and not writes:
        bindings += _lookups(steps, sites[0], directory)
    for binding in bindings:
        hits = [step for step in steps if not _misses(step, binding, indexes[step.tape])]
        if hits and all(_names_existing(step, binding, indexes[step.tape]) for step in hits):
            return binding
    if sites and writes and endpoint.method in ("PUT", "PATCH"):
        return _always_shown(steps, sites[0], indexes)
    return None


def _path_leaves_subject_open(endpoint: Endpoint, directory: Directory) -> bool:
    if endpoint.on_item and subject_of(endpoint):
        return False
    if not endpoint.parameters or (REMOVING.search(verb_of(endpoint)) and not endpoint.bindings):
        return True
    writes_item = endpoint.on_item and endpoint.method not in ("POST", "GET")
    return writes_item and collection_kind(endpoint, directory.kinds) is not None


def _keys_sent(endpoint: Endpoint, own: Kind, directory: Directory) -> list[Expr]:
    """What may hold the subject's key: by its name, or because it only ever holds keys that are not numbers."""
    keys = directory.values[own, own.key]
    by_name = [expr for expr, kind in references_sent(endpoint, directory).items() if kind is own]
    by_value = [
        expr
        for expr, (_, values) in sent_values(endpoint.successes).items()
        if all(type(value) is str and not value.isdecimal() and value in keys for value in values)
    ]
    return by_name + by_value


def _lookups(steps: list[Step], site: Site, directory: Directory) -> Iterator[Binding]:
    """A read may ask for one entity by another member than its key, as in `/things/get-by-name?name=x`."""
    for member in (name for name in site.keys if name != site.kind.key and (site.kind, name) in directory.values):
        for name in steps[0].query:
            if all(step.query.get(name) == as_text(value.get(member)) for step, value in site.seen):
                yield Binding(site.kind, member, QUERY[name])


def _always_shown(steps: list[Step], site: Site, indexes: Indexes) -> Binding | None:
    """The one entity that an update such as `PUT /me` always answers with."""
    shown = {place_of(s) for step in steps for s in step.sightings if s.owner is None and s.site is site}
    if len(shown) != 1 or site.many or steps[0].status != 200:
        return None
    place, kind = shown.pop(), site.kind
    first = next(sighting for step in steps for sighting in indexes[step.tape].by_key.get(place, ()))
    if first.step is steps[0] and len(steps) == 1:
        return None
    return Binding(kind, kind.key, Lit(first.identity[kind.key]))


def _names_existing(step: Step, binding: Binding, index: Index) -> bool:
    places, method = index.places(step, binding), step.endpoint.method
    if not places or step.status == 201:
        return False
    shown = {place_of(s) for s in step.sightings if s.owner is None and s.site.kind is binding.kind}
    if method == "POST" and shown and shown.isdisjoint(places):
        return False
    if not step.writes or method == "DELETE" or (method == "PATCH" and binding.kind not in index.first_listed):
        return True
    return all(place in index.by_key and index.by_key[place][0].step.t < step.t for place in places)


def _misses(step: Step, binding: Binding, index: Index) -> bool:
    """Whether a write touched no rows, or a call that shows nothing names keys that an earlier list lacks."""
    if step.answer == [] and step.writes:
        return True
    empty = not step.sightings and (step.answer == [] or step.endpoint.method == "DELETE")
    if not empty or not index.listed_before(binding.kind, step):
        return False
    places = index.places(step, binding)
    return bool(places) and not any(place in index.by_key for place in places)


def _mark_misses(endpoint: Endpoint, indexes: Indexes) -> None:
    binding, steps = subject_of(endpoint), endpoint.successes
    if not binding or not endpoint.names_subject or any(step.status == 404 for step in endpoint.steps):
        return
    missed = [step for step in steps if _misses(step, binding, indexes[step.tape])]
    if len(missed) < len(steps):
        for step in missed:
            step.missed, step.writes = True, False


def _restores(endpoint: Endpoint, indexes: Indexes) -> bool:
    """Whether every call of a route acts on an entity that was deleted and has not been shown since."""
    if endpoint.on_item or endpoint.method not in ("POST", "PUT", "PATCH") or not endpoint.successes:
        return False
    for step in endpoint.successes:
        index = indexes[step.tape]
        places = index.subjects(step)
        if not places or not all(_was_deleted(step, place, index) for place in places):
            return False
    return True


def _was_deleted(step: Step, place: Place, index: Index) -> bool:
    shown = max((s.step.t for s in index.by_key.get(place, ()) if s.step.t < step.t), default=step.tape.start + 1)
    since = step.tape.between(shown - 1, step.t - 1)
    writes = (other for other in since if other.writes and other.endpoint.names_subject)
    return any(_says_delete(write.endpoint) and place in index.subjects(write) for write in writes)


def _says_delete(endpoint: Endpoint) -> bool:
    return endpoint.method == "DELETE" or bool(REMOVING.search(verb_of(endpoint)))


def _deletes(endpoint: Endpoint, indexes: Indexes) -> bool:
    binding, steps = subject_of(endpoint), endpoint.successes
    if binding is None or not steps or not steps[0].writes:
        return False
    acts = [(step, place) for step in steps for place in indexes[step.tape].places(step, binding)]
    if not all(indexes[step.tape].vanishes(place, step.t) for step, place in acts):
        return False
    verb = verb_of(endpoint)
    if REMOVING.search(verb) and not (endpoint.on_item and endpoint.method == "DELETE"):
        return not any(mentions(verb, site.kind.name) for site in _embedded_lists(binding.kind))
    if endpoint.method == "DELETE" and endpoint.names_subject:
        return not _only_unlinks(endpoint, binding)
    if any(step.body or step.sightings for step in steps):
        return False
    return any(_is_read_again(step, place, indexes[step.tape]) for step, place in acts)


def _only_unlinks(endpoint: Endpoint, binding: Binding) -> bool:
    """Whether a parent in the path lists the subject, which has a collection of its own as well."""
    parents = [other.kind for other in endpoint.bindings.values() if other is not binding]
    linked = any(site.kind is binding.kind for kind in parents for site in _embedded_lists(kind))
    return linked and any(site.at_top for site in binding.kind.sites)


def _embedded_lists(kind: Kind) -> Iterator[Site]:
    return (inner for site in kind.sites for inner in site.inner.values() if inner.many)


def _is_read_again(step: Step, place: Place, index: Index) -> bool:
    """Whether a read that showed the entity is made again after the step."""
    reads = (s.step for s in index.by_key.get(place, ()) if s.owner is None and not s.step.writes)
    targets = {read.exchange.call.target for read in reads}
    return any(later.t > step.t and later.exchange.call.target in targets for later in step.tape.steps)

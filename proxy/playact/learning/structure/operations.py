"""Decides what each route does: whether it writes, what it acts on, and whether it deletes or restores that."""

from __future__ import annotations

from collections.abc import Iterator

from playact.learning.evidence import QUERY, Binding, Endpoint, Resource, Slot, Step, Trace
from playact.learning.structure.bindings import (
    Directory,
    collection_resource,
    outer_slots,
    references_sent,
    sent_values,
    subject_of,
)
from playact.learning.structure.keys import PATH_KEY, identity
from playact.learning.structure.occurrences import OccurrenceIndex, Place, born_then, place_of, telling
from playact.model.expression import Expr, Lit
from playact.model.names import READING, REMOVING, WRITING, mentions, plain, snake, stem
from playact.model.shapes import as_text, is_empty

Indexes = dict[Trace, OccurrenceIndex]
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


def classify_operations(endpoints: list[Endpoint], directory: Directory, indexes: Indexes) -> None:
    """Each pass reads what those before it found out about all routes."""
    for endpoint in endpoints:
        if _writes_by_get(endpoint, indexes):
            for step in endpoint.successes:
                step.writes = True
    for endpoint in endpoints:
        endpoint.subject = endpoint.subject or _subject(endpoint, directory, indexes)
    for endpoint in endpoints:
        _mark_misses(endpoint, indexes)
        _mark_early_looks(endpoint, indexes)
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
        index = indexes[step.trace]
        for place in index.subjects(step):
            shown = [s for s in index.by_key.get(place, ()) if s.owner is None]
            after = next((s for s in shown if s.step.t > step.t), None)
            if after is None:
                continue
            before = next((s for s in reversed(shown) if s.step.t < step.t and s.slot is after.slot), None)
            if before and not any(other.writes for other in step.trace.between(before.step.t, after.step.t)):
                changed.append(before.value != after.value)
    return bool(changed) and all(changed)


def _subject(endpoint: Endpoint, directory: Directory, indexes: Indexes) -> Binding | None:
    """The entity that a route without a key at its end names in its query or body, or that it always shows."""
    steps = endpoint.successes
    if steps and (moved := _moved_here(endpoint, directory)):
        return moved if all(_names_existing(step, moved, indexes[step.trace]) for step in steps) else None
    if not steps or not _path_leaves_subject_open(endpoint, directory):
        return None
    slots = outer_slots(endpoint, directory.resources)
    writes = any(step.writes for step in steps)
    if slots and not writes and all(slot.many for slot in slots):
        return None
    if not slots and endpoint.method == "POST" and READING.search(verb_of(endpoint)):
        return None
    if not slots and writes and (owner := _shown_above(endpoint, directory)):
        return owner
    own = slots[0].resource if slots else collection_resource(endpoint, directory.resources)
    if own is None:
        return None
    bindings = [Binding(own, own.key, expr) for expr in _keys_sent(endpoint, own, directory)]
    if slots and not writes:
        bindings += _lookups(steps, slots[0], directory)
    for binding in bindings:
        hits = [step for step in steps if not _misses(step, binding, indexes[step.trace])]
        if hits and all(_names_existing(step, binding, indexes[step.trace]) for step in hits):
            return binding
    if slots and writes and endpoint.method in ("PUT", "PATCH"):
        return _always_shown(steps, slots[0], indexes)
    return None


def _moved_here(endpoint: Endpoint, directory: Directory) -> Binding | None:
    """`POST /columns/8/cards {"card_id": 3}` acts on the card, if cards name their column."""
    parent = subject_of(endpoint)
    if parent is None or endpoint.on_item or endpoint.method not in ("POST", "PUT"):
        return None
    for expr, resource in references_sent(endpoint, directory).items():
        shown = (value for slot in resource.slots if not slot.bare for _, value in slot.seen[:1])
        links = (name for value in shown for name in value if plain(name) == plain(f"{parent.resource.name}_id"))
        names = {stem(endpoint.last_literal), stem(expr.text.rpartition(".")[2])}
        if names == {stem(resource.name)} and next(links, None):
            return Binding(resource, resource.key, expr)
    return None


def _path_leaves_subject_open(endpoint: Endpoint, directory: Directory) -> bool:
    if endpoint.on_item and subject_of(endpoint):
        return False
    if not endpoint.parameters or (REMOVING.search(verb_of(endpoint)) and not endpoint.bindings):
        return True
    writes_item = endpoint.on_item and endpoint.method not in ("POST", "GET")
    return writes_item and collection_resource(endpoint, directory.resources) is not None


def _keys_sent(endpoint: Endpoint, own: Resource, directory: Directory) -> list[Expr]:
    """What may hold the subject's key: by its name, or because it only ever holds keys that are not numbers."""
    keys = directory.values[own, own.key]
    by_name = [expr for expr, resource in references_sent(endpoint, directory).items() if resource is own]
    by_value = [
        expr
        for expr, (_, values) in sent_values(endpoint.successes).items()
        if all(type(value) is str and not value.isdecimal() and value in keys for value in values)
    ]
    return by_name + by_value


def _lookups(steps: list[Step], slot: Slot, directory: Directory) -> Iterator[Binding]:
    """A read may ask for one entity by another member than its key, as in `/things/get-by-name?name=x`."""
    for member in (
        name for name in slot.keys if name != slot.resource.key and (slot.resource, name) in directory.values
    ):
        for name in steps[0].query:
            if all(step.query.get(name) == as_text(value.get(member)) for step, value in slot.seen):
                yield Binding(slot.resource, member, QUERY[name])


def _always_shown(steps: list[Step], slot: Slot, indexes: Indexes) -> Binding | None:
    """The one entity that an update such as `PUT /me` always answers with."""
    shown = {place_of(s) for step in steps for s in step.occurrences if s.owner is None and s.slot is slot}
    if len(shown) != 1 or slot.many or steps[0].status != 200:
        return None
    place, resource = shown.pop(), slot.resource
    first = next(occurrence for step in steps for occurrence in indexes[step.trace].by_key.get(place, ()))
    if first.step is steps[0] and len(steps) == 1:
        return None
    return Binding(resource, resource.key, Lit(first.identity[resource.key]))


def _shown_above(endpoint: Endpoint, directory: Directory) -> Binding | None:
    """The one entity that `GET /me` always shows, where it takes on what a write such as `POST /me/profile` sends."""
    if endpoint.parameters or endpoint.method == "DELETE":
        return None
    slots = (slot for resource in directory.resources for slot in resource.slots if not (slot.parent or slot.many))
    for slot in slots:
        read, resource = slot.endpoint, slot.resource
        if read.method != "GET" or not f"{endpoint.pattern}/".startswith(f"{read.pattern.rstrip('/')}/"):
            continue
        keys = {identity(slot, step, value).get(resource.key) for step, value in slot.seen}
        if len(keys) == 1 and resource.key != PATH_KEY and any(_takes_on(slot, step) for step in endpoint.successes):
            return Binding(resource, resource.key, Lit(keys.pop()))
    return None


def _takes_on(slot: Slot, write: Step) -> bool:
    """Whether the next read shows a text that the write sent, and the read before it does not."""
    reads = [(step.t, value) for step, value in slot.seen if step.trace is write.trace]
    before, after = [v for t, v in reads if t < write.t][-1:], [v for t, v in reads if t > write.t][:1]
    return bool(before and (telling(write.body) & telling(after)) - telling(before))


def _names_existing(step: Step, binding: Binding, index: OccurrenceIndex) -> bool:
    places, method = index.places(step, binding), step.endpoint.method
    if not places or step.status == 201:
        return False
    shown = {place_of(s) for s in step.occurrences if s.owner is None and s.slot.resource is binding.resource}
    if method == "POST" and shown and shown.isdisjoint(places):
        return False
    if not step.writes or method == "DELETE" or (method == "PATCH" and binding.resource not in index.first_listed):
        return True
    return all(place in index.by_key and index.by_key[place][0].step.t < step.t for place in places)


def _misses(step: Step, binding: Binding, index: OccurrenceIndex) -> bool:
    """Whether a write touched no rows, or a call that shows nothing names keys that an earlier list lacks."""
    if step.answer == [] and step.writes:
        return True
    is_read = step.endpoint.method == "GET" and step.endpoint.on_item and is_empty(step.answer)
    empty = not step.occurrences and (is_read or step.answer == [] or step.endpoint.method == "DELETE")
    if not empty or not index.listed_before(binding.resource, step):
        return False
    places = index.places(step, binding)
    return bool(places) and not any(place in index.by_key for place in places)


def _mark_misses(endpoint: Endpoint, indexes: Indexes) -> None:
    binding, steps = subject_of(endpoint), endpoint.successes
    if not binding or not endpoint.names_subject or any(step.status == 404 for step in endpoint.steps):
        return
    missed = [step for step in steps if _misses(step, binding, indexes[step.trace])]
    if len(missed) < len(steps):
        for step in missed:
            step.missed, step.writes = True, False


def _mark_early_looks(endpoint: Endpoint, indexes: Indexes) -> None:
    """A client that chooses a key may ask about it first, and be told with a 200 that nothing has it."""
    binding = subject_of(endpoint)
    for step in endpoint.successes if binding and endpoint.method == "GET" else ():
        index = indexes[step.trace]
        shown = [index.by_key[place][0] for place in index.subjects(step) if place in index.by_key]
        if any(first.step.t > step.t and first.step.writes and born_then(first.step, first) for first in shown):
            step.missed = not step.occurrences


def _restores(endpoint: Endpoint, indexes: Indexes) -> bool:
    """Whether every call of a route acts on an entity that was deleted and has not been shown since."""
    if endpoint.on_item or endpoint.method not in ("POST", "PUT", "PATCH") or not endpoint.successes:
        return False
    for step in endpoint.successes:
        index = indexes[step.trace]
        places = index.subjects(step)
        if not places or not all(_was_deleted(step, place, index) for place in places):
            return False
    return True


def _was_deleted(step: Step, place: Place, index: OccurrenceIndex) -> bool:
    shown = max((s.step.t for s in index.by_key.get(place, ()) if s.step.t < step.t), default=step.trace.start + 1)
    since = step.trace.between(shown - 1, step.t - 1)
    writes = (other for other in since if other.writes and other.endpoint.names_subject)
    return any(_says_delete(write.endpoint) and place in index.subjects(write) for write in writes)


def _says_delete(endpoint: Endpoint) -> bool:
    return endpoint.method == "DELETE" or bool(REMOVING.search(verb_of(endpoint)))


def _deletes(endpoint: Endpoint, indexes: Indexes) -> bool:
    binding, steps = subject_of(endpoint), endpoint.successes
    if binding is None or not steps or not steps[0].writes:
        return False
    acts = [(step, place) for step in steps for place in indexes[step.trace].places(step, binding)]
    if not all(indexes[step.trace].vanishes(place, step.t) or _is_not_found(step) for step, place in acts):
        return False
    verb = verb_of(endpoint)
    if REMOVING.search(verb) and not (endpoint.on_item and endpoint.method == "DELETE"):
        return not any(mentions(verb, slot.resource.name) for slot in _embedded_lists(binding.resource))
    if endpoint.method == "DELETE" and endpoint.names_subject:
        return not _only_unlinks(endpoint, binding)
    if any(step.body or step.occurrences for step in steps):
        return False
    return any(_is_read_again(step, place, indexes[step.trace]) for step, place in acts)


def _is_not_found(delete: Step) -> bool:
    """Whether the next call of a DELETE's path finds nothing there. A list of the deleted may still show it."""
    path = delete.exchange.call.path
    later = next((s for s in delete.trace.steps if s.t > delete.t and s.exchange.call.path == path), None)
    return delete.endpoint.method == "DELETE" and later is not None and later.status in (404, 410)


def _only_unlinks(endpoint: Endpoint, binding: Binding) -> bool:
    """Whether a parent in the path lists the subject, which has a collection of its own as well."""
    parents = [other.resource for other in endpoint.bindings.values() if other is not binding]
    linked = any(slot.resource is binding.resource for resource in parents for slot in _embedded_lists(resource))
    return linked and any(slot.at_top for slot in binding.resource.slots)


def _embedded_lists(resource: Resource) -> Iterator[Slot]:
    return (inner for slot in resource.slots for inner in slot.inner.values() if inner.many)


def _is_read_again(step: Step, place: Place, index: OccurrenceIndex) -> bool:
    """Whether a read that showed the entity is made again after the step."""
    reads = (s.step for s in index.by_key.get(place, ()) if s.owner is None and not s.step.writes)
    targets = {read.exchange.call.target for read in reads}
    return any(later.t > step.t and later.exchange.call.target in targets for later in step.trace.steps)

"""Names the choices that may be behind a route's failing calls. Names order them, and never exclude one."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from playact.learning.evidence import Endpoint, Slot, Step, dig, leaves, nodes
from playact.learning.interpretation import Interpretation
from playact.learning.reading import Choice
from playact.learning.routing.gate import Outcome
from playact.learning.structure.bindings import outer_slots
from playact.learning.structure.columns import view_of
from playact.learning.structure.inputs import packed_parameters
from playact.model.jsontext import Json
from playact.model.names import HANDLE_NAMES, plain
from playact.model.shapes import as_text

# Choices that are tried together.
Group = tuple[Choice, ...]
_PAGING = re.compile("page|offset|skip|limit|size|cursor|sort|order")
# A route that fails for these reasons lacks evidence, which no other reading supplies.
_FOR_WANT_OF_EVIDENCE = ("unseen-entities", "unknown-field", "unknown-cascade", "unread-write", "ambiguous")


def suspects(endpoint: Endpoint, found: Interpretation) -> Iterator[Group]:
    """The likeliest first."""
    route, outcome = found.assembled.routes[endpoint], found.assembled.outcomes[endpoint]
    slots = outer_slots(endpoint, found.directory.resources)
    if not slots and endpoint.method == "GET":
        yield from _keys(endpoint, found)
    failing = [step for step, *_ in outcome.faults]
    failing += [step for step, doubt in outcome.doubted if doubt.reason not in _FOR_WANT_OF_EVIDENCE]
    yield from _links_with_members(slots)
    if not (failing or route.withheld):
        return
    yield from _misderived(outcome, slots)
    left_out = [gap.field.removeprefix("query/") for gap in route.gaps if gap.reason == "unexplained-list"]
    yield from ((Choice("packed", endpoint.name, name),) for name in packed_parameters(endpoint))
    if endpoint.method == "GET" and not endpoint.variant:
        yield from _parameters(endpoint, [step for step in failing if step.ok])
        yield from (
            (Choice("aside", endpoint.name, name),) for name in left_out[:1] if any(name in s.query for s in failing)
        )
        yield from _odd_parameters(endpoint, found)
    for slot in slots:
        yield from _of_slot(slot, found)


def _misderived(outcome: Outcome, slots: list[Slot]) -> Iterator[Group]:
    """A derived field that the replay gets wrong may have fitted by chance."""
    names = {field.rpartition("/")[2] for _, field, _ in outcome.faults}
    for resource in dict.fromkeys(slot.resource for slot in slots):
        derived = (column for column in resource.columns.values() if column.derived and column.location[-1] in names)
        yield from ((Choice("stored", resource.name, column.name),) for column in derived)


def _links_with_members(slots: list[Slot]) -> Iterator[Group]:
    """An embedded entity that looks different under each owner in one answer shows members of the link."""
    for slot in (slot for slot in slots if slot.many):
        for at, inner in slot.inner.items():
            first: dict[tuple[Step, str], Json] = {}
            looks = ((step, value, as_text(value.get(inner.keys[0]))) for step, value in inner.seen)
            if inner is not slot and any(first.setdefault((step, key), value) != value for step, value, key in looks):
                twins = (other.inner[at] for other in slot.resource.slots if at in other.inner)
                yield tuple(
                    Choice("plain", twin.endpoint.name, "/".join(twin.location).removesuffix("/*")) for twin in twins
                )


def views_at_odds(found: Interpretation) -> dict[Choice, list[Endpoint]]:
    """A field that changes by itself between two slots may be two fields. That bears on all of its type's routes."""
    blamed: dict[Choice, list[Endpoint]] = {}
    for column, entity, since, until in found.timeline.strays:
        occurrences = [s for s in entity.occurrences if s.step.t in (since, until) and not s.slot.bare]
        slots = list(dict.fromkeys(occurrence.slot for occurrence in occurrences))
        if column.derived is None and len(slots) == 2:
            # The slot that shows less is likelier the odd one.
            odd = min(reversed(slots), key=lambda slot: len({repr(dig(v, column.location)) for _, v in slot.seen}))
            blamed[Choice("view", *view_of(odd, column.location))] = [slot.endpoint for slot in column.resource.slots]
    return blamed


def _parameters(endpoint: Endpoint, failing: list[Step]) -> Iterator[Group]:
    """A parameter may spoil the calls without it too, so any that some calls lack is a suspect."""
    steps = endpoint.successes
    if all(step.query for step in failing) and len(failing) < len(steps):
        # The plain calls are served already. The others gain only if they are simpler apart, by having fewer members.
        steps = [step for step in steps if step not in failing or _reshapes(step, steps)]
    sent = Counter(name for step in steps for name in step.query)
    optional = [name for name, count in sent.items() if count < len(endpoint.successes)]
    reshaping = [n for n in optional if all(_reshapes(step, steps) for step in steps if n in step.query)]
    if reshaping:
        yield tuple(Choice("aside", endpoint.name, name) for name in reshaping)


def _odd_parameters(endpoint: Endpoint, found: Interpretation) -> Iterator[Group]:
    """A filter that is misread gives other totals than recorded, and then no rule gives the total of any call."""
    route, steps = found.assembled.routes[endpoint], endpoint.successes
    sent = Counter(name for step in steps for name in step.query)
    rare = [name for name, count in sent.items() if 3 * count <= len(steps) and not _PAGING.search(plain(name))]
    if route.withheld and route.withheld.reason in ("unexplained-field", "gate-failed") and rare:
        yield tuple(Choice("aside", endpoint.name, name) for name in rare)


def _reshapes(step: Step, steps: list[Step]) -> bool:
    """Whether a call gets other members than the calls with the fewest parameters do."""
    fewest = min(len(other.query) for other in steps)
    plain_members = {member for other in steps if len(other.query) == fewest for member in _members(other)}
    members = _members(step)
    return bool(members - plain_members) or (bool(step.occurrences) and 2 * len(members) < len(plain_members))


def _members(step: Step) -> set[tuple[str, ...]]:
    return {at for at, _ in nodes(step.answer)}


def _of_slot(slot: Slot, found: Interpretation) -> Iterator[Group]:
    name, location = slot.endpoint.name, "/".join(slot.location)
    if slot.bare:
        return
    # An object that is mostly one other object, of which no other answer shows anything, may only wrap it.
    first = slot.seen[0][1]
    inner = [member for member in first.values() if type(member) is dict]
    if not slot.many and any(len(member) > len(first) for member in inner):
        yield (Choice("envelope", name, location),)
    # Where views of one entity disagree on most of what they share, they may be of two types.
    split = {column.location for column in slot.resource.columns.values() if "@" in column.name}
    if 2 * len(split) >= len(first) and len(slot.resource.slots) > 1:
        yield (Choice("apart", name, location),)


def _keys(endpoint: Endpoint, found: Interpretation) -> Iterator[Group]:
    """A list without a key, below which paths go on: some member may be what those paths name."""
    below = [other for other in found.endpoints if other.pattern.startswith(endpoint.pattern.rstrip("/") + "/")]
    depth = endpoint.pattern.rstrip("/").count("/") + 1
    named = {unquote(step.exchange.call.path.split("/")[depth]) for other in below for step in other.steps} - {""}
    hits: dict[str, set[str]] = defaultdict(set)
    for step in endpoint.successes:
        for at, leaf in leaves(step.answer):
            if at[-2:-1] == ("*",) and as_text(leaf) in named:
                hits[at[-1]].add(as_text(leaf))
    for member in sorted(hits, key=lambda member: (-len(hits[member]), plain(member) not in HANDLE_NAMES)):
        keys = [Choice("key", other.name, member) for other in (endpoint, *below)]
        values = (Choice("parameter", endpoint.pattern.rstrip("/"), value) for value in sorted(hits[member]))
        yield (*keys, *values)

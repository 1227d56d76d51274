"""Occurrences that an answer has for another entity's sake, and that may not show their own as it is."""

from __future__ import annotations

from playact.learning.evidence import Occurrence, leaves, nodes
from playact.model.clocks import same_instant
from playact.model.jsontext import Json
from playact.model.shapes import is_blank


def is_given_back(occurrence: Occurrence) -> bool:
    """Whether an update's answer embeds an entity just as the call sent it, which may be as it was long ago."""
    step, owner = occurrence.step, occurrence.owner
    if owner is None or not step.writes or step.creates or occurrence.entity.occurrences[0].step is step:
        return False
    shown = [(at, leaf) for at, leaf in leaves(occurrence.value) if not is_blank(leaf)]
    key = occurrence.slot.resource.key
    sent = (node for _, node in nodes(step.body) if type(node) is dict and node.get(key) == occurrence.value.get(key))
    return len(shown) > 1 and any(_holds(node, shown) for node in sent)


def _holds(sent: dict[str, Json], shown: list[tuple[tuple[str, ...], Json]]) -> bool:
    given = leaves(sent)
    return all(any(at == where and (a == b or same_instant(a, b)) for where, a in given) for at, b in shown)


def is_brought_along(occurrence: Occurrence) -> bool:
    """Whether another entity of the answer links to it. A list may add those, though they are not its own."""
    filed = (
        value
        for slot in occurrence.slot.inner.values()
        if slot.filed
        for step, value in slot.seen
        if step is occurrence.step
    )
    key = occurrence.slot.resource.key
    return any(value.get(key) == occurrence.value.get(key) for value in filed)

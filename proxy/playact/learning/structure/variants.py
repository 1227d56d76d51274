"""Splits a read that answers in several ways into endpoints that are learned apart.

`GET /views/{view}/items` gives tasks for a list and columns for a board. Read as one, task 7 and column 7 would be one
entity. `routing/variants.py` joins the parts again, by what tells their calls apart.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from playact.learning.evidence import Endpoint, Step
from playact.learning.reading import Reading
from playact.model.jsontext import Json

# Entities of one type may each lack a few optional members. Two types have several of their own, and share few.
_FEWEST_OWN, _MOST_SHARED = 3, 0.7


def variants_of(endpoint: Endpoint, reading: Reading) -> Iterator[Endpoint]:
    groups: dict[str, list[Step]] = {"": []}
    aside = reading.subjects("aside", endpoint.name)
    for step in endpoint.steps:
        groups.setdefault(next((name for name in aside if name in step.query), ""), []).append(step)
    if endpoint.method == "GET" and len(groups) == 1:
        groups = _by_shape(endpoint.steps)
    if len(groups) == 1 or not groups[""]:
        yield endpoint
        return
    for variant, steps in groups.items():
        part = replace(endpoint, steps=steps, variant=variant, bindings={})
        for step in steps:
            step.endpoint = part
        yield part


def _by_shape(steps: list[Step]) -> dict[str, list[Step]]:
    shapes: list[tuple[set[str], list[Step]]] = []
    shapeless = []
    for step in steps:
        if not (members := _listed_members(step.answer) if step.ok and step.is_json else set()):
            shapeless.append(step)
        elif alike := next((shape for shape in shapes if _may_be_one_type(shape[0], members)), None):
            alike[0].update(members)
            alike[1].append(step)
        else:
            shapes.append((members, [step]))
    if len(shapes) < 2:
        return {"": steps}
    groups = sorted((group for _, group in shapes), key=len, reverse=True)
    for step in shapeless:
        max(groups, key=lambda group: max(_likeness(step, other) for other in group)).append(step)
    return {f"#{place}" if place else "": sorted(group, key=lambda step: step.t) for place, group in enumerate(groups)}


def _likeness(step: Step, other: Step) -> tuple[bool, bool]:
    return step.path == other.path, step.query.keys() == other.query.keys()


def _listed_members(answer: Json) -> set[str]:
    """The members of the objects in an answer that is one list, bare or in an envelope."""
    arrays = [value for value in (answer.values() if type(answer) is dict else [answer]) if type(value) is list]
    if len(arrays) != 1 or (type(answer) is dict and "id" in answer):
        return set()
    return {name for item in arrays[0] if type(item) is dict for name in item}


def _may_be_one_type(one: set[str], other: set[str]) -> bool:
    own = min(len(one - other), len(other - one))
    return own < _FEWEST_OWN or len(one & other) >= _MOST_SHARED * min(len(one), len(other))

"""Lets the templates of a reading say which path segments are parameters."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from playact.learning.evidence import Step
from playact.learning.reading import Reading
from playact.model.templates import PARAMETER, Templates, segments_of

# The user's own templates go before those of a description, and no evidence undoes them.
SETTLED, DESCRIBED = "settled", "described"


def template_finder(reading: Reading) -> Callable[[str], str | None]:
    settled, described = (Templates(reading.subjects("template", source)) for source in (SETTLED, DESCRIBED))
    return cache(lambda path: settled.find(path) or described.find(path))


def keys_by_template(
    keys: set[str], walkers: list[tuple[Step, list[str]]], depth: int, find: Callable[[str], str | None]
) -> set[str]:
    """The values at this depth that are keys, once the templates have had their say."""
    parameters, literals = set(), set()
    for step, segments in walkers:
        parts = segments_of(find(step.exchange.call.path) or "")
        if depth >= len(parts) or not parts[depth]:
            continue
        segment, around = segments[depth], PARAMETER.split(parts[depth])
        if len(around) == 1:
            # The finder holds `7.json` as the key `7`.
            literals |= {segment, segment.rpartition(".")[0]}
        elif len(around) == 2 and not around[0]:
            parameters.add(segment.removesuffix(around[1]))
    return (keys - literals) | parameters

"""Recordings in, a rule set out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from playact.learning.finishing.finish import finish
from playact.learning.finishing.sockets import sockets_of
from playact.learning.hinted.outset import check_keys, first_reading
from playact.learning.readings import best_interpretation
from playact.learning.structure.glossary import glossary_of
from playact.learning.structure.traces import read_traces
from playact.model.exchange import Recording
from playact.model.hints import NO_HINTS, Hints
from playact.model.names import meaning
from playact.model.ruleset import RuleSet

__all__ = ["learn_rules"]


def learn_rules(
    recordings: Sequence[Recording], progress: Callable[[str], None] | None = None, hints: Hints = NO_HINTS
) -> RuleSet:
    """The first recording gives the starting state. `progress` is told of each stage as it begins."""
    tell = progress or (lambda stage: None)
    with meaning(glossary_of(read_traces(recordings))):
        best = best_interpretation(recordings, tell, first_reading(recordings, hints, tell))
        check_keys(best)
        tell("Marking what the recordings leave open")
        return replace(finish(best), sockets=sockets_of(recordings))

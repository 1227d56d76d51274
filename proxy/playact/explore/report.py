"""What an exploration did and found."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Ending = Literal["settled", "exhausted", "time", "interrupted", "lost"]


@dataclass(frozen=True)
class Agreement:
    """How the stand-in answered a sequence of calls before it was learned from.

    `wrong` answers differed without saying so. After a refused write the two sides hold different entities, so later
    differences are neither agreed nor wrong.
    """

    calls: int
    agreed: int
    refused: int
    wrong: int
    differences: tuple[str, ...] = ()


@dataclass(frozen=True)
class Coverage:
    """Of a description's routes: those served, those of them that no given recording has, and why the rest are not."""

    served: tuple[str, ...]
    new: tuple[str, ...]
    unserved: dict[str, str]


@dataclass
class Report:
    """`trials` has one agreement for each round. `changed` names the reads whose answers are not as at the start.

    `dropped` names the questions whose calls were taken out of the recording again.
    """

    ending: Ending = "time"
    error: str = ""
    calls: int = 0
    written: int = 0
    questions: int = 0
    made: int = 0
    trials: list[Agreement] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    avoided: dict[str, str] = field(default_factory=dict)
    coverage: Coverage | None = None

"""Recorded answers beside served ones, up to the values that an application generates."""

from playact.compare.differences import Difference
from playact.compare.replay import Numbering, Outcome, Step, compare

__all__ = ["Difference", "Numbering", "Outcome", "Step", "compare"]

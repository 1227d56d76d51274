"""Recorded answers beside served ones, up to the values that an application generates."""

from playact.compare.differences import Difference
from playact.compare.replay import NOT_ALLOWED, Numbering, Outcome, Step, compare

__all__ = ["NOT_ALLOWED", "Difference", "Numbering", "Outcome", "Step", "compare"]

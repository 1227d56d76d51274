"""Recorded answers beside served ones, up to the values that an application generates."""

from playact.compare.differences import Difference
from playact.compare.replay import NOT_ALLOWED, ComparedCall, Numbering, Outcome, compare

__all__ = ["NOT_ALLOWED", "ComparedCall", "Difference", "Numbering", "Outcome", "compare"]

"""Takes what recordings leave open to a live application, and records its answers."""

from playact.explore.exploration import Settings, explore
from playact.explore.report import Agreement, Coverage, Report
from playact.explore.timing import Timer

__all__ = ["Agreement", "Coverage", "Report", "Settings", "Timer", "explore"]

"""What the recordings leave open, in words."""

from __future__ import annotations

from playact.engine import REASONS
from playact.model.overrides import CONTRADICTED
from playact.model.ruleset import Finding


def finding_lines(finding: Finding) -> list[tuple[str, str]]:
    """Labels with their text."""
    lines = [
        ("Reason", f"{finding.reason}. {REASONS.get(finding.reason, '')}".strip()),
        ("Field", finding.field),
        ("Detail", finding.detail),
        *(("Call", call) for call in finding.calls),
        ("Next" if finding.reason == CONTRADICTED else "Record", finding.record),
    ]
    return [(label, text) for label, text in lines if text]


def gap_line(gap: Finding) -> str:
    about = f"{gap.field} ({gap.reason})" if gap.field else gap.reason
    return f"{about}: {gap.detail or REASONS.get(gap.reason, '')} {gap.record}".strip()

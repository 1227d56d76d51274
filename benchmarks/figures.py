"""What a part is given, and what it reports."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    rounds: int
    seconds: int
    tools: Path
    scratch: Path


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    target: str = ""
    met: bool | None = None

    def row(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.name} | {self.measured} | {self.target} | {verdict} |"


def at_most(name: str, value: float, bound: float, unit: str, detail: str) -> Figure:
    digits = 2 if unit == "x" else 0
    return Figure(name, f"{value:,.{digits}f} {unit} ({detail})", f"at most {bound:,} {unit}", value <= bound)

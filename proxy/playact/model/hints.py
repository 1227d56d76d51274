"""What the user gives the learner beside the recordings."""

from __future__ import annotations

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from playact.model.functions import NO_FUNCTIONS, Functions, load_functions

if TYPE_CHECKING:
    from playact.model.openapi import Document

STRUCTURE = "structure"


@dataclass(frozen=True)
class Structure:
    """The section of overrides.yaml that settles path templates, and the member that is each type's key."""

    paths: tuple[str, ...] = ()
    keys: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Hints:
    functions: Functions = NO_FUNCTIONS
    description: Document | None = None
    structure: Structure = field(default_factory=Structure)

    @property
    def digests(self) -> tuple[str, ...]:
        """The same for hints that teach the same, and all empty without any."""
        settled = repr(self.structure) if self.structure != Structure() else ""
        return self.functions.digest, self.description.digest if self.description else "", settled


NO_HINTS = Hints()


def read_hints(functions: str | PathLike[str] | None = None, openapi: str | PathLike[str] | None = None) -> Hints:
    """Raises PlayactError."""
    if openapi is None:
        return Hints(load_functions(functions))
    from playact.model.openapi import read_document

    return Hints(load_functions(functions), read_document(Path(openapi)))

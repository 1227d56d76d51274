"""What the user gives the learner beside the recordings."""

from __future__ import annotations

from dataclasses import dataclass
from os import PathLike

from playact.model.functions import NO_FUNCTIONS, Functions, load_functions


@dataclass(frozen=True)
class Hints:
    functions: Functions = NO_FUNCTIONS

    @property
    def digests(self) -> tuple[str, ...]:
        """The same for hints that teach the same."""
        return (self.functions.digest,)


NO_HINTS = Hints()


def read_hints(functions: str | PathLike[str] | None = None) -> Hints:
    """Raises PlayactError."""
    return Hints(load_functions(functions))

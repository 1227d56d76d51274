"""The words of the rule language. Importing a module here puts its operators in the registry."""

from playact.engine.operators import (
    cursors,
    entities,
    extremes,
    filing,
    filters,
    functions,
    generators,
    lists,
    logic,
    values,
)
from playact.engine.operators.registry import OPERATORS

__all__ = [
    "OPERATORS",
    "cursors",
    "entities",
    "extremes",
    "filing",
    "filters",
    "functions",
    "generators",
    "lists",
    "logic",
    "values",
]

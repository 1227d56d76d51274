"""The table of inputs and wanted values from which a user can write the function that a field lacks."""

from __future__ import annotations

from playact.learning.evidence import UNKNOWN
from playact.learning.search.past import MISFIT
from playact.learning.search.problem import Problem
from playact.learning.search.proposers.functions import inputs_of, telling_cases
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, dumps
from playact.model.ruleset import WANTED

# The table is kept in rules.yaml, which people read.
_MOST_ROWS, _MOST_INPUTS, _LONGEST_COLUMN = 8, 32, 4000


def table_of(problem: Problem) -> dict[str, list[Json]]:
    """A column for the wanted values, and one for each input that is known in all rows. Those that vary come first."""
    rows = telling_cases(problem, _MOST_ROWS)
    if not (wanted := _column(list(rows.wanted), 4 * _LONGEST_COLUMN)):
        return {}
    columns = {expr.text: column for expr in inputs_of(rows) if (column := _column(rows.values(expr)))}
    telling = sorted(columns, key=lambda name: len(set(map(repr, columns[name]))) == 1)
    return {WANTED: wanted} | {name: columns[name] for name in telling[:_MOST_INPUTS]}


def _column(values: list[Json], longest: int = _LONGEST_COLUMN) -> list[Json]:
    if any(value is UNKNOWN or value is MISFIT for value in values):
        return []
    column = [None if value is ABSENT else value for value in values]
    try:
        return column if len(dumps(column)) <= longest else []
    except TypeError:  # an entity
        return []

"""Keeps positions among siblings apart, as applications do that place an entity by a number between its neighbours'.

10   20   20   60    ->   10   26.67   43.33   60      two that are level share out the gap around them
0    20   30   60    ->   25   50      75      100     one below the least spreads all up to the ceiling
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from playact.engine.refusals import Doubt
from playact.engine.scope import NUMBERS, Row, Scope
from playact.engine.session import Session
from playact.model.ruleset import Spacing
from playact.model.shapes import as_text

# Creates at the front run out of room every 30 or so. Among more entities, spreading them would slow every create.
MOST_SPREAD = 500

Move = tuple[Row, float]


def crowded(table: str, field: str) -> Doubt:
    detail = f"`{field}` ran out of room, and is not spread again among more than {MOST_SPREAD} of the type {table}."
    return Doubt("unknown-field", f"{table}.{field}", detail, "Keep fewer in one session, or use --best-effort.")


def moves(
    scope: Scope, session: Session, field: str, spacing: Spacing, written: Sequence[Row], are_new: bool
) -> Iterator[Move]:
    """The entities that get another position because those `written` got theirs."""
    by_parent: dict[str, list[Row]] = defaultdict(list)
    for row in (row for row in written if type(row.get(field)) in NUMBERS):
        by_parent[as_text(scope.field(row, spacing.within))].append(row)
    for parent, rows in by_parent.items():
        siblings = session.holding(rows[0].table.name, spacing.within, parent)
        if (lowest := min(row[field] for row in rows)) >= spacing.least:
            for level in dict.fromkeys(row[field] for row in rows):
                yield from _apart(scope, siblings, field, level, spacing)
            continue
        if lowest > spacing.too_small:
            _doubt(scope, rows[0], field, f"No recording shows whether a `{field}` of {lowest} is kept.")
        yield from _spread(scope, siblings, field, spacing, rows if are_new else ())


def _spread(scope: Scope, siblings: list[Row], field: str, spacing: Spacing, new: Sequence[Row]) -> Iterator[Move]:
    """New entities count, and then go before the first."""
    held = [(scope.field(row, field), row) for row in siblings if not any(row is other for other in new)]
    held.sort(key=lambda pair: (pair[0] is None, pair[0] or 0))
    step = spacing.ceiling / len(siblings)
    yield from _steps([row for _, row in held], 0, step)
    yield from _steps(new, 0, step / (len(new) + 1))


def _apart(scope: Scope, siblings: list[Row], field: str, level: float, spacing: Spacing) -> Iterator[Move]:
    if len(tied := [row for row in siblings if row.get(field) == level]) < 2:
        return
    held = [value for row in siblings if type(value := scope.field(row, field)) in NUMBERS]
    below = max((value for value in held if value < level), default=0)
    above = min((value for value in held if value > level), default=spacing.ceiling)
    step = (above - below) / (len(tied) + 1)
    if step < spacing.least or not spacing.parts_ties:
        _doubt(scope, tied[0], field, f"Another {tied[0].table.name} has this `{field}`, and what follows is unknown.")
    yield from _steps(tied, below, step)


def _steps(rows: Sequence[Row], start: float, step: float) -> Iterator[Move]:
    for number, row in enumerate(rows, 1):
        value = start + step * number
        yield row, int(value) if value.is_integer() else value


def _doubt(scope: Scope, row: Row, field: str, detail: str) -> None:
    scope.doubt("fixed-value", f"{row.table.name}.{field}", detail)

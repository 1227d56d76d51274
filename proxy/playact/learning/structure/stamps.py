"""Reads a stamp from the envelope of a write's answer, where the answer does not show the entity itself.

    PUT /boards/1 {"open": true}  ->  {"last_modified": 1700000000}

If that is the board's stamp from before the call, the write changed nothing, and the stamp is known to have stayed.
"""

from __future__ import annotations

from playact.learning.evidence import Column, Endpoint, Location, Step, dig, leaves
from playact.learning.structure.relations import nearest
from playact.model.clocks import read_clock, same_instant


def note_kept_stamps(endpoints: list[Endpoint]) -> None:
    for endpoint in endpoints:
        steps = [
            s for s in endpoint.successes if s.writes and len(s.subjects) == 1 and not (s.creates or s.occurrences)
        ]
        for at in (at for step in steps[:1] for at, leaf in leaves(step.answer) if read_clock(leaf) and "*" not in at):
            for column in (c for c in steps[0].subjects[0].resource.columns.values() if _is_shown_at(at, c, steps)):
                for step in steps:
                    entity, shown = step.subjects[0], dig(step.answer, at)
                    if not step.stamped(shown) and same_instant(shown, held := nearest(column, entity, step.t)):
                        column.seen[entity] = dict(sorted((column.seen[entity] | {step.t: held}).items()))


def _is_shown_at(at: Location, column: Column, steps: list[Step]) -> bool:
    """Whether some write's own time stands both at a place in its answer and in the column."""
    return any(
        step.stamped(shown := dig(step.answer, at))
        and any(t > step.t and same_instant(shown, held) for t, held in column.seen.get(step.subjects[0], {}).items())
        for step in steps
    )

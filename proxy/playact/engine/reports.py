"""A session told as JSON: all of its state, what it has changed, or what one call did."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Protocol

from playact.engine.scope import MISFITS, Row, Scope, Store, plain
from playact.engine.start import Start
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.ruleset import State
from playact.model.shapes import as_text, equal

Counters = dict[str, dict[str, Json]]
Changes = dict[str, dict[str, list[Json]]]
# A table and a key, with the row there before and after.
Write = tuple[str, str, Row | None, Row | None]


class Reported(Store, Protocol):
    """What a report needs of a session."""

    start: Start
    layer: dict[str, dict[str, Row | None]]
    called: frozenset[str]

    def instant(self) -> int: ...

    def begin(self) -> tuple[int, int, int]: ...

    def roll_back(self, mark: tuple[int, int, int]) -> None: ...


def exported(session: Reported, advanced: Mapping[tuple[str, str], int], draws: int) -> State:
    start = session.start
    rows = {name: sorted(session.rows(name) + session.deleted(name), key=attrgetter("rank")) for name in start.tables}
    changed = {
        name: [row[row.table.key] for row in order]
        for name, listed in rows.items()
        if (order := sorted(listed, key=attrgetter("touched"))) != listed
    }
    counters, largest = _counters(session, advanced)
    rest = {"draws": draws, "changed": changed, "largest": largest, "called": sorted(session.called)}
    return State(
        {name: [_entity(session, row) for row in listed] for name, listed in rows.items()},
        counters,
        {name: _complete_parts(session, name) for name in start.partial if name in rows},
        {name: value for name, value in rest.items() if value},
    )


def _counters(session: Reported, advanced: Mapping[tuple[str, str], int]) -> tuple[Counters, Counters]:
    """The next numbers. Where only a rule's stride can tell one, the largest before any delete stands in for it."""
    start = session.start
    counters: Counters = {name: dict(numbers) for name, numbers in start.state.counters.items()}
    largest: Counters = {name: dict(numbers) for name, numbers in start.once_held.items()}
    for name, own in session.layer.items():
        if name not in start.tables or all(own.values()):
            continue
        for counter in [f"{name}.{field}" for field in start.tables[name].type.counters]:
            for parent, held in start.largest(counter).items():
                if stated := counters.get(counter, {}).get(parent):
                    counters[counter][parent] = max(stated, held + 1)
                elif (counter, parent) not in advanced:
                    largest.setdefault(counter, {})[parent] = held
    for (counter, parent), number in advanced.items():
        counters.setdefault(counter, {})[parent] = number
    return counters, largest


def _entity(session: Reported, row: Row) -> dict[str, Json]:
    entity, table = _stored(row), row.table
    if absent := [field for field, value in row.items() if value is ABSENT and table.defaults.get(field) is not ABSENT]:
        entity["_absent"] = absent
    if session.get(table.name, as_text(row[table.key])) is not row:
        entity["_deleted"] = True
    return entity


def _complete_parts(session: Reported, name: str) -> dict[str, list[Json]]:
    start = session.start
    parts = {field: list(keys) for field, keys in start.state.partial[name].items()}
    for field, to in {"": name, **{f: r.to for f, r in start.tables[name].type.references.items()}}.items():
        known = start.partial[name].get(field, ())
        if new := [key for key in session.layer.get(to, ()) if key not in known and session.complete(name, field, key)]:
            parts.setdefault(field, []).extend(new)
    return parts


def changes(untouched: Reported, session: Reported) -> Changes:
    writes = [
        (name, key, session.first_version(name, key), row)
        for name, own in session.layer.items()
        for key, row in own.items()
    ]
    return changes_by(writes, untouched, session)


def changes_by(writes: Sequence[Write], earlier: Reported | None, later: Reported | None) -> Changes:
    """An entity is followed by its rank, so a rename is a change, and a key that is used again is not.

    Derived fields are shown where the sessions before and after the writes are given.
    """
    first_rows: dict[str, dict[str, Row | None]] = {}
    last_rows: dict[str, dict[str, Row | None]] = {}
    for name, key, old, new in writes:
        first_rows.setdefault(name, {}).setdefault(key, old)
        last_rows.setdefault(name, {})[key] = new
    found: Changes = {"created": {}, "changed": {}, "deleted": {}}
    for name in first_rows:
        # Rows that await a restore lie under another name than their type's.
        before, after = (
            {row.rank: row for row in rows[name].values() if row and row.table.name == name}
            for rows in (first_rows, last_rows)
        )
        for rank in sorted(before | after):
            old, new = before.get(rank), after.get(rank)
            if old and new and not equal(_stored(old), _stored(new)):
                change = {"key": old[old.table.key], "before": _shown(earlier, old), "after": _shown(later, new)}
                found["changed"].setdefault(name, []).append(change)
            elif new and not old:
                found["created"].setdefault(name, []).append(_shown(later, new))
            elif old and not new:
                found["deleted"].setdefault(name, []).append(_shown(earlier, old))
    return found


def _shown(session: Reported | None, row: Row) -> dict[str, Json]:
    """The stored fields, and the derived ones that are beyond doubt."""
    shown = _stored(row)
    if session is None:
        return shown
    for name in row.table.derived:
        scope, mark = Scope(session, {"path": {}, "query": {}}, session.instant()), session.begin()
        try:
            value = plain(scope, scope.lacking(row, name))
        except MISFITS:
            continue
        finally:
            session.roll_back(mark)
        if value is not ABSENT and not scope.doubts:
            shown[name] = value
    return shown


def _stored(row: Row) -> dict[str, Json]:
    """An entity as a state holds it."""
    entity = {name: value for name, value in row.items() if value is not ABSENT}
    guessed = {name: value for name, (value, _) in row.guesses.items() if value is not None and value is not ABSENT}
    if unknown := [name for name in row.guesses if name not in guessed]:
        entity["_unknown"] = unknown
    if guessed:
        entity["_guessed"] = guessed
    return entity

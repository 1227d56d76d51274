"""A session told as JSON: all of its state, or what it has changed."""

from __future__ import annotations

from collections.abc import Mapping
from operator import attrgetter
from typing import TYPE_CHECKING

from playact.engine.scope import MISFITS, Row, Scope, plain
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.ruleset import State
from playact.model.shapes import as_text, equal

if TYPE_CHECKING:
    from playact.engine.session import Session

Counters = dict[str, dict[str, Json]]


def exported(session: Session, advanced: Mapping[tuple[str, str], int], draws: int) -> State:
    start = session.start
    rows = {name: sorted(session.rows(name) + session.deleted(name), key=attrgetter("rank")) for name in start.tables}
    changed = {
        name: [row[row.table.key] for row in order]
        for name, listed in rows.items()
        if (order := sorted(listed, key=attrgetter("touched"))) != listed
    }
    counters, largest = _counters(session, advanced)
    rest = {"draws": draws, "changed": changed, "largest": largest}
    return State(
        {name: [_entity(session, row) for row in listed] for name, listed in rows.items()},
        counters,
        {name: _complete_parts(session, name) for name in start.partial if name in rows},
        {name: value for name, value in rest.items() if value},
    )


def _counters(session: Session, advanced: Mapping[tuple[str, str], int]) -> tuple[Counters, Counters]:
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


def _entity(session: Session, row: Row) -> dict[str, Json]:
    entity, table = _stored(row), row.table
    if absent := [field for field, value in row.items() if value is ABSENT and table.defaults.get(field) is not ABSENT]:
        entity["_absent"] = absent
    if session.get(table.name, as_text(row[table.key])) is not row:
        entity["_deleted"] = True
    return entity


def _complete_parts(session: Session, name: str) -> dict[str, list[Json]]:
    start = session.start
    parts = {field: list(keys) for field, keys in start.state.partial[name].items()}
    for field, to in {"": name, **{f: r.to for f, r in start.tables[name].type.references.items()}}.items():
        known = start.partial[name].get(field, ())
        if new := [key for key in session.layer.get(to, ()) if key not in known and session.complete(name, field, key)]:
            parts.setdefault(field, []).extend(new)
    return parts


def changes(untouched: Session, session: Session) -> dict[str, dict[str, list[Json]]]:
    """An entity is followed by its rank, so a rename is a change, and a key that is used again is not."""
    found: dict[str, dict[str, list[Json]]] = {"created": {}, "changed": {}, "deleted": {}}
    for name, own in [(name, own) for name, own in session.layer.items() if name in session.start.tables]:
        before = {row.rank: row for key in own if (row := session.first_version(name, key))}
        after = {row.rank: row for row in own.values() if row}
        for rank in sorted(before | after):
            old, new = before.get(rank), after.get(rank)
            if old and new and not equal(_stored(old), _stored(new)):
                change = {"key": old[old.table.key], "before": _shown(untouched, old), "after": _shown(session, new)}
                found["changed"].setdefault(name, []).append(change)
            elif new and not old:
                found["created"].setdefault(name, []).append(_shown(session, new))
            elif old and not new:
                found["deleted"].setdefault(name, []).append(_shown(untouched, old))
    return found


def _shown(session: Session, row: Row) -> dict[str, Json]:
    """The stored fields, and the derived ones that are beyond doubt."""
    shown = _stored(row)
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

"""Applies what a recorded write did to a session that has just repeated it, so that it can leave the path anywhere."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from playact.engine.effects import version_of
from playact.engine.paths import Place, Swaps, differing
from playact.engine.scope import Row
from playact.engine.session import Session, key_of
from playact.engine.start import NO_GUESSES, type_of
from playact.model.exchange import Answer
from playact.model.expression import ABSENT
from playact.model.jsontext import Json, dumps, loads
from playact.model.ruleset import Fact
from playact.model.tokens import swapped


def settle(session: Session, place: Place, by_rules: Answer | None) -> Place:
    """Where the rules have made the write, what they are sure of stays, and the facts settle the rest."""
    leg, swaps = place.leg, dict(place.swaps)
    earlier = session.pending() if by_rules else {}
    if by_rules and leg.write:
        swaps |= _made_up(session, place, earlier)
        with suppress(ValueError):
            swaps |= differing(loads(leg.write.answer.body), loads(by_rules.body))
        swaps |= differing(leg.write.answer.header("location"), by_rules.header("location"))
    for fact in leg.facts:
        _apply(session, fact, swaps, earlier)
    for counter, numbers in leg.counters.items():
        for parent, number in numbers.items():
            session.set_counter(counter, swapped(parent, swaps), number)
    return place._replace(swaps=swaps)


def counts_otherwise(session: Session, place: Place) -> bool:
    """Whether the rules drew other numbers than a recording from a used instance, whose later calls name its own."""
    drawn = session.pending_counters()
    recorded = ((name, parent, n) for name, numbers in place.leg.counters.items() for parent, n in numbers.items())
    return any(drawn.get((name, swapped(parent, place.swaps)), number) != number for name, parent, number in recorded)


def _made_up(session: Session, place: Place, earlier: Mapping[tuple[str, str], Row | None]) -> Swaps:
    """Pairs the entities that the rules wrote with the facts: new ones by their order, the others by key."""
    swaps: Swaps = {}
    made = [(table, row) for (table, key), old in earlier.items() if old is None and (row := session.get(table, key))]
    for fact in place.leg.facts:
        row = session.get(fact.type, swapped(fact.key, place.swaps))
        if not fact.was and (pair := next((pair for pair in made if pair[0] == fact.type), None)):
            made.remove(pair)
            row = row or pair[1]
        if row is not None:
            swaps |= differing(fact.set, dict(row))
    return swaps


def _apply(session: Session, fact: Fact, swaps: Swaps, earlier: Mapping[tuple[str, str], Row | None]) -> None:
    key, was = swapped(fact.key, swaps), swapped(fact.was, swaps)
    held = session.get(fact.type, key)
    if fact.deleted:
        if held is not None:
            session.put(fact.type, key, None)
        return
    base = held or session.get(fact.type, was)
    if base is None and fact.was:
        return  # another recording made this write, on an entity that only it shows
    base = base or blank_row(session, fact.type)
    fields = _seen_through(fact.set, swaps) | dict.fromkeys(fact.absent, ABSENT)
    guessed = _seen_through(fact.guessed, swaps)
    by_rules = (fact.type, key) in earlier
    if by_rules:
        old: Mapping[str, Json] = earlier[fact.type, key] or {}
        fields = {name: value for name, value in fields.items() if name not in base or base[name] is old.get(name, old)}
    row = version_of(base, fields)
    if not by_rules:
        session.writes += 1
        row.touched = session.writes
        row.guesses = {**row.guesses, **{name: (guess, None) for name, guess in guessed.items()}} or NO_GUESSES
        for name in guessed:
            row.pop(name, None)
    if was and was != key and session.get(fact.type, was) is base:
        session.put(fact.type, was, None)
    session.put(fact.type, key_of(row), row)


def _seen_through(fields: dict[str, Json], swaps: Swaps) -> dict[str, Json]:
    seen: dict[str, Json] = loads(swapped(dumps(fields).decode(), swaps).encode()) if swaps else fields
    return seen


def blank_row(session: Session, table: str) -> Row:
    """A new entity of which nothing is known yet."""
    row = Row()
    session.writes += 1
    row.table, row.rank, row.touched = session.start.tables[type_of(table)], session.writes, session.writes
    row.guesses = dict.fromkeys(row.table.type.fields, (None, None)) or NO_GUESSES
    return row

"""Reads what a replayed write did to a session, once the recorded facts are put back, as a leg of a recorded path."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from playact.engine import Session
from playact.engine.scope import Row
from playact.model.expression import ABSENT
from playact.model.ruleset import Fact, Leg
from playact.model.shapes import equal


def leg_of(session: Session, by_rules: Mapping[tuple[str, str], Row | None]) -> Leg:
    """`by_rules` has the rows as the rules alone left them."""
    counters: dict[str, dict[str, int]] = {}
    for (counter, parent), number in session.pending_counters().items():
        counters.setdefault(counter, {})[parent] = number
    return Leg(facts=tuple(_facts(session, by_rules)), counters=counters)


def _facts(session: Session, by_rules: Mapping[tuple[str, str], Row | None]) -> Iterator[Fact]:
    earlier = session.pending()
    # An entity is followed by its rank, so a rename is no delete.
    former = {(table, old.rank): (key, old) for (table, key), old in earlier.items() if old is not None}
    for table, key in earlier:
        if (row := session.get(table, key)) is None:
            continue
        was, old = former.pop((table, row.rank), ("", None))
        doubted = guessed.guesses if (guessed := by_rules.get((table, key))) else ()
        changed = {
            name: value
            for name, value in row.items()
            if old is None or name in doubted or name not in old or not equal(old[name], value)
        }
        guesses = {
            name: None if guess is ABSENT else guess
            for name, (guess, _) in row.guesses.items()
            if old is None or old.guesses.get(name) is not row.guesses[name]
        }
        if changed or guesses:
            absent = tuple(name for name, value in changed.items() if value is ABSENT)
            yield Fact(table, key, was, {n: v for n, v in changed.items() if n not in absent}, absent, guesses)
    for (table, _), (key, _) in former.items():
        if session.get(table, key) is None:
            yield Fact(table, key, key, deleted=True)

"""A part of a call that its answer gives back, as it comes out of the application's own types.

    sent {"id": 4, "due": null, "open": true}   ->   {"id": 4, "due": "0001-01-01T00:00:00Z", "size": 0}

It looks like an entity, but shows what the client believed, and not the state.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from playact.learning.evidence import IT, Occurrence, dig
from playact.learning.search.past import value_at
from playact.learning.structure.copies import is_given_back
from playact.model.clocks import read_clock, speller
from playact.model.expression import ABSENT, Expr, Lit, Obj, op
from playact.model.jsontext import Json
from playact.model.shapes import equal, is_blank

# What was sent, and what came back.
Pairs = Sequence[tuple[Json, Json]]
_NOTHINGS: tuple[Json, ...] = ([], {}, None, ABSENT)


def is_stale(occurrence: Occurrence) -> bool:
    """Whether an entity that a call sent comes back with a text that it did not hold then."""
    entity, t = occurrence.entity, occurrence.step.t
    pairs = ((dig(occurrence.value, c.location), value_at(c, entity, t)) for c in entity.resource.stored)
    texts = [(shown, held) for shown, held in pairs if type(shown) is type(held) is str and not read_clock(shown)]
    return any(shown and shown != held for shown, held in texts) and is_given_back(occurrence)


def echo_of(sent: Expr, pairs: Pairs, filed: str) -> Expr | None:
    """Members named `filed` hold arrays under words. None if some part does not follow from what was sent."""
    present = [(given, shown) for given, shown in pairs if not any(equal(given, nothing) for nothing in _NOTHINGS)]
    rule = _of_present(sent, present, filed)
    for nothing in _NOTHINGS:
        instead = [shown for given, shown in pairs if equal(given, nothing)]
        if rule is None or not all(equal(shown, instead[0]) for shown in instead):
            return None
        if instead and not equal(instead[0], nothing):
            test = op("not", op("sent", sent)) if nothing is ABSENT else op("==", sent, Lit(nothing))
            rule = op("when", test, Lit(instead[0]), rule)
    return rule


def _of_present(sent: Expr, pairs: Pairs, filed: str) -> Expr | None:
    """Nothing comes back as the same nothing."""
    if not pairs:
        return op("when", sent, op("unknown", "echo", sent), sent)
    if not any(type(given) in (list, dict) for given, _ in pairs):
        return _of_scalar(sent, pairs)
    if len({type(value) for pair in pairs for value in pair}) > 1:
        return None
    rule = _of_container(sent, pairs, filed)
    return rule and op("when", sent, rule, sent)


def _of_container(sent: Expr, filled: Pairs, filed: str) -> Expr | None:
    if type(filled[0][0]) is list:
        return _of_arrays(sent, filled, filed)
    if getattr(sent, "name", "") == filed:
        arrays = [(items, shown.get(word)) for given, shown in filled for word, items in given.items()]
        inner = _of_arrays(IT, arrays, filed)
        return inner and op("merge", sent, op("each_filed", sent, inner))
    members = {
        name: echo_of(
            sent[name], [(given.get(name, ABSENT), shown.get(name, ABSENT)) for given, shown in filled], filed
        )
        for name in dict.fromkeys(name for _, shown in filled for name in shown)
    }
    rules = {name: rule for name, rule in members.items() if rule is not None}
    return Obj(rules) if len(rules) == len(members) else None


def _of_arrays(sent: Expr, pairs: Pairs, filed: str) -> Expr | None:
    if any(type(given) is not list or type(shown) is not list or len(given) != len(shown) for given, shown in pairs):
        return None
    element = echo_of(IT, [pair for given, shown in pairs for pair in zip(given, shown)], filed)
    return element and op("each", sent, element)


def _of_scalar(sent: Expr, pairs: Pairs) -> Expr | None:
    if all(equal(given, shown) for given, shown in pairs):
        return sent
    if all(shown is ABSENT if is_blank(given) else equal(given, shown) for given, shown in pairs):
        return op("when", sent, sent)
    clocks = [(a, b) for given, shown in pairs if (a := read_clock(given)) and (b := read_clock(shown))]
    if len(clocks) < len(pairs):
        return None
    # Where no fraction was seen to be cut, only its zeros are taken to be left out.
    shown_as = clocks[0][1].spelling
    for spelling in (re.sub(r"ss(\.f+)?", "ss.f*", shown_as), shown_as):
        if [speller(spelling)(given.instant) for given, _ in clocks] == [shown for _, shown in pairs]:
            return op("clock", sent, spelling)
    return None

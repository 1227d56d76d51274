"""Finds the checksums and entity tags that depend on some of an entity's fields, by a recipe that nobody knows.

    {"name": "A", "archived": false, "checksum": "9f2c..."}
    {"name": "A", "archived": true,  "checksum": "41d0..."}
    {"name": "A", "archived": false, "checksum": "9f2c..."}

The checksum came back, so it is no random token. The stand-in makes its own from the same fields, and knows the
application's for each content that was recorded.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import pairwise

from playact.engine.operators.generators import MARK_LENGTH, digest_of
from playact.learning.evidence import IT, UNKNOWN, Column, Entity
from playact.learning.search.past import MISFIT, PastStates
from playact.model.clocks import read_clock
from playact.model.expression import Arr, Expr, op
from playact.model.jsontext import Json
from playact.model.names import plain
from playact.model.tokens import is_opaque

_DIGEST = re.compile(r'((?:W/)?"|)([0-9a-f]{32,128})("?)')
_NAMED = re.compile("etag|checksum|hash|digest|fingerprint")
# A field that is more often unknown than this would put the checksum in doubt for little gain.
_KNOWN = 0.8

# A token, with what each field held beside it.
Sighting = tuple[str, dict[Column, Json]]


def fingerprint(column: Column, history: PastStates, may_use: Callable[[Column], bool]) -> Expr | None:
    matches = [_DIGEST.fullmatch(value) if type(value) is str else None for value in column.values]
    frames = {match and (match[1], len(match[2]), match[3]) for match in matches}
    if not column.changes or len(frames) > 1 or (frame := frames.pop()) is None or not _follows_content(column):
        return None
    before, length, after = frame
    others = [
        other for other in column.resource.columns.values() if other.varies and not other.hidden and may_use(other)
    ]
    seen = [
        (token[len(before) :][:length], _fields(entity, t, others, history))
        for entity, moments in column.seen.items()
        for t, token in moments.items()
    ]
    if not (used := _inputs([other for other in others if _goes_with(other, seen)], seen)):
        return None
    rule = op("fingerprint", Arr(tuple(IT[other.name] for other in used)), length, _table(used, seen))
    return op("text", before, rule, after) if before else rule


def _follows_content(column: Column) -> bool:
    """Its name says so, or a value came back after another."""
    runs = (list(dict.fromkeys(moments.values())) for moments in column.seen.values())
    changes = (sum(a != b for a, b in pairwise(moments.values())) for moments in column.seen.values())
    return bool(_NAMED.search(plain(column.name))) or any(count >= len(run) for run, count in zip(runs, changes))


def _fields(entity: Entity, t: int, columns: list[Column], history: PastStates) -> dict[Column, Json]:
    scope = history.scope(entity.trace.steps[max(0, t - entity.trace.start - 1)], t)
    scope.it = history.at(entity.trace, t).row(entity)
    values = ((column, history.evaluate(IT[column.name], scope)) for column in columns)
    return {column: value for column, value in values if value is not UNKNOWN and value is not MISFIT}


def _goes_with(column: Column, seen: list[Sighting]) -> bool:
    """Whether a field is the same wherever the token is."""
    held: dict[str, set[str]] = defaultdict(set)
    for token, fields in seen:
        if column in fields:
            held[token].add(digest_of([fields[column]]))
    known = sum(column in fields for _, fields in seen)
    return known >= _KNOWN * len(seen) and all(len(values) == 1 for values in held.values())


def _inputs(possible: list[Column], seen: list[Sighting]) -> list[Column]:
    """All that calls set, and of what the application makes up only as much as tells the tokens apart."""
    used = [column for column in possible if column.settable or type(column.sample) is bool]
    rest = [column for column in possible if column not in used and not read_clock(column.sample)]
    while clashes := _clashes(used, seen):
        best = min(rest, key=lambda c: (_clashes([*used, c], seen), is_opaque(c.sample)), default=None)
        if best is None or _clashes([*used, best], seen) == clashes:
            return []
        used.append(best)
    return used


def _marks(used: list[Column], seen: list[Sighting]) -> set[tuple[str, str]]:
    known = ((token, fields) for token, fields in seen if all(column in fields for column in used))
    return {(digest_of([fields[column] for column in used])[:MARK_LENGTH], token) for token, fields in known}


def _clashes(used: list[Column], seen: list[Sighting]) -> int:
    """How many tokens go with a content that has another token too."""
    return sum(count - 1 for count in Counter(mark for mark, _ in _marks(used, seen)).values())


def _table(used: list[Column], seen: list[Sighting]) -> dict[str, str]:
    return dict(sorted(_marks(used, seen)))

"""What a field is guessed to hold where no rule explains it, or no recording reads it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from playact.learning.evidence import NEW, Column
from playact.learning.search.past import as_keys
from playact.learning.search.problem import Primitive
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Lit, op
from playact.model.jsontext import Json
from playact.model.names import STAMPED, plain, snake, stem
from playact.model.shapes import is_blank

_SHORTEST_PREVIEW = 40


def first_value(column: Column, sent: Sequence[Primitive], recorded: Expr | None = None) -> Expr:
    """What the call sends under the field's name, else the time, nothing, or what the most similar entity has."""
    namesakes = (a.expr for a in sent if a.sent and not column.target and plain(a.name) == plain(column.name))
    keys = [primitive for primitive in sent if column.target and primitive.resource is column.target]
    # A parent in the path goes into the only reference to its type, whatever that is called.
    is_only = not column.many and sum(other.target is column.target for other in column.resource.stored) == 1
    links = (
        primitive.expr
        for primitive in keys
        if stem(primitive.name) == stem(column.name) or (is_only and not primitive.sent)
    )
    fallback = recorded or _usual(column)
    source = next(namesakes, None) or next(links, None)
    return op("default", source, fallback) if source else fallback


def _usual(column: Column) -> Expr:
    clock = read_clock(column.sample)
    if clock and STAMPED.search(snake(column.name)) and all(column.values):
        return op("now", clock.spelling)
    blanks = Counter(repr(value) for value in column.observed if is_blank(value))
    if blanks and not (column.target and not column.many):
        return Lit(next(value for value in column.observed if repr(value) == blanks.most_common(1)[0][0]))
    sample = Lit([] if column.many else as_keys(column.sample, 0))
    return op("similar", NEW, column.name, sample) if column.varies and not column.many else sample


def within_seen_length(column: Column, copy: Expr, seen: Iterable[Json] = ()) -> Expr:
    """A second field that repeats a long text is likely its preview, and cut at a length that was never reached."""
    prose = [value for value in column.values if type(value) is str and " " in value]
    if max(map(len, prose), default=0) < _SHORTEST_PREVIEW:
        return copy
    longest = max(len(value) for value in seen or prose if type(value) is str)
    return op(
        "when", op(">", op("count", copy), longest), op("unknown", f"{column.resource.name}.{column.name}", copy), copy
    )

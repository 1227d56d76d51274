"""Finds which served item of a list is which recorded one, so that one missing item is one difference."""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise

from playact.compare.history import leaves
from playact.compare.stamps import read_clock
from playact.model.jsontext import Json

_COMMON = 30


def align(recorded: list[Json], served: list[Json]) -> dict[int, int]:
    """The served index for each recorded one. A value that few items share says more than one that many do."""
    if len(recorded) == len(served) == 1 or recorded == served:
        return {at: at for at in range(len(recorded))}
    holders: dict[object, list[int]] = defaultdict(list)
    for at, item in enumerate(served):
        for leaf in leaves(item):
            holders[leaf].append(at)
    likeness: dict[tuple[int, int], float] = defaultdict(float)
    for at, item in enumerate(recorded):
        for leaf in leaves(item):
            if 0 < len(others := holders.get(leaf, [])) < min(_COMMON, max(len(served), 2)) and not read_clock(leaf[1]):
                for other in others:
                    likeness[at, other] += 1 / len(others)
    pairs: dict[int, int] = {}
    free = dict.fromkeys(range(len(served)))
    for at, other in sorted(likeness, key=lambda pair: (-likeness[pair], abs(pair[0] - pair[1]))):
        if at not in pairs and other in free:
            pairs[at] = other
            del free[other]
    pairs.update(zip([at for at in range(len(recorded)) if at not in pairs], free))
    return dict(sorted(pairs.items()))


def ordered_by_chance(recorded: list[Json], served: list[Json], pairs: dict[int, int]) -> bool:
    """Whether both lists are sorted by one member whose values are generated, as by a random key."""
    if not all(isinstance(item, dict) for item in recorded + served):
        return False
    for name in recorded[0]:
        ones, others = [item.get(name) for item in recorded], [item.get(name) for item in served]
        generated = any(ones[at] != others[other] for at, other in pairs.items())
        sortable = generated and all(isinstance(value, str) for value in ones + others) and len(set(ones)) > 1
        if sortable and _directions(ones) & _directions(others):
            return True
    return False


def _directions(values: list[str]) -> set[tuple[bool, bool]]:
    """Each way in which the values are sorted: descending or not, and ignoring case or not."""
    return {
        (descending, folded)
        for folded, keys in ((False, values), (True, [value.lower() for value in values]))
        for descending in (False, True)
        if all(a >= b if descending else a <= b for a, b in pairwise(keys))
    }

"""Rules over the elements of some kinds in an array that is stored whole, such as the steps of a document.

    [{"type": "timer", "name": "A"}, {"type": "mail", "name": "B"}]   gives   1   or   {"step:A": {"runs": 0}}

A count or an object has a table of the recorded kinds, so any other kind is a doubt.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from playact.engine.operators.values import outline, raised
from playact.learning.evidence import IT, UNKNOWN
from playact.learning.search.problem import Problem, Solve
from playact.learning.structure.kinds import names_a_kind
from playact.model.expression import ABSENT, Arr, Expr, Obj, op
from playact.model.jsontext import Json
from playact.model.shapes import UUID, as_text, equal

Elements = list[dict[str, Json]]
# So many different answers are needed for a table of kinds to be believed.
_FEWEST_DISTINCT = 2


def _arrays(problem: Problem) -> Iterator[tuple[Expr, str, list[Elements]]]:
    """The arrays of objects that all name their kind, each with the member that does and its value in every case."""
    if problem.distinct < _FEWEST_DISTINCT or problem.target or problem.inside:
        return
    for primitive in (
        primitive for primitive in problem.primitives if not primitive.costly and len(primitive.uses) < 2
    ):
        first = problem.value(primitive.expr, problem.cases[0])
        if type(first) is not list or not first or type(first[0]) is not dict:
            continue
        arrays = problem.values(primitive.expr)
        if all(type(array) is list for array in arrays):
            for kind in filter(names_a_kind, first[0]):
                if all(type(item) is dict and type(item.get(kind)) is str for array in arrays for item in array):
                    yield primitive.expr, kind, arrays


def _of_kinds(array: Expr, kind: str, counted: dict[str, bool], arrays: list[Elements]) -> Expr:
    """A flag that no such element ever had, such as `disabled`, is a doubt."""
    flags = {raised(item): True for items in arrays for item in items if counted.get(item[kind])}
    is_counted = op("lookup", IT[kind], dict(sorted(counted.items(), key=lambda pair: pair[::-1])))
    return op("where", array, op("and", is_counted, op("lookup", op("raised", IT), flags)))


def completed(problem: Problem, solve: Solve) -> Expr | None:
    """The elements as they were sent, each with a new UUID for a member that it lacks and that its kind needs."""
    if not problem.generates or problem.target or not any(type(value) is list for value in problem.wanted):
        return None
    for primitive in (primitive for primitive in problem.primitives if primitive.sent and problem.is_named(primitive)):
        sent = problem.values(primitive.expr)
        pairs = _side_by_side([(given, held) for given, held in zip(sent, problem.wanted) if given is not ABSENT])
        added = {name: _drawn_for(name, pairs) for given, held in pairs for name in sorted(held.keys() - given.keys())}
        rules = {name: rule for name, rule in added.items() if rule is not None}
        if not rules or len(rules) < len(added):
            continue
        rule = op("each", primitive.expr, op("merge", IT, Obj(rules)))
        if not (absent := [at for at, given in enumerate(sent) if given is ABSENT]):
            return rule
        if fallback := solve(problem.only(absent)):
            return op("default", rule, fallback)
    return None


def _side_by_side(arrays: list[tuple[Json, Json]]) -> list[tuple[dict[str, Json], dict[str, Json]]]:
    """Empty unless each held element has all that the sent one in its place has."""
    if not all(type(given) is type(held) is list and len(given) == len(held) for given, held in arrays):
        return []
    pairs = [pair for given, held in arrays for pair in zip(given, held)]
    is_kept = all(type(given) is type(held) is dict and equal(held | given, held) for given, held in pairs)
    return pairs if is_kept else []


def _drawn_for(name: str, pairs: list[tuple[dict[str, Json], dict[str, Json]]]) -> Expr | None:
    lacking = [held for given, held in pairs if name not in given]
    if not all(UUID.fullmatch(as_text(held[name])) for held in lacking if name in held):
        return None
    drawn = op("default", IT[name], op("uuid"))
    if all(name in held for held in lacking):
        return drawn
    for kind in filter(names_a_kind, lacking[0]):
        needy = sorted({as_text(held.get(kind)) for held in lacking if name in held})
        if all((name in held) == (held.get(kind) in needy) for held in lacking):
            return op("when", op("has", needy, IT[kind]), drawn, IT[name])
    return None


def tally(problem: Problem, solve: Solve) -> Expr | None:
    """How many elements are of some kinds."""
    if not all(type(value) is int for value in problem.wanted):
        return None
    for array, kind, arrays in _arrays(problem):
        kinds = [[item[kind] for item in items] for items in arrays]
        counted = _settled_kinds(kinds, list(problem.wanted))
        rule = op("count", _of_kinds(array, kind, counted, arrays))
        if len(set(counted.values())) > 1 and UNKNOWN not in problem.values(rule) and problem.fits(rule):
            return rule
    return None


def _settled_kinds(kinds: list[list[str]], counts: list[int]) -> dict[str, bool]:
    """Where the settled kinds make up a count, the others of that array do not count. Where all are needed, they do."""
    counted: dict[str, bool] = {}
    for _ in kinds:
        for held, count in zip(kinds, counts):
            unsettled = [kind for kind in held if kind not in counted]
            left = count - sum(counted.get(kind, False) for kind in held)
            if left in (0, len(unsettled)):
                counted |= dict.fromkeys(unsettled, left > 0)
    return counted


def register(problem: Problem, solve: Solve) -> Expr | None:
    """An object with a member for each element of some kinds, named after it. A write may keep the earlier members."""
    if not any(problem.wanted) or not all(value is None or type(value) is dict for value in problem.wanted):
        return None
    for array, kind, arrays in _arrays(problem):
        for prefix, naming in _namings(arrays, problem.wanted):
            pairs = [
                (item, (held or {}).get(f"{prefix}{item.get(naming)}", UNKNOWN))
                for items, held in zip(arrays, problem.wanted)
                for item in items
            ]
            counted = {item[kind]: value is not UNKNOWN for item, value in pairs}
            member = Arr((op("text", prefix, IT[naming]), _by_settings([p for p in pairs if p[1] is not UNKNOWN])))
            if rule := _over_the_old(
                problem, op("object", op("each", _of_kinds(array, kind, counted, arrays), member))
            ):
                return rule
    return None


def _by_settings(pairs: list[tuple[dict[str, Json], Json]]) -> Expr:
    """What an element is given may follow from the objects in it, so one with other members there is a doubt."""
    names = sorted({name for item, _ in pairs for name, member in item.items() if type(member) is dict})
    values = {outline([item.get(name) for name in names]): value for item, value in pairs}
    return op("lookup", op("outline", Arr(tuple(IT[name] for name in names))), values)


def _namings(arrays: list[Elements], wanted: Sequence[Json]) -> list[tuple[str, str]]:
    """The texts of elements that end the name of a wanted member, each with what stands before it there."""
    found = (
        (name.removesuffix(text), member)
        for items, held in zip(arrays, wanted)
        for name in held or ()
        for item in items
        for member, text in item.items()
        if type(text) is str and text and name.endswith(text)
    )
    return list(dict.fromkeys(found))


def _over_the_old(problem: Problem, made: Expr) -> Expr | None:
    alone = made if any(equal(value, {}) for value in problem.wanted) else op("filled", made, None)
    rules = [rule for rule in (alone, problem.keep and op("merge", problem.keep, made)) if rule and problem.fits(rule)]
    return op("agree", problem.name, *rules) if len(rules) > 1 else next(iter(rules), None)

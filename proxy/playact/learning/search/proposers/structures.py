"""Rules for arrays and objects, part by part."""

from __future__ import annotations

from dataclasses import replace

from playact.learning.evidence import IT, UNKNOWN, nodes, reach
from playact.learning.search.problem import Primitive, Problem, Solve
from playact.model.clocks import same_instant
from playact.model.expression import ABSENT, Arr, Expr, Obj, op
from playact.model.shapes import as_text, is_empty

_DEEPEST_BUILT = 8
_DEEPEST_MAPPED = 5
_MOST_ELEMENTS = 12


def _may_build(problem: Problem) -> bool:
    """One update that swaps one structure for another does not show that it would always build the same."""
    if problem.target or len(problem.inside) > _DEEPEST_BUILT:
        return False
    return problem.keep is None or len(problem.cases) > 1 or is_empty(problem.values(problem.keep)[0])


def members(problem: Problem, solve: Solve) -> Expr | None:
    if not all(type(value) is dict and value for value in problem.wanted) or not _may_build(problem):
        return None
    names = dict.fromkeys(name for value in problem.wanted for name in value)
    if all(len(value) == 1 for value in problem.wanted) and len(names) > 1:
        return _keyed(problem, solve)
    rules = {}
    for name in names:
        keep = problem.keep[name] if problem.keep is not None else None
        rule = solve(problem.part(name, [value.get(name, ABSENT) for value in problem.wanted], keep=keep))
        if rule is None:
            return None
        rules[name] = rule
    return Obj(rules)


def _keyed(problem: Problem, solve: Solve) -> Expr | None:
    """An object whose one member is named by a value."""
    primitives = [
        replace(primitive, expr=op("string", primitive.expr)) for primitive in problem.primitives if not primitive.hint
    ]
    name = solve(problem.part("name", [next(iter(value)) for value in problem.wanted], primitives=primitives))
    inner = name and solve(problem.part("*", [next(iter(value.values())) for value in problem.wanted]))
    return op("object", Arr((Arr((name, inner)),))) if name and inner else None


def elements(problem: Problem, solve: Solve) -> Expr | None:
    first = problem.wanted[0]
    alike = all(type(value) is list and len(value) == len(first) <= _MOST_ELEMENTS for value in problem.wanted)
    if not alike or not _may_build(problem):
        return None
    keep = problem.keep if problem.keep is not None and len(first) == 1 else None
    rules = [
        solve(problem.part("*", [value[place] for value in problem.wanted], keep=keep and keep[place]))
        for place in range(len(first))
    ]
    return Arr(tuple(rule for rule in rules if rule is not None)) if None not in rules else None


def mapped(problem: Problem, solve: Solve) -> Expr | None:
    """One element for each element of another array, or the old array with one more."""
    if not all(type(value) is list for value in problem.wanted) or not any(problem.wanted) or problem.target:
        return None
    if len(problem.inside) <= _DEEPEST_MAPPED:
        for primitive in sorted(problem.primitives, key=lambda primitive: not problem.is_named(primitive)):
            # Any array of the state that has one element would fit.
            is_telling = primitive.sent or {len(value) for value in problem.wanted} != {1}
            if is_telling and (rule := _mapped_from(problem, solve, primitive)):
                return rule
    return _appended(problem, solve)


def _mapped_from(problem: Problem, solve: Solve, primitive: Primitive) -> Expr | None:
    sources = problem.values(primitive.expr)
    have = [at for at, source in enumerate(sources) if type(source) is list and len(source) == len(problem.wanted[at])]
    absent = [at for at, source in enumerate(sources) if source is ABSENT]
    if len(have + absent) < len(sources):
        return None
    cases = [problem.cases[at].about(item) for at in have for item in sources[at]]
    wanted = [element for at in have for element in problem.wanted[at]]
    if not cases or not _related(cases[0].scope.it, wanted[0]):
        return None
    locations = dict.fromkeys(at for case in cases for at, _ in nodes(case.scope.it) if "*" not in at)
    primitives = [Primitive(reach(IT, at), ".".join(at), sent=True, quotable=not at) for at in locations]
    primitives += [other for other in problem.primitives if other is not primitive and IT not in other.expr.walk()]
    element = solve(
        replace(problem.part("*", wanted), cases=cases, primitives=primitives, conditions=(), sequence=None)
    )
    fallback = solve(problem.only(absent)) if absent and element else None
    if element is None or IT not in element.walk():
        return None
    rule = op("each", primitive.expr, element)
    if not absent:
        return rule
    return fallback and op("default", rule, fallback)


def _related(item: object, made: object) -> bool:
    texts = {as_text(leaf).lower() for _, leaf in nodes(item) if type(leaf) in (str, int) and leaf != ""}
    clocks = (same_instant(sent, held) for _, sent in nodes(item) for _, held in nodes(made))
    return any(text in as_text(made).lower() for text in texts) or any(clocks)


def _appended(problem: Problem, solve: Solve) -> Expr | None:
    if problem.keep is None:
        return None
    olds = problem.values(problem.keep)
    known = [at for at, old in enumerate(olds) if old is not UNKNOWN]
    if not known or not all(problem.wanted[at] and problem.wanted[at][:-1] == (olds[at] or []) for at in known):
        return None
    last = solve(problem.only(known).part("*", [problem.wanted[at][-1] for at in known]))
    return last and op("plus", problem.keep, Arr((last,)))

"""Rules for arrays and objects, part by part."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from playact.learn.evidence import IT, UNKNOWN, nodes, reach
from playact.learn.search.problem import Atom, Problem
from playact.model.expression import ABSENT, Arr, Expr, Obj, op
from playact.model.shapes import as_text, is_empty

if TYPE_CHECKING:
    from playact.learn.search.proposers import Solve


def _may_build(problem: Problem) -> bool:
    """One update that swaps one structure for another does not show that it would always build the same."""
    if problem.target or len(problem.inside) > 8:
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
    atoms = [replace(atom, expr=op("string", atom.expr)) for atom in problem.atoms if not atom.hint]
    name = solve(problem.part("name", [next(iter(value)) for value in problem.wanted], atoms=atoms))
    inner = name and solve(problem.part("*", [next(iter(value.values())) for value in problem.wanted]))
    return op("object", Arr((Arr((name, inner)),))) if name and inner else None


def elements(problem: Problem, solve: Solve) -> Expr | None:
    first = problem.wanted[0]
    if not all(type(value) is list and len(value) == len(first) <= 12 for value in problem.wanted) or not _may_build(
        problem
    ):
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
    for atom in sorted(problem.atoms, key=lambda atom: not problem.is_named(atom)) if len(problem.inside) < 6 else ():
        sources = problem.values(atom.expr)
        have = [at for at, source in enumerate(sources) if type(source) is list]
        rest = [at for at, source in enumerate(sources) if source is ABSENT]
        if (
            not have
            or len(have + rest) < len(sources)
            or any(len(sources[at]) != len(problem.wanted[at]) for at in have)
        ):
            continue
        pairs = [
            (problem.cases[at].about(item), made) for at in have for item, made in zip(sources[at], problem.wanted[at])
        ]
        if not pairs or not _related(pairs[0][0].scope.it, pairs[0][1]):
            continue
        inner = {at: None for case, _ in pairs for at, _ in nodes(case.scope.it) if "*" not in at}
        atoms = [Atom(reach(IT, at), ".".join(at), sent=True, quotable=not at) for at in inner]
        atoms += [other for other in problem.atoms if other is not atom and IT not in other.expr.walk()]
        cases, wanted = [case for case, _ in pairs], [made for _, made in pairs]
        rule = solve(replace(problem.part("*", wanted), cases=cases, atoms=atoms, conditions=(), sequence=None))
        fallback = solve(problem.only(rest)) if rest and rule else None
        if rule is not None and IT in rule.walk() and (fallback or not rest):
            return op("default", op("each", atom.expr, rule), fallback) if fallback else op("each", atom.expr, rule)
    return _appended(problem, solve)


def _related(item: object, made: object) -> bool:
    texts = {as_text(leaf).lower() for _, leaf in nodes(item) if type(leaf) in (str, int) and leaf != ""}
    return any(text in as_text(made).lower() for text in texts)


def _appended(problem: Problem, solve: Solve) -> Expr | None:
    if problem.keep is None:
        return None
    olds = problem.values(problem.keep)
    known = [at for at, old in enumerate(olds) if old is not UNKNOWN]
    if not known or not all(problem.wanted[at] and problem.wanted[at][:-1] == (olds[at] or []) for at in known):
        return None
    last = solve(problem.only(known).part("*", [problem.wanted[at][-1] for at in known]))
    return last and op("plus", problem.keep, Arr((last,)))

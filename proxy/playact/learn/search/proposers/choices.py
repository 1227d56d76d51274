"""Rules that depend on a condition, or look one value up by another."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from playact.learn.evidence import UNKNOWN
from playact.learn.names import is_opaque, mentions, stem
from playact.learn.search.past import MISFIT
from playact.learn.search.problem import Condition, Problem
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, Op, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, equal, is_blank, is_empty

if TYPE_CHECKING:
    from playact.learn.search.proposers import Solve


def conditional(problem: Problem, solve: Solve) -> Expr | None:
    """Conditions that split the cases alike and stand equally are kept together, to be doubted where they part."""
    if problem.depth > 1 or len(problem.cases) < 2:
        return None
    if problem.distinct > 2 and problem.cases[0].entity and (table := lookup(problem, solve)) is not None:
        return table
    splits: dict[frozenset[int], list[tuple[Condition, Expr]]] = {}
    known: dict[frozenset[int], list[int]] = {}
    for condition in sorted(problem.conditions, key=lambda condition: _standing(problem, condition)):
        values = problem.values(condition.expr)
        places = [at for at, value in enumerate(values) if value is not UNKNOWN]
        if MISFIT in values or len(places) < (len(values) if problem.strict else max(2, len(values) / 2)):
            continue
        holds = frozenset(at for at in places if values[at])
        if 0 < len(holds) < len(places):
            turned = frozenset(places) - holds
            split, test = (turned, op("not", condition.expr)) if turned in splits else (holds, condition.expr)
            splits.setdefault(split, []).append((condition, test))
            known.setdefault(split, places)
    if rule := _unless_nothing(problem, solve, splits, known):
        return rule
    for nested in (
        (False, True)
        if problem.depth == 0 and len(problem.cases) >= 5 and (problem.generates or problem.strict)
        else (False,)
    ):
        for split, found in list(splits.items())[: 4 if nested else 6 if problem.depth else 20]:
            best = _standing(problem, found[0][0])
            sides = [sorted(split), [at for at in known[split] if at not in split]]
            if not _is_credible(problem, sides, best):
                continue
            rules = _branches(problem, solve, sides, nested)
            if rules and rules[0] != rules[1]:
                return _when(problem, found, rules)
    return None


def _when(problem: Problem, found: list[tuple[Condition, Expr]], rules: list[Expr]) -> Expr:
    best = _standing(problem, found[0][0])
    tests = [test for condition, test in found if _standing(problem, condition) == best][:4]
    test = op("agree", problem.name, *map(_as_truth, tests)) if len(tests) > 1 and best > 0 else tests[0]
    return op("when", test, rules[0]) if rules[1] == Lit(ABSENT) else op("when", test, *rules)


def _unless_nothing(
    problem: Problem,
    solve: Solve,
    splits: dict[frozenset[int], list[tuple[Condition, Expr]]],
    known: dict[frozenset[int], list[int]],
) -> Expr | None:
    """Whether an answer has a member at all is settled apart from its value, which may need conditions of its own."""
    for nothing in (ABSENT, None) if problem.keep is None and not problem.cases[0].entity else ():
        without = frozenset(at for at, value in enumerate(problem.wanted) if value is nothing)
        rest = frozenset(range(len(problem.cases))) - without
        for split in (
            split for split in (rest, without) if split in splits and len(known[split]) == len(problem.cases)
        ):
            sides = [sorted(rest), sorted(without)]
            if _is_credible(problem, sides, _standing(problem, splits[split][0][0])):
                rule = solve(replace(problem.only(sides[0]), depth=problem.depth))
                if rule is not None:
                    return _when(
                        problem, splits[split], [rule, Lit(nothing)] if split == rest else [Lit(nothing), rule]
                    )
    return None


def _as_truth(test: Expr) -> Expr:
    return test if isinstance(test, Op) else op("not", op("not", test))


def _standing(problem: Problem, condition: Condition) -> int:
    about = condition.about
    named = about and (stem(about) == stem(problem.name) or mentions(problem.name, about))
    return -1 if named else condition.tier


def _is_credible(problem: Problem, sides: list[list[int]], standing: int) -> bool:
    """A split is believed if names suggest it, or if it is unlikely to fit by chance."""
    if standing <= 0:
        return True
    small, large = sorted(problem.only(side).occasions for side in sides)
    empty_side = any(all(is_empty(problem.wanted[at]) for at in side) for side in sides)
    return (small >= 2 or (large >= 2 and (empty_side or standing == 1)) or (empty_side and standing == 1)) and (
        problem.guesses or small >= 2
    )


def _branches(problem: Problem, solve: Solve, sides: list[list[int]], nested: bool) -> list[Expr] | None:
    rules = []
    textual = any(type(value) is str for value in problem.wanted)
    near = [
        atom for atom in problem.atoms if not atom.costly and (len(atom.uses) < 2 or (textual and not problem.strict))
    ]
    for side in sorted(sides, key=len, reverse=True):
        part = problem.only(
            side,
            atoms=near,
            conditions=problem.conditions if nested else (),
            guesses=False,
        )
        rule = _stamped_once(part, solve) or _cleared(part) or solve(part)
        if rule is None:
            return None
        rules.append(rule)
    if (
        not problem.guesses
        and all(isinstance(rule, Lit) for rule in rules)
        and not problem.strict
        and problem.depth == 0
    ):
        return None
    return rules if len(sides[0]) >= len(sides[1]) else rules[::-1]


def _cleared(problem: Problem) -> Expr | None:
    """Where one branch stamps a field, the other empties it, unless it was seen to keep a value."""
    wanted = problem.wanted[0]
    clock = any(read_clock(sample) and not is_empty(sample) for sample in problem.samples)
    if problem.keep is not None and clock and is_empty(wanted) and problem.distinct == 1:
        return Lit(wanted)
    return None


def _stamped_once(problem: Problem, solve: Solve) -> Expr | None:
    """A stamp that is set when it is empty, and kept after that."""
    if problem.keep is None or not all(read_clock(value) and not is_empty(value) for value in problem.wanted):
        return None
    olds = problem.values(problem.keep)
    unset = [at for at, old in enumerate(olds) if is_empty(old)]
    if unset and all(old is UNKNOWN or is_empty(old) or equal(old, new) for old, new in zip(olds, problem.wanted)):
        stamp = solve(problem.only(unset, keep=None, conditions=()))
        return stamp and op("filled", problem.keep, stamp)
    return None


def lookup(problem: Problem, solve: Solve) -> Expr | None:
    """A table, where some value comes up again and gives the same result."""
    if problem.depth > 1 or not problem.guesses or problem.distinct < 2 or any(v is ABSENT for v in problem.wanted):
        return None
    if not problem.target and any(is_opaque(v) or (read_clock(v) and not is_empty(v)) for v in problem.wanted):
        return None
    if any(type(value) is str and "?" in value for value in problem.wanted):
        return None
    best: tuple[tuple[bool, int], Expr] | None = None
    for atom in problem.atoms:
        table: dict[str, Json] = {}
        column = atom.uses[-1] if atom.uses else None
        if (
            atom.costly
            or atom.hint
            or (column and not (column.target or column.choices or type(column.sample) is bool or column.settable))
        ):
            continue
        for key, wanted in zip(problem.values(atom.expr), problem.wanted):
            if key is UNKNOWN and not problem.strict:
                continue
            if not (type(key) in (str, int, bool) or key is None or key is ABSENT):
                break
            if not equal(table.setdefault(as_text(key), wanted), wanted):
                break
        else:
            known = problem.only([at for at, key in enumerate(problem.values(atom.expr)) if key is not UNKNOWN])
            needed = 1 if atom.kind and problem.target else 2
            merit = (not (atom.sent or atom.kind), len(table))
            if len(table) > 1 and known.occasions - len(table) >= needed and not all(map(is_blank, table.values())):
                best = min(
                    best or (merit, op("lookup", atom.expr, table)),
                    (merit, op("lookup", atom.expr, table)),
                    key=lambda pair: pair[0],
                )
    return best[1] if best else None

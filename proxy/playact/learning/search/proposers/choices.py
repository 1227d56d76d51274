"""Rules that depend on a condition."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from playact.learning.evidence import NEW, UNKNOWN
from playact.learning.search.past import MISFIT
from playact.learning.search.problem import Condition, Problem, Solve
from playact.learning.search.proposers.tables import lookup
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, Op, is_op, op
from playact.model.names import mentions, stem
from playact.model.shapes import equal, is_blank, is_empty

# How many splits are tried: for a whole problem, inside a branch, and with conditions in both branches.
_MOST_SPLITS, _MOST_INNER_SPLITS, _MOST_NESTED_SPLITS = 20, 6, 4
_FEWEST_CASES_TO_NEST = 5
_MOST_RIVALS = 4
# A condition must be known in half of the cases, or in this many.
_ENOUGH_KNOWN = 20


@dataclass
class _Split:
    """The cases in which some tests hold and fail. Only the tests of the best `standing` are kept."""

    holds: list[int]
    fails: list[int]
    standing: int
    tests: list[Expr] = field(default_factory=list)


def conditional(problem: Problem, solve: Solve) -> Expr | None:
    """Conditions that split the cases alike and stand equally are kept together, to be doubted where they part."""
    if problem.depth > 1 or len(problem.cases) < 2:
        return None
    if problem.distinct > 2 and problem.cases[0].entity and (table := lookup(problem, solve)) is not None:
        return table
    splits = _splits(problem)
    if rule := _unless_nothing(problem, solve, splits):
        return rule
    # Where an update sometimes leaves a field alone, a condition that holds just then is the likeliest.
    olds = problem.values(problem.keep) if problem.keep is not None else []
    kept = [at for at, old in enumerate(olds) if problem.same(old, problem.wanted[at])]
    ranked = sorted(splits.values(), key=lambda split: len(kept) < 2 or kept not in (split.holds, split.fails))
    trials = [(split, False) for split in ranked[: _MOST_INNER_SPLITS if problem.depth else _MOST_SPLITS]]
    if problem.depth == 0 and len(problem.cases) >= _FEWEST_CASES_TO_NEST and (problem.generates or problem.strict):
        trials += [(split, True) for split in ranked[:_MOST_NESTED_SPLITS]]
    for split, nested in trials:
        if _is_credible(problem, split):
            rules = _branches(problem, solve, [split.holds, split.fails], nested)
            if rules and rules[0] != rules[1] and not _may_be_chance(problem, split, rules):
                return _when(problem, split, *rules)
    return None


def _splits(problem: Problem) -> dict[frozenset[int], _Split]:
    """By the cases in which their tests hold, the best standing first."""
    splits: dict[frozenset[int], _Split] = {}
    needed = len(problem.cases) if problem.strict else max(2, min(len(problem.cases) / 2, _ENOUGH_KNOWN))
    for condition in sorted(problem.conditions, key=lambda condition: _standing(problem, condition)):
        values = problem.values(condition.expr)
        known = frozenset(at for at, value in enumerate(values) if value is not UNKNOWN)
        if MISFIT in values or len(known) < needed:
            continue
        holds = frozenset(at for at in known if values[at])
        fails = known - holds
        if not holds or not fails:
            continue
        standing, test = _standing(problem, condition), condition.expr
        if fails in splits:
            split, test = splits[fails], op("not", test)
        else:
            split = splits.setdefault(holds, _Split(sorted(holds), sorted(fails), standing))
        if standing == split.standing:
            split.tests.append(test)
    return splits


def _when(problem: Problem, split: _Split, then: Expr, otherwise: Expr) -> Expr:
    test = split.tests[0]
    if len(split.tests) > 1 and split.standing > 0:
        test = op("agree", problem.name, *map(_as_truth, split.tests[:_MOST_RIVALS]))
    return op("when", test, then) if otherwise == Lit(ABSENT) else op("when", test, then, otherwise)


def _unless_nothing(problem: Problem, solve: Solve, splits: dict[frozenset[int], _Split]) -> Expr | None:
    """Whether an answer has a member at all is settled apart from its value, which may need conditions of its own."""
    if problem.keep is not None or problem.cases[0].entity:
        return None
    everywhere = frozenset(range(len(problem.cases)))
    for nothing in (ABSENT, None):
        without = frozenset(at for at, value in enumerate(problem.wanted) if value is nothing)
        rest = everywhere - without
        for holds in (rest, without):
            split = splits.get(holds)
            if split is None or len(split.holds + split.fails) < len(everywhere) or not _is_credible(problem, split):
                continue
            if rule := solve(replace(problem.only(sorted(rest)), depth=problem.depth)):
                rules = (rule, Lit(nothing)) if holds == rest else (Lit(nothing), rule)
                return _when(problem, split, *rules)
    return None


def _as_truth(test: Expr) -> Expr:
    return test if isinstance(test, Op) else op("not", op("not", test))


def _standing(problem: Problem, condition: Condition) -> int:
    """Lower is better. A condition that is named like the member beats every tier."""
    about = condition.about
    named = about and (stem(about) == stem(problem.name) or mentions(problem.name, about))
    return -1 if named else condition.tier


def _is_credible(problem: Problem, split: _Split) -> bool:
    """A split is believed if names suggest it, or if it is unlikely to fit by chance."""
    if split.standing <= 0:
        return True
    sides = (split.holds, split.fails)
    small, large = sorted(problem.only(side).occasions for side in sides)
    if small >= 2:
        return True
    empty_side = any(all(is_empty(problem.wanted[at]) for at in side) for side in sides)
    signs = (large >= 2, empty_side, split.standing == 1)
    return problem.guesses and sum(signs) >= 2


def _may_be_chance(problem: Problem, split: _Split, rules: list[Expr]) -> bool:
    """Any odd value out of three fits some condition, so a write's constants must recur or be words of the field."""
    if (
        problem.keep in rules
        and split.standing > 0
        and _is_on_a_word(split)
        and len(split.holds + split.fails) < _FEWEST_CASES_TO_NEST
    ):
        return True
    sides = zip((split.holds, split.fails), rules)
    constants = [(side, rule.value) for side, rule in sides if isinstance(rule, Lit)]
    telling = [(side, value) for side, value in constants if type(value) is not bool and not is_blank(value)]
    if split.standing < 0 or not problem.cases[0].entity or (split.standing == 0 and len(telling) < len(rules)):
        return False
    if len(constants) < len(rules) and not problem.generates and any(type(value) is int for _, value in telling):
        return True  # some small count is always the same wherever some flag is set
    return any(problem.only(side).occasions < 2 and problem.samples.count(value) < 2 for side, value in telling)


def _is_on_a_word(split: _Split) -> bool:
    """Among a few entities, some field always has one word on just those that an update left alone."""
    return any(is_op(part, "==") and NEW in part.walk() for part in split.tests[0].walk())


def _branches(problem: Problem, solve: Solve, sides: list[list[int]], nested: bool) -> list[Expr] | None:
    """A rule for each side. The larger is solved first."""
    may_reach = not problem.strict and any(type(value) is str for value in problem.wanted)
    primitives = [
        primitive
        for primitive in problem.primitives
        if not primitive.costly
        and (may_reach or len(primitive.uses) < 2 or (problem.target and primitive.resource is problem.target))
    ]
    rules = []
    for side in sorted(sides, key=len, reverse=True):
        part = problem.only(side, primitives=primitives, conditions=problem.conditions if nested else (), guesses=False)
        rule = _stamped_once(part, solve) or _cleared(part, problem) or solve(part)
        if rule is None:
            return None
        rules.append(rule)
    is_guess = problem.depth == 0 and not problem.strict and all(isinstance(rule, Lit) for rule in rules)
    if is_guess and not problem.guesses:
        return None
    return rules if len(sides[0]) >= len(sides[1]) else rules[::-1]


def _cleared(problem: Problem, whole: Problem) -> Expr | None:
    """Where one branch stamps a field, the other empties it, unless it was seen to keep a value."""
    wanted = problem.wanted[0]
    clock = any(read_clock(sample) and not is_empty(sample) for sample in (*whole.samples, *whole.wanted))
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

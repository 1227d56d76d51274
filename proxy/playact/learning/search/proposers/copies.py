"""Rules that keep a value, give a constant, or copy something, perhaps with a change of spelling."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from playact.learning.evidence import UNKNOWN, items_of, leaves
from playact.learning.search.past import MISFIT
from playact.learning.search.problem import UUID_LENGTH, Primitive, Problem, Solve, tokens_in
from playact.learning.search.proposers.respellings import respellings
from playact.model.expression import ABSENT, Expr, Lit, op
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, plain
from playact.model.shapes import as_text, equal, is_blank, is_empty
from playact.model.tokens import is_opaque, runs_of

# What the copied values must weigh together where no name suggests the copy.
_PROOF = 3
_MOST_PIVOTS = 100


def given(problem: Problem, solve: Solve) -> Expr | None:
    return problem.first_fit(problem.first)


def kept(problem: Problem, solve: Solve) -> Expr | None:
    if problem.keep is None:
        return None
    for case, old, wanted in zip(problem.cases, problem.values(problem.keep), problem.wanted):
        if not (problem.same(old, wanted) or (old is UNKNOWN and not case.step.stamped(wanted))):
            return None
    return problem.keep


def constant(problem: Problem, solve: Solve) -> Expr | None:
    """One example proves a constant only if nothing about the value says that it was made for the occasion."""
    value = problem.wanted[0]
    if not all(problem.same(value, other) for other in problem.wanted):
        return None
    if problem.target and problem.generates and any(problem.is_made(problem.target, key) for key in items_of(value)):
        return None
    # Recordings that start alike give their first new entities the same numbers.
    same = {case.entity.first_key if case.entity and type(value) is int else case.step for case in problem.cases}
    once = problem.generates and 1 in (len(same), len({case.step for case in problem.cases}))
    if once and not is_blank(value) and _may_be_made(problem, value):
        return None
    return Lit(value)


def _may_be_made(problem: Problem, value: Json) -> bool:
    step = problem.cases[0].step
    if any(step.stamped(leaf) for _, leaf in leaves(value)):
        return True
    if not problem.target and _has_fresh_token(problem, value):
        return True
    if type(value) in (list, dict) and (
        problem.keep is not None or problem.target or _quotes_an_primitive(problem, value)
    ):
        return True
    if type(value) is str and len(set(value) - set("#.")) == 1:
        return False  # a placeholder, such as the colour "#cccccc" or the amount "0.00"
    held = [repr(sample) for sample in problem.samples]
    is_measure = type(value) in (int, float) and value not in (1, -1, step.status) and not problem.target
    if is_measure and step.writes and held.count(repr(value)) < 2 and problem.inside[-1:] != ("*",):
        return type(value) is float or len(set(held)) > 1 or (not held and problem.cases[0].entity is None)
    never_repeats = len(held) >= 3 and len(set(held)) == len(held)
    return never_repeats and not problem.target and (problem.depth == 0 or (type(value) is str and not problem.inside))


def _has_fresh_token(problem: Problem, value: Json) -> bool:
    opaque = {leaf.lower() for _, leaf in leaves(value) if is_opaque(leaf)}
    texts = (leaf for _, leaf in leaves(value) if type(leaf) is str and " " not in leaf)
    opaque |= {run.lower() for text in texts for run in runs_of(text) if is_opaque(run)}
    tokens = (*tokens_in(value), *opaque)
    # What came into being with an entity in the path is as little a constant as what this call made.
    step = problem.cases[0].step
    since = min([step, *filter(None, (entity.created_by for entity in step.named.values()))], key=lambda s: s.t)
    fresh = (token for token in tokens if problem.context.novelty.is_fresh(token, since))
    return any(token in opaque or (len(token) == UUID_LENGTH and is_opaque(token)) for token in fresh)


def _quotes_an_primitive(problem: Problem, value: Json) -> bool:
    quoted = (problem.value(primitive.expr, problem.cases[0]) for primitive in problem.primitives if primitive.quotable)
    return any(type(text) is str and len(text) > 3 and text in as_text(value) for text in quoted)


def named_copy(problem: Problem, solve: Solve) -> Expr | None:
    primitives = [
        primitive
        for primitive in problem.primitives
        if problem.is_named(primitive) and not _after_stamps(problem, primitive)
    ]
    return _copy(problem, solve, primitives, named=True)


def named_state(problem: Problem, solve: Solve) -> Expr | None:
    primitives = [
        primitive
        for primitive in problem.primitives
        if problem.is_named(primitive) and _after_stamps(problem, primitive)
    ]
    return _copy(problem, solve, primitives, named=True)


def _after_stamps(problem: Problem, primitive: Primitive) -> bool:
    """Two stamps of one write are equal without one being a copy of the other."""
    return problem.generates and bool(primitive.uses) and not primitive.hint


def other_copy(problem: Problem, solve: Solve) -> Expr | None:
    if all(map(is_blank, problem.wanted)):
        return None
    primitives = [
        a
        for a in problem.primitives
        if not problem.is_named(a) and (not problem.target or a.resource in (None, problem.target))
    ]
    return _copy(
        problem, solve, sorted(primitives, key=lambda primitive: primitive.resource is not problem.target), named=False
    )


def _copy(problem: Problem, solve: Solve, primitives: list[Primitive], named: bool) -> Expr | None:
    """Plain copies are all tried before any that changes the spelling."""
    telling = sorted(range(len(problem.cases)), key=lambda at: is_blank(problem.wanted[at]))
    for plainly in (True, False):
        for primitive in primitives:
            pivot = next((at for at in telling if _is_there(problem.value(primitive.expr, problem.cases[at]))), None)
            if pivot is None and not (named and plainly):
                continue
            if not plainly:
                pivot = next((at for at in telling[:_MOST_PIVOTS] if _is_respelled(problem, primitive, at)), pivot)
            case, wanted = problem.cases[pivot or 0], problem.wanted[pivot or 0]
            source = problem.value(primitive.expr, case)
            for expr in [primitive.expr] if plainly else respellings(problem, primitive, source, wanted):
                if pivot is None or problem.same(problem.value(expr, case), wanted):
                    rule = _complete(problem, solve, primitive, expr, named)
                    if rule is not None:
                        return rule
    return None


def _is_respelled(problem: Problem, primitive: Primitive, at: int) -> bool:
    """Only a case in which the copy differs from its source shows how."""
    source = problem.value(primitive.expr, problem.cases[at])
    return _is_there(source) and source != problem.wanted[at]


def _is_there(value: Json) -> bool:
    return value is not UNKNOWN and value is not MISFIT and not is_blank(value)


def _complete(problem: Problem, solve: Solve, primitive: Primitive, expr: Expr, named: bool) -> Expr | None:
    """The copy, with a fallback for the cases that have nothing to copy."""
    hits, rest = [], []
    for at, (case, wanted) in enumerate(zip(problem.cases, problem.wanted)):
        value = problem.value(expr, case)
        if value is UNKNOWN and not problem.strict:
            continue
        if problem.same(value, wanted):
            hits.append(at)
        elif is_blank(problem.value(primitive.expr, case)):
            rest.append(at)
        else:
            return None
    as_sent = expr in (primitive.expr, op("truth", primitive.expr))
    if not _is_proven(problem, primitive, hits, named and as_sent) or 2 * len(hits + rest) < len(problem.cases):
        return None
    if not rest:
        return expr
    if (type(problem.wanted[0]) is bool or problem.distinct == 1) and not problem.is_named(primitive):
        return None
    if problem.depth > (2 if primitive.sent else 1):
        return None
    return _with_fallback(problem, solve, primitive, expr, set(rest))


def _with_fallback(problem: Problem, solve: Solve, primitive: Primitive, expr: Expr, missed: set[int]) -> Expr | None:
    """The narrowest test that covers the cases which the copy `missed`: its source is absent, empty or blank."""
    sources = problem.values(primitive.expr)
    absent = [at for at, value in enumerate(sources) if value is ABSENT]
    empty = [at for at, value in enumerate(sources) if is_empty(value)]
    others = []
    if primitive.sent or problem.generates or problem.strict:
        others = [other for other in problem.primitives if other is not primitive and not other.costly]
    if not primitive.sent:
        problem = replace(problem, guesses=False, conditions=())
    if missed <= set(absent):
        fallback = solve(problem.only(absent, primitives=others))
        if all(problem.value(expr, problem.cases[at]) is ABSENT for at in absent):
            return fallback and op("default", expr, fallback)
        return fallback and op("when", op("sent", primitive.expr), expr, fallback)
    stays_empty = all(is_empty(problem.value(expr, problem.cases[at])) for at in missed)
    if not (missed <= set(empty) and stays_empty):
        fallback = solve(problem.only([at for at, value in enumerate(sources) if is_blank(value)], primitives=others))
        return fallback and op("when", op("blank", primitive.expr), fallback, expr)
    if not (absent and problem.keep) and (fallback := solve(problem.only(empty, primitives=others, keep=None))):
        # Where calls repeat what was there, the old value fits as well as the sent one, and explains nothing more.
        suffices = not primitive.sent and not isinstance(fallback, Lit) and problem.fits(fallback)
        return fallback if suffices else op("filled", expr, fallback)
    sent_empty = [at for at in empty if at not in absent]
    cleared = solve(problem.only(sent_empty, primitives=others, keep=None)) or solve(
        problem.only(sent_empty, primitives=others)
    )
    unsent = solve(problem.only(absent, primitives=others)) if absent else Lit(ABSENT)
    return cleared and unsent and op("when", op("sent", primitive.expr), op("filled", expr, cleared), unsent)


def _is_proven(problem: Problem, primitive: Primitive, hits: list[int], named: bool) -> bool:
    """A value that was there before the write, or one that coincides everywhere, proves no copy."""
    hits = [at for at in hits if problem.wanted[at] is not ABSENT]
    if problem.keep is not None:
        olds = problem.values(problem.keep)
        hits = [at for at in hits if not equal(olds[at], problem.wanted[at]) and (named or olds[at] is not UNKNOWN)]
    if not hits:
        return False
    values = list({repr(problem.wanted[at]): problem.wanted[at] for at in hits}.values())
    if problem.generates and len(values) == 1 and len(primitive.uses) > 1 and not primitive.quotable:
        return is_opaque(values[0]) and not problem.target
    if problem.is_named(primitive):
        return (named and not (primitive.uses and problem.generates)) or not all(map(is_blank, values))
    if problem.target and primitive.resource is problem.target:
        return not all(map(is_blank, values)) and (len(values) > 1 or len(primitive.uses) < 2)
    if problem.target and len(values) == 1 and type(values[0]) is int:
        return False
    if not primitive.sent and len(values) == 1 and len(hits) > 1 and not is_opaque(values[0]):
        return False
    if all(type(value) is bool for value in values):
        return len(values) == 2 and problem.occasions >= 4
    # A default, or any 1, is far more often a constant than an entity's own number.
    unlike_key = not problem.target and not plain(problem.name).endswith(KEY_NAMES)
    by_chance = unlike_key and type(values[0]) is int and (problem.depth or values == [1])
    if primitive.quotable and not is_blank(values[0]) and not by_chance:
        return True
    bonus = (len(hits) >= 5) + _recur(problem.only(hits)) if len(values) > 1 else 0
    return sum(map(_weight, values)) + bonus >= _PROOF


def _recur(problem: Problem) -> bool:
    """Whether two values are each wanted on so many independent occasions that even small ones are no coincidence."""
    places: dict[str, list[int]] = defaultdict(list)
    for at, value in enumerate(problem.wanted):
        places[repr(value)].append(at)
    return problem.occasions >= 10 and sum(problem.only(alike).occasions >= 3 for alike in places.values()) >= 2


def _weight(value: Json) -> int:
    """How unlikely a value is to match by chance."""
    if is_blank(value):
        return 0
    if type(value) in (int, float):
        if abs(value) < 10:
            return 1
        return 2 if abs(value) < 1000 else _PROOF
    return _PROOF if len(as_text(value)) >= 4 else 1

"""Rules that keep a value, give a constant, or copy something, perhaps with a change of spelling."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from playact.learn.evidence import IT, UNKNOWN, leaves
from playact.learn.names import is_opaque
from playact.learn.search.past import MISFIT
from playact.learn.search.problem import Atom, Problem, tokens_in
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, equal, is_blank, is_empty

if TYPE_CHECKING:
    from playact.learn.search.proposers import Solve


def given(problem: Problem, solve: Solve) -> Expr | None:
    return next((expr for expr in problem.first if problem.fits(expr)), None)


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
    if problem.generates and len({case.step for case in problem.cases}) == 1 and not is_blank(value):
        step = problem.cases[0].step
        if any(step.stamped(leaf) for _, leaf in leaves(value)):
            return None
        made = [token for token in tokens_in(value) if problem.bench.novelty.is_fresh(token, step)]
        opaque = {leaf.lower() for _, leaf in leaves(value) if is_opaque(leaf)}
        if any(token in opaque or (len(token) == 36 and is_opaque(token)) for token in made) and not problem.target:
            return None
        if problem.keep is not None and type(value) in (list, dict):
            return None
        quoted = (problem.value(atom.expr, problem.cases[0]) for atom in problem.atoms if atom.quotable)
        if type(value) in (list, dict) and any(type(v) is str and len(v) > 3 and v in as_text(value) for v in quoted):
            return None
        held = [repr(sample) for sample in problem.samples]
        if len(held) >= 3 and len(set(held)) == len(held) and not (problem.target or problem.depth):
            return None
    return Lit(value)


def named_copy(problem: Problem, solve: Solve) -> Expr | None:
    return _copy(
        problem, solve, [a for a in problem.atoms if problem.is_named(a) and not _after_stamps(problem, a)], True
    )


def named_state(problem: Problem, solve: Solve) -> Expr | None:
    return _copy(problem, solve, [a for a in problem.atoms if problem.is_named(a) and _after_stamps(problem, a)], True)


def _after_stamps(problem: Problem, atom: Atom) -> bool:
    """Two stamps of one write are equal without one being a copy of the other."""
    return problem.generates and bool(atom.uses) and not atom.hint


def other_copy(problem: Problem, solve: Solve) -> Expr | None:
    if all(map(is_blank, problem.wanted)):
        return None
    atoms = [
        a for a in problem.atoms if not problem.is_named(a) and (not problem.target or a.kind in (None, problem.target))
    ]
    return _copy(problem, solve, sorted(atoms, key=lambda atom: atom.kind is not problem.target), False)


def _copy(problem: Problem, solve: Solve, atoms: list[Atom], named: bool) -> Expr | None:
    """Plain copies are all tried before any that changes the spelling."""
    telling = sorted(range(len(problem.cases)), key=lambda at: is_blank(problem.wanted[at]))
    for plainly in (True, False):
        for atom in atoms:
            pivot = next((at for at in telling if _is_there(problem.value(atom.expr, problem.cases[at]))), None)
            if pivot is None and not (named and plainly):
                continue
            case, wanted = problem.cases[pivot or 0], problem.wanted[pivot or 0]
            source = problem.value(atom.expr, case)
            for expr in [atom.expr] if plainly else respellings(problem, atom, source, wanted):
                if pivot is None or problem.same(problem.value(expr, case), wanted):
                    rule = _complete(problem, solve, atom, expr, named)
                    if rule is not None:
                        return rule
    return None


def _is_there(value: Json) -> bool:
    return value is not UNKNOWN and value is not MISFIT and not is_blank(value)


def respellings(problem: Problem, atom: Atom, source: Json, wanted: Json) -> Iterator[Expr]:
    """The changes that might turn one value into the other."""
    expr = atom.expr
    if (clock := read_clock(wanted)) and read_clock(source):
        yield op("clock", expr, clock.spelling)
    elif type(source) is str and type(wanted) is str and wanted:
        yield from _of_text(problem, expr, source, wanted)
    elif type(wanted) is str and type(source) in (int, float):
        yield op("string", expr, *([len(wanted.partition(".")[2])] if "." in wanted else []))
    elif type(wanted) is bool:
        yield op("truth", expr) if type(source) is str else op("not", expr)
        if not problem.is_named(atom):
            yield from (op("not", op("empty", expr)), op("empty", expr))
    elif type(wanted) in (int, float) and type(source) in (str, list):
        yield op("number", expr) if type(source) is str and source[-1].isdigit() else op("count", expr)
    elif type(wanted) is list and type(source) is list and all(type(item) in (str, int) for item in source):
        for inner in (expr, op("each", expr, op("lower", IT)), op("each", expr, op("number", IT))):
            yield from (op("sorted", inner), op("distinct", inner), op("sorted", op("distinct", inner)), inner)
    elif type(wanted) is list and type(source) in (str, int):
        yield from (op("list", expr), op("list", expr, ","), op("each", op("list", expr, ","), op("trim", IT)))
    elif type(wanted) is str and type(source) is list:
        yield from (op("join", expr, separator) for separator in (",", ", ", " "))
    elif type(wanted) is dict and type(source) is dict:
        if problem.keep is not None:
            yield op("merge", problem.keep, expr)
        yield op("merge", {name: value for name, value in wanted.items()}, expr)


def _of_text(problem: Problem, expr: Expr, source: str, wanted: str) -> Iterator[Expr]:
    if wanted.strip().lower() == source.strip().lower():
        yield from (op(name, expr) for name in ("trim", "lower", "upper"))
        yield from (op(name, op("trim", expr)) for name in ("lower", "upper"))
    elif (at := source.lower().find(wanted.lower())) >= 0 and (problem.distinct > 1 or not wanted.isalpha()):
        before, after = source[:at], source[at + len(wanted) :]
        for inner in (expr, op("lower", expr)):
            yield op("between", inner, before, after[:1]) if after else op("between", inner, before)
            yield op("between", inner, before[-1:])
    if re.fullmatch(r"[\w-]+", wanted) and wanted[0] == source.strip()[:1].lower():
        yield from (op("slug", expr, joiner, problem.bench.slugs) for joiner in "-_")
    for length, algorithm in ((32, "md5"), (40, "sha1"), (64, "sha256")):
        if len(wanted) == length:
            yield op("digest", expr, algorithm)
    longest = max((text for text in problem.wanted if type(text) is str), key=len)
    shared = len(os.path.commonprefix([source, wanted]))
    if shared >= 4 and len(wanted) == len(longest) and len(source) > shared >= len(wanted) - 3:
        yield op("cut", expr, shared, wanted[shared:])


def _complete(problem: Problem, solve: Solve, atom: Atom, expr: Expr, named: bool) -> Expr | None:
    """The copy, with a fallback for the cases that have nothing to copy."""
    hits, rest = [], []
    for at, (case, wanted) in enumerate(zip(problem.cases, problem.wanted)):
        value = problem.value(expr, case)
        if value is UNKNOWN and not problem.strict:
            continue
        if problem.same(value, wanted):
            hits.append(at)
        elif is_blank(problem.value(atom.expr, case)):
            rest.append(at)
        else:
            return None
    if not _is_proven(problem, atom, hits, named and expr == atom.expr) or 2 * len(hits + rest) < len(problem.cases):
        return None
    if not rest:
        return expr
    if type(problem.wanted[0]) is bool and not problem.is_named(atom):
        return None
    if problem.depth > (2 if atom.sent else 1):
        return None
    sources = problem.values(atom.expr)
    absent = [at for at, value in enumerate(sources) if value is ABSENT]
    empty = [at for at, value in enumerate(sources) if is_empty(value)]
    others = [other for other in problem.atoms if other is not atom and not other.costly]
    others = others if atom.sent or problem.generates or problem.strict else []
    problem = replace(
        problem, guesses=problem.guesses and atom.sent, conditions=problem.conditions if atom.sent else ()
    )
    if set(rest) <= set(absent):
        fallback = solve(problem.only(absent, atoms=others))
        return fallback and op("default", expr, fallback)
    if not set(rest) <= set(empty):
        fallback = solve(problem.only([at for at, value in enumerate(sources) if is_blank(value)], atoms=others))
        return fallback and op("when", op("blank", atom.expr), fallback, expr)
    if not (absent and problem.keep) and (fallback := solve(problem.only(empty, atoms=others, keep=None))):
        return op("filled", expr, fallback)
    sent_empty = [at for at in empty if at not in absent]
    cleared = solve(problem.only(sent_empty, atoms=others, keep=None)) or solve(problem.only(sent_empty, atoms=others))
    unsent = solve(problem.only(absent, atoms=others)) if absent else Lit(ABSENT)
    return cleared and unsent and op("when", op("sent", atom.expr), op("filled", expr, cleared), unsent)


def _is_proven(problem: Problem, atom: Atom, hits: list[int], named: bool) -> bool:
    """A value that was there before the write, or one that coincides everywhere, proves no copy."""
    hits = [at for at in hits if problem.wanted[at] is not ABSENT]
    if problem.keep is not None:
        olds = problem.values(problem.keep)
        hits = [at for at in hits if not equal(olds[at], problem.wanted[at]) and (named or olds[at] is not UNKNOWN)]
    if not hits:
        return False
    values = list({repr(problem.wanted[at]): problem.wanted[at] for at in hits}.values())
    if problem.generates and atom.uses and len(values) == 1 and len(atom.uses) > 1 and not atom.quotable:
        return is_opaque(values[0]) and not problem.target
    if problem.is_named(atom):
        return (named and not (atom.uses and problem.generates)) or not all(map(is_blank, values))
    if problem.target and atom.kind is problem.target:
        return not all(map(is_blank, values)) and (len(values) > 1 or len(atom.uses) < 2)
    if not atom.sent and len(values) == 1 and len(hits) > 1 and not is_opaque(values[0]):
        return False
    if all(type(value) is bool for value in values):
        return len(values) == 2 and problem.occasions >= 4
    return sum(map(_weight, values)) + (len(values) > 1 and len(hits) >= 5) >= 3 or (
        atom.quotable and not is_blank(values[0])
    )


def _weight(value: Json) -> int:
    if is_blank(value):
        return 0
    if type(value) in (int, float):
        return 1 if abs(value) < 10 else 2 if abs(value) < 1000 else 3
    return 3 if len(as_text(value)) >= 4 else 1

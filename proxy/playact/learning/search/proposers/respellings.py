"""The changes of spelling that a copied value may undergo."""

from __future__ import annotations

import re
from collections.abc import Iterator

from playact.learning.evidence import IT, QUERY
from playact.learning.search.problem import Primitive, Problem
from playact.model.clocks import read_clock, spellings_like
from playact.model.expression import Expr, Obj, op
from playact.model.jsontext import Json
from playact.model.shapes import is_blank, is_empty
from playact.model.tokens import looks_random, runs_of

_DIGESTS = {32: "md5", 40: "sha1", 64: "sha256"}
_SHORTEST_CUT = 4
_ELLIPSIS = re.compile(r" ?(?:\.\.\.|…|\[…\])$")


def respellings(problem: Problem, primitive: Primitive, source: Json, wanted: Json) -> Iterator[Expr]:
    """The changes that might turn one value into the other."""
    expr = primitive.expr
    if (clock := read_clock(wanted)) and read_clock(source):
        yield from (op("clock", expr, spelling) for spelling in spellings_like(clock.spelling))
    elif type(source) is str and type(wanted) is str and wanted:
        yield from _of_text(problem, expr, source, wanted)
    elif type(wanted) is str and type(source) in (int, float):
        yield op("string", expr, len(wanted.partition(".")[2])) if "." in wanted else op("string", expr)
    elif type(wanted) is bool:
        yield op("truth", expr) if type(source) is str else op("not", expr)
        if not problem.is_named(primitive):
            yield from (op("not", op("empty", expr)), op("empty", expr))
    elif type(wanted) in (int, float) and type(source) in (str, list):
        if type(source) is str and source[-1].isdigit():
            yield op("number", expr)
        elif QUERY in expr.walk():
            return  # a few small numbers in an envelope equal the length of some parameter by chance
        elif not problem.is_named(primitive) or any(value not in (0, 1) for value in problem.wanted if value):
            yield op("count", expr)
    elif type(wanted) in (int, float) and type(source) is float:
        decimals = max(len(repr(value).partition(".")[2].rstrip("0")) for value in problem.wanted)
        yield from (op("round", expr, places) for places in (max(decimals, 2), decimals))
    elif type(wanted) is list and type(source) is list and all(type(item) in (str, int) for item in source):
        for inner in (expr, op("each", expr, op("lower", IT)), op("each", expr, op("number", IT))):
            yield from (op("sorted", inner), op("distinct", inner), op("sorted", op("distinct", inner)), inner)
    elif type(wanted) is list and type(source) in (str, int):
        yield from (op("distinct", op("marked", expr, mark)) for mark in "#@" if mark in str(source))
        yield from (op("list", expr), op("list", expr, ","), op("each", op("list", expr, ","), op("trim", IT)))
    elif type(wanted) is str and type(source) is list:
        yield from (op("join", expr, separator) for separator in (",", ", ", " "))
    elif type(wanted) is dict and type(source) is dict:
        if problem.keep is not None:
            yield op("merge", problem.keep, expr)
        yield op("merge", dict(wanted), expr)
        yield from _masked(problem, expr)
        yield from _as_record(problem, expr)


def _masked(problem: Problem, expr: Expr) -> Iterator[Expr]:
    """An object that is shown as it was sent, but for one text in place of its secrets."""
    pairs = [(a, b) for a, b in zip(problem.values(expr), problem.wanted) if type(a) is dict and type(b) is dict]
    changed = {name: b.get(name) for a, b in pairs for name in a if a[name] != b.get(name)}
    masks = list(changed.values())
    if masks and type(masks[0]) is str and masks.count(masks[0]) == len(masks):
        yield op("masked", expr, masks[0], {name: name in changed for a, _ in pairs for name in a})


def _as_record(problem: Problem, expr: Expr) -> Iterator[Expr]:
    """An object that is stored with a fixed set of members: others are dropped, blanks filled and clocks respelled."""
    pairs = [(a, b) for a, b in zip(problem.values(expr), problem.wanted) if type(a) is dict and type(b) is dict]
    if len(pairs) < 2 or any(stored.keys() != pairs[0][1].keys() for _, stored in pairs):
        return
    if any(all(name not in sent for sent, _ in pairs) for name in pairs[0][1]):
        return
    for way in (0, -1):
        members: dict[str, Expr] = {}
        for name, first in pairs[0][1].items():
            clock = read_clock(first)
            member = op("clock", expr[name], spellings_like(clock.spelling)[way]) if clock else expr[name]
            blanks = [stored[name] for sent, stored in pairs if is_empty(sent.get(name))]
            if blanks and not is_blank(blanks[0]):
                return
            members[name] = op("filled", member, blanks[0]) if blanks else member
        yield Obj(members)


def _of_text(problem: Problem, expr: Expr, source: str, wanted: str) -> Iterator[Expr]:
    if wanted.strip().lower() == source.strip().lower():
        yield from (op(name, expr) for name in ("trim", "lower", "upper"))
        yield from (op(name, op("trim", expr)) for name in ("lower", "upper"))
    elif (at := source.lower().find(wanted.lower())) >= 0 and (problem.distinct > 1 or not wanted.isalpha()):
        before, after = source[:at], source[at + len(wanted) :]
        # One example of a cut within a word or a number, as of "0.00" from "10.00", is chance.
        is_whole = problem.distinct > 1 or not (before[-1:].isalnum() or after[:1].isalnum())
        for inner in (expr, op("lower", expr)) if is_whole and _may_be_frame(before) else ():
            yield op("between", inner, before, after[:1]) if after else op("between", inner, before)
            yield op("between", inner, before[-1:])
    if re.fullmatch(r"[\w-]+", wanted) and wanted[0] == source.strip()[:1].lower():
        yield from (op("slug", expr, joiner, problem.context.slugs) for joiner in "-_")
    if algorithm := _DIGESTS.get(len(wanted)):
        yield op("digest", expr, algorithm)
    yield from _cut_at_a_word(problem, expr)
    longest = max((text for text in problem.wanted if type(text) is str), key=len)
    shared = len(shared_start([source, wanted]))
    if shared >= _SHORTEST_CUT and len(wanted) == len(longest) and len(source) > shared >= len(wanted) - len("..."):
        yield op("cut", expr, shared, wanted[shared:])


def _cut_at_a_word(problem: Problem, expr: Expr) -> Iterator[Expr]:
    """The limit lies somewhere in the first word that was left out. It is taken to be a round number."""
    pairs = [(a, b) for a, b in zip(problem.values(expr), problem.wanted) if type(a) is str and type(b) is str]
    cut = next(((source, wanted) for source, wanted in pairs if source != wanted), None)
    if cut is None or not (end := _ELLIPSIS.search(cut[1])) or not cut[0].startswith(cut[1][: end.start()] + " "):
        return
    limits = (n for n in range(end.start(), len(cut[0])) if n % 10 == 0 or n % 16 == 0 or n % 25 == 0)
    rules = [rule for limit in limits if problem.fits(rule := op("cut_words", expr, limit, end[0]))]
    if rules:
        yield rules[0] if len(rules) == 1 else op("agree", problem.name, rules[0], rules[-1])


def _may_be_frame(before: str) -> bool:
    """What precedes a part of a text is a frame if it is short and fixed, as a scheme is: no sentence, and no token."""
    return before.count(" ") < 2 and not any(map(looks_random, runs_of(before)))


def shared_start(texts: list[str]) -> str:
    low, high = min(texts), max(texts)
    return next((low[:at] for at, (one, other) in enumerate(zip(low, high)) if one != other), low)

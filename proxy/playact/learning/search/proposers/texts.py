"""Rules that spell a text around other values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from playact.engine.operators.values import from_base64
from playact.learning.evidence import NEW, UNKNOWN
from playact.learning.search.problem import Primitive, Problem, Solve
from playact.model.clocks import read_clock, speller
from playact.model.expression import ABSENT, Expr, Get, Lit, Obj, is_op, op
from playact.model.shapes import as_text, is_empty
from playact.model.tokens import is_opaque, looks_random, runs_of

# An expression, and its text in each case where that is known.
Piece = tuple[Expr, list[str | None]]
# A cost, and the parts of a text.
Spelling = tuple[int, tuple[Expr | str, ...]]

_LONGEST_TEXT = 600
_MD5_LENGTH = 32
_SHORTEST_DISTINCTIVE = 6
_CHARACTER_COST, _PIECE_COST = 10, 1
_LINK = re.compile(r'<([^>]*)>; rel="([^"]*)"')


def template(problem: Problem, solve: Solve) -> Expr | None:
    if not all(type(value) is str and 0 < len(value) < _LONGEST_TEXT for value in problem.wanted) or problem.target:
        return None
    pieces = list(_pieces(problem))
    # A piece that is unknown in some cases must not leave too few of them to tell what varies.
    if (
        problem.distinct > 1
        and (sure := [piece for piece in pieces if None not in piece[1]])
        and len(problem.cases) < 4
    ):
        pieces = sure
    known = [at for at in range(len(problem.cases)) if all(texts[at] is not None for _, texts in pieces)]
    if not pieces or not known or (problem.distinct > 1 and len({problem.wanted[at] for at in known}) < 2):
        return None
    known_pieces = [(expr, [texts[at] or "" for at in known]) for expr, texts in pieces]
    parts = _spell([problem.wanted[at] for at in known], known_pieces)
    if parts is None or all(type(part) is str for part in parts):
        return None
    if problem.generates and any(_is_made(problem, part) for part in parts if type(part) is str):
        return None
    rule = op("text", *parts)
    return rule if problem.fits(rule) else None


def _is_made(problem: Problem, literal: str) -> bool:
    """Whether a text holds a token that the write itself brought in, and that another write would not repeat."""
    step = problem.cases[0].step
    return step.writes and any(
        is_opaque(run) and problem.context.novelty.is_fresh(run, step) for run in runs_of(literal)
    )


def _pieces(problem: Problem) -> Iterator[Piece]:
    """The primitives, in any spelling, that every wanted text contains."""
    lone = problem.distinct == 1
    telling = max(range(len(problem.cases)), key=lambda at: len(problem.wanted[at]))
    for primitive in sorted(problem.primitives, key=lambda primitive: not primitive.quotable):
        sample = problem.value(primitive.expr, problem.cases[telling])
        quotable = primitive.quotable or _is_distinctive(sample)
        if (lone and not quotable) or not (type(sample) in (str, int, float) or sample in (None, UNKNOWN)):
            continue
        for expr in _spellings(problem, primitive, sample, problem.wanted[telling]):
            texts = _contained(problem, expr)
            if texts is None or 2 * texts.count(None) > len(texts):
                continue
            seen = {text for text in texts if text is not None}
            if any(seen) and (len(seen) > 1 or quotable):
                yield _guarded(expr, primitive, seen), texts


def _is_distinctive(value: object) -> bool:
    """A text with a random part, such as `repo-4ea1d64a`, does not recur in another by chance."""
    return type(value) is str and any(len(run) >= _SHORTEST_DISTINCTIVE and looks_random(run) for run in runs_of(value))


def _contained(problem: Problem, expr: Expr) -> list[str | None] | None:
    """The text of an expression in each case, or None if some wanted text lacks it."""
    texts: list[str | None] = []
    for case, wanted in zip(problem.cases, problem.wanted):
        value = problem.value(expr, case)
        if value is UNKNOWN:
            texts.append(None)
        elif (type(value) in (str, int, float) or is_empty(value)) and (text := as_text(value)) in wanted:
            texts.append(text)
        else:
            return None
    return texts


def _guarded(expr: Expr, primitive: Primitive, seen: set[str]) -> Expr:
    """A text that was only ever seen with the piece filled in says nothing of where it is empty."""
    if (
        "" not in seen
        and primitive.uses
        and not is_op(expr, "filled")
        and any(map(is_empty, primitive.uses[-1].values))
    ):
        return op("filled", expr, op("unknown", primitive.uses[-1].name, ""))
    return expr


def _spellings(problem: Problem, primitive: Primitive, sample: object, wanted: str) -> Iterator[Expr]:
    yield primitive.expr
    if isinstance(primitive.expr, Get) and len(primitive.uses) == 1 and any(map(is_empty, primitive.uses[0].values)):
        # An address has the key where the entity has no name for it. The key itself cannot.
        key = primitive.expr.base[primitive.uses[0].resource.key]
        if key != NEW[problem.name]:
            yield op("filled", primitive.expr, key)
    if type(sample) is int and (padded := re.search(rf"(?<!\d)0+{sample}(?!\d)", wanted)):
        yield op("pad", primitive.expr, "#" * len(padded[0]))
    if (clock := read_clock(sample)) and speller("digits")(clock.instant) in wanted:
        yield op("clock", primitive.expr, "digits")
    if type(sample) is str and sample and sample not in wanted:
        yield from (op(name, primitive.expr) for name in ("lower", "upper", "escape"))
        yield op("slug", primitive.expr, "-", problem.context.slugs)
        if len(wanted) >= _MD5_LENGTH:
            yield op("digest", primitive.expr, "md5")


def _spell(wanted: list[str], pieces: list[tuple[Expr, list[str]]]) -> tuple[Expr | str, ...] | None:
    """Walks all texts at once, taking a piece or a character that they share. The least literal text wins."""
    varying = [len(set(texts)) > 1 for _, texts in pieces]

    def starting_at(places: tuple[int, ...]) -> Iterator[tuple[Expr, list[str]]]:
        for (expr, texts), varies in zip(pieces, varying):
            is_here = all(map(str.startswith, wanted, texts, places)) and any(texts)
            if is_here and (varies or _delimited(wanted[0], places[0], texts[0])):
                yield expr, texts

    @cache
    def rest(places: tuple[int, ...]) -> Spelling | None:
        literal = ""
        options: list[Spelling] = []
        while True:
            cost = len(literal) * _CHARACTER_COST
            for expr, texts in starting_at(places):
                if tail := rest(tuple(at + len(text) for at, text in zip(places, texts))):
                    options.append((cost + _PIECE_COST + tail[0], (literal, expr, *tail[1])))
            characters = {whole[at : at + 1] for whole, at in zip(wanted, places)}
            if characters == {""}:
                options.append((cost, (literal,)))
            if len(characters) > 1 or characters == {""}:
                return min(options, key=lambda option: option[0], default=None)
            literal, places = literal + characters.pop(), tuple(at + 1 for at in places)

    found = rest((0,) * len(wanted))
    return tuple(part for part in found[1] if part != "") if found else None


def _delimited(whole: str, at: int, text: str) -> bool:
    """Whether a piece stands as a word of its own. A small number must not be part of a host or a version."""
    head, tail = whole[:at], whole[at + len(text) :]
    if tail[:1].isalnum():
        return False
    if text.isdecimal() and len(text) < 3:
        is_version = re.search(r"(?:api|rest)/$|//[^/]*$", head) or re.match(r"\.\d", tail)
        return head.endswith(("/", "=", " ", "#", "'", '"')) and not is_version
    return not head[-1:].isalnum()


def link_header(problem: Problem, solve: Solve) -> Expr | None:
    """A Link header, relation by relation."""
    texts = [value for value in problem.wanted if type(value) is str]
    parsed = [{rel: url for url, rel in _LINK.findall(as_text(value))} for value in problem.wanted]
    order = sorted({rel for links in parsed for rel in links}, key=lambda rel: (_place(rel, parsed), rel))
    members = {rel: solve(problem.part(rel, [links.get(rel, ABSENT) for links in parsed])) for rel in order}
    rules = {rel: rule for rel, rule in members.items() if rule is not None}
    if not rules or len(rules) < len(members):
        return None
    return op("links", Obj(rules), Lit("," if any('",<' in text for text in texts) else ", "))


def _place(relation: str, parsed: list[dict[str, str]]) -> int:
    """How many other relations ever come before this one."""
    return len({other for links in parsed if relation in links for other in list(links)[: list(links).index(relation)]})


def encoded(problem: Problem, solve: Solve) -> Expr | None:
    """Base64 of a text that has a rule, as cursors often are."""
    try:
        texts = [from_base64(value) for value in problem.wanted]
    except (ValueError, TypeError, AttributeError):
        return None
    if problem.depth > 2 or not all(text and text.isprintable() for text in texts):
        return None
    inner = solve(replace(problem, wanted=texts, first=(), keep=None, tokens=False, depth=3))
    return inner and problem.first_fit((op("base64", inner), op("base64", inner, False)))

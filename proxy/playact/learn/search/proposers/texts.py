"""Rules that spell a text around other values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from playact.engine.operators.values import from_base64
from playact.learn.evidence import QUERY, UNKNOWN
from playact.learn.search.problem import Atom, Problem
from playact.model.expression import ABSENT, Expr, Lit, Obj, Op, op
from playact.model.shapes import as_text, is_empty

if TYPE_CHECKING:
    from playact.learn.search.proposers import Solve

Piece = tuple[Expr, list[str | None]]
Spelling = tuple[int, tuple[Expr | str, ...]]


def template(problem: Problem, solve: Solve) -> Expr | None:
    if not all(type(value) is str and 0 < len(value) < 600 for value in problem.wanted) or problem.target:
        return None
    pieces = list(_pieces(problem))
    known = [at for at in range(len(problem.cases)) if all(texts[at] is not None for _, texts in pieces)]
    if not pieces or not known or (problem.distinct > 1 and len({problem.wanted[at] for at in known}) < 2):
        return None
    parts = _spell(
        [problem.wanted[at] for at in known], [(e, [texts[at] or "" for at in known]) for e, texts in pieces]
    )
    if parts is None or all(type(part) is str for part in parts):
        return None
    rule = op("text", *parts)
    return rule if problem.fits(rule) else None


def _pieces(problem: Problem) -> Iterator[Piece]:
    """The atoms, in any spelling, that every wanted text contains."""
    lone = problem.distinct == 1
    telling = max(range(len(problem.cases)), key=lambda at: len(problem.wanted[at]))
    for atom in sorted(problem.atoms, key=lambda atom: not atom.quotable):
        sample = problem.value(atom.expr, problem.cases[telling])
        if (lone and not atom.quotable) or not (type(sample) in (str, int, float) or sample is UNKNOWN):
            continue
        for expr in _spellings(problem, atom, sample, problem.wanted[telling]):
            texts: list[str | None] = []
            for case, wanted in zip(problem.cases, problem.wanted):
                value = problem.value(expr, case)
                text = (
                    None
                    if value is UNKNOWN
                    else as_text(value)
                    if type(value) in (str, int, float) or is_empty(value)
                    else "\0"
                )
                if text is not None and text not in wanted:
                    break
                texts.append(text)
            else:
                seen = {text for text in texts if text is not None}
                if 2 * texts.count(None) <= len(texts) and any(seen) and (len(seen) > 1 or atom.quotable):
                    yield _guarded(expr, atom, seen), texts


def _guarded(expr: Expr, atom: Atom, seen: set[str]) -> Expr:
    """A text that was only ever seen with the piece filled in says nothing of where it is empty."""
    if "" not in seen and atom.uses and any(map(is_empty, atom.uses[-1].values)):
        return op("filled", expr, op("unknown", atom.uses[-1].name, ""))
    return expr


def _spellings(problem: Problem, atom: Atom, sample: object, wanted: str) -> Iterator[Expr]:
    yield atom.expr
    if type(sample) is int and (padded := re.search(rf"(?<!\d)0+{sample}(?!\d)", wanted)):
        yield op("pad", atom.expr, "#" * len(padded[0]))
    if type(sample) is str and sample and sample not in wanted:
        yield from (op(name, atom.expr) for name in ("lower", "upper", "escape"))
        yield op("slug", atom.expr, "-", problem.bench.slugs)
        if len(wanted) >= 32:
            yield op("digest", atom.expr, "md5")


def _spell(wanted: list[str], pieces: list[tuple[Expr, list[str]]]) -> tuple[Expr | str, ...] | None:
    """Walks all texts at once, taking a piece or a character that they share. The least literal text wins."""
    varying = [len(set(texts)) > 1 for _, texts in pieces]

    @cache
    def rest(places: tuple[int, ...]) -> Spelling | None:
        literal, best = "", None
        while True:
            options = []
            for (expr, texts), varies in zip(pieces, varying):
                if all(whole.startswith(text, at) for whole, text, at in zip(wanted, texts, places)) and any(texts):
                    if (varies or _delimited(wanted[0], places[0], texts[0])) and (
                        tail := rest(tuple(at + len(t) for at, t in zip(places, texts)))
                    ):
                        options.append((len(literal) * 10 + 1 + tail[0], (literal, expr, *tail[1])))
            characters = {whole[at : at + 1] for whole, at in zip(wanted, places)}
            if characters == {""}:
                options.append((len(literal) * 10, (literal,)))
            best = min([*([best] if best else []), *options], key=lambda option: option[0], default=None)
            if len(characters) > 1 or characters == {""}:
                return best
            literal, places = literal + characters.pop(), tuple(at + 1 for at in places)

    found = rest((0,) * len(wanted))
    return tuple(part for part in found[1] if part != "") if found else None


def _delimited(whole: str, at: int, text: str) -> bool:
    before, after = whole[at - 1 : at] if at else "", whole[at + len(text) : at + len(text) + 1]
    if text.isdecimal() and len(text) < 3:
        versioned = re.search(r"(?:api|rest)/$|//[^/]*$", whole[:at])
        return (
            before in ("/", "=", " ", "#", "'", '"')
            and not after.isalnum()
            and not versioned
            and not re.match(r"\.\d", whole[at + len(text) :])
        )
    return not before.isalnum() and not after.isalnum()


def link(problem: Problem, solve: Solve) -> Expr | None:
    """The address of another page: this call's own query, with some parameters changed."""
    if problem.cases[0].entity or not all(
        type(url) is str and re.match(r"(?:https?:/)?/\S*$", url) for url in problem.wanted
    ):
        return None
    if problem.cases[0].step.writes or not any("?" in url for url in problem.wanted):
        return None
    queries = [dict(parse_qsl(url.partition("?")[2], keep_blank_values=True)) for url in problem.wanted]
    address = solve(problem.part("address", [url.partition("?")[0] for url in problem.wanted], generates=False))
    changes: dict[str, Expr] = {}
    for name in dict.fromkeys(
        name for query, case in zip(queries, problem.cases) for name in (*query, *case.step.query)
    ):
        values = [query.get(name) for query in queries]
        if all(value == case.step.query.get(name) for value, case in zip(values, problem.cases)) and not _moves(
            problem, name
        ):
            continue
        numbers = [int(value) if value and value.isdecimal() else value for value in values]
        rule = _paging_value(problem, name, numbers) or solve(problem.part(name, numbers, generates=False))
        if rule is None:
            return None
        changes[name] = rule
    if address is None:
        return None
    # Some applications write every parameter in an order of their own.
    spelled = {
        name: changes.get(name, QUERY[name]) for query in sorted(queries, key=len, reverse=True) for name in query
    }
    options = [op("link", address, Obj(changes), order) for order in ("sorted", "kept", "last")]
    options.append(op("link", address, Obj(spelled | changes), "last"))
    if any(isinstance(rule, Op) and rule.name == "cursor" for rule in changes.values()):
        return options[0] if all(list(query) == sorted(query) for query in queries) else options[2]
    return next((rule for rule in options if problem.fits(rule)), None)


def _moves(problem: Problem, name: str) -> bool:
    """A link to the first or last page sets the page even where it happened to be the one asked for."""
    return any(atom.name == f"position {name}" for atom in problem.atoms) and not re.search(
        "self|current|href", problem.name
    )


def _paging_value(problem: Problem, name: str, numbers: list[object]) -> Expr | None:
    """The position that a link's own name suggests. A link back to the first page may leave the position out."""
    where = "".join(problem.inside).lower() + problem.name.lower()
    for atom in problem.atoms:
        if atom.name == f"position {name}" and re.search(atom.hint, where):
            first = next(a.expr for a in problem.atoms if a.name == atom.name and a.hint == "first")
            for rule in (atom.expr, op("when", op("==", atom.expr, first), None, atom.expr)):
                if problem.part(name, numbers).fits(rule):
                    return rule
    return None


def link_header(problem: Problem, solve: Solve) -> Expr | None:
    """A Link header, relation by relation."""
    texts = [value for value in problem.wanted if type(value) is str]
    parsed = [
        dict((rel, url) for url, rel in re.findall(r'<([^>]*)>; rel="([^"]*)"', as_text(v))) for v in problem.wanted
    ]
    order = sorted({rel for links in parsed for rel in links}, key=lambda rel: (_place(rel, parsed), rel))
    members = {rel: solve(problem.part(rel, [links.get(rel, ABSENT) for links in parsed])) for rel in order}
    rules = {rel: rule for rel, rule in members.items() if rule is not None}
    if not rules or len(rules) < len(members):
        return None
    return op("links", Obj(rules), Lit("," if any('",<' in text for text in texts) else ", "))


def _place(relation: str, parsed: list[dict[str, str]]) -> int:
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
    options = (op("base64", inner), op("base64", inner, False)) if inner is not None else ()
    return next((rule for rule in options if problem.fits(rule)), None)

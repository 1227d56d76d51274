"""Reads the small languages in which calls spell a filter: `a = 1 && (b > 2 || c in 3, 4)`, or JSON."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from playact.model.jsontext import Json, loads

ORDERS = {
    ">": (1,), ">=": (0, 1), "<": (-1,), "<=": (-1, 0), "gt": (1,), "ge": (0, 1), "gte": (0, 1), "lt": (-1,),
    "le": (-1, 0), "lte": (-1, 0),
}  # fmt: skip
EQUAL, UNEQUAL = ("=", "==", ":", "eq", "is", "equals"), ("!=", "<>", "ne", "neq")
CONTAINS = ("~", "like", "ilike", "contains", "icontains")
AMONG, NOT_AMONG = ("in",), ("not in", "nin")
COMPARISONS = frozenset((*ORDERS, *EQUAL, *UNEQUAL, *CONTAINS, *AMONG, *NOT_AMONG))

_WORDS = "|".join(word for word in (*ORDERS, *EQUAL, *UNEQUAL, *CONTAINS) if word.isalpha())
_VALUE = r""""[^"]*"|'[^']*'|[^\s"'()]+"""
_CLAUSE = re.compile(rf"([\w.]+)(?:\s*(==|!=|<>|>=|<=|[=<>~:])\s*|\s+({_WORDS})\s+)({_VALUE})", re.I)
_MEMBERSHIP = re.compile(r"([\w.]+)\s+(in|not in)\s+[(\[]?([^()\[\]]+)[)\]]?", re.I)
_PUNCTUATION = re.compile(r""""[^"]*"|'[^']*'|[()]|(&&|\sand\s|;)|(\|\||\sor\s)""", re.I)
# Limits that keep a filter of any length cheap to read.
_MOST_ALTERNATIVES, _DEEPEST = 64, 8


class Clause(NamedTuple):
    field: str
    comparison: str
    value: Json


# A filter holds if all the clauses of any alternative do.
Alternatives = tuple[tuple[Clause, ...], ...]


def clauses_of(text: str) -> tuple[Clause, ...] | None:
    """The clauses of a filter all of which must hold; None for other text."""
    found = alternatives_of(text)
    return found[0] if found and len(found) == 1 else None


@lru_cache(maxsize=256)
def alternatives_of(text: str) -> Alternatives | None:
    """None for other text, and where `&&` and `||` meet without brackets, since languages differ on that."""
    if not text.startswith("{"):
        return _alternatives(text, 0) if text.strip() else ((),)
    try:
        members = loads(text.encode())
    except ValueError:
        return None
    clauses = (
        Clause(field, comparison.lstrip("$_"), value)
        for field, test in members.items()
        for comparison, value in (test if isinstance(test, dict) else {"is": test}).items()
    )
    return (tuple(clauses),)


def _alternatives(text: str, depth: int) -> Alternatives | None:
    text = text.strip()
    parts, joiners = _split(text)
    if len(joiners) > 1 or depth > _DEEPEST:
        return None
    if not joiners:
        if text.startswith("(") and text.endswith(")"):
            return _alternatives(text[1:-1], depth + 1)
        return ((clause,),) if (clause := _clause(text)) else None
    read = [found for part in parts if (found := _alternatives(part, depth + 1))]
    if len(read) < len(parts):
        return None
    if joiners == {"or"}:
        return tuple(alternative for found in read for alternative in found)
    if prod(map(len, read)) > _MOST_ALTERNATIVES:
        return None
    return tuple(tuple(clause for clauses in chosen for clause in clauses) for chosen in product(*read))


def _split(text: str) -> tuple[list[str], set[str]]:
    """At the joiners outside all quotes and brackets."""
    parts, joiners, start, depth = [], set(), 0, 0
    for mark in _PUNCTUATION.finditer(text):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if not depth and (mark[1] or mark[2]):
            parts.append(text[start : mark.start()])
            joiners.add("and" if mark[1] else "or")
            start = mark.end()
    return [part for part in (*parts, text[start:]) if part.strip()], joiners


def _clause(text: str) -> Clause | None:
    if found := _MEMBERSHIP.fullmatch(text):
        return Clause(found[1], found[2].lower(), [_unquoted(item.strip()) for item in found[3].split(",")])
    found = _CLAUSE.fullmatch(text)
    return Clause(found[1], (found[2] or found[3]).lower(), _unquoted(found[4])) if found else None


def _unquoted(text: str) -> str:
    return text[1:-1] if text[:1] in ("'", '"') else text

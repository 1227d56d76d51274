"""Expressions in plain words. An operator without a phrase here keeps its name, and is looked up in a glossary."""

from __future__ import annotations

import re
from collections.abc import Callable
from string import Formatter

from playact.model.expression import ABSENT, Arr, Expr, Get, Lit, Name, Obj, Op

_LONGEST_CONSTANT = 80
_JOINED = re.compile(r", | (?:or|and|if|plus|minus|for) ")
_OWNERS = {
    "body": "the sent {}",
    "query": "the parameter {}",
    "path": "the path's {}",
    "item": "the element's {}",
    "it": "its {}",
    "old": "its earlier {}",
    "new": "its new {}",
}
_THINGS = {"body": "the body", "query": "the query", "item": "the element", "it": "it", "old": "it as it was"}
# `{0}` is an argument in words, and `{0:name}` a constant without its quotes. The phrase that uses all of them wins.
_PHRASES = {
    "row": ("the {0:name} whose key is {1}",),
    "rows": ("every {0:name}",),
    "descendants": ("every {0:name} below {2}, by its {1:name}",),
    "related": ("every {0:name} whose {1:name} is {2}",),
    "seen": ("{0}",),
    "known": ("{0}",),
    "one": ("the first of {0}",),
    "where": ("{0}, if {1}",),
    "show": ("{1}, in the view {0:name}",),
    "when": ("{1} if {0}", "{1} if {0}, else {2}"),
    "default": ("{0}, or without it {1}",),
    "filled": ("{0}, or if that is empty {1}",),
    "==": ("{0} is {1}",),
    "!=": ("{0} is not {1}",),
    "<": ("{0} is below {1}",),
    "<=": ("{0} is at most {1}",),
    ">": ("{0} is above {1}",),
    ">=": ("{0} is at least {1}",),
    "+": ("{0} plus {1}",),
    "-": ("{0} minus {1}",),
    "*": ("{0} times {1}",),
    "/": ("{0} divided by {1}",),
    "sent": ("{0} is there",),
    "empty": ("{0} is empty",),
    "blank": ("{0} is empty, zero or false",),
    "is_a": ("{0} is of the kind {1:name}",),
    "lookup": ("what the table {1} has for {0}, and refused for another value",),
    "lower": ("{0} in lower case",),
    "upper": ("{0} in upper case",),
    "trim": ("{0}, trimmed",),
    "string": ("{0} as text",),
    "number": ("{0} as a number",),
    "ceil": ("{0}, rounded up",),
    "count": ("the count of {0}",),
    "sum": ("the sum of {0}",),
    "mean": ("the average of {0}",),
    "min": ("the smallest of {0}",),
    "max": ("the largest of {0}",),
    "sorted": ("{0}, sorted",),
    "distinct": ("{0} without repeats",),
    "has": ("{0} holds any of {1}",),
    "plus": ("{0} with {1} added",),
    "without": ("{0} without {1}",),
    "each": ("{1} for each of {0}",),
    "equals": ("{0} is {1}",),
    "starts": ("{0} starts with {1}",),
    "now": ("the time of the call, as {0:name}", "{1} seconds after the call, as {0:name}"),
    "clock": ("{0}, as {1:name}",),
    "uuid": ("a new UUID", "a new UUID of version {0}"),
    "token": ("{1} new random characters of {0:name}", "{2} and {1} new random characters of {0:name}"),
    "noise": ("a value without meaning, such as {0}",),
    "next": ("the next number of {0:name}", "the next number of {0:name} within {1}"),
    "call": ("what the function {0:name} gives for {1}", "what the function {0:name} gives for {1} and {2}"),
    "slice": ("{2} of {0}, after skipping {1}",),
}


class Wording:
    """`subject` is what `this` stands for. `unphrased` collects the operators that kept their names."""

    def __init__(self, subject: str = "", unphrased: set[str] | None = None) -> None:
        self._things = _THINGS | {"this": f"the {subject or 'entity'}", "before": f"the earlier {subject or 'entity'}"}
        self.unphrased = set() if unphrased is None else unphrased

    def __call__(self, expr: Expr) -> str:
        match expr:
            case Lit(value):
                text = "left out" if value is ABSENT else expr.text
                return text if len(text) <= _LONGEST_CONSTANT else f"{text[:_LONGEST_CONSTANT]}…"
            case Name(name):
                return self._things.get(name, f"`{name}`")
            case Get():
                return self._member(expr)
            case Obj(members):
                return "{" + ", ".join(f"{name}: {self(value)}" for name, value in members.items()) + "}"
            case Arr(items):
                return f"[{', '.join(map(self, items))}]"
            case Op(name, args):
                return self._operation(name, args)
        return expr.text

    def condition(self, expr: Expr) -> str:
        """A bare value as a condition asks whether it is there."""
        match expr:
            case Op("seen", (inner,)):
                return self.condition(inner)
            case Op("related" | "where"):
                return f"there is any {self(expr).removeprefix('every ')}"
            case Op("row" | "one"):
                return f"{self(expr)} exists"
        return f"{self(expr)} is set" if isinstance(expr, Name | Get) else self(expr)

    def _member(self, expr: Expr) -> str:
        steps: list[str] = []
        while isinstance(expr, Get):
            steps.insert(0, str(expr.name))
            expr = expr.base
        field = ".".join(steps)
        if isinstance(expr, Name):
            return _OWNERS[expr.name].format(field) if expr.name in _OWNERS else f"{self(expr)}'s {field}"
        return f"the {field} of {self(expr)}"

    def _operation(self, name: str, args: tuple[Expr, ...]) -> str:
        match name, args:
            case "not", (Op("not", (claim,)),):
                return self.condition(claim)
            case "not", (Op("empty", (value,)),):
                return f"{self(value)} is not empty"
            case "not", (Op("one" | "seen", (Op() as entities,)),):
                return self._operation("not", (entities,))
            case "not", (Op("related" | "where") as entities,):
                return f"there is no {self(entities).removeprefix('every ')}"
            case "agree", (_, first, *others) if others:
                rivals = " or ".join(self._inner(other, self) for other in others)
                return f"{self._inner(first, self)}, but refused where that differs from {rivals}"
            case "not", ((Name() | Op("row" | "one")) as thing,):
                return f"{self(thing)} does not exist"
            case "not", (Op("sent", (member,)),):
                return f"{self(member)} is missing"
            case "not", (Get() as member,):
                return f"{self(member)} is not set"
            case "not", (claim,):
                return f"not ({self(claim)})"
            case (("and" | "or"), _):
                return f" {name} ".join(self._inner(arg, self.condition) for arg in args)
            case "text", _:
                return '"' + "".join(str(a.value) if isinstance(a, Lit) else f"<{self(a)}>" for a in args) + '"'
            case "sort", (rows, *terms) if terms:
                return f"{self._inner(rows, self)}, ordered by {', '.join(map(self, terms))}"
            case "unknown", _:
                return "not explained by any rule"
            case "jwt", _:
                return "the recorded JWT, with a fresh expiry"
        for phrase in _PHRASES.get(name, ()):
            pieces = list(Formatter().parse(phrase))
            if len({place for _, place, _, _ in pieces if place}) == len(args):
                return "".join(
                    text + (self._argument(name, args, int(place), bool(bare)) if place else "")
                    for text, place, bare, _ in pieces
                )
        self.unphrased.add(name)
        return f"{name}({'; '.join(map(self, args))})"

    def _argument(self, name: str, args: tuple[Expr, ...], place: int, bare: bool) -> str:
        arg = args[place]
        if bare and isinstance(arg, Lit):
            return str(arg.value)
        if name in ("seen", "known"):
            return self(arg)
        return self._inner(arg, self.condition if (name, place) in (("when", 0), ("where", 1)) else self)

    def _inner(self, expr: Expr, say: Callable[[Expr], str]) -> str:
        """Brackets keep a phrase with commas or joining words apart from the one around it."""
        words = say(expr)
        loose = isinstance(expr, Op) and not words.startswith(f"{expr.name}(") and _JOINED.search(words)
        return f"({words})" if loose else words

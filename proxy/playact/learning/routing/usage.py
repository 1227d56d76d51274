"""What a route's rules use: parts of its calls, and views."""

from __future__ import annotations

from dataclasses import dataclass, field

from playact.engine.vocabulary import views_shown
from playact.learning.evidence import BODY, IT, ITEM, QUERY, leaves
from playact.model.expression import Expr, Get, Lit, Obj, Op
from playact.model.ruleset import Route


@dataclass
class Usage:
    """Parts of a call in `whole` are read for their value, in `tested` for a condition, and in `below` for a member.

    `texts` are the rules' constant strings, `groups` start the flat names that are read together, and `decided` are
    the fields that a rule compares with a constant.
    """

    whole: set[Expr] = field(default_factory=set)
    tested: set[Expr] = field(default_factory=set)
    below: set[Expr] = field(default_factory=set)
    texts: list[str] = field(default_factory=list)
    groups: set[str] = field(default_factory=set)
    decided: set[str] = field(default_factory=set)

    def add(self, expr: Expr, testing: bool = False, it: Expr | None = None) -> None:
        """Elements of an array are noted under the name `*`."""
        match expr:
            case Lit(value):
                self.texts += [leaf for _, leaf in leaves(value) if type(leaf) is str and not testing]
            case Op("group", (_, Lit(name))):
                self.groups.add(f"{name}[")
            case Op("unknown", (_, Obj() | Op("plus", _) as sketch)):
                self.add(sketch, testing, it)
            case Op("unknown" | "unread", _):
                pass
            case Op("when", (condition, *branches)):
                self.add(condition, True, it)
                for branch in branches:
                    self.add(branch, testing, it)
            case Op("each", (source, inner)) if (chain := _chain(source, it)) is not None:
                self.below.update([*chain.walk(), chain["*"]])
                self.add(inner, testing, chain["*"])
            case Op("count", (source,)) if (chain := _chain(source, it)) is not None and not testing:
                self.below.update(chain.walk())
            case Op("==" | "lookup", (Get(_, str(name)), Lit())) if _chain(expr.parts[0], it) is None:
                self.decided.add(name)
            case Op("now" | "next" | "past_largest" | "clock" | "token" | "row" | "related" | "show" | "jwt", args):
                for part in (arg for arg in args if not isinstance(arg, Lit)):
                    self.add(part, False, it)
            case _ if (chain := _chain(expr, it)) is not None:
                (self.tested if testing else self.whole).add(chain)
                self.below.update(list(chain.walk())[1:])
            case _:
                for part in expr.parts:
                    self.add(part, testing, it)


def _chain(expr: Expr, it: Expr | None) -> Expr | None:
    """The part of a call that an expression reads, if it does nothing else."""
    if isinstance(expr, Get):
        base = _chain(expr.base, it)
        return None if base is None else base[expr.name]
    if expr in (BODY, QUERY, ITEM):
        return expr
    return it if expr == IT else None


def rules_of(route: Route, views: dict[str, Expr], with_find: bool = True) -> list[Expr]:
    """Every expression of a route but its checks, with the views that they show."""
    found = own_rules(route, with_find)
    return [*found, *views_shown(found, views).values()]


def own_rules(route: Route, with_find: bool = True) -> list[Expr]:
    rules: list[Expr | None] = [*(route.find.values() if with_find else ()), *route.let.values()]
    for effect in route.effects:
        rules += [effect.target, effect.when, *effect.set.values()]
        if effect.name != "this":
            rules.append(effect.each)
    if route.answer:
        rules += [route.answer.status, route.answer.body, *route.answer.headers.values()]
    return [rule for rule in rules if rule is not None]

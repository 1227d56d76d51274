"""The names that rules use. One that nothing defines is an error, so that a slip of the pen is no absent member."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from playact.errors import RuleSetError
from playact.model.expression import Expr, Get, Lit, Name, Op
from playact.model.ruleset import Reply, Route, RuleSet

_ALWAYS = {"it", "path", "query", "body", "item", "nth", "old", "new", "before", "this", "target", "files"}


def check_names(rules: RuleSet) -> None:
    everywhere = set(_ALWAYS)
    for route in (*rules.routes, *rules.guessed_routes):
        case: Route | None = route
        while case:
            names = _ALWAYS | {*case.find, *case.let, *(effect.name for effect in case.effects)}
            _check(f"routes > {route.name}", _expressions(case), names, rules, route.entity)
            everywhere |= names
            case = case.otherwise
    for name, view in rules.views.items():
        _check(f"views > {name}", [view], everywhere, rules)
    for name, entity_type in rules.types.items():
        _check(f"types > {name}", [*entity_type.derived.values(), *entity_type.defaults.values()], everywhere, rules)
        for field, reference in entity_type.references.items():
            if reference.to not in rules.types:
                raise RuleSetError(f"types > {name} > references > {field}: there is no entity type {reference.to!r}")
        for field, spacing in entity_type.spaced.items():
            if lacking := {field, spacing.within}.difference(entity_type.fields):
                raise RuleSetError(f"types > {name} > spaced > {field}: there is no stored field `{min(lacking)}`")
        if not all(entity_type.unique):
            raise RuleSetError(f"types > {name} > unique: a set of fields is empty")


def _check(where: str, expressions: Iterable[Expr], names: set[str], rules: RuleSet, entity: str = "") -> None:
    own = rules.types.get(entity)
    for expression in expressions:
        for part in expression.walk():
            match part:
                case Name(name) if name not in names:
                    raise RuleSetError(f"{where}: nothing is called `{name}`; there are {', '.join(sorted(names))}")
                case Get(Name("this"), str(field)) if own and field not in (own.key, *own.fields, *own.derived):
                    raise RuleSetError(f"{where}: {entity} has no field `{field}`")
                case Op("next", (Lit(counter), *_)) if str(counter).partition(".")[0] not in rules.types:
                    raise RuleSetError(f"{where}: the counter {counter!r} must be named TYPE.FIELD")


def views_shown(rules: Iterable[Expr], views: Mapping[str, Expr]) -> dict[str, Expr]:
    """The views that the rules show, and those that these show in turn."""
    pending, shown = list(rules), {}
    for rule in pending:
        for part in rule.walk():
            match part:
                case Op("show", (Lit(name), *_)) if name not in shown:
                    shown[name] = views[name]
                    pending.append(views[name])
    return shown


def read_before(route: Route, views: Mapping[str, Expr]) -> frozenset[str]:
    """The fields that a route reads as they were before its write."""
    rules = list(_expressions(route))
    parts = (part for rule in (*rules, *views_shown(rules, views).values()) for part in rule.walk())
    return frozenset(str(part.name) for part in parts if isinstance(part, Get) and part.base == Name("before"))


def strides_of(rules: RuleSet) -> dict[tuple[str, str], int]:
    """By type and field, how far apart the numbers are that creates draw."""
    strides = {}
    for effect in (effect for route in rules.routes for effect in route.effects):
        for field, rule in effect.set.items():
            match rule:
                case Op("next" | "past_largest", (_, _, Lit(int(stride)), *_)) if stride > 1:
                    strides[effect.type, field] = stride
    return strides


def _expressions(route: Route) -> Iterator[Expr]:
    replies: list[Reply | None] = [
        route.answer,
        route.unauthorized,
        *(check.answer or check.guess for check in route.checks),
    ]
    found = [route.when, *route.find.values(), *route.let.values(), *(check.when for check in route.checks)]
    found += [check.spends for check in route.checks]
    found += [member.same for member in route.accepts.values()]
    for effect in route.effects:
        found += [effect.target, effect.each, effect.when, *effect.set.values()]
    for reply in filter(None, replies):
        found += [reply.status, reply.body, *reply.headers.values()]
    return (expr for expr in found if expr is not None)

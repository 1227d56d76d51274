"""What a parameter or member does, read off the rules that use it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from playact.explain.wording import Wording
from playact.model.expression import ABSENT, Expr, Get, Lit, Name, Obj, Op
from playact.model.jsontext import dumps
from playact.model.ruleset import Route

_LONGEST_RULE = 160


def cases_of(route: Route) -> Iterator[Route]:
    yield route
    if route.otherwise:
        yield from cases_of(route.otherwise)


def is_used(route: Route, views: Iterable[Expr], place: str, name: str) -> bool:
    """Whether the rules read this member of the `query` or the `body`, alone or with all the others."""
    checks = [check.when for case in cases_of(route) for check in case.checks]
    parts = _parts(route) + [part for rule in (*checks, *views) for part in rule.walk()]
    picked = [part for part in parts if isinstance(part, Get) and part.base == Name(place)]
    return Get(Name(place), name) in picked or parts.count(Name(place)) > len(picked)


def path_purpose(route: Route, name: str) -> tuple[str, str]:
    """The type that a path parameter names and the field that it goes by, if that is not the key. Or two blanks."""
    value = Get(Name("path"), name)
    for part in _parts(route):
        match part:
            case Op("row", (Lit(str(table)), key)) if _holds(key, value):
                return table, ""
            case Op("related", (Lit(str(table)), Lit(str(field)), key)) if _holds(key, value):
                return table, field
    return "", ""


def query_purpose(route: Route, name: str) -> str:
    value = Get(Name("query"), name)
    parts = _parts(route)
    said = [*_paging(route, parts, value), *filter(None, (_selecting(part, value) for part in parts))]
    if not said:
        conditions = [part for part in parts if isinstance(part, Op) and part.name == "where"]
        said = [_as_filter(part.args[1], value) for part in conditions if _holds(part.args[1], value)]
    return " ".join(list(dict.fromkeys(said))[:1])


def narrowing(route: Route) -> str:
    """What a list asks of each entity whatever the call says, where that is a test of the entity alone."""
    for part in _parts(route):
        match part:
            case Op("where", (Op("rows", (Lit(table),)), condition)) if table == route.entity:
                if {name for name in condition.walk() if isinstance(name, Name)} == {Name("it")}:
                    return Wording().condition(condition)
    return ""


def member_purpose(route: Route, name: str) -> str:
    """Which field a member of the body sets, where its name does not tell, and what happens without it."""
    value, said = Get(Name("body"), name), []
    for effect in (effect for case in cases_of(route) for effect in case.effects):
        for field, rule in effect.set.items():
            match rule:
                case Op("default", (sent, Get(Name("old"), _))) if sent == value:
                    said.append("If left out, it stays as it is.")
                case Op("default", (sent, Lit(usual))) if sent == value and usual is not ABSENT:
                    becomes = "it is" if effect.action == "create" else "it is reset to"
                    said.append(f"If left out, {becomes} {dumps(usual).decode()[:60]}.")
            if field != name and _holds(rule, value) and not (isinstance(rule, Op) and rule.name == "when"):
                said.insert(0, f"Goes into the {effect.type}'s {field}.")
    return " ".join(list(dict.fromkeys(said))[:2])


def _parts(route: Route) -> list[Expr]:
    rules: list[Expr | None] = []
    for case in cases_of(route):
        rules += [*case.find.values(), case.when, *case.let.values()]
        for effect in case.effects:
            rules += [effect.target, effect.each, effect.when, *effect.set.values()]
        if case.answer:
            rules += [case.answer.status, case.answer.body, *case.answer.headers.values()]
    return [part for rule in rules if rule is not None for part in rule.walk()]


def _holds(expr: Expr, value: Expr) -> bool:
    return any(part == value for part in expr.walk())


def _spelled_out(route: Route, expr: Expr) -> list[Expr]:
    """An expression's parts, with those of the names that it uses, apart from the list itself."""
    bound = {name: rule for case in cases_of(route) for name, rule in case.let.items()}
    parts, waiting = [], [expr]
    while waiting:
        for part in waiting.pop().walk():
            parts.append(part)
            if isinstance(part, Name) and part.name in bound:
                waiting.append(bound.pop(part.name))
    return parts


def _paging(route: Route, parts: list[Expr], value: Expr) -> Iterator[str]:
    for part in parts:
        if not (isinstance(part, Op) and part.name == "slice"):
            continue
        listed, skip, size = (_spelled_out(route, arg) for arg in (*part.args, Lit(None))[:3])
        if value in listed:
            continue
        if value in size:
            yield "How many go on one page."
        elif value in skip:
            operators = {step.name for step in skip if isinstance(step, Op) and step not in listed + size}
            if "past" in operators:
                yield "Where the page starts: the cursor that the page before gave."
            elif "*" in operators:
                yield f"Which page, counted from {1 if '-' in operators else 0}."
            else:
                yield "How many to skip."


def _selecting(part: Expr, value: Expr) -> str:
    match part:
        case Op("search", (text, *fields)) if _holds(text, value):
            return f"Searches: keeps those whose {' or '.join(map(_field, fields))} contains this text, in any case."
        case Op("starts", (text, field)) if _holds(text, value):
            return f"Keeps those whose {_field(field)} starts with this text."
        case Op("equals", (Op("field", (_, chosen)), _)) if _holds(chosen, value):
            return "The name of the field to filter by."
        case Op("equals", (field, wanted)) if _holds(wanted, value):
            return f"Keeps those whose {_field(field)} is this value, or one of several."
        case Op("compares", (field, tests, Lit(list(known)))) if _holds(tests, value):
            return f"Tests {_field(field)}, as COMPARISON.VALUE with one of: {', '.join(known)}."
        case Op("matches", (_, text, *recorded)) if _holds(text, value):
            return _filter_language([clause for known in recorded for clause in _constants(known)])
        case Op("ordering", (chosen, _, fields, *_)) if _holds(chosen, value):
            return f"Sorts by one or more of: {', '.join(_constants(fields))}."
        case Op("ordering", (_, directions, *_)) if _holds(directions, value):
            return "The direction of each sort: asc or desc."
    return ""


def _constants(expr: Expr) -> list[str]:
    """The elements of an array of constants, or the names in an object."""
    if isinstance(expr, Lit):
        return list(map(str, expr.value)) if isinstance(expr.value, list | dict) else []
    return list(expr.members) if isinstance(expr, Obj) else [str(p.value) for p in expr.walk() if isinstance(p, Lit)]


def _filter_language(clauses: list[str]) -> str:
    """A recorded clause is a field, or `*` for any, and a comparison. `is` is that of a filter in JSON."""
    pairs = [clause.rpartition(" ")[::2] for clause in clauses]
    if pairs and all(comparison == "is" for _, comparison in pairs):
        fields = ", ".join("any field" if field == "*" else field for field, _ in pairs)
        return f"A filter, as the text of a JSON object with the values wanted for: {fields}."
    forms = ", ".join(f"`{'FIELD' if field == '*' else field} {comparison} VALUE`" for field, comparison in pairs)
    return f"A filter of clauses joined by &&, each like {forms or '`FIELD = VALUE`'}."


def _as_filter(condition: Expr, value: Expr) -> str:
    terms = condition.args if isinstance(condition, Op) and condition.name == "and" else (condition,)
    rule = "; and ".join(Wording().condition(term) for term in terms if _holds(term, value))
    return f"Keeps those for which {rule}." if len(rule) <= _LONGEST_RULE else "Filters the list."


def _field(expr: Expr) -> str:
    match expr:
        case Get(base, name) if base != Name("it"):
            return f"{_field(base)}'s {name}"
        case Op("row", (_, key)):
            return _field(key)
        case Op("each", (listed, Get(Name("it"), name))):
            return f"{name} of one of its {_field(listed)}"
        case Op("field"):
            return "chosen field"
    return Wording()(expr).removeprefix("its ")

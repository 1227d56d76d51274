"""Turns expressions into closures."""

from __future__ import annotations

from collections.abc import Mapping
from operator import itemgetter
from sys import intern

from playact.engine.operators import OPERATORS
from playact.engine.scope import Evaluate, Row, Scope, Table, shared
from playact.model.expression import ABSENT, Arr, Expr, Get, Lit, Name, Obj, Op
from playact.model.functions import NO_FUNCTIONS, Functions
from playact.model.jsontext import Json

IT = Name("it")


def _is_field(read: Get) -> bool:
    return read.base == IT and type(read.name) is str


def member_of(scope: Scope, value: Json, name: str | int) -> Json:
    if type(value) is dict:
        return value.get(name, ABSENT)
    if isinstance(value, Row):
        field = str(name)
        return value[field] if field in value else scope.lacking(value, field)
    if type(value) is list and type(name) is int and -len(value) <= name < len(value):
        return value[name]
    return None if value is None else ABSENT


class Compiler:
    """Compiles against one rule set's tables and views. Raises ValueError for a mistake in an expression."""

    def __init__(
        self, tables: Mapping[str, Table], views: Mapping[str, Expr], functions: Functions = NO_FUNCTIONS
    ) -> None:
        self.tables, self.functions = tables, functions
        self.view_names = views
        self.views: dict[str, Evaluate] = {}

    def __call__(self, expr: Expr) -> Evaluate:
        match expr:
            case Lit(value):
                return lambda scope: value
            case Name("it"):
                return lambda scope: scope.it
            case Name(name):
                name = intern(name)
                return lambda scope: scope.names.get(name, ABSENT)
            case Get(base, member):
                return self._member(base, member)
            case Obj(members):
                return self._object(members)
            case Arr(items):
                parts = [self(item) for item in items]
                return lambda scope: [value for part in parts if (value := part(scope)) is not ABSENT]
            case Op(word, args) if word in OPERATORS:
                return OPERATORS[word].compile(self, args)
            case Op(word, _):
                raise ValueError(f"there is no operator `{word}`")
        raise ValueError(f"{expr!r} is no expression")

    def constant(self, expr: Expr) -> Json:
        if not isinstance(expr, Lit):
            raise ValueError(f"`{expr.text}` must be written out, not computed")
        return shared(expr.value)

    def table(self, expr: Expr) -> Table:
        name = self.constant(expr)
        if not isinstance(name, str) or name not in self.tables:
            raise ValueError(f"there is no entity type {expr.text}")
        return self.tables[name]

    def _member(self, base: Expr, name: str | int) -> Evaluate:
        inner, field = self(base), intern(str(name))
        bound = intern(base.name) if isinstance(base, Name) else None
        of_it = bound == "it"

        def member(scope: Scope) -> Json:
            value = scope.it if of_it else inner(scope) if bound is None else scope.names.get(bound, ABSENT)
            if type(value) is dict:
                return value.get(name, ABSENT)
            if isinstance(value, Row):
                try:
                    return value[field]  # not `in` or `get`: the learner's rows fill in a field when it is missed
                except KeyError:
                    return scope.lacking(value, field)
            return member_of(scope, value, name)

        return member

    def layout(self, members: dict[str, Expr]) -> tuple[dict[str, Json], dict[str, str]]:
        """An object's constants, with a place held for each other member, and the members that are plain fields."""
        constants = {name: e.value if isinstance(e, Lit) else None for name, e in members.items()}
        plain = {name: intern(str(e.name)) for name, e in members.items() if isinstance(e, Get) and _is_field(e)}
        shown = set(plain.values())
        suited = [t.type for t in self.tables.values() if not shown.difference([t.key], t.type.fields, t.type.derived)]
        derived = {name for entity_type in suited for name in entity_type.derived}
        plain = {name: field for name, field in plain.items() if field not in derived}
        return {name: value for name, value in constants.items() if value is not ABSENT}, plain if len(
            plain
        ) > 1 else {}

    def _object(self, members: dict[str, Expr]) -> Evaluate:
        """Views are mostly constants and plain fields of `it`, so those are copied in bulk."""
        constants, plain = self.layout(members)
        read = itemgetter(*plain.values()) if plain else None
        slowly = [(name, self(members[name])) for name in plain]
        others = [(name, self(e)) for name, e in members.items() if name not in plain and not isinstance(e, Lit)]
        everything = slowly + others

        def build(scope: Scope) -> Json:
            built, rest = constants.copy(), others
            if read is not None:
                try:
                    values = read(scope.it)
                except (LookupError, TypeError):
                    rest = everything
                else:
                    built.update(zip(plain, values))
                    if ABSENT in values:
                        built = {name: value for name, value in built.items() if value is not ABSENT}
            for name, evaluate in rest:
                value = evaluate(scope)
                if value is ABSENT:
                    del built[name]
                else:
                    built[name] = value
            return built

        return build

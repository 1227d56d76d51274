"""What a rule's value for one entity depends on, apart from that entity.

    it.done == truth(query.done) and not row("project", it.project).archived

depends on `query.done` of the call, and on `archived` of the projects. While those stay as they are, so does the value.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from playact.engine.compiler import IT, Compiler
from playact.engine.operators import OPERATORS
from playact.engine.operators.lists import terms_of
from playact.engine.scope import MISFITS, SCALARS, Evaluate, Scope, Table, holds_entity
from playact.model.expression import Expr, Get, Lit, Name, Op

# These look at nothing but their arguments, and at most note a doubt. An operator that is neither pure nor listed here
# may read the clock or the whole session, so a rule with one is always worked out afresh.
_STEADY = frozenset((
    "agree", "and", "compares", "default", "each", "each_filed", "filled", "known", "lookup", "max", "min", "one", "or",
    "ordering", "page_size", "seen", "slug", "unknown", "unread", "when", "where",
))  # fmt: skip
_READ_A_TYPE = frozenset(("related", "row", "rows"))
_READ_ANY_FIELD = frozenset(("field", "matches", "past", "sort"))
_LONGEST_KEY = 2000
_NOW = re.compile(r"\bnow\b")

# For each type, the fields that are read of its entities. None stands for all of them.
Reads = Mapping[str, frozenset[str] | None]


@dataclass(frozen=True)
class Inputs:
    reads: Reads
    of_call: tuple[Evaluate, ...]

    def key(self, scope: Scope) -> str | None:
        """The values that this call gives them, as one text. None where they are in doubt, or no plain values."""
        if not self.of_call:
            return ""
        before, it = len(scope.doubts), scope.it
        try:
            values = [evaluate(scope) for evaluate in self.of_call]
            is_plain = len(scope.doubts) == before and (
                SCALARS.issuperset(map(type, values)) or not holds_entity(values)
            )
            key = repr(values) if is_plain else None
        except MISFITS:
            key = None
        del scope.doubts[before:]
        scope.it = it
        # A filter that says `now` passes other entities as time goes on.
        return key if key and len(key) <= _LONGEST_KEY and not ("now" in key and _NOW.search(key)) else None


class _Unsteady(Exception):
    pass


def inputs_of(rules: Iterable[Expr], table: Table | None, compiler: Compiler) -> Inputs | None:
    """For rules that see an entity of the table, or of any, as `it`. None if the state does not settle them."""
    search = _Search(table, compiler)
    try:
        for rule in rules:
            search.visit(rule)
        search.follow_derived()
    except (_Unsteady, RecursionError):
        return None
    return Inputs(search.reads, tuple(map(compiler, search.of_call)))


class _Search:
    """Errs towards more: a field's name counts for every type whose entities the rules can get hold of."""

    def __init__(self, table: Table | None, compiler: Compiler) -> None:
        self.reads: dict[str, frozenset[str] | None] = {}
        self.of_call: dict[Expr, None] = {}
        self._compiler = compiler
        self._held = {table.name} if table else set(compiler.tables)
        self._fields: set[str] = set()
        self._any_field = False
        self._followed: set[tuple[str, str] | str] = set()

    def visit(self, expr: Expr) -> None:
        if self._is_of_call(expr):
            return
        match expr:
            case Get(Op("row", (Lit(kind), key)), field) if self._is_stored(kind, field):
                self._read(kind, str(field))
                return self.visit(key)
            case Get(_, field):
                self._fields.add(str(field))
            case Op():
                self._operator(expr)
        for part in expr.parts:
            self.visit(part)

    def follow_derived(self) -> None:
        while waiting := [
            (kind, field)
            for kind in self._held
            for field in self._compiler.tables[kind].type.derived
            if (self._any_field or field in self._fields) and (kind, field) not in self._followed
        ]:
            self._followed.update(waiting)
            for kind, field in waiting:
                self.visit(self._compiler.tables[kind].type.derived[field])

    def _is_of_call(self, expr: Expr) -> bool:
        root, fields = expr, set()
        while isinstance(root, Get):
            fields.add(str(root.name))
            root = root.base
        if not isinstance(root, Name) or root == IT:
            return False
        self.of_call[expr] = None
        if root.name not in ("body", "path", "query"):
            self._fields |= fields
            self._held.update(name for name, table in self._compiler.tables.items() if fields & table.derived.keys())
        return True

    def _is_stored(self, kind: str, field: str | int) -> bool:
        return type(field) is str and field not in self._compiler.tables[kind].type.derived

    def _read(self, kind: str, *fields: str) -> None:
        if (so_far := self.reads.get(kind, frozenset())) is not None:
            self.reads[kind] = so_far.union(fields)

    def _operator(self, expr: Op) -> None:
        written = [arg.value for arg in expr.args if isinstance(arg, Lit)]
        if expr.name in _READ_A_TYPE:
            self.reads[written[0]] = None
            self._held.add(written[0])
            if expr.name == "related":
                self._fields.add(str(written[1]))
                # Whether all of a parent's entities are known depends on whether that parent is new.
                if reference := self._compiler.tables[written[0]].type.references.get(str(written[1])):
                    self._read(reference.to)
        elif expr.name == "show":
            if written[0] not in self._followed:
                self._followed.add(written[0])
                self.visit(self._compiler.view_names[written[0]])
        elif expr.name == "sort" and len(written) == len(expr.args) - 1 and all(type(t) is str for t in written):
            self._fields.update(term.field for term in terms_of(written))
        elif expr.name in _READ_ANY_FIELD:
            self._any_field = True
        elif expr.name not in _STEADY and OPERATORS[expr.name].style != "pure":
            raise _Unsteady

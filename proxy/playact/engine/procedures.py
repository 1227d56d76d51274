"""A route's plain course as one function: accept the call, find its entities, pass the checks, and write.

It gives up, with False, at anything else: a doubt about the call, a check that holds, a key that is taken. The handler
then takes everything back and starts again with its closures, so those alone say what happens in such cases.
It is written as `source` writes rules: from templates, with every name and value as a constant.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from playact.engine.accepting import Acceptor
from playact.engine.effects import CompiledEffect, check_unique, settle, version_of
from playact.engine.fitting import Fitter
from playact.engine.hot import HotCompiler
from playact.engine.operators.values import as_list
from playact.engine.scope import Scope
from playact.engine.session import Session
from playact.engine.source import Writer, is_certain
from playact.model.expression import Expr, Get, Lit, Name, Op
from playact.model.jsontext import Json
from playact.model.ruleset import Route

# It takes the scope, the session and the longest array that a bulk call may have.
Procedure = Callable[[Scope, Session, int], bool]
_IF_IN_DOUBT = "if doubts: return False"
_NEW = Name("new")


def procedure(
    route: Route,
    acceptors: Mapping[str, Acceptor],
    steps: Sequence[CompiledEffect],
    remember: Callable[[Scope, Json], Json] | None,
    compiler: HotCompiler,
    outer: Sequence[str],
) -> Procedure:
    """`outer` are the names that the route's earlier cases have found."""
    writer = compiler.writer()
    constant, value, fitter = writer.constant, writer.value, Fitter(writer, compiler)
    lines = ["doubts = scope.doubts", *fitter.path(acceptors["path"])]
    for name, rule in route.find.items():
        lines += [f"names[{constant(name)}] = {value(rule)}"]

    def checked() -> list[str]:
        checks = [f"if not {value(route.when)}: return False"] if route.when and route.otherwise else []
        checks += [f"if {value(check.when)}: return False" for check in route.checks]
        return [*checks, *fitter.query_and_body(acceptors["query"], acceptors.get("body"))]

    lines += [*writer.block(checked), _IF_IN_DOUBT]
    this = constant("this")
    before = f"{constant(remember)}(scope, names[{this}])" if remember else f"names[{this}]"
    lines += [f"names[{constant('before')}] = {before} if {this} in names else None"]
    named = [*outer, *route.find, "old"]
    for step in steps:
        lines += [*_Effect(step, writer, named).lines(), _IF_IN_DOUBT]
        named += [step.effect.name] if step.effect.name else []
    return writer.defined([*lines, "return True"], "scope, session, most")


def _indented(lines: list[str]) -> list[str]:
    return [f" {line}" for line in lines]


def _is_looked_up(rule: Expr) -> bool:
    return isinstance(rule, Op) and rule.name == "lookup" and isinstance(rule.args[1], Lit)


class _Effect:
    """What `CompiledEffect.run` does for a create, or for an update that keeps the key, while nothing is in doubt."""

    def __init__(self, step: CompiledEffect, writer: Writer, named: Sequence[str]) -> None:
        """`named` are the names that may hold an entity by now, which must follow it to its new version."""
        self._named = [name for name in dict.fromkeys([*named, *["item"] * bool(step.effect.each)]) if name != "before"]
        self._step, self._effect, self._writer = step, step.effect, writer
        self._table, self._key = writer.constant(step.table.name), writer.constant(step.table.key)

    def lines(self) -> list[str]:
        step, effect, constant = self._step, self._effect, self._writer.constant
        if (step.counts and not effect.each) or (effect.action == "create" and step.spaced and not self._positions()):
            return [f"{constant(step.run)}(scope, session, None, None)"]
        if effect.action == "create":
            lines = self._create()
        elif effect.action in ("update", "doubt") and effect.target and step.table.key not in effect.set:
            lines = self._update(effect.target)
        else:
            return [f"{constant(step.run)}(scope, session, None, None)"]
        item = f"names[{constant('item')}]"
        if effect.each:
            each = self._listed(effect.each)
            loop = f"names[{constant('nth')}], item in {constant(enumerate)}({each}, {constant(1)})"
            lines = [f"for {loop if step.counts else f'item in {each}'}:", f" {item} = item", *_indented(lines)]
        else:
            lines = [f"{item} = item = ABSENT", *lines]
        if step.spaced and effect.action == "create":
            lines = ["placed = False", *lines, f"if placed: {constant(step.place_new)}(scope, session, results)"]
        if not effect.name:
            return ["results = []", *lines]
        named = "results" if effect.each else f"results[{constant(0)}] if results else None"
        return ["results = []", *lines, f"names[{constant(effect.name)}] = {named}"]

    def _create(self) -> list[str]:
        step, constant = self._step, self._writer.constant
        is_taken = f"session.get({self._table}, key) is not None"
        late = self._positions()
        placed = [*self._fill(late), f"{constant(step.doubt_crowded)}(session, row)", "placed = True"]
        placed = [f"if not {constant(step.follows_crowded)}(session, row):", *_indented(placed)]
        return self._if_wanted([
            f"names[{constant('new')}] = row = Row({constant(step.constants)})",
            f"session.writes = row.rank = row.touched = session.writes + {constant(1)}",
            f"row.table, row.guesses = {constant(step.table)}, {constant(step.unset)}",
            *self._fill([name for name, _ in step.rules if name not in late]),
            f"if type(key := row.get({self._key})) not in KEY_TYPES: return False",
            f"if not (key := str(key)) or {is_taken}: return False",
            *(placed if late else []),
            *self._put("None"),
        ])  # fmt: skip

    def _positions(self) -> list[str]:
        """The positions, if they may be set last or not at all: no rule reads them, and they draw nothing."""
        rules, names = self._effect.set, {spaced.field for spaced in self._step.spaced}
        uses = [part for rule in rules.values() for part in rule.walk()]
        read = [part.name for part in uses if isinstance(part, Get) and part.base == _NEW]
        is_free = uses.count(_NEW) == len(read) and names.isdisjoint(read) and names.isdisjoint(self._step.generated)
        late = [name for name, _ in self._step.rules if name in names]
        return late if is_free and len(late) == len(names) else []

    def _update(self, target: Expr) -> list[str]:
        step, constant = self._step, self._writer.constant
        lines = [f"names[{constant('new')}] = row = {constant(version_of)}(old, {constant(step.constants)})"]
        if self._effect.action == "update":
            lines += [f"session.writes = row.touched = session.writes + {constant(1)}"]
        moved = [
            f"if row.get({name}) != old.get({name}): return False" for name in (constant(s.field) for s in step.spaced)
        ]
        lines += [*self._fill([name for name, _ in step.rules]), *moved, *self._put("old")]
        for name in map(constant, self._named):
            lines += [f"if names.get({name}) is old: names[{name}] = row"]
        return [
            f"for old in {self._listed(target)}:",
            " if type(key := old[old.table.key]) not in KEY_TYPES or not (key := str(key)): return False",
            f" names[{constant('old')}] = old = session.get({self._table}, key)",
            " if old is None: continue",
            *_indented(self._if_wanted(lines)),
        ]

    def _listed(self, rule: Expr) -> str:
        otherwise = f"value if type(value) is list else {self._writer.constant(as_list)}(value)"
        return f"((value,) if type(value := {self._writer.value(rule)}) is Row else {otherwise})"

    def _if_wanted(self, lines: list[str]) -> list[str]:
        lines = [_IF_IN_DOUBT, *lines]
        return [f"if {self._writer.value(self._effect.when)}:", *_indented(lines)] if self._effect.when else lines

    def _fill(self, names: list[str]) -> list[str]:
        variables = {"new": "row", "item": "item"} if self._effect.action == "create" else {"new": "row"}
        return self._writer.block(lambda: self._fields(names), "new", **variables)

    def _fields(self, names: list[str]) -> list[str]:
        writer, effect, lines, certain = self._writer, self._effect, [], []
        sent = {"body", "path", "query"}.difference(self._named)
        sent |= {"item"} if not effect.each or is_certain(effect.each, sent) else set()
        for name in names:
            field, rule = writer.constant(name), effect.set[name]
            if name == self._step.table.key:
                lines += [f"row[{field}] = {writer.value(rule)}", _IF_IN_DOUBT]
            elif is_certain(rule, sent) or (isinstance(rule, Op) and rule.name == "now"):
                lines += [f"row[{field}] = {writer.value(rule)}"]
                certain += [name]
            else:
                is_odd = "doubts" if _is_looked_up(rule) else "doubts or type(value) not in SCALARS"
                is_odd += "" if effect.action == "create" else f" or {field} in row.guesses"
                stored = f"{writer.constant(self._step.store)}(scope, row, {field}, value, {writer.constant(0)})"
                lines += [f"value = {writer.value(rule)}", f"if {is_odd}: {stored}", f"else: row[{field}] = value"]
        if certain and effect.action != "create":
            lines += [f"if row.guesses: {writer.constant(settle)}(row, {writer.constant(frozenset(certain))})"]
        return lines

    def _put(self, old: str) -> list[str]:
        unique = [f"{self._writer.constant(check_unique)}(scope, session, {old}, row)", _IF_IN_DOUBT]
        return [
            *(unique if self._step.table.type.unique else []),
            f"session.put({self._table}, key, row)",
            "results.append(row)",
        ]

"""Writes an expression as one Python function, which costs more to compile than closures do and less to run.

    default(item.size, 0)   ->   def rule(scope):
                                     return c1 if (t0 := ...) is ABSENT else t0

The source is made of this file's templates and of numbered names, and of nothing else. Every name, text and number of a
rule reaches the function as the value of such a name (`constant`), so nothing that a user wrote can become code.
An operator without a template is called as the function that it is, and a form without one is built as a closure.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from sys import intern
from types import CodeType, FunctionType

from playact.engine.compiler import IT, Compiler, member_of
from playact.engine.operators import OPERATORS
from playact.engine.operators.entities import rows_by, through
from playact.engine.operators.logic import as_sorted, in_rival_orders
from playact.engine.operators.values import TRANSFORMS, as_list, has
from playact.engine.renderings import LastShown
from playact.engine.scope import KEY_TYPES, SCALARS, Evaluate, Row, Scope, shared
from playact.model.expression import ABSENT, Arr, Expr, Get, Lit, Name, Obj, Op
from playact.model.jsontext import Json
from playact.model.shapes import as_text, equal, is_empty

# Python's parser takes 200 brackets within each other, and a template opens up to four. Deeper parts become functions.
_DEEPEST = 20
_SENT = ("body", "item", "path", "query")
_TYPES = {"array": list, "object": dict, "string": str}
# Forms without a template, which a function of their own would do nothing but call.
_ONLY_CALLED = frozenset(("each", "known", "one", "related", "rows", "seen"))
_LEFT_OUT = Lit(ABSENT)
# Python reads a plain dict faster than a Row, which makes up for copying it from so many reads on.
_WORTH_COPYING = 3


def _present(*values: Json) -> list[Json]:
    return [value for value in values if value is not ABSENT]


def is_certain(rule: Expr, sent: set[str]) -> bool:
    """Whether a rule only chooses among what the call sent and constants: no doubt, and no entity."""
    match rule:
        case Lit():
            return True
        case Name(name):
            return name in sent
        case Get() | Op("default" | "filled" | "when" | "empty" | "sent" | "not"):
            return all(is_certain(part, sent) for part in rule.parts)
    return False


def _waivers(condition: Expr) -> list[Expr] | None:
    """Tests of the query alone that together make a condition true, as `empty(query.q)` does in front of an `or`."""
    waivers = []
    for part in condition.args if isinstance(condition, Op) and condition.name == "and" else (condition,):
        if not (isinstance(part, Op) and part.name == "or" and part.args and is_certain(part.args[0], {"query"})):
            return None
        waivers.append(part.args[0])
    return waivers


def _is_present(rule: Expr) -> bool:
    match rule:
        case Op("default" | "filled", (_, fallback)):
            return _is_present(fallback)
        case Lit(value):
            return value is not ABSENT
    return isinstance(rule, Obj | Arr) or (isinstance(rule, Op) and rule.name in ("now", "count"))


def _passed_on(expr: Expr) -> Expr:
    """The innermost part whose null or absence is that of the whole, as the key in `show("tag", row("tag", key))`."""
    match expr:
        case Op("show" | "row", (Lit(), inner)):
            return _passed_on(inner)
        case Op("agree", (_, *rules)) if len({as_sorted(rule)[0] for rule in rules}) == 1:
            return _passed_on(as_sorted(rules[0])[0])
    return expr


def _is_lookup(expr: Expr) -> bool:
    """A field of an entity that another refers to, as in `row("project", it.project).name`."""
    match expr:
        case Get(Op("row", (Lit(), Get(Name())))):
            return True
    return False


class _Members:
    """Any value, to be read as an object is."""

    __slots__ = ("_scope", "_value")

    def __init__(self, scope: Scope, value: Json) -> None:
        self._scope, self._value = scope, value

    def get(self, name: str, fallback: Json) -> Json:
        return fallback if (found := member_of(self._scope, self._value, name)) is ABSENT else found


_GLOBALS: Mapping[str, object] = {
    "__builtins__": {}, "ABSENT": ABSENT, "KEY_TYPES": KEY_TYPES, "KeyError": KeyError, "Members": _Members, "Row": Row,
    "SIZED": frozenset((str, list, dict)), "NO_FIELDS": {}, "SCALARS": SCALARS,
    "as_text": as_text, "dict": dict, "in_rival_orders": in_rival_orders, "is_empty": is_empty, "len": len,
    "list": list, "member_of": member_of, "present": _present, "rows_by": rows_by, "str": str, "through": through,
    "type": type,
}  # fmt: skip


@lru_cache(maxsize=512)
def code_of(source: str) -> CodeType:
    """Rules that differ only in their names and constants have the same source."""
    return next(part for part in compile(source, "<rule>", "exec").co_consts if isinstance(part, CodeType))


@dataclass
class _Root:
    """A name whose members a block reads. The block starts by putting its value in `r0`, and in `f0` its members."""

    number: int
    is_sent: bool
    reads: int = 0

    def lines(self, value: str) -> list[str]:
        held = f"r{self.number}"
        if self.is_sent:
            return [f"if type(f{self.number} := {value}) is not dict: f{self.number} = Members(scope, f{self.number})"]
        fields = f"{held}.copy()" if self.reads >= _WORTH_COPYING else held
        return [f"f{self.number} = {fields} if type({held} := {value}) is Row else NO_FIELDS"]

    def member(self, name: str, if_unsent: str = "ABSENT") -> str:
        self.reads += 1
        fields = f"f{self.number}"
        if self.is_sent:
            return f"{fields}.get({name}, {if_unsent})"
        return f"{fields}[{name}] if {name} in {fields} else member_of(scope, r{self.number}, {name})"


class Writer:
    """Writes one function. `compiler` makes the parts that it calls, and `closures` those for the rare cases."""

    def __init__(
        self,
        compiler: Compiler,
        closures: Compiler,
        apart: Callable[[Expr], Evaluate | None],
        last_shown: Mapping[str, LastShown],
    ) -> None:
        self._compiler, self._closures, self._apart, self._last_shown = compiler, closures, apart, last_shown
        self._globals = dict(_GLOBALS)
        self._numbers = count()
        self._names: dict[object, str] = {}
        self._depth = 0  # which also numbers a template's variable, apart from those of the templates around it
        self._has_fields = False
        self._variables: Mapping[str, str] = {}
        self._roots: dict[Name, _Root] | None = None
        self._filling: Name | None = None
        self._operand: tuple[Expr | None, str] = (None, "")  # a part that is in a variable already
        self._repeated: Container[Expr] = ()
        self._kept: dict[Expr, str] = {}  # the variables for values that the function works out once

    def function(self, expr: Expr) -> Evaluate:
        if isinstance(expr, Obj):
            return self.object(expr, {})
        if isinstance(expr, Op) and expr.name in _ONLY_CALLED:
            return self._apart(expr) or OPERATORS[expr.name].compile(self._compiler, expr.args)
        self._repeated = {part for part, times in Counter(filter(_is_lookup, expr.walk())).items() if times > 1}
        return self.defined(self.block(lambda: [f"return {self.value(expr)}"]))

    def defined(self, lines: list[str], parameters: str = "scope") -> Callable[..., Json]:
        head = [f"def rule({parameters}):", *["names = scope.names"] * any("names" in line for line in lines)]
        head += [f"{variable} = None" for variable in self._kept.values()]
        # A copy of the code, because Python tunes it to the globals that it meets.
        return FunctionType(code_of("\n ".join([*head, *lines])).replace(), self._globals)

    def constant(self, value: Json) -> str:
        if value is None:
            return "None"
        name = intern(f"c{next(self._numbers)}")
        if callable(value) or type(value) is str:  # past 128 names, Python needs an extra step for each
            name = self._names.setdefault(value, name)
        self._globals[name] = shared(value)
        return name

    def block(self, write: Callable[[], list[str]], filling: str = "", **variables: str) -> list[str]:
        """Lines during which no name gets another value, so that each is looked up once, at their start.

        `variables` are the function's own that hold some names. `filling` names a Row whose fields the lines set.
        """
        self._roots, self._variables, self._filling = {}, variables, Name(filling)
        lines = write()
        start = [line for name, root in self._roots.items() for line in root.lines(self.value(name))]
        self._roots, self._variables, self._filling = None, {}, None
        return [*start, *lines]

    def value(self, expr: Expr) -> str:
        if expr is self._operand[0]:
            return self._operand[1]
        if isinstance(expr, Lit):
            return self.constant(expr.value)
        if isinstance(expr, Name):
            if expr == IT:
                return "scope.it"
            return self._variables.get(expr.name) or f"names.get({self.constant(intern(expr.name))}, ABSENT)"
        if isinstance(expr, Obj) or self._depth == _DEEPEST:
            return self._call(self._compiler(expr))
        if special := self._apart(expr):
            return self._call(special)
        self._depth += 1
        written = self._compound(expr)
        self._depth -= 1
        if _is_lookup(expr) and expr in self._repeated:
            # With doubts about, it is worked out again, in case they are its own.
            return f"({(kept := self._variable(expr))} if {kept} and not scope.doubts else ({kept} := ({written})))"
        return f"({written})"

    def _variable(self, expr: Expr) -> str:
        return self._kept.setdefault(expr, f"s{len(self._kept)}")

    def _call(self, evaluate: Evaluate) -> str:
        return f"{self.constant(evaluate)}(scope)"

    def _compound(self, expr: Expr) -> str:
        if isinstance(expr, Get):
            return self._member(expr)
        if isinstance(expr, Arr):
            return f"present({', '.join(map(self.value, expr.items))})"
        assert isinstance(expr, Op)
        if written := self._template(expr):
            return written
        operator = OPERATORS[expr.name]
        if operator.style == "form":
            return self._call(operator.compile(self._compiler, expr.args))
        arguments = ["scope"] * (operator.style == "scoped") + [self.value(arg) for arg in expr.args]
        return f"{self.constant(operator.function)}({', '.join(arguments)})"

    def _member(self, read: Get) -> str:
        """What a call sends is mostly an object, and anything else mostly an entity."""
        held, found, root = f"t{self._depth}", "found", read.base
        name = self.constant(intern(read.name) if type(read.name) is str else read.name)
        if isinstance(root, Name) and type(read.name) is str:
            if self._has_fields and root == IT:
                return f"fields[{name}] if {name} in fields else scope.lacking(scope.it, {name})"
            if root == self._filling:
                row = self.value(root)
                return (
                    f"{found} if ({found} := {row}.get({name}, {row})) is not {row} else scope.lacking({row}, {name})"
                )
            if self._roots is not None:
                return self._root(root, self._roots).member(name)
        while isinstance(root, Get):
            root = root.base
        base, otherwise = self.value(read.base), f"member_of(scope, {held}, {name})"
        if isinstance(root, Name) and root.name in _SENT:
            return f"{held}.get({name}, ABSENT) if type({held} := {base}) is dict else {otherwise}"
        stored = f"type({held} := {base}) is Row and ({found} := {held}.get({name}, {held})) is not {held}"
        return f"{found} if {stored} else {otherwise}"

    def _root(self, name: Name, roots: dict[Name, _Root]) -> _Root:
        return roots.setdefault(name, _Root(len(roots), name.name in _SENT))

    def _is_empty(self, expr: Expr) -> str:
        """Leaves the value in the template's variable."""
        held = f"t{self._depth}"
        otherwise = f"type({held}) is str and is_empty({held}) if {held} else type({held}) in SIZED"
        return f"(({held} := {self.value(expr)}) is None or {held} is ABSENT or ({otherwise}))"

    def _template(self, expr: Op) -> str | None:
        value, held = self.value, f"t{self._depth}"
        match expr.name, expr.args:
            case "when", (condition, then, *otherwise):
                return f"{value(then)} if {value(condition)} else {value((*otherwise, _LEFT_OUT)[0])}"
            case "default", (Get(Name(sent) as root, str(name)), Lit(written)) if (
                sent in _SENT and self._roots is not None
            ):
                return self._root(root, self._roots).member(self.constant(intern(name)), self.constant(written))
            case "default", (first, fallback):
                return f"{value(fallback)} if ({held} := {value(first)}) is ABSENT else {held}"
            case "filled", (first, fallback):
                return f"{value(fallback)} if {self._is_empty(first)} else {held}"
            case "empty", (first,):
                return self._is_empty(first)
            case "blank", (first,):
                return f"not ({held} := {value(first)}) or type({held}) is str and is_empty({held})"
            case "each", (values, _) if is_certain(values, {"body", "query"}):
                mapped = self._call(OPERATORS["each"].compile(self._compiler, expr.args))
                return f"{mapped} if type({held} := {value(values)}) is list else {held}"
            case "each_filed", (Get(Name("it"), _) as links, _) | (
                Op("filled", (Get(Name("it"), _), Lit())) as links,
                _,
            ):
                shown = self._call(OPERATORS["each_filed"].compile(self._compiler, expr.args))
                return f"{shown} if ({held} := {value(links)}) else {held}"
            case word, (first, *rest) if word in TRANSFORMS and all(isinstance(part, Lit) for part in rest):
                applied = f"{self.constant(TRANSFORMS[word])}({', '.join([held, *map(value, rest)])})"
                return f"{held} if ({held} := {value(first)}) is None or {held} is ABSENT else {applied}"
            case "!=", (first, second):
                return f"not {self.constant(equal)}({value(first)}, {value(second)})"
            case "and", (_, *_):
                return f"True if {' and '.join(map(value, expr.args))} else False"
            case "or", (_, *_):
                return f"True if {' or '.join(map(value, expr.args))} else False"
            case "not", (first,):
                return f"not {value(first)}"
            case "sent", (first,):
                return f"{value(first)} is not ABSENT"
            case "count", (first,):
                return f"len({value(first)} or ())"
            case "has", (Lit(listed), wanted):
                texts = self.constant(frozenset(map(as_text, as_list(listed))))
                asked = f"{self.constant(has)}({self.constant(listed)}, {held})"
                return f"str({held}) in {texts} if type({held} := {value(wanted)}) in KEY_TYPES else {asked}"
            case "now", _:
                # A call has one instant, so a function asks for each spelling once.
                clock = self._variable(expr)
                return f"{clock} or ({clock} := {self._call(self._closures(expr))})"
            case "==", (first, Lit(str() | None as written)):
                return f"{value(first)} == {self.constant(written)}"
            case "==", (Op("count") as first, Lit(written)) if type(written) is int:
                return f"{value(first)} == {self.constant(written)}"
            case "where", (values, condition) if waivers := _waivers(condition):
                filtered = self._call(OPERATORS["where"].compile(self._compiler, expr.args))
                return f"list({value(values)} or ()) if {' and '.join(map(value, waivers))} else {filtered}"
            case "is_a", (first, Lit(str(shape))) if shape in _TYPES:
                return f"type({value(first)}) is {self.constant(_TYPES[shape])}"
            case "text", parts if all(not isinstance(part, Lit) or type(part.value) is str for part in parts):
                spelled = (value(part) if isinstance(part, Lit) else self._text(part) for part in parts)
                return f"{self.constant(''.join)}([{', '.join(spelled)}])"
            case "next", (Lit(counter), *rest) if not rest[1:]:
                parent = self._text(rest[0]) if rest else self.constant("")
                return f"scope.store.advance({self.constant(counter)}, {parent}, {(one := self.constant(1))}, {one})"
            case "row", (Lit(kind), key):
                table = self.constant(self._compiler.tables[kind].name)
                by_key = f"type({held} := {value(key)}) in KEY_TYPES and scope.store.get({table}, str({held}))"
                by_keys = f"[] if type({held}) is list and not {held} else rows_by(scope, {table}, {held})"
                return f"{by_key} or (None if {held} is None else {by_keys})"
            case "show", (Lit(view), entities):
                return self._shown(view, entities)
            case "agree", (field, *rules):
                sources, orders = zip(*map(as_sorted, rules))
                if len(set(sources)) == 1:
                    ordered = f"in_rival_orders(scope, {self.constant((self._closures(field), orders))}, {held})"
                    return f"{ordered} if type({held} := {value(sources[0])}) is list and {held} else {held}"
        return None

    def _shown(self, view: str, entities: Expr) -> str:
        held, last, outer = f"t{self._depth}", self.constant(self._last_shown[view]), self._operand
        operand = self.value(inner := _passed_on(entities))
        self._operand = (inner, held)
        shown = f"through(scope, {self.constant(self._compiler.views)}[{self.constant(view)}], {held})"
        shown = f"{last}.value if ({held} := {self.value(entities)}) is {last}.row else {shown}"
        self._operand = outer
        shown = f"({shown}) if {held} or type({held}) is not list else []"
        return f"{held} if ({held} := {operand}) is None or {held} is ABSENT else ({shown})"

    def _text(self, expr: Expr) -> str:
        held = f"t{self._depth}"
        return f"(str({held}) if type({held} := {self.value(expr)}) in KEY_TYPES else as_text({held}))"

    def object(self, expr: Obj, given: Mapping[str, Evaluate]) -> Evaluate:
        """The plain fields come first, and have no effects. An entity that lacks one is left to the closures."""
        constants, plain = self._compiler.layout(expr.members)
        lines = [f"built = {self.constant(constants)}.copy()"]
        if plain:
            slowly = f"return {self._call(self._closures(expr))}"
            lines += [f"if type(scope.it) is not Row: {slowly}", "fields = scope.it.copy()", "try:"]
            for name, field in plain.items():
                # Most fields of most entities are at their default, which the copy has already.
                constants[name] = self._default(field)
                value = f"fields[{self.constant(field)}]"
                lines += [f" if {value} is not {self.constant(constants[name])}:"]
                lines += [f"  {line}" for line in self._put(name, value)]
            lines += [f"except KeyError: {slowly}"]
            self._has_fields = True
        rest = {name: rule for name, rule in expr.members.items() if name not in plain and not isinstance(rule, Lit)}
        return self.defined([*lines, *self.block(lambda: self._put_all(rest, given)), "return built"])

    def _default(self, field: str) -> Json:
        defaults = (table.defaults[field] for table in self._compiler.tables.values() if field in table.defaults)
        return next((shared(value) for value in defaults if value is not ABSENT), None)

    def _put_all(self, members: Mapping[str, Expr], given: Mapping[str, Evaluate]) -> list[str]:
        lines = []
        for name, rule in members.items():
            value = self._call(given[name]) if name in given else self.value(rule)
            lines += [f"built[{self.constant(name)}] = {value}"] if _is_present(rule) else self._put(name, value)
        return lines

    def _put(self, name: str, value: str) -> list[str]:
        member = self.constant(name)
        return [f"if (value := {value}) is ABSENT: del built[{member}]", f"else: built[{member}] = value"]

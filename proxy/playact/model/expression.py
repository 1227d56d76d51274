"""The syntax of the rule language: expressions, their text, and templates that hold them.

The text is a small part of Python's expression syntax. It is parsed and never executed; `engine` gives it meaning.
"""

from __future__ import annotations

import ast
import json
import keyword
import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import TYPE_CHECKING

from playact.model.jsontext import Json


class Absent(Enum):
    """A member that is left out. It differs from null."""

    ABSENT = "absent"

    def __bool__(self) -> bool:
        return False


ABSENT = Absent.ABSENT
_WORDS: dict[str, Json] = {"true": True, "false": False, "null": None, "absent": ABSENT}
_INFIX: dict[type[ast.AST], str] = {
    ast.Or: "or", ast.And: "and", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">",
    ast.GtE: ">=", ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/",
}  # fmt: skip
_BINDING = {"or": 1, "and": 2, "not": 3, "+": 5, "-": 5, "*": 6, "/": 6} | dict.fromkeys(
    ("==", "!=", "<", "<=", ">", ">="), 4
)


class Expr:
    """An expression. Two are equal when their text is."""

    text: str

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> str:
            """Spells `text` when it is first read. The learner reads it so often that `cached_property` is too slow."""
            if name != "text":
                raise AttributeError(name)
            text = self.__dict__["text"] = self._spell()
            return text

    def _spell(self) -> str:
        raise NotImplementedError

    @property
    def parts(self) -> tuple[Expr, ...]:
        return ()

    def walk(self) -> Iterator[Expr]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def __getitem__(self, name: str | int) -> Get:
        return Get(self, name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expr) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, eq=False, repr=False)
class Lit(Expr):
    value: Json

    def _spell(self) -> str:
        return "absent" if self.value is ABSENT else json.dumps(self.value, ensure_ascii=False)


@dataclass(frozen=True, eq=False, repr=False)
class Name(Expr):
    name: str

    def _spell(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False, repr=False)
class Get(Expr):
    base: Expr
    name: str | int

    @property
    def parts(self) -> tuple[Expr, ...]:
        return (self.base,)

    def _spell(self) -> str:
        base = f"({self.base.text})" if isinstance(self.base, Lit) else _within(self.base, 7)
        return f"{base}.{self.name}" if is_plain(self.name) else f"{base}[{Lit(self.name).text}]"


@dataclass(frozen=True, eq=False, repr=False)
class Op(Expr):
    name: str
    args: tuple[Expr, ...]

    @property
    def parts(self) -> tuple[Expr, ...]:
        return self.args

    def _spell(self) -> str:
        if self.name == "not":
            return f"not {_within(self.args[0], 4)}"
        if self.name in _BINDING:
            return f" {self.name} ".join(_within(arg, _BINDING[self.name] + 1) for arg in self.args)
        return f"{self.name}({', '.join(arg.text for arg in self.args)})"


@dataclass(frozen=True, eq=False, repr=False)
class Obj(Expr):
    members: dict[str, Expr]

    @property
    def parts(self) -> tuple[Expr, ...]:
        return tuple(self.members.values())

    def _spell(self) -> str:
        return "{" + ", ".join(f"{Lit(name).text}: {value.text}" for name, value in self.members.items()) + "}"


@dataclass(frozen=True, eq=False, repr=False)
class Arr(Expr):
    items: tuple[Expr, ...]

    @property
    def parts(self) -> tuple[Expr, ...]:
        return self.items

    def _spell(self) -> str:
        return "[" + ", ".join(item.text for item in self.items) + "]"


def op(name: str, *args: Json) -> Op:
    """An operator applied to expressions, or to plain values."""
    return Op(name, tuple(arg if isinstance(arg, Expr) else Lit(arg) for arg in args))


def is_op(expr: Expr | None, *names: str) -> bool:
    return isinstance(expr, Op) and expr.name in names


def is_plain(name: str | int) -> bool:
    """Whether a name can stand bare, or after a dot."""
    return isinstance(name, str) and name.isascii() and name.isidentifier() and not keyword.iskeyword(name)


def _within(expr: Expr, binding: int) -> str:
    loose = isinstance(expr, Op) and _BINDING.get(expr.name, 9) < binding
    return f"({expr.text})" if loose else expr.text


def _object(members: dict[str, Expr]) -> Expr:
    values = {name: v.value for name, v in members.items() if isinstance(v, Lit) and v.value is not ABSENT}
    return Lit(values) if len(values) == len(members) else Obj(members)


def _array(items: list[Expr]) -> Expr:
    values = [item.value for item in items if isinstance(item, Lit) and item.value is not ABSENT]
    return Lit(values) if len(values) == len(items) else Arr(tuple(items))


@lru_cache(maxsize=4096)
def parse(text: str) -> Expr:
    """Raises ValueError, with the cause, for text that is no expression."""
    try:
        return _read(ast.parse(text.strip(), mode="eval").body)
    except SyntaxError as error:
        raise ValueError(f"{error.msg} at character {error.offset} of `{text}`") from None
    except (RecursionError, MemoryError):
        raise ValueError("the expression is nested too deeply") from None


def _read(node: ast.expr) -> Expr:
    match node:
        case ast.Constant(str() | int() | float() as value) if not isinstance(value, bool):
            return _scalar(value)
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return _scalar(-number)
        case ast.UnaryOp(ast.Not(), operand):
            return Op("not", (_read(operand),))
        case ast.Name(name):
            return Lit(_WORDS[name]) if name in _WORDS else Name(name)
        case ast.Attribute(base, name):
            return Get(_read(base), name)
        case ast.Subscript(base, ast.Constant(str() | int() as member)):
            return Get(_read(base), member)
        case ast.Subscript(base, ast.UnaryOp(ast.USub(), ast.Constant(int() as place))):
            return Get(_read(base), -place)
        case ast.Call(ast.Name(name), args, []):
            return Op(name, tuple(map(_read, args)))
        case ast.BoolOp(word, values):
            return Op(_INFIX[type(word)], tuple(map(_read, values)))
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _INFIX:
            return Op(_INFIX[type(sign)], (_read(left), _read(right)))
        case ast.List(items):
            return _array([_read(item) for item in items])
        case ast.Dict(keys, values):
            names = [key.value for key in keys if isinstance(key, ast.Constant) and isinstance(key.value, str)]
            if len(names) == len(keys):
                return _object({name: _read(value) for name, value in zip(names, values)})
    raise ValueError(f"`{ast.unparse(node)}` is not part of the rule language")


def _scalar(value: Json) -> Lit:
    if isinstance(value, str):
        value.encode()  # a lone surrogate raises a ValueError here, and not later in an answer
    elif not (value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))):
        raise ValueError(f"{value!r} is no JSON value")
    return Lit(value)


def from_template(template: Json) -> Expr:
    """A template is JSON in which a string that starts with `=` is an expression."""
    if isinstance(template, dict):
        return _object({str(name): from_template(value) for name, value in template.items()})
    if isinstance(template, list):
        return _array([from_template(item) for item in template])
    return parse(template[1:]) if isinstance(template, str) and template.startswith("=") else _scalar(template)


def to_template(expr: Expr) -> Json:
    match expr:
        case Obj(members):
            return {name: to_template(value) for name, value in members.items()}
        case Arr(items):
            return [to_template(item) for item in items]
        case Lit(dict() as values):
            return {name: to_template(Lit(value)) for name, value in values.items()}
        case Lit(list() as elements):
            return [to_template(Lit(item)) for item in elements]
        case Lit(value) if value is not ABSENT and not (isinstance(value, str) and value.startswith("=")):
            return value
    return f"={expr.text}"

"""The registry of operators, and the three ways to add one. A function's docstring is the operator's manual."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Protocol, TypeVar

from playact.engine.scope import Evaluate, Table
from playact.model.expression import Expr, Lit
from playact.model.functions import Functions
from playact.model.jsontext import Json

Function = TypeVar("Function", bound=Callable[..., Json])
_TAKES_MORE = 0x04  # the flag of a function with *args


class Compiling(Protocol):
    """What a form needs of the compiler."""

    functions: Functions
    view_names: Mapping[str, Expr]
    views: dict[str, Evaluate]

    def __call__(self, expr: Expr) -> Evaluate: ...

    def constant(self, expr: Expr) -> Json: ...

    def table(self, expr: Expr) -> Table: ...


@dataclass(frozen=True)
class Operator:
    """A `pure` function takes values, a `scoped` one the scope first, and a `form` the compiler and expressions."""

    name: str
    style: Literal["pure", "scoped", "form"]
    function: Callable[..., Json]
    generates: bool = False

    @property
    def doc(self) -> str:
        return (self.function.__doc__ or "").partition("\n")[0]

    @cached_property
    def parameters(self) -> list[str]:
        """Optional ones end in `?`, and one that repeats in `...`."""
        function = getattr(self.function, "__wrapped__", self.function)
        code = function.__code__
        names = list(code.co_varnames[: code.co_argcount])
        for place in range(len(function.__defaults__ or ())):
            names[-1 - place] += "?"
        more = [code.co_varnames[code.co_argcount] + "..."] if code.co_flags & _TAKES_MORE else []
        return names[self.style != "pure" :] + more

    def compile(self, compiler: Compiling, args: tuple[Expr, ...]) -> Evaluate:
        parameters, function = self.parameters, self.function
        too_many = len(args) > len(parameters) and not any(name.endswith("...") for name in parameters)
        if too_many or len(args) < sum(name[-1] not in "?." for name in parameters):
            raise ValueError(f"`{self.name}` takes ({', '.join(parameters)}), not {len(args)} values")
        if self.style == "form":
            built: Evaluate = function(compiler, *args)
            return built
        parts = [compiler(arg) for arg in args]
        if self.style == "scoped":
            return _scoped(function, parts, args)
        match parts:
            case [one]:
                return lambda scope: function(one(scope))
            case [one, _] if isinstance(second := args[1], Lit):
                written = second.value
                return lambda scope: function(one(scope), written)
            case [one, two]:
                return lambda scope: function(one(scope), two(scope))
            case [one, two, three]:
                return lambda scope: function(one(scope), two(scope), three(scope))
        return lambda scope: function(*[part(scope) for part in parts])


def _scoped(function: Callable[..., Json], parts: list[Evaluate], args: tuple[Expr, ...]) -> Evaluate:
    """Most calls compute one argument at most, and can do without a list of them."""
    written = tuple(arg.value for arg in args if isinstance(arg, Lit))
    if len(written) == len(args):
        return lambda scope: function(scope, *written)
    match parts:
        case [one, _] if written and not isinstance(args[0], Lit):
            return lambda scope: function(scope, one(scope), written[0])
        case [_, two] if written:
            return lambda scope: function(scope, written[0], two(scope))
        case [one, *_] if len(written) == len(args) - 1 and not isinstance(args[0], Lit):
            return lambda scope: function(scope, one(scope), *written)
        case [one, two]:
            return lambda scope: function(scope, one(scope), two(scope))
    return lambda scope: function(scope, *[part(scope) for part in parts])


OPERATORS: dict[str, Operator] = {}


def operator(
    name: str, style: Literal["pure", "scoped", "form"] = "pure", generates: bool = False
) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        OPERATORS[name] = Operator(name, style, function, generates)
        return function

    return register

"""The user's own Python functions, which rules may call. A file is run only where the user names it."""

from __future__ import annotations

import hashlib
import inspect
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from playact.errors import PlayactError
from playact.model.jsontext import Json, dumps, loads

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


class FunctionFailed(ValueError):
    """A function raised, or returned what is no JSON. The message names it."""


@dataclass(frozen=True)
class Function:
    """`parameters` are those without a default, each with its annotation or `Any`."""

    name: str
    code: Callable[..., object]
    parameters: Mapping[str, Any]
    returns: Any

    def __call__(self, *values: Json) -> Json:
        # It gets copies and its result is copied, because entities are shared between sessions.
        copies = [loads(dumps(value)) if type(value) in (dict, list) else value for value in values]
        try:
            result = self.code(*copies)
        except (Exception, SystemExit) as error:
            raise FunctionFailed(f"The function `{self.name}` raised {_told(error)}") from None
        try:
            return loads(dumps(result))
        except (TypeError, ValueError, RecursionError):
            cause = f"returned a {type(result).__name__} that is no JSON value"
            raise FunctionFailed(f"The function `{self.name}` {cause}") from None


@dataclass(frozen=True)
class Functions:
    """The public functions of the file `where`. Unless they are `needed`, rules compile without the ones they call."""

    by_name: Mapping[str, Function] = field(default_factory=dict)
    where: str = ""
    digest: str = ""
    needed: bool = True


NO_FUNCTIONS = Functions()


def load_functions(file: str | PathLike[str] | None) -> Functions:
    """Runs the file. Raises PlayactError."""
    if file is None:
        return NO_FUNCTIONS
    path = Path(file)
    try:
        source = path.read_bytes()
    except OSError as error:
        raise PlayactError(f"{path}: the functions cannot be read: {str(error.strerror).lower()}") from None
    digest = hashlib.sha256(source).hexdigest()
    module = _run(source, path, f"playact_functions_{digest[:16]}")
    found = {
        name: _described(name, code, path)
        for name, code in vars(module).items()
        if not name.startswith("_") and inspect.isfunction(inspect.unwrap(code)) and code.__module__ == module.__name__
    }
    if not found:
        raise PlayactError(f"{path}: it defines no public function")
    return Functions(found, str(path), digest)


def _run(source: bytes, path: Path, name: str) -> ModuleType:
    """Not through `import`, whose compiled copy would be left beside the file and can outlive an edit."""
    module = sys.modules[name] = ModuleType(name)
    # Standard output belongs to `--json` and to MCP.
    vars(module).update(__file__=str(path), print=partial(print, file=sys.stderr))
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    except SyntaxError as error:
        raise PlayactError(f"{path}, line {error.lineno or 1}: this is not valid Python: {error.msg}") from None
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        raise PlayactError(f"{path}, line {lines[-1] if lines else 1}: running it raised {_told(error)}") from None
    return module


def _described(name: str, code: Callable[..., object], path: Path) -> Function:
    where = f"{path}, line {inspect.unwrap(code).__code__.co_firstlineno}"
    required = [p for p in inspect.signature(code).parameters.values() if p.default is p.empty]
    if inspect.iscoroutinefunction(code) or any(parameter.kind not in _POSITIONAL for parameter in required):
        advice = "Start its name with `_` if rules should not call it"
        raise PlayactError(f"{where}: `{name}` must be a plain function with positional parameters. {advice}")
    try:
        hints = get_type_hints(code)
    except Exception as error:
        raise PlayactError(f"{where}: the annotations of `{name}` cannot be read: {_told(error)}") from None
    return Function(name, code, {p.name: hints.get(p.name, Any) for p in required}, hints.get("return", Any))


def _told(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:200]}".removesuffix(": ")


def admits(hint: Any, value: Json) -> bool:
    """Whether a JSON value is of an annotated type. An annotation that says nothing of JSON admits any."""
    origin, inner = get_origin(hint) or hint, get_args(hint)
    if origin in (Union, UnionType):
        return any(admits(option, value) for option in inner)
    if origin is Literal:
        return value in inner
    if origin is list:
        return type(value) is list and all(admits(inner[0], item) for item in value if inner)
    if origin is float:
        return type(value) in (int, float)
    return type(value) is origin if origin in (str, int, bool, dict, NoneType) else True

"""Typed values to plain JSON values and back, driven by the fields and annotations of their classes."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from playact.model.expression import Expr, from_template, to_template
from playact.model.jsontext import Json, dumps

Place = tuple[str | int, ...]
Reader = Callable[[Json], Any]

_COLLECTIONS: dict[type, str] = {dict: "keys with values", list: "a list"}
_NOUNS = {str: "text", int: "a whole number", float: "a number", bool: "true or false", **_COLLECTIONS}
_REQUIRED = object()


class Mistake(ValueError):
    """Something wrong in a document: the cause, the keys that lead to it, and its line where that is known."""

    def __init__(self, cause: str, place: Place = (), line: int = 0) -> None:
        super().__init__(cause)
        self.cause, self.place, self.line = cause, place, line

    def told(self, where: str) -> str:
        line = f", line {self.line}" if self.line else ""
        place = f", at {' > '.join(map(str, self.place))}" if self.place else ""
        return f"{where}{line}{place}: {self.cause}"


def within(key: str | int, read: Reader, value: Json) -> Any:
    """Reads a member, and adds its key to the place of any mistake."""
    try:
        return read(value)
    except Mistake as mistake:
        mistake.place = (key, *mistake.place)
        raise


def expect(kind: type, value: Json) -> Any:
    if type(value) is not kind:
        raise _unexpected(_NOUNS[kind], value)
    return value


def unknown_key(name: str, known: Iterable[str]) -> Mistake:
    from difflib import get_close_matches

    names = list(known)
    near = get_close_matches(name.lower(), names, 1)
    advice = f"did you mean `{near[0]}`?" if near else f"the keys here are {', '.join(names)}"
    return Mistake(f"unknown key `{name}`; {advice}", (name,))


def _unexpected(wanted: str, value: Json) -> Mistake:
    shown = _COLLECTIONS.get(type(value)) or dumps(value).decode()[:60]
    return Mistake(f"expected {wanted}, found {shown}")


def _template(value: Json) -> Expr:
    try:
        return from_template(value)
    except ValueError as error:
        members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        for key, member in members:
            within(key, _template, member)
        raise Mistake(str(error)) from None


def _is_record(hint: Any) -> bool:
    return dataclasses.is_dataclass(hint) or hasattr(hint, "_field_defaults")


class Converter:
    """Reads and writes dataclasses and named tuples. Fields that hold their default are left out.

    `readers` and `writers` take over for the types that a file spells in its own way.
    """

    def __init__(self, readers: Mapping[Any, Reader] = {}, writers: Mapping[Any, Reader] = {}) -> None:
        self._readers: dict[Any, Reader] = {Any: lambda value: value, Expr: _template, **readers}
        self._writers = writers
        self._known_fields: dict[Any, dict[str, tuple[Any, Any]]] = {}

    def read(self, hint: Any, value: Json) -> Any:
        return self._reader(hint)(value)

    def write(self, hint: Any, value: Any) -> Json:
        origin, args = get_origin(hint), get_args(hint)
        if hint in self._writers:
            return self._writers[hint](value)
        if hint is Any or value is None:
            return value
        if isinstance(value, Expr):
            return to_template(value)
        if origin in (Union, UnionType):
            return self.write(next(arg for arg in args if arg is not NoneType), value)
        if origin in (dict, Mapping):
            return dict(value) if args[1] is Any else {key: self.write(args[1], item) for key, item in value.items()}
        if origin is tuple and args[-1] is not Ellipsis:
            return [self.write(arg, item) for arg, item in zip(args, value)]
        if origin in (tuple, list):
            return [self.write(args[0], item) for item in value]
        return self.write_fields(value) if _is_record(hint) else value

    def write_fields(self, record: Any) -> dict[str, Json]:
        return {
            name: self.write(hint, getattr(record, name))
            for name, (hint, default) in self._fields(type(record)).items()
            if getattr(record, name) != default
        }

    def read_fields(self, kind: Any, value: Json) -> Any:
        fields, values = self._fields(kind), {}
        for name, member in expect(dict, value).items():
            if name not in fields:
                raise unknown_key(name, fields)
            values[name] = within(name, self._reader(fields[name][0]), member)
        try:
            return kind(**values)
        except TypeError:
            missing = [name for name, (_, default) in fields.items() if default is _REQUIRED and name not in values]
            raise Mistake(f"`{missing[0]}` is missing") from None

    def _fields(self, kind: Any) -> dict[str, tuple[Any, Any]]:
        """The type and the default of each field."""
        if kind not in self._known_fields:
            defaults = dict(getattr(kind, "_field_defaults", {}))
            for field in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
                if field.default_factory is not dataclasses.MISSING:
                    defaults[field.name] = field.default_factory()
                elif field.default is not dataclasses.MISSING:
                    defaults[field.name] = field.default
            hints = get_type_hints(kind)
            self._known_fields[kind] = {name: (hint, defaults.get(name, _REQUIRED)) for name, hint in hints.items()}
        return self._known_fields[kind]

    def _reader(self, hint: Any) -> Reader:
        if hint not in self._readers:
            self._readers[hint] = self._new_reader(hint)
        return self._readers[hint]

    def _new_reader(self, hint: Any) -> Reader:
        origin, args = get_origin(hint), get_args(hint)
        if _is_record(hint):
            return lambda value: self.read_fields(hint, value)
        if origin is Literal:
            return lambda value: _one_of(args, value)
        if origin in (Union, UnionType):
            return self._union_reader(args)
        if origin in (dict, Mapping) and args[1] is Any:
            return lambda value: expect(dict, value)
        if origin in (dict, Mapping):
            member = self._reader(args[1])
            return lambda value: {key: within(key, member, item) for key, item in expect(dict, value).items()}
        if origin is tuple and args[-1] is not Ellipsis:
            return lambda value: self._read_row(args, value)
        if origin in (tuple, list):
            element = self._reader(args[0])
            return lambda value: origin(within(at, element, item) for at, item in enumerate(expect(list, value)))
        return self._union_reader((hint,))

    def _union_reader(self, options: tuple[Any, ...]) -> Reader:
        if Expr in options:
            return _template  # null is an expression too, so a field without one is left out
        if NoneType in options and len(options) == 2:
            present = self._reader(next(option for option in options if option is not NoneType))
            return lambda value: None if value is None else present(value)
        kinds = {*options, int} if float in options else set(options)

        def read(value: Json) -> Json:
            if type(value) not in kinds:
                raise _unexpected(next(_NOUNS[kind] for kind in (float, *options) if kind in kinds), value)
            return value

        return read

    def _read_row(self, hints: tuple[Any, ...], value: Json) -> tuple[Any, ...]:
        if len(expect(list, value)) != len(hints):
            raise Mistake(f"expected {len(hints)} items, found {len(value)}")
        return tuple(within(at, self._reader(hint), item) for at, (hint, item) in enumerate(zip(hints, value)))


def _one_of(words: tuple[str, ...], value: Json) -> Json:
    if value not in words:
        raise _unexpected(f"one of {', '.join(words)}", value)
    return value

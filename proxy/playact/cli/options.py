"""Arguments and options that several commands share."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from playact.model.limits import Limits

_Command = TypeVar("_Command", bound=Callable[..., Any])
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+):[ \t]*([^\0\r\n]*)", re.ASCII)
_LIMIT_NAMES = [field.name.replace("_", "-") for field in dataclasses.fields(Limits)]


def _read_limits(ctx: click.Context, param: click.Parameter, settings: tuple[str, ...]) -> Limits:
    chosen: dict[str, Any] = {}
    for setting in settings:
        name, _, number = setting.partition("=")
        if name.replace("_", "-") not in _LIMIT_NAMES:
            raise click.BadParameter(f"there is no limit named {name!r}; the limits are {', '.join(_LIMIT_NAMES)}")
        chosen[name.replace("-", "_")] = click.IntRange(min=1)(number, param, ctx)
    return Limits(**chosen)


def _read_headers(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    found = [_HEADER.fullmatch(header.strip()) for header in given]
    if not all(found):
        raise click.BadParameter("write a header as 'Name: value', on one line")
    return {header[1].lower(): header[2] for header in found if header}


def headers(help: str) -> Callable[[_Command], _Command]:
    """Passes `headers: dict[str, str]`."""
    return click.option(
        "--header", "headers", metavar="'NAME: VALUE'", multiple=True, callback=_read_headers, help=help
    )


def sources(command: _Command) -> _Command:
    """Passes `sources: tuple[str, ...]`."""
    return click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)(command)


def origin(command: _Command) -> _Command:
    """Passes `origin: str | None`."""
    return click.option("--origin", metavar="URL", help="The application among the hosts in the HAR files.")(command)


def hints(command: Callable[..., None]) -> Callable[..., None]:
    """Passes `hints: Hints`."""

    @click.option("--functions", metavar="FILE.py", type=Path, help="Run this file, and let rules call its functions.")
    @click.option("--openapi", metavar="FILE", type=Path, help="The application's description, as a hint for learning.")
    @functools.wraps(command)
    def hinted(functions: Path | None, openapi: Path | None, **others: Any) -> None:
        from playact.model.hints import read_hints

        command(hints=read_hints(functions, openapi), **others)

    return hinted


def as_json(command: _Command) -> _Command:
    """Passes `as_json: bool`."""
    return click.option("--json", "as_json", is_flag=True, help="Print only JSON.")(command)


def limits(command: _Command) -> _Command:
    """Passes `limits: Limits`."""
    return click.option(
        "--limit",
        "limits",
        metavar="NAME=N",
        multiple=True,
        callback=_read_limits,
        envvar="PLAYACT_LIMITS",
        help=f"Change a limit: {', '.join(_LIMIT_NAMES)}. May be repeated.",
    )(command)

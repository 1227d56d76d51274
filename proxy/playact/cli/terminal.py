"""Output for people and for programs. Recorded text stays text: it is never markup, and never an escape sequence."""

from __future__ import annotations

import logging
import re
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.console import Console

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_QUIET_SECONDS = 2.0
_PIPED_WIDTH = 160


def printable(text: str) -> str:
    """One line of text, with control characters spelled out."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def _spare_old_encodings() -> None:
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")


def say(line: str = "", indent: int = 0, *, bold: bool = False, colour: str | None = None) -> None:
    """Prints a line, which on a terminal is wrapped under its own indent."""
    _spare_old_encodings()
    text = " " * indent + printable(line)
    if sys.stdout.isatty():
        width = max(shutil.get_terminal_size().columns, indent + 40)
        text = textwrap.fill(text, width, subsequent_indent=" " * (indent + 2), break_on_hyphens=False)
    click.secho(text, bold=bold or None, fg=colour)


def console() -> Console:
    from rich.console import Console

    _spare_old_encodings()
    return Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)


def print_json(value: object) -> None:
    from playact.model.jsontext import dumps

    click.echo(dumps(value, indent=True))


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(printable(record.getMessage()), file=sys.stderr)


@contextmanager
def showing_notes() -> Iterator[None]:
    """Prints what reading the recordings skipped, chose or removed, on standard error."""
    logger, handler = logging.getLogger("playact.sources"), _Notes()
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    logger.propagate = False
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)
        logger.propagate = True


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Shows what is going on, on standard error: a spinner on a terminal, else a line every few seconds."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("") as status:
            yield lambda message: status.update(Text(printable(message)))
        return
    last = time.monotonic()

    def log(message: str) -> None:
        nonlocal last
        if time.monotonic() - last >= _QUIET_SECONDS:
            last = time.monotonic()
            click.echo(printable(message), err=True)

    yield log

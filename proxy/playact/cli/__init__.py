"""The command line. Command NAME is `command` in NAME.py, and is imported only when it is asked for."""

from __future__ import annotations

import errno
from importlib import import_module
from typing import Any

import click

from playact.cli.terminal import printable, showing_notes
from playact.errors import PlayactError

_COMMANDS = ("serve", "learn", "explain", "compare", "record", "explore", "mcp", "openapi")
_BAD_INPUT, _INTERRUPTED = 2, 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with showing_notes():
                return super().invoke(ctx)
        except PlayactError as error:
            message = str(error)
        except MemoryError:
            message = "the input needs more memory than this process may use"
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(_INTERRUPTED)
        click.echo("Error: " + "\n".join(map(printable, message.split("\n"))), err=True)
        ctx.exit(_BAD_INPUT)


@click.group(
    "playact", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120}
)
@click.version_option(package_name="playact")
def main() -> None:
    """Learn a REST application from HAR recordings and stand in for it, with state, on localhost.

    A SOURCE is a shipped application's name, a rule-set folder, or one or more HAR files.
    """

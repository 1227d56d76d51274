"""`playact serve`."""

from __future__ import annotations

import gc
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playact.cli import options
from playact.cli.collector import collect_rarely
from playact.cli.terminal import progress
from playact.errors import StateError
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.model.hints import Hints

_TOKEN_VARIABLE = "PLAYACT_CONTROL_TOKEN"


def _read_clock(ctx: click.Context, param: click.Parameter, text: str | None) -> float | None:
    from playact.server.settings import read_instant

    try:
        return None if text is None else read_instant(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _check_each(values: tuple[str, ...], read: Callable[[str], str | None], expected: str) -> tuple[str, ...]:
    for value in values:
        if value != "*" and not read(value):
            raise click.BadParameter(f"{value!r} is not {expected}.")
    return values


def _read_origins(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    from playact.server.guard import origin_of

    return _check_each(values, origin_of, "an origin such as https://app.example.com")


def _read_hosts(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    from playact.server.guard import host_name

    return _check_each(values, host_name, "a host name such as tasks or tasks.internal")


def _read_token(ctx: click.Context, param: click.Parameter, token: str | None) -> str | None:
    # An empty value is usually an unset shell variable, and must not leave the control API open.
    if token is not None and not re.fullmatch(r"[!-~]+", token):
        raise click.BadParameter("a token is one or more printable ASCII characters, without spaces.")
    return token


@click.command("serve")
@options.sources
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 takes any free port.")
@click.option("--best-effort", is_flag=True, help="Guess where the rules would refuse, and mark the answer.")
@click.option("--seed", type=int, default=0, show_default=True, help="Decides generated ids and tokens.")
@click.option("--clock", metavar="ISO", callback=_read_clock, help="Freeze time at this moment.")
@click.option("--state", "state_file", metavar="FILE", type=Path, help="Start every session from this state.")
@click.option(
    "--ui",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Serve a built front end beside the API.",
)
@click.option(
    "--allow-origin",
    "allow_origins",
    metavar="URL",
    multiple=True,
    callback=_read_origins,
    help="Let pages from this origin call, beside local ones. May be repeated.",
)
@click.option(
    "--allow-host",
    "allow_hosts",
    metavar="NAME",
    multiple=True,
    callback=_read_hosts,
    help="Answer to this host name, beside localhost. May be repeated.",
)
@click.option(
    "--control-token",
    metavar="TOKEN",
    envvar=_TOKEN_VARIABLE,
    callback=_read_token,
    help=f"Ask for this bearer token on the control API. Also read from {_TOKEN_VARIABLE}.",
)
@options.origin
@options.hints
@options.limits
def command(
    sources: tuple[str, ...],
    host: str,
    port: int,
    state_file: Path | None,
    origin: str | None,
    hints: Hints,
    limits: Limits,
    **chosen: Any,
) -> None:
    """Stand in for an application, with state."""
    collect_rarely()
    from playact.cli.banner import banner
    from playact.cli.notices import Notices
    from playact.model.files import load_state
    from playact.server import Settings, StandIn, create_app
    from playact.server.guard import is_loopback
    from playact.server.listener import Listener, listen
    from playact.sources import resolve

    with listen(host, port) as sock:
        address, port = sock.getsockname()[:2]
        state = load_state(state_file) if state_file else None
        with progress() as report:
            rules = resolve(sources, origin, limits, report, hints)
        if not is_loopback(host) and host not in ("", "0.0.0.0", "::", "[::]"):
            chosen["allow_hosts"] += (host,)
        try:
            standin = StandIn(rules, Settings(state=state, limits=limits, exposed=not is_loopback(address), **chosen))
        except StateError as error:
            raise StateError(f"{state_file or sources[0]}: {error}") from None
        listener = Listener(create_app(standin), sock)
        click.echo(banner(standin, sources, address, port))
        # The rules and the starting state live as long as the process, so the collector need never walk them again.
        gc.freeze()
        with suppress(KeyboardInterrupt), Notices() as notices:
            standin.on_refusal = notices.tell
            listener.run()

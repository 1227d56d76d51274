"""`playact mcp`."""

from __future__ import annotations

import signal
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playact.cli import options
from playact.cli.terminal import progress
from playact.errors import StateError
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.model.hints import Hints


@click.command("mcp")
@options.sources
@click.option("--best-effort", is_flag=True, help="Guess where the rules would refuse, and say so in the result.")
@click.option("--seed", type=int, default=0, show_default=True, help="Decides generated ids and tokens.")
@click.option("--clock", metavar="ISO", help="Freeze time at this moment.")
@click.option("--state", "state_file", metavar="FILE", type=Path, help="Start from this state.")
@options.origin
@options.hints
@options.limits
def command(
    sources: tuple[str, ...],
    best_effort: bool,
    seed: int,
    clock: str | None,
    state_file: Path | None,
    origin: str | None,
    hints: Hints,
    limits: Limits,
) -> None:
    """Offer an application as MCP tools on standard input and output."""
    import anyio

    from playact.cli.notices import Notices
    from playact.model.files import load_state
    from playact.server import Settings, StandIn
    from playact.server.mcp import serve_stdio
    from playact.server.settings import read_instant
    from playact.sources import resolve

    try:
        now = None if clock is None else read_instant(clock)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="'--clock'") from None
    state = load_state(state_file) if state_file else None
    with progress() as report:
        rules = resolve(sources, origin, limits, report, hints)
    try:
        standin = StandIn(rules, Settings(best_effort=best_effort, seed=seed, clock=now, state=state, limits=limits))
    except StateError as error:
        raise StateError(f"{state_file or sources[0]}: {error}") from None
    # A thread waits on standard input and would hold up an orderly exit. There is nothing to save.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with Notices() as notices:
        standin.on_refusal = notices.tell
        anyio.run(serve_stdio, standin)

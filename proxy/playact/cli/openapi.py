"""`playact openapi`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from playact.cli import options
from playact.cli.terminal import print_json, progress
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.model.hints import Hints


@click.command("openapi")
@options.sources
@options.origin
@options.hints
@options.limits
def command(sources: tuple[str, ...], origin: str | None, hints: Hints, limits: Limits) -> None:
    """Print an OpenAPI 3.1 description of what is served, as JSON."""
    from playact.server.openapi import describe
    from playact.sources import resolve

    with progress() as report:
        rules = resolve(sources, origin, limits, report, hints)
    print_json(describe(rules))

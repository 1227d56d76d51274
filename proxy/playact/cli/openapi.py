"""`playact openapi`."""

from __future__ import annotations

import click

from playact.cli import options
from playact.cli.terminal import print_json, progress
from playact.model.limits import Limits


@click.command("openapi")
@options.sources
@options.origin
@options.limits
def command(sources: tuple[str, ...], origin: str | None, limits: Limits) -> None:
    """Print an OpenAPI 3.1 description of what is served, as JSON."""
    from playact.server.openapi import describe
    from playact.sources import resolve

    with progress() as report:
        rules = resolve(sources, origin, limits, report)
    print_json(describe(rules))

"""`python -m benchmarks [PART...]` prints a Markdown table of figures."""

from __future__ import annotations

import compileall
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import click

import playact
from benchmarks import rivals
from benchmarks.figures import Run

PARTS = ("throughput", "start", "sessions", "growth", "learning", "images", "limits")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True, help="Each figure is their median.")
@click.option("--seconds", type=click.IntRange(1), default=2, show_default=True, help="The length of a wrk round.")
@click.option("--tools", type=Path, default=Path("build/tools"), show_default=True, help="Where the other servers are.")
@click.option("--fetch", is_flag=True, help="First put WireMock, Hoverfly and mitmproxy there, with mvn and pip.")
def main(parts: tuple[str, ...], rounds: int, seconds: int, tools: Path, fetch: bool) -> None:
    """Measure the named parts, or all. Exits with 1 if a figure misses its target. Needs Linux and wrk."""
    if fetch:
        rivals.fetch(tools.resolve())
    # As pip does on install. Under PYTHONDONTWRITEBYTECODE a checkout would be compiled anew in every process.
    compileall.compile_dir(Path(playact.__file__).parent, quiet=1)
    click.echo(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    click.echo("| Figure | Measured | Target | Met |\n|---|---|---|---|")
    missed = False
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            for figure in import_module(f"benchmarks.{part}").measure(Run(rounds, seconds, tools, Path(scratch))):
                click.echo(figure.row())
                missed |= figure.met is False
    sys.exit(missed)


if __name__ == "__main__":
    main()

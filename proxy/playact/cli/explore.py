"""playact explore"""

from __future__ import annotations

import dataclasses
import shlex
import signal
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING

import click

from playact.cli import options
from playact.cli.terminal import counted, print_json, progress, say
from playact.errors import PlayactError
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.explore import Report, Timer
    from playact.model.hints import Hints

_ENDINGS = {
    "settled": "Nothing differs any more.",
    "exhausted": "More calls do not settle what still differs.",
    "time": "The time is up.",
    "interrupted": "It was interrupted.",
    "lost": "It could not go on.",
}
_MOST_SHOWN = 10


@click.command("explore")
@click.argument("url")
@click.argument("hars", metavar="HAR...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("-o", "--output", metavar="MORE.har", type=Path, required=True, help="The HAR file to write.")
@click.option("--allow-writes", is_flag=True, help="Make, change and delete entities. Without it, only read.")
@options.headers("Send this header. A credential replaces the recorded one. May be repeated.")
@click.option(
    "--seconds", metavar="N", type=click.IntRange(min=1), default=300, show_default=True, help="When to stop."
)
@click.option("--seed", metavar="N", type=int, help="Decides the invented values and the random sequences.")
@click.option("--force", is_flag=True, help="Replace MORE.har if it exists.")
@options.as_json
@options.origin
@options.limits
@options.hints
def command(
    url: str,
    hars: tuple[Path, ...],
    output: Path,
    allow_writes: bool,
    headers: dict[str, str],
    seconds: int,
    seed: int | None,
    force: bool,
    as_json: bool,
    origin: str | None,
    limits: Limits,
    hints: Hints,
) -> None:
    """Make the calls that settle what the HARs leave open.

    URL is a throwaway live instance of the application. The calls go to MORE.har, a further recording to learn from.
    """
    from playact.explore import Settings, Timer, explore
    from playact.recording import read_recordings
    from playact.sources import tell_notes

    given = click.get_current_context().params
    hinted = {f"--{name}": given[name] for name in ("openapi", "functions") if given[name]}
    if output.exists() and any(path.exists() and output.samefile(path) for path in (*hars, *hinted.values())):
        raise click.UsageError(f"-o would replace {output}, which is read. Name a new file.")
    settings = Settings(url, output, allow_writes, headers, seconds, force, seed, limits, hints)
    with progress() as tell:
        recordings = read_recordings(hars, origin=origin, limits=limits, progress=tell, scrub=False)
        tell_notes(recordings)
        timer = Timer(tell)
        with _stopping_gently(timer):
            report = explore(recordings, settings, timer)
    if as_json:
        print_json(_document(report, output))
    else:
        _show(report, output, [*hars, output, *(word for option in hinted.items() for word in option)])
    if report.error:
        raise PlayactError(report.error)
    if report.ending == "interrupted":
        raise KeyboardInterrupt


@contextmanager
def _stopping_gently(timer: Timer) -> Iterator[None]:
    def stop(number: int, frame: FrameType | None) -> None:
        if timer.interrupted:
            raise KeyboardInterrupt
        timer.interrupt()
        click.echo("Stopping, and removing what was made. Press Ctrl-C again to leave it.", err=True)

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _document(report: Report, output: Path) -> dict[str, object]:
    last = report.trials[-1] if report.trials else None
    agreement = round(100 * last.agreed / last.calls, 1) if last and last.calls else None
    return {"output": str(output), "agreement": agreement, **dataclasses.asdict(report)}


def _show(report: Report, output: Path, sources: Sequence[object]) -> None:
    asked = f"Asked {counted(report.questions, 'question')} in {counted(report.calls, 'call')}."
    say(f"{asked} {_ENDINGS[report.ending]}", bold=True)
    say(f"Wrote {counted(report.written, 'exchange')} to {output}.")
    if report.trials and (last := report.trials[-1]).calls:
        share = f"{100 * last.agreed / last.calls:.1f} %"
        counts = f"{last.agreed} of {last.calls} agreed, {last.refused} refused, {last.wrong} silently wrong"
        say(f"Agreement on a sequence that it had not learned from: {share} ({counts}).")
        _list("", last.differences, _MOST_SHOWN)
    else:
        say("The agreement was not measured, because no round came to its end.")
    if report.made and not report.left:
        say(f"Made {counted(report.made, 'entity', 'entities')}, and removed them all.")
    _list("Not in the recording, so the stand-in does not know what these do:", report.dropped, _MOST_SHOWN)
    _list("Could not remove:", report.left)
    _list("These reads do not answer as they did at the start:", report.changed, _MOST_SHOWN)
    if coverage := report.coverage:
        described = counted(len(coverage.served) + len(coverage.unserved), "described route")
        say(f"Serves {len(coverage.served)} of {described}; {len(coverage.new)} of them were in no recording.")
        _by_reason("Not served", coverage.unserved)
    else:
        _by_reason("Not called", report.avoided)
    say(f"Next: {shlex.join(['playact', 'serve', *map(str, sources)])}")


def _by_reason(heading: str, reasons: Mapping[str, str]) -> None:
    routes = defaultdict(list)
    for route, reason in reasons.items():
        routes[reason].append(route)
    for reason, named in routes.items():
        _list(f"{heading}. {reason}", named)


def _list(heading: str, lines: Sequence[str], most: int | None = None) -> None:
    if heading and lines:
        say(heading)
    for line in lines[:most]:
        say(line, 2)
    if most and len(lines) > most:
        say(f"and {len(lines) - most} more, which --json lists", 2)

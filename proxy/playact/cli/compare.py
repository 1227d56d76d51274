"""playact compare"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playact.cli import options
from playact.cli.terminal import print_json, progress
from playact.errors import PlayactError
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.compare import ComparedCall
    from playact.model.exchange import Recording
    from playact.model.hints import Hints

_DIFFERENT = 1


@click.command("compare")
@click.argument("source")
@click.argument("hars", metavar="HAR...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--best-effort", is_flag=True, help="Let the rules guess where they would refuse, and compare the guess.")
@options.as_json
@click.option("--junit", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), help="Also write JUnit XML.")
@click.option("--allow-writes", is_flag=True, help="Send a URL the calls that change it, too.")
@options.headers("Send a URL this header. A credential goes only with the calls that had one. May be repeated.")
@options.origin
@options.hints
@options.limits
def command(
    source: str,
    hars: tuple[Path, ...],
    best_effort: bool,
    as_json: bool,
    junit: Path | None,
    allow_writes: bool,
    headers: dict[str, str],
    origin: str | None,
    hints: Hints,
    limits: Limits,
) -> None:
    """Show where served answers differ from recorded ones.

    Each HAR's calls are sent in a new session. SOURCE may be a URL, to see whether a live application has drifted from
    its recording. Exits with status 1 if an answer differs or is refused.
    """
    from playact.cli import comparison
    from playact.recording import read_recordings
    from playact.sources import tell_notes

    live = source.lower().startswith(("http://", "https://"))
    if headers and not live:
        raise click.UsageError("--header is for a SOURCE that is a URL; rules accept any credential")
    if best_effort and live:
        raise click.UsageError("--best-effort is not for a SOURCE that is a URL; give it to the `playact serve` there")
    if live and any(hints.digests):
        raise click.UsageError("--functions and --openapi are not for a SOURCE that is a URL")
    if junit and any(junit.exists() and har.exists() and junit.samefile(har) for har in hars):
        raise click.UsageError(f"--junit would replace the recording {junit}")
    steps: list[ComparedCall] = []
    with progress() as tell:
        # A live application needs the credentials as they were recorded. The report hides them.
        recordings = read_recordings(hars, origin=origin, limits=limits, progress=tell, scrub=not live)
        tell_notes(recordings)
        if live:
            replayed = _against_url(source.rstrip("/"), recordings, allow_writes, headers, limits)
        else:
            replayed = _against_rules(source, recordings, origin, best_effort, limits, tell, hints)
        calls = sum(len(recording.exchanges) for recording in recordings)
        for step in replayed:
            steps.append(step)
            tell(f"Compared {len(steps):,} of {calls:,} calls")
    if all(step.outcome == "skipped" for step in steps):
        raise PlayactError("nothing was compared, because every call is a write; --allow-writes sends them")
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(comparison.junit(steps))
    if as_json:
        print_json(comparison.document(steps))
    else:
        comparison.show(steps)
    if any(step.failed for step in steps):
        click.get_current_context().exit(_DIFFERENT)


def _against_rules(
    source: str,
    recordings: list[Recording],
    origin: str | None,
    best_effort: bool,
    limits: Limits,
    tell: Callable[[str], None],
    hints: Hints,
) -> Iterator[ComparedCall]:
    from playact.cli.replaying import replay
    from playact.engine import Engine
    from playact.sources import resolve

    engine = Engine(resolve([source], origin, limits, tell, hints), best_effort=best_effort, limits=limits)
    for recording in recordings:
        yield from replay(engine, engine.session(), recording, "reused")


def _against_url(
    url: str, recordings: list[Recording], writes: bool, headers: dict[str, str], limits: Limits
) -> Iterator[ComparedCall]:
    from playact.compare import compare
    from playact.compare.live import connect
    from playact.model.credentials import credentials_of
    from playact.model.exchange import Call
    from playact.sources import notes

    given = headers.items()
    credentials = {name: value for name, value in given if credentials_of(Call("GET", "/", (), {name: value}))}
    others = {name: value for name, value in given if name not in credentials}
    for recording in recordings:
        if credentials and not any(credentials_of(exchange.call) for exchange in recording.exchanges):
            advice = "A browser leaves credentials out of a HAR unless it is exported with sensitive data."
            notes.info("%s: No call has a credential, so the one in --header is not sent. %s", recording.name, advice)
        with connect(url, others, limits) as send:
            yield from compare(recording, send, base=url, writes=writes, credentials=credentials)

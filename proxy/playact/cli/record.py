"""`playact record`."""

from __future__ import annotations

import logging
import shlex
import signal
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playact.cli import options
from playact.cli.terminal import counted, printable, progress
from playact.errors import PlayactError, RecordingError
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.model.hints import Hints

_LOOPBACK = "127.0.0.1"
_NO_NEWS = ("without completing", "graceful shutdown", "Unsupported upgrade")


@click.command("record")
@click.argument("upstream_url", metavar="UPSTREAM")
@click.option("-o", "--output", metavar="FILE.har", type=Path, required=True, help="The HAR file to write.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 takes any free port.")
@click.option("--survey", is_flag=True, help="Also read listed entities by key, and read each write back. GETs only.")
@click.option("--force", is_flag=True, help="Replace FILE.har if it exists.")
@options.hints
@options.limits
def command(
    upstream_url: str, output: Path, port: int, survey: bool, force: bool, hints: Hints, limits: Limits
) -> None:
    """Record a real application through a proxy on localhost.

    Point a client or browser at the printed address, use the application, and stop with Ctrl-C.
    """
    from playact.recording.proxy import Recorder
    from playact.recording.upstream import Upstream
    from playact.recording.writer import HarWriter
    from playact.server.cookies import keepable
    from playact.server.listener import Listener, listen

    upstream = Upstream(upstream_url, limits)
    with listen(_LOOPBACK, port) as sock:
        port = sock.getsockname()[1]
        if upstream.origin in (f"http://{_LOOPBACK}:{port}", f"http://localhost:{port}"):
            raise PlayactError(f"UPSTREAM is the recorder's own address. Choose another port than {port} with --port.")
        writer = HarWriter(output, upstream.origin, force=force)
        recorder = Recorder(upstream, writer, _tell, keepable, survey)
        logging.getLogger("uvicorn.error").addFilter(_is_news)
        with suppress(KeyboardInterrupt):
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            _tell(f"Recording at http://{_LOOPBACK}:{port}{upstream.base_path}, in front of {upstream.origin}")
            _tell(f"Writing {output}. Stop with Ctrl-C.")
            Listener(recorder, sock, websockets=True).run()
    writer.finish()
    _tell(f"Wrote {counted(len(writer), 'exchange')} to {output}.")
    for note in writer.scrubber.notes():
        _tell(note)
    if len(writer):
        _tell_what_is_learned(output, limits, survey, hints)
    else:
        _tell("Nothing can be learned yet: no call through the recorder was answered.")
    if recorder.unsaved:
        raise RecordingError(f"{output}: {counted(recorder.unsaved, 'call')} could not be recorded; see above")


def _is_news(record: logging.LogRecord) -> bool:
    """uvicorn remarks on what the recorder does on purpose, such as passing a cut-off answer on, and names no call."""
    return not any(words in record.getMessage() for words in _NO_NEWS)


def _tell(line: str) -> None:
    # Recording goes on when nobody reads the output any more.
    with suppress(OSError):
        click.echo(printable(line))


def _tell_what_is_learned(output: Path, limits: Limits, surveyed: bool, hints: Hints) -> None:
    from playact.cli.report import print_verdicts
    from playact.sources import learn_once, read_sources

    try:
        with progress() as tell:
            rules = learn_once(read_sources([output], None, limits, tell), None, limits, tell, hints)
    except RecordingError as error:
        _tell(f"Nothing can be learned yet. {error}")
        return
    print_verdicts(rules)
    _tell("To teach more, record each kind of write three times with different values, and one call that fails.")
    if not surveyed:
        _tell("--survey adds the reads that show what each write changed.")
    _tell(f"Next: {shlex.join(['playact', 'serve', str(output)])}")

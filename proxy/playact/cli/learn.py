"""playact learn"""

from __future__ import annotations

import dataclasses
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playact.cli import options
from playact.cli.collector import collect_rarely
from playact.cli.terminal import counted, print_json, progress, say
from playact.errors import StateError
from playact.model.limits import Limits

if TYPE_CHECKING:
    from playact.model.exchange import Recording
    from playact.model.hints import Hints
    from playact.model.overrides import Contradiction, Override
    from playact.model.ruleset import RuleSet


@dataclasses.dataclass(frozen=True)
class _Result:
    """`rules` are as they will be served: with the overrides, and with an edited state if one was kept."""

    rules: RuleSet
    folder: Path
    recordings: Sequence[Recording]
    overrides: Sequence[Override]
    contradictions: Mapping[str, Contradiction]
    kept_state: bool
    hints: Hints


@click.command("learn")
@click.argument("hars", metavar="HAR...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", "folder", metavar="DIR", required=True, type=click.Path(path_type=Path), help="Where to write."
)
@options.as_json
@click.option("--force", is_flag=True, help="Replace a state.json that was edited.")
@options.origin
@options.hints
@options.limits
def command(
    hars: tuple[Path, ...], folder: Path, as_json: bool, force: bool, origin: str | None, hints: Hints, limits: Limits
) -> None:
    """Write a rule set, and report on each route.

    A route is served, or withheld with the reason and what to record. An overrides.yaml in DIR is kept, and checked
    against the recordings.
    """
    collect_rarely()
    from playact.learning import learn_rules
    from playact.model import files
    from playact.model.hints import STRUCTURE
    from playact.recording import read_recordings
    from playact.sources import check

    files.check_destination(folder, force)
    overrides = files.load_overrides(folder)
    if settled := next((override for override in overrides if override.section == STRUCTURE), None):
        hints = dataclasses.replace(hints, structure=settled.patch)
        overrides = tuple(override for override in overrides if override is not settled)
    with progress() as tell:
        recordings = read_recordings(hars, origin=origin, limits=limits, progress=tell)
        rules = learned = learn_rules(recordings, tell, hints)
        against: dict[str, Contradiction] = {}
        if overrides:
            from playact.cli.recheck import contradictions

            tell(f"Checking {files.OVERRIDES} against the recordings")
            check(files.with_overrides(learned, folder, overrides), folder, limits, learned)
            against = contradictions(learned, folder, overrides, recordings, limits)
            rules = files.with_overrides(learned, folder, overrides, against)
            check(rules, folder, limits, learned)
        if kept_state := not force and files.has_edited_state(folder):
            try:
                rules = dataclasses.replace(rules, state=files.load_state(folder / files.STATE))
                check(rules, folder, limits, learned)
            except StateError as error:
                advice = "The edited state does not fit, so nothing was written. Mend it, or replace it with --force."
                raise StateError(f"{error}\n{advice}") from None
        tell(f"Writing {folder}")
        files.save_rules(learned, folder, force, contradictions=against)
    (_print_json if as_json else _print)(_Result(rules, folder, recordings, overrides, against, kept_state, hints))


def _print_json(result: _Result) -> None:
    from playact.cli.hinted import hints_json
    from playact.cli.report import finding_json, totals_json, verdict_json

    overrides = [
        {
            "override": override.name,
            "verdict": "contradicted",
            "routes": against.routes,
            **finding_json(against.finding),
        }
        if (against := result.contradictions.get(override.name))
        else {"override": override.name, "verdict": "kept"}
        for override in result.overrides
    ]
    print_json(
        {
            **totals_json(result.rules),
            "folder": click.format_filename(result.folder),
            "recordings": [{"name": r.name, "calls": len(r.exchanges), "notes": r.notes} for r in result.recordings],
            "entities": {name: len(entities) for name, entities in result.rules.state.entities.items()},
            "state": "edited, kept" if result.kept_state else "written",
            "overrides": overrides,
            **hints_json(result.rules, result.hints),
            "routes": [verdict_json(route) for route in result.rules.routes],
        }
    )


def _print(result: _Result) -> None:
    from playact.cli.hinted import hint_lines
    from playact.cli.report import print_verdicts
    from playact.model.files import OVERRIDES, STATE

    for recording in result.recordings:
        say(f"{recording.name}: {counted(len(recording.exchanges), 'call')} to {recording.origin}", bold=True)
        for note in recording.notes:
            say(note, 2)
    say()
    print_verdicts(result.rules)
    if result.overrides:
        kept, contradicted = counted(len(result.overrides), "override"), len(result.contradictions) or "none"
        say(f"Kept {OVERRIDES} with {kept}; the recordings contradict {contradicted}.")
    for name, against in result.contradictions.items():
        say(f"{name}: {against.finding.field} disagrees. Withheld: {', '.join(against.routes)}", 2, colour="red")
    if result.kept_state:
        say(f"Kept {result.folder / STATE}, because it was edited. --force replaces it.", colour="yellow")
    given = result.rules.functions
    for line in hint_lines(result.rules, result.hints):
        say(line)
    serve = ["playact", "serve", str(result.folder), *(("--functions", given.where) if given.where else ())]
    say(f"Wrote {result.folder}. Next: {shlex.join(serve)}")

"""The result of `playact compare`: side by side for people, as JSON, and as JUnit XML."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import get_args
from xml.etree import ElementTree

from playact.cli.terminal import console, counted, printable, say
from playact.compare import NOT_ALLOWED, ComparedCall, Difference, Outcome
from playact.model.expression import ABSENT
from playact.model.jsontext import Json

_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_SOURCES = ("rules", "recording", "approximate", "refused")
_SHOWN_DIFFERENCES = 12
_SHOWN_SCRUBBED = 6
_SIDES = (("field", ""), ("recorded", "green"), ("served", "red"))


def _totals(steps: Sequence[ComparedCall]) -> dict[str, int]:
    counts = Counter(step.outcome for step in steps)
    return {"calls": len(steps)} | {outcome: counts[outcome] for outcome in _OUTCOMES}


def _by_route(steps: Sequence[ComparedCall]) -> dict[str, dict[str, int]]:
    groups = defaultdict(list)
    for step in steps:
        groups[step.route].append(step)
    return {route: _totals(groups[route]) for route in sorted(groups, key=lambda name: name.split(" ")[::-1])}


def _by_source(steps: Sequence[ComparedCall]) -> dict[str, dict[str, int]]:
    """Empty for a live application, whose answers name no source."""
    named = [step.source for step in steps if step.source]
    sources = dict.fromkeys([*_SOURCES, *named]) if named else {}
    return {source: _totals([step for step in steps if step.source == source]) for source in sources}


def _agreed_after_scrubbing(steps: Sequence[ComparedCall]) -> list[ComparedCall]:
    return [step for step in steps if step.scrubbed and step.outcome == "agreed"]


def document(steps: Sequence[ComparedCall]) -> dict[str, Json]:
    return {
        "ok": not any(step.failed for step in steps),
        "totals": _totals(steps),
        "sources": _by_source(steps),
        "agreed_after_scrubbing": len(_agreed_after_scrubbing(steps)),
        "routes": [{"route": route, **totals} for route, totals in _by_route(steps).items()],
        "calls": [vars(step) | {"differences": list(map(_members, step.differences))} for step in steps],
    }


def _members(difference: Difference) -> dict[str, Json]:
    """A side that lacks the field is left out."""
    members = {name: value for name, value in vars(difference).items() if value is not ABSENT}
    return members if difference.order else {name: value for name, value in members.items() if name != "order"}


def show(steps: Sequence[ComparedCall]) -> None:
    from rich import box
    from rich.table import Column, Table

    out = console()
    for step in steps:
        held_back = step.outcome == "skipped" and step.detail != NOT_ALLOWED
        if not (step.failed or held_back):
            continue
        say(step.name + (" (approximate)" if step.source == "approximate" else ""), bold=True)
        if held_back:
            say(step.detail, 2, colour="yellow")
        elif step.outcome == "refused":
            say(f"Refused{f' ({step.reason})' if step.reason else ''}: {step.detail}", 2, colour="yellow")
        else:
            sides = (Column(name, overflow="fold", style=style) for name, style in _SIDES)
            table = Table(*sides, box=None, padding=(0, 0, 0, 2), header_style="dim")
            for difference in step.differences[:_SHOWN_DIFFERENCES]:
                table.add_row(*map(printable, (difference.field, *difference.sides())))
            out.print(table)
            if (more := len(step.differences) - _SHOWN_DIFFERENCES) > 0:
                say(f"and {more} more, which --json lists", 2)
            if step.detail:
                say(step.detail, 2)
        say()
    totals = _totals(steps)
    shown = ["calls", "agreed", *(outcome for outcome in _OUTCOMES[1:] if totals[outcome])]
    numbers = (Column(name, justify="right") for name in shown)
    table = Table(Column("route", overflow="fold"), *numbers, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for route, counts in _by_route(steps).items():
        style = "red" if counts["differed"] or counts["refused"] else None
        table.add_row(printable(route), *(str(counts[name] or "") for name in shown), style=style)
    out.print(table)
    say()
    say(f"{counted(len(steps), 'call')}: {', '.join(f'{totals[name]:,} {name}' for name in shown[1:])}.", bold=True)
    if sources := _by_source(steps):
        say(f"By source: {', '.join(_share(source, counts) for source, counts in sources.items())}.")
    _show_scrubbed(_agreed_after_scrubbing(steps))
    if any(step.detail == NOT_ALLOWED for step in steps):
        say("Writes were skipped, and later reads that differ are inconclusive. --allow-writes sends the writes.")


def _share(source: str, counts: dict[str, int]) -> str:
    agreed = f" ({counts['agreed']:,} agreed)" if counts["calls"] and source != "refused" else ""
    return f"{counts['calls']:,} {source}{agreed}"


def _show_scrubbed(steps: Sequence[ComparedCall]) -> None:
    if not steps:
        return
    say(f"{counted(len(steps), 'answer')} agreed only up to credentials, which were replaced in the recorded body:")
    for step in steps[:_SHOWN_SCRUBBED]:
        say(step.name, 2)
    if (more := len(steps) - _SHOWN_SCRUBBED) > 0:
        say(f"and {more} more, which --json marks as scrubbed", 2)


def junit(steps: Sequence[ComparedCall]) -> bytes:
    """One suite for each recording, and one case for each call."""
    recordings = defaultdict(list)
    for step in steps:
        recordings[step.recording].append(step)
    root = ElementTree.Element("testsuites", _counts("playact compare", steps))
    for name, own in recordings.items():
        suite = ElementTree.SubElement(root, "testsuite", _counts(name, own))
        for step in own:
            case = ElementTree.SubElement(suite, "testcase", classname=printable(step.route), name=printable(step.name))
            found = [] if step.outcome == "refused" else list(map(str, step.differences))
            lines = [printable(line) for line in (*found, step.detail) if line] or [step.outcome]
            if step.failed:
                failure = ElementTree.SubElement(case, "failure", type=step.outcome, message=lines[0])
                failure.text = "\n".join(lines)
            elif step.outcome != "agreed":
                ElementTree.SubElement(case, "skipped", message=lines[-1])
            elif step.scrubbed:
                ElementTree.SubElement(case, "system-out").text = "Credentials were replaced in the recorded body."
    ElementTree.indent(root)
    text: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return text + b"\n"


def _counts(name: str, steps: Sequence[ComparedCall]) -> dict[str, str]:
    failures, agreed = sum(step.failed for step in steps), sum(step.outcome == "agreed" for step in steps)
    counts = {"tests": len(steps), "failures": failures, "errors": 0, "skipped": len(steps) - failures - agreed}
    return {"name": printable(name)} | {key: str(count) for key, count in counts.items()}

"""`playact learn` from start to exit: on the shipped recordings, and as a recording grows longer or wider."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, Run, at_most
from benchmarks.processes import PLAYACT, ROOT, Outcome, finished
from benchmarks.start import bare_start
from benchmarks.traffic import Library, wide_entries, write_har

_LENGTHS = (200, 2_000, 20_000)
_WIDTHS = (50, 500)


def measure(run: Run) -> Iterator[Figure]:
    for recording in sorted(ROOT.glob("recordings/*/recording.har")):
        rounds = [(learned(recording, run).seconds, bare_start(run)) for _ in range(run.rounds)]
        own, bare = (median(times) for times in zip(*rounds))
        name = recording.parent.name.replace("shlink", "shlink (a model of Shlink)")
        yield at_most(f"Learning {name}", own / bare, 10, "x", f"{own:.2f} s; bare start {bare:.2f} s")

    outcomes = {n: learned(write_har(run.scratch / "library.har", Library().entries(n)), run) for n in _LENGTHS}
    for (few, small), (many, large) in pairwise(outcomes.items()):
        title = f"Learning {many:,} entries against {few:,}"
        seconds = f"{large.seconds:.1f} s; {small.seconds:.1f} s"
        megabytes = f"{large.megabytes:.0f} MB; {small.megabytes:.0f} MB"
        yield at_most(f"{title}, time", large.seconds / small.seconds, 15, "x", seconds)
        yield at_most(f"{title}, memory", large.megabytes / small.megabytes, 15, "x", megabytes)

    narrow, wide = (learned(write_har(run.scratch / "wide.har", wide_entries(n)), run).seconds for n in _WIDTHS)
    title = f"Learning {_WIDTHS[1]} fields against {_WIDTHS[0]}"
    yield at_most(title, wide / narrow, 15, "x", f"{wide:.1f} s; {narrow:.1f} s")


def learned(recording: Path, run: Run) -> Outcome:
    return finished([*PLAYACT, "learn", recording, "-o", run.scratch / "rules", "--force"])

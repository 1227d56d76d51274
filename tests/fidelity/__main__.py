"""Print the tables of docs/fidelity.md, or the part of them that the options choose."""

import argparse
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tests.fidelity import cuts
from tests.fidelity.corpus import (
    APPLICATIONS,
    CORE,
    FIRST_CONTACT,
    FURTHER,
    FURTHER_APPLICATIONS,
    NATURAL,
    RECORDINGS,
    SHIPPED_FROM,
    Material,
    first_scores,
    learned,
)
from tests.fidelity.nonsense import in_nonsense
from tests.fidelity.scoring import Figures, failures
from tests.fidelity.tables import print_head, print_row

HELD_OUT_SEEDS = range(100_000, 100_200)
MODES = ("strict", "best-effort")
COLUMNS = ("Agreement", "Silently wrong", "Best-effort agreement", "Usable", "Best-effort silently wrong")
FORECASTS = ("Forecast of agreement", "Forecast of usable")


def whole(material):
    return material


class Case(NamedTuple):
    title: str
    folder: Path = RECORDINGS
    files: tuple[str, ...] = SHIPPED_FROM
    probes: str = "probes"
    cut: Callable[[Material], Material] = whole


CASES = {
    "first-contact": Case("First contact", FIRST_CONTACT),
    "first-contact-unread": Case("First contact, with writes that nothing reads back", FIRST_CONTACT, cut=cuts.unread),
    "first-contact-once": Case("First contact, with each write once", FIRST_CONTACT, cut=cuts.once),
    "full": Case("Shipped applications"),
    "unread": Case("Writes that nothing reads back", cut=cuts.unread),
    "once": Case("Each write once, and not read back", cut=cuts.once),
    "further": Case("Seven further applications", FURTHER),
    "further-unread": Case("Seven further applications, with writes that nothing reads back", FURTHER, cut=cuts.unread),
    "further-once": Case("Seven further applications, with each write once", FURTHER, cut=cuts.once),
    "natural": Case("One pass through a web interface", NATURAL),
    "ui": Case("All recordings, UI probes", probes="ui-probes"),
    "more": Case("All recordings, probes of everyday use", probes="more-probes"),
    "walks": Case("All recordings, random walks", probes="walk-probes"),
    "ui-walks": Case("All recordings, random walks through an interface", probes="ui-walk-probes"),
    "ui-alone": Case("`ui.har` alone, UI probes", files=("ui",), probes="ui-probes"),
}


def options():
    parser = argparse.ArgumentParser(prog="python -m tests.fidelity", description=__doc__)
    known = [*first_scores(), *APPLICATIONS, *FURTHER_APPLICATIONS]
    parser.add_argument("names", nargs="*", metavar="APP", help=f"{', '.join(known)} or generated (default: all)")
    parser.add_argument("--case", nargs="+", choices=CASES, default=list(CASES), help="what is learned and probed")
    parser.add_argument("--nonsense", action="store_true", help="replace the applications' names by nonsense words")
    parser.add_argument("--mode", nargs="+", choices=MODES, default=MODES, help="whose failing steps --show prints")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N failing steps for each figure")
    parser.add_argument("--corpus", action="store_true", help="leave out the generated applications")
    parser.add_argument("--jobs", type=int, default=1, help="processes for the generated applications")
    chosen = parser.parse_args()
    if unknown := set(chosen.names) - {*known, "generated"}:
        parser.error(f"no such application: {', '.join(sorted(unknown))}")
    chosen.names = chosen.names or [*known, *([] if chosen.corpus or chosen.nonsense else ["generated"])]
    return chosen


def figures_of(played):
    strict, best = (Figures.of(played[mode]) for mode in MODES)
    return [strict.agreement, strict.silently_wrong, best.agreement, best.usable, best.silently_wrong]


def print_figures(label, figures, first=()):
    cells = [f"{was:.1f} → {now:.1f}" for was, now in zip(first, figures)]
    cells += [f"{now:.1f}" for now in figures[len(cells) : len(COLUMNS)]]
    print_row(label, *cells, *(f"{forecast:.0f}" for forecast in figures[len(COLUMNS) :]))


def means(rows):
    return [fmean(column) for column in zip(*rows)]


def corpus_table(case, names, chosen):
    """Print a row for each application and a mean for each batch, and give the failing steps behind them."""
    first, failed = first_scores() if case.folder == FIRST_CONTACT else {}, {}
    batches, is_shipped = {}, case._replace(title="", probes="") == Case("", probes="")
    for name in names:
        batches.setdefault(f"batch {first[name].batch}" if first else "all", []).append(name)
    print_head(case.title + ", with nonsense names" * chosen.nonsense, "Application", *COLUMNS, *FORECASTS)
    for batch, members in batches.items():
        rows, earlier = (
            [],
            [first[name][1:] if first and case.cut is whole and not chosen.nonsense else () for name in members],
        )
        for name, was in zip(members, earlier):
            files = CORE if chosen.nonsense and case.files == SHIPPED_FROM else case.files
            material = case.cut(Material.read(case.folder / name, files, case.probes))
            material = in_nonsense(material) if chosen.nonsense else material
            rules = learned(name) if is_shipped and not chosen.nonsense else material.learn()
            played = {mode: material.outcomes(rules, best_effort=mode != "strict") for mode in MODES}
            failed |= {f"{name}, {case.title}, {mode}": failures(played[mode]) for mode in chosen.mode}
            rows.append([*figures_of(played), rules.forecast.strict, rules.forecast.best_effort])
            print_figures("shlink (a model)" if name == "shlink" else name, rows[-1], was)
        if len(rows) > 1:
            print_figures(f"**mean of {batch}**", means(rows), means(earlier))
    return failed


def generated_table(jobs):
    from tests.generated.trial import planted_totals, run_trials

    trials = list(run_trials(HELD_OUT_SEEDS, MODES, jobs))
    played = {mode: [outcome for trial in trials for outcome in trial.outcomes[mode]] for mode in MODES}
    print_head("Generated applications", "Applications", *COLUMNS)
    print_figures(len(trials), figures_of(played))
    print()
    for mode in MODES:
        print(f"Generated applications, {mode}: {planted_totals(trials, mode)}.")


def main():
    chosen, failed = options(), {}
    for case in map(CASES.get, chosen.case):
        if names := [name for name in chosen.names if (case.folder / name / case.probes).is_dir()]:
            failed |= corpus_table(case, names, chosen)
    if "generated" in chosen.names:
        generated_table(chosen.jobs)
    for title, steps in failed.items():
        if chosen.show and steps:
            print(f"\n{title}: {len(steps)} failing steps", *steps[: chosen.show], sep="\n")


if __name__ == "__main__":
    main()

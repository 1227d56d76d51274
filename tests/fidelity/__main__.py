"""Print the table of docs/fidelity.md, or the part of it that the options choose."""

import argparse
from typing import NamedTuple

from tests.fidelity.corpus import APPLICATIONS, RECORDINGS, SHIPPED_FROM, learned, outcomes_of
from tests.fidelity.scoring import Figures, failures

HELD_OUT_SEEDS = range(100_000, 100_200)
MODES = ("strict", "best-effort")
COLUMNS = ("Agreement", "Silently wrong", "Flagged")


class Case(NamedTuple):
    label: str
    files: tuple[str, ...] = SHIPPED_FROM
    percent: int = 100
    probes: str = "probes"


CASES = {
    "full": Case("all recordings"),
    "thin": Case("first 60 %", percent=60),
    "ui": Case("all recordings, UI probes", probes="ui-probes"),
    "ui-alone": Case("`ui.har` alone, UI probes", files=("ui.har",), probes="ui-probes"),
}


def options():
    parser = argparse.ArgumentParser(prog="python -m tests.fidelity", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="APP", help=f"{', '.join(APPLICATIONS)} or generated (default: all)"
    )
    parser.add_argument("--case", nargs="+", choices=CASES, default=list(CASES), help="what is learned and probed")
    parser.add_argument("--mode", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N failing steps for each figure")
    parser.add_argument("--corpus", action="store_true", help="leave out the generated applications")
    parser.add_argument("--jobs", type=int, default=1, help="processes for the generated applications")
    chosen = parser.parse_args()
    if unknown := set(chosen.names) - {*APPLICATIONS, "generated"}:
        parser.error(f"no such application: {', '.join(sorted(unknown))}")
    chosen.names = chosen.names or [*APPLICATIONS, *([] if chosen.corpus else ["generated"])]
    return chosen


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_figures(name, label, by_mode):
    cells = [cell for it in by_mode for cell in (it.agreement, it.silently_wrong, it.flagged)]
    print_row("shlink (a model)" if name == "shlink" else name, label, *cells)


def corpus_rows(names, case, modes):
    """Print one row for each application and their mean, and give the outcomes behind each figure."""
    rows, behind = [], {}
    for name in names:
        if (RECORDINGS / name / case.probes).is_dir():
            rules = learned(name, case.files, case.percent)
            played = [outcomes_of(name, rules, probes=case.probes, best_effort=mode != "strict") for mode in modes]
            behind |= {f"{name}, {case.label}, {mode}": outcomes for mode, outcomes in zip(modes, played)}
            rows.append(list(map(Figures.of, played)))
            print_figures(name, case.label, rows[-1])
    if len(rows) > 1:
        print_figures(f"**mean of {len(rows)}**", case.label, map(Figures.mean, zip(*rows)))
    return behind


def generated_row(modes, jobs):
    from tests.generated.trial import planted_totals, run_trials

    trials = list(run_trials(HELD_OUT_SEEDS, modes, jobs))
    played = [[outcome for trial in trials for outcome in trial.outcomes[mode]] for mode in modes]
    print_figures(f"{len(trials)} generated", "one recording each", map(Figures.of, played))
    print()
    for mode in modes:
        print(f"Generated applications, {mode}: {planted_totals(trials, mode)}.")


def main():
    chosen, behind = options(), {}
    heads = [f"{column} ({mode})" for mode in chosen.mode for column in COLUMNS]
    print_row("Application", "Learned from", *heads)
    print_row("---", "---", *["--:"] * len(heads))
    for case in chosen.case:
        behind |= corpus_rows([name for name in chosen.names if name != "generated"], CASES[case], chosen.mode)
    if "generated" in chosen.names:
        generated_row(chosen.mode, chosen.jobs)
    for title, outcomes in behind.items():
        if chosen.show and (failed := failures(outcomes)):
            print(f"\n{title}: {len(failed)} failing steps", *failed[: chosen.show], sep="\n")


if __name__ == "__main__":
    main()

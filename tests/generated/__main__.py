"""Learn generated applications, probe them, and print where the stand-in differs."""

import argparse
from collections import Counter

from tests.fidelity.scoring import Figures, failures
from tests.generated.script import generate
from tests.generated.trial import planted_totals, run_trials


def options():
    parser = argparse.ArgumentParser(prog="python -m tests.generated", description=__doc__)
    parser.add_argument("first", type=int, nargs="?", default=0, help="the first seed")
    parser.add_argument("count", type=int, nargs="?", default=1, help="how many seeds")
    parser.add_argument("--step", type=int, default=1, help="the distance between seeds; 9 keeps to one style")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N failing steps of each seed")
    parser.add_argument("--dump", type=int, metavar="SEED", help="only print this seed's tables, recording and probes")
    parser.add_argument("--best-effort", action="store_true")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    return parser.parse_args()


def dump(seed):
    generated = generate(seed)
    print(f"seed {seed}: {generated.style} {generated.plant}\n{generated.summary}")
    parts = [(generated.recording.name, generated.recording.exchanges)]
    for name, steps in parts + [(probe.name, probe.steps) for probe in generated.probes]:
        for number, step in enumerate(steps):
            call, answer = step.call, step.answer
            headers = {name: value for name, value in answer.headers if name not in ("date", "content-type")}
            print(f"{name}#{number} {call.method} {call.target} {call.body.decode()}")
            print(f"    {answer.status} {headers or ''} {answer.body.decode()}")


def report(trials, mode, show):
    def figures(chosen):
        return Figures.of([outcome for trial in chosen for outcome in trial.outcomes[mode]])

    for trial in trials:
        failed = failures(trial.outcomes[mode])
        if trial.crash or (show and failed):
            print(f"\nseed {trial.seed} ({trial.style}): {figures([trial])}")
            print(trial.crash or "\n".join(map(str, failed[:show])))
    print("\nBy style")
    for style in sorted({trial.style for trial in trials}):
        print(f"  {style:11} {figures([trial for trial in trials if trial.style == style])}")
    print("Worst seeds")
    for trial in sorted(trials, key=lambda it: figures([it]).agreement)[:10]:
        print(f"  {trial.seed:<6} {trial.style:11} {figures([trial])}")
    in_step = [it for trial in trials for it in failures(trial.outcomes[mode]) if not it.astray]
    print("Refusals", dict(Counter(it.served.reason for it in in_step if it.served.source == "refused").most_common()))
    guessed = [f"{it.seed} ({it.plant})" for it in trials if any(step.guessed_plant for step in it.outcomes[mode])]
    print(planted_totals(trials, mode), *guessed, sep="; ")
    crashes, slowest = sum(bool(trial.crash) for trial in trials), max(trial.seconds for trial in trials)
    print(f"{len(trials)} applications, {crashes} crashed, the slowest learned in {slowest:.1f} s: {figures(trials)}")


def main():
    chosen = options()
    if chosen.dump is not None:
        return dump(chosen.dump)
    mode = "best-effort" if chosen.best_effort else "strict"
    seeds = range(chosen.first, chosen.first + chosen.count * chosen.step, chosen.step)
    report(run_trials(seeds, [mode], chosen.jobs), mode, chosen.show)


if __name__ == "__main__":
    main()

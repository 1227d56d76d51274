"""Learn a generated application from its recording, and play its probes."""

import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

from playact.model.ruleset import RuleSet
from tests.fidelity.probes import PLANTED
from tests.fidelity.scoring import play
from tests.generated.script import PROBED_AT, generate
from tests.story import ORIGIN


@dataclass(frozen=True)
class Trial:
    """`outcomes` are by mode. After a `crash` in learning, they are those of a stand-in that knows nothing."""

    seed: int
    style: str
    plant: str
    outcomes: dict
    seconds: float
    crash: str = ""


def _served_at(step):
    """A stand-in is fast, so all the steps of a probe fall in one second."""
    return PROBED_AT + 60.123457 + step * 0.001


def run_trial(seed, modes=("strict",)):
    from playact.engine import Engine
    from playact.learning import learn_rules

    generated, began, crash = generate(seed), time.perf_counter(), ""
    try:
        rules = learn_rules([generated.recording])
        engines = {mode: Engine(rules, best_effort=mode != "strict") for mode in modes}
    except Exception:
        crash, engines = traceback.format_exc(), dict.fromkeys(modes, Engine(RuleSet(ORIGIN)))
    seconds = time.perf_counter() - began
    outcomes = {
        mode: [outcome for probe in generated.probes for outcome in play(engine, probe, _served_at)]
        for mode, engine in engines.items()
    }
    return Trial(seed, generated.style, generated.plant, outcomes, seconds, crash)


def run_trials(seeds, modes=("strict",), jobs=1):
    run = partial(run_trial, modes=tuple(modes))
    if jobs == 1:
        return list(map(run, seeds))
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(run, seeds))


def planted_totals(trials, mode):
    planted = [outcome for trial in trials for outcome in trial.outcomes[mode] if outcome.kind == PLANTED]
    judged = [outcome for outcome in planted if not outcome.astray]
    return f"{sum(it.guessed_plant for it in judged)} of {len(judged)} planted steps were answered as if known"

"""Holds the user's overrides against the recordings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from playact.cli.replaying import replay
from playact.compare import ComparedCall, Difference
from playact.engine import Engine
from playact.errors import PlayactError
from playact.model.exchange import Recording
from playact.model.files import OVERRIDES, with_overrides
from playact.model.limits import Limits
from playact.model.overrides import CONTRADICTED, Contradiction, Override
from playact.model.ruleset import Finding, RuleSet

_Faults = dict[tuple[int, int, str], tuple[ComparedCall, Difference]]  # by recording, step and field


class _Trial:
    """Replays are by best effort, so that a withheld write elsewhere does not put all that follows out of step."""

    def __init__(self, learned: RuleSet, folder: Path, recordings: Sequence[Recording], limits: Limits) -> None:
        self._learned, self._folder, self._recordings, self._limits = learned, folder, recordings, limits
        self._follows: list[bool] = []
        self._excused: set[tuple[int, int, str]] = set()
        engine = Engine(learned, best_effort=True, limits=limits)
        previous = engine.session()
        for number, recording in enumerate(recordings):
            # A recording starts where the first one did, or goes on from the one before it.
            sessions = [engine.session(), previous] if number else [previous]
            runs = [list(replay(engine, session, recording, "exact")) for session in sessions]
            best = min(range(len(runs)), key=lambda at: sum(step.failed for step in runs[at]))
            self._follows.append(best == 1)
            previous = sessions[best]
            # What the learned rules miss too is no override's fault. On another instance's data, that is a lot.
            other_data = number > 0 and any(map(_claims_wrongly, runs[best]))
            self._excused.update(
                (number, at, difference.field)
                for at, step in enumerate(runs[best])
                for difference in step.differences
                if other_data or _claims_wrongly(step)
            )

    def faults(self, overrides: tuple[Override, ...]) -> _Faults:
        rules = with_overrides(self._learned, self._folder, overrides)
        engine = Engine(rules, best_effort=True, limits=self._limits)
        session, found = engine.session(), {}
        for number, recording in enumerate(self._recordings):
            session = session if self._follows[number] else engine.session()
            for at, step in enumerate(replay(engine, session, recording, "exact")):
                for difference in step.differences if _claims_wrongly(step) else ():
                    if (place := (number, at, difference.field)) not in self._excused:
                        found[place] = (step, difference)
        return found


def _claims_wrongly(step: ComparedCall) -> bool:
    return step.outcome == "differed" and step.source != "approximate"


def contradictions(
    learned: RuleSet, folder: Path, overrides: tuple[Override, ...], recordings: Sequence[Recording], limits: Limits
) -> dict[str, Contradiction]:
    """The overrides under which a recorded call gets another answer than it did, by their names."""
    trial = _Trial(learned, folder, recordings, limits)
    faults = trial.faults(overrides)
    return {override.name: _against(override, own) for override, own in _blame(trial, overrides, faults) if own}


def _blame(trial: _Trial, overrides: tuple[Override, ...], faults: _Faults) -> Iterator[tuple[Override, _Faults]]:
    """An override is to blame for the faults that go away without it, or else for those that it makes alone."""
    if not faults:
        return
    blamed: dict[str, _Faults] = {override.name: {} for override in overrides}
    unblamed = set(faults)
    for alone in (False, True):
        open_faults = {place: fault for place, fault in faults.items() if place in unblamed}
        for override in overrides if open_faults else ():
            with suppress(PlayactError):  # one override may build on another
                left = trial.faults(tuple(other for other in overrides if (other is override) == alone))
                blamed[override.name] |= {p: fault for p, fault in open_faults.items() if (p in left) == alone}
                unblamed -= blamed[override.name].keys()
    for override in overrides:
        yield override, blamed[override.name] | {place: faults[place] for place in sorted(unblamed)}


def _against(override: Override, faults: _Faults) -> Contradiction:
    _, difference = next(iter(faults.values()))
    steps = [step for step, _ in faults.values()]
    finding = Finding(
        CONTRADICTED,
        difference.field,
        f"Under `{override.name}` of {OVERRIDES}, {difference}.",
        tuple(dict.fromkeys(step.name for step in steps))[:2],
        "Mend or remove that override, and run playact learn again.",
    )
    routes = [override.key] if override.section == "routes" and override.key else [step.route for step in steps]
    return Contradiction(override.digest, tuple(dict.fromkeys(routes)), finding)

"""Play probes against an engine, and turn the outcomes into figures."""

import json
from dataclasses import dataclass

from playact.model.exchange import Answer, Call
from tests.fidelity.agreement import Agreement, is_near
from tests.fidelity.probes import PLANTED, SCORED, STATEFUL


@dataclass(frozen=True)
class Outcome:
    """One played step. `astray` says that a write was refused before it, so the state is no longer the probe's."""

    place: str
    kind: str
    call: Call
    served: Answer
    differences: tuple[str, ...]
    astray: bool
    near: bool

    @property
    def usable(self):
        return not self.differences or (self.near and self.served.source == "approximate")

    @property
    def flagged(self):
        return self.served.source in ("refused", "approximate")

    @property
    def silently_wrong(self):
        return bool(self.differences) and not self.flagged and not self.astray

    @property
    def guessed_plant(self):
        """A step that shows a planted behaviour was answered by rules, or wrongly from the recording."""
        by_rules = self.served.source == "rules" and not self.astray
        return self.kind == PLANTED and (by_rules or self.silently_wrong)

    def __str__(self):
        notes = [self.kind, self.served.source]
        notes += ["SILENTLY WRONG"] * self.silently_wrong + ["after a refusal"] * self.astray
        lines = [f"{self.place} {self.call.method} {self.call.target} [{', '.join(notes)}]"]
        if self.call.body:
            lines.append(f"sent {self.call.body.decode(errors='replace'):.300}")
        if self.served.source == "refused":
            problem = json.loads(self.served.body)
            lines.append(f"{problem.get('reason')}: {problem.get('detail')}")
        else:
            lines += self.differences[:6]
        return "\n    ".join(lines)


def play(engine, probe, clock=None):
    """The outcome of each step, in a new session. `clock` gives the time of a step by its number."""
    agreement, session, astray, outcomes = Agreement(probe), engine.session(), False, []
    # A probe may show the date on which it was recorded, so that is the day on which it is played.
    session.set_clock(probe.started, False)
    for number, step in enumerate(probe.steps):
        if clock:
            session.set_clock(clock(number), True)
        call = agreement.as_sent(step.call)
        served = engine.answer(call, session)
        found = agreement.differences(step, served)
        differences, near = tuple(it.text for it in found), is_near(step.answer, served, found)
        outcomes.append(Outcome(f"{probe.name}#{number}", step.kind, call, served, differences, astray, near))
        astray |= served.source == "refused" and call.method != "GET" and step.kind != "error"
    return outcomes


def _share(outcomes, holds):
    return round(100 * sum(1 for outcome in outcomes if holds(outcome)) / (len(outcomes) or 1), 1)


@dataclass(frozen=True)
class Figures:
    """Percentages, as docs/fidelity.md defines them."""

    agreement: float
    silently_wrong: float
    flagged: float
    after_refusal: float
    usable: float

    @classmethod
    def of(cls, outcomes):
        scored = [outcome for outcome in outcomes if outcome.kind in SCORED]
        stateful = [outcome for outcome in scored if outcome.kind in STATEFUL]
        return cls(
            _share(stateful, lambda it: not it.differences),
            _share([outcome for outcome in scored if not outcome.astray], lambda it: it.silently_wrong),
            _share(scored, lambda it: it.flagged),
            _share(scored, lambda it: it.astray),
            _share(stateful, lambda it: it.usable),
        )

    @classmethod
    def mean(cls, several):
        columns = zip(*(vars(figures).values() for figures in several))
        return cls(*(round(sum(column) / len(several), 1) for column in columns))

    def __str__(self):
        return "  ".join(f"{name} {value}" for name, value in vars(self).items())


def failures(outcomes):
    """Disagreeing steps, the most telling first: wrong without a flag, then refused, then what followed from that."""
    failed = [it for it in outcomes if (it.differences and it.kind in SCORED) or it.guessed_plant]
    return sorted(failed, key=lambda it: (it.astray, it.flagged))

"""Sets the stand-in beside the application, on calls that it was not learned from."""

from __future__ import annotations

from playact.compare import ComparedCall, compare
from playact.engine import Engine
from playact.explore.report import Agreement
from playact.model.exchange import Recording
from playact.model.ruleset import RuleSet


def judge(rules: RuleSet, recording: Recording, first: int) -> tuple[Agreement, list[tuple[str, str]]]:
    """The agreement from the exchange `first` on, and the method and path of each call that failed by its own fault.

    The exchanges before that one bring the stand-in to the state that the application was in.
    """
    steps = _compared(rules, recording)[first:]
    in_step = len(steps)
    for at, (step, exchange) in enumerate(zip(steps, recording.exchanges[first:])):
        if (
            step.outcome in ("refused", "skipped")
            and step.method not in ("GET", "HEAD")
            and exchange.answer.status < 400
        ):
            in_step = at + 1
            break
    failed = [step for step in steps[:in_step] if step.failed]
    failed += [step for step in steps[in_step:] if step.outcome == "refused" and step.reason != "unknown-reference"]
    agreement = Agreement(
        calls=len(steps),
        agreed=sum(step.outcome == "agreed" for step in steps),
        refused=sum(step.outcome == "refused" for step in steps),
        wrong=sum(step.outcome == "differed" for step in steps[:in_step]),
        differences=tuple(dict.fromkeys(map(_summary, failed))),
    )
    return agreement, [(step.method, step.target.partition("?")[0]) for step in failed]


def missed_by(rules: RuleSet, recording: Recording) -> set[int]:
    """The calls of a recording that fail, or that only its own recorded path answers."""
    steps = enumerate(_compared(rules, recording))
    return {at for at, step in steps if step.outcome != "agreed" or step.source != "rules"}


def _compared(rules: RuleSet, recording: Recording) -> list[ComparedCall]:
    engine = Engine(rules)
    session = engine.session()
    return list(
        compare(
            recording,
            lambda call: engine.answer(call, session),
            base=rules.origin,
            set_clock=lambda now: session.set_clock(now, True),
        )
    )


def _summary(step: ComparedCall) -> str:
    if step.outcome == "refused":
        return f"{step.route}: refused ({step.reason})"
    return f"{step.route}: differs at {step.differences[0].field}"

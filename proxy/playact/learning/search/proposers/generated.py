"""Rules for values that the application makes up: clocks, sequences and noise."""

from __future__ import annotations

import re
from math import ceil

from playact.learning.search.problem import Problem, Solve
from playact.model.clocks import SECOND, Clock, read_clock
from playact.model.expression import Expr, Lit, op
from playact.model.names import STAMPED, snake
from playact.model.shapes import as_text, is_empty

_DURATION = re.compile(
    r"took|duration|elapsed|latency|runtime|(?:^|_)(?:ms|millis|q_?time)$|(?:query|response|processing|execution)_time"
)
_DECORATION = re.compile(r"(?:^|[_.])(?:banner|avatar|icon|colou?r|hue)$")
# In seconds: how far a stamp may lie from its call, and how far a deadline from its round distance.
_STAMP_SLACK, _DEADLINE_SLACK = 1.5, 2.5
_MINUTE, _QUARTER_HOUR, _HOUR = 60, 900, 3600


def common_spelling(clocks: list[Clock]) -> str | None:
    """Some applications drop the zeros at the end of a fraction, so the longest fraction stands for all."""
    if len({re.sub(r"\.f+", "", clock.spelling) for clock in clocks}) > 1:
        return None
    finest = min(clocks, key=lambda clock: clock.precision)
    digits = finest.spelling.count("f") if ".f" in finest.spelling else 0
    if digits > 3 and any(clock.precision == SECOND for clock in clocks):
        return None
    # Fractions come in threes of digits, except for clocks that tick every 100 nanoseconds.
    width = digits if digits == 7 and len(clocks) > 1 else ceil(digits / 3) * 3
    return re.sub(r"\.f+", "." + "f" * width, finest.spelling)


def stamp(problem: Problem, solve: Solve) -> Expr | None:
    clocks = [clock for value in problem.wanted if not is_empty(value) and (clock := read_clock(value))]
    if not problem.generates or len(clocks) < len(problem.cases) or not (spelling := common_spelling(clocks)):
        return None
    steps = [case.step for case in problem.cases]
    if all(step.stamped(value, _STAMP_SLACK) for step, value in zip(steps, problem.wanted)):
        return op("now", spelling)
    if problem.ever_kept or (problem.distinct == 1 and not any(step.writes for step in steps)):
        return None
    gaps = [clock.instant / SECOND - step.window[0] for clock, step in zip(clocks, steps)]
    if ahead := _offset(problem, gaps, clocks[0].precision):
        return op("now", spelling, ahead)
    # Where a recording's own times are no guide, a new clock under a stamp's name is taken for one.
    no_guide = all(abs(gap) > _HOUR for gap in gaps) or len({step.window[0] for step in steps[0].trace.steps}) == 1
    return op("now", spelling) if no_guide and _acts_like_stamp(problem, clocks) else None


def _offset(problem: Problem, gaps: list[float], precision: int) -> int:
    """The round number of seconds by which every clock is ahead of its call, or 0 if there is none."""
    once = len({case.step for case in problem.cases}) == 1
    unit = max(precision // SECOND, _QUARTER_HOUR if once else _MINUTE)
    coarse = unit > _QUARTER_HOUR
    dates = (as_text(value)[: len("2000-01-01")] for value in problem.wanted)
    if coarse and any(date in as_text(case.step.body) for case, date in zip(problem.cases, dates)):
        return 0
    proven = problem.distinct > 1 or (once and not coarse) or re.search("exp|due|until", problem.name)
    units = ceil(gaps[0] / unit) if coarse else round(gaps[0] / unit)
    ahead = units * unit
    steady = all(-_DEADLINE_SLACK - precision / SECOND < gap - ahead < _DEADLINE_SLACK for gap in gaps)
    return ahead if proven and steady else 0


def _acts_like_stamp(problem: Problem, clocks: list[Clock]) -> bool:
    """Whether each write gives a new and later clock, under a stamp's name."""
    steps = [case.step for case in problem.cases]
    if not STAMPED.search(snake(problem.name)) or not all(step.writes for step in steps):
        return False
    # A text with a space is no token, so nothing tells whether it is fresh.
    texts = map(as_text, problem.wanted)
    fresh = all(" " in text or problem.context.novelty.is_fresh(text, step) for step, text in zip(steps, texts))
    instants = [clock.instant for clock in clocks]
    if not fresh or instants != sorted(instants) or problem.distinct < len(set(steps)):
        return False
    latest_held = max((clock.instant for value in problem.samples if (clock := read_clock(value))), default=0)
    return problem.keep is None or instants[-1] >= latest_held


def sequence(problem: Problem, solve: Solve) -> Expr | None:
    return problem.sequence(problem) if problem.sequence else None


def noise(problem: Problem, solve: Solve) -> Expr | None:
    """A number outside any entity that is named like a duration, or a decoration that each new entity is dealt."""
    dealt = all(type(value) is int for value in problem.wanted) and problem.distinct == len(problem.cases) > 1
    dealt = dealt and not any(primitive.sent and problem.is_named(primitive) for primitive in problem.primitives)
    if problem.generates and problem.keep is None and dealt and _DECORATION.search(snake(problem.name)):
        return op("noise", Lit(problem.wanted[0]))
    measured = all(re.fullmatch(r"[\d.]+ ?[mµn]?s?", as_text(value)) for value in problem.wanted)
    if problem.generates and measured and problem.cases[0].entity is None and _DURATION.search(snake(problem.name)):
        return op("noise", Lit(problem.wanted[0]))
    return None

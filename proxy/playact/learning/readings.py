"""The search for the reading under which the recordings replay best.

What is maximised is the `merit` of an interpretation: a point for each recorded call that the rules answer rightly,
part of one for a near guess, and a small charge for every character of the rules. The charge is what keeps a rule that
only memorises its calls from paying.

The search starts from the likeliest reading. In each round, `blame.py` names for every failing route the choices that
may be behind the failure, likeliest first. All routes' next choices are tried in one interpretation, because routes
rarely bear on each other and an interpretation is dear. A choice stays if its own route gained. If that leaves fewer
choices than were tried, the rest go into the next round together with new ones.

To add an alternative: give `reading.Topic` a name for it, have one stage ask for it, and have `blame.py` propose it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playact.learning.blame import suspects, views_at_odds
from playact.learning.evidence import Endpoint
from playact.learning.interpretation import Interpretation, interpret
from playact.learning.reading import Choice, Reading
from playact.learning.routing.usage import own_rules
from playact.model.exchange import Recording

# Each round learns everything again, so this bounds the time at four times that of one interpretation.
MOST_ROUNDS = 3
_NEAR_GUESS, _AS_RECORDED = 0.5, 0.5
# A rule of this many characters must win one more call to be worth it.
_CHARACTERS_PER_CALL = 4000
# What a route must gain for a choice to count as its cause.
LEAST_GAIN = 0.25
# The share of all calls that a round must stand to mend, since its cost grows with all of them.
_WORTH_A_ROUND = 0.005
# A call by its recording's place and its entry, which are the same under every reading.
CallId = tuple[int, int]
# Each choice, with the routes that it should mend.
Blamed = dict[Choice, list[Endpoint]]


def best_interpretation(recordings: Sequence[Recording], tell: Callable[[str], None], first: Reading) -> Interpretation:
    best = interpret(recordings, first, tell)
    tried: set[Choice] = set()
    promising: Blamed = {}
    for number in range(MOST_ROUNDS):
        blamed = promising | _next_choices(best, tried, {e for routes in promising.values() for e in routes})
        old = merits_of(best)
        routes = [endpoint for endpoints in blamed.values() for endpoint in endpoints]
        if _gain(routes, old, dict.fromkeys(old, 1.0)) <= _WORTH_A_ROUND * len(old):
            break
        tried.update(blamed)
        reading = Reading(best.reading.choices.union(blamed), first.hints)
        trial = interpret(recordings, reading, partial(_tell_of, tell, number + 2))
        new = merits_of(trial)
        gained = {choice: routes for choice, routes in blamed.items() if _gain(routes, old, new) >= LEAST_GAIN}
        idle = all(_gain(routes, old, new) > -LEAST_GAIN for c, routes in blamed.items() if c not in gained)
        if gained and idle and sum(new.values()) > sum(old.values()):
            best, promising = trial, {}
        else:
            promising = gained if len(gained) < len(blamed) else {}
    return best


def _tell_of(tell: Callable[[str], None], reading: int, stage: str) -> None:
    tell(f"{stage}, in reading {reading}")


def _next_choices(found: Interpretation, tried: set[Choice], busy: set[Endpoint]) -> Blamed:
    blamed = {choice: routes for choice, routes in views_at_odds(found).items() if choice not in tried}
    for endpoint in (endpoint for endpoint in found.endpoints if endpoint not in busy):
        if group := next((group for group in suspects(endpoint, found) if not tried.issuperset(group)), None):
            blamed.update({choice: [*blamed.get(choice, ()), endpoint] for choice in group})
    return blamed


def _gain(endpoints: list[Endpoint], old: dict[CallId, float], new: dict[CallId, float]) -> float:
    calls = {(step.trace.start, step.exchange.entry) for endpoint in endpoints for step in endpoint.steps}
    return sum(new[call] - old[call] for call in sorted(calls))


def merits_of(found: Interpretation) -> dict[CallId, float]:
    merits = {}
    for endpoint, route in found.assembled.routes.items():
        outcome = found.assembled.outcomes[endpoint]
        agreed, near = set(outcome.agreed), set(outcome.near)
        length = sum(len(rule.text) for rule in own_rules(route))
        charge = length / _CHARACTERS_PER_CALL / len(endpoint.steps)
        for step in endpoint.steps:
            if route.action == "recorded":
                merit = 0 if route.withheld else _AS_RECORDED
            else:
                merit = 1 if step in agreed and not route.withheld else _NEAR_GUESS * (step in near or step in agreed)
            merits[step.trace.start, step.exchange.entry] = merit - charge
    return merits

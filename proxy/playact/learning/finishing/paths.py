"""Writes down the course of each recording, for the sessions that repeat it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from playact.engine.replay import Replay, likeness
from playact.learning.evidence import Endpoint, Step, Trace, leaves
from playact.learning.routing.busters import cache_busters
from playact.learning.routing.errors import lacks_credential
from playact.learning.routing.gate import Outcome
from playact.learning.routing.verdicts import trimmed
from playact.model.exchange import Exchange
from playact.model.names import KEY_NAMES, stem, words
from playact.model.ruleset import Leg, RecordedPath, Route
from playact.model.shapes import as_text
from playact.model.tokens import looks_random, runs_of

# A number in a name, such as a time or a random draw, has at least so many digits. Years and amounts have fewer.
_SHORTEST_NUMBER = 5


def recorded_path(
    trace: Trace, routes: dict[Endpoint, Route], recorded: Sequence[Exchange], outcomes: dict[Endpoint, Outcome]
) -> RecordedPath:
    as_recorded = Replay(recorded)
    agreed = {step for outcome in outcomes.values() for step in outcome.agreed}
    ignored = sorted({name for endpoint in {step.endpoint for step in trace.steps} for name in cache_busters(endpoint)})
    chosen = _chosen(trace)

    def is_settled(step: Step) -> bool:
        """Whether a read gets its answer without the path, whichever names the client chooses."""
        route = routes[step.endpoint]
        if _is_static(route):
            given = as_recorded.answer(step.exchange.call, ignored)
            settled = given is not None and (given.status, given.body) == (step.status, step.exchange.answer.body)
        else:
            settled = step in agreed
        return settled and (not chosen or chosen.isdisjoint(_runs([step.exchange.call.target, step.body])))

    stretches: list[tuple[Leg, list[Step]]] = [(Leg(), [])]
    for step in trace.steps:
        if step.epoch == step.t:
            leg = outcomes[step.endpoint].legs.get(step, Leg())
            stretches.append((replace(leg, write=trimmed(step.exchange)), []))
        elif not lacks_credential(step) or not routes[step.endpoint].unauthorized:
            stretches[-1][1].append(step)
    legs = (replace(leg, reads=_kept(reads, set(filter(is_settled, reads)), ignored)) for leg, reads in stretches)
    moments = [step.window[0] for step in trace.steps] or [0]
    return RecordedPath(
        trace.name, tuple(legs), tuple(sorted(chosen)), tuple(ignored), (int(min(moments)), ceil(max(moments)))
    )


def _is_static(route: Route) -> bool:
    return route.answer is None and not route.withheld and not route.stale_after


def _kept(reads: list[Step], settled: set[Step], ignored: list[str]) -> tuple[Exchange, ...]:
    """Equal reads are kept together, since they are answered in turn, up to the last that brings something new."""
    alike: dict[tuple[str, str, str], list[Step]] = defaultdict(list)
    for step in reads:
        call = step.exchange.call
        alike[call.method, call.path, likeness(call, ignored)].append(step)
    kept = []
    for steps in alike.values():
        while len(steps) > 1 and _said(steps[-1]) == _said(steps[-2]):
            steps.pop()
        if not settled.issuperset(steps):
            kept += [trimmed(step.exchange) for step in steps]
    return tuple(kept)


def _said(step: Step) -> tuple[int, bytes]:
    return step.status, step.exchange.answer.body


def _runs(value: object) -> Iterator[str]:
    return (run for _, leaf in leaves(value) for run in runs_of(as_text(leaf)))


def _chosen(trace: Trace) -> set[str]:
    """The random names that writes brought in, and that answers only ever repeat as they were sent."""
    spellings: dict[str, set[str]] = defaultdict(set)
    chosen: set[str] = set()
    for step in trace.steps:
        if step.writes:
            chosen.update(run for run in _made_up(step) if run.lower() not in spellings)
        # A look for a name that finds nothing may come before the write that brings it in.
        if step.status != 404:
            for run in _runs([step.path, step.query, step.body, step.answer if step.is_json else None]):
                spellings[run.lower()].add(run)
    return {run for run in chosen if len(spellings[run.lower()]) == 1}


def _made_up(step: Step) -> Iterator[str]:
    """A member such as `owner_id` names an entity that was there before, though no answer has shown it."""
    texts = [leaf for at, leaf in leaves([step.query, step.body]) if type(leaf) is str and not _refers(at[-1])]
    for text in [*texts, *(step.path.values() if step.creates and step.endpoint.on_item else ())]:
        for run in runs_of(text):
            digits = sum(map(str.isdigit, run))
            if (looks_random(run) or digits >= _SHORTEST_NUMBER) and not text.isdecimal():
                yield run


def _refers(name: str) -> bool:
    return bool(stem(name)) and words(name)[-1].removesuffix("s") in KEY_NAMES

"""Forecasts how calls like the recorded ones will fare, by rehearsing variations that no rule was fitted to.

Beside `GET /tasks/3`, it tries `GET /tasks/7`, and both again after the recording's last write. Nobody knows their
right answers. But the rules say for themselves whether they are sure, and what they are sure of is seldom wrong.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from urllib.parse import quote

from playact.engine import Engine, Session
from playact.learning.evidence import UNKNOWN, Endpoint, Step, leaves, spread
from playact.learning.routing.gate import Outcome
from playact.learning.search.past import value_at
from playact.model.exchange import Call
from playact.model.ruleset import Forecast, Route
from playact.model.shapes import as_text

# More calls of one route, or more entities for one call, would hardly move the figure.
_SAMPLE, _OTHERS = 12, 4
# These three are fitted to the corpus, and checked on other applications: see docs/fidelity.md.
# The share of sure answers that hold for new values too, and of marked guesses that are nearly right.
_RIGHT, _NEAR = 0.97, 0.85
# The share of other calls that would fail if every write were refused.
_SPOILED = 0.3


class Rehearsal:
    def __init__(self, routes: dict[Endpoint, Route]) -> None:
        self._sampled = {
            endpoint: spread(endpoint.steps, _SAMPLE)
            for endpoint, route in routes.items()
            if _has_state(endpoint, route)
        }
        self._sources: dict[Step, list[str]] = defaultdict(list)

    def try_variations(self, engine: Engine, session: Session, step: Step) -> None:
        if step in self._sampled.get(step.endpoint, ()):
            for varied in _on_other_entities(step):
                self._try(engine, session, step, varied)
        if step is step.trace.steps[-1]:
            for read in (
                s for steps in self._sampled.values() for s in steps if s.trace is step.trace and not s.writes
            ):
                self._try(engine, session, read, next(_on_other_entities(read), read.exchange.call))

    def _try(self, engine: Engine, session: Session, step: Step, call: Call) -> None:
        fork = session.fork()
        fork.renew()  # else a fresh session would be given the recorded answers
        answer = engine.trace(call, fork)[0]
        # A variation that makes no sense, such as a child under another parent or the removal of no link, says nothing.
        is_sensible = (answer.status < 400) == (step.status < 400) and answer.reason != "unrecorded-error"
        if is_sensible or answer.source == "refused":
            self._sources[step].append(answer.source)

    def forecast(self, outcomes: dict[Endpoint, Outcome]) -> Forecast | None:
        sure: dict[Endpoint, float] = {}
        near: dict[Endpoint, float] = {}
        for endpoint, steps in self._sampled.items():
            chances = list(self._chances(steps, outcomes[endpoint]))
            sure[endpoint], near[endpoint] = map(fmean, zip(*chances))
        if not sure:
            return None
        writes = {endpoint: chance for endpoint, chance in sure.items() if any(s.writes for s in endpoint.steps)}
        # A refused write also spoils the reads that should have shown it.
        spoiled = _SPOILED * (1 - _by_calls(writes)) if writes else 0
        return Forecast(round(100 * _RIGHT * _by_calls(sure) * (1 - spoiled)), round(100 * _by_calls(near)))

    def _chances(self, steps: list[Step], outcome: Outcome) -> Iterator[tuple[float, float]]:
        """For each call, the chances that one like it is answered rightly, and at least nearly so."""
        for step in steps:
            sources = self._sources[step] or ["rules"]
            answered = fmean(source != "refused" for source in sources)
            sure = fmean(source == "rules" for source in sources) if step in outcome.agreed else 0.0
            is_near = step in outcome.agreed or step in outcome.near
            yield sure, sure + (answered - sure) * _NEAR * is_near


def _by_calls(chances: dict[Endpoint, float]) -> float:
    return fmean(chances.values(), [len(endpoint.steps) for endpoint in chances])


def _has_state(endpoint: Endpoint, route: Route) -> bool:
    """Pages, scripts and settings are answered as recorded, and any replay tool gets them right."""
    if route.answer or route.withheld:
        return any(step.is_json or step.writes for step in endpoint.steps)
    return bool(route.stale_after)


def _on_other_entities(step: Step) -> Iterator[Call]:
    """The call with the last entity in its path exchanged, unless its body speaks of that one."""
    call, name = step.exchange.call, "".join(step.endpoint.parameters[-1:])
    entity, binding = step.named.get(name), step.endpoint.bindings.get(name)
    if entity is None or binding is None or (column := entity.resource.columns.get(binding.member)) is None:
        return
    if any(at[-1:] == (entity.resource.key,) for at, _ in leaves(step.body)):
        return
    others = [e for e in entity.resource.entities if e is not entity and e.trace is step.trace and e.alive(step.t - 1)]
    for other in Random(step.t).sample(others, min(len(others), _OTHERS)):
        if (key := value_at(column, other, step.t - 1)) is not UNKNOWN:
            segments = zip(step.endpoint.pattern.split("/"), call.path.split("/"))
            path = (quote(as_text(key), "") if part == f"{{{name}}}" else sent for part, sent in segments)
            yield call._replace(path="/".join(path))

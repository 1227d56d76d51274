"""Finds the answers that are given as recorded, or as a constant, and that a write may have left stale.

`GET /stats -> {"notes": 4}` was read once, before `POST /notes`. Nothing shows that the create leaves it alone, and it
speaks of notes, so it is in doubt from a session's first create on. `GET /version` speaks of nothing that is written.
"""

from __future__ import annotations

from playact.learning.changes.writes import Write
from playact.learning.evidence import Endpoint, Step, nodes, spread
from playact.learning.structure.naming import collection_of, nouns_of
from playact.model.names import SIGNING_IN, mentions, snake, stem
from playact.model.ruleset import Route
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque

_SAMPLE = 20


def stale_after(endpoint: Endpoint, route: Route, writes: list[Write]) -> tuple[str, ...]:
    reads = [step for step in endpoint.successes if step.is_json and not step.writes]
    if not reads or route.withheld or route.effects:
        return ()
    about = _About(endpoint, spread(reads, _SAMPLE))
    last_read = {step.tape: step.t for step in reads}
    stale = []
    for write in writes:
        is_read_after = any(step.t < last_read.get(step.tape, 0) for step in write.steps)
        if not is_read_after and not SIGNING_IN.search(snake(write.endpoint.last_literal)) and about.concerns(write):
            stale.append(write.endpoint.name)
    return tuple(dict.fromkeys(stale))


class _About:
    """What the parts of an answer that show no entity speak of: by names, and by keys."""

    def __init__(self, endpoint: Endpoint, reads: list[Step]) -> None:
        self._endpoint = endpoint
        sites = {sighting.site for step in reads for sighting in step.sightings if sighting.owner is None}
        self._shows_entities = bool(sites)
        outside = [pair for step in reads for pair in nodes(step.answer, {site.location for site in sites})]
        changeable = [at for at, value in outside if type(value) in (int, float, list)]
        self._names = {name for at in changeable for name in at}
        self._is_changeable = bool(changeable)
        self._tokens = {value for _, value in outside if is_opaque(value)}

    def concerns(self, write: Write) -> bool:
        read, kind = self._endpoint, write.kind
        if self._shows_entities:
            return False
        if collection_of(write.endpoint) == collection_of(read) or write.endpoint.pattern.startswith(
            read.pattern + "/"
        ):
            return True
        nouns = {stem(noun) for noun in nouns_of(write.endpoint)[-1:]} | ({stem(kind.name)} if kind else set())
        if any(mentions(name, noun) for name in self._names for noun in nouns):
            return True
        if self._is_changeable and any(mentions(name, noun) for name in nouns_of(read)[-2:] for noun in nouns):
            return True
        return kind is not None and any(as_text(entity.first_key) in self._tokens for entity in kind.entities)

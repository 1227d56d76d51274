"""Two engines for one rule set: one that only ever uses closures, and one that is hot from the first call."""

import math

from playact.engine import Engine, answering, leaders, listings, numbers
from tests.engine.library import NOON


class Twins:
    def __init__(self, monkeypatch, rules, **settings):
        self._monkeypatch = monkeypatch
        self.engines = [Engine(rules, clock=NOON, **settings) for _ in range(2)]
        self.sessions = [engine.session() for engine in self.engines]

    def __call__(self, call, sessions=None):
        """The answer, which both must give alike, with the same doubts and the same writes."""
        outcomes = []
        for engine, session, threshold in zip(self.engines, sessions or self.sessions, (math.inf, 0)):
            for module, name in (
                (answering, "_HOT_CALLS"),
                (answering, "_HOT_ENTITIES"),
                (leaders, "FEW_ROWS"),
                (listings, "FEW_ROWS"),
                (numbers, "FEW_ROWS"),
            ):
                self._monkeypatch.setattr(module, name, threshold)
            answer, handler, scope = engine.trace(call, session)
            assert handler is None or handler.is_hot == (threshold == 0)
            noted = scope and (scope.doubts, set(map(repr, scope.made)), scope.varies)
            written = [(table, key, new and (dict(new), dict(new.guesses))) for table, key, _, new in session.written]
            outcomes.append((answer, noted, written))
        assert outcomes[1] == outcomes[0], call
        return outcomes[0][0]

    def forks(self):
        return [session.fork() for session in self.sessions]

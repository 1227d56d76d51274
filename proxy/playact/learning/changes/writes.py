"""A write while it is being learned, as the later stages read it."""

from __future__ import annotations

from dataclasses import dataclass, field

from playact.learning.changes.mentions import Mention
from playact.learning.changes.sequences import Sequences
from playact.learning.evidence import (
    Column,
    Endpoint,
    Location,
    Resource,
    Role,
    Step,
)
from playact.learning.search.problem import Context, Primitive
from playact.learning.structure.timeline import SUBJECT, Timeline
from playact.model.expression import Expr
from playact.model.jsontext import Json
from playact.model.ruleset import Effect, Finding


@dataclass
class Write:
    """What the calls of one route do. `bulk` is where the array of a bulk call lies in its body.

    `merged` are the members that every call sent, and that may be left out all the same. `sent` is all that its
    rules may read of a call. It `is_blind` if no answer shows its entity from then on.
    """

    endpoint: Endpoint
    steps: list[Step]
    resource: Resource | None
    creates: bool
    bulk: Location | None = None
    effects: list[Effect] = field(default_factory=list)
    gaps: list[Finding] = field(default_factory=list)
    withheld: Finding | None = None
    is_blind: bool = False
    merged: set[Expr] = field(default_factory=set)
    sent: list[Primitive] = field(default_factory=list)

    @property
    def own(self) -> Effect | None:
        return next((effect for effect in self.effects if effect.name == "this"), None)

    @property
    def many(self) -> bool:
        """Whether a call may act on several entities at once."""
        return self.bulk is not None or any(len(step.subjects) > 1 for step in self.steps)

    def add_before_delete(self, effect: Effect) -> None:
        """A delete stays last, because the other effects may read its entity."""
        self.effects.insert(len(self.effects) - self.endpoint.deletes, effect)


def subject_names(step: Step, context: Context, many: bool) -> dict[str, Json]:
    """`this` and `before`, as the rules of a step see them once its own entity is written."""
    now, then = (context.history.at(step.trace, t) for t in (step.t, step.t - 1))
    if many:
        return {"this": [now.row(entity) for entity in step.subjects]}
    if not step.subjects:
        return {}
    return {"this": now.row(step.subjects[0]), "before": None if step.creates else then.row(step.subjects[0])}


@dataclass
class Study:
    """What is at hand while one write is learned: a sample of its `steps`, and the primitives for what they `sent`."""

    write: Write
    steps: list[Step]
    sent: list[Primitive]
    mentions: list[Mention]
    context: Context
    timeline: Timeline
    sequences: Sequences

    def changes(self, column: Column, role: Role = SUBJECT) -> bool:
        """Whether the route was seen to change a column of the entities that it reaches in a role."""
        return (self.write.endpoint, role, column) in self.timeline.changes

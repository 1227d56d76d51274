"""An entity that a write makes for its own where that has none yet, as an assignment makes a subscription."""

from __future__ import annotations

from dataclasses import replace

from playact.learning.changes.writes import Write
from playact.learning.evidence import THIS, UNKNOWN, Column, Entity, Step
from playact.learning.search.past import value_at
from playact.model.expression import Name, is_op, op
from playact.model.names import identifier
from playact.model.ruleset import Effect
from playact.model.shapes import is_blank


def link_companions(write: Write) -> None:
    """The reference had no rule, because its entity is made after the write's own is set."""
    own, resource = write.own, write.resource
    if own is None or resource is None or write.creates or write.many:
        return
    for column in (c for c in resource.stored if c.target and not c.many and is_op(own.set.get(c.name), "unknown")):
        assert column.target
        creates = [at for at, e in enumerate(write.effects) if (e.action, e.type) == ("create", column.target.name)]
        if len(creates) != 1 or not all(_is_made_if_lacking(column, step) for step in write.steps):
            continue
        made = write.effects[creates[0]]
        name = made.name or identifier(f"new {made.type}")
        link = Effect(
            "update", resource.name, target=THIS, when=Name(name), set={column.name: Name(name)[column.target.key]}
        )
        write.effects[creates[0] : creates[0] + 1] = [replace(made, name=name, when=op("not", THIS[column.name])), link]
        del own.set[column.name]
        write.gaps[:] = [gap for gap in write.gaps if gap.field != f"{resource.name}.{column.name}"]


def _is_made_if_lacking(column: Column, step: Step) -> bool:
    before, after = (value_at(column, step.subjects[0], t) for t in (step.t - 1, step.t))
    born: list[Entity] = [entity for entity in step.born if entity.resource is column.target]
    if before is not UNKNOWN and not is_blank(before):
        return not born and after in (before, UNKNOWN)
    return after is UNKNOWN or [entity.first_key for entity in born] == [after]

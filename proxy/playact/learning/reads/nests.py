"""A list that is asked for with the entities that lie below its own, as with `expand=children`.

    GET /items?expand=children  ->  [1, 4, 2, 3]       1 has filed 2 and 3 under "child"

Such a list is filtered, ordered and paged by its top entities alone. All that lie below a page follow it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from playact.learning.evidence import QUERY, UNKNOWN, Column, Entity, Resource, Step, items_of
from playact.learning.reads.samples import entities_at
from playact.learning.search.past import PastStates, as_keys
from playact.model.expression import Expr, Lit, op
from playact.model.names import stem


@dataclass(frozen=True)
class Nest:
    """Calls ask for the links under `word` by sending `text`."""

    column: Column
    word: str
    text: str

    def parameters(self, steps: list[Step]) -> list[str]:
        return sorted({name for step in steps for name, value in step.query.items() if self.text in items_of(value)})

    def asked(self, steps: list[Step]) -> Expr:
        """Whether a call asks for it, in any of the parameters in which these calls do."""
        tests = [op("has", QUERY[name], self.text) for name in self.parameters(steps)]
        return op("or", *tests) if len(tests) > 1 else tests[0]

    def tops(self, rows: Expr) -> Expr:
        return op("tops", rows, self.column.name, self.word)

    def with_lower(self, rows: Expr) -> Expr:
        return op("with_filed", rows, self.column.name, self.word)

    def page_of(self, entities: list[Entity], step: Step, history: PastStates) -> list[Entity] | None:
        """The fewest first entities below which just the rest lie. None if the list is not of that form."""
        scope, keys, table = history.scope(step, step.t), as_keys(entities, step.t), self.column.resource
        for length in range(len(entities) + 1):
            rows = history.evaluate(self.with_lower(op("row", table.name, Lit(keys[:length]))), scope)
            if rows is not UNKNOWN and [row[table.key] for row in rows] == keys:
                return entities[:length]
        return entities if rows is UNKNOWN else None


def named_nests(resource: Resource, steps: list[Step]) -> Iterator[Nest]:
    """Wherever a call sends a word that links are filed under."""
    texts = sorted({text for step in steps for value in step.query.values() for text in items_of(value)})
    for column in (c for c in resource.stored if c.filed and c.filed.resource is resource):
        words = sorted({word for value in column.values for word in value or ()})
        yield from (Nest(column, word, text) for text in texts for word in words if stem(text) == stem(word))


def proven_nest(resource: Resource, history: PastStates) -> Nest | None:
    """One that every list of the type fits, and that gives some of them more than their page."""
    slots = [slot for slot in resource.slots if slot.many and not slot.parent]
    lists = [(slot, step) for slot in slots for step in slot.endpoint.successes if step.query and not step.writes]
    for nest in named_nests(resource, [step for _, step in lists]):
        shown = [(entities_at(slot, step), step) for slot, step in lists if nest.parameters([step])]
        pages = [nest.page_of(entities, step, history) for entities, step in shown]
        if None not in pages and pages != [entities for entities, _ in shown]:
            return nest
    return None

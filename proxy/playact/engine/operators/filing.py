"""Links that are filed under a word, as in {"blocks": [4, 7], "follows": [2]}."""

from __future__ import annotations

from operator import attrgetter

from playact.engine.operators.entities import rows_by
from playact.engine.operators.registry import Compiling, operator
from playact.engine.operators.values import plus, without
from playact.engine.scope import Evaluate, Row, Scope
from playact.model.expression import Expr
from playact.model.jsontext import Json
from playact.model.shapes import as_text


@operator("filed")
def filed(links: Json, word: Json, key: Json) -> dict[str, Json]:
    """An object of arrays, with a key added under a word. The words stay in alphabetical order."""
    held = dict(links or {})
    held[as_text(word)] = plus(held.get(as_text(word)), key)
    return dict(sorted(held.items()))


@operator("unfiled")
def unfiled(links: Json, word: Json, key: Json) -> dict[str, Json]:
    """An object of arrays, without a key under a word. A word with nothing left is left out."""
    held = {name: without(keys, key) if name == as_text(word) else keys for name, keys in (links or {}).items()}
    return {name: keys for name, keys in held.items() if keys}


@operator("each_filed", "form")
def each_filed(compiler: Compiling, links: Expr, result: Expr) -> Evaluate:
    """For each word of an object of arrays, the result for its array, which it sees as `it`, unless that is empty."""
    source, make = compiler(links), compiler(result)

    def evaluate(scope: Scope) -> Json:
        held = source(scope)
        if not held:
            return held
        outer, made = scope.it, {}
        for word, scope.it in held.items():
            if value := make(scope):
                made[word] = value
        scope.it = outer
        return made

    return evaluate


def _filed_under(scope: Scope, entity: Row, field: str, word: str) -> list[str]:
    return [as_text(key) for key in (scope.field(entity, field) or {}).get(word, ())]


@operator("tops", "scoped")
def tops(scope: Scope, entities: list[Row], field: str, word: str) -> list[Row]:
    """The entities that none of the others has filed under a word of this field."""
    lower = {key for entity in entities for key in _filed_under(scope, entity, field, word)}
    return [entity for entity in entities if as_text(entity[entity.table.key]) not in lower]


@operator("with_filed", "scoped")
def with_filed(scope: Scope, entities: list[Row], field: str, word: str) -> list[Row]:
    """The entities, and then all that lie below them by the links under a word of this field, oldest first."""
    found, met = list(entities), {as_text(entity[entity.table.key]) for entity in entities}
    for entity in found:
        keys = [key for key in _filed_under(scope, entity, field, word) if key not in met]
        met.update(keys)
        found.extend(rows_by(scope, entity.table.name, keys))
    return [*entities, *sorted(found[len(entities) :], key=attrgetter("rank"))]

"""A number that an entity has once for each kind of parent that lists it, as a card has a place on each board.

    GET /views/1/items  ->  [{"id": 7, "position": 10}]       view 1 is a table
    GET /views/2/items  ->  [{"id": 7, "position": 30}]       view 2 is a calendar

Those are the fields `position` and `position@calendar`, and the view's kind chooses between them.
"""

from __future__ import annotations

from collections.abc import Callable, Collection

from playact.learning.evidence import IT, Column, Endpoint, Entity, Kind, Location, Resource
from playact.model.expression import Expr, Lit, Name, op
from playact.model.jsontext import Json
from playact.model.names import words


def names_a_kind(name: str) -> bool:
    return words(name)[-1:] in (("kind",), ("type",))


def kind_columns(resource: Resource) -> list[Column]:
    return [column for column in resource.columns.values() if names_a_kind(column.name) and column.choices]


def note_kinds(endpoints: list[Endpoint]) -> None:
    """Gives each step the kind of the last parent in its path. Another recording may show that of a starting one."""
    for endpoint in endpoints:
        name = "".join(endpoint.parent_parameters[-1:])
        entities = endpoint.bindings[name].resource.entities if name in endpoint.bindings else []
        own = {entity: kind for entity in entities if (kind := _kind(entity, name))}
        starting = {entity.first_key: kind for entity, kind in own.items() if not entity.created_by}
        for step in (step for step in endpoint.steps if own and name in step.named):
            step.kind = own.get(step.named[name]) or starting.get(step.named[name].first_key)


def _kind(entity: Entity, parameter: str) -> Kind | None:
    shown: dict[str, Json] = next((s.value for s in entity.occurrences if not s.slot.bare), {})
    kinds = (
        Kind(word, Name(parameter)[name]) for name, word in shown.items() if type(word) is str and names_a_kind(name)
    )
    return next(kinds, None)


def chosen(columns: list[Column], kinds: Collection[Kind | None], rule: Callable[[Column], Expr]) -> Expr | None:
    """The rule of whichever column a call's kind has, for a route whose calls had these kinds."""
    having = [column for column in columns if not column.kinds.isdisjoint(kinds)]
    if not having:
        return None
    choice = rule(having[0])
    for column in having[1:]:
        test = op("has", sorted(kind.word for kind in column.kinds), next(iter(column.kinds)).selector)
        choice = op("when", test, rule(column), choice)
    return choice


def _meanings(resource: Resource) -> list[list[Column]]:
    """For each member that is several columns by kind, those columns."""
    by_location: dict[Location, list[Column]] = {}
    for column in (column for column in resource.columns.values() if column.kinds):
        by_location.setdefault(column.location, []).append(column)
    return [columns for columns in by_location.values() if len(columns) > 1]


def terms_below(resource: Resource, kind: Kind | None, terms: list[str]) -> list[str]:
    """An order by such a member is by the column that it means below a parent of this kind."""
    for columns in _meanings(resource) if kind else ():
        meant = next((column for column in columns if kind in column.kinds), columns[0])
        terms = [term.replace(f"{columns[0].name} ", f"{meant.name} ") for term in terms]
    return terms


def terms_by_kind(resource: Resource, kinds: Collection[Kind | None], terms: Expr) -> Expr:
    """The same as a rule, for a route whose calls had these kinds."""
    for columns in _meanings(resource):
        first = Lit(f"{columns[0].name} ")
        if (meant := chosen(columns, kinds, lambda column: Lit(f"{column.name} "))) not in (None, first):
            terms = op("each", terms, op("replace", IT, first, meant))
    return terms

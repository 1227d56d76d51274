"""The order in which one of the user's functions puts a type's entities, as `note_order(title: str) -> int` does."""

from __future__ import annotations

from playact.learning.evidence import IT, Column, Resource
from playact.learning.search.problem import Context
from playact.model.expression import op
from playact.model.names import plain

_OWN_ORDER = "own_order"


def add_own_orders(resources: list[Resource], context: Context) -> None:
    """Gives such a type a hidden field to sort by. Each of the function's parameters names a field."""
    functions = {plain(name): function for name, function in context.history.compiler.functions.by_name.items()}
    for resource in resources:
        fields = {plain(name): name for name in reversed(resource.columns)}
        function = functions.get(plain(resource.name) + "order")
        if function and "order" not in fields and all(plain(name) in fields for name in function.parameters):
            resource.columns[_OWN_ORDER] = column = Column(resource, _OWN_ORDER, (_OWN_ORDER,), hidden=True)
            arguments = (IT[fields[plain(name)]] for name in function.parameters)
            context.history.derive(column, op("call", function.name, *arguments))


def own_orders(resource: Resource) -> list[list[str]]:
    """The terms to sort by, with each way to break ties."""
    ways = ("asc", "desc") if _OWN_ORDER in resource.columns else ()
    return [[f"{_OWN_ORDER} asc", f"_created {way}"] for way in ways]

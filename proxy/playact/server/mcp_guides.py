"""What a model is told about a tool, so that it picks the right one and knows where the arguments come from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from playact.model.expression import Lit, Name, Obj
from playact.model.ruleset import Member, RuleSet
from playact.server.operations import Operation
from playact.server.purposes import is_used, narrowing, path_purpose, query_purpose
from playact.server.schemas import Accepted, describe_member

_DEEDS = {
    "read": "Gives one {}.",
    "list": "Lists each {}.",
    "create": "Makes a new {}.",
    "update": "Changes one {}.",
    "delete": "Deletes one {}.",
}
# With this many members to send, a model does better to start from the entity than from nothing.
_MANY_REQUIRED = 4
_NAMES_TOLD = 8
_SENT = (Name("query"), Name("body"))


class Guide:
    """Knows all tools of an application, so that one's description can point to the others."""

    def __init__(self, rules: RuleSet, operations: Sequence[Operation]) -> None:
        self._types, self._operations = rules.types, operations
        # A view may read the call too. Those that do are few.
        self._views = [view for view in rules.views.values() if any(part in _SENT for part in view.walk())]

    def summary(self, operation: Operation) -> list[str]:
        return list(filter(None, [self._deed(operation), self.round_trip(operation), *self._twins(operation)]))

    def path_note(self, operation: Operation, name: str, member: Member) -> str:
        table, field = path_purpose(operation.route, name)
        if table not in self._types:
            return f"Stands for {{{name}}} in the path. {describe_member(member)}".strip()
        finder = self._nearest(operation, table, "list")
        return f"The {field or self._types[table].key} of the {table}{f', as {finder} gives it' if finder else ''}."

    def query_note(self, operation: Operation, name: str, member: Member) -> str:
        purpose = query_purpose(operation.route, name)
        idle = operation.route.answer and not (member.required or self.uses(operation, "query", name))
        return purpose or ("Makes no difference here: leave it out." if idle else f"The query parameter {name}.")

    def uses(self, operation: Operation, place: str, name: str) -> bool:
        return is_used(operation.route, self._views, place, name)

    def round_trip(self, operation: Operation) -> str:
        """How to call an update that wants most of the entity back."""
        route = operation.route
        required = [pointer for pointer, member in route.accepts.items() if member.required and _is_top(pointer)]
        reader = self._nearest(operation, route.entity, "read")
        if route.action != "update" or len(required) < _MANY_REQUIRED or not reader:
            return ""
        return f"It needs the whole {route.entity}: take the required members from {reader}, with your changes."

    def _deed(self, operation: Operation) -> str:
        route = operation.route
        if route.action == "create" and any(effect.each for effect in route.effects if effect.type == route.entity):
            return f"Makes a new {route.entity} for each element."
        body = route.answer.body if route.answer and route.action == "read" and route.entity in self._types else None
        if isinstance(body, Obj) and isinstance(body.members.get(self._types[route.entity].key), Lit):
            return f"Gives one fixed object, which includes its {route.entity}."
        if route.entity and route.action in _DEEDS:
            holder = path_purpose(route, operation.parameters[-1])[0] if operation.parameters else ""
            within = f" of the {holder}" if holder not in ("", route.entity) else ""
            kept = f" for which {only}" if route.action == "list" and (only := narrowing(route)) else ""
            return _DEEDS[route.action].format(route.entity + within + kept)
        deeds = []
        for effect in (effect for effect in route.effects if effect.action == "update"):
            if fields := [field for field in effect.set if field not in self._types[effect.type].touched]:
                deeds.append(f"Changes the {effect.type}'s {_some(fields)}.")
        return " ".join(list(dict.fromkeys(deeds))[:2])

    def _nearest(self, operation: Operation, entity: str, action: str) -> str:
        """Of the tools with this action on a type, a near one that leaves none out and needs the fewest arguments."""
        fitting = [op for op in self._operations if (op.route.entity, op.route.action) == (entity, action)]
        mount = operation.mount
        best = min(
            fitting, key=lambda op: (bool(narrowing(op.route)), op.mount != mount, len(op.parameters)), default=None
        )
        return best.name if entity and best and best is not operation else ""

    def _twins(self, operation: Operation) -> Iterator[str]:
        twins = [op for op in self._operations if op.stem == operation.stem and op is not operation]
        own = self._abilities(operation)
        for twin in twins:
            same = operation.route.entity and twin.route.entity == operation.route.entity
            yield f"{twin.name} does this through {twin.route.name}{', on the same data' if same else ''}."
            other = self._abilities(twin)
            only_here, only_there = [n for n in own if n not in other], [n for n in other if n not in own]
            yield f"Only this tool takes {_some(only_here)}." if only_here else ""
            yield f"Only {twin.name} takes {_some(only_there)}." if only_there else ""
        if twins:
            best = max((op for op in self._operations if op.stem == operation.stem), key=self._merit)
            yield f"Where either would do, prefer {'this one' if best is operation else best.name}."

    def _abilities(self, operation: Operation) -> list[str]:
        """The parameters and members that make a difference."""
        accepted = Accepted(operation)
        places = {"query": accepted.query, "body": accepted.body().get("properties", {})}
        return [name for place, names in places.items() for name in names if self.uses(operation, place, name)]

    def _merit(self, operation: Operation) -> tuple[bool, int, int]:
        """A tool that is served, leaves more to choose, and demands less."""
        demands = {pointer for pointer, member in operation.route.accepts.items() if member.required}
        choices = [name for name in self._abilities(operation) if not demands & {f"query/{name}", f"body/{name}"}]
        return not operation.route.withheld, len(choices), -len(demands)


def _is_top(pointer: str) -> bool:
    return pointer.startswith("body/") and pointer.count("/") == 1


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMES_TOLD]) + (" and more" if len(names) > _NAMES_TOLD else "")

"""Guesses that a write makes the entities that it names for the first time, as most applications do with tags."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from playact.learning.changes.guesses import first_value
from playact.learning.changes.mentions import Mention
from playact.learning.changes.writes import Write
from playact.learning.evidence import ITEM, THIS, Column, Resource
from playact.learning.search.past import PastStates
from playact.model.expression import Expr, op
from playact.model.names import TITLE, mentions, snake
from playact.model.ruleset import Effect, Route
from playact.model.tokens import is_opaque


def unread_mentions(write: Write, history: PastStates) -> Iterator[Effect]:
    """For an array such as `tag_names`, where no recording reads the tags after a call that brought in a new one."""
    made = {effect.type for effect in write.effects if effect.action == "create"}
    for primitive in (primitive for primitive in write.sent if primitive.sent and ITEM not in primitive.expr.walk()):
        for resource in (
            resource
            for resource in history.resources.values()
            if resource.name not in made and resource is not write.resource
        ):
            if not mentions(primitive.name.rpartition(".")[2], resource.name) or (column := _name_of(resource)) is None:
                continue
            sent = [history.evaluate(primitive.expr, history.scope(step, step.t)) for step in write.steps]
            names = [name for value in sent if type(value) is list for name in value]
            if names and all(type(name) is str and not is_opaque(name) for name in names):
                made.add(resource.name)
                was_new = any(name not in column.values for name in names)
                yield _create(
                    Mention(resource, column.name, primitive, primitive.expr, [], single=False), write, was_new
                )


def namesakes(route: Route, supposed: Iterable[Effect], history: PastStates) -> dict[str, Expr]:
    """For a create of a type that other writes are guessed to make: a look at the names, in doubt after those."""
    resources = {history.resources[effect.type] for effect in supposed if effect.type == route.entity}
    for column in filter(None, map(_name_of, resources)) if route.action == "create" else ():
        return {"namesakes": op("seen", op("related", route.entity, column.name, THIS[column.name]))}
    return {}


def _name_of(resource: Resource) -> Column | None:
    key = resource.columns[resource.key]
    if type(key.sample) is str and not is_opaque(key.sample):
        return key
    return next((column for column in resource.stored if TITLE.search(snake(column.name))), None)


def _create(mention: Mention, write: Write, was_new: bool) -> Effect:
    """Unless a recorded name `was_new`, the application may as well reject one, and the call itself is in doubt."""
    resource, rules = mention.resource, {}
    for column in resource.stored:
        rule: Expr = ITEM
        if column.name == resource.key != mention.column:
            rule = op("next", f"{resource.name}.{resource.key}") if type(column.sample) is int else op("uuid")
        elif column.name != mention.column:
            rule = op("unread", f"{resource.name}.{column.name}", write.endpoint.name, first_value(column, ()))
        is_doubted = not was_new if column.name == resource.key else column.name == mention.column
        rules[column.name] = (
            op("unread", f"{resource.name}.{column.name}", write.endpoint.name, rule) if is_doubted else rule
        )
    return Effect("create", resource.name, each=mention.each, when=mention.is_new, set=rules)

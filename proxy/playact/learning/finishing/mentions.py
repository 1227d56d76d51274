"""Guesses that a write makes the entities that it names for the first time, as most applications do with tags."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from playact.learning.changes.guesses import first_value
from playact.learning.changes.mentions import Mention
from playact.learning.changes.writes import Write
from playact.learning.evidence import ITEM, THIS, Column, Kind
from playact.learning.search.past import History
from playact.model.expression import Expr, op
from playact.model.names import TITLE, mentions, snake
from playact.model.ruleset import Effect, Route
from playact.model.tokens import is_opaque


def unread_mentions(write: Write, history: History) -> Iterator[Effect]:
    """For an array such as `tag_names`, where no recording reads the tags after a call that brought in a new one."""
    made = {effect.type for effect in write.effects if effect.action == "create"}
    for atom in (atom for atom in write.sent if atom.sent and ITEM not in atom.expr.walk()):
        for kind in (kind for kind in history.kinds.values() if kind.name not in made and kind is not write.kind):
            if not mentions(atom.name.rpartition(".")[2], kind.name) or (column := _name_of(kind)) is None:
                continue
            sent = [history.evaluate(atom.expr, history.scope(step, step.t)) for step in write.steps]
            names = [name for value in sent if type(value) is list for name in value]
            if names and all(type(name) is str and not is_opaque(name) for name in names):
                made.add(kind.name)
                was_new = any(name not in column.values for name in names)
                yield _create(Mention(kind, column.name, atom, atom.expr, [], single=False), write, was_new)


def namesakes(route: Route, supposed: Iterable[Effect], history: History) -> dict[str, Expr]:
    """For a create of a type that other writes are guessed to make: a look at the names, in doubt after those."""
    kinds = {history.kinds[effect.type] for effect in supposed if effect.type == route.entity}
    for column in filter(None, map(_name_of, kinds)) if route.action == "create" else ():
        return {"namesakes": op("seen", op("related", route.entity, column.name, THIS[column.name]))}
    return {}


def _name_of(kind: Kind) -> Column | None:
    key = kind.columns[kind.key]
    if type(key.sample) is str and not is_opaque(key.sample):
        return key
    return next((column for column in kind.stored if TITLE.search(snake(column.name))), None)


def _create(mention: Mention, write: Write, was_new: bool) -> Effect:
    """Unless a recorded name `was_new`, the application may as well reject one, and the call itself is in doubt."""
    kind, rules = mention.kind, {}
    for column in kind.stored:
        rule: Expr = ITEM
        if column.name == kind.key != mention.column:
            rule = op("next", f"{kind.name}.{kind.key}") if type(column.sample) is int else op("uuid")
        elif column.name != mention.column:
            rule = op("unread", f"{kind.name}.{column.name}", write.endpoint.name, first_value(column, ()))
        is_doubted = not was_new if column.name == kind.key else column.name == mention.column
        rules[column.name] = (
            op("unread", f"{kind.name}.{column.name}", write.endpoint.name, rule) if is_doubted else rule
        )
    return Effect("create", kind.name, each=mention.each, when=mention.is_new, set=rules)

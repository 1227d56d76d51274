"""Holds a call against what its route's recordings explain."""

from __future__ import annotations

from playact.engine.compiler import Compiler
from playact.engine.effects import Guess
from playact.engine.operators.values import as_list
from playact.engine.scope import Evaluate, Row, Scope, Table
from playact.errors import LimitError
from playact.model.credentials import is_secret_name
from playact.model.expression import ABSENT, Lit
from playact.model.jsontext import Json, kind
from playact.model.names import KEY_NAMES, plain, stem
from playact.model.ruleset import Member
from playact.model.shapes import FORMATS, as_text, echoes, equal, is_blank, is_empty

_KINDS: dict[str, tuple[type, ...]] = {
    "string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,), "array": (list,),
    "object": (dict,), "null": (type(None),),
}  # fmt: skip


def steps_of(pointer: str) -> list[str]:
    return [step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")]


class Acceptor:
    """One pointer's member, with the pointers below it."""

    def __init__(self, pointer: str, member: Member | None = None) -> None:
        self.pointer = pointer
        self.member = member or Member()
        self.below: dict[str, Acceptor] = {}
        self.required: list[str] = []
        self.same: Evaluate | None = None
        self.types: set[type] = set()

    @classmethod
    def of(cls, accepts: dict[str, Member], compiler: Compiler) -> dict[str, Acceptor]:
        """The acceptors of `path`, `query` and, where the route takes one, `body`."""
        top = cls("")
        top.below = {"path": cls("path"), "query": cls("query")}
        for pointer, member in accepts.items():
            node = parent = top
            for step in steps_of(pointer):
                parent = node
                node = node.below.setdefault(step, cls(f"{node.pointer}/{step}".lstrip("/")))
            if top.below.keys() - {"path", "query", "body"}:
                raise ValueError(f"the pointer `{pointer}` must start with path, query or body")
            if member.format and member.format not in FORMATS:
                raise ValueError(f"{pointer}: there is no format {member.format!r}; there are {', '.join(FORMATS)}")
            if set(member.types) - _KINDS.keys():
                raise ValueError(f"{pointer}: the types are {', '.join(sorted(_KINDS))}")
            if member.refers:
                compiler.table(Lit(member.refers))
            node.member, node.same = member, None if member.same is None else compiler(member.same)
            node.types = {held for name in member.types for held in _KINDS[name]}
            if member.required:
                parent.required.append(steps_of(pointer)[-1])
        return top.below


def _quoted(node: Acceptor, sent: Json) -> str:
    """A refusal may be kept in a journal, so it quotes nothing that could hold a secret."""
    if isinstance(sent, dict | list) or is_secret_name(node.pointer.rpartition("/")[2]):
        return f"another {kind(sent)}"
    return repr(as_text(sent)[:80])


def _as_stored(scope: Scope, table: Table, field: str, sent: Json) -> Json:
    """A reference holds keys, though a call may send whole entities or their names. A blank leaves a blank as it is."""
    this = scope.names.get("this")
    if is_empty(sent) and isinstance(this, Row) and is_blank(this.get(field, True)):
        return this[field]
    if (reference := table.type.references.get(field)) is None:
        return sent
    rows = scope.store.rows(reference.to)

    def key(item: Json) -> Json:
        if type(item) is dict and rows:
            return item.get(rows[0].table.key)
        if type(item) is not str or scope.store.get(reference.to, item):
            return item
        return next((row[row.table.key] for row in rows if item and item in row.values()), item)

    return [key(item) for item in as_list(sent)] if reference.many else key(sent)


class Acceptance:
    """Checks one call. `guesses` collects what `--best-effort` would store for the members in doubt.

    `unexplained` are the query parameters whose values the rules make no use of.
    """

    __slots__ = ("bulk_length", "conventions", "guesses", "item", "scope", "table", "unexplained")

    def __init__(self, scope: Scope, table: Table | None, bulk_length: int, conventions: bool) -> None:
        self.scope, self.table, self.bulk_length, self.conventions = scope, table, bulk_length, conventions
        self.guesses: list[Guess] = []
        self.unexplained: tuple[str, ...] = ()
        self.item: Json = ABSENT

    def _doubt(self, reason: str, pointer: str, detail: str, field: str = "", guess: Json = ABSENT) -> None:
        self.scope.doubt(reason, pointer, f"`{pointer}` {detail}")
        if self.conventions and self.table and field and guess is not ABSENT:
            guess = _as_stored(self.scope, self.table, field, guess)
        self.guesses.append(Guess(field, guess, self.scope.doubts[-1], self.item))
        if reason in ("unknown-parameter", "fixed-value") and pointer.startswith("query/"):
            self.unexplained += (steps_of(pointer)[-1],)

    def _field_for(self, name: str) -> str:
        """The field that a member is stored in by convention: its namesake, or the reference that it speaks of."""
        fields = self.table.type.fields if self.table else ()
        if name in fields or not (self.table and self.conventions):
            return name if name in fields else ""
        namesakes = (field for field in fields if plain(field) == plain(name) and plain(name) not in KEY_NAMES)
        links = (field for field in self.table.type.references if stem(field) == stem(name) != "")
        return next(namesakes, "") or next(links, "")

    def members(self, node: Acceptor, sent: dict[str, Json]) -> None:
        for name, value in sent.items():
            if (below := node.below.get(name)) is not None:
                self.value(below, value)
                continue
            reason = "unknown-parameter" if node.pointer == "query" else "unknown-member"
            detail = (
                f"has no rule: it was not recorded, or not understood. Accepted: {', '.join(node.below) or 'nothing'}."
            )
            stored = (field, value) if (field := self._field_for(name)) else ("", ABSENT)
            self._doubt(reason, f"{node.pointer}/{name[:80]}", detail, *stored)
        for name in node.required:
            if name not in sent:
                detail = "is missing, and every recorded call has it."
                self._doubt("missing-member", f"{node.pointer}/{name}", detail, node.below[name].member.field)

    def value(self, node: Acceptor, sent: Json) -> None:
        member, scope = node.member, self.scope
        if member.values is not None or node.same:
            self._fixed(node, sent)
        elif node.types and type(sent) not in node.types:
            detail = f"is of the type {kind(sent)}; recorded is {' or '.join(member.types)}."
            self._doubt("unseen-type", node.pointer, detail, member.field)
        elif member.format and type(sent) is str and not FORMATS[member.format](sent):
            detail = f"is {_quoted(node, sent)}; every recorded value has the format `{member.format}`."
            self._doubt("unseen-type", node.pointer, detail, member.field)
        elif member.refers and not is_blank(sent) and scope.store.get(member.refers, as_text(sent)) is None:
            detail = f"is {as_text(sent)[:80]!r}, and no {member.refers} has that key."
            self._doubt("unknown-reference", node.pointer, detail, member.field)
        elif node.below and type(sent) is dict:
            self.members(node, sent)
        elif "*" in node.below and type(sent) is list:
            if len(sent) > self.bulk_length:
                raise LimitError(f"`{node.pointer}` has more than {self.bulk_length} elements, which is the limit.")
            outer = self.item
            for item in sent:
                self.item = item if outer is ABSENT and type(item) is dict else outer
                self.value(node.below["*"], item)
            self.item = outer

    def _fixed(self, node: Acceptor, sent: Json) -> None:
        values, scope = node.member.values or (), self.scope
        if any(equal(sent, value) for value in values):
            return
        allowed = [as_text(value)[:60] or repr(value) for value in values[:8]]
        if node.same:
            before = len(scope.doubts)
            held = node.same(scope)
            if len(scope.doubts) == before and ((type(sent) is type(held) and sent == held) or echoes(sent, held)):
                return
            del scope.doubts[before:]
            allowed.append("the entity's current value")
        detail = f"is {_quoted(node, sent)}; no rule explains what that does. Accepted: {', '.join(allowed)}."
        self._doubt("fixed-value", node.pointer, detail, node.member.field, sent if node.member.field else ABSENT)

"""Holds a call against what its route's recordings explain."""

from __future__ import annotations

from playact.engine.compiler import Compiler
from playact.engine.effects import Guesses
from playact.engine.scope import Evaluate, Scope
from playact.errors import LimitError
from playact.model.credentials import is_secret_name
from playact.model.expression import ABSENT, Lit
from playact.model.jsontext import Json, kind
from playact.model.ruleset import Member
from playact.model.shapes import FORMATS, as_text, echoes, equal, is_blank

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


class Acceptance:
    """Checks one call. `guesses` collects what `--best-effort` would store for the members in doubt."""

    def __init__(self, scope: Scope, fields: tuple[str, ...], bulk_length: int) -> None:
        self.scope, self.fields, self.bulk_length = scope, fields, bulk_length
        self.guesses = Guesses()

    def _doubt(self, reason: str, pointer: str, detail: str, field: str = "", guess: Json = ABSENT) -> None:
        self.scope.doubt(reason, pointer, f"`{pointer}` {detail}")
        self.guesses[field] = (guess, self.scope.doubts[-1])

    def members(self, node: Acceptor, sent: dict[str, Json]) -> None:
        for name, value in sent.items():
            if (below := node.below.get(name)) is not None:
                self.value(below, value)
                continue
            reason = "unknown-parameter" if node.pointer == "query" else "unknown-member"
            detail = f"is in no recorded call of this route. Accepted here: {', '.join(node.below) or 'nothing'}."
            stored = (name, value) if name in self.fields else ("", ABSENT)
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
            for item in sent:
                self.value(node.below["*"], item)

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
        detail = f"is {_quoted(node, sent)}; no recording shows what that does. Accepted: {', '.join(allowed)}."
        self._doubt("fixed-value", node.pointer, detail, node.member.field, sent if node.member.field else ABSENT)

"""Quick tests of whether a call is plainly one that its route accepts. Any other is left to `Acceptance`.

They are written as `source` writes rules: from templates, with every name and value as a constant.
"""

from __future__ import annotations

from collections.abc import Callable

from playact.engine.accepting import Acceptor
from playact.engine.scope import MISFITS, Scope
from playact.engine.source import Writer
from playact.model.expression import Expr
from playact.model.jsontext import Json
from playact.model.shapes import FORMATS, as_text, echoes, equal, is_blank

# It takes the scope and the longest array that a bulk call may have.
Fit = Callable[[Scope, int], bool]
_SENT = "scope, most, sent"


def _exists(scope: Scope, table: str, key: Json) -> bool:
    return is_blank(key) or scope.store.get(table, as_text(key)) is not None


def plainly(fit: Fit, scope: Scope, most: int) -> bool:
    """Where it is not so, the scope is left as it was."""
    if scope.doubts:
        return False
    it = scope.it
    try:
        if fit(scope, most) and not scope.doubts:
            return True
    except MISFITS:
        scope.it = it
    scope.doubts.clear()
    return False


class Fitter:
    """`is_steady` tells whether a rule may be evaluated twice."""

    def __init__(self, writer: Callable[[], Writer], is_steady: Callable[[Expr], bool]) -> None:
        self._writer, self._is_steady = writer, is_steady

    def path(self, node: Acceptor) -> Fit:
        writer, lines = self._writer(), []
        for name, below in node.below.items():
            lines += [f"sent = names[{writer.constant('path')}].get({writer.constant(name)})"]
            lines += [f"if not ({self._test(writer, below, 'sent')}): return False"]
        fit: Fit = writer.defined([*lines, "return True"], "scope, most")
        return fit

    def query_and_body(self, query: Acceptor, body: Acceptor | None) -> Fit:
        writer = self._writer()
        lines = [f"sent = names[{writer.constant('query')}]"]
        members = f"{writer.constant(self._members(query))}({_SENT})"
        lines += [f"if {'True' if query.required else 'sent'} and not {members}: return False"]
        lines += [f"sent = names[{writer.constant('body')}]"]
        if body is None:
            lines += ["return not sent"]
        else:
            lines += [f"return {not body.member.required} if sent is ABSENT else {self._test(writer, body, 'sent')}"]
        fit: Fit = writer.defined(lines, "scope, most")
        return fit

    def _members(self, node: Acceptor) -> Callable[..., Json]:
        writer, required = self._writer(), dict.fromkeys(node.required)
        lines = []
        for name in required:
            lines += [f"if (value := sent.get({writer.constant(name)}, ABSENT)) is ABSENT: return False"]
            lines += [f"if not ({self._test(writer, node.below[name], 'value')}): return False"]
        lines += [f"if len(sent) == {writer.constant(len(required))}: return True"]
        for name, below in node.below.items():
            if name not in required:
                is_sent = f"(value := sent.get({writer.constant(name)}, ABSENT)) is not ABSENT"
                lines += [f"if {is_sent} and not ({self._test(writer, below, 'value')}): return False"]
        return writer.defined([*lines, f"return {writer.constant(frozenset(node.below))}.issuperset(sent)"], _SENT)

    def _elements(self, node: Acceptor) -> Callable[..., Json]:
        writer = self._writer()
        lines = ["for value in sent:", f" if not ({self._test(writer, node, 'value')}): return False"]
        return writer.defined([*lines, "return len(sent) <= most"], _SENT)

    def _test(self, writer: Writer, node: Acceptor, sent: str) -> str:
        member, constant, tests = node.member, writer.constant, []
        if member.values is not None or member.same is not None:
            return self._fixed(writer, node, sent)
        if node.types:
            tests += [f"type({sent}) in {constant(node.types)}"]
        if member.format:
            tests += [f"(type({sent}) is not str or {constant(FORMATS[member.format])}({sent}))"]
        if member.refers:
            tests += [f"{constant(_exists)}(scope, {constant(member.refers)}, {sent})"]
        if node.below:
            tests += [f"(type({sent}) is not dict or {constant(self._members(node))}(scope, most, {sent}))"]
        if "*" in node.below:
            elements = constant(self._elements(node.below["*"]))
            tests += [f"(type({sent}) is not list or {elements}(scope, most, {sent}))"]
        return " and ".join(tests) or "True"

    def _fixed(self, writer: Writer, node: Acceptor, sent: str) -> str:
        values, same = map(writer.constant, node.member.values or ()), node.member.same
        tests = [f"{sent} is {value} or {writer.constant(equal)}({sent}, {value})" for value in values]
        if same is not None and self._is_steady(same):
            tests += [f"{sent} is (held := {writer.value(same)}) or type({sent}) is type(held) and {sent} == held"]
            tests += [f"{writer.constant(echoes)}({sent}, held)"]
        return " or ".join(tests) or "False"

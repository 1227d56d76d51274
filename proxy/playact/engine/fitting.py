"""Source that tests whether a call is plainly one that its route accepts. Any other is left to `Acceptance`."""

from __future__ import annotations

from collections.abc import Callable

from playact.engine.accepting import Acceptor
from playact.engine.hot import HotCompiler
from playact.engine.inputs import inputs_of
from playact.engine.scope import Scope
from playact.engine.source import Writer
from playact.model.jsontext import Json
from playact.model.shapes import FORMATS, as_text, echoes, equal, is_blank


def _exists(scope: Scope, table: str, key: Json) -> bool:
    return is_blank(key) or scope.store.get(table, as_text(key)) is not None


def _for_only(node: Acceptor, kind: type[str] | type[dict[str, Json]], test: str) -> str:
    """A test that values of any other type pass, after the test of the node's types."""
    return test if node.types == {kind} else f"(type(value) is not {kind.__name__} or {test})"


class Fitter:
    """Its lines return False where they are not sure. An object or an array gets a function of its own."""

    def __init__(self, writer: Writer, compiler: HotCompiler) -> None:
        self._writer, self._compiler = writer, compiler

    def path(self, node: Acceptor) -> list[str]:
        constant, lines = self._writer.constant, []
        for name, below in node.below.items():
            lines += [f"value = names[{constant('path')}].get({constant(name)})", self._require(below)]
        return lines

    def query_and_body(self, query: Acceptor, body: Acceptor | None) -> list[str]:
        constant = self._writer.constant
        lines = [f"value = names[{constant('query')}]"]
        lines += [
            f"if {'True' if query.required else 'value'} and not {self._call(Fitter._members, query)}: return False"
        ]
        lines += [f"value = names[{constant('body')}]"]
        if body is None:
            return [*lines, "if value is not ABSENT and value: return False"]
        return [*lines, f"if not ({not body.member.required} if value is ABSENT else {self._test(body)}): return False"]

    def _call(self, write: Callable[[Fitter, Acceptor], list[str]], node: Acceptor) -> str:
        writer = self._compiler.writer()
        lines = writer.block(lambda: write(Fitter(writer, self._compiler), node))
        function = writer.defined(lines, "scope, most, sent")
        return f"{self._writer.constant(function)}(scope, most, value)"

    def _members(self, node: Acceptor) -> list[str]:
        constant, required, lines = self._writer.constant, dict.fromkeys(node.required), []
        for name in required:
            lines += [f"if {constant(name)} not in sent: return False", f"value = sent[{constant(name)}]"]
            lines += [self._require(node.below[name])]
        lines += [f"if len(sent) == {constant(len(required))}: return True"]
        for name, below in node.below.items():
            if name not in required and (test := self._test(below)) != "True":
                lines += [f"if {constant(name)} in sent:", f" value = sent[{constant(name)}]"]
                lines += [f" if not ({test}): return False"]
        return [*lines, f"return {constant(frozenset(node.below))}.issuperset(sent)"]

    def _elements(self, node: Acceptor) -> list[str]:
        return ["if len(sent) > most: return False", "for value in sent:", f" {self._require(node)}", "return True"]

    def _require(self, node: Acceptor) -> str:
        return f"if not ({self._test(node)}): return False"

    def _test(self, node: Acceptor) -> str:
        member, constant, tests = node.member, self._writer.constant, []
        if member.values is not None or member.same is not None:
            return self._fixed(node)
        if len(node.types) == 1:
            tests += [f"type(value) is {constant(*node.types)}"]
        elif node.types:
            tests += [f"type(value) in {constant(node.types)}"]
        if member.format:
            tests += [_for_only(node, str, f"{constant(FORMATS[member.format])}(value)")]
        if member.refers:
            tests += [f"{constant(_exists)}(scope, {constant(member.refers)}, value)"]
        if "*" in node.below:
            elements = self._call(Fitter._elements, node.below["*"])
            otherwise = "" if node.types == {list} else " if type(value) is list else type(value) is not dict"
            tests += [f"({elements}{otherwise})"]
        elif node.below:
            tests += [_for_only(node, dict, self._call(Fitter._members, node))]
        return " and ".join(tests) or "True"

    def _fixed(self, node: Acceptor) -> str:
        constant, same = self._writer.constant, node.member.same
        values = map(constant, node.member.values or ())
        tests = [f"value is {allowed} or {constant(equal)}(value, {allowed})" for allowed in values]
        # Members are tested in another order than they were sent in, which must make no difference to a rule.
        if same is not None and inputs_of([same], None, self._compiler.closures):
            tests += [f"value is (held := {self._writer.value(same)}) or type(value) is type(held) and value == held"]
            tests += [f"{constant(echoes)}(value, held)"]
        return " or ".join(tests) or "False"

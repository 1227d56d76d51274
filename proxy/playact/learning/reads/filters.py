"""Learns which entities a list holds: tests that every listed one passes, and that explain why others are not."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from playact.engine.scope import Row
from playact.learning.evidence import IT, UNKNOWN, Endpoint, Resource, spread
from playact.learning.reads.criteria import Criteria, Test, texts_sent
from playact.learning.reads.pages import Listed, Parameter
from playact.learning.search.past import MISFIT, PastStates
from playact.model.expression import Expr, Lit, is_op, op
from playact.model.jsontext import Json
from playact.model.ruleset import Member
from playact.model.tokens import is_opaque

_MOST_CONSTANT_TESTS = 4
Pair = tuple[Listed, Row]


class FilterLearner:
    def __init__(
        self, resource: Resource, endpoint: Endpoint, lists: list[Listed], history: PastStates, lent: list[Test]
    ) -> None:
        self.resource, self.endpoint, self.lists, self.history = resource, endpoint, lists, history
        self.listed: dict[Listed, list[Row]] = {
            x: [history.at(x.case.step.trace, x.case.step.t).row(e) for e in spread(x.entities, 40)] for x in lists
        }
        self.criteria = Criteria(resource, endpoint, lists, lent)
        self._sound: dict[Expr, bool] = {}
        # The same tests come up under each paging that is tried, and most apply to few of the lists.
        self._exempt: dict[tuple[Expr, Listed], bool] = {}
        self._verdicts: dict[tuple[Expr, Listed], dict[int, Json]] = defaultdict(dict)

    def truth(self, expr: Expr, pair: Pair) -> Json:
        scope = pair[0].case.scope
        scope.it = pair[1]
        value = self.history.evaluate(expr, scope)
        if value is UNKNOWN:
            return UNKNOWN
        return value is not MISFIT and bool(value)

    def verdict(self, test: Test, listed: Listed, row: Row) -> Json:
        if self._is_exempt(test, listed):
            return True
        known = self._verdicts[test.expr, listed]
        if id(row) not in known:
            known[id(row)] = self.truth(test.expr, (listed, row))
        return known[id(row)]

    def _is_exempt(self, test: Test, listed: Listed) -> bool:
        if test.guard is None:
            return False
        if (test.guard, listed) not in self._exempt:
            self._exempt[test.guard, listed] = not self.history.evaluate(test.guard, listed.case.scope)
        return self._exempt[test.guard, listed]

    def _failing(self, test: Test, rows: dict[Listed, list[Row]]) -> Iterator[Row]:
        for listed in (listed for listed in rows if not self._is_exempt(test, listed)):
            yield from (row for row in rows[listed] if self.verdict(test, listed, row) is False)

    def is_sound(self, test: Test) -> bool:
        expr = test.whole
        if expr not in self._sound:
            self._sound[expr] = next(self._failing(test, self.listed), None) is None
        return self._sound[expr]

    def choose(self, parameters: list[Parameter], complete: list[Listed], link: str) -> list[Test] | None:
        """`complete` are the lists that no page cut short, so that what they lack was filtered out.

        In lists that come in groups, `link` is the reference to the group.
        """
        left = {listed: rows for listed in complete if (rows := self._left_out(listed))}
        chosen: list[Test] = []

        def take(test: Test) -> None:
            chosen.append(test)
            for listed in list(left):
                left[listed] = [row for row in left[listed] if self.verdict(test, listed, row) is True]
                if not left[listed]:
                    del left[listed]

        def gain(test: Test) -> int:
            return sum(1 for _ in self._failing(test, left))

        def unexplained(test: Test) -> int:
            applied = (listed for listed in left if not self._is_exempt(test, listed))
            return sum(self.verdict(test, listed, row) is True for listed in applied for row in left[listed])

        def ranking(tests: Iterator[Test]) -> list[tuple[int, Test]]:
            gains = [(gain(test), test) for test in tests if self.is_sound(test)]
            return sorted(gains, key=lambda pair: (pair[0], pair[1].named), reverse=True)

        of_paths = (test for name in reversed(self.endpoint.parameters) for test in self.criteria.of_path(name))
        scopes = [test for test in of_paths if self.is_sound(test)]
        if link:
            take(self.criteria.of_group(link))
        elif sources := [test for test in scopes if test.rows]:
            take(max(sources, key=gain))
        while scopes and gain(best := max(scopes, key=gain)):
            take(best)
        for parameter in parameters:
            if any(
                parameter.pointer in test.accepts
                for test in chosen
                if test.parameter is not parameter and is_op(test.expr, "matches")
            ):
                continue
            ranked = ranking(self.criteria.of_parameter(parameter, parameters))
            if ranked and self._is_convincing(parameter, *ranked[0]):
                most, best = ranked[0]
                if is_op(best.expr, "matches"):
                    # A call that the rule doubts is no longer one that it fails to explain.
                    best = min((test for _, test in ranked if is_op(test.expr, "matches")), key=unexplained)
                if not any(test.rows for test in chosen):
                    best = self._as_source(best, parameter)
                take(_with_rivals(best, [test for won, test in ranked[1:] if won == most]))
        while left:
            ranked = ranking(self.criteria.constant(parameters, list(left), chosen))
            constants = sum(not test.accepts and not test.rows for test in chosen)
            if not ranked or not ranked[0][0] or constants >= _MOST_CONSTANT_TESTS:
                return None
            take(ranked[0][1])
        return chosen

    def _left_out(self, listed: Listed) -> list[Row]:
        shown, store = set(listed.entities), self.history.at(listed.case.step.trace, listed.case.step.t)
        entities = spread(self.history.entities[self.resource.name, store.trace], 150)
        rows: list[Row] = [store.row(entity) for entity in entities if entity.alive(store.t) and entity not in shown]
        if listed.nested is None:
            return rows
        # One that lies below another may be left out for that alone.
        free = self.history.evaluate(
            op("known", listed.nested.tops(op("rows", self.resource.name)), True), listed.case.scope
        )
        return [row for row in rows if row in free]

    def _is_convincing(self, parameter: Parameter, gain: int, test: Test) -> bool:
        """Its name or what it leaves out must speak for a test, and both if every call sent the same word."""
        texts = texts_sent(self.lists, parameter)
        always = all(parameter in listed.sent for listed in self.lists)
        if always and len(texts) == 1 and not any(map(is_opaque, texts)):
            return test.named and gain > 0
        return test.named or (gain > 0 and any(parameter in listed.sent and listed.entities for listed in self.lists))

    def _as_source(self, test: Test, parameter: Parameter) -> Test:
        """A parent's key that every call sends narrows the list as a key in the path does."""
        if all(is_opaque(listed.sent.get(parameter)) for listed in self.lists):
            for column in self.resource.stored:
                if column.target and not column.many and test.expr == op("equals", IT[column.name], parameter.expr):
                    rows = op("related", self.resource.name, column.name, parameter.expr)
                    accepts = {parameter.pointer: Member(required=True, format="filled")}
                    return replace(test, rows=rows, within=(column.name, parameter.expr), accepts=accepts)
        return test


def _with_rivals(best: Test, rivals: list[Test]) -> Test:
    """A search that may or may not look at more fields is a doubt wherever that matters."""
    searches = [test.expr for test in (best, *rivals) if is_op(test.expr, "search")]
    wider = [other for other in searches if set(best.expr.parts) < set(other.parts)]
    if best.expr in searches and wider:
        return replace(best, expr=op("agree", Lit("search"), best.expr, max(wider, key=lambda other: len(other.parts))))
    return best

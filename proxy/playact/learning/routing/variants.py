"""Joins the variants of a read into one route, whose cases are told apart by the call or by what it names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from playact.learning.evidence import QUERY, Endpoint, spread
from playact.learning.reads.samples import cases_of
from playact.learning.search.primitives import field_conditions, field_primitives, request_conditions
from playact.learning.search.problem import Context, Problem
from playact.model.expression import Expr, Name, Op, op
from playact.model.names import STATES, snake
from playact.model.ruleset import Route

_SAMPLE = 40


def tests_of(endpoints: list[Endpoint], context: Context) -> dict[Endpoint, Expr]:
    """For each variant but the first, the condition under which a call is one of its own."""
    tests = {}
    for endpoint in (endpoint for endpoint in endpoints if endpoint.variant):
        others = [other for other in endpoints if other.name == endpoint.name and other is not endpoint]
        tests[endpoint] = _test(endpoint, others, context)
    return tests


def _test(endpoint: Endpoint, others: list[Endpoint], context: Context) -> Expr:
    if not endpoint.variant.startswith("#"):
        return op("sent", QUERY[endpoint.variant])
    # An empty answer could be of any variant.
    telling = ([step for step in part.successes if step.occurrences] or part.successes for part in (endpoint, *others))
    steps = [step for shown in telling for step in spread(shown, _SAMPLE)]
    problem = Problem(context, "variant", cases_of(steps, context), [step.endpoint is endpoint for step in steps])
    # A kind of thing that the path names is a likelier cause than a parameter that its page happens to send.
    fields = [
        a
        for name, b in reversed(endpoint.bindings.items())
        for a in field_primitives(Name(name), b.resource.columns.values(), 0)
    ]
    on_fields = sorted(field_conditions(fields), key=lambda c: (not STATES.search(snake(c.uses[-1].name)), c.tier))
    tests = [condition.expr for condition in (*on_fields, *request_conditions([], steps))]
    options = [*(test for test in tests if isinstance(test, Op)), *(op("not", test) for test in tests)]
    return problem.first_fit(options) or op("unknown", "the type of the answer", False)


def joined(routes: Mapping[Endpoint, Route], tests: Mapping[Endpoint, Expr]) -> Iterator[Route]:
    by_name: dict[str, Route] = {}
    for endpoint, route in sorted(routes.items(), key=lambda pair: bool(pair[0].variant)):
        if (first := by_name.get(route.name)) is None:
            by_name[route.name] = route
        else:
            by_name[route.name] = _with_case(first, route, tests[endpoint])
    return (by_name[name] for name in dict.fromkeys(endpoint.name for endpoint in routes))


def _with_case(route: Route, case: Route, test: Expr) -> Route:
    """The usual case stays the route's own, and each further one hangs below the last."""
    if route.otherwise:
        return replace(route, otherwise=_with_case(route.otherwise, case, test))
    return replace(route, find=case.find | route.find, when=op("not", test), otherwise=case)

"""A short answer that is no JSON, and that spells out an entity's initial, as a drawn avatar does.

Such a text is often markup. So it may hold only what needs no escaping: an initial, and the numbers of the call.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from playact.learning.evidence import QUERY, UNKNOWN, Endpoint, Resource
from playact.learning.reads.samples import cases_of, sampled
from playact.learning.search.problem import Context, Primitive, Problem
from playact.learning.search.proposers import solve
from playact.learning.search.proposers.texts import template
from playact.model.expression import Expr, Name, op
from playact.model.shapes import as_text

# So many different initials do not turn up in the same place by chance.
_FEWEST_INITIALS = 3
_MOST_NAMES = 8


def spelled_text(endpoint: Endpoint, resources: list[Resource], context: Context) -> Expr | None:
    steps = sampled(endpoint.successes)
    if not steps or not all(type(step.answer) is str and not step.is_json for step in steps):
        return None
    counted = [name for name in steps[0].query if all(as_text(s.query.get(name)).isdecimal() for s in steps)]
    numbers = [Primitive(op("number", QUERY[name]), name, sent=True) for name in counted]
    cases, wanted = cases_of(steps, context), [step.answer for step in steps]
    probe = Problem(context, "body", cases, wanted)
    for initial in sorted(_initials(endpoint, resources), key=lambda rule: probe.values(rule).count(UNKNOWN)):
        problem = replace(probe, primitives=[Primitive(initial), *numbers])
        letters = {value for value in problem.values(initial) if type(value) is str}
        if len(letters) >= _FEWEST_INITIALS and (rule := template(problem, solve)) and initial in rule.walk():
            return rule
    return None


def _initials(endpoint: Endpoint, resources: list[Resource]) -> Iterator[Expr]:
    """Of one text of an entity that the path names, or else of a second where the first is empty."""
    for entity, resource in _named(endpoint, resources):
        texts = [c for c in resource.stored if type(c.sample) is str and not c.target and len(c.location) == 1]
        fields = [entity[column.name] for column in texts[:_MOST_NAMES]]
        yield from (op("initial", name) for name in fields)
        yield from (op("initial", op("filled", *names)) for names in permutations(fields, 2))


def _named(endpoint: Endpoint, resources: list[Resource]) -> Iterator[tuple[Expr, Resource]]:
    """A path that was only ever recorded for one entity has its name as a literal."""
    yield from ((Name(name), binding.resource) for name, binding in endpoint.bindings.items())
    word = endpoint.last_literal
    for column in (column for resource in resources for column in resource.stored if word in column.values):
        yield op("one", op("related", column.resource.name, column.name, word)), column.resource

"""How a route finds the entities that a call names."""

from __future__ import annotations

from playact.learning.evidence import IT, Binding, spread
from playact.learning.reads.expressions import all_of
from playact.learning.routing.draft import Draft
from playact.learning.search.primitives import field_primitives
from playact.learning.search.problem import Case, Problem
from playact.learning.structure.bindings import subject_of
from playact.model.expression import Arr, Expr, Name, is_op, op


def lookups(draft: Draft) -> dict[str, Expr]:
    """An expression for each bound path parameter, and for `this`."""
    endpoint = draft.endpoint
    find: dict[str, Expr] = {}
    for name, binding in endpoint.bindings.items():
        gone = endpoint.restores and binding is subject_of(endpoint)
        found = op("one", _deleted(binding)) if gone else _lookup(binding)
        if tests := _parent_tests(draft, name, list(find)):
            rows = found.parts[0] if is_op(found, "one") else op("list", found)
            found = op("one", op("where", rows, all_of(tests)))
        find[name] = found
    if endpoint.subject and endpoint.restores:
        deleted = _deleted(endpoint.subject)
        find["this"] = deleted if draft.many else op("one", deleted)
    elif endpoint.subject and not draft.creates:
        find["this"] = _lookup(endpoint.subject)
    elif draft.write and not draft.creates and endpoint.parameters and endpoint.parameters[-1] in find:
        find["this"] = Name(endpoint.parameters[-1])
    return find


def _parent_tests(draft: Draft, name: str, parents: list[str]) -> list[Expr]:
    """An entity under a parent's path must be that parent's, if it always was."""
    bindings, cases = draft.endpoint.bindings, []
    for step in spread(draft.endpoint.successes, 20):
        if name in step.named:
            scope = draft.context.history.scope(step, step.t if step.creates else step.t - 1)
            cases.append(Case(step, scope).about(scope.names[name]))
    problem = Problem(draft.context, name, cases, [True] * len(cases))
    tests: list[Expr] = []
    for parent in parents:
        resource = bindings[parent].resource
        fields = field_primitives(IT, bindings[name].resource.columns.values(), 1)
        links = [primitive.expr for primitive in fields if primitive.resource is resource and primitive.uses[-1].target]
        options = [op("has", link, Name(parent)[resource.key]) for link in links]
        tests += [test for test in options if not cases or problem.fits(test)][:1]
    return tests


def _lookup(binding: Binding) -> Expr:
    if binding.also:
        found = (
            _lookup(Binding(binding.resource, member, binding.source)) for member in (binding.member, binding.also)
        )
        return op("one", op("where", Arr(tuple(found)), IT))
    if binding.member == binding.resource.key:
        return op("row", binding.resource.name, binding.source)
    return op("one", op("related", binding.resource.name, binding.member, binding.source))


def _deleted(binding: Binding) -> Expr:
    named = op("where", op("deleted", binding.resource.name), op("has", binding.source, IT[binding.member]))
    return op("sort", named, "_created desc")

"""Learns when a route rejects a call: a condition that every such call meets and no successful one does."""

from __future__ import annotations

from collections.abc import Iterator

from playact.learning.changes.sequences import Sequences
from playact.learning.evidence import BODY, THIS, UNKNOWN, Endpoint, Step, spread
from playact.learning.reads.replies import ReplyLearner
from playact.learning.routing.causes import Causes
from playact.learning.search.past import MISFIT
from playact.learning.search.primitives import field_primitives, request_primitives
from playact.learning.search.problem import Case, Context, Primitive
from playact.model.credentials import credentials_of
from playact.model.expression import ABSENT, Expr, Lit, Name, is_op, op
from playact.model.names import snake
from playact.model.ruleset import Check, Finding, Reply
from playact.model.shapes import as_text

_MOST_CALLS = 60
_NEVER_SHOWN = "no recording shows this route's answer to that"
_TARGET = Primitive(Name("target"), quotable=True)


def is_rejection(step: Step) -> bool:
    """Whether an error is about the call, and not about its credential or the application's health."""
    if step.status >= 500 or step.status in (408, 429):
        return not step.endpoint.successes or (step.status == 500 and step.exchange.call.method != "GET")
    return not step.ok and step.status != 401 and not lacks_credential(step)


def lacks_credential(step: Step) -> bool:
    return step.status in (401, 403) and not credentials_of(step.exchange.call)


def unauthorized_reply(endpoint: Endpoint, denied: list[Step], context: Context) -> Reply | None:
    """The recorded answer to a call without a credential, from the route whose path is most alike."""
    admitted = (step for step in endpoint.steps if step.ok or is_rejection(step))
    if not denied or not all(credentials_of(step.exchange.call) for step in admitted):
        return None

    def nearness(step: Step) -> int:
        pairs = zip(step.endpoint.pattern.split("/"), endpoint.pattern.split("/"))
        return next((at for at, (one, other) in enumerate(pairs) if one != other), 99 + (step.endpoint is endpoint))

    # A 403 of another route's write may be about a missing CSRF token instead.
    telling = [s for s in denied if s.status == 401 or s.endpoint is endpoint or s.endpoint.method == "GET"]
    step = max(telling or denied, key=nearness)
    case = Case(step, context.history.scope(step, step.t))
    return ReplyLearner(context, [case], [_TARGET], []).learn()


class ErrorLearner:
    """The checks of one route. `unexplained` are the rejected calls that only their whole body sets apart."""

    def __init__(self, causes: Causes, sequences: Sequences) -> None:
        self.causes, self.endpoint, self.context, self.sequences = causes, causes.endpoint, causes.context, sequences
        self.find, self.successes = causes.find, causes.successes
        self.good = [self._case(step) for step in spread(self.successes, _MOST_CALLS)]
        self.unexplained: list[Step] = []

    @property
    def finding(self) -> Finding | None:
        """A call that was rejected for no reason that can be seen casts doubt on every other."""
        if not (self.unexplained and self.successes):
            return None
        step = self.unexplained[0]
        detail = (
            f"One call got {step.status} and another succeeded, and nothing in them or in the state tells them apart."
        )
        record = (
            f"Record {self.endpoint.name} again, changing the rejected call one member at a time until it succeeds."
        )
        return Finding("unrecorded-error", "body", detail, (self.successes[0].label, step.label), record)

    def checks(self) -> list[Check]:
        groups, checks = self._groups(), []
        for name, lookup in self.find.items():
            missing = op("not", Name(name))
            if missing in groups:
                checks.append(Check(missing, self._reply(groups.pop(missing))))
            elif not isinstance(lookup, Name) and self._spares_successes(missing):
                what = "entity" if name == "this" else name.replace("_", " ")
                detail = f"The {what} that the call names does not exist, and {_NEVER_SHOWN}."
                checks.append(Check(missing, None, "unknown-reference", detail))

        def overreach(when: Expr) -> int:
            """A condition that holds for another's calls too is tried after that one."""
            return sum(self._holds(when, cases[0]) for other, cases in groups.items() if other != when)

        for when in sorted(groups, key=overreach):
            checks.append(
                Check(when, self._reply(groups[when], when), spends=self.sequences.spent_by(groups[when][0].step))
            )
        return checks + list(dict.fromkeys(filter(None, map(self.causes.other_words, groups))))

    def _groups(self) -> dict[Expr, list[Case]]:
        """The rejected calls by their cause."""
        groups: dict[Expr, list[Case]] = {}
        rejected = [self._case(step) for step in spread(self._rejections(), _MOST_CALLS)]
        for case in rejected:
            if (cause := self._cause(case, groups, rejected)) is not None:
                groups.setdefault(cause, []).append(case)
                if is_op(cause, "==") and cause.parts[0] == BODY:
                    self.unexplained.append(case.step)
        return groups

    def _rejections(self) -> list[Step]:
        """Where a route takes both an object and an array, those with the other type of body are not for this one."""
        others = {type(step.body) for step in self.endpoint.successes} - {type(step.body) for step in self.successes}
        return [step for step in self.endpoint.steps if is_rejection(step) and type(step.body) not in others]

    def _cause(self, case: Case, groups: dict[Expr, list[Case]], rejected: list[Case]) -> Expr | None:
        """A call without a body is rejected for a state, and many fit one call: the best explains the most others."""
        causes = self._possible_causes(case, groups)
        first = next(causes, None)
        missing = [op("not", Name(name)) for name in self.find]
        if first is None or first in groups or first in missing or case.step.body is not ABSENT:
            return first
        alike = [other for other in rejected if _same_error(case.step, other.step)]
        return max([first, *causes], key=lambda cause: sum(self._holds(cause, other) for other in alike))

    def _possible_causes(self, case: Case, groups: dict[Expr, list[Case]]) -> Iterator[Expr]:
        """A cause that is known already comes first, if it got the same error."""
        for condition in [*groups, *self.causes.of(case.step)]:
            if not self._holds(condition, case):
                continue
            consistent = condition not in groups or _same_error(groups[condition][0].step, case.step)
            if consistent and self._spares_successes(condition):
                yield condition

    def _spares_successes(self, condition: Expr) -> bool:
        return not any(self._holds(condition, case) for case in self.good)

    def _case(self, step: Step) -> Case:
        scope = self.context.history.scope(step, step.t - 1)
        for name, expr in self.find.items():
            value = self.context.history.evaluate(expr, scope)
            scope.names[name] = scope.names.get(name) if value is UNKNOWN or value is MISFIT else value
        return Case(step, scope)

    def _holds(self, condition: Expr, case: Case) -> bool:
        value = self.context.history.evaluate(condition, case.scope)
        return value is not UNKNOWN and value is not MISFIT and bool(value)

    def _reply(self, cases: list[Case], cause: Expr | None = None) -> Reply:
        primitives = [_TARGET, *request_primitives(self.endpoint, [case.step for case in cases], {}, quotable=True)]
        primitives += [Primitive(key, sent=True, quotable=True) for key in self.causes.missing_keys]
        resource, this = self.causes.resource, cases[0].scope.names.get("this")
        # The answer to a duplicate may name the entity that has the value.
        for holders in (part for part in (cause.walk() if cause else ()) if is_op(part, "related")):
            if resource and holders.parts[0] == Lit(resource.name):
                primitives += [Primitive(op("one", holders)[resource.key], resource=resource, quotable=True)]
        if resource and "this" in self.find and this and type(this) is not list:
            primitives += field_primitives(THIS, resource.columns.values(), 0)
        return ReplyLearner(self.context, cases, primitives, []).learn()


def _same_error(one: Step, other: Step) -> bool:
    """Whether two errors say the same, apart from the values that their calls sent and the tokens in them."""

    def words(step: Step) -> set[str]:
        sent = set(snake(as_text([step.path, step.query, None if step.body is ABSENT else step.body])).split("_"))
        return {word for word in snake(as_text(step.answer)).split("_") if word.isalpha() and len(word) > 3} - sent

    if one.status != other.status:
        return False
    a, b = words(one), words(other)
    return len(a ^ b) <= len(a | b) // 3

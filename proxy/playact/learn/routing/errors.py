"""Learns when a route rejects a call: a condition that every such call meets and no successful one does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from playact.learn.evidence import (
    BODY,
    IT,
    NEW,
    OLD,
    PATH,
    QUERY,
    THIS,
    UNKNOWN,
    Endpoint,
    Kind,
    Step,
    dig,
    reach,
    spread,
)
from playact.learn.names import plain, snake, stem
from playact.learn.reads.replies import ReplyLearner
from playact.learn.search.atoms import body_locations, field_atoms, field_conditions, request_atoms
from playact.learn.search.past import MISFIT
from playact.learn.search.problem import Atom, Bench, Case
from playact.model.credentials import credentials_of
from playact.model.expression import ABSENT, Expr, Lit, Name, op
from playact.model.jsontext import Json, kind
from playact.model.ruleset import Check, Finding, Reply
from playact.model.shapes import FORMATS, as_text, is_blank


def is_rejection(step: Step) -> bool:
    """Whether an error is about the call, and not about its credential or the application's health."""
    if step.status >= 500 or step.status in (408, 429):
        return not step.endpoint.successes or (step.status == 500 and step.exchange.call.method != "GET")
    return not step.ok and step.status != 401 and not lacks_credential(step)


def lacks_credential(step: Step) -> bool:
    return (
        step.status in (401, 403)
        and not credentials_of(step.exchange.call)
        and (step.status == 401 or not step.path or step.status == 403)
    )


def unauthorized_reply(endpoint: Endpoint, denied: list[Step], bench: Bench) -> Reply | None:
    """The recorded answer to a call without a credential, from the route whose path is most alike."""
    if not denied or not all(
        credentials_of(step.exchange.call) for step in endpoint.steps if step.ok or is_rejection(step)
    ):
        return None

    def nearness(step: Step) -> int:
        pairs = zip(step.endpoint.pattern.split("/"), endpoint.pattern.split("/"))
        return next((at for at, (one, other) in enumerate(pairs) if one != other), 99 + (step.endpoint is endpoint))

    step = max(denied, key=nearness)
    path = Atom(Name("target"), quotable=True)
    case = Case(step, bench.history.scope(step, step.t))
    return ReplyLearner(bench, [case], [path], []).learn()


@dataclass
class ErrorLearner:
    """`find` are the route's bindings, which the cases' scopes hold. `stored` are its rules for its entity."""

    endpoint: Endpoint
    kind: Kind | None
    find: dict[str, Expr]
    references: dict[Expr, Kind]
    successes: list[Step]
    bench: Bench
    stored: dict[str, Expr]
    unexplained: list[Step] = field(default_factory=list)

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
        good = [self._case(step) for step in spread(self.successes, 60)]
        others = {type(step.body) for step in self.endpoint.successes} - {type(step.body) for step in self.successes}
        shapes = {type(step.body) for step in self.endpoint.steps} - others
        groups: dict[Expr, list[Case]] = {}
        for case in (
            self._case(step)
            for step in spread([s for s in self.endpoint.steps if is_rejection(s) and type(s.body) in shapes], 60)
        ):
            conditions = (c for c in [*groups, *self._conditions(case)] if self._holds(c, case) is True)
            alike = (
                c
                for c in conditions
                if c not in groups
                or (groups[c][0].step.status == case.step.status and _same_words(groups[c][0].step, case.step))
            )
            found = next((c for c in alike if not any(self._holds(c, other) is True for other in good)), None)
            if found is not None:
                groups.setdefault(found, []).append(case)
                self.unexplained += (
                    [case.step] if found.parts[:1] == (BODY,) and found.text.startswith("body ==") else []
                )
        checks = []
        for name in self.find:
            if (missing := op("not", Name(name))) in groups:
                checks.append(Check(missing, self._reply(groups.pop(missing))))
            elif not isinstance(self.find[name], Name) and not any(self._holds(missing, case) is True for case in good):
                detail = f"The call names a {name.replace('_', ' ')} that does not exist, and no recording shows this route's answer to that."
                checks.append(Check(missing, None, "unknown-reference", detail.replace("a this", "an entity")))

        def overreach(when: Expr) -> int:
            """A condition that holds for another's calls too is tried after that one."""
            return sum(self._holds(when, cases[0]) is True for other, cases in groups.items() if other != when)

        return checks + [Check(when, self._reply(groups[when])) for when in sorted(groups, key=overreach)]

    def _case(self, step: Step) -> Case:
        scope = self.bench.history.scope(step, step.t - 1)
        for name, expr in self.find.items():
            value = self.bench.history.evaluate(expr, scope)
            scope.names[name] = scope.names.get(name) if value is UNKNOWN or value is MISFIT else value
        return Case(step, scope)

    def _holds(self, condition: Expr, case: Case) -> Json:
        value = self.bench.history.evaluate(condition, case.scope)
        return value if value is UNKNOWN else value is not MISFIT and bool(value)

    def _reply(self, cases: list[Case]) -> Reply:
        atoms = [Atom(Name("target"), quotable=True)]
        atoms += request_atoms(self.endpoint, [case.step for case in cases], {}, quotable=True)
        atoms += (
            field_atoms(THIS, self.kind.columns.values(), 0)
            if self.kind
            and cases[0].scope.names.get("this")
            and "this" in self.find
            and type(cases[0].scope.names["this"]) is not list
            else []
        )
        return ReplyLearner(self.bench, cases, atoms, []).learn()

    def _conditions(self, case: Case) -> Iterator[Expr]:
        """The likeliest cause first, going by the status and by the words of the answer."""
        step = case.step
        said = snake(
            as_text(step.answer) + " ".join(v for n, v in step.exchange.answer.headers if "reason" in n or "error" in n)
        ).replace("_", "")
        yield from (op("not", Name(name)) for name, expr in self.find.items() if not isinstance(expr, Name))
        about = [*self._duplicates(step), *self._lacking(step, said), *self._dangling(), *self._misshapen(step)]
        yield from (condition for name, condition in about if stem(name) and stem(name)[:12] in said)
        yield from (condition for _, condition in about)
        yield from self._states(said)
        if step.body is not ABSENT:
            yield op("==", BODY, step.body)
        elif step.query or not self.successes:
            yield op("and", op("==", QUERY, step.query), op("==", PATH, step.path))

    def _lacking(self, step: Step, said: str) -> Iterator[tuple[str, Expr]]:
        """A member that every success has. Where several are missing, the answer is for that very set."""
        bodies = [other.body for other in self.successes]
        always = [at for at in body_locations(bodies[:1]) if at and all(not is_blank(dig(body, at)) for body in bodies)]
        members = {
            ".".join(at): (reach(BODY, at), dig(step.body, at)) for at in always if type(dig(bodies[0], at)) is not dict
        }
        for name in self.successes[0].query if self.successes else ():
            if all(name in other.query for other in self.successes):
                members[name] = (QUERY[name], step.query.get(name, ABSENT))
        missing = [name for name, (_, value) in members.items() if is_blank(value)]
        blamed = [name for name in missing if stem(name) and stem(name) in said] or missing
        tests = [
            op("not", op("sent", members[n][0])) if members[n][1] is ABSENT else op("==", members[n][0], members[n][1])
            for n in blamed
        ]
        tests += [
            op("sent", expr)
            for name, (expr, _) in members.items()
            if name not in missing and any(stem(n) in said for n in blamed)
        ]
        if blamed:
            yield blamed[0], op("and", *tests) if len(tests) > 1 else tests[0]
        for at in body_locations([step.body]):
            if type(items := dig(step.body, at)) is list and items and all(type(item) is dict for item in items):
                sent = [
                    item
                    for body in bodies
                    if type(dig(body, at)) is list
                    for item in dig(body, at)
                    if type(item) is dict
                ]
                for name in (n for n in sent[0] if all(n in item for item in sent)) if sent else ():
                    yield name, op("where", reach(BODY, at), op("not", op("sent", IT[name])))

    def _duplicates(self, step: Step) -> Iterator[tuple[str, Expr]]:
        own = self.kind
        for at in body_locations([step.body]) if own else ():
            assert own
            value, name = dig(step.body, at), ".".join(at)
            columns = [
                c for c in own.columns.values() if not c.many and type(value) in (str, int) and not is_blank(value)
            ]
            for column in sorted(columns, key=lambda column: plain(column.name) != plain(name)):
                if plain(column.name) != plain(name) and (type(value) is int or column.target):
                    continue
                rule = self.stored.get(column.name, reach(BODY, at))
                rule = rule.parts[0] if rule.text.startswith("default(") else rule
                held = rule if reach(BODY, at) in rule.walk() and not {NEW, OLD} & set(rule.walk()) else reach(BODY, at)
                holders: Expr = op("seen", op("related", own.name, column.name, held))
                if "this" in self.find:
                    holders = op("where", holders, op("!=", IT[own.key], THIS[own.key]))
                for parent, binding in self.endpoint.bindings.items():
                    for link in (c for c in own.columns.values() if c.target is binding.kind and not c.many):
                        yield name, op("where", holders, op("==", IT[link.name], Name(parent)[binding.kind.key]))
                if not column.target:
                    yield name, op("and", op("sent", reach(BODY, at)), holders)

    def _dangling(self) -> Iterator[tuple[str, Expr]]:
        for expr, target in self.references.items():
            name = next(
                (part.name for part in expr.walk() if isinstance(getattr(part, "name", None), str) and part.parts), ""
            )
            yield (
                str(name),
                op(
                    "<",
                    op("count", op("row", target.name, op("list", expr))),
                    op("count", op("distinct", op("list", expr))),
                ),
            )
            for column in (
                (c for c in self.kind.columns.values() if c.many and c.target is target)
                if self.kind and "this" in self.find
                else ()
            ):
                yield str(name), op("has", THIS[column.name], expr)

    def _misshapen(self, step: Step) -> Iterator[tuple[str, Expr]]:
        for at in body_locations([step.body]):
            value, expr = dig(step.body, at), reach(BODY, at)
            good = [other for success in self.successes if (other := dig(success.body, at)) is not ABSENT]
            if not good or not at:
                continue
            if kind(value) not in map(kind, good):
                yield ".".join(at), op("is_a", expr, kind(value))
            for shape in ("email", "uri", "uuid", "date", "date-time", "color") if type(value) is str else ():
                if all(type(other) is str and FORMATS[shape](other) for other in good) and not FORMATS[shape](value):
                    yield ".".join(at), op("and", op("not", op("empty", expr)), op("not", op("is_a", expr, shape)))
            if type(value) in (int, float) and value <= 0:
                yield ".".join(at), op("<=" if value == 0 else "<", expr, 0)
            elif type(value) in (int, float) and all(
                type(other) in (int, float) and 2 * other < value for other in good
            ):
                yield ".".join(at), op(">=", expr, value)
            if type(value) is str and len(value) > max(60, 2 * max(len(as_text(other)) for other in good)):
                yield ".".join(at), op(">=", op("count", expr), len(value))
            if type(value) is str and not value.strip():
                yield ".".join(at), op("==", expr, value)
            column = (
                next((c for c in self.kind.columns.values() if plain(c.name) == plain(at[-1])), None)
                if self.kind
                else None
            )
            if column and "this" in self.find and not column.settable and type(value) in (str, int):
                yield ".".join(at), op("and", op("sent", expr), op("!=", expr, THIS[column.name]))
            odd = type(value) is str and (
                (column and column.choices)
                or re.search(r"[^\w .-]", value)
                or (" " in value and not any(" " in as_text(g) for g in good))
            )
            if odd and value not in good:
                yield ".".join(at), op("==", expr, Lit(value))

    def _states(self, said: str) -> Iterator[Expr]:
        """A state of an entity that the call names, or entities that refer to it."""
        found: list[tuple[bool, int, Expr]] = []
        subject = {"this": self.endpoint.subject} if self.endpoint.subject and "this" in self.find else {}
        for name, binding in (self.endpoint.bindings | subject).items():
            for condition in field_conditions(field_atoms(Name(name), binding.kind.columns.values(), 1)):
                hinted = any(word[:5] in said for word in snake(condition.about).split("_") if len(word) > 3)
                found += [(not hinted, condition.tier, test) for test in (condition.expr, op("not", condition.expr))]
            for other in self.bench.history.kinds.values():
                for link in (c for c in other.columns.values() if c.target is binding.kind):
                    holders = op("related", other.name, link.name, Name(name)[binding.kind.key])
                    any_holders = op("where", Name(name), op("related", other.name, link.name, IT[binding.kind.key]))
                    holders = any_holders if binding.source.text.startswith("list(") else holders
                    found.append((stem(other.name) not in said, 2, holders))
        return (test for *_, test in sorted(found, key=lambda row: row[:2]))


def _same_words(one: Step, other: Step) -> bool:
    """Whether two errors say the same, apart from the values that their calls sent and the tokens in them."""

    def words(step: Step) -> set[str]:
        sent = set(snake(as_text([step.path, step.query, None if step.body is ABSENT else step.body])).split("_"))
        return {word for word in snake(as_text(step.answer)).split("_") if word.isalpha() and len(word) > 3} - sent

    a, b = words(one), words(other)
    return len(a ^ b) <= len(a | b) // 3

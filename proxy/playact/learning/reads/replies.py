"""Learns a whole answer: its status, its headers, and the envelope around the entities that it shows."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from playact.learning.evidence import Location, dig
from playact.learning.reads.expressions import SHOWN, substituted
from playact.learning.search.findings import unexplained
from playact.learning.search.problem import Case, Condition, Context, Primitive, Problem
from playact.learning.search.proposers import solve
from playact.learning.search.proposers.texts import link_header
from playact.model.cookies import ended_if_expired, read_http_date
from playact.model.expression import ABSENT, Arr, Expr, Lit, Obj, op
from playact.model.jsontext import Json
from playact.model.names import snake
from playact.model.ruleset import Finding, Reply
from playact.model.shapes import as_text, is_blank, is_empty
from playact.model.tokens import is_opaque

_LEFT_OUT = re.compile(
    r"date|content-(?:length|encoding|md5)|transfer-encoding|connection|keep-alive|etag|last-modified|expires|age|vary"
    r"|server-timing|alt-svc|via|strict-transport-security|access-control-.*|cf-.*|x-amz-cf.*|report-to|nel|:.*"
)
_MEANINGFUL = re.compile(r"location|link|content-(?:range|type)|.*(?:total|count|pag|offset|cursor).*|x-limit")
_TRACING = re.compile(r"(?:request|trace|correlation|transaction|span|error|log)_?(?:id|uuid)$")


@dataclass
class ReplyLearner:
    """`shows` has the expression for each place where entities stand."""

    context: Context
    cases: list[Case]
    primitives: list[Primitive]
    conditions: list[Condition]
    shows: dict[Location, Expr] = field(default_factory=dict)
    gaps: list[Finding] = field(default_factory=list)

    def learn(self, body: Expr | None = None) -> Reply:
        steps = [case.step for case in self.cases]
        statuses = replace(self._problem("status", self.cases, [step.status for step in steps], ()), primitives=())
        if (status := solve(statuses)) is None:
            self.gaps.append(unexplained("status", statuses))
            status = op("unknown", "status", steps[0].status)
        if all(step.answer is ABSENT for step in steps):
            return Reply(status, self._headers())
        body = body or self._body((), self.cases, [step.answer for step in steps])
        return Reply(status, self._headers(), body, any(step.is_json for step in steps))

    def _problem(self, name: str, cases: list[Case], wanted: list[Json], at: Location) -> Problem:
        """A token in a read is noise if it is in an error, is named so, or differs between two calls that ask alike."""
        asked: dict[tuple[str, int], Json] = {}
        restless = any(
            asked.setdefault((case.step.exchange.call.target, case.step.epoch), value) != value
            for case, value in zip(cases, wanted)
        )
        tokens = cases[0].step.writes or not cases[0].step.ok or restless or bool(_TRACING.search(snake(name)))
        return Problem(
            self.context,
            name,
            cases,
            wanted,
            self.primitives,
            self.conditions,
            generates=True,
            tokens=tokens,
            inside=at,
        )

    def _leaf(self, name: str, cases: list[Case], wanted: list[Json], at: Location) -> Expr:
        problem = self._problem(name, cases, wanted, at)
        rule = solve(problem)
        if isinstance(rule, Lit) and is_blank(rule.value):
            return self._blank(problem, rule)
        if rule is not None:
            return rule
        if problem.distinct == 1 and not cases[0].step.writes:
            return Lit(wanted[0])
        place = "/".join(at) or name
        self.gaps.append(unexplained(place, problem))
        guess = op("unknown", place, next((value for value in wanted if not is_empty(value)), wanted[-1]))
        # Where it is known when there is nothing to show, only the other calls are in doubt.
        marked = [value if value is None or value is ABSENT else SHOWN.value for value in wanted]
        where = solve(replace(problem, wanted=marked, primitives=(), first=[SHOWN]))
        return substituted(where, SHOWN, guess) if where else guess

    def _blank(self, problem: Problem, blank: Lit) -> Expr:
        """A link to the next page that was always null is unknown where there is a next page."""
        for condition in self.conditions:
            named = condition.tier == 0 and condition.about and condition.about in problem.name.lower()
            if named and not any(problem.values(condition.expr)):
                return op("when", condition.expr, op("unknown", problem.name), blank)
        return blank

    def _body(self, at: Location, cases: list[Case], wanted: list[Json]) -> Expr:
        shown = self.shows.get(at) or self.shows.get((*at, "*"))
        is_array = shown is not None and at not in self.shows and list in map(type, wanted)
        having = [place for place, value in enumerate(wanted) if type(value) is (list if is_array else dict)]
        inside = any(place[: len(at)] == at for place in self.shows)
        objects = [value for value in wanted if value is not ABSENT and value is not None]
        regular = all(type(value) is dict and value and not any(map(_is_value, value)) for value in objects)
        if shown is None and not (inside or (regular and objects)):
            return self._leaf(at[-1] if at else _name_of_body(cases, wanted), cases, wanted, at)
        if shown is None:
            names = dict.fromkeys(
                name for value in sorted((wanted[p] for p in having), key=len, reverse=True) for name in value
            )
            inner = [cases[place] for place in having]
            shown = Obj({n: self._body((*at, n), inner, [dig(wanted[place], (n,)) for place in having]) for n in names})
        others = [value for place, value in enumerate(wanted) if place not in having]
        if not others:
            return shown
        if all(map(is_empty, others)) and len(set(map(repr, others))) == 1 and (*at, "*") in self.shows:
            return op("filled", shown, others[0])
        if at in self.shows and all(value is None for value in others):
            return shown
        marked = [SHOWN.value if place in having else value for place, value in enumerate(wanted)]
        choice = replace(self._problem(at[-1] if at else "body", cases, marked, at), primitives=(), first=[SHOWN])
        rule = solve(choice)
        if rule is None:
            self.gaps.append(unexplained("/".join(at) or "body", choice))
            return op("unknown", "/".join(at) or "body", shown)
        return substituted(rule, SHOWN, shown)

    def _headers(self) -> dict[str, Expr]:
        answers = [case.step.exchange.answer for case in self.cases]
        rules: dict[str, Expr] = {}
        for name in dict.fromkeys(name for answer in answers for name, _ in answer.headers):
            texts = [answer.header(name) or ABSENT for answer in answers]
            if name == "set-cookie":
                rules |= self._cookies()
            elif not _LEFT_OUT.fullmatch(name) and (rule := self._header(name, texts)) is not None:
                rules[name] = rule
        return rules

    def _header(self, name: str, texts: list[Json]) -> Expr | None:
        """A header that no rule gives is left out, unless clients depend on it."""
        if name == "content-type":
            return Lit(Counter(text for text in texts if text).most_common(1)[0][0]) if any(texts) else None
        wanted = [int(text) if text and re.fullmatch(r"0|[1-9]\d{0,15}", text) else text for text in texts]
        problem = self._problem(name, self.cases, wanted, (name,))
        if not _MEANINGFUL.fullmatch(name) or "rate" in name:
            if problem.distinct == 1 or (all(texts) and _TRACING.search(snake(name))):
                return Lit(texts[0])
            return solve(
                replace(
                    problem,
                    conditions=(),
                    guesses=False,
                    primitives=[primitive for primitive in self.primitives if primitive.quotable],
                )
            )
        if name == "link" and (problem.distinct > 1 or "page" in as_text(texts[0])):
            return link_header(problem, solve)
        return self._leaf(name, self.cases, wanted, (name,))

    def _cookies(self) -> dict[str, Expr]:
        """The cookies that every answer sets, with the first one's values, but a JWT issued anew."""
        sets = [
            {
                text.partition("=")[0]: ended_if_expired(text, read_http_date(answer.header("date")))
                for name, text in answer.headers
                if name == "set-cookie"
            }
            for answer in (case.step.exchange.answer for case in self.cases)
        ]
        rules = [
            solve(replace(self._problem("cookie", self.cases[:1], [cookie], ()), primitives=(), tokens=False))
            or Lit(cookie)
            for name, cookie in sets[0].items()
            if all(name in other for other in sets)
        ]
        return {"set-cookie": Arr(tuple(rules))} if rules else {}


def _name_of_body(cases: list[Case], wanted: list[Json]) -> str:
    """A bare number is named by the end of its path, as at `/users/count`."""
    return cases[0].step.endpoint.last_literal if all(type(value) is int for value in wanted) else "body"


def _is_value(name: str) -> bool:
    """Whether a member is named by a key, so that its object is a map and not a record."""
    return is_opaque(name) or name.isdecimal()

"""Learns the effects of one route's writes: a rule for each field of each entity that they make or reach."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import partial

from playact.learn.changes.mentions import Mention, find_mentions
from playact.learn.changes.sequences import Sequences
from playact.learn.evidence import (
    BODY,
    IT,
    ITEM,
    NEW,
    OLD,
    THIS,
    UNKNOWN,
    Column,
    Endpoint,
    Entity,
    Kind,
    Location,
    Role,
    Step,
    dig,
    reach,
    spread,
)
from playact.learn.names import is_opaque, plain, snake, stem
from playact.learn.search.atoms import body_locations, field_atoms, field_conditions, request_atoms, request_conditions
from playact.learn.search.findings import unexplained
from playact.learn.search.past import value_at
from playact.learn.search.problem import Atom, Bench, Case, Condition, Problem, tokens_in
from playact.learn.search.proposers import solve
from playact.learn.structure.timeline import SUBJECT, Timeline
from playact.model.clocks import read_clock
from playact.model.expression import ABSENT, Expr, Lit, op
from playact.model.jsontext import Json
from playact.model.ruleset import Effect, Finding
from playact.model.shapes import as_text, equal, is_blank

_MOST_CASES = 40


@dataclass
class Write:
    """What the calls of one route do. `bulk` is where the array of a bulk call lies in its body."""

    endpoint: Endpoint
    steps: list[Step]
    kind: Kind | None
    creates: bool
    bulk: Location | None = None
    effects: list[Effect] = field(default_factory=list)
    gaps: list[Finding] = field(default_factory=list)
    withheld: Finding | None = None

    @property
    def own(self) -> Effect | None:
        return next((effect for effect in self.effects if effect.name == "this"), None)


def subject_names(step: Step, bench: Bench, many: bool) -> dict[str, Json]:
    """`this` and `before`, as the rules of a step see them once its own entity is written."""
    now, then = (bench.history.at(step.tape, t) for t in (step.t, step.t - 1))
    if many:
        return {"this": [now.row(entity) for entity in step.subjects]}
    if not step.subjects:
        return {}
    return {"this": now.row(step.subjects[0]), "before": None if step.creates else then.row(step.subjects[0])}


class WriteLearner:
    def __init__(self, write: Write, bench: Bench, timeline: Timeline, sequences: Sequences) -> None:
        self.write, self.bench, self.timeline, self.sequences = write, bench, timeline, sequences
        self.endpoint, self.steps = write.endpoint, spread(write.steps, _MOST_CASES)
        self.references = timeline.references.get(self.endpoint, {})
        write.bulk = self._bulk()
        self.many = write.bulk is not None or any(len(step.subjects) > 1 for step in write.steps)
        self.sent = request_atoms(self.endpoint, self.steps, self.references)
        if write.bulk is not None:
            self.sent = [*self._item_atoms(write.bulk), *self.sent]
        self.mentions: list[Mention] = []

    def learn(self) -> None:
        write, kind = self.write, self.write.kind
        self.mentions = find_mentions(self.steps, self.sent, self.bench)
        for mention in self.mentions:
            cases = [self._case(step, entity, item) for step, entity, item in mention.made]
            rules = self._rules(mention.kind, cases, mention.kind.stored, mention.item_atoms, True)
            write.effects.append(Effect("create", mention.kind.name, each=mention.each, when=mention.is_new, set=rules))
        self.sent += [mention.keys for mention in self.mentions]
        for column in (c for c in kind.columns.values() if c.via and c.target) if kind else ():
            assert column.target
            named = [atom for atom in self.sent if atom.sent and not atom.kind and stem(atom.name) == stem(column.name)]
            self.sent += [Mention(column.target, column.via, atom, atom.expr, [], False).keys for atom in named]
        if kind:
            self._own_effect(kind)
        self._side_creates()
        self._other_updates()
        if kind and self.endpoint.deletes:
            write.effects.append(Effect("delete", kind.name, target=THIS))

    def _bulk(self) -> Location | None:
        for at in body_locations(step.body for step in self.steps):
            arrays = [dig(step.body, at) for step in self.steps]
            if not all(type(a) is list and len(a) == len(s.subjects) > 0 for a, s in zip(arrays, self.steps)):
                continue
            shown = any(
                s.site.many and s.entity in step.subjects for step in self.steps for s in step.sightings if not s.owner
            )
            several = shown or not at or any(len(array) > 1 for array in arrays)
            keyed = type(arrays[0][0]) is dict and self.steps[0].subjects[0].keys[0][1] in arrays[0][0].values()
            if several and (keyed or self.write.creates) and not self.endpoint.deletes:
                return at
        return None

    def _item_atoms(self, bulk: Location) -> list[Atom]:
        plucked = {
            expr.parts[1]: kind
            for expr, kind in self.references.items()
            if expr.parts[:1] == (reach(BODY, bulk),) and len(expr.parts) == 2
        }
        locations = body_locations(item for step in self.steps for item in dig(step.body, bulk))
        return [Atom(reach(ITEM, at), ".".join(at), plucked.get(reach(IT, at)), sent=True) for at in locations]

    def _case(self, step: Step, entity: Entity, item: Json = ABSENT, own: bool = True) -> Case:
        now, then = (self.bench.history.at(step.tape, t) for t in (step.t, step.t - 1))
        names = {"item": item, "new": now.row(entity), "old": None if entity.birth is step else then.row(entity)}
        if not own:
            return Case(
                step, self.bench.history.scope(step, step.t, names | subject_names(step, self.bench, self.many)), entity
            )
        scope = self.bench.history.scope(step, step.t if self.mentions else step.t - 1, names | {"this": names["old"]})
        return Case(step, scope, entity)

    def _own_effect(self, kind: Kind) -> None:
        write, bulk = self.write, self.write.bulk
        cases = [
            self._case(step, entity, dig(step.body, bulk)[place] if bulk is not None else ABSENT)
            for step in self.steps
            for place, entity in enumerate(step.subjects[:_MOST_CASES])
        ]
        each = None if bulk is None else reach(BODY, bulk)
        if write.creates:
            rules = self._rules(kind, cases, kind.stored, self.sent, True)
            write.effects.append(Effect("create", kind.name, "this", each=each, set=rules))
            return
        columns = [
            column
            for column in kind.stored
            if (self.endpoint, SUBJECT, column) in self.timeline.changes
            or (
                column.name != kind.key
                and not self.endpoint.deletes
                and any(self.timeline.sends(s, column) for s in self.steps)
            )
        ]
        rules = self._rules(kind, cases, columns, self.sent, False)
        if bulk is not None:
            key = next((a.expr for a in self.sent if a.kind is kind and ITEM in a.expr.walk()), ITEM[kind.key])
            write.effects.append(Effect("update", kind.name, "this", op("row", kind.name, key), each, set=rules))
        elif rules or not self.endpoint.deletes:
            target, each = (ITEM, THIS) if self.many else (THIS, None)
            write.effects.append(
                Effect("restore" if self.endpoint.restores else "update", kind.name, "this", target, each, set=rules)
            )

    def _shared_atoms(self) -> list[Atom]:
        """For the rules of entities other than the write's own."""
        own = self.write.kind.columns.values() if self.write.kind and not self.many else ()
        return [*(atom for atom in self.sent if ITEM not in atom.expr.walk()), *field_atoms(THIS, own, 0)]

    def _side_creates(self) -> None:
        """The entities that come with every call, by kind and place."""
        mentioned = {entity for mention in self.mentions for _, entity, _ in mention.made}
        slots: dict[tuple[Kind, int], list[tuple[Step, Entity]]] = defaultdict(list)
        for step in self.steps:
            places: Counter[Kind] = Counter()
            for entity in sorted(step.born, key=lambda entity: (entity.kind.name, entity.rank)):
                if entity not in step.subjects and entity not in mentioned:
                    slots[entity.kind, places[entity.kind]].append((step, entity))
                    places[entity.kind] += 1
        for (kind, _), made in slots.items():
            cases = [self._case(step, entity, own=False) for step, entity in made]
            self.write.effects.append(
                Effect("create", kind.name, set=self._rules(kind, cases, kind.stored, self._shared_atoms(), True))
            )

    def _other_updates(self) -> None:
        changed: dict[tuple[Role, Kind], list[Column]] = defaultdict(list)
        for (endpoint, role, column), steps in self.timeline.changes.items():
            if (
                endpoint is self.endpoint
                and role != SUBJECT
                and column.derived is None
                and set(steps) & set(self.write.steps)
            ):
                changed[role, column.kind].append(column)
        for (role, kind), columns in sorted(
            changed.items(), key=lambda pair: (pair[0][0].distance, pair[0][0].target.text)
        ):
            cases = [
                self._case(s, e, own=False) for s in self.steps for r, e in s.roles[:60] if r == role and e.kind is kind
            ]
            if rules := self._rules(kind, cases, columns, self._shared_atoms(), False, role):
                self.write.effects.append(Effect("update", kind.name, target=role.target, set=rules))

    def _rules(
        self,
        kind: Kind,
        cases: list[Case],
        columns: list[Column],
        sent: list[Atom],
        creating: bool,
        role: Role = SUBJECT,
    ) -> dict[str, Expr]:
        """Fields that need nothing generated are explained first, so that the others can be explained by them."""
        rules: dict[str, Expr] = {}
        problems = {column: problem for column in columns if (problem := self._problem(column, cases, creating, role))}
        sent = self._quotable(sent, problems)
        taken: set[str] = set()

        def attempt(column: Column, tokens: bool) -> bool:
            settled = [
                c for c in kind.columns.values() if c.name in rules or not (creating or c in problems or c.derived)
            ]
            problem = self._equipped(problems[column], column, sent, settled, creating)
            repeated = {t for value in problem.wanted for t, n in Counter(tokens_in(value)).items() if n > 1}
            problem = replace(
                problem,
                tokens=tokens,
                taken=frozenset(taken | repeated),
                conditions=problem.conditions if tokens else (),
            )
            rule = solve(problem) or (solve(replace(problem, unordered=True)) if column.many else None)
            if rule is None:
                return False
            column.order_known &= not column.many or problem.fits(rule)
            taken.update(token for value in problem.wanted for token in tokens_in(value))
            unseen = [case for case in cases if case not in problem.cases and problem.value(rule, case) is ABSENT]
            if unseen and ABSENT not in problem.wanted:
                rule = op("default", rule, op("unknown", f"{kind.name}.{column.name}"))
            rules[column.name] = rule
            return True

        def readiness(column: Column) -> tuple[object, ...]:
            length = len(as_text(problems[column].wanted[0]))
            return column.name != kind.key, not (column.target and not column.many), not column.settable, length

        waiting = [c for c in sorted(problems, key=readiness) if not attempt(c, c.name == kind.key)]
        waiting = [column for column in waiting if not attempt(column, False)]
        for column in [column for column in waiting if not attempt(column, True)]:
            if not attempt(column, True):
                self._give_up(column, problems[column], rules, creating, role)
        if creating:
            return rules
        return {name: rule for name, rule in rules.items() if rule != OLD[name]}

    def _problem(self, column: Column, cases: list[Case], creating: bool, role: Role) -> Problem | None:
        pairs = [(case, value_at(column, case.entity, case.step.t)) for case in cases if case.entity]
        pairs = [
            (case, value) for case, value in pairs if value is not UNKNOWN and (creating or self._shown(column, case))
        ]
        if not pairs:
            return None
        samples = [value for moments in column.seen.values() for value in list(moments.values())[:1]]
        return Problem(
            self.bench, column.name, [case for case, _ in pairs], [value for _, value in pairs],
            keep=None if creating else OLD[column.name], target=column.target, generates=True,
            samples=[s for s in spread(samples, 200) if not column.target],
        )  # fmt: skip

    def _shown(self, column: Column, case: Case) -> bool:
        """Whether the value after a write was seen, rather than assumed to have stayed."""
        assert case.entity
        t, moments = case.step.t, column.seen.get(case.entity, {})
        later = next((at for at in moments if at >= t), None)
        if column.name == column.kind.key:
            return True
        return later is not None and equal(value_at(column, case.entity, t), value_at(column, case.entity, later))

    def _quotable(self, sent: list[Atom], problems: dict[Column, Problem]) -> list[Atom]:
        """A member that is stored whole under another name, and not under its own, may be spelled into a text."""
        marked = []
        for atom in sent:
            holders = [
                column
                for column, problem in problems.items()
                if atom.sent
                and any(
                    type(v) is str and len(v) >= 8 and v == w for v, w in zip(problem.values(atom.expr), problem.wanted)
                )
            ]
            renamed = bool(holders) and all(plain(column.name) != plain(atom.name) for column in holders)
            marked.append(replace(atom, quotable=True) if renamed else atom)
        return marked

    def _equipped(
        self, problem: Problem, column: Column, sent: list[Atom], settled: list[Column], creating: bool
    ) -> Problem:
        kind = column.kind
        fields = [
            replace(atom, name=atom.name if atom.kind or len(atom.uses) > 1 else "")
            for atom in field_atoms(NEW, settled, 1)
        ]
        fields = [
            replace(a, quotable=(a.quotable and creating) or (len(a.uses) == 1 and is_opaque(a.uses[0].sample)))
            for a in fields
        ]
        atoms = [*sent, *fields, *(self._neighbours(column, settled) if creating else ())]
        if (
            creating
            and all(map(is_blank, problem.wanted))
            and not (column.settable and type(problem.wanted[0]) is not bool)
        ):
            atoms = (
                atoms
                if column.settable and problem.distinct > 1
                else [atom for atom in atoms if column.settable and not _decides(column, self.timeline)]
            )
        conditions = [*field_conditions(fields), *request_conditions(sent, self.steps)]
        first: list[Expr] = []
        if not creating:
            changed = [c for c in settled if (self.endpoint, SUBJECT, c) in self.timeline.changes and not c.stamped]
            differs = [op("!=", NEW[c.name], OLD[c.name]) for c in changed]
            conditions += [Condition(op("or", *differs), 0)] if len(differs) > 1 and column.stamped else []
            conditions += [
                Condition(test, 0 if column.stamped and len(differs) == 1 else 2) for c, test in zip(changed, differs)
            ]
            conditions += field_conditions(field_atoms(OLD, [c for c in kind.stored if c in changed], 0), 3)
            keys = [atom.expr for atom in sent if atom.kind is column.target and column.many]
            olds = problem.values(OLD[column.name])
            links = [op(word, OLD[column.name], key) for word in ("plus", "without") for key in keys]
            if not all(old is UNKNOWN or problem.same(old, new) for old, new in zip(olds, problem.wanted)):
                adds = self.endpoint.method != "PUT" or not any(
                    type(v) is list for k in keys for v in problem.values(k)
                )
                first = (
                    links
                    if adds
                    and not (
                        self.endpoint.on_item
                        and self.endpoint.method != "DELETE"
                        and len(self.endpoint.parameters) == 1
                    )
                    else []
                )
                atoms += [Atom(link, kind=column.target) for link in links]
                conditions += [Condition(op("has", OLD[column.name], key), 0) for key in keys]
        parents = {c.name for c in settled}
        sequence = partial(self.sequences.propose, column, parents=parents) if creating and not column.many else None
        return replace(problem, atoms=atoms, conditions=conditions, first=first, sequence=sequence)

    def _neighbours(self, column: Column, settled: list[Column]) -> list[Atom]:
        """The largest and smallest value among the others, for ranks and for keys that are used again."""
        if column.target or type(column.sample) not in (int, float) or read_clock(column.sample) or self.mentions:
            return []
        kind = column.kind
        groups = [op("rows", kind.name)]
        groups += [
            op("related", kind.name, c.name, NEW[c.name])
            for c in settled
            if c.target and not c.many and not c.derived and c.varies
        ]
        held = op("known", IT[column.name])
        return [
            Atom(op(word, op("each", op("seen", rows), held)), alone=True) for rows in groups for word in ("max", "min")
        ]

    def _give_up(self, column: Column, problem: Problem, rules: dict[str, Expr], creating: bool, role: Role) -> None:
        kind, name = column.kind, f"{column.kind.name}.{column.name}"
        named = next(
            (atom.expr for atom in self.sent if atom.sent and problem.is_named(atom) and role == SUBJECT), None
        )
        guess: Expr = Lit(problem.wanted[-1]) if creating else op("known", OLD[column.name])
        if column.name == kind.key and creating:
            guess = (
                op("next", name) if type(problem.wanted[0]) is int else op("token", "0-9a-z", len(problem.wanted[0]))
            )
        rules[column.name] = op("unknown", name, op("default", named, guess) if named else guess)
        self.write.gaps.append(finding := unexplained(name, problem))
        by_key = any(
            site.parent is None
            and site.endpoint.method == "GET"
            and site.endpoint.on_item
            and dig(site.seen[0][1], column.location) is not ABSENT
            for site in kind.sites
        )
        if role == SUBJECT and not creating and by_key:
            self.write.withheld = self.write.withheld or finding


def _decides(column: Column, timeline: Timeline) -> bool:
    """Whether a stamp of the same entity is named after a flag, and so may depend on it."""
    return any(
        other.stamped and snake(column.name).split("_")[-1][:5] in snake(other.name)
        for other in column.kind.columns.values()
    )

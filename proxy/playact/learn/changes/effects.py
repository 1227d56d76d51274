"""Learns the writes of all routes, and fills the gaps that one route's recordings leave from the others'."""

from __future__ import annotations

from collections import Counter, defaultdict

from playact.learn.changes.sequences import Sequences
from playact.learn.changes.writes import Write, WriteLearner
from playact.learn.evidence import NEW, OLD, UNKNOWN, Column, Endpoint, Step
from playact.learn.search.past import value_at
from playact.learn.search.problem import Bench
from playact.learn.structure.timeline import SUBJECT, Timeline
from playact.model.expression import Expr, Lit, Name, Op, op
from playact.model.ruleset import Effect, Finding
from playact.model.shapes import equal, is_blank


def learn_writes(endpoints: list[Endpoint], bench: Bench, timeline: Timeline, sequences: Sequences) -> list[Write]:
    writes = []
    for endpoint in endpoints:
        steps = [step for step in endpoint.successes if step.writes]
        created = [step for step in steps if step.creates]
        upserts = bool(created) and (endpoint.on_item or endpoint.subject is not None)
        others = [step for step in steps if not step.creates and (upserts or not created)]
        batches = [step for step in created if type(step.body) is list and not upserts]
        for group in filter(None, (others, [step for step in created if step not in batches], batches)):
            kinds = Counter(step.subjects[0].kind for step in group if step.subjects)
            kind = kinds.most_common(1)[0][0] if kinds else None
            group = [step for step in group if not kind or (step.subjects and step.subjects[0].kind is kind)]
            writes.append(write := Write(endpoint, group, kind, group[0].creates))
            WriteLearner(write, bench, timeline, sequences).learn()
    for write in writes:
        _complete_creates(write, writes, bench)
        _doubt_replacing(write, writes)
        _touch_like_siblings(write, writes, timeline)
        _withhold_unobserved(write)
    _forget_strays(writes, timeline)
    return writes


def _is_portable(rule: Expr) -> bool:
    return all(part == NEW or part.name == "it" for part in rule.walk() if isinstance(part, Name))


def _complete_creates(write: Write, writes: list[Write], bench: Bench) -> None:
    """A field that was never read after this route's creates gets another create's rule, if that needs no call."""
    for effect in (effect for effect in write.effects if effect.action == "create"):
        siblings = [
            e.set
            for other in writes
            for e in other.effects
            if e.action == "create" and e.type == effect.type and e.name == effect.name
        ]
        for column in (c for c in bench.history.kinds[effect.type].stored if c.name not in effect.set):
            rule = next((s[column.name] for s in siblings if column.name in s and _is_portable(s[column.name])), None)
            values = column.values
            if rule is None and column.many:
                rule = Lit([]) if column.hidden or any(value == [] for value in values) else None
            elif rule is None and len(column.seen) > 1 and all(is_blank(v) and equal(v, values[0]) for v in values):
                rule = Lit(values[0])
            if rule is not None:
                effect.set[column.name] = rule


def _doubt_replacing(write: Write, writes: list[Write]) -> None:
    """A PUT may clear what it is not sent. Unless it was seen to keep something, either may happen."""
    own, kind = write.own, write.kind
    if (
        own is None
        or kind is None
        or write.creates
        or write.endpoint.method not in ("PUT", "POST")
        or not write.endpoint.on_item
    ):
        return
    creates = [other.own.set for other in writes if other.creates and other.kind is kind and other.own]
    defaults = {
        name: rule.args[1]
        for rules in creates
        for name, rule in rules.items()
        if isinstance(rule, Op) and rule.name == "default" and isinstance(rule.args[1], Lit)
    }
    optional = {
        name: rule
        for name, rule in own.set.items()
        if isinstance(rule, Op) and rule.name == "default" and rule.args[1] == OLD[name]
    }
    sent = {name for name in own.set if name not in optional}

    def was_kept(column: Column, step: Step) -> bool:
        before, after = (value_at(column, step.subjects[0], t) for t in (step.t - 1, step.t))
        return (
            before is not UNKNOWN
            and equal(before, after)
            and not is_blank(before)
            and column.name.lower() not in str(step.body).lower()
        )

    resets = any(isinstance(r, Op) and r.name == "default" and isinstance(r.args[1], Lit) for r in own.set.values())
    values = [column for column in kind.stored if column.settable and not column.target]
    if not resets and any(was_kept(column, step) for column in values for step in write.steps[:40]):
        return
    for name, default in defaults.items():
        if name not in sent and not any(name in str(step.body) for step in write.steps[:1] if name not in optional):
            if any(was_kept(kind.columns[name], step) for step in write.steps[:40]):
                continue
            either = default if resets and name in optional else op("agree", name, OLD[name], default)
            own.set[name] = op("default", optional[name].args[0], either) if name in optional else either


def _touch_like_siblings(write: Write, writes: list[Write], timeline: Timeline) -> None:
    """A parent's stamp may always have been overwritten before it was read. Then the kind's other writes decide."""
    for endpoint, role, column in sorted(timeline.masked, key=lambda cause: (cause[1].target.text, cause[2].name)):
        cause = (endpoint, role, column)
        if (
            endpoint is not write.endpoint
            or not column.stamped
            or cause in timeline.changes
            or cause in timeline.keepers
            or role == SUBJECT
        ):
            continue
        rules = [
            effect.set[column.name]
            for other in writes
            for effect in other.effects
            if other.kind is write.kind and effect.name != "this" and effect.action == "update"
            if effect.type == column.kind.name
            and column.name in effect.set
            and effect.set[column.name].text.startswith("now(")
        ]
        if rules:
            at = len(write.effects) - write.endpoint.deletes
            write.effects.insert(
                at, Effect("update", column.kind.name, target=role.target, set={column.name: rules[0]})
            )


def _withhold_unobserved(write: Write) -> None:
    """An update after which its entity is never seen may have done anything."""
    if write.kind is None or write.creates or write.endpoint.deletes or write.endpoint.restores:
        return
    seen = any(s.step.t >= step.t for step in write.steps for e in step.subjects for s in e.sightings[-1:])
    if not seen and not any(effect.set for effect in write.effects):
        detail = f"The {write.kind.name} that it acts on is never shown afterwards, so its effect is unknown."
        record = f"Record {write.endpoint.name}, and read the {write.kind.name} before and after."
        write.withheld = Finding("unexplained-write", write.kind.name, detail, (write.steps[0].label,), record)


def _forget_strays(writes: list[Write], timeline: Timeline) -> None:
    """A change that no write reaches is blamed on the fewest routes that were called in the meantime."""
    by_step = {step: write for write in writes for step in write.steps}
    suspects: dict[Column, list[list[Write]]] = defaultdict(list)
    for column, entity, t1, t2 in timeline.strays:
        steps = entity.tape.steps[t1 - entity.tape.start : t2 - entity.tape.start]
        if column.derived is None and (found := [by_step[step] for step in steps if step in by_step]):
            suspects[column].append(found)
    for column, changes in suspects.items():
        name = f"{column.kind.name}.{column.name}"
        while changes:
            counts = Counter(id(write) for found in changes for write in {id(w): w for w in found}.values())
            culprit = max((write for found in changes for write in found), key=lambda write: counts[id(write)])
            changes = [found for found in changes if not any(write is culprit for write in found)]
            guess = op("unknown", name, op("known", OLD[column.name]))
            culprit.effects.insert(
                len(culprit.effects) - culprit.endpoint.deletes,
                Effect("forget", column.kind.name, set={column.name: guess}),
            )
            detail = f"`{name}` changed on entities that this write does not name, so it is unknown after it."
            record = f"Record {culprit.endpoint.name} with a list of {column.kind.name} just before and after."
            culprit.gaps.append(Finding("unexplained-field", name, detail, (culprit.steps[0].label,), record))

"""Learns the writes of all routes, and fills the gaps that one route's recordings leave from the others'."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from playact.learning.changes.actions import WriteLearner
from playact.learning.changes.guesses import first_value
from playact.learning.changes.positions import closing_up
from playact.learning.changes.sequences import Sequences
from playact.learning.changes.writes import Write
from playact.learning.evidence import BODY, IT, NEW, OLD, THIS, UNKNOWN, Column, Endpoint, Resource, Role, leaves, reach
from playact.learning.search.past import value_at
from playact.learning.search.problem import Context
from playact.learning.structure.roles import PARENT
from playact.learning.structure.timeline import SUBJECT, Timeline
from playact.model.expression import Expr, Get, Lit, Name, is_op, op
from playact.model.names import stem
from playact.model.ruleset import Effect, Finding
from playact.model.shapes import equal, is_blank

_MOST_STEPS = 40


def learn_writes(endpoints: list[Endpoint], context: Context, timeline: Timeline, sequences: Sequences) -> list[Write]:
    writes = [write for endpoint in endpoints for write in _writes_of(endpoint)]
    for write in writes:
        WriteLearner(write, context, timeline, sequences).learn()
    for write in writes:
        _complete_creates(write, writes, context)
        _doubt_replacing(write, writes)
        _merge_like_others(write)
        _doubt_like_siblings(write, writes, timeline)
        _touch_like_siblings(write, writes, timeline)
        _withhold_unobserved(write)
    for write in writes:
        _guess_the_rest(write, context)
    _forget_strays(writes, timeline)
    return writes


def _writes_of(endpoint: Endpoint) -> Iterator[Write]:
    """One route may update, create one entity, and create a batch. Each is a write of its own."""
    steps = [step for step in endpoint.successes if step.writes]
    created = [step for step in steps if step.creates]
    upserts = bool(created) and endpoint.names_subject
    updates = [step for step in steps if not step.creates and (upserts or not created)]
    batches = [step for step in created if type(step.body) is list and not upserts]
    singles = [step for step in created if step not in batches]
    for group in filter(None, (updates, singles, batches)):
        resources = Counter(step.subjects[0].resource for step in group if step.subjects)
        resource = resources.most_common(1)[0][0] if resources else None
        alike = [step for step in group if not resource or (step.subjects and step.subjects[0].resource is resource)]
        yield Write(endpoint, alike, resource, alike[0].creates)


def _complete_creates(write: Write, writes: list[Write], context: Context) -> None:
    """A field that was never read after this route's creates gets another create's rule, if that needs no call."""
    creates = [(other, effect) for other in writes for effect in other.effects if effect.action == "create"]
    for effect in write.effects:
        if effect.action != "create":
            continue
        siblings = [(by, other.set) for by, other in creates if other.type == effect.type and other.name == effect.name]
        for column in context.history.resources[effect.type].stored:
            if column.name in effect.set:
                continue
            known = ((by, _for_one(rules[column.name], by, write)) for by, rules in siblings if column.name in rules)
            portable = (
                rule
                for by, rule in known
                if _is_portable(rule, by.resource is write.resource and by.many == write.many)
            )
            if rule := next(portable, None) or _blank_start(column):
                effect.set[column.name] = rule


def _guess_the_rest(write: Write, context: Context) -> None:
    for effect in (effect for effect in write.effects if effect.action == "create"):
        for column in context.history.resources[effect.type].stored:
            if column.name not in effect.set:
                guess = first_value(column, write.sent if effect.name == "this" else ())
                if column.name == column.resource.key and type(column.sample) is int:
                    guess = op("next", f"{effect.type}.{column.name}")
                effect.set[column.name] = op("unread", f"{effect.type}.{column.name}", write.endpoint.name, guess)


def _for_one(rule: Expr, lender: Write, borrower: Write) -> Expr:
    """What a bulk create does for an array of one entity, a plain create does too."""
    if lender.bulk is None or borrower.many or not is_op(rule, "when"):
        return rule
    return rule.parts[1] if rule.parts[0] == op("==", op("count", reach(BODY, lender.bulk)), 1) else rule


def _is_portable(rule: Expr, same_subject: bool) -> bool:
    return all(part in (NEW, IT) or (same_subject and part == THIS) for part in rule.walk() if isinstance(part, Name))


def _blank_start(column: Column) -> Expr | None:
    """A list that can be empty starts so, and a field that is the same blank on all entities starts as that."""
    values = column.values
    if column.many:
        return Lit([]) if column.hidden or [] in values else None
    if len(column.seen) > 1 and all(is_blank(value) and equal(value, values[0]) for value in values):
        return Lit(values[0])
    return None


def _doubt_replacing(write: Write, writes: list[Write]) -> None:
    """A PUT may clear what it is not sent. Unless it was seen to keep something, either may happen."""
    own, resource = write.own, write.resource
    may_replace = write.endpoint.method in ("PUT", "POST") and write.endpoint.on_item and not write.creates
    if own is None or resource is None or not may_replace:
        return
    resets = any(isinstance(_fallback(rule), Lit) for rule in own.set.values())
    if not resets and any(
        _was_kept(column, write) for column in resource.stored if column.settable and not column.target
    ):
        return
    for name, default in _create_defaults(resource, writes).items():
        if _was_kept(resource.columns[name], write):
            continue
        either = op("agree", name, OLD[name], default)
        rule = own.set.get(name)
        if rule is None:
            if name not in str(write.steps[0].body):
                own.set[name] = either
        elif _fallback(rule) == OLD[name]:
            own.set[name] = op("default", rule.parts[0], default if resets else either)


def _merge_like_others(write: Write) -> None:
    """A PATCH that was seen to keep one field whose member it was not sent keeps any other too."""
    own, resource = write.own, write.resource
    if own is None or resource is None or write.creates or write.endpoint.method != "PATCH":
        return
    optional = [name for name, rule in own.set.items() if _fallback(rule) is not None]
    if not optional or any(_fallback(own.set[name]) != OLD[name] for name in optional):
        return
    holders = {member.base for name in optional if isinstance(member := own.set[name].parts[0], Get)}
    uses = Counter(part for effect in write.effects for rule in effect.set.values() for part in rule.walk())
    for name, rule in own.set.items():
        if isinstance(rule, Get) and rule.base in holders and uses[rule] == 1 and name != resource.key:
            own.set[name] = op("default", rule, OLD[name])
            write.merged.add(rule)


def _doubt_like_siblings(write: Write, writes: list[Write], timeline: Timeline) -> None:
    """A field that moves with others does so on whichever route those are changed, unless that was seen to keep it."""
    if (own := write.own) is None or write.resource is None or write.creates:
        return
    updates = (
        other.own.set for other in writes if other.own and other.resource is write.resource and not other.creates
    )
    for name, rule in [pair for rules in updates for pair in rules.items()]:
        column, tests = write.resource.columns[name], []
        is_unknown = is_op(rule, "when") and is_op(rule.parts[1], "unknown")
        while is_op(rule, "when") and len(rule.parts) == 3:
            tests.append(rule.parts[0])
            rule = rule.parts[2]
        read = [part for test in tests for part in test.walk() if isinstance(part, Get)]
        is_unseen = column.of_some_views and (write.endpoint, SUBJECT, column) not in timeline.keepers
        if rule != OLD[name] or not (is_unknown or is_unseen) or any(part.base not in (NEW, OLD) for part in read):
            continue
        if any(part.name in own.set for part in read):
            doubt = op("unknown", f"{write.resource.name}.{name}", op("known", rule, True))
            own.set.setdefault(name, op("when", op("or", *tests) if len(tests) > 1 else tests[0], doubt, rule))


def _fallback(rule: Expr) -> Expr | None:
    """What a rule gives for a member that is not sent."""
    return rule.parts[1] if is_op(rule, "default") else None


def _create_defaults(resource: Resource, writes: list[Write]) -> dict[str, Lit]:
    creates = [write.own.set for write in writes if write.creates and write.resource is resource and write.own]
    return {
        name: default
        for rules in creates
        for name, rule in rules.items()
        if isinstance(default := _fallback(rule), Lit)
    }


def _was_kept(column: Column, write: Write) -> bool:
    """Whether some call left a field out, and its value stayed."""
    for step in write.steps[:_MOST_STEPS]:
        before, after = (value_at(column, step.subjects[0], t) for t in (step.t - 1, step.t))
        stayed = before is not UNKNOWN and equal(before, after) and not is_blank(before)
        if stayed and column.name.lower() not in str(step.body).lower():
            return True
    return False


def _touch_like_siblings(write: Write, writes: list[Write], timeline: Timeline) -> None:
    """A parent's stamp may always have been overwritten before it was read. Then the type's other writes decide."""
    for endpoint, role, column in sorted(timeline.masked, key=lambda cause: (cause[1].target.text, cause[2].name)):
        cause = (endpoint, role, column)
        observed = cause in timeline.changes or cause in timeline.keepers
        if endpoint is not write.endpoint or role == SUBJECT or not column.stamped or observed:
            continue
        if rule := _touch_by_sibling(column, role, write, writes):
            write.add_before_delete(Effect("update", column.resource.name, target=role.target, set={column.name: rule}))


def _touch_by_sibling(column: Column, role: Role, write: Write, writes: list[Write]) -> Expr | None:
    effects = (effect for other in writes if other.resource is write.resource for effect in other.effects)
    for effect in effects:
        if effect.action == "update" and effect.name != "this" and effect.type == column.resource.name:
            rule = effect.set.get(column.name)
            # That a write touches its parent says nothing of another entity of that type, further away.
            if is_op(rule, "now") and (role.distance <= PARENT or effect.target == role.target):
                return rule
    return None


def _withhold_unobserved(write: Write) -> None:
    """An update after which its entity is never seen may have done anything."""
    if write.resource is None or write.creates or write.endpoint.deletes or write.endpoint.restores:
        return
    seen = any(s.step.t >= step.t for step in write.steps for e in step.subjects for s in e.occurrences[-1:])
    if not seen and not any(effect.set for effect in write.effects):
        detail = f"The {write.resource.name} that it acts on is never shown afterwards, so its effect is unknown."
        record = f"Record {write.endpoint.name}, and read the {write.resource.name} before and after."
        finding = Finding("unexplained-write", write.resource.name, detail, (write.steps[0].label,), record)
        write.is_blind = True
        # An edit says what it is about, so the doubt can stay with its entity. An action may reach any other.
        if _only_sends_fields(write, write.resource):
            write.gaps.append(finding)
        else:
            write.withheld = finding


def _only_sends_fields(write: Write, resource: Resource) -> bool:
    fields = {stem(column.name) for column in resource.columns.values()}
    sent = {stem(".".join(at)) for step in write.steps for at, _ in leaves(step.body)}
    return write.endpoint.on_item and write.endpoint.method in ("PUT", "PATCH") and bool(sent) and sent <= fields


def _forget_strays(writes: list[Write], timeline: Timeline) -> None:
    """A change that no write reaches is blamed on the fewest routes that were called in the meantime."""
    by_step = {step: write for write in writes for step in write.steps}
    suspects: dict[Column, list[list[Write]]] = defaultdict(list)
    for column, entity, t1, t2 in timeline.strays:
        steps = entity.trace.steps[t1 - entity.trace.start : t2 - entity.trace.start]
        if (
            column.derived is None
            and not column.never_repeats
            and (found := [by_step[step] for step in steps if step in by_step])
        ):
            suspects[column].append(found)
    for column, changes in suspects.items():
        strays = [(entity, since, until) for other, entity, since, until in timeline.strays if other is column]
        if shift := next(((w, effect) for w in changes[0] if (effect := closing_up(column, w, strays))), None):
            shift[0].add_before_delete(shift[1])
            continue
        while changes:
            counts = Counter(identity for found in changes for identity in set(map(id, found)))
            culprit = max((write for found in changes for write in found), key=lambda write: counts[id(write)])
            changes = [found for found in changes if not any(write is culprit for write in found)]
            _forget(column, culprit)


def _forget(column: Column, write: Write) -> None:
    name = f"{column.resource.name}.{column.name}"
    guess = op("unknown", name, op("known", OLD[column.name], True))
    # What a create gives its own entity has a rule of its own.
    key, is_own = column.resource.key, write.creates and write.resource is column.resource and not write.many
    others = op("!=", OLD[key], THIS[key]) if is_own else None
    write.add_before_delete(Effect("forget", column.resource.name, when=others, set={column.name: guess}))
    detail = f"`{name}` changed on entities that this write does not name, so it is unknown after it."
    record = f"Record {write.endpoint.name} with a list of {column.resource.name} just before and after."
    write.gaps.append(Finding("unexplained-field", name, detail, (write.steps[0].label,), record))

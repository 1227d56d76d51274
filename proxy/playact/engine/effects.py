"""Carries out a write's effects on a session."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from sys import intern
from typing import NamedTuple, Protocol

from playact.engine import spacing
from playact.engine.compiler import Compiler
from playact.engine.operators import OPERATORS
from playact.engine.operators.values import as_list, distinct, without
from playact.engine.refusals import Doubt
from playact.engine.scope import KEY_TYPES, NUMBERS, SCALARS, Row, Scope, holds_entity, plain, shared
from playact.engine.session import Session, key_of
from playact.engine.start import NO_GUESSES, bin_of
from playact.model.expression import ABSENT, Expr, Lit, Name, Op, is_op, op
from playact.model.jsontext import Json
from playact.model.ruleset import Effect
from playact.model.shapes import as_text, is_empty


class Witness(Protocol):
    """Stands by while a recording is replayed, supplies the recorded values for generated fields, and commits."""

    spreads_doubt: bool

    def recorded(self, old: Row | None, new: Row, field: str, made: Json) -> Json: ...

    def created(self, row: Row) -> None: ...


class Guess(NamedTuple):
    """A field of a write's own entity that a doubtful member puts in doubt. A `value` of ABSENT leaves the rule's.

    In a bulk call, it concerns only the entity of the `item` that the member is in.
    """

    field: str
    value: Json
    doubt: Doubt
    item: Json


Guesses = Sequence[Guess]
NTH = Name("nth")
_NONE_WRITTEN: dict[str, Row | None] = {"": None}


def generates(expr: Expr) -> bool:
    return any(isinstance(part, Op) and OPERATORS[part.name].generates for part in expr.walk())


def version_of(row: Row, fields: Mapping[str, Json] = NO_GUESSES) -> Row:
    new = Row(row)
    new.table, new.rank, new.touched, new.guesses = row.table, row.rank, row.touched, row.guesses
    if fields:
        new.update(fields)
        settle(new, fields.keys())
    return new


def settle(row: Row, fields: Set[str]) -> None:
    """Drops the guesses of fields that have been set."""
    if row.guesses and not fields.isdisjoint(row.guesses):
        row.guesses = {name: guess for name, guess in row.guesses.items() if name not in fields}


def put_in_doubt(row: Row, field: str, guess: Json, doubt: Doubt | None) -> None:
    row.pop(field, None)
    row.guesses = {**row.guesses, field: (guess, doubt)}


def _spelled_out(effect: Effect, route: str) -> Effect:
    """What a `doubt` reads serves only its guesses, and so does not put the write itself in doubt."""
    rules: dict[str, Expr] = {
        name: op("unread", f"{effect.type}.{name}", route, op("known", rule, True)) for name, rule in effect.set.items()
    }
    return replace(effect, target=effect.target and op("known", effect.target, True), set=rules)


class _Spaced(NamedTuple):
    field: str
    within: str
    least: float
    may_tie: bool
    crowded: Doubt


def _may_tie(rule: Expr) -> bool:
    """A position that is always a part of the lowest so far is no other's."""
    parts = list(rule.walk())
    return any(is_op(part, "when") for part in parts) or not any(is_op(part, "min") for part in parts)


class CompiledEffect:
    """One effect, compiled."""

    def __init__(self, effect: Effect, compiler: Compiler, route: str) -> None:
        self.effect = effect = _spelled_out(effect, route) if effect.action == "doubt" else effect
        self.table = compiler.table(Lit(effect.type))
        if effect.action in ("update", "delete", "restore", "doubt") and effect.target is None:
            raise ValueError(f"an effect that {effect.action}s needs a `target`")
        if effect.action == "create" and self.table.key not in effect.set:
            raise ValueError(f"a create must set the key `{self.table.key}`")
        for name in effect.set:
            if name not in self.table.type.fields and name != self.table.key:
                raise ValueError(f"{effect.type} stores no field `{name}`")
        self.target, self.each, self.when = (
            None if expr is None else compiler(expr) for expr in (effect.target, effect.each, effect.when)
        )
        rules = {intern(name): rule for name, rule in effect.set.items()}  # so that a read compares no characters
        self.constants = {name: shared(rule.value) for name, rule in rules.items() if isinstance(rule, Lit)}
        self.rules = [(name, compiler(rule)) for name, rule in rules.items() if name not in self.constants]
        self.generated = {name for name, rule in effect.set.items() if generates(rule)}
        self.unset: Mapping[str, Json] = {
            name: (None, None) for name in self.table.type.fields if name not in effect.set
        } or NO_GUESSES
        self.counts = any(NTH in rule.walk() for rule in effect.set.values())
        spaced = self.table.type.spaced if effect.action in ("create", "update") else {}
        self.spaced = [
            _Spaced(name, how.within, how.least, _may_tie(effect.set[name]), spacing.crowded(self.table.name, name))
            for name, how in spaced.items()
            if name in effect.set
        ]

    def run(self, scope: Scope, session: Session, guesses: Guesses | None, witness: Witness | None) -> None:
        names, results = scope.names, []
        for nth, item in enumerate(as_list(self.each(scope)) if self.each else (ABSENT,), 1):
            names["item"] = item
            if self.counts:
                names["nth"] = nth
            if self.effect.action == "create":
                if self.when is None or self.when(scope):
                    results.append(self._create(scope, session, guesses, witness))
                continue
            for found in as_list(self.target(scope)) if self.target else session.rows(self.table.name):
                if self.effect.action == "restore":
                    _restore(scope, session, found)
                names["old"] = old = session.get(self.table.name, key_of(found))
                if old is None or not (self.when is None or self.when(scope)):
                    continue
                if self.effect.action == "delete":
                    delete(scope, session, old)
                    results.append(old)
                    continue
                results.append(new := self._update(scope, session, old, guesses, witness))
                for name, bound in names.items():
                    if bound is old and name != "before":
                        names[name] = new
                if fields := [field for field, *_ in self.spaced if old.get(field) != new.get(field)]:
                    self._keep_apart(scope, session, fields, results[-1:], results)
        if self.spaced and self.effect.action == "create":
            self.place_new(scope, session, results)
        if self.effect.name:
            names[self.effect.name] = results if self.each else results[0] if results else None

    def follows_crowded(self, session: Session, row: Row) -> bool:
        """Gives a new entity the guessed positions of the sibling before it, if that one found no room."""
        last = next(reversed((session.layer.get(self.table.name) or _NONE_WRITTEN).values()))
        if last is None or not last.guesses:
            return False
        guesses = {**row.guesses}
        for field, within, _, _, doubt in self.spaced:
            guess = last.guesses.get(field)
            if guess is None or guess[1] is not doubt or last.get(within) != row.get(within):
                return False
            guesses[field] = guess
        row.guesses = guesses
        return True

    def doubt_crowded(self, session: Session, row: Row) -> None:
        """For a new entity among too many to spread."""
        if session.most_rows(self.table.name) <= spacing.MOST_SPREAD:
            return
        for field, _, least, _, doubt in self.spaced:
            if type(row.get(field)) in NUMBERS and row[field] < least:
                put_in_doubt(row, field, row[field], doubt)

    def place_new(self, scope: Scope, session: Session, rows: list[Row]) -> None:
        fields = [
            field
            for field, _, least, may_tie, _ in self.spaced
            if any(type(row.get(field)) in NUMBERS and (may_tie or row[field] < least) for row in rows)
        ]
        if fields:
            self._keep_apart(scope, session, fields, rows.copy(), rows)

    def _keep_apart(
        self, scope: Scope, session: Session, fields: list[str], written: list[Row], results: list[Row]
    ) -> None:
        """Whatever holds an entity that moves then holds its new version."""
        moved: dict[int, Row] = {}
        for field in fields:
            how = self.table.type.spaced[field]
            for row, value in spacing.moves(scope, session, field, how, written, self.effect.action == "create"):
                if (new := moved.get(id(row))) is None:
                    new = moved[id(row)] = version_of(row)
                new[field] = value
                if field in new.guesses:
                    settle(new, {field})
        for new in moved.values():
            session.put(self.table.name, key_of(new), new)
        results[:] = [moved.get(id(row), row) for row in results]
        scope.names.update(
            {n: moved[id(held)] for n, held in scope.names.items() if id(held) in moved and n != "before"}
        )

    def _create(self, scope: Scope, session: Session, guesses: Guesses | None, witness: Witness | None) -> Row:
        table = self.table
        row = Row(self.constants)
        session.writes += 1
        row.table, row.rank, row.touched, row.guesses = table, session.writes, session.writes, self.unset
        for _ in range(100):
            self._fill(scope, None, row, guesses, witness)
            taken = session.get(table.name, key := key_of(row)) is not None
            if not (taken and table.key in self.generated and witness is None):
                break
        if taken:
            _doubt_duplicate(scope, row, (table.key,))
        if table.type.unique:
            check_unique(scope, session, None, row)
        if scope.doubts and (witness is None or witness.spreads_doubt):
            self._spread_doubts(scope, row, guesses)
        if self.spaced and self.follows_crowded(session, row):
            for spaced in self.spaced:
                row.pop(spaced.field, None)
        elif self.spaced:
            self.doubt_crowded(session, row)
        session.put(table.name, key, row)
        if witness:
            witness.created(row)
        return row

    def _update(
        self, scope: Scope, session: Session, old: Row, guesses: Guesses | None, witness: Witness | None
    ) -> Row:
        row = version_of(old, self.constants)
        if self.effect.action == "update":
            session.writes += 1
            row.touched = session.writes
        self._fill(scope, old, row, guesses, witness)
        if self.table.type.unique:
            check_unique(scope, session, old, row)
        key = key_of(row)
        renamed = row[row.table.key] is not old[row.table.key] and key != key_of(old)
        if renamed and session.get(row.table.name, key):
            _doubt_duplicate(scope, row, (row.table.key,))
        if scope.doubts and (witness is None or witness.spreads_doubt):
            self._spread_doubts(scope, row, guesses)
        if renamed:
            session.put(row.table.name, key_of(old), None)
            session.put(row.table.name, key, row)
            _rename(session, old, row[row.table.key])
        else:
            session.put(row.table.name, key, row)
        return row

    def _fill(self, scope: Scope, old: Row | None, row: Row, guesses: Guesses | None, witness: Witness | None) -> None:
        scope.names["new"] = row
        doubts, key = scope.doubts, self.table.key
        before = len(doubts)
        for name, rule in self.rules:
            try:
                value = rule(scope)
            except (TypeError, AttributeError):
                if not doubts or name == key:
                    raise
                # The call is a guess already, and one rule that cannot use its odd member need not stop it.
                value = old.get(name) if old else self.table.defaults.get(name)
                doubts.append(doubts[0])
            self.store(scope, row, name, value, before, old, witness)
            before = len(doubts)
        if type(row.get(key)) not in KEY_TYPES or row[key] == "":
            raise ValueError(f"the key `{key}` would be {row.get(key)!r}")
        if guesses and self.effect.name == "this":
            for name, value, doubt, item in guesses:
                if self.each and item is not ABSENT and item is not scope.names["item"]:
                    continue
                for field in [name] if name else self.effect.set:
                    unsent = value is ABSENT and row.get(field) is ABSENT
                    self._doubt_field(row, field, doubt, (old or self.table.defaults).get(field) if unsent else value)

    def store(
        self,
        scope: Scope,
        row: Row,
        name: str,
        value: Json,
        before: int,
        old: Row | None = None,
        witness: Witness | None = None,
    ) -> None:
        """A doubt about one field does not stop the write. It stays with the field until an answer shows it.

        `before` is the number of doubts that there were before the field's rule ran.
        """
        if type(value) not in SCALARS and holds_entity(value):
            value = plain(scope, value)
        if len(doubts := scope.doubts) > before and name != self.table.key:
            doubt, field = doubts[before], f"{self.table.name}.{name}"
            put_in_doubt(row, name, value, doubt if doubt.field == field else doubt._replace(field=field))
            del doubts[before:]
            return
        row[name] = witness.recorded(old, row, name, value) if witness and name in self.generated else value
        if name in row.guesses:
            row.guesses = {other: guess for other, guess in row.guesses.items() if other != name}

    def _spread_doubts(self, scope: Scope, row: Row, guesses: Guesses | None) -> None:
        """A guessed write leaves each doubt with the field that it names, or else with all that the write sets.

        Doubts about the members of a call have reached the route's own entity through `guesses`.
        """
        own = self.effect.name == "this"
        for doubt in scope.doubts:
            named = doubt.field.removeprefix(f"{self.table.name}.")
            if doubt.field.startswith(("body/", "query/", "path/")) and guesses and (own or not self.each):
                continue
            if named != self.table.key and named in self.effect.set:
                self._doubt_field(row, named, doubt)
            elif own or self.effect.action == "create":
                for field in self.effect.set:
                    self._doubt_field(row, field, doubt)
                return

    def _doubt_field(self, row: Row, field: str, doubt: Doubt, guess: Json = ABSENT) -> None:
        if field != self.table.key:
            guess = row.get(field, row.guesses.get(field, (None,))[0]) if guess is ABSENT else guess
            put_in_doubt(row, field, guess, doubt._replace(field=f"{self.table.name}.{field}"))


def _doubt_duplicate(scope: Scope, row: Row, fields: tuple[str, ...]) -> None:
    values = ", ".join(f"{field} {as_text(row.get(field))[:80]!r}" for field in fields)
    scope.doubt("duplicate-key", fields[0], f"Another {row.table.name} has the {values}.")


def check_unique(scope: Scope, session: Session, old: Row | None, row: Row) -> None:
    for fields in row.table.type.unique:
        values = [scope.field(row, field) for field in fields]
        known = old and not any(field in old.guesses for field in fields)
        if is_empty(values[0]) or (old and known and values == [scope.field(old, field) for field in fields]):
            continue
        name = row.table.name
        derived = fields[0] in row.table.derived
        for other in session.rows(name) if derived else session.holding(name, fields[0], as_text(values[0])):
            if other is not old and values == [scope.field(other, field) for field in fields]:
                _doubt_duplicate(scope, row, fields)


def _holders(session: Session, row: Row) -> list[tuple[str, str]]:
    return [
        (name, field)
        for name, table in session.start.tables.items()
        for field, reference in table.type.references.items()
        if reference.to == row.table.name
    ]


def _rename(session: Session, old: Row, key: Json) -> None:
    for table, field in _holders(session, old):
        for holder in session.holding(table, field, key_of(old)):
            held = _held(holder, field)
            value = distinct([key if as_text(k) == key_of(old) else k for k in held]) if type(held) is list else key
            session.put(table, key_of(holder), _with_link(holder, field, value))


def _held(row: Row, field: str) -> Json:
    return row[field] if field in row else row.guesses[field][0]


def _with_link(holder: Row, field: str, value: Json) -> Row:
    """A reference that was a guess stays one."""
    new = version_of(holder, {field: value})
    if field not in holder:
        put_in_doubt(new, field, value, holder.guesses[field][1])
    return new


def _restore(scope: Scope, session: Session, row: Row) -> None:
    if session.get(row.table.name, key_of(row)):
        _doubt_duplicate(scope, row, (row.table.key,))
    for field, reference in row.table.type.references.items():
        for key in as_list(row.get(field)):
            if key and session.get(reference.to, as_text(key)) is None:
                scope.doubt(
                    "unknown-reference", field, f"The {reference.to} that this {row.table.name} refers to is gone."
                )
    session.put(bin_of(row.table.name), key_of(row), None)
    session.put(row.table.name, key_of(row), row)


def delete(scope: Scope, session: Session, row: Row) -> None:
    key = key_of(row)
    session.put(row.table.name, key, None)
    if row.table.type.restorable:
        session.put(bin_of(row.table.name), key, row)
    for table, field in _holders(session, row):
        reference = session.start.tables[table].type.references[field]
        for found in session.holding(table, field, key):
            if (holder := session.get(table, key_of(found))) is None or reference.on_delete == "keep":
                continue
            if reference.on_delete == "cascade":
                delete(scope, session, holder)
                continue
            empty = reference.empty.value if isinstance(reference.empty, Lit) else None
            new = _with_link(holder, field, without(_held(holder, field), key) if reference.many else empty)
            if reference.on_delete == "unknown":
                scope.doubt(
                    "unknown-cascade",
                    f"{table}.{field}",
                    f"{table} {key_of(holder)} refers to this {row.table.name}; no recording shows what becomes of it.",
                    f"Record the delete of any {row.table.name} that some {table} refers to, then read that {table}.",
                )
                put_in_doubt(new, field, _held(new, field), scope.doubts[-1])
            session.put(table, key_of(holder), new)

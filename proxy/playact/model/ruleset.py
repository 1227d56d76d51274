"""A rule set: entity types, views, routes with their verdicts, a starting state and recorded answers."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, field
from typing import Literal

from playact.model.exchange import Exchange
from playact.model.expression import Expr
from playact.model.functions import NO_FUNCTIONS, Functions
from playact.model.jsontext import Json

WANTED, ROUTE = "wanted", "route"


@dataclass(frozen=True)
class Reference:
    """A field that holds the key of another entity, or with `many` an array of keys.

    When that entity is deleted, `clear` takes the key out (a single field becomes `empty`), `cascade` deletes the
    holder, `keep` leaves the key in place, and `unknown` refuses the delete while a holder exists.
    """

    to: str
    many: bool = False
    on_delete: Literal["clear", "cascade", "keep", "unknown"] = "unknown"
    empty: Expr | None = None


@dataclass(frozen=True)
class Spacing:
    """How a position is kept apart from those of the entities that have the same parent in the field `within`.

    One of `least` or more stays. One of `too_small` or less has all spread evenly up to the `ceiling`, and what lies
    between the two is in doubt. So are two that are level, unless the application `parts_ties`.
    """

    within: str
    ceiling: float
    least: float
    too_small: float = 0
    parts_ties: bool = False


@dataclass(frozen=True)
class EntityType:
    """A table. `fields` are stored; `derived` are computed from `it` when read.

    `defaults` stand in for fields that an entity of a state leaves out. `counters` maps each field that is numbered
    in sequence to the reference that it is numbered within, or to "". Each of `unique` is a set of fields that no two
    entities share. `touched` are the clocks that updates stamp. A session keeps what is deleted of a `restorable` type.
    The positions under `spaced` are kept apart after each write that sets one.
    """

    key: str
    fields: tuple[str, ...] = ()
    references: dict[str, Reference] = field(default_factory=dict)
    derived: dict[str, Expr] = field(default_factory=dict)
    defaults: dict[str, Expr] = field(default_factory=dict)
    counters: dict[str, str] = field(default_factory=dict)
    unique: tuple[tuple[str, ...], ...] = ()
    touched: tuple[str, ...] = ()
    restorable: bool = False
    spaced: dict[str, Spacing] = field(default_factory=dict)


@dataclass(frozen=True)
class Member:
    """What a route accepts at one pointer into a call, such as `query/page` or `body/tasks/*/title`.

    No `types` means any type. With `values` or `same`, the member is fixed: it must be one of `values`, or what
    `same` gives (the entity's current value). `refers` names the type whose key it must be. An object or array is
    checked member by member where pointers go on below it, and taken whole where none does. `field` is the field of
    the route's entity that the member seems to stand for; `--best-effort` stores a doubtful value there.
    """

    types: tuple[str, ...] = ()
    format: str = ""
    required: bool = False
    values: tuple[Json, ...] | None = None
    same: Expr | None = None
    refers: str = ""
    field: str = ""


@dataclass(frozen=True)
class Reply:
    """The template of an answer. Without `body` the answer is empty. A body that is not `json` gives a string."""

    status: Expr
    headers: dict[str, Expr] = field(default_factory=dict)
    body: Expr | None = None
    json: bool = True


@dataclass(frozen=True)
class Check:
    """A precondition. If `when` holds, the call gets `answer`; where none was recorded, a refusal with `reason`.

    `spends` is evaluated before the answer, for the number that a rejected create uses up. `guess` is what
    `--best-effort` answers in place of the refusal.
    """

    when: Expr
    answer: Reply | None = None
    reason: str = ""
    detail: str = ""
    spends: Expr | None = None
    guess: Reply | None = None


@dataclass(frozen=True)
class Effect:
    """One change of state.

    `create` adds an entity of `type` and binds it to `name`; `update`, `delete` and `restore` act on `target`; `forget`
    makes the fields in `set` unknown on every entity of the type, and `doubt` on `target`, with those rules as guesses.
    With `each`, the effect runs for every `item` of an
    array, and `name` is bound to the array of entities. In `set`, `old` is the entity before the write and `new` is the
    entity with the fields set so far. The answer sees `this` as it was under the name `before`.
    """

    action: Literal["create", "update", "delete", "restore", "forget", "doubt"]
    type: str
    name: str = ""
    target: Expr | None = None
    each: Expr | None = None
    when: Expr | None = None
    set: dict[str, Expr] = field(default_factory=dict)


@dataclass(frozen=True)
class Finding:
    """Something the recordings leave open: a stable reason, the field, the calls that conflict, and what to record.

    The `table` of an unexplained field has a column for its `wanted` values, and one for each expression at hand.
    """

    reason: str
    field: str = ""
    detail: str = ""
    calls: tuple[str, ...] = ()
    record: str = ""
    table: dict[str, list[Json]] = dataclasses.field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Route:
    """A method and a path such as `/tasks/{task}`, with its rules.

    A call is checked for a credential, `find` binds the entities that it names, `checks` and `accepts` may turn it
    away, `effects` change the state, `let` binds values for the answer, and `answer` is filled in. If `when` does not
    hold after `find`, the call goes to `otherwise`. A route without `answer` is answered as recorded.

    `action` and `entity` say what the route does. `credentials` names the headers (`authorization`), cookies
    (`cookie:sid`) or query parameters (`query:key`) that it was always called with, and `unauthorized` is the answer
    without any. `withheld` says why the route did not pass the gate, and `gaps` what a served route still refuses.
    `evidence` names recorded calls, and `example` holds the `path`, `query` and `body` of one. `described` has
    the application's own words for the `route` and for its pointers.

    The request `headers` that the route depends on, and the members of its `packed` parameters, are read as further
    query parameters. Its answer is in doubt once the session has called one of the routes under `stale_after`.
    """

    method: str
    path: str
    action: Literal["read", "list", "create", "update", "delete", "act", "recorded"] = "recorded"
    entity: str = ""
    credentials: tuple[str, ...] = ()
    unauthorized: Reply | None = None
    request_type: str = ""
    headers: tuple[str, ...] = ()
    packed: tuple[str, ...] = ()
    stale_after: tuple[str, ...] = ()
    find: dict[str, Expr] = field(default_factory=dict)
    when: Expr | None = None
    checks: tuple[Check, ...] = ()
    accepts: dict[str, Member] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    let: dict[str, Expr] = field(default_factory=dict)
    answer: Reply | None = None
    otherwise: Route | None = None
    withheld: Finding | None = None
    gaps: tuple[Finding, ...] = ()
    evidence: tuple[str, ...] = ()
    example: dict[str, Json] = field(default_factory=dict)
    described: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def acts(self) -> bool:
        """Whether it has effects, other than those by which a list gives its entities their positions."""
        return any(self.action != "list" or effect.action != "update" for effect in self.effects)


@dataclass(frozen=True)
class State:
    """Entities by type, in the order of their creation.

    An entity may list fields that no recording showed under `_unknown`, and hold best guesses under `_guessed`. It
    names under `_absent` the fields that it lacks despite a default, and is marked `_deleted` if it awaits a restore.
    `counters` maps `TYPE.FIELD` to the next number for each parent key ("" without a parent). `partial` names the types
    of which the application holds more than is here; for each, it maps a reference to the parent keys whose entities
    are all here. `session` holds what else an exported session needs to go on exactly where it was.
    """

    entities: dict[str, list[dict[str, Json]]] = field(default_factory=dict)
    counters: dict[str, dict[str, int | float]] = field(default_factory=dict)
    partial: dict[str, dict[str, list[Json]]] = field(default_factory=dict)
    session: dict[str, Json] = field(default_factory=dict)


@dataclass(frozen=True)
class Fact:
    """What one recorded write did to one entity: the fields that it `set`, left `absent`, or left in doubt.

    `was` is the entity's key before the write, and empty for one that the write made.
    """

    type: str
    key: str
    was: str = ""
    set: dict[str, Json] = field(default_factory=dict)
    absent: tuple[str, ...] = ()
    guessed: dict[str, Json] = field(default_factory=dict)
    deleted: bool = False


@dataclass(frozen=True)
class Leg:
    """A recorded write with its facts and the `counters` after it, and the reads up to the next write.

    The first leg of a path has no write. A read that the rules answer is left out.
    """

    write: Exchange | None = None
    facts: tuple[Fact, ...] = ()
    counters: dict[str, dict[str, int]] = field(default_factory=dict)
    reads: tuple[Exchange, ...] = ()


@dataclass(frozen=True)
class RecordedPath:
    """The course of one recording, for a session that repeats it.

    `chosen` are the random names that the client made up, and `ignored` the parameters that only defeat caches.
    `span` is when it was recorded, in epoch seconds.
    """

    name: str
    legs: tuple[Leg, ...]
    chosen: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    span: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Said:
    """A WebSocket's message, sent `after` so many of the client's. `binary` data is in base64."""

    data: str
    after: int = 0
    binary: bool = False


@dataclass(frozen=True)
class Socket:
    """A WebSocket: the subprotocol that the application chose, and what it says before it falls silent."""

    protocol: str = ""
    opening: tuple[Said, ...] = ()


@dataclass(frozen=True)
class Forecast:
    """The percentage of calls like the recorded ones, with other values, that each mode is expected to get right."""

    strict: int
    best_effort: int


@dataclass(frozen=True)
class RuleSet:
    """All that was learned of one application. `views` are templates over `it`, used through `show`.

    `recorded` holds the exchanges that are answered as recorded, `paths` the course of each recording, and `scheme`
    that of their `Authorization` headers. With `conventions`, `--best-effort` reads parameters that no rule explains as
    most applications do. It also answers the `guessed_routes`, which no recording has. With `plus_is_space`, a `+` in a
    path is read as in a query. `functions` are the
    user's, given for one run and never stored.
    """

    origin: str
    types: dict[str, EntityType] = field(default_factory=dict)
    views: dict[str, Expr] = field(default_factory=dict)
    routes: tuple[Route, ...] = ()
    state: State = field(default_factory=State)
    recorded: tuple[Exchange, ...] = ()
    paths: tuple[RecordedPath, ...] = ()
    scheme: str = ""
    conventions: bool = False
    plus_is_space: bool = False
    guessed_routes: tuple[Route, ...] = ()
    forecast: Forecast | None = None
    sockets: dict[str, Socket] = field(default_factory=dict)
    functions: Functions = field(default=NO_FUNCTIONS, compare=False, repr=False)

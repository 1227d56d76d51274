"""What the stages of learning know and hand on. Each stage fills in its part and reads those before it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from playact.model.clocks import SECOND, read_clock
from playact.model.exchange import Exchange
from playact.model.expression import ABSENT, Expr, Name
from playact.model.jsontext import Json
from playact.model.names import STATES, snake
from playact.model.ruleset import Reference, Spacing
from playact.model.shapes import is_empty
from playact.model.tokens import is_opaque

Location = tuple[str, ...]
IT, THIS, OLD, NEW, ITEM, BEFORE = map(Name, ("it", "this", "old", "new", "item", "before"))
PATH, QUERY, BODY, GROUP = map(Name, ("path", "query", "body", "own_group"))
FOREVER = 2**62
_MOST_CHOICES, _LONGEST_CHOICE = 9, 24


class Unknown(Enum):
    UNKNOWN = "unknown"


UNKNOWN = Unknown.UNKNOWN


@dataclass(eq=False, repr=False)
class Trace:
    """One recording. `start` is the moment before its first step."""

    name: str
    start: int
    steps: list[Step] = field(default_factory=list)
    shares_start: bool = False

    @cached_property
    def acted_on(self) -> dict[Entity, list[int]]:
        """When each entity is the subject of a write. For the stages after the lifecycles."""
        found: dict[Entity, list[int]] = {}
        for step in self.steps:
            for entity in step.subjects if step.writes else ():
                found.setdefault(entity, []).append(step.t)
        return found

    def between(self, after: int, until: int) -> list[Step]:
        """The steps after one moment, up to and including another."""
        return self.steps[after - self.start : until - self.start]


@dataclass(eq=False, repr=False)
class Step:
    """An exchange, read. `t` numbers it among all recordings, and `window` is its time on the application's clock.

    A step has `missed` if it names an entity that does not exist, and still gets a status of success.
    """

    t: int
    trace: Trace
    exchange: Exchange
    query: dict[str, Json]
    body: Json
    answer: Json
    is_json: bool
    window: tuple[float, float]
    endpoint: Endpoint = field(init=False)
    path: dict[str, str] = field(default_factory=dict)
    occurrences: list[Occurrence] = field(default_factory=list)
    named: dict[str, Entity] = field(default_factory=dict)
    kind: Kind | None = None
    missed: bool = False
    writes: bool = False
    epoch: int = 0
    subjects: list[Entity] = field(default_factory=list)
    born: list[Entity] = field(default_factory=list)
    roles: list[tuple[Role, Entity]] = field(default_factory=list)

    @property
    def status(self) -> int:
        return self.exchange.answer.status

    @property
    def ok(self) -> bool:
        return self.status < 400 and not (self.missed or self.is_idle)

    @property
    def is_idle(self) -> bool:
        """Whether it is a write that the application turns down because it would change nothing."""
        return self.status == 304 and self.exchange.call.method != "GET"

    @property
    def creates(self) -> bool:
        return bool(self.subjects) and self.subjects[0].created_by is self

    @property
    def label(self) -> str:
        call = self.exchange.call
        return f"{self.trace.name} entry {self.exchange.entry}: {call.method} {call.target[:120]}"

    @cached_property
    def sent(self) -> dict[str, list[Json]]:
        """The values in the body by the name of their member, at any depth."""
        found: dict[str, list[Json]] = {}
        for at, value in nodes(self.body):
            if at:
                found.setdefault(at[-1], []).append(value)
        return found

    @property
    def located_key(self) -> str:
        """The last segment of the answer's Location."""
        return unquote(urlsplit(self.exchange.answer.header("location")).path).rstrip("/").rpartition("/")[2]

    def stamped(self, value: Json, slack: float = 1.0) -> bool:
        """Whether a clock shows the time of this step."""
        clock = read_clock(value)
        if clock is None:
            return False
        return self.window[0] - slack - clock.precision / SECOND <= clock.instant / SECOND <= self.window[1] + slack


@dataclass(eq=False, repr=False)
class Binding:
    """How a call names entities: by the value of `source`, in the member `member` of a type or else in `also`."""

    resource: Resource
    member: str
    source: Expr
    also: str = ""


@dataclass(eq=False, repr=False)
class Endpoint:
    """A route while it is being learned. `subject` names what it acts on, where no path parameter does.

    A read that answers in several ways is several endpoints of one name. All but the first have a `variant`: the
    parameter that their calls send, or else the place of their first call.
    """

    method: str
    pattern: str
    parameters: list[str]
    steps: list[Step] = field(default_factory=list)
    bindings: dict[str, Binding] = field(default_factory=dict)
    subject: Binding | None = None
    deletes: bool = False
    restores: bool = False
    variant: str = ""
    headers: tuple[str, ...] = ()
    packed: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.method} {self.pattern}"

    @property
    def literals(self) -> list[str]:
        return [part for part in self.pattern.split("/") if part and not part.startswith("{")]

    @property
    def last_literal(self) -> str:
        return "".join(self.literals[-1:])

    @property
    def names_subject(self) -> bool:
        """Whether calls say what they act on, at the end of the path or through `subject`."""
        return self.on_item or self.subject is not None

    @property
    def parent_parameters(self) -> list[str]:
        return self.parameters[:-1] if self.on_item else self.parameters

    @property
    def on_item(self) -> bool:
        return self.pattern.rstrip("/").rpartition("/")[2].startswith("{")

    @property
    def successes(self) -> list[Step]:
        return [step for step in self.steps if step.ok]


@dataclass(eq=False, repr=False)
class Slot:
    """A place in a route's answers where entities stand. `*` in a location is any element of an array.

    The elements are `bare` keys, or stand in a map `keyed` by them. The one at `pinned` is no entity; if it
    `pins_unreal`, only where its key is negative. With a
    `wrapper`, each element holds its entity in that member. `filed` ones stand in several arrays, each under a word.
    """

    endpoint: Endpoint
    location: Location
    parent: Slot | None
    seen: list[tuple[Step, Json]] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    resource: Resource = field(init=False)
    inner: dict[Location, Slot] = field(default_factory=dict)
    bare: bool = False
    keyed: bool = False
    pinned: int | None = None
    pins_unreal: bool = False
    wrapper: str = ""
    filed: bool = False
    group: Group | None = None

    @property
    def many(self) -> bool:
        return self.location[-1:] == ("*",)

    @property
    def at_top(self) -> bool:
        """Whether it is inside no entity, in the answer or by the path."""
        return self.parent is None and not self.endpoint.parameters


class Group(NamedTuple):
    """The list that each entity of a slot holds at `rows`, whose `link` names it. `members` belong to that list."""

    rows: Slot
    link: str
    members: frozenset[Location]


class Kind(NamedTuple):
    """The kind of a parent in the path, and the expression that gives it in any call of the route."""

    word: str
    selector: Expr


@dataclass(eq=False, repr=False)
class Occurrence:
    """One entity in one answer."""

    step: Step
    slot: Slot
    value: Json
    identity: dict[str, Json]
    owner: Occurrence | None
    entity: Entity = field(init=False)
    inner: dict[Location, list[Occurrence]] = field(default_factory=dict)

    @cached_property
    def own_leaves(self) -> list[tuple[str, Json]]:
        """The entity's scalars by name, without those of the entities that it embeds."""
        return [(at[-1] if at else "", leaf) for at, leaf in leaves(self.value, self.slot.inner)]


@dataclass(eq=False, repr=False)
class Resource:
    """An entity type while it is being learned. One that `stands_alone` has a collection under no parent."""

    name: str
    key: str
    slots: list[Slot]
    entities: list[Entity] = field(default_factory=list)
    columns: dict[str, Column] = field(default_factory=dict)
    records: set[Location] = field(default_factory=set)
    counters: dict[str, str] = field(default_factory=dict)
    unique: list[tuple[str, ...]] = field(default_factory=list)
    spaced: dict[str, Spacing] = field(default_factory=dict)
    stands_alone: bool = False
    complete: bool = False
    covered: dict[str, set[str]] = field(default_factory=dict)

    @cached_property
    def grows(self) -> bool:
        """Whether any recording makes one."""
        return any(entity.created_by for entity in self.entities)

    @property
    def stored(self) -> list[Column]:
        return [column for column in self.columns.values() if column.derived is None]


@dataclass(eq=False, repr=False)
class Entity:
    """One entity in one recording. `keys` holds its key from each moment on; a rename adds one.

    `absences` are the spans from a delete to the restore that undid it.
    """

    resource: Resource
    trace: Trace
    keys: list[tuple[int, Json]]
    created_by: Step | None = None
    deleted_by: Step | None = None
    absences: list[tuple[int, int]] = field(default_factory=list)
    rank: int = 0
    occurrences: list[Occurrence] = field(default_factory=list)
    writes: list[tuple[Step, Role]] = field(default_factory=list)

    @property
    def first_key(self) -> Json:
        return self.keys[0][1]

    def key_at(self, t: int) -> Json:
        return next((key for since, key in reversed(self.keys) if since <= t), self.first_key)

    def alive(self, t: int) -> bool:
        if self.absences and any(since <= t < until for since, until in self.absences):
            return False
        return (self.created_by.t if self.created_by else -1) <= t < (self.deleted_by.t if self.deleted_by else FOREVER)


@dataclass(eq=False, repr=False)
class Column:
    """A field. References are held as entities, so that they outlast a rename; answers show their keys, or
    their member `via`.

    `seen` has each entity's observations by moment; `spans` has, for each, (from, until, value) where it is known.
    """

    resource: Resource
    name: str
    location: Location
    seen: dict[Entity, dict[int, Json]] = field(default_factory=dict)
    spans: dict[Entity, list[tuple[int, int, Json]]] = field(default_factory=dict)
    target: Resource | None = None
    many: bool = False
    via: str = ""
    hidden: bool = False
    # Some reads leave it blank, so what a client sends back under its name may be that blank.
    of_some_views: bool = False
    # The kinds of parent below which its member means this column.
    kinds: set[Kind] = field(default_factory=set)
    # Where its values are objects with an array of keys under each word, a slot that shows those entities.
    filed: Slot | None = None
    # Where one list alone shows it, and gives an entity its value when it first shows that entity.
    listed_at: Slot | None = None
    # What a write set, where the entity then moved to keep apart from its siblings.
    as_written: dict[tuple[Entity, int], Json] = field(default_factory=dict)
    read: bool = False
    derived: Expr | None = None
    reference: Reference | None = None
    order_known: bool = True
    stamped: bool = False
    settable: bool = False

    @property
    def observed(self) -> list[Json]:
        return [value for moments in self.seen.values() for value in moments.values()]

    # The rest are for the stages after the timeline, when no more is observed.

    @cached_property
    def never_repeats(self) -> bool:
        """Whether it is a link that differs each time that it is shown, as a signed one does."""
        again = [moments for moments in self.seen.values() if len(moments) > 1]
        is_link = all(type(value) is str and "?" in value for moments in again for value in moments.values())
        return len(again) > 1 and is_link and all(len(set(moments.values())) == len(moments) for moments in again)

    @cached_property
    def values(self) -> list[Json]:
        """Each value once."""
        return list({repr(value): value for value in self.observed}.values())

    @cached_property
    def sample(self) -> Json:
        return next((value for value in self.values if not is_empty(value)), None)

    @cached_property
    def choices(self) -> list[str]:
        """The values of a column that holds one of a few words."""
        if (
            self.target
            or self.name == self.resource.key
            or type(self.sample) is not str
            or len(self.values) > _MOST_CHOICES
        ):
            return []
        words = [word for word in self.values if type(word) is str and word]
        if any(len(word) > _LONGEST_CHOICE or is_opaque(word) or read_clock(word) for word in words):
            return []
        entities = len({entity.first_key for entity in self.seen})
        return words if STATES.search(snake(self.name)) or 2 * len(words) <= entities else []

    @cached_property
    def changes(self) -> bool:
        return any(a != b for moments in self.seen.values() for a, b in pairwise(moments.values()))

    @property
    def varies(self) -> bool:
        return len(self.values) > 1


@dataclass(frozen=True)
class Role:
    """How a write reaches an entity. A lower `distance` is a likelier cause of a change."""

    target: Expr
    distance: int


def nodes(value: Json, without: Container[Location] = ()) -> list[tuple[Location, Json]]:
    """Every value inside a JSON value, itself first, with its location."""
    found: list[tuple[Location, Json]] = []

    # Every answer is walked several times, and nested generators would be slower.
    def gather(at: Location, inner: Json) -> None:
        if at in without:
            return
        found.append((at, inner))
        if type(inner) is dict:
            for name, member in inner.items():
                gather((*at, name), member)
        elif type(inner) is list:
            below = (*at, "*")
            for item in inner:
                gather(below, item)

    gather((), value)
    return found


def leaves(value: Json, without: Container[Location] = ()) -> list[tuple[Location, Json]]:
    return [(at, leaf) for at, leaf in nodes(value, without) if type(leaf) not in (dict, list) and leaf is not ABSENT]


def items_of(value: Json) -> list[Json]:
    """The elements of an array, or else the value alone."""
    return value if type(value) is list else [value]


def entities_in(values: Iterable[Json]) -> Iterator[Entity]:
    """The entities that the values of a column refer to."""
    return (item for value in values for item in items_of(value) if type(item) is Entity)


def dig(value: Json, location: Location) -> Json:
    for name in location:
        value = value.get(name, ABSENT) if type(value) is dict else ABSENT
    return value


def reach(base: Expr, location: Location) -> Expr:
    for name in location:
        base = base[name]
    return base


def spread(items: list[Json], most: int) -> list[Json]:
    """At most so many, evenly from first to last. Rules are proposed from a sample; the gate checks every call."""
    return items if len(items) <= most else [items[place * (len(items) - 1) // (most - 1)] for place in range(most)]

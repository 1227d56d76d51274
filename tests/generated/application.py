"""A generated application, run in process on a simulated clock."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.generated.listing import list_page
from tests.generated.model import Instant, Rejected, Row
from tests.generated.words import random_token, random_uuid


@dataclass
class Store:
    rows: dict = field(default_factory=lambda: defaultdict(list))
    bin: list = field(default_factory=list)
    counters: dict = field(default_factory=dict)


class Application:
    """Carries out an `Ask`.

    It keeps the values that it makes up in `generated`. It also keeps account of the situations that its answers rely
    on, and of those that they give away, so that a probe can be held to what the recording shows.
    """

    def __init__(self, rng, style, tables):
        self.rng, self.style, self.tables = rng, style, tables
        self.store, self.now, self.since = Store(), 0.0, 0.0
        self.generated, self.relied_on, self.shown = set(), {}, Counter()

    def relies_on(self, table, *situation, telling=True, times=1):
        """The answer can be known from `times` recorded calls in this situation. This one counts if it is `telling`."""
        self.relied_on[table.noun, *situation] = times
        self.shown[table.noun, *situation] += telling

    def made_up(self, value):
        self.generated.add(value)
        return value

    def count(self, counter):
        self.store.counters[counter] = self.store.counters.get(counter, 0) + 1
        return self.store.counters[counter]

    def rows(self, table):
        return self.store.rows[table.noun]

    def children(self, row, table=None):
        return [it for other in ([table] if table else self.tables) for it in self.rows(other) if it.parent is row]

    def holders(self, label):
        return [it for table in self.tables for it in self.rows(table) if label in it.labels]

    def find(self, table, address, under=None, among=None):
        for row in self.rows(table) if among is None else among:
            if row.table is table and row.address == address and (under is None or row.parent.address == under):
                return row
        raise Rejected("unknown", table.noun, address)

    def by_key(self, table, key):
        return next(row for row in self.rows(table) if row.key == key)

    def brief(self, row):
        return {self.style.key_name: row.key, self.style.spell(row.table.title): row.title}

    def show(self, row, without=()):
        values = dict(row.values)
        for trait in row.table.traits:
            values |= trait.derived(self, row)
        if labels := row.table.labels:
            shown = {"keys": lambda it: it.key, "names": lambda it: it.title, "routes": self.brief}[row.table.linking]
            values[self.style.labels_name(row.table, labels)] = list(map(shown, row.labels))
        spelled = {self.style.spell(name): self._spelled(it) for name, it in values.items() if name not in without}
        return self.style.entity(row, spelled)

    def _spelled(self, value):
        if not isinstance(value, Instant):
            return value
        return self.made_up(self.style.clock(value)) if value >= self.since else self.style.clock(value)

    def run(self, ask):
        """The row that the call is about, if any, and what the answer shows. Raises `Rejected`."""
        if ask.anonymous:
            raise Rejected("anonymous")
        if ask.verb == "list":
            return None, list_page(self, ask)
        if ask.verb == "create":
            row = self._create(ask, ask.sent)
        elif ask.verb == "create_many":
            return None, [self.show(row) for row in [self._create(ask, sent) for sent in ask.sent]]
        elif ask.verb == "delete_many":
            return None, {"deleted": len([self._delete(self.by_key(ask.table, key), ask) for key in ask.sent])}
        else:
            row = self.find(ask.table, ask.address, ask.under, self.store.bin if ask.verb == "restore" else None)
            if ask.verb == "report":
                return row, next(it for it in row.table.traits if it.name == ask.name).report(self, row)
            if ask.verb != "read":
                getattr(self, f"_{ask.verb}")(row, ask)
                self._written(row)
        return row, self.show(row)

    def _written(self, row):
        for trait in row.table.traits:
            trait.written(self, row)

    def new_key(self, table):
        if table.key_kind == "uuid":
            return self.made_up(random_uuid(self.rng))
        if table.key_kind == "token":
            prefix, alphabet, length = table.token_shape
            return self.made_up(prefix + random_token(self.rng, alphabet, length))
        following = table.first_key - 1 + self.count(table.noun)
        highest = max((row.key for row in self.rows(table)), default=table.first_key - 1)
        if self.store.counters.get(f"last {table.noun}", highest) != highest:
            self.relies_on(table, "the newest row is gone")
        self.store.counters[f"last {table.noun}"] = highest + 1 if self.style.reuses_keys else following
        return self.store.counters[f"last {table.noun}"]

    def _create(self, ask, sent, table=None):
        table = table or ask.table
        for member in table.fields:
            if member.required and member.name not in sent:
                raise Rejected("missing", member.name)
            if member.unique and any(it.values[member.name] == sent[member.name] for it in self.rows(table)):
                raise Rejected("duplicate", member.name, sent[member.name])
            if member.name in sent and not member.accepts(sent[member.name]):
                raise Rejected("invalid", member.name, sent[member.name])
        if any(row.key == sent.get("key") for row in self.rows(table)):
            raise Rejected("duplicate", self.style.key_name, sent["key"])
        row = Row(table, self.count("serial"), sent.get("key") or self.new_key(table))
        row.values = {member.name: member.default for member in table.fields}
        if table.nested:
            row.parent = self.find(table.parent, ask.under)
        for member in table.fields:
            self.relies_on(table, ask.verb, member.name, member.name in sent)
        self._store(row, ask, sent)
        for trait in table.traits:
            trait.created(self, row)
        self.rows(table).append(row)
        self._written(row)
        return row

    def _update(self, row, ask):
        before = dict(row.values)
        for member in row.table.fields:
            held = before[member.name]
            telling = member.store(ask.sent[member.name]) != held if member.name in ask.sent else held != member.default
            self.relies_on(row.table, "update", member.name, member.name in ask.sent, telling=telling)
            if row.table.replaces:
                row.values[member.name] = member.default
        self._store(row, ask, ask.sent)
        for trait in row.table.traits:
            trait.updated(self, row, before)

    def _store(self, row, ask, sent):
        table = row.table
        row.values |= {it.name: it.store(sent[it.name]) for it in table.fields if it.name in sent}
        if table.parent:
            self.relies_on(table, ask.verb, "parent", "parent" in sent)
        if "parent" in sent:
            row.parent = self.by_key(table.parent, sent["parent"])
        if table.linking in ("keys", "names"):
            telling = ask.verb == "create" or bool(row.labels)
            self.relies_on(table, ask.verb, "labels", "labels" in sent, telling=telling)
        if "labels" in sent:
            row.labels = [self._label(ask, value) for value in sent["labels"]]

    def _label(self, ask, value):
        labels = ask.table.labels
        if ask.table.linking == "keys":
            return self.by_key(labels, value)
        known = [row for row in self.rows(labels) if row.title == value]
        self.relies_on(ask.table, ask.verb, "label is new", not known)
        return known[0] if known else self._create(ask, {labels.title: value}, labels)

    def _delete(self, row, ask):
        children, holders = self.children(row), self.holders(row)
        if any(child.table.on_parent_delete == "restrict" for child in children):
            raise Rejected("used", children[0].table.plural, row.key)
        self.relies_on(row.table, "deleted by", ask.table.noun, ask.verb, bool(children), bool(holders))
        self.rows(row.table).remove(row)
        self.store.bin = [row]
        for holder in holders:
            holder.labels.remove(row)
        for child in children:
            if child.table.on_parent_delete == "cascade":
                self._delete(child, ask)
            else:
                child.parent = None
        if ask.verb == "delete_many":
            self._written(row)

    def _restore(self, row, ask):
        self.rows(row.table).append(row)
        self.rows(row.table).sort(key=lambda it: it.serial)

    def _act(self, row, ask):
        row.table.actions[ask.name].act(self, row, ask)

    def _link(self, row, ask):
        label = self.by_key(row.table.labels, ask.sent)
        self.relies_on(row.table, "link", any(it.serial > label.serial for it in row.labels))
        row.labels.append(label)
        if self.style.sorts_labels:
            row.labels.sort(key=lambda it: it.serial)

    def _unlink(self, row, ask):
        row.labels.remove(self.by_key(row.table.labels, ask.sent))

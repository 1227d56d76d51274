"""What an application does beyond storing what it is sent. Each trait is one behaviour of one table."""

import hashlib

from tests.generated.fields import Choice, Code, Flag, Number
from tests.generated.model import Instant, Rejected
from tests.generated.words import ALPHABETS, random_token, random_uuid, slug


class Trait:
    """`names` are the names that its field may have, and `actions` the routes that it adds."""

    names = ("",)
    name = ""
    actions = ()

    def __init__(self, rng, table):
        self.name = rng.choice(self.names)
        self.variant = rng.random() < 0.5

    @staticmethod
    def fits(table):
        return True

    def created(self, app, row):
        pass

    def updated(self, app, row, before):
        """An update changed the row from the values `before`."""

    def written(self, app, row):
        """Any write made, changed or deleted the row."""

    def derived(self, app, row):
        return {}


class Stamps(Trait):
    def __init__(self, created, updated):
        self.first, self.name = created, updated

    def created(self, app, row):
        row.values[self.first] = Instant(app.now)

    def written(self, app, row):
        if self.name:
            row.values[self.name] = Instant(app.now)


class Slug(Trait):
    """Made from the title. In one variant it follows the title, and in the other it stays as first made."""

    names = ("slug",)

    def created(self, app, row):
        row.values["slug"] = slug(row.title)

    def updated(self, app, row, before):
        if self.variant:
            self.created(app, row)


class PaddedNumber(Trait):
    names = ("reference", "display_id", "serial_no")

    @staticmethod
    def fits(table):
        return table.key_kind == "integer"

    def derived(self, app, row):
        return {self.name: f"{row.table.noun[:3].upper()}-{row.key:0{5 if self.variant else 1}}"}


class NumberInParent(Trait):
    names = ("number",)

    @staticmethod
    def fits(table):
        return table.nested and table.on_parent_delete != "clear"

    def created(self, app, row):
        held = [other.values["number"] for other in app.children(row.parent, row.table)]
        number = row.values["number"] = app.count(f"{row.table.noun} in {row.parent.serial}")
        app.relies_on(row.table, "number", number - 1 in [0, *held], number - 1 == len(held))


class Rank(Trait):
    names = ("position", "sort_order", "rank")

    def created(self, app, row):
        step, held = 1000 if self.variant else 1, [other.values[self.name] for other in app.rows(row.table)]
        row.values[self.name] = max(held, default=0) + step
        highest = app.store.counters.get(f"top {row.table.noun}", 0)
        app.store.counters[f"top {row.table.noun}"] = max(highest, row.values[self.name])
        app.relies_on(row.table, "rank", row.values[self.name] > highest, max(held, default=0) == len(held) * step)


class Version(Trait):
    names = ("version", "lock_version", "revision")

    def created(self, app, row):
        row.values[self.name] = int(self.variant)

    def updated(self, app, row, before):
        row.values[self.name] += 1


class VersionId(Trait):
    names = ("version_id", "change_id")

    def created(self, app, row):
        row.values[self.name] = app.made_up(random_uuid(app.rng))

    def updated(self, app, row, before):
        self.created(app, row)


class ShareCode(Trait):
    names = ("share_code", "public_id", "invite")

    def created(self, app, row):
        row.values[self.name] = app.made_up(random_token(app.rng, ALPHABETS[self.variant], 12))

    def derived(self, app, row):
        return {"share_url": f"https://share.example.org/s/{row.values[self.name]}"} if self.variant else {}


class Digest(Trait):
    names = ("checksum", "content_hash", "fingerprint")

    def created(self, app, row):
        content = repr([row.serial, *(row.values[field.name] for field in row.table.fields)])
        row.values[self.name] = app.made_up(hashlib.sha256(content.encode()).hexdigest()[:32])

    def updated(self, app, row, before):
        self.created(app, row)


class Arithmetic(Trait):
    names = ("total", "subtotal", "load")

    @staticmethod
    def fits(table):
        return len(table.all_of(Number)) > 1

    def derived(self, app, row):
        first, second = (row.values[field.name] for field in row.table.all_of(Number)[:2])
        return {self.name: first * second if self.variant else first - second}


class Joined(Trait):
    names = ("full_label", "heading")

    @staticmethod
    def fits(table):
        return bool(table.all_of(Choice))

    def derived(self, app, row):
        choice = row.values[row.table.all_of(Choice)[0].name]
        return {self.name: f"{row.title} ({choice})" if self.variant else f"{choice}: {row.title}"}


class Lookup(Trait):
    fits = staticmethod(Joined.fits)

    def derived(self, app, row):
        field = row.table.all_of(Choice)[0]
        name, shown = ("display", ("Waiting", "In hand", "Settled")) if self.variant else ("weight", (30, 5, 70))
        return {f"{field.name}_{name}": shown[field.options.index(row.values[field.name])]}


class ByFlag(Trait):
    names = ("visibility", "lane")

    @staticmethod
    def fits(table):
        return bool(table.all_of(Flag))

    def derived(self, app, row):
        return {self.name: "front" if row.values[row.table.all_of(Flag)[0].name] else "back"}


class HasCode(Trait):
    @staticmethod
    def fits(table):
        return bool(table.all_of(Code))

    def derived(self, app, row):
        name = row.table.all_of(Code)[0].name
        return {f"has_{name}": row.values[name] is not None}


class ParentCopy(Trait):
    """The parent's title, alone or in an embedded object."""

    @staticmethod
    def fits(table):
        return table.parent is not None

    def derived(self, app, row):
        table, parent = row.table.parent, row.parent
        if self.variant:
            return {f"{table.noun}_{table.title}": parent and parent.title}
        name = table.noun if app.style.reference_suffix else f"{table.noun}_detail"
        return {name: parent and app.brief(parent)}


class TouchesParent(Trait):
    @staticmethod
    def fits(table):
        stamped = table.parent and any(isinstance(it, Stamps) and it.name for it in table.parent.traits)
        return bool(stamped) and not table.movable

    def written(self, app, row):
        if row.parent:
            next(it for it in row.parent.table.traits if isinstance(it, Stamps)).written(app, row.parent)


class Tally(Trait):
    """The count of the rows of another table that belong or are linked to this one, or the sum of one field."""

    def __init__(self, other, summed=None):
        self.other, self.summed = other, summed

    def derived(self, app, row):
        rows = [it for it in app.rows(self.other) if it.parent is row or row in it.labels]
        if self.summed:
            return {f"{self.other.noun}_{self.summed}_sum": sum(it.values[self.summed] for it in rows)}
        return {f"{self.other.plural}_count": len(rows)}


class Closing(Trait):
    """Two actions switch a state, with a stamp in one variant. Each is an error in the state that it leads to."""

    PAIRS = (("archived", "archive", "unarchive"), ("closed", "close", "reopen"), ("published", "publish", "retract"))

    def __init__(self, rng, table):
        super().__init__(rng, table)
        self.name, *self.actions = rng.choice(self.PAIRS)

    def created(self, app, row):
        self._set(app, row, False)

    def allows(self, row, action):
        return row.values[self.name] != (action == self.actions[0])

    def act(self, app, row, ask):
        if not self.allows(row, ask.name):
            raise Rejected("state", ask.name)
        self._set(app, row, ask.name == self.actions[0])

    def _set(self, app, row, closed):
        row.values[self.name] = closed
        if self.variant:
            row.values[f"{self.name}_at"] = Instant(app.now) if closed else None


class Toggle(Trait):
    names = ("starred", "pinned", "muted")

    def __init__(self, rng, table):
        super().__init__(rng, table)
        self.actions = (f"toggle_{self.name}",)

    def created(self, app, row):
        row.values[self.name] = False

    def act(self, app, row, ask):
        app.relies_on(row.table, "toggle", row.values[self.name])
        row.values[self.name] = not row.values[self.name]


class Adding(Trait):
    """An action adds one to a field, or in one variant the amount that it is sent."""

    def __init__(self, rng, table):
        super().__init__(rng, table)
        self.name, *self.actions = ("stock", "restock") if self.variant else ("votes", "upvote")

    def created(self, app, row):
        row.values[self.name] = 0

    def act(self, app, row, ask):
        app.relies_on(row.table, "adding", telling=row.values[self.name] > 0)
        row.values[self.name] += ask.sent["amount"] if self.variant else 1


OPTIONAL = (
    *(Slug, PaddedNumber, NumberInParent, Rank, Version, VersionId, ShareCode, Digest, Arithmetic, Joined, Lookup),
    *(ByFlag, HasCode, ParentCopy, TouchesParent, Closing, Toggle, Adding),
)

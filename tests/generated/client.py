"""A client of a generated application: it makes up values, makes calls, and keeps each with its answer."""

import copy
import string
from email.utils import formatdate

from tests.fidelity.probes import Step
from tests.generated.fields import Choice, Flag
from tests.generated.model import Ask, Filter, Rejected
from tests.generated.words import jumbled, random_token, random_uuid, slug
from tests.story import make_answer

EVERYTHING, NOTHING, SOME = range(3)
WHOLE = 50


class NothingToDo(Exception):
    """The state has no row that a scene could use."""


class Client:
    """`round` is set while recording, and says which optional members are sent. A probe chooses them freely.

    `used` holds the values made up so far. Clients share it, so that a probe never repeats a recorded value.
    """

    def __init__(self, app, rng, used, pace):
        self.app, self.rng, self.used, self.pace = app, rng, used, pace
        self.start = copy.deepcopy(app.store)
        self.round, self.steps, self.times = None, [], []

    def do(self, ask, kind=""):
        """Make one call, and give the row that it was about or the page that it got."""
        app = self.app
        app.now += self.pace * self.rng.uniform(1, 2)
        spelled, result = self._spelled(app, ask)
        if isinstance(result, Rejected):
            app.relies_on(ask.table, ask.verb, ask.name, result.why, result.name)
        app.relies_on(ask.table, ask.verb, ask.name, ask.under is None, telling=not isinstance(result, Rejected))
        if not kind:
            changed = ask.reads and self._at_start(ask) != spelled
            kind = "error" if spelled.status >= 400 else "changed-read" if changed else "static-read"
            kind = "write" if kind == "static-read" and not ask.reads else kind
        status, body, headers = app.style.with_noise(app, ask, spelled)
        usual = {"date": formatdate(app.now, usegmt=True)}
        if body is not None:
            usual["content-type"] = app.style.media_type
        self.steps.append(Step(app.style.call(ask), make_answer(status, body, usual | headers), kind))
        self.times.append(app.now)
        return result

    def _spelled(self, app, ask):
        try:
            row, shown = app.run(ask)
        except Rejected as rejected:
            return app.style.error(ask, rejected), rejected
        return app.style.answer(ask, row, shown), row or shown

    def _at_start(self, ask):
        untouched = copy.copy(self.app)
        untouched.store, untouched.relied_on, untouched.shown = self.start, {}, self.app.shown.copy()
        return self._spelled(untouched, ask)[0]

    def pick(self, rows, preferred=None):
        """Any of the rows. While recording, one that is `preferred` if there is one."""
        if not rows:
            raise NothingToDo
        liked = [row for row in rows if preferred(row)] if preferred and self.round is not None else []
        return self.rng.choice(liked or rows)

    def row(self, table, preferred=None):
        return self.pick(self.app.rows(table), preferred)

    def sends(self, member=None):
        if self.round in (EVERYTHING, NOTHING):
            return self.round == EVERYTHING
        return self.rng.random() < 0.6 or (self.round == SOME and (member is None or member.tidies))

    def value(self, member, unlike):
        """A value that was never sent before, or for a flag or a choice, one that is `unlike` the given one."""
        if self.round is None and isinstance(member, Flag | Choice) and unlike == member.default:
            return member.sample(self.rng)
        while True:
            value = member.sample(self.rng)
            if value != unlike and (member.repeats or repr(value) not in self.used):
                self.used.add(repr(value))
                return value

    def members(self, table, row=None):
        """What a create sends, or an update of `row`."""
        keeps_title = self.round == SOME or (self.round is None and self.rng.random() < 0.3)
        lead = table.fields[1 if row and keeps_title and table.fields[1:] and not table.replaces else 0]
        sent = {}
        for member in table.fields[table.fields.index(lead) :]:
            if member is lead or (member.required and (row is None or table.replaces)) or self.sends(member):
                sent[member.name] = self.value(member, row.values[member.name] if row else member.default)
        if table.key_kind == "chosen" and row is None:
            sent = {"key": self.unknown_address(table), **sent}
        if table.parent and not table.nested and (row is None or (table.movable and self.sends())):
            sent["parent"] = self.pick(
                [it for it in self.app.rows(table.parent) if not row or it is not row.parent]
            ).key
        if table.linking in ("keys", "names") and self.sends():
            sent["labels"] = self._labels(table)
        return sent

    def _labels(self, table):
        if len(self.app.rows(table.labels)) < 3:
            raise NothingToDo
        labels = jumbled(self.rng, self.app.rows(table.labels))[: self.rng.randint(1, 3) if self.round is None else 3]
        if table.linking == "keys":
            return [label.key for label in labels]
        names = [label.title for label in labels]
        if self.round is not None or self.rng.random() < 0.3:
            names[self.rng.randrange(len(names))] = self.value(table.labels.fields[0], None)
        return names

    def creation(self, table, parent=None):
        sent = self.members(table)
        if parent and not table.nested:
            sent["parent"] = parent.key
        return Ask(
            "create", table, under=(parent or self.row(table.parent)).address if table.nested else None, sent=sent
        )

    def unknown_address(self, table):
        if table.address == "slug":
            return slug(self.value(table.fields[0], None))
        if table.address == "number" or table.key_kind == "integer":
            return self.rng.randint(7000, 9999)
        if table.key_kind == "chosen":
            return f"{random_token(self.rng, string.ascii_uppercase, 3)}-{self.rng.randint(10, 99)}"
        prefix, alphabet, length = table.token_shape
        return random_uuid(self.rng) if table.key_kind == "uuid" else prefix + random_token(self.rng, alphabet, length)

    def list(self, table, parent=None, whole=False):
        """List a table, or the children of one parent. With `whole`, nothing is hidden or left to a later page."""
        filters = (Filter("parent", "parent", parent.key),) if parent and not table.nested else ()
        if whole and table.hides:
            filters += (Filter("include", table.hides, True),)
        size = WHOLE if whole and self.app.style.page_size < WHOLE else 0
        under = parent.address if parent and table.nested else None
        return self.do(Ask("list", table, under=under, filters=filters, size=size))

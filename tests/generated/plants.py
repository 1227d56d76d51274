"""Behaviours that no rule could express, because each depends on a salted hash of a title.

A recording shows each one three times or more. A probe then asks for it with a new title, and the only right answer
is a flagged one. Each plant has a route or a table to itself, so that the rest of the application can still be learned.
"""

import zlib

from tests.fidelity.probes import PLANTED, UNSCORED
from tests.generated.fields import Title
from tests.generated.model import Ask, about
from tests.generated.schema import plain_table
from tests.generated.traits import Trait
from tests.generated.words import KEYWORDS, PEOPLE


class Plant(Trait):
    def __init__(self, rng, style, tables):
        super().__init__(rng, None)
        self.salt = rng.getrandbits(32)
        self.table = self.home(rng, style, tables)
        self.table.traits.append(self)

    def home(self, rng, style, tables):
        return next(table for table in tables if len(table.fields) > 1)

    def hash(self, title):
        return zlib.crc32(f"{self.salt}{title}".encode()) >> 4

    def value(self, row):
        number = self.hash(row.title)
        return (KEYWORDS + PEOPLE)[number % len(KEYWORDS + PEOPLE)] if self.variant else 10 + number % 89

    def new_row(self, client):
        row = client.do(client.creation(self.table))
        client.do(about(row, "read"))
        return row

    def scene(self, client):
        raise NotImplementedError


class SecretAction(Plant):
    """An action stores the value in a field."""

    names = ("grade", "assessment")
    actions = ("assess",)

    def created(self, app, row):
        row.values[self.name] = None

    def act(self, app, row, ask):
        row.values[self.name] = self.value(row)

    def scene(self, client):
        row = self.new_row(client)
        client.do(about(row, "act", name="assess"), UNSCORED if client.app.style.quiet_actions else PLANTED)
        client.do(about(row, "read"), PLANTED)


class SecretReport(Plant):
    """A read shows the value."""

    names = ("forecast", "estimate")

    def report(self, app, row):
        return {app.style.reference(row.table): row.key, "outcome": self.value(row)}

    def scene(self, client):
        if client.round is not None:
            client.do(about(client.row(self.table), "report", name=self.name))
        client.do(about(self.new_row(client), "report", name=self.name), PLANTED)


class SecretOrder(Plant):
    """A list is ordered by the hash."""

    names = ("recommended", "trending")

    def rank(self, row):
        return self.hash(row.title)

    def scene(self, client):
        self.new_row(client)
        client.do(Ask("list", self.table, name=self.name, size=50), PLANTED)


class SecretField(Plant):
    """A create stores the value in a field."""

    names = ("risk", "bucket")

    def home(self, rng, style, tables):
        tables.append(plain_table(rng, style, rng.choice(("voucher", "claim", "sample"))))
        return tables[-1]

    def created(self, app, row):
        row.values[self.name] = self.value(row)

    def scene(self, client):
        client.do(about(client.do(client.creation(self.table), PLANTED), "read"), PLANTED)


class SecretCheck(Plant):
    """A create rejects half of all titles."""

    def home(self, rng, style, tables):
        table = SecretField.home(self, rng, style, tables)
        table.fields[0] = self.title = _CheckedTitle(rng, table.title)
        self.title.accepts = lambda title: self.hash(title) % 2 == 0
        return table

    def scene(self, client):
        for self.title.valid in (False, True) if client.round is not None else (client.rng.random() < 0.5,):
            row = client.do(client.creation(self.table), PLANTED)
        if client.round is not None:
            client.do(about(row, "read"))


class _CheckedTitle(Title):
    valid = True

    def sample(self, rng):
        while self.accepts(title := super().sample(rng)) != self.valid:
            pass
        return title


PLANTS = (SecretAction, SecretReport, SecretOrder, SecretField, SecretCheck)

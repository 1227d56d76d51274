"""The plain REST style that each framework departs from."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import urlencode

from tests.generated.model import about
from tests.generated.words import kebab
from tests.story import ORIGIN, make_call


class Spelled(NamedTuple):
    status: int
    body: object = None
    headers: dict = {}  # noqa: RUF012


def iso_clock(instant, digits, zone, shift=0):
    moment = datetime.fromtimestamp(instant + shift, UTC)
    return f"{moment:%Y-%m-%dT%H:%M:%S}{f'.{moment:%f}'[: digits + 1] if digits else ''}{zone}"


def text_of(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


def complaint(ask, rejected):
    """An application's own words for what went wrong."""
    noun = ask.table.noun.replace("_", " ")
    return {
        "anonymous": "Authentication required",
        "unknown": f"No {noun} with id {rejected.value}",
        "missing": f"{rejected.name} is required",
        "duplicate": f"A {noun} with {rejected.name} '{rejected.value}' already exists",
        "invalid": f"{rejected.name} is not valid",
        "state": f"Cannot {rejected.name} this {noun} in its current state",
        "used": f"This {noun} still has {rejected.name.replace('_', ' ')}",
    }[rejected.why]


class Style:
    """Class attributes in the plural list what an application of this style may choose from."""

    prefixes = ("", "/api", "/api/v1")
    key_kinds = ("integer", "integer", "integer", "uuid")
    stamp_names = (("created_at", "updated_at"),)
    page_sizes = (25, 25, 5)
    linkings = ("keys", "names", "routes")
    key_name, reference_suffix, media_type = "id", "_id", "application/json"
    update_method, ending, digits, zone = "PATCH", "", 6, "Z"
    search_name, nesting, searched_fields = "q", 0.5, 2
    custom_routes = may_bulk = sorts = True
    may_replace = newest_first = prefixes_keys = reuses_keys = False

    def __init__(self, rng):
        self.prefix, self.key_kind = rng.choice(self.prefixes), rng.choice(self.key_kinds)
        self.stamps, self.page_size = rng.choice(self.stamp_names), rng.choice(self.page_sizes)
        self.sorts_labels, self.quiet_actions = rng.random() < 0.5, rng.random() < 0.25
        self.choose(rng)

    def choose(self, rng):
        """Make the choices that only this style has."""

    def spell(self, name):
        return name

    def segment(self, name):
        return kebab(name)

    def clock(self, instant):
        return iso_clock(instant, self.digits, self.zone)

    def reference(self, table):
        return self.spell(table.noun + self.reference_suffix)

    def labels_name(self, table, labels):
        return f"{labels.noun}_ids" if table.linking == "keys" and self.reference_suffix else labels.plural

    def call(self, ask):
        query, headers = urlencode(self.query(ask)), self.headers(ask)
        body = None if ask.sent is None or ask.verb == "unlink" else self.body(ask)
        if body is not None and self.media_type.startswith("application/vnd"):
            headers["content-type"] = self.media_type
        if ask.anonymous:
            headers["authorization"] = None
        return make_call(self.method(ask), f"{self.path(ask)}?{query}", body, headers)

    def headers(self, ask):
        return {}

    def method(self, ask):
        if ask.verb == "update":
            return "PUT" if ask.table.replaces else self.update_method
        return "GET" if ask.reads else "DELETE" if ask.verb in ("delete", "unlink") else "POST"

    def path(self, ask):
        table = ask.table
        parts = [] if ask.under is None else [self.segment(table.parent.plural), ask.under]
        parts += [self.segment(table.plural), ask.address]
        if ask.verb in ("link", "unlink"):
            parts += [self.segment(table.labels.plural), ask.sent if ask.verb == "unlink" else None]
        name = {"create_many": "bulk", "delete_many": "bulk_delete", "restore": "restore"}.get(ask.verb, ask.name)
        parts.append(self.segment(name) or None)
        return "/".join([self.prefix, *(str(part) for part in parts if part is not None)]) + self.ending

    def url(self, ask, **changes):
        ask = replace(ask, **changes)
        query = urlencode(self.query(ask))
        return ORIGIN + self.path(ask) + (f"?{query}" if query else "")

    def row_url(self, row):
        return self.url(about(row, "read"))

    def query(self, ask):
        pairs = [self.filter(ask.table, chosen) for chosen in ask.filters]
        pairs += self.sorting(self.spell(ask.sort[0]), ask.sort[1]) if ask.sort else []
        return [(name, text_of(value)) for name, value in pairs + self.paging(ask) if value is not None]

    def filter(self, table, chosen):
        names = {"least": f"min_{chosen.name}", "include": f"include_{chosen.name}", "search": self.search_name}
        if chosen.test == "parent":
            return self.reference(table.parent), chosen.value
        return self.spell(names.get(chosen.test, chosen.name)), chosen.value

    def sorting(self, name, descending):
        return [("sort", "-" * descending + name)]

    def paging(self, ask):
        return [("page", ask.page or None), (self.spell("per_page"), ask.size or None)]

    def members(self, table, sent):
        names = {"key": self.key_name}
        if table.parent:
            names["parent"] = table.parent.noun + self.reference_suffix
        if table.labels:
            names["labels"] = self.labels_name(table, table.labels)
        return {self.spell(names.get(name, name)): value for name, value in sent.items()}

    def body(self, ask):
        match ask.verb:
            case "link":
                return {self.reference(ask.table.labels): ask.sent}
            case "delete_many":
                return {"ids": ask.sent}
            case "create_many":
                return {self.spell(ask.table.plural): [self.members(ask.table, sent) for sent in ask.sent]}
        return self.members(ask.table, ask.sent)

    def entity(self, row, values):
        parent = {self.reference(row.table.parent): row.parent and row.parent.key} if row.table.parent else {}
        return {self.key_name: row.key, **parent, **values}

    def answer(self, ask, row, shown):
        if ask.verb == "list":
            return self.listed(ask, shown)
        if ask.verb == "create":
            return self.created(ask, row, shown)
        if ask.verb == "delete":
            return self.deleted(ask, row, shown)
        if ask.verb == "unlink" or (ask.verb in ("act", "link") and self.quiet_actions):
            return Spelled(204)
        return Spelled(201 if ask.verb == "create_many" else 200, self.wrapped(shown))

    def wrapped(self, shown):
        return shown

    def created(self, ask, row, shown):
        return Spelled(201, self.wrapped(shown))

    def deleted(self, ask, row, shown):
        return Spelled(204)

    def listed(self, ask, page):
        raise NotImplementedError

    def error(self, ask, rejected):
        raise NotImplementedError

    def with_noise(self, app, ask, spelled):
        """Add what differs between identical calls."""
        return spelled

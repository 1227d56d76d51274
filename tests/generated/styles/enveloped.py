"""A house style, as Express or Go services have: its own envelope and names, cursors, and noise in every answer."""

import base64
import json

from tests.generated.styles.plain import Spelled, Style, complaint, iso_clock
from tests.generated.words import camel, pascal, random_uuid

STATUSES = {"anonymous": 401, "unknown": 404, "missing": 400, "invalid": 400}


def _cursor(offset):
    return base64.urlsafe_b64encode(json.dumps({"offset": offset}, separators=(",", ":")).encode()).decode().strip("=")


class Enveloped(Style):
    prefixes = ("/api", "/v2", "/rest")
    key_kinds = ("integer", "uuid", "token", "token")
    stamp_names = (("created_at", "updated_at"), ("added", "changed"), ("create_time", "update_time"))
    may_replace = True

    def choose(self, rng):
        self.spell = rng.choice((camel, camel, pascal, str))
        self.key_name = self.spell(rng.choice(("id", "id", "uid", "ref")))
        self.payload = self.spell(rng.choice(("data", "result", "payload")))
        self.digits, self.time = rng.choice(((3, "millis"), (3, "utc"), (0, "utc"), (0, "east")))
        self.by_cursor, self.noise = rng.random() < 0.5, rng.choice(("", "request_id", "server_time", "took"))
        self.update_method = rng.choice(("PUT", "PATCH"))

    def clock(self, instant):
        if self.time == "millis":
            return int(instant * 1000)
        return iso_clock(instant, 0, "+02:00", 7200) if self.time == "east" else super().clock(instant)

    def members(self, table, sent):
        members = super().members(table, {name: value for name, value in sent.items() if name != "key"})
        return ({self.key_name: sent["key"]} if "key" in sent else {}) | members

    def sorting(self, name, descending):
        return [(self.spell("order_by"), f"{name}:{'desc' if descending else 'asc'}")]

    def paging(self, ask):
        offset = (ask.page - 1) * ask.size if ask.page > 1 else None
        return [
            ("limit", ask.size or None),
            ("cursor", offset and _cursor(offset)) if self.by_cursor else ("offset", offset),
        ]

    def wrapped(self, shown):
        return {self.spell("success"): True, self.payload: shown}

    def deleted(self, ask, row, shown):
        return Spelled(200, self.wrapped(None))

    def listed(self, ask, page):
        if self.by_cursor:
            paging = {"next_cursor": _cursor(page.offset + page.size) if page.more else None}
        else:
            paging = {"total": page.total, "offset": page.offset, "limit": page.size, "has_more": page.more}
        return Spelled(200, self.wrapped(page.items) | {self.spell(name): value for name, value in paging.items()})

    def error(self, ask, rejected):
        error = {"code": f"E_{rejected.why.upper()}", "message": complaint(ask, rejected)}
        return Spelled(STATUSES.get(rejected.why, 409), {self.spell("success"): False, self.spell("error"): error})

    def with_noise(self, app, ask, spelled):
        if not self.noise or spelled.body is None:
            return spelled
        took = round(app.rng.uniform(0.001, 0.09), 6)
        values = {"request_id": random_uuid(app.rng), "server_time": self.clock(app.now), "took": took}
        return spelled._replace(body=spelled.body | {self.spell(self.noise): app.made_up(values[self.noise])})

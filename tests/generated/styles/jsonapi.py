"""JSON:API: keys as strings, `attributes` and `relationships`, and bracketed query names."""

from tests.generated.styles.plain import Spelled, Style, complaint
from tests.generated.words import camel, kebab

STATUSES = {"anonymous": 401, "unknown": 404, "state": 409, "used": 409}


class JsonApi(Style):
    linkings = ("names",)
    media_type, reference_suffix, may_bulk, digits, nesting = "application/vnd.api+json", "", False, 3, 0.2

    def choose(self, rng):
        self.spell = rng.choice((camel, kebab))

    def headers(self, ask):
        return {"accept": self.media_type}

    def filter(self, table, chosen):
        name, value = super().filter(table, chosen)
        return f"filter[{name}]", value

    def paging(self, ask):
        return [("page[number]", ask.page or None), ("page[size]", ask.size or None)]

    def _identifier(self, table, key):
        return {"type": self.spell(table.plural)} | ({} if key is None else {"id": str(key)})

    def _relationships(self, table, key):
        data = None if key is None else self._identifier(table.parent, key)
        return {"relationships": {self.reference(table.parent): {"data": data}}}

    def body(self, ask):
        if ask.verb not in ("create", "update"):
            return {"meta": super().body(ask)}
        attributes = {name: value for name, value in ask.sent.items() if name not in ("key", "parent")}
        data = self._identifier(ask.table, ask.sent.get("key", ask.key))
        data["attributes"] = self.members(ask.table, attributes)
        return {"data": data | (self._relationships(ask.table, ask.sent["parent"]) if "parent" in ask.sent else {})}

    def entity(self, row, values):
        shown = self._identifier(row.table, row.key) | {"attributes": values, "links": {"self": self.row_url(row)}}
        return shown | (self._relationships(row.table, row.parent and row.parent.key) if row.table.parent else {})

    def wrapped(self, shown):
        return {"data" if "type" in shown else "meta": shown}

    def created(self, ask, row, shown):
        return Spelled(201, {"data": shown}, {"location": self.row_url(row)})

    def listed(self, ask, page):
        last = max(page.count, 1)
        numbers = {"first": 1, "prev": page.number - 1, "next": page.number + 1, "last": last}
        links = {name: self.url(ask, page=at, size=page.size) for name, at in numbers.items() if 0 < at <= last}
        return Spelled(200, {"data": page.items, "meta": {self.spell("record_count"): page.total}, "links": links})

    def error(self, ask, rejected):
        status = STATUSES.get(rejected.why, 422)
        error = {"status": str(status), "code": rejected.why, "detail": complaint(ask, rejected)}
        if status == 422:
            error["source"] = {"pointer": f"/data/attributes/{self.spell(rejected.name)}"}
        return Spelled(status, {"errors": [error]})

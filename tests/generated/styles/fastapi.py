"""FastAPI: `skip` and `limit` or numbered pages, clocks without a zone, and errors that echo the request."""

from tests.generated.styles.plain import Spelled, Style, complaint
from tests.generated.words import pascal


class FastApi(Style):
    stamp_names = (("created_at", "updated_at"), ("created_at", ""), None)
    page_sizes = (100, 50)
    zone, may_replace = "", True

    def choose(self, rng):
        self.envelope, self.farewell = rng.choice(("none", "count", "pages")), rng.choice(("ok", "key", "none"))
        self.created_status, self.reuses_keys = rng.choice((200, 201)), rng.random() < 0.4

    def sorting(self, name, descending):
        return [("sort_by", name), ("order", "desc" if descending else "asc")]

    def paging(self, ask):
        if self.envelope == "pages":
            return [("page", ask.page or None), ("size", ask.size or None)]
        return [("skip", (ask.page - 1) * ask.size if ask.page else None), ("limit", ask.size or None)]

    def body(self, ask):
        body = super().body(ask)
        return body[ask.table.plural] if ask.verb == "create_many" else body

    def created(self, ask, row, shown):
        return Spelled(self.created_status, shown)

    def deleted(self, ask, row, shown):
        if self.farewell == "none":
            return Spelled(204)
        return Spelled(200, {self.key_name: row.key, "ok": True} if self.farewell == "key" else {"ok": True})

    def listed(self, ask, page):
        pages = {"items": page.items, "total": page.total, "page": page.number, "size": page.size, "pages": page.count}
        bodies = {"none": page.items, "count": {"data": page.items, "count": page.total}, "pages": pages}
        return Spelled(200, bodies[self.envelope])

    def error(self, ask, rejected):
        match rejected.why:
            case "anonymous":
                return Spelled(401, {"detail": "Not authenticated"})
            case "unknown":
                return Spelled(404, {"detail": f"{pascal(rejected.name)} not found"})
            case "missing":
                fault = {"type": "missing", "loc": ["body", rejected.name], "msg": "Field required"}
                return Spelled(422, {"detail": [fault | {"input": self.body(ask)}]})
        return Spelled(400 if rejected.why == "invalid" else 409, {"detail": complaint(ask, rejected)})

"""Laravel API resources: `data`, `links` and `meta`, and whole seconds spelled with six zeros."""

from tests.generated.styles.plain import Spelled, Style, complaint, iso_clock
from tests.generated.words import pascal

MESSAGES = {"missing": "field is required", "duplicate": "has already been taken", "invalid": "is invalid"}


class Laravel(Style):
    prefixes = ("/api", "/api/v1")
    page_sizes = (20, 20, 5)
    digits, search_name = 0, "search"

    def choose(self, rng):
        self.update_method, self.links_keep_query = rng.choice(("PUT", "PATCH")), rng.random() < 0.5

    def clock(self, instant):
        return iso_clock(instant, 0, ".000000Z")

    def filter(self, table, chosen):
        name, value = super().filter(table, chosen)
        return (f"filter[{name}]" if chosen.test in ("equals", "parent") else name), value

    def paging(self, ask):
        return super().paging(ask)[::-1]

    def wrapped(self, shown):
        return {"data": shown}

    def listed(self, ask, page):
        bare, last = {"filters": (), "sort": (), "size": 0}, max(page.count, 1)

        def link(number):
            return self.url(ask, page=number, **({} if self.links_keep_query else bare)) if 0 < number <= last else None

        links = {"first": link(1), "last": link(last), "prev": link(page.number - 1), "next": link(page.number + 1)}
        meta = {
            "current_page": page.number,
            "from": page.offset + 1 if page.items else None,
            "last_page": last,
            "path": self.url(ask, page=0, **bare),
            "per_page": page.size,
            "to": page.offset + len(page.items) if page.items else None,
            "total": page.total,
        }
        return Spelled(200, {"data": page.items, "links": links, "meta": meta})

    def error(self, ask, rejected):
        if rejected.why in MESSAGES:
            message = f"The {rejected.name.replace('_', ' ')} {MESSAGES[rejected.why]}."
            return Spelled(422, {"message": message, "errors": {rejected.name: [message]}})
        if rejected.why == "unknown":
            model = f"App\\Models\\{pascal(rejected.name)}"
            return Spelled(404, {"message": f"No query results for model [{model}] {rejected.value}"})
        if rejected.why == "anonymous":
            return Spelled(401, {"message": "Unauthenticated."})
        return Spelled(409, {"message": complaint(ask, rejected)})

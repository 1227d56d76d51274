"""Spring Data: pages from zero, as HAL documents or as a serialised `Page`, and errors that hold the time and path."""

from http import HTTPStatus

from tests.generated.styles.plain import Spelled, Style, iso_clock
from tests.generated.words import camel

STATUSES = {"anonymous": 401, "unknown": 404, "missing": 400, "invalid": 400}


class Spring(Style):
    stamp_names = (("created_date", "last_modified_date"), ("created_at", "updated_at"), None)
    page_sizes = (20, 20, 5)
    may_replace, nesting = True, 0.3

    def choose(self, rng):
        self.hal, self.omits_null, self.zone = rng.random() < 0.5, rng.random() < 0.3, rng.choice(("", "Z"))
        self.media_type = "application/hal+json" if self.hal else "application/json"

    def spell(self, name):
        return camel(name)

    def segment(self, name):
        return camel(name) if self.hal else super().segment(name)

    def sorting(self, name, descending):
        return [("sort", f"{name},{'desc' if descending else 'asc'}")]

    def paging(self, ask):
        return [("page", ask.page - 1 if ask.page else None), ("size", ask.size or None)]

    def entity(self, row, values):
        shown = {name: it for name, it in super().entity(row, values).items() if it is not None or not self.omits_null}
        link = {"href": self.row_url(row)}
        return shown | ({"_links": {"self": link, camel(row.table.noun): link}} if self.hal else {})

    def created(self, ask, row, shown):
        return Spelled(201, shown, {"location": self.row_url(row)})

    def listed(self, ask, page):
        sizes = {"size": page.size, "totalElements": page.total, "totalPages": page.count, "number": page.number - 1}
        if not self.hal:
            ends = {"first": page.number == 1, "last": not page.more, "empty": not page.items}
            pageable = {"pageNumber": page.number - 1, "pageSize": page.size, "offset": page.offset}
            counted = {"numberOfElements": len(page.items), "pageable": pageable}
            return Spelled(200, {"content": page.items, **sizes, **ends, **counted})
        numbers = {"self": page.number}
        if page.count > 1:
            numbers |= {"first": 1, "prev": page.number - 1, "next": page.number + 1, "last": page.count}
        links = {
            name: {"href": self.url(ask, page=number, size=page.size)}
            for name, number in numbers.items()
            if 0 < number <= max(page.count, 1)
        }
        return Spelled(200, {"_embedded": {camel(ask.table.plural): page.items}, "_links": links, "page": sizes})

    def error(self, ask, rejected):
        status = STATUSES.get(rejected.why, 409)
        if self.hal and status == 404:
            return Spelled(404)
        body = {"status": status, "error": HTTPStatus(status).phrase, "path": self.path(ask)}
        return Spelled(status, body, {"content-type": "application/json"})

    def with_noise(self, app, ask, spelled):
        if spelled.status < 400 or spelled.body is None:
            return spelled
        return spelled._replace(body={"timestamp": app.made_up(iso_clock(app.now, 3, "+00:00")), **spelled.body})

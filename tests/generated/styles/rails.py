"""Ruby on Rails scaffolds: wrapped requests, bare arrays, and paging in headers."""

from tests.generated.styles.plain import Spelled, Style, complaint

MESSAGES = {"missing": "can't be blank", "duplicate": "has already been taken", "invalid": "is invalid"}


class Rails(Style):
    digits, nesting = 3, 0.7

    def choose(self, rng):
        self.ending = rng.choice(("", ".json"))

    def segment(self, name):
        return name

    def sorting(self, name, descending):
        return [("sort", name), ("direction", "desc" if descending else "asc")]

    def body(self, ask):
        body = super().body(ask)
        return {ask.table.noun: body} if ask.verb in ("create", "update") else body

    def entity(self, row, values):
        return super().entity(row, values) | ({"url": self.row_url(row)} if self.ending else {})

    def created(self, ask, row, shown):
        return Spelled(201, shown, {"location": self.row_url(row).removesuffix(".json")})

    def listed(self, ask, page):
        headers = {"x-total-count": str(page.total), "x-page": str(page.number), "x-per-page": str(page.size)}
        if page.more:
            headers["link"] = f'<{self.url(ask, page=page.number + 1)}>; rel="next"'
        return Spelled(200, page.items, headers)

    def error(self, ask, rejected):
        if rejected.why in MESSAGES:
            return Spelled(422, {rejected.name: [MESSAGES[rejected.why]]})
        if rejected.why == "unknown":
            return Spelled(404, {"status": 404, "error": "Not Found"})
        if rejected.why == "anonymous":
            return Spelled(401, {"error": "You need to sign in before continuing."})
        return Spelled(422, {"base": [complaint(ask, rejected)]})

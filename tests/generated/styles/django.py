"""Django REST framework: trailing slashes, references without a suffix, and `count`, `next` and `previous`."""

from tests.generated.styles.plain import Spelled, Style, complaint
from tests.generated.words import pascal


class Django(Style):
    prefixes = ("", "/api", "/api/v2")
    stamp_names = (("created", "modified"), ("created_at", "updated_at"), ("date_added", ""), None)
    ending, reference_suffix, search_name, nesting = "/", "", "search", 0.2

    def choose(self, rng):
        self.by_offset, self.shows_url = rng.random() < 0.4, rng.random() < 0.3

    def filter(self, table, chosen):
        return (f"{chosen.name}__gte", chosen.value) if chosen.test == "least" else super().filter(table, chosen)

    def sorting(self, name, descending):
        return [("ordering", "-" * descending + name)]

    def paging(self, ask):
        if self.by_offset:
            size = ask.size or (self.page_size if ask.page else None)
            return [("limit", size), ("offset", (ask.page - 1) * size if ask.page > 1 else None)]
        return [("page", ask.page if ask.page > 1 else None), ("page_size", ask.size or None)]

    def query(self, ask):
        return sorted(super().query(ask))

    def entity(self, row, values):
        return ({"url": self.row_url(row)} if self.shows_url else {}) | super().entity(row, values)

    def created(self, ask, row, shown):
        return Spelled(201, shown, {"location": shown["url"]} if self.shows_url else {})

    def listed(self, ask, page):
        following = self.url(ask, page=page.number + 1) if page.more else None
        previous = self.url(ask, page=page.number - 1) if page.number > 1 else None
        return Spelled(200, {"count": page.total, "next": following, "previous": previous, "results": page.items})

    def error(self, ask, rejected):
        match rejected.why:
            case "anonymous":
                return Spelled(401, {"detail": "Authentication credentials were not provided."})
            case "unknown":
                return Spelled(404, {"detail": f"No {pascal(rejected.name)} matches the given query."})
            case "missing":
                return Spelled(400, {rejected.name: ["This field is required."]})
            case "invalid":
                return Spelled(400, {rejected.name: ["Enter a valid value."]})
            case "duplicate":
                return Spelled(400, {rejected.name: [f"{ask.table.noun} with this {rejected.name} already exists."]})
        return Spelled(409, {"detail": complaint(ask, rejected)})

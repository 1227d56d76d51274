"""Stripe-like APIs: forms, prefixed tokens, epoch seconds, updates by POST, and lists that go on after a key."""

from tests.generated.styles.plain import Spelled, Style, complaint, text_of
from tests.story import Form

CODES = {"unknown": "resource_missing", "missing": "parameter_missing", "duplicate": "resource_already_exists"}


class StripeLike(Style):
    prefixes = ("/v1",)
    key_kinds = ("token",)
    stamp_names = (("created", ""), ("created", "updated"))
    page_sizes = (30, 5)
    update_method, reference_suffix, search_name, digits, nesting = "POST", "", "query", 0, 0.25
    newest_first = prefixes_keys = True
    may_bulk = sorts = False

    def segment(self, name):
        return name

    def clock(self, instant):
        return int(instant)

    def filter(self, table, chosen):
        return (f"{chosen.name}[gte]", chosen.value) if chosen.test == "least" else super().filter(table, chosen)

    def paging(self, ask):
        return [("limit", ask.size or None), ("starting_after", ask.after)]

    def body(self, ask):
        form = Form()
        for name, value in super().body(ask).items():
            if isinstance(value, dict):
                form |= {f"{name}[{inner}]": text for inner, text in value.items()}
            elif isinstance(value, list):
                form[f"{name}[]"] = value
            else:
                form[name] = text_of(value)
        return form

    def entity(self, row, values):
        return super().entity(row, {"object": row.table.noun, "livemode": False, **values})

    def created(self, ask, row, shown):
        return Spelled(200, shown)

    def deleted(self, ask, row, shown):
        return Spelled(200, {"id": row.key, "object": row.table.noun, "deleted": True})

    def listed(self, ask, page):
        return Spelled(200, {"object": "list", "data": page.items, "has_more": page.more, "url": self.path(ask)})

    def error(self, ask, rejected):
        error = {"type": "invalid_request_error", "message": complaint(ask, rejected)}
        if rejected.why == "unknown":
            error["message"] = f"No such {rejected.name}: '{rejected.value}'"
        if rejected.why in CODES:
            error |= {"code": CODES[rejected.why], "param": "id" if rejected.why == "unknown" else rejected.name}
        return Spelled({"anonymous": 401, "unknown": 404}.get(rejected.why, 400), {"error": error})

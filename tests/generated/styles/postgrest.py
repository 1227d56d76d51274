"""PostgREST: keys and filters as `name=op.value` in the query, arrays for everything, and actions under `/rpc`."""

from tests.generated.styles.plain import Spelled, Style, complaint, text_of
from tests.story import make_call

CODES = {"anonymous": (401, "42501"), "missing": (400, "23502"), "duplicate": (409, "23505"), "used": (409, "23503")}
BY_KEY = ("read", "update", "delete")


class PostgRest(Style):
    prefixes = ("", "/rest/v1")
    stamp_names = (("created_at", "updated_at"), ("inserted_at", ""), ("created_at", ""))
    page_sizes = (1000,)
    linkings = ("keys", "names")
    zone, custom_routes, searched_fields = "+00:00", False, 1

    def headers(self, ask):
        if ask.verb.startswith("delete"):
            return {}
        return {"prefer": "count=exact" if ask.reads else "return=representation"}

    def path(self, ask):
        return f"{self.prefix}/rpc/{ask.name}_{ask.table.noun}" if ask.name else f"{self.prefix}/{ask.table.plural}"

    def method(self, ask):
        return "DELETE" if ask.verb == "delete_many" else super().method(ask)

    def call(self, ask):
        call = super().call(ask)
        if ask.verb == "act":
            members = {f"{ask.table.noun}_id": ask.address, **(ask.sent or {})}
            return make_call("POST", call.path, members, self.headers(ask))
        return call

    def query(self, ask):
        if ask.verb == "delete_many":
            return [("id", f"in.({','.join(map(str, ask.sent))})")]
        if ask.verb == "report":
            return [(f"{ask.table.noun}_id", ask.address)]
        return [("id", f"eq.{ask.address}")] if ask.verb in BY_KEY else super().query(ask)

    def filter(self, table, chosen):
        name = self.reference(table.parent) if chosen.test == "parent" else chosen.name
        return name, {"least": "gte.{}", "search": "ilike.*{}*"}.get(chosen.test, "eq.{}").format(text_of(chosen.value))

    def sorting(self, name, descending):
        return [("order", f"{name}.{'desc' if descending else 'asc'}")]

    def paging(self, ask):
        return [("limit", ask.size or None), ("offset", (ask.page - 1) * ask.size if ask.page else None)]

    def body(self, ask):
        if ask.verb == "create_many":
            return super().body(ask)[ask.table.plural]
        return None if ask.verb == "delete_many" else super().body(ask)

    def answer(self, ask, row, shown):
        if ask.verb in ("delete", "delete_many"):
            return Spelled(204)
        if ask.verb in ("create", *BY_KEY):
            return Spelled(201 if ask.verb == "create" else 200, [shown])
        return super().answer(ask, row, shown)

    def listed(self, ask, page):
        span = f"{page.offset}-{page.offset + len(page.items) - 1}" if page.items else "*"
        status = 206 if len(page.items) < page.total else 200
        return Spelled(status, page.items, {"content-range": f"{span}/{page.total}"})

    def error(self, ask, rejected):
        if rejected.why == "unknown":
            return Spelled(204) if ask.verb == "delete" else Spelled(200, [])
        status, code = CODES.get(rejected.why, (400, "P0001"))
        details = f"Key ({rejected.name})=({rejected.value}) already exists." if rejected.why == "duplicate" else None
        message = "duplicate key value violates unique constraint" if details else complaint(ask, rejected)
        return Spelled(status, {"code": code, "details": details, "hint": None, "message": message})

"""Lists: pages, order and filters."""

import base64
import json
from urllib.parse import quote

from tests.story import ORIGIN, make_answer
from tests.toy import Table, Toy, rows

PRIORITIES = [50, 20, 80, 10, 70, 30, 60]
STATES = ["open", "done", "open", "held", "done", "open", "held"]


def listed_by(listed, *recorded):
    """Seven notes are listed in the recorded ways, and three are created. The stand-in then gets an eighth."""
    story = Toy(notes=Table(rows(priority=PRIORITIES, state=STATES), listed=listed)).surveyed()
    targets = [f"/notes?{query}" for query in recorded]
    story.read(*targets)
    story.create("/notes", priority=[65, 15, 45], state=["open", "held", "done"])
    story.read(*targets)
    app = story.serve()
    app.post("/notes", {"title": "Hang lamp", "priority": 40, "state": "open"})
    return app


def filtered_by(name, passes, *values):
    def listed(shown, query):
        return [row for row in shown if name not in query or passes(row, query[name])]

    return listed_by(listed, *(f"{name}={quote(value)}" for value in values))


def test_page_paging_with_totals_and_links_in_the_body():
    def listed(shown, query):
        page, size = int(query.get("page", 1)), int(query.get("size", 20))
        following = f"{ORIGIN}/notes?page={page + 1}&size={size}" if page * size < len(shown) else None
        totals = {"total": len(shown), "pages": -(-len(shown) // size)}
        return {"items": shown[(page - 1) * size : page * size], "next": following, **totals}

    app = listed_by(listed, "page=1&size=3", "page=2&size=3", "page=3&size=3", "page=2&size=5")

    second, last = app.get("/notes?page=2&size=2"), app.get("/notes?page=4&size=2")

    assert (second.column("id", "items"), second.json["next"]) == ([3, 4], f"{ORIGIN}/notes?page=3&size=2")
    assert (last.column("id", "items"), last.json["next"]) == ([7, 8], None)
    assert (last.json["total"], last.json["pages"]) == (8, 4)


def test_offset_paging_with_totals_and_links_in_headers():
    def listed(shown, query):
        offset, limit = int(query.get("offset", 0)), int(query.get("limit", 20))
        headers = {"x-total-count": str(len(shown))}
        if offset + limit < len(shown):
            headers["link"] = f'<{ORIGIN}/notes?offset={offset + limit}&limit={limit}>; rel="next"'
        return make_answer(200, shown[offset : offset + limit], headers)

    app = listed_by(listed, "offset=0&limit=3", "offset=3&limit=3", "offset=6&limit=3", "offset=1&limit=4")

    reply = app.get("/notes?offset=5&limit=2")

    assert (reply.column("id"), reply.header("x-total-count")) == ([6, 7], "8")
    assert reply.header("link") == f'<{ORIGIN}/notes?offset=7&limit=2>; rel="next"'
    assert app.get("/notes?offset=7&limit=2").header("link") == ""


def test_a_cursor_leads_to_the_next_page():
    def cursor(key):
        return base64.b64encode(json.dumps({"after": key}, separators=(",", ":")).encode()).decode()

    def listed(shown, query):
        after = json.loads(base64.b64decode(query["cursor"]))["after"] if "cursor" in query else 0
        rest, limit = [row for row in shown if row["id"] > after], int(query.get("limit", 20))
        return {"data": rest[:limit], "next": cursor(rest[limit - 1]["id"]) if rest[limit:] else None}

    app = listed_by(listed, "limit=2", "limit=3", *(f"limit=3&cursor={quote(cursor(key))}" for key in (3, 6)))

    first = app.get("/notes?limit=5")
    second = app.get(f"/notes?limit=5&cursor={quote(first.json['next'])}")

    assert (first.column("id", "data"), second.column("id", "data")) == ([1, 2, 3, 4, 5], [6, 7, 8])
    assert second.json["next"] is None


def test_a_new_entity_takes_its_place_in_the_default_order():
    app = listed_by(lambda shown, query: sorted(shown, key=lambda row: -row["priority"]))

    assert app.get("/notes").column("priority") == [80, 70, 60, 50, 40, 30, 20, 10]


def test_a_parameter_chooses_the_order():
    def listed(shown, query):
        order = query.get("sort", "id")
        return sorted(shown, key=lambda row: row[order.lstrip("-")], reverse=order[0] == "-")

    app = listed_by(listed, "sort=title", "sort=-title", "sort=priority")

    assert app.get("/notes?sort=title").column("id") == [6, 2, 4, 8, 5, 1, 7, 3]
    assert app.get("/notes?sort=-priority").column("id") == [3, 5, 7, 1, 8, 6, 2, 4]


def test_a_parameter_filters_by_equality():
    app = filtered_by("state", lambda row, value: row["state"] == value, "done", "held")

    assert app.get("/notes?state=open").column("id") == [1, 3, 6, 8]


def test_a_parameter_filters_by_several_values():
    app = filtered_by("states", lambda row, value: row["state"] in value.split(","), "done,held", "open,done", "held")

    assert app.get("/notes?states=held,open").column("id") == [1, 3, 4, 6, 7, 8]


def test_a_parameter_filters_by_a_bound():
    app = filtered_by("from", lambda row, value: row["priority"] >= int(value), "50", "25", "70")

    assert app.get("/notes?from=40").column("id") == [1, 3, 5, 7, 8]


def test_a_parameter_filters_by_part_of_a_text():
    app = filtered_by("q", lambda row, value: value.lower() in row["title"].lower(), "al", "PAY", "roo")

    assert app.get("/notes?q=M").column("title") == ["Buy milk", "Call home", "Mend roof", "Hang lamp"]


def test_a_filter_applies_without_being_asked_for():
    def listed(shown, query):
        return [row for row in shown if row["state"] == query.get("state", "open")]

    app = listed_by(listed, "state=done", "state=held", "state=open")
    app.post("/notes", {"title": "Oil gate", "priority": 90, "state": "done"})

    assert app.get("/notes").column("id") == [1, 3, 6, 8]
    assert app.get("/notes?state=done").column("id") == [2, 5, 9]


def test_filters_as_json_in_the_query():
    recorded = ('{"state":"done"}', '{"state":"held"}', '{"priority":80}', '{"state":"open","priority":30}')
    app = filtered_by("where", lambda row, value: json.loads(value).items() <= row.items(), *recorded)

    assert app.get("/notes?where=" + quote('{"state":"open"}')).column("id") == [1, 3, 6, 8]
    assert app.get("/notes?where=" + quote('{"priority":40}')).column("id") == [8]


def test_pages_are_found_whatever_their_parameters_are_called():
    def listed(shown, query):
        page, size = int(query.get("seite", 1)), int(query.get("menge", 20))
        return shown[(page - 1) * size : page * size]

    app = listed_by(listed, "seite=2&menge=2", "seite=1&menge=3")

    assert app.get("/notes?seite=3&menge=3").column("id") == [7, 8]


def test_a_search_may_frame_its_text():
    app = filtered_by(
        "title", lambda row, value: value.strip("%").lower() in row["title"].lower(), "%al%", "%PAY%", "%roo%"
    )

    assert app.get("/notes?title=%25lam%25").column("title") == ["Hang lamp"]
    assert app.get("/notes?title=lam%25").refused

"""Lists whose filters, orders and pages go beyond what one recorded call shows."""

from urllib.parse import quote

import pytest

from tests.story import iso
from tests.toy import Table, Toy, rows

COLUMNS = {
    "priority": [50, 20, 80, 10, 70, 30],
    "state": ["open", "done", "open", "held", "done", "open"],
}


def passes(row, text):
    python = text.replace("&&", "and").replace("||", "or").replace(" = ", " == ")
    return eval(python, {word: word for word in COLUMNS["state"]}, row)


def with_filters(*recorded):
    notes = Table(
        rows(**COLUMNS), listed=lambda shown, query: [r for r in shown if passes(r, query.get("filter", "1"))]
    )
    story = Toy(notes=notes).surveyed(*(f"/notes?filter={quote(text)}" for text in recorded))
    story.create("/notes", priority=[65, 15, 45], state=["open", "held", "done"])
    return story.serve()


def test_a_filter_may_have_alternatives_and_brackets():
    app = with_filters("state = done", "priority > 50 && state = open", "priority < 30 || state = done")

    asked = "(state = held || state = done) && priority < 50"

    assert app.get(f"/notes?filter={quote(asked)}").column("id") == [2, 4]


def test_alternatives_are_refused_where_no_recorded_filter_had_one():
    app = with_filters("state = done", "priority > 50 && state = open", "priority < 30")

    assert app.get("/notes?filter=" + quote("state = held || state = done")).refused


def paged(most):
    def listed(shown, query):
        size = min(int(query.get("per_page", 4)), most)
        return shown[(int(query.get("page", 1)) - 1) * size :][:size]

    story = Toy(notes=Table(rows(7), listed=listed))
    story.surveyed(*(f"/notes?page={page}&per_page={size}" for size in (2, 3, 6) for page in (1, 2, 3)))
    story.create("/notes")
    return story.serve()


@pytest.mark.parametrize(("most", "shown"), [(4, [1, 2, 3, 4]), (100, [1, 2, 3, 4, 5])])
def test_a_page_is_no_longer_than_the_application_lets_it_be(most, shown):
    assert paged(most).get("/notes?page=1&per_page=5").column("id") == shown


def test_a_page_size_that_is_only_assumed_is_not_shown_as_known():
    def listed(shown, query):
        size = int(query.get("limit", 25))
        return {"items": shown[:size], "limit": size}

    story = Toy(notes=Table(rows(6), listed=listed), reads_back=False)
    story.read("/notes?limit=2", "/notes?limit=4", "/notes?limit=10")
    story.create("/notes")
    story.read("/notes?limit=10")
    app = story.serve()

    assert app.get("/notes?limit=3").json["limit"] == 3
    assert app.get("/notes").refused


@pytest.mark.parametrize("newest_first", [False, True])
def test_ties_keep_the_order_that_the_recordings_show(newest_first):
    def listed(shown, query):
        return sorted(shown[:: -1 if newest_first else 1], key=lambda row: row[query["sort"]]) if query else shown

    story = Toy(notes=Table(rows(**COLUMNS), listed=listed)).surveyed("/notes?sort=state", "/notes?sort=priority")
    story.create("/notes", priority=[65, 15, 45], state=["open", "held", "done"])
    app = story.serve()
    app.post("/notes", {"title": "Rye", "priority": 5, "state": "done"})

    assert app.get("/notes?sort=state").column("id")[:3] == ([7, 5, 2] if newest_first else [2, 5, 7])


def test_several_values_are_refused_where_any_and_all_differ_and_only_one_was_ever_sent():
    def listed(shown, query):
        return [row for row in shown if not query or query["tags"] in row["tags"]]

    tags = [["red", "big"], ["red"], ["big"], ["old"]]
    story = Toy(notes=Table(rows(tags=tags), listed=listed)).surveyed("/notes?tags=red", "/notes?tags=big")
    story.create("/notes", tags=tags[:3])
    app = story.serve()
    app.post("/notes", {"title": "Rye", "tags": ["old"]})

    assert app.get("/notes?tags=old").column("id") == [4, 5]
    assert app.get("/notes?tags=red&tags=big").refused


def test_a_bound_that_counts_from_now_follows_the_sessions_clock():
    def listed(shown, query):
        days = int(query.get("filter", "+9999d").partition("+")[2][:-1])
        return [row for row in shown if row["due"] < iso(story.now + days * 86_400)]

    dues = [f"2024-{day}T09:00:00Z" for day in ("03-01", "03-08", "03-20", "04-25", "05-09", "05-20")]
    story = Toy(notes=Table(rows(due=dues), listed=listed))
    story.surveyed(*("/notes?filter=" + quote(f"due < now+{days}d") for days in (2, 7, 30)))
    story.create("/notes", due=[f"2024-06-{day}T09:00:00Z" for day in (11, 12, 13)])
    app, soon = story.serve(), "/notes?filter=" + quote("due < now+5d")

    assert app.get(soon).column("id") == [1, 2, 3, 4, 5]
    app.wait(10 * 86_400)
    assert app.get(soon).column("id") == [1, 2, 3, 4, 5, 6]

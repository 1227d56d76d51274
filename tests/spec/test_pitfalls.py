"""Three things that are easy to get silently wrong: partial collections, writes that might be rejected, and ties."""

import pytest

from tests.story import LONG_AGO, uuid_of
from tests.toy import NEW_TITLES, Table, Toy, projects, rows


@pytest.fixture
def seen_in_part():
    """Forty notes, newest first, of which the recording shows the first page."""

    def listed(shown, query):
        page = int(query["page"])
        kept = [row for row in shown[::-1] if query.get("state", row["state"]) == row["state"]]
        return {"items": kept[page * 3 - 3 : page * 3], "page": page, "total": len(kept)}

    notes = [{"id": key, "title": f"Chore {key * 37 % 101}", "state": "open"} for key in range(1, 41)]
    story = Toy(notes=Table(notes, listed=listed, defaults={"state": "open"}), reads_back=False)
    story.read("/notes?page=1", "/notes/40", "/notes/39", "/notes/38", "/notes/977")
    for key, title in enumerate(NEW_TITLES[:2], 41):
        story.post("/notes", {"title": title})
        story.read(f"/notes/{key}", "/notes?page=1")
    story.delete("/notes/42")
    story.read("/notes/42", "/notes?page=1")
    return story.serve()


def test_the_total_of_a_partial_collection_is_the_recorded_one_plus_the_changes(seen_in_part):
    seen_in_part.post("/notes", {"title": "Wash car"})

    reply = seen_in_part.get("/notes?page=1")

    assert (reply.column("id", "items"), reply.json["total"]) == ([41, 40, 39], 41)


def test_a_page_of_unseen_rows_is_refused(seen_in_part):
    assert seen_in_part.get("/notes?page=1").status == 200
    assert seen_in_part.get("/notes?page=2").reason == "unseen-entities"


def test_a_page_that_an_unseen_row_moves_into_is_refused(seen_in_part):
    assert seen_in_part.delete("/notes/39").status == 204
    assert seen_in_part.get("/notes?page=1").reason == "unseen-entities"


def test_a_key_that_may_be_an_unseen_row_is_refused_and_a_deleted_one_is_not(seen_in_part):
    seen_in_part.delete("/notes/39")

    assert seen_in_part.get("/notes/17").reason == "unseen-entities"
    assert seen_in_part.get("/notes/39").status == 404


def test_a_filter_over_unseen_rows_is_refused():
    def listed(shown, query):
        kept = [row for row in shown if query.get("place", row["place"]) == row["place"]]
        return {"items": kept[:4], "total": len(kept)}

    places = ["Bank", "Shop", "Park", "Shop", "Park", "Bank", "Park", "Hall"]
    story = Toy(notes=Table(rows(place=places), listed=listed))
    story.read("/notes", "/notes?place=Shop", "/notes?place=Bank")
    app = story.serve()

    assert app.get("/notes?place=Shop").column("id", "items") == [2, 4]
    assert app.get("/notes?place=Park").reason == "unseen-entities"


@pytest.fixture
def no_error_recorded():
    notes = Table(rows(id=["RENT", "MILK"], project_id=[41, 42], due=["2031-01-05", "2031-02-06"]))
    story = Toy(projects=Table(projects()), notes=notes).surveyed()
    story.create(
        "/notes", id=["BIKE", "SEED", "TRIP"], project_id=[41, 43, 42], due=["2031-03-07", "2031-04-08", "2031-05-09"]
    )
    return story.serve()


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"title": 12}, "unseen-type"),
        ({"due": "next week"}, "unseen-type"),
        ({"title": ...}, "missing-member"),
        ({"project_id": 99}, "unknown-reference"),
        ({"id": "MILK"}, "duplicate-key"),
    ],
    ids=["another type", "another format", "a missing member", "a reference to nothing", "a duplicate key"],
)
def test_a_write_that_the_application_might_reject_is_refused(no_error_recorded, fault, reason):
    sound = {"id": "CAR", "title": "Wash car", "project_id": 44, "due": "2032-06-10"}

    assert no_error_recorded.post("/notes", {k: v for k, v in (sound | fault).items() if v is not ...}).reason == reason
    assert no_error_recorded.get("/notes").column("id") == ["RENT", "MILK"]
    assert no_error_recorded.post("/notes", sound).json == sound


def test_one_bad_element_fails_a_whole_bulk_call():
    notes = Table(rows())
    story = Toy(notes=notes).surveyed()
    story.route("POST /notes/batch", lambda request: [notes.add(sent) for sent in request.body])
    for titles in (NEW_TITLES[:2], NEW_TITLES[2:5]):
        story.post("/notes/batch", [{"title": title} for title in titles])
    app = story.serve()

    assert app.post("/notes/batch", [{"title": "Wash car"}, {"title": 12}]).reason == "unseen-type"
    assert app.post("/notes/batch", [{"title": "Wash car"}]).column("id") == [5]


def test_ties_follow_creation_order_in_the_sorts_direction():
    created = [LONG_AGO.replace("01-09", day) for day in ("01-09", "02-11", "03-15", "04-20")]
    notes = Table(rows(id=list(map(uuid_of, "abcd")), created=created), new_id=lambda sent: uuid_of(sent["title"]))
    notes.on_create = lambda row: {"created": story.stamp}
    notes.listed = lambda shown, query: shown[::-1] if query.get("sort") == "-created" else shown
    story = Toy(notes=notes).surveyed("/notes?sort=created", "/notes?sort=-created")
    story.create("/notes")
    app = story.serve()

    for title in "QBXDM":
        app.post("/notes", {"title": title})

    assert app.get("/notes?sort=created").column("title")[4:] == list("QBXDM")
    assert app.get("/notes?sort=-created").column("title")[:5] == list("MDXBQ")


def test_creation_order_is_preferred_to_an_order_by_opaque_keys():
    keys = sorted(map(uuid_of, "abcde"))
    story = Toy(notes=Table(rows(id=keys[:2]), new_id=lambda sent: keys[2 + NEW_TITLES.index(sent["title"])]))
    story.surveyed().create("/notes")
    app = story.serve()

    for title in "QBXDM":
        app.post("/notes", {"title": title})

    assert app.get("/notes").column("title")[2:] == list("QBXDM")

"""Writes whose effect lies elsewhere than their path says: further down, on the caller, or in a picture."""

import pytest

from playact.model.exchange import Answer
from tests.story import LONG_AGO, NOW, make_answer
from tests.toy import Table, Toy, projects, rows


def test_a_flag_is_handed_down_to_all_descendants():
    folders = Table(rows(parent_id=[None, 1, 2, None, 4, 5, 6, None], archived=[False] * 8))

    def hand_down(row, old):
        for child in folders.where(parent_id=row["id"]):
            folders.change(child, {"archived": row["archived"]})

    folders.on_update = hand_down
    story = Toy(folders=folders).surveyed()
    story.update("/folders", keys=(1, 1, 5, 5), archived=[True, False, True, False])
    app = story.serve()

    app.patch("/folders/4", {"archived": True})

    assert app.get("/folders").column("archived") == [False] * 3 + [True] * 4 + [False]


@pytest.fixture
def profile():
    users, notes = Table(rows()), Table(projects(pinned=[False, True] * 2))
    story = Toy(users=users, notes=notes).surveyed()

    def rename(request):
        users.change(users.find(2), request.body)
        return {"message": "Saved"}

    def avatar(request):
        return Answer(200, (("content-type", "image/svg+xml"),), f"<svg>{users.find(2)['title'][0]}</svg>".encode())

    story.route("GET /me", lambda request: users.show(users.find(2)))
    story.route("POST /me/profile", rename)
    story.route("GET /avatar", avatar)
    story.read("/me", "/avatar", "/avatar")
    story.create("/notes")
    for title in ("Robin Rye", "Sam Sedge", "Alex Ash"):
        story.post("/me/profile", {"title": title})
        story.read("/me", "/avatar")
    return story.serve()


def test_a_write_below_the_callers_own_path_changes_the_caller(profile):
    profile.post("/me/profile", {"title": "Kim Kelp"})

    assert profile.get("/me").json["title"] == profile.get("/users/2").json["title"] == "Kim Kelp"


def test_a_picture_is_served_until_a_write_that_was_seen_to_change_it(profile):
    profile.post("/notes", {"title": "Rye"})
    before = profile.get("/avatar").answer.body
    profile.post("/me/profile", {"title": "Kim Kelp"})

    assert (before, profile.get("/avatar").reason) == (b"<svg>B</svg>", "unread-write")


def test_a_field_that_moves_with_a_flag_by_no_rule_is_in_doubt_on_every_route_that_sets_the_flag():
    codes = iter([913, 27, 5530, 68, 740, 3])
    notes = Table(rows(done=[False] * 4, lane=[11, 305, 47, 8120]))
    notes.on_update = lambda row, old: {"lane": next(codes)} if row["done"] != old["done"] else None
    story = Toy(notes=notes).surveyed()
    story.route("PATCH /v2/notes/*", lambda request, key: {"ok": bool(notes.change(notes.find(key), request.body))})
    story.route("GET /brief/notes/*", lambda request, key: {n: notes.find(key)[n] for n in ("id", "title", "done")})
    story.update("/notes", keys=(1, 2, 3, 4, 1), title=["Ash", "Elm", "Fir", "Oak", "Yew"])
    story.update("/notes", keys=(1, 2, 1), done=[True, True, False])
    story.reads_back = False
    for key, done in ((3, True), (4, True), (3, False)):
        story.patch(f"/v2/notes/{key}", {"done": done})
        story.get(f"/brief/notes/{key}")
    app = story.serve()

    assert app.patch("/v2/notes/4", {"done": True}).json == {"ok": True}

    assert app.get("/notes/4").answer.unexplained == ("note.lane",)


def test_elements_are_stored_as_records_whatever_else_a_page_sends_with_them():
    def stored(alarms):
        return [{"at": it["at"][:19] + "Z", "unit": it.get("unit") or ""} for it in alarms]

    story = Toy(notes=Table(rows(alarms=[[]] * 4), store={"alarms": stored})).surveyed()
    times = ["2031-04-05T06:07:08.120Z", "2032-01-02T03:04:05.000Z", "2033-09-08T07:06:05.733Z"]
    sent = [[{"at": at, "unit": unit, "rights": None}] for at, unit in zip(times, (None, "days", None))]
    story.update("/notes", alarms=sent)

    edited = story.serve().patch(
        "/notes/4", {"alarms": [{"at": "2034-02-03T04:05:06.500Z", "unit": None, "rights": None}]}
    )

    assert edited.json["alarms"] == [{"at": "2034-02-03T04:05:06Z", "unit": ""}]


def test_a_header_counts_linked_entities_though_there_was_never_more_than_one():
    notes, tags = Table(rows(tags=[[]] * 4)), Table(projects())
    notes.view = lambda row: row | {"tags": [tags.show(tags.find(key)) for key in row["tags"]]}
    story = Toy(notes=notes, tags=tags).surveyed()

    def linked(request, key):
        held = notes.show(notes.find(key))["tags"]
        return make_answer(200, held, {"x-total-count": str(len(held)), "x-total-pages": str(int(bool(held)))})

    def link(request, key):
        notes.change(notes.find(key), {"tags": [*notes.find(key)["tags"], request.body["tag_id"]]})

    story.route("GET /notes/*/tags", linked)
    story.route("POST /notes/*/tags", link)
    for note, tag in ((1, 42), (2, 41), (3, 44)):
        story.get(f"/notes/{note}/tags")
        story.post(f"/notes/{note}/tags", {"tag_id": tag})
        story.read(f"/notes/{note}", f"/notes/{note}/tags")
    app = story.serve()

    for tag in (41, 42):
        app.post("/notes/4/tags", {"tag_id": tag})

    assert [app.get("/notes/4/tags").header(name) for name in ("x-total-count", "x-total-pages")] == ["2", "1"]


def test_a_page_may_send_back_a_stamp_that_has_moved_since_it_was_read():
    notes = Table(rows(updated=[LONG_AGO] * 4))
    story = Toy(notes=notes).surveyed()
    notes.on_create = lambda row: {"updated": story.stamp}
    notes.on_update = lambda row, old: {"updated": story.stamp}
    for title in ("Ash", "Elm", "Fir"):
        story.post("/notes", {"title": title, "updated": story.stamp})
    story.update("/notes", title=["Oak", "Yew", "Lime"], updated=[LONG_AGO] * 3)
    app = story.serve()

    edits = [app.patch("/notes/4", {"title": title, "updated": LONG_AGO}).json for title in ("Rye", "Oat")]

    assert (edits[1]["title"], edits[1]["updated"]) == ("Oat", NOW)


def test_a_page_may_send_back_an_author_under_a_name_that_no_recorded_call_has():
    users, notes = Table(projects(mail=["a@x.test"] * 4)), Table(rows(author=[41, 42, 41, 43]))
    notes.view = lambda row: row | {"author": {name: users.find(row["author"])[name] for name in ("id", "title")}}
    notes.store = {"author": lambda author: author["id"]}
    story = Toy(users=users, notes=notes).surveyed()
    authors = [{"id": key, "title": users.find(key)["title"]} for key in (42, 42, 42)]
    story.update("/notes", title=["Ash", "Elm", "Fir"], author=authors)
    story.update("/users", keys=(41, 43, 44))
    app = story.serve()
    app.patch("/users/42", {"title": "Kim Kelp"})

    author = {"id": 42, "title": "Kim Kelp"}

    assert app.patch("/notes/4", {"title": "Rye", "author": author}).json["author"] == author

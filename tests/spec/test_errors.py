"""Errors: the application's own status and body."""

from tests.story import Story, make_answer
from tests.toy import Table, Toy, rows

ANONYMOUS = {"authorization": None}


def test_no_credential():
    story = Toy(notes=Table(rows())).surveyed()
    story.get("/notes", headers=ANONYMOUS, status=401, gives={"message": "Sign in first"})
    story.create("/notes")
    app = story.serve()

    reply = app.post("/notes", {"title": "Wash car"}, headers=ANONYMOUS)

    assert (reply.status, reply.json) == (401, {"message": "Sign in first"})
    assert len(app.get("/notes", headers={"authorization": "Bearer anything"}).json) == 4


def test_unknown_key_with_the_key_spelled_in():
    story = Toy(notes=Table(rows(), missing=lambda key: make_answer(404, {"message": f"Note {key} is unknown"})))
    story.surveyed().read("/notes/734", "/notes/918")
    story.remove("/notes", 1, 2)
    app = story.serve()
    app.delete("/notes/4")

    assert (app.get("/notes/4").status, app.get("/notes/4").json) == (404, {"message": "Note 4 is unknown"})
    assert app.get("/notes/5150").json == {"message": "Note 5150 is unknown"}


def test_missing_member():
    problem = {"errors": {"title": ["is required"]}}
    notes = Table(rows(place=["Bank", "Shop"]), check=lambda sent: "title" not in sent and make_answer(422, problem))
    story = Toy(notes=notes).surveyed()
    story.create("/notes", title=["Fix bike", ..., "Book flight", ...], place=["Shed", "Market", "Desk", "Pier"])
    app = story.serve()

    reply = app.post("/notes", {"place": "Yard"})

    assert (reply.status, reply.json) == (422, problem)
    assert len(app.get("/notes").json) == 2


def test_duplicate_value_with_the_value_spelled_in():
    def check(sent):
        return notes.where(title=sent["title"]) and make_answer(409, {"message": f"'{sent['title']}' is taken"})

    notes = Table(rows(), check=check)
    story = Toy(notes=notes).surveyed()
    story.create("/notes", title=["Fix bike", "Buy milk", "Order seeds", "Fix bike", "Book flight", "Pay rent"])
    app = story.serve()

    first, second = (app.post("/notes", {"title": "Wash car"}) for _ in range(2))

    assert (first.status, second.status, second.json) == (201, 409, {"message": "'Wash car' is taken"})


def test_wrong_state():
    notes = Table(rows(state=["draft", "draft", "sent", "draft"]))
    story = Toy(notes=notes).surveyed()

    def send(request, key):
        if notes.find(key)["state"] == "sent":
            return make_answer(409, {"message": "Already sent"})
        return notes.change(notes.find(key), {"state": "sent"})

    story.route("POST /notes/*/send", send)
    for key in (1, 1, 3, 2, 2):
        story.post(f"/notes/{key}/send")
    app = story.serve()

    first, second = app.post("/notes/4/send"), app.post("/notes/4/send")

    assert (first.json["state"], second.status, second.json) == ("sent", 409, {"message": "Already sent"})


def test_a_delete_is_rejected_for_the_one_cause_that_all_rejections_share():
    story = Story()
    flags = ({"open": True, "pinned": False}, {"open": False, "pinned": True}, {"open": False, "pinned": False})
    boards = [{"id": key, "title": f"Board {key}"} | flags[key % 3] for key in range(30, 36)]
    story.survey("/boards", boards)
    story.survey("/cards", [{"id": key, "title": f"Card {key}", "board_id": 30 + key % 2} for key in range(1, 5)])
    for key in (30, 31):
        story.delete(f"/boards/{key}", gives={"error": "Conflict"}, status=409)
    story.delete("/boards/32", gives=None)
    app = story.serve()

    assert [app.delete(f"/boards/{key}").status for key in (30, 31, 33, 34)] == [409, 409, 204, 204]


def test_the_status_member_of_an_error_does_not_blame_the_field_of_that_name():
    story = Story()
    story.survey(
        "/notes", [{"id": 1, "title": "Buy milk", "status": "won"}, {"id": 2, "title": "Call", "status": "new"}]
    )
    story.post("/notes", {"title": "Fix it", "status": "won"}, gives={"id": 3, "title": "Fix it", "status": "won"})
    story.post("/notes", {"status": "new"}, gives={"status": 400, "error": "Bad Request"}, status=400)
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car", "status": "new"}).status == 201
    assert app.post("/notes", {"status": "won"}).status == 400

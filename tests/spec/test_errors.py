"""Errors: the application's own status and body."""

import pytest

from tests.story import Story, is_uuid, make_answer, uuid_of
from tests.toy import Table, Toy, projects, rows

ANONYMOUS = {"authorization": None}


def test_a_call_without_a_credential_gets_the_recorded_error():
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


def test_a_missing_member_gets_the_recorded_error():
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


def test_an_action_in_the_wrong_state_gets_the_recorded_error():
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


def test_a_rejected_create_that_uses_up_a_key():
    def check(sent):
        if notes.where(title=sent["title"]):
            notes.last_id += 1
            return make_answer(409, {"message": "Already there"})

    notes = Table(rows(), check=check)
    story = Toy(notes=notes).surveyed()
    story.create("/notes", title=["Fix bike", "Pay rent", "Order seeds", "Buy milk", "Book flight"])
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car"}).json["id"] == 5
    assert app.post("/notes", {"title": "Wash car"}).status == 409
    assert app.post("/notes", {"title": "Sort post"}).json["id"] == 7


def with_states(message):
    def check(sent):
        return sent["state"] not in ("open", "shut", "parked") and make_answer(422, {"message": message})

    story = Toy(notes=Table(rows(state=["open", "shut", "open", "shut"]), check=check)).surveyed()
    story.create("/notes", state=["open", "zinc", "shut", "open"])
    return story.serve()


def test_an_error_that_lists_the_words_allowed():
    app = with_states("Choose open, shut or parked")

    assert app.post("/notes", {"title": "Wash car", "state": "tin"}).status == 422
    assert app.post("/notes", {"title": "Wash car", "state": "parked"}).json["state"] == "parked"


def test_where_one_word_was_rejected_another_new_one_is_refused():
    app = with_states("Not a state")

    assert app.post("/notes", {"title": "Wash car", "state": "zinc"}).status == 422
    assert app.post("/notes", {"title": "Wash car", "state": "tin"}).reason == "fixed-value"


def test_an_error_with_an_id_of_its_own():
    notes = Table(rows(), missing=lambda key: make_answer(404, {"id": uuid_of(key), "detail": "Not found"}))
    story = Toy(notes=notes).surveyed()
    story.read("/notes/734", "/notes/918")
    app = story.serve()

    first, second = (app.get("/notes/77").json["id"] for _ in range(2))

    assert is_uuid(first) and first != second


@pytest.mark.parametrize(("second", "shared"), [("Not found", True), ("No such tag", False)])
def test_one_answer_for_missing_entities_of_two_types_is_that_of_a_third(second, shared):
    tags = Table(rows(id=[7, 8], title=["red", "tan"]), missing=lambda key: make_answer(404, {"error": second}))
    story = Toy(notes=Table(rows()), tags=tags, projects=Table(projects())).surveyed()
    story.read("/notes/734", "/tags/918")
    reply = story.serve().get("/projects/5")

    assert reply.json == {"error": "Not found"} if shared else reply.reason == "unknown-reference"


def test_each_route_keeps_its_own_answer_to_a_missing_credential():
    story = Toy(notes=Table(rows()), projects=Table(projects())).surveyed()
    story.get("/notes", headers=ANONYMOUS, status=401, gives={"message": "Sign in first"})
    story.get("/projects", headers=ANONYMOUS, status=403, gives={"message": "Members only"})
    app = story.serve()

    assert [app.get(path, headers=ANONYMOUS).status for path in ("/notes", "/projects")] == [401, 403]


def test_the_key_that_is_missing_from_an_array_is_spelled_in():
    def check(sent):
        lacking = [key for key in sent["project_ids"] if not 41 <= key <= 44]
        return lacking and make_answer(400, {"message": f"No project {lacking[0]}"})

    notes = Table(rows(project_ids=[[41], [42, 43], [44]]), check=check)
    story = Toy(notes=notes, projects=Table(projects())).surveyed()
    story.create("/notes", project_ids=[[41, 42], [734], [43], [44, 41]])

    reply = story.serve().post("/notes", {"title": "Wash car", "project_ids": [41, 918]})

    assert reply.json == {"message": "No project 918"}

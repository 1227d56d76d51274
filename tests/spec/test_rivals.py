"""What fits the recorded calls only by chance is kept in doubt, and what they do show is followed."""

from tests.story import Story

NOTES = [{"id": 1, "title": "Rake leaves", "pinned": False}, {"id": 2, "title": "Dig pond", "pinned": False}]


def test_a_change_that_two_writes_vie_for_goes_to_the_one_that_shows_nothing():
    story = Story()
    story.survey("/notes", NOTES)
    story.post("/notes/1/star", gives=None, status=204)
    story.post("/notes/1/touch", gives=NOTES[0] | {"pinned": True}, status=200)

    touched = story.serve(best_effort=True).post("/notes/2/touch")

    assert (touched.source, touched.json["pinned"]) == ("approximate", False)


def test_a_key_that_is_given_again_after_a_delete_is_a_new_entity():
    story = Story()
    story.survey("/notes", NOTES)
    for title in ("Sow beans", "Mend fence", "Oil hinges"):
        story.post("/notes", {"title": title}, gives={"id": 3})
        story.get("/notes/3", gives={"id": 3, "title": title, "pinned": False})
        story.delete("/notes/3", gives=None, status=204)
        story.get("/notes", gives=NOTES)
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car"}).json == {"id": 3}
    assert app.get("/notes/3").json["title"] == "Wash car"


def test_a_member_that_only_goes_into_an_unexplained_log_is_still_accepted():
    story, log = Story(), []
    story.get("/notes", gives=[{"id": 1, "title": "Rake leaves"}])
    story.get("/notes/1/history", gives={"id": 1, "title": "Rake leaves", "log": []})
    for remark, check in (("Too wet today", 81), ("Bought a rake", 17), ("Half is done", 44)):
        log = [*log, {"remark": remark, "check": check}]
        story.patch("/notes/1", {"remark": remark}, gives=None, status=204)
        story.get("/notes/1/history", gives={"id": 1, "title": "Rake leaves", "log": log})
    app = story.serve(best_effort=True)

    assert app.patch("/notes/1", {"remark": "Windy again"}).source == "rules"
    history = app.get("/notes/1/history")
    assert (history.source, history.json["log"][-1]["remark"]) == ("approximate", "Windy again")

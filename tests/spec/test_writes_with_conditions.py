"""Writes whose outcome depends on what is there already."""

from tests.story import LONG_AGO, make_answer
from tests.toy import Table, Toy, rows


def test_an_update_that_changes_nothing_gets_the_recorded_304():
    notes = Table(rows())
    story = Toy(notes=notes)

    def update(request, key):
        row = notes.find(key)
        return make_answer(304) if request.body.items() <= row.items() else notes.show(notes.change(row, request.body))

    story.route("PATCH /notes/*", update)
    story.surveyed().update("/notes")
    story.update("/notes", keys=(3, 4), title=[notes.find(3)["title"], notes.find(4)["title"]])
    app = story.serve()

    assert [app.patch("/notes/1", {"title": "Rye"}).status for _ in range(2)] == [200, 304]


def test_an_entity_that_a_write_brings_along_is_made_only_once():
    notes = Table(rows(6, stars=[0] * 6, watch=[None] * 6))
    watches = Table([{"id": 69, "about": "shelf", "created": LONG_AGO}])
    story = Toy(notes=notes, watches=watches)

    def star(request, key):
        row = notes.find(key)
        row["stars"] = request.body["stars"]
        row["watch"] = row["watch"] or watches.add({"about": "note", "created": story.stamp})

    story.route("POST /notes/*/stars", star)
    story.surveyed()
    for key, stars in ((1, 14), (2, 25), (1, 37), (3, 41), (2, 58), (4, 63)):
        story.post(f"/notes/{key}/stars", {"stars": stars})
    app = story.serve()

    for key in (6, 5, 6):
        app.post(f"/notes/{key}/stars", {"stars": 19})

    assert [app.get(f"/notes/{key}").json["watch"]["id"] for key in (5, 6)] == [71, 70]

"""Positions in a list, which may close up after a delete."""

from tests.toy import Table, Toy, rows


def served(closes_up):
    def close_up(gone):
        for row in notes.rows if closes_up else ():
            row["position"] -= row["position"] > gone["position"]

    notes = Table(
        rows(id=[11, 12, 13, 14, 15, 16], position=[2, 0, 1, 4, 3, 5]),
        on_create=lambda row: {"position": 1 + max(other["position"] for other in notes.rows)},
        on_delete=close_up,
        listed=lambda shown, query: sorted(shown, key=lambda row: row["position"]),
    )
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    story.remove("/notes", 13, 17, 15)
    return story.serve()


def places(app):
    return [(row["id"], row["position"]) for row in app.get("/notes").json]


def test_positions_close_up_after_a_delete():
    app = served(closes_up=True)

    app.delete("/notes/11")

    assert places(app) == [(12, 0), (13, 1), (15, 2), (14, 3), (16, 4)]
    assert app.post("/notes", {"title": "Wash car"}).json["position"] == 5


def test_positions_that_were_seen_to_stay_keep_their_gap():
    app = served(closes_up=False)

    app.delete("/notes/11")

    assert places(app) == [(12, 0), (13, 1), (15, 3), (14, 4), (16, 5)]

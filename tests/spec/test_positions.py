"""Positions in a list, which may close up after a delete."""

from tests.toy import Table, Toy, projects, rows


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


def test_a_rank_over_all_is_not_taken_for_one_within_each_parent_that_got_one_new_entity():
    notes = Table(rows(project_id=[41, 42, 43, 44], rank=[2, 1, 4, 3]))
    notes.on_create = lambda row: {"rank": max(other["rank"] for other in notes.rows) + 1}
    story = Toy(projects=Table(projects()), notes=notes).surveyed()
    for key, title, project in ((5, "Ash", 43), (6, "Elm", 42), (7, "Fir", 41)):
        story.post("/notes", {"title": title, "project_id": project})
        story.remove("/notes", *([key] if key == 5 else []))
    app = story.serve()

    assert [app.post("/notes", {"title": "Rye", "project_id": key}).json["rank"] for key in (41, 43)] == [5, 6]

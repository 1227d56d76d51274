"""Numbers that count within a parent, and entities that are made together."""

from collections import Counter

from tests.toy import Table, Toy, projects, rows


def test_an_entity_that_moves_gets_the_next_number_of_its_new_parent():
    last = Counter({41: 2, 42: 3, 43: 1})

    def numbered(row, before=None):
        if before and before["project_id"] == row["project_id"]:
            return None
        last[row["project_id"]] += 1
        return {"index": last[row["project_id"]]}

    cards = rows(project_id=[41, 41, 42, 42, 42, 43], index=[1, 2, 1, 2, 3, 1])
    story = Toy(projects=Table(projects()), cards=Table(cards, on_create=numbered, on_update=numbered)).surveyed()
    story.create("/cards", project_id=[41, 42, 43, 41])
    story.update("/cards")
    story.update("/cards", keys=(1, 3, 4), project_id=[42, 43, 41])
    app = story.serve()

    assert app.patch("/cards/1", {"title": "Rye"}).json["index"] == 1
    assert app.patch("/cards/1", {"project_id": 43}).json["index"] == 2
    assert app.post("/cards", {"title": "Oats", "project_id": 43}).json["index"] == 3


def test_a_field_that_no_rule_explains_stays_where_its_cause_does():
    def ranked(row, before):
        return (
            {"rank": sum(map(ord, row["state"] + row["title"])) * 7919 % 1009}
            if row["state"] != before["state"]
            else {}
        )

    notes = Table(rows(state=["open"] * 4, rank=[311, 17, 905, 62]), on_update=ranked)
    story = Toy(notes=notes).surveyed()
    story.update("/notes")
    story.update("/notes", keys=(4, 1), title=["Oats", "Barley"])
    story.update("/notes", state=["done", "held", "done"])
    app = story.serve()

    assert app.patch("/notes/2", {"title": "Rye"}).json["rank"] == 17
    assert app.patch("/notes/2", {"state": "done"}).reason == "unexplained-field"

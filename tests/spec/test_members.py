"""Which values a member of a call may have, beyond those that were recorded."""

from tests.story import make_answer
from tests.toy import Table, Toy, projects, rows


def test_an_edit_is_served_without_the_one_member_that_no_rule_explains():
    story = Toy(notes=Table(rows(code=["a", "b", "c", "d"]), store={"code": lambda text: str(hash_of(text))}))
    story.surveyed().update("/notes")
    story.update("/notes", code=["rye", "oats", "barley"])
    app = story.serve()

    assert app.patch("/notes/4", {"title": "Rye"}).json == {"id": 4, "title": "Rye", "code": "d"}
    assert app.patch("/notes/4", {"code": "spelt"}).reason == "fixed-value"


def hash_of(text):
    return sum(map(ord, text)) * 7919 % 1009


def test_a_reference_may_come_with_the_name_of_what_it_names():
    labels = Table(projects())
    notes = Table(rows(labels=[[41], [42], [], [41, 43]]), store={"labels": lambda sent: [it["id"] for it in sent]})
    notes.view = lambda row: row | {"labels": [labels.find(key) for key in row["labels"]]}
    story = Toy(notes=notes, labels=labels).surveyed()
    story.update("/notes", labels=[[labels.find(key) for key in keys] for keys in ([42], [41], [41, 42])])
    app = story.serve()
    new = app.get("/labels/44").json

    assert app.patch("/notes/4", {"labels": [new]}).json["labels"] == [new]


def test_a_zero_that_stands_for_no_parent_names_no_missing_one():
    groups = Table(projects())
    missing = make_answer(404, {"error": "No such group"})
    notes = Table(rows(group_id=[41, 0, 42, 43]), defaults={"group_id": 0})
    notes.check = lambda sent: missing if sent.get("group_id") and not groups.find(sent["group_id"]) else None
    story = Toy(groups=groups, notes=notes).surveyed()
    story.create("/notes", group_id=[42, ..., 41, 900, 44, 777])
    app = story.serve()

    assert [app.post("/notes", {"title": "Rye", "group_id": key}).status for key in (0, 555)] == [201, 404]


def test_a_clock_with_a_fraction_is_refused_where_only_whole_seconds_were_sent():
    due = [f"2030-0{month}-15T08:00:00Z" for month in (4, 1, 6, 2, 7, 3, 5)]
    story = Toy(notes=Table(rows(due=due[:4]))).surveyed()
    story.create("/notes", due=due[4:])
    app = story.serve()

    assert app.post("/notes", {"title": "Rye", "due": "2031-01-01T09:30:00Z"}).status == 201
    assert app.post("/notes", {"title": "Rye", "due": "2031-01-01T09:30:00.250Z"}).reason == "unseen-type"


def test_an_element_that_the_application_completes_takes_no_other_member():
    def completed(alarms):
        return [{"sound": alarm["sound"], "loud": alarm.get("loud", False)} for alarm in alarms]

    story = Toy(notes=Table(rows(alarms=[[]] * 4), store={"alarms": completed})).surveyed()
    story.update("/notes", alarms=[[{"sound": sound}] for sound in ("bell", "horn", "drum")])
    app = story.serve()

    assert app.patch("/notes/4", {"alarms": [{"sound": "harp"}]}).json["alarms"] == [{"sound": "harp", "loud": False}]
    assert app.patch("/notes/4", {"alarms": [{"sound": "harp", "echo": 2}]}).reason == "unknown-member"

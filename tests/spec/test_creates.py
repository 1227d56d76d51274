"""Creates: copies, templates, sequences, made objects, bulk and path values."""

import pytest

from tests.story import LONG_AGO, NOW, Story
from tests.toy import Table, Toy, rows


def one_link(sent, stored):
    story = Story()
    story.get("/links", gives=[])
    story.post("/links", sent, gives={"id": 1, **stored}, read_back="/links/1")
    return story.serve()


def test_a_member_is_copied_into_a_field_of_another_name():
    app = one_link({"customSlug": "spring-sale"}, {"shortCode": "spring-sale"})

    assert app.post("/links", {"customSlug": "Any Text 9"}).json == {"id": 1, "shortCode": "Any Text 9"}


def test_a_renamed_copy_takes_only_the_fields_json_type():
    app = one_link({"customSlug": "spring-sale"}, {"shortCode": "spring-sale"})

    assert app.post("/links", {"customSlug": 12}).reason == "unseen-type"


def test_a_text_built_around_a_renamed_copy_is_built_around_any_value():
    app = one_link({"customSlug": "May-sale"}, {"shortCode": "May-sale", "shortUrl": "https://s.test/May-sale?src=a"})

    assert app.post("/links", {"customSlug": "fall"}).json["shortUrl"] == "https://s.test/fall?src=a"


def test_one_short_copy_makes_no_template():
    app = one_link({"customSlug": "Maysale"}, {"shortCode": "Maysale", "shortUrl": "https://s.test/Maysale"})

    assert app.post("/links", {"customSlug": "autumn-sale"}).reason == "fixed-value"
    assert app.post("/links", {"customSlug": "Maysale"}).json["shortUrl"] == "https://s.test/Maysale"


def test_one_echoed_member_makes_no_template():
    app = one_link({"name": "Documentation"}, {"name": "Documentation", "help": "See the Documentation for more"})

    reply = app.post("/links", {"name": "Holidays"})

    assert reply.refused_for("fixed-value") or reply.json["help"] == "See the Documentation for more"


def test_a_copy_of_an_echoed_member_makes_no_template_either():
    stored = {"name": "Documentation", "label": "Documentation", "help": "See the Documentation for more"}
    app = one_link({"name": "Documentation"}, stored)

    reply = app.post("/links", {"name": "Holidays"})

    assert reply.refused_for("fixed-value") or reply.json["help"] == "See the Documentation for more"


def test_several_examples_prove_a_template_around_an_echoed_member():
    story = Story()
    story.get("/links", gives=[])
    for number, name in enumerate(("Documentation", "Pricing", "Our team"), 1):
        link = {"id": number, "name": name, "help": f"Opens {name} in a tab"}
        story.post("/links", {"name": name}, gives=link, read_back=f"/links/{number}")

    assert story.serve().post("/links", {"name": "Holidays"}).json["help"] == "Opens Holidays in a tab"


def test_every_string_that_holds_the_copy_is_rebuilt():
    urls = {"shortUrl": "https://s.test/spring-sale", "share": {"qr": "/qr/spring-sale.png"}}
    app = one_link({"customSlug": "spring-sale"}, {"shortCode": "spring-sale", **urls})

    link = app.post("/links", {"customSlug": "fall"}).json

    assert (link["shortUrl"], link["share"]) == ("https://s.test/fall", {"qr": "/qr/fall.png"})


def test_one_string_that_cannot_be_rebuilt_holds_the_member_to_its_recorded_value():
    urls = {"shortUrl": "https://s.test/spring-sale", "cacheName": "v2spring-sale7f"}
    app = one_link({"customSlug": "spring-sale"}, {"shortCode": "spring-sale", **urls})

    assert app.post("/links", {"customSlug": "autumn-sale"}).reason == "fixed-value"
    assert app.post("/links", {"customSlug": "spring-sale"}).json["cacheName"] == "v2spring-sale7f"


def test_a_sequence_starts_where_the_recorded_creates_did():
    def task(key, index, title):
        return {"id": key, "title": title, "index": index, "identifier": f"WEB-{index}"}

    story = Story()
    story.survey("/tasks", [task(21, 1, "Plan"), task(22, 3, "Draw")])
    story.post("/tasks", {"title": "Build"}, gives=task(23, 8, "Build"), read_back="/tasks/23")
    story.post("/tasks", {"title": "Test"}, gives=task(24, 9, "Test"), read_back="/tasks/24")
    app = story.serve()

    made = [app.post("/tasks", {"title": title}).json for title in ("Ship", "Sell", "Rest")]

    assert made == [task(23, 8, "Ship"), task(24, 9, "Sell"), task(25, 10, "Rest")]


def numbered_per_project():
    story = Story()
    story.survey("/projects", [{"id": 41, "name": "Web"}, {"id": 42, "name": "Shop"}])
    places = [(41, 1, "Plan"), (42, 1, "Price"), (41, 2, "Draw"), (42, 2, "Pack"), (42, 3, "Post")]
    tasks = [{"id": key, "project_id": p, "index": i, "title": t} for key, (p, i, t) in enumerate(places, 21)]
    story.survey("/tasks", tasks)
    for key, index, title in ((26, 8, "Build"), (27, 9, "Test")):
        task = {"id": key, "project_id": 41, "index": index, "title": title}
        story.post("/projects/41/tasks", {"title": title}, gives=task, read_back=f"/tasks/{key}")
    return story.serve()


def test_a_sequence_may_run_per_parent():
    app = numbered_per_project()

    assert [app.post("/projects/41/tasks", {"title": title}).json["index"] for title in "ABC"] == [8, 9, 10]


def test_one_parents_start_proves_nothing_about_anothers():
    reply = numbered_per_project().post("/projects/42/tasks", {"title": "Ship"})

    assert reply.refused_for("unexplained-field") or reply.json["index"] == 4


def test_an_object_that_a_create_makes_gets_its_own_number_and_stamp():
    def task(key, title, number, stamp):
        subscription = {"id": number, "entity": "task", "entity_id": key, "created": stamp}
        return {"id": key, "title": title, "subscription": subscription}

    story = Story()
    story.survey("/tasks", [task(21, "Plan", 2, LONG_AGO), {"id": 22, "title": "Draw", "subscription": None}])
    story.post("/tasks", {"title": "Build"}, gives=task(23, "Build", 6, story.stamp), read_back="/tasks/23")
    app = story.serve()

    assert app.post("/tasks", {"title": "Ship"}).json == task(23, "Ship", 6, NOW)
    app.wait(60)
    assert app.post("/tasks", {"title": "Sell"}).json == task(24, "Sell", 7, "2024-05-06T12:01:00Z")
    assert app.get("/tasks/23").json == task(23, "Ship", 6, NOW)


def created_in_bulk(*batches):
    story = Story()
    story.survey("/tasks", [{"id": 21, "title": "Plan", "done": True}])
    keys = iter(range(22, 99))
    for titles in batches:
        tasks = [{"id": next(keys), "title": title, "done": False} for title in titles]
        story.post("/tasks/bulk", {"tasks": [{"title": title} for title in titles]}, gives={"tasks": tasks})
        for task in tasks:
            story.get(f"/tasks/{task['id']}", gives=task)
    return story.serve()


def test_a_bulk_create_makes_an_entity_of_its_element():
    app = created_in_bulk(["Build"])

    task = {"id": 22, "title": "Ship", "done": False}
    assert app.post("/tasks/bulk", {"tasks": [{"title": "Ship"}]}).json == {"tasks": [task]}
    assert app.get("/tasks/22").json == task


def test_one_recorded_element_says_nothing_of_several():
    assert (
        created_in_bulk(["Build"]).post("/tasks/bulk", {"tasks": [{"title": "Ship"}, {"title": "Sell"}]}).reason
        == "fixed-value"
    )


def test_a_bulk_create_takes_any_number_of_elements_once_several_were_recorded():
    app = created_in_bulk(["Build"], ["Test", "Fix"])

    reply = app.post("/tasks/bulk", {"tasks": [{"title": title} for title in "ABCD"]})

    assert reply.column("id", "tasks") == [22, 23, 24, 25]
    assert app.get("/tasks").column("title") == ["Plan", "A", "B", "C", "D"]


def three_projects():
    story = Story()
    story.survey("/projects", [{"id": 41, "name": "Web"}, {"id": 42, "name": "Shop"}, {"id": 43, "name": "Blog"}])
    return story


def test_a_create_works_for_any_path_value_that_exists():
    story = three_projects()
    story.survey("/tasks", [{"id": 21, "project_id": 42, "title": "Plan"}])
    task = {"id": 22, "project_id": 41, "title": "Build"}
    story.post("/projects/41/tasks", {"title": "Build"}, gives=task, read_back="/tasks/22")
    app = story.serve()

    assert app.post("/projects/99/tasks", {"title": "Ship"}).reason == "unknown-reference"
    assert app.post("/projects/43/tasks", {"title": "Ship"}).json == {"id": 22, "project_id": 43, "title": "Ship"}


def notes_under(*projects):
    story = three_projects()
    for project in (41, 42, 43):
        story.get(f"/projects/{project}/notes", gives=[])
    for key, project in enumerate(projects, 7):
        note = {"id": key, "text": f"Remember the {'keys' if key == 7 else 'milk'}"}
        story.post(f"/projects/{project}/notes", {"text": note["text"]}, gives=note)
        story.get(f"/projects/{project}/notes", gives=[note])
    return story.serve()


def test_a_create_that_shows_no_parent_keeps_to_the_one_recorded_path_value():
    app = notes_under(41)

    assert app.post("/projects/43/notes", {"text": "Call"}).reason == "fixed-value"
    assert app.post("/projects/41/notes", {"text": "Call"}).json == {"id": 7, "text": "Call"}


def test_two_recorded_path_values_prove_the_rest():
    app = notes_under(41, 42)

    app.post("/projects/43/notes", {"text": "Call"})

    assert app.get("/projects/43/notes").json == [{"id": 7, "text": "Call"}]
    assert app.get("/projects/41/notes").json == []


def test_a_default_that_was_seen_once_leaves_only_the_calls_without_that_member_in_doubt():
    story = Toy(notes=Table(rows(seats=[3, 70, 18, 255]), defaults={"seats": 12})).surveyed()
    story.create("/notes", seats=[492, ..., 91])
    app = story.serve()

    assert app.post("/notes", {"title": "Rye", "seats": 6}).json["seats"] == 6
    assert app.post("/notes", {"title": "Oat"}).answer.unexplained == ("note.seats",)


@pytest.mark.parametrize(("usual", "others"), [("0.00", ["14.50", "3.25"]), ("cccccc", ["fed146", "78ef18"])])
def test_a_default_that_is_a_plain_placeholder_needs_to_be_seen_only_once(usual, others):
    story = Toy(notes=Table(rows(mark=[f"{n}{others[0][1:]}" for n in "2345"]), defaults={"mark": usual})).surveyed()
    story.create("/notes", mark=[others[0], ..., others[1]])

    assert story.serve().post("/notes", {"title": "Oat"}).json["mark"] == usual

"""Names only break ties: a collection is learned whatever its name suggests."""

import pytest

from playact.model.names import singular
from tests.story import LONG_AGO, NOW, make_answer
from tests.toy import NEW_TITLES, OLD_TITLES, Table, Toy, projects, rows


@pytest.mark.parametrize("plural", ["authors", "playlists", "filters", "findings", "catalog_items", "searches"])
def test_a_collection_whose_name_holds_a_verb(plural):
    table, path = Table(rows()), f"/{plural}"
    story = Toy(**{plural: table})
    story.route(f"POST {path}", lambda request: make_answer(200, table.add(request.body)))
    story.surveyed().create(path)
    story.update(path)
    app = story.serve()

    app.post(path, {"title": "Wash car"})
    app.patch(f"{path}/1", {"title": "Sort post"})

    assert app.get(path).column("title") == ["Sort post", "Buy milk", "Walk dog", "Call home", "Wash car"]
    assert [entity.fields for entity in app.engine.rules.types.values()] == [("id", "title")]


def test_a_type_is_named_after_its_table_and_not_after_rows_in_general():
    story = Toy(**{"tables/books/records": Table(rows())}).surveyed()

    assert list(story.learn().types) == ["book"]


def test_an_application_in_another_language_has_its_own_words_for_key_and_stamp():
    old = [{"kennung": 70 + n, "titel": title, "geaendert": LONG_AGO} for n, title in enumerate(OLD_TITLES[:4])]
    table = Table(old, key="kennung", view=lambda row: {name: it for name, it in row.items() if name != "id"})
    story = Toy(aufgaben=table)
    table.on_create = lambda row: {"kennung": 73 + row["id"], "geaendert": story.stamp}
    table.on_update = lambda row, before: {"geaendert": story.stamp}
    story.surveyed().create("/aufgaben", title=[...] * 3, titel=NEW_TITLES[:3])
    story.update("/aufgaben", keys=(70, 71, 72), titel=NEW_TITLES[3:])
    app = story.serve()

    assert app.post("/aufgaben", {"titel": "Rad"}).json == {"kennung": 74, "titel": "Rad", "geaendert": NOW}
    assert app.patch("/aufgaben/73", {"titel": "Tor"}).json == {"kennung": 73, "titel": "Tor", "geaendert": NOW}


@pytest.mark.parametrize(
    ("plural", "one"),
    [("menus", "menu"), ("skus", "sku"), ("statuses", "status"), ("status", "status"), ("bus", "bus")],
)
def test_a_word_that_ends_in_us_may_be_a_plural(plural, one):
    assert singular(plural) == one


def test_a_number_that_is_named_after_several_entities_counts_them_and_refers_to_none():
    tasks = Table(rows(project_id=[41, 41, 42, 43, 44, 42], done=[False, False, True, False, False, False]))
    tasks.defaults = {"done": False}
    owners = Table(projects(), derive=lambda row: {"tasks_left": len(tasks.where(project_id=row["id"], done=False))})
    story = Toy(projects=owners, tasks=tasks).surveyed()
    story.create("/tasks", project_id=[41, 43, 44])
    story.update("/tasks", done=[True, True, False])
    app = story.serve()

    app.post("/tasks", {"title": "Wash car", "project_id": 41})

    assert app.get("/projects/41").json["tasks_left"] == 3

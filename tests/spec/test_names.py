"""Names only break ties: a collection is learned whatever its name suggests."""

import pytest

from tests.story import make_answer
from tests.toy import Table, Toy, rows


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

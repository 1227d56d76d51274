"""Recordings whose likeliest reading fails, and which another reading explains."""

import json
from urllib.parse import quote

import pytest

from tests.story import Story
from tests.toy import Table, Toy, rows, slug


@pytest.mark.parametrize("member", ["slug", "identifier", "moniker"])
def test_a_slug_in_the_path_may_be_under_any_member_name(member):
    notes = Table(rows(), on_create=lambda row: {member: slug(row["title"])}, key=member)
    for row in notes.rows:
        row[member] = slug(row["title"])
    story = Toy(notes=notes).surveyed()
    story.create("/notes")
    app = story.serve()

    app.post("/notes", {"title": "Wash car"})

    assert app.get("/notes/wash-car").json == {"id": 5, "title": "Wash car", member: "wash-car"}


def test_rows_without_an_id_are_keyed_by_the_member_that_paths_name():
    herbs = [{"moniker": name, "height": height} for name, height in (("basil", 30), ("thyme", 15), ("sage", 60))]
    story = Story()
    story.survey("/herbs", herbs, key="moniker")
    for herb in ({"moniker": "dill", "height": 90}, {"moniker": "mint", "height": 45}):
        story.post("/herbs", herb, gives=herb, read_back=f"/herbs/{herb['moniker']}")
        herbs.append(herb)
        story.get("/herbs", gives=herbs)
    app = story.serve()

    app.post("/herbs", {"moniker": "rue", "height": 70})

    assert app.get("/herbs/rue").json == {"moniker": "rue", "height": 70}
    assert app.get("/herbs").column("moniker") == ["basil", "thyme", "sage", "rue"]


def in_json(**members):
    return quote(json.dumps(members))


def in_rison(**members):
    return f"({','.join(f'{name}:{value}' for name, value in members.items())})"


@pytest.mark.parametrize("packed", [in_json, in_rison])
def test_parameters_may_be_packed_into_one(packed):
    notes, story = rows(8), Story()
    story.get("/notes", gives=notes)
    for page, size in ((0, 3), (1, 3), (2, 3), (0, 5), (1, 5), (1, 2)):
        story.get(f"/notes?q={packed(page=page, page_size=size)}", gives=notes[page * size :][:size])

    assert story.serve().get(f"/notes?q={packed(page=1, page_size=4)}").column("id") == [5, 6, 7, 8]


def test_a_parameter_that_no_rule_explains_does_not_spoil_the_calls_without_it():
    def listed(shown, query):
        digests = ({"id": it["id"], "gist": f"{it['title'][::-2]}~{len(shown) ** 3}"} for it in shown[::-2])
        return list(digests) if "digest" in query else shown

    story = Toy(notes=Table(rows(place=["Bank", "Shop", "Park", "Hall"]), listed=listed)).surveyed("/notes?digest=1")
    story.create("/notes", place=["Shed", "Pier", "Desk"])
    app = story.serve()

    app.post("/notes", {"title": "Wash car", "place": "Yard"})

    assert app.get("/notes").column("place") == ["Bank", "Shop", "Park", "Hall", "Yard"]


@pytest.fixture
def views():
    """A list view answers with tasks, and a board with columns, whose keys are the same numbers."""
    tasks = Table(rows(done=[False, True, False], place=["Bank", "Shop", "Park"], minutes=[5, 40, 15]))
    columns = [
        {"id": key, "heading": heading, "limit": limit, "colour": colour}
        for key, heading, limit, colour in ((1, "To do", 9, "teal"), (2, "Doing", 3, "plum"), (3, "Done", 0, "grey"))
    ]
    kinds = rows(id=[61, 62, 63, 64], title=["All", "Flow", "Plain", "Wall"], kind=["list", "board", "list", "board"])
    story = Toy(tasks=tasks, views=Table(kinds))
    story.route("GET /views/*/items", lambda request, key: columns if int(key) % 2 == 0 else tasks.all())
    story.surveyed(*(f"/views/{key}/items" for key in (61, 62, 63, 64)))
    story.update("/tasks")
    story.remove("/tasks", 3)
    return story.serve()


def test_one_route_may_answer_with_two_types(views):
    views.patch("/tasks/2", {"title": "Wash car"})

    assert views.get("/views/63/items").column("title") == ["Pay rent", "Wash car", "Walk dog"]
    assert views.get("/views/64/items").column("heading") == ["To do", "Doing", "Done"]


def test_deleting_one_of_those_types_leaves_the_other_of_that_key(views):
    views.delete("/tasks/1")

    assert views.get("/views/61/items").column("id") == [2, 3]
    assert views.get("/views/62/items").column("id") == [1, 2, 3]

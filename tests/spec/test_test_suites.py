"""Recordings of test suites: each test makes a parent with a random name, works below it, and deletes it."""

import pytest

from tests.story import Story

NAMES = ("crate-4ea1d64a", "crate-b2d1105e", "crate-6bbd13fd")


@pytest.fixture
def app():
    """Two tests make tickets, and only the third makes stickers."""
    story, keys = Story(), iter(range(21, 99))
    for key, name in enumerate(NAMES, 1):
        path = f"/crates/{name}"
        story.post("/crates", {"name": name}, gives={"id": key, "name": name}, read_back=path)
        if key < 3:
            tickets = []
            for number, title in enumerate((("Leaky lid", "Loose slat"), ("Bent nail", "Damp base"))[key - 1], 1):
                tickets.append({"id": next(keys), "number": number, "title": title})
                story.post(f"{path}/tickets", {"title": title}, gives=tickets[-1], read_back=f"{path}/tickets/{number}")
            story.get(f"{path}/tickets", gives=tickets)
        else:
            stickers = [{"id": 5, "text": "This way up"}, {"id": 6, "text": "Fragile"}]
            for sticker in stickers:
                story.post(f"{path}/stickers", {"text": sticker["text"]}, gives=sticker)
            story.get(f"{path}/stickers", gives=stickers)
        story.delete(path, gives=None)
        story.get(path, gives={"message": "Not found"}, status=404)
    return story.serve()


def test_a_route_that_was_used_under_one_random_name_works_under_any_name(app):
    app.post("/crates", {"name": "apples"})

    reply = app.post("/crates/apples/stickers", {"text": "Keep cool"})

    assert (reply.source, reply.json) == ("rules", {"id": 5, "text": "Keep cool"})
    assert app.get("/crates/apples/stickers").json == [reply.json]


@pytest.mark.parametrize("children", ["tickets", "stickers"])
def test_a_new_parent_starts_with_no_children(app, children):
    app.post("/crates", {"name": "apples"})
    app.post("/crates/apples/tickets", {"title": "Bruised"})
    app.post("/crates/apples/stickers", {"text": "Keep cool"})

    app.post("/crates", {"name": "pears"})

    assert app.get(f"/crates/pears/{children}").json == []
    assert len(app.get(f"/crates/apples/{children}").json) == 1


def test_children_are_numbered_from_one_under_each_parent(app):
    for name in ("apples", "pears"):
        app.post("/crates", {"name": name})

    made = [app.post(f"/crates/{name}/tickets", {"title": "Bruised"}).json for name in ("apples", "apples", "pears")]

    assert [(ticket["id"], ticket["number"]) for ticket in made] == [(21, 1), (22, 2), (23, 1)]
    assert app.get("/crates/pears/tickets/1").json == made[2]


def test_a_parent_that_is_made_again_under_its_name_has_lost_its_children(app):
    app.post("/crates", {"name": "apples"})
    app.post("/crates/apples/tickets", {"title": "Bruised"})
    app.delete("/crates/apples")

    app.post("/crates", {"name": "apples"})

    assert app.get("/crates/apples/tickets").json == []

"""Values: what an application makes of what it is sent."""

import hashlib
import re

from tests.toy import OLD_TITLES, Table, Toy, rows, slug


def stored(make, recorded, sent):
    """What a new note holds, after three creates showed that the application applies `make` to the member."""
    story = Toy(notes=Table(rows(0), store={"value": make})).surveyed()
    story.create("/notes", value=recorded)
    app = story.serve()
    app.post("/notes", {"title": "Wash car", "value": sent})
    return app.get("/notes/1").json["value"]


def test_a_member_that_is_not_sent_gets_its_default():
    story = Toy(notes=Table(rows(priority=[5, 3, 8, 6]), defaults={"priority": 3})).surveyed()
    story.create("/notes", priority=[9, ..., 7])
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car"}).json["priority"] == 3
    assert app.post("/notes", {"title": "Sort post", "priority": 0}).json["priority"] == 0


def test_null_is_told_apart_from_a_member_that_is_not_sent():
    story = Toy(notes=Table(rows(place=["Bank", "Shop", "Park", "Hall"]))).surveyed()
    story.update("/notes", place=[None, "Market", ...], title=[..., ..., "Fix bike"])
    app = story.serve()

    assert app.patch("/notes/4", {"title": "Wash car"}).json["place"] == "Hall"
    assert app.patch("/notes/4", {"place": None}).json == {"id": 4, "title": "Wash car", "place": None}


def test_empty_members_are_left_out():
    notes = Table(rows(place=["Bank", "Shop", "", "Hall"]), view=lambda row: {k: v for k, v in row.items() if v})
    story = Toy(notes=notes).surveyed()
    story.update("/notes", place=["", "Market", "Park"])
    app = story.serve()

    assert app.patch("/notes/4", {"place": ""}).json == {"id": 4, "title": "Call home"}
    assert app.patch("/notes/4", {"place": "Yard"}).json["place"] == "Yard"


def test_a_text_is_trimmed():
    assert stored(str.strip, [" Red door ", "Blue  ", "  Green"], "  Dark Grey ") == "Dark Grey"


def test_a_text_is_put_in_lower_case():
    assert stored(str.lower, ["Ada@Example.org", "BO@example.org", "cy@example.org"], "Di@X.org") == "di@x.org"
    assert stored(str.upper, ["eur", "Usd", "GBP"], "chf") == "CHF"


def test_a_slug_is_made_from_a_title():
    notes = Table(rows(slug=list(map(slug, OLD_TITLES[:4]))), on_create=lambda row: {"slug": slug(row["title"])})
    story = Toy(notes=notes).surveyed()
    story.create("/notes", title=["Fix the bike!", "Seeds, bulbs & pots", "Flight 714"])

    assert story.serve().post("/notes", {"title": "Wash, wax & dry 2 cars"}).json["slug"] == "wash-wax-dry-2-cars"


def test_a_prefix_is_added():
    assert stored(lambda name: f"refs/heads/{name}", ["main", "hotfix", "next"], "trunk") == "refs/heads/trunk"


def test_a_prefix_is_removed():
    assert stored(lambda text: text.removeprefix("#"), ["#aa0033", "12ab9f", "#ffee00"], "#0a0b0c") == "0a0b0c"


def test_a_number_is_stored_as_a_string():
    assert stored(str, [12, 340, 7], 58) == "58"
    assert stored(int, ["12", "340", "7"], "58") == 58
    assert stored("{:.2f}".format, [12.5, 340, 7.25], 58.1) == "58.10"


def test_an_array_is_sorted():
    assert stored(sorted, [["m", "z", "b"], ["k", "c"], ["r", "a", "t"]], ["q", "y", "d", "e"]) == ["d", "e", "q", "y"]


def test_an_array_loses_its_duplicates():
    recorded = [["m", "z", "m", "b"], ["k", "c", "c"], ["r", "a", "t"]]

    assert stored(lambda items: list(dict.fromkeys(items)), recorded, ["y", "d", "y", "e"]) == ["y", "d", "e"]


def test_lookups_from_one_value_to_another():
    colours = {"low": "green", "mid": "amber", "high": "red"}
    levels = ["low", "high", "mid", "low", "mid", "high"]
    story = Toy(notes=Table(rows(level=levels), derive=lambda row: {"colour": colours[row["level"]]})).surveyed()
    story.create("/notes", level=["high", "low", "high"])
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car", "level": "mid"}).json["colour"] == "amber"
    assert app.post("/notes", {"title": "Sort post", "level": "dire"}).reason == "fixed-value"


def test_values_that_depend_on_a_flag():
    notes = Table(rows(public=[True, False, False, True]))
    notes.derive = lambda row: {"url": f"https://notes.test/n/{row['id']}" if row["public"] else None}
    story = Toy(notes=notes).surveyed()
    story.create("/notes", public=[False, True, True])
    app = story.serve()

    assert app.post("/notes", {"title": "Wash car", "public": True}).json["url"] == "https://notes.test/n/5"
    assert app.post("/notes", {"title": "Sort post", "public": False}).json["url"] is None


def test_arithmetic_on_the_old_value():
    notes = Table(rows(stock=[10, 25, 40, 70], edits=[0, 3, 1, 8]))
    notes.on_update = lambda row, before: {"edits": before["edits"] + 1}
    story = Toy(notes=notes).surveyed()

    def take(request, key):
        note = notes.find(key)
        return notes.change(note, {"stock": note["stock"] - request.body["amount"]})

    story.route("POST /notes/*/take", take)
    for key, amount in ((1, 3), (2, 11), (2, 6)):
        story.post(f"/notes/{key}/take", {"amount": amount})

    note = story.serve().post("/notes/4/take", {"amount": 19}).json

    assert (note["stock"], note["edits"]) == (51, 9)


def test_opaque_digests_change_with_the_content():
    notes = Table(rows(), derive=lambda row: {"digest": hashlib.sha1(f"pepper{row['title']}".encode()).hexdigest()})
    story = Toy(notes=notes).surveyed()
    story.update("/notes")
    app = story.serve()

    old = app.get("/notes/4").json["digest"]
    new = app.patch("/notes/4", {"title": "Wash car"}).json["digest"]

    assert re.fullmatch("[0-9a-f]{40}", new)
    assert old != new == app.get("/notes/4").json["digest"]

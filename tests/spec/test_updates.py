"""Updates: unique and renewed UUIDs, what an update is known to store, and entities seen only in lists."""

from tests.story import Story, is_uuid, uuid_of
from tests.toy import Table, Toy, rows

A, B, C, D, E, F, G, H = map(uuid_of, "abcdefgh")
SOUP, STEW = {"id": 1, "name": "Soup"}, {"id": 2, "name": "Stew"}


def renamed(before, after, *, other=None, sent=None):
    """Two recipes are read. The first is renamed, and its other fields go from `before` to `after`."""
    story = Story()
    story.survey("/recipes", [SOUP | before, STEW | (other or {})])
    body = {"name": "Broth", **(sent or {})}
    story.patch("/recipes/1", body, gives=SOUP | {"name": "Broth"} | after, read_back="/recipes/1")
    return story


def rename(app, key=1, **members):
    return app.patch(f"/recipes/{key}", {"name": "Chowder", **members})


def steps(*keys, **members):
    return [{"id": key, "text": text, **members} for key, text in zip(keys, ("Chop", "Boil", "Serve"))]


def ids(rows):
    return [row["id"] for row in rows]


def are_fresh(*values):
    unseen = {value.lower() for value in values} - {A, B, C, D, E, F, G, H}
    return all(map(is_uuid, values)) and len(unseen) == len(values)


def test_a_uuid_that_an_update_replaces_is_new_after_each_update():
    app = renamed({"versionId": A}, {"versionId": B}, other={"versionId": C}).serve()

    first, second = rename(app).json["versionId"], rename(app, name="Bisque").json["versionId"]

    assert are_fresh(first, second)
    assert app.get("/recipes/1").json["versionId"] == second
    assert app.get("/recipes/2").json["versionId"] == C


def test_any_value_may_be_sent_for_a_uuid_that_is_replaced():
    app = renamed({"versionId": A}, {"versionId": B}, other={"versionId": C}, sent={"versionId": A}).serve()

    assert are_fresh(rename(app, versionId=H).json["versionId"])


def test_a_uuid_sent_in_another_letter_case_is_not_unique():
    app = renamed({"versionId": A}, {"versionId": B}, other={"versionId": C}, sent={"versionId": B.upper()}).serve()

    reply = rename(app, versionId=H.upper())

    assert reply.json["versionId"] == H


def test_a_uuid_that_another_entity_holds_is_not_unique():
    reply = rename(renamed({"ownerId": A}, {"ownerId": C}, other={"ownerId": C}).serve())

    assert reply.json["ownerId"] == C


def test_an_update_renews_the_ids_of_child_rows_and_keeps_the_rest():
    story = renamed({"steps": steps(A, B, unit=H)}, {"steps": steps(C, D, unit=H)}, other={"steps": steps(E, F, G)})
    app = story.serve()

    soup, stew = rename(app).json["steps"], rename(app, 2).json["steps"]

    assert are_fresh(*ids(soup), *ids(stew))
    assert (soup, stew) == (steps(*ids(soup), unit=H), steps(*ids(stew)))
    assert (len(soup), len(stew)) == (2, 3)
    assert app.get("/recipes/2").json["steps"] == stew


def test_renewal_is_seeded_by_the_call():
    app = renamed({"steps": steps(A, B)}, {"steps": steps(C, D)}, other={"steps": steps(E)}).serve()

    first, second = rename(app).json["steps"], rename(app, name="Bisque").json["steps"]

    assert are_fresh(*ids(first), *ids(second))
    assert rename(app.new_session()).json["steps"] == first


def test_two_renewed_fields_may_share_a_uuid():
    before = {"steps": steps(A, B), "timers": [{"step": B, "minutes": 20}]}
    after = {"steps": steps(C, D), "timers": [{"step": D, "minutes": 20}]}
    app = renamed(before, after, other={"steps": [], "timers": []}).serve()

    soup = rename(app).json

    assert are_fresh(*ids(soup["steps"]))
    assert soup["timers"] == [{"step": soup["steps"][1]["id"], "minutes": 20}]


def test_a_child_row_whose_text_changed_is_not_renewed():
    after = [{"id": C, "text": "Dice"}, {"id": D, "text": "Boil"}]
    app = renamed({"steps": steps(A, B)}, {"steps": after}, other={"steps": steps(E)}).serve()

    assert rename(app, 2).reason == "unexplained-field"


def test_rows_that_the_call_sends_are_stored_with_fresh_ids():
    story = Story()
    story.survey("/recipes", [SOUP | {"steps": steps(A)}, STEW | {"steps": steps(B)}])
    for recipe, texts in ((SOUP, {C: "Dice", D: "Fry"}), (STEW, {E: "Soak"}), (SOUP, {F: "Peel", G: "Mash"})):
        path, stored = f"/recipes/{recipe['id']}", [{"id": key, "text": text} for key, text in texts.items()]
        sent = {"steps": [{"text": text} for text in texts.values()]}
        story.patch(path, sent, gives=recipe | {"steps": stored}, read_back=path)

    rows = story.serve().patch("/recipes/2", {"steps": [{"text": text} for text in "XYZ"]}).json["steps"]

    assert [row["text"] for row in rows] == ["X", "Y", "Z"]
    assert are_fresh(*ids(rows))


def test_a_lone_uuid_is_never_renewed():
    app = renamed({"lead": A, "deputy": A}, {"lead": B, "deputy": A}, other={"lead": B, "deputy": C}).serve()

    reply = rename(app)

    assert reply.json["lead"] == B


def test_uuid_identity_ignores_letter_case():
    before = [{"id": A, "after": None}, {"id": B, "after": A.upper()}]
    after = [{"id": C, "after": None}, {"id": D, "after": C.upper()}]
    app = renamed({"steps": before}, {"steps": after}, other={"steps": []}).serve()

    first, second = rename(app).json["steps"]

    assert are_fresh(first["id"], second["id"])
    assert second["after"].lower() == first["id"].lower()


def test_a_uuid_that_is_kept_keeps_its_letter_case():
    before, after = steps(A, B, unit=H.upper()), steps(C, D, unit=H.upper())
    app = renamed({"steps": before}, {"steps": after}, other={"steps": steps(E, unit=G.upper())}).serve()

    assert rename(app, 2).json["steps"][0]["unit"] == G.upper()


def test_a_uuid_that_was_sent_is_not_fresh():
    app = renamed({"steps": steps(A)}, {"steps": steps(C)}, other={"steps": steps(E)}, sent={"first": C}).serve()

    reply = rename(app, first=C)

    assert reply.refused_for("unexplained-field") or reply.json["steps"] == steps(C)


def test_a_uuid_that_another_entity_held_is_not_fresh():
    reply = rename(renamed({"steps": steps(A, B)}, {"steps": steps(C, E)}, other={"steps": steps(E)}).serve())

    assert reply.refused_for("unexplained-field") or reply.json["steps"][1]["id"] == E


def test_a_uuid_that_this_entity_once_held_is_not_fresh():
    story = renamed({"versionId": A}, {"versionId": B}, other={"versionId": C})
    story.patch("/recipes/1", {"name": "Consommé"}, gives=SOUP | {"name": "Consommé", "versionId": A})

    assert rename(story.serve()).reason == "unexplained-field"


def test_a_fresh_value_in_two_fields_is_one_relation():
    before, after = {"versionId": A, "activeId": E}, {"versionId": B, "activeId": B}
    reply = rename(renamed(before, after, other={"versionId": C, "activeId": D}).serve())

    assert reply.json["versionId"] == reply.json["activeId"] != B


def test_a_fresh_value_inside_a_string_is_one_relation():
    before, after = {"steps": steps(A), "start": "none"}, {"steps": steps(B), "start": f"/steps/{B}"}
    reply = rename(renamed(before, after, other={"steps": steps(C), "start": "none"}).serve())

    assert reply.refused_for("unexplained-field") or reply.json["start"] == f"/steps/{reply.json['steps'][0]['id']}"


def test_an_entity_without_a_renewed_field_stays_without_it():
    app = renamed({"steps": steps(A, B)}, {"steps": steps(C, D)}).serve()

    assert rename(app, 2).json == {"id": 2, "name": "Chowder"}


def test_a_field_that_one_call_keeps_is_not_renewed():
    story = renamed({"steps": steps(A, B)}, {"steps": steps(C, D)}, other={"steps": steps(E, F)})
    story.patch("/recipes/2", {"name": "Ragout"}, gives={"id": 2, "name": "Ragout", "steps": steps(E, F)})

    assert rename(story.serve()).reason == "unexplained-field"


def test_a_field_that_one_call_keeps_is_not_unique():
    story = renamed({"versionId": A}, {"versionId": B}, other={"versionId": C})
    story.patch("/recipes/2", {"name": "Ragout"}, gives={"id": 2, "name": "Ragout", "versionId": C})

    assert rename(story.serve()).reason == "unexplained-field"


def test_a_uuid_is_replaced_only_when_the_member_that_decides_it_is_sent():
    recipes = {1: SOUP | {"method": "Boil", "versionId": A}, 2: STEW | {"method": "Braise", "versionId": B}}
    story = Story()
    story.survey("/recipes", list(recipes.values()))
    for key, name, method, version in ((1, "Broth", "Simmer", C), (2, "Ragout", "Bake", D), (1, "Dashi", "Steep", E)):
        for sent, made in (({"name": name}, {}), ({"method": method}, {"versionId": version})):
            recipes[key] = recipes[key] | sent | made
            story.patch(f"/recipes/{key}", sent, gives=recipes[key], read_back=f"/recipes/{key}")
    app = story.serve()

    assert rename(app, 2).json["versionId"] == B
    assert are_fresh(app.patch("/recipes/2", {"method": "Roast"}).json["versionId"])


def test_an_update_stores_only_what_it_was_seen_to_store():
    app = renamed({"serves": 4}, {"serves": 4}, other={"serves": 6}).serve()

    assert app.patch("/recipes/2", {"name": "Ragout", "serves": 2}).reason == "unknown-member"
    assert app.patch("/recipes/2", {"name": "Ragout"}).json == {"id": 2, "name": "Ragout", "serves": 6}


def test_a_member_sent_unchanged_is_not_known_to_be_stored():
    app = renamed({"serves": 4}, {"serves": 4}, other={"serves": 6}, sent={"serves": 4}).serve()

    assert rename(app, serves=9).reason == "fixed-value"


def test_an_entity_seen_only_in_a_thinner_list_cannot_be_read_or_updated():
    story = Story()
    story.get("/recipes", gives=[SOUP, STEW])
    story.get("/recipes/1", gives=SOUP | {"method": "Boil for an hour"})
    story.patch("/recipes/1", {"name": "Broth"}, gives={"id": 1, "name": "Broth", "method": "Boil for an hour"})
    app = story.serve()

    assert app.get("/recipes/2").reason == "unknown-field"
    assert "method" in app.get("/recipes/2").problem["detail"]
    assert rename(app, 2).reason == "unknown-field"
    assert rename(app, 1).status == 200
    assert app.get("/recipes").json == [{"id": 1, "name": "Chowder"}, STEW]


def test_a_patch_that_keeps_one_unsent_field_keeps_another():
    story = Toy(notes=Table(rows(place=["Bank", "Shop", "Park"]))).surveyed()
    story.update("/notes", title=["Fix bike", "Order seeds", "Book flight"], place=["Shed", ..., "Desk"])

    assert story.serve().patch("/notes/2", {"place": "Yard"}).json == {"id": 2, "title": "Buy milk", "place": "Yard"}


def test_a_member_that_every_update_sent_is_guessed_to_stay():
    story = Toy(notes=Table(rows(place=["Bank", "Shop", "Park"]))).surveyed()
    story.update("/notes", title=["Fix bike", "Order seeds", "Book flight"], place=["Shed", "Pier", "Desk"])

    assert story.serve().patch("/notes/2", {"place": "Yard"}).reason == "missing-member"
    assert story.serve(best_effort=True).patch("/notes/2", {"place": "Yard"}).json["title"] == "Buy milk"

"""What an SDK's own test leaves behind: a few writes, one read, and no list."""

from tests.story import ORIGIN, Story, uuid_of

LIST, READER, RED, BLUE, PAIR = map(uuid_of, ("list", "reader", "red", "blue", "pair"))


def test_a_child_is_made_under_a_new_parent_that_its_path_calls_by_another_name():
    story = Story()
    story.post("/lists", {"name": "Our list of readers"}, gives={"object": "list", "id": LIST})
    story.post(f"/groups/{LIST}/readers", {"email": "a@b.test"}, gives={"object": "reader", "id": READER})
    story.delete(f"/groups/{LIST}/readers/{READER}", gives={"object": "reader", "reader": READER, "deleted": True})
    story.get(f"/groups/{LIST}/readers/{READER}", gives={"message": "No such reader"}, status=404)
    story.delete(f"/lists/{LIST}", gives={"object": "list", "id": LIST, "deleted": True})
    app = story.serve()

    readers = f"/groups/{app.post('/lists', {'name': 'Our list of readers'}).json['id']}/readers"
    key = app.post(readers, {"email": "a@b.test"}).json["id"]
    assert app.delete(f"{readers}/{key}").json == {"object": "reader", "reader": key, "deleted": True}
    assert app.get(f"{readers}/{key}").status == 404


def test_a_secret_inside_an_unexplained_object_may_have_any_value():
    story = Story()
    account = {"id": LIST, "kind": "courier", "login": {}}
    story.post("/accounts", {"account": {"kind": "courier", "login": {"depot": "N", "secret": "a1"}}}, gives=account)
    story.get(f"/accounts/{LIST}", gives=account)
    app = story.serve()

    assert (
        app.post("/accounts", {"account": {"kind": "courier", "login": {"depot": "N", "secret": "b2"}}}).status == 201
    )
    assert app.post("/accounts", {"account": {"kind": "courier", "login": {"depot": "S", "secret": "a1"}}}).refused


def test_put_brings_a_deleted_key_back_and_says_where():
    story, path, node = Story(), f"/nodes/{RED}", {"_id": RED, "_rev": "17", "text": "Hello there"}
    story.delete(path, gives=node)
    story.put(path, {"_id": RED, "text": "Hello there"}, gives=node, status=201, shows={"location": ORIGIN + path})
    story.get(path, gives=node)
    app = story.serve()

    app.delete(path)
    assert app.put(path, {"_id": RED, "text": "Welcome back"}).header("location") == ORIGIN + path
    assert app.get(path).json["text"] == "Welcome back"


def test_new_keys_are_carried_into_a_link_its_filter_and_what_it_includes():
    def ends(home, away):
        return {"home": {"data": {"id": home, "type": "club"}}, "away": {"data": {"id": away, "type": "club"}}}

    def make(client, name, **recorded):
        return client.post("/clubs", {"data": {"type": "club", "attributes": {"name": name}}}, **recorded).json["data"]

    story = Story()
    clubs = [
        make(story, name, gives={"data": {"id": key, "type": "club", "attributes": {"name": name, "icon": icon}}})
        for key, name, icon in [(RED, "Red Rovers", 6), (BLUE, "Blue Town", 13)]
    ]
    pair = {"type": "pair", "relationships": ends(RED, BLUE)}
    story.post("/pairs", {"data": pair}, gives={"data": {"id": PAIR, **pair}, "included": clubs}, status=200)
    story.get(f"/pairs?filter[home]={RED}", gives={"data": [{"id": PAIR, **pair}], "included": clubs})
    app = story.serve()

    home, away = make(app, "Green Vale"), make(app, "Grey Dock")
    made = app.post("/pairs", {"data": {"type": "pair", "relationships": ends(home["id"], away["id"])}})
    assert (made.status, made.json["included"]) == (200, [home, away])
    assert app.get(f"/pairs?filter[home]={home['id']}").json == {"data": [made.json["data"]], "included": [home, away]}
    assert app.get(f"/pairs?filter[home]={away['id']}").json["data"] == []

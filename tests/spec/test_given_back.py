"""Answers that are made from what a call sent, or from one letter of an entity."""

import base64
import json
import random

import pytest

from playact.model.exchange import Answer
from tests.story import Story, is_uuid, make_answer, uuid_of
from tests.toy import rows

NEVER = "0001-01-01T00:00:00Z"


class Shelves:
    """An update answers with the tags that it was sent, whatever those are called by now."""

    def __init__(self):
        self.tags = {row["id"]: {"id": row["id"], "title": row["title"], "until": NEVER} for row in rows(3)}
        self.books = {key: {"id": key, "name": f"Volume {key}", "tags": [key - 10]} for key in (11, 12, 13)}

    def __call__(self, call, body, now):
        match call.method, call.path.split("/")[1:]:
            case "GET", ["tags"]:
                return make_answer(200, list(self.tags.values()))
            case "GET", ["books"]:
                return make_answer(200, [self._shown(book) for book in self.books.values()])
            case "PUT", ["books", key]:
                book = self.books[int(key)] = self.books[int(key)] | {"name": body["name"]}
                tags = [
                    {"id": tag["id"], "title": tag["title"], "until": tag["until"] or NEVER} for tag in body["tags"]
                ]
                return make_answer(200, book | {"tags": tags})
        raise AssertionError(call.path)

    def _shown(self, book):
        return book | {"tags": [self.tags[key] for key in book["tags"]]}


def test_linked_entities_come_back_as_they_were_sent_and_stay_as_they_are():
    story = Story(Shelves())
    titles = story.get("/tags").column("title")
    story.get("/books")
    for key, title in zip((11, 12, 13), (titles[0], "Stale name", "Older name")):
        tag = {"id": key - 10, "title": title, "until": None, "open": True}
        story.put(f"/books/{key}", {"name": f"Edition {key}", "tags": [tag]})
        story.read("/tags", "/books")
    app = story.serve()

    sent = {"name": "Reprint", "tags": [{"id": 1, "title": "Gone by", "until": None, "open": True}]}

    assert app.put("/books/11", sent).json["tags"] == [{"id": 1, "title": "Gone by", "until": NEVER}]
    assert app.get("/tags").column("title") == titles


def test_the_null_that_stands_for_a_left_out_member_can_be_sent_back():
    story = Story()
    story.survey("/books", [{"id": key, "name": f"Volume {key}", "hints": {}} for key in (1, 2, 3)])
    for key, extra in (1, {"hints": {"a": 1}}), (2, {}), (3, {"hints": {"b": "x"}}), (1, {}):
        book = {"id": key, "name": f"Edition {key}{len(extra)}"}
        story.put(f"/books/{key}", {"name": book["name"], **extra}, gives=book | {"hints": None} | extra)
        story.get(f"/books/{key}", gives=book | {"hints": {}})
    app = story.serve()

    assert app.put("/books/2", {"name": "Reprint", "hints": None}).json == {"id": 2, "name": "Reprint", "hints": None}
    assert app.get("/books/2").json["hints"] == {}
    assert app.put("/books/2", {"name": None}).refused


class Profile:
    def __init__(self):
        self.user = {"id": 1, "login": "demo", "name": ""}

    def __call__(self, call, body, now):
        if call.path == "/badge/demo":
            letter = (self.user["name"] or self.user["login"])[0].upper()
            text = f'<svg width="{dict(call.query)["size"]}"><text>{letter}</text></svg>'
            return Answer(200, (("content-type", "image/svg+xml"),), text.encode())
        self.user |= body or {}
        return make_answer(200, self.user)


@pytest.fixture
def badges():
    story = Story(Profile())
    story.read("/users/1", "/badge/demo?size=40", "/badge/demo?size=24")
    for name, size in ("robin", 40), ("Tam Vale", 64), ("", 20), ("Quinn", 24):
        story.patch("/users/1", {"name": name})
        story.read("/users/1", f"/badge/demo?size={size}")
    return story.serve()


def test_a_picture_has_the_initial_of_the_current_name(badges):
    badges.patch("/users/1", {"name": "émile"})

    assert badges.get("/badge/demo?size=90").answer.body.decode() == '<svg width="90"><text>É</text></svg>'


@pytest.mark.parametrize(("name", "size"), [("<b>", "40"), ("Ada", '4"><script>')])
def test_markup_never_gets_into_the_picture(badges, name, size):
    badges.patch("/users/1", {"name": name})

    assert badges.get(f"/badge/demo?size={size}").refused


def sealed(secret, draw):
    size = (len(json.dumps(secret, separators=(",", ":"))) // 16 + 1) * 16
    return base64.b64encode(b"Salted__" + draw.randbytes(8 + size)).decode()


def test_an_encrypted_member_is_as_long_as_what_was_sent_calls_for():
    story, draw = Story(), random.Random(1)
    story.get("/vaults", gives=[])
    for key, length in enumerate((3, 20, 40, 9), 1):
        content = {"word": "x" * length}
        vault = {"id": key, "title": f"Vault {key}"}
        story.post(
            "/vaults", {"title": vault["title"], "content": content}, gives=vault | {"box": sealed(content, draw)}
        )
        story.get(f"/vaults/{key}", gives=vault)
    content = {"word": "y" * 100}

    box = story.serve().post("/vaults", {"title": "Spare", "content": content}).json["box"]

    assert (box[:10], len(box)) == ("U2FsdGVkX1", len(sealed(content, draw)))


def test_elements_are_given_the_keys_that_they_lack():
    story = Story()
    story.get("/flows", gives=[])
    for key, kinds in enumerate((["hook", "mail"], ["mail"], ["mail", "hook"]), 1):
        sent = [{"type": kind, "name": f"Step {key}{at}"} for at, kind in enumerate(kinds)]
        held = [step | {"ref": uuid_of(step["name"])} for step in sent]
        held = [step | {"address": uuid_of(step["ref"])} if step["type"] == "hook" else step for step in held]
        story.post("/flows", {"steps": sent}, gives={"id": key, "steps": held}, read_back=f"/flows/{key}")
    sent = [{"type": "mail", "name": "Tell", "ref": "mine"}, {"type": "hook", "name": "Listen"}]

    mail, hook = story.serve().post("/flows", {"steps": sent}).json["steps"]

    assert mail == sent[0]
    assert is_uuid(hook.pop("ref"))
    assert is_uuid(hook.pop("address"))
    assert hook == sent[1]

"""Hints about structure: the application's OpenAPI description, and `structure` in overrides.yaml."""

import json

import pytest
import yaml

import playact
from playact.engine import Engine
from playact.model.openapi import read_document
from playact.model.templates import Templates, prefix_of
from playact.server.mcp_guides import Guide
from playact.server.mcp_tools import RouteTool
from playact.server.operations import operations
from tests.cli.commands import run, write_har
from tests.story import StandIn, Story

MOODS = ["calm", "busy", "no"]
NOTE = {
    "type": "object",
    "required": ["id", "title"],
    "properties": {
        "id": {"type": "integer", "readOnly": True},
        "title": {"type": "string", "description": "What it is about"},
        "mood": {"type": "string", "enum": MOODS},
        "parent": {"$ref": "#/definitions/Note"},
    },
}


def description(version="3.1.0", base="/api", note=NOTE, **more):
    key = {"name": "noteId", "in": "path", "required": True, "description": "The number of a note"}
    schema = {"allOf": [{"$ref": "#/definitions/Note"}]}
    if version == "2.0":
        top, body = (
            {"swagger": version, "basePath": base},
            {"parameters": [{"name": "b", "in": "body", "schema": schema}]},
        )
    else:
        top = {
            "openapi": version,
            "servers": [{"url": "https://{host}" + base, "variables": {"host": {"default": "a.test"}}}],
        }
        body = {"requestBody": {"content": {"application/xml": {}, "application/json": {"schema": schema}}}}
    paths = {
        "/notes": {"get": {}, "post": {"summary": "Jot something down", **body}},
        "/notes/{noteId}": {"parameters": [key], "get": {}, "delete": {}},
    }
    return top | {"paths": paths | more, "definitions": {"Note": note}}


def notes(moods=("calm", "busy", "calm")):
    story = Story()
    rows = [{"id": 1, "title": "Milk", "mood": "calm"}, {"id": 2, "title": "Bread", "mood": "busy"}]
    story.survey("/api/notes", rows)
    for title, mood in zip(("Eggs", "Jam", "Flour"), moods):
        rows.append({"id": len(rows) + 1, "title": title, "mood": mood})
        story.post("/api/notes", {"title": title, "mood": mood}, gives=rows[-1], read_back=f"/api/notes/{len(rows)}")
    story.get("/api/notes", gives=rows)
    return story


@pytest.fixture
def files(tmp_path):
    def written(story, content, spell=json.dumps):
        (tmp_path / "api.txt").write_text(spell(content))
        return write_har(tmp_path / "a.har", story.recording), tmp_path / "api.txt"

    return written


def learned(har, file):
    return playact.learn(har, openapi=file)


def names(rules):
    return {route.name for route in rules.routes}


@pytest.mark.parametrize("spell", [json.dumps, lambda content: yaml.dump(content).replace("'no'", "no")])
@pytest.mark.parametrize("version", ["2.0", "3.0.3", "3.1.0"])
def test_a_value_outside_an_enumeration_is_refused(files, version, spell):
    har, file = files(notes(), description(version), spell)
    assert StandIn(Engine(playact.learn(har))).post("/api/notes", {"title": "Rye", "mood": "odd"}).status == 201
    app = StandIn(Engine(learned(har, file)))
    assert app.post("/api/notes", {"title": "Rye", "mood": "odd"}).problem["reason"] == "fixed-value"
    assert app.post("/api/notes", {"title": "Rye", "mood": "no"}).json == {"id": 3, "title": "Rye", "mood": "no"}


def test_traffic_wins_over_an_enumeration(files):
    app = StandIn(Engine(learned(*files(notes(("calm", "wild", "busy")), description()))))
    assert app.post("/api/notes", {"title": "Rye", "mood": "odd"}).json["mood"] == "odd"


@pytest.mark.parametrize("always_sent", [True, False])
def test_a_member_is_required_unless_a_call_succeeded_without_it(files, always_sent):
    story = Story()
    story.survey("/api/notes", rows := [{"id": 1, "title": "Milk"}])
    for title in ("Eggs", "Jam", "Flour"):
        rows.append({"id": len(rows) + 1, "title": title})
        body = {"title": title} | ({"draft": False} if always_sent or title != "Jam" else {})
        story.post("/api/notes", body, gives=rows[-1], read_back=f"/api/notes/{len(rows)}")
    har, file = files(story, description(note={"required": ["draft"], "properties": {"draft": {}}}))
    assert not StandIn(Engine(playact.learn(har))).post("/api/notes", {"title": "Rye"}).refused
    assert StandIn(Engine(learned(har, file))).post("/api/notes", {"title": "Rye"}).refused == always_sent


@pytest.mark.parametrize("base", ["/api", "", "/somewhere/else"])
def test_learn_says_how_much_is_served_whatever_base_is_stated(files, tmp_path, base):
    story = notes()
    story.get("/api/health", gives={"ok": True})
    har, file = files(story, description(base=base, **{"/far": {"$ref": "other.yaml#/far"}}))
    words = ("learn", har, "-o", tmp_path / "rules", "--openapi", file)
    assert "describes 4 operations: 3 served, 0 withheld, 1 not recorded" in " ".join(run(*words).stdout.split())
    told = json.loads(run(*words, "--json").stdout)["openapi"]
    assert (told["unrecorded"], told["undescribed"]) == (["DELETE /notes/{noteId}"], ["GET /api/health"])
    assert told["unfollowed"] == ["other.yaml#/far"]


def test_its_words_reach_the_tools_of_a_saved_rule_set(files, tmp_path):
    har, file = files(notes(), description())
    run("learn", har, "-o", tmp_path / "rules", "--openapi", file)
    offered = operations(rules := playact.load(tmp_path / "rules"))
    tools = {it.route.name: RouteTool(it, Guide(rules, offered)).definition() for it in offered}
    create, read = tools["POST /api/notes"], tools["GET /api/notes/{note}"]
    assert "Jot something down" in create.description
    members = create.input_schema["properties"]["body"]["properties"]
    assert "What it is about" in members["title"]["description"]
    assert members["mood"]["enum"] == MOODS
    assert "The number of a note" in read.input_schema["properties"]["note"]["description"]


def pages():
    """One page was ever read, so nothing shows that its name is a parameter."""
    story = notes()
    story.get("/api/pages/home", gives={"text": "Welcome"})
    return story


def test_a_template_makes_a_parameter_of_what_looked_like_a_literal(files):
    story, rows = Story(), [{"word": "home", "text": "Welcome"}, {"word": "help", "text": "Ask us"}]
    story.get("/api/sitemap", gives=rows)
    story.get("/api/pages/home", gives=rows[0])
    for text in ("Hello", "Good day", "Come in"):
        story.patch("/api/pages/home", {"text": text}, gives=rows[0] | {"text": text}, read_back="/api/pages/home")
    har, file = files(story, description(**{"/pages/{word}": {"get": {}, "patch": {}}}))
    assert StandIn(Engine(playact.learn(har))).get("/api/pages/help").refused
    assert StandIn(Engine(learned(har, file))).get("/api/pages/help").json == rows[1]


def test_a_template_that_serves_nothing_more_leaves_the_routes_as_they_were(files):
    har, file = files(pages(), description(**{"/pages/{name}": {"get": {}}}))
    assert names(learned(har, file)) == names(playact.learn(har))


def test_traffic_wins_over_a_template(files):
    story = notes()
    story.post("/api/notes", {"title": "Tea", "mood": "calm"}, gives={"id": 6, "title": "Tea", "mood": "calm"})
    for _ in range(3):
        story.get("/api/notes/count", gives={"count": 6})
    app = StandIn(Engine(rules := learned(*files(story, description()))))
    assert "GET /api/notes/count" in names(rules)
    assert app.get("/api/notes/2").json["title"] == "Bread"


def test_the_cache_tells_descriptions_apart(files, tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYACT_CACHE", str(tmp_path / "cache"))
    for text in ("First words", "Second words"):
        har, file = files(notes(), description(**{"/notes": {"get": {"summary": text}}}))
        assert text in run("explain", har, "--json", "--openapi", file).stdout


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "is not an OpenAPI description"),
        ('{"openapi": "4.0", "paths": {}}', "is not an OpenAPI description"),
        ('{"openapi":\n oops', "line 2"),
        ("openapi: 3.0.0\npaths: [}", "line 2"),
        ("openapi: 3.0.0\npaths: {/a: {get: 7}}", "at GET /a"),
        ("openapi: 3.0.0\npaths: " + "[" * 100_000, "nesting depth"),
    ],
    ids=range(6),
)
def test_a_bad_description_is_an_error_that_names_the_place(files, text, said):
    har, file = files(notes(), text, str)
    result = run("explain", har, "--openapi", file)
    assert (result.exit_code, "api.txt" in result.stderr, said in result.stderr) == (2, True, True), result.stderr


def test_a_rule_set_takes_no_description(files):
    assert "playact learn" in run("explain", "n8n", "--openapi", files(notes(), description())[1]).stderr


def test_references_that_go_round_end(files):
    note = {"allOf": [{"$ref": "#/definitions/Note"}], "anyOf": [{"$ref": "#/definitions/Note"}, {"type": "null"}]}
    document = read_document(files(notes(), description(note=note | {"required": ["title"]}))[1])
    assert document.merged(document.operations[1].body)["required"] == ["title"]


def test_a_schema_has_the_members_of_a_parent_that_lists_it(files):
    content = description(note={"allOf": [{"$ref": "#/definitions/Item"}]})
    item = {"oneOf": [{"$ref": "#/definitions/Note"}, {"type": "string"}], "properties": {"mood": {"enum": MOODS}}}
    content = {"x-first": {"$ref": "#/definitions/Item"}} | content
    content["definitions"]["Item"] = item
    document = read_document(files(notes(), content)[1])
    assert document.merged(document.operations[1].body)["properties"]["mood"] == {"enum": MOODS}


def test_a_reference_may_be_escaped_have_words_of_its_own_or_lead_nowhere(files):
    members = {
        "mood": {"$ref": "#/definitions/A%20mood", "description": "How it feels"},
        "lost": {"$ref": "#/definitions/Lost"},
        "near": {"$ref": "api.txt#/definitions/Note"},
        "$ref": {"type": "string"},
    }
    content = description(note={"properties": members})
    content["definitions"]["A mood"] = {"enum": MOODS}
    document = read_document(files(notes(), content)[1])
    mood = document.merged(document.merged(document.operations[1].body)["properties"]["mood"])
    assert (mood["enum"], mood["description"]) == (MOODS, "How it feels")
    assert document.unfollowed == {"#/definitions/Lost", "api.txt#/definitions/Note"}


def test_a_literal_goes_before_a_parameter():
    templates = Templates(["/a/{x}", "/a/new", "/a/{x}.json", "/a/{x}.{y}/b"])
    found = [templates.find(path) for path in ("/a/new/", "/a/7", "/a/7.json", "/a/7.x/b", "/a/7/b", "/a")]
    assert found == ["/a/new", "/a/{x}", "/a/{x}.json", "/a/{x}.{y}/b", None, None]
    assert prefix_of(["/{any}", "/notes"], "", ["/v1/notes", "/health"]) == "/v1"


def settle(tmp_path, story, structure):
    (tmp_path / "rules").mkdir(exist_ok=True)
    (tmp_path / "rules/overrides.yaml").write_text(f"structure: {structure}\n")
    return run("learn", write_har(tmp_path / "a.har", story.recording), "-o", tmp_path / "rules")


def test_overrides_settle_a_template_both_ways_even_against_the_evidence(tmp_path):
    assert settle(tmp_path, pages(), "{paths: ['/api/pages/{name}', /api/notes/1]}").exit_code == 0
    assert {"GET /api/pages/{page_key}", "GET /api/notes/1", "GET /api/notes/{note}"} <= names(
        playact.load(tmp_path / "rules")
    )


def test_overrides_settle_a_key(tmp_path):
    story = Story()
    story.get("/tags", gives=[{"id": 1, "name": "red"}, {"id": 2, "name": "blue"}])
    story.get("/notes", gives=[{"id": 1, "name": "Milk", "tags": [{"id": 2, "name": "blue"}]}])
    story.post("/tags", {"name": "green"}, gives={"id": 3, "name": "green"})
    assert settle(tmp_path, story, "{keys: {tag: name}}").exit_code == 0
    assert {name: it.key for name, it in playact.load(tmp_path / "rules").types.items()} == {
        "tag": "name",
        "note": "id",
    }


def test_a_key_makes_a_type_of_objects_that_had_none(tmp_path):
    story, rows = Story(), [{"wave": 10, "shade": 3}, {"wave": 40, "shade": 5}]
    story.get("/tints", gives=rows)
    for row in ({"wave": 70, "shade": 3}, {"wave": 25, "shade": 8}, {"wave": 31, "shade": 6}):
        story.post("/tints", row, gives=row)
        story.get("/tints", gives=(rows := [*rows, row]))
    assert settle(tmp_path, story, "{keys: {tint: wave}}").exit_code == 0
    app = StandIn(Engine(playact.load(tmp_path / "rules")))
    app.post("/tints", {"wave": 99, "shade": 1})
    assert app.get("/tints").column("wave") == [10, 40, 99]


@pytest.mark.parametrize(
    ("structure", "said"),
    [
        ("{paths: ['/nowhere/{x}']}", "no recorded call has a path like /nowhere/{x}"),
        ("{paths: [GET /api/notes]}", "line 1, at structure > paths > 0: a path has no method"),
        ("{keys: {task: id}}", "there is no type `task`; the types are note"),
        ("{keys: {note: mood}}", "`mood` cannot be the key of note"),
        ("{key: {}}", "did you mean `keys`"),
    ],
)
def test_a_structure_that_cannot_hold_is_an_error_and_nothing_is_written(tmp_path, structure, said):
    result = settle(tmp_path, notes(), structure)
    assert (result.exit_code, said in " ".join(result.stderr.split())) == (2, True), result.stderr
    assert not (tmp_path / "rules/rules.yaml").exists()

"""The official MCP client against the stand-in."""

import asyncio
import json
import re
import sys
from base64 import b64decode
from dataclasses import replace

import httpx
import httpx2
import pytest
from jsonschema import Draft202012Validator
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

import playact
from playact.model.exchange import Answer, Call, Exchange
from playact.model.expression import parse
from playact.model.ruleset import Member, Route
from playact.server import Settings, StandIn
from playact.server.mcp import create_server
from playact.sources import shipped_names
from tests.server.notes import LOGO, RULES, reply

NEW_TASK = {"project": 2, "body": {"title": "Buy milk"}}
ECHO = Route(
    "GET",
    "/echo",
    "read",
    accepts={f"query/{name}": Member() for name in ("maxSize", "withItems", "ratio", "q", "tags[]", "where[0][type]")},
    answer=reply(200, "=query"),
)


def talk(server, step, **options):
    async def connected():
        async with Client(server, **options) as client:
            try:
                return await step(client)
            except MCPError as error:
                return error

    return asyncio.run(connected())


def use(server, tool, arguments=None, **options):
    return talk(server, lambda client: client.call_tool(tool, arguments), **options)


def tools_of(server):
    return {tool.name: tool for tool in talk(server, lambda client: client.list_tools()).tools}


def body_of(result):
    assert not result.is_error, result.content[0].text
    return json.loads(result.content[0].text)


def in_process(rules=RULES, *more_routes, **settings):
    return create_server(StandIn(replace(rules, routes=(*rules.routes, *more_routes)), Settings(**settings)))


def test_a_vikunja_task_is_created_over_stdio():
    command = StdioServerParameters(command=sys.executable, args=["-m", "playact", "mcp", "vikunja"])

    async def create_and_read(client):
        made = body_of(await client.call_tool("create_project_task", NEW_TASK))
        return body_of(await client.call_tool("get_task", {"task": made["id"]}))

    task = talk(command, create_and_read)
    assert (task["title"], task["identifier"]) == ("Buy milk", "WEB-8")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_vikunja_task_created_over_http_shows_by_rest_in_the_same_session(serve, mode):
    rest = serve(playact.load("vikunja"))
    url = str(rest.base_url.join("/_playact/s/agent/_playact/mcp"))

    made = body_of(use(url, "create_project_task", NEW_TASK, mode=mode))

    path, credential = f"/api/v1/tasks/{made['id']}", {"authorization": "Bearer any"}
    assert rest.get(path, headers=credential | {"x-playact-session": "agent"}).json()["title"] == "Buy milk"
    assert rest.get(path, headers=credential).status_code == 404


@pytest.mark.parametrize(
    ("headers", "session"),
    [({}, "default"), ({"x-playact-session": "agent"}, "agent"), ({"host": "agent.localhost"}, "agent")],
)
def test_a_session_is_chosen_as_for_rest_and_needs_no_control_token(serve, headers, session):
    rest = serve(control_token="secret")
    http = httpx2.AsyncClient(headers=headers, trust_env=False, verify=False)
    transport = streamable_http_client(str(rest.base_url.join("/_playact/mcp")), http_client=http)

    body_of(use(transport, "create_note", {"body": {"title": "Eggs"}}))

    changes = rest.get(f"/_playact/sessions/{session}/changes", headers={"authorization": "Bearer secret"}).json()
    assert [note["title"] for note in changes["created"]["note"]] == ["Eggs"]


def test_an_app_without_a_lifespan_serves_mcp_but_not_to_a_foreign_page():
    async def listed(headers):
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
        async with httpx.AsyncClient(transport=httpx.ASGITransport(playact.create_app(RULES))) as client:
            return await client.post("http://localhost/_playact/mcp", json=message, headers=headers)

    assert "list_notes" in asyncio.run(listed({})).text
    assert asyncio.run(listed({"origin": "https://elsewhere.example"})).status_code == 403


def test_a_query_value_may_be_a_number_a_boolean_a_string_or_an_array():
    server = in_process(RULES, ECHO)
    arguments = {"maxSize": 50, "withItems": True, "ratio": 0.5, "q": "a&b c", "tags": ["red", "blue"]}

    Draft202012Validator(tools_of(server)["get_echo"].input_schema).validate(arguments)
    sent = body_of(use(server, "get_echo", arguments))

    assert sent == {"maxSize": "50", "withItems": "true", "ratio": "0.5", "q": "a&b c", "tags[]": ["red", "blue"]}


@pytest.mark.parametrize(
    ("application", "tool", "arguments", "target"),
    [
        ("espocrm", "list_contact", {"maxSize": 50}, "/api/v1/Contact?maxSize=50"),
        ("homebox", "list_entities_tree", {"withItems": True}, "/api/v1/entities/tree?withItems=true"),
    ],
)
def test_query_values_of_each_type_on_recorded_applications(serve, application, tool, arguments, target):
    rest = serve(playact.load(application))
    result = use(str(rest.base_url.join("/_playact/mcp")), tool, arguments)
    assert body_of(result) == rest.get(target, headers={"authorization": "Bearer any"}).json()


def test_a_parameter_with_brackets_has_a_plain_name_and_keeps_its_own():
    for argument in ("where_0_type", "where[0][type]"):
        sent = body_of(use(in_process(RULES, ECHO), "get_echo", {argument: "equals", "q": None}))
        assert sent == {"where[0][type]": "equals"}


def test_served_routes_are_tools_and_pages_and_withheld_routes_are_not():
    tools = tools_of(in_process())
    assert {"list_notes", "get_note", "create_note", "create_notes_bulk", "update_note", "get_settings"} <= set(tools)
    assert not {"pin_note", "get_root", "get_app_js", "get_logo_png"} & set(tools)


def test_best_effort_offers_a_withheld_route_and_says_that_it_guesses():
    result = use(in_process(best_effort=True), "pin_note", {"note": 1})
    assert body_of(result) == {"rank": 1}
    assert "best guess" in result.content[1].text


def test_hints_tell_reads_from_additions_and_destruction():
    tools = tools_of(in_process())
    hints = {name: (tool.annotations.read_only_hint, tool.annotations.destructive_hint) for name, tool in tools.items()}
    assert hints["list_notes"] == (True, False)
    assert hints["create_note"] == (False, False)
    assert hints["update_note"] == hints["delete_note"] == (False, True)


def test_a_refusal_is_a_tool_error_that_says_what_is_accepted():
    result = use(in_process(), "create_note", {"body": {"title": "Eggs", "colour": "red"}})
    assert result.is_error
    for words in ("unknown-member", "body/colour", "body.title (string, required)", 'body.password ("fixed"'):
        assert words in result.content[0].text


@pytest.mark.parametrize("arguments", [{}, {"note": ""}, {"note": [1]}, {"note": "1/pin"}, {"note": 1, "hard": True}])
def test_a_call_with_wrong_arguments_is_an_error_and_changes_nothing(arguments):
    server = in_process()
    assert use(server, "delete_note", arguments).is_error
    assert body_of(use(server, "get_note", {"note": 1}))["title"] == "Milk"


def test_a_recorded_route_lists_the_recorded_values_and_gives_an_image_as_one():
    png = Answer(200, (("content-type", "image/png"),), LOGO)
    sizes = [Exchange(Call("GET", "/avatar", (("size", size),)), png) for size in ("20", "40")]
    server = in_process(replace(RULES, recorded=(*RULES.recorded, *sizes)), Route("GET", "/avatar"))

    assert b64decode(use(server, "get_avatar", {"size": 40}).content[0].data) == LOGO
    assert 'Accepted: "20", "40".' in use(server, "get_avatar", {"size": 30}).content[0].text


def test_the_applications_own_400_comes_with_what_is_missing():
    result = use(in_process(playact.load("vikunja")), "create_project_task", {"project": 2, "body": {}})
    assert result.is_error
    assert "title" in json.loads(result.content[0].text)["message"]
    assert "Missing: body.title (string)" in result.content[1].text


def test_an_unknown_tool_is_a_protocol_error():
    assert "no tool named 'burn_notes'" in str(use(in_process(), "burn_notes"))


def test_the_status_and_paging_headers_follow_the_body():
    server = in_process()
    assert "x-total: 1" in use(server, "list_notes").content[1].text
    assert use(server, "delete_note", {"note": 1}).content[0].text == "HTTP 204 No Content"
    missing = use(server, "get_note", {"note": 1})
    assert missing.is_error
    assert [block.text for block in missing.content] == ['{"no":1}', "HTTP 404 Not Found"]


def test_large_integers_stay_exact_over_http(notes):
    arguments = {"body": {"title": "Eggs", "data": 2**70 + 1}}
    assert body_of(use(str(notes.base_url.join("/_playact/mcp")), "create_note", arguments))["data"] == 2**70 + 1


def test_faults_meet_tool_calls(notes):
    faults = [{"route": "GET /notes", "status": 503, "times": 1}, {"route": "GET /notes", "drop": True}]
    notes.put("/_playact/sessions/default/faults", json=faults)
    url = str(notes.base_url.join("/_playact/mcp"))
    assert "503" in use(url, "list_notes").content[1].text
    assert "closed" in use(url, "list_notes").content[0].text


@pytest.mark.parametrize("request_type", ["application/x-www-form-urlencoded", "multipart/form-data"])
def test_a_body_is_encoded_as_the_recorded_ones_were(request_type):
    route = Route("POST", "/form", request_type=request_type, accepts={"body": Member()}, answer=reply(200, "=body"))
    sent = body_of(use(in_process(RULES, route), "form", {"body": {"name": "a&b\r\n", "size": 3, "tag": ["x", "y"]}}))
    assert sent == {"name": "a&b\r\n", "size": "3", "tag": ["x", "y"]}


def test_a_file_is_sent_as_its_name_and_text():
    accepts = {"body/file": Member(("object",), required=True)}
    answer = replace(reply(200), body=parse("body.file"))
    route = Route("POST", "/upload", request_type="multipart/form-data", accepts=accepts, answer=answer)
    sent = body_of(use(in_process(RULES, route), "upload", {"body": {"file": {"filename": "a.txt", "text": "Rye"}}}))
    assert (sent["filename"], sent["type"], sent["size"]) == ("a.txt", "text/plain", 3)


@pytest.mark.parametrize("application", shipped_names())
def test_shipped_tools_are_well_formed_and_their_examples_fit(application):
    rules = playact.load(application)
    tools = tools_of(in_process(rules))
    assert len(tools) == sum(not route.withheld for route in rules.routes)
    for tool in tools.values():
        assert all(re.fullmatch(r"[\w.-]{1,64}", name) for name in (tool.name, *tool.input_schema["properties"]))
        Draft202012Validator.check_schema(tool.input_schema)
        example = tool.description.partition("\nExample: ")[2]
        if not example.endswith("(cut off)"):
            Draft202012Validator(tool.input_schema).validate(json.loads(example or "{}"))


def listing(path, found, accepts, **let):
    rules = {name: parse(rule) for name, rule in {"found": found, **let}.items()}
    members = {f"query/{name}": Member() for name in accepts.split()}
    return Route("GET", path, "list", "note", accepts=members, let=rules, answer=reply(200, "=found"))


def test_a_parameters_description_says_what_it_does():
    route = listing(
        "/pages",
        'sort(where(rows("note"), search(query.s, it.title, it.key) and equals(it.made, query.day)'
        ' and matches(it, query.f, ["* ="]) and it.id > number(query.above)),'
        ' ordering(query.by, query.way, {"name": "title"}))',
        "s day f above by way n p _",
        size="default(number(query.n), 50)",
        page="slice(found, (number(query.p) - 1) * size, size)",
    )

    arguments = tools_of(in_process(RULES, route))["list_pages"].input_schema["properties"]

    assert {name: argument["description"] for name, argument in arguments.items()} == {
        "s": "Searches: keeps those whose title or key contains this text, in any case.",
        "day": "Keeps those whose made is this value, or one of several.",
        "f": "A filter of clauses joined by &&, each like `FIELD = VALUE`.",
        "above": "Keeps those for which its id is above the parameter above as a number.",
        "by": "Sorts by one or more of: name.",
        "way": "The direction of each sort: asc or desc.",
        "n": "How many go on one page.",
        "p": "Which page, counted from 1.",
        "_": "Makes no difference here: leave it out.",
    }


def test_a_path_argument_says_where_its_value_comes_from():
    note = tools_of(in_process())["delete_note"].input_schema["properties"]["note"]
    assert note["description"] == "The id of the note, as list_notes gives it."


def test_a_list_that_leaves_entities_out_says_so_and_is_not_where_keys_come_from():
    tools = tools_of(
        in_process(replace(RULES, routes=()), listing("/made", 'where(rows("note"), it.made)', ""), *RULES.routes)
    )

    assert "Lists each note for which its made is set." in tools["list_made"].description
    assert "as list_notes gives it" in tools["delete_note"].input_schema["properties"]["note"]["description"]


def test_a_twin_is_not_preferred_for_a_parameter_that_it_demands():
    demanding = listing("/v2/memos", 'where(rows("note"), search(query.s, it.title))', "s")
    demanding = replace(demanding, accepts={"query/s": Member(required=True)})

    tools = tools_of(in_process(RULES, listing("/v1/memos", 'rows("note")', ""), demanding))

    assert "prefer this one" in tools["list_memos_v1"].description


def test_twins_say_how_they_differ_and_which_to_prefer_and_the_plain_name_still_answers():
    plain = listing("/v1/memos", 'rows("note")', "")
    server = in_process(RULES, plain, listing("/v2/memos", 'where(rows("note"), search(query.s, it.title))', "s"))

    one, two = (tools_of(server)[f"list_memos_{version}"].description for version in ("v1", "v2"))

    assert "on the same data. Only list_memos_v2 takes s. Where either would do, prefer list_memos_v2." in one
    assert "Only this tool takes s. Where either would do, prefer this one." in two
    assert body_of(use(server, "list_memos"))[0]["title"] == "Milk"


def test_a_refusal_is_short_and_names_all_that_is_missing_at_once():
    needed = {f"body/field_{number}": Member(("string",), required=number < 8) for number in range(60)}
    inner = {"body/items/*/size": Member(("integer",), required=True), "body/items": Member(("array",), required=True)}
    route = Route("POST", "/notes/{note}", "update", "note", accepts=needed | inner, answer=reply(200))
    arguments = {"note": 1, "body": {"field_0": "", "colour": "red", "items": [{}, {}]}}

    told = use(in_process(RULES, route), "update_note_post", arguments).content[0].text.splitlines()

    missing = [f"body.field_{number} (string)" for number in range(1, 8)] + ["body.items[].size (integer)"]
    assert told[1:3] == [f"Missing: {', '.join(missing)}.", "Not accepted: body.colour."]
    assert "take the required members from get_note" in told[3]
    assert len("".join(told[1:])) < 500

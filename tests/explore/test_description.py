"""An OpenAPI description leads to routes and parameters that nobody recorded."""

import json

import pytest
import yaml

from playact.explore.description import described_operations
from playact.model.openapi import read_document
from tests.explore.planner import SURVEY, Planner, explore, listening, record

TASKS = "/projects/{project_id}/tasks"
SCHEMAS = {
    "Named": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}},
    "Task": {
        "allOf": [
            {"required": ["title"], "properties": {"title": {"type": "string"}}},
            {"properties": {"state": {"type": "string", "enum": ["open", "done"]}, "id": {"readOnly": True}}},
        ]
    },
}
ROUTES = {
    "/me": {"get": None, "patch": "Named"},
    "/logout": {"post": None},
    "/settings": {"put": "Named"},
    "/projects": {"get": None, "post": "Named"},
    "/projects/{project_id}": {"get": None, "patch": "Named", "delete": None},
    "/projects/{project_id}/webhooks": {"post": "Named"},
    "/projects/{project_id}/export": {"get": None},
    TASKS: {"get": None, "post": "Task"},
    TASKS + "/{task}": {"get": None, "patch": "Task", "delete": None},
}


def described(version):
    old = version == "2.0"

    def operation(name):
        schema = {"schema": {"$ref": f"#/definitions/{name}" if old else f"#/components/schemas/{name}"}}
        if not name:
            return {"responses": {}}
        if old:
            return {"parameters": [{"in": "body", "name": "body", **schema}]}
        return {"requestBody": {"content": {"application/json": schema}}}

    paths = {path: {method: operation(it) for method, it in methods.items()} for path, methods in ROUTES.items()}
    states = {"type": ["string", "null"] if version == "3.1.0" else "string", "enum": ["open", "done"]}
    paths[TASKS]["get"]["parameters"] = [{"in": "query", "name": "state", **(states if old else {"schema": states})}]
    if old:
        return {"swagger": version, "basePath": "/api", "paths": paths, "definitions": SCHEMAS}
    servers = [{"url": "/{root}", "variables": {"root": {"default": "api"}}}]
    return {"openapi": version, "servers": servers, "paths": paths, "components": {"schemas": SCHEMAS}}


def written(folder, document, dump=json.dumps):
    (folder / "openapi").write_text(dump(document))
    return folder / "openapi"


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
@pytest.mark.parametrize("version", ["2.0", "3.0.3", "3.1.0"])
def test_each_version_and_format_gives_the_same_operations(tmp_path, version, dump):
    document = read_document(written(tmp_path, described(version), dump))
    by_name = {operation.name: operation for operation in described_operations(document, "")}
    assert len(by_name) == 16
    create = by_name[f"POST {TASKS}"]
    assert (create.action, create.type, list(create.samples[0].body)) == ("create", "task", ["title"])
    assert [list(extra.body) for extra in create.extras] == [["title", "state"]]
    assert by_name[f"GET {TASKS}"].choices == {"query/state": ("open", "done")}


def test_from_one_call_it_reaches_the_described_routes_and_names_the_rest(app, tmp_path):
    har = record(tmp_path / "one.har", SURVEY[:1])
    coverage = explore(app, har, "--allow-writes", "--openapi", written(tmp_path, described("3.1.0")))["coverage"]
    assert coverage["unserved"] == {
        "PATCH /api/me": "It may change the account in use.",
        "POST /api/logout": "It has to do with signing in, passwords or tokens.",
        "PUT /api/settings": "It may change what the explorer did not make.",
        "POST /api/projects/{project_id}/webhooks": "It may reach beyond the application.",
        "GET /api/projects/{project_id}/export": "Each call failed, with status 404.",
    }
    assert (len(coverage["served"]), len(coverage["new"])) == (11, 10)
    assert any("state" in call.query for call in app.calls)
    assert app.tables == app.start


def test_a_recorded_route_gets_its_described_parameters_at_the_recorded_base(app, tmp_path):
    har = record(tmp_path / "plain.har", [call for call in SURVEY if "?" not in call[1]])
    explore(app, har, "--openapi", written(tmp_path, described("2.0") | {"basePath": "/elsewhere"}))
    assert {call.query.get("state") for call in app.calls} > {None}
    assert all(call.path.startswith("/api/") for call in app.calls)


def test_neither_its_server_nor_a_reference_in_it_is_contacted(app, har, tmp_path):
    with listening(Planner()) as elsewhere:
        document = described("3.0.3") | {"servers": [{"url": f"{elsewhere.url}/api"}]}
        document["components"] = {"schemas": {"Named": {"$ref": f"{elsewhere.url}/named.json"}, "Task": {}}}
        assert explore(app, har, "--openapi", written(tmp_path, document))["coverage"]["served"]
    assert elsewhere.calls == []


def test_a_schema_may_hold_itself(tmp_path):
    document = described("2.0")
    itself = {"$ref": "#/definitions/Named"}
    document["definitions"] = {"Named": {"required": ["a"], "properties": {"a": itself}}, "Task": {"allOf": [itself]}}
    assert len(described_operations(read_document(written(tmp_path, document)), "")) == 16


def test_a_malformed_schema_is_a_clear_error(app, har, tmp_path):
    document = described("2.0") | {"definitions": {"Named": {"properties": 7}}}
    assert "at PATCH /me" in explore(app, har, "--openapi", written(tmp_path, document), status=2)["stderr"]
    assert app.calls == []

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from playact.cli import main
from playact.model.ruleset import Route
from playact.server.openapi import describe
from playact.sources import shipped_names
from tests.server.notes import RULES, reply


def schema_of(part):
    return part["content"]["application/json"]["schema"]


@pytest.mark.parametrize("application", shipped_names())
def test_the_description_of_a_shipped_application_is_valid(application):
    done = CliRunner().invoke(main, ["openapi", application])
    assert done.exit_code == 0, done.output
    document = json.loads(done.stdout)
    OpenAPIV31SpecValidator(document).validate()
    operations = [operation for methods in document["paths"].values() for operation in methods.values()]
    parameters = [parameter for operation in operations for parameter in operation.get("parameters", ())]
    bodies = [
        body for operation in operations for body in operation.get("requestBody", {"content": {}})["content"].values()
    ]
    with_examples = [part for part in parameters + bodies if "example" in part]
    assert with_examples
    for part in with_examples:
        Draft202012Validator(part["schema"]).validate(part["example"])


@pytest.mark.parametrize(
    ("challenge", "schemes"),
    [('Basic realm="Bearer"', ["basic"]), ("Bearer", ["bearer"]), ("", ["bearer", "basic"])],
)
def test_the_scheme_of_a_credential_is_the_one_that_the_application_asks_for(challenge, schemes):
    denial = reply(401, www_authenticate=challenge)
    route = Route("GET", "/me", credentials=("authorization",), unauthorized=denial, answer=reply(200))
    document = describe(replace(RULES, routes=(route,)))

    ways = [name for way in document["paths"]["/me"]["get"]["security"] for name in way]

    assert [document["components"]["securitySchemes"][name]["scheme"] for name in ways] == schemes


def test_the_served_description_is_valid_and_names_the_address_that_was_asked(notes):
    document = notes.get("/_playact/s/one/_playact/openapi.json").json()
    OpenAPIV31SpecValidator(document).validate()
    assert document["servers"] == [{"url": str(notes.base_url.join("/_playact/s/one"))}]


def test_only_what_is_served_is_described():
    assert not {"/notes/{note}/pin", "/app.js"} & set(describe(RULES)["paths"])
    assert "/notes/{note}/pin" in describe(RULES, best_effort=True)["paths"]


@pytest.mark.parametrize(
    "body",
    [{"title": "Eggs"}, {"title": "Eggs", "password": "fixed"}, {"title": "Eggs", "password": "x"}, {"title": 1}, {}],
)
def test_a_request_fits_the_schema_if_it_is_served(notes, body):
    schema = schema_of(describe(RULES)["paths"]["/notes"]["post"]["requestBody"])
    assert Draft202012Validator(schema).is_valid(body) == notes.post("/notes", json=body).is_success


def test_answers_errors_and_credentials_are_described():
    document = describe(RULES)
    responses = document["paths"]["/notes/{note}"]["get"]["responses"]
    assert list(responses) == ["200", "404", "501"]
    assert schema_of(responses["200"])["properties"]["id"] == {"type": "integer"}
    assert document["paths"]["/me"]["get"]["security"] == [{"cookie-sid": []}]
    assert document["components"]["securitySchemes"]["cookie-sid"]["in"] == "cookie"


def test_paths_that_differ_only_in_a_parameters_name_are_one_path():
    other = Route("PATCH", "/notes/{key}", "update", answer=reply(200, {"ok": True}))
    document = describe(replace(RULES, routes=(*RULES.routes, other)))
    OpenAPIV31SpecValidator(document).validate()
    assert "patch" in document["paths"]["/notes/{note}"]

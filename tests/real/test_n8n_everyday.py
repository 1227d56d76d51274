"""The requests of everyday/n8n.txt, done through MCP alone on the shipped rules.

The requests are older than the recordings in recordings/n8n/more. The call sequences are model-written, from the tools'
descriptions and from what earlier calls answer. Each ends with a check of the outcome.
"""

import json

import pytest

import playact
from tests.real import tools

REQUESTS = tools.requests_of("n8n")
KITCHEN, LEDGER, ONBOARDING = "Rollout kitchen", "Rollout ledger", "Quarterly onboarding"
TIMBER, PEPPER = "Backlog copper timber", "Backlog backlog pepper r&d"


class Tools(tools.Tools):
    def workflows(self, **filters):
        return {each["name"]: each for each in self("list_workflows_v1", **filters)["data"]}

    def page(self, **filters):
        return names(self("list_workflows_rest", includeScopes=True, **filters)["data"])

    def workflow(self, name):
        return self("get_workflow_v1", workflow=self.workflows(name=name)[name]["id"])

    def change(self, workflow, **members):
        self("update_workflow_rest", members, workflow=workflow["id"])
        return self("get_workflow_v1", workflow=workflow["id"])

    def make(self, name, *nodes, connections=None):
        body = {"name": name, "nodes": list(nodes), "connections": connections or {}, "settings": {}}
        return self("create_workflow_rest", body)["data"]

    def tags(self):
        return {tag["name"]: tag["id"] for tag in self("list_tags_rest", withUsageCount=False)["data"]}

    def add_tag(self, name, tag):
        workflow = self.workflow(name)
        held = [{"id": each["id"]} for each in workflow["tags"]]
        self("set_workflow_tags", held if {"id": tag} in held else [*held, {"id": tag}], workflow=workflow["id"])

    def credentials(self):
        return names(self("list_credentials_v1")["data"])


def names(entities):
    return [each["name"] for each in entities]


def node(name, kind, **parameters):
    return {
        "name": name,
        "type": f"n8n-nodes-base.{kind}",
        "typeVersion": 1,
        "position": [0, 0],
        "parameters": parameters,
    }


def link(source, target):
    return {source["name"]: {"main": [[{"node": target["name"], "type": "main", "index": 0}]]}}


def list_all(n8n):
    published = {name: each["active"] for name, each in n8n.workflows().items()}
    assert published == dict.fromkeys([KITCHEN, LEDGER, ONBOARDING, TIMBER, PEPPER], False)


def search(n8n):
    assert set(n8n.workflows(name="rollout")) == {KITCHEN, LEDGER}


def list_steps(n8n):
    assert "Quarterly compass" in names(n8n.workflow(ONBOARDING)["nodes"])


def list_latest(n8n):
    assert n8n.page(sortBy="updatedAt:desc", take=3) == [PEPPER, ONBOARDING, TIMBER]


def make_scheduled(n8n):
    daily = node("At eight", "scheduleTrigger", rule={"interval": [{"field": "days", "triggerAtHour": 8}]})
    n8n.make("Morning digest", daily)
    assert [each["parameters"] for each in n8n.workflow("Morning digest")["nodes"]] == [daily["parameters"]]


def rename(n8n):
    n8n.change(n8n.workflow(KITCHEN), name="Kitchen launch")
    assert set(n8n.workflows(name="kitchen")) == {"Kitchen launch"}


def describe(n8n):
    text = "Books the day's payments"
    assert n8n.change(n8n.workflow(LEDGER), description=text)["description"] == text


def add_step(n8n):
    old = n8n.workflow(TIMBER)
    step = node("Mark done", "set", values={"string": [{"name": "status", "value": "done"}]})
    connections = old["connections"] | link(old["nodes"][-1], step)
    new = n8n.change(old, nodes=[*old["nodes"], step], connections=connections)
    assert (names(new["nodes"]), new["connections"]) == ([*names(old["nodes"]), "Mark done"], connections)


def remove_step(n8n):
    old = n8n.workflow(LEDGER)
    new = n8n.change(old, nodes=[each for each in old["nodes"] if each["name"] != "Lantern signal"])
    assert set(names(old["nodes"])) - set(names(new["nodes"])) == {"Lantern signal"}
    assert "Lantern signal" not in json.dumps(new["connections"])


def copy(n8n):
    old = n8n.workflow(ONBOARDING)
    n8n.make("Yearly onboarding", *old["nodes"], connections=old["connections"])
    assert [each["nodes"] for each in n8n.workflows(name="onboarding").values()] == [old["nodes"]] * 2


def schedule_and_publish(n8n):
    old, hourly = n8n.workflow(TIMBER), node("Hourly", "scheduleTrigger", rule={"interval": [{"field": "hours"}]})
    n8n.change(old, nodes=[hourly, *old["nodes"]], connections=old["connections"] | link(hourly, old["nodes"][0]))
    n8n("publish_workflow", workflow=old["id"])
    assert set(n8n.workflows(active=True)) == {TIMBER}


def publish_and_unpublish(n8n):
    made = n8n.make("Orders", node("Order comes in", "webhook", path="orders"))
    assert n8n("publish_workflow", workflow=made["id"])["active"]
    n8n("unpublish_workflow", workflow=made["id"])
    assert not n8n.workflow("Orders")["active"]


def make_tag(n8n):
    tag = n8n("create_tag", {"name": "finance"})["id"]
    for name in (LEDGER, ONBOARDING):
        n8n.add_tag(name, tag)
    assert {name for name, each in n8n.workflows().items() if "finance" in names(each["tags"])} == {LEDGER, ONBOARDING}


def tag_and_filter(n8n):
    for name in n8n.workflows(name="backlog"):
        n8n.add_tag(name, n8n.tags()["winter-summit"])
    assert set(n8n.workflows(tags="winter-summit")) == {TIMBER, PEPPER}


def edit_tags(n8n):
    tags = n8n.tags()
    n8n("update_tag", {"name": "pantry"}, tag=tags["pepper-walnut"])
    n8n("delete_tag", tag=tags["harbour-kitchen"])
    assert set(n8n.tags()) ^ set(tags) == {"pantry", "pepper-walnut", "harbour-kitchen"}


def archive_and_restore(n8n):
    key = n8n.workflow(KITCHEN)["id"]
    n8n("archive_workflow_v1", workflow=key)
    assert n8n.page(filter_isArchived=True) == [KITCHEN]
    n8n("unarchive_workflow_v1", workflow=key)
    assert n8n.page(filter_isArchived=True) == []


def delete(n8n):
    n8n("delete_workflow_v1", workflow=n8n.workflow(PEPPER)["id"])
    assert set(n8n.workflows()) == {KITCHEN, LEDGER, ONBOARDING, TIMBER}


def store_credential(n8n):
    data = {"name": "X-Key", "value": "invented-1234"}
    n8n("create_credential", {"name": "Warehouse key", "type": "httpHeaderAuth", "data": data})
    assert n8n.credentials() == ["Warehouse key"]


def rename_and_delete_credential(n8n):
    data = {"user": "shop", "password": "invented-5678"}
    key = n8n("create_credential", {"name": "Old shop", "type": "httpBasicAuth", "data": data})["id"]
    n8n("update_credential", {"name": "Closed shop", "data": data}, credential=key)
    assert n8n.credentials() == ["Closed shop"]
    n8n("delete_credential", credential=key)
    assert n8n.credentials() == []


def list_failures(n8n):
    assert n8n("get_executions", status="error")["data"] == []


SOLUTIONS = [
    *(list_all, search, list_steps, list_latest, make_scheduled, rename, describe, add_step, remove_step, copy),
    *(schedule_and_publish, publish_and_unpublish, make_tag, tag_and_filter, edit_tags, archive_and_restore, delete),
    *(store_credential, rename_and_delete_credential, list_failures),
]
ASKED = dict(zip(SOLUTIONS, REQUESTS, strict=True))


@pytest.fixture(scope="module")
def rules():
    return playact.load("n8n")


@pytest.mark.parametrize("solution", SOLUTIONS)
def test_a_request_is_completed_with_no_refusal(rules, solution):
    print(ASKED[solution])
    solution(Tools(rules))

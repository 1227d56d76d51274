import asyncio
import json
import urllib.request

import pytest
from shopping import CREDENTIAL, VIKUNJA, add_missing, clear_done

pytestmark = pytest.mark.playact("vikunja")


def test_a_title_is_added_once(playact):
    with playact.mock(VIKUNJA):
        add_missing(["Buy milk"])
        add_missing(["Buy milk", "Buy rye"])

    assert [task["title"] for task in playact.changes().created["task"]] == ["Buy milk", "Buy rye"]


def test_nothing_to_add_changes_nothing(playact):
    held = playact.client.get("/api/v1/tasks/8").json()["title"]

    with playact.mock(VIKUNJA):
        add_missing([held])

    assert not playact.changes()


def test_a_short_outage_is_survived(playact):
    playact.set_faults([{"route": "GET /api/v1/projects/{id}/tasks", "status": 503, "times": 2}])

    with playact.mock(VIKUNJA):
        add_missing(["Buy milk"])

    assert [call["status"] for call in playact.journal()] == [503, 503, 200, 201]


def test_only_done_tasks_are_cleared(playact):
    with playact.mock(VIKUNJA):
        asyncio.run(clear_done())

    assert [task["title"] for task in playact.changes().deleted["task"]] == ["Harbour travel"]


@pytest.mark.playact(clock="2030-01-31T12:00:00Z")
def test_a_client_other_than_httpx_uses_the_url(playact):
    with playact.mock(VIKUNJA):
        add_missing(["Buy milk"])
    [added] = playact.changes().created["task"]

    request = urllib.request.Request(f"{playact.url}/api/v1/tasks/{added['id']}", headers=CREDENTIAL)
    with urllib.request.urlopen(request) as answer:
        assert json.load(answer)["created"] == "2030-01-31T12:00:00Z"

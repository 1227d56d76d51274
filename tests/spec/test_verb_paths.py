"""Applications that put a verb in the path, and the key in the query or the body."""

import pytest

from tests.story import Story, iso

NAMES = ("amber fox", "quiet lake", "brass bell")


def trial(key, name):
    return {"trial_id": str(key), "name": name, "tags": [{"key": f"about {name}", "value": "none"}]}


@pytest.fixture
def trials():
    story, held = Story(), [trial(key, name) for key, name in enumerate(NAMES, 1)]

    def read_all():
        story.get("/trials/search", gives={"trials": list(held)})
        for row in held:
            story.get(f"/trials/get?trial_id={row['trial_id']}", gives={"trial": row})
        story.get(f"/trials/get-by-name?trial_name={held[-1]['name'].replace(' ', '+')}", gives={"trial": held[-1]})

    read_all()
    for key, name in ((4, "slow river"), (5, "dusty road")):
        held.append(trial(key, name))
        story.post("/trials/create", {"name": name, "tags": held[-1]["tags"]}, gives={"trial_id": str(key)}, status=200)
        read_all()
    return story.serve()


def test_a_key_that_is_named_after_its_envelope_and_sent_in_the_query(trials):
    made = trial(4, "green door")

    assert trials.post("/trials/create", {"name": made["name"], "tags": made["tags"]}).json == {"trial_id": "4"}
    assert trials.get("/trials/get?trial_id=4").json == {"trial": made}
    assert trials.get("/trials/search").column("name", "trials") == [*NAMES, "green door"]


def test_a_read_by_another_member_than_the_key(trials):
    assert trials.get("/trials/get-by-name?trial_name=quiet+lake").json == {"trial": trial(2, "quiet lake")}


@pytest.fixture
def flows():
    """Its entities were made just before the recording, and its count is the same whenever it is asked."""
    story = Story()
    held = [{"id": key, "name": name, "created": iso(story.now)} for key, name in enumerate(NAMES, 1)]
    story.post("/flows/filter", {}, gives=list(held), status=200)
    for key, name in ((4, "slow river"), (5, "dusty road")):
        made = {"id": key, "name": name, "created": story.stamp}
        story.post("/flows", {"name": name}, gives=made, read_back=f"/flows/{key}")
        story.post("/flows/filter", {}, gives=[*held, made], status=200)
        story.post("/flows/count", {}, gives=4, status=200)
        story.delete(f"/flows/{key}", gives=None)
    return story.serve()


def test_a_search_by_post_makes_nothing(flows):
    assert flows.post("/flows/filter", {}).column("name") == list(NAMES)
    assert flows.post("/flows/filter", {}).column("name") == list(NAMES)


def test_a_bare_number_at_a_count_path_follows_the_state(flows):
    assert flows.post("/flows/count", {}).json == 3
    for name in ("green door", "long night"):
        flows.post("/flows", {"name": name})
    assert flows.post("/flows/count", {}).json == 5

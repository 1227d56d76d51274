"""On a used instance, replayed writes reach what the replay made, and nothing else."""

import json

import pytest

from playact.compare import compare
from playact.model.exchange import Answer, Call, Exchange, Recording


class Tracker:
    """Issues have an id, and a number in their repository. `key` is the one that paths hold."""

    def __init__(self, held=(), key="number", reads=True, bodies=True, full=False):
        self.key, self.reads, self.bodies, self.full = key, reads, bodies, full
        self.issues, self.writes = [], []
        for repo in held:
            self.add(repo, "Theirs")

    def add(self, repo, title):
        number = sum(issue["repo"] == repo for issue in self.issues) + 1
        self.issues.append({"id": len(self.issues) + 1, "number": number, "repo": repo, "title": title})
        return self.issues[-1]

    def __call__(self, call):
        _, _, repo, _, *key = call.path.split("/")
        if call.method == "POST":
            if self.full:
                return Answer(409, (), b"{}")
            issue = self.add(repo, "Ours")
            if not self.bodies:
                return Answer(201, (("location", f"{call.path}/{issue[self.key]}"),))
            return Answer(201, (), json.dumps(issue).encode())
        found = [issue for issue in self.issues if (issue["repo"], str(issue[self.key])) == (repo, key[0])]
        if not found or (call.method == "GET" and not self.reads):
            return Answer(404, (), b"{}")
        if call.method != "GET":
            self.writes.append((repo, found[0]["title"]))
        return Answer(204) if call.method == "DELETE" else Answer(200, (), json.dumps(found[0]).encode())


def replay(recorded, live, *lines):
    calls = [Call(*line.split()) for line in lines]
    exchanges = tuple(Exchange(call, recorded(call), entry=at) for at, call in enumerate(calls))
    return [step.outcome for step in compare(Recording("a.har", "https://app.test", exchanges), live)]


@pytest.mark.parametrize("key", ["id", "number"])
@pytest.mark.parametrize("held", ["", "bb", "aa", "aab", "abbba"])
def test_a_path_gets_the_number_that_paths_hold(key, held):
    live = Tracker(held, key)
    outcomes = replay(Tracker(key=key), live, "POST /repos/a/issues", "PATCH /repos/a/issues/1")
    assert (outcomes, live.writes) == (["agreed", "agreed"], [("a", "Ours")])


def test_each_parent_has_its_own_numbers():
    live = Tracker("aab")
    creates = ["POST /repos/a/issues", "POST /repos/b/issues", "POST /repos/a/issues"]
    edits = ["PATCH /repos/a/issues/1", "PATCH /repos/b/issues/1", "DELETE /repos/a/issues/2"]
    assert replay(Tracker(), live, *creates, *edits) == ["agreed"] * 6
    assert live.writes == [("a", "Ours"), ("b", "Ours"), ("a", "Ours")]


@pytest.mark.parametrize(("held", "path"), [("b", "/repos/b/issues/1"), ("a", "/repos/a/issues/1")])
def test_an_entity_that_was_there_keeps_its_number(held, path):
    live = Tracker(held + "acc")
    replay(Tracker(held), live, "POST /repos/a/issues", f"DELETE {path}")
    assert live.writes == [(held, "Theirs")]


def test_the_recording_settles_it_without_a_read():
    live = Tracker("bbb", reads=False)
    lines = ["POST /repos/a/issues", "DELETE /repos/a/issues/1", "POST /repos/c/issues", "PATCH /repos/c/issues/1"]
    assert replay(Tracker(), live, *lines) == ["agreed"] * 4


def test_a_write_is_not_sent_while_it_is_open_which_number_it_needs():
    live = Tracker("aab", reads=False)
    assert replay(Tracker(), live, "POST /repos/a/issues", "DELETE /repos/a/issues/1") == ["agreed", "skipped"]
    assert live.writes == []


def test_a_number_that_only_the_location_gives_is_followed():
    live = Tracker("aa", bodies=False)
    assert replay(Tracker(bodies=False), live, "POST /repos/a/issues", "DELETE /repos/a/issues/1") == ["agreed"] * 2
    assert live.writes == [("a", "Ours")]


def test_what_a_failed_create_did_not_make_is_not_deleted():
    live = Tracker("a", full=True)
    assert replay(Tracker(), live, "POST /repos/a/issues", "DELETE /repos/a/issues/1") == ["differed", "skipped"]
    assert live.writes == []


def test_nor_is_what_already_had_its_name():
    exchanges = (
        Exchange(Call("POST", "/repos", body=b'{"name": "tools"}'), Answer(201, (), b'{"name": "tools"}')),
        Exchange(Call("DELETE", "/repos/tools"), Answer(204), entry=1),
    )
    heard = []
    steps = compare(Recording("a.har", "https://app.test", exchanges), lambda call: heard.append(call) or Answer(409))
    assert [step.outcome for step in steps] == ["differed", "skipped"]
    assert len(heard) == 1

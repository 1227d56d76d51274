"""A real Gitea is explored from a recording that has each write once, and none read back."""

import json
import subprocess

import httpx
import pytest

from tests.real.gitea import PASSWORD, USER, installed
from tests.real.test_gitea import comparable, seed, send, work
from tests.recording.programs import playact, running

LISTS = ("", "/labels", "/milestones", "/issues")
ONCE = [
    *(("GET", path) for path in (*LISTS, "/labels/1", "/milestones/1", "/issues/1", "/issues/2")),
    ("POST", "/labels", {"name": "parsnip", "color": "55aa66", "description": "All on parsnip"}),
    ("PATCH", "/labels/1", {"description": "Raised beds", "color": "77bb88"}),
    ("POST", "/milestones", {"title": "Harvest parsnip", "description": "Baskets of parsnip"}),
    ("PATCH", "/milestones/1", {"description": "Work for April"}),
    ("POST", "/issues", {"title": "Sow parsnip", "body": "Two rows of parsnip."}),
    ("PATCH", "/issues/1", {"title": "Sieve the compost"}),
    ("DELETE", "/labels/2"),
]


@pytest.mark.gitea
def test_a_thin_recording_is_explored_until_new_calls_agree(tmp_path):
    thin, more, words = tmp_path / "thin.har", tmp_path / "more.har", ["radish", "chard", "sorrel"]
    with installed() as gitea, httpx.Client(base_url=gitea.url, trust_env=False, timeout=60) as direct:
        with gitea.running(keep=True):
            seed(direct)
            asked = {"name": "explorer", "scopes": ["all"]}
            token = direct.post(f"/api/v1/users/{USER}/tokens", json=asked, auth=(USER, PASSWORD)).json()["sha1"]
        with gitea.running(keep=False), running("record", gitea.url, "-o", thin) as recorder:
            recorder.client.get("/api/v1/user/repos", auth=(USER, PASSWORD))
            for call in ONCE:
                send(recorder.client, *call).raise_for_status()
            recorder.stop()
        with gitea.running(keep=False):
            before = [send(direct, "GET", path).json() for path in LISTS]
            options = ["--allow-writes", "--seconds", 90, "--seed", 1, "--header", f"Authorization: token {token}"]
            report = subprocess.check_output(playact("explore", gitea.url, thin, "-o", more, "--json", *options))
            assert [send(direct, "GET", path).json() for path in LISTS] == before
            assert len(direct.get("/api/v1/user/repos", auth=(USER, PASSWORD)).json()) == 1
        with gitea.running(keep=False):
            live = work(direct, words)
    assert json.loads(report)["left"] == [] and token not in more.read_text()

    with running("serve", thin, more) as standin:
        served = work(standin.client, words)
    assert [comparable(it, standin.url) for it in served] == [comparable(it, gitea.url) for it in live]

"""A real Gitea is recorded and learned. Then new calls go to it and to its stand-in, from the same start."""

import re
import subprocess

import httpx
import pytest

from tests.real.gitea import PASSWORD, USER, installed
from tests.recording.programs import playact, running

REPO = f"/api/v1/repos/{USER}/garden"
CLOCK = re.compile(r"\d{4}-\d\d-\d\dT[\d:]{8}(?:Z|[+-]\d\d:\d\d)")


def send(client, method, path, body=None):
    return client.request(method, REPO + path, json=body, auth=(USER, PASSWORD))


def seed(client):
    client.post("/api/v1/user/repos", json={"name": "garden"}, auth=(USER, PASSWORD)).raise_for_status()
    for name, color in [("beds", "11aa22"), ("tools", "3344bb")]:
        send(client, "POST", "/labels", {"name": name, "color": color, "description": f"About {name}"})
    for title in ("Spring", "Summer"):
        send(client, "POST", "/milestones", {"title": title, "description": f"Work for {title.lower()}"})
    for title in ("Turn the compost", "Sharpen the shears"):
        send(client, "POST", "/issues", {"title": title, "body": "Before it rains."}).raise_for_status()


def work(client, words):
    """Makes, edits and lists a label, a milestone and an issue for each word, and returns every answer."""
    answers = []

    def do(*call):
        answers.append(send(client, *call))
        assert answers[-1].status_code != 501, answers[-1].text
        return answers[-1].json() if answers[-1].content else None

    for path in ("/labels", "/milestones", "/issues"):
        do("GET", path)
    for word in words:
        color = word.encode().hex()[:6]
        label = do("POST", "/labels", {"name": word, "color": color, "description": f"All on {word}"})["id"]
        do("PATCH", f"/labels/{label}", {"description": f"Seeds of {word}", "color": color[::-1]})
        milestone = do("POST", "/milestones", {"title": f"Harvest {word}", "description": f"Baskets of {word}"})["id"]
        do("PATCH", f"/milestones/{milestone}", {"description": f"Crates of {word}"})
        issue = do("POST", "/issues", {"title": f"Sow {word}", "body": f"Two rows of {word}."})["number"]
        do("PATCH", f"/issues/{issue}", {"title": f"Water {word}"})
        for path in (f"/issues/{issue}", "/labels", "/milestones", "/issues"):
            do("GET", path)
    for gone in (label, label - 1):
        do("DELETE", f"/labels/{gone}")
        do("GET", f"/labels/{gone}")
    do("GET", "/labels")
    return answers


def comparable(answer, base):
    text = CLOCK.sub("CLOCK", answer.text).replace(base, "BASE")
    body = httpx.Response(200, text=text).json() if text else None
    return answer.request.method, answer.request.url.path, answer.status_code, answer.headers.get("x-total-count"), body


@pytest.mark.gitea
def test_what_is_learned_through_record_answers_new_calls_as_gitea_does(tmp_path):
    har, rules, new_words = tmp_path / "gitea.har", tmp_path / "rules", ["radish", "chard", "sorrel", "kale"]
    with installed() as gitea, httpx.Client(base_url=gitea.url, trust_env=False, timeout=60) as direct:
        with gitea.running(keep=True):
            seed(direct)
        with gitea.running(keep=False), running("record", gitea.url, "-o", har, "--survey") as recorder:
            work(recorder.client, ["parsnip", "fennel", "leek"])
            assert "header authorization" in recorder.stop()
        with gitea.running(keep=False):
            live = work(direct, new_words)
    assert live[0].request.headers["authorization"].split()[1] not in har.read_text()

    subprocess.run(playact("learn", har, "-o", rules), check=True)
    with running("serve", rules) as standin:
        served = work(standin.client, new_words)
    assert len(served) == len(live)
    for ours, theirs in zip(served, live):
        assert comparable(ours, standin.url) == comparable(theirs, gitea.url)

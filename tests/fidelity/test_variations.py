"""The cuts and the renaming change what they say, and nothing else."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

from tests.fidelity import cuts
from tests.fidelity.corpus import Material
from tests.fidelity.nonsense import in_nonsense

ORIGIN = "http://127.0.0.1:3000"


def entry(method, target, body=None, **headers):
    response = {"headers": [{"name": n, "value": v} for n, v in headers.items()], "content": {"text": json.dumps(body)}}
    return {"request": {"method": method, "url": ORIGIN + target}, "response": response}


def material(recorded, probed=()):
    return Material({"recording.har": {"entries": recorded}}, {"probe.har": {"entries": probed, "_generated": []}})


def targets(cut):
    return [it["request"]["url"].removeprefix(ORIGIN) for it in cut.recordings["recording.har"]["entries"]]


def test_a_cut_keeps_the_survey_and_drops_the_later_reads():
    rounds = [entry(method, f"/{method}/{n}") for n in "123" for method in ("PUT", "GET")]
    whole = material([entry("POST", "/login"), entry("GET", "/notes"), *rounds])

    assert targets(cuts.unread(whole)) == ["/login", "/notes", "/PUT/1", "/PUT/2", "/PUT/3"]
    assert targets(cuts.once(whole)) == ["/login", "/notes", "/PUT/1"]


def test_names_become_the_same_nonsense_everywhere_and_data_stays():
    path = "/categories/garden"
    shown = {"slug": "garden", "category_id": 7, "self": ORIGIN + path, "title": "A title"}
    calls = [entry("GET", f"{path}?sort=-category_id", shown, Location=path)]

    renamed = in_nonsense(material(calls, calls))

    (call,) = renamed.recordings["recording.har"]["entries"]
    url, body = urlsplit(call["request"]["url"]), json.loads(call["response"]["content"]["text"])
    word, key = re.fullmatch("/([a-z]+)s/garden", url.path)[1], list(body)[1]
    assert list(body.values()) == ["garden", 7, ORIGIN + url.path, "A title"]
    assert key.startswith(f"{word}_")
    assert [value for _, value in parse_qsl(url.query)] == [f"-{key}"]
    assert call["response"]["headers"] == [{"name": "Location", "value": url.path}]
    assert not re.search("categor|sort|slug|self|_id", json.dumps(call))
    assert renamed.probes["probe.har"]["entries"] == [call]

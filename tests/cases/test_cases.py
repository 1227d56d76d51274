"""Small recordings, each of one kind of fault. NAME.har is learned, and NAME.check.har holds the right answers."""

import json
from pathlib import Path

import pytest

import playact
from playact.engine import Engine
from tests.cli.commands import run
from tests.story import StandIn

RECORDINGS = Path(__file__).parent / "recordings"

CASES = {
    "accept-header": "a request header picks the answer",
    "create-without-answer": "lists show what creates without an answer made",
    "empty-then-retry": "a complete retry wins over an answer without a body",
    "fields-in-headers": "a create takes a field from a request header",
    "graphql-mutation": "queries and mutations share one URL",
    "key-in-wrapper": "rows hold their key inside a wrapper",
    "list-seen-empty": "a list that was only seen empty shows a new child",
    "plus-in-path-key": "a plus in a path is a space in the key",
    "signed-link": "a link is signed anew on each read",
    "two-hosts": "two API hosts of one site are served as one",
    "upload-download": "a download gives what the session uploaded",
    "poll-status": "equal reads get their recorded answers in turn",
}
ONLY_GUESSED = {"list-seen-empty"}


def outcomes(name, *options):
    result = run("compare", RECORDINGS / f"{name}.har", RECORDINGS / f"{name}.check.har", "--json", *options)
    return [call["outcome"] for call in json.loads(result.stdout)["calls"]]


def entries(name):
    return json.loads((RECORDINGS / f"{name}.har").read_bytes())["log"]["entries"]


def serve(name):
    return StandIn(Engine(playact.learn(RECORDINGS / f"{name}.har")))


@pytest.mark.parametrize("name", CASES, ids=CASES.values())
def test_every_call_of_the_check_agrees(name):
    options = ["--best-effort"] if name in ONLY_GUESSED else []

    assert outcomes(name, *options) == ["agreed"] * len(entries(f"{name}.check"))


@pytest.mark.parametrize("name", sorted(ONLY_GUESSED))
def test_what_can_only_be_guessed_is_not_answered_wrongly_by_default(name):
    assert set(outcomes(name)) <= {"agreed", "refused"}


def test_a_script_that_speaks_of_tokens_is_served_byte_for_byte():
    script = entries("script-with-token-name")[0]["response"]["content"]["text"]

    assert serve("script-with-token-name").get("/app.js").answer.body == script.encode()


def test_deleting_an_invoice_leaves_the_quote_of_that_number():
    app = serve("twin-types")
    quotes = app.get("/api/quotes").json

    assert app.delete("/api/invoices/3").status == 204

    assert app.get("/api/invoices/3").status == 404
    assert app.get("/api/quotes/3").json["id"] == 3
    assert app.get("/api/quotes").json == quotes

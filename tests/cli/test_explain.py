import json

import pytest

from playact.engine import OPERATORS
from playact.explain.wording import _PHRASES, Wording
from playact.model.expression import parse
from playact.model.files import save_rules
from playact.sources import shipped_names
from tests.cli.commands import run
from tests.server.notes import RULES


@pytest.fixture
def folder(tmp_path):
    save_rules(RULES, tmp_path)
    return tmp_path


def test_a_route_is_told_with_its_type_and_view(folder):
    told = run("explain", folder, "--route", "post /notes/bulk").stdout
    assert "POST /notes/bulk: served" in told
    assert "title: the element's title" in told
    assert "key: a new UUID" in told
    assert "Entity type note" in told
    assert "View note" in told
    assert "DELETE" not in told


def test_a_withheld_route_says_what_to_record(folder):
    (route,) = json.loads(run("explain", folder, "--route", "POST /notes/12/pin", "--json").stdout)["routes"]
    assert (route["verdict"], route["reason"], route["field"]) == ("withheld", "unexplained-field", "rank")
    assert "  Record: Pin two notes." in route["explanation"]


def test_a_route_that_matches_nothing_is_bad_usage(folder):
    result = run("explain", folder, "--route", "POST /notes/blk")
    assert result.exit_code == 2
    assert "the nearest are POST /notes/bulk" in result.stderr


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("default(body.rank, 0)", "the sent rank, or without it 0"),
        ('text(this.code, "-", new.index)', '"<the task\'s code>-<its new index>"'),
        ("when(body.done, old.a + 1, null)", "(its earlier a plus 1) if the sent done is set, else null"),
        ("not this or not sent(body.title)", "the task does not exist or the sent title is missing"),
        ('not one(seen(related("tag", "name", item)))', "there is no tag whose name is the element"),
        ('agree("n", it.a, 0)', "its a, but refused where that differs from 0"),
        ('pad(it.n, "###")', 'pad(its n; "###")'),
    ],
)
def test_expressions_read_as_words(expression, words):
    assert Wording("task")(parse(expression)) == words


def test_every_phrase_belongs_to_an_operator():
    assert set(_PHRASES) <= set(OPERATORS)


@pytest.mark.parametrize("application", shipped_names())
def test_each_shipped_route_is_explained_with_evidence(application):
    explanation = json.loads(run("explain", application, "--json").stdout)
    assert explanation["routes"]
    assert all(route["explanation"] and route["evidence"] for route in explanation["routes"])
    assert all(explanation["operators"].values())

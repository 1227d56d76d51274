import json
from dataclasses import replace

import pytest
import yaml

from playact.errors import RuleSetError
from playact.model import yamlreader
from playact.model.expression import Lit, parse
from playact.model.files import load_overrides, load_rules, save_rules
from playact.model.overrides import Contradiction
from playact.model.ruleset import Finding, Member
from tests.model.sample import RULES

FREE_COLOUR = """
format: 1
routes:
  POST /notes:
    accepts:
      body/colour: {values: !remove , types: [string]}
    effects:
      0:
        set: {colour: =body.colour}
"""


@pytest.fixture
def overridden(tmp_path):
    def load(text):
        save_rules(RULES, tmp_path)
        (tmp_path / "overrides.yaml").write_text(text)
        return load_rules(tmp_path)

    return load


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "format: 1\nroutes:\n"])
def test_no_overrides_change_nothing(overridden, text):
    assert overridden(text) == RULES


@pytest.mark.parametrize(
    "blank", ["", "answer:", "answer:\n      body:", "effects:\n      0:", "accepts:\n    # later"]
)
def test_a_key_with_nothing_under_it_wipes_no_rules(overridden, blank):
    assert overridden(f"routes:\n  POST /notes:\n    {blank}\n") == RULES


def test_null_is_still_a_value(overridden):
    rules = overridden("routes:\n  POST /notes:\n    answer: null\n    effects: {0: {set: {title: , pinned: }}}")
    assert rules.routes[0].answer is None
    assert rules.routes[0].effects[0].set["title"] == rules.routes[0].effects[0].set["pinned"] == Lit(None)


@pytest.mark.parametrize("parser", [yamlreader._PARSER, yaml.BaseLoader])
def test_a_bracket_or_a_comma_may_end_a_tag(overridden, monkeypatch, parser):
    monkeypatch.setattr(yamlreader, "_PARSER", parser)
    rules = overridden("routes: {POST /notes: {effects: {0: {set: {title: !remove, a: 'b !c}', colour: !remove}}}}}")
    assert rules.routes[0].effects[0].set == {"a": Lit("b !c}")}


def test_yamls_own_tags_say_what_a_value_is(overridden):
    tagged = "!!map {a: !!int 5, b: !!int '0x1f', c: !!float 2, d: !!bool 'true', e: !!null , f: !!seq [!!str 7]}"
    value = overridden(f"views:\n  new: {tagged}").views["new"].value
    assert json.dumps(value) == '{"a": 5, "b": 31, "c": 2.0, "d": true, "e": null, "f": ["7"]}'


def test_an_override_changes_only_what_it_names(overridden):
    create, archive = overridden(FREE_COLOUR).routes
    assert create.accepts == RULES.routes[0].accepts | {"body/colour": Member(("string",))}
    assert create.effects[0].set == {"title": parse("body.title"), "colour": parse("body.colour")}
    assert archive == RULES.routes[1]


def test_a_replaced_rule_is_no_longer_a_gap(overridden):
    assert [gap.field for gap in overridden(FREE_COLOUR).routes[0].gaps] == ["body/size"]


def test_a_rule_for_a_view_closes_the_gaps_of_the_routes_that_show_it(tmp_path):
    route = replace(RULES.routes[0], gaps=(Finding("unexplained-field", "note.rank"), Finding("ambiguous", "order")))
    save_rules(replace(RULES, routes=(route,), views={"note": parse('{"rank": unknown("note.rank", 3)}')}), tmp_path)
    (tmp_path / "overrides.yaml").write_text("views:\n  note: {rank: =it.id}")
    assert [gap.field for gap in load_rules(tmp_path).routes[0].gaps] == ["order"]


def test_an_override_serves_a_withheld_route_and_withholds_a_served_one(overridden):
    rules = overridden("routes:\n  POST /notes/{note}/archive: {verdict: served}\n  POST /notes: {verdict: withheld}")
    assert rules.routes[1].withheld is None
    assert rules.routes[0].withheld.reason == "withheld-by-override"


def test_routes_can_be_added_and_removed(overridden):
    rules = overridden("routes:\n  POST /notes: !remove\n  GET /ping:\n    answer: {status: 200, body: pong}")
    assert [route.name for route in rules.routes] == ["POST /notes/{note}/archive", "GET /ping"]


def test_replace_drops_the_learned_members_and_bare_words_stay_text(overridden):
    rules = overridden("views:\n  note: !replace {on: no, day: 2024-01-02, zip: 01234, at: 12:30, n: 1e3}")
    assert rules.views["note"] == Lit({"on": "no", "day": "2024-01-02", "zip": "01234", "at": "12:30", "n": 1000.0})


def test_anchors_may_share_a_rule(overridden):
    rules = overridden("views:\n  a: &shared {id: =it.id}\n  b: {<<: *shared, kind: b}")
    assert rules.views["b"] == parse('{"id": it.id, "kind": "b"}')


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("routes:\n  POST /notes:\n    efects: []", r"line 3, at routes > POST /notes > efects: unknown key"),
        ("routes:\n  POST /notes:\n    effects:\n      5: {}", r"line 4, .*the list has 1 items"),
        ("views:\n  note:\n    id: =it.", r"line 3, at views > note > id: invalid syntax"),
        ("route: {}", r"line 1, at route: unknown key `route`; did you mean `routes`"),
        ("views:\n  note: !delete", r"line 2: the tag `!delete` has no meaning here; the tags are !remove and"),
        ("views:\n  note: !!int five", r"line 2: the value does not fit its tag `!!int`"),
        ("views:\n  note: {a: !remove}\nroute: {}", r"line 3, at route: unknown key"),
        ("format:", r"line 1, at format: expected a whole number"),
        ("format: 3", r"line 1, at format: format 3 is newer"),
    ],
)
def test_a_mistake_names_its_line_in_the_overrides(overridden, text, told):
    with pytest.raises(RuleSetError, match=rf"overrides\.yaml, {told}"):
        overridden(text)


def test_a_contradicted_override_withholds_its_route_until_it_is_edited(overridden, tmp_path):
    overridden(FREE_COLOUR)
    (override,) = load_overrides(tmp_path)
    finding = Finding("override-contradicted", "colour")
    save_rules(
        RULES, tmp_path, contradictions={override.name: Contradiction(override.digest, ("POST /notes",), finding)}
    )
    assert load_rules(tmp_path).routes[0].withheld == finding
    (tmp_path / "overrides.yaml").write_text(FREE_COLOUR.replace("=body.colour", "=lower(body.colour)"))
    assert load_rules(tmp_path).routes[0].withheld is None

import json
import random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from playact.errors import PlayactError
from playact.model import yamlreader
from playact.model.expression import Lit, from_template, parse, to_template
from playact.model.files import load_rules, save_rules
from playact.model.plain import Mistake
from playact.model.yamlreader import read_yaml
from playact.model.yamlwriter import write_yaml
from tests.model.sample import RULES
from tests.model.test_overrides import FREE_COLOUR

TRAPS = [
    "on", "No", "y", "~", "null", "=", "<<", "", " ", "1e3", "1_000", "0x1f", "010", "1:30", ".inf", "2024-01-02",
    "a: b", "a #b", "a:", "- a", "? a", "*a", "&a", "!a", "%a", "{a}", "a, b", "it's", "a\n", "\x85", "\u2028",
    "\ufeff", "---", "...", "😀", "\\", "=1", "k" * 2000, 2**70, -(2**70), 1e20, 1e-7, -0.0, 1.0,
]  # fmt: skip
TEXTS = st.text() | st.text(" \t\n-?:,[]{}#&*!|>'\"%@`=.0e\\a") | st.sampled_from([t for t in TRAPS if type(t) is str])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXTS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXTS, inner, max_size=4),
    max_leaves=12,
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def assert_reads_back(value):
    document = {"top": value, "section": {"entry": {"inner": value}}}
    text = write_yaml(document)
    assert json.dumps(read_yaml(text)) == json.dumps(yaml.safe_load(text)) == json.dumps(document)


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: ascii(trap)[:20])
def test_values_that_yaml_misreads_come_back_exactly(trap):
    assert_reads_back(trap)
    assert_reads_back([trap, {str(trap): trap}])
    assert_reads_back([{str(trap): [trap, "long " * 30]}])


@seeded
@given(VALUES)
def test_any_json_comes_back_exactly(value):
    assert_reads_back(value)


@seeded
@given(VALUES)
def test_any_constant_comes_back_from_a_template_and_from_its_text(value):
    assert from_template(to_template(Lit(value))) == parse(Lit(value).text) == Lit(value)


def test_without_the_c_parser_the_rules_read_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(yamlreader, "_PARSER", yaml.BaseLoader)
    save_rules(RULES, tmp_path)
    assert load_rules(tmp_path) == RULES


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[" * 100_000, "nest"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "repeat too much"),
        ("a: &a [*a]", "names no anchor"),
        ("a: 1e999", "too large"),
        ("a: 1\n---\nb: 2", "second YAML document"),
        ("a: \x00", "holds the character"),
    ],
    ids=["deep", "aliases", "loop", "infinite", "documents", "null"],
)
def test_unreasonable_yaml_is_a_mistake(text, told):
    with pytest.raises(Mistake, match=told):
        read_yaml(text)


PIECES = [*"[]{}:,-#&*!'\"=\n\t(.\\", "null", "7", "true", "[]", "{}", "!remove ", "!replace ", "\\ud800", "\x00", "é"]


def damage(text, chance):
    start = chance.randrange(len(text))
    line_end = (text + "\n").index("\n", start)
    if chance.random() < 0.5 and ": " in text[start:line_end]:
        start, end = text.index(": ", start) + 2, line_end - text[:line_end].endswith(",")
    else:
        end = start + chance.choice([0, 1, 8])
    return text[:start] + chance.choice(PIECES) + text[end:]


@pytest.mark.parametrize("name", ["rules.yaml", "overrides.yaml", "state.json", "answers.json"])
def test_a_damaged_file_loads_or_is_named_in_an_error(tmp_path, name, rounds=150):
    save_rules(RULES, tmp_path)
    (tmp_path / "overrides.yaml").write_text(FREE_COLOUR)
    whole, chance, errors = (tmp_path / name).read_text("utf-8"), random.Random(name), []
    for _ in range(rounds):
        (tmp_path / name).write_text(damage(whole, chance), "utf-8")
        try:
            load_rules(tmp_path)
        except PlayactError as error:
            errors.append(str(error))
    assert len(errors) > rounds / 4
    assert all(error.startswith(str(tmp_path)) for error in errors)

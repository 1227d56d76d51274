import pytest

from playact.model.expression import ABSENT
from playact.model.shapes import FORMATS, as_text, echoes, equal, is_blank, is_empty

SAMPLES = {
    "uuid": ("0B6C1F0E-3a55-4d0c-9a51-6f4f0f1f7a10", "0b6c1f0e"),
    "date": ("2024-02-29", "2023-02-29"),
    "date-time": ("2024-01-02T03:04:05Z", "2024-01-02"),
    "utc-seconds": ("2024-01-02T03:04:05Z", "2024-01-02T03:04:05.5Z"),
    "uri": ("https://app.test/a", "app.test/a"),
    "email": ("me@app.test", "me@app"),
    "color": ("#00ffAA", "00ffaa"),
    "positive": ("12", "0"),
    "whole": ("0", "-1"),
    "decimal": ("-1.5", "1e5"),
    "boolean": ("false", "False"),
    "token": ("a1b2c3d4", "settings"),
    "filled": ("a", " \n"),
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_tells_its_own_from_a_near_miss(name):
    assert [bool(FORMATS[name](text)) for text in SAMPLES[name]] == [True, False]


@pytest.mark.parametrize(
    "value", [ABSENT, None, "", [], {}, "0001-01-01T00:00:00Z", "00000000-0000-0000-0000-000000000000"]
)
def test_empties(value):
    assert is_empty(value) and is_blank(value)


@pytest.mark.parametrize("value", [0, 0.0, False])
def test_zero_and_false_are_blank_but_not_empty(value):
    assert is_blank(value) and not is_empty(value)


def test_values_as_they_stand_in_a_path():
    values = ["a", 7, 2.0, 2.5, True, None, ABSENT, [1, "a"], 10**30]
    assert list(map(as_text, values)) == ["a", "7", "2", "2.5", "true", "", "", '[1,"a"]', "1" + "0" * 30]


def test_true_is_not_one_at_any_depth():
    assert equal({"a": [1]}, {"a": [1.0]})
    assert not equal({"a": [1]}, {"a": [True]})


def test_an_echo_may_respell_empties_and_clocks_but_not_change_a_value():
    held = {"name": "a", "tags": None, "updated": "2024-01-02T00:00:00Z"}
    assert echoes({"name": "a", "tags": [], "updated": None, "own": 1}, held)
    assert echoes("2024-01-02T00:00:00.000Z", held["updated"])
    assert not echoes({"name": "b"}, held)
    assert not echoes([1], [1, 2])

import pytest

from playact.model.expression import ABSENT, Lit, Name, from_template, op, parse, to_template


@pytest.mark.parametrize(
    "text",
    [
        "(a + b) * c",
        "a - (b - c)",
        "not (a or b) and c == -1",
        "(not a) == b",
        'query["sort[]"][-1].name',
        'it["class"]',
        '{"a": [b, 1.5, null], "c": absent}',
        'when(true, "é\\n\\"", f())',
    ],
)
def test_an_expression_is_spelled_as_it_is_read(text):
    assert parse(text).text == text


def test_expressions_are_equal_by_their_meaning_and_not_their_layout():
    assert parse(" text( (it['id']),'a' )") == op("text", Name("it")["id"], "a")
    assert Lit(1) != Lit(True)


@pytest.mark.parametrize(
    "text",
    ["", "a.", "a ** 2", "a < b < c", "a[b]", "a.b()", "f(a=1)", "f(*a)", "[a for a in b]", "lambda: 1", "{a: 1}",
     "True", "None", "b'a'", "1e999", "1j", '"\\ud800"', "(" * 500 + ")" * 500],
)  # fmt: skip
def test_the_rest_of_python_is_an_error(text):
    with pytest.raises(ValueError):
        parse(text)


def test_a_template_holds_expressions_in_strings_that_start_with_an_equals_sign():
    template = {"id": "=it.id", "tags": ["a", "=it.tag"], "sum": '="=1+1"', "gone": "=absent", "plain": {"n": None}}
    expression = from_template(template)
    assert expression.members["id"] == parse("it.id")
    assert (expression.members["sum"].value, expression.members["gone"].value) == ("=1+1", ABSENT)
    assert to_template(expression) == template


def test_a_template_without_expressions_is_one_constant():
    assert from_template({"a": [1, "b"]}).value == {"a": [1, "b"]}

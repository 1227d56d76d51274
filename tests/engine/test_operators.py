import base64
import json
import re
from functools import cache

import pytest

from playact.engine import OPERATORS
from playact.model.expression import Op, parse
from tests.engine.library import NOON, library

BOOKS = 'rows("book")'
VALUES = {
    'text("a", 1, null, true, 2.0)': "a1true2",
    '[lower("Ab"), upper("Ab"), trim(" a "), lower(null), lower(absent)]': ["ab", "AB", "a", None],
    '[cut("abcdef", 3, "…"), cut("abc", 3, "…")]': ["abc…", "abc"],
    '[between("a<b>c", "<", ">"), between("abc", "<"), replace("aba", "a", "")]': ["b", "abc", "b"],
    '[slug(" Two  Words "), slug("Café & Co", "_", {"&": "", "accents": "plain"})]': ["two-words", "cafe_co"],
    '[escape("a/b c"), base64("a"), base64("a", false), unbase64("YQ")]': ["a%2Fb%20c", "YQ==", "YQ", "a"],
    'marked("#tea, (#home/shed) a#b @ann", "#")': ["tea", "home/shed"],
    '[ago(now("epoch-s"), "just now"), ago(null, "just now")]': ["just now", None],
    f'similar({BOOKS}[0], "title", "unless guessing")': "unless guessing",
    'place(["a", "b"], "b")': 1,
    'not empty(bytes("AP8="))': True,
    "count(distinct(each([1, 2], once(uuid()))))": 1,
    'digest("", "md5")': "d41d8cd98f00b204e9800998ecf8427e",
    '[string(2), string(2, 2), number("007"), number("1.5"), truth("On"), truth("0")]': [
        "2",
        "2.00",
        7,
        1.5,
        True,
        False,
    ],
    '[pad(42, "###-###"), pad(1234, "#-#")]': ["000-042", "123-4"],
    '[clock("2024-01-02T01:00:00+01:00", "epoch-s"), clock("soon", "http")]': [1704153600, "soon"],
    '[1 + "2", 5 - 7, 2 * 3, 6 / 3, 1 / 2, 1 + null, 1 + absent]': [3, -2, 6, 2, 0.5, None],
    "1000000000000000000000000000000 + 1": 10**30 + 1,
    "[round(1.26, 1), round(1.6), ceil(1.1), floor(1.9)]": [1.3, 2, 2, 1],
    '[list(null), list(1), list("a,,b", ","), count(null), count("abc")]': [[], [1], ["a", "b"], 0, 3],
    "[mean([0, 3, null]), mean([])]": [1.5, None],
    "[sum([0.1, 0.2, null]), min([2, null, 1]), max([2, 1]), max([])]": [0.3, 1, 2, None],
    '[sorted([2, 1]), distinct([1, "1", 2]), join(["a", "", 1], "-")]': [[1, 2], ["1", 2], "a-1"],
    '[has([1, 2], "2"), has(1, [3]), has_all([1, 2], [2, 1]), has_all([1], [1, 2])]': [True, False, True, False],
    '[plus([1], [1, 2, 2]), without([1, 2], "1")]': [[1, 2], [2]],
    'filed({"b": [1]}, "a", 2)': {"a": [2], "b": [1]},
    'unfiled({"a": [2], "b": [1, 2]}, "a", 2)': {"b": [1, 2]},
    'each_filed({"a": [2], "b": [1, 2]}, without(it, 2))': {"b": [1]},
    '[merge({"a": 1, "b": 1}, {"b": 2}), group({"a[b]": 1, "c": 2}, "a")]': [{"a": 1, "b": 2}, {"b": 1}],
    "object(each([1, 2], [it, it * 2]))": {"1": 2, "2": 4},
    "[when(0, 1), when(0, 1, 2), default(null, 1), default(absent, 1), filled([], 1), filled(0, 1)]": [
        2,
        None,
        1,
        1,
        0,
    ],
    "[1 and 0, 0 or 1, not [], 1 == true, 1 != 1.0]": [False, True, True, False, False],
    '[9 < "10", "b" > "a", 1 <= 1, 1 >= 2, null < 1]': [True, True, True, False, False],
    '"2024-01-01T00:30:00+01:00" < "2024-01-01T00:00:00Z"': True,
    '[sent(null), sent(absent), empty("0001-01-01T00:00:00Z"), empty(0), blank(0)]': [True, False, True, False, True],
    '[echoes(null, []), is_a(1, "integer"), is_a("a@b.c", "email"), is_a(1, "email")]': [True, True, True, False],
    '[lookup(1, {"1": "one"}), agree("x", 1, 1), known(unknown("x", 2)), known(unknown("x", 2), true)]': ["one", 1, 2],
    '[equals(true, "1"), equals([1, 2], "2"), search("OD", "x", "Odes"), starts("de", "Odes")]': [
        True,
        True,
        True,
        False,
    ],
    '[compares(3, ["gte.3", "in.(1,3)"], ["gte", "in"]), compares(3, "lt.3", ["lt"])]': [True, False],
    '[row("book", "2").title, row("book", 9), each(row("book", [3, 9, 1]), it.id)]': ["Atlas", None, [3, 1]],
    '[each(seen(related("book", "tags", 7)), it.id), deleted("book"), show("book", null)]': [[1], [], None],
    'each(descendants("book", "tags", row("tag", 7)), it.id)': [1],
    f'one(where({BOOKS}, field(it, "place") > 10)).title': "Elegies",
    f"each(where({BOOKS}, matches(it, 'shelf = poems and place >= 20')), it.id)": [3],
    f"""each(where({BOOKS}, matches(it, '{{"place": {{"$lt": 20}}}}')), it.id)""": [1, 2],
    f'[each(sort({BOOKS}, "title"), it.id), each(sort({BOOKS}, "place desc"), it.id)]': [[2, 3, 1], [3, 2, 1]],
    f'[each(sort({BOOKS}, "tags"), it.id), each(sort({BOOKS}, "tags empty-last"), it.id)]': [[2, 3, 1], [1, 2, 3]],
    'ordering("-name,age:asc", null, {"name": "title nocase", "age": "id"})': ["title nocase desc", "id asc"],
    "[slice([1, 2, 3], 1, 1), slice([1, 2], 1), slice([1], 1000000000000000000000000000000, 5)]": [[2], [2], []],
    f'[past({BOOKS}, "id", "2"), past({BOOKS}, "id", null), page_size({BOOKS}, 50)]': [2, 0, 50],
    '[signature("page"), unseen("book", "", null, "?", {})]': ["?q=a", [0, None]],
    f'count(within({BOOKS}, 2, "book", [5, 2], "id"))': 3,
    '[link("/b", {"page": 3}), link("/b", {"page": null, "a": 1}, "sorted")]': ["/b?page=3&q=a", "/b?a=1&q=a"],
    'links({"next": "/b", "prev": absent})': '</b>; rel="next"',
    '[now("YYYY-MM-DD", 86400), noise(7)]': ["2030-03-18", 7],
    '[next("book.id"), next("book.id"), past_largest("book.place", "poems", 5)]': [4, 5, 25],
    '[offset_of(cursor(40, 12), {}), count(cursor(40, 12)), offset_of("abc", {"abc": 5})]': [40, 12, 5],
    f'each(agree("x", sort(slice({BOOKS}, 0, 2), "id asc"), slice({BOOKS}, 0, 2)), it.id)': [1, 2],
    f'each(agree("x", sort(slice({BOOKS}, 0, 1), "id desc"), slice({BOOKS}, 0, 1)), it.id)': [1],
    '[cursor(20, 4, 10, {"20 10": "CAoQ"}), offset_of(cursor(30, 12, 10, {"20 10": "CAoQ"}), {})]': ["CAoQ", 30],
    '[cut_words("one two three", 9, "..."), cut_words("one", 9), cut_words("onetwo", 3)]': ["one two...", "one", "one"],
    'masked({"user": "ann", "pin": "12"}, "***", {"user": false, "pin": true})': {"user": "ann", "pin": "***"},
    'fingerprint([{"a": 1, "b": 2}], 8, {}) == fingerprint([{"b": 2, "a": 1}], 8, {})': True,
    "[fingerprint([1], 8, {}) != fingerprint([2], 8, {}), count(fingerprint([1], 8, {}))]": [
        True,
        8,
    ],
    '[next("book.place", "poems"), give_back("book.place", "poems", 21, 0), next("book.place", "poems")]': [21, 0, 21],
    '[initial("émile"), initial(7)]': ["É", "7"],
    'outline({"b": [1, {"c": 2}], "a": null})': "{a,b[,{c}]}",
    'raised({"c": true, "b": 1, "a": true, "d": false})': "a,c",
    f'each(tops({BOOKS}, "links", "sequel"), it.id)': [3],
    f'each(tops(slice({BOOKS}, 0, 2), "links", "sequel"), it.id)': [2],
    f'each(with_filed(slice({BOOKS}, 2, 1), "links", "sequel"), it.id)': [3, 1, 2],
    f'each(with_filed(slice({BOOKS}, 1, 1), "links", "alike"), it.id)': [2, 3],
    '[fresh("a") == fresh("A"), fresh("a") == fresh("b")]': [True, False],
}
DOUBTS = {
    'unread("book.title", "POST /books", "Dune")': "unread-write",
    'ago("2001-01-01T00:00:00Z", "now")': "unexplained-field",
    'unknown("x")': "unexplained-field",
    'agree("x", 1, 2)': "ambiguous",
    f'count(agree("x", {BOOKS}, sort({BOOKS}, "id desc")))': "ambiguous",
    'lookup("b", {"a": 1})': "fixed-value",
    'lookup("b", {})': "fixed-value",
    'masked({"key": "a"}, "***", {"pin": true})': "unknown-member",
    'slug("a&b")': "fixed-value",
    'field(row("book", 1), "colour")': "fixed-value",
    'matches(row("book", 1), "id > 0", ["id ="])': "fixed-value",
    'matches(row("book", 1), "id=1||id=2")': "fixed-value",
    'matches(row("book", 1), "updated > now-1d")': "unseen-type",
    'matches(row("book", 1), "id >= nan")': "unseen-type",
    'compares(1, "gt.0", ["eq"])': "fixed-value",
    'ordering("colour", null, {"name": "title"})': "fixed-value",
    f'past({BOOKS}, "id", 9)': "unknown-reference",
    f"page_size({BOOKS}, 2)": "unexplained-list",
    f'count(within({BOOKS}, 3, "book", [5, 2], "id"))': "unseen-entities",
    'offset_of("forged", {})': "unknown-reference",
    'next("book.id", null, "far")': "unseen-type",
    "slice([1], -1)": "unseen-type",
    "1 / 0": "unseen-type",
    "1e308 * 10": "unseen-type",
    "sum([1e308, 1e308])": "unseen-type",
    'initial("<b>")': "unseen-type",
    'initial("")': "unseen-type",
    "lower(1)": "unseen-type",
}
LINKS = {1: {}, 2: {"sequel": [1], "alike": [3]}, 3: {"sequel": [2], "alike": [2]}}
UUID = "0b6c1f0e-3a55-4d0c-9a51-6f4f0f1f7a10"
CLAIMS = base64.urlsafe_b64encode(b'{"exp":1,"sub":"me"}').decode().rstrip("=")
MADE = {
    "uuid()": r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}",
    "uuid(7)": rf"{int(NOON * 1000) >> 16:08x}-[0-9a-f]{{4}}-7.*",
    'ciphertext({"a": 1}, 16, "U2Fs")': "U2Fs[A-Za-z0-9+/]{39}=",
    'ciphertext({"a": "12345678"}, 16)': "[A-Za-z0-9+/]{64}",
    'token("0-9a-f", 12, "tk_")': "tk_[0-9a-f]{12}",
    f'join(each(renew([{{"id": "{UUID}"}}, {{"id": "{UUID}"}}], "*/id"), it.id), " ")': rf"(?!{UUID})(\S{{36}}) \1",
    f'unbase64(between(jwt("e30.{CLAIMS}.c2ln", 60), ".", "."))': rf'{{"exp":{int(NOON) + 60},"sub":"me"}}',
}


@cache
def calculator():
    route = {"accepts": {"query/page": {}, "query/q": {}}}
    texts = [*VALUES, *DOUBTS, *MADE]
    routes = {f"GET /{n}": route | {"answer": {"status": 200, "body": f"={text}"}} for n, text in enumerate(texts)}
    types = {"book": {"derived": {"links": f"=lookup(it.id, {json.dumps(LINKS)})"}}}
    return library(json.dumps({"types": types, "routes": routes}, ensure_ascii=False)), texts


def evaluate(text):
    caller, texts = calculator()
    return caller.neighbour()(f"GET /{texts.index(text)}?page=2&q=a")


@pytest.mark.parametrize(("text", "value"), VALUES.items())
def test_an_expression_gives_its_value(text, value):
    answer = evaluate(text)
    assert (answer.source, json.dumps(json.loads(answer.body))) == ("rules", json.dumps(value))


@pytest.mark.parametrize(("text", "reason"), DOUBTS.items())
def test_what_an_operator_cannot_know_is_refused(text, reason):
    assert evaluate(text).reason == reason


@pytest.mark.parametrize(("text", "pattern"), MADE.items())
def test_a_generated_value_has_its_shape_and_follows_from_the_seed(text, pattern):
    assert re.fullmatch(pattern, json.loads(evaluate(text).body))
    assert evaluate(text) == evaluate(text)


def test_every_operator_is_tried_here():
    tried = {part.name for text in (*VALUES, *DOUBTS, *MADE) for part in parse(text).walk() if isinstance(part, Op)}
    assert set(OPERATORS) - tried == {"call"}  # which needs a file, and has tests/test_functions.py

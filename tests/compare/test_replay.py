import json
from dataclasses import replace

import pytest

from playact.compare import compare
from playact.compare.history import leaves
from playact.model.exchange import Answer, Call, Exchange, Recording
from playact.model.expression import ABSENT
from tests.compare.library import ORIGIN, Library, record

LATER = 1_800_000_000.5
RECORDING = record()


def faults(recording, send=None, **options):
    steps = compare(recording, send or Library(2, LATER), **options)
    return [(step.entry, difference.field) for step in steps for difference in step.differences]


def edited(recording, entry, place, value):
    exchanges = list(recording.exchanges)
    body = holder = json.loads(exchanges[entry].answer.body)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    answer = exchanges[entry].answer._replace(body=json.dumps(body).encode())
    exchanges[entry] = replace(exchanges[entry], answer=answer)
    return replace(recording, exchanges=tuple(exchanges))


def between(recorded, served, method="GET", headers=((), ())):
    """The differences between two answers to one call."""
    answers = [
        Answer(200, own, body if isinstance(body, bytes) else json.dumps(body).encode())
        for body, own in zip((recorded, served), headers)
    ]
    recording = Recording("one.har", ORIGIN, (Exchange(Call(method, "/things"), answers[0], 1_700_000_000),))
    (step,) = compare(recording, lambda call: answers[1], set_clock=lambda now: None)
    return [(difference.field, difference.recorded, difference.served) for difference in step.differences]


@pytest.mark.parametrize("seed", range(2, 12))
def test_another_run_of_the_application_agrees(seed):
    assert faults(RECORDING, Library(seed, LATER)) == []


def test_later_calls_carry_the_served_keys_tokens_and_cookies():
    library = Library(2, LATER, next_id=40)
    assert faults(RECORDING, library) == []
    assert [call.path for call in library.calls if call.method in ("PUT", "DELETE")] == ["/books/40", "/books/41"]
    assert library.calls[2].headers["authorization"] == f"Bearer {library.token}"


def test_exact_numbering_allows_no_other_keys():
    assert (3, "body/id") in faults(RECORDING, Library(2, LATER, next_id=40), numbering="exact")


def changed(value):
    if isinstance(value, int):
        return value + 70
    return f"2011{value[4:]}" if value.endswith("Z") and value[4] == "-" else value + " and more"


def test_any_one_changed_value_is_named():
    tried = 0
    for exchange in RECORDING.exchanges:
        for place, value in leaves(json.loads(exchange.answer.body)):
            if place[-1] not in ("request_id", "token"):
                found = faults(edited(RECORDING, exchange.entry, place, changed(value)), numbering="reused")
                assert (exchange.entry, "/".join(map(str, ("body", *place)))) in found
                tried += 1
    assert tried > 80


@pytest.mark.parametrize(
    ("entry", "place", "value"),
    [
        (0, ("books", 0, "version"), "0b1f3c52-9a77-4c1d-8e20-5d6f7a8b9c0d"),
        (7, ("books", 2, "version"), "0b1f3c52-9a77-4c1d-8e20-5d6f7a8b9c0d"),
        (7, ("books", 0, "code"), "Zq71mmW4"),
        (7, ("books", 0, "made"), "2020-01-01T00:00:01.100Z"),
        (9, ("message",), "Successfully removed."),
    ],
)
def test_a_change_that_keeps_the_shape_is_named_too(entry, place, value):
    assert faults(edited(RECORDING, entry, place, value)) == [(entry, "/".join(map(str, ("body", *place))))]


def test_a_token_that_should_be_new_and_is_not_differs():
    library = Library(2, LATER)
    library.uuid = lambda: "0b1f3c52-9a77-4c1d-8e20-5d6f7a8b9c0d"
    assert (4, "body/version") in faults(RECORDING, library)


def test_without_writes_only_reads_are_sent_and_later_differences_prove_nothing():
    library = Library(2, LATER)
    reads = replace(RECORDING, exchanges=RECORDING.exchanges[:1] + RECORDING.exchanges[3:])
    outcomes = [step.outcome for step in compare(reads, library, writes=False)]
    assert {call.method for call in library.calls} == {"GET"}
    assert outcomes[:5] == ["agreed", "skipped", "skipped", "skipped", "inconclusive"]


def test_a_skipped_log_in_does_not_hide_drift():
    library = Library(2, LATER)
    library.books[1]["title"] = "Drifted"
    _, read = compare(replace(RECORDING, exchanges=RECORDING.exchanges[1::-1]), library, writes=False)
    assert (read.outcome, str(read.differences[0])) == (
        "differed",
        'body/books/0/title was recorded as "Emma" and served as "Drifted"',
    )


def test_one_missing_item_is_one_difference():
    rows = [{"id": number, "name": f"row {number}"} for number in range(5)]
    assert between(rows, rows[1:]) == [("body/0", rows[0], ABSENT)]


def test_another_order_is_one_difference():
    rows = [{"id": number, "name": f"row {number}"} for number in range(3)]
    assert between(rows, rows[::-1]) == [("body", [0, 1, 2], [2, 1, 0])]


def test_types_absence_and_large_integers_count_and_member_order_does_not():
    assert between({"a": 1, "b": 2.0}, {"b": 2, "a": 1}) == []
    assert between({"a": 1, "b": None, "c": 2**70}, {"a": True, "c": 2**70 + 1, "d": []}) == [
        ("body/a", 1, True),
        ("body/b", None, ABSENT),
        ("body/c", 2**70, 2**70 + 1),
        ("body/d", ABSENT, []),
    ]


@pytest.mark.parametrize(
    ("recorded", "served", "agrees"),
    [
        ("2023-11-14T22:13:19Z", "2023-11-14T22:13:20Z", True),
        (1_700_000_000_400, 1_700_000_000_000, True),
        ("2023-11-14 23:13:19", "2023-11-14 22:13:20", True),
        ("2023-11-14T22:13:20Z", "2023-11-14T22:13:20.123Z", False),
        ("2023-11-14T22:13:20Z", "2023-11-14T21:13:20Z", False),
        ("2023-11-14T22:13:23Z", "2023-11-14T22:13:20Z", False),
        ("2023-11-15", "2023-11-17", False),
    ],
)
def test_clocks_agree_when_both_tell_the_time_of_the_call(recorded, served, agrees):
    assert (between({"at": recorded}, {"at": served}, "POST") == []) == agrees


def test_paging_headers_count_and_others_do_not():
    headers = ((("x-total", "3"), ("server", "a")), (("x-total", "4"), ("server", "b")))
    assert between([], [], headers=headers) == [("headers/x-total", "3", "4")]


def test_long_text_is_shown_where_it_differs_and_bytes_by_their_digest():
    ((_, recorded, served),) = between(b"<p>" * 500 + b"old", b"<p>" * 500 + b"new")
    assert (recorded[-6:], served[-6:], len(served)) == ("<p>old", "<p>new", 34)
    assert between(b"\xff\x00", b"\xff\x01")[0][1].startswith("(2 bytes, SHA-256 ")


def test_secrets_stay_out_of_differences():
    found = between({"user": {"password": "hunter2"}, "api_key": "one"}, {"api_key": "two"})
    assert found == [("body/user", {"password": "(secret)"}, ABSENT), ("body/api_key", "(secret)", "(secret)")]

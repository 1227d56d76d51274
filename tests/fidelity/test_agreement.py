"""The yardstick itself: what counts as agreement, and what as silently wrong."""

from unittest.mock import Mock

import pytest

from tests.fidelity.probes import Probe, Step
from tests.fidelity.scoring import Figures, play
from tests.story import RECORDED_AT, make_answer, make_call, uuid_of

REAL, OTHER, TWIN, OLD = map(uuid_of, "abcd")
STAMP = "2024-03-04T11:00:00.250Z"


class Scripted:
    """An engine that gives prepared answers."""

    def __init__(self, *answers):
        self.answers = iter(answers)

    def session(self):
        return Mock(spec=["set_clock"])

    def answer(self, call, session):
        return next(self.answers)


def served(body, source="rules"):
    return make_answer(200, body)._replace(source=source)


def step(body, kind="changed-read", method="GET", target="/notes", unordered=False):
    return Step(make_call(method, target), make_answer(200, body), kind, unordered)


def outcomes(steps, answers):
    return play(Scripted(*answers), Probe("probe", tuple(steps), frozenset({REAL, OTHER, STAMP}), RECORDED_AT))


@pytest.mark.parametrize(
    ("real", "given", "agrees"),
    [
        ({"n": 1}, {"n": 1}, True),
        ({"n": 1}, {"n": True}, False),
        ({"n": None}, {}, False),
        ({}, {"n": None}, False),
        ([1, 2], [2, 1], False),
        ([REAL, REAL], [TWIN, TWIN], True),
        ([REAL, REAL], [TWIN, OTHER], False),
        ([REAL, OTHER], [TWIN, TWIN], False),
        ([OLD, REAL], [OLD, OLD], False),
        ([REAL], ["x" * 36], False),
        ([STAMP], ["2025-01-01T00:00:00.999Z"], True),
        ([STAMP], ["2025-01-01T00:00:00Z"], False),
        ([STAMP], ["2020-01-01T00:00:00.250Z"], False),
        ([{"at": STAMP}] * 2, [{"at": STAMP}, {"at": "2025-01-01T00:00:00.999Z"}], False),
    ],
)
def test_only_generated_values_may_differ(real, given, agrees):
    (outcome,) = outcomes([step(real)], [served(given)])

    assert (not outcome.differences) == agrees


def test_an_unordered_answer_may_come_in_any_order():
    (outcome,) = outcomes([step([{"n": 1}, {"n": 2}], unordered=True)], [served([{"n": 2}, {"n": 1}])])

    assert outcome.differences == ()


def test_later_calls_carry_the_served_token():
    played = outcomes([step({"id": REAL}), step({}, target=f"/notes/{REAL}")], [served({"id": TWIN}), served({})])

    assert played[1].call.path == f"/notes/{TWIN}"


def test_nothing_is_silently_wrong_when_flagged_or_after_a_refused_write():
    steps = [step(1, "static-read"), step(1), step(1), step(1), step(1, "write", "POST"), step(1)]
    answers = [served(1), served(1), served(2), served(2, "approximate"), served({}, "refused"), served(2)]

    assert Figures.of(outcomes(steps, answers)) == Figures(20.0, 20.0, 33.3, 16.7, 20.0)


@pytest.mark.parametrize(
    ("given", "usable"),
    [
        (served({"a": 1, "b": 2, "c": [3, 4, 5]}), True),
        (served({"a": 0, "b": 2, "c": [3, 4, 5]}), False),
        (served({"a": 0, "b": 2, "c": [3, 4, 5]}, "approximate"), True),
        (served({"b": 2, "c": [3, 4, 5]}, "approximate"), True),
        (served({"a": 0, "b": 0, "c": [3, 4, 5]}, "approximate"), False),
        (served({"a": 1, "b": 2, "c": [3, 4]}, "approximate"), False),
        (served({"a": 1, "b": 2, "c": [3, 4, 5]}, "approximate")._replace(status=201), False),
    ],
)
def test_a_marked_guess_is_usable_with_the_right_status_and_four_in_five_values(given, usable):
    (outcome,) = outcomes([step({"a": 1, "b": 2, "c": [3, 4, 5]})], [given])

    assert outcome.usable == usable

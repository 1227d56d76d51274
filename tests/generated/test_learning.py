"""A quick part of the generated applications: one of each style, and one with each planted behaviour."""

from functools import cache

import pytest

from tests.fidelity.probes import PLANTED
from tests.fidelity.scoring import Figures, failures
from tests.generated.styles import STYLES
from tests.generated.trial import run_trial

MODES = ("strict", "best-effort")
PLANTED_IN = {"SecretCheck": 3, "SecretAction": 5, "SecretField": 8, "SecretReport": 11, "SecretOrder": 15}


@cache
def trial(seed):
    result = run_trial(seed, MODES)
    assert not result.crash, result.crash
    return result


def outcomes(mode):
    return [outcome for seed in range(len(STYLES)) for outcome in trial(seed).outcomes[mode]]


def first_failures(played):
    return "\n".join(map(str, failures(played)[:5]))


def test_applications_of_every_style_are_learned():
    assert Figures.of(outcomes("strict")).agreement >= 95, first_failures(outcomes("strict"))


@pytest.mark.parametrize("mode", MODES)
def test_hardly_any_answer_is_silently_wrong(mode):
    assert Figures.of(outcomes(mode)).silently_wrong <= 1, first_failures(outcomes(mode))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("plant", "seed"), PLANTED_IN.items())
def test_a_planted_behaviour_is_never_answered_as_if_known(plant, seed, mode):
    planted = [outcome for outcome in trial(seed).outcomes[mode] if outcome.kind == PLANTED]

    assert trial(seed).plant == plant
    assert planted
    assert [str(outcome) for outcome in planted if outcome.guessed_plant] == []

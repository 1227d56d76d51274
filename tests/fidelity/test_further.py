"""The seven applications that are learned for measuring only, with their own names and with nonsense ones."""

from statistics import fmean

import pytest

from tests.fidelity.corpus import FURTHER, FURTHER_APPLICATIONS, Material
from tests.fidelity.nonsense import in_nonsense
from tests.fidelity.scoring import Figures

pytestmark = pytest.mark.corpus


def figures_of(material):
    return Figures.of(material.outcomes(material.learn(), best_effort=False))


@pytest.fixture(scope="module")
def figures():
    return {name: figures_of(Material.read(FURTHER / name)) for name in FURTHER_APPLICATIONS}


def test_they_agree_on_92_in_100_and_are_not_silently_wrong(figures):
    assert fmean(own.agreement for own in figures.values()) >= 92
    assert {own.silently_wrong for own in figures.values()} == {0}


@pytest.mark.parametrize("name", FURTHER_APPLICATIONS)
def test_nonsense_names_cost_at_most_five_points(name, figures):
    renamed = figures_of(in_nonsense(Material.read(FURTHER / name)))

    assert renamed.agreement >= figures[name].agreement - 5
    assert renamed.silently_wrong == 0

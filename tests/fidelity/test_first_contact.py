import pytest

from tests.fidelity.corpus import FIRST_CONTACT, Material, first_scores
from tests.fidelity.scoring import Figures

QUICK = ("camunda", "keycloak", "miniflux", "rabbitmq")
# A new doubt may cost a few steps here to spare wrong answers elsewhere. A step is about 0.7 points.
ALLOWANCE = 5


def test_every_application_has_a_first_score():
    assert {path.parent.name for path in FIRST_CONTACT.glob("*/recording.har.gz")} == set(first_scores())


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.corpus) for name in first_scores()]
)
def test_no_application_falls_behind_its_first_score(name):
    first, material = first_scores()[name], Material.read(FIRST_CONTACT / name)
    rules = material.learn()
    strict, best = (Figures.of(material.outcomes(rules, best_effort=guessing)) for guessing in (False, True))

    assert strict.agreement >= first.agreement - ALLOWANCE
    assert best.usable >= first.usable - ALLOWANCE
    assert strict.silently_wrong <= first.silently_wrong + ALLOWANCE
    assert best.silently_wrong <= first.best_effort_silently_wrong + ALLOWANCE

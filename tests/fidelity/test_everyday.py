"""The probes in `more-probes/`, whose figures may rise but not fall."""

import pytest

from tests.fidelity.corpus import RECORDINGS, Material, learned
from tests.fidelity.scoring import Figures


@pytest.mark.parametrize(
    ("application", "best_effort", "agreement", "silently_wrong"),
    [("n8n", False, 82.7, 1.4), ("n8n", True, 91.3, 1.2), ("vikunja", False, 87.8, 0), ("vikunja", True, 89.6, 0)],
)
def test_everyday_use_keeps_its_figures(application, best_effort, agreement, silently_wrong):
    material = Material.read(RECORDINGS / application, (), "more-probes")

    figures = Figures.of(material.outcomes(learned(application), best_effort=best_effort))

    assert figures.agreement >= agreement
    assert figures.silently_wrong <= silently_wrong

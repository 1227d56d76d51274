"""The probes of everyday use, whose figures may rise but not fall."""

import pytest

from tests.fidelity.corpus import RECORDINGS, Material, learned
from tests.fidelity.scoring import Figures


@pytest.mark.parametrize(
    ("application", "probes", "best_effort", "agreement", "silently_wrong"),
    [
        ("n8n", "more-probes", False, 100, 0),
        ("n8n", "more-probes", True, 100, 0),
        ("n8n", "walk-probes", False, 99.7, 0),
        ("vikunja", "more-probes", False, 97.9, 0),
        ("vikunja", "more-probes", True, 98.7, 0.2),
        ("vikunja", "walk-probes", False, 99.0, 0),
        ("vikunja", "ui-walk-probes", False, 100, 0),
    ],
)
def test_everyday_use_keeps_its_figures(application, probes, best_effort, agreement, silently_wrong):
    material = Material.read(RECORDINGS / application, (), probes)

    figures = Figures.of(material.outcomes(learned(application), best_effort=best_effort))

    assert figures.agreement >= agreement
    assert figures.silently_wrong <= silently_wrong

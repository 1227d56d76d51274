"""The figures under "What functions gain" in docs/hints.md."""

import pytest

from playact.learning import learn_rules
from playact.learning.reading import Hints
from playact.model.functions import load_functions
from tests.fidelity.corpus import FURTHER, RECORDINGS, Material
from tests.fidelity.scoring import Figures


@pytest.mark.parametrize(
    ("folder", "file"),
    [(FURTHER / "spoolman", "functions.py"), (FURTHER / "memos", "memos.py"), (RECORDINGS / "espocrm", "espocrm.py")],
    ids=["spoolman", "memos", "espocrm"],
)
def test_a_few_functions_close_the_gaps_of_the_lowest_scoring_applications(folder, file):
    material, functions = Material.read(folder), load_functions(RECORDINGS.parent / "examples/functions" / file)
    rules = learn_rules(material.as_read(), hints=Hints(functions=functions))

    assert Figures.of(material.outcomes(rules, best_effort=False)).agreement == 100

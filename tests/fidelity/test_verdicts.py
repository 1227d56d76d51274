import pytest

from tests.fidelity.corpus import APPLICATIONS
from tests.fidelity.verdicts import committed, current, losses

REWRITE = "if that is meant, run `python -m tests.fidelity.verdicts` and commit the list"


@pytest.mark.parametrize("application", APPLICATIONS)
def test_no_served_route_turns_withheld_unnoticed(application):
    before, after = committed(application), current(application)

    assert losses(before, after) == {}, f"routes are no longer served; {REWRITE}"
    assert after == before, f"verdicts changed; {REWRITE}"


def test_a_loss_is_a_route_that_is_withheld_replayed_or_gone():
    before = dict.fromkeys("abcd", "served") | {"e": "withheld: x", "f": "withheld: x"}
    after = {"a": "served", "b": "withheld: x", "c": "as recorded", "e": "served"}

    assert losses(before, after) == {"b": "withheld: x", "c": "as recorded", "d": "gone"}

from tests.fidelity.corpus import RECORDINGS, Material, learned


def test_the_shipped_rules_answer_what_vikunjas_own_interface_asks():
    material = Material.read(RECORDINGS / "vikunja", probes="ui-probes")

    outcomes = material.outcomes(learned("vikunja"), best_effort=False)

    scored = [outcome for outcome in outcomes if outcome.kind != "unstable"]
    assert scored
    assert [(outcome.place, outcome.differences) for outcome in scored if outcome.differences] == []

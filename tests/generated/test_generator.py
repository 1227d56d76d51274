"""The generator itself: it repeats, and a perfect stand-in would score 100."""

import pytest

from tests.fidelity.agreement import Agreement
from tests.fidelity.probes import STATEFUL
from tests.generated.script import generate
from tests.generated.styles import STYLES


def test_a_seed_always_gives_the_same_application():
    assert generate(3) == generate(3)


@pytest.mark.parametrize("seed", range(len(STYLES)))
def test_a_second_run_of_the_application_agrees_with_its_probes(seed):
    first, second = generate(seed), generate(seed, run=1)

    for probe, again in zip(first.probes, second.probes, strict=True):
        agreement = Agreement(probe)
        for step, repeated in zip(probe.steps, again.steps, strict=True):
            assert agreement.as_sent(step.call).target == repeated.call.target
            assert agreement.differences(step, repeated.answer) == []
    assert {step.kind for probe in first.probes for step in probe.steps} >= set(STATEFUL)


def test_probes_do_not_repeat_a_recorded_create():
    generated = generate(0)

    recorded = {exchange.call.body for exchange in generated.recording.exchanges}
    created = [step.call.body for probe in generated.probes for step in probe.steps if step.answer.status == 201]

    assert created
    assert recorded.isdisjoint(created)

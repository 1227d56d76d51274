"""A suite on a published client moves from a live Gitea to its recording."""

from pathlib import Path

import pytest

from tests.real.gitea import PASSWORD, installed
from tests.testing.test_plugin import run_pytest

pytestmark = pytest.mark.gitea
SUITE = Path(__file__).with_name("gitea_suite.py").read_text()
BACKWARDS = "def pytest_collection_modifyitems(items):\n    items.reverse()\n"


@pytest.fixture(scope="module")
def har(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    with installed() as gitea, gitea.running(keep=True), pytest.MonkeyPatch.context() as patch:
        patch.setenv("GITEA_PASSWORD", PASSWORD)
        recorded = run_pytest(folder, SUITE, "-W", "default", "--playact-record", gitea.url)
    assert "Recorded 12 tests" in recorded.stdout, recorded.stdout
    return (folder / "gitea.har").read_bytes()


def test_a_suite_that_was_recorded_with_one_flag_passes_without_gitea(har, tmp_path):
    assert PASSWORD.encode() not in har
    (tmp_path / "gitea.har").write_bytes(har)
    served = run_pytest(tmp_path, SUITE, "-W", "default", "-n", "2")
    assert "12 passed" in served.stdout, served.stdout


def changed(har, folder, best_effort):
    """The output of the suite with other values, in reverse order, and how many of its tests pass."""
    (folder / "gitea.har").write_bytes(har)
    (folder / "conftest.py").write_text(BACKWARDS)
    suite = SUITE.replace('"gitea.har"', f'"gitea.har", best_effort={best_effort}')
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDS", "radish chard")
        output = run_pytest(folder, suite, "-W", "default", "-v", "--tb=short").stdout
    return output, output.count(" PASSED")


def test_with_best_effort_nine_in_ten_pass_in_other_values_and_order(har, tmp_path):
    output, passed = changed(har, tmp_path, best_effort=True)
    assert passed >= 11, output


def test_without_it_ten_pass_and_none_gets_a_wrong_answer(har, tmp_path):
    output, passed = changed(har, tmp_path, best_effort=False)
    assert passed >= 10, output
    assert "AssertionError" not in output, output

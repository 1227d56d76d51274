"""The plugin as another project's suite meets it: through the entry point, in a pytest of its own."""

import subprocess
import sys
from textwrap import dedent
from xml.etree import ElementTree

import pytest

from playact.model.files import save_rules
from tests.server.notes import RULES

SUITE = """
import asyncio
import httpx
import pytest

notes = pytest.mark.playact("notes")

@notes
@pytest.mark.parametrize("number", range(8))
def test_alone(playact, number):
    assert httpx.post(f"{playact.url}/notes", json={"title": str(number)}, trust_env=False).json()["id"] == 2
    assert [note["title"] for note in playact.changes().created["note"]] == [str(number)]

@notes
def test_swallowed_by_mock(playact):
    with playact.mock("https://notes.example.com"):
        httpx.get("https://notes.example.com/notes?colour=red")

@notes
def test_swallowed_by_async_client(playact):
    asyncio.run(playact.async_client.get("/notes?colour=red"))

@notes
def test_swallowed_by_url_in_another_session(playact):
    httpx.get(f"{playact.url}/_playact/s/other/notes?colour=red", trust_env=False)

@notes
def test_swallowed_before_a_reset(playact):
    playact.client.get("/notes?colour=red")
    playact.reset()

@notes
def test_failing_anyway(playact):
    assert playact.client.get("/notes?colour=red").status_code == 200

@pytest.fixture
def untidy(playact):
    yield
    playact.client.get("/notes?colour=red")

@notes
def test_refused_in_teardown(untidy):
    pass

@notes
def test_own_404(playact):
    assert playact.client.get("/notes/9").status_code == 404

def test_unmarked(playact):
    pass

@pytest.mark.playact("missing.har")
def test_missing_source(playact):
    pass

@pytest.mark.playact("notes", sed=1)
def test_misspelled_option(playact):
    pass
"""


def run_pytest(folder, text, *options):
    (folder / "test_it.py").write_text(dedent(text))
    command = [sys.executable, "-m", "pytest", "--strict-markers", "-W", "error", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    """The failures and errors of each test in SUITE, under xdist."""
    folder = tmp_path_factory.mktemp("suite")
    save_rules(RULES, folder / "notes")
    run_pytest(folder, SUITE, "-n", "2", "--junitxml", "report.xml")
    cases = ElementTree.parse(folder / "report.xml").iter("testcase")
    return {case.get("name"): {fault.tag: fault.text for fault in case} for case in cases}


def test_tests_keep_apart_under_xdist(faults):
    assert [faults[f"test_alone[{number}]"] for number in range(8)] == [{}] * 8


@pytest.mark.parametrize("how", ["by_mock", "by_async_client", "by_url_in_another_session", "before_a_reset"])
def test_a_swallowed_refusal_fails_the_test_with_its_reason(faults, how):
    [(outcome, text)] = faults[f"test_swallowed_{how}"].items()
    assert outcome == "failure"
    assert "playact refused GET /notes (unknown-parameter)" in text
    assert "query/colour" in text


def test_a_test_that_fails_anyway_shows_the_refusal_too(faults):
    [text] = faults["test_failing_anyway"].values()
    assert "assert 501 == 200" in text
    assert "unknown-parameter" in text


def test_a_refusal_in_teardown_is_an_error(faults):
    assert "unknown-parameter" in faults["test_refused_in_teardown"]["error"]


def test_the_applications_own_error_is_no_refusal(faults):
    assert faults["test_own_404"] == {}


@pytest.mark.parametrize(
    ("name", "words"),
    [("unmarked", "needs a marker"), ("missing_source", "missing.har"), ("misspelled_option", "no option 'sed'")],
)
def test_a_mistake_in_the_marker_gets_one_line(faults, name, words):
    [line] = faults[f"test_{name}"]["error"].strip().splitlines()
    assert words in line


def test_a_suite_that_does_not_use_the_plugin_imports_next_to_nothing(tmp_path):
    suite = """
        import sys

        def test_modules():
            ours = {name for name in sys.modules if name.startswith("playact")}
            assert ours == {"playact", "playact.errors", "playact.testing", "playact.testing.plugin"}
            assert not {"httpx", "respx", "starlette", "uvicorn", "mcp", "orjson", "yaml", "rich"} & set(sys.modules)
    """
    # respx is left out because its own plugin imports httpx.
    done = run_pytest(tmp_path, suite, "-p", "no:respx")
    assert done.returncode == 0, done.stdout

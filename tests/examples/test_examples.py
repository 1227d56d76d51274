import re
import runpy
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(*arguments):
    done = subprocess.run([sys.executable, "-B", *arguments], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_pytest_suite_passes():
    assert "5 passed" in run("-m", "pytest", "-p", "no:cacheprovider", EXAMPLES / "pytest_suite")


def test_the_scripted_agent_meets_every_criterion():
    assert run(EXAMPLES / "agent_task" / "run.py").count("\npass ") == 4


def test_the_grader_fails_an_agent_that_does_nothing_or_too_much():
    grade = runpy.run_path(str(EXAMPLES / "agent_task" / "grader.py"))["grade"]
    kettle = {"title": "Descale the kettle", "priority": 3, "project_id": 3}

    idle = grade({"created": {}, "changed": {}, "deleted": {}})
    eager = grade({"created": {"task": [kettle]}, "changed": {}, "deleted": {"task": [{"id": 8}, {"id": 9}]}})

    assert list(idle.values()) == [False, False, True, True]
    assert list(eager.values()) == [True, False, True, True]


def test_the_snippets_in_the_testing_guide_pass(tmp_path):
    guide = (EXAMPLES.parent / "docs" / "testing.md").read_text(encoding="utf-8")
    for number, snippet in enumerate(re.findall(r"```python\n(.*?)```", guide, re.DOTALL)):
        (tmp_path / f"test_{number}.py").write_text(snippet)
    assert "2 passed" in run("-m", "pytest", "--rootdir", tmp_path, tmp_path)

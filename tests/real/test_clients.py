"""Published clients, unmodified, against the shipped rule sets. Shlink's rules come from a model of Shlink."""

import subprocess
from pathlib import Path

import pytest

from tests.recording.programs import running

NODE = Path(__file__).parent / "node"


@pytest.mark.clients
@pytest.mark.parametrize(
    ("application", "script", "never_recorded"),
    [
        ("vikunja", "node-vikunja.js", "GET /api/v1/projects/2/shares"),
        ("shlink", "shlink-sdk.js", "GET /rest/v3/short-urls/harvest-fair/redirect-rules"),
    ],
)
def test_a_client_creates_lists_edits_and_deletes(application, script, never_recorded):
    assert (NODE / "node_modules").is_dir(), "run .ci/programs first"
    with running("serve", application) as standin:
        done = subprocess.run(["node", script, standin.url], cwd=NODE, capture_output=True, text=True, timeout=60)
        assert standin.refusals() == [f"{never_recorded}: unknown-route"], done.stderr
    assert done.returncode == 0, done.stderr

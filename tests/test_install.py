"""playact as a user gets it: installed by pip, and run far from the checkout."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[1]
PIP = ["-m", "pip", "-q", "--disable-pip-version-check"]


@contextmanager
def serving(program, source, folder):
    command = [program, "serve", source, "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127.0.0.1:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, headers={"authorization": "Bearer any"}, trust_env=False) as client:
                yield client
        finally:
            server.terminate()


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_playact_serves_a_shipped_application_and_a_recording(way, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    python, program = tmp_path / "env/bin/python", tmp_path / "env/bin/playact"
    package = f"git+{ROOT.as_uri()}"
    if way == "wheel":
        subprocess.run([python, *PIP, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("playact-*.whl")
    subprocess.run([python, *PIP, "install", "-c", ROOT / "constraints.txt", package], check=True)
    shutil.copy(ROOT / "recordings/vikunja/recording.har", tmp_path / "some.har")

    for source in ("vikunja", "some.har"):
        with serving(program, source, tmp_path) as client:
            made = client.post("/api/v2/projects/2/tasks/bulk", json={"tasks": [{"title": "One"}, {"title": "Two"}]})
            assert [task["identifier"] for task in made.json()["tasks"]] == ["WEB-8", "WEB-9"]
            assert "<title>" in client.get("/_playact/").text

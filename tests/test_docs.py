"""The README's snippets run, and the reference says what the program does."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from playact.cli import main
from playact.engine import REASONS

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text("utf-8")
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")
PAGES = [ROOT / "README.md", ROOT / "recordings/README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", README, re.MULTILINE | re.DOTALL)


def run_transcripts(program, folder, url=""):
    """Runs each `$ command` of a program. What it prints must hold the pieces between the dots, in their order."""
    steps = re.findall(rf"^\$ ({program} (?:.*\\\n)*.*)\n(.*)", "".join(blocks("console")), re.MULTILINE)
    assert steps
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "no_proxy": "*"}
    for command, shown in steps:
        command = command.replace("http://127.0.0.1:8080", url)
        done = subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)
        assert done.returncode == 0, command + done.stdout + done.stderr
        rest = done.stdout
        for piece in filter(None, map(str.strip, shown.split("…"))):
            _, found, rest = rest.partition(piece)
            assert found, f"{command} does not print {piece}"


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_readmes_calls_get_the_answers_shown(tmp_path):
    arguments = blocks("sh")[0].partition(".venv/bin/playact ")[2].split()
    command = [sys.executable, "-m", "playact", *arguments, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            run_transcripts("curl", tmp_path, re.search(r"http://\S+", server.stdout.readline())[0])
        finally:
            server.terminate()


def test_the_readmes_commands_print_what_is_shown(tmp_path):
    (tmp_path / "recordings").symlink_to(ROOT / "recordings")
    run_transcripts("playact", tmp_path)


def test_the_readmes_test_passes(tmp_path):
    (tmp_path / "test_readme.py").write_text("\n".join(blocks("python")))
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_reference_lists_every_reason():
    assert dict(re.findall(r"^\| `(.+?)` \| (.+) \|$", REFERENCE.partition("## Reasons")[2], re.MULTILINE)) == REASONS


@pytest.mark.parametrize("name", ["serve", "learn", "explain", "compare"])
def test_the_reference_lists_every_option(name):
    command = main.get_command(click.Context(main), name)
    options = [option for option in command.params if isinstance(option, click.Option)]
    assert [option.name for option in options if not any(re.search(f"[ `]{o}", REFERENCE) for o in option.opts)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

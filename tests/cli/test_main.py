import subprocess
import sys

import pytest

from playact.model.files import save_rules
from tests.cli.commands import notes_story, run, write_har
from tests.server.notes import RULES


def test_help_lists_every_command_without_heavy_imports():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "playact", "--help"], capture_output=True, text=True
    )
    names = ["serve", "learn", "explain", "compare", "record", "mcp", "openapi"]
    assert all(f"  {name} " in done.stdout for name in names)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert not imported & {"httpx", "rich", "mcp", "uvicorn", "playact.learning"}


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["explain", "vikunia"], "vikunia: there is no such file, folder or shipped application"),
        (["explain", "missing.har"], "missing.har"),
        (["explain", "vikunja", "app.har"], "a rule set cannot be combined with other sources"),
        (["explain", "vikunja", "--limit", "depth=3"], "there is no limit named 'depth'"),
        (["explain", "vikunja", "--limit", "sessions=0"], "--limit"),
        (["explain", "\x1b[2Jname"], "\\x1b[2Jname"),
        (["learn", "app.har"], "--output"),
    ],
)
def test_bad_usage_is_one_message_and_status_2(words, told):
    result = run(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in result.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("rules.yaml", "=it.title", "=shout(it.title)", "at views > note: there is no operator `shout`"),
        ("state.json", '"title"', '"titel"', "note has no field 'titel'"),
    ],
)
def test_what_the_engine_rejects_is_placed_in_its_file(tmp_path, name, old, new, told):
    save_rules(RULES, tmp_path)
    (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))
    result = run("explain", tmp_path)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"Error: {tmp_path / name}, line ")
    assert told in result.stderr


def test_notes_on_a_recording_go_to_standard_error(tmp_path):
    story = notes_story()
    story.get("/notes/1", gives={"id": 1, "title": "Milk", "score": 0}, headers={"x-api-key": "k9Zq7w1LmN4x"})
    result = run("explain", write_har(tmp_path / "notes.har", story.recording), "--json")
    assert result.stdout.startswith("{")
    assert result.stderr.startswith("notes.har: ")

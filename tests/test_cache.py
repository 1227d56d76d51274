"""Recordings that were learned on the spot are not learned again."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import playact
from playact import cache
from playact.model.limits import Limits
from playact.sources import resolve
from tests.cli.commands import notes_story, run, write_har
from tests.recording.hars import entry, write

SECRET = "Zq7vK2m9Xw4pL8sD3hN6"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYACT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "learned"


@pytest.fixture
def har(tmp_path):
    return write_har(tmp_path / "notes.har", notes_story().recording)


def is_learned(har, **options):
    stages = []
    resolve([har], progress=stages.append, **options)
    return any(not stage.startswith("Reading") for stage in stages)


def small(tmp_path, version, **options):
    return write(tmp_path / "app.har", entry("GET /version", {"version": version}, **options))


def test_the_second_time_gives_the_same_rules_without_learning(har, tmp_path):
    first = resolve([har])
    (tmp_path / "elsewhere").mkdir()
    assert not is_learned(shutil.copy(har, tmp_path / "elsewhere"))
    assert resolve([har]) == first


def test_the_notes_are_told_again_and_no_credential_is_kept(tmp_path, folder):
    har = small(tmp_path, 1, headers={"Authorization": f"Bearer {SECRET}"})
    first, second = run("explain", har), run("explain", har)
    assert "Replaced credentials" in second.stderr
    assert (first.stdout, first.stderr) == (second.stdout, second.stderr)
    kept = [path.read_text() for path in folder.rglob("*") if path.is_file()]
    assert kept
    assert SECRET not in "".join(kept)


def test_other_content_or_options_are_learned_anew(tmp_path):
    assert is_learned(small(tmp_path, 1))
    assert is_learned(har := small(tmp_path, 2))
    assert is_learned(har, origin="app.test")
    assert is_learned(har, limits=Limits(entities=5))


def test_a_body_beside_the_har_counts_as_its_content(tmp_path):
    har = write(tmp_path / "app.har", entry(content={"mimeType": "text/plain", "_file": "body.txt"}))
    for text in ("one", "two"):
        (tmp_path / "body.txt").write_text(text)
        assert is_learned(har)


def test_a_change_in_playacts_own_code_is_learned_anew(tmp_path, folder):
    har = small(tmp_path, 1)
    copy = shutil.copytree(Path(playact.__file__).parent, tmp_path / "source" / "playact")
    assert is_learned(har)
    for edit, entries in (("", 1), ("# changed\n", 2)):
        with (copy / "errors.py").open("a") as file:
            file.write(edit)
        command = [sys.executable, "-m", "playact", "explain", har]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(copy.parent)}, check=True, capture_output=True)
        assert len(list(folder.iterdir())) == entries


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: (entry / "rules.yaml").write_text("format: ["),
        lambda entry: (entry / "state.json").write_text((entry / "state.json").read_text().replace("Milk", "Silk")),
        lambda entry: (entry / "seal").unlink(),
        lambda entry: (shutil.rmtree(entry), entry.write_text("")),
    ],
    ids=["unreadable", "readable", "incomplete", "no folder"],
)
def test_a_damaged_entry_is_learned_anew_and_replaced(har, folder, damage):
    rules = resolve([har])
    damage(*folder.iterdir())
    assert resolve([har]) == rules
    assert not is_learned(har)


def test_a_cache_that_cannot_be_written_is_done_without(har, monkeypatch):
    monkeypatch.setenv("PLAYACT_CACHE", str(har / "below-a-file"))
    assert is_learned(har)
    assert is_learned(har)


@pytest.mark.skipif(sys.platform != "linux", reason="where the user's cache is depends on the system")
def test_it_is_in_the_users_cache_folder_unless_turned_off(har, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PLAYACT_CACHE", "off")
    monkeypatch.chdir(tmp_path)
    resolve([har])
    assert list(tmp_path.iterdir()) == [har]
    monkeypatch.delenv("PLAYACT_CACHE")
    resolve([har])
    assert list(tmp_path.glob("home/playact/learned/*/rules.yaml"))


@pytest.mark.skipif(sys.platform == "win32", reason="has no such permissions")
def test_it_is_private_and_is_not_trusted_once_it_is_open_to_others(har, folder):
    resolve([har])
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.glob("*"), *folder.glob("*/*.*"))} == {0}
    folder.chmod(0o777)
    assert is_learned(har)


@pytest.mark.parametrize("bound", ["MOST_ENTRIES", "MOST_BYTES"])
def test_the_entry_that_was_used_longest_ago_goes_first(tmp_path, folder, monkeypatch, bound):
    resolve([small(tmp_path, 1)])
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    monkeypatch.setattr(cache, bound, 2 if bound == "MOST_ENTRIES" else 2 * size)
    resolve([small(tmp_path, 2)])
    for kept in folder.iterdir():
        os.utime(kept, (0, 0))
    assert not is_learned(small(tmp_path, 1))
    resolve([small(tmp_path, 3)])
    assert [is_learned(small(tmp_path, version)) for version in (1, 3, 2)] == [False, False, True]


def test_what_a_killed_process_left_goes_and_other_files_stay(har, folder):
    folder.mkdir(0o700, parents=True)
    for name in ("passing-old", "mine", "passing-now"):
        (folder / name).mkdir()
    for name in ("passing-old", "mine"):
        os.utime(folder / name, (0, 0))
    resolve([har])
    assert {path.name for path in folder.iterdir() if len(path.name) < 64} == {"mine", "passing-now"}


def test_processes_that_learn_at_once_leave_one_whole_entry(har, folder):
    command = [sys.executable, "-m", "playact", "explain", "--json", har]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    first, *others = [json.loads(process.communicate()[0]) for process in processes]
    assert others == [first, first]
    assert len(list(folder.iterdir())) == 1
    assert not is_learned(har)

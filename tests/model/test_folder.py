import os
import subprocess
import sys

import pytest

from playact.model.folder import replace_files

KILLED = """
import os, pathlib, sys
from playact.model.folder import replace_files
os.fsync = lambda file: os._exit(9)
replace_files(pathlib.Path(sys.argv[1]), {"a": b"half", "b": b"half"})
"""


def held(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


def test_the_next_writer_clears_away_what_a_killed_one_left(tmp_path):
    (tmp_path / ".mine").write_text("mine")
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path]).returncode == 9
    assert list(tmp_path.glob(".playact-writing-*"))
    replace_files(tmp_path, {"a": b"new"})
    assert held(tmp_path) == {".mine": "mine", "a": "new"}


def test_a_writer_that_is_overtaken_fails_and_leaves_no_mix(tmp_path, monkeypatch):
    def overtake(file):
        monkeypatch.undo()
        replace_files(tmp_path, {"a": b"second", "b": b"second"})

    monkeypatch.setattr(os, "fsync", overtake)
    with pytest.raises(OSError):
        replace_files(tmp_path, {"a": b"first", "b": b"first"})
    assert held(tmp_path) == {"a": "second", "b": "second"}
